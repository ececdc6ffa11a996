import { listCounted, often } from '../../engine/game/names.js';
import type { WireEvent } from '../../state/schema/index.js';

/** How much a ruling needs something. */
const ROUTINE = 0;
const DETAIL = 1;
/** Told if there is room: a cost, or a choice that was assumed. */
const ASIDE = 1.5;
export const SETTING = 2;
const RESULT = 3;
/** What a rule or a keyword did by itself, told with that rule. So is an event of a type that is not listed. */
export const RULING = 4;
/** What changed the outcome, or why something did not happen. */
export const REASON = 5;

/** One sentence that a summary could hold. */
export interface Point {
  /** Its place in the log. */
  at: number;
  weight: number;
  rules: readonly string[];
  /** It decided nothing, as far as the engine can tell. */
  isMinor: boolean;
  /** With no full stop. */
  words(): string;
}

const weighing = (weight: number, types: string): [string, number][] => types.split(' ').map((type) => [type, weight]);

const WEIGHTS: ReadonlyMap<string, number> = new Map([
  ...weighing(ROUTINE, 'passed stepBegan turnBegan putOnStack resolved targeted damageRemoved remainedUnblocked'),
  ...weighing(ROUTINE, 'becameBlocked ceasedToExist tokensCreated manaPaid gameWon'),
  ...weighing(DETAIL, 'tapped untapped manaAdded shuffled effectEnded chose performed lookedAt'),
  ...weighing(DETAIL, 'libraryArranged pileMade pileShuffled countersRemoved unattached revealed found effect'),
  ...weighing(ASIDE, 'assumed'),
  ...weighing(SETTING, 'spellCast abilityActivated triggered attacked blocked landPlayed effectBegan cardDrawn'),
  ...weighing(SETTING, 'delayedTriggerCreated attached copied'),
  ...weighing(RESULT, 'damageDealt lifeGained lifeLost countersAdded zoneChanged transformed turnedFaceUp destroyed'),
  ...weighing(RESULT, 'countered controlChanged phasedIn phasedOut'),
  ...weighing(REASON, 'replaced forbidden illegalTarget removedFromStack damagePrevented drawFailed stepSkipped'),
  ...weighing(DETAIL, 'additionalCost'),
]);

const DID_NOT_HAPPEN = /^not?[A-Z]/;
/** Another event tells as much. */
const QUIET_ACTIONS: ReadonlySet<unknown> = new Set(
  'search fight cycle evolve train renown crew crewing saddling vote'.split(' '),
);
/** The result of such a choice is told, or is of no interest: a color of mana, a payment, a scry. */
const SMALL_CHOICES: ReadonlySet<string> = new Set(['106.3', '107.4f', '601.2g', '701.22a', '701.25a', '401.4']);
const HOLDS_A_MOVE: ReadonlySet<string> = new Set(['cardDrawn', 'countered', 'destroyed']);
/** Their text ends by quoting an ability, whose results are told anyway. */
const QUOTES_AN_ABILITY: ReadonlySet<string> = new Set(['triggered', 'abilityActivated']);
/** Of those, the ones that a keyword or a special rule brings about. */
const NOTABLE_ABILITY = /^(?:7[02]\d\.|603\.(?:2d|7|8|10a|12)$|605\.4a|714)/;

function weightOfMove({ rule, from, to, how, object }: WireEvent, cause: WireEvent | undefined): number {
  const isHeld = cause && (HOLDS_A_MOVE.has(cause.type) || (cause.rule.startsWith('704') && cause.object === object));
  if (isHeld || to === 'stack' || (from === 'stack' && to !== 'battlefield' && rule.startsWith('608'))) return ROUTINE;
  if (how === 'play' || (from === 'exile' && to === 'library')) return DETAIL;
  if ((how === 'sacrifice' || how === 'discard') && rule.startsWith('701') && (!cause || cause.to === 'stack'))
    return ASIDE;
  if (rule === '903.9a' || rule === '610.3') return RULING;
  return from === 'stack' && to === 'battlefield' ? SETTING : RESULT;
}

