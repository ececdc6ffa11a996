import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Sentences in which a word could be taken to refer to the wrong thing.

const GIANT = { battlefield: ['Hill Giant'] };

test('"it" that gets a +1/+1 counter is the creature, not the spell that targets it', () => {
  const hero = creature(
    'Hero',
    '1/1',
    'Whenever you cast a spell that targets this creature, put a +1/+1 counter on it.',
  );
  const game = play({
    cards: [hero, card('Nudge', 'Instant', 'Untap target creature.')],
    alice: { battlefield: ['Hero'], hand: ['Nudge'] },
  });
  expect(game.cast('Nudge').resolve().pt('Hero')).toBe('2/2');
});

test('"it" that deals more damage when kicked is the spell, not its target', () => {
  const text =
    'Kicker {0}\nZap deals 1 damage to target creature. If this spell was kicked, it deals 2 damage to that creature instead.';
  const game = play({
    cards: [card('Zap', 'Instant', text, {}), creature('Leech', '5/5', 'Lifelink')],
    alice: { hand: ['Zap'] },
    bob: { battlefield: ['Leech'] },
  });
  game.cast('Zap').choose(true).resolve();
  expect([game.permanent('Leech').damage, game.life('bob')]).toEqual([2, 20]);
});

test.each([
  ['Target creature gets +1/+1 and gains your choice of reach or haste until end of turn.', ['reach']],
  ['Target creature gets +1/+1 until end of turn. That creature gets +2/+2 instead if you control a Giant.', []],
])('all of "%s" ends with the turn', (text, choices) => {
  expect(
    play({ alice: GIANT })
      .effect(text)
      .choose(...choices)
      .advance('upkeep')
      .pt('Hill Giant'),
  ).toBe('3/3');
});

test('"it also deals" is the spell again', () => {
  const text =
    'Kicker {0}\nZap deals 1 damage to target creature. If this spell was kicked, it also deals 2 damage to you.';
  const game = play({
    cards: [card('Zap', 'Instant', text), creature('Leech', '5/5', 'Lifelink')],
    alice: { hand: ['Zap'] },
    bob: { battlefield: ['Leech'] },
  });
  expect(['alice', 'bob'].map(game.cast('Zap').choose(true).resolve().life)).toEqual([18, 20]);
});

test('"if it targets", in a discount, is the ability', () => {
  const text =
    '{1}: Tap target creature. This ability costs {1} less to activate if it targets a creature with power 3 or less.';
  const game = play({
    cards: [card('Net', 'Artifact', text), creature('Titan', '6/6')],
    alice: { battlefield: ['Net', 'Hill Giant', 'Titan'] },
  });
  expect(game.fork().activate('Net', 'Titan').refusal().code).toBe('illegal_action');
  expect(game.activate('Net', 'Hill Giant').resolve().tapped('Hill Giant')).toBe(true);
});

test('"if you lose the flip" is no part of "if you win the flip"', () => {
  const text =
    'Flip a coin. If you win the flip, target creature gets +2/+0 until end of turn. If you lose the flip, it gets -0/-2 until end of turn.';
  const game = play({ alice: GIANT }).effect(text);
  const sizes = game.decision().options.map(({ value }) => game.fork().choose(value).pt('Hill Giant'));
  expect(sizes.sort()).toEqual(['3/1', '5/3']);
});

test.each([
  [
    'Untap target creature and each other creature that shares a color with it. Those creatures get +2/+0 until end of turn.',
    'Hill Giant',
    '5/3',
  ],
  [
    'Until end of turn, target land becomes a 4/3 creature. If you control a Giant, it has base power and toughness 1/1 until end of turn instead.',
    'Forest',
    '1/1',
  ],
])('"%s" makes %s a %s', (text, name, size) => {
  expect(
    play({ alice: { battlefield: ['Hill Giant', 'Forest'] } })
      .effect(text)
      .pt(name),
  ).toBe(size);
});

