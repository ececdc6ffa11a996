import { expect } from 'vitest';
import { MELDED } from '../../src/engine/game/object.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { possibleAnswers } from '../../src/service/decisions/possible-answers.js';
import { unseal } from '../../src/state/codec/envelope.js';
import { Problem } from '../../src/state/problem.js';
import {
  type FullState,
  type ResolveAnswer,
  type WireAnswer,
  type WireDecision,
  type WireLegalAction,
  ZONE_NAMES,
} from '../../src/state/schema/index.js';
import { throughJson } from './requests.js';

/** A whole number below the bound. */
export type Dice = (bound: number) => number;

export function diceFrom(seed: number): Dice {
  let position = seed >>> 0;
  return (bound) => {
    position = (Math.imul(position, 1664525) + 1013904223) >>> 0;
    return Math.floor((position / 2 ** 32) * bound);
  };
}

export const oneOf = <Item>(dice: Dice, items: readonly Item[]): Item => items[dice(items.length)];

function randomAnswer(dice: Dice, decision: WireDecision): WireAnswer {
  const answers = [decision.default];
  for (const answer of possibleAnswers(decision)) if (answers.push(answer) > 30) break;
  return oneOf(dice, answers);
}

/** Answers to these must be legal together, which no one option can promise. */
const isCombination = ({ form, kind, max = 1 }: WireDecision): boolean =>
  form === 'divide' || (form === 'pick' && (max > 1 || /attack|block/i.test(kind)));

/** One action that was taken, with the answers that it needed. */
export interface Move {
  action: object;
  choices: WireAnswer[];
  answer: ResolveAnswer;
}

/** Takes an action with random answers. Throws if it, or an option that was offered, is refused. */
export function take(
  arbiter: Arbiter,
  dice: Dice,
  body: { state: object; action: object; options: object },
  onAnswer?: (answer: ResolveAnswer) => void,
): Move {
  const choices: WireAnswer[] = [];
  const send = (): ResolveAnswer => arbiter.resolve(arbiter.parse(throughJson({ ...body, choices })));
  let answer = send();
  for (onAnswer?.(answer); answer.decision; onAnswer?.(answer)) {
    const { decision } = answer;
    choices.push(randomAnswer(dice, decision));
    try {
      answer = send();
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'invalid_choice' && isCombination(decision))) {
        throw new Error(`${error} after ${JSON.stringify(choices)} to "${decision.prompt}"`, { cause: error });
      }
      choices.splice(-1, 1, decision.default);
      answer = send();
    }
  }
  return { action: body.action, choices, answer: throughJson(answer) };
}

/** A listed action: mostly a spell or an ability, if there is one, and seldom mere mana. */
export function randomAction(dice: Dice, listed: readonly WireLegalAction[]): object {
  const eventful = listed.filter(({ action, label }) => action.type !== 'pass' && !/\bAdd\b/.test(label));
  if (eventful.length > 0 && dice(4) > 0) return oneOf(dice, eventful).action;
  return dice(8) === 0 ? oneOf(dice, listed).action : { type: 'pass' };
}

export function listedActions(arbiter: Arbiter, state: FullState): WireLegalAction[] {
  return arbiter.legalActions(arbiter.parseActions(throughJson({ state }))).actions;
}

/** By a merged or melded permanent's id, the cards that it is made of. Its entry names only one (712.4, 730.2). */
function componentsOf({ internal }: FullState): Map<string, (own: string[]) => string[]> {
  const { objects = [] } = unseal(internal);
  const merged = objects.filter(({ at, fields }) => at && fields?.merged);
  return new Map(
    merged.map(({ at, fields }) => {
      const parts = fields.merged.map((mark) => objects[Number(mark.slice(1))].fields);
      const names = parts.filter(({ kind = 'card' }) => kind === 'card').map(({ card }) => card.slice(1));
      return [at, (own) => (fields.marks?.$map.includes(MELDED) ? names : [...own, ...names])];
    }),
  );
}

/** All cards in all zones, as "owner: name", in order of the alphabet. A dungeon comes from outside the game (309.2). */
export function cardsIn(state: FullState): string[] {
  const components = componentsOf(state);
  const inZones = state.players.flatMap((player) =>
    ZONE_NAMES.flatMap((zone) => player[zone]).flatMap(({ id, card, room, count = 1, owner = player.id }) => {
      const own = card && !room ? Array(count).fill(card) : [];
      return (components.get(id)?.(own) ?? own).map((name) => `${owner}: ${name}`);
    }),
  );
  const onStack = state.stack.flatMap(({ card, copy, controller, owner = controller }) =>
    card && !copy ? [`${owner}: ${card}`] : [],
  );
  return [...inZones, ...onStack].sort();
}

/** Fails if the viewer is shown the id of a card in a library or in another player's hand, or any card there. */
export function expectNoHiddenCard({ state, view }: ResolveAnswer, viewer: string): void {
  const texts = state.players.flatMap(({ battlefield }) => battlefield.flatMap(({ current }) => current.abilities));
  const mayShowTops = texts.some((text) => /(look at|with) the top card/i.test(text));
  const mayShowHands = texts.some((text) => /with their hands? revealed/i.test(text));
  const hiddenZones = ({ players }: FullState) =>
    players.flatMap(({ id, hand, library }) => [
      ...(id === viewer || mayShowHands ? [] : hand),
      ...library.slice(Number(mayShowTops)),
    ]);
  expect(hiddenZones(view.state).filter((entry) => Object.keys(entry).join() !== 'unknown')).toEqual([]);
  // Whoever searches or looks at cards is shown them in the question.
  const shown = JSON.stringify(view.decision?.player === viewer ? { ...view, decision: undefined } : view);
  expect(hiddenZones(state).filter(({ id }) => id && new RegExp(`\\b${id}\\b`).test(shown))).toEqual([]);
  expect(shown).not.toMatch(/"internal"|"random"|"secret"/);
}
