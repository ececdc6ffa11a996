import type { Game } from '../../engine/game/game.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Setting } from './beats.js';
import { spellOf } from './casts.js';
import { isFolded } from './folds.js';
import { glossesByScene } from './glosses.js';
import { withOwnName } from './namesakes.js';
import { type Passage, passageOf } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';
import { decidingRemarks, offerMinorRemarks } from './reasons.js';
import { isRepeatOf, LONGEST_CYCLE, wordsIn } from './repeats.js';
import { type Scene, type Script, tellerOf } from './scenes.js';
import { occasionWords } from './triggers.js';
import { isOfLoss, withoutIdleLosses } from './unspent-mana.js';
import { ASIDE, REASON, RESULT, RULING, SETTING } from './weights.js';

// Which scenes a summary tells.

export interface Choice {
  /** In order. */
  passages: Passage[];
  /** Something of note is not told. */
  isPartial: boolean;
}

/** A request sets its question up first, so the latest scenes are looked at, and of the earlier ones the weightiest. */
const MOST_LOOKED_AT = { latest: 28, earlier: 6 };

/** The worth of the scene that the request ends with. */
const FINAL = REASON + 1;

/** For a scene of each worth, the characters that the summary may have with it. */
const roomFor = (worth: number): number => (worth >= RULING ? 1450 : worth >= RESULT ? 1350 : 900);

/** A remark that decided nothing is added only to a summary that is no longer than this with it. */
const ROOM_FOR_MINOR = 620;

const PER_CLAUSE = 8;

/** A card's words in how things end take no room from the story. */
const QUOTATION = /"[^"]*"/g;

function lengthOf({ points, remarks, trigger }: Passage): number {
  return points
    .concat(remarks)
    .reduce((sum, { text }) => sum + text.length + PER_CLAUSE, occasionWords(trigger).length);
}

const weightIn = ({ points }: Passage): number => points.reduce((most, { weight }) => Math.max(most, weight), 0);

function candidatesOf({ scenes }: Script): Scene[] {
  const notable = scenes.filter(({ weight, kind }) => weight >= ASIDE || kind === 'resolution');
  const earlier = notable.slice(0, -MOST_LOOKED_AT.latest).filter(({ weight }) => weight >= RULING);
  const weightiest = earlier.sort((first, second) => first.weight - second.weight).slice(-MOST_LOOKED_AT.earlier);
  return weightiest.concat(notable.slice(-MOST_LOOKED_AT.latest));
}

/** The names that a scene only brings into the story: of what is cast, enters, attacks or blocks. */
function introduced({ points, scene }: Passage): string[] | undefined {
  if (scene.answers || points.some(({ weight }) => weight !== SETTING)) return undefined;
  const names: string[] = [];
  for (const { beats, object, isOpening } of points) {
    const type = beats[0]?.event.type;
    if (isOpening && object && (type === 'spellCast' || type === 'landPlayed')) names.push(object.words);
    else if (type === 'zoneChanged' || type === 'attacked' || type === 'blocked')
      for (const { phrase } of beats)
        names.push(phrase.party, ...(/^ attacks ([A-Z].*)$/s.exec(phrase.rest)?.slice(1) ?? []));
    else return undefined;
  }
  return names;
}

function names({ points, remarks, trigger }: Passage, name: string): boolean {
  const isIn = ({ text }: Point): boolean => text.includes(name);
  return points.some(isIn) || remarks.some(isIn) || (typeof trigger?.occasion === 'object' && isIn(trigger.occasion));
}

