import {
  all,
  and,
  CREATURE,
  count,
  matches,
  negate,
  PERMANENT,
  SELF,
  slot,
  status,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../model/build.js';
import type { Amount, Comparison, Selector, Stat } from '../../model/query.js';
import { EACH } from '../../model/query.js';
import { ANYWHERE, type Noun, setOf } from '../binding/noun.js';
import { doneSlot, mention, outcomeOf, them } from '../binding/references.js';
import type { Scope } from '../binding/scope.js';
import {
  aside,
  either,
  list,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../parse/combinators.js';
import { castingCountables } from './casting/how-cast.js';
import { pastAmount, pastCount } from './events/history.js';
import { statIs } from './nouns/adjectives.js';
import { anyOne, description, kindOf, located } from './nouns/descriptions.js';
import { definiteObjects, participle, possessor, subjects } from './nouns/objects.js';
import { anyPlayer, playerDescription, playerPossessive, players, playersDescription } from './nouns/players.js';
import { chosenWords, wordSet } from './nouns/qualifiers.js';
import { color, counters } from './nouns/vocabulary.js';
import { howMany, number, numeral, xOf } from './numbers.js';
import { holdings } from './player-conditions.js';
import { topicAmounts } from './tables.js';
import { oneShotCounts } from './verbs/index.js';
import { rounding } from './verbs/rounding.js';

export function times(first: Amount, second: Amount): Amount {
  if (typeof first === 'number' && typeof second === 'number') return first * second + 0;
  if (first === 0 || second === 1) return first;
  return first === 1 || second === 0 ? second : { kind: 'product', terms: [first, second] };
}

export const plus = (...terms: Amount[]): Amount => ({ kind: 'sum', terms });
export const statOf = (stat: Stat, of: Selector): Amount => ({ kind: 'stat', stat, of });
export const thatMuch = (scope: Scope): Amount =>
  scope.state.thatMuch?.amount() ?? refuse('“That much” refers to nothing.');

/** The size of what was done with this verb: "life lost this way". */
const doneAmount = (verb: string, scope: Scope): Amount => doneSlot(scope, verb);

export const statName: Phrase<Stat> = words<Stat>({
  power: 'power',
  toughness: 'toughness',
  'base power': 'basePower',
  'base toughness': 'baseToughness',
  'mana value(s)': 'manaValue',
});

/** The plural objects that something is counted among. */
const group: Phrase<Selector> = rule(() => [
  map(subjects, (noun) => (noun.plural ? noun.selector : refuse('There is only one.'))),
]);

const one = (noun: Noun): Selector =>
  noun.each || noun.plural ? refuse('It is one number for each of several.') : noun.selector;

/** "That card" is the card that was put onto the battlefield, whatever it has entered as (608.2h). */
const asItsCard = (of: Selector, scope: Scope): Selector =>
  of.kind === 'slot' && scope.says(/to the battlefield\b.*\bthat card's mana value/) ? { ...of, asCard: true } : of;

const pluralStat: Phrase<Stat> = words<Stat>({
  'power(s)': 'power',
  'toughness|toughnesses': 'toughness',
  'mana value(s)': 'manaValue',
});

/** Rule 700.8. */
export const PARTY: Amount = {
  kind: 'roster',
  of: all(and(CREATURE, YOU_CONTROL)),
  subtypes: ['Cleric', 'Rogue', 'Warrior', 'Wizard'],
};

/** Things that can be counted, in the singular or the plural: what follows "for each" and "the number of". */
export const countable: Phrase<Amount> = rule<Amount>(() => [
  pastCount,
  oneShotCounts,
  map(description, (described, scope) => {
    const selector = setOf(located(described, scope));
    // "Those creatures" may mean the ones that were counted.
    if (scope.context.resolving && !scope.context.targeting) mention(scope, { ...kindOf(described, true), selector });
    return count(selector);
  }),
  phrase`differently named ${description}`((described, scope) => ({
    kind: 'words',
    words: { kind: 'of', set: 'name', what: setOf(located(described, scope)) },
  })),
  phrase`creature(s) in your party`(() => PARTY),
  phrase`[different] ${pluralStat} among ${group}`((stat, of) => ({ kind: 'stat', stat, of, take: 'distinct' })),
  phrase`${color} mana symbol(s) in ${possessor('other')} mana cost`((hue, noun) =>
    statOf({ symbols: [hue] }, noun.selector),
  ),
  phrase`${color} mana symbol(s) in the mana costs of ${group}`((hue, of) => statOf({ symbols: [hue] }, of)),
  phrase`color(s) in your (commander's|commanders') color identity`(() => ({
    kind: 'words',
    words: { kind: 'commanderIdentity' },
  })),
  phrase`time(s) you 've cast a|your commander from the command zone this game`(() =>
    statOf('commanderCasts', all(and(ANYWHERE, status('commander'), YOU_OWN))),
  ),
  phrase`time(s) ${definiteObjects} ('s|has) been cast from the command zone this game`((noun) =>
    statOf('commanderCasts', one(noun)),
  ),
  phrase`time(s) this ability has resolved this turn`(() => ({ kind: 'resolutions' })),
  phrase`mana spent to cast ${definiteObjects}`((spell) => statOf({ spent: 'any' }, one(spell))),
  phrase`1 life you gained|lost`((scope) =>
    scope.state.thatMuch?.ofEvent ? thatMuch(scope) : refuse('It refers to no event.'),
  ),
  phrase`${either(playerDescription, playersDescription)} [you have|in the game]`((filter) => count(all(filter))),
  phrase`${counters} on ${subjects}`((kind, on) => statOf({ counters: kind }, on.each ? one(on) : on.selector)),
  phrase`${counters} among ${group}`((kind, on) => statOf({ counters: kind }, on)),
  phrase`${counters} ${players} has|have`((kind, on) => statOf({ counters: kind }, on.each ? one(on) : on.selector)),
  phrase`${counters} removed this way`((kind, scope) => {
    const effect = outcomeOf(scope, 'removed')?.effect;
    return kind === 'any' || (effect?.kind === 'removeCounters' && effect.counter === kind)
      ? doneAmount('removed', scope)
      : refuse('Others were removed.');
  }),
  phrase`[different] ${wordSet} among ${group}`((set, what) => ({ kind: 'words', words: { kind: 'of', set, what } })),
  phrase`of ${possessor('other')} colors`((noun) => statOf('colors', one(noun))),
  phrase`color(s) of mana spent to cast ${definiteObjects}`((spell) => statOf({ spent: 'colors' }, one(spell))),
  phrase`time(s) it was kicked`((scope) =>
    scope.says(/^When(ever)? (you cast|a player casts)(?! this spell| ~)/)
      ? refuse('Another spell is meant.')
      : statOf({ paid: 'kicker' }, SELF),
  ),
  phrase`time(s) ${definiteObjects} was kicked`((spell) => statOf({ paid: 'kicker' }, one(spell))),
  phrase`of (them|those cards|those creatures)`((scope) => count(them(scope).selector)),
  phrase`1 life|damage ${participle} this way`(doneAmount),
  castingCountables,
  phrase`{e} paid this way`((scope) =>
    outcomeOf(scope, 'paid')?.effect.kind === 'removeCounters'
      ? doneAmount('paid', scope)
      : refuse('Something else was paid.'),
  ),
]);

const extreme = words({ 'greatest|highest': 'greatest', 'least|lowest': 'least' });

const simpleAmount: Phrase<Amount> = rule<Amount>(() => [
  number,
  phrase`the [total] number of ${countable}`((amount) => amount),
  phrase`${possessor('power')} power`((noun) => statOf('power', one(noun))),
  phrase`${possessor('power')} toughness`((noun) => statOf('toughness', one(noun))),
  phrase`${possessor('other')} mana value`((noun, scope) => statOf('manaValue', asItsCard(one(noun), scope))),
  phrase`${possessor('other')} loyalty`((noun) => statOf({ counters: 'loyalty' }, one(noun))),
  phrase`the ${statName} of ${subjects}`((stat, noun) => statOf(stat, one(noun))),
  phrase`the total ${statName} of ${group}`(statOf),
  phrase`their total ${statName}`((stat, scope) => statOf(stat, them(scope).selector)),
  phrase`the ${extreme} ${statName} among ${group}`((take, stat, of) => ({ kind: 'stat', stat, of, take })),
  phrase`the ${extreme} life total among ${players}`((take, { selector }) => ({
    kind: 'stat',
    stat: 'life',
    of: selector,
    take,
  })),
  phrase`${playerPossessive} life total`((player) => statOf('life', one(player))),
  phrase`${playerPossessive} starting life total`((player) => statOf('startingLife', one(player))),
  // Rule 700.5.
  phrase`your devotion to ${list(color, 'and')}`((colors) =>
    statOf({ symbols: colors }, all(and(PERMANENT, YOU_CONTROL))),
  ),
  phrase`the amount of mana spent to cast ${definiteObjects}`((spell) => statOf({ spent: 'any' }, one(spell))),
  phrase`the [amount of] life|damage ${participle} this way`(doneAmount),
  phrase`the [total] amount of ${words({ mana: 'pay', '{e}': 'removeCounters' })} paid this way`((kind, scope) =>
    outcomeOf(scope, 'paid')?.effect.kind === kind ? doneAmount('paid', scope) : refuse('Something else was paid.'),
  ),
  phrase`the amount of damage those creatures dealt to that player`((scope) =>
    scope.state.thatMuch?.ofEvent && scope.says(/^Whenever one or more [^,]* deal combat damage to a player,/)
      ? thatMuch(scope)
      : refuse('It refers to no event.'),
  ),
  phrase`that (much|many|number|amount)`(thatMuch),
  phrase`(that damage|the damage dealt|the amount of damage dealt|the amount of life you gained|the amount of life they lost|the life lost)`(
    (scope) => (scope.state.thatMuch?.ofEvent ? thatMuch(scope) : refuse('It refers to no event.')),
  ),
  phrase`the chosen number`((scope) => {
    const choice = scope.state.outcomes.findLast(({ effect }) => effect.kind === 'chooseNumber');
    if (choice) return slot(choice.memo.use());
    if (
      scope.isSpell ||
      scope.bearer.types.length === 0 ||
      scope.says(/\bchooses?\b/i) ||
      !scope.follows(/(?<!or) equal to$/)
    )
      refuse('No number was chosen.');
    // If none was chosen, nothing is equal to it (607.5a).
    return {
      kind: 'if',
      condition: matches(SELF, statIs('chosenNumber', '>=', 0)),
      yes: statOf('chosenNumber', SELF),
      no: Number.MIN_SAFE_INTEGER,
    };
  }),
  phrase`the ${extreme} ${statName} of ${anyOne}`((take, stat, described, scope) => ({
    kind: 'stat',
    stat,
    of: setOf(located(described, scope)),
    take,
  })),
  phrase`the ${extreme} number of ${holdings} ${anyPlayer} controls`((take, size, who) => ({
    kind: 'total',
    of: all(who),
    each: size(slot(EACH)),
    take,
  })),
  phrase`your devotion to that|the [chosen] color`((scope) =>
    statOf({ symbols: chosenWords('color', scope) }, all(and(PERMANENT, YOU_CONTROL))),
  ),
  phrase`the difference`((scope) => scope.state.difference ?? refuse('Nothing was compared.')),
  phrase`their ${statName}`((stat, { context: { subject } }) =>
    subject?.sort === 'object' && !subject.plural && !subject.each
      ? statOf(stat, subject.selector)
      : refuse('It is one number for each of several.'),
  ),
  phrase`your speed`(() => statOf({ mark: 'speed' }, YOU)),
  pastAmount,
  topicAmounts,
  phrase`the difference between ${possessor('power')} power and toughness`((noun) => {
    const [power, toughness] = [statOf('power', one(noun)), statOf('toughness', one(noun))];
    return { kind: 'max', terms: [plus(power, negate(toughness)), plus(toughness, negate(power))] };
  }),
]);

const scaledAmount: Phrase<Amount> = rule<Amount>(() => [
  simpleAmount,
  phrase`twice ${simpleAmount}`((amount) => times(2, amount)),
  phrase`${numeral} times ${simpleAmount}`(times),
  phrase`half [of] ${simpleAmount} ${rounding}`((amount, round) => ({ kind: 'divide', amount, by: 2, round })),
]);

/** A number as a noun phrase: what follows "equal to" and "where X is". */
export const amount: Phrase<Amount> = rule(() => [
  aside(
    either<Amount>(
      scaledAmount,
      phrase`${scaledAmount} plus ${amount}`((first, second) => plus(first, second)),
      phrase`${scaledAmount} or ${scaledAmount} , whichever is ${words({ greater: 'max', 'less|fewer': 'min' })}`(
        (first, second, kind) => ({ kind, terms: [first, second] }),
      ),
      phrase`the difference between ${scaledAmount} and ${scaledAmount}`((first, second) => ({
        kind: 'max',
        terms: [plus(first, negate(second)), plus(second, negate(first))],
      })),
      phrase`${scaledAmount} minus ${scaledAmount}`((first, second) => plus(first, negate(second))),
    ),
  ),
]);

/** A number before a noun: "a", "three", "X", "that many", "twice X". */
export const quantity: Phrase<Amount> = rule<Amount>(() => {
  const plain = either<Amount>(number, phrase`that many|much`(thatMuch));
  return [
    word('a|an', 1),
    plain,
    phrase`twice ${plain}`((size) => times(2, size)),
    phrase`${numeral} times ${plain}`(times),
    phrase`half ${plain} ${rounding}`((size, round) => ({ kind: 'divide', amount: size, by: 2, round })),
    phrase`${plain} minus ${numeral}`((size, less) => plus(size, -less)),
    phrase`${plain} plus ${numeral}`((size, more) => plus(size, more)),
  ];
});

/** "For each creature you control". */
export const forEach: Phrase<Amount> = rule(() => [
  aside(phrase`for each ${countable}`((size) => size)),
  aside(
    phrase`for each ${countable} beyond the first`((size): Amount => ({ kind: 'max', terms: [0, plus(size, -1)] })),
  ),
  aside(
    phrase`for every|each ${numeral} ${countable}`(
      (by, size): Amount => ({
        kind: 'divide',
        amount: size,
        by: by > 1 ? by : refuse('That is no group.'),
        round: 'down',
      }),
    ),
  ),
  aside(phrase`for each ${countable} and [for] each ${countable}`((first, second) => plus(first, second))),
]);

/** The same, or 1 if the words are not there. */
export const perEach: Phrase<Amount> = rule(() => [orDefault(forEach, 1)]);

/** "Half X", where the rounding comes after the noun. */
export const halved: Phrase<Amount> = rule(() => [
  phrase`half ${either(number, phrase`that many|much`(thatMuch))}`((size) => size),
]);

/** How much of a noun, given as a pattern: "3 life", "life equal to its power", "a card for each Elf". */
export const measure = (noun: string): Phrase<Amount> =>
  rule(() => [
    phrase`${quantity} ${word(noun, undefined)} ${perEach}`((size, _, each) => times(size, each)),
    phrase`that amount of ${word(noun, undefined)}`((_, scope) => thatMuch(scope)),
    phrase`[a number of|an amount of] ${word(noun, undefined)} equal to ${amount}`((_, size) => size),
    phrase`${number} ${word(noun, undefined)} plus ${either(
      quantity,
      phrase`an additional ${number}`((more) => more),
    )} ${word(noun, undefined)} ${forEach}`((base, _, more, __, each) => plus(base, times(more, each))),
    phrase`${quantity} ${word(noun, undefined)} ${forEach} and ${quantity} ${word(noun, undefined)} ${forEach}`(
      (first, _, each, second, __, eachOther) =>
        noun === 'damage'
          ? refuse('Each part has its own recipient.')
          : plus(times(first, each), times(second, eachOther)),
    ),
    phrase`${halved} ${word(noun, undefined)} ${rounding}`((size, _, round) => ({
      kind: 'divide',
      amount: size,
      by: 2,
      round,
    })),
  ]);

/** What a number must be: "3 or less", "greater than its power", "2". */
export const comparison: Phrase<Comparison> = rule<Comparison>(() => [
  howMany,
  map(number, (to) => ({ op: '=', to })),
  phrase`${comparator} ${amount}`((op, to) => ({ op, to })),
  phrase`x plus ${numeral}`((more, scope) => ({ op: '=', to: plus(xOf(scope), more) })),
]);

export const comparator: Phrase<Comparison['op']> = words({
  'equal to': '=',
  'less|fewer than': '<',
  'greater|more than': '>',
  'less than or equal to': '<=',
  'greater than or equal to': '>=',
});
