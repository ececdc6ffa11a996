import { evasionOf } from '../combat/evasion.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf, current } from '../layers/index.js';
import { counterCount, hasKeyword, isProtectedFrom } from '../query/traits.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, footnote, remark } from './remark.js';

export const strikesFirst = (keywords: readonly string[]): boolean =>
  keywords.includes('first strike') || keywords.includes('double strike');

function inCombat(game: Game, { subject, amount = 0 }: Proposal, source: GameObject): void {
  const { combat } = game;
  if (!combat || subject?.is !== 'object') return;
  if (source.tapped && combat.blockers.includes(source)) {
    remark(game, '506.4b', `${nameOf(game, source)} deals its combat damage although it is tapped`);
  }
  const attack = combat.attacks.find(({ attacker }) => attacker === source);
  if (!attack) return;
  const evasion = attack.blockers.includes(subject) && evasionOf(game, subject, attack);
  if (evasion) {
    remark(game, '509.1b', `The block stands although ${evasion.why}: that counts only as blockers are declared`);
  }
  if (attack.blockers.length > 1 && !hasKeyword(game, source, 'trample')) {
    remark(game, '510.1c', `${nameOf(game, source)}'s controller divides its damage among the blockers as they like`);
  }
  const loyalty = counterCount(subject, 'loyalty');
  if (attack.defender === subject && loyalty > 0 && amount > loyalty && hasKeyword(game, source, 'trample')) {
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
  const hasLifelink = ({ source, type }: Proposal): boolean =>
    type === 'damageDealt' &&
    !!source &&
    hasKeyword(game, source, 'lifelink') &&
    controllerOf(game, source) === controller;
  remark(game, events.some(hasLifelink) ? ['120.3f', '704.3'] : '704.3', () => {
    const now = subject.gone || subject.damage === 0 ? 0 : (current(game, subject).toughness ?? 0);
    if (now <= subject.damage || hasKeyword(game, subject, 'indestructible')) return undefined;
    return `Lethal damage is checked only when a player would get priority, and by then ${nameOf(game, subject)} has toughness ${now}`;
  });
}

function onKeywords(game: Game, { subject, combat }: Proposal, source: GameObject, keywords: readonly string[]): void {
  const name = (): string => nameOf(game, source);
  if (current(game, source).abilities.filter(({ ability }) => ability.keyword === 'lifelink').length > 1)
    remark(game, '702.15f', () => `A second lifelink on ${name()} adds nothing`);
  if (combat && keywords.includes('double strike'))
    footnote(game, '702.4b', () => `${name()} has double strike, so it deals damage in both steps`);
  if (subject?.is !== 'player') return;
  if (keywords.includes('infect'))
    aside(game, '702.90b', () => `${name()} has infect, so its damage is poison and no loss of life`);
  if (keywords.includes('toxic'))
    aside(game, '702.164c', 'Toxic gives its own number of poison counters, and only for combat damage to a player');
}

/** Called once the damage is marked, and before its other results. */
export function remarkOnDamage(game: Game, event: Proposal, events: readonly Proposal[]): void {
  const { subject, source, combat } = event;
  if (!subject || !source) return;
  if (event.type === 'damagePrevented') {
    if (hasKeyword(game, source, 'lifelink'))
      remark(game, '615.6', 'Prevented damage is never dealt, so lifelink gains nothing from it');
    return;
  }
  if (combat) inCombat(game, event, source);
  const { keywords } = current(game, source);
  if (keywords.length > 0) onKeywords(game, event, source, keywords);
  if (subject.is === 'player') {
    if (source.commanderCasts === undefined) return;
    const name = nameOf(game, source);
    const tally = `${subject.id} has been dealt ${subject.commanderDamage.get(source.id) ?? 0} combat damage by ${name}`;
    remark(game, '903.10a', `${tally}; 21 from one commander loses the game, and no other damage counts`);
    return;
  }
  if (hasKeyword(game, subject, 'protection') && !event.unpreventable && !isProtectedFrom(game, subject, source)) {
    const isColorless = current(game, source).colors.length === 0;
    const uncovered = `The protection of ${nameOf(game, subject)} does not cover ${nameOf(game, source)}`;
    if (isColorless) aside(game, ['702.16e', '105.4'], `${uncovered}, and colorless is not a color`);
    else aside(game, '702.16e', uncovered);
  } else if (!combat && !hasKeyword(game, subject, 'protection')) remarkOnUntargeted(game, subject);
  toCreature(game, subject, events);
  if (keywords.length === 0) return;
  if (keywords.includes('infect') && current(game, subject).types.includes('Creature')) {
    remark(game, '702.90c', `${nameOf(game, source)} has infect, so its damage to a creature is -1/-1 counters`);
  }
  if (combat) return;
  if (keywords.includes('deathtouch') && current(game, subject).types.includes('Creature')) {
    remark(game, '702.2b', 'Deathtouch works on any damage, in combat or not');
  }
  if (strikesFirst(keywords) && events.some(({ how }) => how === 'fight')) {
    remark(game, '701.14d', 'A fight is not combat, so first strike does not count');
  }
}

/** Lifelink's gain is a result of the damage, so it comes before the game looks at life totals. */
export function remarkOnLifelink(game: Game, { player, amount = 0 }: Proposal, events: readonly Proposal[]): void {
  if (!player) return;
  if (player.life > 0 && player.life <= amount && events.some((it) => it.type === 'lifeLost' && it.player === player)) {
    remark(game, '120.3f', `${player.id} survives: lifelink is part of the damage, so the gain comes with the loss`);
  }
}
