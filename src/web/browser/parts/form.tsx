import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from './refusal.js';

/** The trimmed text of the control with this name; `"on"` for a ticked box. */
export type FieldReader = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): FieldReader {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '').trim();
}

interface FormProps {
  submit: string;
  /** What it throws is shown, and the form stays as it was typed. */
  onSubmit(field: FieldReader): void;
  onDone?(): void;
  onInput?(field: FieldReader): void;
  /** More buttons. */
  also?: ComponentChildren;
  children: ComponentChildren;
}

export function Form({ submit, onSubmit, onDone, onInput, also, children }: FormProps): JSX.Element {
  const [error, setError] = useState<unknown>();
  return (
    <form
      class="stack"
      onInput={(event) => onInput?.(fieldsOf(event.currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        try {
          onSubmit(fieldsOf(event.currentTarget));
          setError(undefined);
          onDone?.();
        } catch (thrown) {
          setError(thrown);
        }
      }}
    >
      {children}
      {error !== undefined && <Refusal error={error} />}
      <div class="row">
        <button type="submit" class="primary">
          {submit}
        </button>
        {also}
      </div>
    </form>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Tick({ name, label, checked }: { name: string; label: string; checked?: boolean }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" name={name} defaultChecked={checked} /> {label}
    </label>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly Value[];
  words?: Readonly<Record<Value, string>>;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  words,
  onChange,
}: SelectProps<Value>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {words?.[option] ?? option}
        </option>
      ))}
    </select>
  );
}
