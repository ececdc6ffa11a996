import type { Game } from '../../engine/game/game.js';
import { capitalised, listWords } from '../../engine/game/names.js';
import type { Remark } from '../../engine/reasons/remark.js';
import { STEP_NAMES } from '../../engine/turn/schedule.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { DETAIL, type Point, pointsOf, REASON, RULING, SETTING } from './points.js';
import { standing } from './standing.js';

const MOST = { reasons: 4, asides: 2, withAsides: 3, withFootnote: 2, story: 5, sentences: 7 };

/** They only define a word, so they are cited only if nothing else is. */
const SELF_EVIDENT: readonly string[] = [
  ...['106.4', '107.5', '110.2a', '111.2', '119.3', '120.3a', '120.3e', '121.1', '122.1', '122.1a', '400.7'],
  ...['106.3', '601.2i', '605.3a', '700.4', '701.8a', '701.13a', '701.26a', '701.26b'],
];

interface Story {
  game: Game;
  before: FullState;
  state: FullState;
  events: readonly WireEvent[];
  decision: WireDecision | undefined;
}

function sentence(words: string, rules: readonly string[], { players }: FullState): string {
  const cited = rules.length === 0 ? '' : ` (${rules.length > 1 ? 'rules' : 'rule'} ${listWords(rules)})`;
  const told = `${words}${cited}.`;
  return players.some(({ id }) => told.startsWith(id)) ? told : capitalised(told);
}

/** The first few that have something to say. */
function pointsOfRemarks(remarks: Iterable<Remark> | undefined, most: number, isMinor: boolean): Point[] {
  const points: Point[] = [];
  for (const { after, rules, words } of remarks ?? []) {
    if (points.length >= most) break;
    const text = words();
    if (text && !points.some((point) => point.words() === text))
      points.push({ at: after + 0.5, weight: REASON, rules, words: () => text, isMinor });
  }
  return points;
}

/** The footnotes that are most often what a question is about. Others come after these. */
const MOST_ASKED: readonly string[] = [
  ...['611.2c', '610.3', '614.12', '608.2h', '118.12', '608.2d', '305.4', '121.5', '603.2c', '611.2a', '608.2c'],
  ...['601.2f', '605.3b'],
].reverse();

const interestOf = ({ rules }: Remark): number => MOST_ASKED.indexOf(rules[0] ?? '');

/**
 * Fills the room that other reasons leave with what is unusual here, and then with what is often asked. A request sets
 * its question up first, so the later of two asides is preferred.
 */
function minorReasons({ run }: Game, reasons: readonly Point[]): Point[] {
  if (!run.asides && !run.footnotes) return [];
  const taken = new Set(reasons.map(({ rules }) => rules[0]));
  const untold = (remarks: Map<string, Remark> | undefined): Remark[] =>
    [...(remarks?.values() ?? [])].filter(({ rules }) => !taken.has(rules[0]));
  const told = pointsOfRemarks(untold(run.asides).reverse(), Math.min(MOST.asides, MOST.withAsides - taken.size), true);
  for (const { rules } of told) taken.add(rules[0]);
  if (taken.size >= MOST.withFootnote) return told;
  const footnotes = untold(run.footnotes).sort((first, second) => interestOf(second) - interestOf(first));
  return [...told, ...pointsOfRemarks(footnotes, 1, true)];
}

/** Each rule gets its turn before any is told twice. */
function varied(reasons: readonly Point[]): Point[] {
  const isFirst = (point: Point): boolean => reasons.find(({ rules }) => rules[0] === point.rules[0]) === point;
  return [...reasons.filter(isFirst), ...reasons.filter((point) => !isFirst(point))];
}

/** The weightiest points, in the order in which they happened. Of equal events, the later are nearer the result. */
function mainPoints({ game, events }: Story): Point[] {
  const all = pointsOf(events);
  const logged = all.filter(({ weight }) => weight === REASON).slice(-4 * MOST.reasons);
  const remarks = pointsOfRemarks(game.run.remarks, Number.POSITIVE_INFINITY, false);
  const deciding = varied([...logged, ...remarks]).slice(0, MOST.reasons);
  const telling = all.filter(({ weight }) => weight > DETAIL && weight < REASON);
  const minor = minorReasons(game, [...deciding, ...telling.filter(({ weight }) => weight === RULING)]);
  const reasons = [...deciding, ...minor].slice(0, MOST.reasons);
  const story = (telling.length > 0 ? telling : all.filter(({ weight }) => weight === DETAIL))
    .sort((first, second) => second.weight - first.weight || second.at - first.at)
    .slice(0, Math.min(MOST.story, MOST.sentences - reasons.length));
  return [...reasons, ...story].sort((first, second) => first.at - second.at);
}

