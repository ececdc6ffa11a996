import {
  ANYTHING,
  all,
  and,
  compare,
  count,
  has,
  IS_SELF,
  IS_YOU,
  is,
  not,
  or,
  PLAYER,
  related,
  role,
  SELF,
  slot,
  status,
  whose,
  within,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../model/build.js';
import {
  type Comparison,
  EACH,
  type Filter,
  type Selector,
  type Stat,
  type WordSet,
  type Words,
} from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { ZONES } from '../../../model/zones.js';
import { ANYWHERE, asFilter } from '../../binding/noun.js';
import {
  allDone,
  doneSlot,
  isSame,
  outcomeOf,
  self,
  shareOf,
  slotsOf,
  them,
  withAlternatives,
} from '../../binding/references.js';
import type { Mention, Outcome, Scope } from '../../binding/scope.js';
import { either, list, map, type Phrase, phrase, refuse, rule, series, word, words } from '../../parse/combinators.js';
import { comparator, comparison, plus, statName, statOf } from '../amounts.js';
import { sharesCommonestColor } from '../comparisons.js';
import { opponentsAndTheirs } from '../events/happening.js';
import { pastDeed } from '../events/history.js';
import { keywordName } from '../keywords/names.js';
import { howMany, number, numeral, powerToughness } from '../numbers.js';
import { playerPredicate, whoPasses } from '../player-conditions.js';
import { topicQualifiers } from '../tables.js';
import { combatPositions, combatQualifiers } from '../turns/combat-words.js';
import { cardQualifiers } from '../verbs/library.js';
import { abilityPossession } from './abilities-had.js';
import { adjective, statIs } from './adjectives.js';
import { anyOne, description, located, plural, simpleDescription, singular } from './descriptions.js';
import { definiteObjects, objectFilter, participle, selfNoun, selfWords } from './objects.js';
import { parity } from './parity.js';
import { playerFilter, playerFilterPossessive, players } from './players.js';
import { mentionOnlyTarget, mentionTargets } from './relatives.js';
import { targetObjects } from './targets.js';
import { cardName, color, counters } from './vocabulary.js';
import { inside, type NamedZone, namedZone, whereabouts } from './zones.js';

/** "Color", "creature type": a kind of word that objects can share and players can choose. */
export const wordSet: Phrase<WordSet> = words<WordSet>({
  'color(s)': 'color',
  'creature type(s)': 'creatureType',
  'card type(s)': 'type',
  'land type(s)': 'landType',
  'basic land type(s)': 'basicLandType',
  '[card] name(s)': 'name',
});

/** Has one of these words of the set. */
export function hasOneOf(set: WordSet, which: Words): Filter {
  const quality = set === 'creatureType' || set === 'landType' || set === 'basicLandType' ? 'subtype' : set;
  return { kind: 'has', quality, words: which };
}

/** What this ability has just chosen, or else what a linked ability chose (607.2d). */
export function chosenWords(set: WordSet, scope?: Scope): Words {
  const choice = scope && latestChoice(scope, (chosen) => chosen === set);
  return choice ? { kind: 'slot', slot: choice.memo.use() } : { kind: 'chosen', set };
}

const latestChoice = (scope: Scope, fits: (set: WordSet) => boolean): Outcome | undefined =>
  scope.state.outcomes.findLast(
    ({ effect }) => effect.kind === 'chooseWord' && effect.set !== 'option' && fits(effect.set),
  );

function ofChosen(fits: (set: WordSet) => boolean, scope: Scope): Filter | undefined {
  const { effect, memo } = latestChoice(scope, fits) ?? {};
  return memo && effect?.kind === 'chooseWord' && effect.set !== 'option'
    ? hasOneOf(effect.set, { kind: 'slot', slot: memo.use() })
    : undefined;
}

const isTypeSet = (set: WordSet): boolean => /type$/i.test(set);

/** "The chosen color", "that type". */
export const chosenQuality: Phrase<Filter> = rule(() => [
  phrase`the chosen ${wordSet}`((set, scope) => hasOneOf(set, chosenWords(set, scope))),
  phrase`the chosen type`(
    (scope) =>
      ofChosen(isTypeSet, scope) ??
      or(hasOneOf('subtype', chosenWords('subtype')), hasOneOf('type', chosenWords('type'))),
  ),
  phrase`that color|type`(({ context }) => context.eachWord ?? refuse('Nothing was chosen.')),
  phrase`that ${wordSet}`((set, scope) => ofChosen((chosen) => chosen === set, scope) ?? refuse('Nothing was chosen.')),
  phrase`that type`((scope) => ofChosen(isTypeSet, scope) ?? refuse('Nothing was chosen.')),
  phrase`a type chosen this way`((scope) => ofChosen(isTypeSet, scope) ?? refuse('Nothing was chosen.')),
]);

const statFilter = (stat: Stat, { op, to }: Comparison): Filter => ({ kind: 'stat', stat, op, to });

const countersOnIt: Phrase<Filter> = rule(() => {
  const size = either<Comparison>(
    word('[a|an]', { op: '>=', to: 1 }),
    howMany,
    map(number, (to) => ({ op: '>=', to })),
  );
  return [phrase`${size} ${counters} on it|them|him|her`((test, kind) => statFilter({ counters: kind }, test))];
});

/** What follows "with" or "has": "flying", "power 2 or less", "a +1/+1 counter on it". */
export const possession: Phrase<Filter> = rule<Filter>(() => [
  phrase`${statName} ${comparator} its|their ${statName}`((stat, op, other) =>
    stat === other
      ? refuse('That is another object’s.')
      : {
          kind: 'where',
          condition: compare(statOf(stat, slot(EACH)), op, statOf(other, slot(EACH))),
        },
  ),
  phrase`power and toughness [each] ${comparison}`((test) =>
    and(statFilter('power', test), statFilter('toughness', test)),
  ),
  phrase`total power and toughness ${comparison}`(({ op, to }) => ({
    kind: 'where',
    condition: compare(plus(statOf('power', slot(EACH)), statOf('toughness', slot(EACH))), op, to),
  })),
  phrase`${statName} ${series(numeral, 'or')}`((stat, values) =>
    or(...values.map((to) => statFilter(stat, { op: '=', to }))),
  ),
  map(list(keywordName, 'or|and/or'), (names) => has('keyword', ...names)),
  phrase`[a] ${list(statName, 'or')} [of] ${comparison}`((stats, test) =>
    or(
      ...stats.map((stat) =>
        statFilter(stat === 'toughness' && stats[0] === 'basePower' ? 'baseToughness' : stat, test),
      ),
    ),
  ),
  phrase`base power and toughness ${powerToughness}`(({ power, toughness }) =>
    and(statFilter('basePower', { op: '=', to: power }), statFilter('baseToughness', { op: '=', to: toughness })),
  ),
  countersOnIt,
  phrase`${words({ lesser: '<', greater: '>', 'equal or lesser': '<=' })} ${statName} than ${definiteObjects}`(
    (op, stat, { selector }) => statFilter(stat, { op, to: statOf(stat, selector) }),
  ),
  phrase`the chosen name`((scope) => hasOneOf('name', chosenWords('name', scope))),
  phrase`that name`(
    (scope) => ofChosen((set) => set === 'name', scope) ?? scope.state.name ?? refuse('Nothing was chosen.'),
  ),
  phrase`the same ${statName} as ${definiteObjects}`((stat, { selector }) =>
    statFilter(stat, { op: '=', to: statOf(stat, selector) }),
  ),
  phrase`${anyOne} attached to it|them`(({ filter }) => whose('attachments', filter)),
  phrase`an ${words({ odd: 1, even: 0 })} mana value`((rest) => parity(rest)),
  phrase`${words({ odd: 1, even: 0 })} mana values`((rest) => parity(rest)),
  phrase`the same name as ${sharer}`((what, scope) => {
    const filter = hasOneOf('name', { kind: 'of', set: 'name', what });
    scope.state.name = what.kind === 'slot' ? filter : undefined;
    return filter;
  }),
  phrase`the ${words({ 'greatest|highest': 'greatest', 'least|lowest': 'least' })} ${statName} among ${description}`(
    (take, stat, among, scope) => {
      const group = located(plural(among), scope);
      return and(statFilter(stat, { op: '=', to: { kind: 'stat', stat, of: all(group), take } }), is(all(group)));
    },
  ),
  phrase`${words({ lesser: '<', greater: '>', 'equal or lesser': '<=' })} ${statName}`((op, stat, scope) => {
    // In "if it's a spell with lesser mana value", it is not compared with itself.
    const itself = scope.state.mentions.findLast(
      ({ said }) => said !== undefined && said === scope.context.subject?.selector,
    );
    const isTested = (one: Mention): boolean => one.refer === itself?.refer && scope.follows(/\bit's an? [^,.]* with$/);
    const others = scope.state.mentions.filter(
      (one) => one.sort === 'object' && !one.plural && !one.weak && !isTested(one),
    );
    // In "whenever this or another dies", it is whichever did.
    const another = scope.state.mentions.findLast(
      ({ by, filter }) => by === 'event' && someNode(filter, (node) => node === IS_SELF),
    );
    const last = others.at(-1)?.by === 'self' && another && scope.follows(/\bor another\b/) ? another : others.at(-1);
    const { types } = scope.bearer;
    if (!last && stat !== 'manaValue' && types.length > 0 && !types.includes('Creature')) refuse('Lesser than what?');
    const of = last ? last.refer() : self(scope).selector;
    return statFilter(stat, { op, to: { kind: 'stat', stat, of: of ?? SELF } });
  }),
  words<Filter>({
    'no abilities': not(status('hasAbilities')),
    '{x} in its|their mana cost(s)': status('hasX'),
    'a mana cost that contains {x}': status('hasX'),
    '(a single|only one) target': { kind: 'where', condition: compare(count(related('targets', slot(EACH))), '=', 1) },
  }),
  phrase`the same name as ${targetObjects}`(({ selector }) =>
    hasOneOf('name', { kind: 'of', set: 'name', what: selector }),
  ),
  phrase`${statName} ${comparator} ${selfNoun} 's`((stat, op, { selector }) =>
    statFilter(stat, { op, to: statOf(stat, selector) }),
  ),
  abilityPossession,
]);

const sharer: Phrase<Selector> = rule(() => [
  map(definiteObjects, ({ selector }) => selector),
  map(anyOne, (described, scope) => all(located(described, scope))),
]);

export const NO_TOKEN: Filter = not(status('token'));

/** What follows "is": "red", "a Goblin", "attacking you". */
export const complement: Phrase<Filter> = rule<Filter>(() => [
  adjective,
  map(anyOne, ({ quality, filter, head }) =>
    // Of a card that may be cast, it speaks of the spell that it would be.
    head === 'spell'
      ? or(filter, and(within('hand', 'library', 'graveyard', 'exile'), quality))
      : and(head === 'card' ? NO_TOKEN : ANYTHING, quality),
  ),
  map(description, (described) => plural(described).quality),
  phrase`of ${chosenQuality}`((filter) => filter),
  chosenQuality,
  position,
  word('one or more colors', statIs('colors', '>=', 1)),
  word('all colors', statIs('colors', '=', 5)),
  phrase`both ${color} and ${color}`((first, second) => and(has('color', first), has('color', second))),
  phrase`both ${anyOne} and ${anyOne}`((first, second) => and(first.quality, second.quality)),
  phrase`a mana ability`((scope) =>
    scope.follows(/\bability of [^.]* that isn't$/) ? refuse('That is said of the ability.') : has('keyword', 'mana'),
  ),
  phrase`exactly ${number} colors`((to) => statFilter('colors', { op: '=', to })),
]);

export const party: Phrase<Filter> = rule(() => {
  const one = either(objectFilter, playerFilter);
  return [
    one,
    map(series(one, 'or|and/or'), (filters) => or(...filters)),
    opponentsAndTheirs,
    phrase`a|an ${simpleDescription} or player`((it) => or(singular(it).filter, PLAYER)),
  ];
});

const isInEvent = (what: Selector): boolean =>
  isSame(what, role('subject')) || (what.kind === 'among' && what.of.kind === 'union' && what.of.of.some(isInEvent));

/** Where it is, or how it stands to something else. */
const position: Phrase<Filter> = rule<Filter>(() => [
  combatPositions,
  whereabouts,
  phrase`attached to ${party}`((host) =>
    // What has left the battlefield still knows what was attached to it (608.2h).
    host.kind === 'is' && isInEvent(host.what) ? is(related('attachments', host.what)) : whose('host', host),
  ),
  phrase`attacking ${party}`((defender) => whose('attacked', defender)),
  phrase`blocking ${objectFilter}`((attacker) => whose('blockedAttackers', attacker)),
  phrase`blocked by ${objectFilter}`((blocker) => whose('blockers', blocker)),
  phrase`blocking or blocked by ${objectFilter}`((other) =>
    or(whose('blockedAttackers', other), whose('blockers', other)),
  ),
  phrase`named ${list(cardName, 'or')}`((names) => has('name', ...names)),
  phrase`exiled with ${definiteObjects}`(({ selector }) => and(within('exile'), is(related('exiled', selector)))),
  phrase`enchanted|equipped by ${objectFilter}`((attachment) => whose('attachments', attachment)),
  phrase`${definiteObjects} ('s|is) blocking`(({ selector }) => whose('blockers', is(selector))),
  phrase`paired with ${objectFilter}`((partner) => whose('partner', partner)),
]);

const onlyTargets = (target: Filter): Filter => and(whose('targets', ANYTHING), not(whose('targets', not(target))));
/** A union counts each once, however often it is targeted (115.9c). */
const ONE_TARGET: Filter = {
  kind: 'where',
  condition: compare(count({ kind: 'union', of: [related('targets', slot(EACH))] }), '=', 1),
};

/** Verbs that describe, after "that" or a subject: "targets a creature", "shares a color with it". */
export const bearing: Phrase<Filter> = rule<Filter>(() => [
  phrase`target(s) ${party}`((target, scope) => {
    mentionTargets(target, scope);
    return whose('targets', target);
  }),
  phrase`target(s) only ${party}`(onlyTargets),
  sharesCommonestColor,
  phrase`target(s) only a single ${description}`(({ filter }, scope) => {
    mentionOnlyTarget(filter, scope);
    return and(ONE_TARGET, onlyTargets(filter));
  }),
  phrase`share(s) (a|at least one) ${wordSet} with ${sharer}`((set, what) => hasOneOf(set, { kind: 'of', set, what })),
  phrase`doesn't|don't share a ${wordSet} with ${sharer}`((set, what) => not(hasOneOf(set, { kind: 'of', set, what }))),
]);

/** "Exiled this way", "put into a graveyard this way": that which an earlier verb dealt with. */
export const thisWay: Phrase<Filter> = rule(() => {
  const among = (what: Selector, ...more: Filter[]): Filter => and(ANYWHERE, is(what), ...more);
  const went = (to: NamedZone, scope: Scope): Filter => {
    const moves = ['destroy', 'move', 'counter'];
    const outcome =
      scope.state.outcomes.findLast(({ effect, verb }) => verb && moves.includes(effect.kind)) ??
      refuse('Nothing was moved.');
    const arrived = count({ kind: 'among', of: slot(EACH), filter: inside(to) });
    return among(slotsOf(withAlternatives(outcome, scope)), { kind: 'where', condition: compare(arrived, '=', 1) });
  };
  return [
    phrase`[that was|that were|that's] ${participle} this way`((verb, scope) => {
      // Where each player revealed cards, those that each player then puts somewhere are their own.
      const isOwn = verb === 'revealed' && scope.follows(/\. Each player puts all [^.]*cards$/);
      return among(allDone(scope, verb), ...(isOwn ? shareOf(outcomeOf(scope, verb), scope.actor) : []));
    }),
    phrase`[that was|that were] dealt damage this way`((scope) => among(doneSlot(scope, 'dealt'))),
    phrase`[that was|that were] put into ${namedZone} this way`(went),
    phrase`[that was|that were] put onto the battlefield this way`((scope) => went({ zones: ['battlefield'] }, scope)),
    phrase`[that] died this way`((scope) => went({ zones: ['graveyard'] }, scope)),
    phrase`${players} ['ve] ${participle} this way`((who, verb, scope) => {
      const outcome = outcomeOf(scope, verb);
      const share = shareOf(outcome, who.selector);
      return share.length > 0 || isSame(outcome?.actor, who.selector)
        ? among(doneSlot(scope, verb), ...share)
        : refuse('Another player did that.');
    }),
  ];
});

/** What follows a noun and narrows it. */
export const qualifier: Phrase<Filter> = rule<Filter>(() => [
  combatQualifiers,
  word("(not|that isn't|that aren't) on the battlefield", within(...ZONES.filter((zone) => zone !== 'battlefield'))),
  words<Filter>({
    "you don't control": not(YOU_CONTROL),
    "you don't own": not(YOU_OWN),
    'you neither own nor control': and(not(YOU_OWN), not(YOU_CONTROL)),
    'you [both] own and control': and(YOU_OWN, YOU_CONTROL),
    "you control but don't own": and(YOU_CONTROL, not(YOU_OWN)),
    "you own but don't control": and(YOU_OWN, not(YOU_CONTROL)),
    'your team controls': whose('controller', or(IS_YOU, whose('teammates', IS_YOU))),
  }),
  phrase`${playerFilter} control(s)|controlled`((player) => whose('controller', player)),
  phrase`${playerFilter} don't|doesn't ${words({ control: 'controller', own: 'owner' })}`((player, relation, scope) =>
    /^an? /.test(scope.text) ? refuse('It is not clear who is meant.') : not(whose(relation, player)),
  ),
  phrase`under ${playerFilterPossessive} control`((player, scope) =>
    scope.context.tense === 'past' ? whose('controller', player) : refuse('That is no description.'),
  ),
  phrase`whose controller ${playerPredicate}`((test) => whose('controller', whoPasses(test))),
  phrase`owned by ${playerFilter}`((player) => whose('owner', player)),
  phrase`from ${anyOne}`(({ head, filter }) =>
    head === 'source' ? and(within('stack'), whose('source', filter)) : refuse('That is no source.'),
  ),
  phrase`controlled by ${playerFilter}`((player) => whose('controller', player)),
  phrase`${playerFilter} own(s)`((player) => whose('owner', player)),
  phrase`${playerFilter} cast(s)`((player) => and(whose('controller', player), { kind: 'cast' })),
  phrase`with ${possession}`((filter) => filter),
  phrase`with ${possession} and ${possession}`((first, second) => and(first, second)),
  phrase`without ${possession}`((filter) => not(filter)),
  position,
  phrase`of ${chosenQuality}`((filter) => filter),
  phrase`other than ${selfWords}`(() => not(IS_SELF)),
  phrase`other than ${objectFilter} or ${selfWords}`((filter) => and(not(filter), not(IS_SELF))),
  phrase`other than ${objectFilter}`((filter) => not(filter)),
  phrase`except for ${objectFilter}`((filter) => not(filter)),
  phrase`not named ${cardName}`((name) => not(has('name', name))),
  phrase`that 's|is|are ${complement}`((filter) => filter),
  phrase`that (isn't|aren't|'s not|is not|are not) ${complement}`((filter) => not(filter)),
  phrase`that has|have ${possession}`((filter) => filter),
  phrase`that doesn't|don't have ${possession}`((filter) => not(filter)),
  phrase`that ${bearing}`((filter) => filter),
  phrase`from among (them|those cards)`((scope) => and(ANYWHERE, asFilter(them(scope)))),
  phrase`from among ${definiteObjects}`((noun) => and(ANYWHERE, asFilter(noun))),
  thisWay,
  phrase`not ${thisWay}`((filter) => not(filter)),
  pastDeed,
  topicQualifiers,
  cardQualifiers,
]);
