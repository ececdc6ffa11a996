import type { Game } from '../game/game.js';
import { inQuotes, spelt } from '../game/names.js';
import { isObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import type { Run } from '../game/run.js';

// Why an answer may have found no question, where no choice was passed over. It is asked when the run is over.

export interface Guess {
  rule: string;
  why: string;
}

const TELLS_OF_NOTHING =
  /\b(?:does not trigger|do not trigger|cannot dredge|can(?:not|'t) be (?:cast|paid)|only once each turn)\b/;

function notedMiss({ remarks = [], asides, footnotes, log }: Run): Guess | undefined {
  for (const remark of [...remarks.toReversed(), ...(asides?.values() ?? []), ...(footnotes?.values() ?? [])]) {
    const words = remark.words();
    const [rule] = remark.rules;
    if (rule && words && TELLS_OF_NOTHING.test(words)) return { rule, why: `${words}.` };
  }
  const miss = log.findLast(({ type }) => type === 'notTriggered');
  return miss && { rule: miss.rule, why: miss.text };
}

/** The words of the instant or sorcery that resolved last. */
function lastSpell(game: Game): Guess | undefined {
  const name = game.run.log.findLast(({ type }) => type === 'resolved')?.text.replace(/ resolves\.$/, '');
  const spell = name === undefined ? undefined : findReferenced(game, name).find(isObject);
  const face = spell?.card?.faces.find((it) => it.name === name);
  const text = face?.abilities.flatMap((it) => (it.kind === 'spell' ? it.text : [])).join(' ');
  if (!spell || !text) return undefined;
  return { rule: '608.2c', why: `${name} left nothing more to choose: ${inQuotes(spelt(game, text, spell))}` };
}

export function guessWhyUnasked(game: Game): Guess | undefined {
  const miss = notedMiss(game.run);
  return miss ? { ...miss, why: `It may have been meant for what did not happen. ${miss.why}` } : lastSpell(game);
}