function weightOf(event: WireEvent, cause: WireEvent | undefined): number {
  const { type, rule } = event;
  const weight = WEIGHTS.get(type) ?? (DID_NOT_HAPPEN.test(type) ? REASON : RULING);
  if (weight === ROUTINE) return weight;
  if (rule.startsWith('704')) return type === 'unattached' ? SETTING : type === 'assumed' ? DETAIL : RULING;
  if (type === 'assumed' && SMALL_CHOICES.has(rule)) return DETAIL;
  if (type === 'zoneChanged') return weightOfMove(event, cause);
  // These only repeat the event that holds them.
  if (cause?.type === 'damageDealt' && (type === 'lifeLost' || type === 'countersRemoved')) return ROUTINE;
  if (type === 'cardDrawn' && rule === '504.1') return DETAIL;
  // An effect on no object is told when it applies.
  if (type === 'effectBegan' && (rule === '611.2a' || /: "gains? control/i.test(event.text))) return DETAIL;
  if (type === 'abilityActivated' && event.how === 'mana') return DETAIL;
  if ((QUOTES_AN_ABILITY.has(type) || type === 'spellCast' || type === 'effectBegan') && NOTABLE_ABILITY.test(rule))
    return RULING;
  if (type === 'performed' && !QUIET_ACTIONS.has(event.how)) return RULING;
  if (
    type === 'declined' ||
    ((type === 'chose' || type === 'assumed') && rule === '614.12a' && !event.text.includes(' as a copy'))
  )
    return RULING;
  if (type === 'found' && event.text.includes(' finds nothing')) return RULING;
  // Nobody expects an evoke or an offspring that was not paid for.
  if (type === 'notTriggered' && event.text.endsWith('was not paid.')) return DETAIL;
  if ((type === 'lifeGained' && rule === '702.15b') || rule === '119.5') return RULING;
  return (type === 'tapped' || type === 'untapped') && cause?.type === 'resolved' && rule !== '107.5' ? RESULT : weight;
}

/** The sentences in which several subjects, or several recipients of damage, can be listed. */
const SHARED =
  /^(.+?) (is|dies|becomes|enters|attacks|untaps|goes|loses|gains|gets|phases)\b(?<!\b(?:would|to) \w+)(.*)$/s;
const DAMAGE = /^(.+ deals \d+ (?:combat )?damage to) (.+)$/s;
const DEED = /^(.+? (?:discards|sacrifices|mills)) (?!.*, (?:which|because))/s;
const LISTABLE: ReadonlySet<string> = new Set(
  'zoneChanged destroyed attacked tapped untapped lifeLost lifeGained countersAdded phasedIn phasedOut'.split(' '),
);
const PLURAL_VERBS = new Map([
  ['is', 'are'],
  ['goes', 'go'],
]);

/** Like events as one sentence. */
function wordsOf(events: readonly WireEvent[], texts: readonly string[]): string {
  const [first = ''] = texts;
  const [{ type } = { type: '' }] = events;
  if (texts.length === 1) return first;
  if (type === 'illegalTarget') return first;
  const deed = type === 'zoneChanged' && DEED.exec(first)?.[1];
  if (deed) return `${deed} ${listCounted(texts.map((text) => text.slice(deed.length + 1)))}`;
  if (type === 'cardDrawn') return first.replace('a card', `${texts.length} cards`);
  const byParty = new Map(
    events.map(({ object, target, player }, at) => [object ?? target ?? player, texts[at] ?? '']),
  );
  const parties = [...byParty.values()];
  const times = texts.length / parties.length;
  const repeats = often(Math.round(times));
  const damage = type === 'damageDealt' && DAMAGE.exec(first);
  if (damage && parties.length > 1 && events.every(({ source }) => source === events[0]?.source)) {
    return `${damage[1]} each of ${listCounted(parties.map((text) => DAMAGE.exec(text)?.[2] ?? ''))}${times > 1 ? ', more than once' : ''}`;
  }
  const [, , verb, rest = ''] = (LISTABLE.has(type) && parties.length > 1 && SHARED.exec(first)) || [];
  if (!verb) return `${first}${/, because|\d life$|time$/.test(first) ? ',' : ''}${often(texts.length)}`;
  const subjects = listCounted(parties.map((text) => SHARED.exec(text)?.[1] ?? ''));
  const each = /^ \d/.test(rest) ? 'each ' : '';
  const agreed = rest
    .replace(/\bit helps\b/, 'they help')
    .replace(/\bit has\b/, 'they have')
    .replace(/\bits\b/, 'their')
    .replace(/\bit is\b/, 'they are');
  return `${subjects} ${each}${PLURAL_VERBS.get(verb) ?? verb.slice(0, -1)}${agreed}${Number.isInteger(times) ? repeats : ''}`;
}

/** What like events have in common. */
function likenessOf({ type, rule, source, text: whole }: WireEvent, text: string): string {
  if (type === 'damageDealt') return `${source} ${text.slice(0, text.indexOf(' damage to '))}`;
  const deed = type === 'zoneChanged' && DEED.exec(text)?.[1];
  if (deed) return deed;
  const shared = LISTABLE.has(type) && SHARED.exec(text);
  return shared ? `${type} ${rule} ${shared[2]}${shared[3]}` : whole.toLowerCase();
}

/** What tells an option from its namesakes, which the story does not need. */
const OPTION_NOTES = / \((?:in )?\S+'s\b[^)]*\)/g;

const LONG_QUOTE = /("(?:[^" ]+ ){5}[^" ,]+),? [^"]{20,}"(?= for )/;

function textOf({ type, text, rule }: WireEvent): string {
  if (type === 'assumed') return text.replace(OPTION_NOTES, '').replace(LONG_QUOTE, '$1 …"').slice(0, -1);
  if (rule === '608.3a' && type === 'zoneChanged') return text.replace(/ under .*$/, '');
  const quote = QUOTES_AN_ABILITY.has(type) ? text.indexOf(': "') : -1;
  if (quote >= 0) return text.slice(0, quote);
  if (type === 'delayedTriggerCreated')
    return text.replace(' creates a delayed triggered ability:', ' sets up for later:').replace(/\."$/, '"');
  return text.endsWith('."') ? `${text.slice(0, -2)}"` : text.endsWith('.') ? text.slice(0, -1) : text;
}

interface Group {
  point: Point;
  events: WireEvent[];
  texts: string[];
}

function newGroup(event: WireEvent): Group {
  const words = (): string => wordsOf(group.events, group.texts);
  const group: Group = {
    point: { at: event.seq, weight: ROUTINE, rules: [], words, isMinor: false },
    events: [],
    texts: [],
  };
  return group;
}

/**
 * The events worth telling, or else the details, which most summaries never need. Those that repeat each other, or are
 * alike and come together, make one point.
 */
export function pointsOf(events: readonly WireEvent[], ofDetails: boolean): Point[] {
  const byText = new Map<string, { group: Group; rule: string; text: string; likeness: string }>();
  const sinceLastPass = new Map<string, Group>();
  const points: Point[] = [];
  for (const event of events) {
    if (event.type === 'passed' && sinceLastPass.size > 0) sinceLastPass.clear();
    const weight = weightOf(event, event.cause === undefined ? undefined : events[event.cause - 1]);
    if (ofDetails ? weight !== DETAIL : weight <= DETAIL) continue;
    const known = byText.get(event.text);
    // Damage is grouped by its source too, which its text need not tell apart.
    const isRepeat = known && known.rule === event.rule && event.type !== 'damageDealt';
    const text = isRepeat ? known.text : textOf(event);
    const likeness = isRepeat ? known.likeness : likenessOf(event, text);
    const group = sinceLastPass.get(likeness) ?? known?.group ?? newGroup(event);
    const { point } = group;
    if (group.events.length === 0) points.push(point);
    group.events.push(event);
    group.texts.push(text);
    if (!isRepeat || known.group !== group) byText.set(event.text, { group, rule: event.rule, text, likeness });
    sinceLastPass.set(likeness, group);
    if (weight <= point.weight) continue;
    point.weight = weight;
    point.rules = typeof event.seeAlso === 'string' ? [event.rule, event.seeAlso] : [event.rule];
  }
  return points;
}
