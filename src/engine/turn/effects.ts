import { COMBAT_STEPS, MAIN_STEPS, type Step } from '../../model/steps.js';
import type { TurnEffect } from '../../model/turn.js';
import { multiplyX } from '../casting/x.js';
import { bandOf } from '../combat/bands.js';
import { removeFromCombat, reselectDefender } from '../combat/index.js';
import { endOffering } from '../effects/lasting.js';
import { putStickers } from '../effects/stickers.js';
import { reroll, storeResults } from '../effects/stored-results.js';
import { happen } from '../events/happen.js';
import { turnToFace } from '../events/merged.js';
import { proposeMove, removeObject } from '../events/move.js';
import { changed } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import { type Binding, copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log, spend } from '../game/log.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { seatsFrom } from '../game/players.js';
import { OWED_TURNS } from '../game/turn.js';
import { isFlipped } from '../layers/doors.js';
import { controllerOf, current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { selectObjects, selectPlayers } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { omit, own } from '../reasons/omission.js';
import { remarkOnLateAttacker } from '../reasons/on-combat.js';
import { remarkOnExiledAbilities, remarkOnSkippedEndStep } from '../reasons/on-endings.js';
import { remark } from '../reasons/remark.js';
import { openAttractions, rollToVisit } from './attractions.js';
import { setDayNight } from './day-night.js';
import { venture } from './dungeons.js';
import { drawGame } from './game-end.js';
import { takeInitiative } from './initiative.js';
import { becomeMonarch } from './monarch.js';
import { pair } from './pairing.js';
import { phaseOut } from './phasing.js';
import { prepare, unprepare } from './prepared.js';
import { restartGame } from './restart.js';
import { unlockDoor } from './rooms.js';
import { addSteps, STEP_NAMES } from './schedule.js';
import { copyNamed, wish } from './wishes.js';

type EffectOf<Kind extends TurnEffect['kind']> = Extract<TurnEffect, { kind: Kind }>;

function addTurns(game: Game, effect: EffectOf<'extraTurn'>, frame: Frame): void {
  const count = countOf(game, effect.count, frame);
  for (const player of selectPlayers(game, effect.player, frame)) {
    spend(game, count);
    const { during: ability, skipsUntap } = effect;
    const span = { since: game.turn.number };
    const delayed = ability && {
      ability,
      frame: { ...copyFrame(frame), ability },
      expires: 'endOfTurn' as const,
      span,
      once: true,
    };
    const added = Array.from({ length: count }, () => ({ player, delayed, skipsUntap }));
    const next = game.turn.extraTurns?.at(-1);
    const rival =
      next?.player === player ? (next.delayed || ability ? 'their other one' : '') : next && `${next.player.id}'s`;
    const order = rival ? ` before ${rival}, because the one created last is taken first` : '';
    game.turn.extraTurns = [...(game.turn.extraTurns ?? []), ...added];
    const turns = count === 1 ? 'an extra turn' : `${count} extra turns`;
    log(game, 'turnsAdded', '500.7', `${player.id} will take ${turns}${order}.`, { player: player.id, amount: count });
  }
}

const turnOrder = (game: Game): string =>
  seatsFrom(game, game.turn.extraAfter ?? game.turn.active)
    .flatMap(({ id, lost }) => (lost ? [] : id))
    .join(', then ');

/** The names of the steps, with those of one combat as their phase. */
const phasesOf = (steps: readonly Step[]): string[] =>
  steps
    .filter((step) => step === 'beginCombat' || !COMBAT_STEPS.includes(step))
    .map((step) => (step === 'beginCombat' ? 'combat phase' : STEP_NAMES[step]));

function addExtraSteps(game: Game, { steps, after }: EffectOf<'extraSteps'>): void {
  if (after === 'mainPhase' && !MAIN_STEPS.includes(game.turn.step)) {
    log(game, 'noEffect', '500.8', 'This is not a main phase, so no phase is added after it.');
    return;
  }
  addSteps(game, steps, after === 'step' ? 'step' : 'phase');
  const text = `This turn gets ${listWords(phasesOf(steps).map((name) => `an additional ${name}`))}.`;
  log(game, 'stepsAdded', after === 'step' ? '500.9' : '500.8', text, { steps });
}

function endTurn(game: Game): void {
  log(game, 'turnEnded', '724.1', 'The turn ends: the stack is exiled, and the game skips to the cleanup step.');
  game.turn.ending = true;
  remarkOnSkippedEndStep(game);
  exileStack(game, '724.1a', '724.1b');
}

function endCombat(game: Game): void {
  if (!COMBAT_STEPS.includes(game.turn.step)) {
    log(game, 'noEffect', '724.2g', 'This is not a combat phase, so none ends.');
    return;
  }
  log(
    game,
    'combatEnded',
    '724.2',
    'The combat phase ends: the stack is exiled, and the game skips to the next phase.',
  );
  game.turn.ending ??= 'combat';
  exileStack(game, '724.2a', '724.2b');
}

/** Rules 724.1a-b and 724.2a-b. The rest follows once the spell or ability has resolved. */
function exileStack(game: Game, ofTriggers: string, rule: string): void {
  if (game.waiting.length > 0)
    remark(game, ofTriggers, 'Abilities that have triggered and are not yet on the stack cease to exist');
  game.waiting = [];
  remarkOnExiledAbilities(game, rule);
  const spells = game.stack.filter(({ kind }) => kind !== 'ability');
  for (const ability of game.stack.filter(({ kind }) => kind === 'ability'))
    removeObject(game, ability, current(game, ability));
  changed(game);
  happen(
    game,
    spells.map((spell) => proposeMove(game, spell, 'exile', { rule })),
  );
}

/** Rule 509.1h. */
function becomeBlocked(game: Game, creatures: readonly GameObject[]): void {
  const attacks =
    game.combat?.attacks.filter(
      (attack) => !attack.blocked && bandOf(game, attack).some(({ attacker }) => creatures.includes(attacker)),
    ) ?? [];
  for (const attack of attacks) attack.blocked = true;
  changed(game);
  happen(
    game,
    attacks.map(({ attacker, defender }): Proposal => {
      return proposal({
        type: 'becameBlocked',
        subject: attacker,
        player: controllerOf(game, attacker),
        other: defender,
      });
    }),
  );
}

/** Rule 710.2. */
function flip(game: Game, permanents: readonly GameObject[]): Binding {
  const entities = permanents.filter(
    (it) =>
      it.zone === 'battlefield' && !isFlipped(it) && (it.card?.layout === 'flip' || current(game, it).copiable.flipped),
  );
  for (const permanent of entities) {
    const name = nameOf(game, permanent);
    if (permanent.card?.layout === 'flip') turnToFace(permanent, 1);
    else permanent.marks = new Map(permanent.marks).set('flipped', 1);
    changed(game);
    const now = nameOf(game, permanent);
    log(game, 'flipped', '710.2', `${name} flips${now === name ? '' : ` and becomes ${now}`}.`, {
      object: permanent.id,
    });
  }
  return { entities, done: entities.length > 0 };
}

function endGame(game: Game, effect: EffectOf<'endGame'>, frame: Frame): Binding {
  if (effect.result === 'draw') {
    drawGame(game, '104.4c', `${nameOf(game, frame.source)} says so`);
    return { done: true };
  }
  const outcome =
    effect.result === 'win'
      ? ({ type: 'gameWon', rule: '104.2b' } as const)
      : ({ type: 'gameLost', rule: '104.3e' } as const);
  const events = selectPlayers(game, effect.player, frame).map((player) => ({
    ...outcome,
    player,
    source: frame.source,
  }));
  return { done: happen(game, events).length > 0 };
}

export function performTurnEffect(game: Game, effect: TurnEffect, frame: Frame): Binding {
  switch (effect.kind) {
    case 'extraTurn':
      addTurns(game, effect, frame);
      return { done: true };
    case 'laterExtraTurn':
      for (const player of selectPlayers(game, effect.player, frame)) {
        player.marks.set(OWED_TURNS, (player.marks.get(OWED_TURNS) ?? 0) + 1);
        log(game, 'turnsAdded', '500.7', `${player.id} will take an extra turn after their next turn.`, {
          player: player.id,
          amount: 1,
        });
      }
      return { done: true };
    case 'endEffect':
      endOffering(game, frame);
      return { done: true };
    case 'extraSteps':
      addExtraSteps(game, effect);
      return { done: true };
    case 'endTurn':
      endTurn(game);
      return { done: true };
    case 'endCombat':
      endCombat(game);
      return { done: true };
    case 'storeResults':
      return storeResults(game, effect, frame);
    case 'reroll':
      return reroll(game, effect, frame);
    case 'noteOn':
      for (const object of selectObjects(game, effect.what, frame))
        object.chosen = { words: [...wordsOf(game, effect.words, frame)] };
      changed(game);
      return { done: true };
    case 'copyNamed':
      return copyNamed(game, effect, frame);
    case 'removeFromCombat': {
      const entities = selectObjects(game, effect.what, frame);
      for (const permanent of entities) {
        remarkOnLateAttacker(game, permanent);
        removeFromCombat(game, permanent);
        const text = `${nameOf(game, permanent)} is removed from combat.`;
        log(game, 'removedFromCombat', '506.4', text, { object: permanent.id });
      }
      return { entities, done: entities.length > 0 };
    }
    case 'becomeBlocked': {
      const entities = selectObjects(game, effect.what, frame);
      becomeBlocked(game, entities);
      return { entities, done: entities.length > 0 };
    }
    case 'phaseOut':
      return phaseOut(game, effect, frame);
    case 'reselect':
      for (const player of selectPlayers(game, effect.player, frame)) {
        for (const creature of selectObjects(game, effect.what, frame))
          reselectDefender(game, player, creature, effect.playersOnly);
      }
      return { done: true };
    case 'flip':
      return flip(game, selectObjects(game, effect.what, frame));
    case 'multiplyX':
      return { done: multiplyX(game, selectObjects(game, effect.what, frame), effect.by) };
    case 'unlock':
      unlockDoor(game, frame.source, effect.door, frame.controller);
      return { done: true };
    case 'prepare':
    case 'unprepare': {
      const change = effect.kind === 'prepare' ? prepare : unprepare;
      const entities = selectObjects(game, effect.what, frame).filter((permanent) => change(game, permanent));
      return { entities, done: entities.length > 0 };
    }
    case 'tie':
      for (const card of selectObjects(game, effect.what, frame))
        card.chosen = { entities: selectObjects(game, effect.to, frame) };
      changed(game);
      return { done: true };
    case 'reverseTurnOrder':
      game.reversed = !game.reversed;
      log(game, 'turnOrderReversed', '103.1', `The game's turn order is reversed, and is now ${turnOrder(game)}.`);
      return { done: true };
    case 'restart':
      return restartGame(game, effect, frame);
    case 'pair':
      return { done: pair(game, selectObjects(game, effect.what, frame)) };
    case 'becomeMonarch':
      for (const player of selectPlayers(game, effect.player, frame)) {
        if (game.monarch === player)
          omit(game, 'plain', '725.1', [own('makes no new monarch')], `${player.id} is already the monarch`);
        becomeMonarch(game, player);
      }
      return { done: true };
    case 'takeInitiative':
      for (const player of selectPlayers(game, effect.player, frame)) takeInitiative(game, player);
      return { done: true };
    case 'venture':
      return {
        done: selectPlayers(game, effect.player, frame).filter((it) => venture(game, it, effect.into)).length > 0,
      };
    case 'openAttraction': {
      const players = selectPlayers(game, effect.player, frame);
      return openAttractions(game, players, countOf(game, effect.count, frame), frame.source);
    }
    case 'rollToVisit':
      for (const player of selectPlayers(game, effect.player, frame)) rollToVisit(game, player, frame.source);
      return { done: true };
    case 'wish':
      return wish(game, effect, frame);
    case 'putSticker':
      return putStickers(game, effect, frame);
    case 'setDayNight':
      setDayNight(game, effect.to);
      return { done: true };
    case 'endGame':
      return endGame(game, effect, frame);
  }
}
