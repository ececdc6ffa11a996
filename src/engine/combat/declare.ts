import { askPick, type Choice } from '../game/ask.js';
import { notesOn } from '../game/distinct-labels.js';
import type { Game, Player } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import { labelOf, nameOf } from '../game/names.js';
import { illegal, invalidChoice } from '../game/refusal.js';
import {
  bestDeclaration,
  brokenLimit,
  type Choices,
  type Objection,
  obeyed,
  type Pairing,
  relevantPairings,
} from './declaration.js';

/** What differs between declaring attackers and declaring blockers. */
export interface Side {
  event: 'attacked' | 'blocked';
  verb: 'attack' | 'block';
  /** The action's field, and the decision's kind. */
  field: 'attackers' | 'blocks';
  rules: { declaring: string; capacity: string; restriction: string; requirement: string; cost: string };
}

export const ATTACKING: Side = {
  event: 'attacked',
  verb: 'attack',
  field: 'attackers',
  rules: { declaring: '508.1', capacity: '508.1b', restriction: '508.1c', requirement: '508.1d', cost: '508.1j' },
};

export const BLOCKING: Side = {
  event: 'blocked',
  verb: 'block',
  field: 'blocks',
  rules: { declaring: '509.1', capacity: '509.1a', restriction: '509.1b', requirement: '509.1c', cost: '509.1f' },
};

/** How a declaration that no action spells out is made: as a decision, or as small as the rules allow. */
export type Unstated = 'ask' | 'least';

export function objectionTo(
  game: Game,
  side: Side,
  choices: Choices,
  pairings: readonly Pairing[],
): Objection | undefined {
  for (const { creature } of pairings) {
    if (pairings.filter((other) => other.creature === creature).length <= choices.capacity(creature)) continue;
    const excess =
      side === ATTACKING
        ? 'more than one defender'
        : `more than ${choices.capacity(creature) === 1 ? 'one attacker' : `${choices.capacity(creature)} attackers`}`;
    return { rule: side.rules.capacity, text: `${nameOf(game, creature)} can't ${side.verb} ${excess}.` };
  }
  const declared = new Set(pairings);
  const broken = brokenLimit(choices, declared);
  if (broken || choices.demands.length === 0) return broken;
  const best = bestDeclaration(game, choices);
  if (obeyed(choices, declared) >= obeyed(choices, best)) return undefined;
  const missed = choices.demands.find(
    ({ obeyedBy }) => obeyedBy.some((each) => best.has(each)) && !obeyedBy.some((each) => declared.has(each)),
  );
  const isAsGood = (pairing: Pairing): boolean => {
    const swapped = new Set([...best].filter(({ creature }) => creature !== pairing.creature)).add(pairing);
    return obeyed(choices, swapped) >= obeyed(choices, best) && !brokenLimit(choices, swapped);
  };
  return missed && { rule: side.rules.requirement, text: missed.words(isAsGood) };
}

/** Refuses an action's declaration if it is illegal as a whole. */
export function checkDeclaration(game: Game, side: Side, choices: Choices, pairings: readonly Pairing[]): void {
  const objection = objectionTo(game, side, choices, pairings);
  if (objection) throw illegal(objection.rule, objection.text, side.field);
}

const likenessOf = (game: Game, { creature, against }: Pairing): string =>
  `${likeness(game, creature)}>${likeness(game, against)}`;

/** Whether the requirements could be obeyed as well in a way that really differs. */
function hasAlternative(game: Game, choices: Choices, best: ReadonlySet<Pairing>): boolean {
  const relevant = relevantPairings(choices);
  if (relevant.length === best.size) return false;
  const likes = new Map(relevant.map((pairing) => [pairing, likenessOf(game, pairing)]));
  const kinds = (pairings: Iterable<Pairing>): string =>
    Array.from(pairings, (pairing) => likes.get(pairing))
      .sort()
      .join();
  return [...best].some((pairing) => {
    const others = relevant.filter((other) => other !== pairing);
    const unlike = others.filter((other) => likes.get(other) !== likes.get(pairing));
    return [others, unlike].some((open) => {
      const rival = bestDeclaration(game, choices, open);
      return obeyed(choices, rival) === obeyed(choices, best) && kinds(rival) !== kinds(best);
    });
  });
}

/** The declaration of a player whose action did not give one. */
export function chooseDeclaration(game: Game, side: Side, player: Player, choices: Choices, how: Unstated): Pairing[] {
  const best = choices.demands.length > 0 ? bestDeclaration(game, choices) : new Set<Pairing>();
  if (how === 'least' && (best.size === 0 || !hasAlternative(game, choices, best))) return [...best];
  const open = how === 'least' ? relevantPairings(choices) : choices.pairings;
  if (open.length === best.size) return [...best];

  const creatures = [...new Set(open.map(({ creature }) => creature))];
  const most = creatures.reduce((sum, creature) => sum + choices.capacity(creature), 0);
  const rule = how === 'least' ? side.rules.requirement : side.rules.declaring;
  const prompt = `Choose which creatures ${side.verb}, and what they ${side.verb}.`;
  const options = open.map((item): Choice<Pairing> => {
    const { creature, against } = item;
    const label = `${nameOf(game, creature)} ${side.verb}s ${nameOf(game, against)}`;
    const isOnlyWay = open.every((other) => other === item || other.creature !== creature);
    const details = (): string[] =>
      [creature, against].flatMap((it) => [labelOf(game, it).replace(/ \((.*)\)$/, ': $1'), ...notesOn(game, it)]);
    return {
      item,
      value: `${creature.id}>${against.id}`,
      name: isOnlyWay ? nameOf(game, creature) : label,
      label,
      details,
    };
  });
  const asking = { player, kind: side.field, rule, prompt };
  const picked = askPick(game, asking, options, Math.min(best.size, 1), most, [...best]);
  const objection = objectionTo(game, side, choices, picked);
  if (objection) throw invalidChoice(objection.rule, objection.text);
  return picked;
}
