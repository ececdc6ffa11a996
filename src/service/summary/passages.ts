import { often } from '../../engine/game/names.js';
import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { announcementPoints, isAfterthought, targetsOf } from './actions.js';
import { beatsOf, detailsOf, type Setting, within } from './beats.js';
import { namedSpellOf, spellOf } from './casts.js';
import { SPELL } from './namesakes.js';
import { ORDINALS } from './ordinals.js';
import { AGENT, type Agent, bare, IDLE, upTo } from './phrases.js';
import { newPoint, type Point, partyOf, pointsOf } from './points.js';
import type { Scene } from './scenes.js';
import { abilityIn, type Trigger, triggerName, triggerOf, triggerPoint } from './triggers.js';
import { ASIDE, RESULT, SETTING } from './weights.js';

// A scene in clauses: what is cast, activated or triggered, and then what that does.

export interface Passage {
  scene: Scene;
  points: Point[];
  /** The remarks on it, each of which is a sentence. */
  remarks: Point[];
  /** What its steps rest on. They become remarks once it is known to be told. */
  glosses: readonly Point[];
  trigger: Trigger | undefined;
  /** The source of its ability, which its clauses may call "it". */
  topic: unknown;
  /** It was too long to tell whole. */
  isCut: boolean;
  /** Something of note that came just before it is not told. */
  followsGap: boolean;
  /** It says only that the one before it happens again. */
  isRepeat: boolean;
}

export const newPassage = (scene: Scene, points: Point[], trigger?: Trigger, topic?: unknown): Passage => ({
  scene,
  points,
  remarks: [],
  glosses: [],
  trigger,
  topic,
  isCut: false,
  followsGap: false,
  isRepeat: false,
});

/** Whether a spell of the same name was cast while this one waited on the stack. */
function isOvertaken({ log }: Setting, origin: WireEvent | undefined, resolved: WireEvent): boolean {
  const name = namedSpellOf(origin);
  return !!origin && !!name && log.slice(origin.seq, resolved.seq).some((it) => spellOf(it) === name);
}

/** Whether a copy of the spell was made, and so has resolved before it. */
const isCopied = ({ log, copies }: Setting, origin: WireEvent | undefined, resolved: WireEvent): boolean =>
  copies.size > 0 &&
  !!origin &&
  !!namedSpellOf(origin) &&
  resolved.rule === '608.2' &&
  log.slice(origin.seq, resolved.seq).some(({ type, other }) => type === 'copied' && other === origin.object);

