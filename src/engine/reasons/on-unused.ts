import type { EventPattern } from '../../model/event.js';
import type { Filter } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Delayed, Game, Lasting } from '../game/game.js';
import { listNames, nameOf, placeWords } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { isHidden } from '../game/plain-words.js';
import { eventMatches } from '../query/pattern.js';
import { candidates, select } from '../query/select.js';
import { natureOf } from '../replacement/nature.js';
import type { Replacer } from '../replacement/replacing.js';
import { flawOf } from '../stack/misfit.js';
import { aloof, aside, remark, takesAsides, takesRemarks } from './remark.js';
import { isDefinite } from './undone.js';

// A shield, a permission or a delayed ability that a resolution has left behind, and that goes unused.

/** The certain objects or players that a filter is confined to. */
function certain(game: Game, filter: Filter | undefined, frame: Frame): readonly Entity[] {
  const part = filter && partsOf(filter).find((it) => it.kind === 'is' && isDefinite(it.what));
  return part?.kind === 'is' ? aloof(game, () => select(game, part.what, frame)) : [];
}

/** The permanent that the event happens to, if the pattern waits for what its card was before it left (400.7). */
function returned(game: Game, { subject }: Proposal, pattern: EventPattern, frame: Frame): GameObject | undefined {
  if (subject?.is !== 'object' || subject.zone !== 'battlefield') return undefined;
  const meant = certain(game, pattern.subject, frame).filter(isObject);
  const isFormer = (it: GameObject): boolean => it.id === subject.id && it !== subject && it.zone === 'battlefield';
  return meant.some(isFormer) ? subject : undefined;
}

const matchesBut = (
  game: Game,
  event: Proposal,
  pattern: EventPattern,
  role: 'subject' | 'source',
  frame: Frame,
): boolean =>
  pattern[role] !== undefined && aloof(game, () => eventMatches(game, event, { ...pattern, [role]: undefined }, frame));

/** Why a shield does not cover damage that fits it in all but one way. */
function whyUncovered(
  game: Game,
  event: Proposal,
  pattern: EventPattern,
  frame: Frame,
): [rule: string, why: string] | undefined {
  const { subject, source } = event;
  if (!subject || !source || !pattern.source) return undefined;
  const [chosen] = certain(game, pattern.source, frame);
  const covered = certain(game, pattern.subject, frame);
  if (chosen && covered.length > 0 && matchesBut(game, event, pattern, 'subject', frame))
    return ['615.1', `it covers only damage to ${listNames(game, covered)}`];
  if (covered.length === 0 || !matchesBut(game, event, pattern, 'source', frame)) return undefined;
  if (chosen && chosen !== source)
    return chosen.id === source.id
      ? ['400.7', `${nameOf(game, source)} is a new object, and not the source that it covers`]
      : ['609.7a', `it covers only damage from ${nameOf(game, chosen)}`];
  const flaw = aloof(game, () => pattern.source && flawOf(game, source, pattern.source, frame));
  return [
    '609.7b',
    flaw?.startsWith('it ') && !flaw.includes(' among ')
      ? nameOf(game, source) + flaw.slice(2)
      : `${nameOf(game, source)} is not a source that it covers`,
  ];
}

function effectName(game: Game, { effect, frame }: Pick<Replacer, 'effect' | 'frame'>): string {
  const { prevents, regenerates } = natureOf(effect);
  const noun = regenerates ? 'regeneration shield' : prevents ? 'shield' : 'effect';
  return `The ${noun} from ${nameOf(game, frame.source)}`;
}

/** Called for a replacement effect from a resolution that watches for such events, and does not cover this one. */
export function remarkOnUncovered(game: Game, event: Proposal, replacer: Replacer): void {
  if (!takesRemarks(game)) return;
  const { effect, frame } = replacer;
  const back = returned(game, event, effect.event, frame);
  if (back && matchesBut(game, event, effect.event, 'subject', frame)) {
    remark(
      game,
      ['400.7', '611.2c'],
      `${effectName(game, replacer)} does not apply, because ${nameOf(game, back)} has come back as a new object`,
    );
    return;
  }
  const isShield = event.type === 'damageDealt' && natureOf(effect).prevents;
  const [rule, why] = (isShield && whyUncovered(game, event, effect.event, frame)) || [];
  const { source, subject } = event;
  if (!rule || !source || !subject) return;
  const words = `${nameOf(game, frame.source)} does not prevent the damage from ${nameOf(game, source)} to ${nameOf(game, subject)}, because ${why}`;
  const { log } = game.run;
  // If it prevents other damage, the story shows what it covers.
  const isUsed = (): boolean =>
    log.some((it) => (it.type === 'damagePrevented' || it.type === 'replaced') && it.source === frame.source.id);
  // Another shield of the same name may cover this damage.
  const byName = ` prevented by ${nameOf(game, frame.source)}`;
  const isCovered = (): boolean =>
    log.some((it) => it.source === source.id && it.target === subject.id && it.text.includes(byName));
  remark(game, rule, () => (isUsed() || isCovered() ? undefined : words));
}

