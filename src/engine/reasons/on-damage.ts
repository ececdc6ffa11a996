import type { TriggeredAbility } from '../../model/ability.js';
import { mapDefined } from '../../model/lists.js';
import { perNode } from '../../model/walk.js';
import { banderAmong } from '../combat/bands.js';
import type { Proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import type { Combat } from '../game/turn.js';
import { abilitiesInForce, controllerOf, current } from '../layers/index.js';
import { counterCount, hasKeyword, isProtectedFrom } from '../query/traits.js';
import { resolvingSays } from './gloss.js';
import { howItWorks, loggedAfter, loggedBefore, MOST_READ } from './hindsight.js';
import { remarkOnInstances } from './on-keywords.js';
import { remarkOnUntargeted } from './on-stack.js';
import { uncoveredWords } from './protection-words.js';
import { aside, footnote, remark } from './remark.js';

export const strikesFirst = (keywords: readonly string[]): boolean =>
  keywords.includes('first strike') || keywords.includes('double strike');

const stopsAtPlaneswalkers = (game: Game, attacker: GameObject): boolean =>
  hasKeyword(game, attacker, 'trample') && !hasKeyword(game, attacker, 'trample over planeswalkers');

const blockedBy = ({ attacks }: Combat, blocker: GameObject): GameObject[] =>
  mapDefined(attacks, ({ attacker, blockers }) => (blockers.includes(blocker) ? attacker : undefined));

/** Says so if the other side divides its damage among these creatures. */
function hasBanderDivide(game: Game, source: GameObject, among: readonly GameObject[]): boolean {
  const bander = among.length > 1 ? banderAmong(game, among) : undefined;
  if (bander?.is !== 'object') return false;
  const rule = game.combat?.blockers.includes(source) ? '702.22k' : '702.22j';
  const divides = `${controllerOf(game, bander).id} divides the combat damage of ${nameOf(game, source)}`;
  remark(game, rule, `${nameOf(game, bander)} has banding, so ${divides}`);
  return true;
}

function inCombat(game: Game, event: Proposal, source: GameObject, events: readonly Proposal[]): void {
  const { subject, amount = 0 } = event;
  const { combat } = game;
  if (!combat || subject?.is !== 'object') return;
  if (source.tapped && combat.blockers.includes(source)) {
    remark(game, '506.4b', `${nameOf(game, source)} deals its combat damage although it is tapped`);
  }
  const attack = combat.attacks.find(({ attacker }) => attacker === source);
  const isBanded = hasBanderDivide(game, source, attack?.blockers ?? blockedBy(combat, source));
  if (!attack) return;
  if (game.turn.step === 'firstStrikeDamage' && events.some((it) => it.source === subject && it.subject === source)) {
    const both = listNames(game, [source, subject]);
    remark(game, ['510.4', '702.7b'], `${both} both strike first, so they deal their damage at the same time`);
  }
  if (attack.blockers.length > 1 && !isBanded && !hasKeyword(game, source, 'trample')) {
    aside(
      game,
      '510.1c',
      `${nameOf(game, source)} has ${attack.blockers.length} blockers, and its damage can be divided among them in any way`,
    );
  }
  const loyalty = counterCount(subject, 'loyalty');
  if (attack.defender === subject && loyalty > 0 && amount > loyalty && stopsAtPlaneswalkers(game, source)) {
    remark(game, '702.19f', `Trample carries no damage past ${nameOf(game, subject)} to its controller`);
  }
}

function toCreature(game: Game, subject: GameObject, events: readonly Proposal[]): void {
  const { toughness, controller } = current(game, subject);
  if (toughness === undefined || subject.damage < toughness) return;
  if (hasKeyword(game, subject, 'indestructible'))
    remark(game, '702.12b', () =>
      // While the damage is marked, the summary says as much of the permanent.
      subject.gone || subject.damage > 0
        ? undefined
        : `${nameOf(game, subject)} was indestructible, so lethal damage did not destroy it`,
    );
  const marked = subject.damage;
  const hasLifelink = ({ source, type }: Proposal): boolean =>
    type === 'damageDealt' &&
    !!source &&
    hasKeyword(game, source, 'lifelink') &&
    controllerOf(game, source) === controller;
  remark(game, events.some(hasLifelink) ? ['120.3f', '704.3'] : '704.3', () => {
    const now = subject.gone || subject.damage < marked ? 0 : (current(game, subject).toughness ?? 0);
    if (now <= subject.damage || hasKeyword(game, subject, 'indestructible')) return undefined;
    return `${nameOf(game, subject)} survives: by the time lethal damage is checked, its toughness is ${now}`;
  });
}

function onIndestructible(game: Game, subject: GameObject): void {
  const { types } = current(game, subject);
  if (types.includes('Creature')) return;
  const [rule, kind] = types.includes('Battle') ? ['120.3h', 'defense'] : ['120.3c', 'loyalty'];
  remark(
    game,
    [rule, '702.12b'],
    `${nameOf(game, subject)} is indestructible, but damage still removes its ${kind} counters`,
  );
}

/** Whether it dealt combat damage in the step before this one. */
function struckBefore({ run: { log } }: Game, { id }: GameObject): boolean {
  let steps = 0;
  for (const { type, source } of log.slice(-MOST_READ).reverse()) {
    if (type === 'stepBegan') steps++;
    else if (steps === 1 && type === 'damageDealt' && source === id) return true;
  }
  return false;
}

function onCommanderDamage(game: Game, { combat }: Proposal, source: GameObject, player: Player): void {
  const name = nameOf(game, source);
  const taken = player.commanderDamage.get(source.id) ?? 0;
  if (!combat)
    aside(game, '903.10a', `The damage from ${name} is not combat damage, so it does not count as commander damage`);
  else
    remark(
      game,
      '903.10a',
      `${player.id} has now taken ${taken} combat damage from ${name}; 21 from one commander loses the game`,
    );
}

function onKeywords(game: Game, { subject, combat }: Proposal, source: GameObject, keywords: readonly string[]): void {
  const name = (): string => nameOf(game, source);
  if (current(game, source).abilities.filter(({ ability }) => ability.keyword === 'lifelink').length > 1)
    remark(game, '702.15f', () => `${name()} has lifelink more than once, but the life is gained only once`);
  remarkOnInstances(game, source);
  if (combat && keywords.includes('double strike') && game.turn.step === 'combatDamage' && struckBefore(game, source))
    footnote(game, '702.4b', () => `${name()} has double strike, so it deals combat damage a second time`);
  if (subject?.is !== 'player') {
    if (keywords.includes('toxic'))
      howItWorks(game, '702.164c', () => `${name()}'s toxic does nothing, as this damage is not dealt to a player`);
    return;
  }
  const poison = counterCount(subject, 'poison');
  const isPoisoned = (): boolean => counterCount(subject, 'poison') > poison;
  // Outside combat, a player may not think of it as the source.
  if (keywords.includes('infect'))
    (combat ? aside : remark)(
      game,
      '702.90b',
      () =>
        `${name()} has infect, so ${subject.id} ${isPoisoned() ? 'gets poison counters instead of losing life' : 'loses no life'}`,
    );
  if (keywords.includes('toxic'))
    aside(game, '702.164c', () =>
      combat
        ? isPoisoned()
          ? `${name()}'s toxic gives a fixed number of poison counters, on top of the damage`
          : undefined
        : `${name()}'s toxic gives no poison counters, as this is not combat damage`,
    );
}

/** The rest of a prevention effect is done once for all the damage that it prevents at a time. */
function onPreventedTogether(game: Game, { seq, combat }: Proposal, subject: GameObject): void {
  const isToIt = ({ type, target }: LogEntry): boolean => type === 'damagePrevented' && target === subject.id;
  const earlier = loggedBefore(game, seq, ({ type }) => type !== 'damagePrevented').filter(isToIt);
  const sources = new Set(earlier.map(({ source }) => source).concat(game.run.log[(seq ?? 0) - 1]?.source)).size;
  if (sources < 2) return;
  const start = game.run.log.length;
  remark(game, combat ? ['510.2', '615.5'] : '615.5', () => {
    const later = loggedAfter(game, start);
    const end = later.findIndex(({ type }) => type === 'stepBegan' || type === 'resolved');
    const removals = later
      .slice(0, end < 0 ? undefined : end)
      .filter(({ type, object }) => type === 'countersRemoved' && object === subject.id);
    return removals.length === 1 && removals[0]?.amount === 1
      ? `The damage from ${sources} sources is dealt all at once, so ${nameOf(game, subject)} loses only one counter`
      : undefined;
  });
}

/** Called once the damage is marked, and before its other results. */
const asksForExcess = perNode((ability: TriggeredAbility) => ability.on.some(({ excess }) => excess));

/** It matters only to a text that asks for it. */
function onExcessDealt(game: Game, subject: Entity, excess: number): void {
  const words = (): string =>
    `Of the damage to ${nameOf(game, subject)}, ${excess} is beyond what was lethal, and so is excess`;
  if (resolvingSays(game, /\bexcess damage\b/)) aside(game, '120.10', words());
  const watchers = abilitiesInForce(game, 'triggered').filter(({ ability }) => asksForExcess(ability));
  if (watchers.length === 0) return;
  const [start, told] = [game.run.log.length, words()];
  const isHeard = ({ type, text }: LogEntry): boolean => type === 'triggered' && text.includes(' excess ');
  aside(game, '120.10', () => (loggedAfter(game, start).some(isHeard) ? told : undefined));
}

export function remarkOnDamage(game: Game, event: Proposal, events: readonly Proposal[]): void {
  const { subject, source, combat } = event;
  if (!subject || !source) return;
  if (event.type === 'damagePrevented') {
    if (subject.is === 'object') onPreventedTogether(game, event, subject);
    if (hasKeyword(game, source, 'lifelink'))
      remark(
        game,
        '615.6',
        `Prevented damage is never dealt, so ${nameOf(game, source)}'s lifelink gains no life for it`,
      );
    return;
  }
  if (combat) inCombat(game, event, source, events);
  if (event.excess) onExcessDealt(game, subject, event.excess);
  const { keywords } = current(game, source);
  if (keywords.length > 0) onKeywords(game, event, source, keywords);
  if (subject.is === 'player') {
    if (source.commanderCasts !== undefined) onCommanderDamage(game, event, source, subject);
    return;
  }
  if (hasKeyword(game, subject, 'protection') && !event.unpreventable && !isProtectedFrom(game, subject, source)) {
    const isColorless =
      current(game, source).colors.length === 0 &&
      current(game, subject).abilities.some(
        ({ ability }) => ability.keyword === 'protection' && /color/.test(ability.text),
      );
    const uncovered = uncoveredWords(game, subject, source);
    if (isColorless) aside(game, ['702.16e', '105.4'], `${uncovered}, as colorless is not a color`);
    else aside(game, '702.16e', `${uncovered}, so the damage is dealt`);
  } else if (!combat && !hasKeyword(game, subject, 'protection')) remarkOnUntargeted(game, subject);
  toCreature(game, subject, events);
  if (hasKeyword(game, subject, 'indestructible')) onIndestructible(game, subject);
  if (keywords.length === 0) return;
  if (keywords.includes('infect') && current(game, subject).types.includes('Creature')) {
    remark(
      game,
      '702.90c',
      `${nameOf(game, source)} has infect, so its damage to ${nameOf(game, subject)} is dealt as -1/-1 counters`,
    );
  }
  if (combat) return;
  if (keywords.includes('deathtouch') && current(game, subject).types.includes('Creature')) {
    remark(game, '702.2b', `${nameOf(game, source)}'s deathtouch works outside combat too`);
  }
  if (strikesFirst(keywords) && events.some(({ how }) => how === 'fight')) {
    remark(game, '701.14d', `A fight is not combat, so ${nameOf(game, source)} does not strike first`);
  }
}

/** Called with damage that has been split into what is lethal to a permanent and the excess for its controller. */
export function remarkOnExcess(game: Game, events: readonly Proposal[]): void {
  const at = events.findIndex(({ subject }) => subject?.is === 'player');
  const [{ subject, source, amount: lethal } = {}, { amount: excess } = {}] = [events[at - 1], events[at]];
  if (subject?.is !== 'object' || !source) return;
  const counting = hasKeyword(game, source, 'deathtouch')
    ? 'With deathtouch, '
    : subject.damage > 0
      ? 'With its earlier damage, '
      : '';
  remark(
    game,
    '120.4a',
    `${counting}${lethal} damage is lethal to ${nameOf(game, subject)}, so the other ${excess} is excess`,
  );
}

/** Lifelink's gain is a result of the damage, so it comes before the game looks at life totals. */
export function remarkOnLifelink(game: Game, { player, amount = 0 }: Proposal, events: readonly Proposal[]): void {
  if (!player) return;
  if (player.life > 0 && player.life <= amount && events.some((it) => it.type === 'lifeLost' && it.player === player)) {
    remark(
      game,
      '120.3f',
      `${player.id} survives, as the ${amount} life from lifelink is gained at the same time as the damage is dealt`,
    );
  }
}
