import { and, has, or, status, within } from '../../../model/build.js';
import { BASIC_LAND_TYPES, isPermanentType, PERMANENT_TYPES, subtypeSetOf } from '../../../model/card-types.js';
import type { Filter } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { type Kind, nounsOf } from '../../binding/noun.js';
import { otherThan } from '../../binding/other.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  flag,
  many,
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
import { extremeStat } from '../superlatives.js';
import { adjective, EQUIPPED, OUTLAW, plainAdjective } from './adjectives.js';
import { qualifier } from './qualifiers.js';
import { cardType, subtype } from './vocabulary.js';
import { whereabouts } from './zones.js';

/** The last noun of a description, which says where to look for it (109.2). */
export type Head = 'permanent' | 'card' | 'spell' | 'source' | 'ability';

/** A noun with its adjectives and qualifiers, and no article: "nonblack creatures you control". */
export interface Description {
  /** All that the words say, with the place if they give or imply one. */
  filter: Filter;
  /** Only what the words say it is like: a "creature spell" without the stack, a "creature" without the battlefield. */
  quality: Filter;
  head: Head;
  /** Absent where the word is the same either way. */
  plural?: boolean;
  /** Its nouns are joined by "and", which makes sense only of several things. */
  joinedByAnd?: boolean;
}

interface NounWord {
  filter?: Filter;
  head?: Head;
  plural?: boolean;
  /** It names a type that no permanent has. */
  offBattlefield?: boolean;
}

/** Adjectives and nouns with no "or" between nouns: "legendary artifact creature card". */
interface Term {
  adjectives: Filter[];
  nouns: NounWord[];
}

function bothNumbers(singular: string, plural: string, meaning: NounWord): Phrase<NounWord>[] {
  return [word(singular, { ...meaning, plural: false }), word(plural, { ...meaning, plural: true })];
}

const COMMANDER = status('commander');

const typeNoun: Phrase<NounWord> = rule<NounWord>(() => [
  map(cardType, ({ word: type, plural }) => ({
    filter: has('type', type),
    plural,
    offBattlefield: !isPermanentType(type) && type !== 'Kindred',
  })),
  map(subtype, ({ word: type, plural }) => ({
    filter: has('subtype', type),
    plural,
    offBattlefield: subtypeSetOf(type) === 'spell',
  })),
  ...bothNumbers('permanent', 'permanents', { head: 'permanent' }),
  ...bothNumbers('token', 'tokens', { filter: status('token') }),
  ...bothNumbers('commander', 'commanders', { filter: COMMANDER }),
  ...bothNumbers('outlaw', 'outlaws', { filter: OUTLAW }),
]);

const ACTIVATED = status('activatedAbility');
const TRIGGERED = status('triggeredAbility');

const headNoun: Phrase<NounWord> = rule(() => [
  ...bothNumbers('card', 'cards', { head: 'card' }),
  ...bothNumbers('spell', 'spells', { head: 'spell' }),
  ...bothNumbers('source', 'sources', { head: 'source' }),
]);

const abilityNoun: Phrase<NounWord> = rule(() => [
  ...bothNumbers('[activated or triggered] ability', '[activated or triggered|activated and triggered] abilities', {
    head: 'ability',
    filter: or(ACTIVATED, TRIGGERED),
  }),
  ...bothNumbers('activated ability', 'activated abilities', { head: 'ability', filter: ACTIVATED }),
  phrase`${words({ mana: 'mana', loyalty: 'loyalty', backup: 'backup' })} ability|abilities`(
    (kind, scope): NounWord =>
      // After "an ability of a permanent", that is said of the ability.
      scope.follows(/\bthat (isn't a|aren't)$/)
        ? refuse('It is not said of the nearest noun.')
        : {
            head: 'ability',
            filter: kind === 'backup' ? and(TRIGGERED, has('keyword', kind)) : has('keyword', kind),
            plural: scope.text.endsWith('ies'),
          },
  ),
  ...bothNumbers('triggered ability', 'triggered abilities', { head: 'ability', filter: TRIGGERED }),
]);

const nouns: Phrase<NounWord[]> = rule(() => [
  many(typeNoun),
  map(headNoun, (head) => [head]),
  phrase`${many(typeNoun)} ${headNoun}`((types, head) => [...types, head]),
  map(abilityNoun, (head) => [head]),
]);

const term: Phrase<Term> = rule(() => [
  phrase`${orDefault(many(adjective, '[,]'), [])} ${nouns}`((adjectives, words) => {
    if (words.slice(0, -1).some(({ plural }) => plural)) refuse('A plural noun cannot describe another.');
    return { adjectives, nouns: words };
  }),
]);

const ownHead = ({ nouns: words }: Term): Head | undefined => words.findLast(({ head }) => head)?.head;

