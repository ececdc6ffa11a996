import type { Answer } from '../game/run.js';
import { GENERIC, NEEDS, needOf, SNOW } from './demand.js';
import type { Source } from './enablers.js';
import type { Draw, Purpose } from './supplies.js';

// Whether a cost can be paid does not depend on colours that nothing asks for, so only one of those need be tried.

/** A bit for each need that the cost or one of these mana abilities may have. */
export function needsInPlay({ wanted }: Purpose, sources: readonly Source[]): number {
  const ofAbilities = sources.flatMap(
    ({ held }) => held.ability.cost.mana?.symbols.flatMap(({ types }) => types) ?? [],
  );
  const needs = [...wanted, ...ofAbilities].reduce(
    (bits, type) => bits | (1 << needOf(type)),
    (1 << SNOW) | (1 << GENERIC),
  );
  return needs | (needs << NEEDS);
}

const choosesMana = (answer: Answer): boolean => answer instanceof Map || String(answer).startsWith('{');

/** The first of each set of one ability's uses that differ only in mana which meets the same of these needs. */
export function unlikeDraws(draws: readonly Draw[], needs: number): Draw[] {
  const unlike = new Map<string, Draw>();
  for (const draw of draws) {
    const { units, costs, life, x, answers = [] } = draw;
    const kinds = units.map(({ meets }) => meets & needs).sort();
    const key = `${kinds}/${costs}/${life}/${x}/${answers.filter((answer) => !choosesMana(answer))}`;
    if (!unlike.has(key)) unlike.set(key, draw);
  }
  return [...unlike.values()];
}
