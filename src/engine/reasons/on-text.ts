import type { ActivatedAbility, Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf, spelt } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { aside, footnote, remark } from './remark.js';

// What players ask about an instruction because of how it is worded, whatever the board.

interface Wording {
  applies(effect: Effect): boolean;
  rules: string | readonly string[];
  /** Few cards are worded so, and a question about one is likely to be about this. */
  isRare?: true;
  /** It is said only of a permanent's ability. */
  needsPermanent?: true;
  /** It decides, if the game ends. */
  canEndGame?: true;
  words(name: string): string;
}

/** Whether it has a node of such a kind, outside the abilities that it grants. */
function hasKind(node: unknown, ...kinds: unknown[]): boolean {
  if (typeof node !== 'object' || node === null) return false;
  const kind = 'kind' in node ? node.kind : undefined;
  if (kind === 'static' || kind === 'triggered' || kind === 'activated') return false;
  return kinds.includes(kind) || Object.values(node).some((child) => hasKind(child, ...kinds));
}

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

const WORDINGS: readonly Wording[] = [
  {
    applies: (effect) => hasKind(effect, 'history', 'did', 'past'),
    rules: ['608.2i', '608.2h'],
    needsPermanent: true,
    isRare: true,
    words: (name) => `${name} looks back, as it resolves, at what has already happened`,
  },
  {
    applies: (effect) => someNode(effect, (it) => 'relation' in it && it.relation === 'exiled'),
    rules: '607.2a',
    isRare: true,
    words: (name) => `${name} finds only the cards that this same object exiled`,
  },
  {
    applies: (effect) =>
      someEffect(effect, (it) => (it.kind === 'damage' || it.kind === 'fight') && it.excess !== undefined),
    rules: '120.4a',
    isRare: true,
    words: () => 'Excess damage is what is more than lethal, counting damage already marked and deathtouch',
  },
  {
    applies: (effect) => hasKind(effect, 'moveCounters'),
    rules: '122.5',
    isRare: true,
    words: () => 'To move a counter is to remove it from one object and put it on another',
  },
  {
    applies: (effect) => someEffect(effect, (it) => it.kind === 'matchCounters' && it.from !== undefined),
    rules: '122.8',
    isRare: true,
    words: () => 'The counters do not move: as many new ones of each kind are put on',
  },
  {
    applies: (effect) => hasKind(effect, 'fight'),
    rules: '701.14a',
    words: () => 'In a fight, each creature deals damage equal to its power to the other, at the same time',
  },
  {
    applies: (effect) => hasKind(effect, 'together'),
    rules: '608.2f',
    words: (name) => `${name} affects them all at once`,
  },
  {
    applies: (effect) =>
      someEffect(effect, (it) => it.kind === 'forEach' && someNode(it.of, isOfPlayers) && isDraw(it.effect)),
    rules: '121.2c',
    canEndGame: true,
    words: () => 'The players draw in turn order, starting with the active player',
  },
  {
    applies: (effect) => someEffect(effect, (it) => it.kind === 'move' && it.until !== undefined),
    rules: '610.3',
    words: (name) => `What ${name} exiles comes back at once when the duration ends, with no trigger`,
  },
  {
    applies: (effect) => hasKind(effect, 'total', 'words', 'roster'),
    rules: '608.2h',
    words: (name) => `${name} counts only once, as it resolves`,
  },
  {
    applies: (effect) =>
      someEffect(effect, (it) => it.kind === 'may') &&
      someEffect(effect, (it) => it.kind === 'if' && hasKind(it.condition, 'done')),
    rules: '118.12',
    words: (name) => `The optional cost of ${name} is paid once or not at all, as it resolves`,
  },
  {
    applies: (effect) =>
      someNode(
        effect,
        (it) =>
          'kind' in it &&
          it.kind === 'choose' &&
          (('min' in it && it.min === 0) || !someNode(it, (part) => Object.values(part).flat().includes('hand'))),
      ),
    rules: '608.2d',
    words: (name) => `The choice for ${name} is made as it resolves, and does not target`,
  },
];

const wordingsOf = perNode(({ effect }: Instruction) => WORDINGS.filter(({ applies }) => applies(effect)));