/** "Instants" are nowhere in particular. */
const headOf = (one: Term): Head =>
  ownHead(one) ?? (one.nouns.some(({ offBattlefield }) => offBattlefield) ? 'source' : 'permanent');

const isBasic = (filter: Filter): boolean =>
  filter.kind === 'has' && !('kind' in filter.words) && filter.words[0] === 'Basic';
const namesBasicType = ({ nouns: [first] }: Term): boolean =>
  first?.filter?.kind === 'has' && !('kind' in first.filter.words) && BASIC_LAND_TYPES.has(first.filter.words[0] ?? '');

const isCreatureType = ({ nouns: [first] }: Term): boolean =>
  first?.filter?.kind === 'has' && first.filter.quality === 'subtype' && nounsOf(first.filter).includes('creature');

/** Only a basic land type is basic, and no Equipment is equipped (301.5). */
function canDescribe(shared: Filter, one: Term): boolean {
  if (isBasic(shared)) return namesBasicType(one);
  return shared !== EQUIPPED || !one.nouns.some(({ filter }) => filter && nounsOf(filter).includes('equipment'));
}

/** In "instant or sorcery card" the last noun serves both; in "nontoken artifact or creature" the first adjective does. */
function shareWords(terms: Term[]): Term[] {
  const [first] = terms;
  const last = terms.at(-1);
  if (!first || !last || terms.length === 1) return terms;
  // "Artifact, enchantment, or legendary card", but not "creature or suspended card".
  const isLikeAType = ({ adjectives }: Term): boolean =>
    adjectives.length > 0 &&
    adjectives.every(
      (it) =>
        (it.kind === 'not' ? it.filter : it).kind === 'has' || (it.kind === 'status' && it.status === 'doubleFaced'),
    );
  const tail = last.nouns.length > 1 || (isLikeAType(last) && ownHead(last) === 'card') ? last.nouns.at(-1) : undefined;
  // In "enchanted creature or enchantment creature", sharing would leave the second nothing to add.
  const repeatsFirst = (one: Term): boolean =>
    one.nouns.length > first.nouns.length &&
    JSON.stringify(one.nouns.slice(-first.nouns.length)) === JSON.stringify(first.nouns);
  const sharesAdjectives = terms.slice(1).every((one) => one.adjectives.length === 0 && !repeatsFirst(one));
  // "Kraken or Serpent creature card".
  const sharesType = (one: Term): boolean =>
    one !== last && one.nouns.length === 1 && last.nouns.length === 3 && [one, last].every(isCreatureType);
  const sharesTail = (one: Term): boolean => {
    if (!tail || one === last || (ownHead(one) ?? 'permanent') !== 'permanent') return false;
    if (tail.head) return tail.head !== 'permanent' || !ownHead(one);
    // "Elf or Goblin creature", but not "land or artifact creature".
    return (
      [one, last].every(({ nouns: [noun] }) => noun?.filter?.kind === 'has' && noun.filter.quality === 'subtype') &&
      one.nouns.length === 1
    );
  };
  // "Adventure instant or sorcery": a spell type belongs to either (205.3k).
  const spellTypes =
    first.nouns.length > 1
      ? first.nouns.filter(
          ({ offBattlefield, filter }) => offBattlefield && filter?.kind === 'has' && filter.quality === 'subtype',
        )
      : [];
  return terms.map((one) => ({
    adjectives:
      sharesAdjectives && one !== first ? first.adjectives.filter((it) => canDescribe(it, one)) : one.adjectives,
    nouns: [
      ...(one !== first && one.nouns[0]?.offBattlefield ? spellTypes : []),
      ...(sharesType(one)
        ? [...one.nouns, ...last.nouns.slice(1)]
        : tail && sharesTail(one)
          ? [...one.nouns, tail]
          : one.nouns),
    ],
  }));
}

const PLACES: Record<Head, Filter[]> = {
  permanent: [within('battlefield')],
  card: [status('card')],
  spell: [within('stack'), status('spell')],
  ability: [within('stack')],
  source: [],
};

function qualityOf(one: Term): Filter {
  const head = headOf(one);
  if (head === 'permanent' && one.nouns.some(({ offBattlefield }) => offBattlefield))
    refuse('No permanent has that type.');
  const isPermanentCard = head !== 'permanent' && one.nouns.some((noun) => noun.head === 'permanent');
  const types = one.nouns.flatMap(({ filter }) => filter ?? []);
  return and(...(isPermanentCard ? [has('type', ...PERMANENT_TYPES)] : []), ...types, ...one.adjectives);
}

const isAboutCreatures = (filter: Filter): boolean =>
  someNode(
    filter.kind === 'related' ? {} : filter,
    (node) =>
      ('quality' in node && node.quality === 'keyword') ||
      ('stat' in node && (node.stat === 'power' || node.stat === 'toughness')),
  );

