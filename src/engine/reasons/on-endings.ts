import type { TriggeredAbility } from '../../model/ability.js';
import type { GameEvent } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { abilityName, listNames, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, controllerOf } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { isType } from '../query/traits.js';
import { hasKind } from './gloss.js';
import { loggedAfter } from './hindsight.js';
import { aloof, aside, remark } from './remark.js';

// What is cut short when a player leaves a game that goes on (800.4), or an effect ends the turn (724).

interface Listener {
  ability: TriggeredAbility;
  frame: Frame;
}

const awaits = (game: Game, { ability, frame }: Listener, event: GameEvent): boolean =>
  aloof(game, () => ability.on.some((on) => eventMatches(game, event, on, frame)));

const listenersInPlay = (game: Game): Listener[] =>
  abilitiesInForce(game, 'triggered')
    .filter(({ object }) => object.zone === 'battlefield')
    .map(({ object, ability, grant }) => ({
      ability,
      frame: newFrame(object, controllerOf(game, object), ability, grant),
    }));

const nameOfListener = (game: Game, { ability, frame }: Listener): string => abilityName(game, frame.source, ability);

function onNoDeath(game: Game, player: Player, leaving: readonly GameObject[]): void {
  const subject = leaving.find((it) => it.zone === 'battlefield' && isType(game, it, 'Creature'));
  if (!subject) return;
  const move = { type: 'zoneChanged', subject, from: 'battlefield' } as const;
  const mourner = listenersInPlay(game).find(
    (it) =>
      it.frame.controller !== player &&
      !leaving.includes(it.frame.source) &&
      awaits(game, it, { ...move, to: 'graveyard' }) &&
      !awaits(game, it, move),
  );
  if (mourner)
    remark(
      game,
      ['700.4', '800.4a'],
      `${nameOf(game, subject)} leaves the game without dying, so ${nameOfListener(game, mourner)} does not trigger`,
    );
}

/** Called with the spells, abilities and permanents that are about to leave the game with a player. */
export function remarkOnPlayerLeaving(game: Game, player: Player, leaving: readonly GameObject[]): void {
  const { id } = player;
  const stacked = leaving.filter((it) => it.zone === 'stack' && it !== game.run.resolving);
  const lent = leaving.filter((it) => it.zone === 'battlefield' && !controllerOf(game, it).lost);
  if (stacked.length > 0)
    remark(
      game,
      '800.4a',
      `${listNames(game, stacked)} ${stacked.length > 1 ? 'leave' : 'leaves'} the stack with ${id}, unresolved`,
    );
  else if (lent.length > 0)
    remark(
      game,
      '800.4a',
      `${listNames(game, lent)} ${lent.length > 1 ? 'go' : 'goes'} with ${id}, the owner, though another player had control`,
    );
  onNoDeath(game, player, leaving);
  if (game.turn.active !== player) return;
  const start = game.run.log.length;
  aside(game, '800.4j', () => {
    const later = loggedAfter(game, start);
    const step = later.findIndex(({ type }) => type === 'turnBegan' || type === 'stepBegan');
    const next =
      step < 0 ? undefined : later.slice(step).find(({ type }) => type === 'turnBegan' || type === 'triggered');
    return next?.type === 'triggered' ? `${id}'s turn goes on to its end with no active player` : undefined;
  });
}

/** Called with the abilities that a player's leaving has triggered, and those that were waiting for the stack. */
export function remarkOnLostTriggers(game: Game, triggered: readonly Listener[]): void {
  const lost = triggered.find(({ frame }) => frame.controller.lost);
  if (lost)
    remark(
      game,
      '800.4d',
      `${nameOfListener(game, lost)} triggers, but is not put on the stack, as ${lost.frame.controller.id} would control it`,
    );
}

const gainsLife = ({ ability, frame }: Listener): boolean =>
  frame.controller.lost && frame.controller.life <= 0 && hasKind(ability.body, 'gainLife');

/** Called as players lose. Life that a trigger would have brought comes too late (704.3). */
export function remarkOnLateRescue(game: Game): void {
  const { thisTurn } = game.history;
  const lossAt = thisTurn.findLastIndex(({ type }) => type === 'gameLost');
  // The game ends before anything is found to trigger on what happens together with the loss.
  const deaths = lossAt < 0 ? [] : thisTurn.slice(lossAt).filter(({ from }) => from === 'battlefield');
  const isTriggered = (it: Listener): boolean => gainsLife(it) && deaths.some((death) => awaits(game, it, death));
  const rescue = game.waiting.find(gainsLife) ?? listenersInPlay(game).find(isTriggered);
  if (!rescue) return;
  const late = `${rescue.frame.controller.id} loses before it can be put on the stack`;
  remark(game, '704.3', `${nameOfListener(game, rescue)} has triggered, but ${late}`);
}

/** Called as an effect exiles the stack. The log tells only of the spells. */
export function remarkOnExiledAbilities(game: Game, rule: string): void {
  const waiting = game.stack.filter((it) => it.kind === 'ability' && it !== game.run.resolving);
  if (waiting.length > 0)
    remark(
      game,
      rule,
      `${listNames(game, waiting)} ${waiting.length > 1 ? 'are' : 'is'} exiled from the stack, unresolved`,
    );
}

/** Called as an effect ends the turn. */
export function remarkOnSkippedEndStep(game: Game): void {
  const { step, active } = game.turn;
  if (step === 'end' || step === 'cleanup') return;
  const isMissed = (it: Listener): boolean => awaits(game, it, { type: 'stepBegan', step: 'end', player: active });
  const delayed = game.delayed.find(isMissed);
  const missed = delayed ?? listenersInPlay(game).find(isMissed);
  if (!missed) return;
  const name = delayed ? `the delayed ability of ${nameOf(game, delayed.frame.source)}` : nameOfListener(game, missed);
  remark(game, '724.1e', `The end step is skipped, so ${name} does not trigger in this turn`);
}
