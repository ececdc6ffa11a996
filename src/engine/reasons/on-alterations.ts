import type { Ability } from '../../model/ability.js';
import { subtypeSetOf } from '../../model/card-types.js';
import type { Change } from '../../model/continuous.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import { eventSlot, type Filter, type Quality } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { boardOf, passOf } from '../layers/board.js';
import { LAYER_RULES } from '../layers/explain.js';
import { current } from '../layers/index.js';
import { isAppliedTo } from '../layers/pass.js';
import { hasKeyword, hasSubtype } from '../query/traits.js';
import { wordsOf } from '../query/words.js';
import { credit } from './credit.js';
import { gloss } from './gloss.js';
import { remarkOnFallenCount } from './on-lost-bonus.js';
import { remarkOnce } from './once.js';
import { aloof, aside, remark, takesRemarks } from './remark.js';

// Another card's static ability has changed what an object is, and a step turns on that.

/** False on most boards, which then cost nothing more. */
export const hasLayeredEffects = (game: Game): boolean => boardOf(game).pass.effects.length > 0;

/** The other objects whose static abilities make such a change to it. */
export function alterersOf(
  game: Game,
  object: GameObject,
  test: (change: Change, frame: Frame, game: Game) => boolean,
): GameObject[] {
  if (object.gone || !hasLayeredEffects(game)) return [];
  const sources = mapDefined(passOf(game, object).steps, ({ effect }) =>
    effect.frame.ability?.kind === 'static' &&
    !effect.lasting &&
    effect.modification.changes.some((change) => test(change, effect.frame, game)) &&
    isAppliedTo(effect, object)
      ? effect.frame.source
      : undefined,
  );
  return distinct(sources).filter(({ id }) => id !== object.id);
}

export const givesWord =
  (quality: Quality, word: string) =>
  (change: Change, frame: Frame, game: Game): boolean =>
    change.kind === 'everyCreatureType'
      ? quality === 'subtype'
      : (change.kind === 'add' || change.kind === 'set') &&
        change.quality === quality &&
        aloof(game, () => wordsOf(game, change.words, frame)).includes(word);

type Word = [quality: Quality, word: string];

const LISTS = { type: 'types', subtype: 'subtypes', supertype: 'supertypes', color: 'colors' } as const;

/** The word that it needs to fit the description and is not printed with; null if it fits as printed. */
function neededWord(game: Game, object: GameObject, filter: Filter): Word | null | undefined {
  if (filter.kind === 'and' || filter.kind === 'or') {
    const found = filter.filters.map((part) => neededWord(game, object, part));
    return filter.kind === 'or' && found.includes(null)
      ? null
      : (found.find(Boolean) ?? found.find((it) => it === null));
  }
  if (filter.kind !== 'has' || 'kind' in filter.words) return undefined;
  const { quality, words } = filter;
  if (quality === 'keyword' || quality === 'name') return undefined;
  const now = current(game, object);
  const printed: readonly string[] = now.copiable[LISTS[quality]];
  const isChangeling = quality === 'subtype' && now.keywords.includes('changeling');
  if (words.some((word) => printed.includes(word))) return null;
  if (isChangeling) return words[0] && subtypeSetOf(words[0]) === 'creature' ? [quality, words[0]] : null;
  const word = words.find((it) =>
    quality === 'subtype' ? hasSubtype(game, object, it) : now[LISTS[quality]].includes(it),
  );
  return word === undefined ? undefined : [quality, word];
}

const changelingWords = (game: Game, object: GameObject, type: string): string =>
  `${nameOf(game, object)} is ${withArticle(type)}, as it has changeling`;

/** The changelings that another permanent's static ability covers by a creature type, with the names of the two. */
export function changelingsCounted(game: Game): { names: string[]; words: string }[] {
  if (!hasLayeredEffects(game)) return [];
  const changelings = game.battlefield.filter((it) => !it.phasedOut && hasKeyword(game, it, 'changeling'));
  return flatMap(changelings.slice(0, MOST_LOOKED_AT), (object) =>
    mapDefined(passOf(game, object).steps, ({ effect }) => {
      const {
        modification: { affected },
        frame: { source },
      } = effect;
      if (affected.kind !== 'all' || effect.lasting || source === object || !isAppliedTo(effect, object))
        return undefined;
      const [quality, type = ''] = neededWord(game, object, affected.filter) ?? [];
      const names = [nameOf(game, object), nameOf(game, source)];
      return quality === 'subtype' ? { names, words: changelingWords(game, object, type) } : undefined;
    }),
  );
}

