import { describe, expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const IDOL = card('Idol', 'Enchantment Creature — God', "As long as you control no Giants, Idol isn't a creature.", {
  power: '5',
  toughness: '5',
});
const BLINK = "Exile target creature you control, then return that card to the battlefield under its owner's control.";

describe('what is no creature for a moment of one resolution', () => {
  const attacking = () =>
    play({ cards: [IDOL], alice: { battlefield: ['Idol', 'Hill Giant', 'Grizzly Bears'] } }).attack('Idol');

  test('is removed from combat (506.4)', () => {
    expect(attacking().effect(BLINK, 'Hill Giant').advance('endCombat').life('bob')).toBe(20);
  });

  test('but not if it was a creature throughout', () => {
    expect(attacking().effect(BLINK, 'Grizzly Bears').advance('endCombat').life('bob')).toBe(15);
  });

  test('is unpaired (702.95e)', () => {
    const friend = creature(
      'Friend',
      '1/1',
      'Soulbond\nAs long as Friend is paired with another creature, both creatures get +1/+1.',
    );
    const game = play({ cards: [IDOL, friend], alice: { battlefield: ['Idol', 'Hill Giant'], hand: ['Friend'] } });
    game.cast('Friend').resolve().prefer('Idol', true);
    expect(game.pt('Idol')).toBe('6/6');
    expect(game.effect(BLINK, 'Hill Giant').pt('Idol')).toBe('5/5');
  });
});
