import { all, and, keywordAction } from '../../../model/build.js';
import { BASIC_LAND_TYPES } from '../../../model/card-types.js';
import type { Change, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { forEachAffected } from '../../binding/each.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  later,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  type Unbound,
  withText,
  word,
  words,
  wrap,
} from '../../parse/combinators.js';
import type { found } from '../../parse/phrase.js';
import { Refusal } from '../../parse/refusal.js';
import { amount, forEach, perEach, plus, statOf, times } from '../amounts.js';
import { duration, innerDuration } from '../durations.js';
import { qualities } from '../keywords/built-in.js';
import { grantedAbilities, quotation } from '../keywords/expand.js';
import { keywordName } from '../keywords/names.js';
import { bareDescription, description, located, singular } from '../nouns/descriptions.js';
import { objectPossessive, possessor, subjects } from '../nouns/objects.js';
import { subtype } from '../nouns/vocabulary.js';
import { boost, number, numeral, powerToughness } from '../numbers.js';
import { forEachOf, withXFirst } from '../sentences/clauses.js';
import { lasting, modify } from '../sentences/continuous.js';
import { keyword } from '../tables.js';
import { stickerAbilities } from '../verbs/stickers.js';

/** In a static ability about several objects, "it" may be each of them by itself: "equal to its mana value". */
export const ofEach = <T>(inner: Phrase<T>): Phrase<T> =>
  wrap(inner, (bind, scope) => {
    const { subject, resolving } = scope.context;
    if (resolving || !subject || !(subject.each || subject.plural)) return bind(scope);
    const alone = subject.each || /^for each (other\b|.* on them$)/.test(scope.text) ? undefined : scope.attempt(bind);
    return alone !== undefined && !(alone instanceof Refusal) ? alone : forEachAffected(subject, bind, scope);
  });

const boosted: Phrase<Change> = rule<Change>(() => [
  phrase`[an additional] ${boost} ${innerDuration} ${ofEach(perEach)}`(({ power, toughness }, _, each) => ({
    kind: 'boost',
    power: times(power, each),
    toughness: times(toughness, each),
  })),
]);

/** "Base power and toughness 3/3", "power and toughness each equal to its mana value". */
export const basePT: Phrase<Change> = rule<Change>(() => [
  phrase`base power and [base] toughness ${powerToughness}`((size) => ({ kind: 'basePT', ...size })),
  phrase`[base] power and [base] toughness each equal to ${ofEach(amount)}`((size) => ({
    kind: 'basePT',
    power: size,
    toughness: size,
  })),
  phrase`base power and toughness equal to ${newSize}`((size) => ({ kind: 'basePT', ...size })),
  phrase`base power ${number}`((power) => ({ kind: 'basePT', power })),
  phrase`base toughness ${number}`((toughness) => ({ kind: 'basePT', toughness })),
]);

/** What an object can have, beside abilities. */
export const endowment: Phrase<Change[]> = rule<Change[]>(() => [
  map(grantedAbilities, (abilities) => [{ kind: 'gain', abilities }]),
  map(basePT, (change) => [change]),
  word('all creature types', [{ kind: 'everyCreatureType' }]),
  phrase`the ${series(words({ power: 'power', toughness: 'toughness', 'creature types': 'types' }), 'and')} of the last ${aside(description)}`(
    (parts, described, scope) => {
      const among = located(singular(described), scope);
      if (!/ exiled with /.test(scope.text) || scope.context.resolving) refuse('It is not clear which came last.');
      const latest: Amount = { kind: 'stat', stat: 'timestamp', of: all(among), take: 'greatest' };
      const what = all(and(among, { kind: 'stat', stat: 'timestamp', op: '=', to: latest }));
      return parts.map(
        (part): Change =>
          part === 'types'
            ? { kind: 'set', quality: 'subtype', words: { kind: 'of', set: 'creatureType', what } }
            : { kind: 'basePT', [part]: statOf(part, what) },
      );
    },
  ),
  phrase`all activated abilities of ${subjects}`(({ selector }) => [{ kind: 'gainFrom', of: selector }]),
  phrase`all|the loyalty abilities of ${subjects}`(({ selector }) => [
    { kind: 'gainFrom', of: selector, keyword: 'loyalty' },
  ]),
  stickerAbilities,
]);

export const endowments: Phrase<Change[]> = rule(() => [map(list(endowment, '[,] and'), (changes) => changes.flat())]);

/** What the latest "is a …" made it, for "loses all other card types". */
const became = (scope: Scope): NonNullable<Scope['state']['became']> =>
  scope.state.became ?? refuse('“Other” has nothing to leave out.');

