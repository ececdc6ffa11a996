import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { loggedBefore, MOST_READ } from './hindsight.js';
import { remark } from './remark.js';

// Why damage is lethal, where the damage that has just been dealt does not show it.

const ACTIONS: readonly string[] = ['zoneChanged', 'abilityActivated', 'specialAction'];

/** The game has checked damage before this. A player may act with no pass in between, as for mana. */
const followsCheck = ({ type, cause, rule }: LogEntry): boolean =>
  type === 'effect' ||
  type === 'resolved' ||
  type === 'stepBegan' ||
  (cause === undefined && ACTIONS.includes(type) && !/^70[04]\./.test(rule));

const freshDamage = ({ id }: GameObject, since: readonly LogEntry[]): number =>
  since.reduce(
    (sum, it) => sum + (it.type === 'damageDealt' && it.rule !== '120.3d' && it.target === id ? Number(it.amount) : 0),
    0,
  );

/** Its toughness, with the Equipment or Aura that has just left it for another permanent. */
function shrinking(game: Game, creature: GameObject, since: readonly LogEntry[]): string {
  const { log } = game.run;
  const moved = since.find(({ type, object, seq }) => {
    if (type !== 'attached') return false;
    const before = log
      .slice(-MOST_READ)
      .findLast((it) => it.type === 'attached' && it.object === object && it.seq < seq);
    return before?.other === creature.id;
  });
  const attachment = moved && game.battlefield.find(({ id }) => id === moved.object);
  const { toughness: now = 0 } = current(game, creature);
  const hasShrunk = !attachment && now < (game.run.opening?.get(creature)?.toughness ?? now);
  const toughness = `its toughness is ${hasShrunk ? 'now ' : ''}${now}`;
  return attachment ? `without ${nameOf(game, attachment)} ${toughness}` : toughness;
}

/** Called for a creature that has been destroyed for it. `first` is the first event of that check. */
export function remarkOnLethalDamage(game: Game, subject: GameObject, first: Proposal | undefined): void {
  const { toughness = 0 } = current(game, subject);
  const [giver] = subject.damage > 0 && subject.damage < toughness ? rulesFor(game, 'lethalByPower', subject) : [];
  if (giver)
    remark(
      game,
      '704.5g',
      `${nameOf(game, giver.frame.source)} makes ${subject.damage} damage lethal to ${nameOf(game, subject)}, going by its power and not its toughness of ${toughness}`,
    );
  if (game.run.log.length - (first?.seq ?? 0) > MOST_READ) return;
  const since = loggedBefore(game, first?.seq, followsCheck);
  if (since.length >= MOST_READ) return;
  const fresh = freshDamage(subject, since);
  const isRecheck = since.some(({ rule, type }) => rule.startsWith('704') && type !== 'ceasedToExist');
  if (isRecheck && subject.damage >= toughness) {
    const before = game.run.opening?.get(subject);
    const lethal =
      before?.keywords.includes('indestructible') && (before.toughness ?? 0) <= subject.damage
        ? 'it has lethal damage, and is no longer indestructible'
        : `${subject.damage} damage is now lethal to it, as its toughness has become ${toughness}`;
    remark(game, '704.3', `${nameOf(game, subject)} goes only when the game checks again, at once: ${lethal}`);
  }
  if (fresh >= toughness || fresh >= subject.damage) return;
  const earlier = `${nameOf(game, subject)} still had ${subject.damage - fresh} damage from earlier`;
  // With no new damage, it is the toughness that has changed.
  const shrunk =
    fresh === 0 && !isRecheck && subject.damage >= toughness ? `, and ${shrinking(game, subject, since)}` : '';
  remark(game, '120.6', `${earlier}, as damage stays until the cleanup step${shrunk}`);
}

/** Called before a replacement effect saves a creature from this destruction, and removes its damage. */
export function remarkOnAvertedDeath(game: Game, creature: GameObject, { rule }: Proposal): void {
  const since = rule === '704.5g' && loggedBefore(game, game.run.log.length + 1, followsCheck);
  const { toughness = 0 } = current(game, creature);
  if (!since || since.length >= MOST_READ || freshDamage(creature, since) > 0 || creature.damage < toughness) return;
  const earlier = `The ${creature.damage} damage that ${nameOf(game, creature)} has from earlier`;
  remark(game, ['704.5g', '120.6'], `${earlier} is lethal, as its toughness is now ${toughness}`);
}
