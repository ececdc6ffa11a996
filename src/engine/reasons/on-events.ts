import type { TriggeredAbility } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import type { LogEntry } from '../game/run.js';
import { abilitiesInForce, activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { counterCount, isType } from '../query/traits.js';
import { logOwnCastMisses } from './near-misses.js';
import { remarkOnDamage, remarkOnLifelink, strikesFirst } from './on-damage.js';
import { layerReasons } from './on-layers.js';
import { remarkOnUntargeted } from './on-stack.js';
import { remark, takesRemarks } from './remark.js';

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
  if (game.run.log.length - (first?.seq ?? 0) > MOST_RECALLED) return;
  const since = loggedBefore(game, first?.seq, ({ rule, type }) => rule.startsWith('704') && type !== 'ceasedToExist');
  if (since.length >= MOST_RECALLED) return;
  const fresh = since.reduce(
    (sum, it) => sum + (it.type === 'damageDealt' && it.target === subject.id ? Number(it.amount) : 0),
    0,
  );
  if (fresh >= (current(game, subject).toughness ?? 0) || fresh >= subject.damage) return;
  const earlier = `${nameOf(game, subject)} still had ${subject.damage - fresh} damage from earlier`;
  remark(game, '120.6', `${earlier}, as damage stays until the cleanup step`);
}

function onLeaving(game: Game, { to, how, within, rule }: Proposal, subject: GameObject): void {
  const { keywords, inCombat, power = 0 } = current(game, subject);
  remarkOnUntargeted(game, subject);
  if (to === 'graveyard' && how !== 'destroy' && keywords.includes('indestructible')) {
    remark(game, '701.8b', `Indestructible does not save ${nameOf(game, subject)}, as that is not destruction`);
  }
  if (rule === '704.5f' && counterCount(subject, '+1/+1') > 0 && counterCount(subject, '-1/-1') > 0) {
    remark(game, '704.8', `${nameOf(game, subject)} dies with both kinds of counter on it, before they can cancel`);
  }
  const diesOfDamage = within?.rule?.startsWith('704') || rule === '704.5f';
  if (game.turn.step === 'firstStrikeDamage' && diesOfDamage && inCombat && power > 0 && !strikesFirst(keywords)) {
    remark(game, '702.7b', `${nameOf(game, subject)} has no first strike, so it is gone before it can deal damage`);
  }
}

function onEntering(game: Game, { subject, from, arrival }: Proposal, result: GameObject): void {
  if (arrival?.attacking) {
    remark(game, '508.4', `${nameOf(game, result)} is attacking, but was never declared as an attacker`);
  }
  const wasHere = ({ result: became, from: origin }: GameEvent): boolean =>
    became === subject && origin === 'battlefield';
  if (from === 'exile' && game.history.thisTurn.slice(-MOST_RECALLED).some(wasHere)) {
    remark(game, '400.7', `${nameOf(game, result)} returns as a new object, with no memory of the old one`);
  }
  for (const { node, index, frame, affected } of game.lasting.slice(-MOST_EVENTS)) {
    const effect = node.effects[index];
    if (effect?.kind !== 'modify' || effect.affected.kind !== 'all' || affected?.includes(result)) continue;
    if (!matches(game, result, effect.affected.filter, frame)) continue;
    const missed = `${nameOf(game, frame.source)} does not affect ${nameOf(game, result)}`;
    remark(game, '611.2c', `${missed}, which was not there as that effect began`);
  }
}

function onReplaced(game: Game, { type, applied = [], source, within }: Proposal): void {
  const wasOrdered = game.run.remarks?.some(({ rules }) => rules[0] === '616.1');
  if (applied.length > 1 && applied !== within?.applied && type !== 'zoneChanged' && !wasOrdered) {
    remark(game, '614.5', 'Each replacement effect applies once, to what the ones before it made of the event');
  }
  if (type !== 'damageDealt' || source?.zone !== 'battlefield') return;
  if (source.gone) {
    remark(game, '608.2h', `${nameOf(game, source)} has left the battlefield, and is judged as it last was there`);
  }
  const older = applied.find(({ lasting }) => lasting && lasting.timestamp < source.timestamp);
  if (!older) return;
  const covers = `The effect of ${nameOf(game, older.frame.source)} changes no characteristics`;
  remark(game, '611.2c', `${covers}, so it covers ${nameOf(game, source)}, which came later`);
}

const readsManaValue = perNode(
  ({ on, condition }: TriggeredAbility) =>
    on.some(({ type }) => type === 'spellCast') &&
    someNode([on, condition], (it) => 'stat' in it && it.stat === 'manaValue'),
);

