import {
  ANYTHING,
  all,
  and,
  has,
  IS_YOU,
  or,
  PLAYER,
  related,
  SELF,
  slot,
  status,
  within,
  YOU_OWN,
} from '../../../model/build.js';
import type { Selector } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { ZONES } from '../../../model/zones.js';
import { it, its } from '../../binding/it.js';
import { asFilter, isStable, type Kind, type Noun, nounsOf, setOf } from '../../binding/noun.js';
import {
  isSame,
  mention,
  mentionEach,
  outcomeOf,
  recall,
  self,
  slotsOf,
  that,
  thatPlayer,
  them,
  theOne,
  theyAreCards,
  theyArePlayer,
} from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  word,
  words,
} from '../../parse/combinators.js';
import { plus } from '../amounts.js';
import { tiedObjects } from '../keywords/ties.js';
import { number, numeral } from '../numbers.js';
import { extremeObject } from '../superlatives.js';
import { combatants } from '../turns/combat-words.js';
import { theCopies } from '../verbs/copies.js';
import { ringBearer } from '../verbs/designations.js';
import { jointTargets } from '../verbs/picks.js';
import {
  anyOne,
  bareDescription,
  type Description,
  description,
  kindOf,
  located,
  plural,
  singular,
} from './descriptions.js';
import { everyPlayer, playerPossessive, players } from './players.js';
import { recalledObjects } from './recalled.js';
import { pickedRecipients, someOfThose } from './relatives.js';
import { mixedTargets, type Range, range, targetObjects } from './targets.js';
import { cardType, subtype } from './vocabulary.js';
import { namedZone } from './zones.js';

/** A noun with nothing around it, as after "this", "that" and "enchanted". */
const plainNoun: Phrase<Kind> = rule<Kind>(() => {
  const kind = (filter: Kind['filter'], isPlural = false): Kind => ({ sort: 'object', plural: isPlural, filter });
  const heads = Object.entries({
    permanent: within('battlefield'),
    card: status('card'),
    spell: status('spell'),
    token: status('token'),
    source: ANYTHING,
  });
  return [
    map(cardType, (type) => kind(has('type', type.word), type.plural)),
    map(subtype, (type) => kind(has('subtype', type.word), type.plural)),
    ...heads.flatMap(([noun, filter]) => [word(noun, kind(filter)), word(`${noun}s`, kind(filter, true))]),
    phrase`${cardType} card(s)`((type, scope) => kind(has('type', type.word), scope.text.endsWith('s'))),
    phrase`${cardType} spell`((type) => kind(has('type', type.word))),
    phrase`artifact creature`((scope) =>
      scope.follows(/\b(enchanted|equipped)$/i) ? kind(has('type', 'Creature')) : refuse('It may be another.'),
    ),
    phrase`${subtype} or ${subtype}`((first, second) => kind(has('subtype', first.word, second.word), second.plural)),
    word('copy', kind(status('spell'))),
    word('copies', kind(status('spell'), true)),
    word('ability', kind(status('activatedAbility'))),
    word('spell or ability', kind(or(status('spell'), status('activatedAbility')))),
    phrase`${cardType} or ${cardType}`((first, second) => kind(has('type', first.word, second.word), second.plural)),
  ];
});

/** Words for the object that has the ability. They mention nothing. */
export const selfWords: Phrase<undefined> = rule(() => [
  word('(this emblem|this door)', undefined),
  phrase`~`(({ bearer }) => (bearer.granted ? refuse('That is the object that grants it.') : undefined)),
  phrase`this ${plainNoun}`((kind, scope) =>
    kind.plural || /ability$| or /.test(scope.text) ? refuse('That is not its own name.') : undefined,
  ),
]);

export const selfNoun: Phrase<Noun> = rule(() => [map(selfWords, (_, scope) => self(scope))]);

/** A past participle, as in "the sacrificed creature" and "cards exiled this way". */
export const participle: Phrase<string> = token(({ word: text }) =>
  /^([a-z]{2,}ed|put|drawn|chosen|lost|paid|dealt|cast|found|drew|chose)$/.test(text) ? text : undefined,
);

