import { describe, expect, test } from 'vitest';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { meaningOf } from '../../tools/words/mutations.js';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Known phrases in combinations that no real card has.

const RESOLVING = { decisions: 'default', until: 'stackEmpty' };

/** Alice has a permanent with this text. */
const withTrial = (trial, { alice = {}, ...rest } = {}) =>
  play(
    { cards: [trial], alice: { ...alice, battlefield: ['Trial', ...(alice.battlefield ?? [])] }, ...rest },
    RESOLVING,
  );
const under = (text, setup) => withTrial(enchantment('Trial', text), setup);

test.each([
  [
    'When Trial is put into a graveyard from play, you gain 3 life.',
    'When Trial is put into a graveyard from the battlefield, you gain 3 life.',
  ],
  ['When Trial leaves play, scry 1.', 'When Trial leaves the battlefield, scry 1.'],
  ['Trial is unblockable.', "Trial can't be blocked."],
  ['Trial is indestructible.', 'Trial has indestructible.'],
  ["Attacking doesn't cause Trial to tap.", 'Trial has vigilance.'],
  ['{T}: Remove target creature from the game.', '{T}: Exile target creature.'],
  ['{T}: Target player removes a card in their hand from the game.', '{T}: Target player exiles a card in their hand.'],
  ['{T}: Put a 2/2 black Zombie creature token into play.', '{T}: Create a 2/2 black Zombie creature token.'],
  [
    '{T}: Return target creature card from your graveyard to play.',
    '{T}: Return target creature card from your graveyard to the battlefield.',
  ],
  ['Whenever you play a green creature spell, scry 1.', 'Whenever you cast a green creature spell, scry 1.'],
  ['Creature spells you play cost {1} less to play.', 'Creature spells you cast cost {1} less to cast.'],
  [
    '{T}: Scry 1. Play this ability only any time you could play a sorcery.',
    '{T}: Scry 1. Activate only as a sorcery.',
  ],
  ['At end of turn, scry 1.', 'At the beginning of the end step, scry 1.'],
  ['{T}: You gain 1 life for each Elf in play.', '{T}: You gain 1 life for each Elf on the battlefield.'],
  ['{T}: Bury target creature.', "{T}: Destroy target creature. It can't be regenerated."],
  ['{T}: Elves are indestructible this turn.', '{T}: Elves gain indestructible until end of turn.'],
  ['Whenever Trial is tapped, scry 1.', 'Whenever Trial becomes tapped, scry 1.'],
  ['Trial attacks each turn if able.', 'Trial attacks each combat if able.'],
  ['Trial cannot block.', "Trial can't block."],
  ['Trial does not untap during your untap step.', "Trial doesn't untap during your untap step."],
  ['While you control a Forest, Trial gets +1/+1.', 'As long as you control a Forest, Trial gets +1/+1.'],
  ['Other elves you control have +1/+1.', 'Other Elves you control get +1/+1.'],
  ['When this enters, deal 2 damage to any target', 'When Trial enters, Trial deals 2 damage to any target.'],
  ['At the start of your upkeep, mill 3.', 'At the beginning of your upkeep, mill three cards.'],
  ['T: Create a 1/1 white soldier token.', '{T}: Create a 1/1 white Soldier creature token.'],
  ['Tap: Create a Treasure.', '{T}: Create a Treasure token.'],
  [
    '{1}: Your creatures gain flying, first strike and haste until the end of the turn.',
    '{1}: Creatures you control gain flying, first strike, and haste until end of turn.',
  ],
  ['{1}: Destroy target creature with 3 or more power.', '{1}: Destroy target creature with power 3 or greater.'],
  ['Ward 2', 'Ward {2}'],
])('older or looser wording: %s', (older, today) => {
  const [first, second] = [older, today].map((text) => compileCard(creature('Trial', '1/1', text)));
  expect(isSupported(first)).toBe(true);
  expect(meaningOf(first.whole.abilities)).toBe(meaningOf(second.whole.abilities));
});

test.each([
  ['your life total is even', { life: 20 }, { life: 19 }],
  ['the number of cards in your hand is odd', { hand: ['Forest'] }, { hand: [] }],
  ['your graveyard is empty', {}, { graveyard: ['Forest'] }],
  ["your hand isn't empty", { hand: ['Forest'] }, {}],
  ['you control more creatures than lands', { battlefield: ['Hill Giant'] }, { battlefield: ['Hill Giant', 'Forest'] }],
])('if %s', (condition, met, unmet) => {
  const loss = (alice) => 20 - play({ alice }).effect(`If ${condition}, each opponent loses 1 life.`).life('bob');
  expect([loss(met), loss(unmet)]).toEqual([1, 0]);
});

