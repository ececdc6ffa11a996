import { describe, expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

// Rules that were written for one card each.

const cards = [
  card('Truce', 'Instant', 'End the combat phase.'),
  creature('Straggler', '2/2', 'At end of combat, you gain 1 life.'),
  card(
    'Powder',
    'Artifact',
    'Any time you could mulligan and this card is in your hand, you may exile all the cards from your hand, then draw that many cards.',
  ),
  creature('Vultures', '3/2', 'You may discard this card any time you could cast an instant.'),
  creature('Wurm', '9/5', "While you're searching your library, you may cast this card from your library.", {
    mana_cost: '{G}',
  }),
  card('Filter', 'Land', '{1}, {T}: Add {W}{U}.', { mana_cost: '' }),
];

describe('ending the combat phase (724.2)', () => {
  test('the stack is exiled, and damage and the end of combat are skipped', () => {
    const game = play({
      cards,
      alice: { battlefield: ['Straggler', 'Mountain'], hand: ['Lightning Bolt'] },
      bob: { hand: ['Truce'] },
    });
    game.attack('Straggler').effect('Target creature gets +1/+1 until end of combat.', 'Straggler');
    game.cast('Lightning Bolt', 'bob').cast('Truce').resolve();
    expect([game.state.turn.step, game.state.combat, game.pt('Straggler')]).toEqual(['main2', undefined, '2/2']);
    expect([game.exile('alice'), game.exile('bob')]).toEqual([['Lightning Bolt'], ['Truce']]);
    expect([game.life('alice'), game.life('bob')]).toEqual([20, 20]);
  });

  test('outside combat nothing happens (724.2g)', () => {
    const game = play({ cards, alice: { hand: ['Truce'] } })
      .cast('Truce')
      .resolve();
    expect([game.state.turn.step, game.graveyard('alice')]).toEqual(['main1', ['Truce']]);
  });
});

test('an action in place of a mulligan is followed by the declaration (103.5b)', () => {
  const game = play({ cards, alice: { library: ['Powder', '6 Forest', 'Powder', '9 Island'] } }).act({ type: 'start' });
  expect(game.choose(true, false).decision()).toMatchObject({ kind: 'mulligan', player: 'alice' });
  game.choose(false, false);
  expect([game.exile('alice').length, game.hand('alice')]).toEqual([7, ['Powder', ...Array(6).fill('Island')]]);
});

test('a discard can be a special action, which does not use the stack (116.2e)', () => {
  const game = play({ cards, turn: { active: 'bob' }, alice: { hand: ['Vultures'] } }).special('discard', 'Vultures');
  expect([game.graveyard('alice'), game.state.stack]).toEqual([['Vultures'], []]);
});

describe('adding the mana that another player loses (106.13)', () => {
  const DRAIN =
    'Target player activates a mana ability of each land they control. Then that player loses all unspent mana and you add the mana lost this way.';

  test('its player chooses it, and it keeps its restrictions', () => {
    const battlefield = ['Forest', { card: 'Island', tapped: true }, 'Ancient Ziggurat', 'Llanowar Elves'];
    const game = play({ alice: { hand: ['Lightning Bolt'] }, bob: { battlefield, mana: '{B}' } }).effect(DRAIN, 'bob');
    expect(game.decision().player).toBe('bob');
    game.choose('R');
    expect([game.mana('alice'), game.mana('bob'), game.tapped('Llanowar Elves')]).toEqual(['{B}{R}{G}', '', false]);
    expect(game.can('cast', 'Lightning Bolt')).toBe(false);
  });

  test('a land that costs mana is paid for by another', () => {
    expect(
      play({ cards, bob: { battlefield: ['Filter', 'Forest'] } })
        .effect(DRAIN, 'bob')
        .mana('alice'),
    ).toBe('{W}{U}');
  });
});

test('a card can be cast during a search of its library, and at no other time (601.3)', () => {
  const game = play({ cards, alice: { battlefield: ['Forest'], library: ['Wurm', 'Island'] } });
  expect(game.cast('Wurm').refusal().code).toBe('illegal_action');
  game.effect('Search your library for a card, put it into your hand, then shuffle.').choose(true);
  expect([game.hand('alice'), game.tapped('Forest'), game.resolve().pt('Wurm')]).toEqual([['Island'], true, '9/5']);
});

describe('the results of dice, one by one', () => {
  const clown = creature(
    'Clown',
    '3/3',
    '{0}: Roll two six-sided dice. For each result of 1, this creature gets +1/+1 until end of turn. For each other result, it gains the indicated ability until end of turn. If you rolled doubles, it also gains double strike until end of turn.\n• 2 — menace\n• 3 — vigilance',
  );
  const centaur = creature(
    'Centaur',
    '3/3',
    "When this creature enters, roll five six-sided dice and store those results on it.\n{0}: Reroll any number of this creature's stored results.\nThis creature gets +X/+X, where X is the greatest number of stored results on it of the same value.",
  );

  test.each([
    [1, 1, '5/5', ['double strike']],
    [1, 2, '4/4', ['menace']],
    [3, 2, '3/3', ['menace', 'vigilance']],
  ])('%i and %i are doubles only if they are equal (706.5)', (first, second, size, keywords) => {
    const game = play({ cards: [clown], alice: { battlefield: ['Clown'] } });
    game.activate('Clown').resolve().choose(first, second);
    expect([game.pt('Clown'), game.keywords('Clown')]).toEqual([size, keywords]);
  });

  test('stored results stay until they are rerolled (706.8)', () => {
    const game = play({ cards: [centaur], alice: { hand: ['Centaur'] } });
    expect(game.cast('Centaur').resolve().choose(1, 1, 3, 3, 4).pt('Centaur')).toBe('5/5');
    expect(game.activate('Centaur').resolve().choose(['1', '4'], 3, 3).pt('Centaur')).toBe('7/7');
  });
});

test('a noted name stays with the card, and a copy of its permanent has none (707.14)', () => {
  const text =
    'Note the name of target instant or sorcery card in your graveyard and put it onto the battlefield face down. It\'s a 3/3 creature with "{0}: Create a copy of the card with the noted name. You may cast the copy without paying its mana cost."';
  const game = play({ alice: { graveyard: [{ card: 'Lightning Bolt', id: 'bolt' }] } }).effect(text, 'bolt');
  const [{ id }] = game.player('alice').battlefield;
  expect(game.activate(id).resolve().choose(true, 'bob').life('bob')).toBe(17);
  game.effect("Create a token that's a copy of target creature.", id);
  expect(game.activate(game.player('alice').battlefield[1].id).resolve().life('bob')).toBe(17);
});
