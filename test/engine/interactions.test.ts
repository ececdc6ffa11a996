import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Two effects that meet in a way that an official ruling has had to explain, played with made-up cards.

const game = (cards, setup) => play({ cards, ...setup }, { until: 'stackEmpty' });
const BECOME = 'Target creature becomes a copy of another target creature.';

describe('a spell that targets one creature twice targets only a single creature (115.9c)', () => {
  const twice = card(
    'Twice',
    'Instant',
    'Target creature gets +1/+0 until end of turn. Target creature gets +0/+1 until end of turn.',
  );

  test('for a trigger', () => {
    const trial = enchantment(
      'Trial',
      'Whenever you cast a spell that targets only a single creature, you gain 1 life.',
    );
    const it = game([twice, trial], { alice: { battlefield: ['Trial', 'Hill Giant'], hand: ['Twice'] } });
    expect(it.cast('Twice').life('alice')).toBe(21);
  });

  test('and "the target" that is changed is both', () => {
    const drubb = creature(
      'Drubb',
      '1/1',
      '{0}: Change the target of target spell that targets only a single creature to this creature.',
    );
    const it = play({ cards: [twice, drubb], alice: { battlefield: ['Drubb', 'Hill Giant'], hand: ['Twice'] } });
    expect(it.cast('Twice', 'Hill Giant', 'Hill Giant').activate('Drubb').resolve().pt('Drubb')).toBe('2/2');
  });
});

test('mana from a creature card in a hand is not mana from a creature (109.2)', () => {
  const cards = [
    creature('Guide', '1/1', 'Exile this card from your hand: Add {G}.'),
    creature('Myr', '5/6', 'Spend only mana produced by creatures to cast this spell.', { mana_cost: '{1}' }),
  ];
  expect(
    game(cards, { alice: { hand: ['Guide', 'Myr'] } })
      .activate('Guide')
      .cast('Myr')
      .refusal().code,
  ).toBe('illegal_action');
  expect(
    game(cards, { alice: { battlefield: ['Llanowar Elves'], hand: ['Myr'] } })
      .cast('Myr')
      .pt('Myr'),
  ).toBe('5/6');
});

test('a discarded card that has no abilities in the graveyard does not trigger (603.10)', () => {
  const cards = [
    creature('Pet', '1/1', 'When you discard this card, you gain 1 life.'),
    enchantment('Jail', 'Cards in graveyards lose all abilities.'),
  ];
  const lifeWith = (battlefield) =>
    game(cards, { alice: { battlefield, hand: ['Pet'] } })
      .effect('Discard a card.')
      .life('alice');
  expect([lifeWith([]), lifeWith(['Jail'])]).toEqual([21, 20]);
});

test('a card that is exiled in place of being put into a graveyard is still "it" (400.7j)', () => {
  const trial = enchantment('Trial', 'If a card would be put into a graveyard from anywhere, exile it instead.');
  const it = game([trial], { alice: { battlefield: ['Trial'], library: ['Forest', 'Hill Giant'] } });
  it.effect(
    "Put the bottom card of your library into your graveyard. If it's a creature card, put it onto the battlefield.",
  );
  expect(it.battlefield('alice')).toEqual(['Trial', 'Hill Giant']);
});

test('a state trigger about a choice that was never made does not trigger (607.5a)', () => {
  const text =
    'As this creature enters, choose a color.\nWhen you control no permanents of the chosen color, sacrifice this creature.';
  const it = game([creature('Scarecrow', '4/4', text)], {
    alice: { battlefield: [{ card: 'Hill Giant', id: 'it' }, { card: 'Scarecrow', chosen: 'green' }, 'Grizzly Bears'] },
  });
  expect(it.effect(BECOME, 'it', 'Scarecrow').pt('it')).toBe('4/4');
});

