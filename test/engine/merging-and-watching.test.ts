import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

const weaver = creature('Weaver', '2/4', 'Reach', { mana_cost: '{G}' });

describe('an ability that triggers on another triggering (603.3b)', () => {
  const healer = creature('Healer', '1/1', 'When this creature enters, you gain 3 life.');
  const proctor = enchantment(
    'Proctor',
    'Whenever a permanent entering causes a triggered ability to trigger, counter that ability unless its controller pays {2}.',
  );

  test.each(['alice', 'bob'])('goes on the stack above it, though %s controls it', (watcher) => {
    const players = { alice: { hand: ['Healer'] }, bob: {} };
    Object.assign(players[watcher], { battlefield: ['Proctor'] });
    const game = play({ cards: [healer, proctor], ...players })
      .cast('Healer')
      .resolve(1);
    expect(game.state.stack).toHaveLength(2);
    expect([game.resolve().life('alice'), game.events('countered').length]).toEqual([20, 1]);
  });

  test("asks that ability's controller to pay", () => {
    const alice = { hand: ['Healer'], battlefield: ['2 Forest'] };
    const game = play({ cards: [healer, proctor], alice, bob: { battlefield: ['Proctor'] } });
    expect(game.cast('Healer').resolve().choose(true).life('alice')).toBe(23);
  });

  test('copies only the ability of the creature that entered', () => {
    const text =
      "Whenever a creature entering under an opponent's control causes a triggered ability of that creature to trigger, you may copy that ability. You may choose new targets for the copy.";
    const cards = [
      healer,
      enchantment('Spawn', text),
      enchantment('Host', 'Whenever a creature enters, you gain 1 life.'),
    ];
    const setup = { cards, alice: { hand: ['Healer'], battlefield: ['Host'] }, bob: { battlefield: ['Spawn'] } };
    const game = play(setup, { decisions: 'default' }).cast('Healer').resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([24, 23]);
  });

  test('sees an attack trigger', () => {
    const text =
      'Whenever a creature you control attacking causes a triggered ability of that creature to trigger, put a quest counter on this enchantment. Then if it has four or more quest counters on it, you may copy that ability. You may choose new targets for the copy.';
    const cards = [
      enchantment('Quest', text),
      creature('Raider', '1/1', 'Whenever this creature attacks, you gain 1 life.'),
    ];
    const battlefield = [{ card: 'Quest', counters: { quest: 3 } }, 'Raider', 'Grizzly Bears'];
    const game = play({ cards, alice: { battlefield } }).attack('Raider', 'Grizzly Bears').resolve().choose(true);
    expect([game.counters('Quest'), game.life('alice')]).toEqual([{ quest: 4 }, 22]);
  });

  test('sees only the final chapter', () => {
    const cards = [
      enchantment('Boon', 'Whenever the final chapter ability of a Saga you control triggers, you gain 5 life.'),
      card('Tale', 'Enchantment — Saga', 'I, II — You gain 1 life.'),
    ];
    const game = play({ cards, alice: { battlefield: ['Boon'], hand: ['Tale'] } });
    expect(game.cast('Tale').resolve().life('alice')).toBe(21);
    expect(game.effect('Put a lore counter on target Saga.').resolve(1).life('alice')).toBe(26);
  });
});

test('an ability that triggers on a vote knows who agreed (701.38)', () => {
  const cards = [
    enchantment(
      'Grudge',
      "Whenever players finish voting, each opponent who voted for a choice you didn't vote for loses 2 life.",
    ),
    enchantment(
      'Unity',
      'Whenever players finish voting, you and each opponent who voted for a choice you voted for may gain 1 life.',
    ),
  ];
  const game = play({ cards, bob: { battlefield: ['Grudge'] }, carol: { battlefield: ['Unity'] } })
    .effect('Starting with you, each player votes for war or peace. If war gets more votes, draw a card.')
    .choose('war', 'peace', 'peace')
    .resolve()
    .choose(true, true);
  expect(['alice', 'bob', 'carol'].map(game.life)).toEqual([18, 21, 21]);
});

