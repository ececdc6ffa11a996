import { eventOf } from '../combat/constraints.js';
import { ATTACKING } from '../combat/declare.js';
import { evasionOf } from '../combat/evasion.js';
import { effectWords } from '../game/blame.js';
import type { GameEvent } from '../game/event.js';
import type { Game } from '../game/game.js';
import { inQuotes, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { Attack } from '../game/turn.js';
import { activeEffects, controllerOf, current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { attackOf } from '../query/relations.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { hasKeyword } from '../query/traits.js';
import { MOST_READ } from './hindsight.js';
import { hasNoOtherPoint } from './on-quiet-combat.js';
import { aside, type Rules, remark } from './remark.js';
import { nameAsToken } from './words.js';

// An attack or a block that stands, though it could not be declared now.

/** A remark that is told beside the declaration comes before what has changed. */
type When = 'now' | 'later';

/** An effect that has just resolved is told as it begins. */
function staticBan(game: Game, event: GameEvent, when: When): string | undefined {
  const frame = forbiddenBy(game, event)?.frame;
  if (frame?.ability?.kind !== 'static') return undefined;
  // The sentence on a block names no creature for an "its".
  const isOwn = frame.source === event.subject && event.type !== 'blocked';
  return `${isOwn ? 'its own' : `${nameOf(game, frame.source)}'s`} ability would ${when} forbid it`;
}

function onBlock(game: Game, blocker: GameObject, attack: Attack, when: When = 'now'): string | undefined {
  const { attacker, blockers, band } = attack;
  // It may have been declared against another member of the band (702.22h).
  if (band !== undefined) return undefined;
  const isTooFew = blockers.length === 1 && hasKeyword(game, attacker, 'menace');
  const why =
    evasionOf(game, blocker, attack)?.why.split(', so ')[0] ??
    (isTooFew ? 'the attacker has menace' : undefined) ??
    staticBan(game, { type: 'blocked', subject: blocker, player: controllerOf(game, blocker), other: attacker }, when);
  return why && `The block stands although ${why}: that counts only as blockers are declared`;
}

const isWall = (game: Game, creature: GameObject): boolean =>
  hasKeyword(game, creature, 'defender') && rulesFor(game, 'attackDespiteDefender', creature).length === 0;

function onAttack(game: Game, { attacker, defender }: Attack, when: When = 'now'): string | undefined {
  const why = isWall(game, attacker)
    ? 'it has defender'
    : staticBan(
        game,
        { type: 'attacked', subject: attacker, player: controllerOf(game, attacker), other: defender },
        when,
      );
  return why && `${nameOf(game, attacker)}'s attack stands although ${why}: that counts only as attackers are declared`;
}

/** What would have kept a creature from being declared as the attacker that it now is. */
function banOnDeclaring(game: Game, { attacker, defender }: Attack): string | undefined {
  const eventFor = ({ attacker: subject, defender: other }: Pick<Attack, 'attacker' | 'defender'>): GameEvent =>
    eventOf(game, ATTACKING, { creature: subject, against: other });
  const event = eventFor({ attacker, defender });
  if (isWall(game, attacker)) return 'its defender';
  const ban =
    forbiddenBy(game, event) ??
    activeEffects(game, 'quota').find(({ effect: { event: pattern, among = pattern, min = 0, max }, frame }) => {
      if (!eventMatches(game, event, pattern, frame)) return false;
      const count = game.combat?.attacks.filter((it) => eventMatches(game, eventFor(it), among, frame)).length ?? 0;
      return count < countOf(game, min, frame) || (max !== undefined && count > countOf(game, max, frame));
    });
  if (!ban) return undefined;
  return ban.frame.source === attacker ? inQuotes(effectWords(game, ban)) : nameOf(game, ban.frame.source);
}

/** Called for a permanent that was to enter attacking. */
export function remarkOnEnteredAttacking(game: Game, creature: GameObject): void {
  const attack = attackOf(game, creature);
  const ban = attack && banOnDeclaring(game, attack);
  const undeclared = `${nameAsToken(game, creature)} enters attacking, so it was never declared as an attacker`;
  // The log tells of most bans as near misses.
  const isLogged = (): boolean => game.run.log.some(({ type, rule }) => type === 'notApplied' && rule === '508.4');
  if (ban)
    remark(game, ['508.4', '508.4c'], () => (isLogged() ? undefined : `${undeclared}, and ${ban} does not stop it`));
  else aside(game, '508.4', undeclared);
}

/** Whether it was put onto the battlefield attacking (508.4) or blocking (509.4). */
const enteredInCombat = ({ run }: Game, { id }: GameObject, rule: string): boolean =>
  run.log.slice(-MOST_READ).some((it) => it.object === id && it.rule === rule);

const OF_BLOCK: Rules = ['509.1b', '509.1h'];
const OF_ATTACK: Rules = ['506.4a', '508.1c'];

function onPowerless(game: Game, attacker: GameObject): void {
  const { power = 1, base } = current(game, attacker);
  // Power that has been lowered is told of as the damage is assigned.
  if ((base?.power ?? power) > power) return;
  if (power > 0 || game.combat?.firstStrikers?.includes(attacker)) return;
  if (rulesFor(game, 'assignToughness', attacker).length > 0) return;
  aside(game, ['510.1a', '120.8'], `${nameOf(game, attacker)} has power ${power}, so it deals no combat damage at all`);
}

const MOST_ATTACKS = 8;

/** Called as a combat damage step begins. */
export function remarkOnDamageStep(game: Game): void {
  for (const attack of game.combat?.attacks.slice(0, MOST_ATTACKS) ?? []) {
    const [blocker] = attack.blockers;
    const block = blocker && onBlock(game, blocker, attack);
    if (block) remark(game, enteredInCombat(game, blocker, '509.4') ? '509.4b' : OF_BLOCK, block);
    const stands = onAttack(game, attack);
    if (stands && !enteredInCombat(game, attack.attacker, '508.4')) remark(game, OF_ATTACK, stands);
    if (game.turn.step === 'combatDamage') onPowerless(game, attack.attacker);
  }
}

/** The attack as the request ends, if that is before damage. */
function pending(game: Game, attacker: GameObject): Attack | undefined {
  const { step } = game.turn;
  return step === 'declareAttackers' || step === 'declareBlockers' ? attackOf(game, attacker) : undefined;
}

/** Called as a creature is declared as a blocker. */
export function watchBlock(game: Game, blocker: GameObject, attacker: GameObject): void {
  aside(game, OF_BLOCK, () => {
    const attack = pending(game, attacker);
    return attack?.blockers.includes(blocker) ? onBlock(game, blocker, attack, 'later') : undefined;
  });
}

/** Called as a creature is declared as an attacker. */
export function watchAttack(game: Game, attacker: GameObject): void {
  aside(game, OF_ATTACK, () => {
    const attack = pending(game, attacker);
    return attack && onAttack(game, attack, 'later');
  });
  if (hasKeyword(game, attacker, 'vigilance'))
    aside(game, ['702.20b', '508.1f'], () => {
      if (attacker.tapped || attacker.gone) return undefined;
      const stays = `${nameOf(game, attacker)} stays untapped, as it`;
      if (!hasKeyword(game, attacker, 'vigilance'))
        return pending(game, attacker) && `${stays} had vigilance when it was declared as an attacker`;
      return hasNoOtherPoint(game) ? `${stays} has vigilance` : undefined;
    });
}
