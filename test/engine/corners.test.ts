import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { arbiter, play, stateOf } from '../support/play.js';

// Corners of the rules in which the plain reading of a text would give a wrong answer.

const GIANT = 'Hill Giant';
const BEARS = 'Grizzly Bears';
const COPY = "Create a token that's a copy of target creature.";

describe('what a face-down permanent is said to be (708.2)', () => {
  const convert = "Turn target creature face down. It's a 2/2 Cyberman artifact creature.";
  const looks = (game) =>
    game
      .player('alice')
      .battlefield.map(({ current: { types, subtypes, power } }) => `${types.toSorted()} ${subtypes} ${power}`);

  test('is copied with it', () => {
    const game = play({ alice: { battlefield: [GIANT] } }).effect(convert);
    expect(looks(game.effect(COPY))).toEqual(['Artifact,Creature Cyberman 2', 'Artifact,Creature Cyberman 2']);
    expect(looks(game.effect('Turn target face-down creature face up.'))[0]).toBe('Creature Giant 3');
  });

  test('is copied if it entered so', () => {
    const game = play({ alice: { graveyard: [GIANT] } });
    game.effect("Return target creature card from your graveyard to the battlefield face down. It's a Forest land.");
    game.effect("Create a token that's a copy of target land.");
    expect(looks(game)).toEqual(['Land Forest undefined', 'Land Forest undefined']);
  });

  test('lies under an older effect that sets power (613.2b)', () => {
    const game = play({ alice: { battlefield: [GIANT] } });
    game.effect('Target creature has base power and toughness 0/5 until end of turn.');
    expect(game.effect(convert).pt(GIANT)).toBe('0/5');
  });

  test('does not change one that is face down already (708.2b)', () => {
    const game = play({ alice: { battlefield: [{ card: GIANT, faceDown: true }] } });
    expect(looks(game.effect(convert))).toEqual(['Creature  2']);
  });
});

describe('a choice cannot fall on what is impossible (608.2d)', () => {
  const cage = card('Cage', 'Artifact', "Creature cards in graveyards and libraries can't enter the battlefield.");
  const charm = card('Charm', 'Enchantment — Aura', 'Enchant creature');

  test("a card that can't enter", () => {
    const game = play({ cards: [cage], alice: { battlefield: ['Cage'], graveyard: [GIANT, 'Forest'] } });
    game.effect('Return a permanent card from your graveyard to the battlefield.');
    expect(game.battlefield('alice')).toEqual(['Cage', 'Forest']);
    game.effect('You may return a creature card from your graveyard to the battlefield. If you do, you gain 1 life.');
    expect([game.life('alice'), game.answer.summary]).toEqual([20, expect.stringContaining('because of Cage')]);
  });

  test('an Aura with nothing to enchant (303.4g)', () => {
    const text = 'Put a permanent card from your hand onto the battlefield.';
    const alice = { hand: ['Charm', 'Forest'] };
    expect(
      play({ cards: [charm], alice })
        .effect(text)
        .hand('alice'),
    ).toEqual(['Charm']);
    const withHost = play({ cards: [charm], alice, bob: { battlefield: [GIANT] } });
    expect(withHost.effect(text).choose('Charm').hand('alice')).toEqual(['Forest']);
  });

  test('"another creature" for an Aura is neither its host nor one that it cannot enchant', () => {
    const cards = [charm, creature('Warded', '1/1', 'Protection from enchantments')];
    const battlefield = [GIANT, 'Warded', { card: BEARS, id: 'bears' }, { card: 'Charm', attachedTo: GIANT }];
    const game = play({ cards, alice: { battlefield } });
    game.effect('Attach target Aura attached to a creature to another creature.');
    expect(game.permanent('Charm').attachedTo).toBe('bears');
  });

  test("but bolster chooses first, so it may be a creature that can't get counters (701.39a)", () => {
    const cards = [creature('Plain', '2/2', "This creature can't have counters put on it.")];
    const game = play({ cards, alice: { battlefield: [BEARS, 'Plain'] } });
    game.effect('Bolster 1. The chosen creature gains trample until end of turn.').choose('Plain');
    expect([game.pt(BEARS), game.pt('Plain'), game.keywords('Plain')]).toEqual(['2/2', '2/2', ['trample']]);
  });
});