test('an ability that is copied again may be activated again (602.5c)', () => {
  const walla = creature('Walla', '1/1', '{0}: You gain 1 life. Activate only once each turn.');
  const it = game([walla], {
    alice: {
      battlefield: [
        { card: 'Hill Giant', id: 'it' },
        { card: 'Walla', id: 'model' },
      ],
    },
  });
  it.effect(BECOME, 'it', 'model').activate('it').effect(BECOME, 'it', 'model').activate('it');
  expect([it.life('alice'), it.activate('it').refusal().code]).toEqual([22, 'illegal_action']);
});

test('an ability that names its grantor is refused once a third object has gained it', () => {
  const cards = [
    creature('Mimic', '1/1', '{0}: This creature gains all activated abilities of target creature until end of turn.'),
    card('Torch', 'Artifact — Equipment', 'Equipped creature has "Sacrifice Torch: You gain 1 life."'),
  ];
  const it = game(cards, {
    alice: { battlefield: ['Mimic', 'Hill Giant', { card: 'Torch', attachedTo: 'Hill Giant' }] },
  });
  expect(it.activate('Mimic', 'Hill Giant').activate('Mimic', { ability: 2 }).refusal().code).toBe('unsupported_card');
});

test("a sacrifice that pays for an ability of an opponent's permanent is not caused by an opponent (602.2a)", () => {
  const cards = [
    enchantment('Ward', "Spells and abilities your opponents control can't cause you to sacrifice permanents."),
    enchantment('Altar', 'Sacrifice a land: You gain 1 life. Any player may activate this ability.'),
  ];
  const it = game(cards, { alice: { battlefield: ['Ward', 'Forest'] }, bob: { battlefield: ['Altar'] } });
  expect(it.activate('Altar', { player: 'alice' }).life('alice')).toBe(21);
});

test("\"creatures don't untap during that player's next untap step\" holds everyone's (502.3)", () => {
  const muse = enchantment('Muse', "Untap all permanents you control during each other player's untap step.");
  const it = game([muse], {
    alice: { battlefield: ['Muse', { card: 'Hill Giant', tapped: true }, { card: 'Forest', tapped: true }] },
  });
  it.effect("Creatures don't untap during target player's next untap step.", 'bob').advance('upkeep');
  expect([it.tapped('Hill Giant'), it.tapped('Forest')]).toEqual([true, false]);
});

test('a creature that is tapped for mana can be untapped for the same cost (601.2g)', () => {
  const fountain = card('Fountain', 'Artifact', '{G}, Untap a tapped creature you control: You gain 1 life.');
  const it = game([fountain], { alice: { battlefield: ['Fountain', 'Llanowar Elves'] } }).activate('Fountain');
  expect([it.life('alice'), it.tapped('Llanowar Elves')]).toEqual([21, false]);
});

test('"if this is in the command zone or on the battlefield" is false once it has gone from one to the other (603.4)', () => {
  const text = 'Whenever you gain life, if Count is in the command zone or on the battlefield, draw a card.';
  const it = play({
    cards: [creature('Count', '4/4', text)],
    format: 'commander',
    alice: { battlefield: [{ card: 'Count', commander: true }] },
  });
  it.effect('You gain 1 life.');
  expect(it.fork().resolve().hand('alice')).toHaveLength(1);
  expect(it.effect('Destroy target creature.').choose(true).resolve().hand('alice')).toEqual([]);
});

test('what happened to a player this turn still counts once they have left the game (800.4i)', () => {
  const cards = [creature('Brute', '3/3', 'Bloodthirst 2')];
  const it = game(cards, { alice: { hand: ['Brute'] }, bob: { life: 3 }, carol: {} }).effect(
    '~ deals 3 damage to target player.',
    'bob',
  );
  expect(it.cast('Brute').pt('Brute')).toBe('5/5');
  expect(it.effect('You gain 1 life for each opponent who lost life this turn.').life('alice')).toBe(21);
  expect(it.effect('You gain 1 life for each opponent.').life('alice')).toBe(22);
});