/** "The exiled card": what this ability did, or else what a linked ability did (607.2a). */
function doneTo(verb: string, kind: Kind, scope: Scope): Noun {
  const outcome = outcomeOf(scope, verb);
  // Of several, "the exiled card" is the one that was singled out.
  if (outcome?.kind?.plural && !kind.plural) return that(scope, kind);
  const linked = verb === 'exiled' ? related('exiled', SELF) : undefined;
  const choices = scope.state.outcomes.filter((one) => one.verb === 'chosen' && one.kind?.sort !== 'player');
  // "The chosen cards", after choices of one card each, are all of them.
  if (verb === 'chosen' && kind.plural && choices.length > 1 && choices.every((one) => one.kind?.plural === false))
    return mention(scope, { ...kind, selector: { kind: 'union', of: choices.map(({ memo }) => slot(memo.use())) } });
  // A card that was exiled before its namesakes were searched for is one of "the exiled cards".
  if (verb === 'exiled' && kind.plural && scope.follows(/\bexile target [^.]*card[^.]*\. Search /i))
    return mention(scope, { ...kind, selector: slotsOf(scope.state.outcomes.filter((one) => one.verb === verb)) });
  const selector = outcome ? slot(outcome.memo.use()) : (linked ?? refuse(`Nothing was ${verb}.`));
  return mention(scope, { ...kind, selector, filter: and(kind.filter, outcome?.kind?.filter ?? status('card')) });
}

/** Objects that the words or the game have already settled on. */
export const definiteObjects: Phrase<Noun> = rule<Noun>(() => [
  combatants,
  tiedObjects,
  selfNoun,
  theCopies,
  phrase`~`((scope) =>
    mention(scope, { selector: { kind: 'grantor' }, sort: 'object', plural: false, filter: ANYTHING }),
  ),
  phrase`he|she|him|her|himself|herself`((scope) => (scope.isSpell ? it(scope) : self(scope))),
  phrase`it`(it),
  phrase`itself`((scope) => (scope.subject.each ? refuse('It refers to each of several.') : scope.subject)),
  phrase`they|them`((scope) =>
    theyArePlayer(scope) && !scope.follows(/\b(?:sacrifices?|returns?|exiles?|destroy) one of$/)
      ? refuse('“They” is a player here.')
      : them(scope),
  ),
  phrase`that|those|the ${plainNoun}`((kind, scope) =>
    / cop(?:y|ies)$/.test(scope.text) && outcomeOf(scope, 'copied')
      ? refuse('That is what was just made.')
      : that(scope, { ...kind, plural: kind.plural || /^those/i.test(scope.text) }),
  ),
  phrase`enchanted|equipped|fortified ${plainNoun}`((kind, scope) =>
    kind.plural
      ? refuse('Only one thing is enchanted.')
      : mention(scope, { ...kind, selector: related('host', SELF), filter: and(within('battlefield'), kind.filter) }),
  ),
  phrase`the ${participle} ${plainNoun}`(doneTo),
  phrase`that|those ${participle} ${plainNoun}`(doneTo),
  phrase`the ${description}`((described, scope) => {
    const selector = setOf(described.filter);
    const isDefinite =
      selector.kind === 'among' ||
      someNode(described.filter, (node) => 'relation' in node && node.relation === 'exiled');
    return isDefinite
      ? mention(scope, { ...kindOf(described, described.plural === true), selector })
      : theOne(scope, kindOf(described, described.plural === true));
  }),
  ringBearer,
  phrase`the ${plainNoun} you ${participle}`((kind, verb, scope) =>
    outcomeOf(scope, verb)?.actor.kind === 'you' ? doneTo(verb, kind, scope) : refuse('You did not do that.'),
  ),
  phrase`the creature that died`((scope) => {
    const [dead, ...others] = scope.state.mentions.filter(({ by, sort }) => by === 'event' && sort === 'object');
    return dead && !dead.plural && others.length === 0 && scope.says(/^[^,]* dies,/)
      ? recall(scope, dead)
      : refuse('It does not say which.');
  }),
  phrase`your commander(s)`((scope) => {
    const filter = and(within(...ZONES), status('commander'), YOU_OWN);
    return mention(scope, { selector: all(filter), sort: 'object', plural: scope.text.endsWith('s'), filter });
  }),
  phrase`the ${plainNoun} ${definiteObjects} ('s|is) ${words({ 'attached to': 'host', blocking: 'blockedAttackers' })}`(
    (kind, of, relation, scope) => mention(scope, { ...kind, selector: related(relation, of.selector) }),
  ),
  phrase`${selfNoun} from ${namedZone}`((noun, { zones: [zone, ...more], owner }, scope) => {
    if (!zone || more.length > 0 || (owner && JSON.stringify(owner) !== JSON.stringify(IS_YOU)))
      refuse('Its own card is not there.');
    if (scope.context.aside) refuse('That zone belongs to another noun.');
    scope.worksFrom(zone);
    return noun;
  }),
  recalledObjects,
]);

