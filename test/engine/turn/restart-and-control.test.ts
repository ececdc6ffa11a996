import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const cards = [
  card(
    'Unmaker',
    'Legendary Planeswalker — Karn',
    '+4: Target player exiles a card from their hand.\n−3: Exile target permanent.\n' +
      '−14: Restart the game, leaving in exile all non-Aura permanent cards exiled with Unmaker. Then put those cards onto the battlefield under your control.',
    { loyalty: '14' },
  ),
  creature('Greeter', '1/1', 'This creature enters tapped.\nWhen this creature enters, you gain 3 life.'),
  creature(
    'Newcomer',
    '1/1',
    'This creature gets +1/+1 for each creature that entered the battlefield under your control this turn.',
  ),
  enchantment('Early', 'If this card is in your opening hand, you may begin the game with it on the battlefield.'),
  card('Ride', 'Artifact — Attraction', 'Visit — You gain 2 life.'),
  card(
    'Command',
    'Instant',
    "Look at target opponent's hand and choose a card from it. You control that player until Command finishes resolving. " +
      "The player plays that card if able. While doing so, the player can activate mana abilities only if they're from lands that player controls " +
      'and only if mana they produce is spent to activate other mana abilities of lands the player controls and/or to play that card. ' +
      'If the chosen card is cast as a spell, you control the player while that spell is resolving.',
  ),
  card('Dilemma', 'Sorcery', 'Exile Dilemma. You may lose 5 life.', { mana_cost: '{G}' }),
  card('Ask', 'Sorcery', 'You may put a card you own from outside the game into your hand.'),
  card('Twin Land', 'Land', '{T}: Add {R}{R}.', { mana_cost: '' }),
];

describe('restarting the game (727)', () => {
  const exiled = (...names) => names.map((name) => ({ card: name, exiledWith: 'Unmaker' }));
  const restart = (setup, alice = {}) =>
    play({ cards, ...setup, alice: { battlefield: ['Unmaker'], ...alice } }, { decisions: 'default' })
      .activate('Unmaker', { ability: 3 })
      .resolve(1);
  const size = (game, player) => game.hand(player).length + game.library(player).length;

  test('nothing of the old game is left, and every card is in its owner’s deck (727.2)', () => {
    const game = restart(
      {
        turn: { number: 9 },
        dayNight: 'night',
        effects: [{ text: "Your opponents can't gain life this turn." }],
        bob: {
          ...{
            life: 3,
            counters: { poison: 9 },
            monarch: true,
            library: ['9 Forest'],
            graveyard: ['Fog'],
            exile: ['Blaze'],
          },
          battlefield: [{ token: 'Treasure' }, { card: 'Hill Giant', phasedOut: true }, { card: 'Ride', lights: [2] }],
          command: [{ emblem: 'Creatures you control get +1/+1.' }],
        },
      },
      { battlefield: ['Unmaker', { card: 'Grizzly Bears', owner: 'bob' }], library: ['9 Island'], landsPlayed: 1 },
    );
    expect(game.state).toMatchObject({ turn: { number: 1, active: 'alice', step: 'upkeep' }, effects: [], stack: [] });
    expect([game.answer.result, game.state.dayNight]).toEqual([undefined, undefined]);
    const { life, counters, monarch, battlefield, graveyard, exile, command } = game.player('bob');
    expect([life, counters, monarch, battlefield, graveyard, exile]).toEqual([20, undefined, undefined, [], [], []]);
    expect(command).toMatchObject([{ card: 'Ride', faceDown: true, lights: [2] }]);
    expect([game.hand('bob').length, size(game, 'bob'), size(game, 'alice')]).toEqual([7, 13, 10]);
    expect(game.answer.summary).toContain('727.1');
    expect(game.advance('main1').hand('alice')).toHaveLength(7);
    expect(game.can('playLand', 'Island')).toBe(true);
  });

  test('exempt cards enter before the first turn: they untap, trigger in the upkeep and can attack (727.4)', () => {
    const game = restart({ bob: { exile: [...exiled('Greeter', 'Newcomer', 'Pacifism', 'Fog'), 'Hill Giant'] } });
    expect(game.battlefield('alice').sort()).toEqual(['Greeter', 'Newcomer']);
    expect([game.tapped('Greeter'), game.pt('Newcomer'), game.exile('bob')]).toEqual([false, '1/1', []]);
    expect([game.state.turn.step, game.state.stack.length]).toEqual(['upkeep', 1]);
    expect(game.resolve().life('alice')).toBe(23);
    expect(game.attack('Greeter').advance('end').life('bob')).toBe(19);
  });

  test('its own abilities exile what stays', () => {
    const game = play({ cards, alice: { battlefield: ['Unmaker'] }, bob: { hand: ['Hill Giant'] } });
    game.activate('Unmaker', 'bob', { ability: 1 }).resolve().advance('main1', { turn: 4 });
    game.activate('Unmaker', { ability: 3 }).resolve().choose(false, false);
    expect(game.permanent('Hill Giant').owner).toBe('bob');
  });

  test('its controller starts, after mulligans and opening hands (727.1a)', () => {
    const game = play({ cards, bob: { library: ['Early', '9 Forest'] } });
    game.effect('Restart the game.', { player: 'bob' });
    expect(game.decision()).toMatchObject({ kind: 'mulligan', player: 'bob' });
    game.choose(false, false, true);
    expect([game.state.turn.active, game.state.turn.priority, game.battlefield('bob')]).toEqual([
      'bob',
      'bob',
      ['Early'],
    ]);
  });

  test('a deck of fewer than seven cards loses in the first upkeep (727.3)', () => {
    const game = restart({ bob: { library: ['5 Forest'], hand: ['Fog'] } });
    expect([game.answer.result.winners, game.state.turn.step]).toEqual([['alice'], 'upkeep']);
  });

  test('commanders begin again, and an exempt one is still a commander (727.5a)', () => {
    const game = restart(
      {
        format: 'commander',
        bob: { commanderDamage: { 'Hill Giant': 20 }, exile: [{ ...exiled('Craw Wurm')[0], commanderCasts: 1 }] },
      },
      { battlefield: ['Unmaker', { card: 'Hill Giant', commanderCasts: 3 }] },
    );
    const [giant] = game.player('alice').command;
    expect([giant.card, giant.commander, giant.commanderCasts]).toEqual(['Hill Giant', true, undefined]);
    expect([game.life('bob'), game.player('bob').commanderDamage]).toEqual([40, undefined]);
  });

  test('a player who has left is not in the new game, which may then be one of two players (103.8a)', () => {
    expect(
      restart({ carol: { lost: true } })
        .advance('main1')
        .hand('alice'),
    ).toHaveLength(7);
    expect(restart({ carol: {} }).advance('main1').hand('alice')).toHaveLength(8);
  });
});

