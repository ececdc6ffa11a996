import type { JSX } from 'preact';

const SYMBOL = /(\{[A-Z\d/]{1,5}\})/;

/** Text with `{G}` and the like drawn as pips. */
export function Symbols({ text }: { text: string }): JSX.Element {
  // Splitting on a group puts the symbols at the odd places.
  const parts = text.split(SYMBOL).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="pip" data-color={part.slice(1, -1)}>
        {part.slice(1, -1)}
      </span>
    ),
  );
  return <>{parts}</>;
}
