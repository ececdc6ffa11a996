import type { ActivatedAbility, Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Selector } from '../../model/query.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf, spelt } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { selectPlayers } from '../query/select.js';
import { hasKind } from './gloss.js';
import { howItWorks, loggedAfter, MOST_READ, whileOnStack } from './hindsight.js';
import { clause, omit, own } from './omission.js';
import { remarkOnTerms, usesTerms } from './on-terms.js';
import { remarkOnUninterrupted } from './on-uninterrupted.js';
import { aloof, aside, footnote, remark } from './remark.js';

// What players ask about an instruction because of how it is worded.

const isOfPlayers = (node: object): boolean =>
  ('places' in node && Object.values(node).flat().includes('players')) || Object.values(node).includes('opponents');
const isDraw = (effect: Effect): boolean => someEffect(effect, ({ kind }) => kind === 'draw');

/** They only lead up to another step, or tidy up after it. */
const MINOR_STEPS: ReadonlySet<Effect['kind']> = new Set([
  ...(['shuffle', 'reveal', 'look', 'search', 'note', 'performed', 'instructed', 'chooseWord'] as const),
  ...(['chooseNumber', 'dig', 'mark', 'delayed', 'reflexive'] as const),
]);

function stepsIn(effect: Effect | undefined): number {
  if (!effect) return 0;
  if (effect.kind === 'sequence') return effect.effects.reduce((sum, step) => sum + stepsIn(step), 0);
  if (effect.kind === 'if') return Math.max(stepsIn(effect.yes), stepsIn(effect.no));
  if (effect.kind === 'may' || effect.kind === 'forEach') return stepsIn(effect.effect);
  return MINOR_STEPS.has(effect.kind) || effect.kind === 'pay' ? 0 : 1;
}

const hasSteps = perNode(({ effect }: Instruction) => stepsIn(effect) > 1);

/** Says something of an instruction, under the name of what resolves. */
type Teller = (game: Game, named: GameObject, source: GameObject) => void;

