import type { Passage } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';

// Some facts have two entries in the log, or two remarks. A story that has told one leaves the other out.

const isShuffledIn = ({ first, text }: Point, player: unknown): boolean =>
  first?.event.to === 'library' && / ?shuffles /.test(text) && text.endsWith(` into ${player}'s library`);

function isDouble({ first, beats }: Point, before: Point | undefined, { points, remarks }: Passage): boolean {
  if (!first || beats.length > 1) return false;
  const { type, rule, player } = first.event;
  if (type === 'shuffled') return !!before && isShuffledIn(before, player);
  // That a spell can't be cast says that none is.
  return (
    type === 'noEffect' && rule === '608.2g' && points.concat(remarks).some(({ text }) => text.includes(" can't cast "))
  );
}

const SAYING = /^[^"]* says "([^"]+)"$/;

/** A quotation of words that an earlier passage has quoted, as it does those of an emblem. */
function isRequoted({ text }: Point, earlier: readonly Passage[]): boolean {
  const words = SAYING.exec(text)?.[1]?.slice(1);
  return !!words && earlier.some(({ points }) => points.some((it) => it.text.includes('"') && it.text.includes(words)));
}

const BOTH_HALVES = ', with both halves combined';

/** The remark on a split card's mana value has said that its halves are combined, so it takes the rule for that. */
function isCombinedAgain({ text, rules }: Point, remarks: readonly Point[]): boolean {
  const value = rules[0] === '709.4' && / its mana value is (\d+)$/.exec(text)?.[1];
  const teller = value && remarks.find((it) => it.text.endsWith(` mana value was ${value}${BOTH_HALVES}`));
  if (teller) teller.rules = teller.rules.concat(rules);
  return !!teller;
}

export function dropDoubles(passage: Passage, place: number, passages: readonly Passage[]): void {
  passage.remarks = passage.remarks.filter(
    (it, _, all) => !isRequoted(it, passages.slice(0, place)) && !isCombinedAgain(it, all),
  );
  passage.points = passage.points.filter((point, at, all) => !isDouble(point, all[at - 1], passage));
  for (const [at, point] of passage.points.entries()) {
    const [loss, draw] = [point.first?.event, passage.points[at - 1]?.first?.event];
    if (
      loss?.rule === '704.5b' &&
      draw?.type === 'drawFailed' &&
      draw.player === loss.player &&
      point.beats.length === 1
    )
      point.text = `${upTo(point.text, ', because ')} for that`;
  }
}