test('modes in one sentence, as cards once had them', () => {
  const cards = [card('Trial', 'Instant', 'Choose one — You gain 1 life; or you gain 5 life.')];
  const game = play({ cards, alice: { hand: ['Trial'] } }, RESOLVING);
  expect(game.cast('Trial', { modes: [2] }).life('alice')).toBe(25);
});

describe('replacement effects', () => {
  test('"it enters tapped instead" changes the event and does not stop it (614.1a)', () => {
    const game = under('If a land would enter under your control, it enters tapped instead.', {
      alice: { hand: ['Forest'] },
    });
    expect(game.playLand('Forest').tapped('Forest')).toBe(true);
  });

  test('"that much life minus 1"', () => {
    const game = under('If you would lose life, you lose that much life minus 1 instead.');
    expect(game.effect('You lose 3 life.').life('alice')).toBe(18);
  });
});

describe('what a player cannot do', () => {
  test('create tokens', () => {
    const game = under("Your opponents can't create tokens.").effect('Each player creates a Food token.');
    expect([game.battlefield('alice').length, game.battlefield('bob')]).toEqual([2, []]);
  });

  test('sacrifice, as an effect or as a cost (118.3)', () => {
    const bob = { battlefield: [{ token: 'Treasure' }, 'Hill Giant'], hand: ['Shock'] };
    const game = under("Your opponents can't sacrifice permanents.", { bob });
    expect(game.can('cast', 'Shock')).toBe(false);
    expect(game.effect('Each opponent sacrifices a creature.').graveyard('bob')).toEqual([]);
  });
});

describe('references in the ability of a permanent', () => {
  test('"and all other creatures" after a target are other than the target', () => {
    const text = '{0}: Target creature gets +3/+3 and other creatures you control get +1/+1 until end of turn.';
    const game = withTrial(creature('Trial', '1/1', text), { alice: { battlefield: ['Grizzly Bears'] } });
    game.activate('Trial', 'Grizzly Bears');
    expect([game.pt('Trial'), game.pt('Grizzly Bears')]).toEqual(['2/2', '5/5']);
  });

  test('"two of them" are of the targets, and not of what the cost exiled', () => {
    const text =
      'Exile the top card of your library: Choose three target creature cards in your graveyard. Return two of them at random to the battlefield and put the other on the bottom of your library.';
    const game = under(text, { alice: { graveyard: ['3 Grizzly Bears'], library: ['Hill Giant'] } }).activate('Trial');
    expect([game.permanents('Grizzly Bears').length, game.library('alice'), game.exile('alice')]).toEqual([
      2,
      ['Grizzly Bears'],
      ['Hill Giant'],
    ]);
  });
});

test('"both an artifact and a creature"', () => {
  const game = play({ bob: { battlefield: ['Ornithopter', 'Hill Giant', 'Bonesplitter'] } });
  expect(game.effect("Destroy each permanent that's both an artifact and a creature.").graveyard('bob')).toEqual([
    'Ornithopter',
  ]);
});

test('"if it isn\'t a mana ability"', () => {
  const game = under("Whenever you activate an ability, if it isn't a mana ability, you gain 1 life.", {
    alice: { battlefield: ['Forest', 'Bonesplitter', 'Grizzly Bears'] },
  });
  expect(game.activate('Forest').life('alice')).toBe(20);
  expect(game.activate('Bonesplitter', 'Grizzly Bears').life('alice')).toBe(21);
});

