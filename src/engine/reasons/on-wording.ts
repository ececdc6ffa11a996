import type { Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { matches } from '../query/filter.js';
import { rulesFor } from '../query/rules.js';
import { selectPlayers } from '../query/select.js';
import { howItWorks, loggedAfter } from './hindsight.js';
import { aloof, aside, footnote, remark } from './remark.js';
import { type Group, remarkOnSpared } from './spared.js';

// What a kind of step means, where its words leave players in doubt.

type Test = (step: Effect, whole: Effect) => boolean;

const has = (whole: Effect, kind: Effect['kind']): boolean => someEffect(whole, (it) => it.kind === kind);

const regenerates: Test = (step) =>
  step.kind === 'lasting' &&
  step.effects.some(
    (it) =>
      it.kind === 'replace' &&
      someEffect(it.effect, (part) => part.kind === 'alter' && part.change.kind === 'regenerate'),
  );

const addsLandPlay: Test = (step) =>
  step.kind === 'lasting' && step.effects.some((it) => it.kind === 'rule' && it.rule === 'additionalLands');

/** Who may see the card matters if it can then be played. */
const exilesUnseenCards: Test = (step, whole) =>
  step.kind === 'move' &&
  step.what.kind === 'top' &&
  step.to.zone === 'exile' &&
  !step.to.faceDown &&
  has(whole, 'lasting');

const exilesFaceDown: Test = (step, whole) =>
  step.kind === 'move' &&
  step.to.zone === 'exile' &&
  !!step.to.faceDown &&
  !has(whole, 'look') &&
  !has(whole, 'search');

const mixesMana: Test = (step) =>
  step.kind === 'addMana' && step.mana.kind === 'chosen' && step.mana.spread === 'mixed';

const putsFoundCardBack: Test = (step, whole) =>
  step.kind === 'move' &&
  step.what.kind === 'slot' &&
  step.to.zone === 'library' &&
  has(whole, 'search') &&
  has(whole, 'shuffle');

/** Each with how it is told, its rules, and what follows the name of the spell or ability. */
const MEANINGS: readonly [Test, typeof aside, string[], string][] = [
  [regenerates, footnote, ['701.19a'], 'only sets up a shield, so nothing need be in danger yet'],
  [
    addsLandPlay,
    footnote,
    ['305.2a', '305.3'],
    "only adds a land play, to be used at the usual time in its player's turn",
  ],
  [exilesUnseenCards, footnote, ['406.3'], 'exiles face up, as it does not say otherwise'],
  [mixesMana, howItWorks, ['106.3', '608.2d'], 'allows a mix of colors, chosen for each mana as it resolves'],
  [exilesFaceDown, footnote, ['406.3'], 'exiles face down, so nobody may look at the card unless an effect allows it'],
  [putsFoundCardBack, footnote, ['701.24b'], 'leaves what is found out of the shuffle'],
];

/** The steps that rest on no condition and no choice. */
function sureSteps(effect: Effect): Effect[] {
  if (effect.kind === 'sequence' || effect.kind === 'together') return effect.effects.flatMap(sureSteps);
  return effect.kind === 'forEach' ? sureSteps(effect.effect) : [effect];
}

const meaningsOf = perNode(({ effect }: Instruction) =>
  MEANINGS.filter(([test]) => sureSteps(effect).some((step) => test(step, effect))),
);

/** A card that is chosen in a hand may stay hidden (101.4a). */
const isOpenChoice = (step: Effect): boolean =>
  (step.kind === 'may' || step.kind === 'either') && !someNode(step, (it) => Object.values(it).includes('hand'));

/** The step in which each of some players has an option. */
const roundOf = perNode(({ effect }: Instruction) => {
  const rounds: Extract<Effect, { kind: 'forEach' }>[] = [];
  someEffect(effect, (it) => it.kind === 'forEach' && someEffect(it.effect, isOpenChoice) && rounds.push(it) > 0);
  return rounds[0]?.of.kind === 'all' ? rounds[0].of : undefined;
});

const COUNTING: ReadonlySet<unknown> = new Set(['count', 'stat', 'total', 'roster', 'variety', 'commonest']);

/** The descriptions of a whole group of permanents, which a step counts or acts on. */
function groupsIn(node: unknown, isCount = false): Group[] {
  if (typeof node !== 'object' || node === null) return [];
  const counts = isCount || ('kind' in node && 'of' in node && COUNTING.has(node.kind));
  return Object.entries(node).flatMap(([key, child]) => {
    if (key === 'condition' || key === 'abilities' || key === 'ability' || key === 'filter') return [];
    return child?.kind === 'all' && key !== 'player'
      ? [{ filter: child.filter, isCount: counts }]
      : groupsIn(child, counts);
  });
}

const groupsOf = perNode(({ effect }: Instruction) => groupsIn(sureSteps(effect).filter(({ kind }) => kind !== 'if')));

const everyGroupOf = perNode(({ effect }: Instruction) => groupsIn(effect));

/** Called for an instruction that is about to be followed, one of these. */
function onGroups(game: Game, instruction: Instruction, all: readonly Instruction[], frame: Frame): void {
  const groups = groupsOf(instruction);
  const group = groups.find(({ isCount }) => !isCount) ?? groups[0];
  if (!group || game.run.log.length >= SHORT_LOG) return;
  const alike = all.flatMap(everyGroupOf).filter(({ isCount }) => isCount === group.isCount);
  remarkOnSpared(
    game,
    group,
    alike.map(({ filter }) => filter),
    frame,
  );
}

const mayCountItself = perNode(({ text }: Instruction) => !/\b(?:other|another|devotion)\b/.test(text));

const drawsSeveral = perNode(({ effect }: Instruction) =>
  someEffect(
    effect,
    (it) => it.kind === 'draw' && it.player.kind === 'you' && typeof it.count === 'number' && it.count > 1,
  ),
);

const allowsPlayForAWhile = perNode(({ effect }: Instruction) =>
  someEffect(effect, (it) => it.kind === 'lasting' && it.effects.some(({ kind }) => kind === 'mayPlay')),
);

const countsDestroyed = perNode(({ text }: Instruction) => text.includes('destroyed this way'));

function onDestroyedElsewhere(game: Game): void {
  const start = game.run.log.length;
  remark(game, ['701.8a', '614.6'], () => {
    const later = loggedAfter(game, start);
    const isDestroyed = (id: unknown): boolean => later.some((it) => it.type === 'destroyed' && it.object === id);
    return later.some(({ from, to, object }) => from === 'battlefield' && to !== 'graveyard' && isDestroyed(object))
      ? 'What is destroyed counts as "destroyed this way", wherever it then goes'
      : undefined;
  });
}

/** The permission may have ended by the time that the request does. */
function onUnplayed(game: Game, source: GameObject): void {
  const start = game.run.log.length;
  aside(game, ['611.2a', '406.2'], () => {
    const exiled = loggedAfter(game, start).filter((it) => it.to === 'exile' && it.source === source.id);
    const left = game.players.flatMap(({ exile }) => exile.filter(({ id }) => exiled.some((it) => it.object === id)));
    const isOver = !game.lasting.some(({ frame }) => frame.source.id === source.id);
    const isTimeUp = isOver && game.run.log.some((it) => it.type === 'effectEnded' && it.source === source.id);
    return isTimeUp && left.length > 0
      ? `What is not played while ${nameOf(game, source)} allows it stays in exile: ${listNames(game, left)}`
      : undefined;
  });
}

/** A longer story has no room for what was passed over. */
const SHORT_LOG = 100;

/** Called for an instruction of an ability that starts to resolve. */
export function remarkOnOwnGroup(game: Game, instruction: Instruction, frame: Frame): void {
  const { source } = frame;
  // A mana ability does not resolve from the stack, where the groups of others are looked at.
  if (!game.run.resolving) onGroups(game, instruction, [instruction], frame);
  if (source.zone !== 'battlefield' || source.gone || !mayCountItself(instruction)) return;
  if (groupsOf(instruction).some(({ filter }) => aloof(game, () => matches(game, source, filter, frame))))
    footnote(
      game,
      '109.2',
      () => `The description in this ability does not say "other", so ${nameOf(game, source)} itself fits it`,
    );
}

const leavesDoubt = perNode(
  (it: Instruction) =>
    meaningsOf(it).length + groupsOf(it).length > 0 ||
    roundOf(it) !== undefined ||
    countsDestroyed(it) ||
    allowsPlayForAWhile(it) ||
    drawsSeveral(it),
);

/** Called for each instruction of a spell or an ability that starts to resolve. */
export function remarkOnWording(game: Game, object: GameObject, instruction: Instruction, frame: Frame): void {
  if (leavesDoubt(instruction)) onWording(game, object, instruction, frame);
}

function onWording(game: Game, object: GameObject, instruction: Instruction, frame: Frame): void {
  for (const [, tell, rules, meaning] of meaningsOf(instruction))
    tell(game, rules, () => `${nameOf(game, object)} ${meaning}`);
  const round = roundOf(instruction);
  if (round && aloof(game, () => selectPlayers(game, round, frame)).length > 1)
    howItWorks(
      game,
      '101.4b',
      () => `The players choose for ${nameOf(game, object)} in turn order, each knowing what has been chosen`,
    );
  if (frame.ability) remarkOnOwnGroup(game, instruction, frame);
  onGroups(game, instruction, object.item?.parts.map((it) => it.instruction) ?? [instruction], frame);
  if (countsDestroyed(instruction)) onDestroyedElsewhere(game);
  if (frame.ability?.kind !== 'triggered' && allowsPlayForAWhile(instruction)) onUnplayed(game, frame.source);
  if (drawsSeveral(instruction) && rulesFor(game, 'topCardRevealed', frame.controller).length > 0)
    aside(game, ['121.2', '401.5'], 'The cards are drawn one at a time, and each new top card is revealed');
}
