import { withoutStop } from '../../engine/game/names.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Setting } from './beats.js';
import type { Passage } from './passages.js';
import type { Point } from './points.js';
import { withManaCounted } from './unspent-mana.js';
import { glossPoint } from './wording.js';

// A summary leaves out the making of mana, unless what a source makes depends on the game.

const VARIABLE = /\b(?:instead|for each|equal to|where X is)\b/;
/** Most mana is theirs, and needs no look at the card. */
const BASIC = / from (?:Plains|Island|Swamp|Mountain|Forest)\.$/;
const LONGEST_QUOTE = 170;
const MOST_TOLD = 2;

function glossOf({ log, cardOf }: Setting, made: WireEvent): Point | undefined {
  const activation = log[(made.cause ?? 0) - 1];
  if (activation?.how !== 'mana' || activation.source !== made.source || BASIC.test(made.text)) return undefined;
  const source = cardOf(made.source);
  const face = source?.card?.faces[source.face ?? 0];
  if (!face || !made.text.endsWith(` from ${face.name}.`)) return undefined;
  const texts = face.abilities
    .filter(({ kind, text }) => kind === 'activated' && /\bAdd /.test(text))
    .map(({ text }) => text);
  const [words, other] = texts.filter((text) => VARIABLE.test(text));
  // The log does not say which ability was used, so no other may be able to make this mana.
  const isPlain = texts.some((text) => text !== words && (made.amount === 1 || text.includes(String(made.mana))));
  if (!words || other || isPlain || words.length > LONGEST_QUOTE) return undefined;
  const quote = withoutStop(words.replaceAll('~', () => face.name));
  const hasInstead = words.includes('instead');
  const symbols = /((?:\{\w\})+) instead/.exec(words)?.[1];
  const isReplaced = hasInstead && (symbols ? made.mana === symbols : made.amount !== 1);
  return glossPoint(
    `${face.name} makes ${hasInstead && !isReplaced ? 'just ' : ''}${withManaCounted(String(made.mana))} here: it says "${quote}"`,
    [isReplaced ? '614.15' : '605.3b'],
    made.seq,
  );
}

const endOf = ({ scene }: Passage): number => (scene.events.at(-1) ?? scene.heads.at(-1))?.seq ?? 0;

/** Each is told with the first passage that ends after it, which is what the mana is for. */
export function tellSpecialMana(setting: Setting, passages: readonly Passage[]): void {
  const told = new Set<string>();
  for (const made of setting.log) {
    const gloss = made.type === 'manaAdded' && told.size < MOST_TOLD ? glossOf(setting, made) : undefined;
    const passage = gloss && !told.has(gloss.text) && (passages.find((it) => endOf(it) >= made.seq) ?? passages.at(-1));
    if (!passage || passage.isRepeat) continue;
    told.add(gloss.text);
    // It says all that the engine's aside on the same rule does.
    passage.remarks = passage.remarks.filter(({ text }) => !text.includes(' offers no choice: ')).concat(gloss);
  }
}