describe('words that reach further, or less far, than they seem to', () => {
  const withGolem = (text, alice = {}, bob = {}, cards = []) =>
    play({ cards: [creature('Golem', '2/2', text), ...cards], alice, bob });

  test('a cost that takes "another" card leaves the ability working from the graveyard (113.6m)', () => {
    const text =
      'Exile another creature card from your graveyard: Return this card from your graveyard to the battlefield.';
    const game = withGolem(text, { graveyard: ['Golem', 'Hill Giant'] });
    expect(game.activate('Golem').resolve().battlefield('alice')).toEqual(['Golem']);
  });

  test.each([
    [2, 20],
    [3, 23],
  ])('"mill three cards. When you do" with %i cards leaves %i life (603.12)', (size, life) => {
    const text = 'When this creature enters, mill three cards. When you do, you gain 3 life.';
    const game = withGolem(text, { hand: ['Golem'], library: [`${size} Forest`] });
    expect(game.cast('Golem').resolve().life('alice')).toBe(life);
  });

  test('"any number. When you do" triggers for none (107.1c)', () => {
    const text =
      'When this creature enters, reveal any number of Dragon cards from your hand. When you do, you gain 2 life.';
    expect(
      withGolem(text, { hand: ['Golem'] })
        .cast('Golem')
        .resolve()
        .life('alice'),
    ).toBe(22);
  });

  test('"sacrifice two lands. If you do" takes none of one (118.3)', () => {
    const text =
      "If this land would enter, sacrifice two untapped lands instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard.";
    const vale = (lands) =>
      play({ cards: [card('Vale', 'Land', text, { mana_cost: '' })], alice: { hand: ['Vale'], battlefield: [lands] } });
    expect(vale('Forest').playLand('Vale').battlefield('alice')).toEqual(['Forest']);
    expect(vale('2 Forest').playLand('Vale').battlefield('alice')).toEqual(['Vale']);
  });

  test('"otherwise" about the same card covers choosing not to move it', () => {
    const game = play({ alice: { library: ['Forest'] } }).effect(
      "Look at the top card of your library. If it's a land card, you may put it onto the battlefield tapped. Otherwise, put it into your hand.",
    );
    expect(game.fork().choose(true).battlefield('alice')).toEqual(['Forest']);
    expect(game.choose(false).hand('alice')).toEqual(['Forest']);
  });

  test('"instead of putting it into your graveyard" passes over a spell that another owns', () => {
    const text =
      'Whenever you cast an instant spell, exile that card instead of putting it into your graveyard as it resolves.';
    const game = withGolem(text, { battlefield: ['Golem'] }, { graveyard: ['Nap'] }, [
      card('Nap', 'Instant', 'You gain 1 life.'),
    ]);
    game.effect('You may cast target instant card from a graveyard.').choose(true).resolve();
    expect([game.life('alice'), game.graveyard('bob')]).toEqual([21, ['Nap']]);
  });

  test('"the creature is a Vampire" holds as it enters (611.2e)', () => {
    const game = withGolem('Whenever a Vampire enters, you gain 1 life.', {
      battlefield: ['Golem'],
      graveyard: ['Hill Giant'],
    }).effect(
      'Return target creature card from your graveyard to the battlefield. The creature is a Vampire in addition to its other types.',
    );
    expect(game.resolve().life('alice')).toBe(21);
  });

  test('"spent to cast them" asks about each creature that enters', () => {
    const text =
      'Other creatures you control enter with an additional +1/+1 counter on them for each mana from an artifact spent to cast them.';
    const game = withGolem(text, { battlefield: ['Golem', 'Forest', 'Sol Ring'], hand: ['Grizzly Bears'] });
    expect(game.cast('Grizzly Bears').resolve().pt('Grizzly Bears')).toBe('3/3');
  });

  test('who "may play that card" does not change with the creature\'s controller', () => {
    const text =
      "Whenever a creature deals combat damage to a player, that player exiles the top card of their library. Until end of turn, that creature's controller may play that card.";
    const game = withGolem(text, { battlefield: ['Golem'] }, { library: ['Forest'] });
    game.attack('Golem').advance('main2').effect('Target opponent gains control of target creature.');
    expect(game.can('playLand', 'Forest', { player: 'alice' })).toBe(true);
  });

  test.each([
    ['+X/+X', '5/5'],
    ['-X/-X', '1/1'],
  ])('X is known to each option: %s', (option, size) => {
    const game = play({ alice: { battlefield: ['Hill Giant', '2 Swamp'] } }).effect(
      'Target creature gets +X/+X or -X/-X until end of turn, where X is the number of Swamps you control.',
    );
    expect(game.choose(option).pt('Hill Giant')).toBe(size);
  });

  test('"equipped" is not said of an Equipment', () => {
    const game = play({
      cards: [card('Axe', 'Artifact — Equipment', '')],
      alice: { battlefield: ['Axe', 'Hill Giant'] },
    });
    game.effect('Each equipped creature and Equipment you control gains deathtouch until end of turn.');
    expect([game.keywords('Axe'), game.keywords('Hill Giant')]).toEqual([['deathtouch'], []]);
  });

  test('what "this spell has" on a condition, a creature has on the stack', () => {
    const game = withGolem('This spell has storm as long as you control a Forest.', {
      battlefield: ['Forest'],
      hand: ['Golem'],
    });
    expect(game.cast('Golem').state.stack).toHaveLength(2);
  });

  test('in "abilities of Equipment that target this creature", the abilities target', () => {
    const game = withGolem(
      'Activated abilities of Equipment you control that target this creature cost {1} less to activate.',
      { battlefield: ['Golem', 'Hill Giant', 'Axe'] },
      {},
      [card('Axe', 'Artifact — Equipment', 'Equip {1}')],
    );
    expect(game.fork().activate('Axe', 'Hill Giant').refusal().status).toBe(422);
    expect(game.activate('Axe', 'Golem').resolve().permanent('Axe').attachedTo).toBe(game.permanent('Golem').id);
  });

  test('"{3}, {T} or {U}, {T}" is two whole costs', () => {
    const shard = (lands) =>
      play({
        cards: [card('Shard', 'Artifact', '{3}, {T} or {U}, {T}: You gain 1 life.')],
        alice: { battlefield: ['Shard', lands] },
      });
    expect(shard('Island').activate('Shard').resolve().life('alice')).toBe(21);
    expect(shard('3 Forest').activate('Shard').resolve().life('alice')).toBe(21);
    expect(shard('2 Forest').can('activate', 'Shard')).toBe(false);
  });

  test('an ability works in each zone that its restriction names (113.6b)', () => {
    const text =
      "{0}: Return this creature to its owner's hand. Activate only if this creature is on the battlefield or in your graveyard.";
    for (const zone of ['battlefield', 'graveyard'])
      expect(
        withGolem(text, { [zone]: ['Golem'] })
          .activate('Golem')
          .resolve()
          .hand('alice'),
      ).toEqual(['Golem']);
  });

  test.each([
    'Each Giant you control gets +X/+X, where X is the number of other Giants you control.',
    'All Giant creatures get +1/+1 for each other Giant on the battlefield.',
  ])('"other" looks from each creature in "%s"', (text) => {
    expect(withGolem(text, { battlefield: ['Golem', 'Hill Giant'] }).pt('Hill Giant')).toBe('3/3');
    const two = withGolem(text, { battlefield: ['Golem', { card: 'Hill Giant', id: 'giant' }, 'Hill Giant'] });
    expect(two.pt('giant')).toBe('4/4');
  });

  test.each([
    ['Hill Giant', false],
    ['Llanowar Elves', true],
  ])('"block or be blocked by" names whom for both: %s', (attacker, allowed) => {
    const text = "This creature can't block or be blocked by creatures with power 2 or greater.";
    const game = withGolem(text, { battlefield: [attacker] }, { battlefield: ['Golem'] });
    game.attack(attacker).block(['Golem', attacker]);
    if (allowed) expect(game.advance('endCombat').graveyard('alice')).toEqual([attacker]);
    else expect(game.refusal().status).toBe(422);
  });

  test('"for each counter on them" counts for each creature by itself', () => {
    const game = withGolem('Creatures you control get +1/+1 for each slime counter on them.', {
      battlefield: ['Golem', { card: 'Hill Giant', counters: { slime: 2 } }],
    });
    expect([game.pt('Golem'), game.pt('Hill Giant')]).toEqual(['2/2', '5/5']);
  });

  test('in "Giants and/or creatures with flying" a Giant needs no flying', () => {
    const game = withGolem('Giants and/or creatures with flying get +1/+1.', { battlefield: ['Golem', 'Hill Giant'] });
    expect([game.pt('Golem'), game.pt('Hill Giant')]).toEqual(['2/2', '4/4']);
  });

  test('with no commander, no color is outside its identity (903.4f)', () => {
    const text = "This creature has protection from each color that's not in your commander's color identity.";
    const game = withGolem(text, { battlefield: ['Golem', 'Mountain'], hand: ['Lightning Bolt'] });
    expect(game.cast('Lightning Bolt', 'Golem').resolve().graveyard('alice')).toContain('Golem');
  });

  test('an amount to prevent that several recipients would share is refused', () => {
    const text =
      'If a creature would deal combat damage to you and/or one or more creatures you control, prevent 1 of that damage.';
    const game = withGolem(text, { battlefield: ['Hill Giant'] }, { battlefield: ['Golem'] });
    expect(game.attack('Hill Giant').refusal().code).toMatch(/^unsupported/);
  });
});