test.each([
  ['Destroy all creatures.', 0],
  ['Destroy all creatures and enchantments.', 1],
])('an Aura copies its host as it last was only if they left together (608.2h): %s', (text, tokens) => {
  const aura = card(
    'Steps',
    'Enchantment — Aura',
    "Enchant creature\nWhenever you gain life, create a token that's a copy of enchanted creature.",
  );
  const it = play({
    cards: [aura],
    alice: { battlefield: ['Hill Giant', { card: 'Steps', attachedTo: 'Hill Giant' }] },
  });
  expect(it.effect('You gain 1 life.').effect(text).resolve().permanents('Hill Giant')).toHaveLength(tokens);
});

test('a copy of a spell gives the gift that was promised too (707.10)', () => {
  const it = play({
    cards: [card('Present', 'Instant', 'Gift a card\nYou gain 1 life.')],
    alice: { hand: ['Present'] },
  });
  expect(it.cast('Present').choose(true).effect('Copy target spell.').resolve().hand('bob')).toHaveLength(2);
});

test('a permanent that is devoured still changes how the devourer enters (614.12)', () => {
  const cards = [
    creature('Coach', '1/1', 'Each other creature you control enters with an additional +1/+1 counter on it.'),
    creature('Glutton', '1/1', 'Devour 1'),
  ];
  const it = game(cards, { alice: { battlefield: ['Coach'], hand: ['Glutton'] } });
  expect(it.cast('Glutton').prefer(true, 'Coach').pt('Glutton')).toBe('3/3');
});

test('an effect that adds to a number of draws does not add to the draws that replace them (614.5)', () => {
  const cards = [
    enchantment('Riddle', 'If you would draw one or more cards, you draw that many cards plus one instead.'),
    enchantment('Mirror', 'If you would draw a card, draw two cards instead.'),
  ];
  const it = game(cards, { alice: { battlefield: ['Riddle', 'Mirror'], library: ['20 Forest'] } });
  expect(it.effect('Draw two cards.').hand('alice')).toHaveLength(6);
});

describe('cards that are exiled with a permanent that becomes a copy again and again (607.5)', () => {
  test('one copy effect is not linked to the next', () => {
    const cards = [
      creature('Slogger', '4/5', '{0}: Exile target creature.'),
      creature(
        'Sisters',
        '7/5',
        '{9}: Exile target creature.\n{0}: Put each creature card exiled with this creature onto the battlefield under your control.',
      ),
    ];
    const battlefield = [{ card: 'Hill Giant', id: 'it' }, 'Slogger', 'Sisters', 'Grizzly Bears'];
    const it = game(cards, { alice: { battlefield } });
    it.effect(BECOME, 'it', 'Slogger').activate('it', 'Grizzly Bears').effect(BECOME, 'it', 'Sisters');
    expect(it.activate('it', { ability: 2 }).permanents('Grizzly Bears')).toEqual([]);
  });

  test('an ability that it keeps stays linked', () => {
    const text =
      'When this creature enters, exile all creature cards from your graveyard.\n{0}: This creature becomes a copy of target creature card exiled with it, except it has this ability.';
    const it = game([creature('Ooze', '1/1', text)], {
      alice: { hand: ['Ooze'], graveyard: ['Hill Giant', 'Grizzly Bears'] },
    });
    it.cast('Ooze').activate('Ooze', 'Hill Giant').activate('Ooze', 'Grizzly Bears');
    expect(it.pt('Ooze')).toBe('2/2');
  });
});

describe('a card that is discarded for one cost can be exiled for another (601.2h)', () => {
  const text =
    'As an additional cost to cast this spell, discard a card.\nYou gain 1 life.\nEscape—{0}, Exile two other cards from your graveyard.';
  const withGraveyard = (...cards) =>
    game([card('Voice', 'Sorcery', text)], { alice: { hand: ['Forest'], graveyard: ['Voice', ...cards] } });

  test('it makes up the number', () => {
    expect(withGraveyard('Hill Giant').cast('Voice').graveyard('alice')).toEqual(['Voice']);
  });

  test('it does not count twice', () => {
    expect(() => withGraveyard().cast('Voice').life('alice')).toThrow(/118\.3/);
  });
});
