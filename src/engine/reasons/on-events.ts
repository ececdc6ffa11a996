import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { abilitiesInForce, controllerOf } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { rulesFor } from '../query/rules.js';
import { counterCount, hasSubtype, isProtectedFrom, isType } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { resolvingSays } from './gloss.js';
import {
  asideIf,
  cameAfter,
  howItWorks,
  isDelayed,
  isSimpleQuestion,
  loggedAfter,
  loggedBefore,
  MOST_READ,
} from './hindsight.js';
import { logOwnCastMisses } from './near-misses.js';
import { remarkOnDeclared, remarkOnLateAttacker, remarkOnPhasingIn, remarkOnTapping } from './on-combat.js';
import { remarkOnDamage, remarkOnLifelink } from './on-damage.js';
import { remarkOnDamageStep } from './on-declarations.js';
import { remarkOnArrival } from './on-entering.js';
import { remarkOnHiddenExile, remarkOnUnexiled } from './on-exile.js';
import { remarkOnUnresolved } from './on-failed-spells.js';
import { remarkOnLostKeywords } from './on-freed.js';
import { glossGrantsIn } from './on-grants.js';
import { remarkOnActivated, remarkOnAttached, remarkOnPerformed } from './on-keywords.js';
import { layerReasons } from './on-layers.js';
import { remarkOnLethalDamage } from './on-lethal-damage.js';
import { remarkOnLifeLost, remarkOnLoss } from './on-life.js';
import { remarkOnUnstoppedTurning } from './on-limits.js';
import { remarkOnEntering, remarkOnLeaving, remarkOnUnstacking } from './on-moves.js';
import { remarkOnObstaclesIn, whyUnattachable } from './on-obstacles.js';
import { remarkOnListenerLeaving } from './on-quiet-triggers.js';
import { remarkOnCopied } from './on-stack-copies.js';
import { remarkOnSlowMana } from './on-text.js';
import { aside, footnote, isPlainPayment, remark, takesRemarks } from './remark.js';

/** How many events of a batch are looked at. */
const MOST_EVENTS = 8;

function onReplaced(game: Game, { type, applied = [], source, subject, within }: Proposal): void {
  const wasOrdered = game.run.remarks?.some(({ rules }) => rules[0] === '616.1');
  const isArrival = type === 'countersAdded' && within?.to === 'battlefield';
  const own = applied.length - (isArrival ? (within.applied?.length ?? 0) : 0);
  if (own > 1 && (applied !== within?.applied || type === 'tokensCreated') && type !== 'zoneChanged' && !wasOrdered) {
    const names = applied.slice(-own).flatMap(({ rules, frame }) => (rules ? [] : nameOf(game, frame.source)));
    const [one, ...others] = new Set(names);
    const each = others.length > 0 ? `${listWords([`${one}`, ...others])} each apply` : `Each ${one} applies`;
    // What one effect has made in place of a token is a new event for the next.
    const once = type === 'tokensCreated' && applied === within?.applied ? 'once to each token' : 'once';
    if (names.length > 1) remark(game, '614.5', `${each} ${once}, one after the other`);
  }
  const last = applied.at(-1);
  if (isArrival && own > 0 && last && subject) {
    const applies = `${nameOf(game, last.frame.source)} applies to the counters that ${nameOf(game, subject)} enters with`;
    remark(game, '122.6', `${applies}, as those count as put on it`);
  }
  if (type !== 'damageDealt' || source?.zone !== 'battlefield') return;
  if (source.gone) {
    remark(
      game,
      '608.2h',
      `${nameOf(game, source)} has left the battlefield, so its damage is judged by what it last was there`,
    );
  }
  const older = applied.find(({ lasting }) => lasting && cameAfter(game, source, lasting.timestamp));
  if (!older) return;
  const covers = `${nameOf(game, older.frame.source)} covers ${nameOf(game, source)}, which came later`;
  remark(game, '611.2c', `${covers}, as its effect changes no characteristics`);
}

