import { SELF } from '../../model/build.js';
import type { Change, Modification } from '../../model/continuous.js';
import { perNode } from '../../model/walk.js';
import type { Placed } from '../game/stickers.js';

function changesOf({ sticker: { kind, text, abilities = [], power, toughness }, after = 0 }: Placed): Change[] {
  switch (kind) {
    case 'name':
      return [{ kind: 'add', quality: 'name', words: [text], after }];
    case 'ability':
      return [{ kind: 'gain', abilities: [...abilities] }];
    case 'size':
      return [{ kind: 'basePT', power, toughness }];
    case 'art':
      return [];
  }
}

/** What a sticker does to its object (123.6-123.9). */
export const modificationOf = perNode(
  (placed: Placed): Modification => ({ kind: 'modify', affected: SELF, changes: changesOf(placed) }),
);
