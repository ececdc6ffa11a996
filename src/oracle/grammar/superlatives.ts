import { all, and, compare, PLAYER, slot, YOU } from '../../model/build.js';
import { type Amount, EACH, type Filter, type Selector } from '../../model/query.js';
import type { Noun } from '../binding/noun.js';
import { mention } from '../binding/references.js';
import { either, type Phrase, phrase, refuse, rule, withText, word, words, written } from '../parse/combinators.js';
import { statName } from './amounts.js';
import { bareDescription, located, singular } from './nouns/descriptions.js';
import { onePlayer } from './nouns/players.js';
import { belongings, holdings, type PlayerTest, whoPasses } from './player-conditions.js';
import type { Amendment } from './sentences/sentences.js';

// "The most", "the least" and their like, where the words do not say among what.

export const extremeStat: Phrase<(group: Filter) => Filter> = rule(() => [
  phrase`with the ${words({ 'greatest|highest': 'greatest', 'least|lowest': 'least' })} ${statName}`(
    (take, stat) =>
      (group: Filter): Filter => ({ kind: 'stat', stat, op: '=', to: { kind: 'stat', stat, of: all(group), take } }),
  ),
]);

/** "The creature with the least power", where a later sentence lets you break a tie. */
export const extremeObject: Phrase<Noun> = rule(() => [
  phrase`the ${bareDescription}`((described, scope) => {
    const extreme = / with the (\w+ (?:power|toughness|mana value))$/.exec(scope.text)?.[1];
    if (!extreme || !scope.context.resolving || !scope.paragraph.includes(` are tied for ${extreme}, you choose one`))
      refuse('It does not say which.');
    const filter = located(singular(described), scope);
    const selector: Selector = { kind: 'choose', by: YOU, filter, min: 1, max: 1 };
    return mention(scope, { selector, sort: 'object', plural: false, filter });
  }),
]);

export const tieBreak: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`if two or more ${written(word('creatures|cards|permanents', undefined))} are tied for ${written(phrase`greatest|least ${statName}`(() => undefined))} , you choose one of them`(
    (nouns, extreme, scope) =>
      scope.follows(new RegExp(String.raw`\bthe [^.]*${nouns.slice(0, -1)}[^.]* with the ${extreme}\.`))
        ? (previous) => previous
        : refuse('Nothing could be tied.'),
  ),
]);

const leading =
  (size: (player: Selector) => Amount, take: 'greatest' | 'least'): PlayerTest =>
  (player) =>
    compare(size(player), '=', { kind: 'total', of: all(PLAYER), each: size(slot(EACH)), take });

const extent: Phrase<'greatest' | 'least'> = words({ most: 'greatest', 'fewest|least': 'least' });

/** Players who are tied all pass. */
export const leadingTests: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  phrase`${either(
    phrase`controls the ${extent} ${holdings}`((take, size) => ({ take, size })),
    phrase`has the ${extent} ${belongings}`((take, size) => ({ take, size })),
  )} or is tied for the ${extent}`(({ take, size }, tied) =>
    take === tied ? leading(size, take) : refuse('It is tied for something else.'),
  ),
]);

/** "The player with the most life", once the ability has asked whether one player leads alone. */
export const leadingPlayer: Phrase<Noun> = rule(() => [
  phrase`the player ${withText(
    either(
      phrase`(with|who has) the most ${belongings}`((size) => size),
      phrase`who controls the most ${holdings}`((size) => size),
    ),
  )}`(({ value: size, text }, scope) =>
    scope.paragraph.includes(` more ${text.split(' most ')[1]} than each other player,`)
      ? onePlayer(all(and(PLAYER, whoPasses(leading(size, 'greatest')))), scope)
      : refuse('Several players may be meant.'),
  ),
]);
