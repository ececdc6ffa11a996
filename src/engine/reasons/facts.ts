import type { Ability, Instruction } from '../../model/ability.js';
import type { Card } from '../../model/characteristics.js';
import { mapDefined } from '../../model/lists.js';
import type { Amount, Condition, Selector, Stat, Words } from '../../model/query.js';
import { eventSlot } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { counted, listNames, listWords, nameOf, spelt } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { resolver, resolvingInstructions } from '../game/resolving.js';
import { current } from '../layers/index.js';
import { amountOf, statOf } from '../query/amount.js';
import { select } from '../query/select.js';
import { commandersOf, wordsOf } from '../query/words.js';
import { type Devotion, devotionParts, isDevotion } from './counted-parts.js';
import { isAmountGlossed } from './gloss-amounts.js';
import { howItWorks, wasAnswered } from './hindsight.js';
import { nearestInHistory } from './near-history.js';
import { aside, footnote, remark, takesAsides } from './remark.js';
import { LIST_OF_WORDS, resolvingName } from './words.js';

// The values that an ability's words came to.

/** A value in words, and the rule that says how it is found if players get that wrong. */
export interface Fact {
  text: string;
  rule?: string;
}

const STAT_NAMES: Partial<Record<Stat & string, string>> = {
  power: 'power',
  toughness: 'toughness',
  manaValue: 'mana value',
  life: 'life total',
  startingLife: 'starting life total',
};

function ruleOfStat(game: Game, entity: Entity, stat: Stat): string | undefined {
  if (entity.is === 'object') {
    const lastKnown = entity.gone && entity.zone === 'battlefield' ? '608.2h' : undefined;
    if (stat !== 'manaValue') return lastKnown;
    // On the battlefield a split card is a Room with its own doors, or face down.
    if (entity.card?.layout === 'split' && entity.zone !== 'stack' && entity.zone !== 'battlefield') return '202.3d';
    return current(game, entity).manaCost?.x ? '202.3e' : lastKnown;
  }
  const { format } = game;
  if (format === 'twoHeadedGiant') return stat === 'life' ? '810.9a' : '810.4';
  return format === 'commander' && (stat === 'startingLife' || entity.life === entity.startingLife)
    ? '903.7'
    : undefined;
}

const NOTES: Readonly<Record<string, string>> = {
  '810.9a': ', that of their team',
  '608.2h': ' when it left the battlefield',
  '202.3d': ', with both halves combined',
  '202.3e': ', as X is 0 off the stack',
};

function factOfStat(game: Game, entity: Entity, stat: Stat, value: number): Fact | undefined {
  const name = nameOf(game, entity);
  const hasLeft = entity.is === 'object' && entity.gone !== undefined;
  if (typeof stat === 'string') {
    const rule = ruleOfStat(game, entity, stat);
    const isOnStack = entity.is === 'object' && entity.zone === 'stack';
    const note = rule === '202.3e' && isOnStack ? ', counting X' : (NOTES[rule ?? ''] ?? '');
    return STAT_NAMES[stat]
      ? { text: `${name}'s ${STAT_NAMES[stat]} ${hasLeft ? 'was' : 'is'} ${value}${note}`, rule }
      : undefined;
  }
  if ('paid' in stat) return { text: `the ${stat.paid} cost of ${name} was ${value > 0 ? 'paid' : 'not paid'}` };
  if (!('counters' in stat) || (stat.counters === 'loyalty' && value === 0)) return undefined;
  const kind = stat.counters === 'any' ? 'counter' : `${stat.counters} counter`;
  return { text: `${name} ${hasLeft ? 'had' : 'has'} ${counted(value, kind)}` };
}

function factOf(game: Game, of: Selector, stat: Stat, frame: Frame): Fact[] {
  if (of.kind !== 'self' && of.kind !== 'you' && of.kind !== 'slot') return [];
  const [entity, second] = select(game, of, frame);
  if (entity?.is === 'object' && (isHiddenZone(entity.zone) || entity.faceDown)) return [];
  const value = entity && !second ? statOf(game, entity, stat, frame) : undefined;
  const fact = entity && value !== undefined && factOfStat(game, entity, stat, value);
  return fact ? [fact] : [];
}

