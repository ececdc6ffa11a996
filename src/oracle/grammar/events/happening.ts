import {
  ANYTHING,
  and,
  EVENT_AMOUNT,
  has,
  OPPONENT,
  or,
  PERMANENT,
  PLAYER,
  role,
  status,
  whose,
} from '../../../model/build.js';
import { type EventPattern, MEASURED_EVENTS, type Role } from '../../../model/event.js';
import type { Filter, Selector, Stat } from '../../../model/query.js';
import { asFilter, isStable, type Kind, type Noun } from '../../binding/noun.js';
import { mentionHolder } from '../../binding/references.js';
import type { Context, Scope } from '../../binding/scope.js';
import { either, map, type Phrase, phrase, refuse, rule, series, word } from '../../parse/combinators.js';
import {
  anyOne,
  bareDescription,
  type Description,
  description,
  plural,
  simpleDescription,
  singular,
} from '../nouns/descriptions.js';
import { definiteObjects } from '../nouns/objects.js';
import { anyPlayer, players } from '../nouns/players.js';
import { targetObjects } from '../nouns/targets.js';
import { numeral } from '../numbers.js';

/** One side of an event, as its noun phrase describes it. */
export interface Party extends Kind {
  /** The same, without the place that its noun implies: a "creature" need not be on the battlefield. */
  quality: Filter;
  /** If the words name it: "this creature", "you". */
  named?: Selector;
  /** What its noun said, if `filter` says less. */
  noun?: Filter;
  /** How later words find it, if not in its role. */
  found?: Selector;
  /** It has no one role in all the events, so later words cannot find it. */
  isVague?: boolean;
  /** "One or more", "three or more": simultaneous events count as one. */
  atLeast?: number;
}

/** Some words' description of an event. */
export interface Happening {
  patterns: EventPattern[];
  /** Who takes part, in the order of the words. Later words can refer to them. */
  parties: [Role, Party][];
  /** Simultaneous events that agree in these roles are one: see `TriggeredAbility.per`. */
  per?: readonly Role[];
  /** See `TriggeredAbility.perUnit`. */
  perUnit?: boolean | Stat;
}

/** The rest of an event's description, once its subject is known. */
export type EventPredicate = (subject: Party) => Happening;

export function partyOf(noun: Noun): Party {
  const { sort, plural: isPlural, selector } = noun;
  const filter = asFilter(noun);
  return {
    sort,
    plural: isPlural && isStable(selector),
    filter,
    quality: filter,
    named: isStable(selector) ? selector : undefined,
  };
}

const described = ({ filter, quality, head }: Description, atLeast?: number): Party => ({
  sort: 'object',
  plural: atLeast !== undefined,
  filter,
  // Wherever it moves from, a token is no card (111.6).
  quality: head === 'card' ? and(status('card'), quality) : quality,
  atLeast,
});

function eitherParty(parties: Party[]): Party {
  const sorts = new Set(parties.map(({ sort }) => sort));
  return {
    sort: sorts.size === 1 ? (parties[0]?.sort ?? 'either') : 'either',
    plural: parties.some((party) => party.plural),
    filter: or(...parties.map(({ filter }) => filter)),
    quality: or(...parties.map(({ quality }) => quality)),
    atLeast: parties.find(({ atLeast }) => atLeast)?.atLeast,
  };
}

const oneObject: Phrase<Party> = rule<Party>(() => [
  map(either(definiteObjects, targetObjects), partyOf),
  phrase`(either|any|one) of ${definiteObjects}`((noun) => {
    const filter = noun.plural ? asFilter(noun) : refuse('There is only one.');
    return { sort: 'object', plural: false, filter, quality: filter, noun: noun.filter };
  }),
  map(anyOne, (it) => described(it)),
  phrase`${numeral} or more ${description}`((atLeast, it, { context }) =>
    atLeast > 1 && context.tense === 'would'
      ? refuse('A replacement effect cannot count simultaneous events.')
      : described(plural(it), atLeast),
  ),
  phrase`at least ${numeral} ${description}`((atLeast, it) => described(it, atLeast)),
  map(description, (it) => described(plural(it))),
]);

export const objectParty: Phrase<Party> = rule(() => [oneObject, map(series(oneObject, 'or|and/or'), eitherParty)]);

export const playerParty: Phrase<Party> = rule<Party>(() => [
  map(players, partyOf),
  map(anyPlayer, (filter) => ({ sort: 'player', plural: false, filter, quality: filter })),
  phrase`one or more ${either(word('players', PLAYER), word('[of your] opponents', OPPONENT))}`((filter) => ({
    sort: 'player',
    plural: true,
    filter,
    quality: filter,
    atLeast: 1,
  })),
]);

/** An object, a player, or either: "a player or planeswalker", "you or a permanent you control". */
export const anyParty: Phrase<Party> = rule(() => {
  const one = either(oneObject, playerParty);
  const person = map(
    either(word('player', PLAYER), word('opponent', OPPONENT)),
    (filter): Party => ({ sort: 'player', plural: false, filter, quality: filter }),
  );
  return [
    one,
    map(series(one, 'or|and/or'), eitherParty),
    phrase`a|an ${person} or ${bareDescription}`((player, it) => eitherParty([player, described(singular(it))])),
    phrase`a|an ${bareDescription} or ${person}`((it, player) => eitherParty([described(singular(it)), player])),
    phrase`a|an ${series(
      either(
        person,
        map(simpleDescription, (it) => described(singular(it))),
      ),
      'or',
    )}`((parties) =>
      parties.length > 2 && parties.some(({ sort }) => sort === 'player')
        ? eitherParty(parties)
        : refuse('That is no mixed list.'),
    ),
    map(opponentsAndTheirs, (filter): Party => ({ sort: 'either', plural: false, filter, quality: filter })),
  ];
});