/** Words that the rules define, each with its rule and its meaning. The model has only what they stand for. */
const TERMS: readonly [RegExp, string, string][] = [
  [/\bdouble [^.]{0,40}\b(?:power|toughness)\b/i, '701.10b', 'To double power or toughness is to add its value then'],
  [/\bdouble the number of [^.]{0,30}counter/i, '701.10e', 'To double counters is to put on as many again'],
  [/\bpopulate\b/i, '701.36a', "To populate is to copy one of one's own creature tokens, chosen on resolution"],
  [/\bsuspect\b/i, '701.60c', "A suspected permanent has menace and can't block"],
  [/\bhistoric\b/i, '700.6', 'Artifacts, legendaries and Sagas are historic'],
  [/\bmodified\b/i, '700.9', "A permanent is modified by a counter, an Equipment or its controller's Aura"],
  [/\bparty\b/i, '700.8', 'A party is up to one each of Cleric, Rogue, Warrior and Wizard'],
  [/\bdescended\b/i, '700.11', 'To descend is to have a permanent card put into your graveyard from anywhere'],
  [/\boutlaws?\b/i, '700.12', 'Assassins, Mercenaries, Pirates, Rogues and Warlocks are outlaws'],
  [/\ba crime\b/i, '700.13', 'A crime is to target an opponent, what they control, or a card in their graveyard'],
  [/\bexpend\b/i, '700.14', 'To expend a number is to reach that much mana spent on spells this turn'],
  [/\battacks alone\b/i, '506.5', 'A creature attacks alone if it is the only one that is declared as an attacker'],
  [/\bdefending player\b/i, '508.5', 'The defending player is whoever is attacked, or controls or protects what is'],
  [/\bcard types?\b/i, '205.2a', 'Supertypes and subtypes are not card types, and one card can have several'],
  [/\bwith a single target\b/i, '115.9a', 'Each time that something was chosen as a target counts as one target'],
  [
    /\b(?:spell|ability) that targets\b(?! only)/i,
    '115.9b',
    'One target that fits is enough, whatever else is targeted',
  ],
  [/\b(?:the same name|different names)\b/i, '201.2a', 'Objects share a name if they have one in common'],
  [
    /\bcolor identity\b/i,
    '903.4a',
    'Color identity is fixed before the game, by the mana symbols and colors of the card',
  ],
  [/\bdevotion\b/i, '700.5', 'Devotion counts the colored symbols in the mana costs of permanents, and nothing else'],
  [/\bpermanent cards?\b/i, '110.4a', 'A permanent card is any card of a type that can be on the battlefield'],
];

/** Those that are seldom misunderstood. */
const PLAIN_TERMS: readonly string[] = ['110.4a', '201.2a', '508.5', '115.9a', '205.2a'];

const termsOf = perNode(({ text }: { text: string }) => TERMS.filter(([term]) => term.test(text)));

/** A sentence to add to an error about a description that uses such a word. */
export function termIn(description: { text: string }): string {
  const [[, rule, meaning] = []] = termsOf(description);
  return rule ? ` ${meaning} (rule ${rule}).` : '';
}

export function remarkOnTerms(game: Game, node: { text: string }, tellPlain = footnote): void {
  for (const [, rule, meaning] of termsOf(node)) (PLAIN_TERMS.includes(rule) ? tellPlain : aside)(game, rule, meaning);
}

const addsMana = perNode(({ effect }: Instruction) => someEffect(effect, ({ kind }) => kind === 'addMana'));

const hasOtherMana = perNode(({ effect }: Instruction) =>
  someEffect(effect, (it) => it.kind === 'if' && hasKind(it.yes, 'addMana') && hasKind(it.no, 'addMana')),
);

const MOST_READ = 32;

function onObstacle(game: Game, object: GameObject): void {
  const { log } = game.run;
  // Its own entry is the next.
  const resolved = log.length + 1;
  remark(game, ['609.3', '608.2c'], () => {
    const deeds = log.slice(resolved, resolved + MOST_READ).filter(({ cause }) => cause === resolved);
    const isPartial =
      deeds.some(({ type }) => type === 'forbidden') &&
      deeds.some(({ type, how }) => type !== 'forbidden' && how !== 'resolve');
    return isPartial ? `${nameOf(game, object)} still does the rest of what it says` : undefined;
  });
}

function remarkOnWordings(game: Game, named: GameObject, source: GameObject, instruction: Instruction): void {
  for (const { rules, isRare, needsPermanent, canEndGame, words } of wordingsOf(instruction)) {
    if (needsPermanent && source.zone !== 'battlefield') continue;
    const told = (): string => words(nameOf(game, named));
    if (canEndGame) remark(game, rules, () => game.result && told());
    (isRare ? aside : footnote)(game, rules, told);
  }
}

