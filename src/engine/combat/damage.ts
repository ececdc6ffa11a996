import { CHOSEN_ONCE } from '../../model/rule-change.js';
import { happen } from '../events/happen.js';
import { askDivide, askYesNo, entityChoice } from '../game/ask.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type Entity, type GameObject, isObject, isPlayer } from '../game/object.js';
import { invalidChoice } from '../game/refusal.js';
import type { Attack } from '../game/turn.js';
import { leaveUnasked } from '../game/unasked.js';
import { controllerOf, current } from '../layers/index.js';
import { lethalDamageTo, rulesFor } from '../query/rules.js';
import { counterCount, hasKeyword } from '../query/traits.js';
import { remarkOnIdleBlocker, remarkOnPowerless } from '../reasons/on-attacks.js';
import { aside } from '../reasons/remark.js';
import { contestInitiative } from '../turn/initiative.js';
import { contestMonarchy } from '../turn/monarch.js';
import { banderAmong } from './bands.js';
import { creaturesInCombat } from './index.js';
import { whyNotAssigned } from './wrong-assignment.js';

interface Assignment {
  source: GameObject;
  to: Entity;
  amount: number;
}

const TRAMPLE_OVER_PLANESWALKERS = 'trample over planeswalkers';

export const firstStrikersIn = (game: Game): GameObject[] =>
  creaturesInCombat(game).filter(
    (creature) => hasKeyword(game, creature, 'first strike') || hasKeyword(game, creature, 'double strike'),
  );

/** Rule 510.1a. */
function damageOf(game: Game, creature: GameObject): number {
  if (rulesFor(game, 'assignNoDamage', creature).length > 0) return 0;
  const { power = 0, toughness = 0 } = current(game, creature);
  return Math.max(0, rulesFor(game, 'assignToughness', creature).length > 0 ? toughness : power);
}

const assignedTo = (entity: Entity, assigned: readonly Assignment[]): Assignment[] =>
  assigned.filter(({ to, amount }) => to === entity && amount > 0);

const sumOf = (assigned: readonly Assignment[]): number => assigned.reduce((sum, { amount }) => sum + amount, 0);

/** What the source must assign to be lethal, given what others assign in this step (702.19b, 702.2c). */
function lethalDamage(game: Game, source: GameObject, creature: GameObject, assigned: readonly Assignment[]): number {
  const others = assignedTo(creature, assigned);
  if (others.some((other) => hasKeyword(game, other.source, 'deathtouch'))) return 0;
  const left = Math.max(0, lethalDamageTo(game, creature) - creature.damage - sumOf(others));
  return hasKeyword(game, source, 'deathtouch') ? Math.min(1, left) : left;
}

interface Recipient {
  to: Entity;
  /** What it takes before damage can go to a later rank. */
  lethal: number;
  /** Blockers, then what is attacked, then the controller of a planeswalker that is trampled over. */
  rank: number;
}

function divide(game: Game, source: GameObject, all: readonly Recipient[], rule: string): Assignment[] {
  const total = damageOf(game, source);
  const owedBefore = (rank: number): number => all.reduce((sum, each) => sum + (each.rank < rank ? each.lethal : 0), 0);
  const recipients = all.filter(({ rank }) => total > owedBefore(rank));
  const whyNot = (named: string) =>
    whyNotAssigned(
      game,
      source,
      all.map(({ to }) => to),
      recipients.map(({ to }) => to),
      named,
    );
  if (recipients.length <= 1) {
    // Whatever is unblocked has nothing to divide.
    if (all[0]?.rank === 0 && rule !== '510.1d') leaveUnasked(game, { rule, whyNot });
    return recipients.map(({ to }) => ({ source, to, amount: total }));
  }

  let left = total;
  const suggested = recipients.map(({ lethal }, index) => {
    const share = index === recipients.length - 1 ? left : Math.min(left, lethal);
    left -= share;
    return share;
  });
  const prompt = `Assign the ${total} combat damage of ${nameOf(game, source)}.`;
  // Against a creature with banding, that creature's controller assigns it (702.22j-k).
  const banding = banderAmong(
    game,
    recipients.filter(({ rank }) => rank === 0).map(({ to }) => to),
  );
  const player = controllerOf(game, banding && isObject(banding) ? banding : source);
  const asking = {
    player,
    kind: 'combatDamage',
    rule: banding ? (rule === '510.1d' ? '702.22k' : '702.22j') : rule,
    prompt,
    source,
    whyNot,
  };
  const options = recipients.map(({ to }) => entityChoice(game, to));
  const shares = askDivide(game, asking, options, total, 0, suggested);
  if (asking.rule === '510.1d')
    aside(
      game,
      rule,
      `${player.id} divides ${nameOf(game, source)}'s ${total} damage among the creatures that it blocks`,
    );
  const shareOf = (recipient: Recipient): number => shares[recipients.indexOf(recipient)] ?? 0;
  for (const short of recipients.filter((each) => shareOf(each) < each.lethal)) {
    const later = recipients.find((each) => each.rank > short.rank && shareOf(each) > 0);
    if (!later) continue;
    const [first, second] = [nameOf(game, short.to), nameOf(game, later.to)];
    throw invalidChoice(rule, `${first} must be assigned ${short.lethal} damage before any goes to ${second}.`);
  }
  return recipients.map((recipient) => ({ source, to: recipient.to, amount: shareOf(recipient) }));
}