/** That a card is cast, enters or attacks goes without saying once it is named for what it does. */
function goesWithoutSaying(passage: Passage, later: readonly Passage[], all: readonly Passage[]): boolean {
  const { scene, points } = passage;
  const isCombat = scene.kind === 'step';
  const others = isCombat ? later.filter((it) => it.scene.turn === scene.turn) : later;
  if (points.some(({ text }) => text.includes(' attached to '))) return false;
  // What it is cast with or paid for would go untold.
  if (points.some(({ text, isOpening }) => isOpening && / to cast | for X = | from (?:exile|the)\b/.test(text)))
    return false;
  const [head] = scene.heads;
  const [next] = later;
  // What comes between a spell's casting and its resolution would come from nowhere.
  const isNextOwn = !head || !next || next.scene.origins[0] === head || next.trigger?.causes.includes(head);
  if (scene.kind === 'action' && head?.type === 'spellCast' && !isNextOwn) return false;
  if (isCombat && next?.trigger && !next.trigger.occasion && next.trigger.causes[0]?.type === 'attacked') return false;
  // What follows would seem to be in response to it too.
  if (scene.kind === 'resolution' && next && all.some((it) => it.scene.answers?.heads[0] === scene.origins[0]))
    return false;
  const cast = scene.origins[0] ?? head;
  const spell = spellOf(cast);
  const isCastAgain = ({ scene: { heads, origins } }: Passage): boolean =>
    [heads[0], origins[0]].some((it) => spellOf(it) === spell && it !== cast);
  const isTakenBack = (other: Passage): boolean =>
    other.scene.events.some(
      ({ seq, from, object }) => from === 'battlefield' && object === cast?.object && seq < (cast?.seq ?? 0),
    );
  if (spell && all.some((it) => isCastAgain(it) || isTakenBack(it))) return false;
  // That another of its name is brought in does not say that this one is.
  const isTwinOf = (other: Passage, name: string): boolean =>
    other.scene.kind === scene.kind && !isCombat && !!introduced(other)?.includes(name);
  if (passage.remarks.length > 0) return false;
  return introduced(passage)?.every((name) => others.some((it) => names(it, name) && !isTwinOf(it, name))) ?? false;
}

const isRoutineReason = ({ type, rule, text }: WireEvent): boolean =>
  /^not[A-Z]/.test(type) ||
  rule === '514.1' ||
  type === 'stepSkipped' ||
  (type === 'costDetermined' && text.includes(' is still '));