const isOffBattlefield = (filter: Filter): boolean =>
  nounsOf(filter).includes('card') && !nounsOf(filter).includes('permanent');

function describe(written: Term[], qualifiers: Filter[], joinedByAnd = false): Description {
  const terms = shareWords(written);
  // A commander is one in any zone (903.3d).
  const isElsewhere = (one: Term): boolean =>
    one.nouns.some(({ filter }) => filter === COMMANDER) && qualifiers.some((it) => nounsOf(it).includes('card'));
  const heads = terms.map((one) => (isElsewhere(one) ? 'card' : headOf(one)));
  const head = heads.at(-1) ?? 'permanent';
  if (head !== 'card' && head !== 'source' && qualifiers.some(isOffBattlefield)) refuse('Only a card can be there.');
  // In "artifact or creature with flying", only the creature needs it.
  const hasOtherTypes = terms
    .slice(0, -1)
    .some((one) => !nounsOf(qualityOf(one)).some((noun) => noun === 'creature' || noun === 'vehicle'));
  // Likewise in "Walls and/or creatures with flying", where the second would otherwise take in the first.
  const last = terms.at(-1) ?? refuse('No noun.');
  const endsInAnyCreature =
    terms.length > 1 && last.adjectives.length === 0 && nounsOf(qualityOf(last)).join() === 'creature,permanent type';
  // In "permanent or card in a graveyard", only the card is there.
  const places = heads.every((one) => one === head) ? [] : qualifiers.filter(isOffBattlefield);
  const creatureOnly =
    endsInAnyCreature || (hasOtherTypes && nounsOf(qualityOf(last)).includes('creature'))
      ? qualifiers.filter(isAboutCreatures)
      : [];
  // In "Assassin card or card with freerunning", the second would otherwise take in the first.
  const isLastBare =
    terms.length > 1 &&
    terms.at(-1)?.adjectives.length === 0 &&
    terms.at(-1)?.nouns.every(({ filter, head: own }) => !filter && own === heads[0]);
  const lastOnly = [...new Set([...places, ...creatureOnly, ...(isLastBare ? qualifiers.slice(0, 1) : [])])];
  const shared = qualifiers.filter((it) => !lastOnly.includes(it));
  const qualities = terms.map((one, index) => and(qualityOf(one), ...(index === terms.length - 1 ? lastOnly : [])));
  const quality = and(or(...qualities), ...shared);
  const filter = heads.every((one) => one === head)
    ? and(...PLACES[head], quality)
    : and(or(...qualities.map((it, index) => and(...PLACES[heads[index] ?? head], it))), ...shared);
  const numbers = new Set(terms.flatMap(({ nouns: words }) => words.at(-1)?.plural ?? []));
  if (numbers.size > 1) refuse('Its nouns differ in number.');
  return { filter, quality, head, plural: [...numbers][0], joinedByAnd };
}

const qualifiers: Phrase<Filter[]> = rule(() => [orDefault(aside(many(qualifier, '[each]')), [])]);

/** As in "a card other than a land card from your hand" and "… the number of lands you control from among them". */
const endsInOuterPlace = (scope: Scope): boolean =>
  scope.context.aside === true &&
  ((/^\w+ you control from among /.test(scope.text) && scope.follows(/\bcards? [^.,]*$/)) ||
    (/^[\w ]*card (?:from|in) /.test(scope.text) && scope.follows(/\bcard other than an?$/)));

/** Adjectives and nouns, and nothing after them. */
export const simpleDescription: Phrase<Description> = rule(() => [map(term, (only) => describe([only], []))]);