test('an "instead" that comes first replaces all of the sentence before', () => {
  const text = 'Draw a card, then discard a card. If you control a Giant, instead draw three cards.';
  const game = play({ alice: { ...GIANT, library: ['3 Forest'] } }).effect(text);
  expect(game.zone('alice', 'hand')).toHaveLength(3);
});

test('"that much life" after damage equal to a number is that number', () => {
  const game = play({ alice: GIANT }).effect('Prevent all damage that would be dealt to players this turn.');
  game.effect(
    'Target creature deals damage to you equal to the number of creatures you control and you gain that much life.',
  );
  expect(game.life('alice')).toBe(21);
});

test('excess damage "to a creature" is not that to a planeswalker', () => {
  const text = 'Zap deals 5 damage to any target. If excess damage was dealt to a creature this way, you gain 1 life.';
  const cards = [card('Zap', 'Instant', text), card('Sage', 'Planeswalker', '', { loyalty: '2' })];
  const game = play({ cards, alice: { hand: ['Zap'], battlefield: ['Sage', 'Hill Giant'] } });
  const lives = ['Sage', 'Hill Giant'].map((target) => game.fork().cast('Zap', target).resolve().life('alice'));
  expect(lives).toEqual([20, 21]);
});

test('"creatures you control that entered this turn" are still there', () => {
  const game = play().effect('Create two 1/1 white Soldier creature tokens.').effect('Destroy all creatures.');
  game.effect('You gain X life, where X is the number of creatures you control that entered this turn.');
  expect(game.life('alice')).toBe(20);
});

test('the defending player of "each attacking creature" is its own', () => {
  const game = play({
    alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
    bob: { battlefield: ['Forest'] },
    carol: { battlefield: ['3 Forest'] },
  }).attack({ attacker: 'Hill Giant', defender: 'bob' }, { attacker: 'Grizzly Bears', defender: 'carol' });
  game.effect('Each attacking creature gets +1/+0 until end of turn for each land defending player controls.');
  expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['4/3', '5/2']);
});

test('"before attackers are declared" is before the first combat\'s (506.7d)', () => {
  const text = '{0}: You gain 1 life. Activate only during your turn, before attackers are declared.';
  const game = play({ cards: [card('Gong', 'Artifact', text)], alice: { battlefield: ['Gong'] } });
  expect(game.advance('beginCombat').can('activate', 'Gong')).toBe(true);
  game.effect('After this phase, there is an additional combat phase.').advance('endCombat').advance('beginCombat');
  expect([game.state.turn.active, game.can('activate', 'Gong')]).toEqual(['alice', false]);
});

test('"for each" makes one gain of life beside mana, but an accepted offer happens again', () => {
  const cards = [
    enchantment('Bell', 'Whenever you gain life or create one or more tokens, target opponent loses 1 life.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Bell', '2 Forest'] }, carol: {} }, { decisions: 'default' });
  expect(game.fork().effect('For each Forest you control, add {C} and you gain 1 life.').state.stack).toHaveLength(1);
  game.effect('Each opponent may create a Food token. For each opponent who does, create a Food token.');
  expect(game.state.stack).toHaveLength(2);
});

test('"another target player" is not the first target', () => {
  const game = play().effect('Target player gains 1 life. Another target player loses 1 life.', 'bob', 'bob');
  expect(game.refusal().code).toBe('illegal_action');
});

test('"that opponent" is the player who was called an opponent', () => {
  const text =
    'Whenever a player attacks one of your opponents, that attacking player gains 1 life and that opponent loses 1 life.';
  const game = play({ cards: [enchantment('Feud', text)], alice: { battlefield: ['Feud', 'Hill Giant'] } });
  expect(['alice', 'bob'].map(game.attack('Hill Giant').resolve().life)).toEqual([21, 19]);
});