/** What keeps not happening is told the last time, and so is a discard down to hand size. */
function withoutRepeatedReasons(passages: readonly Passage[]): void {
  const told = new Set<string>();
  const isNew = ({ first, text }: Point): boolean => {
    const words = text.replace(/^one of (.+?'s) abilities/s, '$1 ability');
    return !first || !isRoutineReason(first.event) || (!told.has(words) && !!told.add(words));
  };
  for (const passage of passages.toReversed()) passage.points = passage.points.filter(isNew);
}

/** An ability that two things have failed to trigger is told once, with its fullest reason. */
function withoutShorterMisses(passage: Passage): void {
  const all = passage.points.concat(passage.remarks);
  const isShorter = ({ text }: Point): boolean =>
    text.includes(' does not trigger') && all.some((it) => it.text.startsWith(`${text}, `));
  if (all.length > 1) passage.points = passage.points.filter((it) => !isShorter(it));
}

/** What follows is hard to understand without it. */
const isTurningPoint = ({ events }: Scene): boolean =>
  events.some(({ from, type }) => from === 'battlefield' || type === 'controlChanged' || type === 'copied');

function worthOf(passage: Passage): number {
  const { remarks, scene } = passage;
  if (remarks.length > 0) return REASON;
  const isLinked = scene.answers || scene.events.some(({ type }) => type === 'delayedTriggerCreated');
  const weight = Math.max(weightIn(passage), isLinked ? RESULT : 0);
  if (weight > RESULT || !isTurningPoint(scene)) return weight;
  return weight === RESULT ? RULING : RESULT;
}

interface Ranked {
  passage: Passage;
  at: number;
  worth: number;
}

/** The worthiest first, and of those the later. */
function ranked(passages: readonly Passage[]): Ranked[] {
  const final = passages.findLast((it) => weightIn(it) >= RESULT) ?? passages.at(-1);
  const texts = passages.map(wordsIn);
  const worthAt = (passage: Passage, at: number): number => {
    if (passage === final) return FINAL;
    const { scene } = passage;
    const worth = worthOf(passage);
    if (worth >= REASON) return worth;
    if (at === passages.length - 1 && scene.kind === 'resolution') return Math.max(worth, RESULT);
    const isResolvedApart =
      scene.kind !== 'resolution' && !!scene.heads[0] && passages.some((it) => it.scene.origins[0] === scene.heads[0]);
    const isToldAgain = texts.includes(texts[at] ?? '', at + 1);
    // An ability that resolves would come from nowhere without its activation.
    if (isResolvedApart && scene.heads[0]?.type === 'abilityActivated')
      return isToldAgain ? SETTING : Math.max(worth, RESULT);
    // A trigger is worth no more than what comes of it, nor is anything worth more for being told again.
    return isToldAgain || (isResolvedApart && scene.kind !== 'action') ? Math.min(worth, RESULT) : worth;
  };
  return passages
    .map((passage, at) => ({ passage, at, worth: worthAt(passage, at) }))
    .sort((first, second) => second.worth - first.worth || second.at - first.at);
}

function fitting(passages: readonly Passage[], reserved: number): Set<Passage> {
  const chosen = new Set<Passage>();
  let length = reserved;
  let gap = 0;
  for (const { passage, worth, at } of ranked(passages)) {
    const later = passages.slice(at + 1).filter((it) => chosen.has(it));
    const isAnswered = later.some(({ scene }) => scene.answers && tellerOf(scene.answers) === passage.scene);
    const isNeedless = worth < SETTING || (worth === SETTING && goesWithoutSaying(passage, later, passages));
    if (chosen.size > 0 && isNeedless && !isAnswered) continue;
    const longer =
      length + (later.slice(0, LONGEST_CYCLE).some((it) => isRepeatOf(it, passage)) ? PER_CLAUSE : lengthOf(passage));
    // A story with a gap in it is harder to follow than one that begins later.
    const fits = isAnswered ? longer <= roomFor(RULING) : longer <= roomFor(worth) && (worth >= RULING || at >= gap);
    if (fits || chosen.size === 0) {
      chosen.add(passage);
      length = longer;
    } else if (worth >= RESULT) gap = Math.max(gap, at);
  }
  return chosen;
}

/** `closing` is what will be said after the scenes. */
export function choose({ run }: Game, setting: Setting, script: Script, closing: readonly Point[]): Choice {
  const known = new Map<Scene, Passage>();
  const glosses = glossesByScene(run, script);
  const passageFor = (scene: Scene): Passage => {
    const passage = known.get(scene) ?? passageOf(setting, scene);
    passage.glosses = glosses.get(scene) ?? passage.glosses;
    known.set(scene, passage);
    return passage;
  };
  const placeOf = (remark: Point): Passage => {
    const scene = script.sceneAt(Math.floor(remark.at));
    if (setting.copies.size > 0)
      remark.text = withOwnName(setting.copies, scene.heads.concat(scene.events), remark.text);
    return passageFor(scene);
  };
  const inOrder = (): Passage[] => mapDefined(script.scenes, (scene) => known.get(scene));
  const rulings = (passages: readonly Passage[]): Point[] =>
    flatMap(passages, ({ points, remarks }) => points.concat(remarks)).filter(({ weight }) => weight >= RULING);

  candidatesOf(script).forEach(passageFor);
  withoutRepeatedReasons(inOrder());
  known.forEach(withoutShorterMisses);
  for (const remark of decidingRemarks(run, rulings(inOrder())))
    if (!isFolded(placeOf(remark), remark)) placeOf(remark).remarks.push(remark);
  const reserved = closing.reduce((sum, { text }) => sum + upTo(text, ': it says "').replace(QUOTATION, '').length, 0);
  const eventful = inOrder().filter(({ points, remarks }) => points.length + remarks.length > 0);
  const chosen = fitting(withoutIdleLosses(setting, eventful), reserved);

  let length = [...chosen].reduce((sum, passage) => sum + lengthOf(passage), reserved);
  const ruled = rulings([...chosen]).concat(closing.filter(({ weight }) => weight >= RULING));
  offerMinorRemarks(run, ruled, script.scenes, (remark) => {
    const passage = placeOf(remark);
    if (chosen.has(passage) && isFolded(passage, remark)) return true;
    const longer = length + remark.text.length + (chosen.has(passage) ? 0 : lengthOf(passage));
    if (longer > ROOM_FOR_MINOR) return false;
    passage.remarks.push(remark);
    chosen.add(passage);
    length = longer;
    return true;
  });

  const passages = inOrder().filter((passage) => chosen.has(passage));
  const isLeftOut = (scene: Scene): boolean =>
    scene.weight >= RESULT &&
    !chosen.has(passageFor(scene)) &&
    !isOfLoss(passageFor(scene)) &&
    weightIn(passageFor(scene)) >= RESULT;
  let hasGap = false;
  for (const scene of script.scenes.slice(passages[0] ? script.scenes.indexOf(passages[0].scene) : 0)) {
    const passage = known.get(scene);
    if (passage && chosen.has(passage)) [passage.followsGap, hasGap] = [hasGap, false];
    else hasGap ||= isLeftOut(scene);
  }
  return { passages, isPartial: passages.some(({ isCut }) => isCut) || script.scenes.some(isLeftOut) };
}
