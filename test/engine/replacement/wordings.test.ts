import { describe, expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const withIdol = (text, alice = {}, bob = {}) =>
  play({
    cards: [card('Idol', 'Artifact', text)],
    alice: { ...alice, battlefield: ['Idol', ...(alice.battlefield ?? [])] },
    bob,
  });

const entering = (text, alice = {}, bob = {}) =>
  play({
    cards: [creature('Golem', '2/2', text)],
    alice: { ...alice, hand: ['Golem', ...(alice.hand ?? [])] },
    bob,
  })
    .cast('Golem')
    .resolve();

describe('instead', () => {
  test('a token is no card (108.2b)', () => {
    const text = "If a card would be put into an opponent's graveyard from anywhere, exile it instead.";
    const game = withIdol(text, {}, { battlefield: ['Hill Giant', { token: '1/1 white Soldier creature token' }] });
    game.effect('Destroy all creatures.');
    expect(game.events('zoneChanged').map(({ to }) => to)).toEqual(['exile', 'graveyard']);
  });

  test('"that card" is the one that moves, in either of two events', () => {
    const text =
      "If a creature an opponent owns would die or a creature card not on the battlefield would be put into an opponent's graveyard, exile that card instead.";
    const game = withIdol(text, {}, { battlefield: ['Hill Giant'], hand: ['Wonder', 'Forest'] });
    game.effect('Destroy all creatures. Each player discards their hand.');
    expect([game.exile('bob'), game.graveyard('bob')]).toEqual([['Hill Giant', 'Wonder'], ['Forest']]);
  });

  test('a life total stops at its floor, however many sources deal damage at once', () => {
    const text = 'Damage that would reduce your life total to less than 1 reduces it to 1 instead.';
    const game = play({
      cards: [card('Idol', 'Artifact', text)],
      alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
      bob: { life: 4, battlefield: ['Idol'] },
    });
    expect(game.attack('Hill Giant', 'Grizzly Bears').advance('main2').life('bob')).toBe(1);
  });

  test('the first draw of a draw step is spared, and no other', () => {
    const text =
      'If you would draw a card except the first one you draw in each of your draw steps, draw two cards instead.';
    const game = play({
      cards: [card('Idol', 'Artifact', text)],
      alice: { battlefield: ['Idol'] },
      turn: { step: 'upkeep' },
    });
    expect(game.advance('draw').hand('alice')).toHaveLength(1);
    expect(game.effect('Draw a card.').hand('alice')).toHaveLength(3);
  });

  test("a card can go elsewhere when an opponent's effect discards it, and not when its owner's does", () => {
    const text =
      'If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.';
    const discarded = (player) =>
      play({ cards: [creature('Golem', '2/2', text)], alice: { hand: ['Golem'] } }).effect(
        'Each player discards a card.',
        { player },
      );
    expect(discarded('bob').battlefield('alice')).toEqual(['Golem']);
    expect(discarded('alice').graveyard('alice')).toEqual(['Golem']);
  });

  test('an effect with no end is forgotten with its object (400.7)', () => {
    const game = play({ alice: { graveyard: ['Hill Giant'] } }).effect(
      'Return target creature card from your graveyard to the battlefield. If it would leave the battlefield, exile it instead of putting it anywhere else.',
      'Hill Giant',
    );
    expect(game.effect("Return all creatures to their owners' hands.").exile('alice')).toEqual(['Hill Giant']);
    expect(game.state.effects ?? []).toEqual([]);
  });
});

describe('counters', () => {
  test('those of a cost are put by no effect (614.16)', () => {
    const game = withIdol('Put a charge counter on this artifact: Put a time counter on this artifact.', {
      battlefield: ['Doubling Season'],
    });
    expect(game.activate('Idol').resolve().counters('Idol')).toEqual({ charge: 1, time: 2 });
  });

  test("what can't have them does not enter with them (614.17d)", () => {
    const text = "This creature can't have counters put on it.\nThis creature enters with two +1/+1 counters on it.";
    expect(entering(text).counters('Golem')).toEqual({});
  });
});

describe('prevention that goes on (615.5)', () => {
  test("a static ability's next sentence knows the source and the amount", () => {
    const text =
      "If a source would deal damage to you, prevent that damage. The source's controller draws cards equal to the damage prevented this way.";
    const game = withIdol(text, {}, { battlefield: ['Mountain'], hand: ['Lightning Bolt'] });
    game.cast('Lightning Bolt', 'alice').resolve();
    expect([game.life('alice'), game.hand('bob').length]).toEqual([20, 3]);
  });

  test('"that much" is what a shield prevented, not what was dealt', () => {
    const game = play({ bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] } });
    game.effect(
      'Prevent the next 2 damage that would be dealt to you this turn. If damage is prevented this way, you gain that much life.',
    );
    expect(game.cast('Lightning Bolt', 'alice').resolve().life('alice')).toBe(21);
  });

  test('each creature gets a shield of its own (615.11)', () => {
    const game = play({ alice: { battlefield: ['Hill Giant', 'Colossal Dreadmaw'] } });
    game.effect('Prevent the next 1 damage that would be dealt to each creature you control this turn.');
    game.effect('Each creature deals 2 damage to itself.');
    expect(['Hill Giant', 'Colossal Dreadmaw'].map((name) => game.permanent(name).damage)).toEqual([1, 1]);
  });
});

