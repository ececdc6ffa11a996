import type { Run } from '../../engine/game/run.js';
import type { Credit } from '../../engine/reasons/credit.js';
import { flatMap } from '../../model/lists.js';
import { isFolded } from './folds.js';
import type { Passage } from './passages.js';
import { citeAsRuling, type Point } from './points.js';
import type { Script } from './scenes.js';
import { RULING } from './weights.js';
import { glossPoint } from './wording.js';

// The card or the keyword behind a step that is told, where the story has not named it.

/** In passages. */
const SHORT_STORY = 3;

const covers = ({ from, to }: Credit, seq: number): boolean => from <= seq && seq <= to;

/** A clause that tells several events takes the words only if they hold for each. */
function isOfClause(credit: Credit, all: readonly Credit[], { beats }: Point): boolean {
  const isCredited = (seq: number): boolean => all.some((it) => it.words === credit.words && covers(it, seq));
  return beats.some(({ event }) => covers(credit, event.seq)) && beats.every(({ event }) => isCredited(event.seq));
}

/** False if the clause has no place for the words. */
function reword({ form, words, plural = words, inPlaceOf }: Credit, clause: Point): boolean {
  const { text, object, beats } = clause;
  const added = beats.length > 1 ? plural : words;
  if (inPlaceOf) clause.text = text.replace(inPlaceOf, () => words);
  else if (form === 'ofObject' && object) {
    clause.text = text.replace(object.words, () => object.words + added);
    if (clause.text !== text) clause.object = { words: object.words + added, ids: object.ids };
  } else if (!/, (?:because|but) |: /.test(text)) clause.text += added;
  return clause.text !== text;
}

function tellInClause(credit: Credit, clause: Point): boolean {
  const { rules } = credit;
  if (!reword(credit, clause)) return false;
  if (rules.length === 0) return true;
  clause.isMinor ||= clause.weight < RULING;
  citeAsRuling(clause, rules);
  return true;
}

function tell(credit: Credit, all: readonly Credit[], script: Script, passage: Passage): boolean {
  if (credit.form !== 'sentence') {
    return passage.points.some((it) => isOfClause(credit, all, it) && tellInClause(credit, it));
  }
  if (passage.points.length === 0 || passage.scene !== script.sceneAt(credit.from)) return false;
  const remark = glossPoint(credit.words, credit.rules, credit.from);
  if (!isFolded(passage, remark)) passage.remarks.push(remark);
  return true;
}

export function tellCredits(
  { credits = [] }: Run,
  script: Script,
  passages: readonly Passage[],
  closing: readonly Point[],
): void {
  if (credits.length === 0) return;
  const told = flatMap(passages, ({ points, remarks }) => points.concat(remarks)).concat(closing);
  let story = told.map(({ text }) => text.toLowerCase()).join('\n');
  const fresh = passages.filter(({ isRepeat }) => !isRepeat);
  for (const credit of credits) {
    const name = credit.name.toLowerCase();
    if (story.includes(name) || (credit.isMinor && passages.length > SHORT_STORY)) continue;
    if (fresh.some((passage) => tell(credit, credits, script, passage))) story += `\n${name}`;
  }
}
