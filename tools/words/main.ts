import { parseArgs } from 'node:util';
import type { Bearer } from '../../src/oracle/binding/scope.js';
import { compileCard, originOf } from '../../src/oracle/index.js';
import { readParagraph } from '../../src/oracle/paragraph.js';
import { withoutAbilityWords } from '../../src/oracle/text/ability-words.js';
import { isInPool, realCards } from '../coverage/pool.js';
import { meaningfulChange } from './meaningless-words.js';
import { meaningOf, mutationsOf } from './mutations.js';

// Deletes each word of each supported paragraph in turn, and changes each number, and fails if the result is the same.

const { values: options } = parseArgs({
  options: { every: { type: 'string' }, from: { type: 'string' }, match: { type: 'string' } },
});
const wanted = new RegExp(options.match ?? '', 'i');
const every = Number(options.every ?? 1);

function supportedParagraphs(): { text: string; bearer: Bearer }[] {
  const found = new Map<string, { text: string; bearer: Bearer }>();
  const cards = realCards()
    .filter(isInPool)
    .filter((_, index) => index % every === Number(options.from ?? 0));
  for (const ability of cards.flatMap((card) => compileCard(card).faces.flatMap((face) => face.abilities))) {
    const origin = ability.kind === 'unsupported' ? undefined : originOf(ability);
    if (!origin || origin.as || !wanted.test(origin.text)) continue;
    const { text, types = [], part, granted } = origin;
    found.set(text, { text: withoutAbilityWords(text), bearer: { types, part, granted } });
  }
  return [...found.values()];
}

const dropped = new Map<string, string[]>();
const paragraphs = supportedParagraphs();
let tried = 0;
for (const { text, bearer } of paragraphs) {
  const meaning = meaningOf(readParagraph(text, bearer));
  for (const mutation of mutationsOf(text).map(meaningfulChange)) {
    if (!mutation) continue;
    tried++;
    if (meaningOf(readParagraph(mutation.text, bearer)) !== meaning) continue;
    const { before, word, after } = mutation;
    dropped.set(word.toLowerCase(), [
      ...(dropped.get(word.toLowerCase()) ?? []),
      `${before.slice(-50)}[${word}]${after.slice(0, 40)}`,
    ]);
  }
}

for (const [word, places] of [...dropped].sort((first, second) => second[1].length - first[1].length)) {
  console.log(`"${word}" makes no difference in ${places.length}:`);
  const byNeighbours = new Map(places.map((place) => [/\S* ?\[.*\] ?\S*/s.exec(place)?.[0], place]));
  for (const place of [...byNeighbours.values()].slice(0, 6)) console.log(`    ${place.replaceAll('\n', ' ')}`);
}
const total = [...dropped.values()].flat().length;
console.log(`${paragraphs.length} paragraphs, ${tried} changes, ${total} of which made no difference.`);
if (total > 0) process.exitCode = 1;