function isBeforeDamage({ combat, turn: { step } }: FullState): boolean {
  return (combat?.attackers.length ?? 0) > 0 && (step === 'declareAttackers' || step === 'declareBlockers');
}

/** Where things stand at the end. */
function closing({ before, state, decision }: Story): string[] {
  if (decision) return [`${decision.player ?? 'Chance'} must decide (rule ${decision.rule}): ${decision.prompt}`];
  const changes: string[] = [];
  for (const [seat, { id, life, mana, lost }] of state.players.entries()) {
    const earlier = before.players[seat];
    if (life !== earlier?.life) changes.push(`${id} is at ${life} life`);
    if (mana && mana !== earlier?.mana && !lost) changes.push(`${id} has ${mana.length > 60 ? 'mana' : mana} unspent`);
  }
  const told = changes.length > 0 ? [`In the end ${listWords(changes)}.`] : [];
  if (state.players.filter(({ lost }) => !lost).length < 2) return told;
  if (isBeforeDamage(state)) told.push('Combat damage is still to come: advance to a later step to deal it.');
  const { length } = state.stack;
  if (length > 0) told.push(`The stack holds ${length === 1 ? 'one object' : `${length} objects`}.`);
  return told;
}

function nothingToTell({ state: { turn }, events }: Story): string {
  if (events.length === 0) return 'Nothing happens.';
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `It is ${turn.active}'s ${STEP_NAMES[turn.step]}${holder}.`;
}

/** The ruling in a few plain sentences: what happened, and the rules that decided it. */
export function summarise(story: Story): string {
  const { game, state, events, decision } = story;
  const points = mainPoints(story);
  const atEnd = decision || game.result ? [] : standing(game, events);
  // Where a rule decided, the rules for everyday events would only hide it.
  const deciding = decision
    ? MOST.reasons
    : points.filter(({ weight, isMinor }) => weight >= RULING && !isMinor).length;
  const cited = new Set<string>(points.some(({ isMinor }) => isMinor) ? SELF_EVIDENT : []);
  const worded = points.map((point) => ({ text: point.words(), ...point }));
  // A remark that begins with an event's words tells that event too.
  const teller = ({ text }: { text: string }) =>
    worded.find((other) => other.weight === REASON && other.text.startsWith(text)) ??
    worded.find((other) => other.text === text);
  // That an ability triggers goes without saying if a reason speaks of it.
  const isImplied = ({ text, weight, rules }: { text: string } & Point): boolean =>
    weight === SETTING &&
    (rules[0] === '603.2' || rules[0] === '601.2i') &&
    text.endsWith(' triggers') &&
    worded.some(
      (other) =>
        other.weight === REASON &&
        other.text.includes(text.slice(0, -' triggers'.length)) &&
        !other.text.includes(' not trigger'),
    );
  const told = worded
    .filter((point) => point.weight === REASON || (teller(point) === point && !isImplied(point)))
    .map((point) => {
      const { weight, text } = point;
      const rules = worded
        .filter((other) => other === point || (other.weight === RULING && teller(other) === point))
        .flatMap((it) => it.rules);
      const isTrigger = weight === SETTING && text.includes(' triggers');
      const cites = weight >= RULING || (isTrigger ? deciding < 2 : deciding === 0 && weight !== SETTING);
      const isFresh = (rule: string): boolean => !cited.has(rule) || (weight >= RULING && SELF_EVIDENT.includes(rule));
      const fresh = cites ? [...new Set(rules)].filter(isFresh) : [];
      for (const rule of fresh) cited.add(rule);
      return sentence(text, fresh, state);
    });
  const ending = atEnd
    .filter(({ text }) => !worded.some((point) => point.text === text))
    .map(({ text, rules }) => sentence(text, rules, state));
  return [...told, ...ending, ...closing(story)].join(' ') || nothingToTell(story);
}
