import type { ActivatedAbility } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import { sequence } from '../../model/build.js';
import { supposeAbility } from '../casting/ability-rules.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { abilitiesInForce, activeEffects, controllerOf } from '../layers/index.js';
import { isType } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { nameAsToken } from './words.js';

/** An event that did not happen, but that players take a real one for. */
export interface LookAlike {
  supposed: Proposal;
  /** The rule that tells the two apart, and what it says of them. */
  rule: string;
  why(): string;
  /** Only an ability whose words ask about this (a card, mana, a card type) is taken in by it. */
  asks?: string;
}

export type Add = (changes: Partial<Proposal>, rule: string, why: () => string, asks?: LookAlike['asks']) => void;

const asCard = (object: GameObject): GameObject => ({ ...object, kind: 'card' });

function ofLeaving(game: Game, event: Proposal, subject: GameObject, add: Add): void {
  const { to, how, result, applied } = event;
  const name = (): string => nameOf(game, subject);
  if (to === 'graveyard') {
    const asDestroyed = { type: 'destroyed', rule: undefined } as const;
    if (how === 'sacrifice') add(asDestroyed, '701.21a', () => `to sacrifice ${name()} is not to destroy it`);
    else if (how !== 'destroy') add(asDestroyed, '701.8b', () => `${name()} is put into the graveyard, not destroyed`);
    if (subject.kind === 'token' && result) {
      add({ subject: asCard(subject), result: asCard(result) }, '111.6', () => 'a token is not a card', 'card');
    }
  } else if (applied?.length && to !== 'command') {
    add({ to: 'graveyard' }, '614.6', () => `${name()} never reaches the graveyard`);
  } else if (to === 'exile') add({ to: 'graveyard' }, '700.4', () => `${name()} is exiled, and does not die`);
  else if (to === 'hand' || to === 'library')
    add({ to: 'graveyard' }, '700.4', () => `${name()} goes to a ${to}, and does not die`);
}

function ofEntering(game: Game, event: Proposal, subject: GameObject, add: Add): void {
  const name = (): string => nameAsToken(game, subject);
  const player = subject.baseController;
  if (subject.tapped)
    add({ type: 'tapped', subject }, '603.2e', () => `${name()} enters tapped, and does not become tapped`);
  const other = event.arrival?.attacking;
  if (other) {
    add({ type: 'attacked', subject, player, other }, '508.4', () => `${name()} was not declared as an attacker`);
  }
  const card = event.subject;
  if (card?.is === 'object' && event.from !== 'stack' && !isType(game, subject, 'Land')) {
    const cast = {
      type: 'spellCast',
      subject: { ...card, zone: 'stack', gone: undefined, baseController: player },
      player,
    } as const;
    add(cast, '701.5a', () => `${name()} is put onto the battlefield, not cast`);
  }
  if (event.how !== 'play' && isType(game, subject, 'Land')) {
    add({ type: 'landPlayed', subject, player }, '305.4', () => `${name()} is put onto the battlefield, not played`);
  }
}

function ofMove(game: Game, event: Proposal, add: Add): void {
  const { subject, result, from, to, how } = event;
  if (to === 'battlefield' && result) ofEntering(game, event, result, add);
  if (subject?.is !== 'object') return;
  if (from === 'battlefield') ofLeaving(game, event, subject, add);
  else if (from === 'library' && to === 'hand' && how !== 'draw') {
    add({ type: 'cardDrawn', player: subject.owner }, '121.5', () => 'to put a card into a hand is not to draw it');
  }
}

function ofLife(game: Game, event: Proposal, add: Add): void {
  const { type, player, how, source } = event;
  if (!player) return;
  if (type === 'lifeLost' && how !== 'damage' && how !== 'pay' && source) {
    const why = (): string => 'loss of life is not damage';
    add({ how: 'damage' }, '119.3', why);
    add({ type: 'damageDealt', subject: player }, '119.3', why);
  }
  if (game.format !== 'twoHeadedGiant') return;
  for (const head of headsOf(game, player)) {
    const verb = type === 'lifeLost' ? 'loses' : 'gains';
    if (head !== player) add({ player: head }, '810.9', () => `only ${player.id} ${verb} the life`);
  }
}

