import { listCounted, listWords } from '../../engine/game/names.js';
import { mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { beatsOf, newBeat, type Setting } from './beats.js';
import { AGENT, bare, upTo } from './phrases.js';
import { newPoint, type Point, partyOf, pointsOf } from './points.js';
import type { Scene } from './scenes.js';
import { ASIDE, RULING, SETTING, weightOf } from './weights.js';

// A player's action in clauses: what is cast, activated or played, and what is paid for it.

export const spellOf = (cast: WireEvent | undefined): string | undefined =>
  cast?.type === 'spellCast' ? / casts (.+?)(?: with [a-z ,-]+)?\.$/s.exec(cast.text)?.[1] : undefined;

/** A spell that was cast with an optional additional cost is told with its total cost. */
function totalPaid({ events }: Scene): number | undefined {
  const isAdded = events.some(({ type, text }) => type === 'additionalCost' && text.includes('{'));
  const paid =
    isAdded && !events.some(({ rule }) => rule === '601.2f') && events.findLast((it) => it.type === 'manaPaid');
  return paid ? paid.text.match(/\{/g)?.length : undefined;
}

export function targetsOf({ events }: Scene): string {
  const names = events
    .filter(({ type }) => type === 'targeted')
    .map(({ text }) => bare(text).replace(/^.*? targets /s, ''));
  return names.length > 0 ? `, targeting ${listCounted(names)}` : '';
}

/** What is set up as a spell is cast bears on the permanent that it will become. What a cost escapes is an afterthought. */
export const isForLater = ({ first }: Point): boolean =>
  first?.event.type === 'effectBegan' ||
  first?.event.type === 'delayedTriggerCreated' ||
  first?.event.rule === '614.16' ||
  (first?.event.event === 'zoneChanged' && first.event.cause === undefined);

/** Where a spell is cast from goes without saying for a hand, the command zone or a keyword's own zone. */
const FAR_ZONES: ReadonlyMap<unknown, string> = new Map(
  Object.entries({ exile: 'exile', graveyard: 'the graveyard', library: 'the library' }),
);

const ACTION = /^(casts|activates|plays) /;

const FOR_MANA = ' for mana';
const MOST_MANA_ENTRIES = 200;

/** What is paid for a mana ability is no cost of what the mana is then spent on. */
function withManaCosts(
  { log }: Setting,
  events: readonly WireEvent[],
  points: Point[],
  head: WireEvent | undefined,
): Point[] {
  const costs = points.filter(({ weight, first }) => weight === ASIDE && !first?.phrase.tail);
  if (costs.length === 0) return points;
  const start = events[0]?.seq ?? 0;
  const entries = log.slice(start, head?.seq ?? start + MOST_MANA_ENTRIES);
  const sources = new Set(mapDefined(entries, ({ how, source }) => (how === 'mana' ? source : undefined)));
  for (const cost of costs) {
    const source = cost.first?.event.source;
    if (sources.has(source) && source !== head?.source) cost.text += FOR_MANA;
  }
  return points;
}

/** "alice sacrifices Memnite to cast Fling", after whatever else was decided as she did. */
function actionPoints(setting: Setting, scene: Scene, head: WireEvent): Point[] {
  const { player, type, text, seq } = head;
  const events = scene.events.filter((it) => it.seq < seq);
  const before = withManaCosts(setting, events, pointsOf(beatsOf({ ...setting, payer: player }, events)), head);
  const isCost = ({ weight, subject, first, text }: Point): boolean =>
    !text.endsWith(FOR_MANA) &&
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
  // What its player chooses not to do is why it enters as it does.
  if (!points.some(({ first }) => first?.event.type === 'declined'))
    points.sort((one, other) => Number(other.first?.event.how === 'play') - Number(one.first?.event.how === 'play'));
  return opening ? [opening, ...points] : points;
}

export function announcementPoints(setting: Setting, scene: Scene): Point[] {
  const [head] = scene.heads;
  if (!head) return withManaCosts(setting, scene.events, pointsOf(beatsOf(setting, scene.events)), undefined);
  return (head.type === 'landPlayed' ? landPoints : actionPoints)(setting, scene, head);
}