function every(described: Description, scope: Scope, each?: true): Noun {
  if (each && described.plural) refuse('“Each” needs a singular noun.');
  const filter = located(each ? described : plural(described), scope);
  return mention(scope, { selector: setOf(filter), sort: 'object', plural: !each, filter, each });
}

function chosen(size: Range, described: Description, atRandom: boolean, scope: Scope): Noun {
  const isPlural = size.max !== 1;
  const filter = located(isPlural ? plural(described) : singular(described), scope);
  return choice(size, { ...kindOf(described, isPlural), filter }, atRandom, scope);
}

function choice(size: Range, kind: Kind, atRandom: boolean, scope: Scope): Noun {
  if (!scope.context.resolving || scope.context.targeting) refuse('Nothing can be chosen here.');
  if (/ (from|in) each (\w+ )?(opponent's|player's|graveyard)/.test(scope.text))
    refuse('It is one choice for each of several.');
  const selector: Selector = { kind: 'choose', by: atRandom ? 'random' : scope.actor, filter: kind.filter, ...size };
  return mention(scope, { ...kind, selector });
}

/** Objects that the player who acts picks on resolution: "a creature you control", "up to two cards". */
export const chosenObjects: Phrase<Noun> = rule(() => {
  const atRandom = flag('at random');
  return [
    phrase`${anyOne} ${atRandom}`((described, random, scope) => chosen({ min: 1, max: 1 }, described, random, scope)),
    phrase`${range} ${description} ${atRandom}`(chosen),
    phrase`that many ${description} ${atRandom}`((described, random, scope) => {
      const size = scope.state.thatMuch?.amount() ?? refuse('“That many” refers to nothing.');
      return chosen({ min: size, max: size }, described, random, scope);
    }),
    phrase`${range} of ${aside(definiteObjects)} ${atRandom}`((size, among, random, scope) => {
      if (!among.plural) refuse('There is only one.');
      // The permanents of an event may have left by it.
      const isOfEvent = among.selector.kind === 'slot' && among.selector.slot.startsWith('event.');
      const places =
        !isOfEvent && nounsOf(among.filter).includes('permanent') ? within('battlefield') : within(...ZONES);
      const noun = choice(
        size,
        { sort: 'object', plural: size.max !== 1, filter: and(places, asFilter(among)) },
        random,
        scope,
      );
      return { ...noun, filter: among.filter };
    }),
  ];
});

