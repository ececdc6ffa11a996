import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const withCard = (made, alice = {}, more = {}) =>
  play({ cards: [made], ...more, alice: { ...alice, battlefield: [made.name, ...(alice.battlefield ?? [])] } });

describe('space sculptor (702.158)', () => {
  const sculpted = () =>
    withCard(
      enchantment('Sculptor', 'Space sculptor'),
      { battlefield: ['Hill Giant'] },
      { bob: { battlefield: ['Grizzly Bears'] } },
    );

  test('its controller chooses sectors last (704.5u)', () => {
    expect(sculpted().decision().player).toBe('bob');
  });

  test('a sector is remembered, and only its creatures are affected', () => {
    const game = sculpted().choose('alpha', 'beta');
    game.effect('Destroy all creatures in the sector of your choice.').choose('alpha');
    expect([game.graveyard('bob'), game.graveyard('alice')]).toEqual([['Grizzly Bears'], []]);
  });

  test('creatures block only in their own sector', () => {
    const attacking = (sector) =>
      sculpted()
        .choose('alpha', sector)
        .effect('Creatures in each sector can be blocked this turn only by creatures in the same sector.')
        .attack('Hill Giant')
        .block(['Grizzly Bears', 'Hill Giant']);
    expect(attacking('beta').refusal().code).toBe('illegal_action');
    expect(attacking('alpha').advance('main2').life('bob')).toBe(20);
  });
});

test("a creature with riot that can't get counters has haste (702.136a)", () => {
  const game = play({
    cards: [creature('Rioter', '2/2', 'Riot'), enchantment('Calm', "Counters can't be put on creatures.")],
    alice: { hand: ['Rioter'], battlefield: ['Calm'] },
  });
  expect(game.cast('Rioter').resolve().keywords('Rioter')).toContain('haste');
});

test("the city's blessing does not wait for priority (702.131b)", () => {
  const text = "Ascend\nAt the beginning of your upkeep, if you have the city's blessing, you gain 1 life.";
  expect(
    withCard(enchantment('Prophet', text), { battlefield: ['9 Forest'] }, { turn: { step: 'untap' } })
      .advance('draw')
      .life('alice'),
  ).toBe(21);
});

test('foretelling can cost less and be done in any turn', () => {
  const game = play({
    cards: [
      enchantment('Charger', "Foretelling cards from your hand costs {1} less and can be done on any player's turn."),
      creature('Omen', '1/1', 'Foretell {0}'),
    ],
    turn: { active: 'bob', priority: 'alice' },
    alice: { battlefield: ['Charger', 'Forest'], hand: ['Omen'] },
  });
  expect(game.special('foretell', 'Omen').exile('alice')).toEqual(['Omen']);
});

test('annihilator X is worked out as it resolves', () => {
  const titan = creature(
    'Titan',
    '2/2',
    'This creature has annihilator X, where X is the number of +1/+1 counters on it.',
  );
  const game = withCard(titan, {}, { bob: { battlefield: ['3 Forest'] } }).attack('Titan');
  expect(game.effect('Put two +1/+1 counters on target creature.').resolve().battlefield('bob')).toEqual(['Forest']);
});

test('a short library limits the cards looked at while scrying', () => {
  const seer = enchantment(
    'Seer',
    'Whenever you scry, you gain 1 life for each card looked at while scrying this way.',
  );
  const game = play(
    { cards: [seer], alice: { battlefield: ['Seer'], library: ['2 Forest'] } },
    { decisions: 'default' },
  );
  expect(game.effect('Scry 3.').resolve().life('alice')).toBe(22);
});

test('a hand and a graveyard are exchanged at once (701.12d)', () => {
  const game = play({ alice: { hand: ['Forest'], graveyard: ['2 Island'] } }).effect(
    'Exchange your hand and graveyard.',
  );
  expect([game.hand('alice'), game.graveyard('alice')]).toEqual([['Island', 'Island'], ['Forest']]);
});

test('"they" in an event is the player who acts', () => {
  const game = withCard(
    enchantment('Fence', "Whenever a player casts a spell they don't own, that player gains 3 life."),
    { battlefield: ['2 Forest'], hand: ['Llanowar Elves'] },
    { bob: { library: ['Llanowar Elves'] } },
  );
  expect(game.cast('Llanowar Elves').resolve().life('alice')).toBe(20);
  game.effect("Exile the top card of target opponent's library. You may play it this turn.");
  expect(game.cast(game.player('bob').exile[0].id, { player: 'alice' }).resolve().life('alice')).toBe(23);
});

test('each opponent who declines pays the price, and no other', () => {
  const game = play({ bob: { hand: ['Forest'] }, carol: { hand: ['Forest'] } });
  game.effect("Each opponent may discard a card. If they don't, they lose 3 life.").choose(true, false);
  expect(game.state.players.map(({ life }) => life)).toEqual([20, 20, 17]);
});

