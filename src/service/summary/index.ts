import { flatMap } from '../../model/lists.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { withAffected } from './affected.js';
import { assumptionsIn } from './assumptions.js';
import type { Setting } from './beats.js';
import { cardFinder, legendsIn } from './cards.js';
import { choose } from './choose.js';
import { isTidying, settleCitations } from './cite.js';
import { closingOf, fitted, type Story } from './closing.js';
import { tellCredits } from './credits.js';
import { tellDeparture } from './departures.js';
import { dropDoubles } from './doubles.js';
import { withoutEchoes } from './echoes.js';
import { tellEndStates } from './end-states.js';
import { withUnnamedKnown } from './face-down.js';
import { tellGlosses } from './glosses.js';
import { tellKeywords } from './keywords.js';
import { LogIndex } from './log-index.js';
import { copiesIn, withOwnNames } from './namesakes.js';
import { narrate } from './narrate.js';
import { tellOmissions } from './omissions.js';
import { tellOnlooker } from './onlookers.js';
import { namesakesIn, withoutLoneOrdinals } from './ordinals.js';
import { detailsPassageOf, type Passage } from './passages.js';
import { withShortNames, withWhatIfLast } from './prose.js';
import { withRepeatsInBrief } from './repeats.js';
import { withoutByTheWay } from './responses.js';
import { withRetellings } from './retellings.js';
import { type Script, scriptOf } from './scenes.js';
import { tellSpecialMana } from './special-mana.js';
import { nothingToTell } from './stillness.js';
import { tellUnreached } from './unreached.js';
import { DETAIL } from './weights.js';

function isBeforeDamage({ combat, turn: { step } }: FullState): boolean {
  return (combat?.attackers.length ?? 0) > 0 && (step === 'declareAttackers' || step === 'declareBlockers');
}

function whatIsToCome({ game, state, decision }: Story): string {
  if (decision || game.result) return '';
  const combat = isBeforeDamage(state) ? ' Combat damage is still to come: advance to a later step to deal it.' : '';
  const { length } = state.stack;
  return length > 0 ? `${combat} The stack still holds ${length === 1 ? 'one object' : `${length} objects`}.` : combat;
}

const isTimePassing = ({ rule }: WireEvent): boolean => rule === '103.8a' || rule === '504.1';

/** For a request in which nothing of note happened: the last small thing that did. */
function lastDetail(setting: Setting, { scenes }: Script): Passage[] {
  const scene = scenes.findLast(({ weight, events }) => weight === DETAIL && !events.some(isTimePassing));
  return scene ? [detailsPassageOf(setting, scene)] : [];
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
  const cardOf = cardFinder(game);
  const copies = copiesIn(story.events);
  const events = withOwnNames(copies, withAffected(game.run, copies, withRetellings(game, cardOf, story.events)));
  const script = scriptOf(events, before.turn.active);
  const setting = {
    log: events,
    index: new LogIndex(events),
    copies,
    procedures: game.run.procedures ?? [],
    isPaused: decision !== undefined,
    cardOf,
    namesakes: namesakesIn(script, cardOf, game.battlefield),
    agent: undefined,
    payer: undefined,
  };
  const isEventful = script.scenes.some(({ weight, kind }) => weight > DETAIL || kind === 'resolution');
  const details = isEventful ? [] : lastDetail(setting, script);
  const closing = withoutByTheWay(game.run, closingOf(story, !isEventful && details.length === 0));
  const choice = choose(
    game,
    setting,
    script,
    closing.filter(({ isMinor }) => !isMinor),
  );
  const passages = choice.passages.some(({ points }) => points.length > 0)
    ? choice.passages
    : details.concat(choice.passages);
  const untold = fitted(closing, passages, script);
  tellOmissions(game.run, setting, script, passages);
  const briefed = withRepeatsInBrief(passages);
  tellGlosses(setting, briefed);
  briefed.forEach(dropDoubles);
  const ending = withoutEchoes(untold, briefed);
  if (!decision) tellEndStates(game, events, briefed);
  tellSpecialMana(setting, briefed);
  if (!decision) tellDeparture(game, setting, briefed, ending);
  if (!decision && isEventful) tellOnlooker(game, events, briefed, ending);
  if (!decision && isEventful) tellUnreached(game, briefed, ending);
  tellCredits(game.run, script, briefed, ending);
  tellKeywords(game, briefed, ending);
  settleCitations(
    flatMap(briefed, ({ points, remarks }) => points.concat(remarks)).concat(ending),
    decision !== undefined,
    briefed.findLast(({ points }) => !points.every(isTidying))?.points ?? [],
  );
  const told = narrate(briefed, ending, state, decision ? 'before that' : '');
  if (decision) told.unshift(decisionWords(decision));
  const assumptions = assumptionsIn(events);
  if (assumptions) told.push(assumptions);
  if (choice.isPartial) told.push('The log tells the rest.');
  const named = withoutLoneOrdinals(
    withUnnamedKnown(withWhatIfLast(told.join(' ')), game, story.events, cardOf),
    setting.namesakes,
  );
  return (withShortNames(named, () => legendsIn(game)) + whatIsToCome(story)).trimStart() || nothingToTell(story);
}
