import type { EventPattern } from '../../model/event.js';
import type { Filter } from '../../model/query.js';
import type { Proposal } from '../game/event.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { activeEffects } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { isPresent } from '../query/traits.js';
import { natureOf } from '../replacement/nature.js';
import { isSmallBoard, saidOf } from './changed-fit.js';
import { aloof, remark } from './remark.js';
import { sparedBy } from './spared.js';

// A prevention or replacement effect for a whole class of damage, and damage that is just outside that class.

interface Gap {
  rules: string[];
  why: string;
  isSurprise: boolean;
}

const isConfined = (filter: Filter | undefined): boolean =>
  filter !== undefined && partsOf(filter).some(({ kind }) => kind === 'is');

function gapIn(game: Game, event: Proposal, pattern: EventPattern, frame: Frame, isLasting: boolean): Gap | undefined {
  const matchesWith = (changes: Partial<EventPattern>): boolean =>
    eventMatches(game, event, { ...pattern, ...changes }, frame);
  if (matchesWith({})) return undefined;
  if (pattern.combat !== undefined && matchesWith({ combat: undefined })) {
    const why = `it applies only to ${pattern.combat ? 'combat' : 'noncombat'} damage`;
    return { rules: [pattern.combat ? '120.2b' : '120.2a'], why, isSurprise: false };
  }
  for (const role of ['source', 'subject'] as const) {
    const [object, filter] = [event[role], pattern[role]];
    if (object?.is !== 'object' || !filter || !matchesWith({ [role]: undefined })) continue;
    // A shield around certain objects has a remark of its own.
    if (isLasting && role === 'source' && isConfined(pattern.subject)) continue;
    const spared = sparedBy(game, object, filter, frame);
    if (!spared) continue;
    const why = saidOf(nameOf(game, object), spared.flaw);
    const rules = [role === 'source' ? (isLasting ? '609.7b' : '609.7c') : '615.1'];
    return spared.isSurprise && isLasting
      ? {
          rules: [...rules, '611.2c'],
          why: `it checks as the damage would be dealt, and by then ${why}`,
          isSurprise: true,
        }
      : { rules: [...rules, spared.rule], why, isSurprise: spared.isSurprise };
  }
  return undefined;
}

/** Called with damage that is about to be dealt. */
export function remarkOnUnshielded(game: Game, event: Proposal): void {
  const { source, subject, applied } = event;
  if (!source || !subject) return;
  for (const { effect, frame, lasting } of activeEffects(game, 'replace')) {
    if (effect.event.type !== 'damageDealt' || lasting?.shield === 0 || frame.source.faceDown) continue;
    if (applied?.some((it) => it.frame.source === frame.source)) continue;
    const gap = aloof(game, () => gapIn(game, event, effect.event, frame, lasting !== undefined));
    const { prevents } = natureOf(effect);
    // A permanent that only changes damage is quoted, where it has no part in the story.
    if (!gap || (!prevents && !lasting && !gap.isSurprise)) continue;
    const { id } = frame.source;
    const name = nameOf(game, frame.source);
    const isIdle = (): boolean =>
      !game.run.log.some(
        ({ type, text }) => (type === 'damagePrevented' || type === 'replaced') && text.includes(name),
      );
    const isAsked = (): boolean =>
      gap.isSurprise || (isIdle() && (!!lasting || (subject.id === id && !isPresent(subject)) || isSmallBoard(game)));
    const damage = `${source.id === id ? 'its own damage' : `the damage from ${nameOf(game, source)}`}${subject.id === id ? '' : ` to ${nameOf(game, subject)}`}`;
    const words = `${name} does not ${prevents ? 'prevent' : 'change'} ${damage}: ${gap.why}`;
    if (game.run.remarks?.some((it) => it.rules[0] === gap.rules[0]) && !gap.isSurprise) continue;
    remark(game, gap.rules, () => (isAsked() ? words : undefined));
  }
}
