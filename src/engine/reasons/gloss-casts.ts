import type { Layout } from '../../model/characteristics.js';
import type { Game } from '../game/game.js';
import { nameOf, often } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { gloss, takesGlosses } from './gloss.js';

// What "casts it" leaves out.

const OTHER_PARTS: Partial<Record<Layout | 'omen', [rule: string, part: string]>> = {
  modal: ['712.11b', 'the back face'],
  transform: ['712.11a', 'the back face'],
  adventure: ['715.3', 'the Adventure'],
  omen: ['720.3', 'the Omen'],
};

/** Called once a spell has been cast. */
export function glossCast(game: Game, spell: GameObject): void {
  const { card, face, cast, faceDown } = spell;
  if (!cast || faceDown || !takesGlosses(game)) return;
  const kicks = cast.paid.get('kicker') ?? 0;
  if (kicks > 1) gloss(game, '702.33d', `${nameOf(game, spell)} is kicked${often(kicks)}`);
  if (cast.paid.has('emerge'))
    gloss(
      game,
      '702.119a',
      `The mana value of what is sacrificed comes off the generic part of the emerge cost, and ${cast.spent.length} mana is paid`,
    );
  const isOmen = card?.faces[1]?.subtypes.includes('Omen');
  const other = face === 1 && card ? OTHER_PARTS[isOmen ? 'omen' : card.layout] : undefined;
  // From a hand, the request has named the part that it means.
  if (other && cast.from !== 'hand')
    gloss(game, other[0], `${nameOf(game, spell)} is ${other[1]} of ${card?.faces[0]?.name}`);
}
