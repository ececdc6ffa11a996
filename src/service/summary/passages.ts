import { listCounted, listWords, often } from '../../engine/game/names.js';
import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { beatsOf, detailsOf, newBeat, type Setting } from './beats.js';
import { SPELL } from './namesakes.js';
import { AGENT, type Agent, bare, IDLE, upTo } from './phrases.js';
import { newPoint, type Point, partyOf, pointsOf } from './points.js';
import type { Scene } from './scenes.js';
import { type Trigger, triggerName, triggerOf, triggerPoint } from './triggers.js';
import { ASIDE, RESULT, RULING, SETTING, weightOf } from './weights.js';

// A scene in clauses: what is cast, activated or triggered, and then what that does.

export interface Passage {
  scene: Scene;
  points: Point[];
  /** The remarks on it, each of which is a sentence. */
  remarks: Point[];
  trigger: Trigger | undefined;
  /** The source of its ability, which its clauses may call "it". */
  topic: unknown;
  /** It was too long to tell whole. */
  isCut: boolean;
  /** It says only that the one before it happens again. */
  isRepeat?: true;
}

const spellOf = (cast: WireEvent | undefined): string | undefined =>
  cast?.type === 'spellCast' ? / casts (.+?)(?: with [a-z ,-]+)?\.$/s.exec(cast.text)?.[1] : undefined;

/** Whether a spell of the same name was cast while this one waited on the stack. */
function isOvertaken({ log }: Setting, origin: WireEvent | undefined, resolved: WireEvent): boolean {
  const name = spellOf(origin);
  return (
    !!origin &&
    !!name &&
    !name.startsWith('a ') &&
    log.slice(origin.seq, resolved.seq).some((it) => spellOf(it) === name)
  );
}