describe('keywords', () => {
  test('devour (702.82a)', () => {
    const game = entering('Devour 2', { battlefield: ['Hill Giant', 'Grizzly Bears'] }).choose(true, [
      'Hill Giant',
      'Grizzly Bears',
    ]);
    expect(game.pt('Golem')).toBe('6/6');
  });

  test('amplify (702.38a)', () => {
    const game = entering('Amplify 3', { hand: ['Woodland Changeling', 'Hill Giant'] }).choose(['Woodland Changeling']);
    expect(game.pt('Golem')).toBe('5/5');
  });

  test('riot gives a counter or haste (702.136a)', () => {
    expect(entering('Riot').choose(true).permanent('Golem').current).toMatchObject({ power: 3, keywords: ['riot'] });
    expect(entering('Riot').choose(false).permanent('Golem').current).toMatchObject({
      power: 2,
      keywords: ['riot', 'haste'],
    });
  });

  test("tribute is the opponent's choice (702.104a)", () => {
    const text = "Tribute 2\nWhen this creature enters, if tribute wasn't paid, you gain 4 life.";
    expect(entering(text).decision().player).toBe('bob');
    const [paid, refused] = [true, false].map((answer) => entering(text).choose(answer));
    expect([paid.pt('Golem'), paid.life('alice'), refused.pt('Golem'), refused.life('alice')]).toEqual([
      '4/4',
      20,
      '2/2',
      24,
    ]);
  });

  test('bloodthirst needs damage to an opponent (702.54a)', () => {
    expect(entering('Bloodthirst 2').pt('Golem')).toBe('2/2');
    const alice = { battlefield: ['Mountain'], hand: ['Golem', 'Lightning Bolt'] };
    const game = play({ cards: [creature('Golem', '2/2', 'Bloodthirst 2')], alice });
    expect(game.cast('Lightning Bolt', 'bob').resolve().cast('Golem').resolve().pt('Golem')).toBe('4/4');
  });

  test('sunburst counts colors (702.44a)', () => {
    const cards = [card('Idol', 'Artifact', 'Sunburst', { mana_cost: '{3}' })];
    const game = play({ cards, alice: { battlefield: ['2 Forest', 'Island'], hand: ['Idol'] } });
    expect(game.cast('Idol').resolve().counters('Idol')).toEqual({ charge: 2 });
  });
});

describe('choices as it enters', () => {
  test('an anchor word gives only its own ability (614.12c)', () => {
    const text =
      'As this creature enters, choose Khans or Dragons.\n• Khans — This creature has flying.\n• Dragons — When this creature enters, you gain 3 life.';
    const [khans, dragons] = ['Khans', 'Dragons'].map((word) => entering(text).choose(word));
    expect([khans.keywords('Golem'), khans.life('alice')]).toEqual([['flying'], 20]);
    expect([dragons.keywords('Golem'), dragons.life('alice')]).toEqual([[], 23]);
  });

  test('a name must be of the kind that is asked for (201.4a)', () => {
    const game = entering('As this creature enters, choose a nonland card name.', { battlefield: ['Forest'] });
    expect(game.choose('Forest').refusal().code).toBe('invalid_choice');
  });
});

describe('the X of a replacement effect that a spell or ability makes is worked out as that resolves (611.2d)', () => {
  const brewing = (text) =>
    play({
      cards: [card('Idol', 'Artifact', text), creature('Mite', '1/1')],
      alice: { battlefield: [{ card: 'Idol', counters: { charge: 2 } }], hand: ['Mite'] },
    });
  const MORE = 'Put a charge counter on target artifact.';

  test('counters to enter with', () => {
    const game = brewing(
      'Whenever you cast a creature spell, that creature enters with X additional +1/+1 counters on it, where X is the number of charge counters on this artifact.',
    );
    game.cast('Mite').effect(MORE, 'Idol').resolve(1).effect(MORE, 'Idol').resolve();
    expect(game.pt('Mite')).toBe('4/4');
  });

  test('counters that no X settles are refused', () => {
    const game = brewing(
      'Whenever you cast a creature spell, that creature enters with a number of additional +1/+1 counters on it equal to the number of charge counters on this artifact.',
    );
    expect(game.cast('Mite').refusal().code).toBe('unsupported_card');
  });

  test('damage to prevent', () => {
    const game = brewing(
      '{T}: If a source would deal damage to you this turn, prevent X of that damage, where X is the number of charge counters on this artifact.',
    );
    game.activate('Idol').resolve().effect(MORE, 'Idol').effect('~ deals 5 damage to you.');
    expect(game.life('alice')).toBe(17);
  });
});
