import type { TargetSpec } from '../../../model/ability.js';
import {
  and,
  compare,
  count,
  has,
  not,
  OPPONENT,
  or,
  PERMANENT,
  PLAYER,
  related,
  whose,
  YOU,
} from '../../../model/build.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import { asFilter } from '../../binding/noun.js';
import { otherThan } from '../../binding/other.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  given,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  words,
} from '../../parse/combinators.js';
import { times } from '../amounts.js';
import { objectPast } from '../events/history.js';
import { number } from '../numbers.js';
import { bareDescription, type Description, located } from './descriptions.js';
import { definiteObjects } from './objects.js';
import { playerDescription, playerPossessive, playersDescription } from './players.js';
import { complement } from './qualifiers.js';

/** How many are chosen. With no `max`, any number. */
export interface Range {
  min: Amount;
  max?: Amount;
}

const ONE: Range = { min: 1, max: 1 };

export const range: Phrase<Range> = rule<Range>(() => [
  map(number, (size) => ({ min: size, max: size })),
  phrase`up to ${number}`((max) => ({ min: 0, max })),
  phrase`up to that many`((scope) => ({
    min: 0,
    max: scope.state.thatMuch?.amount() ?? refuse('“That many” refers to nothing.'),
  })),
  phrase`${number} or more`((min) => ({ min })),
  words<Range>({
    'any number of': { min: 0 },
    'one or two': { min: 1, max: 2 },
    'one , two , or three': { min: 1, max: 3 },
  }),
  phrase`up to twice ${number}`((most) => ({ min: 0, max: times(2, most) })),
]);

interface Targetable {
  filter: Filter;
  sort: Noun['sort'];
  plural?: boolean;
}

/** Rule 115.4. */
const ANY_TARGET: Targetable = {
  filter: or(PLAYER, and(PERMANENT, has('type', 'Creature', 'Planeswalker', 'Battle'))),
  sort: 'either',
};