const losses: Phrase<Change[]> = rule<Change[]>(() => {
  const everything = words<Change>({
    abilities: { kind: 'lose' },
    'creature types': { kind: 'loseSubtypes', set: 'creature' },
    'land types': { kind: 'loseSubtypes', set: 'land' },
  });
  const others = either<Change>(
    word('abilities', { kind: 'lose', others: true }),
    phrase`card types`((scope) => ({ kind: 'set', quality: 'type', words: became(scope).types })),
    phrase`creature types`((scope) => ({ kind: 'set', quality: 'subtype', words: became(scope).subtypes })),
  );
  return [
    word('this ability', [{ kind: 'loseThis' }]),
    // An Aura that swaps what it enchants has just the one enchant ability.
    map(quotation, (text) =>
      text === 'enchant creature card in a graveyard.'
        ? [{ kind: 'lose', keywords: ['enchant'] }]
        : refuse('It is not clear which ability.'),
    ),
    phrase`all ${list(everything, 'and')}`((changes) => changes),
    phrase`all other ${list(others, 'and')}`((changes) => changes),
    map(list(keywordName, 'and'), (keywords) => [{ kind: 'lose', keywords }]),
  ];
});

export const characteristicChanges: Phrase<StaticEffect[]> = rule(() => [
  phrase`get(s) ${list(boosted, 'and')}`((changes, scope) => modify(scope, ...changes)),
  phrase`gain(s)|has|have ${endowments}`((changes, scope) => modify(scope, ...changes)),
  phrase`lose(s) ${losses}`((changes, scope) => modify(scope, ...changes)),
  phrase`can't (have|have or gain) ${list(keywordName, 'or')}`((keywords, scope) =>
    modify(scope, { kind: 'lose', keywords, forGood: true }),
  ),
]);

/** "Gains your choice of flying or haste", "gets +1/-1 or -1/+1": the choice is made as it resolves. */
export const chosenChanges: Phrase<Effect> = rule(() => {
  const gained = map(keyword, (abilities): Change => ({ kind: 'gain', abilities }));
  const protection = map(
    qualities,
    (from, { text }): Change => ({
      kind: 'gain',
      abilities: from.map((quality) => ({
        kind: 'keyword',
        keyword: 'protection',
        text: `protection ${text}`,
        quality,
      })),
    }),
  );
  const several = (one: Phrase<Change>): Phrase<Unbound<{ text: string; value: Change }>[]> =>
    series(later(withText(one)), 'or');
  const options = either(
    phrase`gain(s) [your choice of] ${several(gained)}`((found) => found),
    phrase`gain(s) protection ${several(protection)}`((found) => found),
    phrase`get(s) [your choice of] ${several(boosted)}`((found) => found),
    several(
      either(
        phrase`gain(s) ${gained}`((change) => change),
        phrase`get(s) ${boosted}`((change) => change),
      ),
    ),
    phrase`lose(s) your choice of ${several(map(keywordName, (name): Change => ({ kind: 'lose', keywords: [name] })))}`(
      (found) => found,
    ),
    phrase`become(s) ${several(phrase`a|an ${subtype}`(({ word: type }): Change => (BASIC_LAND_TYPES.has(type) ? { kind: 'set', quality: 'subtype', words: [type] } : refuse('That is no basic land type.'))))}`(
      (found) => found,
    ),
  );
  return [
    phrase`${options} ${optional(duration)}`((found, lasts, scope): Effect => {
      if (!(lasts ?? scope.context.duration)) refuse('It is not clear how long it lasts.');
      const option = (bind: (typeof found)[number]): { text: string; effect: Effect } => {
        let text = '';
        const effect = scope.clause(() => {
          const { text: words, value } = bind(scope);
          text = words;
          return lasting(scope, text, modify(scope, value), lasts);
        });
        return { text, effect: withXFirst(effect, scope) };
      };
      return { kind: 'either', player: scope.actor, options: found.map(option) };
    }),
  ];
});

type Stats = readonly ('power' | 'toughness')[];
const stats: Phrase<Stats> = words<Stats>({
  power: ['power'],
  toughness: ['toughness'],
  'power and toughness': ['power', 'toughness'],
});

/** "Target creature's power", "the power and toughness of each creature you control". */
const statsOf: Phrase<[Noun, Stats]> = rule<[Noun, Stats]>(() => [
  phrase`${possessor('other')} ${stats}`((noun, which) => [noun, which]),
  phrase`the ${stats} of ${subjects}`((which, noun) => [noun, which]),
  phrase`each ${bareDescription} 's ${stats}`((described, which, scope) => {
    const filter = located(singular(described), scope);
    return [{ selector: all(filter), sort: 'object', plural: false, filter, each: true }, which];
  }),
]);