describe('a permanent that is picked to pay for its own ability', () => {
  const paying = (text) =>
    play({ cards: [creature('Ghost', '4/4', text)], alice: { battlefield: ['Ghost'] } })
      .activate('Ghost')
      .resolve();

  test('is no longer "this creature" (201.5)', () => {
    const game = paying(
      "Sacrifice a creature: Exile this creature. Return it to the battlefield under its owner's control at the beginning of the next end step.",
    );
    expect(game.advance('end').resolve().graveyard('alice')).toEqual(['Ghost']);
  });

  test('is still found as what was sacrificed (400.7j)', () => {
    expect(paying('Sacrifice a creature: Exile the sacrificed creature.').exile('alice')).toEqual(['Ghost']);
  });
});

test('the first card drawn is revealed once to all, whether or not anything triggers (701.20a)', () => {
  const text = 'Reveal the first card you draw each turn. Whenever you reveal a land card this way, you gain 1 life.';
  const alice = { battlefield: ['2 Etchings'], library: [GIANT, BEARS] };
  const game = play({ cards: [enchantment('Etchings', text)], alice, turn: { step: 'upkeep' } }, { viewer: 'bob' });
  const { view } = game.effect('Draw two cards.').answer;
  expect(view.events.filter(({ type }) => type === 'revealed').map(({ text }) => text)).toEqual([
    'alice reveals Hill Giant for Etchings.',
  ]);
  expect(JSON.stringify(view)).not.toContain(BEARS);
});

describe('options that are chosen for several at once happen at once (608.2e-f)', () => {
  test('the owner orders the cards that go to the same place in a library (401.4)', () => {
    const text = 'For each creature, its owner puts it on their choice of the top or bottom of their library.';
    const game = play({
      cards: [creature('Third', '1/1')],
      alice: { battlefield: [GIANT, BEARS, 'Third'], library: ['Forest'] },
    }).effect(text);
    const [top, bottom] = game.decision().options.map(({ value }) => value);
    game.choose(top, top, bottom);
    expect(game.fork().choose([GIANT, BEARS]).library('alice')).toEqual([GIANT, BEARS, 'Forest', 'Third']);
    expect(game.choose([BEARS, GIANT]).library('alice')).toEqual([BEARS, GIANT, 'Forest', 'Third']);
  });

  test("a creature that dies with another player's sees it die (603.10a)", () => {
    const cards = [creature('Mourner', '1/1', 'Whenever another creature dies, you gain 1 life.')];
    const game = play({ cards, alice: { battlefield: ['Mourner'] }, bob: { battlefield: [BEARS] } });
    expect(game.effect('Each player sacrifices a creature or discards a card.').resolve().life('alice')).toBe(21);
  });
});

test('to an Equipment, "another creature" is not the equipped one', () => {
  const flail = card(
    'Flail',
    'Artifact — Equipment',
    'If another creature would deal damage to equipped creature, it deals double that damage to equipped creature instead.',
  );
  const game = play({
    cards: [flail, creature('Wall', '1/9')],
    alice: { battlefield: ['Wall', BEARS, { card: 'Flail', attachedTo: 'Wall' }] },
  });
  game.effect('Target creature deals damage to itself equal to its power.', 'Wall');
  expect(game.permanent('Wall').damage).toBe(1);
  game.effect('Target creature deals damage equal to its power to another target creature.', BEARS, 'Wall');
  expect(game.permanent('Wall').damage).toBe(5);
});

test('a replacement that has a creature connive is refused only where the number is in doubt (701.50d)', () => {
  const text = 'If a creature you control would connive, instead you draw a card, then that creature connives.';
  const cards = [creature('Boss', '1/3', text)];
  const alice = { battlefield: ['Boss'], library: ['9 Shock'] };
  const game = play({ cards, alice });
  expect(game.effect('Target creature connives 2.').refusal().code).toBe('unsupported_card');
  const ignoring = play({ cards, alice }, { unsupported: 'ignore' }).effect('Target creature connives 2.');
  expect(ignoring.answer.warnings).toMatchObject([{ code: 'unsupported_line', card: 'Boss' }]);
  game.effect('Target creature connives.');
  expect([game.hand('alice'), game.pt('Boss')]).toEqual([['Shock'], '2/4']);
});