test('"enchanted creature or enchantment creature" need not be both', () => {
  const cards = [creature('Nymph', '1/1', '', { type_line: 'Enchantment Creature' })];
  const game = play({ cards, alice: { battlefield: ['Nymph'] } });
  expect(game.effect('Tap target enchanted creature or enchantment creature.').tapped('Nymph')).toBe(true);
});

test('a spell that has split second if it was kicked has it on the stack', () => {
  const text = 'Kicker {0}\nIf this spell was kicked, it has split second.\nYou gain 1 life.';
  const game = play({ cards: [card('Flash', 'Instant', text)], alice: { hand: ['2 Flash'] } });
  expect(game.cast('Flash').choose(true).cast('Flash').refusal().rule).toBe('702.61a');
});

test("a creature's own permission to be cast for nothing works in the hand", () => {
  const text =
    'If you control a Giant, you may cast this creature without paying its mana cost and as though it had flash.';
  const game = play({
    cards: [creature('Lurker', '2/2', text, { mana_cost: '{9}' })],
    alice: { ...GIANT, hand: ['Lurker'] },
  });
  expect(game.cast('Lurker').resolve().battlefield('alice')).toContain('Lurker');
});

test('a creature that has died is known to have been enchanted', () => {
  const cards = [
    creature('Smith', '1/1', 'Whenever another creature dies, if it was enchanted, you gain 1 life.'),
    card('Halo', 'Enchantment — Aura', 'Enchant creature'),
  ];
  const game = play({ cards, alice: { battlefield: ['Smith', 'Hill Giant'], hand: ['Halo'] } });
  game.cast('Halo', 'Hill Giant').resolve().effect('Destroy target creature.', 'Hill Giant');
  expect(game.resolve().life('alice')).toBe(21);
});

test('an X that each player uses is not added up', () => {
  const text = 'Each player gains X life and you gain X life, where X is the number of creatures you control.';
  expect(play({ alice: GIANT }).effect(text).life('alice')).toBe(22);
});

test('"then" goes on whether or not the "if" about its target held', () => {
  const text = 'Tap target creature if its power is 4 or greater. Then that creature gets +1/+1 until end of turn.';
  expect(play({ alice: GIANT }).effect(text).pt('Hill Giant')).toBe('4/4');
});

test('attacking creatures that will not untap stay tapped after combat', () => {
  const game = play({ alice: GIANT }).attack('Hill Giant');
  game.effect("Each attacking creature doesn't untap during its controller's next untap step.");
  expect(game.advance('upkeep').advance('end').advance('upkeep').tapped('Hill Giant')).toBe(true);
});

test('what a creature gains when it returns later, it gains then', () => {
  const text =
    'Exile target creature. Return it to the battlefield at the beginning of the next end step. It gets +1/+1.';
  expect(play({ alice: GIANT }).effect(text).advance('end').resolve().pt('Hill Giant')).toBe('4/4');
});

test('"that card" is not a token that copies it', () => {
  const text =
    "Exile target creature card from your graveyard. Create a token that's a copy of that card, except it's 1/1. You gain life equal to that card's power.";
  expect(
    play({ alice: { graveyard: ['Hill Giant'] } })
      .effect(text)
      .life('alice'),
  ).toBe(23);
});

test('"the copy" is the copy, whatever was said of the original since', () => {
  const text = "Whenever you cast a spell, copy it. If it's a permanent spell, the copy gets +1/+1.";
  const game = play({
    cards: [
      enchantment('Mirror', text),
      creature('Imp', '1/1', 'When this creature enters, you gain life equal to its power.'),
    ],
    alice: { battlefield: ['Mirror'], hand: ['Imp'] },
  });
  expect(game.cast('Imp').resolve().life('alice')).toBe(23);
});

test('an attack with one "and/or" the other triggers once', () => {
  const text = 'Whenever you attack with this creature and/or a Giant, you gain 1 life.';
  const game = play({ cards: [creature('Scout', '1/1', text)], alice: { battlefield: ['Scout', 'Hill Giant'] } });
  expect(game.attack('Scout', 'Hill Giant').resolve().life('alice')).toBe(21);
});

