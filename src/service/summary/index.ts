import type { Game } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { STEP_NAMES } from '../../engine/turn/schedule.js';
import { distinct } from '../../model/lists.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { type Beat, beatsOf, detailsOf } from './beats.js';
import { explanationOf } from './choose.js';
import { settleCitations } from './cite.js';
import { outcomeOf } from './outcome.js';
import type { Point } from './points.js';
import { joined, sentence, uncapitalised, withRules, withShortNames } from './prose.js';
import { NO_STANDING, standing } from './standing.js';

interface Story {
  game: Game;
  before: FullState;
  state: FullState;
  events: readonly WireEvent[];
  decision: WireDecision | undefined;
}

function isBeforeDamage({ combat, turn: { step } }: FullState): boolean {
  return (combat?.attackers.length ?? 0) > 0 && (step === 'declareAttackers' || step === 'declareBlockers');
}

function whatIsToCome({ game, state, decision }: Story): string {
  if (decision || game.result) return '';
  const combat = isBeforeDamage(state) ? ' Combat damage is still to come: advance to a later step to deal it.' : '';
  const { length } = state.stack;
  return length > 0 ? `${combat} The stack still holds ${length === 1 ? 'one object' : `${length} objects`}.` : combat;
}

function nothingToTell({ state: { turn }, events }: Story): string {
  if (events.length === 0) return 'Nothing happens.';
  if (events.at(-1)?.type === 'effect') return 'The "what if" changes nothing of note.';
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `It is ${turn.active}'s ${STEP_NAMES[turn.step]}${holder}.`;
}

const REVERSIBLE: ReadonlySet<string> = new Set(
  'zoneChanged destroyed countered controlChanged phasedOut tapped untapped transformed'.split(' '),
);

/** The story goes back in time after the outcome, which must be said where the two would seem to disagree. */
function goesBack({ first }: Point, outcome: readonly Point[]): boolean {
  if (!first?.isUndone || !REVERSIBLE.has(first.event.type)) return false;
  const isSame = ({ event }: Beat): boolean =>
    event.object === first.event.object && (event.type !== 'replaced' || first.event.to === 'battlefield');
  return outcome.some(({ beats }) => beats.some(isSame));
}

/** An ability that triggers or is used once and not again would seem to do both at once. */
function isSecondOccasion({ first, text }: Point, beats: readonly Beat[]): boolean {
  if (first?.event.type === 'declined') {
    const offers = beats.filter(({ event }) => event.type === 'triggered' && event.source === first.event.source);
    return (
      offers.length > beats.filter(({ event }) => event.text === first.event.text).length &&
      offers.every(({ event }) => event.text === offers[0]?.event.text)
    );
  }
  if (first?.event.type !== 'notTriggered') return false;
  const ability = text.slice(0, text.indexOf(' does not trigger'));
  const { source, rule } = first.event;
  return beats.some(
    ({ event }) =>
      event.type === 'triggered' &&
      (rule === '603.4' || event.source === source) &&
      event.text.startsWith(`${ability} triggers`),
  );
}

function legendsIn({ players, battlefield }: Game): string[] {
  const names: string[] = [];
  const look = (cards: readonly GameObject[]): void => {
    for (const { card } of cards) {
      const name = card?.faces[0]?.name;
      if (name?.includes(', ')) names.push(name);
    }
  };
  look(battlefield);
  for (const it of players) [it.graveyard, it.exile, it.hand, it.command].forEach(look);
  return distinct(names);
}

const isTimePassing = ({ event }: Beat): boolean => event.rule === '103.8a' || event.rule === '504.1';

function opening({ decision, state }: Story, outcome: readonly Point[]): string {
  if (decision) return `${decision.player ?? 'Chance'} must decide (rule ${decision.rule}): ${decision.prompt}`;
  return outcome.length > 0 ? sentence(joined(outcome.map(({ text, rules }) => withRules(text, rules))), state) : '';
}

/** The ruling in a few plain sentences: how it comes out, then how that came about, with the rules that decided it. */
export function summarise(story: Story): string {
  const { game, before, state, events, decision } = story;
  const notable = beatsOf(events);
  const details = notable.length > 0 ? notable : detailsOf(events);
  // If only time has passed, the question is what the permanents are.
  const isStill = notable.length === 0 && details.every(isTimePassing);
  const { described, why } = decision || game.result ? NO_STANDING : standing(game, isStill ? [] : events);
  const beats = described.length > 0 || (isStill && why.length > 0) ? notable : details;
  const outcome = decision ? [] : outcomeOf(beats, described, before, state);
  const explanation = explanationOf(game, beats, outcome, why);
  settleCitations(outcome.concat(explanation), decision !== undefined);
  const back = explanation.find((point) => goesBack(point, outcome));
  let told = opening(story, outcome);
  for (const point of explanation) {
    const turn = point === back ? 'earlier, ' : isSecondOccasion(point, beats) ? 'at another point, ' : '';
    const when = decision && point.first && point === explanation[0] ? 'so far, ' : turn;
    told += ` ${sentence(withRules(when ? when + uncapitalised(point.text) : point.text, point.rules), state)}`;
  }
  const whole = withShortNames(told, () => legendsIn(game)) + whatIsToCome(story);
  return (decision || outcome.length > 0 ? whole : whole.trimStart()) || nothingToTell(story);
}
