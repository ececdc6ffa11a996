import type { Passage } from './passages.js';
import { citeAsRuling, type Point, total } from './points.js';
import type { Trigger } from './triggers.js';
import { RULING } from './weights.js';

// The condition or the count that a step rests on is told as that step's reason, and not in a sentence of its own.

const ITSELF = /\bthis (?:creature|card|artifact|enchantment|land|permanent|spell|Saga)\b/g;
/** With these, the words are left as the card's own. */
const UNSPOKEN = /\bX\b|\byou(?:'re|'ve| are| both| were| don't| aren't| do\b)/;
const YOU = /\byou(?:(r)|(?: (control|own|have))?)\b/g;

/** "alice controls a blue permanent". */
function inThirdPerson(claim: string, source: string, player: unknown): string {
  const owners = claim.startsWith('you ') ? 'their' : `${player}'s`;
  return claim
    .replace(YOU, (_, isOwner, verb) =>
      isOwner ? owners : `${player}${verb ? ` ${verb === 'have' ? 'has' : `${verb}s`}` : ''}`,
    )
    .replace(ITSELF, () => source);
}

function citeFor(clause: Point, { rules }: Point): true {
  clause.isMinor ||= clause.weight < RULING;
  citeAsRuling(clause, rules);
  return true;
}

const HOLDS = /^For (.+?)'s (?:[a-z ]+ )?ability, "if (.+)" is true as it triggers$/s;
const OF_THE_EVENT = /^(?:it|that creature)\b(?!'s (?:an?|not|on) | is(?:n't)? )/;

/** The claim with what its "it" or "that player" stands for, or nothing if the story cannot say. */
function withReferents({ causes: [cause, other], occasion, entries }: Trigger, claim: string): string | undefined {
  const doer = cause?.player;
  if (claim.startsWith('that player ')) return doer && !other ? claim.replace('that player', String(doer)) : undefined;
  if (!/^(?:it|that creature)\b/.test(claim)) return claim;
  if (!cause || other || !OF_THE_EVENT.test(claim) || claim.includes(' or you ')) return undefined;
  if (cause.object === entries[0]?.source) return claim;
  const named = typeof occasion === 'object' && cause.type === 'zoneChanged' && occasion.first?.phrase.party;
  return named ? claim.replace(OF_THE_EVENT, () => named) : undefined;
}

/** An intervening "if" that holds is why the ability triggers (603.4). */
function isOfTrigger({ trigger, points }: Passage, gloss: Point): boolean {
  const [, source, claim] = HOLDS.exec(gloss.text) ?? [];
  const [opening] = points;
  if (!source || !claim || !trigger || !opening) return false;
  // The clause has another reason to give.
  if (trigger.before || points.some(({ isOmission }) => isOmission)) return false;
  const player = trigger.entries[0]?.player;
  const isPlain = !UNSPOKEN.test(claim) && trigger.entries.every((it) => it.player === player);
  const spoken = isPlain && withReferents(trigger, claim);
  trigger.condition = spoken ? inThirdPerson(spoken, source, player) : `"if ${claim}" is true`;
  return citeFor(opening, gloss);
}

/** A clause that says "for each …" and the total has left the gloss only its rule to add. */
function isOfTotal({ points }: Passage, gloss: Point): boolean {
  // The clause has a name where the card says "you".
  const start = gloss.rules[0] === '608.2h' && /"(.+?)(?: you\b|")/.exec(gloss.text)?.[1];
  const clause = start && points.find(({ text }) => text.includes(start) && text.endsWith(' in all)'));
  return !!clause && citeFor(clause, gloss);
}

const FINDING = /^As (.+?)(?:'s ability)? resolves, (?:"(.+)"|(the mana value of .+)) (?:is|counts) (true|false|\d+)$/s;

/** A reason would seem to be why it is not done. */
const UNDONE: ReadonlySet<unknown> = new Set(['replaced', 'declined']);

/** What a finding adds to the clause of its step. An amount fits only a clause that has that very number. */
function reasonFor(step: Point, words: string, value: string, spoken: string | undefined): string | undefined {
  if (value === 'true' || value === 'false')
    return spoken && value === 'true' ? `, because ${spoken}` : `, because "${words}" is ${value}`;
  if (!spoken || total(step.beats) !== Number(value) || !step.text.includes(` ${value} `)) return undefined;
  return spoken.startsWith('for each ') ? `, one ${spoken}` : `, as that is ${spoken}`;
}

function isOfStep({ scene, points }: Passage, gloss: Point): boolean {
  const [, source, quoted, named, value] = FINDING.exec(gloss.text) ?? [];
  const words = quoted ?? named;
  // After a response, it matters that this is found out only now (608.2h).
  const isPrompt = scene.heads.length === 1 && (scene.announcement !== undefined || scene.heads[0]?.type === 'effect');
  const step = points.find(({ beats }) => beats.some((it) => it.isInstructed && it.event.seq > gloss.at));
  if (!source || !words || !value || !step || (!isPrompt && gloss.rules[0] === '608.2h')) return false;
  // The clause also tells of what came before the finding.
  if (step.at < gloss.at) return false;
  // A false "if" is the reason for what does not happen, and a false "unless" for what does.
  if (scene.heads.length > 1 || (value === 'false' && words.startsWith('if '))) return false;
  if (UNDONE.has(step.first?.event.type) || /, (?:because|but|so|as|one) |: |"/.test(step.text)) return false;
  // With no object in the clause, "it" would be taken for its subject.
  if (/^if it\b/.test(words) && !step.object) return false;
  // It is checked before the step that it asks about, and changes that step.
  if (words.endsWith(`${step.first?.event.type} this way`)) return false;
  const player = (scene.origins[0] ?? scene.heads[0])?.player;
  const spoken =
    named ?? (UNSPOKEN.test(words) || !player ? undefined : inThirdPerson(words.replace(/^if /, ''), source, player));
  const reason = reasonFor(step, words, value, spoken);
  if (!reason) return false;
  Object.assign(step, { text: step.text + reason, isConditional: reason.startsWith(', because ') });
  return citeFor(step, gloss);
}

/** Gives whether a clause has taken the gloss in. */
export const isToldAsReason = (passage: Passage, gloss: Point): boolean =>
  isOfTotal(passage, gloss) || isOfTrigger(passage, gloss) || isOfStep(passage, gloss);