function topOf(size: Selector & { kind: 'top' }, scope: Scope): Noun {
  return mention(scope, {
    selector: size,
    sort: 'object',
    plural: size.count !== 1 || (size.of.kind === 'all' && !/\bthe (monarch|\w+ player)'s /.test(scope.text)),
    filter: and(within(size.zone), status('card')),
  });
}

/** "The top three cards of your library". */
export const topCards: Phrase<Noun> = rule(() => {
  const size = either(
    word('card', 1),
    phrase`${number} cards`((amount) => amount),
    phrase`${number} plus ${numeral} cards`((amount, more) => plus(amount, more)),
  );
  return [
    phrase`the top ${size} of ${playerPossessive} library`((count, owner, scope) =>
      topOf({ kind: 'top', zone: 'library', of: owner.selector, count }, scope),
    ),
    phrase`the bottom ${size} of ${playerPossessive} library`((count, owner, scope) =>
      topOf({ kind: 'top', zone: 'library', of: owner.selector, count, bottom: true }, scope),
    ),
    phrase`the top ${size} of ${playerPossessive} graveyard`((count, owner, scope) =>
      topOf({ kind: 'top', zone: 'graveyard', of: owner.selector, count }, scope),
    ),
  ];
});

/** Objects that need no choice on resolution: what can be the subject of a sentence. */
const settledObject: Phrase<Noun> = rule<Noun>(() => [
  definiteObjects,
  targetObjects,
  topCards,
  phrase`each ${description}`((described, scope) => every(described, scope, true)),
  phrase`[all|all the] ${description}`((described, scope) => every(described, scope)),
  phrase`each of ${series(targetObjects, 'and')}`((nouns, scope) => ({ ...together(nouns, scope), each: true })),
  phrase`each of ${either(targetObjects, definiteObjects)}`((noun, scope) => {
    if (!noun.plural) refuse('There is only one.');
    mentionEach(scope, noun);
    return { ...noun, each: true };
  }),
  someOfThose,
  extremeObject,
]);

/** Several nouns as one. */
export function together(nouns: Noun[], scope: Scope): Noun {
  // In "this card and two other cards from your graveyard", the zone is that of both (113.6m).
  if (/^this card and .* from your graveyard$/i.test(scope.text)) scope.worksFrom('graveyard');
  if (
    nouns.some(
      (one, index) =>
        index > 0 && one.sort === 'player' && isStable(one.selector) && isSame(one.selector, nouns[0]?.selector),
    )
  )
    refuse('Two nouns would mean the same player.');
  const sorts = new Set(nouns.map(({ sort }) => sort));
  const noun: Noun = {
    selector: { kind: 'union', of: nouns.map(({ selector }) => selector) },
    sort: sorts.size === 1 ? (nouns[0]?.sort ?? 'either') : 'either',
    plural: true,
    filter: or(...nouns.map(({ filter }) => filter)),
  };
  return mention(scope, noun);
}

const orSeveral = (one: Phrase<Noun>): Phrase<Noun>[] => [one, map(series(one, 'and'), together)];

export const subjects: Phrase<Noun> = rule(() => [...orSeveral(settledObject), jointTargets]);

/** Any noun phrase that picks out objects. */
export const objects: Phrase<Noun> = rule(() => orSeveral(either(settledObject, chosenObjects)));

const PLAYER_OR_PERMANENT: Kind = { sort: 'either', plural: false, filter: or(PLAYER, within('battlefield')) };

/** What can be dealt damage: objects, players, or either. */
export const recipients: Phrase<Noun> = rule(() =>
  orSeveral(
    either(
      // Cards cannot be dealt damage, so after "discards two cards" it is the player.
      phrase`them`((scope) => (theyAreCards(scope) ? thatPlayer(scope) : refuse('“Them” is no player here.'))),
      settledObject,
      players,
      mixedTargets,
      phrase`each of ${mixedTargets}`((noun) => noun),
      phrase`that (permanent or player|creature or player|player or planeswalker|player or permanent)`((scope) =>
        that(scope, PLAYER_OR_PERMANENT),
      ),
      phrase`the player or planeswalker ${aside(definiteObjects)} ('s|is) attacking`((attacker, scope) =>
        mention(scope, { ...PLAYER_OR_PERMANENT, selector: related('attacked', attacker.selector) }),
      ),
      // "Each creature and each player".
      phrase`each ${bareDescription} and [each] player`((described, scope) =>
        together([every(described, scope, true), everyPlayer(PLAYER, true)], scope),
      ),
      chosenObjects,
      pickedRecipients,
    ),
  ),
);

/** "This creature's", "target creature's". For "its", see `possessor`. */
export const objectPossessive: Phrase<Noun> = rule(() => [
  phrase`${either(definiteObjects, targetObjects)} 's|'`((noun) => noun),
  phrase`his|her`((scope) => (scope.isSpell ? its(scope) : self(scope))),
]);

/** "Its" or an `objectPossessive`, before a characteristic. */
export const possessor = (property: 'power' | 'other'): Phrase<Noun> =>
  rule(() => [phrase`its`((scope) => its(scope, property)), objectPossessive]);

/** Objects as a test: "a creature", "creatures with flying", "this creature". */
export const objectFilter: Phrase<Noun['filter']> = rule(() => [
  map(either(definiteObjects, targetObjects), asFilter),
  map(anyOne, ({ filter }) => filter),
  phrase`[one or more] ${description}`((described) => plural(described).filter),
  phrase`one of ${definiteObjects}`(asFilter),
]);
