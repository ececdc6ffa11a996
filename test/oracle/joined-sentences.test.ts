import { describe, expect, test } from 'vitest';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { card, creature } from '../support/made-up.js';
import { under, withCards, withSpell } from '../support/trial.js';

// Sentences with several conditions, durations or times, and the nouns and numbers that they use.

const LIBRARY = Array(8).fill('Forest');

describe('delayed abilities', () => {
  test.each(['If', 'When'])('"%s you do" in one chooses its target later (603.3d, 603.12)', (word) => {
    const game = withSpell(
      `At the beginning of the next end step, you may pay 1 life. ${word} you do, destroy target creature.`,
    ).cast('Trial');
    game.effect('Create a 2/2 black Zombie creature token.').advance('end').resolve();
    expect([game.life('alice'), game.battlefield('alice')]).toEqual([19, []]);
  });

  test.each([
    ['Small', []],
    ['Large', ['Large']],
  ])('a closing "if" is asked as it resolves: %s', (victim, left) => {
    const game = withSpell(
      'Tap target creature. Destroy it at the beginning of the next end step if it has power 3 or less.',
      {
        bob: { battlefield: [victim] },
      },
    );
    game.cast('Trial', victim).effect('Creatures get +1/+1 until end of turn.').advance('cleanup');
    expect(game.battlefield('bob')).toEqual(left);
  });

  test('one for a step of your next turn passes over this turn’s', () => {
    const game = withSpell('At the beginning of the end step on your next turn, you gain 3 life.', {
      alice: { library: LIBRARY },
      bob: { library: LIBRARY },
    }).cast('Trial');
    expect(game.advance('main1', { player: 'bob' }).life('alice')).toBe(20);
    expect(game.advance('main1', { player: 'alice' }).advance('end').resolve().life('alice')).toBe(23);
  });

  test('one lasts until the end of your next turn', () => {
    const game = withSpell('Until the end of your next turn, whenever a player draws a card, you gain 1 life.', {
      alice: { library: LIBRARY },
      bob: { library: LIBRARY },
    }).cast('Trial');
    game.advance('main1', { player: 'bob' }).advance('main1', { player: 'alice' }).advance('main1', { player: 'bob' });
    expect(game.life('alice')).toBe(22);
  });

  test('each of two added combats has its own, and the usual one has none (500.8)', () => {
    const game = under(
      '{0}: There is an additional combat phase after this phase. At the beginning of that combat, you gain 1 life.',
    );
    game.activate('Trial').activate('Trial');
    expect(game.advance('endCombat').life('alice')).toBe(21);
    expect(game.advance('end').life('alice')).toBe(22);
  });
});

describe('parts with conditions of their own', () => {
  test('a second part has its own duration', () => {
    const game = withSpell('You gain 2 life, and until end of turn, creatures you control get +1/+1.', {
      alice: { battlefield: ['Small'] },
    }).cast('Trial');
    expect([game.life('alice'), game.pt('Small')]).toEqual([22, '2/2']);
    expect(game.advance('upkeep').pt('Small')).toBe('1/1');
  });

  test.each([
    ['Small', '2/1', ['trample']],
    ['Large', '6/5', ['trample', 'vigilance']],
    ['Bird', '4/3', ['flying']],
  ])('each "if" governs one predicate: %s', (name, size, keywords) => {
    const game = withSpell(
      "Until end of turn, target creature gets +1/+0, gains trample if it's red, and gains vigilance if it's green.",
      { alice: { battlefield: [name] } },
    ).cast('Trial', name);
    expect([game.pt(name), game.keywords(name)]).toEqual([size, keywords]);
  });

  test('a static ability lists what each condition gives', () => {
    const game = under(
      "Each creature you control has haste if it's red, reach if it's green, and menace if it's blue.",
      {
        alice: { battlefield: ['Small', 'Large'] },
      },
    );
    expect([game.keywords('Small'), game.keywords('Large')]).toEqual([['haste'], ['haste', 'reach']]);
  });

  test('"twice that many instead" doubles what would have been done', () => {
    const game = withSpell(
      'Target player mills two cards. If you control a creature, that player mills twice that many cards instead.',
      {
        alice: { battlefield: ['Small'] },
        bob: { library: LIBRARY },
      },
    );
    expect(game.cast('Trial', 'bob').graveyard('bob')).toHaveLength(4);
  });

  test.each([
    ['Small', ['Small'], []],
    ['Other', [], ['Other']],
  ])('only a spell of the kind goes elsewhere when countered: %s', (name, taken, buried) => {
    const game = withCards(
      [
        card('Other', 'Instant', 'You gain 1 life.'),
        card(
          'Trial',
          'Instant',
          "Counter target spell. If a creature spell is countered this way, put that card onto the battlefield under your control instead of into its owner's graveyard.",
        ),
      ],
      { alice: { hand: ['Trial'] }, stack: [{ card: name, controller: 'bob' }] },
    ).cast('Trial', name);
    expect([game.battlefield('alice'), game.graveyard('bob')]).toEqual([taken, buried]);
  });
});

