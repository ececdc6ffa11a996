import type { Run } from '../../engine/game/run.js';
import { mapDefined } from '../../model/lists.js';
import type { Setting } from './beats.js';
import { isToldAsReason } from './conditions.js';
import { isFolded } from './folds.js';
import type { Passage } from './passages.js';
import type { Point } from './points.js';
import type { Scene, Script } from './scenes.js';
import { glossesFromLog, glossPoint } from './wording.js';

// The engine's glosses, each with the scene whose step it explains.

const MOST_PER_SCENE = 2;
const AS_IT_RESOLVES = /^As (.+?) resolves, /s;

/** All before the value that the words come to. */
const subjectOf = ({ text }: Point): string => text.replace(/ (?:is|counts) (?:true|false|-?\d).*$/s, '');

/** Of like resolutions that are told as one, or the rounds of a repeated process, only the last is explained. */
function ofOneScene({ heads }: Scene, points: readonly Point[]): Point[] {
  const latest = points.filter((point) => points.findLast((it) => subjectOf(it) === subjectOf(point)) === point);
  for (const point of latest)
    if (points.some((it) => subjectOf(it) === subjectOf(point) && it.text !== point.text))
      point.text = point.text.replace(
        AS_IT_RESOLVES,
        `The last time that $1 ${heads.length > 1 ? 'resolves' : 'repeats its steps'}, `,
      );
    else if (
      heads.length > 1 &&
      point.rules[0] === '608.2c' &&
      points.filter((it) => it.text === point.text).length === 1
    )
      point.text = point.text.replace(AS_IT_RESOLVES, 'One time that $1 resolves, ');
  return latest.slice(-MOST_PER_SCENE);
}

/** An ability that triggers in the middle of a step is a scene of its own. */
function stepBefore({ events }: Script, after: number): number {
  let seq = after;
  while (events[seq - 1]?.type === 'triggered') seq--;
  return seq;
}

export function glossesByScene({ glosses = [] }: Run, script: Script): Map<Scene, Point[]> {
  const byScene = new Map<Scene, Point[]>();
  const points = mapDefined(glosses, ({ words, rules, after }) => {
    const text = words();
    return text ? glossPoint(text, rules, stepBefore(script, after)) : undefined;
  });
  for (const point of points) {
    const scene = script.sceneAt(Math.floor(point.at));
    byScene.set(scene, (byScene.get(scene) ?? []).concat(point));
  }
  for (const [scene, own] of byScene) byScene.set(scene, ofOneScene(scene, own));
  return byScene;
}

/** Rules by which a number is found. A remark that cites one has said what an amount is. */
const OF_A_NUMBER = /^(?:608\.2[hi]|700\.5|202\.3|810\.|903\.7|107\.1b)/;

const explainsAsMuch = (remark: Point, gloss: Point): boolean =>
  gloss.rules[0] !== '118.12a' &&
  (remark.rules[0] !== '609.3' || gloss.rules[0] === '609.3') &&
  remark.rules.some((rule) => (gloss.rules[0] === '608.2h' ? OF_A_NUMBER.test(rule) : rule === gloss.rules[0]));

const QUOTATION = /"[^"]+"/;

/** A card's words and their verdict, whichever object has them. Gives whether the last verdict on them was another. */
function isNews(verdicts: Map<string, string>, { text }: Point): boolean {
  const quotation = QUOTATION.exec(text);
  const words = quotation?.[0] ?? text;
  const verdict = text.slice(quotation?.index ?? 0);
  return verdicts.get(words) !== verdict && !!verdicts.set(words, verdict);
}

/** Makes remarks of the glosses that say something new. */
export function tellGlosses(setting: Setting, passages: readonly Passage[]): void {
  const verdicts = new Map<string, string>();
  for (const passage of passages) {
    if (passage.isRepeat) continue;
    const { glosses, remarks } = passage;
    const all = glossesFromLog(setting, passage)
      .concat(glosses)
      .filter((it) => !remarks.some((remark) => explainsAsMuch(remark, it)) && isNews(verdicts, it));
    const fresh = all.filter((it) => !isToldAsReason(passage, it));
    const [first, second] = fresh.filter(({ text }) => AS_IT_RESOLVES.test(text));
    if (first && second) second.text = second.text.replace(AS_IT_RESOLVES, 'Also, ');
    passage.remarks = remarks.concat(fresh.filter((it) => it.rules[0] !== '305.1' || !isFolded(passage, it)));
  }
}