describe('controlling a player while they play a card (723.2)', () => {
  const command = (bob, setup = {}, options = {}) =>
    play({ cards, ...setup, alice: { hand: ['Command'] }, bob }, options)
      .cast('Command', 'bob', { player: 'alice' })
      .resolve(1);

  test('the controller makes the choices, and the player pays and controls the spell (723.3, 723.5)', () => {
    const game = command({ hand: ['Lightning Bolt', 'Fog'], battlefield: ['Mountain'] }).choose('Lightning Bolt');
    expect(game.decision()).toMatchObject({ player: 'alice', kind: 'target' });
    game.choose('bob');
    expect([game.state.stack[0].controller, game.tapped('Mountain')]).toEqual(['bob', true]);
    expect([game.resolve().life('bob'), game.state.effects]).toEqual([17, []]);
  });

  test('control ends with the resolution, and comes back for all of that of the spell', () => {
    const game = command({ hand: ['Dilemma'], battlefield: ['Forest'] });
    expect(game.fork().effect('You may draw a card.', { player: 'bob' }).decision().player).toBe('bob');
    expect(game.resolve().decision()).toMatchObject({ player: 'alice', kind: 'may' });
    expect([game.choose(true).life('bob'), game.state.effects]).toEqual([15, []]);
  });

  test('only lands may be tapped for it, though the pool may be spent (723.7)', () => {
    expect(command({ hand: ['Fog'], battlefield: ['Llanowar Elves'] }).hand('bob')).toEqual(['Fog']);
    expect(command({ hand: ['Fog'], mana: '{G}' }).hand('bob')).toEqual([]);
  });

  test('a payment that leaves some of a land’s mana over is refused, as no rule settles it', () => {
    const game = command({ hand: ['Lightning Bolt'], battlefield: ['Twin Land'] }).choose('bob');
    expect(game.refusal().code).toBe('unsupported_card');
    const exact = command({ hand: ['Lightning Bolt'], battlefield: ['Twin Land', 'Mountain'] }).prefer(
      'bob',
      'Mountain',
    );
    expect([exact.tapped('Mountain'), exact.tapped('Twin Land')]).toEqual([true, false]);
  });

  test('a land is played only in the player’s own turn, as their land for it (305.2b, 305.3)', () => {
    expect(command({ hand: ['Forest'] }).hand('bob')).toEqual(['Forest']);
    const game = command({ hand: ['Forest'] }, { turn: { active: 'bob' } });
    expect([game.battlefield('bob'), game.player('bob').landsPlayed, game.state.effects]).toEqual([['Forest'], 1, []]);
  });

  test('the controller neither sees nor takes cards outside the game (723.4)', () => {
    expect(
      command({ hand: ['Ask'], sideboard: ['Fog'] })
        .resolve()
        .prefer(true)
        .hand('bob'),
    ).toEqual([]);
    const game = play({ bob: { hand: ['Blaze'], sideboard: ['Fog'] } }, { viewer: 'alice' });
    game.effect("You control target player during that player's next turn.", 'bob').advance('upkeep');
    const [, bob] = game.answer.view.state.players;
    expect([bob.hand[0].card, bob.sideboard]).toEqual(['Blaze', undefined]);
  });

  test('a "what if" can do the same', () => {
    const text = 'You control target player until this spell finishes resolving. That player discards a card.';
    const game = play({ bob: { hand: ['Fog', 'Blaze'] } }).effect(text, 'bob');
    expect(game.decision().player).toBe('alice');
    expect(game.choose('Fog').state.effects).toEqual([]);
  });
});
