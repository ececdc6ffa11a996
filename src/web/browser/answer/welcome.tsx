import type { JSX } from 'preact';
import { useQuery } from '../api.js';

const SCENARIOS_SHOWN = 8;

export function Welcome(): JSX.Element {
  const { value } = useQuery(true, async (client, _, call) => {
    const [{ scenarios }, { catalog }] = await Promise.all([client.scenarios(undefined, call), client.health(call)]);
    return { scenarios, catalog };
  });
  const stride = Math.ceil((value?.scenarios.length ?? 0) / SCENARIOS_SHOWN);
  return (
    <div class="panel stack welcome">
      <h2 class="title">What happens if…?</h2>
      <p>Put cards on the board and click an action. The answer appears here, with the rule behind each step.</p>
      <div class="starters">
        {value?.scenarios
          .filter((_, index) => index % stride === 0)
          .map(({ slug, title, cards }) => (
            <a key={slug} href={`#scenario=${encodeURIComponent(slug)}`}>
              {title} <small>{cards.join(' · ')}</small>
            </a>
          ))}
      </div>
      {value?.catalog.source === 'starter' && (
        <p class="hint">
          This server has only its {value.catalog.cards} starter cards. <code>arbiter cards sync</code> gets the rest.
        </p>
      )}
    </div>
  );
}