const LONGEST_QUOTE = 72;
const THIS_TURN = /\b(?:for each|the number of|each|whose) (?:(?!\bif\b)[^,."])*\bthis turn\b/;

function ofThePast({ effect, text }: Instruction): Teller | undefined {
  const phrase = hasKind(effect, 'history', 'did', 'past') && THIS_TURN.exec(text)?.[0].replace(/^.*(?=\bwhose\b)/, '');
  if (!phrase || phrase.length > LONGEST_QUOTE || /\bbefore\b/.test(phrase)) return undefined;
  return (game, named, source) =>
    aside(
      game,
      ['608.2i', '608.2h'],
      () =>
        `For ${nameOf(game, named)}, "${spelt(game, phrase, source)}" counts all that has happened this turn by the time it resolves`,
    );
}

function onNoneExiled(game: Game, source: GameObject): void {
  const name = nameOf(game, source);
  const recent = game.run.log.slice(-MOST_READ * 4);
  const since = recent.slice(
    recent.findLastIndex(({ object, to }) => object === source.id && to === 'battlefield') + 1,
  );
  const taken = since.filter(({ to, source: id, object }) => to === 'exile' && id === source.id && object !== id);
  if (since.some(({ from, object }) => from === 'exile' && taken.some((it) => it.object === object)))
    omit(game, 'deciding', ['607.2a', '400.7'], [own('finds no card')], `what ${name} exiled has since left exile`);
  else omit(game, 'unusual', '607.2a', [own('finds no card')], `none is exiled with ${name} at this point`);
}

/** Another permanent with the same name has exiled a card too. */
function onNamesakeExiled(game: Game, source: GameObject): void {
  const name = nameOf(game, source);
  const isOfNamesake = ({ exiledWith: by, faceDown }: GameObject): boolean =>
    !faceDown && by?.zone === 'battlefield' && by.id !== source.id && nameOf(game, by) === name;
  const [card] = game.players.flatMap(({ exile }) => exile.filter(isOfNamesake));
  if (card)
    remark(
      game,
      '607.2a',
      `Each ${name} finds only what it exiled itself, and another one exiled ${nameOf(game, card)}`,
    );
}

/** Linked abilities matter when the cards were exiled by an earlier object, or have not been exiled yet. */
function ofLinkedExile({ effect }: Instruction): Teller | undefined {
  if (!someNode(effect, (it) => 'relation' in it && it.relation === 'exiled')) return undefined;
  const exilesToo = someNode(effect, (it) => 'how' in it && it.how === 'exile');
  return (game, _, source) => {
    if (source.zone !== 'battlefield') return;
    const exiled = game.players.flatMap(({ exile }) => exile.filter(({ exiledWith }) => exiledWith?.id === source.id));
    const older = exiled.find(
      ({ exiledWith }) => exiledWith?.zone === 'battlefield' && exiledWith.timestamp < source.timestamp,
    );
    const name = nameOf(game, source);
    if (older)
      aside(
        game,
        ['607.2a', '400.7'],
        `${name} is a new object, so its ability does not find ${nameOf(game, older)}, which it exiled before`,
      );
    else if (exiled.length === 0 && source.gone) onNoneExiled(game, source);
    else if (exiled.length > 0 && !exilesToo) onNamesakeExiled(game, source);
  };
}

function ofCounters({ effect }: Instruction): Teller | undefined {
  if (hasKind(effect, 'moveCounters'))
    return (game, named) => {
      const start = game.run.log.length;
      footnote(game, '122.5', () =>
        loggedAfter(game, start).some(({ type }) => type === 'countersRemoved')
          ? `A counter that ${nameOf(game, named)} moves counts as removed, and then as put on`
          : undefined,
      );
    };
  if (!someEffect(effect, (it) => it.kind === 'matchCounters' && it.from !== undefined)) return undefined;
  return (game, named) =>
    footnote(
      game,
      named.item?.frame.ability?.kind === 'activated' ? '122.9' : '122.8',
      () => `${nameOf(game, named)} moves no counters: it adds new ones, as many of each kind`,
    );
}

/** The order of the draws decides, if the game ends. */
function ofDraws({ effect }: Instruction): Teller | undefined {
  const rounds: Selector[] = [];
  someEffect(
    effect,
    (it) => it.kind === 'forEach' && someNode(it.of, isOfPlayers) && isDraw(it.effect) && rounds.push(it.of) > 0,
  );
  const [round] = rounds;
  if (!round) return undefined;
  return (game, named) => {
    const frame = named.item?.frame;
    if (!frame) return;
    const [first, second] = aloof(game, () => selectPlayers(game, round, frame));
    const words = (): string => `The players draw for ${nameOf(game, named)} in turn order, starting from ${first?.id}`;
    if (second) remark(game, '121.2c', () => game.result && words());
  };
}

const tellersOf = perNode((instruction: Instruction) =>
  [ofThePast, ofLinkedExile, ofCounters, ofDraws].flatMap((find) => find(instruction) ?? []),
);

const addsMana = perNode(({ effect }: Instruction) => someEffect(effect, ({ kind }) => kind === 'addMana'));

const hasOtherMana = perNode(({ effect }: Instruction) =>
  someEffect(effect, (it) => it.kind === 'if' && hasKind(it.yes, 'addMana') && hasKind(it.no, 'addMana')),
);

function onObstacle(game: Game, object: GameObject): void {
  // Its own entry is the next.
  const resolved = game.run.log.length + 1;
  aside(game, ['609.3', '608.2c'], () => {
    const deeds = loggedAfter(game, resolved).filter(({ cause }) => cause === resolved);
    const isPartial =
      deeds.some(({ type }) => type === 'forbidden') &&
      deeds.some(({ type, how }) => type !== 'forbidden' && type !== 'assumed' && how !== 'resolve');
    return isPartial ? `${nameOf(game, object)} does as much as it can, though part of it is impossible` : undefined;
  });
}

/** By the verb before an "unless": what a payment comes to. */
const THREATS: readonly [RegExp, string][] = [
  [/^\s*(?:then )?counter /i, 'nothing is countered'],
  [/\bsacrifices? /i, 'that sacrifice does not happen'],
  [/\bdestroy /i, 'nothing is destroyed'],
  [/\bdeals? .*damage/i, 'that damage is not dealt'],
  [/\bdraws? /i, 'that card is not drawn'],
  [/\bcreates? an? (.*?\btoken)\b/i, 'the $1 is not created'],
  [/\bcreates? /i, 'those tokens are not created'],
];

function threatIn(clause: string): string | undefined {
  const [verb, words] = THREATS.find(([it]) => it.test(clause)) ?? [];
  return verb && words?.replace('$1', () => verb.exec(clause)?.[1] ?? '');
}

/** "Unless" and ward both ask for a payment to stop an effect (118.12a). */
const stopsEffect = ({ ability }: Frame, rule: string): boolean => rule === '118.12a' || ability?.keyword === 'ward';

/** Called when a player cannot pay an optional cost. `rule` is the one that offers it. */
export function remarkOnUnpayable(game: Game, { id }: Player, deed: string, frame: Frame, rule: string): void {
  const price = /^pays? ((?:\{[^}X]+\})+|\d+ life)$/.exec(deed)?.[1] ?? 'the cost';
  const name = nameOf(game, frame.source);
  if (!stopsEffect(frame, rule)) omit(game, 'deciding', '118.3', [clause(`${id} cannot pay ${price} for ${name}`)]);
  else if (rule === '118.12a') remark(game, [rule, '118.3'], `${id} cannot pay ${price} to stop the effect of ${name}`);
  else remark(game, [rule, '118.3'], `${id} cannot pay ${price} for ${name}'s ward`);
}

/** Called when a player chooses to pay an optional cost. */
export function remarkOnPaying(game: Game, { id }: Player, frame: Frame, rule: string): void {
  if (!stopsEffect(frame, rule)) return;
  const name = nameOf(game, frame.source);
  const texts = frame.ability ? [frame.ability.text] : game.run.resolving?.item?.parts.map((it) => it.instruction.text);
  const threat = threatIn(/[^.,:"]* unless /.exec(texts?.join(' ') ?? '')?.[0] ?? '');
  const isForEach = /\b(?:each|all)\b[^.]* unless /i.test(texts?.join(' ') ?? '');
  const spared =
    threat?.replace(/^nothing is/, isForEach ? 'that one is not' : '$&') ??
    `the part of ${name} that a payment stops does not happen`;
  // Another instance of ward may wait under this one.
  const isOneOfSeveral =
    game.stack.filter(({ item }) => item?.frame.source === frame.source && item.frame.ability?.keyword === 'ward')
      .length > 1;
  const ward = isOneOfSeveral ? `that one of ${name}'s ward triggers` : `${name}'s ward`;
  remark(game, rule, `${id} chooses to pay, so ${rule === '118.12a' ? spared : `${ward} counters nothing`}`);
}

/** Called for a mana ability that an action names. */
export function remarkOnManaText(game: Game, source: GameObject, ability: ActivatedAbility): void {
  remarkOnTerms(game, source, ability);
  if (ability.body.kind === 'instruction' && hasOtherMana(ability.body))
    aside(
      game,
      '614.15',
      () =>
        `${nameOf(game, source)} offers no choice: it makes its "instead" mana if the condition is true, and its usual mana if not`,
    );
}

function whySlow({ item }: GameObject, { targets }: Instruction): [rule: string, why: string] {
  const ability = item?.frame.ability;
  if (!ability) return ['605.5b', 'it is a spell'];
  const rule = ability.kind === 'triggered' ? '605.1b' : '605.1a';
  if (targets.length > 0) {
    const isTargeted = item.parts.some((part) => [...part.targets.values()].some((chosen) => chosen.length > 0));
    return [rule, isTargeted ? 'it has a target' : 'it counts as requiring a target even with none chosen']; // 115.6
  }
  if (ability.kind === 'triggered') return [rule, 'no mana ability triggered it'];
  const isLoyalty = ability.kind === 'activated' && ability.cost.loyalty !== undefined;
  return [rule, isLoyalty ? 'it is a loyalty ability' : 'it can move a card to or from a library'];
}

/** Called with an instruction of what is on the stack. */
export function remarkOnSlowMana(game: Game, object: GameObject, instruction: Instruction): void {
  if (!addsMana(instruction)) return;
  const [rule, why] = whySlow(object, instruction);
  whileOnStack(game, object, rule, () => `${nameOf(game, object)} uses the stack though it adds mana, because ${why}`);
}

const raisesQuestions = perNode(
  (it: Instruction) => tellersOf(it).length > 0 || usesTerms(it) || hasSteps(it) || addsMana(it),
);

/** Called as a spell or an ability starts to resolve. */
export function remarkOnText(game: Game, object: GameObject, parts: readonly Part[]): void {
  const { ability, source } = object.item?.frame ?? {};
  // A keyword has a rule of its own, which the log cites.
  if (!source || ability?.keyword) return;
  for (const { instruction } of parts) {
    remarkOnUninterrupted(game, object, instruction);
    if (!raisesQuestions(instruction)) continue;
    for (const tell of tellersOf(instruction)) tell(game, object, source);
    remarkOnTerms(game, object, instruction);
    if (hasSteps(instruction)) onObstacle(game, object);
    remarkOnSlowMana(game, object, instruction);
  }
  if (parts[0]?.mode === undefined) return;
  const name = nameOf(game, object);
  if (parts[0].instruction.weight)
    howItWorks(game, '700.2i', `The modes of ${name} may be worth any number of pawprints up to its limit`);
  // What follows the list of modes is a part too.
  const modes = parts.filter(({ mode }) => mode !== undefined);
  if (modes.some(({ mode }, at) => mode === modes[at - 1]?.mode))
    aside(game, '700.2d', `One mode of ${name} is chosen more than once, and counts as printed that many times`);
  else if (modes.length > 1)
    howItWorks(
      game,
      '608.2c',
      `The ${modes.length} modes of ${name} happen in the order printed, and nobody can act in between`,
    );
}
