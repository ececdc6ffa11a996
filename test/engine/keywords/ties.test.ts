import { describe, expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

test('a haunting card triggers from exile when its creature dies (702.55)', () => {
  const text = 'Haunt\nWhen this creature enters or the creature it haunts dies, you gain 2 life.';
  const game = play({
    cards: [creature('Ghost', '1/1', text)],
    alice: { battlefield: ['Ghost'] },
    bob: { battlefield: ['Hill Giant'] },
  });
  expect(game.effect('Destroy target creature.', 'Ghost').resolve().exile('alice')).toEqual(['Ghost']);
  expect(game.effect('Destroy target creature.').resolve().life('alice')).toBe(22);
});

test('an encoded card is cast again, as a copy, when its creature hits a player (702.99a)', () => {
  const game = play({
    cards: [card('Code', 'Sorcery', 'You gain 2 life.\nCipher')],
    alice: { battlefield: ['Hill Giant'], hand: ['Code'] },
  });
  game.cast('Code').resolve().choose(true).attack('Hill Giant').advance('main2').choose(true);
  expect([game.life('alice'), game.exile('alice')]).toEqual([24, ['Code']]);
});

test('recover exiles the card unless its cost is paid (702.59a)', () => {
  const game = play({
    cards: [card('Relic', 'Sorcery', 'Recover {0}')],
    alice: { battlefield: ['Hill Giant'], graveyard: ['Relic'] },
  });
  game.effect('Destroy target creature.').resolve();
  expect([game.fork().choose(true).hand('alice'), game.choose(false).exile('alice')]).toEqual([['Relic'], ['Relic']]);
});

test('"partner with" fetches the partner (702.124j)', () => {
  const game = play({
    cards: [creature('Scout', '1/1', 'Partner with Hill Giant')],
    alice: { hand: ['Scout'], library: ['Forest', 'Hill Giant'] },
  });
  expect(game.cast('Scout').resolve().choose('alice', true, 'Hill Giant').hand('alice')).toEqual(['Hill Giant']);
});

describe('mutate (702.140)', () => {
  const text =
    'Mutate {0}\nFlying\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.';
  const mutating = () =>
    play({ cards: [creature('Beast', '5/5', text)], alice: { battlefield: ['Llanowar Elves'], hand: ['Beast'] } }).cast(
      'Beast',
      { using: 'mutate' },
    );

  test.each([
    ['top', '5/5'],
    ['bottom', '1/1'],
  ])('on the %s it makes one %s creature with all the abilities', (place, size) => {
    const game = mutating().resolve().choose(place);
    expect([game.pt('Llanowar Elves'), game.life('alice')]).toEqual([size, 21]);
    expect(game.keywords('Llanowar Elves')).toContain('flying');
    expect(game.activate('Llanowar Elves').mana('alice')).toBe('{G}');
  });

  test('both cards leave together, and come back apart (730.3)', () => {
    const game = mutating().resolve().choose('top');
    expect(game.fork().effect('Destroy target creature.').graveyard('alice')).toEqual(['Llanowar Elves', 'Beast']);
    game.effect("Exile target creature, then return it to the battlefield under its owner's control.");
    expect(game.battlefield('alice')).toEqual(['Llanowar Elves', 'Beast']);
  });

  test('with its target gone, it enters as a creature', () => {
    expect(mutating().effect('Destroy target creature.').resolve().battlefield('alice')).toEqual(['Beast']);
  });
});
