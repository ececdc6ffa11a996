import { type Condition, EACH } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { type Asking, askPick, entityChoice, pickEntities } from '../game/ask.js';
import { statWords } from '../game/blame.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { listNames, listWords } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { invalidChoice, ruleBrokenUnder } from '../game/refusal.js';
import { statOf } from './amount.js';
import { holds } from './condition.js';
import { quotedText } from './select.js';

/** How many are to be chosen, and what must hold of them together, in the slot `EACH`. */
export interface JointChoice {
  min: number;
  max: number;
  together?: Condition;
}

function fitTogether(game: Game, entities: Entity[], together: Condition, frame: Frame): boolean {
  spend(game, 1 + (entities.length >> 3));
  return withSlot(frame, EACH, { entities }, () => holds(game, together, frame));
}

/** Some legal choice, of the size asked for if it finds one. A floor is met by adding, and a ceiling by leaving out. */
export function someJointChoice<Item extends Entity>(
  game: Game,
  pool: readonly Item[],
  choice: JointChoice,
  frame: Frame,
): Item[] | undefined {
  const { min, max, together } = choice;
  const fits = (items: Item[]): boolean => !together || fitTogether(game, items, together, frame);
  for (let size = min; size <= Math.min(max, pool.length); size++)
    if (fits(pool.slice(0, size))) return pool.slice(0, size);
  let best: Item[] | undefined = fits([]) ? [] : undefined;
  for (let start = 0; start < pool.length && (best?.length ?? -1) < min; start++) {
    const taken: Item[] = [];
    for (const item of pool.slice(start)) if (taken.length < max && fits([...taken, item])) taken.push(item);
    if (taken.length > (best?.length ?? 0)) best = taken;
  }
  return best;
}

/** ": they have mana value 4 and 2, or 6 in all", of the number that the condition reads. */
function numbersOf(game: Game, picked: readonly Entity[], together: Condition, frame: Frame): string {
  const stat = (['manaValue', 'power', 'toughness'] as const).find((it) =>
    someNode(together, (node) => Object.values(node).includes(it)),
  );
  if (!stat) return '';
  const values = picked.map((entity) => statOf(game, entity, stat, frame) ?? 0);
  const total = values.reduce((sum, value) => sum + value, 0);
  return `: they have ${statWords(stat)} ${listWords(values.map(String))}, or ${total} in all`;
}

/** As `pickEntities`, for a choice that may have a condition on the whole. */
export function pickJointly<Item extends Entity>(
  game: Game,
  asking: Asking,
  pool: readonly Item[],
  choice: JointChoice,
  frame: Frame,
): Item[] {
  const { min, max, together } = choice;
  if (!together) return pickEntities(game, asking, pool, min, max);
  const example = someJointChoice(game, pool, choice, frame);
  if (!example) return [];
  const choices = pool.map((item) => entityChoice(game, item));
  const picked = askPick(game, asking, choices, Math.min(min, example.length), max, example);
  if (fitTogether(game, picked, together, frame)) return picked;
  throw invalidChoice(
    ruleBrokenUnder(asking.rule),
    `Taken together, ${listNames(game, picked)} are not what the text asks for${numbersOf(game, picked, together, frame)}. The question was: ${asking.prompt.includes('"') ? asking.prompt : asking.prompt.slice(0, -1) + quotedText(game, frame)}`,
  );
}