/** With no "other" in front. */
export const bareDescription: Phrase<Description> = rule(() => [
  phrase`${term} ${qualifiers}`((only, filters, scope) =>
    endsInOuterPlace(scope) ? refuse('That place belongs to another noun.') : describe([only], filters),
  ),
  phrase`${series(term, 'or|and/or')} ${qualifiers}`((terms, filters) => describe(terms, filters)),
  // "Creature with flying or artifact", "creature you control or creature card in your graveyard".
  phrase`${term} ${aside(many(qualifier))} or|and/or ${term} ${qualifiers}`((first, own, second, others) => {
    const [one, other] = [describe([first], own), describe([second], others)];
    if (one.plural !== other.plural || hasPlace(one.filter) !== hasPlace(other.filter)) refuse('The two do not agree.');
    return { ...other, filter: or(one.filter, other.filter), quality: or(one.quality, other.quality) };
  }),
  // "Instant or sorcery card from your graveyard or exiled card you own".
  phrase`${series(term, 'or')} ${aside(whereabouts)} or ${term} ${qualifiers}`((first, place, second, others) => {
    const [one, other] = [describe(first, [place]), describe([second], others)];
    if (one.plural !== other.plural || !hasPlace(other.filter)) refuse('The two do not agree.');
    return { ...other, filter: or(one.filter, other.filter), quality: or(one.quality, other.quality) };
  }),
  // "Noncreature or Dragon spell".
  phrase`${plainAdjective} or ${typeNoun} ${headNoun} ${qualifiers}`((first, second, head, filters) =>
    describe([{ adjectives: [or(first, second.filter ?? refuse('No type.'))], nouns: [head] }], filters),
  ),
  // "Black or artifact creature", "legendary and/or enchantment cards".
  phrase`${plainAdjective} or|and/or ${cardType} ${nouns} ${qualifiers}`((first, second, rest, filters) =>
    describe([{ adjectives: [or(first, has('type', second.word))], nouns: rest }], filters),
  ),
  phrase`${series(term, 'and')} ${qualifiers}`((terms, filters) => describe(terms, filters, true)),
  phrase`${term} ${qualifiers} ${extremeStat}`((only, filters, extreme) => {
    const group = describe([only], filters);
    return hasPlace(group.filter) ? refine(group, extreme(group.filter)) : refuse('It does not say among what.');
  }),
]);

export const refine = (described: Description, filter: Filter): Description => ({
  ...described,
  filter: and(described.filter, filter),
  quality: and(described.quality, filter),
});

export const another = (described: Description, scope: Scope, isTarget = false): Description =>
  refine(described, otherThan(scope, described.filter, isTarget));

export const description: Phrase<Description> = rule(() => [
  phrase`${flag('other')} ${bareDescription}`((other, described, scope) =>
    other ? another(described, scope) : described,
  ),
]);

export function singular(described: Description): Description {
  return described.plural || described.joinedByAnd ? refuse('A singular noun was expected.') : described;
}

export function plural(described: Description): Description {
  return described.plural === false ? refuse('A plural noun was expected.') : described;
}

function hasPlace(filter: Filter): boolean {
  if (filter.kind === 'and') return filter.filters.some(hasPlace);
  return filter.kind === 'or' ? filter.filters.every(hasPlace) : filter.kind === 'in';
}

/** Its filter, for looking things up. Cards whose zone is not given are where the verb says (`cardsAt`). */
export function located({ filter, head }: Description, scope: Scope): Filter {
  if (hasPlace(filter)) return filter;
  const { cardsAt } = scope.context;
  return cardsAt && head === 'card' ? and(cardsAt, filter) : refuse('It does not say where that is.');
}

export const kindOf = ({ filter }: Description, isPlural: boolean): Kind => ({
  sort: 'object',
  plural: isPlural,
  filter,
});

/** "A creature you control", "another Elf": some one thing that matches. */
export const indefinite: Phrase<Description> = rule(() => [
  phrase`a|an ${bareDescription}`((described, { text }) =>
    / and (?:in|on|from) (?:your|exile|the battlefield)/.test(text)
      ? refuse('It is one in each place.')
      : singular(described),
  ),
  phrase`another ${bareDescription}`((described, scope) => another(singular(described), scope)),
]);

/** In "a creature card or a land card from your hand", both are there. */
function sharingZone(choices: Description[]): Description[] {
  const last = choices.at(-1)?.filter;
  const others = choices.slice(0, -1);
  if (last?.kind !== 'and' || others.some(({ head, filter }) => head !== 'card' || hasPlace(filter))) return choices;
  const zone = and(...last.filters.slice(last.filters.findIndex(hasPlace)));
  return [...others.map((one) => refine(one, zone)), ...choices.slice(-1)];
}

const isControl = (node: object): boolean => 'relation' in node && node.relation === 'controller';

/** "An artifact or a creature": the same, with an article before each. */
export const anyOne: Phrase<Description> = rule(() => [
  indefinite,
  map(series(indefinite, 'or'), (written, { text }) => {
    const choices = / card from your (?:hand|graveyard)$| from among (?:them|those cards|the cards \w+ this way)$/.test(
      text,
    )
      ? sharingZone(written)
      : written;
    const last = choices.at(-1) ?? refuse('No noun.');
    if (choices.some(({ filter }) => hasPlace(filter) !== hasPlace(last.filter)))
      refuse('It is not clear where each is.');
    // In "a Shaman or another Wizard you control", you control either.
    const isShared = choices.slice(0, -1).every(({ filter }) => !someNode(filter, (node) => 'relation' in node));
    const shared = isShared && last.filter.kind === 'and' ? last.filter.filters.filter(isControl) : [];
    const either = (part: 'filter' | 'quality'): Filter =>
      or(...choices.map((choice) => (choice === last ? choice[part] : and(choice[part], ...shared))));
    return { ...last, filter: either('filter'), quality: either('quality') };
  }),
]);
