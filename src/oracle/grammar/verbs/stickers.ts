import type { Ability } from '../../../model/ability.js';
import { SELF, sequence, slot, YOU } from '../../../model/build.js';
import type { Change } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import {
  type Amount,
  type Comparison,
  type Condition,
  eventSlot,
  type Filter,
  type Words,
} from '../../../model/query.js';
import {
  type PutSticker,
  STICKER_KICKER,
  STICKER_KINDS,
  type StickerKind,
  type StickerStat,
  stickerAction,
} from '../../../model/stickers.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  flag,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  token,
  word,
  words,
} from '../../parse/combinators.js';
import { comparison, statOf } from '../amounts.js';
import { optionally, withCosts } from '../casting/keywords/parts.js';
import { does, type EventPredicate, happening, objectParty } from '../events/happening.js';
import { statIs } from '../nouns/adjectives.js';
import { objects, subjects } from '../nouns/objects.js';
import { howMany, number, numeral } from '../numbers.js';

// Stickers (123).

type Wanted = StickerKind | 'any';

const KINDS = { name: 'name', art: 'art', ability: 'ability', 'power and toughness': 'size' } as const;

/** "Name stickers", "sticker". */
const stickers: Phrase<Wanted> = rule<Wanted>(() => [
  phrase`${orDefault<Wanted>(words<Wanted>(KINDS), 'any')} sticker(s)`((kind) => kind),
]);

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const upTo: Phrase<Pick<PutSticker, 'upTo'>> = rule<Pick<PutSticker, 'upTo'>>(() => [
  word('a|an', {}),
  phrase`up to ${number}`((most) => ({ upTo: most })),
]);

const ticketCost: Phrase<Comparison> = rule(() => [phrase`with ticket cost ${comparison}`((cost) => cost)]);

const FREE = "without paying (its|their|that sticker 's) ticket cost(s)";

export const stickerVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`put(s) ${upTo} ${stickers} ${optional(ticketCost)} on ${objects} ${flag(FREE)}`(
    (size, sticker, cost, what, free, scope) =>
      scope.did(
        {
          kind: 'putSticker',
          player: scope.actor,
          on: what.selector,
          sticker,
          ...size,
          ...(cost && { cost }),
          ...(free && { free }),
        },
        undefined,
        what,
      ),
  ),
  phrase`distribute up to ${numeral} ${stickers} among ${aside(objects)}`((times, sticker, { selector }, { actor }) => {
    if (selector.kind !== 'choose' || selector.min !== 1 || selector.max !== times)
      refuse('Not every sticker can go where its owner likes.');
    const effect: Effect = { kind: 'putSticker', player: actor, on: { ...selector, max: 1 }, sticker, upTo: 1 };
    return { kind: 'repeat', times, effect };
  }),
  phrase`choose(s) a letter`(({ actor }) => ({ kind: 'chooseWord', player: actor, set: 'option', from: LETTERS })),
]);

/** The words that the latest such effect left in its slot. */
function wordsFrom(scope: Scope, isMeant: (effect: Effect) => boolean, what: string): Words {
  const outcome = scope.state.outcomes.findLast(({ effect }) => isMeant(effect));
  return slot((outcome ?? refuse(`It refers to no ${what}.`)).memo.use());
}

const wording: Phrase<Partial<StickerStat>> = rule<Partial<StickerStat>>(() => [
  phrase`with ${howMany} letters`((length) => ({ length })),
  phrase`that begin(s) with the chosen letter`((scope) => ({
    initial: wordsFrom(scope, (effect) => effect.kind === 'chooseWord' && effect.from === LETTERS, 'letter'),
  })),
]);

const letter: Phrase<string> = token(({ word: text }) => (/^[a-z]$/.test(text) ? text.toUpperCase() : undefined));

export const stickerCounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`${stickers} on ${subjects} ${optional(wording)}`((kind, on, more) =>
    more && kind !== 'name'
      ? refuse('Only a name sticker has letters.')
      : statOf({ stickers: kind, ...more }, on.selector),
  ),
  phrase`${letter} 's in name stickers on ${subjects}`((wanted, on) =>
    statOf({ stickers: 'name', total: { letter: wanted } }, on.selector),
  ),
  phrase`unique vowel(s) on that sticker`((scope) => ({
    kind: 'vowels',
    words: wordsFrom(scope, (it) => it.kind === 'putSticker' && it.sticker === 'name' && !it.upTo, 'name sticker'),
  })),
]);

export const stickerAmounts: Phrase<Amount> = rule<Amount>(() => {
  const size = words({ power: 'power', toughness: 'toughness' } as const);
  return [
    phrase`the total ${size} of all stickers on ${subjects}`((total, { selector }, scope) => {
      scope.state.stickersOn = selector;
      return statOf({ stickers: 'size', total }, selector);
    }),
    phrase`those stickers ' total ${size}`((total, { state }) =>
      statOf({ stickers: 'size', total }, state.stickersOn ?? refuse('It refers to no stickers.')),
    ),
  ];
});

export const stickerQualifiers: Phrase<Filter> = rule(() => [
  phrase`with a|an ${stickers} [on it|on them]`((kind) => statIs({ stickers: kind }, '>=', 1)),
]);

/** Rule 123.7a. */
export const stickerAbilities: Phrase<Change[]> = rule<Change[]>(() => [
  phrase`all abilities of ability stickers on ${aside(subjects)}`(({ selector }) => [
    { kind: 'gainFrom', of: selector, stickers: true },
  ]),
]);

export const stickerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('(put(s)|place(s))', '(put|placed)')} a|an ${stickers} ${optional(phrase`on ${objectParty}`((it) => it))}`(
    (_, wanted, subject, { context }): EventPredicate => {
      if (context.tense === 'would') refuse('That cannot be replaced.');
      return (player) => {
        const event = happening({ type: 'performed' }, ['player', player], ['subject', subject]);
        const kinds = wanted === 'any' ? STICKER_KINDS : [wanted];
        const patterns = event.patterns.flatMap((one) => kinds.map((kind) => ({ ...one, how: stickerAction(kind) })));
        return { ...event, patterns };
      };
    },
  ),
]);

export const stickerConditions: Phrase<Condition> = rule(() => [
  phrase`it 's a|an ${words<StickerKind>(KINDS)} sticker`((kind, scope) =>
    scope.follows(/^Whenever [^,]*\b(put|place)s? a sticker\b/)
      ? { kind: 'overlap', first: slot(eventSlot('sticker')), second: [kind] }
      : refuse('It refers to no sticker.'),
  ),
]);

/** Rule 702.33h. */
export const stickerKeywords: Phrase<Ability[]> = rule<Ability[]>(() =>
  withCosts({
    [STICKER_KICKER]: (price, as) => {
      const onCast = sequence(
        { kind: 'addCounters', on: YOU, counter: 'ticket', amount: 1, player: YOU },
        {
          kind: 'may',
          player: YOU,
          text: 'put a sticker on this spell',
          effect: { kind: 'putSticker', player: YOU, on: SELF, sticker: 'any' },
        },
      );
      return [optionally(as, price, { terms: { onCast } })];
    },
  }),
);