test('a bonus gives way to another while a condition holds', () => {
  const text = 'This creature gets +1/+0. It gets +3/+1 instead as long as you have 25 or more life.';
  const game = withCard(creature('Rogue', '1/1', text));
  expect([game.pt('Rogue'), game.effect('You gain 5 life.').pt('Rogue')]).toEqual(['2/1', '4/2']);
});

test('a land that becomes a creature gets the bonus for lands that are creatures', () => {
  const game = withCard(enchantment('Surge', "Each land gets +2/+2 as long as it's a creature."), {
    battlefield: ['Forest'],
  });
  expect(game.effect("Target land becomes a 1/1 creature until end of turn. It's still a land.").pt('Forest')).toBe(
    '3/3',
  );
});

test('only mana of the chosen color is added to', () => {
  const text =
    "As this artifact enters, choose a color.\nWhenever a land's ability causes you to add one or more mana of the chosen color, add an additional one mana of that color.";
  const game = play({
    cards: [card('Sun', 'Artifact', text)],
    alice: { battlefield: [{ card: 'Sun', chosen: 'green' }, 'Forest', 'Island'] },
  });
  expect(game.activate('Forest').activate('Island').mana('alice')).toBe('{U}{G}{G}');
  expect(game.effect('Double the amount of each type of unspent mana you have.').mana('alice')).toBe(
    '{U}{U}{G}{G}{G}{G}',
  );
});

test('an opponent may cast a creature for nothing, with flash, if any player may', () => {
  const text =
    'Any player may cast creature spells with mana value 3 or less without paying their mana costs and as though they had flash.';
  const game = withCard(enchantment('Lure', text), {}, { bob: { hand: ['Grizzly Bears', 'Hill Giant'] } }).pass();
  expect([game.can('cast', 'Grizzly Bears'), game.can('cast', 'Hill Giant')]).toEqual([true, false]);
});

test('only the next spell is copied', () => {
  const game = play({ cards: [card('Gift', 'Instant', 'You gain 1 life.')], alice: { hand: ['2 Gift'] } });
  game.effect('Copy the next spell you cast this turn when you cast it. You may choose new targets for the copy.');
  expect(game.cast('Gift').resolve().cast('Gift').resolve().life('alice')).toBe(23);
});

test('only what enters as a creature gets the counter', () => {
  const text =
    'Return target permanent card from your graveyard to the battlefield. If a creature enters this way, it enters with an additional +1/+1 counter on it.';
  const counters = (name) =>
    play({ alice: { graveyard: [name] } })
      .effect(text)
      .counters(name);
  expect([counters('Hill Giant'), counters('Forest')]).toEqual([{ '+1/+1': 1 }, {}]);
});

test('an X that is defined before the modes serves each of them', () => {
  const text = '{0}: Choose one. X is the number of lands you control.\n• Scry X.\n• You gain X life.';
  const game = withCard(enchantment('Voice', text), { battlefield: ['2 Forest'] });
  expect(
    game
      .activate('Voice', { modes: [2] })
      .resolve()
      .life('alice'),
  ).toBe(22);
});

test('a player who "chooses target creature" chooses the target', () => {
  const game = withCard(
    enchantment('Plague', "At the beginning of each player's end step, that player chooses target creature. Tap it."),
    { battlefield: ['Hill Giant', 'Grizzly Bears'] },
    { turn: { active: 'bob' } },
  );
  expect(game.advance('end').decision()).toMatchObject({ player: 'bob', kind: 'target' });
});

test('"a land or double-faced card" may be a land card', () => {
  const game = play({ alice: { graveyard: ['Forest', 'Hill Giant'] } });
  expect(game.effect('Return a land or double-faced card from your graveyard to your hand.').hand('alice')).toEqual([
    'Forest',
  ]);
});

test('a revealed spell "with lesser mana value" is compared with the spell that was cast', () => {
  const text =
    "Whenever you cast a spell, reveal the top card of your library. You may cast it without paying its mana cost if it's a spell with lesser mana value. If you don't cast it, put it into your hand.";
  const game = withCard(enchantment('Crafter', text), {
    battlefield: ['2 Forest'],
    hand: ['Grizzly Bears'],
    library: ['Llanowar Elves', 'Hill Giant'],
  });
  game.cast('Grizzly Bears').resolve().choose(true);
  expect([game.permanents('Llanowar Elves').length, game.hand('alice')]).toEqual([1, ['Hill Giant']]);
});

describe('heal (701.69)', () => {
  const text =
    'If damage would be dealt to this creature, instead that damage is dealt, but all other damage already dealt to it is healed.';
  const healer = (more) => withCard(creature('Healer', '0/4', text), {}, more);
  const THREE = 'This spell deals 3 damage to each creature.';

  test('only the latest damage stays marked', () => {
    expect(healer().effect(THREE).effect(THREE).graveyard('alice')).toEqual([]);
  });

  test('what two sources deal at once adds up', () => {
    const game = healer({ bob: { battlefield: ['Grizzly Bears', 'Hill Giant'] } });
    game.effect('Each creature your opponents control deals damage equal to its power to each creature you control.');
    expect(game.graveyard('alice')).toEqual(['Healer']);
  });
});
