import type { Instruction } from '../../model/ability.js';
import type { Filter } from '../../model/query.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import { effectsAmong } from '../casting/effects-on.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject, Held } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { howItWorks, MOST_READ } from './hindsight.js';
import { remarkOnTermsOfEvent } from './on-terms.js';
import { aside, remark } from './remark.js';

// A ban or a change to costs is in force, and does not reach what a player has just done.

const isAboutPermanents = perNode((filter: Filter) =>
  someNode(
    filter,
    (it) =>
      'relation' in it &&
      it.relation === 'source' &&
      someNode(it, (part) => Object.values(part).includes('battlefield')),
  ),
);

const isAboutSpells = perNode((filter: Filter) => someNode(filter, (it) => 'status' in it && it.status === 'spell'));

/** Of other players than its controller. */
const bansSpells = perNode(
  ({ effect, text }: Instruction) =>
    !/\byou can(?:'t)? cast\b/i.test(text) &&
    someEffect(
      effect,
      (it) =>
        it.kind === 'lasting' && it.effects.some((part) => part.kind === 'forbid' && part.event.type === 'spellCast'),
    ),
);

/** A ban on some such events that holds for this player. */
const banOn = (game: Game, player: Player, type: string) =>
  activeEffects(game, 'forbid').find(
    ({ effect: { event }, frame }) =>
      event.type === type && (!event.player || matches(game, player, event.player, frame)),
  );

/** Called when an ability has been activated. */
export function remarkOnLimitsOfAbility(game: Game, player: Player, source: GameObject, isMana: boolean): void {
  const name = (): string => nameOf(game, source);
  const ban = banOn(game, player, 'abilityActivated');
  if (source.zone !== 'battlefield') {
    const { subject } = ban?.effect.event ?? {};
    const limit =
      subject && isAboutPermanents(subject)
        ? ban
        : activeEffects(game, 'costChange').find(({ effect }) => isAboutPermanents(effect.of));
    if (limit)
      aside(
        game,
        '109.2',
        `${nameOf(game, limit.frame.source)} affects an ability only if it is a permanent's, and ${name()} is not a permanent here`,
      );
  }
  const silencer = !ban && banOn(game, player, 'spellCast')?.frame.source;
  if (silencer)
    howItWorks(
      game,
      ['602.1', '601.3'],
      () => `${nameOf(game, silencer)} does not stop ${name()}'s ability, which is not a spell`,
    );
  else if (ban && isMana && /\bmana abilit/.test(ban.frame.ability?.text ?? ''))
    aside(
      game,
      '605.1a',
      `${nameOf(game, ban.frame.source)} does not stop ${name()}'s ability, which is a mana ability`,
    );
}

/** Called when a permanent has been turned face up. */
export function remarkOnUnstoppedTurning(game: Game): void {
  if (game.run.resolving || !game.stack.some((it) => current(game, it).keywords.includes('split second'))) return;
  remark(game, ['702.61b', '116.2b'], 'Split second does not stop a special action, such as turning face up');
}

/** Called when a spell has been paid for. */
export function remarkOnLimitsOfSpell(game: Game, player: Player, spell: GameObject): void {
  const { name, abilities } = current(game, spell);
  const coming = game.stack.find(
    (it) => it.baseController !== player && it.item?.parts.some((part) => bansSpells(part.instruction)),
  );
  if (coming)
    aside(
      game,
      ['601.3', '405.5'],
      () => `${nameOf(game, coming)} forbids nothing until it resolves, so ${name} can be cast`,
    );
  for (const { effect, frame } of activeEffects(game, 'costChange'))
    if (frame.ability && isAboutSpells(effect.of)) remarkOnTermsOfEvent(game, frame.ability, { subject: spell });
  if (abilities.some(changesCosts)) onOwnCostChange(game, player, spell);
}

const changesCosts = ({ ability }: Held): boolean =>
  ability.kind === 'static' && ability.effects.some(({ kind }) => kind === 'costChange');

function onOwnCostChange(game: Game, player: Player, spell: GameObject): void {
  const { name, abilities } = current(game, spell);
  const own = effectsAmong(game, 'costChange', abilities, { object: spell, player, zone: 'battlefield' });
  const worksHere = ({ frame: { ability } }: (typeof own)[number]): boolean =>
    ability?.kind === 'static' && ability.zones.includes('stack');
  if (own.some(worksHere) || !own.some((it) => matches(game, spell, it.effect.of, it.frame))) return;
  const idle = abilities.some((it) => changesCosts(it) && !own.some(({ frame }) => frame.ability === it.ability))
    ? `${name}'s other ability to change costs does not count here, as it`
    : `${name} does not change its own cost, as that ability`;
  howItWorks(game, ['113.6', '601.2f'], `${idle} works only on the battlefield`);
}

/** Called when the action of "Do this only once each turn" is taken. It speaks if the ability has resolved before. */
export function remarkOnOnceATurn(game: Game, source: GameObject): void {
  const recent = game.run.log.slice(-MOST_READ * 2);
  const isOwn = ({ type, source: id, text }: LogEntry): boolean =>
    type === 'triggered' && id === source.id && text.includes('only once each turn');
  const turnStart = recent.findLastIndex(({ type }) => type === 'turnBegan');
  const name = nameOf(game, source);
  const thisTurn = recent.slice(turnStart + 1);
  if (thisTurn.filter(isOwn).length > 1 && thisTurn.some((it) => it.type === 'declined' && it.source === source.id))
    remark(game, '603.2h', `Declining did not use up the once-a-turn action of ${name}`);
  else if (recent.slice(0, turnStart + 1).some(isOwn))
    remark(game, '603.2h', `The once-a-turn action of ${name} can be taken, as this is a new turn`);
}
