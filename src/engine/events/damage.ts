import { damageToFinish } from '../effects/verbs/excess.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { exact } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type Entity, furtherCommanders, type GameObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, isType, keywordAbilities } from '../query/traits.js';

const infects = (game: Game, source: GameObject, subject: Entity): boolean =>
  hasKeyword(game, source, 'infect') || rulesFor(game, 'takesAsInfect', subject).length > 0;

const withers = (game: Game, source: GameObject, subject: Entity): boolean =>
  hasKeyword(game, source, 'wither') ||
  infects(game, source, subject) ||
  rulesFor(game, 'takesAsWither', subject).length > 0;

/** Rule 120.10. It is measured before any of the damage is marked. */
export function noteExcess(game: Game, events: readonly Proposal[]): void {
  let totals: Map<GameObject, { first: Proposal; dealt: number; room: number }> | undefined;
  for (const event of events) {
    const { type, subject, source, amount = 0 } = event;
    if (type !== 'damageDealt' || subject?.is !== 'object' || !source) continue;
    totals ??= new Map();
    const total = totals.get(subject) ?? { first: event, dealt: 0, room: Number.POSITIVE_INFINITY };
    total.dealt = exact(total.dealt + amount);
    total.room = Math.min(total.room, damageToFinish(game, subject, source));
    if (total.dealt > total.room) total.first.excess = total.dealt - total.room;
    totals.set(subject, total);
  }
}

/** The results of damage that are no events of their own. */
export function markDamage(game: Game, { subject, source, combat, amount = 0 }: Proposal): void {
  if (!subject || !source) return;
  if (subject.is === 'player') {
    if (!combat || source.commanderCasts === undefined) return;
    for (const { id } of [source, ...furtherCommanders(source)])
      subject.commanderDamage.set(id, exact((subject.commanderDamage.get(id) ?? 0) + amount));
  } else if (isType(game, subject, 'Creature')) {
    if (!withers(game, source, subject)) subject.damage = exact(subject.damage + amount);
    if (hasKeyword(game, source, 'deathtouch')) subject.deathtouched = true;
  }
}

/** The part of rule 120.3 that says what this damage does. */
export function damageRule(game: Game, { subject, source }: Proposal): string {
  if (!subject || !source) return '120.3';
  if (subject.is === 'player') return infects(game, source, subject) ? '120.3b' : '120.3a';
  if (isType(game, subject, 'Creature')) return withers(game, source, subject) ? '120.3d' : '120.3e';
  return isType(game, subject, 'Planeswalker') ? '120.3c' : '120.3h';
}

function resultsFor(game: Game, { subject, source, combat, amount, seq: cause }: Proposal): Proposal[] {
  if (!subject || !source) return [];
  const common = { subject, source, amount, cause, how: 'damage' };
  const put = { type: 'countersAdded', byRule: combat, player: controllerOf(game, source), ...common } as const;
  const results: Proposal[] = [];
  if (subject.is === 'player') {
    if (infects(game, source, subject)) results.push(proposal({ counter: 'poison', rule: '120.3b', ...put }));
    else
      results.push(
        proposal({ type: 'lifeLost', source, amount, cause, how: 'damage', player: subject, rule: '120.3a' }),
      );
    const toxic = keywordAbilities(game, source, 'toxic').reduce((sum, it) => sum + (it.ability.amount ?? 0), 0);
    if (combat && toxic > 0) results.push(proposal({ counter: 'poison', rule: '120.3g', ...put, amount: toxic }));
    return results;
  }
  if (isType(game, subject, 'Planeswalker')) {
    results.push(proposal({ type: 'countersRemoved', counter: 'loyalty', rule: '120.3c', ...common }));
  }
  if (isType(game, subject, 'Battle')) {
    results.push(proposal({ type: 'countersRemoved', counter: 'defense', rule: '120.3h', ...common }));
  }
  if (isType(game, subject, 'Creature') && withers(game, source, subject)) {
    results.push(proposal({ counter: '-1/-1', rule: '120.3d', ...put }));
  }
  return results;
}

/** The events that simultaneous damage results in (120.4c). Lifelink is one gain for each source (702.15e). */
export function damageResults(game: Game, events: readonly Proposal[]): Proposal[] {
  const results: Proposal[] = [];
  const gains = new Map<GameObject, Proposal>();
  for (const event of events) {
    const { type, source, amount = 0 } = event;
    if (type !== 'damageDealt' || !source) continue;
    results.push(...resultsFor(game, event));
    if (!hasKeyword(game, source, 'lifelink')) continue;
    const earlier = gains.get(source);
    gains.set(
      source,
      proposal({
        type: 'lifeGained',
        player: controllerOf(game, source),
        source,
        amount: exact((earlier?.amount ?? 0) + amount),
        cause: earlier?.cause ?? event.seq,
        rule: '702.15b',
        because: `${nameOf(game, source)} has lifelink`,
      }),
    );
  }
  return [...withOneLossEach(results), ...gains.values()];
}

/** Damage from several sources at once is one loss of life (120.4c). */
function withOneLossEach(results: readonly Proposal[]): Proposal[] {
  const losses = new Map<unknown, Proposal>();
  return results.filter((result) => {
    if (result.type !== 'lifeLost') return true;
    const first = losses.get(result.player);
    if (first) first.amount = exact((first.amount ?? 0) + (result.amount ?? 0));
    else losses.set(result.player, result);
    return !first;
  });
}
