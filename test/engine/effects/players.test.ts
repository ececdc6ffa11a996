import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const lives = (game) => game.state.players.map(({ life }) => life);

test('each player comes down to the fewest lands, then cards, then creatures', () => {
  const game = play({
    alice: { battlefield: ['3 Forest'], hand: ['Island'] },
    bob: { battlefield: ['Island', '2 Hill Giant'], hand: ['3 Forest'] },
  }).effect(
    'Each player chooses a number of lands they control equal to the number of lands controlled by the player who controls the fewest, then sacrifices the rest. Players discard cards and sacrifice creatures the same way.',
  );
  expect([game.battlefield('alice'), game.battlefield('bob'), game.hand('bob')]).toEqual([
    ['Forest'],
    ['Island'],
    ['Forest'],
  ]);
});

describe('a target for each opponent', () => {
  const board = { bob: { battlefield: ['Hill Giant'] }, carol: { battlefield: ['Grizzly Bears'] } };
  const STEAL = 'For each opponent, gain control of target permanent that player controls.';

  test('none may be left out', () => {
    expect(play(board).effect(STEAL).battlefield('alice')).toEqual(['Hill Giant', 'Grizzly Bears']);
  });

  test('but an opponent with no legal target is passed over', () => {
    const game = play({ ...board, cards: [creature('Shy', '1/1', 'Hexproof')], carol: { battlefield: ['Shy'] } });
    expect(game.effect(STEAL).battlefield('alice')).toEqual(['Hill Giant']);
  });

  test('one that another opponent has taken is illegal, and the rest are not (608.2b)', () => {
    const game = play({ ...board, cards: [card('Theft', 'Sorcery', STEAL)], alice: { hand: ['Theft'] } }).cast('Theft');
    game.effect('Gain control of target creature.', 'Grizzly Bears', { player: 'bob' }).resolve();
    expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Hill Giant'], ['Grizzly Bears']]);
  });

  test('"that player" is the one whose creature it is', () => {
    const text =
      'For each opponent, exile up to one target creature that player controls and that player gains life equal to its power.';
    expect(lives(play(board).effect(text, ['Hill Giant', 'Grizzly Bears']))).toEqual([20, 23, 22]);
  });
});

test('friends and foes are chosen by the caster, and it is no vote (701.38c)', () => {
  const game = play({
    cards: [enchantment('Seat', 'While voting, you get an additional vote.')],
    alice: { battlefield: ['Seat'] },
  });
  game.effect('For each player, choose friend or foe. Each friend gains 1 life. Each foe loses 2 life.');
  expect(game.fork().choose('friend').decision().player).toBe('alice');
  expect(lives(game.choose('friend', 'foe'))).toEqual([21, 18]);
});

test('each opponent chooses a word for themselves', () => {
  const game = play({ carol: {} }).effect(
    'Each opponent chooses fame or fortune. Each player who chose fame loses 2 life.',
  );
  expect(lives(game.choose('fortune', 'fame'))).toEqual([20, 20, 18]);
});

test('an attacking opponent "does the same"', () => {
  const text =
    'Enchant player\nWhenever enchanted player is attacked, you gain 2 life. Each opponent attacking that player does the same.';
  const game = play({
    cards: [card('Curse', 'Enchantment — Aura', text)],
    alice: { battlefield: ['Hill Giant'] },
    carol: { battlefield: [{ card: 'Curse', attachedTo: 'bob' }] },
  });
  expect(lives(game.attack({ attacker: 'Hill Giant', defender: 'bob' }).resolve())).toEqual([22, 20, 22]);
});

test('every draw triggers but the first of the draw step', () => {
  const text =
    'Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life.';
  const game = play({
    cards: [enchantment('Archers', text)],
    bob: { battlefield: ['Archers'] },
    turn: { step: 'upkeep' },
  });
  expect(game.effect('Draw a card.').resolve().life('bob')).toBe(21);
  expect(game.advance('draw').resolve().life('bob')).toBe(21);
  expect(game.effect('Draw two cards.').resolve().life('bob')).toBe(23);
});

