import type { EventType } from '../../model/event.js';
import { formatMana } from '../../model/mana.js';
import type { Step } from '../../model/steps.js';
import { isHiddenZone, type Zone } from '../../model/zones.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { counted, listWords, nameInLog, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { KEYWORD_COUNTERS } from '../layers/counters.js';
import { isType } from '../query/traits.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { STEP_NAMES } from '../turn/schedule.js';
import { actionWords } from './action-words.js';
import { damageRule } from './damage.js';

/** An event's parts, in words. */
interface Said {
  subject: string;
  player: string;
  source: string;
  other: string;
  amount: number;
  event: Proposal;
}

/** The rule that an event cites unless it brings its own, and how it is told. */
type Telling = [rule: string | ((event: Proposal) => string), tell: (said: Said) => string];

const counters = ({ amount, event }: Said): string => counted(amount, `${event.counter} counter`);

const by = ({ source, event }: Said): string => (event.source && event.source !== event.subject ? ` by ${source}` : '');

const STEP_RULES: Record<Step, string> = {
  untap: '501.1',
  upkeep: '503.1',
  draw: '504.1',
  main1: '505.1',
  beginCombat: '507.2',
  declareAttackers: '508.1',
  declareBlockers: '509.1',
  firstStrikeDamage: '510.4',
  combatDamage: '510.1',
  endCombat: '511.1',
  main2: '505.1',
  end: '513.1',
  cleanup: '514.1',
};

const COUNTER_RULES = new Map(
  Object.entries({
    ...{ shield: '122.1c', stun: '122.1d', loyalty: '122.1e', poison: '122.1f', defense: '122.1g' },
    ...{ finality: '122.1h', rad: '122.1i', hone: '122.1j', energy: '107.14' },
  }),
);

function counterRule({ counter = '' }: Proposal): string {
  if (counter.includes('/')) return '122.1a';
  if (KEYWORD_COUNTERS.has(counter)) return '122.1b';
  return COUNTER_RULES.get(counter) ?? '122.1';
}

function targetRule({ source }: Proposal): string {
  const { frame, parts } = source?.item ?? {};
  if (source?.kind === 'ability') return frame?.ability?.kind === 'triggered' ? '115.1d' : '115.1c';
  return parts?.some(({ targets }) => targets.has('enchanted'))
    ? '115.1b'
    : parts?.[0]?.targets.has('mutated')
      ? '702.140a'
      : '115.1a';
}

/** The keywords whose costs were paid for a spell. Nobody is told that a morph cost is a megamorph cost (702.37b). */
function keywordsPaid({ subject }: Proposal): string[] {
  if (subject?.is !== 'object' || !subject.cast?.paid.size) return [];
  return [...subject.cast.paid.keys()].filter(ruleOfKeyword).map((name) => (name === 'megamorph' ? 'morph' : name));
}

function castRule(event: Proposal): string {
  const [keyword] = keywordsPaid(event);
  return keyword === 'plot' ? '702.170d' : (ruleOfKeyword(keyword) ?? '601.2i');
}

/** These take no number, and are done once. */
const UNCOUNTED: ReadonlySet<unknown> = new Set(['proliferate', 'explore', 'investigate', 'populate']);

function instructedAmount(how: string | undefined, amount: number): string {
  if (how === 'draw' || how === 'mill') return ` ${counted(amount, 'card')}`;
  if (how === 'flip') return ` ${counted(amount, 'coin')}`;
  if (how === 'roll') return amount === 1 ? ' a die' : ` ${amount} dice`;
  return amount === 1 && UNCOUNTED.has(how) ? '' : ` ${amount}`;
}

function tellCast({ player, subject, event }: Said): string {
  const keywords = keywordsPaid(event);
  return `${player} casts ${subject}${keywords.length > 0 ? ` with ${listWords(keywords)}` : ''}`;
}

function tellTransform({ subject, event }: Said): string {
  const { card, face } = event.subject?.is === 'object' ? event.subject : {};
  const other = card?.faces[face === 1 ? 0 : 1]?.name;
  return `${other ?? 'A permanent'} transforms into ${subject}`;
}

