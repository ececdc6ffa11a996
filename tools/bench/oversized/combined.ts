import { seal } from '../../../src/state/codec/envelope.js';
import { effect, many, type Oversized, play, stateOf, unlike } from './request.js';
import { cardsOf, nestedNouns } from './texts.js';

// Requests that are near several limits at once, whose costs add up.

interface Load {
  cards?: object[];
  battlefield?: unknown[];
  hand?: unknown[];
  library?: unknown[];
  actions?: object[];
  internal?: string;
}

const writtenOut = (cards: object[]): Load => ({ cards, library: many(cards.length, (index) => `Odd ${index}`) });

const grammar = (): Load => writtenOut(cardsOf(nestedNouns));
const paragraphs = (): Load => writtenOut(cardsOf((index) => `Ward {${index}}`));
const values = (): Load => ({ hand: many(450_000, () => '0 Fog') });
const objects = (): Load => ({ battlefield: ['9000 Forest'] });
const stored = (): Load => ({
  internal: seal({ game: {}, objects: many(350_000, () => ({ zone: 'hand', fields: { owner: '&bob' } })) }),
});
const choices = (): Load => ({ battlefield: unlike(12), actions: many(200, () => effect('Untap target creature.')) });
const drain = (): Load => ({
  battlefield: ['Sanguine Bond', 'Exquisite Blood'],
  actions: [effect('You gain 1 life.')],
});

function together(...makers: (() => Load)[]): object {
  const loads = makers.map((make) => make());
  const all = <Field extends keyof Load>(field: Field) => loads.flatMap((load) => load[field] ?? []);
  const alice = { battlefield: all('battlefield'), hand: all('hand'), library: all('library') };
  const more = { cards: all('cards'), internal: loads.find(({ internal }) => internal)?.internal };
  return play(stateOf(alice, { life: 1e9 }, more), ...loads.flatMap(({ actions = [] }) => actions));
}

export const COMBINED: Oversized[] = [
  { name: 'together: grammar and steps', end: 'steps', body: () => together(grammar, drain) },
  { name: 'together: values and steps', end: 'steps', body: () => together(values, drain) },
  { name: 'together: values and objects', end: 'answer', body: () => together(values, objects) },
  { name: 'together: paragraphs and objects', end: 'answer', body: () => together(paragraphs, objects) },
  { name: 'together: grammar and a search', route: 'outcomes', end: 'answer', body: () => together(grammar, choices) },
  { name: 'together: values and a search', route: 'outcomes', end: 'answer', body: () => together(values, choices) },
  { name: 'together: internal and steps', end: 'steps', body: () => together(stored, drain) },
  { name: 'together: internal and a search', route: 'outcomes', end: 'answer', body: () => together(stored, choices) },
  {
    name: 'together: grammar, values, objects and steps',
    end: 'steps',
    body: () => together(grammar, values, objects, drain),
  },
];