function agentOf(setting: Setting, { heads, origins }: Scene): Agent | undefined {
  const [head] = heads;
  const [origin] = origins;
  if (!head) return undefined;
  const ids = new Set(heads.map(({ object, seq }) => object ?? seq));
  const logged = head.type === 'effect' ? 'the "what if"' : upTo(bare(head.text), ' resolves');
  const copy = origin?.type !== 'copied' ? '' : heads.length > 1 ? 'a copy of ' : SPELL;
  const which = isOvertaken(setting, origin, head) ? 'the earlier ' : copy;
  const name = origin?.type === 'triggered' ? triggerName(origin) : which + logged;
  const sourceName = logged.replace(/'s ability$/, '');
  return { name, sourceName, ids, controller: origin?.player, rule: origin?.rule };
}

/** A spell that was cast with an optional additional cost is told with its total cost. */
function totalPaid({ events }: Scene): number | undefined {
  const isAdded = events.some(({ type, text }) => type === 'additionalCost' && text.includes('{'));
  const paid =
    isAdded && !events.some(({ rule }) => rule === '601.2f') && events.findLast((it) => it.type === 'manaPaid');
  return paid ? paid.text.match(/\{/g)?.length : undefined;
}

function targetsOf({ events }: Scene): string {
  const names = events
    .filter(({ type }) => type === 'targeted')
    .map(({ text }) => bare(text).replace(/^.*? targets /s, ''));
  return names.length > 0 ? `, targeting ${listCounted(names)}` : '';
}

/** What is set up as a spell is cast bears on the permanent that it will become. What a cost escapes is an afterthought. */
const isForLater = ({ first }: Point): boolean =>
  first?.event.type === 'effectBegan' ||
  first?.event.type === 'delayedTriggerCreated' ||
  first?.event.rule === '614.16' ||
  (first?.event.event === 'zoneChanged' && first.event.cause === undefined);

/** Where a spell is cast from goes without saying for a hand, the command zone or a keyword's own zone. */
const FAR_ZONES: ReadonlyMap<unknown, string> = new Map(
  Object.entries({ exile: 'exile', graveyard: 'the graveyard', library: 'the library' }),
);

const ACTION = /^(casts|activates|plays) /;

/** "alice sacrifices Memnite to cast Fling", after whatever else was decided as she did. */
function actionPoints(setting: Setting, scene: Scene, head: WireEvent): Point[] {
  const { player, type, text, seq } = head;
  const events = scene.events.filter((it) => it.seq < seq);
  const before = pointsOf(beatsOf({ ...setting, payer: player }, events));
  const start = events[0]?.seq ?? seq;
  const manaSources = new Set(
    setting.log.slice(start, seq).flatMap(({ how, source }) => (how === 'mana' ? [source] : [])),
  );
  const isForMana = ({ first }: Point): boolean =>
    first !== undefined && manaSources.has(first.event.source) && first.event.source !== head.source;
  for (const point of before)
    if (point.weight === ASIDE && !point.first?.phrase.tail && isForMana(point)) point.text += ' for mana';
  const isCost = ({ weight, subject, first, text }: Point): boolean =>
    !text.endsWith(' for mana') &&
    (weight === ASIDE || first?.event.type === 'performed') &&
    subject?.words === player &&
    !first?.phrase.tail;
  const costs = before.filter(isCost);
  const loyalty = head.rule === '606.3' ? /: "([+−-]?\w+):/.exec(text)?.[1] : undefined;
  const said = upTo(bare(text), ': "').slice(`${player} `.length);
  const isSecond = type === 'spellCast' && !said.includes(' a ') && spellOf(head) === spellOf(scene.answers?.heads[0]);
  const isFromAfar = type === 'spellCast' && FAR_ZONES.has(head.from) && !said.includes(' with ');
  const deed = isSecond
    ? said.replace('casts ', 'casts another ')
    : loyalty
      ? said.replace(/ability$/, `${loyalty} ability`)
      : said;
  const x = events.find(({ rule }) => rule === '107.3a')?.text.match(/X = \d+/)?.[0];
  const paid = type === 'spellCast' && weightOf(head, undefined) === RULING ? totalPaid(scene) : undefined;
  const isOwn = ({ object }: Point): boolean => object?.ids.length === 1 && object.ids[0] === head.source;
  const own = costs.find(isOwn);
  const payments = costs.map((cost) => {
    const words = cost.text.slice(`${player} `.length);
    return cost !== own && isOwn(cost) ? words.replace(cost.object?.words ?? '', 'it') : words;
  });
  const isPaidFor = costs.length > 0 && ACTION.test(deed);
  const isOwnCost = own !== undefined && costs.every((cost) => isOwn(cost) || !cost.object);
  const aim = isOwnCost ? deed.replace(/ .*'s /, ' its ') : deed;
  const words = isPaidFor ? `${listWords(payments)} to ${aim.replace(/s /, ' ')}` : deed;
  const beat = newBeat(setting, head, weightOf(head, undefined));
  const point = newPoint(
    `${player} ${words}${isFromAfar ? ` from ${FAR_ZONES.get(head.from)}` : ''}${x ? ` for ${x}` : ''}`,
    beat.rules,
    beat.weight,
    seq,
    [beat],
  );
  if (paid) Object.assign(point, { text: `${point.text}, paying ${paid} mana in all`, rules: [head.rule, '601.2f'] });
  const named = isPaidFor ? costs.find(({ weight }) => weight > ASIDE) : undefined;
  if (named)
    Object.assign(point, { rules: named.rules.concat(point.weight < RULING ? [] : point.rules), weight: RULING });
  point.subject = partyOf(String(player), player);
  point.object = {
    words: (isPaidFor ? aim : deed).replace(ACTION, ''),
    ids: [type === 'landPlayed' ? head.object : AGENT],
  };
  point.isOpening = type !== 'specialAction';
  const others = before.filter((it) => !(isPaidFor && costs.includes(it)));
  const after = pointsOf(
    beatsOf(
      setting,
      scene.events.filter((it) => it.seq > seq),
    ),
  );
  return [...others.filter((it) => !isForLater(it)), point, ...others.filter(isForLater), ...after];
}

/** A land's own replacement effects are logged before it is played. */
function landPoints(setting: Setting, scene: Scene, head: WireEvent): Point[] {
  const [opening] = actionPoints(setting, { ...scene, events: [] }, head);
  const points = pointsOf(beatsOf(setting, scene.events)).filter(({ weight }) => weight !== SETTING);
  points.sort((one, other) => Number(other.first?.event.how === 'play') - Number(one.first?.event.how === 'play'));
  return opening ? [opening, ...points] : points;
}

function announcementPoints(setting: Setting, scene: Scene): Point[] {
  const [head] = scene.heads;
  if (!head) return pointsOf(beatsOf(setting, scene.events));
  return (head.type === 'landPlayed' ? landPoints : actionPoints)(setting, scene, head);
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
  if (!beats.some((it) => it.isInstructed && it.weight > ASIDE)) beats = detailsOf(setting, events);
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

function resolutionPoints(around: Setting, scene: Scene, trigger: Trigger | undefined): Point[] {
  const { announcement, heads, answers } = scene;
  const agent = agentOf(around, scene);
  const results = resultsOf({ ...around, agent }, scene);
  if (!agent) return results;
  const isUnfinished = around.isPaused && around.log.findLast(({ type }) => type === 'resolved') === heads.at(-1);
  const isIdle = heads[0]?.type !== 'removedFromStack' && !isUnfinished && results.length === 0;
  if (isIdle) results.unshift(idlePoint(scene, agent));
  if (trigger) return [triggerPoint(trigger), ...results];
  if (!announcement) {
    const isNamed =
      isByAgent(results[0]) ||
      results[0]?.text.startsWith(`${heads.length} copies of `) ||
      heads[0]?.type === 'removedFromStack' ||
      heads[0]?.type === 'effect';
    return isNamed ? results : [resolvesPoint(scene, agent), ...results];
  }
  const opening = announcementPoints(around, announcement);
  const cast = opening.find(({ isOpening }) => isOpening);
  const isPlain = cast?.text === `${cast?.subject?.words} casts ${agent.name}`;
  // "Shock deals 2 damage" says that it was cast.
  const isImplied =
    isPlain && !answers && heads[0]?.rule === '608.2' && isByAgent(results[0]) && results[0]?.object !== undefined;
  const sooner = opening.filter((point) => !isForLater(point) && !(isImplied && point === cast));
  return sooner.concat(results, opening.filter(isForLater));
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

export function passageOf(setting: Setting, scene: Scene): Passage {
  const { kind, announcement, origins, heads } = scene;
  const entries = kind === 'trigger' ? heads : announcement?.kind === 'trigger' ? origins : undefined;
  const trigger = entries && triggerOf(setting, entries);
  const sources = distinct((kind === 'resolution' ? origins : heads).map(({ source }) => source));
  const topic = announcement && sources.length === 1 ? sources[0] : undefined;
  const passage: Passage = { scene, points: [], remarks: [], trigger, topic, isCut: false };
  if (kind === 'resolution') passage.points = resolutionPoints(setting, scene, trigger);
  else if (kind === 'step') passage.points = stepPoints(setting, scene);
  else {
    passage.points = trigger ? [triggerPoint(trigger)] : announcementPoints(setting, scene);
    const opening = passage.points.find(({ isOpening }) => isOpening);
    if (opening && heads.length === 1 && !trigger) opening.text += targetsOf(scene);
  }
  if (passage.points.length > MOST_CLAUSES) cut(passage);
  return passage;
}

/** The small events of a scene, for a request in which nothing else happened. */
export function detailsPassageOf(setting: Setting, scene: Scene): Passage {
  const points = pointsOf(detailsOf(setting, scene.events)).slice(-MOST_CLAUSES);
  return { scene, points, remarks: [], trigger: undefined, topic: undefined, isCut: false };
}
