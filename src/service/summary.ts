import { capitalised, listWords } from '../engine/game/names.js';
import type { FullState, WireDecision, WireEvent } from '../state/schema/index.js';

const MAX_SENTENCES = 6;

/** How much a ruling needs an event. */
const ROUTINE = 0;
const DETAIL = 1;
const SETTING = 2;
const RESULT = 3;
/** What changed the outcome, or why something did not happen. Types that are not listed are of this kind. */
const REASON = 4;

const WEIGHTS: ReadonlyMap<string, number> = new Map([
  ...weighing(ROUTINE, 'passed stepBegan turnBegan putOnStack resolved targeted damageRemoved remainedUnblocked'),
  ...weighing(ROUTINE, 'becameBlocked ceasedToExist tokensCreated manaPaid'),
  ...weighing(DETAIL, 'tapped untapped manaAdded manaLost shuffled effectEnded chose assumed performed lookedAt'),
  ...weighing(DETAIL, 'libraryArranged countersRemoved unattached declined revealed found effect'),
  ...weighing(SETTING, 'spellCast abilityActivated triggered attacked blocked landPlayed effectBegan cardDrawn'),
  ...weighing(SETTING, 'delayedTriggerCreated attached copied'),
  ...weighing(RESULT, 'damageDealt lifeGained lifeLost countersAdded zoneChanged transformed turnedFaceUp destroyed'),
]);

const HOLDS_A_MOVE: ReadonlySet<string> = new Set(['cardDrawn', 'countered', 'destroyed']);
/** Their text ends by quoting an ability, whose results are told anyway. */
const QUOTES_AN_ABILITY: ReadonlySet<string> = new Set(['triggered', 'abilityActivated']);

function weighing(weight: number, types: string): [string, number][] {
  return types.split(' ').map((type) => [type, weight]);
}

function weightOf(event: WireEvent, cause: WireEvent | undefined): number {
  const { type, rule, from, to, how } = event;
  if (rule.startsWith('704')) return type === 'ceasedToExist' ? ROUTINE : type === 'unattached' ? SETTING : REASON;
  // These only repeat the event that holds them.
  if (cause?.type === 'damageDealt' && (type === 'lifeLost' || type === 'countersRemoved')) return ROUTINE;
  if (type === 'zoneChanged') {
    const isHeld = cause && (HOLDS_A_MOVE.has(cause.type) || cause.rule.startsWith('704'));
    if (isHeld || to === 'stack' || (from === 'stack' && to === 'graveyard')) return ROUTINE;
    if (how === 'play') return DETAIL;
    if (from === 'stack' && to === 'battlefield') return SETTING;
  }
  // An effect on no object is told when it applies.
  if (type === 'effectBegan' && event.rule === '611.2a') return DETAIL;
  if (type === 'abilityActivated' && how === 'mana') return ROUTINE;
  if ((type === 'tapped' || type === 'untapped') && cause?.type === 'resolved') return RESULT;
  return WEIGHTS.get(type) ?? REASON;
}

interface Point {
  event: WireEvent;
  weight: number;
  times: number;
}

function sentence({ event, weight, times }: Point, state: FullState): string {
  const text = QUOTES_AN_ABILITY.has(event.type) ? event.text.replace(/: ".{24,}$/s, '') : event.text;
  const [, words = '', quoteMark = ''] = /^(.*?)\.?("?)\.?$/s.exec(text) ?? [];
  const repeats = times === 1 ? '' : times === 2 ? ', twice' : `, ${times} times`;
  const cited = weight === SETTING ? '' : ` (rule ${event.rule})`;
  const told = `${words}${quoteMark}${repeats}${cited}.`;
  return state.players.some(({ id }) => told.startsWith(id)) ? told : capitalised(told);
}

/** The weightiest events, in the order in which they happened. Of equals, the later ones are nearer the result. */
function mainPoints(events: readonly WireEvent[]): Point[] {
  const points = new Map<string, Point>();
  for (const event of events) {
    const weight = weightOf(event, event.cause === undefined ? undefined : events[event.cause - 1]);
    if (weight === ROUTINE) continue;
    const known = points.get(event.text);
    if (known) known.times++;
    else points.set(event.text, { event, weight, times: 1 });
  }
  const all = [...points.values()];
  const telling = all.filter(({ weight }) => weight > DETAIL);
  return (telling.length > 0 ? telling : all)
    .sort((first, second) => second.weight - first.weight || second.event.seq - first.event.seq)
    .slice(0, MAX_SENTENCES)
    .sort((first, second) => first.event.seq - second.event.seq);
}

interface Story {
  before: FullState;
  state: FullState;
  events: readonly WireEvent[];
  decision: WireDecision | undefined;
  /** Sentences on the permanents that are not as printed. */
  altered: readonly string[];
}

function isBeforeDamage({ combat, turn: { step } }: FullState): boolean {
  return (combat?.attackers.length ?? 0) > 0 && (step === 'declareAttackers' || step === 'declareBlockers');
}

/** Where things stand at the end. */
function standing({ before, state, decision, altered }: Story): string[] {
  if (decision) {
    return [`${decision.player ?? 'Chance'} must decide (rule ${decision.rule}): ${decision.prompt}`];
  }
  const changes = state.players.flatMap(({ id, life, mana, lost }, seat) => {
    const earlier = before.players[seat];
    return [
      ...(life === earlier?.life ? [] : [`${id} is at ${life} life`]),
      ...(mana && mana !== earlier?.mana && !lost ? [`${id} has ${mana.length > 60 ? 'mana' : mana} unspent`] : []),
    ];
  });
  const isOver = state.players.filter(({ lost }) => !lost).length < 2;
  const length = isOver ? 0 : state.stack.length;
  return [
    ...altered,
    ...(changes.length > 0 ? [`In the end ${listWords(changes)}.`] : []),
    ...(!isOver && isBeforeDamage(state)
      ? ['Combat damage is still to come: advance to a later step to deal it.']
      : []),
    ...(length > 0 ? [`The stack holds ${length === 1 ? 'one object' : `${length} objects`}.`] : []),
  ];
}

function nothingToTell({ state: { turn }, events }: Story): string {
  if (events.length === 0) return 'Nothing happens.';
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `It is the ${turn.step} step of ${turn.active}'s turn${holder}.`;
}

/** The ruling in a few plain sentences: what happened, and the rules that decided it. */
export function summarise(story: Story): string {
  const points = mainPoints(story.events).map((point) => sentence(point, story.state));
  return [...new Set(points), ...standing(story)].join(' ') || nothingToTell(story);
}