function onLandPlayed(game: Game, { player, from }: Proposal, land: GameObject): void {
  if (!player) return;
  const name = (): string => nameOf(game, land);
  if (from === 'hand' && isAwaited(abilitiesInForce(game, 'triggered'), 'spellCast'))
    footnote(game, '305.1', () => `${name()} is played, not cast, so it is never a spell`);
  if (land.card?.layout === 'modal')
    howItWorks(game, '712.12', () => `${name()} is the land face of a modal double-faced card, so it can be played`);
  const isPut = ({ to, how, result }: GameEvent): boolean =>
    to === 'battlefield' &&
    how !== 'play' &&
    result?.baseController === player &&
    !!result &&
    isType(game, result, 'Land');
  if (player.landsPlayed > 1) {
    const givers = rulesFor(game, 'additionalLands', player).map(({ frame }) => frame.source);
    const why = givers.length > 0 ? listNames(game, givers) : 'an effect';
    remark(game, '305.2', `${player.id} can play more than one land this turn, because of ${why}`);
  } else if (game.history.thisTurn.slice(-MOST_READ).some(isPut)) {
    remark(
      game,
      '305.4',
      `${player.id} can still play ${name()}, as putting a land onto the battlefield uses no land play`,
    );
  }
}

function onControlChanged(game: Game, permanent: GameObject): void {
  for (const { rules, text } of layerReasons(game, [permanent], '2')) remark(game, rules, text);
  const attached = game.battlefield.find(({ attachedTo }) => attachedTo === permanent);
  if (!attached || controllerOf(game, attached) === controllerOf(game, permanent)) return;
  const rule = hasSubtype(game, attached, 'Aura') ? '303.4e' : '301.5d';
  const { id } = controllerOf(game, attached);
  const words = `${nameOf(game, attached)} stays attached to ${nameOf(game, permanent)}, and ${id} still controls it`;
  // An Aura may enchant only what its controller controls.
  aside(game, rule, () => (attached.gone || attached.attachedTo !== permanent ? undefined : words));
}

const isChosenMove = ({ how }: Proposal): boolean => how === 'discard' || how === 'sacrifice';

const COSTS: readonly unknown[] = ['sacrifice', 'discard', 'pay'];

function onCountered(game: Game, subject: GameObject): void {
  const origin = game.run.origins?.get(subject.id);
  const isEarlier = ({ type, how }: LogEntry): boolean =>
    type === 'spellCast' || (type === 'abilityActivated' && how !== 'mana');
  const entry = game.run.log[(origin ?? 0) - 1];
  if (isDelayed(game, subject) && !game.delayed.some(({ ability }) => ability === subject.item?.frame.ability))
    aside(
      game,
      '603.7b',
      `${nameOf(game, subject)} was a one-time delayed trigger, so once countered it does not trigger again`,
    );
  for (const { instruction } of subject.item?.parts ?? []) remarkOnSlowMana(game, subject, instruction);
  if (!entry || entry.type === 'putOnStack') return;
  if (loggedBefore(game, origin, isEarlier).some(({ how }) => COSTS.includes(how))) {
    aside(game, '701.6b', `What was paid for ${nameOf(game, subject)} is not given back`);
  }
}

const STEP_MARKS: readonly string[] = ['stepBegan', 'resolved', 'effect', 'effectEnded'];

/** Called with the first of what one check of state-based actions does. */
function onStateCheck(game: Game, first: Proposal, events: readonly Proposal[]): void {
  const { subject, seq } = first;
  if (events.some(({ rule }) => rule === '704.5j') && events.some(({ rule }) => rule === '704.5f' || rule === '704.5g'))
    aside(game, '704.3', 'The legend rule and the other state-based actions apply at the same moment');
  if (subject?.is !== 'object' || !/^704\.5[fg]$/.test(first.rule ?? '')) return;
  const hasWornOff =
    game.turn.step === 'cleanup' &&
    game.run.log.slice(-MOST_READ).findLast(({ type }) => STEP_MARKS.includes(type))?.type === 'effectEnded';
  if (hasWornOff)
    remark(
      game,
      ['514.2', '514.3a'],
      '"Until end of turn" effects have just ended, and the game then checks toughness',
    );
  aside(game, ['704.4', '704.3'], () => {
    const since = loggedBefore(game, seq, ({ type }) => type === 'resolved' || type === 'stepBegan');
    const harm = since.findIndex(({ type }) => type === 'damageDealt' || type === 'effectBegan');
    const isLate = ({ type, text }: LogEntry): boolean =>
      type === 'spellCast' || (type === 'delayedTriggerCreated' && /\bdies\b/.test(text));
    return harm >= 0 && since.slice(harm).some(isLate)
      ? `${nameOf(game, subject)} dies only once the resolution is over`
      : undefined;
  });
}

