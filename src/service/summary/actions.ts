import { listCounted, listWords } from '../../engine/game/names.js';
import { zoneWords } from '../../engine/reasons/words.js';
import { mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { beatsOf, newBeat, type Setting, within } from './beats.js';
import { isCastWithKeyword, spellOf } from './casts.js';
import { AGENT, bare, upTo } from './phrases.js';
import { newPoint, type Point, partyOf, pointsOf } from './points.js';
import type { Scene } from './scenes.js';
import { ASIDE, RULING, SETTING, weightOf } from './weights.js';

// A player's action in clauses: what is cast, activated or played, and what is paid for it.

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

/** It is told after the resolution: what is set up for later as a spell is cast, and what a cost escapes. */
export const isAfterthought = ({ first }: Point): boolean =>
  first?.event.type === 'delayedTriggerCreated' ||
  first?.event.rule === '614.16' ||
  (first?.event.event === 'zoneChanged' && first.event.cause === undefined);

/** What a spell gains as it is cast is told after the casting, and before it resolves. */
const followsOpening = (point: Point): boolean => point.first?.event.type === 'effectBegan' || isAfterthought(point);

/** Where a spell is cast from goes without saying for a hand, the command zone or a keyword's own zone. */
const FAR_ZONES = ['exile', 'graveyard', 'library'] as const;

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
    const paid = cost.first?.event;
    const source = paid?.rule === '107.6' ? paid.object : paid?.source;
    if (!sources.has(source) || source === head?.source) continue;
    const made = entries.filter((it) => it.type === 'manaAdded' && it.source === source && it.seq > cost.at);
    const from = made[0] && source !== paid?.object && / from (.+)\.$/s.exec(made[0].text)?.[1];
    cost.text += `${FOR_MANA}${from ? ` from ${from}` : ''}`;
  }
  return points;
}

/** What the player does, from its verb on: "casts another Shock", "activates Jace's +2 ability". */
function deedOf({ answers }: Scene, head: WireEvent): string {
  const { player, type, rule, text } = head;
  const said = upTo(bare(text), ': "').slice(`${player} `.length);
  const loyalty = rule === '606.3' && /: "([+−-]?\w+):/.exec(text)?.[1];
  if (loyalty) return said.replace(/ability$/, `${loyalty} ability`);
  const isSecond =
    answers && type === 'spellCast' && !said.includes(' a ') && spellOf(head) === spellOf(answers.heads[0]);
  return isSecond ? said.replace('casts ', 'casts another ') : said;
}

/** "Sacrifices Mogg Fanatic to activate its ability", and that ability's name there. */
function withPayments(costs: readonly Point[], deed: string, { player, source }: WireEvent): [string, string] {
  const isOwn = ({ object }: Point): boolean => object?.ids.length === 1 && object.ids[0] === source;
  const own = costs.find(isOwn);
  const payments = costs.map((cost) => {
    const words = cost.text.slice(`${player} `.length);
    return cost !== own && isOwn(cost) ? words.replace(cost.object?.words ?? '', 'it') : words;
  });
  const aim = own && costs.every((cost) => isOwn(cost) || !cost.object) ? deed.replace(/ .*'s /, ' its ') : deed;
  return [`${listWords(payments)} to ${aim.replace(/s /, ' ')}`, aim];
}

/** " from exile for X = 2". */
function particularsOf({ cardOf }: Setting, { events }: Scene, head: WireEvent): string {
  const { type, from, seq } = head;
  const isPlayed = type === 'landPlayed' || (type === 'spellCast' && (from === 'library' || !isCastWithKeyword(head)));
  const zone = isPlayed && FAR_ZONES.find((it) => it === from);
  const x = events.find((it) => it.rule === '107.3a' && it.seq < seq)?.text.match(/X = \d+/)?.[0];
  const owner = isPlayed && from === 'hand' ? cardOf(head.object)?.owner.id : undefined;
  const origin = zone ? zoneWords(zone) : owner && owner !== head.player && `${owner}'s hand`;
  return (origin ? ` from ${origin}` : '') + (x ? ` for ${x}` : '');
}

function openingOf(
  setting: Setting,
  scene: Scene,
  head: WireEvent,
  paidOrChosen: readonly Point[],
  deed: string,
): Point {
  const { player, type, seq } = head;
  // "Chooses bob to cast it" would have bob cast it.
  const choices = paidOrChosen.filter(({ first }) => first?.event.type === 'chose');
  const costs = paidOrChosen.filter((it) => !choices.includes(it));
  const chosen = listWords(choices.map(({ text }) => text.slice(`${player} chooses `.length)));
  const [words, aim] = costs.length > 0 ? withPayments(costs, deed, head) : [deed, deed];
  const text = `${player} ${words}${particularsOf(setting, scene, head)}${chosen && `, choosing ${chosen}`}`;
  const beat = newBeat(setting, head, weightOf(head, undefined));
  const point = newPoint(text, beat.rules, beat.weight, seq, [beat]);
  const paid = type === 'spellCast' && beat.weight === RULING && totalPaid(scene);
  if (paid) Object.assign(point, { text: `${point.text}, paying ${paid} mana in all`, rules: [head.rule, '601.2f'] });
  const named = paidOrChosen.find(({ weight, rules }) => weight > ASIDE || /^702|^107\.6$/.test(rules[0] ?? ''));
  if (named)
    Object.assign(point, { rules: named.rules.concat(point.weight < RULING ? [] : point.rules), weight: RULING });
  point.subject = partyOf(String(player), player);
  // After "with flashback", a "which" would seem to be the keyword.
  const name = type === 'spellCast' && spellOf(head);
  point.object = {
    words: name && !aim.includes('another ') ? name : aim.replace(ACTION, ''),
    ids: [type === 'landPlayed' ? head.object : AGENT],
  };
  point.isOpening = type !== 'specialAction';
  return point;
}

const PRICE = /^The total cost of .+? is ((?:\{[^}]+\})+ instead of (?:\{[^}]+\})+, because of [^:]+)$/s;

/** Tells a changed cost with the action, as before it that would seem to be the cost of an earlier one. */
function isPriceIn(opening: Point, { text, rules, first }: Point): boolean {
  const price = first?.event.type === 'costDetermined' && PRICE.exec(text)?.[1];
  if (!price || opening.text.includes(', paying ')) return false;
  opening.text += ` at a cost of ${price}`;
  Object.assign(opening, { rules: (opening.weight < RULING ? [] : opening.rules).concat(rules), weight: RULING });
  return true;
}

/** "alice sacrifices Memnite to cast Fling", after whatever else was decided as she did. */
function actionPoints(setting: Setting, scene: Scene, head: WireEvent): Point[] {
  const { player, seq } = head;
  const earlier = scene.events.filter((it) => it.seq < seq);
  const later = scene.events.slice(earlier.length);
  const before = withManaCosts(setting, earlier, pointsOf(beatsOf(within(setting, undefined, player), earlier)), head);
  const isCost = ({ weight, subject, first, text }: Point): boolean =>
    (weight === ASIDE || first?.event.type === 'performed') &&
    subject?.words === player &&
    !first?.phrase.tail &&
    !text.includes(FOR_MANA);
  const deed = deedOf(scene, head);
  const costs = ACTION.test(deed) ? before.filter(isCost) : [];
  const others = before.filter((it) => !costs.includes(it));
  const opening = openingOf(setting, scene, head, costs, deed);
  return others
    .filter((it) => !followsOpening(it) && !isPriceIn(opening, it))
    .concat(opening, others.filter(followsOpening), pointsOf(beatsOf(setting, later)));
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
