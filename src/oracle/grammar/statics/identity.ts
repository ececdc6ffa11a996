import { BASIC_LAND_TYPES, SUBTYPES } from '../../../model/card-types.js';
import type { Change, StaticEffect } from '../../../model/continuous.js';
import { COLORS } from '../../../model/mana.js';
import type { Quality, WordSet, Words } from '../../../model/query.js';
import { nounsOf } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  either,
  list,
  many,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { innerDuration } from '../durations.js';
import { chosenWords } from '../nouns/qualifiers.js';
import { cardName, cardType, color, subtype, supertype } from '../nouns/vocabulary.js';
import { powerToughness } from '../numbers.js';
import { modify } from '../sentences/continuous.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { endowments } from './characteristics.js';

/** What some words say that an object is. */
interface Identity {
  supertypes?: readonly string[];
  colors?: Words;
  types?: readonly string[];
  subtypes?: Words;
  /** Power and toughness, abilities and a name. */
  rest?: Change[];
}

/** What it keeps "in addition". */
interface Kept {
  types?: true;
  subtypes?: true;
  colors?: true;
}

const ALL_TYPES: Kept = { types: true, subtypes: true };

/** A word that the player picks just before the effect begins: "the color of your choice". */
export function wordOfChoice(scope: Scope, set: WordSet, several?: true): Words {
  if (!scope.context.resolving) refuse('Nothing can be chosen here.');
  scope.first(scope.did({ kind: 'chooseWord', player: scope.actor, set, ...(several && { several }) }));
  return chosenWords(set, scope);
}

/** "That color": what this ability has just chosen. */
export function thatWord(scope: Scope, ...sets: WordSet[]): Words {
  const chosen = sets.map((set) => chosenWords(set, scope)).find((found) => 'slot' in found);
  return chosen ?? refuse('Nothing was chosen.');
}

/** "The chosen type" is one of those that its subject can have. */
const chosenType = (scope: Scope): Words =>
  chosenWords(nounsOf(scope.subject.filter).includes('land') ? 'subtype' : 'creatureType');

const colors: Phrase<Words> = rule<Words>(() => [
  list(color, 'and'),
  word('colorless', []),
  word('all colors', COLORS),
]);

const additions: Phrase<Change[]> = rule<Change[]>(() => [
  orDefault(
    map(
      many(
        either<Change[]>(
          phrase`with ${endowments}`((changes) => changes),
          phrase`named ${cardName}`((name) => [{ kind: 'set', quality: 'name', words: [name] }]),
        ),
      ),
      (changes) => changes.flat(),
    ),
    [],
  ),
]);

const some = <T>(item: Phrase<T>, joint = ''): Phrase<T[]> => orDefault(many(item, joint), []);

/** "A legendary 3/3 green Elemental creature with trample". */
const described: Phrase<Identity> = rule<Identity>(() => [
  phrase`[a|an] ${some(supertype, '[and]')} ${optional(powerToughness)} ${some(supertype)} ${optional(colors)} ${some(subtype)} ${some(cardType)} ${additions}`(
    (ranks, size, moreRanks, hues, subtypeWords, typeWords, more, { text }) => {
      const supertypes = [...ranks, ...moreRanks];
      const hasNoun = subtypeWords.length + typeWords.length > 0;
      if (!hasNoun && !size && (/^an? /i.test(text) || !(hues || supertypes.length > 0))) refuse('It names no type.');
      return {
        supertypes,
        colors: hues,
        types: typeWords.map((it) => it.word),
        subtypes: subtypeWords.length > 0 ? subtypeWords.map((it) => it.word) : undefined,
        rest: [...(size ? [{ kind: 'basePT', ...size } as const] : []), ...more],
      };
    },
  ),
]);

const identity: Phrase<Identity> = rule<Identity>(() => [
  described,
  phrase`[also] a|an ${list(subtype, 'and')}`((found, { text }) =>
    found.length > 1 || /^also/.test(text) ? { subtypes: found.map((it) => it.word) } : refuse('It is one type.'),
  ),
  phrase`${described} and ${many(subtype)} ${many(cardType)}`((first, subtypeWords, typeWords) => ({
    ...first,
    types: [...(first.types ?? []), ...typeWords.map((it) => it.word)],
    subtypes: [...(Array.isArray(first.subtypes) ? first.subtypes : []), ...subtypeWords.map((it) => it.word)],
  })),
  word('(every creature type|all creature types)', { rest: [{ kind: 'everyCreatureType' }] }),
  word('every basic land type', { subtypes: [...BASIC_LAND_TYPES.keys()] }),
  word('every land type', { subtypes: SUBTYPES.land }),
  phrase`the chosen color`((scope) => ({ colors: chosenWords('color', scope) })),
  phrase`that color`((scope) => ({ colors: thatWord(scope, 'color') })),
  phrase`that type`((scope) => ({ subtypes: thatWord(scope, 'creatureType', 'basicLandType', 'landType') })),
  phrase`(the chosen type|the chosen creature type)`((scope) => ({ subtypes: chosenType(scope) })),
  phrase`the color or colors of your choice`((scope) => ({ colors: wordOfChoice(scope, 'color', true) })),
  phrase`the color of your choice`((scope) => ({ colors: wordOfChoice(scope, 'color') })),
  phrase`the ${words<WordSet>({ 'creature type': 'creatureType', 'basic land type': 'basicLandType' })} of your choice`(
    (set, scope) => ({ subtypes: wordOfChoice(scope, set) }),
  ),
  word('every nonbasic land type', { subtypes: SUBTYPES.land.filter((type) => !BASIC_LAND_TYPES.has(type)) }),
]);

