import { describe, expect, test } from 'vitest';
import { compileCard, isSupported } from '../../../src/oracle/index.js';
import { card, playWith } from './made-up.js';

describe('mana and costs', () => {
  test('mana for costs with {X} pays a kicker that has one, and no other spell', () => {
    const cards = [
      card('Seer', '{1}', 'Artifact', '{T}: Add {C}{C}{C}{C}. Spend this mana only on costs that contain {X}.'),
      card('Oak', '{1}', 'Creature', 'Kicker {X}', 'When this creature enters, if it was kicked, you gain X life.'),
    ];
    const game = playWith(cards, { battlefield: ['Seer'], hand: ['Oak', 'Sol Ring'] });
    expect(game.can('cast', 'Sol Ring')).toBe(false);
    expect(game.cast('Oak', { x: 3 }).resolve().life('alice')).toBe(23);
  });

  test('several optional costs together can make a spell payable', () => {
    const text =
      'As an additional cost to cast green spells, you may pay 2 life. Those spells cost {G} less to cast if you paid life this way. This effect reduces only the amount of green mana you pay.';
    const cards = [card('Idol', '{1}', 'Artifact', text), card('Tusker', '{G}{G}', 'Creature')];
    const game = playWith(cards, { battlefield: ['2 Idol'], hand: ['Tusker'] });
    expect(game.can('cast', 'Tusker')).toBe(true);
    expect(game.cast('Tusker').life('alice')).toBe(16);
  });

  test('only values of X that have a target are offered', () => {
    const made = card('Blast', '{X}', 'Sorcery', 'Destroy target creature with mana value X.');
    const game = playWith(
      made,
      { battlefield: ['5 Forest'], hand: ['Blast'] },
      { battlefield: ['Grizzly Bears', 'Hill Giant'] },
    );
    expect(
      game
        .cast('Blast')
        .decision()
        .options.map(({ name }) => name),
    ).toEqual(['4', '2']);
  });

  test('a cost can be the mana cost of what it takes', () => {
    const made = card(
      'Brink',
      '{1}',
      'Enchantment',
      'Exile a creature card from your graveyard and pay its mana cost: You gain 1 life.',
    );
    const game = playWith(made, { battlefield: ['Brink', '2 Forest'], graveyard: ['Hill Giant', 'Grizzly Bears'] });
    expect(game.activate('Brink').exile('alice')).toEqual(['Grizzly Bears']);
  });

  test('a payment that fails is not done, whatever was chosen for it (118.3)', () => {
    const game = playWith([], { battlefield: [{ card: 'Hill Giant', tapped: true }] });
    game.effect('You may choose a tapped creature you control and pay {4}. If you do, you gain 1 life.').choose(true);
    expect(game.life('alice')).toBe(20);
  });
});

describe('what words refer to', () => {
  test('"that card" is the target that was exiled, not the card of the trigger event', () => {
    const cards = [
      card(
        'Slide',
        '{1}',
        'Enchantment',
        "Whenever a player cycles a card, exile target creature. Return that card to the battlefield under its owner's control.",
      ),
      card('Wisp', '{5}', 'Creature', 'Cycling {0}'),
    ];
    const game = playWith(cards, { battlefield: ['Slide', 'Hill Giant'], hand: ['Wisp'] })
      .activate('Wisp')
      .resolve();
    expect(game.battlefield('alice')).toEqual(['Slide', 'Hill Giant']);
  });

  test('the greatest among a group is one of that group', () => {
    const game = playWith([], { battlefield: ['Hill Giant'] }, { battlefield: ['Hill Giant', 'Grizzly Bears'] });
    game.effect('Destroy each creature with the greatest power among creatures your opponents control.');
    expect([game.graveyard('alice'), game.graveyard('bob')]).toEqual([[], ['Hill Giant']]);
  });

  test('each of several deals damage equal to its own power', () => {
    const game = playWith([], { battlefield: ['Hill Giant', 'Grizzly Bears'] });
    game.effect(
      'Tap two target creatures. Each of those creatures deals damage equal to its power to you.',
      'Hill Giant',
      'Grizzly Bears',
    );
    expect(game.life('alice')).toBe(15);
  });

  test('X and Y are the power and toughness of the same card', () => {
    const eater = card(
      'Eater',
      '{0}',
      'Creature',
      'When this creature enters, exile target creature an opponent controls.',
      "This creature gets +X/+Y, where X is the exiled creature card's power and Y is its toughness.",
    );
    const game = playWith([eater], { hand: ['Eater'] }, { battlefield: ['Hill Giant'] });
    expect(game.cast('Eater').resolve().pt('Eater')).toBe('5/5');
  });

  test('what happens "instead" lasts as long as what it replaces', () => {
    const game = playWith([], { battlefield: ['Hill Giant'] });
    game.effect(
      'Target creature gets +1/+1 until end of turn. That creature gets +4/+4 instead if you control a Giant.',
      'Hill Giant',
    );
    expect([game.pt('Hill Giant'), game.advance('upkeep').pt('Hill Giant')]).toEqual(['7/7', '3/3']);
  });

  test.each([
    "Exile a card at random from each opponent's graveyard.",
    "You may cast a spell from each opponent's graveyard without paying its mana cost.",
    'Exile the top card of your library. For as long as that card remains exiled, you may play it if you control a Kavu.',
  ])('is refused rather than misread: %s', (text) => {
    expect(isSupported(compileCard(card('Example', '{1}', 'Sorcery', text)))).toBe(false);
  });
});