describe('"you may have creatures assign their combat damage this turn as though they weren\'t blocked"', () => {
  const text =
    "You may have creatures you control assign their combat damage this turn as though they weren't blocked.";
  const board = { alice: { battlefield: [GIANT] }, bob: { battlefield: [BEARS] } };
  const fought = (game) => game.attack(GIANT).block([BEARS, GIANT]).advance('end').life('bob');

  test('is chosen once, as it resolves (608.2d)', () => {
    expect([true, false].map((choice) => fought(play(board).effect(text).choose(choice)))).toEqual([17, 20]);
  });

  test('was chosen, if a state says that it is in force', () => {
    expect(fought(play({ ...board, effects: [{ text, controller: 'alice' }] }))).toBe(17);
  });
});

describe('a delayed trigger that counts what a shield prevents (603.7a)', () => {
  const text =
    'Prevent the next 3 damage that would be dealt to target creature this turn. At the beginning of the next end step, put a +0/+1 counter on that creature for each 1 damage prevented this way.';
  const shielded = () => play({ alice: { battlefield: [GIANT] } }).effect(text);
  const ping = (game) => game.effect('Target creature deals 1 damage to itself.');

  test('is one trigger, which counts until it resolves', () => {
    const game = ping(ping(shielded())).advance('end');
    expect(game.state.stack).toHaveLength(1);
    expect(ping(game).resolve().counters(GIANT)).toEqual({ '+0/+1': 3 });
  });

  test('triggers with nothing prevented, and not again for what is prevented later', () => {
    const game = shielded().advance('end');
    expect(game.state.stack).toHaveLength(1);
    ping(game.resolve()).advance('upkeep').advance('end');
    expect([game.state.stack, game.counters(GIANT)]).toEqual([[], {}]);
  });
});

test('each attacker has its own defending player (508.5a)', () => {
  const text = "Each creature you control can't be blocked as long as defending player controls a Forest.";
  const game = play({
    cards: [creature('Walker', '2/2', text), creature('Guard', '0/4')],
    alice: { battlefield: ['Walker', GIANT] },
    bob: { battlefield: [BEARS] },
    carol: { battlefield: ['Forest', 'Guard'] },
  }).attack({ attacker: 'Walker', defender: 'carol' }, { attacker: GIANT, defender: 'bob' });
  expect(game.block(['Guard', 'Walker']).refusal().code).toBe('illegal_action');
  expect(game.block([BEARS, GIANT]).advance('end').life('bob')).toBe(20);
});

describe('a payment that is not optional (118.3c)', () => {
  const owing = (alice) => play({ alice }).effect("Pay {G}. If you don't, you lose 5 life.");

  test('leaves the player free not to activate mana abilities', () => {
    const lives = [true, false].map((choice) =>
      owing({ battlefield: ['Forest'] })
        .choose(choice)
        .life('alice'),
    );
    expect(lives).toEqual([20, 15]);
  });

  test('is no choice with the mana in the pool, or with none to be had', () => {
    expect([owing({ mana: '{G}', battlefield: ['Forest'] }).life('alice'), owing({}).life('alice')]).toEqual([20, 15]);
  });
});

describe('of like objects, one that a later action names by its id', () => {
  const twins = ['one', 'two'].map((id) => ({ card: BEARS, id }));
  const state = stateOf({ alice: { battlefield: twins } });
  const edict = { type: 'effect', text: 'Sacrifice a creature.' };
  const attack = (attacker) => ({ type: 'attack', attackers: [attacker] });
  const resolve = (actions, choices = []) => arbiter.resolve(arbiter.parse({ state, actions, choices }));

  test('makes the choice a real one', () => {
    expect(resolve([edict, attack('one')]).decision.options.map(({ value }) => value)).toEqual(['one', 'two']);
    expect(resolve([edict, attack('one')], ['two']).state.combat.attackers).toMatchObject([{ attacker: 'one' }]);
    expect(arbiter.outcomes(arbiter.parse({ state, actions: [edict, attack('one')] })).outcomes).toHaveLength(1);
  });

  test('but not if the first will do, unless the choice is answered', () => {
    expect(resolve([edict, attack('two')]).state.combat.attackers).toMatchObject([{ attacker: 'two' }]);
    const actions = [
      { type: 'effect', text: 'Tap a creature you control.' },
      { type: 'effect', text: 'Untap target creature.', targets: ['one'] },
    ];
    const { outcomes } = arbiter.outcomes(arbiter.parse({ state, actions }));
    expect(outcomes).toHaveLength(2);
    for (const outcome of outcomes) expect(resolve(actions, outcome.choices).state).toEqual(outcome.state);
  });

  test('but not a later name, an earlier id, or the meaning of a name', () => {
    const pump = { type: 'effect', text: 'Target creature gets +1/+1 until end of turn.', targets: [BEARS] };
    const untap = { type: 'effect', text: 'Untap target creature.', targets: ['two'] };
    const requests = [
      [edict, attack(BEARS)],
      [untap, edict],
      [pump, attack('two')],
    ];
    expect(requests.map((actions) => resolve(actions).status)).toEqual(['resolved', 'resolved', 'resolved']);
  });
});