const kept: Phrase<Kept> = rule<Kept>(() => [
  phrase`in addition to its|their|his|her other ${words<Kept>({
    types: ALL_TYPES,
    'creature|land types': { subtypes: true },
    colors: { colors: true },
    '(colors and types|types and colors)': { ...ALL_TYPES, colors: true },
    'colors and creature types': { subtypes: true, colors: true },
  })}`((what) => what),
  phrase`that 's|is|are still [a|an] ${either(cardType, subtype)}`(() => ALL_TYPES),
]);

function changesOf({ supertypes, colors: hues, types = [], subtypes, rest = [] }: Identity, keeps: Kept): Change[] {
  const changes: Change[] = [];
  const give = (quality: Exclude<Quality, 'keyword'>, given: Words | undefined, isAdded?: boolean): void => {
    if (given) changes.push({ kind: isAdded ? 'add' : 'set', quality, words: given });
  };
  if (keeps.colors && !hues) refuse('It gives no color.');
  if (keeps.subtypes && !subtypes && types.length === 0 && !supertypes?.length) refuse('It gives no type.');
  // An "artifact creature" keeps its other card types (205.1b).
  const isArtifactCreature = types.includes('Artifact') && types.includes('Creature');
  if (supertypes?.length) give('supertype', supertypes, true);
  if (types.length > 0) give('type', types, keeps.types || isArtifactCreature);
  give('subtype', subtypes, keeps.subtypes);
  give('color', hues, keeps.colors);
  return [...changes, ...rest];
}

/** What follows "is" or "becomes". */
export const newIdentity: Phrase<Change[]> = rule(() => [
  phrase`${identity} ${innerDuration} ${optional(kept)} ${additions}`((found, _, keeps, more, scope) => {
    const { types = [], subtypes = [] } = found;
    scope.state.became = { types, subtypes };
    return [...changesOf(found, keeps ?? (/^also/.test(scope.text) ? ALL_TYPES : {})), ...more];
  }),
]);

const formerIdentity: Phrase<Change> = rule<Change>(() => [
  map(supertype, (name) => ({ kind: 'remove', quality: 'supertype', words: [name] })),
  phrase`[a|an] ${cardType}`((type) => ({ kind: 'remove', quality: 'type', words: [type.word] })),
  phrase`[a|an] ${subtype}`((type) => ({ kind: 'remove', quality: 'subtype', words: [type.word] })),
]);

export const identityChanges: Phrase<StaticEffect[]> = rule(() => [
  phrase`is|are|'s|'re ${newIdentity}`((changes, scope) => modify(scope, ...changes)),
  phrase`become(s) ${newIdentity}`((changes, scope) =>
    scope.context.resolving ? modify(scope, ...changes) : refuse('Nothing happens in a static ability.'),
  ),
  phrase`(isn't|aren't|is not|'s not|are not|'re not|is no longer|'s no longer|are no longer) ${formerIdentity}`(
    (change, scope) => modify(scope, change),
  ),
]);

/** The sentence "It's still a land". */
export const stillWhatItWas: Phrase<undefined> = rule(() => [
  phrase`(it 's|they 're|he 's|she 's|~ is|that land is) still [a|an] ${many(either(cardType, subtype))}`(
    () => undefined,
  ),
]);

/** The effects, with the types that they set added instead (205.1b). */
export function keepingTypes(effects: readonly StaticEffect[]): StaticEffect[] {
  const isOfTypes = (change: Change): boolean =>
    'quality' in change && (change.quality === 'type' || change.quality === 'subtype');
  if (!effects.some((effect) => effect.kind === 'modify' && effect.changes.some(isOfTypes))) refuse('No type changed.');
  const adding = (change: Change): Change =>
    change.kind === 'set' && isOfTypes(change) ? { ...change, kind: 'add' } : change;
  return effects.map((effect) =>
    effect.kind === 'modify' ? { ...effect, changes: effect.changes.map(adding) } : effect,
  );
}

export const identityAmendments: Phrase<Amendment> = rule(() => [
  map(stillWhatItWas, () => amendLast('lasting', (effect) => ({ ...effect, effects: keepingTypes(effect.effects) }))),
]);