function stays(game: Game, subject: Entity | undefined, rule: string, deed: string, add: Add): void {
  if (subject?.is !== 'object') return;
  const entering = { type: 'zoneChanged', result: subject, to: 'battlefield' } as const;
  add(entering, rule, () => `${nameOf(game, subject)} ${deed}, and does not enter the battlefield`);
}

const ORDINARY_ABILITY: ActivatedAbility = {
  kind: 'activated',
  text: '',
  zones: [],
  cost: {},
  body: { kind: 'instruction', text: '', targets: [], effect: sequence() },
};

function ofManaAbility(game: Game, { player, source }: Proposal, add: Add): void {
  if (!player || !source) return;
  // Few boards care, and nobody asks whether split second stops a payment.
  const isBanned = activeEffects(game, 'forbid').some(
    ({ effect, frame }) => effect.event.type === 'abilityActivated' && !(game.run.cause && frame.ability?.keyword),
  );
  if (!isBanned && !isAwaited(abilitiesInForce(game, 'triggered'), 'abilityActivated')) return;
  const subject = supposeAbility(player, source, { ability: ORDINARY_ABILITY }).on;
  add({ how: undefined, subject }, '605.1a', () => `${nameOf(game, source)}'s ability is a mana ability`, 'mana');
}

function ofAttack(game: Game, { other }: Proposal, add: Add): void {
  if (other?.is !== 'object' || other.protector) return;
  const player = controllerOf(game, other);
  add({ other: player }, '508.1b', () => `to attack ${nameOf(game, other)} is not to attack ${player.id}`);
}

const FINDERS: Partial<Record<Proposal['type'], (game: Game, event: Proposal, add: Add) => void>> = {
  zoneChanged: ofMove,
  lifeGained: ofLife,
  lifeLost: ofLife,
  attacked: ofAttack,
  manaAdded(game, { source }, add) {
    if (source?.zone !== 'battlefield') return;
    add({ how: 'tap' }, '106.12', () => `${nameOf(game, source)} is not tapped for that mana`);
  },
  abilityActivated: ofManaAbility,
  copied(_, { subject }, add) {
    if (subject?.is !== 'object' || subject.kind === 'ability') return;
    add({ type: 'spellCast' }, '707.10', () => 'a copy of a spell is not cast');
  },
  damagePrevented: (_, __, add) => add({ type: 'damageDealt' }, '615.6', () => 'prevented damage is never dealt'),
  damageDealt(game, { combat, source }, add) {
    if (combat || !source || !isType(game, source, 'Creature')) return;
    add({ combat: true }, '120.2b', () => 'that is not combat damage');
  },
  countersAdded(_, { byRule, combat, how, counter }, add) {
    const cause = how === 'cost' ? 'a cost' : combat || how === 'damage' ? 'combat damage' : 'a rule or a cost';
    if (byRule)
      add({ byRule: false }, '614.16', () => `${counter} counters that come from ${cause} are not put on by an effect`);
  },
  phasedIn: (game, { subject }, add) => stays(game, subject, '702.26d', 'phases in', add),
  turnedFaceUp: (game, { subject }, add) => stays(game, subject, '708.8', 'is turned face up', add),
  transformed: (game, { subject }, add) => stays(game, subject, '712.18', 'only transforms', add),
  controlChanged: (game, { subject }, add) => stays(game, subject, '603.6a', 'only changes controller', add),
};

/** A quick test that rules out the most common events. */
export function hasLookAlikes({ type, to, from, how }: Proposal): boolean {
  if (type === 'zoneChanged') return to !== 'stack' && (from !== 'stack' || to === 'battlefield');
  if (type === 'manaAdded') return how !== 'tap';
  return type === 'abilityActivated' ? how === 'mana' : FINDERS[type] !== undefined;
}

export function lookAlikesOf(game: Game, event: Proposal): LookAlike[] {
  const found: LookAlike[] = [];
  FINDERS[event.type]?.(game, event, (changes, rule, why, asks) => {
    found.push({ supposed: amended(event, changes), rule, why, asks });
  });
  return found;
}
