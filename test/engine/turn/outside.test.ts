import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const cards = [
  enchantment('Magistrate', "Your opponents can't cast spells from anywhere other than their hands."),
  enchantment('Paradox', 'Whenever you cast a spell from anywhere other than your hand, you gain 1 life.'),
  enchantment('Handy', 'Whenever you cast a spell from your hand, you gain 5 life.'),
  enchantment('Tour', 'Whenever a land you control enters from anywhere other than your hand, you gain 2 life.'),
  enchantment('Census', 'You may cast creature spells from your graveyard.'),
  creature('Friend', '1/1', 'Companion — Your starting deck contains only cards with even mana values.'),
  card(
    'Boss',
    'Creature — Goblin Rigger',
    'If a Rigger you control would assemble a Contraption, it assembles two Contraptions instead.',
    { power: '3', toughness: '3' },
  ),
];
const WISH = 'You may play a card you own from outside the game this turn.';
const EITHER =
  'You may reveal an artifact card you own from outside the game or choose a face-up artifact card you own in exile. Put that card into your hand.';
const sideboard = ['Grizzly Bears', 'Forest', 'Ornithopter'];
const having = (alice = {}, setup = {}, options = {}) =>
  play({ cards, ...setup, alice: { sideboard, ...alice } }, options);
const plays = (game) => game.legalActions('alice').flatMap(({ action }) => action.card ?? []);

describe('cards outside the game (400.11)', () => {
  test('only an effect that names them reaches them (400.11c)', () => {
    const game = having({ battlefield: ['Census', '2 Forest'] });
    expect([plays(game), game.cast('Ornithopter').refusal().rule]).toEqual([[], '400.11c']);
    expect(
      game.effect("You gain 1 life for each creature card you own that isn't on the battlefield.").life('alice'),
    ).toBe(20);
  });

  test('one may be cast, for its cost and not from a hand', () => {
    const game = having({ battlefield: ['Paradox', 'Handy', '2 Forest'] }).effect(WISH);
    expect(plays(game)).toEqual(sideboard);
    game.cast('Grizzly Bears').resolve();
    expect([game.pt('Grizzly Bears'), game.life('alice'), plays(game)]).toEqual(['2/2', 21, []]);
    expect(game.player('alice').sideboard).toEqual(['Forest', 'Ornithopter']);
  });

  test('or played as a land, but not in a later turn', () => {
    const game = having({ battlefield: ['Tour'] }).effect(WISH);
    expect(plays(game.fork().advance('main1', { turn: 4 }))).toEqual([]);
    expect([game.playLand('Forest').resolve().life('alice'), game.player('alice').landsPlayed]).toEqual([22, 1]);
  });

  test('a ban on other places than the hand stops it, and Commander has no such cards (903.11)', () => {
    expect(plays(having({}, { bob: { battlefield: ['Magistrate'] } }).effect(WISH))).toEqual(['Forest']);
    expect(plays(having({}, { format: 'commander' }).effect(WISH))).toEqual([]);
  });

  test('a companion is one of them', () => {
    const game = having({ companion: 'Friend' }).effect(WISH).cast('Friend');
    expect([game.player('alice').companion, game.player('alice').sideboard]).toEqual([undefined, sideboard]);
  });

  test('"that card" is the one that either option took', () => {
    expect(having().effect(EITHER).choose(true).hand('alice')).toEqual(['Ornithopter']);
    const exile = ['Bonesplitter'];
    expect(having({ exile }, { format: 'commander' }).effect(EITHER).choose(true).hand('alice')).toEqual(exile);
  });

  test('a copy of a named card is made there, and each name serves once (707.13)', () => {
    const text =
      "{0}: Choose a card name that hasn't been chosen from among Fog, Hill Giant, and Ornithopter. Create a copy of the card with the chosen name. You may cast the copy.";
    const game = having({ battlefield: ['Mage', 'Paradox'] }, { cards: [...cards, creature('Mage', '1/1', text)] });
    game.activate('Mage').resolve().choose('Ornithopter', true);
    expect([game.permanent('Ornithopter').card, game.life('alice')]).toEqual([undefined, 21]);
    const { options } = game.activate('Mage').resolve().decision();
    expect(options.map(({ name }) => name)).toEqual(['Fog', 'Hill Giant']);
  });

  test('they go into a library unseen', () => {
    const game = having({ library: [] }, {}, { viewer: 'bob' });
    game
      .effect('Shuffle up to two cards you own from outside the game into your library.')
      .choose(['Forest', 'Ornithopter']);
    expect([game.library('alice').sort(), game.player('alice').sideboard]).toEqual([
      ['Forest', 'Ornithopter'],
      ['Grizzly Bears'],
    ]);
    expect(JSON.stringify(game.answer.view)).not.toMatch(/Ornithopter|Grizzly/);
  });

  test('a search can take them in, and then needs no shuffle', () => {
    const text =
      'Search your library and/or outside the game for an artifact card you own, reveal it, and put it into your hand. If you search your library this way, shuffle.';
    const game = having().effect(text).choose(false, 'Ornithopter');
    expect([game.hand('alice'), game.events('shuffled')]).toEqual([['Ornithopter'], []]);
  });
});

test('nothing assembles a Contraption, so what would replace that is idle (701.45a)', () => {
  const game = having({ battlefield: ['Boss'] });
  expect([game.pt('Boss'), game.effect('Assemble a Contraption.').refusal().code]).toEqual(['3/3', 'unsupported_card']);
});