function onCast(game: Game, event: Proposal, spell: GameObject): void {
  logOwnCastMisses(game, event);
  const { from } = event;
  const { cast, commanderCasts } = spell;
  if (!cast) return;
  if (commanderCasts !== undefined && commanderCasts > (from === 'command' ? 1 : 0)) {
    const tax = `has a commander tax of {${2 * (commanderCasts - 1)}}: {2} for each earlier time that it was cast from the command zone`;
    const untaxed = 'is not cast from the command zone, so there is no commander tax';
    remark(game, '903.8', `${nameOf(game, spell)} ${from === 'command' ? tax : untaxed}`);
  }
  const sick = cast.helpers?.filter((helper) => helper.tapped && !helper.gone && isSummoningSick(game, helper));
  if (sick?.length && current(game, spell).keywords.includes('convoke')) {
    remark(game, ['702.51a', '302.6'], `Summoning sickness does not keep ${listNames(game, sick)} from convoking`);
  }
  const { manaValue, manaCost } = current(game, spell);
  if (!manaCost?.x && cast.spent.length === manaValue) return;
  if (!abilitiesInForce(game, 'triggered').some(({ ability }) => readsManaValue(ability))) return;
  const [rule, note] = manaCost?.x
    ? ['202.3e', `as X counts as ${cast.x} on the stack`]
    : ['202.3', 'whatever was paid'];
  remark(game, rule, `The mana value of ${nameOf(game, spell)} is ${manaValue}, ${note}`);
}

function onLandPlayed(game: Game, { player }: Proposal): void {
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

function onDeclared(game: Game, event: Proposal, creature: GameObject): void {
  const demand = activeEffects(game, 'require').find(({ effect, frame }) =>
    eventMatches(game, event, effect.event, frame),
  );
  if (!demand) return;
  const [rule, verb] = event.type === 'attacked' ? ['508.1d', 'attack'] : ['509.1c', 'block'];
  const { source } = demand.frame;
  remark(
    game,
    rule,
    `${nameOf(game, creature)} must ${verb} if able${source === creature ? '' : `, because of ${nameOf(game, source)}`}`,
  );
}

const isChosenMove = ({ how }: Proposal): boolean => how === 'discard' || how === 'sacrifice';

const COSTS: readonly unknown[] = ['sacrifice', 'discard', 'pay'];

function onCountered(game: Game, subject: GameObject): void {
  const origin = game.run.origins?.get(subject.id);
  const isEarlier = ({ type, how }: LogEntry): boolean =>
    type === 'spellCast' || (type === 'abilityActivated' && how !== 'mana');
  if (!origin || game.run.log[origin - 1]?.type === 'putOnStack') return;
  if (loggedBefore(game, origin, isEarlier).some(({ how }) => COSTS.includes(how))) {
    remark(game, '701.6b', `What was paid for ${nameOf(game, subject)} is not given back`);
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

function remarkOn(game: Game, event: Proposal, events: readonly Proposal[]): void {
  const { type, subject, result, rule } = event;
  if (type === 'damageDealt' || type === 'damagePrevented') remarkOnDamage(game, event, events);
  else if (type === 'lifeGained' && rule === '702.15b') remarkOnLifelink(game, event, events);
  else if (type === 'gameLost') onLoss(game, event);
  else if (type === 'zoneChanged' && event.to === 'battlefield' && result) onEntering(game, event, result);
  else if (subject?.is !== 'object') return;
  else if (type === 'zoneChanged' && event.from === 'battlefield') onLeaving(game, event, subject);
  else if (type === 'destroyed' && rule === '704.5g') onLethalDamage(game, subject, events[0]);
  else if (type === 'spellCast') onCast(game, event, subject);
  else if (type === 'attacked' || type === 'blocked') onDeclared(game, event, subject);
  else if (type === 'landPlayed') onLandPlayed(game, event);
  else if (type === 'copied' && subject.kind === 'copy' && subject.zone === 'stack') {
    remark(game, '707.10', 'A copy is put on the stack without being cast', true);
  } else if (type === 'countered') onCountered(game, subject);
  else if (type === 'controlChanged') {
    for (const { rules, text } of layerReasons(game, [subject], '2')) remark(game, rules, text);
  }
}

/** Called for each batch of events, once it is logged. */
export function remarkOnEvents(game: Game, events: readonly Proposal[]): void {
  const [first] = events;
  if (first && isChosenMove(first) && events.some((it) => isChosenMove(it) && it.player !== first.player)) {
    remark(game, '101.4', 'The players choose in turn order, and then all of it happens at once', true);
  }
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