type Size = Partial<Record<Stats[number], Amount>>;

/** "0/2", "that creature's power and toughness". */
const newSize: Phrase<Size> = rule<Size>(() => [
  powerToughness,
  phrase`${objectPossessive} power and toughness`(({ selector }) => ({
    power: statOf('power', selector),
    toughness: statOf('toughness', selector),
  })),
]);

const resized = (noun: Noun, which: Stats, { power, toughness }: Size): StaticEffect[] =>
  which.length === 2 ? setting(noun, power, toughness) : refuse('It gives two numbers for one.');

/** What a player does to power and toughness. */
export const sizeVerbs: Phrase<Effect> = rule(() => [
  phrase`change the base ${stats} of ${subjects} to ${newSize} ${optional(duration)}`(
    (which, noun, size, lasts, scope) => lasting(scope, scope.text, resized(noun, which, size), lasts),
  ),
  phrase`change ${possessor('other')} base ${stats} to ${newSize} ${optional(duration)}`(
    (noun, which, size, lasts, scope) => lasting(scope, scope.text, resized(noun, which, size), lasts),
  ),
  phrase`switch ${statsOf} ${optional(duration)}`(([{ selector }, which], lasts, scope) => {
    if (which.length < 2) refuse('Only two numbers can be switched.');
    return lasting(scope, scope.text, [{ kind: 'modify', affected: selector, changes: [{ kind: 'switchPT' }] }], lasts);
  }),
  // Rules 701.10b and 701.11b: it gets as much again, or twice as much again.
  phrase`${words({ double: 1, triple: 2 })} ${statsOf} ${optional(duration)}`((factor, [noun, which], lasts, scope) => {
    const { text } = scope;
    const grow = ({ selector }: Noun): Effect => {
      const more = (stat: Stats[number]): Amount => (which.includes(stat) ? times(factor, statOf(stat, selector)) : 0);
      const changes: Change[] = [{ kind: 'boost', power: more('power'), toughness: more('toughness') }];
      const effect = lasting(scope, text, [{ kind: 'modify', affected: selector, changes }], lasts);
      return keywordAction(factor === 1 ? 'doubleSize' : 'tripleSize', effect);
    };
    return noun.each || noun.plural ? forEachOf(noun, scope, grow) : grow(noun);
  }),
  phrase`change ${possessor('other')} base ${words({ power: 'power', toughness: 'toughness' })} to ${amount} ${optional(duration)}`(
    (noun, stat, size, lasts, scope) =>
      lasting(scope, scope.text, stat === 'power' ? setting(noun, size) : setting(noun, undefined, size), lasts),
  ),
]);

const setting = (noun: Noun, power?: Amount, toughness?: Amount): StaticEffect[] => [
  { kind: 'modify', affected: noun.selector, changes: [{ kind: 'basePT', power, toughness }] },
];

/** "~'s power and toughness are each equal to …". */
export const sizeClauses: Phrase<StaticEffect[]> = rule(() => {
  const holder = either(objectPossessive, possessor('other'));
  const equals = word('(is|are each|are|become(s)|each become) equal to', undefined);
  const size = either(amount, phrase`${numeral} ${forEach}`(times));
  return [
    phrase`${holder} [base] ${stats} ${equals} ${size}`((noun, which, _, value) =>
      setting(noun, which.includes('power') ? value : undefined, which.includes('toughness') ? value : undefined),
    ),
    phrase`${holder} power is equal to ${amount} and its|his|her toughness is equal to that number plus ${numeral}`(
      (noun, power, more) => setting(noun, power, plus(power, more)),
    ),
    phrase`${holder} [base] power ${equals} ${amount} and its|his|her [base] toughness ${equals} ${amount}`(
      (noun, _, power, _again, toughness) => setting(noun, power, toughness),
    ),
    phrase`${holder} base power and toughness become [equal to] ${newSize}`((noun, { power, toughness }) =>
      setting(noun, power, toughness),
    ),
    phrase`the base ${stats} of ${subjects} become(s) [equal to] ${newSize}`((which, noun, value) =>
      resized(noun, which, value),
    ),
  ];
});

/** Whether these are the effects of a characteristic-defining ability, if nothing makes them conditional (604.3a). */
export function areDefining(effects: readonly StaticEffect[]): boolean {
  const defines = (change: Change): boolean =>
    change.kind === 'basePT' ||
    change.kind === 'everyCreatureType' ||
    ('quality' in change &&
      (change.quality === 'color' || change.quality === 'subtype') &&
      !someNode(change.words, (node) => 'kind' in node));
  return effects.every(
    (effect) => effect.kind === 'modify' && effect.affected.kind === 'self' && effect.changes.every(defines),
  );
}