describe('nouns and numbers', () => {
  test('"that land" is not a nonland permanent card', () => {
    const game = under(
      'Whenever a land you control enters, return target nonland permanent card from your graveyard to your hand. If that land is a Forest, return that nonland permanent card to the battlefield instead.',
      { alice: { hand: ['Forest'], graveyard: ['Small'] } },
    );
    expect(game.playLand('Forest').battlefield('alice')).toContain('Small');
  });

  test('a changeling has a type in common with any creature that has one', () => {
    const game = withSpell(
      'You gain X life, where X is the greatest number of creatures you control that have a creature type in common.',
      {
        cards: [creature('Shifter', '1/1', 'Changeling'), creature('Elf', '1/1', '', { type_line: 'Creature — Elf' })],
        alice: { battlefield: ['Small', 'Bird', 'Shifter', 'Elf'] },
      },
    );
    expect(game.cast('Trial').life('alice')).toBe(23);
  });

  test('kinds of counters are counted once each', () => {
    const game = withSpell('You gain 1 life for each kind of counter among creatures you control.', {
      alice: {
        battlefield: [
          { card: 'Small', counters: { '+1/+1': 2, stun: 1 } },
          { card: 'Bird', counters: { '+1/+1': 1 } },
        ],
      },
    });
    expect(game.cast('Trial').life('alice')).toBe(22);
  });

  test('a basic land has a mana ability and no other (305.6)', () => {
    const game = withSpell(
      "Destroy all lands with an activated ability that isn't a mana ability. Tap all lands with mana abilities.",
      {
        cards: [card('Maze', 'Land', '{T}: You gain 1 life.')],
        bob: { battlefield: ['Forest', 'Maze'] },
      },
    ).cast('Trial');
    expect([game.battlefield('bob'), game.tapped('Forest')]).toEqual([['Forest'], true]);
  });

  test('a creature is as large as the last creature card exiled with it', () => {
    const text =
      "{0}: Exile target creature.\nAs long as a card exiled with this creature is a creature card, this creature has the power, toughness, and creature types of the last creature card exiled with it. It's still a Beast.";
    const game = withCards([creature('Trial', '2/4', text)], {
      alice: { battlefield: ['Trial'] },
      bob: { battlefield: ['Large', 'Bird'] },
    });
    expect(game.activate('Trial', 'Large').pt('Trial')).toBe('5/5');
    expect(game.activate('Trial', 'Bird').pt('Trial')).toBe('3/3');
  });

  test('straight after a search, "the rest" is all that was not found', () => {
    const game = withSpell(
      'Search your library and graveyard for two cards and exile the rest. Put the chosen cards on top of your library in any order.',
      {
        alice: { library: ['Forest', 'Small', 'Forest'], graveyard: ['Bird', 'Large'] },
      },
    );
    game.cast('Trial').prefer(['Small', 'Bird']);
    expect([game.library('alice').sort(), game.exile('alice').sort()]).toEqual([
      ['Bird', 'Small'],
      ['Forest', 'Forest', 'Large'],
    ]);
  });

  test.each([
    [[], 21],
    [['Small'], 23],
  ])('the Ring tempts you whether or not you can choose a Ring-bearer (701.54d): %j', (battlefield, life) => {
    const game = under(
      'Whenever the Ring tempts you, you gain 1 life.\nWhenever you choose a creature as your Ring-bearer, you gain 2 life.',
      { alice: { battlefield } },
    );
    expect(game.effect('The Ring tempts you.').life('alice')).toBe(life);
  });

  test('what entered last turn is remembered for an upkeep ability', () => {
    const game = under(
      'At the beginning of each upkeep, if you had a creature enter under your control last turn, you gain 1 life.',
      {
        alice: { library: LIBRARY },
        bob: { library: LIBRARY },
      },
    ).effect('Create a 2/2 black Zombie creature token.');
    expect(game.advance('main1', { player: 'bob' }).life('alice')).toBe(21);
    expect(game.advance('main1', { player: 'alice' }).life('alice')).toBe(21);
  });

  test.each([
    '{T}: If you control a Wizard, draw a card, and if you control a Knight, you gain 2 life.',
    '{T}: Whenever you cast a spell this turn, draw a card, and whenever you gain life this turn, scry 1.',
    'Sacrifice this creature: The chosen creature gains indestructible until end of turn.',
    "Spells with mana value equal to the chosen number can't be cast.",
    "{T}: Target creature gets +1/+1 if it's red, and gains haste until end of turn if it's green.",
  ])('is refused: %s', (text) => {
    expect(isSupported(compileCard(creature('Trial', '1/1', text)))).toBe(false);
  });
});

