import { listWords } from '../../engine/game/names.js';
import { distinct, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { namedSpellOf } from './casts.js';
import { newPassage, type Passage } from './passages.js';
import { bare, upTo } from './phrases.js';
import { newPoint } from './points.js';
import type { Scene } from './scenes.js';
import { abilityIn, occasionWords } from './triggers.js';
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
function ofOthers({ scene, points }: Passage, repeats: readonly Passage[]): string | undefined {
  const cast = castOf(scene);
  if (cast?.type === 'landPlayed' && points.length === 1)
    return points[0]?.text.replace(
      ' plays ',
      repeats.length > 1 ? ` plays ${repeats.length} more lands named ` : ' plays another ',
    );
  const name = namedSpellOf(cast);
  if (!name || repeats.some((it) => castOf(it.scene)?.object === cast?.object)) return undefined;
  const others = repeats.length > 1 ? `${repeats.length} more spells named ${name}` : `another ${name}`;
  if (scene.kind === 'action' || (points.at(-1)?.text.endsWith(' enters the battlefield') && points[0]?.isOpening))
    return `${cast?.player} casts ${others}`;
  return `${others} ${repeats.length > 1 ? 'do' : 'does'} the same`;
}

function inBrief(words: string, round: readonly Passage[], repeats: readonly Passage[], last: Passage): Passage {
  const point = newPoint(words, [], SETTING, 0);
  const turns = new Set(repeats.map(({ scene }) => scene.turn));
  if (round.length > 1 ? last.scene.turn !== round.at(-1)?.scene.turn : !turns.has(round[0]?.scene.turn ?? 0))
    point.when = turns.size > 1 ? 'on later turns' : 'on a later turn';
  else if (repeats.every(({ scene }) => scene.answers)) point.when = 'in response';
  return Object.assign(newPassage(last.scene, [point]), { followsGap: last.followsGap, isRepeat: true });
}

/** In passages. */
export const LONGEST_CYCLE = 3;

/** How many passages after the first `period` from `start` repeat those, in whole rounds. */
function repeatedAfter(passages: readonly Passage[], start: number, period: number): number {
  let count = 0;
  for (const [at, passage] of passages.slice(start + period).entries()) {
    const original = passages[start + (at % period)];
    if (!original || !isRepeatOf(passage, original)) break;
    // A round that a turn's end cuts in two is not the same sequence.
    const [turn, before] = [passage.scene.turn, passages[start + period + at - 1]?.scene.turn];
    if (at % period > 0 && (turn !== before || original.scene.turn !== passages[start]?.scene.turn)) break;
    count++;
  }
  return count - (count % period);
}

function nameOfResolving({
  scene: {
    kind,
    origins: [origin],
    heads: [head],
  },
}: Passage): string | undefined {
  // A spell that is cast anew would seem only to resolve again.
  if (kind !== 'resolution' || !origin || !head || origin.type === 'spellCast') return undefined;
  if (origin.type === 'triggered' || origin.type === 'abilityActivated') return abilityIn(origin);
  return (origin.type === 'copied' ? 'a copy of ' : '') + upTo(head.text, ' resolves');
}

function ofCycle(round: readonly Passage[], repeats: readonly Passage[], last: Passage): Passage {
  const times = repeats.length / round.length;
  const again = times > 1 ? `${times} more times` : 'once more';
  // A reader cannot tell where a round begins unless its parts are named.
  const names = mapDefined(round, nameOfResolving);
  const words =
    distinct(names).length === round.length
      ? `${listWords(names)} resolve in turn ${again}, with the same results`
      : `the same sequence happens ${again}`;
  return inBrief(words, round, repeats, last);
}

/** Tells the second and later of like passages in a row, or of like rounds of them, in one short sentence. */
export function withRepeatsInBrief(passages: readonly Passage[]): Passage[] {
  const told: Passage[] = [];
  for (let start = 0; start < passages.length; ) {
    let period = 1;
    while (period <= LONGEST_CYCLE && repeatedAfter(passages, start, period) === 0) period++;
    const count = period > LONGEST_CYCLE ? 0 : repeatedAfter(passages, start, period);
    const round = passages.slice(start, start + (count > 0 ? period : 1));
    const repeats = passages.slice(start + round.length, start + round.length + count);
    const [[original], last] = [round, repeats.at(-1)];
    told.push(...round);
    if (original && last && period > 1) told.push(ofCycle(round, repeats, last));
    else if (original && last)
      told.push(inBrief(ofOthers(original, repeats) ?? ofAgain(original, count), round, repeats, last));
    start += round.length + count;
  }
  return told;
}
