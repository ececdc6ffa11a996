import { and, IS_SELF, is, or, within } from '../../../model/build.js';
import type { Permit } from '../../../model/casting.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import { ZONES } from '../../../model/zones.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { them } from '../../binding/references.js';
import {
  aside,
  either,
  list,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
  wrap,
} from '../../parse/combinators.js';
import { type Description, description, located } from '../nouns/descriptions.js';
import { definiteObjects, selfWords, subjects } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';
import { bearing, possession, qualifier } from '../nouns/qualifiers.js';
import { inside, namedZone } from '../nouns/zones.js';
import { number } from '../numbers.js';

// What follows "may" in a permission: "cast creature spells from your graveyard", "play that card".

export interface Playable extends Pick<Permit, 'plays' | 'spell' | 'land'> {
  cards: Filter;
  /** The cards themselves, if the words name them. */
  named?: Noun;
  /** How many of them. */
  most: Amount | 'any';
}

const OFF_BATTLEFIELD = within(...ZONES.filter((zone) => zone !== 'battlefield' && zone !== 'stack'));

const pile: Phrase<Filter> = rule<Filter>(() => [
  map(namedZone, inside),
  phrase`the top of ${playerPossessive} library`(({ selector: of }) =>
    and(within('library'), is({ kind: 'top', zone: 'library', of, count: 1 })),
  ),
  phrase`among (them|those cards)`((scope) => and(OFF_BATTLEFIELD, asFilter(them(scope)))),
  phrase`among ${definiteObjects}`((noun) => and(OFF_BATTLEFIELD, asFilter(noun))),
  phrase`among [the] ${description}`((it, scope) =>
    it.head === 'card' ? located(it, scope) : refuse('Only cards are played.'),
  ),
]);

const source: Phrase<Filter> = rule(() => [
  phrase`from ${aside(list(pile, 'or|and/or [from]'))}`((piles) => or(...piles)),
]);

/** A description that leaves it to `source` to say where the cards are. */
const unplaced: Phrase<Description> = rule(() => [
  wrap(aside(description), (bind, scope) =>
    /\bfrom\b/.test(scope.text) ? refuse('That says where it is.') : bind(scope),
  ),
]);

const howMany: Phrase<Amount | 'any'> = rule<Amount | 'any'>(() => [
  word('a|an', 1),
  word('[any number of]', 'any'),
  phrase`up to ${number}`((most) => most),
]);

type Sort = Omit<Playable, 'cards'>;

function sortOf(verb: 'cast' | 'play', most: Amount | 'any', it: Description, more: Filter[] = []): Sort {
  if (it.plural === (most === 1)) refuse('The noun does not agree with its number.');
  const quality = and(it.quality, ...more);
  if (it.head === 'spell')
    return verb === 'cast' ? { plays: 'spells', spell: quality, most } : refuse('Spells are cast.');
  if (it.head === 'card') return { plays: verb === 'cast' ? 'spells' : 'both', spell: quality, land: quality, most };
  return verb === 'play' ? { plays: 'lands', land: quality, most } : refuse('That is no spell.');
}

const verb: Phrase<'cast' | 'play'> = words({ 'cast(s)': 'cast', 'play(s)': 'play' });

function named(how: 'cast' | 'play', noun: Noun, most: Amount | 'any' = noun.plural ? 'any' : 1): Playable {
  return { plays: how === 'cast' ? 'spells' : 'both', cards: and(OFF_BATTLEFIELD, asFilter(noun)), named: noun, most };
}

/** "Play lands and cast spells" may each be done; "play a land or cast a spell" is one choice. */
function joined(first: Sort, conjunction: 'and' | 'or', second: Sort): Sort[] {
  if (conjunction === 'and') return [first, second];
  if (first.plays !== 'lands' || second.plays !== 'spells' || first.most !== second.most)
    refuse('Those cannot be one choice.');
  return [{ plays: 'both', land: first.land, spell: second.spell, most: first.most }];
}

/** What has happened to a card, and its counters, are not known of the spell that it becomes (400.7, 122.2). */
const isPast = (filter: Filter): boolean =>
  filter.kind === 'did' || (filter.kind === 'stat' && typeof filter.stat === 'object' && 'counters' in filter.stat);

export const playable: Phrase<Playable[]> = rule<Playable[]>(() => {
  const sort = phrase`${verb} ${howMany} ${unplaced}`((how, most, it) => sortOf(how, most, it));
  const conjunction = words({ and: 'and', or: 'or' });
  return [
    phrase`${verb} ${howMany} ${unplaced} ${source} ${orDefault(aside(many(qualifier)), [])}`(
      (how, most, it, cards, more, scope) =>
        most !== 'any' && / from each /.test(scope.text)
          ? refuse('It is one for each of several.')
          : [
              {
                ...sortOf(
                  how,
                  most,
                  it,
                  more.filter((one) => !isPast(one)),
                ),
                cards: and(cards, ...more.filter(isPast)),
              },
            ],
    ),
    phrase`${sort} ${conjunction} ${sort} ${source}`((first, joint, second, cards) =>
      joined(first, joint, second).map((one) => ({ ...one, cards })),
    ),
    phrase`${sort} ${source} or ${sort} ${source}`((first, cards, second, others) =>
      JSON.stringify(cards) === JSON.stringify(others)
        ? joined(first, 'or', second).map((one) => ({ ...one, cards }))
        : refuse('They come from different places.'),
    ),
    phrase`${verb} ${selfWords} from your graveyard or from exile`((how, _, scope) => {
      scope.state.zones = ['graveyard', 'exile'];
      return [{ plays: how === 'cast' ? 'spells' : 'both', cards: IS_SELF, most: 'any' }];
    }),
    phrase`${verb} ${subjects}`((how, noun, scope) =>
      noun.selector.kind === 'all' && !/\bcards?\b/.test(scope.text)
        ? refuse('Only cards are played.')
        : [named(how, noun)],
    ),
    phrase`${verb} ${definiteObjects} ${source}`((how, noun, cards, scope) => {
      if (noun.selector.kind === 'self' && !scope.context.resolving) refuse('It works from there.');
      const found = named(how, noun);
      return [
        {
          ...found,
          cards: and(found.cards, cards),
          named: { ...noun, selector: { kind: 'all', filter: and(found.cards, cards) } },
        },
      ];
    }),
    phrase`${verb} ${either<Amount | 'any'>(word('one', 1), howMany)} [of] ${definiteObjects}`(
      (how, most, noun, scope) =>
        noun.plural && / of /.test(scope.text) ? [named(how, noun, most)] : refuse('There is only one.'),
    ),
    phrase`${verb} ${howMany} ${aside(description)}`((how, most, it, scope) =>
      it.head === 'card' && / exiled with /.test(scope.text) && !/\bfrom\b/.test(scope.text) && scope.context.resolving
        ? [
            {
              plays: how === 'cast' ? 'spells' : 'both',
              cards:
                it.plural === (most === 1) ? refuse('The noun does not agree with its number.') : located(it, scope),
              most,
            },
          ]
        : refuse('It does not say where they are.'),
    ),
    phrase`cast ${howMany} ${unplaced} ${source} if it ${aside(
      either(
        bearing,
        phrase`has ${possession}`((filter) => filter),
      ),
    )}`((most, it, cards, test, scope) =>
      scope.context.resolving
        ? refuse('It may be judged now or later.')
        : [{ ...sortOf('cast', most, it, [test]), cards }],
    ),
  ];
});

export const selectorOf = ({ cards, named: noun }: Playable): Selector =>
  noun?.selector ?? { kind: 'all', filter: cards };