const looksAtHidden = (node: object): boolean =>
  Object.values(node).some((value) => value === 'hand' || value === 'library');

const COUNT_IS = 'the count is ';

function factsOfAmount(game: Game, amount: Amount, frame: Frame): Fact[] {
  if (typeof amount === 'number') return [];
  // The log is public, so it tells no count of hidden cards.
  if (amount.kind === 'count' && someNode(amount, looksAtHidden)) return [];
  if (amount.kind === 'count') return [{ text: `${COUNT_IS}${amountOf(game, amount, frame)}` }];
  const alike = nearestInHistory(game, amount, frame);
  if (alike) return [{ text: alike.why(), rule: alike.rule }];
  if (amount.kind !== 'stat') return [];
  const { of, stat } = amount;
  return isDevotion(amount)
    ? [devotion(game, amount, frame, amountOf(game, amount, frame))]
    : factOf(game, of, stat, frame);
}

/** The values that a condition rests on, as far as they can be said in a few words. */
export function factsOfCondition(game: Game, condition: Condition, frame: Frame): Fact[] {
  switch (condition.kind) {
    case 'not':
      return factsOfCondition(game, condition.condition, frame);
    case 'compare': {
      const facts = [condition.amount, condition.to].flatMap((amount) => factsOfAmount(game, amount, frame));
      const counts = facts
        .filter(({ text }) => text.startsWith(COUNT_IS))
        .map(({ text }) => text.slice(COUNT_IS.length));
      return counts.length > 1 ? [{ text: `it is ${counts.join(' against ')}` }] : facts;
    }
    case 'matches': {
      const filter = condition.filter.kind === 'not' ? condition.filter.filter : condition.filter;
      return filter.kind === 'stat' ? factOf(game, condition.what, filter.stat, frame) : [];
    }
    default:
      return [];
  }
}

/** Why the "if" in a keyword's rule is false, which the card does not print. */
function unmetKeyword(game: Game, { keyword, text }: Ability, { source, slots }: Frame): string | undefined {
  const name = nameOf(game, source);
  const [entrant] = slots.get(eventSlot('result'))?.entities ?? [];
  if (keyword === 'evolve' && entrant) {
    const other = nameOf(game, entrant);
    return `${other === name ? 'the one that entered' : other} has neither greater power nor greater toughness than ${name}`;
  }
  if (keyword === 'echo') return `${name} has not come under its controller's control since their last upkeep began`;
  const toSolve = /^To solve — ([^.]+)/.exec(text)?.[1];
  if (toSolve && !source.marks?.has('solved')) return `"${toSolve}" is false`;
  if (keyword === 'ravenous') return 'X is less than 5';
  if (keyword === 'renown') return `${name} is already renowned`;
  if (keyword === 'impending')
    return source.cast?.paid.has(keyword) ? `${name} has no time counter left` : `${name} was not cast for that cost`;
  if (keyword !== 'soulbond') return undefined;
  const paired = [source, entrant].find((it) => it?.is === 'object' && !it.gone && it.partner);
  return paired ? `${nameOf(game, paired)} is already paired` : 'there are not two unpaired creatures to pair';
}

/** The comma in a name such as "Oloro, Ageless Ascetic" does not end a clause. */
const START_OF_NAME = "(?:(?:[^,]* )?[A-Z][\\w'-]*, (?=(?:the )?[A-Z][\\w-]*(?:'s| [A-Z]| of | is | has | was )))?";
const INTERVENING_IF = new RegExp(`, (if ${START_OF_NAME}[^,]+${LIST_OF_WORDS}),`);

export const interveningIf = (text: string): string | undefined => INTERVENING_IF.exec(text)?.[1];

/** Names an intervening "if" that is false (603.4), with the values that make it so. */
export function falseCondition(game: Game, ability: Ability, condition: Condition, frame: Frame, is: string): string {
  const clause = interveningIf(ability.text);
  // That a cost was paid or not only repeats the clause.
  const found = factsOfCondition(game, condition, frame).filter(({ text }) => !clause || !text.endsWith(' paid'));
  const facts = listWords(found.map(({ text }) => text));
  if (!clause) return unmetKeyword(game, ability, frame) ?? (facts || `its condition ${is}`);
  return `"${spelt(game, clause, frame.source)}" ${is}${facts && `: ${facts}`}`;
}