function creditChangeling(game: Game, object: GameObject, type: string): true {
  const words = changelingWords(game, object, type);
  credit(game, game.run.log.length, { name: 'has changeling', rules: ['702.73a'], form: 'sentence', words });
  return true;
}

/** Says what gives an object one of its types or colors. False if no other card's static ability does. */
function glossWord(game: Game, object: GameObject, [quality, word]: Word): boolean {
  if (quality === 'subtype' && current(game, object).keywords.includes('changeling'))
    return creditChangeling(game, object, word);
  const sources = alterersOf(game, object, givesWord(quality, word)).slice(-1);
  if (sources.length === 0) return false;
  const noun = quality === 'subtype' ? word : word.toLowerCase();
  const what = isColor(word) ? COLOR_NAMES[word] : quality === 'supertype' ? noun : withArticle(noun);
  const rule = LAYER_RULES[quality === 'color' ? '5' : '4'];
  const [name, why] = [nameOf(game, object), `${what}, because of ${listNames(game, sources)}`];
  // What comes back is a new object, of which this may be false (400.7).
  const isBack = (): boolean => object.gone !== undefined && game.battlefield.some(({ id }) => id === object.id);
  gloss(game, rule, () =>
    object.zone === 'battlefield' && isBack() ? `Before it left, ${name} was ${why}` : `${name} is ${why}`,
  );
  return true;
}

/** One such sentence is enough for an effect that applies again and again. */
export const hasToldAlteration = ({ run }: Game): boolean =>
  run.glosses?.some(({ rules: [rule] }) => rule === LAYER_RULES['4'] || rule === LAYER_RULES['5']) === true;

const MOST_LOOKED_AT = 8;

/** Called with what fits a description. Of several that fit only as they are changed, the first is told. */
export function glossFitting(game: Game, entities: readonly Entity[], filter: Filter | undefined): void {
  if (!filter || !hasLayeredEffects(game)) return;
  for (const object of entities.slice(0, MOST_LOOKED_AT).filter(isObject)) {
    const word = object.kind !== 'ability' && object.kind !== 'unknown' && neededWord(game, object, filter);
    if (word && glossWord(game, object, word)) return;
  }
}

/** Called for a spell or an ability whose targets are chosen. */
export function glossFittingTargets(game: Game, { item }: GameObject): void {
  for (const { instruction, targets } of item?.parts ?? [])
    for (const { slot, filter } of instruction.targets) glossFitting(game, targets.get(slot) ?? [], filter);
}

/** The keyword of "a creature with flying". */
function keywordAskedFor(filter: Filter): string | undefined {
  if (filter.kind === 'and') return mapDefined(filter.filters, keywordAskedFor)[0];
  if (filter.kind !== 'has' || filter.quality !== 'keyword' || 'kind' in filter.words) return undefined;
  return filter.words.length === 1 ? filter.words[0] : undefined;
}

/** Called for a triggered ability that goes on the stack. */
export function glossFittingEvent(game: Game, { ability, slots, source }: Frame): void {
  const [pattern, other] = ability?.kind === 'triggered' ? ability.on : [];
  if (!pattern || other) return;
  const wanted = pattern.subject && keywordAskedFor(pattern.subject);
  const [subject, another] = wanted ? (slots.get(eventSlot('subject'))?.entities ?? []) : [];
  if (wanted && subject?.is === 'object' && !another && subject.id !== source.id) {
    const words = `${nameOf(game, subject)} ${subject.gone ? 'had' : 'has'} ${wanted}, as ${nameOf(game, source)}'s ability requires`;
    credit(game, game.run.log.length, { name: wanted, rules: [], form: 'sentence', words, isMinor: true });
  }
  if (!hasLayeredEffects(game)) return;
  for (const role of ['subject', 'result', 'source'] as const)
    glossFitting(game, slots.get(eventSlot(role))?.entities ?? [], pattern[role]);
}