describe('permissions and costs', () => {
  const LATE = creature('Late', '1/1', "You can't cast Late during your first, second, or third turns of the game.");

  test.each([
    [5, false],
    [6, false],
    [7, true],
  ])('turn %i of a duel is the active player’s fourth or later: %s', (number, isAllowed) => {
    const game = withCards([LATE], { alice: { hand: ['Late'] }, turn: { number } });
    expect(game.can('cast', 'Late')).toBe(isAllowed);
  });

  test('extra turns count as a player’s own', () => {
    const game = withCards([LATE], { alice: { hand: ['Late'], library: LIBRARY }, turn: { number: 3 } });
    game.effect('Take two extra turns after this one.');
    expect(game.advance('main1', { turn: 4 }).can('cast', 'Late')).toBe(false);
    expect(game.advance('main1', { turn: 5 }).can('cast', 'Late')).toBe(true);
  });

  test('a land that is played by a permission gains what it says', () => {
    const game = under(
      'Once during each of your turns, you may play a land from your graveyard or cast a permanent spell from your graveyard. If you do, it gains "When this permanent is put into a graveyard from the battlefield, you gain 2 life."',
      { alice: { graveyard: ['Forest'] } },
    );
    expect(game.playLand('Forest').effect('Destroy all lands.').life('alice')).toBe(22);
  });

  test('a spell keeps what it gained as it was cast when the source leaves (610.5)', () => {
    const game = under(
      'Creature spells you cast gain offspring {0} as you cast them.\nWhenever you cast a spell, sacrifice this enchantment.',
      {
        alice: { hand: ['Small'], battlefield: ['Mountain'] },
      },
    );
    expect(game.cast('Small', { using: 'offspring' }).permanents('Small')).toHaveLength(2);
  });

  test('a discount on dash costs leaves an increase alone', () => {
    const cards = [creature('Runner', '1/1', 'Dash {1}{R}')];
    const text = 'Dash costs you pay cost {2} less.\nCreature spells cost {1} more to cast.';
    const canDash = (lands) =>
      under(text, { cards, alice: { hand: ['Runner'], battlefield: Array(lands).fill('Mountain') } }).can(
        'cast',
        'Runner',
        { using: 'dash' },
      );
    expect([canDash(1), canDash(2)]).toEqual([false, true]);
  });

  test('two effects that allow two loyalty abilities allow two', () => {
    const walker = card('Walker', 'Planeswalker — Jace', '+1: You gain 1 life.', { loyalty: '3' });
    const game = under(
      'You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.',
      {
        cards: [walker],
        alice: { battlefield: ['Trial', 'Walker'] },
      },
    );
    expect(game.activate('Walker').activate('Walker').can('activate', 'Walker')).toBe(false);
  });

  test('only the named mana pays for an ability’s X', () => {
    const game = under('{X}: You gain X life. Spend only black mana on X.', {
      alice: { battlefield: ['Swamp', 'Forest'] },
    });
    expect(game.fork().activate('Trial', { x: 1 }).tapped('Swamp')).toBe(true);
    expect(game.activate('Trial', { x: 2 }).refusal().code).toBe('illegal_action');
  });

  test('"when you do" after an additional cost counts what was paid', () => {
    const game = withSpell(
      'As an additional cost to cast this spell, you may sacrifice one or more creatures. When you do, copy this spell for each creature sacrificed this way.\nYou gain 1 life.',
      { alice: { battlefield: ['Small', 'Bird'] } },
    );
    expect(game.cast('Trial', { using: 'additional' }).prefer(['Small', 'Bird']).life('alice')).toBe(23);
  });
});
