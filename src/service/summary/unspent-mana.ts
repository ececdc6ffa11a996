import type { Setting } from './beats.js';
import type { Passage } from './passages.js';

// Mana that is lost as a step ends (106.4) is seldom what a request is about.

export const isOfLoss = ({ scene, points, remarks }: Passage): boolean =>
  scene.kind === 'step' && remarks.length === 0 && points.every(({ first }) => first?.event.type === 'manaLost');

const addsMana = ({ points, remarks }: Passage): boolean =>
  remarks.some(({ rules }) => rules[0]?.startsWith('106.')) ||
  points.some(({ first }) => first?.event.type === 'manaAdded' || first?.event.event === 'manaAdded');

/** A summary tells of a mana ability only if nothing is paid for after it. */
const isOfIdleMana = (passage: Passage): boolean =>
  passage.scene.kind === 'action' && passage.scene.heads.length === 0 && addsMana(passage);

/** A permanent that kept mana from being lost has left. */
const hasLostKeeper = ({ log, cardOf }: Setting): boolean =>
  log.some(
    ({ from, object }) =>
      from === 'battlefield' && cardOf(object)?.card?.whole.abilities.some(({ text }) => text.includes(' unspent ')),
  );

/** A loss is told where it is all that happens, or where the story ends with the making of that mana or never spends it. */
export function withoutIdleLosses(setting: Setting, passages: readonly Passage[]): readonly Passage[] {
  const others = passages.filter((it) => !isOfLoss(it));
  const last = others.at(-1);
  if (!last || others.length === passages.length || hasLostKeeper(setting)) return passages;
  const maker = addsMana(last) ? last : others.findLast(isOfIdleMana);
  const after = maker ? passages.indexOf(maker) : passages.length;
  return passages.filter((it, at) => at > after || !isOfLoss(it));
}

const LONG_MANA = /(?:\{[WUBRGC]\}){9,}/g;

/** Nobody can count a long row of symbols. */
export const withManaCounted = (text: string): string =>
  text.replace(LONG_MANA, (row) => {
    const symbol = row.slice(0, '{G}'.length);
    const amount = row.length / symbol.length;
    return row === symbol.repeat(amount) ? `${amount} ${symbol}` : `${amount} mana`;
  });