/** Called when a resolving effect asks what colors an object has. */
export function remarkOnColorsOf(game: Game, object: GameObject): void {
  const { colors, copiable } = current(game, object);
  const printed: readonly string[] = copiable.colors;
  const color = colors.find((it) => !printed.includes(it));
  if (!color || !isColor(color)) return;
  // A card that has moved is seen where it is now.
  const [source] = alterersOf(game, object.gone?.became ?? object, givesWord('color', color));
  if (source)
    remarkOnce(
      game,
      [LAYER_RULES['5']],
      `${nameOf(game, object)} is ${COLOR_NAMES[color]}, because of ${nameOf(game, source)}`,
    );
}

const mayShrink = (change: Change): boolean =>
  change.kind === 'basePT' ||
  (change.kind === 'boost' && (typeof change.toughness !== 'number' || change.toughness < 0));

const entersAsCopy = perNode((ability: Ability) =>
  someNode(ability, (node) => 'change' in node && someNode(node.change, (it) => 'kind' in it && it.kind === 'copy')),
);

/** With whose it is, if another player has one of its name and of another toughness. */
function nameAmongRivals(game: Game, creature: GameObject): string {
  const { name, controller, toughness } = current(game, creature);
  const isRival = (other: GameObject): boolean => {
    const now = current(game, other);
    return now.name === name && now.controller !== controller && now.toughness !== toughness;
  };
  const hasRival = name && takesRemarks(game) && game.battlefield.some(isRival);
  return `${hasRival ? `${controller.id}'s ` : ''}${nameOf(game, creature)}`;
}

/** Called for a creature that is about to die of its toughness or of lethal damage. */
export function remarkOnShrunk(game: Game, creature: GameObject): void {
  remarkOnFallenCount(game, creature);
  const sources = alterersOf(game, creature, mayShrink);
  const { power, toughness = 0, copiable } = current(game, creature);
  const printed = copiable.toughness;
  if (printed === 0 && toughness <= 0 && !creature.copyOf && copiable.abilities.some(entersAsCopy))
    remark(game, '707.5', `${nameOf(game, creature)} is not a copy of anything, and is printed with toughness 0`);
  if (sources.length === 0 || (typeof printed === 'number' && printed <= Math.max(toughness, creature.damage))) return;
  const isSet = alterersOf(game, creature, ({ kind }) => kind === 'basePT').length === sources.length;
  const size = `${nameAmongRivals(game, creature)} is ${power}/${toughness}`;
  remark(game, LAYER_RULES[isSet ? '7b' : '7c'], `With the effect of ${listNames(game, sources)}, ${size}`);
}

const changesPower = (change: Change): boolean => change.kind === 'boost' && change.power !== 0;

const boostsItself = (game: Game, creature: GameObject): boolean =>
  passOf(game, creature).steps.some(
    ({ effect }) =>
      effect.frame.source === creature &&
      effect.frame.ability?.kind === 'static' &&
      !effect.lasting &&
      effect.modification.changes.some(changesPower) &&
      isAppliedTo(effect, creature),
  );

/** Called for a source of combat damage, or with the `amount` of other damage that may be a creature's power. */
export function remarkOnPower(game: Game, creature: GameObject, amount?: number): void {
  const { power, base } = current(game, creature);
  if (!base || base.power === power || creature.gone || (amount ?? power) !== power) return;
  const sources = alterersOf(game, creature, changesPower);
  const size = `${nameOf(game, creature)} has power ${power}`;
  if (sources.length > 0) aside(game, LAYER_RULES['7c'], `With the effect of ${listNames(game, sources)}, ${size}`);
  // Of one that stays, the summary ends by saying what it is.
  else if (hasLayeredEffects(game) && boostsItself(game, creature))
    gloss(game, LAYER_RULES['7c'], () => (creature.gone ? `With its own ability, ${size}` : undefined));
}