/** Whether an "if" asks about the game, and not about what an earlier step did. */
const asksOfGame = (effect: Effect): boolean => effect.kind === 'if' && !hasKind(effect.condition, 'done');

/** The words of an instruction's one such "if". The model does not keep them, so with two they cannot be told apart. */
const clauseOf = perNode(({ effect, text }: Instruction) => {
  let count = 0;
  someEffect(effect, (part) => asksOfGame(part) && count++ < 0);
  const [clause, second] = text.replace(/"[^"]*"/g, '').match(/\b(?:[Ii]f|unless) [^,.]+/g) ?? [];
  const isPlain = count === 1 && !second && !/\b(?:would|able|this way)\b/.test(text);
  return isPlain ? clause?.replace(/^If/, 'if') : undefined;
});

/** Called when a resolving spell or ability has checked an "if". */
export function remarkOnBranch(game: Game, effect: Effect, frame: Frame | undefined, isMet: boolean | undefined): void {
  const { resolving, replacing } = game.run;
  if (!resolving || replacing || !frame || frame.ability?.keyword) return;
  const part = resolving.item?.parts.find(({ instruction }) => someEffect(instruction.effect, (it) => it === effect));
  const clause = part && asksOfGame(effect) && clauseOf(part.instruction);
  if (!clause) return;
  const words = spelt(game, clause, frame.source);
  let [claim, isTrue] = [words, isMet === true];
  if (clause.startsWith('unless')) {
    // The exception holds if the branch that is taken does nothing.
    if (effect.kind !== 'if' || stepsIn(effect.yes) > 0 === stepsIn(effect.no) > 0 || /\bpays?\b/.test(clause)) return;
    [claim, isTrue] = [words.slice('unless '.length), stepsIn(isMet ? effect.yes : effect.no) === 0];
  }
  const start = `As ${nameOf(game, resolving)} resolves, "${claim}" is`;
  // One verdict would seem to hold for every resolution.
  const earlier = game.run.asides?.get('608.2c');
  if (earlier?.words() === `${start} ${!isTrue}`) earlier.words = () => `${start} first ${!isTrue}, then ${isTrue}`;
  else aside(game, '608.2c', `${start} ${isTrue}`);
}

/** Called for a mana ability that an action names. */
export function remarkOnManaText(game: Game, source: GameObject, ability: ActivatedAbility): void {
  remarkOnTerms(game, ability);
  if (ability.body.kind !== 'instruction') return;
  remarkOnWordings(game, source, source, ability.body);
  if (hasOtherMana(ability.body))
    aside(
      game,
      '614.15',
      () => `The "instead" of ${nameOf(game, source)} is not optional, and is checked as it resolves`,
    );
}

/** Called with an instruction of what is on the stack. */
export function remarkOnSlowMana(game: Game, object: GameObject, instruction: Instruction): void {
  if (!addsMana(instruction)) return;
  const kind = object.item?.frame.ability?.kind;
  const rule = kind === 'triggered' ? '605.1b' : kind === 'activated' ? '605.1a' : '605.5b';
  aside(game, rule, () => `${nameOf(game, object)} adds mana, but is no mana ability, so it uses the stack`);
}

/** Called as a spell or an ability starts to resolve. */
export function remarkOnText(game: Game, object: GameObject, parts: readonly Part[]): void {
  const { ability, source } = object.item?.frame ?? {};
  // A keyword has a rule of its own, which the log cites.
  if (!source || ability?.keyword) return;
  for (const { instruction } of parts) {
    remarkOnWordings(game, object, source, instruction);
    remarkOnTerms(game, ability ?? instruction);
    if (hasSteps(instruction)) onObstacle(game, object);
    remarkOnSlowMana(game, object, instruction);
  }
  if (parts[0]?.mode === undefined) return;
  if (parts[0].instruction.weight)
    aside(game, '700.2i', 'The modes may be worth any number of pawprints up to the limit');
  if (parts.some(({ mode }, at) => mode === parts[at - 1]?.mode))
    aside(game, '700.2d', 'A mode that is chosen twice happens twice, with the same target or another');
  else if (parts.length > 1)
    aside(game, '608.2c', () => `The modes of ${nameOf(game, object)} happen in the order printed`);
}