const TELLINGS: Record<Exclude<EventType, 'zoneChanged'>, Telling> = {
  cardDrawn: ['121.1', (it) => `${it.player} draws a card`],
  destroyed: ['701.8a', (it) => `${it.subject} is destroyed${by(it)}`],
  countered: ['701.6a', (it) => `${it.subject} is countered${by(it)}`],
  tokensCreated: ['701.7a', (it) => `${it.player} creates ${counted(it.amount, 'token')}`],
  damageDealt: [
    '120.3',
    (it) => `${it.source} deals ${it.amount} ${it.event.combat ? 'combat ' : ''}damage to ${it.subject}`,
  ],
  damagePrevented: ['615.1', (it) => `${it.amount} damage from ${it.source} to ${it.subject} is prevented`],
  lifeGained: ['119.3', (it) => `${it.player} gains ${it.amount} life`],
  lifeLost: ['119.3', (it) => `${it.player} ${it.event.how === 'pay' ? 'pays' : 'loses'} ${it.amount} life`],
  countersAdded: [counterRule, (it) => `${it.subject} gets ${counters(it)}`],
  countersRemoved: [counterRule, (it) => `${it.subject} loses ${counters(it)}`],
  tapped: ['701.26a', (it) => `${it.subject} becomes tapped`],
  untapped: ['701.26b', (it) => `${it.subject} untaps`],
  transformed: ['701.27a', tellTransform],
  turnedFaceUp: ['708.8', (it) => `${it.subject} is turned face up`],
  turnedFaceDown: ['708.2a', () => 'A permanent is turned face down'],
  phasedIn: ['702.26c', (it) => `${it.subject} phases in`],
  phasedOut: ['702.26b', (it) => `${it.subject} phases out`],
  attached: ['701.3a', (it) => `${it.subject} becomes attached to ${it.other}`],
  unattached: ['701.3d', (it) => `${it.subject} becomes unattached from ${it.other}`],
  controlChanged: ['613.1b', (it) => `${it.player} gains control of ${it.subject}`],
  manaAdded: ['106.4', (it) => `${it.player} adds ${formatMana(it.event.mana ?? [])} from ${it.source}`],
  spellCast: [castRule, tellCast],
  abilityActivated: ['602.2', (it) => `${it.player} activates ${it.source}'s ability`],
  copied: ['707.10', (it) => `${it.player} copies ${it.other}`],
  landPlayed: ['305.1', (it) => `${it.player} plays ${it.subject}`],
  targeted: [targetRule, (it) => `${it.source} targets ${it.subject}`],
  attacked: ['508.1k', (it) => `${it.subject} attacks ${it.other}`],
  blocked: ['509.1g', (it) => `${it.subject} blocks ${it.other}`],
  becameBlocked: ['509.1h', (it) => `${it.subject} becomes blocked`],
  remainedUnblocked: ['509.1h', (it) => `${it.subject} is not blocked`],
  stepBegan: [
    ({ step = 'untap' }) => STEP_RULES[step],
    (it) => `${it.player ? `${it.player}'s` : 'The'} ${STEP_NAMES[it.event.step ?? 'untap']} begins`,
  ],
  turnBegan: ['500.1', (it) => `${it.player}'s ${it.event.how === 'extra' ? 'extra ' : ''}turn begins`],
  shuffled: ['701.24a', (it) => `${it.player} shuffles their library`],
  gameLost: ['104.3e', (it) => `${it.player} loses the game`],
  gameWon: ['104.2b', (it) => `${it.player} wins the game`],
  instructed: [
    '616.1g',
    (it) => `${it.subject || it.player} ${actionWords(it.event.how ?? '')}${instructedAmount(it.event.how, it.amount)}`,
  ],
  triggered: ['603.2', () => 'An ability triggers'],
  performed: ['701.1', (it) => `${it.player || it.subject} ${actionWords(it.event.how ?? '')}`],
};

export interface Description {
  rule: string;
  text: string;
  /** For those who may not see the card. */
  publicText?: string;
}

function placeName(zone: Zone, { owner }: GameObject): string {
  if (zone === 'exile') return zone;
  if (zone === 'outside') return 'outside the game';
  if (zone === 'command') return 'the command zone';
  return zone === 'battlefield' || zone === 'stack' ? `the ${zone}` : `${owner.id}'s ${zone}`;
}

const MOVE_VERBS = new Map([
  ['sacrifice', { rule: '701.21a', verb: 'sacrifices' }],
  ['discard', { rule: '701.9a', verb: 'discards' }],
  ['mill', { rule: '701.17a', verb: 'mills' }],
]);

const HELD_MOVES = new Map([
  ['draw', '121.1'],
  ['destroy', '701.8a'],
  ['counter', '701.6a'],
  ['surveil', '701.25a'],
]);

/** The rule for the way in which something is put onto the battlefield. */
function enteringRule({ subject, arrival }: Proposal, { faceDown, marks, face }: GameObject): string {
  if (arrival?.attacking) return '508.4';
  if (arrival?.blocking) return '509.4';
  if (!subject) return '111.2';
  if (faceDown && marks?.has('manifested')) return faceDown.abilities.length > 0 ? '701.58a' : '701.40a';
  return faceDown ? '708.3' : face === 1 ? '712.14a' : '110.2a';
}

function placeIn({ arrival }: Proposal, result: GameObject): string {
  const zone = placeName(result.zone, result);
  const depth = result.zone === 'library' && arrival?.depth;
  if (!depth) return zone;
  // A library that is too short for the place takes it on the bottom (401.7).
  if (depth === 'bottom' || depth >= result.owner.library.length) return `the bottom of ${zone}`;
  return `${zone}, under the top ${depth === 1 ? 'card' : `${depth} cards`}`;
}

