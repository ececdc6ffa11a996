import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Resolution, type ScenarioAnswer, withChoice } from '../../../client/index.js';
import { ZONE_NAMES } from '../../../state/schema/index.js';
import { namerOf } from '../../../text/objects.js';
import { useQuery } from '../api.js';
import { type Draft, type Editing, entriesOf, withOptions } from '../draft.js';
import { problemOf, Refusal } from '../parts/refusal.js';
import { Citing } from '../parts/rule.js';
import { Symbols } from '../parts/symbols.js';
import { choiceWords } from '../question/action-words.js';
import { BeforeAndAfter } from './before-and-after.js';
import { DecisionForm } from './decision-form.js';
import { Endings } from './endings.js';
import { Log } from './log.js';
import { Remedies } from './remedies.js';
import { Welcome } from './welcome.js';

function isBlank({ state, actions = [] }: Draft): boolean {
  const hasCards = state.players.some((player) => ZONE_NAMES.some((zone) => entriesOf(player, zone).length > 0));
  return !hasCards && actions.length === 0 && !state.stack?.length;
}

export function AnswerPanel({ scenario, ...editing }: Editing & { scenario?: ScenarioAnswer }): JSX.Element {
  const { draft, onChange } = editing;
  const [showsEndings, setShowsEndings] = useState(false);
  const request = isBlank(draft) ? undefined : withOptions(draft, { explain: true });
  const { value, error: failure, isLoading } = useQuery(request, (client, asked, call) => client.resolve(asked, call));
  // A scenario comes with its answer, so it can be read without a key.
  const stored = problemOf(failure)?.code === 'unauthorized' ? scenario : undefined;
  const answer = stored ? stored.resolution : value;
  const error = stored?.problem ? new Error(stored.problem.detail) : failure;
  const { choices = [] } = draft;
  const name = namerOf(answer?.state ?? draft.state);
  return (
    <section class="answer" aria-label="Answer" aria-busy={isLoading}>
      {!request && <Welcome />}
      {scenario && <ScenarioHeading key={scenario.slug} scenario={scenario} />}
      <div class="panel stack" hidden={!answer && error === undefined}>
        <h2>Ruling</h2>
        <p class="summary" role="status" hidden={!answer}>
          <Citing text={answer?.summary ?? ''} />
        </p>
        {!answer && error !== undefined && (
          <Refusal error={error}>
            <Remedies {...editing} problem={problemOf(error)} />
          </Refusal>
        )}
        {answer?.warnings.map(({ detail }) => (
          <p key={detail} class="warning">
            {detail}
          </p>
        ))}
        {answer?.decision && (
          <DecisionForm
            key={answer.decision.key}
            decision={answer.decision}
            onAnswer={(decision, chosen) => isLoading || onChange(withChoice(draft, decision, chosen))}
          />
        )}
        <div class="row tight" hidden={choices.length === 0}>
          <span class="hint">Chosen:</span>
          {choices.map((choice, index) => (
            <button
              key={index}
              type="button"
              class="chip"
              title="Choose again"
              onClick={() => onChange({ ...draft, choices: choices.slice(0, index) })}
            >
              <Symbols text={choiceWords(choice, name)} /> ↺
            </button>
          ))}
        </div>
      </div>
      {answer && (
        <div class="views">
          <button type="button" aria-pressed={!showsEndings} onClick={() => setShowsEndings(false)}>
            Step by step
          </button>
          <button type="button" aria-pressed={showsEndings} onClick={() => setShowsEndings(true)}>
            Every ending
          </button>
        </div>
      )}
      {answer && !showsEndings && <Steps draft={draft} answer={answer} />}
      {answer && showsEndings && (
        <Endings
          draft={draft}
          onChange={(next) => {
            setShowsEndings(false);
            onChange(next);
          }}
        />
      )}
    </section>
  );
}

function ScenarioHeading({ scenario }: { scenario: ScenarioAnswer }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // On a phone the answer is below the board, and a long list of questions may have been scrolled.
  useLayoutEffect(() => {
    const isBelowBoard = matchMedia('(width < 60rem)').matches;
    box.current?.scrollIntoView({ block: isBelowBoard ? 'start' : 'nearest' });
  }, []);
  return (
    <div ref={box} class="panel stack">
      <h2 class="title">{scenario.title}</h2>
      <p class="asked">
        <Symbols text={scenario.question} />
      </p>
      <p class="told">
        <Citing text={`${scenario.answer} (rules ${scenario.rules.join(', ')})`} />
      </p>
    </div>
  );
}

function Steps({ draft, answer }: { draft: Draft; answer: Resolution }): JSX.Element {
  return (
    <>
      <BeforeAndAfter draft={draft} answer={answer} />
      {answer.events.length > 0 && <Log events={answer.events} />}
      {answer.rulings.length > 0 && (
        <section class="panel stack" aria-label="Official rulings">
          <h2>Official rulings</h2>
          {answer.rulings.map(({ card, text }) => (
            <p key={card + text}>
              <b>{card}.</b> <Symbols text={text} />
            </p>
          ))}
        </section>
      )}
    </>
  );
}