const tramples = (game: Game, { attacker, defender }: Attack): boolean =>
  hasKeyword(game, attacker, 'trample') ||
  (isObject(defender) && hasKeyword(game, attacker, TRAMPLE_OVER_PLANESWALKERS));

function ignoresBlockers(game: Game, { attacker, blocked }: Attack): boolean {
  if (!blocked) return true;
  const leaves = rulesFor(game, 'assignAsUnblocked', attacker);
  if (leaves.length === 0) return false;
  if (leaves.some(({ frame }) => frame.slots.has(CHOSEN_ONCE))) return true;
  const prompt = `Have ${nameOf(game, attacker)} assign its combat damage as though it weren't blocked?`;
  const player = controllerOf(game, attacker);
  return askYesNo(game, { player, kind: 'combatDamageUnblocked', rule: '510.1c', prompt, source: attacker });
}

/** Rules 510.1b-c and 702.19. */
function assignAttacker(game: Game, attack: Attack, assigned: readonly Assignment[]): Assignment[] {
  const { attacker, defender, defendingPlayer } = attack;
  const isUnblocked = ignoresBlockers(game, attack);
  const recipients = (isUnblocked ? [] : attack.blockers).map((blocker): Recipient => {
    return { to: blocker, lethal: lethalDamage(game, attacker, blocker, assigned), rank: 0 };
  });
  const isTrampling = !isUnblocked && tramples(game, attack);
  if ((isUnblocked || isTrampling) && !defendingPlayer.lost) {
    const loyalty = isPlayer(defender) ? 0 : counterCount(defender, 'loyalty') - sumOf(assignedTo(defender, assigned));
    if (!attack.defenderRemoved) recipients.push({ to: defender, lethal: Math.max(0, loyalty), rank: 1 });
    const isPlaneswalker = isObject(defender) && !defender.protector;
    if (isPlaneswalker && hasKeyword(game, attacker, TRAMPLE_OVER_PLANESWALKERS)) {
      recipients.push({ to: defendingPlayer, lethal: 0, rank: 2 });
    }
  }
  if (recipients.length === 0) {
    const [rule, why] = isUnblocked
      ? ['510.1b', 'attacks nothing now']
      : ['510.1c', 'stays blocked though it has no blocker'];
    const text = `${nameOf(game, attacker)} ${why}, and assigns no combat damage.`;
    log(game, 'noCombatDamage', rule, text, { source: attacker.id, seeAlso: isUnblocked ? '506.4c' : '509.1h' });
  }
  const shares = divide(game, attacker, recipients, isTrampling ? '702.19b' : '510.1c');
  if (isTrampling) tellTrample(game, attack, shares);
  return shares;
}

/** Says why a blocked creature's damage reaches what it attacks. */
function tellTrample(game: Game, { attacker, defender, blockers }: Attack, shares: readonly Assignment[]): void {
  const amount = sumOf(assignedTo(defender, shares));
  if (amount === 0) return;
  const [rule, why] =
    blockers.length === 0
      ? ['702.19d', 'as no blocker is left']
      : hasKeyword(game, attacker, 'deathtouch')
        ? ['702.2c', 'as deathtouch makes 1 damage lethal to a blocker']
        : blockers.every((it) => it.damage >= lethalDamageTo(game, it))
          ? ['702.19b', 'as what blocks it already has lethal damage']
          : ['702.19b', 'after assigning lethal damage to what blocks it'];
  const text = `${nameOf(game, attacker)} tramples over to ${nameOf(game, defender)} for ${amount}, ${why}.`;
  log(game, 'trampled', rule, text, { source: attacker.id, target: defender.id, amount });
}

/** Rules 510.1, 510.2 and 510.4. */
export function dealCombatDamage(game: Game): void {
  const { combat } = game;
  if (!combat) return;
  const isFirst = game.turn.step === 'firstStrikeDamage';
  const { firstStrikers = [] } = combat;
  const strikes = (creature: GameObject): boolean => {
    const isDue = firstStrikers.includes(creature) ? isFirst || hasKeyword(game, creature, 'double strike') : !isFirst;
    if (!isDue || damageOf(game, creature) > 0) return isDue;
    remarkOnPowerless(game, creature, !combat.blockers.includes(creature));
    return false;
  };

  const assigned: Assignment[] = [];
  // Tramplers go last, so that they can count on what the others assign.
  const attacks = combat.attacks.toSorted((a, b) => Number(tramples(game, a)) - Number(tramples(game, b)));
  for (const attack of attacks) if (strikes(attack.attacker)) assigned.push(...assignAttacker(game, attack, assigned));
  for (const blocker of combat.blockers.filter(strikes)) {
    const recipients = combat.attacks
      .filter(({ blockers }) => blockers.includes(blocker))
      .map(({ attacker }) => ({ to: attacker, lethal: lethalDamage(game, blocker, attacker, assigned), rank: 0 }));
    if (recipients.length === 0) remarkOnIdleBlocker(game, blocker);
    assigned.push(...divide(game, blocker, recipients, '510.1d'));
  }
  const events = assigned.flatMap(({ source, to, amount }): Proposal[] =>
    amount > 0 ? [proposal({ type: 'damageDealt', source, subject: to, amount, combat: true })] : [],
  );
  const dealt = happen(game, events);
  contestMonarchy(game, dealt);
  contestInitiative(game, dealt);
}