describe('face-down piles (700.3)', () => {
  const library = ['Forest', 'Island', 'Shock', 'Swamp'];

  test('the chooser sees only the face-up pile', () => {
    const game = play({ alice: { library } }, { viewer: 'alice' })
      .effect(
        'Target opponent looks at the top three cards of your library and separates them into a face-down pile and a face-up pile. Put one pile into your hand and the other into your graveyard.',
      )
      .choose(['Shock']);
    expect(game.decision().options.map(({ name }) => name)).toEqual(['the face-down pile', 'the face-up pile']);
    game.choose('the face-down pile');
    expect([game.hand('alice'), game.graveyard('alice')]).toEqual([['Shock'], ['Forest', 'Island']]);
    expect(game.events('revealed').map(({ text }) => text)).toEqual(['bob reveals Forest and Island.']);
  });

  test('a shuffled pile is manifested', () => {
    const game = play(
      { bob: { graveyard: ['Grizzly Bears', 'Hill Giant', 'Shock'] } },
      { decisions: 'default' },
    ).effect(
      "Exile all creature cards from target player's graveyard in a face-down pile, shuffle that pile, then manifest those cards.",
      'bob',
    );
    expect(game.player('alice').battlefield.map(({ faceDown }) => faceDown)).toEqual([true, true]);
  });

  test('the top card of a shuffled pile is any of them', () => {
    const text =
      'When this enchantment enters, search your library for two cards, exile them in a face-down pile, and shuffle that pile. Then shuffle your library.\nIf you would draw a card, you may instead put the top card of the pile you exiled into your hand.';
    const game = play({ cards: [enchantment('Thoughts', text)], alice: { hand: ['Thoughts'], library } });
    game.cast('Thoughts').resolve().choose(['Island', 'Shock']).effect('Draw a card.').choose(true);
    const { player, options } = game.decision();
    expect([player, options.length]).toEqual([null, 2]);
    const drawn = options.map(({ value }) => game.fork().choose(value).hand('alice'));
    expect(drawn.flat().sort()).toEqual(['Island', 'Shock']);
  });
});

describe('controlling a player for less than a turn (723.2)', () => {
  test('during their next combat phase', () => {
    const cards = [
      enchantment('Early', 'At the beginning of your upkeep, you may gain 1 life.'),
      enchantment('Middle', 'At the beginning of combat on your turn, you may gain 1 life.'),
      enchantment('Late', 'At the beginning of your end step, you may gain 1 life.'),
    ];
    const game = play({ cards, turn: { number: 1 }, bob: { battlefield: ['Early', 'Middle', 'Late'] } });
    game.effect('You control target opponent during their next combat phase.');
    const deciders = ['upkeep', 'beginCombat', 'end'].map((step) => {
      const { player } = game.advance(step, { turn: 2 }).resolve().decision();
      game.choose(true);
      return player;
    });
    expect(deciders).toEqual(['bob', 'alice', 'bob']);
  });

  test('while they search their library', () => {
    const text =
      "You control your opponents while they're searching their libraries.\nWhile an opponent is searching their library, they exile each card they find. You may play those cards for as long as they remain exiled, and you may spend mana as though it were mana of any color to cast them.";
    const game = play({
      cards: [creature('Agent', '3/2', text)],
      alice: { library: ['Forest', 'Shock'] },
      bob: { battlefield: ['Agent', 'Swamp'] },
    }).effect('Search your library for a card, put that card into your hand, then shuffle.');
    expect(game.decision().player).toBe('bob');
    expect([game.choose('Shock').hand('alice'), game.exile('alice')]).toEqual([[], ['Shock']]);
    expect(game.cast('Shock', 'alice', { player: 'bob' }).resolve().life('alice')).toBe(18);
  });
});

