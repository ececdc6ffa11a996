import { appendFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromItem, toItem } from '../../src/store/item.js';
import { BOARD, effectOf, SENTENCE_CASES } from '../state/lasting-cases.js';
import { kindsIn, kindsMissingFrom } from '../state/lasting-kinds.js';
import { arbiter } from '../support/play.js';
import { request, resolve } from '../support/requests.js';

// Items as releases wrote them, in DynamoDB's JSON. With item-format-1.json, they use every kind of lasting effect.
// Never change a line. RECORD_STATES=1 adds an item with the cases of lasting-cases.ts if a kind is missing.
const FILE = new URL('more-items-format-1.jsonl', import.meta.url);

function open(text) {
  const item = JSON.parse(text, (key, value) => (key === 'B' ? Buffer.from(value, 'base64') : value));
  const { request, answer } = fromItem(item.id.S, item);
  return { request: JSON.parse(request), state: JSON.parse(answer).state };
}

const storedItems = () => {
  const first = readFileSync(new URL('item-format-1.json', import.meta.url), 'utf8');
  return [first, ...readFileSync(FILE, 'utf8').split('\n').filter(Boolean)].map(open);
};
const missingKinds = () => kindsMissingFrom(storedItems().map(({ state }) => state));

function record(missing) {
  const played = (actions) => request(BOARD, actions, { options: { decisions: 'default' } });
  const cases = Object.values(SENTENCE_CASES).map(([sentences]) => sentences.map(effectOf));
  const needed = cases.filter((actions) =>
    kindsIn(resolve(played(actions)).state).some((kind) => missing.includes(kind)),
  );
  if (needed.length === 0) return;
  const canonical = arbiter.parse(played(needed.flat()));
  const id = String(storedItems().length).padStart(40, '0');
  const answer = JSON.stringify({ id, ...arbiter.resolve(canonical) });
  const item = toItem({ id, request: JSON.stringify(canonical), answer, expiresAt: Date.UTC(2100, 0) / 1000 });
  const inBase64 = (key, value) => (key === 'B' ? Buffer.from(value.data).toString('base64') : value);
  appendFileSync(FILE, `${JSON.stringify(item, inBase64)}\n`);
}

test('every kind of lasting effect in the model is in a stored item', { timeout: 60_000 }, () => {
  if (process.env.RECORD_STATES) record(missingKinds());
  expect(missingKinds()).toEqual([]);
});

test("each item's state opens with all its effects, and plays on as its request does today", () => {
  const nextTurn = { action: { type: 'advance', step: 'main1' }, options: { decisions: 'default' } };
  const visible = ({ state: { players, turn, effects } }) => ({ players, turn, effects: effects.length });
  for (const { request, state } of storedItems()) {
    const opened = resolve({ state });
    expect([opened.warnings, kindsIn(opened.state)]).toEqual([[], kindsIn(state)]);
    expect(visible(resolve({ state, ...nextTurn }))).toEqual(
      visible(resolve({ state: resolve(request).state, ...nextTurn })),
    );
  }
});