type StatAmount = Extract<Amount, { kind: 'stat' }>;

const devotion = (game: Game, amount: Devotion, frame: Frame, value: number): Fact => ({
  text: `${frame.controller.id}'s devotion is ${value}${devotionParts(game, amount, frame, value)}`,
  rule: '700.5',
});

export function isOfResolving({ run }: Game, frame: Frame): boolean {
  const own = run.resolving?.item?.frame;
  const isOwn = own ? own.source === frame.source && own.ability === frame.ability : run.whatIf === frame.source;
  return isOwn && !run.board?.busy;
}

/** An intervening "if" is checked as the ability triggers too (603.4). */
const isCheckedTwice = ({ ability }: Frame): boolean =>
  ability?.kind === 'triggered' && ability.condition !== undefined;

/** When a number is read matters if something has happened in response. */
const onReading = (game: Game, resolving: GameObject, words: () => string): void =>
  (wasAnswered(game, resolving) ? aside : footnote)(game, '608.2h', words);

function onLastKnown(game: Game, resolving: GameObject, object: GameObject, stat: Stat, value: number): void {
  if (stat !== 'power' && stat !== 'toughness') return;
  const [user, name] = [nameOf(game, resolving), nameOf(game, object)];
  const whose = resolving.item?.frame.source.id === object.id ? 'its' : `${name}'s`;
  const tell = current(game, object).copiable[stat] === value ? aside : remark;
  tell(game, '608.2h', `${user} uses ${whose} ${stat} as it last was on the battlefield, ${value}`);
}

/** A total is made of numbers that nobody asks about one by one. */
const addsUp = ({ text }: Instruction): boolean => /\btotal (?:power|toughness|mana)/.test(text);

const boostsItself = perNode(({ whole }: Card) =>
  whole.abilities.some(
    (ability) =>
      ability.kind === 'static' &&
      ability.effects.some(
        (it) => it.kind === 'modify' && it.affected.kind === 'self' && it.changes.some(({ kind }) => kind === 'boost'),
      ),
  ),
);

/** In each run, the first resolution of each ability that read a number. */
const FIRST_READERS = new WeakMap<Game['run'], Map<Frame['ability'], GameObject>>();

/** An ability that resolves twice may read two numbers, of which only one is told. */
function isReadAgain({ run }: Game, resolving: GameObject, { ability }: Frame): boolean {
  if (ability?.kind !== 'triggered' && ability?.kind !== 'activated') return false;
  const readers = FIRST_READERS.get(run) ?? new Map<Frame['ability'], GameObject>();
  const first = readers.get(ability) ?? resolving;
  FIRST_READERS.set(run, readers.set(ability, first));
  return first.id !== resolving.id;
}

