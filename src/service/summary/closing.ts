import type { Game } from '../../engine/game/game.js';
import { flatMap } from '../../model/lists.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { aftermath } from './aftermath.js';
import { isPortrait } from './description.js';
import { lifeTotals } from './life-totals.js';
import type { Passage } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';
import { quietRules } from './quiet-rules.js';
import type { Script } from './scenes.js';
import { standing } from './standing.js';
import { tallies } from './tallies.js';

// The last sentences of a summary: how things stand, less what the story has said already.

export interface Story {
  game: Game;
  before: FullState;
  state: FullState;
  events: readonly WireEvent[];
  decision: WireDecision | undefined;
}

/** How things stand at the end, and why. Those that are minor take no room from the story. */
export function closingOf({ game, before, state, events, decision }: Story, isStill: boolean): Point[] {
  if (decision || game.result) return [];
  // If only time has passed, the question is what the permanents are.
  const { described, ids, why } = standing(game, isStill ? [] : events);
  const life = lifeTotals(game, events, before, state);
  const isDescribed = (id: string): boolean => ids.has(id);
  const counts = tallies(game, events, isDescribed);
  const [first] = counts;
  // It joins the sentence on that player's life.
  if (first?.subject && first.subject.words === life?.subject?.words)
    first.text = first.text.replace(' ends with ', ' has ');
  const totals = (life ? [life] : []).concat(counts);
  const told = described.length > 0 ? described.concat(why, totals) : totals.concat(why);
  return told.concat(quietRules(game, events, isDescribed), aftermath(game, events, isDescribed));
}

/** Both say what one permanent could produce (106.7). */
const isOfSameMana = (one: Point, other: Point): boolean =>
  other.rules[0] === '106.7' && one.text.startsWith(`${upTo(other.text, ' can make ')} can make `);

/** What a permanent is at the end is no news if the story has said so, and is not "now" if the story has gone on. */
export function fitted(closing: readonly Point[], passages: readonly Passage[], script: Script): Point[] {
  const isNow = ({ subject, text }: Point): boolean => subject !== undefined && text.includes(' is now ');
  const hasGoneOn = closing.some((it) => isNow(it) && script.sceneAt(it.at) !== passages.at(-1)?.scene);
  const remarks = flatMap(passages, (it) => it.remarks);
  return closing.filter((point) => {
    if (remarks.some((it) => it.text === point.text || isOfSameMana(it, point))) return false;
    const survives = `${point.subject?.words} survives`;
    if (remarks.some(({ text }) => text.startsWith(survives)))
      point.text = point.text.replace(' survives as ', ' ends up as ');
    // Its damage has worn off, and the story has gone on.
    const isHealed = / survives as an? \d+\/\d+$/.test(point.text);
    if (isHealed && script.sceneAt(point.at).turn < (passages.at(-1)?.scene.turn ?? 0)) return false;
    if (!isNow(point)) return true;
    const scene = script.sceneAt(point.at);
    if (
      passages.some(({ points }) =>
        points.some(({ text }) => `${point.text.replace(' is now ', ' is ')},`.startsWith(`${text},`)),
      )
    )
      return false;
    const size = / \d+\/\d+ /.exec(`${point.text} `)?.[0];
    const told = passages.find((it) => it.scene === scene)?.points ?? [];
    const teller =
      size && told.find(({ at, text }) => at === point.at && /\bbecomes? /.test(text) && text.includes(size));
    if (teller && point.weight > teller.weight) Object.assign(teller, { rules: point.rules, weight: point.weight });
    if (isPortrait(point) && point.isPumped && told.length > 0) return false;
    if (hasGoneOn) Object.assign(point, { text: point.text.replace(' is now ', ' ends up as '), subject: undefined });
    return !teller || point.text.includes(' land');
  });
}