/** One pattern, with each party's filter in its role. */
export function happening(pattern: EventPattern, ...parties: [Role, Party | undefined][]): Happening {
  const present = parties.flatMap(([name, party]): [Role, Party][] => (party ? [[name, party]] : []));
  const filled: EventPattern = { ...pattern };
  for (const [name, party] of present) filled[name] = and(party.filter, pattern[name] ?? ANYTHING);
  const grouped = present.some(([, party]) => party.atLeast);
  const per = grouped ? present.filter(([, party]) => !party.atLeast).map(([name]) => name) : undefined;
  return { patterns: [filled], parties: present, per };
}

/** The party wherever it is: a creature that is put into a graveyard "from anywhere", a land that is played. */
export const placeless = (party: Party): Party => ({
  ...party,
  filter: party.quality,
  noun: party.noun ?? party.filter,
});

type Tense = NonNullable<Context['tense']>;

const inTense = (pattern: string, tense: Tense): Phrase<undefined> =>
  map(word(pattern, undefined), (_, scope) =>
    scope.context.tense === tense ? undefined : refuse('The verb is in the wrong tense.'),
  );

/** A verb in the tense that its sentence needs: "dies", "would die", "died". Both arguments are patterns. */
export function does(verb: string, past: string): Phrase<undefined> {
  return rule(() => [
    inTense(verb, 'present'),
    // Only a delayed ability waits for the next time.
    map(inTense(`next ${verb}`, 'present'), (_, scope) =>
      scope.context.resolving ? undefined : refuse('It has no next time.'),
    ),
    inTense(`would ${verb}`, 'would'),
    inTense(`[has|have|'ve|had] ${past}`, 'past'),
  ]);
}

/** The start of a passive verb: "is", "would be", "was". */
export const be: Phrase<undefined> = rule(() => [
  inTense("is|are|'s|'re", 'present'),
  inTense('would be', 'would'),
  inTense("(was|were|has been|have been|'ve been)", 'past'),
]);

const isOfAttackers = ({ type }: EventPattern): boolean => type === 'attacked' || type === 'remainedUnblocked';

/** Lets later words refer to those who take part: "it", "that creature", "that player", "that much". */
export function introduce({ patterns, parties, per }: Happening, scope: Scope): void {
  const objects = parties.filter(([, party]) => party.sort !== 'player');
  const [first] = objects;
  for (const [name, party] of parties) {
    const hasOneRole = parties.every(([own, other]) => (other === party ? own === name : !other.found));
    if (party.named?.kind === 'related' && hasOneRole) {
      // The Equipment may have moved by the time that "it" is needed.
      const selector = role(name);
      const { named } = party;
      scope.state.mentions = scope.state.mentions.map((one) =>
        one.selector === named ? { ...one, selector, refer: () => selector } : one,
      );
    }
    if (party.named) continue;
    const selector = party.found ?? role(name);
    const refer = (): Selector => (party.isVague ? refuse('It is not clear which event is meant.') : selector);
    const { sort, plural: isPlural } = party;
    const filter = party.noun ?? party.filter;
    const hasPlayer = parties.some(([, other]) => other.sort === 'player' && !other.named);
    // Those of one declaration of attackers have one controller.
    if (sort === 'object' && (!isPlural || patterns.every(isOfAttackers)) && !hasPlayer)
      mentionHolder(scope, and(filter, patterns[0]?.[name] ?? ANYTHING), refer);
    // "It" is the first object that the words name; any other is "that creature".
    scope.addMention({
      sort,
      plural: isPlural,
      filter,
      by: 'event',
      refer,
      selector,
      weak: sort !== 'player' && first?.[1] !== party,
    });
  }
  if (first && !first[1].named && objects.some(([, party]) => party.named?.kind === 'self')) {
    const refer = (): Selector => refuse('“It” could be either object.');
    scope.addMention({ sort: 'object', plural: false, filter: ANYTHING, by: 'self', refer });
  }
  const [{ type } = { type: undefined }] = patterns;
  if (per || (type && MEASURED_EVENTS.includes(type)))
    scope.state.thatMuch = { amount: () => EVENT_AMOUNT, ofEvent: true };
  else if (
    parties.length === 1 &&
    first?.[0] === 'subject' &&
    / with one or more counters on it (dies|leaves)/.test(scope.text)
  )
    scope.state.thatMuch = {
      amount: () => ({ kind: 'stat', stat: { counters: 'any' }, of: role('subject') }),
      ofEvent: true,
    };
  if (
    patterns.every(({ type: kind }) => kind === 'attacked' || kind === 'becameBlocked' || kind === 'remainedUnblocked')
  )
    scope.state.attacker = role('subject');
  scope.state.block = !per && patterns.every(({ type: kind }) => kind === 'blocked');
  scope.state.clause++;
}

export const opponentsAndTheirs: Phrase<Filter> = rule(() => [
  word(
    '(one of your opponents or a planeswalker they control|an opponent or a planeswalker they control|your opponents and/or planeswalkers they control)',
    or(OPPONENT, and(PERMANENT, has('type', 'Planeswalker'), whose('controller', OPPONENT))),
  ),
]);
