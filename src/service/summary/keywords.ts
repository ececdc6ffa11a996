import type { Game } from '../../engine/game/game.js';
import { keywordOfRule, ruleOfInstances, ruleOfKeyword } from '../../engine/reasons/keyword-rules.js';
import { changelingsCounted } from '../../engine/reasons/on-alterations.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import type { Passage } from './passages.js';
import { citeAsRuling, type Point } from './points.js';
import { RULING } from './weights.js';
import { glossPoint } from './wording.js';

// A keyword that is at work in the story is named, and its rule cited.

/** The keyword actions that are more than plain English: not destroy, exile, mill, scry, search, tap and the like. */
const OF_ACTION = /^701\.(?:1[0-24-6]|2[7-9]|[3-9]\d)(?!\d)/;

const OWN_ABILITY = /\bbecause of its own ability(?: \("([A-Z][a-z ]+)"\))?$/;

/** "Because of its own ability" hides a keyword that the clause's rule or its quotation gives away. */
function nameOwnAbility(clause: Point, byRule: string | undefined): void {
  const [words, quoted] = OWN_ABILITY.exec(clause.text) ?? [];
  const keyword = quoted?.toLowerCase() ?? byRule;
  const rule = words && ruleOfKeyword(keyword);
  if (!words || !rule) return;
  clause.text = clause.text.replace(words, `because of ${keyword}`);
  citeAsRuling(clause, [rule]);
}

const ALTERING = ', but its own ability makes ';

/** All that the story has of a keyword may be what it replaces, its counters, or its offer that is declined. */
function withKeyword({ run: { log } }: Game, { text, first }: Point, keyword: string): string {
  if (text.endsWith(' replaces that')) return `${text} through ${keyword}`;
  if (text.includes(ALTERING)) return text.replace(ALTERING, `, but ${keyword} makes `);
  if (/, (?:because|but) |: | counters? and /.test(text)) return text;
  const counters = / with (.* counters?)$/.exec(text)?.[1];
  const rule = ruleOfKeyword(keyword);
  // Another effect may have added to them.
  if (counters && log.some((it) => it.rule === rule && it.text.includes(` with ${counters},`)))
    return `${text} from ${keyword}`;
  return first?.event.type === 'declined' ? `${text} for ${keyword}` : text;
}

/** One object's keyword triggers several times on one event only if the object has it several times. */
function citeInstances({ trigger, points: [opening] }: Passage): void {
  const [first, second] = trigger?.entries ?? [];
  if (!opening?.isOpening || !first || !second) return;
  const isTwin = first.source === second.source && first.cause === second.cause && first.rule === second.rule;
  const rule = isTwin && ruleOfInstances(keywordOfRule(first.rule));
  if (rule) citeAsRuling(opening, [rule]);
}

const GRANT = /^(.+) gets ([a-z ]+) from (.+)$/s;

/** Where a keyword comes from is said in the clause that names it. */
function foldGrants(passage: Passage): void {
  passage.remarks = passage.remarks.filter(({ text, rules }) => {
    const [, holder, keyword, giver] = (rules[0] === '613.1f' && GRANT.exec(text)) || [];
    const reason = holder && passage.points.find((it) => it.text.endsWith(`because ${holder} has ${keyword}`));
    if (!reason) return true;
    reason.text += ` from ${giver}`;
    citeAsRuling(reason, rules);
    return false;
  });
}

export function tellKeywords(game: Game, passages: readonly Passage[], closing: Point[]): void {
  const clauses = flatMap(passages, ({ points, remarks, isRepeat }) => (isRepeat ? [] : points.concat(remarks)));
  let story: string | undefined;
  const isTold = (words: string): boolean => {
    story ??= flatMap(passages, ({ points, remarks }) => points.concat(remarks))
      .concat(closing)
      .map(({ text }) => text)
      .join('\n');
    return story.includes(words);
  };
  for (const clause of clauses) {
    const action = clause.weight < RULING && clause.rules.find((rule) => OF_ACTION.test(rule));
    if (action) {
      citeAsRuling(clause, [action]);
      clause.isMinor = true;
    }
    const [keyword, other] = clause.isOpening ? [] : mapDefined(clause.rules, keywordOfRule);
    if (other) continue;
    if (keyword && clause.first && !isTold(keyword)) clause.text = withKeyword(game, clause, keyword);
    if (clause.text.includes(' own ability')) nameOwnAbility(clause, keyword);
  }
  passages.forEach(citeInstances);
  passages.forEach(foldGrants);
  const counted = changelingsCounted(game).find(({ names }) => names.every(isTold));
  if (counted && !isTold('has changeling')) closing.push(glossPoint(counted.words, ['702.73a'], game.run.log.length));
}
