import type { Game } from '../../engine/game/game.js';
import { STEP_NAMES } from '../../engine/turn/schedule.js';
import { flatMap } from '../../model/lists.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { withAffected } from './affected.js';
import type { Setting } from './beats.js';
import { cardFinder, legendsIn } from './cards.js';
import { choose } from './choose.js';
import { isTidying, settleCitations } from './cite.js';
import { tellDeparture } from './departures.js';
import { tellGlosses } from './glosses.js';
import { lifeTotals } from './life-totals.js';
import { LogIndex } from './log-index.js';
import { copiesIn, withOwnNames } from './namesakes.js';
import { narrate } from './narrate.js';
import { tellOmissions } from './omissions.js';
import { tellOnlooker } from './onlookers.js';
import { namesakesIn, withoutLoneOrdinals } from './ordinals.js';
import { detailsPassageOf, type Passage } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';
import { withFaceDownKnown, withShortNames, withWhatIfLast } from './prose.js';
import { withRepeatsInBrief } from './repeats.js';
import { type Script, scriptOf } from './scenes.js';
import { tellSpecialMana } from './special-mana.js';
import { standing } from './standing.js';
import { DETAIL, isAssumption } from './weights.js';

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
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `Nothing of note happens. It is ${turn.active}'s ${STEP_NAMES[turn.step]}${holder}.`;
}

const isTimePassing = ({ rule }: WireEvent): boolean => rule === '103.8a' || rule === '504.1';

/** For a request in which nothing of note happened: the last small thing that did. */
function lastDetail(setting: Setting, { scenes }: Script): Passage[] {
  const scene = scenes.findLast(({ weight, events }) => weight === DETAIL && !events.some(isTimePassing));
  return scene ? [detailsPassageOf(setting, scene)] : [];
}

/** How things stand at the end, and why. */
function closingOf({ game, before, state, events, decision }: Story, isStill: boolean): Point[] {
  if (decision || game.result) return [];
  // If only time has passed, the question is what the permanents are.
  const { described, why } = standing(game, isStill ? [] : events);
  const life = lifeTotals(events, before, state);
  const totals = life ? [life] : [];
  return described.length > 0 ? described.concat(why, totals) : totals.concat(why);
}

/** Both say what one permanent could produce (106.7). */
const isOfSameMana = (one: Point, other: Point): boolean =>
  other.rules[0] === '106.7' && one.text.startsWith(`${upTo(other.text, ' can make ')} can make `);

/** What a permanent is at the end is no news if the story has said so, and is not "now" if the story has gone on. */
function fitted(closing: readonly Point[], passages: readonly Passage[], script: Script): Point[] {
  const isNow = ({ subject, text }: Point): boolean => subject !== undefined && text.includes(' is now ');
  const hasGoneOn = closing.some((it) => isNow(it) && script.sceneAt(it.at) !== passages.at(-1)?.scene);
  const remarks = flatMap(passages, (it) => it.remarks);
  return closing.filter((point) => {
    if (remarks.some((it) => it.text === point.text || isOfSameMana(it, point))) return false;
    const survives = `${point.subject?.words} survives`;
    if (remarks.some(({ text }) => text.startsWith(survives)))
      point.text = point.text.replace(' survives as ', ' ends up as ');
    // Its damage has worn off, and the story has gone on.
    const isHealed = / survives as an? \d+\/\d+$/.test(point.text);
    if (isHealed && script.sceneAt(point.at).turn < (passages.at(-1)?.scene.turn ?? 0)) return false;
    if (!isNow(point)) return true;
    const scene = script.sceneAt(point.at);
    if (
      passages.some(({ points }) =>
        points.some(({ text }) => `${point.text.replace(' is now ', ' is ')},`.startsWith(`${text},`)),
      )
    )
      return false;
    const size = / \d+\/\d+ /.exec(`${point.text} `)?.[0];
    const told = passages.find((it) => it.scene === scene)?.points ?? [];
    const teller =
      size && told.find(({ at, text }) => at === point.at && /\bbecomes? /.test(text) && text.includes(size));
    if (teller && point.weight > teller.weight) Object.assign(teller, { rules: point.rules, weight: point.weight });
    if (hasGoneOn) Object.assign(point, { text: point.text.replace(' is now ', ' ends up as '), subject: undefined });
    return !teller || point.text.includes(' land');
  });
}

const YES_OR_NO = /^(.+?): does \S+ choose to (".*")\?$/s;

function decisionWords({ player, rule, prompt }: WireDecision): string {
  const [, source, option] = YES_OR_NO.exec(prompt) ?? [];
  const lead = `${player ?? 'Chance'} must decide`;
  return source ? `${lead}, for ${source}, whether to ${option} (rule ${rule}).` : `${lead} (rule ${rule}): ${prompt}`;
}

/** The ruling in a few plain sentences: what happens, in order, with the rules that decide it, and how things end. */
export function summarise(story: Story): string {
  const { game, before, state, decision } = story;
  const copies = copiesIn(story.events);
  const events = withOwnNames(copies, withAffected(game.run, copies, story.events));
  const script = scriptOf(events, before.turn.active);
  const cardOf = cardFinder(game);
  const setting = {
    log: events,
    index: new LogIndex(events),
    copies,
    isPaused: decision !== undefined,
    cardOf,
    namesakes: namesakesIn(script, cardOf, game.battlefield),
    agent: undefined,
    payer: undefined,
  };
  const isEventful = script.scenes.some(({ weight, kind }) => weight > DETAIL || kind === 'resolution');
  const details = isEventful ? [] : lastDetail(setting, script);
  const closing = closingOf(story, !isEventful && details.length === 0);
  const choice = choose(game, setting, script, closing);
  const passages = choice.passages.some(({ points }) => points.length > 0)
    ? choice.passages
    : details.concat(choice.passages);
  const ending = fitted(closing, passages, script);
  tellOmissions(game.run, setting, script, passages);
  const briefed = withRepeatsInBrief(passages);
  tellGlosses(setting, briefed);
  tellSpecialMana(setting, briefed);
  if (!decision) tellDeparture(game, setting, briefed, ending);
  if (!decision && isEventful) tellOnlooker(game, events, briefed, ending);
  settleCitations(
    flatMap(briefed, ({ points, remarks }) => points.concat(remarks)).concat(ending),
    decision !== undefined,
    briefed.findLast(({ points }) => !points.every(isTidying))?.points ?? [],
  );
  const told = narrate(briefed, ending, state, decision ? 'before that' : '');
  if (decision) told.unshift(decisionWords(decision));
  if (events.some((it) => isAssumption(events, it))) told.push('Open choices took their defaults.');
  if (choice.isPartial) told.push('The log tells the rest.');
  const named = withoutLoneOrdinals(withFaceDownKnown(withWhatIfLast(told.join(' ')), events), setting.namesakes);
  return (withShortNames(named, () => legendsIn(game)) + whatIsToCome(story)).trimStart() || nothingToTell(story);
}
