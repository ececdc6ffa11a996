import { Problem } from '../../src/state/problem.js';

/** Stands in for the engine where only the layers above it are tested. It echoes the request, and counts its work. */
export function fakeArbiter() {
  const answer = (request) => {
    arbiter.runs += 1;
    if (request.refuse) throw new Problem('unsupported_card', 'No.', { cards: request.refuse });
    if (request.crash) throw new Error('a secret hand');
    return { echo: request, padding: 'x'.repeat(request.pad ?? 0) };
  };
  const parse = ({ ignored, ...request }) => {
    arbiter.parses += 1;
    return request;
  };
  const arbiter = {
    runs: 0,
    parses: 0,
    versions: { engine: '1', cards: '1', rules: '1' },
    parse,
    parseActions: parse,
    resolve: answer,
    outcomes: (request) => ({ outcomes: [answer(request)] }),
    legalActions: answer,
    checkCards: answer,
    support: ({ name }) => ({ name, supported: true, lines: [] }),
  };
  return arbiter;
}

export function memoryStore() {
  const items = new Map();
  return {
    items,
    read: async (id) => (items.has(id) ? { status: 'found', resolution: items.get(id) } : { status: 'absent' }),
    write: async (resolution) => items.set(resolution.id, resolution) && 'stored',
  };
}
