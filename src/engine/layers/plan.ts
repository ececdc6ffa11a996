import type { Change, Modification } from '../../model/continuous.js';
import { EACH, type Filter, type Quality, type Selector } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { type Place, ZONES } from '../../model/zones.js';

/** Layers 7a and 7b are one here: characteristic-defining abilities go first in every layer (613.3). */
export const LAYERS = ['1', '2', '3', '4', '5', '6', '7b', '7c', '7d'] as const;
export type Layer = (typeof LAYERS)[number];

export const layerBit = (layer: Layer): number => 1 << LAYERS.indexOf(layer);

const LAYER_OF_QUALITY: Record<Quality, Layer> = {
  name: '3',
  supertype: '4',
  type: '4',
  subtype: '4',
  color: '5',
  keyword: '6',
};

const LAYER_OF_KIND: Record<Exclude<Change['kind'], 'set' | 'add' | 'remove'>, Layer> = {
  copy: '1',
  control: '2',
  loseManaCost: '3',
  replaceWord: '3',
  exchangeText: '3',
  fullText: '3',
  everyCreatureType: '4',
  loseSubtypes: '4',
  gain: '6',
  gainThis: '6',
  loseThis: '6',
  gainFrom: '6',
  lose: '6',
  basePT: '7b',
  boost: '7c',
  switchPT: '7d',
};

export const layerOf = (change: Change): Layer =>
  'quality' in change ? LAYER_OF_QUALITY[change.quality] : LAYER_OF_KIND[change.kind];

const ZONE_BITS = new Map<Place, number>(ZONES.map((zone, at) => [zone, 1 << at]));
export const zoneBit = (place: Place): number => ZONE_BITS.get(place) ?? 0;
export const zoneBits = (places: readonly Place[]): number => places.reduce((bits, place) => bits | zoneBit(place), 0);
const EVERYWHERE = zoneBits(ZONES);
/** Every zone but the battlefield. */
export const ELSEWHERE: number = EVERYWHERE & ~zoneBit('battlefield');

function zonesOfFilter(filter: Filter): number {
  if (filter.kind === 'in') return zoneBits(filter.places);
  if (filter.kind === 'and') return filter.filters.reduce((bits, part) => bits & zonesOfFilter(part), EVERYWHERE);
  if (filter.kind === 'or') return filter.filters.reduce((bits, part) => bits | zonesOfFilter(part), 0);
  return EVERYWHERE;
}

/** The zones in which it can find something other than its own object. */
function zonesOf(selector: Selector): number {
  if (selector.kind === 'self') return 0;
  if (selector.kind === 'all') return zonesOfFilter(selector.filter);
  if (selector.kind === 'union') return selector.of.reduce((bits, part) => bits | zonesOf(part), 0);
  const ATTACHED: readonly unknown[] = ['host', 'attachments'];
  return selector.kind === 'related' && ATTACHED.includes(selector.relation) ? zoneBit('battlefield') : EVERYWHERE;
}

export const PT_LAYERS: number = layerBit('7b') | layerBit('7c') | layerBit('7d');

/** The layers whose results a value of a node's field can look at. */
const READ_BY = new Map<unknown, number>([
  ...Object.entries(LAYER_OF_QUALITY).map(([quality, layer]): [string, number] => [quality, layerBit(layer)]),
  ...['creatureType', 'landType', 'basicLandType'].map((set): [string, number] => [set, layerBit('4')]),
  ...['you', 'controller'].map((word): [string, number] => [word, layerBit('2')]),
  ...['hasAbilities', 'hasManaAbility', 'hasManaTrigger', 'hasNonmanaAbility', 'couldProduce', 'gainFrom'].map(
    (word): [string, number] => [word, layerBit('6')],
  ),
  ['colors', layerBit('5')],
  ['basePower', layerBit('7b')],
  ['baseToughness', layerBit('7b')],
  ['power', PT_LAYERS],
  ['toughness', PT_LAYERS],
]);

/** What looks only at the characteristics, controllers and attachments of permanents. */
const SETTLED = new Set<unknown>([
  ...['self', 'you', 'all', 'union', 'and', 'or', 'not', 'is', 'has', 'matches', 'compare', 'count', 'total'],
  ...['sum', 'product', 'max', 'min', 'divide', 'if', 'where', 'slot', 'words', 'of', 'overlap'],
  ...['controller', 'owner', 'host', 'attachments', 'opponents', 'token', 'card', 'commander', 'faceDown'],
  ...['power', 'toughness', 'manaValue', 'colors'],
]);

