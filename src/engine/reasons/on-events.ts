import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, placeWords } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { headsOf, isActive } from '../game/players.js';
import type { LogEntry } from '../game/run.js';
import { abilitiesInForce, activeEffects, controllerOf, current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { rulesFor } from '../query/rules.js';
import { counterCount, hasKeyword, hasSubtype, isType } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { logOwnCastMisses } from './near-misses.js';
import { remarkOnCopied } from './on-copies.js';
import { remarkOnDamage, remarkOnLifelink } from './on-damage.js';
import { layerReasons } from './on-layers.js';
import { remarkOnEntering, remarkOnLeaving, remarkOnUnstacking } from './on-moves.js';
import { aside, footnote, isPlainPayment, remark, takesRemarks } from './remark.js';

/** How many events of a batch are looked at, and how far back the log and the history are read. */
const MOST_EVENTS = 8;
const MOST_RECALLED = 64;

/** The latest entries before this `seq`, back to the one that `isStart` or to the last pass of priority. */
function loggedBefore(game: Game, seq: number | undefined, isStart?: (entry: LogEntry) => boolean): LogEntry[] {
  const end = (seq ?? 1) - 1;
  const recent = game.run.log.slice(Math.max(0, end - MOST_RECALLED), end);
  return recent.slice(recent.findLastIndex((entry) => entry.type === 'passed' || isStart?.(entry)) + 1);
}

function onLethalDamage(game: Game, subject: GameObject, first: Proposal | undefined): void {
  const { toughness = 0 } = current(game, subject);
  if (subject.damage > 0 && subject.damage < toughness)
    remark(
      game,
      '704.5g',
      `An effect makes ${subject.damage} damage lethal to ${nameOf(game, subject)}, though its toughness is ${toughness}`,
    );
  if (game.run.log.length - (first?.seq ?? 0) > MOST_RECALLED) return;
  const since = loggedBefore(
    game,
    first?.seq,
    ({ rule, type }) => type === 'effect' || (rule.startsWith('704') && type !== 'ceasedToExist'),
  );
  if (since.length >= MOST_RECALLED) return;
  const fresh = since.reduce(
    (sum, it) => sum + (it.type === 'damageDealt' && it.target === subject.id ? Number(it.amount) : 0),
    0,
  );
  if (fresh >= toughness || fresh >= subject.damage) return;
  const earlier = `${nameOf(game, subject)} still had ${subject.damage - fresh} damage from earlier`;
  remark(game, '120.6', `${earlier}, as damage stays until the cleanup step`);
}

function onReplaced(game: Game, { type, applied = [], source, within }: Proposal): void {
  const wasOrdered = game.run.remarks?.some(({ rules }) => rules[0] === '616.1');
  const isArrival = type === 'countersAdded' && within?.to === 'battlefield';
  const own = applied.length - (isArrival ? (within.applied?.length ?? 0) : 0);
  if (own > 1 && (applied !== within?.applied || type === 'tokensCreated') && type !== 'zoneChanged' && !wasOrdered) {
    remark(game, '614.5', 'Each replacement effect applies only once to an event');
  }
  if (isArrival && own > 0) remark(game, '122.6', 'Entering with counters counts as having them put on');
  if (type !== 'damageDealt' || source?.zone !== 'battlefield') return;
  if (source.gone) {
    remark(game, '608.2h', `${nameOf(game, source)} has left the battlefield, and is judged as it last was there`);
  }
  const older = applied.find(({ lasting }) => lasting && lasting.timestamp < source.timestamp);
  if (!older) return;
  const covers = `The effect of ${nameOf(game, older.frame.source)} changes no characteristics`;
  remark(game, '611.2c', `${covers}, so it covers ${nameOf(game, source)}, which came later`);
}

function onLandPlayed(game: Game, { player, from }: Proposal, land: GameObject): void {
  if (player && from && from !== 'hand')
    aside(
      game,
      '305.1',
      () =>
        `An effect lets ${player.id} play ${nameOf(game, land)} from ${placeWords(from).replace(/^.n /, '')}, which uses up a land play`,
    );
  if (isAwaited(abilitiesInForce(game, 'triggered'), 'spellCast'))
    aside(game, '305.1', 'A land is played, and is never a spell');
  if (land.card?.layout === 'modal') aside(game, '712.12', 'A modal double-faced card is played with a land face up');
  const isPut = ({ to, how, result }: GameEvent): boolean =>
    to === 'battlefield' &&
    how !== 'play' &&
    result?.baseController === player &&
    !!result &&
    isType(game, result, 'Land');
  if (player && player.landsPlayed > 1)
    remark(game, '305.2', `An effect lets ${player.id} play more than one land this turn`);
  else if (game.history.thisTurn.slice(-MOST_RECALLED).some(isPut)) {
    remark(game, '305.4', 'A land that was put onto the battlefield does not count as the land played for the turn');
  }
}

function onAttackStep(game: Game): void {
  if (activeEffects(game, 'require').some(({ effect }) => effect.event.type === 'attacked'))
    aside(game, '508.1d', 'A creature that must attack does so only if it can, and nobody has to pay a cost for that');
}

function onTapping(game: Game, { type, player, rule }: Proposal, permanent: GameObject): void {
  const { combat } = game;
  if (game.run.paying && rule !== '107.5' && permanent.summoningSick && isType(game, permanent, 'Creature'))
    aside(game, '302.6', 'Summoning sickness stops only attacking, {T} and {Q}, and no other tapping');
  if (rule === '502.3' && player && !isActive(game, player))
    aside(game, '502.3', `${player.id}'s permanents untap together with those of the active player, with no choice`);
  if (combat?.blockers.includes(permanent) || combat?.attacks.some(({ attacker }) => attacker === permanent))
    aside(game, '506.4b', `${nameOf(game, permanent)} stays in combat though it is ${type}`);
}

function onControlChanged(game: Game, permanent: GameObject): void {
  for (const { rules, text } of layerReasons(game, [permanent], '2')) remark(game, rules, text);
  const attached = game.battlefield.find(({ attachedTo }) => attachedTo === permanent);
  if (!attached || controllerOf(game, attached) === controllerOf(game, permanent)) return;
  const rule = hasSubtype(game, attached, 'Aura') ? '303.4e' : '301.5d';
  aside(game, rule, `${nameOf(game, attached)} stays attached, and keeps its own controller`);
}

function onDeclared(game: Game, event: Proposal, creature: GameObject): void {
  const isAttack = event.type === 'attacked';
  if (activeEffects(game, 'toll').some(({ effect, frame }) => eventMatches(game, event, effect.event, frame)))
    aside(
      game,
      isAttack ? '508.1h' : '509.1d',
      `The cost to ${isAttack ? 'attack' : 'block'} is paid for each creature, all at once as they are declared`,
    );
  if (isAttack && creature.summoningSick && hasKeyword(game, creature, 'haste'))
    footnote(game, '702.10b', () => `${nameOf(game, creature)} has haste, so it can attack at once`);
  else if (isAttack && !current(game, creature).copiable.types.includes('Creature'))
    footnote(game, '302.6', 'To attack, it need only have been controlled since the turn began, as a creature or not');
  const demand = activeEffects(game, 'require').find(({ effect, frame }) =>
    eventMatches(game, event, effect.event, frame),
  );
  if (!demand) return;
  const [rule, verb] = isAttack ? ['508.1d', 'attack'] : ['509.1c', 'block'];
  const { source } = demand.frame;
  remark(
    game,
    isAttack && rulesFor(game, 'goaded', creature).length > 0 ? ['701.15b', rule] : rule,
    `${nameOf(game, creature)} must ${verb} if able${source === creature ? '' : `, because of ${nameOf(game, source)}`}`,
  );
}

const isChosenMove = ({ how }: Proposal): boolean => how === 'discard' || how === 'sacrifice';

const COSTS: readonly unknown[] = ['sacrifice', 'discard', 'pay'];

function onCountered(game: Game, subject: GameObject): void {
  const origin = game.run.origins?.get(subject.id);
  const isEarlier = ({ type, how }: LogEntry): boolean =>
    type === 'spellCast' || (type === 'abilityActivated' && how !== 'mana');
  const entry = game.run.log[(origin ?? 0) - 1];
  if (entry?.type === 'putOnStack' && game.run.log[(entry.cause ?? 0) - 1]?.rule === '603.7')
    aside(game, '603.7b', 'A delayed ability with no stated duration triggers only once, even if it is countered');
  if (!entry || entry.type === 'putOnStack') return;
  if (loggedBefore(game, origin, isEarlier).some(({ how }) => COSTS.includes(how))) {
    aside(game, '701.6b', `What was paid for ${nameOf(game, subject)} is not given back`);
  }
}

function onLoss(game: Game, { rule, seq, player }: Proposal): void {
  if (!player || (rule !== '704.5a' && rule !== '704.6a')) return;
  const since = loggedBefore(game, seq);
  if (since.length === 0 || since.length >= MOST_RECALLED || since.some(({ type }) => type === 'lifeLost')) return;
  remark(game, '704.3', `${player.id} cannot act first: the game checks life totals before anyone gets priority`);
}

function onTeams(game: Game, { type, player, subject, other, counter }: Proposal): void {
  if ((type === 'lifeGained' || type === 'lifeLost') && player) {
    remark(game, '810.9', `${listWords(headsOf(game, player).map(({ id }) => id))} share one life total`);
  } else if (type === 'countersAdded' && counter === 'poison' && subject?.is === 'player') {
    const count = counterCount(subject, counter);
    remark(
      game,
      ['810.8d', '810.10'],
      `${subject.id}'s team shares its poison counters, has ${count}, and loses at 15`,
    );
  } else if (
    type === 'blocked' &&
    game.combat?.attacks.some((it) => it.attacker === other && it.defendingPlayer !== player)
  ) {
    remark(game, '805.10d', 'The defending team blocks together, whichever of its players is attacked');
  }
}

const mightRegenerate = (game: Game): boolean =>
  game.lasting.length > 0 || activeEffects(game, 'replace').some(({ effect }) => effect.event.type === 'destroyed');

function remarkOn(game: Game, event: Proposal, events: readonly Proposal[]): void {
  const { type, subject, result, rule } = event;
  if (type === 'damageDealt' || type === 'damagePrevented') remarkOnDamage(game, event, events);
  else if (type === 'lifeGained' && rule === '702.15b') remarkOnLifelink(game, event, events);
  else if (type === 'gameLost') onLoss(game, event);
  else if (type === 'stepBegan' && event.step === 'declareAttackers') onAttackStep(game);
  else if (type === 'manaAdded' && event.riders)
    footnote(game, '106.6', 'Restrictions and effects on mana stay with it until it is spent');
  else if (type === 'zoneChanged' && event.to === 'battlefield' && result)
    remarkOnEntering(game, event, result, events);
  else if (event.from === 'library' && event.to === 'hand' && event.how !== 'draw')
    footnote(game, '121.5', 'A card that is put into a hand is not drawn');
  else if (subject?.is !== 'object') return;
  else if (type === 'zoneChanged' && event.from === 'battlefield') remarkOnLeaving(game, event, subject, events);
  else if (type === 'zoneChanged' && event.from === 'stack') remarkOnUnstacking(game, event, subject);
  else if (type === 'zoneChanged' && event.to === 'graveyard' && subject.card?.layout === 'split')
    footnote(game, '709.2', () => `${nameOf(game, subject)} is one card, not two`);
  else if ((type === 'tapped' || type === 'untapped') && rule !== '508.1f') onTapping(game, event, subject);
  else if (type === 'destroyed' && rule === '704.5g') onLethalDamage(game, subject, events[0]);
  else if (type === 'spellCast') logOwnCastMisses(game, event, subject);
  else if (type === 'attacked' || type === 'blocked') onDeclared(game, event, subject);
  else if (type === 'phasedOut')
    aside(
      game,
      ['702.26b', '702.26d'],
      'A phased-out permanent is treated as not existing, but has not left the battlefield',
    );
  else if (type === 'turnedFaceUp')
    aside(game, '708.8', 'A permanent that is turned face up stays the same one, and does not enter');
  else if (type === 'transformed')
    footnote(game, '712.18', 'A permanent that transforms stays the same one, and does not enter');
  else if (type === 'unattached' && rule === '704.5n' && event.other?.is === 'object' && !event.other.gone)
    remark(
      game,
      rule,
      `${nameOf(game, subject)} becomes unattached from ${nameOf(game, event.other)}, because it cannot stay attached there`,
    );
  else if (type === 'destroyed' && event.noRegeneration && mightRegenerate(game))
    footnote(game, '701.19c', 'Regeneration does not save what cannot be regenerated');
  else if (type === 'landPlayed') onLandPlayed(game, event, subject);
  else if (type === 'copied') remarkOnCopied(game, event, subject);
  else if (type === 'countered') onCountered(game, subject);
  else if (type === 'controlChanged') onControlChanged(game, subject);
}

/** Called for each batch of events, once it is logged. */
export function remarkOnEvents(game: Game, events: readonly Proposal[]): void {
  if (isPlainPayment(game, events)) return;
  const first = events[0];
  if (first && isChosenMove(first) && events.some((it) => isChosenMove(it) && it.player !== first.player)) {
    aside(game, '101.4', 'The players choose in turn order, and then all of it happens at once');
  }
  const paidFor = first && game.run.paying && isChosenMove(first) && game.stack.at(-1);
  if (first && paidFor && !game.run.resolving) logOwnCastMisses(game, first, paidFor);
  for (let at = 0; at < events.length && at < MOST_EVENTS && takesRemarks(game); at++) {
    const event = events[at];
    if (!event) return;
    if (event.applied) onReplaced(game, event);
    if (game.format === 'twoHeadedGiant') onTeams(game, event);
    remarkOn(game, event, events);
  }
}

/** Called after several cards were drawn, with the length that the log had before. */
export function remarkOnDraws(game: Game, told: number): void {
  const isTouched = ({ type }: LogEntry): boolean =>
    type === 'triggered' || type === 'replaced' || type === 'forbidden';
  if (game.run.log.slice(told, told + MOST_RECALLED).some(isTouched)) {
    remark(game, '121.2', 'Cards are drawn one at a time, and each draw is an event of its own');
  }
}
