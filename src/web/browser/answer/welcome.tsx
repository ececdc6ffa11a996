import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../api.js';
import { notableCards } from '../question/scenario-picker.js';

/** One of each kind of question. */
const FEATURED = [
  'blood-moon-and-urborg',
  'deathtouch-and-trample',
  'doubling-and-prevention-order',
  'opalescence-then-humility',
  'tarmogoyf-and-lightning-bolt',
  'blood-artist-and-a-sweeper',
  'commander-dies-triggers',
  'hardened-scales-and-doubling-season',
];

export function Welcome(): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { value } = useQuery(true, async (client, _, call) => {
    const [{ scenarios }, { catalog }] = await Promise.all([client.scenarios(undefined, call), client.health(call)]);
    return { scenarios, catalog };
  });
  const all = value?.scenarios ?? [];
  return (
    <div class="panel stack welcome">
      <h2 class="title">What happens if…?</h2>
      <p>
        Put cards on the board and click an action, or start from a common question. The answer appears here, with the
        rule behind each step.
      </p>
      <div class="starters">
        {all
          .filter(({ slug }) => showsAll || FEATURED.includes(slug))
          .map(({ slug, title, cards }) => (
            <a key={slug} href={`#scenario=${encodeURIComponent(slug)}`}>
              {title} <small>{notableCards(cards)}</small>
            </a>
          ))}
      </div>
      <div class="row" hidden={!value}>
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${all.length} questions`}
        </button>
      </div>
      {value?.catalog.source === 'starter' && (
        <p class="hint">
          This server has only its {value.catalog.cards} starter cards. <code>arbiter cards sync</code> gets the rest.
        </p>
      )}
    </div>
  );
}
