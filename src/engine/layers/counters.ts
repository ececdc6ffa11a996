import type { Ability } from '../../model/ability.js';
import { SELF } from '../../model/build.js';
import type { Modification } from '../../model/continuous.js';
import { builtIn } from '../game/built-in.js';

const KEYWORDS = [
  ...['flying', 'first strike', 'double strike', 'deathtouch', 'haste', 'hexproof', 'indestructible'],
  ...['lifelink', 'menace', 'reach', 'shadow', 'trample', 'vigilance'],
];

function giving(keyword: string): Modification {
  const ability: Ability = { kind: 'keyword', keyword, text: keyword.charAt(0).toUpperCase() + keyword.slice(1) };
  const abilities = [builtIn(`counter.${keyword}`, ability)];
  return { kind: 'modify', affected: SELF, changes: [{ kind: 'gain', abilities }] };
}

/** What each kind of keyword counter does (122.1b). */
export const KEYWORD_COUNTERS: ReadonlyMap<string, Modification> = new Map(
  KEYWORDS.map((keyword) => [keyword, giving(keyword)]),
);

/** What one counter of a kind such as "+1/+1" adds to power and toughness (122.1a). */
export function boostOfCounter(kind: string): readonly [number, number] | undefined {
  if (kind === '+1/+1') return [1, 1];
  const match = /^([+-]\d+)\/([+-]\d+)$/.exec(kind);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}