/** A replacement effect whose turn is over, or a shield that has been used up in the turn with that number. */
export type Lapsed = Pick<Replacer, 'effect' | 'frame'> & { usedUpIn?: number };

const MOST_LAPSED = 4;

/** Called with the effects that have done all that they can. */
export function noteUsedUp(game: Game, used: Iterable<Lasting>): void {
  const { run, turn } = game;
  for (const { node, index, frame } of takesAsides(game) ? used : []) {
    const effect = node.effects[index];
    if (effect?.kind === 'replace' && (natureOf(effect).prevents || natureOf(effect).regenerates))
      run.lapsed = [...(run.lapsed ?? []), { effect, frame, usedUpIn: turn.number }].slice(-MOST_LAPSED);
  }
}

/** Called, while there are any, with each event that might be replaced. */
export function remarkOnLapsed(game: Game, event: Proposal, lapsed: readonly Lapsed[]): void {
  const late = lapsed.findLast(
    ({ effect, frame, usedUpIn = game.turn.number }) =>
      usedUpIn === game.turn.number &&
      effect.event.type === event.type &&
      aloof(game, () => eventMatches(game, event, effect.event, frame)),
  );
  if (!late) return;
  game.run.lapsed = lapsed.filter((it) => it.frame.source !== late.frame.source);
  const lead = `${effectName(game, late)} does not apply`;
  if (late.usedUpIn === undefined) remark(game, ['514.2', '611.2a'], `${lead}, because it ended with an earlier turn`);
  else
    remark(game, natureOf(late.effect).regenerates ? '614.3' : '615.3', `${lead} again, because it has been used up`);
}

const namesCards = perNode((filter: Filter) => partsOf(filter).some((it) => it.kind === 'is' && isDefinite(it.what)));

/** Called for the effects that end in a cleanup step. */
export function remarkOnExpired(game: Game, ended: readonly Lasting[]): void {
  if (!takesAsides(game)) return;
  const { run } = game;
  for (const { node, index, frame, shield } of ended) {
    const effect = node.effects[index];
    if (effect?.kind === 'replace' && shield !== 0)
      run.lapsed = [...(run.lapsed ?? []), { effect, frame }].slice(-MOST_LAPSED);
    if (effect?.kind !== 'mayPlay' || !namesCards(effect.cards)) continue;
    const cards = candidates(game, effect.cards, frame).filter(isObject);
    const [card] = cards;
    if (!card || cards.some((it) => it.faceDown || isHidden(it))) continue;
    const stay = `${listNames(game, cards)} ${cards.length > 1 ? 'stay' : 'stays'} ${placeWords(card.zone).replace(' a ', ' the ')}`;
    aside(
      game,
      ['514.2', '611.2a'],
      `The permission from ${nameOf(game, frame.source)} ends in the cleanup step, so ${stay}`,
    );
  }
}

/** Called when a delayed ability waits for such an event as one of these, and does not trigger. */
export function remarkOnStillWaiting(game: Game, { ability, frame }: Delayed, events: readonly Proposal[]): void {
  const [event, another] = events;
  if (!event || another || !takesAsides(game)) return;
  const pattern = ability.on.find((it) => it.type === event.type && matchesBut(game, event, it, 'subject', frame));
  const { subject } = event;
  if (!pattern?.subject || subject?.is !== 'object') return;
  const name = nameOf(game, subject);
  const lead = `${nameOf(game, frame.source)}'s delayed ability does not trigger`;
  if (returned(game, event, pattern, frame))
    remark(game, ['400.7', '603.7c'], `${lead}, because ${name} has come back as a new object`);
  else if (event.type === 'spellCast' && subject !== frame.source)
    aside(game, '603.7b', `${lead} for ${name}, which is not a spell that it waits for`);
}
