import type { WireEvent } from '../../state/schema/index.js';
import { namedSpellOf } from './actions.js';
import type { Passage } from './passages.js';
import { bare } from './phrases.js';
import { newPoint } from './points.js';
import type { Scene } from './scenes.js';
import { occasionWords } from './triggers.js';
import { SETTING } from './weights.js';

// Scenes that would be told in the same words.

/** All that a passage says, but for its remarks. */
export function wordsIn({ points, trigger, glosses }: Passage): string {
  return points
    .concat(glosses)
    .reduce((words, { text, when = '' }) => `${words}|${when}${text}`, occasionWords(trigger));
}

/** Who or what does it again, and what. A step's several events have no one subject. */
function againWords({ points, trigger, scene }: Passage): [before: string, after: string] | undefined {
  const [first, second] = points;
  if (trigger) return trigger.times ? undefined : [`${trigger.name} triggers`, second ? ', with the same result' : ''];
  if (first && !second)
    return /[,:]/.test(first.text.replace(/, (?=(?:the )?[A-Z])/g, '')) ? undefined : [first.text, ''];
  const opening = points.find(({ isOpening }) => isOpening)?.subject?.words;
  const [cast] = scene.origins;
  if (!opening) return scene.announcement && cast ? [bare(cast.text), ', with the same result'] : undefined;
  return scene.announcement || scene.kind === 'action'
    ? [`${opening} does the same`, '']
    : [`${opening} resolves`, ', with the same result'];
}

export const isRepeatOf = (passage: Passage, earlier: Passage): boolean =>
  passage.remarks.length + earlier.remarks.length === 0 &&
  wordsIn(passage) === wordsIn(earlier) &&
  !!againWords(earlier);

function ofAgain(original: Passage, times: number): string {
  const [before, after] = againWords(original) ?? [];
  return `${before} ${times > 1 ? `${times} more times` : 'again'}${after}`;
}

const castOf = ({ origins, heads }: Scene): WireEvent | undefined => origins[0] ?? heads[0];

/** "Shock deals 2 damage again" would be one spell. */
function ofOtherSpells({ scene }: Passage, repeats: readonly Passage[]): string | undefined {
  const cast = castOf(scene);
  const name = namedSpellOf(cast);
  if (!name || repeats.some((it) => castOf(it.scene)?.object === cast?.object)) return undefined;
  const others = repeats.length > 1 ? `${repeats.length} more spells named ${name}` : `another ${name}`;
  if (scene.kind === 'action') return `${cast?.player} casts ${others}`;
  return `${others} ${repeats.length > 1 ? 'do' : 'does'} the same`;
}

function inBrief(original: Passage, repeats: readonly Passage[], last: Passage): Passage {
  const { length } = repeats;
  const point = newPoint(ofOtherSpells(original, repeats) ?? ofAgain(original, length), [], SETTING, 0);
  const turns = new Set(repeats.map(({ scene }) => scene.turn));
  if (!turns.has(original.scene.turn)) point.when = turns.size > 1 ? 'on later turns' : 'on a later turn';
  else if (repeats.every(({ scene }) => scene.answers)) point.when = 'in response';
  return { ...last, points: [point], trigger: undefined, topic: undefined, isRepeat: true };
}

/** Tells the second and later of like passages in a row in one short sentence. */
export function withRepeatsInBrief(passages: readonly Passage[]): Passage[] {
  const runs: [Passage, ...Passage[]][] = [];
  for (const passage of passages) {
    const run = runs.at(-1);
    if (run && isRepeatOf(passage, run[0])) run.push(passage);
    else runs.push([passage]);
  }
  const told: Passage[] = [];
  for (const [original, ...repeats] of runs) {
    const last = repeats.at(-1);
    told.push(original);
    if (last) told.push(inBrief(original, repeats, last));
  }
  return told;
}