describe('merged permanents (730)', () => {
  const mutant = creature('Mutant', '4/4', 'Mutate {0}\nFlying');
  const twoFaced = (layout) => ({
    name: 'Pup // Wolf',
    layout,
    card_faces: [
      creature('Pup', '1/1', `Reach\n{0}: ${layout === 'flip' ? 'Flip' : 'Transform'} this creature.`),
      creature('Wolf', '3/3', 'Trample'),
    ],
  });
  const onto = (host, place, setup = {}, options = {}) =>
    play(
      { cards: [mutant, weaver], alice: { battlefield: [{ id: 'host', ...host }], hand: ['Mutant'] }, ...setup },
      options,
    )
      .cast('Mutant', 'host', { using: 'mutate' })
      .resolve()
      .choose(place);
  const keywords = (game) =>
    game
      .keywords('host')
      .filter((word) => word !== 'mutate')
      .sort();

  test.each([
    ['transform', 'top', '4/4'],
    ['transform', 'bottom', '3/3'],
    ['flip', 'top', '4/4'],
    ['flip', 'bottom', '3/3'],
  ])('a %s card turns by itself, with the spell on the %s (730.2h-i)', (layout, place, size) => {
    const game = onto({ card: 'Pup' }, place, { cards: [mutant, twoFaced(layout)] });
    expect(keywords(game)).toEqual(['flying', 'reach']);
    game.activate('host').resolve();
    expect([game.pt('host'), keywords(game)]).toEqual([size, ['flying', 'trample']]);
  });

  test('under a face-down card, the spell shows once that is face up (730.2e)', () => {
    const game = onto({ card: 'Hill Giant', faceDown: true }, 'bottom');
    expect([game.pt('host'), keywords(game)]).toEqual(['2/2', []]);
    game.effect('Turn target face-down creature face up.');
    expect([game.pt('host'), keywords(game)]).toEqual(['3/3', ['flying']]);
  });

  test('over a face-down card it is face up, and that card stays hidden and gives nothing', () => {
    const game = onto({ card: 'Weaver', faceDown: true }, 'top', {}, { viewer: 'bob' });
    expect([game.pt('host'), keywords(game), game.events('turnedFaceUp')]).toEqual(['4/4', ['flying'], []]);
    expect(JSON.stringify(game.answer.view)).not.toContain('Weaver');
    game.effect('Turn target creature face down.').effect('Turn target face-down creature face up.');
    expect(keywords(game)).toEqual(['flying', 'reach']);
  });

  test('a commander makes it a commander, and alone goes back (903.3c, 903.9c)', () => {
    const game = play({
      cards: [mutant],
      format: 'commander',
      alice: {
        battlefield: [{ id: 'host', card: 'Grizzly Bears' }],
        command: [{ card: 'Mutant', id: 'chief', commander: true }],
      },
      bob: { commanderDamage: { chief: 4 } },
    });
    game.cast('Mutant', 'host', { using: 'mutate' }).resolve().choose('bottom').attack('host').advance('main2');
    expect(game.player('bob').commanderDamage).toEqual({ host: 6 });
    const died = game.fork().effect('Destroy target creature.').choose(true);
    expect([died.graveyard('alice'), died.zone('alice', 'command')]).toEqual([['Grizzly Bears'], ['Mutant']]);
    game.effect("Return target creature to its owner's hand.").choose(true);
    expect(game.player('alice').command).toMatchObject([{ id: 'chief', commanderCasts: 1 }]);
    expect(game.player('alice').hand).toEqual([{ id: 'host', card: 'Grizzly Bears' }]);
    expect(game.player('bob').commanderDamage).toEqual({ chief: 6 });
  });

  describe('two commanders in one permanent', () => {
    const merged = () =>
      play({
        cards: [{ ...mutant, mana_cost: '{U}' }],
        format: 'commander',
        alice: {
          battlefield: [{ id: 'host', card: 'Grizzly Bears', commanderCasts: 2 }],
          command: [{ card: 'Mutant', id: 'chief', commander: true }],
        },
        bob: { commanderDamage: { chief: 9, host: 8 } },
      })
        .cast('Mutant', 'host', { using: 'mutate' })
        .resolve()
        .choose('top');
    const casts = (game) => game.player('alice').command.map(({ id, commanderCasts }) => [id, commanderCasts]);

    test('have their damage counted apart (702.124d)', () => {
      const game = merged().attack('host').advance('main2');
      expect([game.player('bob').commanderDamage, game.answer.status]).toEqual([{ chief: 13, host: 12 }, 'resolved']);
      game.advance('main1', { turn: 4 }).effect('Target creature gets +4/+0 until end of turn.');
      expect(game.attack('host').advance('main2').events('gameLost')).toMatchObject([{ rule: '704.6c' }]);
    });

    test('both count for color identity and for casts', () => {
      const game = merged().effect("Add one mana of any color in your commander's color identity.");
      expect(game.decision().options).toHaveLength(2);
      const text = "You gain 1 life for each time you've cast a commander from the command zone this game.";
      expect(merged().effect(text).life('alice')).toBe(43);
    });

    test('may each go back from a graveyard (903.9a), with their own tax (903.8)', () => {
      expect(casts(merged().effect('Destroy target creature.').choose(true, true))).toEqual([
        ['host', 2],
        ['chief', 1],
      ]);
    });

    test.each([
      [true, true, []],
      [true, false, ['Mutant']],
      [false, true, ['Grizzly Bears']],
      [false, false, ['Grizzly Bears', 'Mutant']],
    ])('may each go back in place of a hand (903.9b-c): %s, %s', (first, second, hand) => {
      const game = merged().effect("Return target creature to its owner's hand.");
      expect(game.decision().prompt).toContain('put Grizzly Bears into');
      expect(game.choose(first, second).hand('alice')).toEqual(hand);
      expect(casts(game)).toEqual([first && ['host', 2], second && ['chief', 1]].filter(Boolean));
      expect(game.pass().player('bob').commanderDamage).toEqual({ chief: 9, host: 8 });
    });
  });

  test('the owner arranges its cards in a library (730.3a)', () => {
    const game = onto({ card: 'Hill Giant' }, 'top').effect("Put target creature on top of its owner's library.", {
      player: 'bob',
    });
    expect(game.decision()).toMatchObject({ player: 'alice', rule: '730.3a' });
    expect(game.fork().choose(['Hill Giant', 'Mutant']).library('alice').slice(0, 2)).toEqual(['Hill Giant', 'Mutant']);
    expect(game.choose(['Mutant', 'Hill Giant']).library('alice').slice(0, 2)).toEqual(['Mutant', 'Hill Giant']);
  });

  test('and in a graveyard, if a card can tell', () => {
    const cards = [mutant, card('Digger', 'Artifact', '{0}: Return the top card of your graveyard to your hand.')];
    const game = onto({ card: 'Hill Giant' }, 'top', { cards, bob: { hand: ['Digger'] } }).effect(
      'Destroy target creature.',
    );
    expect(game.choose(['Mutant', 'Hill Giant']).graveyard('alice')).toEqual(['Mutant', 'Hill Giant']);
  });

  test('a card that merged with a token reaches the library', () => {
    const game = onto({ token: '1/1 green Elf creature' }, 'top').effect(
      "Put target creature on top of its owner's library.",
    );
    expect(game.library('alice')[0]).toBe('Mutant');
  });
});

