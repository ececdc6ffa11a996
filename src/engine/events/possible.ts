import { isPermanentType } from '../../model/card-types.js';
import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { forbiddenBy } from '../query/rules.js';
import { counterCount, hasKeyword, isPresent } from '../query/traits.js';
import { glossKeyword } from '../reasons/on-grants.js';
import { glossBan } from '../reasons/on-obstacles.js';
import { canAttach } from './attach.js';
import { describeWith } from './describe.js';

const isPermanent = (entity: Entity | undefined): entity is GameObject =>
  entity?.is === 'object' && entity.zone === 'battlefield' && isPresent(entity);

const DAMAGEABLE = ['Creature', 'Planeswalker', 'Battle'];

function canMove(game: Game, { subject, result }: Proposal): boolean {
  if (!result || result.owner.lost) return false;
  if (subject?.is === 'object') {
    if (subject.gone || subject.kind === 'ability' || subject.kind === 'emblem') return false;
    // A token that has left the battlefield stays where it is (111.8).
    if (subject.kind === 'token' && subject.zone !== 'battlefield') return false;
  }
  // An instant or a sorcery cannot enter the battlefield (400.4a).
  if (result.zone !== 'battlefield' || result.faceDown || result.kind === 'unknown') return true;
  return current(game, result).copiable.types.some(isPermanentType);
}

/** Whether there is anything to happen: no damage is 0 (120.8), and only an untapped permanent is tapped (701.26a). */
export function isPossible(game: Game, event: Proposal): boolean {
  const { subject, player, other, amount = 0 } = event;
  switch (event.type) {
    case 'zoneChanged':
      return canMove(game, event);
    case 'destroyed':
      return isPermanent(subject);
    case 'countered':
      return subject?.is === 'object' && subject.zone === 'stack' && !subject.gone;
    case 'damageDealt':
      if (amount <= 0 || !subject || !isPresent(subject)) return false;
      if (subject.is === 'player') return true;
      return isPermanent(subject) && current(game, subject).types.some((type) => DAMAGEABLE.includes(type));
    case 'lifeGained':
    case 'lifeLost':
    case 'tokensCreated':
      return amount > 0 && player?.lost === false;
    case 'cardDrawn':
    case 'gameLost':
      return player?.lost === false;
    case 'countersAdded':
      return amount > 0 && subject !== undefined && isPresent(subject);
    case 'countersRemoved':
      return (
        amount > 0 && subject !== undefined && isPresent(subject) && counterCount(subject, event.counter ?? '') > 0
      );
    case 'tapped':
    case 'untapped':
      return isPermanent(subject) && subject.tapped === (event.type === 'untapped');
    case 'attached':
      return isPermanent(subject) && !!other && subject.attachedTo !== other && canAttach(game, subject, other);
    case 'unattached':
      return isPermanent(subject) && subject.attachedTo !== undefined;
    case 'manaAdded':
      return (event.mana?.length ?? 0) > 0;
    default:
      return true;
  }
}

/** The events that `happen` itself carries out. Whoever proposes another has already checked that it may be. */
const CHECKED: ReadonlySet<Proposal['type']> = new Set([
  'zoneChanged',
  'cardDrawn',
  'destroyed',
  'countered',
  'tokensCreated',
  'damageDealt',
  'lifeGained',
  'lifeLost',
  'countersAdded',
  'countersRemoved',
  'tapped',
  'untapped',
  'transformed',
  'turnedFaceUp',
  'turnedFaceDown',
  'phasedIn',
  'phasedOut',
  'gameLost',
  'gameWon',
] as const);

const BAN_RULES: Partial<Record<Proposal['type'], string>> = { lifeGained: '119.7', lifeLost: '119.8' };

export function forbiddingEffect(game: Game, event: GameEvent): ReturnType<typeof forbiddenBy> {
  const { subject, result } = event;
  // A card is turned face down, and is a creature card, before it is put onto the battlefield (701.40a).
  const isTurned = result?.entering && result.faceDown && subject?.is === 'object' && !subject.faceDown;
  return forbiddenBy(game, isTurned ? { ...event, subject: { ...subject, faceDown: result.faceDown } } : event);
}

/** In Two-Headed Giant, these bans hold for a whole team. By the event's kind of counter, or else its type. */
const TEAM_BAN_RULES: Readonly<Record<string, string>> = {
  lifeGained: '810.9g',
  lifeLost: '810.9h',
  poison: '810.10c',
};

/** Nothing, unless it is the player's teammate that the ban is on. */
function ruleOfTeamBan(
  game: Game,
  event: Proposal,
  { effect, frame }: NonNullable<ReturnType<typeof forbiddenBy>>,
): string | undefined {
  const rule = game.format === 'twoHeadedGiant' ? TEAM_BAN_RULES[event.counter ?? event.type] : undefined;
  return rule && !eventMatches(game, event, effect.event, frame) ? rule : undefined;
}

/** Whether no "can't" stops it (614.17). One that does is logged. */
export function isAllowed(game: Game, event: Proposal): boolean {
  // A player can concede at any time (104.3a).
  if (!CHECKED.has(event.type) || event.how === 'concede') return true;
  const { subject, cause } = event;
  if (event.type === 'destroyed' && subject && hasKeyword(game, subject, 'indestructible')) {
    const text = `${nameOf(game, subject)} is indestructible, so it is not destroyed.`;
    log(game, 'forbidden', '702.12b', text, { object: subject.id, cause });
    if (subject.is === 'object') glossKeyword(game, subject, 'indestructible');
    return false;
  }
  const ban = forbiddingEffect(game, event);
  if (!ban) return true;
  const { source } = ban.frame;
  const teamRule = ruleOfTeamBan(game, event, ban);
  const giver =
    source.id === subject?.id
      ? 'its own ability'
      : nameOf(game, source) + (teamRule ? ', which binds the whole team' : '');
  const text = `${describeWith(game, event, event.how === 'untapStep' ? 'does not' : "can't")}, because of ${giver}.`;
  log(game, 'forbidden', event.how === 'untapStep' ? '502.3' : '101.2', text, {
    object: subject?.id,
    source: source.id,
    cause,
    seeAlso: teamRule ?? BAN_RULES[event.type],
  });
  if (event.how === 'sacrifice') glossBan(game, ban.frame);
  return false;
}
