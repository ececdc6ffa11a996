import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer, Decision } from '../../../client/index.js';
import { Field, type FieldReader, Form } from '../parts/form.js';
import { RuleButton } from '../parts/rule.js';
import { Symbols } from '../parts/symbols.js';

interface ControlProps {
  decision: Decision;
  answer(chosen: Answer): void;
}

const CONTROLS: Readonly<Record<Decision['form'], (props: ControlProps) => JSX.Element>> = {
  pick: (props) => ((props.decision.max ?? 1) === 1 ? <PickOne {...props} /> : <PickSeveral {...props} />),
  order: PickSeveral,
  yesNo: YesOrNo,
  number: Typed,
  name: Typed,
  divide: Divide,
};

interface Props {
  decision: Decision;
  onAnswer(decision: Decision, chosen: Answer): void;
}

export function DecisionForm({ decision, onAnswer }: Props): JSX.Element {
  const Control = CONTROLS[decision.form];
  const box = useRef<HTMLFieldSetElement>(null);
  // The question may be off a phone's screen, and the button that led to it may be gone.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('input, select, textarea, dialog *')) box.current?.focus();
  }, []);
  return (
    <fieldset ref={box} class="decision stack" aria-label="Decision" tabIndex={-1}>
      <p>
        <strong>{decision.player === null ? 'Chance decides' : `${decision.player} decides`}:</strong>{' '}
        <Symbols text={decision.prompt} /> <RuleButton number={decision.rule} />
      </p>
      <Control decision={decision} answer={(chosen) => onAnswer(decision, chosen)} />
    </fieldset>
  );
}

function Buttons({
  choices,
  answer,
}: {
  choices: [label: string, Answer][];
  answer: ControlProps['answer'];
}): JSX.Element {
  return (
    <div class="row">
      {choices.map(([label, chosen], index) => (
        <button key={index} type="button" class="primary" onClick={() => answer(chosen)}>
          <Symbols text={label} />
        </button>
      ))}
    </div>
  );
}

function YesOrNo({ answer }: ControlProps): JSX.Element {
  return (
    <Buttons
      choices={[
        ['Yes', true],
        ['No', false],
      ]}
      answer={answer}
    />
  );
}

function PickOne({ decision: { options = [], min }, answer }: ControlProps): JSX.Element {
  const choices = options.map(({ label, value }): [string, Answer] => [label, value]);
  return <Buttons choices={min === 0 ? [...choices, ['None', []]] : choices} answer={answer} />;
}

function PickSeveral({ decision, answer }: ControlProps): JSX.Element {
  const { form, options = [] } = decision;
  const { min = 0, max = options.length } = form === 'order' ? { min: options.length } : decision;
  const [picked, setPicked] = useState<string[]>([]);
  const toggle = (value: string): void =>
    setPicked(picked.includes(value) ? picked.filter((other) => other !== value) : [...picked, value]);
  return (
    <>
      <div class="row">
        {options.map(({ value, label }) => (
          <button key={value} type="button" aria-pressed={picked.includes(value)} onClick={() => toggle(value)}>
            {form === 'order' && picked.includes(value) && `${picked.indexOf(value) + 1}. `}
            <Symbols text={label} />
          </button>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={picked.length < min || picked.length > max}
          onClick={() => answer(picked)}
        >
          Confirm
        </button>
        <span class="hint">
          {form === 'order' ? 'Click them all, in order.' : `Choose ${min === max ? min : `${min} to ${max}`}.`}
        </span>
      </div>
    </>
  );
}

function Typed({ decision: { form, min, max, default: usual }, answer }: ControlProps): JSX.Element {
  const isNumber = form === 'number';
  return (
    <Form submit="Confirm" onSubmit={(field) => answer(isNumber ? Number(field('answer')) : field('answer'))}>
      <Field label={isNumber ? 'Number' : 'Name'}>
        {isNumber ? (
          <input name="answer" type="number" required min={min} max={max} defaultValue={String(usual)} />
        ) : (
          <input name="answer" required defaultValue={String(usual)} />
        )}
      </Field>
    </Form>
  );
}

function Divide({ decision: { options = [], min = 0, total, default: usual }, answer }: ControlProps): JSX.Element {
  const usualShares = new Map(Object.entries(usual));
  const submit = (field: FieldReader): void => {
    const shares = options.map(({ value }): [string, number] => [value, Number(field(value))]);
    const sum = shares.reduce((sofar, [, share]) => sofar + share, 0);
    if (sum !== total) throw new Error(`These add up to ${sum}, not ${total}.`);
    answer(Object.fromEntries(shares));
  };
  return (
    <Form submit="Confirm" onSubmit={submit}>
      <div class="row">
        {options.map(({ value, label }) => (
          <Field key={value} label={label}>
            <input name={value} type="number" min={min} max={total} defaultValue={usualShares.get(value) ?? min} />
          </Field>
        ))}
      </div>
    </Form>
  );
}
