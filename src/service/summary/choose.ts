import type { Game } from '../../engine/game/game.js';
import { often } from '../../engine/game/names.js';
import type { Beat } from './beats.js';
import { inOrder, type Point, pointsOf, rankAmong } from './points.js';
import { decidingReasons, minorReasons } from './reasons.js';
import { ASIDE, REASON, RESULT, RULING, SETTING } from './weights.js';

// What a summary tells after the outcome: the reasons, and as much of the story as they need.

/** In sentences. */
const MOST = { story: 3, all: 4, withCosts: 2 };
const MOST_LOOKED_AT = 16;

function isDoer(text: string, name: string): boolean {
  const at = text.indexOf(name);
  return at >= 0 && !text.startsWith(' does not', at + name.length);
}

/** That a card is cast, enters or attacks goes without saying once it is named for what it does. */
const isNamed = ({ introduces: name }: Beat, told: readonly Point[]): boolean =>
  name !== undefined && told.some(({ text }) => isDoer(text, name));

/** An ability goes without saying once something that it did is told, which then cites its rule. */
function isCredited({ first, beats, weight, rules }: Point, told: readonly Point[]): boolean {
  if (!first || beats.length > 1) return false;
  const { event } = first;
  if ((event.type !== 'triggered' && event.type !== 'abilityActivated') || event.rule === '603.2d') return false;
  const deed = told.find(({ first: beat, text }) => {
    if (beat?.agent?.origin !== event) return false;
    const { name } = beat.agent;
    const end = name.lastIndexOf("'s ");
    return text.includes(name.slice(end + "'s".length)) || (weight < RULING && text.includes(name.slice(0, end)));
  });
  if (!deed) return false;
  if (weight >= RULING) deed.rules = deed.weight >= RULING ? deed.rules.concat(rules) : rules;
  else if (deed.weight < RULING && event.type === 'triggered')
    deed.rules = [event.rule === '601.2i' ? '603.2' : event.rule].concat(deed.rules);
  deed.weight = Math.max(deed.weight, weight);
  return true;
}

const GIFT =
  /^(.+?) (?:gains|loses|becomes|has|is an?|enters with|affects itself:) (?!.* gets [+-])(?:.*, because of (.*)\.$)?/s;

const DESCRIPTION = /^(.+?) (?:is|survives (?:\d+ damage )?as) an? /s;

/** A description that names its source has told an effect, unless that has the size of a bonus to add. */
function isDescribed({ event }: Beat, told: readonly Point[]): boolean {
  if (event.type !== 'effectBegan') return false;
  const [, party, source = ''] = GIFT.exec(event.text) ?? [];
  return told.some(
    ({ text, first }) => !first && DESCRIPTION.exec(text)?.[1]?.includes(`${party}`) && text.includes(source),
  );
}

/** One of a Saga's chapters stands for all. */
const CHAPTER = '714.2b';

function addsNothing(point: Point, told: readonly Point[]): boolean {
  const { first, weight, beats } = point;
  // A reason that says how often an ability triggers has counted for itself.
  const start = first?.event.type === 'triggered' ? first.phrase.lead : point.text;
  const teller = told.find((it) => it.weight === REASON && it.text.startsWith(start));
  if (teller && weight === RULING) teller.rules = point.rules.concat(teller.rules);
  if (teller || isCredited(point, told) || told.some(({ text }) => text === point.text)) return true;
  if (first?.event.rule === CHAPTER && told.some(({ rules }) => rules.includes(CHAPTER))) return true;
  if (first?.event.type === 'triggered' && weight === SETTING && beats.length > 1) {
    // Its result has been counted.
    const agent = first.phrase.lead.replace(/ability triggers$/, 'trigger');
    return told.some(({ text }) => text.includes(agent) && text.includes(`${often(beats.length)} `));
  }
  if (!first || weight > SETTING || (first.event.type === 'triggered' && beats.length > 1)) return false;
  const asAgent = first.event.type === 'triggered' && point.text.replace(/ability triggers$/, 'trigger');
  return (
    isNamed(first, told) || isDescribed(first, told) || (!!asAgent && told.some(({ text }) => text.includes(asAgent)))
  );
}

/** The asker knows of these. */
const ARRIVALS: readonly string[] = ['spellCast', 'landPlayed', 'zoneChanged'];

/** An event is worth more if the outcome or a reason speaks of what it happened to. */
function worthOf({ weight, first }: Point, outcome: readonly Point[], reasons: readonly Point[]): number {
  if (weight === SETTING && first && ARRIVALS.includes(first.event.type)) return ASIDE;
  const party = first?.phrase.party;
  if (!party) return weight;
  const names = ({ text }: Point): boolean => text.includes(party);
  if (weight === ASIDE) return first.event.type === 'zoneChanged' && reasons.some(names) ? RESULT : weight;
  return weight === RESULT && first.event.type !== 'lifeGained' && outcome.some(names) ? weight + 0.5 : weight;
}

function untold(beats: readonly Beat[], outcome: readonly Point[]): Point[] {
  for (const point of outcome) for (const beat of point.beats) beat.isInOutcome = true;
  const isOpen = (beat: Beat): boolean =>
    !beat.isInOutcome && (beat.weight > SETTING || beat.event.type === 'triggered' || !isNamed(beat, outcome));
  return pointsOf(beats.filter(isOpen), false).filter(({ text }) => !outcome.some((it) => it.text === text));
}

/** In the order in which they happened. */
export function explanationOf(
  { run }: Game,
  beats: readonly Beat[],
  outcome: readonly Point[],
  why: readonly Point[],
): Point[] {
  const points = untold(beats, outcome);
  const reasons = decidingReasons(
    run,
    points.filter(({ weight }) => weight === REASON),
  );
  for (const point of why) reasons.push(point);
  const story: Point[] = [];
  for (const point of points) {
    if (point.weight === REASON) continue;
    point.worth = worthOf(point, outcome, reasons);
    rankAmong(story, point, MOST_LOOKED_AT);
  }
  const told = outcome.slice();
  for (const point of reasons) told.push(point);
  const ruled = told.filter(({ weight }) => weight >= RULING);
  for (const point of story) if (point.weight >= RULING) ruled.push(point);
  for (const point of minorReasons(run, ruled, beats)) told.push(point);
  const most = told.length + Math.min(MOST.story, Math.max(MOST.all - told.length + outcome.length, 2));
  for (const point of story) {
    const room = point.worth === ASIDE ? outcome.length + MOST.withCosts : most;
    if (!addsNothing(point, told) && told.length < room) told.push(point);
  }
  // A keyword's ability outweighs what it did, and so was taken before it.
  return inOrder(told.filter((point, at) => at >= outcome.length && !isCredited(point, told)));
}
