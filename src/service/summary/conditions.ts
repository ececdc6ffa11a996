import type { Passage } from './passages.js';
import type { Point } from './points.js';
import { RULING } from './weights.js';

// An intervening "if" that holds is why the ability triggers (603.4), and is told in that clause.

const HOLDS = /^For (.+?)'s (?:[a-z ]+ )?ability, "if (.+)" is true as it triggers$/s;
const ITSELF = /\bthis (?:creature|card|artifact|enchantment|land|permanent)\b/g;
/** Out of its quotation marks, this "it" would be the ability. */
const OF_UNKNOWN = /^it(?:'s| is)|\bX\b|\byou(?:'re|'ve| are| were| don't| aren't| do\b)/;
const YOU = /\byou(r)?\b(?: (control|own|have)\b)?/g;

/** "alice controls a blue permanent". */
function inThirdPerson(claim: string, source: string, player: unknown): string {
  const owners = claim.startsWith('you ') ? 'their' : `${player}'s`;
  return claim
    .replace(YOU, (_, isOwner, verb) =>
      isOwner ? owners : `${player}${verb ? ` ${verb === 'have' ? 'has' : `${verb}s`}` : ''}`,
    )
    .replace(ITSELF, () => source);
}

/** Gives whether the gloss is such a condition, and so needs no sentence of its own. */
export function isConditionTold({ trigger, points }: Passage, gloss: Point): boolean {
  const [, source, claim] = HOLDS.exec(gloss.text) ?? [];
  const [opening] = points;
  const player = trigger?.entries[0]?.player;
  if (!source || !claim || !trigger || !opening) return false;
  // The clause has another reason to give.
  if (trigger.before || points.some(({ isOmission }) => isOmission)) return false;
  const isPlain = !OF_UNKNOWN.test(claim) && trigger.entries.every((it) => it.player === player);
  trigger.condition = isPlain ? inThirdPerson(claim, source, player) : `"if ${claim}" is true`;
  opening.rules = (opening.weight < RULING ? [] : opening.rules).concat(gloss.rules);
  opening.isMinor ||= opening.weight < RULING;
  opening.weight = Math.max(opening.weight, RULING);
  return true;
}