function tellMove(game: Game, move: Proposal, result: GameObject, name: string): [rule: string, text: string] {
  const { subject, from, player, source, how = '' } = move;
  const isCaused = source && source.id !== subject?.id && !move.applied && !game.run.paying;
  const to = result.zone;
  const known = MOVE_VERBS.get(how);
  if (known && player) {
    const where = to === 'graveyard' ? '' : `, which goes to ${placeName(to, result)}`;
    return [known.rule, `${player.id} ${known.verb} ${name}${where}`];
  }
  if (to === 'battlefield') {
    const attacking = move.arrival?.attacking ? `${result.tapped ? ' and' : ''} attacking` : '';
    const host = result.attachedTo ? `, attached to ${nameOf(game, result.attachedTo)}` : '';
    const how = `${result.tapped ? ' tapped' : ''}${attacking} under ${(result.seenController ?? result.baseController).id}'s control${host}`;
    const token = subject || name.endsWith(' Token') || name.startsWith('a ') ? '' : ' Token';
    return [enteringRule(move, result), `${name}${token} enters the battlefield${how}`];
  }
  if (to === 'exile') return ['701.13a', `${name} is exiled${isCaused ? ` by ${nameOf(game, source)}` : ''}`];
  if (from === 'battlefield' && to === 'graveyard' && subject && isType(game, subject, 'Creature')) {
    return ['700.4', `${name} dies`];
  }
  const origin = from ? ` from ${placeName(from, result)}` : '';
  const depth = to === 'library' ? move.arrival?.depth : undefined;
  if (typeof depth === 'number' && depth > 0 && depth >= result.owner.library.length)
    return [
      '401.7',
      `${name} goes${origin} to ${placeIn(move, result)}, because there are too few cards for it to go under the top ${depth === 1 ? 'one' : depth}`,
    ];
  return [(!move.applied && HELD_MOVES.get(how)) || '400.7', `${name} goes${origin} to ${placeIn(move, result)}`];
}

function describeMove(game: Game, move: Proposal, result: GameObject): Description {
  const shown = move.subject && move.from === 'battlefield' ? move.subject : result;
  const [rule, text] = tellMove(game, move, result, nameOf(game, shown));
  const arrivesHidden = isHiddenZone(result.zone) || result.faceDown !== undefined || move.arrival?.faceDown;
  const wasFaceDown = move.from === 'exile' && move.subject?.is === 'object' && move.subject.faceDown !== undefined;
  const hidden = move.from && (isHiddenZone(move.from) || wasFaceDown) && arrivesHidden;
  return { rule, text, publicText: hidden ? tellMove(game, move, result, 'a card')[1] : undefined };
}

function say(game: Game, event: Proposal): Said {
  const { subject, player, source, other, amount = 0 } = event;
  return {
    subject: subject ? nameInLog(game, subject) : '',
    player: player?.id ?? '',
    source: source ? nameOf(game, source) : 'an effect',
    other: other ? nameOf(game, other) : '',
    amount,
    event,
  };
}

/** The rule and the words, with no full stop, for an event that has happened. */
export function describe(game: Game, event: Proposal): Description {
  if (event.type === 'zoneChanged') {
    return event.result ? describeMove(game, event, event.result) : { rule: '400.7', text: 'Nothing moves' };
  }
  const [rule, tell] = TELLINGS[event.type];
  const cited = event.type === 'damageDealt' ? damageRule(game, event) : typeof rule === 'string' ? rule : rule(event);
  return { rule: cited, text: tell(say(game, event)) };
}

const VERB =
  / (is|dies|goes|scries|surveils|explores|connives|proliferates|becomes|untaps|(?:deal|pay|get|gain|lose|create|draw|mill|enter|win|discard|sacrifice|phase|begin|transform|add|roll|flip)s)\b/;
const STEMS = new Map([
  ['is', 'be'],
  ['goes', 'go'],
  ['scries', 'scry'],
]);

/** An event that is yet to happen, told with a helping verb: "alice can't draw a card", "alice would gain 3 life". */
export function describeWith(game: Game, event: Proposal, helper: "can't" | 'would' | 'does not'): string {
  if (event.type === 'transformed' && event.subject) return `${nameOf(game, event.subject)} ${helper} transform`;
  const { text, publicText = text } = describe(
    game,
    event.type === 'destroyed' || event.type === 'countered' ? proposal({ ...event, source: undefined }) : event,
  );
  if (!VERB.test(publicText)) return `"${publicText}" ${helper} happen`;
  return publicText.replace(VERB, (_, verb) =>
    verb === 'is' && helper === 'does not' ? ' is not' : ` ${helper} ${STEMS.get(verb) ?? verb.slice(0, -1)}`,
  );
}