/** Cards "from a single graveyard", or "from an opponent's", have one owner between them. */
function ofOneOwner(cards: Selector, scope: Scope): void {
  const together: TargetSpec['together'] = compare(count(related('owner', cards)), '<=', 1);
  scope.amendTarget(cards, { together });
  if (scope.says(/'s graveyard (?:to|on top of|into) their /) && !scope.says(/\bthat player\b/i))
    scope.addMention({
      sort: 'player',
      plural: false,
      filter: PLAYER,
      by: 'other',
      refer: () => related('owner', cards),
    });
}

function declare(scope: Scope, text: string, size: Range, other: boolean, what: Targetable): Noun {
  const plural = size.max !== 1;
  if (what.plural === !plural) refuse('The noun does not agree with the number of targets.');
  const filter = other ? and(what.filter, otherThan(scope, what.filter, true)) : what.filter;
  const selector = scope.target({ text, filter, ...size });
  if (plural && /\b(from|in) an? (opponent|player)'s graveyard$/.test(text)) ofOneOwner(selector, scope);
  return mention(scope, { selector, sort: what.sort, plural, filter }, 'target');
}

const targetPhrase = (noun: Phrase<Targetable>): Phrase<Noun> =>
  rule(() => {
    const what = given({ targeting: true }, noun);
    const size = orDefault(given({ targeting: true }, range), ONE);
    return [
      phrase`${size} ${flag('other')} target ${what}`((many, other, it, scope) =>
        declare(scope, scope.text, many, other, it),
      ),
      phrase`(another|a second|a third) target ${what}`((it, scope) => declare(scope, scope.text, ONE, true, it)),
    ];
  });

function targetable(described: Description, scope: Scope): Targetable {
  if (described.joinedByAnd && !described.plural) refuse('One target cannot be both.');
  return { filter: located(described, scope), sort: 'object', plural: described.plural };
}

const objectTargets: Phrase<Noun> = targetPhrase(rule(() => [map(bareDescription, targetable)]));

const fromOneGraveyard: Phrase<Noun> = rule(() => [
  phrase`${given({ cardsAt: { kind: 'in', places: ['graveyard'] } }, objectTargets)} from|in a single graveyard`(
    (noun, scope) => {
      ofOneOwner(noun.selector, scope);
      return noun;
    },
  ),
]);

export const targetObjects: Phrase<Noun> = rule(() => [
  objectTargets,
  fromOneGraveyard,
  chosenByAnother(objectTargets),
  chosenAtRandom(objectTargets),
]);

/** "Of an opponent's choice" (601.7). */
function chosenByAnother(targets: Phrase<Noun>): Phrase<Noun> {
  const chooser = either<Selector>(
    word("an opponent's", { kind: 'choose', by: YOU, filter: OPPONENT, min: 1, max: 1 }),
    map(aside(playerPossessive), (who) =>
      who.each || who.plural || (who.selector.kind === 'slot' && /^[er]\d/.test(who.selector.slot))
        ? refuse('It is not known yet who chooses.')
        : who.selector,
    ),
  );
  return phrase`${targets} of ${chooser} choice ${flag('they control')}`((noun, player, isTheirs, scope) => {
    scope.amendTarget(noun.selector, { chooser: player });
    if (!isTheirs) return noun;
    if (player.kind !== 'choose' || noun.plural || noun.sort !== 'object') refuse('It is not clear who controls it.');
    const filter = and(noun.filter, whose('controller', OPPONENT));
    scope.amendTarget(noun.selector, { filter, perPlayer: { tie: 'controller' }, ofChooser: true });
    return noun;
  });
}

export const targetPlayers: Phrase<Noun> = rule(() => [playerTargets, chosenAtRandom(playerTargets)]);

const playerTargets: Phrase<Noun> = targetPhrase(
  rule<Targetable>(() => [
    map(playerDescription, (filter) => ({ filter, sort: 'player', plural: false })),
    map(playersDescription, (filter) => ({ filter, sort: 'player', plural: true })),
  ]),
);

const person: Phrase<Filter> = rule(() => [word('player(s)', PLAYER), word('opponent(s)', OPPONENT)]);

function objectOrPlayer(described: Description, player: Filter, scope: Scope): Targetable {
  const object = targetable(described, scope);
  return { ...object, filter: or(player, object.filter), sort: 'either' };
}

/** Targets that may be objects or players: "any target", "target player or planeswalker". */
export const mixedTargets: Phrase<Noun> = rule(() => [
  anyTargets,
  chosenByAnother(anyTargets),
  chosenAtRandom(anyTargets),
]);

const anyTargets: Phrase<Noun> = rule(() => [
  phrase`any ${flag('other')} target`((other, scope) => declare(scope, scope.text, ONE, other, ANY_TARGET)),
  phrase`any target that ${given({ targeting: true }, aside(objectPast))}`((filter, scope) =>
    declare(scope, scope.text, ONE, false, { ...ANY_TARGET, filter: and(ANY_TARGET.filter, filter) }),
  ),
  phrase`another target`((scope) => declare(scope, scope.text, ONE, true, ANY_TARGET)),
  phrase`${given({ targeting: true }, range)} ${flag('other')} target(s)`((size, other, scope) =>
    declare(scope, scope.text, size, other, { ...ANY_TARGET, plural: scope.text.endsWith('s') }),
  ),
  targetPhrase(
    rule(() => [
      phrase`${person} or|and/or ${bareDescription}`((player, described, scope) =>
        objectOrPlayer(described, player, scope),
      ),
      phrase`${bareDescription} or|and/or ${person}`(objectOrPlayer),
      map(series(either<Description | Filter>(bareDescription, person), 'or'), (parts, scope) => {
        if (parts.length < 3 || !parts.some((part) => 'kind' in part)) refuse('That is no mixed list.');
        return {
          filter: or(...parts.map((part) => ('kind' in part ? part : targetable(part, scope).filter))),
          sort: 'either',
        };
      }),
    ]),
  ),
  phrase`any target ${given(
    { targeting: true },
    aside(
      either(
        phrase`that isn't ${complement}`((filter) => filter),
        phrase`other than ${definiteObjects}`(asFilter),
      ),
    ),
  )}`((barred, scope) =>
    declare(scope, scope.text, ONE, false, { ...ANY_TARGET, filter: and(ANY_TARGET.filter, not(barred)) }),
  ),
  phrase`a third target`((scope) =>
    scope.state.targets.length === 2
      ? declare(scope, scope.text, ONE, true, ANY_TARGET)
      : refuse('It is not the third.'),
  ),
]);

function chosenAtRandom(targets: Phrase<Noun>): Phrase<Noun> {
  return phrase`${targets} chosen at random`((noun, scope) => {
    if (/^up to/i.test(scope.text) || noun.plural) refuse('Only one target is chosen at random.');
    scope.amendTarget(noun.selector, { atRandom: true });
    return noun;
  });
}
