import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';

export interface Suggestion {
  value: string;
  label: string;
  note?: string;
}

interface Props {
  label: string;
  placeholder: string;
  text: string;
  suggestions: readonly Suggestion[];
  onText(text: string): void;
  /** With no value, Enter was pressed on the text as typed. */
  onPick(value: string | undefined): void;
}

/** A text box with a list of suggestions, after WAI-ARIA's combobox pattern. */
export function Combobox({ label, placeholder, text, suggestions, onText, onPick }: Props): JSX.Element {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const shown = isOpen ? suggestions : [];
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  const show = (open: boolean): void => {
    setOpen(open);
    setActive(-1);
  };
  const pick = (value: string | undefined): void => {
    show(false);
    onPick(value);
  };
  const move = (by: number): void => {
    setOpen(true);
    setActive(Math.max(-1, Math.min(suggestions.length - 1, active + by)));
  };
  const keys: Record<string, () => void> = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: () => pick(shown[active]?.value),
    Escape: () => show(false),
  };

  return (
    <div class="combobox">
      <input
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown[active] && `${id}-${active}`}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        value={text}
        onClick={() => show(true)}
        onBlur={() => show(false)}
        onInput={(event) => {
          show(true);
          onText(event.currentTarget.value);
        }}
        onKeyDown={(event) => {
          if (!keys[event.key] || event.isComposing) return;
          event.preventDefault();
          keys[event.key]?.();
        }}
      />
      <div
        id={id}
        role="listbox"
        aria-label={label}
        tabIndex={-1}
        hidden={shown.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map(({ value, label: words, note }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: focus stays in the text box, which takes the keys
          <div
            key={value}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => pick(value)}
          >
            {words} {note && <small>{note}</small>}
          </div>
        ))}
      </div>
    </div>
  );
}