describe('a view does not tell a face-down object by its id (708.5)', () => {
  const cards = [creature('Masked', '4/4', 'Disguise {0}')];
  const bounced = (viewer) =>
    play(
      {
        cards,
        alice: { battlefield: [{ card: 'Masked', id: 'known' }, '3 Forest'] },
        bob: { battlefield: [BEARS, '2 Forest'] },
      },
      { viewer },
    )
      .effect("Return target creature to its owner's hand.", 'known')
      .cast('Masked', { using: 'disguise' });
  const faceDown = ({ view }) => view.state.players[0].battlefield.filter((permanent) => permanent.faceDown);

  test('it has one alias as a spell and as a permanent, but not for its controller', () => {
    const game = bounced('bob');
    const [spell] = game.answer.view.state.stack;
    expect(JSON.stringify([game.answer.view, game.resolve().answer.view])).not.toMatch(/"known"|Masked/);
    expect(faceDown(game.answer)).toMatchObject([{ id: spell.id }]);
    expect(game.answer.view.events.find(({ to }) => to === 'battlefield').object).toBe(spell.id);
    expect(game.permanent('known').faceDown).toBe(true);
    expect(faceDown(bounced('alice').resolve().answer)).toMatchObject([{ id: 'known' }]);
  });

  test('the viewer can target it, and answer for its ward, with what the view says', () => {
    const game = bounced('bob').resolve();
    const [{ id: alias }] = faceDown(game.answer);
    const request = { state: game.state, options: { viewer: 'bob' }, choices: [] };
    const zap = card('Zap', 'Instant', 'Destroy target creature.');
    request.state = { ...game.state, cards: [...cards, zap] };
    request.state.players[1].hand = ['Zap'];
    const send = (action) => arbiter.resolve(arbiter.parse(JSON.parse(JSON.stringify({ ...request, action }))));
    expect(send({ type: 'cast', card: 'Zap', targets: [alias] }).decision.kind).toBe('may');
    for (const answer of [alias, true]) {
      const { view } = send({ type: 'cast', card: 'Zap' });
      expect(JSON.stringify(view)).not.toMatch(/\bknown\b|Masked/);
      request.choices.push({ key: view.decision.key, answer });
    }
    expect(send({ type: 'cast', card: 'Zap' }).state.players[0].graveyard).toMatchObject([{ id: 'known' }]);
  });

  test('a shuffled pile looks the same, whichever card comes first', () => {
    const text =
      '{0}: Exile this creature and the top card of your library in a face-down pile, shuffle that pile, then manifest those cards.';
    const answers = [1, 2, 3, 4, 5, 6].map(
      (seed) =>
        play(
          { cards: [creature('Spy', '2/3', text)], alice: { battlefield: ['Spy'], library: [GIANT] } },
          { viewer: 'bob', seed },
        )
          .activate('Spy')
          .resolve().answer,
    );
    expect(new Set(answers.map(({ state }) => state.players[0].battlefield[0].card))).toEqual(new Set(['Spy', GIANT]));
    expect(new Set(answers.map(({ view }) => JSON.stringify(view))).size).toBe(1);
  });
});

test('modes that only a kicked spell may have make the kicker be paid (601.2b)', () => {
  const text =
    'Kicker {1}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 1 life.\n• You gain 2 life.';
  const game = play({ cards: [card('Rite', 'Instant', text)], alice: { hand: ['Rite'], battlefield: ['Forest'] } })
    .act({ type: 'cast', card: 'Rite', modes: [1, 2] })
    .resolve();
  expect([game.life('alice'), game.permanent('Forest').tapped]).toEqual([23, true]);
});

test('the controller chooses which of simultaneous events triggers a delayed ability (603.7b)', () => {
  const game = play({ alice: { battlefield: [BEARS, GIANT] } })
    .effect('When a creature you control next dies this turn, you gain life equal to its power.')
    .effect('Destroy all creatures.');
  expect(game.decision()).toMatchObject({ player: 'alice', rule: '603.7b' });
  expect(game.choose(GIANT).resolve().life('alice')).toBe(23);
});