/** It is the "earlier" one if an ability of its name has triggered since, and so resolved first. */
function nameOfTriggered({ log }: Setting, { heads: [resolved], announcement }: Scene, origin: WireEvent): string {
  const name = triggerName(origin);
  const isLater = (it: WireEvent): boolean =>
    it.type === 'triggered' && it.source === origin.source && it.cause !== origin.cause && triggerName(it) === name;
  const stacked = resolved?.cause ?? 0;
  const isEarlier = !announcement && log.slice(stacked, resolved?.seq).some(isLater);
  return isEarlier ? name.replace(/'s ability$/, "'s earlier ability") : name;
}

/** It says which kind it is, if its source has a triggered ability in the story too, or that it is the earlier of two. */
function nameOfActivated({ log }: Setting, { heads: [resolved], announcement }: Scene, origin: WireEvent): string {
  const name = abilityIn(origin);
  const between = log.slice(origin.seq, resolved?.seq);
  const hasOther = between.some(({ type, text }) => type === 'triggered' && text.startsWith(name));
  if (hasOther) return name.replace(/'s ability$/, "'s activated ability");
  const isEarlier = !announcement && between.some((it) => it.type === origin.type && abilityIn(it) === name);
  return isEarlier ? name.replace(/'s (?!.*'s )/, "'s earlier ") : name;
}

/** After the first, each of a request goes by its place. */
function nameOfWhatIf({ log }: Setting, head: WireEvent): string {
  const place = log.filter(({ type, seq }) => type === 'effect' && seq < head.seq).length;
  return place === 0 ? 'the "what if"' : `${place < ORDINALS.length ? `the ${ORDINALS[place]}` : 'a later'} "what if"`;
}

/** `logged` is what the log calls it. */
function agentName(setting: Setting, scene: Scene, head: WireEvent, logged: string): string {
  const [origin] = scene.origins;
  if (head.type === 'effect') return nameOfWhatIf(setting, head);
  if (origin?.type === 'triggered') return nameOfTriggered(setting, scene, origin);
  if (origin?.type === 'abilityActivated') return nameOfActivated(setting, scene, origin);
  if (origin?.type === 'copied') return (scene.heads.length > 1 ? 'a copy of ' : SPELL) + logged;
  if (isOvertaken(setting, origin, head)) return `the earlier ${logged}`;
  return isCopied(setting, origin, head) ? `the original ${logged}` : logged;
}

function agentOf(setting: Setting, scene: Scene): Agent | undefined {
  const { heads, origins } = scene;
  const [head] = heads;
  const [origin] = origins;
  if (!head) return undefined;
  const ids = new Set(heads.map(({ object, seq }) => object ?? seq));
  const logged = head.type === 'effect' ? 'the "what if"' : upTo(bare(head.text), ' resolves');
  const name = agentName(setting, scene, head, logged);
  const sourceName = logged.replace(/'s ability$/, '');
  return { name, sourceName, ids, controller: origin?.player, rule: origin?.rule };
}

const isPlainArrival = ({ weight, first, text }: Point): boolean =>
  weight === SETTING && first?.event.to === 'battlefield' && text.endsWith(' the battlefield');

/** What the log could only quote is left out where the rest says what happened. */
function withoutFiller(points: Point[]): Point[] {
  const isFiller = (point: Point): boolean =>
    isPlainArrival(point) || (point.weight === ASIDE && point.text.includes(': "'));
  return points.some((it) => !isFiller(it) && it.first?.isInstructed) ? points.filter((it) => !isFiller(it)) : points;
}

/** What the resolution does, where the spell or ability goes by `AGENT`. */
function resultsOf(setting: Setting, { events }: Scene): Point[] {
  const { agent } = setting;
  let beats = beatsOf(setting, events);
  if (beats.length < events.length && !beats.some((it) => it.isInstructed && it.weight > ASIDE))
    beats = detailsOf(setting, events);
  const points = withoutFiller(pointsOf(beats));
  for (const point of points) {
    const { subject, text } = point;
    if (subject?.ids.length === 1 && agent?.ids.has(subject.ids[0])) subject.ids = [AGENT];
    // The log gives no id for the subject of a replacement effect, and names an ability's source for it.
    if (subject) continue;
    const doer = /^[^:,"]+?(?= would )/.exec(text)?.[0] ?? agent?.sourceName;
    if (doer && text.startsWith(`${doer} `)) point.subject = partyOf(doer, doer === agent?.name ? AGENT : undefined);
  }
  return points;
}

const isByAgent = (point: Point | undefined): boolean => point?.subject?.ids[0] === AGENT;

/** "Shock resolves", for a resolution that its first clause does not name. */
function resolvesPoint({ heads }: Scene, { name }: Agent): Point {
  const isCopies = heads.length > 1 && name.startsWith('a copy of ');
  const text = isCopies
    ? `${heads.length} copies${name.slice('a copy'.length)} resolve`
    : `${name} resolves${often(heads.length)}`;
  const point = newPoint(text, ['608.2'], SETTING, heads[0]?.seq ?? 0);
  return Object.assign(point, { subject: isCopies ? undefined : partyOf(name, AGENT), isOpening: true });
}

function idlePoint({ heads }: Scene, { name }: Agent): Point {
  const point = newPoint(name + IDLE, [], SETTING, heads[0]?.seq ?? 0);
  return Object.assign(point, { subject: partyOf(name, AGENT) });
}

const STACKING: ReadonlySet<string> = new Set(['putOnStack', 'spellCast', 'abilityActivated']);

/** Just after something has gone on the stack, what a "what if" does would be taken for that thing's doing. */
function isAmidOthers({ log }: Setting, { seq }: WireEvent): boolean {
  const last = log.findLast((it) => it.seq < seq && (STACKING.has(it.type) || it.type === 'resolved'));
  return !!last && last.type !== 'resolved' && last.how !== 'mana';
}

/** Like abilities that each do their own thing do not each do the first. */
function tellSeverally(results: readonly Point[]): void {
  const own = results.filter(isByAgent);
  const causes = own.map(({ beats }) => distinct(beats.map(({ event }) => event.cause)));
  if (own.length < 2 || causes.some((it) => it.length !== 1) || distinct(causes.flat()).length < own.length) return;
  own.forEach((point, at) => {
    const words = at === 0 ? 'one' : 'another';
    Object.assign(point, { text: words + point.text.slice(point.subject?.words.length), subject: undefined });
  });
}

/** The log's words for an ability that does not resolve would do for a later one that has. */
function nameAsEarlier(failure: Point | undefined, { name }: Agent): void {
  const logged = name.replace("'s earlier ", "'s ");
  if (!failure?.text.startsWith(`${logged} `) || logged === name) return;
  failure.text = name + failure.text.slice(logged.length);
  if (failure.subject?.words === logged) failure.subject.words = name;
}

function resolutionPoints(around: Setting, scene: Scene, trigger: Trigger | undefined): Point[] {
  const { announcement, heads, answers } = scene;
  const agent = agentOf(around, scene);
  const results = resultsOf(within(around, agent), scene);
  if (!agent) return results;
  const isUnfinished = around.isPaused && around.log.findLast(({ type }) => type === 'resolved') === heads.at(-1);
  const isIdle = heads[0]?.type !== 'removedFromStack' && !isUnfinished && results.length === 0;
  if (isIdle) results.unshift(idlePoint(scene, agent));
  if (trigger?.name.startsWith('each ')) tellSeverally(results);
  if (trigger) return [triggerPoint(trigger), ...results];
  if (!announcement) {
    if (heads[0]?.type === 'removedFromStack') nameAsEarlier(results[0], agent);
    const isNamed =
      isByAgent(results[0]) ||
      results[0]?.text.startsWith(`${heads.length} copies of `) ||
      heads[0]?.type === 'removedFromStack' ||
      (heads[0]?.type === 'effect' && !isAmidOthers(around, heads[0]));
    return isNamed ? results : [resolvesPoint(scene, agent), ...results];
  }
  const opening = announcementPoints(around, announcement);
  const cast = opening.find(({ isOpening }) => isOpening);
  const isPlain = cast?.text === `${cast?.subject?.words} casts ${agent.name}`;
  // "Shock deals 2 damage" says that it was cast.
  const isImplied =
    isPlain && !answers && heads[0]?.rule === '608.2' && isByAgent(results[0]) && results[0]?.object !== undefined;
  const sooner = opening.filter(
    (point) => !isAfterthought(point) && !(isImplied && opening.at(-1) === cast && point === cast),
  );
  return sooner.concat(results, opening.filter(isAfterthought));
}

const DATED_STEPS: ReadonlySet<unknown> = new Set('untap upkeep draw end cleanup'.split(' '));

/** A step is named if its events do not say which it is, as where combat damage is dealt in two (510.4). */
function stepPoints(setting: Setting, { heads: [head], events }: Scene): Point[] {
  const points = pointsOf(beatsOf(setting, events));
  const [first] = points;
  if (!first || head?.type !== 'stepBegan') return points;
  if ((DATED_STEPS.has(head.step) || first.first?.event.type === 'notTriggered') && !first.text.includes(' step'))
    first.when = `in ${upTo(head.text, ' begins')}`;
  if (head.step !== 'firstStrikeDamage' && head.step !== 'combatDamage') return points;
  const before = setting.log.findLast(({ type, seq }) => type === 'stepBegan' && seq < head.seq);
  if (head.step === 'firstStrikeDamage') first.when = 'in the first-strike damage step (rule 510.4)';
  else if (before?.step === 'firstStrikeDamage') first.when = 'in the regular damage step';
  return points;
}

const MOST_CLAUSES = 7;

/** Keeps the weightiest clauses of a scene that has too many, and of those the first. */
function cut(passage: Passage): void {
  const { points } = passage;
  const worth = ({ isOpening, weight }: Point): number => (isOpening ? Number.POSITIVE_INFINITY : weight);
  const kept = new Set(points.toSorted((first, second) => worth(second) - worth(first) || 0).slice(0, MOST_CLAUSES));
  passage.isCut = points.some((point) => !kept.has(point) && point.weight >= RESULT);
  passage.points = points.filter((point) => kept.has(point));
}

/** " 17 more times", as a loop's first rounds are told by themselves. */
function moreTimes({ log }: Setting, { entries }: Trigger): string {
  const [first] = entries;
  const isAgain = log.some(({ seq, text }) => seq < (first?.seq ?? 0) && text === first?.text);
  return isAgain ? ` ${entries.length} more times` : often(entries.length);
}

export function passageOf(setting: Setting, scene: Scene): Passage {
  const { kind, announcement, origins, heads } = scene;
  const entries = kind === 'trigger' ? heads : announcement?.kind === 'trigger' ? origins : undefined;
  const trigger = entries && triggerOf(setting, entries);
  // In a loop, what it triggers on has not all happened yet.
  if (trigger?.times && scene.isInterleaved)
    Object.assign(trigger, {
      occasion: undefined,
      causes: [],
      times: moreTimes(setting, trigger),
    });
  const sources = distinct((kind === 'resolution' ? origins : heads).map(({ source }) => source));
  // The source of a copy's entry is what made the copy.
  const topic = kind === 'resolution' && sources.length === 1 && origins[0]?.type !== 'copied' ? sources[0] : undefined;
  const passage = newPassage(scene, [], trigger, topic);
  if (kind === 'resolution') passage.points = resolutionPoints(setting, scene, trigger);
  else if (kind === 'step') passage.points = stepPoints(setting, scene);
  else {
    passage.points = trigger ? [triggerPoint(trigger)] : announcementPoints(setting, scene);
    const opening = passage.points.find(({ isOpening }) => isOpening);
    if (opening && heads.length === 1 && !trigger)
      opening.text = opening.text.replace(
        /(?= at a cost of )|$/,
        (_, at) => targetsOf(scene) + (at < opening.text.length && targetsOf(scene) ? ',' : ''),
      );
  }
  if (passage.points.length > MOST_CLAUSES) cut(passage);
  return passage;
}

/** The small events of a scene, for a request in which nothing else happened. */
export function detailsPassageOf(setting: Setting, scene: Scene): Passage {
  const points = pointsOf(detailsOf(setting, scene.events)).slice(-MOST_CLAUSES);
  return newPassage(scene, points);
}