test('"the chosen cards" are those of every choice', () => {
  const text =
    'Choose a creature card in your graveyard, then choose a land card in your graveyard. Return the chosen cards to the battlefield.';
  const game = play({ alice: { graveyard: ['Hill Giant', 'Forest'] } }).effect(text);
  expect(game.battlefield('alice')).toEqual(expect.arrayContaining(['Hill Giant', 'Forest']));
});

test.each([
  [true, ['Forest']],
  [false, []],
])('"otherwise" answers the latest "if", within "if you do" (%s)', (pays, graveyard) => {
  const text =
    "You may pay 1 life. If you do, reveal the top card of your library. If it's a creature card, put it onto the battlefield. Otherwise, put it into your graveyard.";
  const game = play({ alice: { library: ['Forest'] } });
  expect(game.effect(text).choose(pays).graveyard('alice')).toEqual(graveyard);
});

test('X has its value though the player declines to pay it', () => {
  const text = "You may pay X life, where X is the number of Giants you control. If you don't, you gain X life.";
  expect(play({ alice: GIANT }).effect(text).choose(false).life('alice')).toBe(21);
});

test('of two clauses with their own subjects, only the second is delayed', () => {
  const game = play().effect('You gain 2 life, and you lose 1 life at the beginning of the next end step.');
  expect([game.life('alice'), game.advance('end').resolve().life('alice')]).toEqual([22, 21]);
});

test.each([
  [true, ['Hill Giant']],
  [false, []],
])('a card is exiled later only if it was returned (%s)', (returns, exile) => {
  const text =
    'You may return target creature card from your graveyard to the battlefield. Exile it at the beginning of the next end step.';
  const game = play({ alice: { graveyard: ['Hill Giant'] } }).effect(text);
  expect(game.choose(returns).advance('end').resolve().exile('alice')).toEqual(exile);
});

test('an Aura that returns from the graveyard sees what it enchants die', () => {
  const text = 'Enchant creature\nWhen enchanted creature dies, return this card from your graveyard to your hand.';
  const game = play({
    cards: [card('Echo', 'Enchantment — Aura', text)],
    alice: { battlefield: ['Hill Giant'], hand: ['Echo'] },
  });
  expect(game.cast('Echo').resolve().effect('Destroy target creature.').resolve().hand('alice')).toEqual(['Echo']);
});

test('in "an ability of a creature that isn\'t a mana ability", the ability is what is none', () => {
  const text = "Whenever you activate an ability of a creature that isn't a mana ability, you gain 1 life.";
  const game = play({
    cards: [
      enchantment('Watch', text),
      creature('Elf', '1/1', '{T}: Add {G}.'),
      creature('Imp', '1/1', '{T}: Scry 0.'),
    ],
    alice: { battlefield: ['Watch', 'Elf', 'Imp'] },
  });
  expect(game.activate('Elf').activate('Imp').resolve().life('alice')).toBe(21);
});

test('a copy of "that card" is not a copy of what the creature was copying', () => {
  const text = "Whenever a nontoken creature dies, exile it. If you do, create a token that's a copy of that card.";
  const game = play({
    cards: [enchantment('Tomb', text), creature('Imp', '1/1')],
    alice: { battlefield: ['Tomb', 'Imp', 'Hill Giant'] },
  });
  game.effect('Target Beast becomes a copy of target Giant. Then destroy that Beast.').resolve();
  expect(game.pt('Imp')).toBe('1/1');
});

test('after a choice of two ways, "this way" is either', () => {
  const text =
    'Discard a card or sacrifice a permanent. You gain 1 life for each land card put into a graveyard this way.';
  const game = play({ alice: { hand: ['Forest'] } });
  expect(game.effect(text).life('alice')).toBe(21);
});

