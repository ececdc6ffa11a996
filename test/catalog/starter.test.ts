import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { foldName } from '../../src/catalog/fold-name.js';
import { starterCards } from '../../src/catalog/starter/index.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';

const ROOT = join(import.meta.dirname, '../..');
const facesOf = (card) => card.card_faces ?? [card];

const withoutReminders = (text) =>
  text
    .replace(/ ?\([^()]*(?:\([^()]*\)[^()]*)*\)/g, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function facts(card) {
  return {
    name: card.name,
    // A single face's layout (saga, leveler, …) follows from its text.
    layout: card.card_faces && card.layout,
    faces: facesOf(card).map((face) => ({
      name: face.name,
      cost: face.mana_cost ?? '',
      types: face.type_line,
      text: withoutReminders(face.oracle_text ?? ''),
      numbers: [face.power, face.toughness, face.loyalty, face.defense],
      indicator: face.color_indicator?.toSorted(),
    })),
  };
}

test.skipIf(!hasSharedCards())('each starter card has the facts of the real card', () => {
  const real = sharedCatalog();
  for (const card of starterCards()) {
    const [match] = real.matches(card.name);
    expect.soft(facts(card), card.name).toEqual(match && facts(match.card));
  }
});

test('no starter card has reminder text', () => {
  const reminding = starterCards().filter((card) => facesOf(card).some((face) => face.oracle_text.includes('(')));
  expect(reminding.map(({ name }) => name)).toEqual([]);
});

test('each starter card is named by a test, a scenario or an example', () => {
  const isUser = /^(?:(?:test|docs|examples|scenarios|src.scenarios)\b.*\.(?:ts|md|json|ya?ml|txt)|README\.md)$/;
  const files = readdirSync(ROOT)
    .filter((name) => /^(?:test|docs|examples|scenarios|src)$/.test(name))
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)))
    .concat(readdirSync(ROOT))
    .filter((path) => isUser.test(path));
  const text = foldName(
    files.map((path) => readFileSync(join(ROOT, path), 'utf8').replace(/\\|'(?=')/g, '')).join('\n'),
  );
  const unnamed = starterCards().filter((card) => !facesOf(card).some(({ name }) => text.includes(foldName(name))));
  expect(unnamed.map(({ name }) => name)).toEqual([]);
});
