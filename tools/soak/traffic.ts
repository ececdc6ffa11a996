import { hash } from 'node:crypto';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import type { Scenario } from '../../src/scenarios/schema.js';
import type { ResolveRequest } from '../../src/state/schema/index.js';

export interface Call {
  readonly path: string;
  readonly body?: string;
  readonly header?: string;
}

/** Several times what the memory cache holds, so that every tier serves. */
const VARIANTS = 20_000;
const POPULAR = 50;

/** The example with another life total and a custom card of its own, so that caches of compiled text churn too. */
function variant(number: number): ResolveRequest {
  const card = { name: `Soak ${number}`, type_line: 'Enchantment', oracle_text: `{T}: You gain ${number + 1} life.` };
  const third = { id: 'carol', life: 20 + number, battlefield: [card.name] };
  return { ...EXAMPLE_REQUEST, state: { players: [...EXAMPLE_REQUEST.state.players, third], cards: [card] } };
}

function post(path: string, body: unknown, header?: string): Call {
  return { path, body: JSON.stringify(body), header };
}

/** The call with this number. It is the same in every run. */
export function callNumber(index: number, scenarios: readonly Scenario[]): Call {
  const dice = hash('sha256', String(index), 'buffer');
  const percent = dice.readUInt32LE(0) % 100;
  const any = dice.readUInt32LE(4) % VARIANTS;
  const scenario = scenarios[any % scenarios.length];
  if (percent < 25) return post('/v1/resolve', variant(any % POPULAR));
  if (percent < 50) return post('/v1/resolve', variant(any));
  if (percent < 60) return post('/v1/resolve', variant(any), 'cache-control: no-store');
  if (percent < 70) return post('/v1/resolve', scenario?.request, 'cache-control: no-store');
  if (percent < 75) return post('/v1/outcomes', { ...variant(any % 1000), choices: [] });
  if (percent < 80) return post('/v1/actions', { state: variant(any).state });
  if (percent < 85) return { path: `/v1/scenarios/${scenario?.slug}` };
  if (percent < 90) return { path: '/v1/cards/Lava%20Axe' };
  if (percent < 93) return { path: '/health' };
  if (percent < 96) return post('/v1/resolve', { ...variant(any), action: { type: 'cats' } });
  if (percent < 98)
    return post('/v1/resolve', { ...variant(any), actions: [{ type: 'cast', card: 'Lava Axe', targets: ['Plains'] }] });
  return { path: '/v1/resolve', body: JSON.stringify(variant(any)).slice(0, any % 300) };
}