test('"each card exiled this way" takes in the card whose ability it is', () => {
  const text =
    'When this creature dies, exile it, then exile target creature. You gain 1 life for each card exiled this way.';
  const game = play({ cards: [creature('Imp', '1/1', text)], alice: { battlefield: ['Imp', 'Hill Giant'] } });
  expect(game.effect('Destroy target Beast.').resolve().life('alice')).toBe(22);
});

test('who can\'t "exile two cards" exiles none', () => {
  const game = play({ alice: { graveyard: ['Forest'] } });
  game.effect("Exile two cards from your graveyard. If you can't, you gain 1 life.");
  expect([game.exile('alice'), game.life('alice')]).toEqual([[], 21]);
});

test('"play a land or cast a spell" takes in a copy that is cast', () => {
  const game = play({
    cards: [
      enchantment('Watch', 'Whenever you play a land or cast a spell, you gain 1 life.'),
      card('Nudge', 'Instant', 'Scry 0.'),
    ],
    alice: { battlefield: ['Watch'], graveyard: ['Nudge'] },
  });
  game.effect('Exile target card from your graveyard and copy it. You may cast the copy without paying its mana cost.');
  expect(game.choose(true).resolve().life('alice')).toBe(21);
});

test('"you may untap it and …" is offered for what is untapped', () => {
  const game = play({ bob: GIANT }).effect('You may untap target creature and gain control of it.').choose(true);
  expect(game.battlefield('alice')).toEqual(['Hill Giant']);
});

test('a card that exiles itself is no part of the evidence', () => {
  const text = 'When this creature dies, you may exile it and collect evidence 1.';
  const game = play({
    cards: [creature('Imp', '1/1', text, { mana_cost: '{1}' })],
    alice: { battlefield: ['Imp'] },
  });
  expect(game.effect('Destroy target creature.').resolve().graveyard('alice')).toContain('Imp');
});

test('"the exiled card\'s owner" may cast each of several', () => {
  const text =
    "When this enchantment enters, exile all creatures.\nWhen this enchantment leaves the battlefield, the exiled card's owner may cast that card without paying its mana cost.";
  const game = play({ cards: [enchantment('Cell', text)], alice: { ...GIANT, hand: ['Cell'] }, bob: GIANT });
  game.cast('Cell').resolve().effect('Destroy target enchantment.').resolve().choose(true, true).resolve();
  expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([['Hill Giant'], ['Hill Giant']]);
});

test('what was "attached to that creature" is known after the blocker has died', () => {
  const text =
    'Whenever this creature blocks or becomes blocked by a creature, destroy all Equipment attached to that creature at end of combat.';
  const game = play({
    cards: [creature('Ooze', '4/4', text), card('Club', 'Artifact — Equipment', 'Equip {0}')],
    alice: { battlefield: ['Hill Giant', 'Club'] },
    bob: { battlefield: ['Ooze'] },
  });
  game.activate('Club').resolve().attack('Hill Giant').block(['Ooze', 'Hill Giant']).resolve().advance('end');
  expect(game.graveyard('alice')).toEqual(['Hill Giant', 'Club']);
});

test('a card sees itself "put into your hand from your graveyard"', () => {
  const text = 'When this card is put into your hand from your graveyard, you gain 2 life.';
  const game = play({ cards: [creature('Imp', '1/1', text)], alice: { graveyard: ['Imp'] } });
  game.effect('Return target creature card from your graveyard to your hand.').resolve();
  expect(game.life('alice')).toBe(22);
});

test('a card that has no abilities in the graveyard does not see itself leave it (603.10a)', () => {
  const cards = [
    creature('Imp', '1/1', 'When this card is put into your hand from your graveyard, you gain 2 life.'),
    creature('Jailer', '2/1', 'Cards in graveyards lose all abilities.'),
  ];
  const game = play({ cards, alice: { graveyard: ['Imp'], battlefield: ['Jailer'] } });
  game.effect('Return target creature card from your graveyard to your hand.').resolve();
  expect(game.life('alice')).toBe(20);
});