test('one attack with several creatures is one trigger, and a dead attacker still counts (608.2h)', () => {
  const text =
    'Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you and/or planeswalkers you control, you gain 1 life.';
  const game = play({
    cards: [enchantment('Envoy', text)],
    alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
    bob: { battlefield: ['Envoy'] },
  });
  expect(game.fork().attack('Hill Giant').resolve().life('bob')).toBe(20);
  expect(
    game.attack('Hill Giant', 'Grizzly Bears').effect('Destroy target creature.', 'Hill Giant').resolve().life('bob'),
  ).toBe(21);
});

test('a player whose search is limited finds nothing below the top four cards', () => {
  const text =
    'If an opponent would search a library, that player searches the top four cards of that library instead.';
  const game = play({
    cards: [enchantment('Censor', text)],
    alice: { library: ['4 Island', 'Forest'] },
    bob: { battlefield: ['Censor'] },
  });
  expect(
    game.effect('Search your library for a Forest card, put it into your hand, then shuffle.').hand('alice'),
  ).toEqual([]);
});

test('only the cards that came from the hand are replaced', () => {
  const game = play({ bob: { hand: ['Forest'], graveyard: ['2 Forest'], library: ['5 Island'] } });
  game.effect(
    "Exile all cards from target player's hand and graveyard. That player draws a card for each card exiled from their hand this way.",
    'bob',
  );
  expect([game.hand('bob'), game.exile('bob').length]).toEqual([['Island'], 3]);
});

describe('what a player may see', () => {
  const seen = (text, bob) =>
    play({ cards: [enchantment('Lens', text)], alice: { battlefield: ['Lens'] }, bob }, { viewer: 'alice' }).answer.view
      .state.players[1];

  test('a revealed hand', () => {
    expect(seen('Your opponents play with their hands revealed.', { hand: ['Forest'] }).hand[0].card).toBe('Forest');
  });

  test('a face-down creature that they may look at, but still no hand or sideboard', () => {
    const bob = { hand: ['Forest'], sideboard: ['Island'], battlefield: [{ card: 'Hill Giant', faceDown: true }] };
    const { battlefield, hand, sideboard } = seen(
      "You may look at face-down creatures you don't control any time.",
      bob,
    );
    expect([battlefield[0].card, hand, sideboard]).toEqual(['Hill Giant', [{ unknown: 1 }], undefined]);
  });
});

describe('cards outside the game (400.11)', () => {
  const WISH = 'Reveal a creature card you own from outside the game and put it into your hand.';
  const alice = { sideboard: ['Forest', 'Hill Giant'] };

  test('a wish takes a matching card from the sideboard', () => {
    const game = play({ alice }).effect(WISH).pass();
    expect([game.hand('alice'), game.player('alice').sideboard]).toEqual([['Hill Giant'], ['Forest']]);
  });

  test('but not in Commander (903.11)', () => {
    expect(play({ format: 'commander', alice }).effect(WISH).hand('alice')).toEqual([]);
  });

  test('a player who learns may take a Lesson (701.48a)', () => {
    const game = play({
      cards: [card('Sums', 'Sorcery — Lesson', 'Scry 1.')],
      alice: { sideboard: ['Sums', 'Forest'] },
    });
    expect(game.effect('Learn.').choose('Sums').hand('alice')).toEqual(['Sums']);
  });
});

describe('opening hands (103.6)', () => {
  const starting = (text, player) =>
    play({
      cards: [card('Early', 'Land', text)],
      alice: { library: ['9 Forest'] },
      bob: { library: ['9 Forest'] },
      [player]: { library: ['Early', '9 Forest'] },
    }).act({ type: 'start' });

  test('a revealed card does its work in the first upkeep', () => {
    const text =
      'You may reveal this card from your opening hand. If you do, at the beginning of the first upkeep, you gain 3 life.';
    expect(starting(text, 'bob').choose(false, false, true).resolve().life('bob')).toBe(23);
  });

  test('a card can be kept from the starting player', () => {
    const text =
      "If this card is in your opening hand and you're not the starting player, you may begin the game with Early on the battlefield with a luck counter on it. If you do, exile a card from your hand.";
    expect(starting(text, 'alice').choose(false, false).battlefield('alice')).toEqual([]);
    const game = starting(text, 'bob').choose(false, false, true);
    expect([game.counters('Early'), game.hand('bob').length]).toEqual([{ luck: 1 }, 5]);
  });
});
