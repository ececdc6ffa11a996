import { flatMap } from '../../../model/lists.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log } from '../../game/log.js';
import type { Entity, GameObject } from '../../game/object.js';
import { headsOf } from '../../game/players.js';
import { activeEffects } from '../../layers/index.js';
import { amountOf, countOf } from '../../query/amount.js';
import { amongChoosable } from '../../query/choosable.js';
import { forbiddenBy } from '../../query/rules.js';
import { canSelect, selectPlayers } from '../../query/select.js';
import { isUndefinedFor } from '../../query/words.js';
import { omit, own } from '../../reasons/omission.js';
import { remarkOnExchange } from '../../reasons/on-exchanges.js';
import { noteClause } from '../../reasons/procedures.js';
import { aside } from '../../reasons/remark.js';
import type { Plan, VerbOf, VerbRules } from './plan.js';

type LifeChange = VerbOf<'gainLife' | 'loseLife' | 'payLife' | 'setLife'>;

function changeBy(player: Player, change: number, source: GameObject, fields?: Partial<Proposal>): Proposal[] {
  if (change === 0) return [];
  return [
    proposal({ type: change > 0 ? 'lifeGained' : 'lifeLost', player, source, amount: Math.abs(change), ...fields }),
  ];
}

function canGain(game: Game, verb: LifeChange, one: Entity, frame: Frame): boolean {
  if (one.is !== 'player') return false;
  return changeBy(one, countOf(game, verb.amount, frame), frame.source).every((event) => !forbiddenBy(game, event));
}

/** A cost that has a player gain life cannot be paid with one who can't (119.7). */
function playersOf(game: Game, verb: LifeChange, frame: Frame): Player[] {
  const isCost = game.run.paying && verb.kind === 'gainLife';
  const isAble = isCost ? (one: Entity): boolean => canGain(game, verb, one, frame) : undefined;
  return amongChoosable(game, verb.player, frame, isAble, (who) => selectPlayers(game, who, frame));
}

function proposeChanges(game: Game, verb: LifeChange, frame: Frame): Proposal[] {
  const { source } = frame;
  const players = playersOf(game, verb, frame);
  if (verb.kind === 'setLife') {
    const total = amountOf(game, verb.amount, frame);
    // A team's shared total is set through just one of its players (810.9d).
    const setters = players.filter(
      (player) => players.find((other) => headsOf(game, player).includes(other)) === player,
    );
    if (activeEffects(game, 'replace').length > 0)
      aside(game, '119.5', `Setting a life total to ${total} is gaining or losing the difference`);
    const events = flatMap(setters, (player) => changeBy(player, total - player.life, source, { rule: '119.5' }));
    if (events.length === 0 && setters.length === 1)
      omit(game, 'plain', '119.5', [own('changes no life total')], `${setters[0]?.id} already has ${total} life`);
    remarkOnExchange(game, events, verb.amount, total, frame);
    return events;
  }
  const amount = countOf(game, verb.amount, frame);
  if (verb.kind !== 'payLife')
    return flatMap(players, (player) => changeBy(player, verb.kind === 'gainLife' ? amount : -amount, source));
  return flatMap(
    players.filter((player) => player.life >= amount),
    (player) => changeBy(player, -amount, source, { how: 'pay', rule: '119.4' }),
  );
}

function lifePlan(events: Proposal[], done: boolean): Plan {
  return {
    events,
    finish(happened) {
      const own = happened.filter(({ type }) => events.some((event) => event.type === type));
      const amount = own.reduce((sum, event) => sum + (event.amount ?? 0), 0);
      return { entities: flatMap(own, ({ player }) => player ?? []), amount, done };
    },
  };
}

export const changeLife: VerbRules<LifeChange['kind']> = {
  plan(game, verb, frame) {
    const events = proposeChanges(game, verb, frame);
    if (verb.kind === 'setLife')
      return lifePlan(
        events,
        events.every((event) => !forbiddenBy(game, event)),
      );
    return lifePlan(events, verb.kind !== 'payLife' || events.length > 0 || countOf(game, verb.amount, frame) === 0);
  },
  can(game, verb, frame) {
    // Nobody is chosen yet, so it is enough that one of them could gain it (119.7).
    if (verb.kind === 'gainLife' && verb.player.kind === 'choose') {
      return canSelect(game, verb.player, frame, (one) => canGain(game, verb, one, frame));
    }
    if (verb.kind === 'payLife' && isUndefinedFor(game, verb.amount, frame.controller)) return false;
    const amount = verb.kind === 'payLife' ? countOf(game, verb.amount, frame) : 0;
    if (amount > 0 && selectPlayers(game, verb.player, frame).some(({ life }) => life < amount)) return false;
    return proposeChanges(game, verb, frame).every((event) => !forbiddenBy(game, event));
  },
};

export const exchangeLife: VerbRules<'exchangeLife'> = {
  plan(game, verb, frame) {
    const [first, second] = selectPlayers(game, verb.players, frame);
    // Teammates share one total (810.9e).
    if (!first || !second || headsOf(game, first).includes(second)) return lifePlan([], false);
    const difference = second.life - first.life;
    if (difference === 0) omit(game, 'plain', '701.12c', [own('changes no life total')], 'the two are already equal');
    const fields = { rule: '701.12c' };
    const events = [
      ...changeBy(first, difference, frame.source, fields),
      ...changeBy(second, -difference, frame.source, fields),
    ];
    if (events.every((event) => !forbiddenBy(game, event))) {
      if (difference !== 0) noteClause(game, first, `exchanges life totals with ${second.id}`, '701.12c');
      return lifePlan(events, true);
    }
    log(game, 'noExchange', '701.12a', 'The life totals are not exchanged, since one of them cannot change.');
    return lifePlan([], false);
  },
};

/** Of simultaneous events that set the total of a team, only one player's happens (810.9d). */
export function withOneSettingEach(game: Game, events: Proposal[]): Proposal[] {
  if (game.format !== 'twoHeadedGiant') return events;
  const settings = events.filter(({ rule }) => rule === '119.5');
  const firstOfTeam = ({ player }: Proposal): unknown => settings.find((other) => other.player?.team === player?.team);
  return events.filter((event) => !settings.includes(event) || firstOfTeam(event) === event);
}