/** Told of each number that is read from an object or a player while something resolves. */
export function remarkOnStat(game: Game, amount: StatAmount, of: readonly Entity[], value: number, frame: Frame): void {
  const resolving = resolver(game);
  if (!resolving || !isOfResolving(game, frame)) return;
  const [entity] = of;
  const { stat } = amount;
  if (isDevotion(amount))
    remark(
      game,
      '700.5',
      `As ${resolvingName(game, resolving)} resolves, ${devotion(game, amount, frame, value).text}`,
    );
  if (!entity || of.length > 1 || isDevotion(amount)) return;
  if (entity.is === 'object' && entity.zone !== 'battlefield' && (stat === 'power' || stat === 'toughness'))
    if (entity.card && boostsItself(entity.card))
      aside(game, '113.6', `The bonus that ${nameOf(game, entity)} gives itself works only on the battlefield`);
  const rule = ruleOfStat(game, entity, stat);
  if (rule === '608.2h' && entity.is === 'object') {
    onLastKnown(game, resolving, entity, stat, value);
    return;
  }
  const isMeasure = stat === 'power' || stat === 'toughness' || (typeof stat === 'object' && 'counters' in stat);
  const canChange =
    entity.is === 'object' ? isMeasure && !entity.gone : stat === 'life' && wasAnswered(game, resolving);
  if (!rule && (!canChange || !takesAsides(game) || isCheckedTwice(frame) || resolvingInstructions(game).some(addsUp)))
    return;
  const fact = factOfStat(game, entity, stat, value);
  if (fact?.rule) remark(game, fact.rule, fact.text);
  else if (fact && !rule && !isAmountGlossed(game, frame)) {
    const again = isReadAgain(game, resolving, frame) ? ' again' : '';
    const isOfCounters = typeof stat === 'object' && 'counters' in stat;
    // It is told after the counters are put on, where "has none" would contradict them.
    if (isOfCounters && value === 0 && entity === frame.source && frame.ability?.text.includes(': Adapt '))
      howItWorks(game, '701.46a', `${nameOf(game, entity)} can adapt because it had no +1/+1 counters before`);
    else onReading(game, resolving, () => `As ${resolvingName(game, resolving)} resolves${again}, ${fact.text}`);
  }
}

/** Called when a creature's toughness counts for a keyword in place of its power, by the effect of `by`. */
export function remarkOnToughnessAtWork(game: Game, creature: Entity, keyword: string, by: Frame, frame: Frame): void {
  if (keyword !== 'station' || creature.is !== 'object' || !isOfResolving(game, frame)) return;
  const { power, toughness } = current(game, creature);
  if (power === toughness) return;
  const cause = by.source === creature ? 'its own ability' : nameOf(game, by.source);
  const uses = `${nameOf(game, creature)} stations with its toughness, ${toughness}, and not its power`;
  remark(game, '702.184c', `${uses}, because of ${cause}`);
}

type ManaTerm = Extract<Words, { kind: 'couldProduce' | 'commanderIdentity' }>;

const manaTermsOf = perNode((ability: Ability) => {
  const found: ManaTerm[] = [];
  const isTerm = (node: object): node is ManaTerm =>
    'kind' in node && (node.kind === 'couldProduce' || node.kind === 'commanderIdentity');
  if (ability.kind === 'activated') someNode(ability.body, (node) => isTerm(node) && found.push(node) > 0);
  return found;
});

function othersRead(game: Game, of: Selector, frame: Frame): string {
  const others = select(game, of, frame).filter((it) => it !== frame.source);
  return others.length > 0 ? listNames(game, others) : 'the lands that it looks at';
}

function ofIdentity(game: Game, player: Player, start: string): Fact {
  const names = mapDefined(commandersOf(game, player), ({ card, faceDown }) =>
    faceDown ? undefined : card?.faces[0]?.name,
  );
  if (names.length > 1)
    return { text: `${start}, by the combined color identities of ${listWords(names)}`, rule: '702.124c' };
  return { text: `${start}, by the color identity of ${player.id}'s commander`, rule: '903.4' };
}

/** What a mana ability can make, where that depends on other cards. */
export function factsOfMana(game: Game, ability: Ability, frame: Frame): Fact[] {
  // A land that is chosen as the ability is activated is not known before or after.
  const known = manaTermsOf(ability).filter((term) => term.kind !== 'couldProduce' || term.what.kind !== 'slot');
  return known.map((term) => {
    const types =
      listWords(
        wordsOf(game, term, frame).map((type) => `{${type}}`),
        'or',
      ) || 'no mana';
    const start = `${nameOf(game, frame.source)} can make ${types}`;
    if (types === 'no mana' && term.kind === 'couldProduce')
      return { text: `${start}, as the lands that it looks at could produce none`, rule: '106.7' };
    if (types === 'no mana')
      return {
        text: `${start}, as ${frame.controller.id} has no commander with a color in its identity`,
        rule: '903.4',
      };
    return term.kind === 'couldProduce'
      ? {
          text: `${start}, going by what ${othersRead(game, term.what, frame)} could produce, tapped or not`,
          rule: '106.7',
        }
      : ofIdentity(game, frame.controller, start);
  });
}