/** What is written only with a call of `changed`, as the contents of the zones are. The last are marks. */
const OF_OBJECTS = new Set<unknown>([
  ...['spell', 'cast', 'chosen', 'partner', 'counters', 'symbols', 'attacking'],
  ...['level', 'monstrous', 'renowned', 'ringBearer', 'speed'],
]);

/** Beyond a change to the entries, what can change an effect: nothing, a change to any object, or any change at all. */
export const VOLATILITY = { none: 0, objects: 1, anything: 2 } as const;

const volatilityOfWord = (word: unknown): number =>
  SETTLED.has(word) ? VOLATILITY.none : OF_OBJECTS.has(word) ? VOLATILITY.objects : VOLATILITY.anything;

function volatilityOfStat(stat: unknown): number {
  if (typeof stat !== 'object' || stat === null) return volatilityOfWord(stat);
  return 'mark' in stat ? volatilityOfWord(stat.mark) : Math.max(...Object.keys(stat).map(volatilityOfWord));
}

function volatilityOf(node: object): number {
  if ('relation' in node) return volatilityOfWord(node.relation);
  if ('status' in node) return volatilityOfWord(node.status);
  if ('stat' in node) return volatilityOfStat(node.stat);
  if ('places' in node && Array.isArray(node.places)) {
    const isNear = node.places.every((place) => place === 'battlefield' || place === 'players');
    return isNear ? VOLATILITY.none : VOLATILITY.objects;
  }
  return 'kind' in node ? volatilityOfWord(node.kind) : VOLATILITY.none;
}

export interface Reading {
  /** The layers whose results it looks at: only an effect in one of those can change it (613.8a). */
  layers: number;
  /** How much it looks at that the entries do not record, such as a graveyard or life: a `VOLATILITY`. */
  volatility: number;
}

/** What some selectors, amounts, words and conditions look at. */
export const readingOf = perNode((nodes: object): Reading => {
  const reading: Reading = { layers: 0, volatility: VOLATILITY.none };
  someNode(nodes, (node) => {
    for (const value of Object.values(node)) reading.layers |= READ_BY.get(value) ?? 0;
    reading.volatility = Math.max(reading.volatility, volatilityOf(node));
    return false;
  });
  // The size of a card in another zone can follow anything, such as a life total (604.3).
  if (reading.volatility === VOLATILITY.objects && reading.layers & PT_LAYERS) reading.volatility = VOLATILITY.anything;
  return reading;
});

/** The parts of a change that are worked out in the game. */
function inputsOf(change: Change): unknown[] {
  if (change.kind === 'gainFrom') return [change];
  if (change.kind === 'fullText') return [change.of];
  return change.kind === 'gain' ? [] : Object.values(change).filter((value) => typeof value === 'object');
}

export interface Part {
  change: Change;
  /** Its place among the modification's changes. */
  index: number;
  /** It comes to something else for each object affected: "equal to its mana value". */
  perObject: boolean;
}

export interface Plan extends Reading {
  parts: ReadonlyMap<Layer, readonly Part[]>;
  /** The layers that it applies in, and those in which it can take abilities away. */
  writes: number;
  removes: number;
  zones: number;
}

export const planOf = perNode(({ affected, changes }: Modification): Plan => {
  const parts = new Map<Layer, Part[]>();
  let writes = 0;
  let removes = 0;
  changes.forEach((change, index) => {
    const layer = layerOf(change);
    const perObject = someNode(inputsOf(change), (node) => 'slot' in node && node.slot === EACH);
    parts.set(layer, [...(parts.get(layer) ?? []), { change, index, perObject }]);
    writes |= layerBit(layer);
    if (change.kind === 'lose' || change.kind === 'loseThis' || (change.kind === 'set' && change.quality === 'subtype'))
      removes |= layerBit(layer);
  });
  const { layers, volatility } = readingOf([affected, ...changes.flatMap(inputsOf)]);
  return { layers, volatility, parts, writes, removes, zones: zonesOf(affected) };
});
