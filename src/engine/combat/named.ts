import type { Reference } from '../game/action.js';
import type { Game } from '../game/game.js';
import { glance, warn } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { whyNeverMade } from '../game/never-made.js';
import { type Entity, isObject } from '../game/object.js';
import { findReferenced, pickMeant } from '../game/references.js';
import { illegal } from '../game/refusal.js';
import { controllerOf } from '../layers/index.js';
import type { Objection, Pairing } from './declaration.js';
import type { Side } from './declare.js';

/** The permanents and players that a reference means or, so that a refusal can say why not, whatever it means. */
function meant(game: Game, reference: Reference): Entity[] {
  const found = findReferenced(game, reference);
  const inPlay = found.filter((entity) => !isObject(entity) || entity.zone === 'battlefield');
  return inPlay.length > 0 ? inPlay : found;
}

/** A creature, and what it attacks or blocks. */
type Named = readonly [Reference, Reference | undefined];

/** For each entry, how many later ones say the same. */
export function repeatsOf(named: readonly Named[]): number[] {
  const counts = new Map<Reference, Map<Reference | undefined, number>>();
  const fromLast = named.toReversed().map(([creature, against]) => {
    const ofCreature = counts.get(creature) ?? new Map<Reference | undefined, number>();
    const count = ofCreature.get(against) ?? 0;
    counts.set(creature, ofCreature.set(against, count + 1));
    return count;
  });
  return fromLast.reverse();
}

function leastOpposed(opponents: readonly Entity[], declared: readonly Pairing[]): Entity | undefined {
  const counts = new Map<Entity, number>();
  for (const { against } of declared) counts.set(against, (counts.get(against) ?? 0) + 1);
  const countOf = (entity: Entity): number => counts.get(entity) ?? 0;
  return opponents.reduce((least, each) => (countOf(each) < countOf(least) ? each : least));
}

/**
 * The attack or block that an action names. A name that is repeated takes the next creature that has it, and
 * with `spreads` so does the name of what is blocked, starting over when each has a blocker.
 */
export function namedPairing(
  game: Game,
  side: Side,
  pairings: readonly Pairing[],
  declared: readonly Pairing[],
  [creatureName, againstName]: Named,
  repeats: number,
  whyNot: (game: Game, pairing: Pairing) => Objection | undefined,
  spreads = false,
): Pairing {
  const creatures = meant(game, creatureName).filter(isObject);
  const opposed = againstName === undefined ? undefined : meant(game, againstName);
  glance(game, 2 * (creatures.length + (opposed?.length ?? 0)) + (pairings.length + declared.length) / 8);
  const [isMeant, isOpposed] = [new Set(creatures), opposed && new Set(opposed)];
  const fitting = pairings.filter(
    ({ creature, against }) => isMeant.has(creature) && (isOpposed?.has(against) ?? true),
  );
  glance(game, 6 * fitting.length);
  const taken = new Set(declared.filter(({ creature }) => isMeant.has(creature)));
  const busy = new Set([...taken].map(({ creature }) => creature));
  const unused = fitting.filter((pairing) => !taken.has(pairing));
  const fresh = unused.filter(({ creature }) => !busy.has(creature));
  const open = fresh.length > 0 ? fresh : unused;
  const [first] = open;

  if (!first) {
    const creature = creatures.find((each) => each.zone === 'battlefield' && !busy.has(each)) ?? creatures[0];
    const against = opposed ? opposed[0] : game.players.find((player) => player !== game.turn.active && !player.lost);
    if (creature && !opposed && !against) throw illegal('506.2', 'The game has no other player to attack.', side.field);
    if (!creature || !against) {
      const missing = (creature && againstName) || creatureName;
      throw illegal(side.rules.declaring, `The game has no "${missing}".${whyNeverMade(game, missing)}`, side.field);
    }
    const { rule, text } = whyNot(game, { creature, against }) ?? {
      rule: side.rules.declaring,
      text: `There is no other ${creatureName} that can ${side.verb}.`,
    };
    throw illegal(rule, text, side.field);
  }

  const asking = { player: controllerOf(game, first.creature), rule: side.rules.capacity };
  const candidates = [...new Set(open.map((pairing) => pairing.creature))];
  const which = `Which ${creatureName} ${side.verb}s?`;
  // If the name is repeated for every one of them, their order is no choice.
  const isChoice = 1 + repeats < candidates.length;
  const creature =
    (isChoice && pickMeant(game, { kind: `${side.verb}er`, prompt: which, ...asking }, candidates)) || first.creature;
  const ways = open.filter((pairing) => pairing.creature === creature);
  const prompt = `What does ${nameOf(game, creature)} ${side.verb}?`;
  const kind = side.verb === 'attack' ? 'defender' : 'blocked';
  const opponents = ways.map((pairing) => pairing.against);
  const next = spreads ? leastOpposed(opponents, declared) : undefined;
  if (next) opponents.sort((one, other) => Number(other === next) - Number(one === next));
  const against = pickMeant(game, { kind, prompt, source: creature, ...asking }, opponents);
  if (side.verb === 'block' && ways.length > 1 && declared.some((pairing) => pairing.against === against)) {
    const detail = `Several attackers are named ${againstName}, and more than one creature blocks the same one. Use ids to say which.`;
    warn(game, { code: 'same_attacker_blocked', detail });
  }
  return ways.find((pairing) => pairing.against === against) ?? first;
}