/** The card was milled by the same resolution, and went to exile instead. */
function onMilledCardFound(game: Game, { subject, seq }: Proposal): void {
  if (subject?.is !== 'object') return;
  const earlier = loggedBefore(game, seq, ({ type }) => type === 'resolved');
  if (earlier.some(({ how, to, object }) => how === 'mill' && to === 'exile' && object === subject.id))
    remark(game, '701.17c', 'An effect finds a milled card in the public zone that it went to, even exile');
}

function onPhasingOut(game: Game, first: GameObject, count: number): void {
  const name = count > 1 ? 'a permanent' : nameOf(game, first);
  aside(
    game,
    ['702.26b', '702.26d'],
    `While phased out, ${name} is treated as not existing, but it has not left the battlefield`,
  );
}

function onTeams(game: Game, { type, player, subject, other, counter }: Proposal): void {
  if (type === 'countersAdded' && counter === 'poison' && subject?.is === 'player') {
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

function onUnattached(game: Game, attachment: GameObject, host: GameObject): void {
  const falls = `${nameOf(game, attachment)} falls off ${nameOf(game, host)}`;
  if (isProtectedFrom(game, host, attachment))
    remark(game, ['704.5n', '702.16d'], `${falls}, which has protection from it`);
  else if (hasSubtype(game, attachment, 'Equipment') && !isType(game, host, 'Creature'))
    remark(game, '704.5n', `${falls}, which is no longer a creature`);
  else {
    const [why, rule] = whyUnattachable(game, attachment, host);
    remark(game, '704.5n', `${falls}, as ${rule ? why : 'it can no longer be attached there'}`);
  }
}

/** It has something that a new object would have lost. */
const hasHistory = (game: Game, permanent: GameObject): boolean =>
  permanent.counters.size > 0 ||
  permanent.damage > 0 ||
  game.lasting.some(({ affected }) => affected?.includes(permanent)) ||
  game.battlefield.some(({ attachedTo }) => attachedTo === permanent);

/** It matters if something is aimed at it or attached to it, or waits for a permanent to enter. */
function onTurned(game: Game, permanent: GameObject, rule: string, deed: string): void {
  const isInvolved = game.stack.some((it) => targetsOf(it).includes(permanent));
  const words = `${nameOf(game, permanent)} is the same permanent after it ${deed}, and does not enter the battlefield`;
  if (rule === '708.8') asideIf(game, () => isInvolved || isSimpleQuestion(game), rule, words);
  else if (isInvolved) aside(game, rule, words);
  else if (hasHistory(game, permanent)) footnote(game, rule, words);
}

/** Several players each discard or sacrifice what they choose. */
function onChosenTogether(game: Game, { how }: Proposal, events: readonly Proposal[]): void {
  const chooses = resolvingSays(game, /(?:discard|sacrifice)s? (?!their|all|each|it|th(?:at|em|ose)\b)/);
  if (!chooses || resolvingSays(game, /at random/)) return;
  const players = [...new Set(events.flatMap(({ player }) => player?.id ?? []))];
  aside(game, '101.4', `${listWords(players)} choose in turn order, and then ${how} at the same time`);
}

function onFinality(game: Game, { to, applied }: Proposal, permanent: GameObject): void {
  if (applied?.length || (to !== 'hand' && to !== 'library')) return;
  aside(
    game,
    '122.1h',
    `A finality counter replaces only a move to a graveyard, so ${nameOf(game, permanent)} is not exiled`,
  );
}

function remarkOn(game: Game, event: Proposal, events: readonly Proposal[]): void {
  const { type, subject, result, source, rule } = event;
  if (
    event.to === 'graveyard' &&
    subject?.is === 'object' &&
    subject.cast?.from === 'graveyard' &&
    event.from !== 'stack'
  )
    remarkOnUnexiled(game, subject);
  if (event.to === 'exile' && result?.seenBy) remarkOnHiddenExile(game, result);
  if (type === 'damageDealt' || type === 'damagePrevented') remarkOnDamage(game, event, events);
  else if (type === 'lifeGained' && rule === '702.15b') remarkOnLifelink(game, event, events);
  else if (type === 'gameLost') remarkOnLoss(game, event);
  else if (type === 'zoneChanged' && event.to === 'battlefield' && result) {
    remarkOnEntering(game, event, result, events);
    remarkOnArrival(game, event, result, events);
  } else if (type === 'lifeLost') remarkOnLifeLost(game, event);
  else if (event.from === 'library' && event.to === 'hand' && event.how !== 'draw' && source)
    footnote(game, '121.5', () => `${nameOf(game, source)} puts the card into a hand, which is not drawing it`);
  else if (subject?.is !== 'object') return;
  else if (type === 'zoneChanged' && event.from === 'battlefield') {
    remarkOnLeaving(game, event, subject, events);
    remarkOnListenerLeaving(game, subject);
    remarkOnLateAttacker(game, subject);
    if (subject.counters.has('finality')) onFinality(game, event, subject);
  } else if (type === 'phasedIn') remarkOnPhasingIn(game, subject);
  else if (type === 'zoneChanged' && event.from === 'stack') {
    remarkOnUnstacking(game, event, subject);
    if (event.to === 'graveyard') remarkOnUnresolved(game, event, subject);
  } else if (type === 'zoneChanged' && event.to === 'graveyard' && subject.card?.layout === 'split')
    footnote(game, '709.2', () => `${nameOf(game, subject)} is one card, not two`);
  else if ((type === 'tapped' || type === 'untapped') && rule !== '508.1f') remarkOnTapping(game, event, subject);
  else if (type === 'destroyed' && rule === '704.5g') remarkOnLethalDamage(game, subject, events[0]);
  else if (type === 'spellCast') logOwnCastMisses(game, event, subject);
  else if (type === 'attacked' || type === 'blocked') remarkOnDeclared(game, event, subject, events);
  else if (type === 'phasedOut' && event === events[0]) onPhasingOut(game, subject, events.length);
  else if (type === 'turnedFaceUp') {
    onTurned(game, subject, '708.8', 'turns face up');
    remarkOnUnstoppedTurning(game);
  } else if (type === 'transformed') onTurned(game, subject, '712.18', 'transforms');
  else if (type === 'unattached' && rule === '704.5n' && event.other?.is === 'object' && !event.other.gone)
    onUnattached(game, subject, event.other);
  else if (type === 'unattached' && rule === '704.5p' && isType(game, subject, 'Creature'))
    remark(game, ['704.5p', '301.5c'], `${nameOf(game, subject)} is a creature, and so cannot be attached to anything`);
  else if (type === 'attached') remarkOnAttached(game, subject);
  else if (type === 'performed') remarkOnPerformed(game, event, subject);
  else if (type === 'abilityActivated' && event.how !== 'mana') remarkOnActivated(game, subject);
  else if (type === 'landPlayed') onLandPlayed(game, event, subject);
  else if (type === 'copied') remarkOnCopied(game, event, subject);
  else if (type === 'countered') onCountered(game, subject);
  else if (type === 'controlChanged') onControlChanged(game, subject);
}

/** Called for each batch of events, once it is logged. */
export function remarkOnEvents(game: Game, events: readonly Proposal[]): void {
  const first = events[0];
  if (first?.type === 'stepBegan') {
    if (first.step === 'firstStrikeDamage' || first.step === 'combatDamage') remarkOnDamageStep(game);
    return;
  }
  if (isPlainPayment(game, events)) return;
  if (first && isChosenMove(first) && events.some((it) => isChosenMove(it) && it.player !== first.player)) {
    onChosenTogether(game, first, events);
  }
  if (first?.rule?.startsWith('704.5')) onStateCheck(game, first, events);
  const paidFor = first && game.run.paying && isChosenMove(first) && game.stack.at(-1);
  if (first && paidFor && !game.run.resolving) logOwnCastMisses(game, first, paidFor);
  for (let at = 0; at < events.length && at < MOST_EVENTS && takesRemarks(game); at++) {
    const event = events[at];
    if (!event) return;
    if (event.applied) onReplaced(game, event);
    if (game.format === 'twoHeadedGiant') onTeams(game, event);
    if (event.from === 'exile' && game.run.resolving) onMilledCardFound(game, event);
    remarkOn(game, event, events);
    glossGrantsIn(game, event);
    remarkOnLostKeywords(game, event);
    remarkOnObstaclesIn(game, event);
  }
}

const DRAW_RESULTS: Readonly<Record<string, string>> = {
  triggered: 'can trigger an ability',
  replaced: 'can be replaced',
  forbidden: 'is allowed or not',
};

/** Called after several cards were to be drawn, with the length that the log had before. */
export function remarkOnDraws(game: Game, count: number, told: number): void {
  const result = DRAW_RESULTS[loggedAfter(game, told).find(({ type }) => DRAW_RESULTS[type])?.type ?? ''];
  if (result)
    remark(game, '121.2', `Drawing ${count} cards is ${count} separate draws, each of which ${result} by itself`);
}