describe('mana abilities come before the other costs (601.2g)', () => {
  const spell = (cost, mana_cost = '{1}') =>
    card('Rite', 'Sorcery', `As an additional cost to cast this spell, ${cost}.\nYou gain 5 life.`, { mana_cost });

  test.each([
    [
      'tap an untapped creature you control',
      creature('Helper', '1/1', '{Q}: Add {G}.'),
      { battlefield: [{ card: 'Helper', tapped: true }] },
    ],
    ['exile a card from your graveyard', card('Helper', 'Artifact', '{T}, Sacrifice this artifact: Add {G}.'), {}],
    ['pay 3 life', card('Helper', 'Artifact', '{T}: Add {C}. You gain 2 life.'), { life: 2 }],
  ])('so one can make it possible to %s', (cost, helper, more) => {
    const board = (rite) =>
      play({ cards: [rite, helper], alice: { battlefield: ['Helper'], hand: ['Rite'], ...more } });
    const game = board(spell(cost));
    expect(game.can('cast', 'Rite')).toBe(true);
    expect(game.cast('Rite').state.stack).toHaveLength(1);
    expect(board(spell(cost, '{2}')).can('cast', 'Rite')).toBe(false);
  });

  test('a spell is listed that only a granted convoke can pay for', () => {
    const game = play({ cards: [weaver], alice: { battlefield: ['2 Weaver'], hand: ['Grizzly Bears'] } });
    expect(game.can('cast', 'Grizzly Bears')).toBe(false);
    expect(game.effect('The next spell you cast this turn has convoke.').can('cast', 'Grizzly Bears')).toBe(true);
  });

  describe('with too many ways to try', () => {
    const names = [...'ABCDEFGHIJKL'].map((letter) => `Spinner ${letter}`);
    const cards = [
      ...names.map((name) => creature(name, '1/1', '{Q}: Add {G}.')),
      card('Rite', 'Sorcery', 'You gain X life.', { mana_cost: '{X}' }),
    ];
    const board = () =>
      play({ cards, alice: { battlefield: names.map((name) => ({ card: name, tapped: true })), hand: ['Rite'] } });

    test('an effect does not go on as if the player could not pay', () => {
      expect(board().effect('You may pay {30}. If you do, draw a card.').refusal().code).toBe('limit_exceeded');
    });

    test('a cast is not called illegal', () => {
      expect(board().cast('Rite', { x: 30 }).refusal().code).toBe('limit_exceeded');
    });
  });
});

test('a target and each other creature get a shield each (615.11)', () => {
  const game = play({ cards: [weaver], alice: { battlefield: ['Grizzly Bears', 'Weaver', 'Hill Giant'] } })
    .effect(
      'Prevent the next 1 damage that would be dealt to target creature and each other creature that shares a color with it this turn.',
      'Grizzly Bears',
    )
    .effect('Target creature deals 2 damage to each creature.', 'Hill Giant');
  expect(game.player('alice').battlefield.map(({ damage }) => damage)).toEqual([1, 1, 2]);
});
