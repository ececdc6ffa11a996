import type { Passage } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';

// The log has two entries for some facts. A passage that has told one leaves the other out.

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

export function dropDoubles(passage: Passage): void {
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
