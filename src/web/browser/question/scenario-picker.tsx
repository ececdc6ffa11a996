import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { foldName } from '../../../catalog/fold-name.js';
import { useQuery } from '../api.js';
import { Combobox } from '../parts/combobox.js';

const BASIC_LANDS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

export function notableCards(cards: readonly string[]): string {
  return cards.filter((card) => !BASIC_LANDS.includes(card)).join(' · ');
}

export function ScenarioPicker({ onClear }: { onClear(): void }): JSX.Element {
  const [text, setText] = useState('');
  const { value } = useQuery(true, (client, _, call) => client.scenarios(undefined, call));
  const words = foldName(text).split(' ');
  const found = (value?.scenarios ?? []).filter(({ title, question, cards }) => {
    const haystack = foldName([title, question, ...cards].join(' '));
    return words.every((word) => haystack.includes(word));
  });
  const open = (slug = found[0]?.slug): void => {
    if (!slug) return;
    setText('');
    location.hash = `scenario=${encodeURIComponent(slug)}`;
  };
  return (
    <section class="panel row" aria-label="Scenarios">
      <Combobox
        label="Common scenarios"
        placeholder="Search common questions…"
        text={text}
        suggestions={found.map(({ slug, title, cards }) => ({ value: slug, label: title, note: notableCards(cards) }))}
        onText={setText}
        onPick={open}
      />
      <button type="button" onClick={onClear}>
        New board
      </button>
    </section>
  );
}
