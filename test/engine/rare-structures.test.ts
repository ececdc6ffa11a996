import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

describe('the order of a graveyard (404.3)', () => {
  const digger = card('Digger', 'Artifact', '{0}: Return the top card of your graveyard to your hand.');
  const battlefield = ['Grizzly Bears', 'Hill Giant'];

  test('is chosen by the owner if a card can tell', () => {
    const game = play({ cards: [digger], alice: { battlefield: ['Digger', ...battlefield] } }).effect(
      'Destroy all creatures.',
      { player: 'bob' },
    );
    expect(game.decision()).toMatchObject({ player: 'alice', rule: '404.3', form: 'order' });
    game.choose(['Hill Giant', 'Grizzly Bears']).activate('Digger').resolve();
    expect(game.hand('alice')).toEqual(['Grizzly Bears']);
  });

  test('is not asked otherwise, nor for like cards', () => {
    expect(play({ alice: { battlefield } }).effect('Destroy all creatures.').graveyard('alice')).toEqual(battlefield);
    const game = play({ cards: [digger], alice: { battlefield: ['Digger'], library: ['2 Forest'] } });
    expect(game.effect('Mill two cards.').graveyard('alice')).toHaveLength(2);
  });
});

describe('an Aura that returns the card it enchants', () => {
  const text = `Enchant creature card in a graveyard
When this Aura enters, if it's on the battlefield, it loses "enchant creature card in a graveyard" and gains "enchant creature put onto the battlefield with this Aura." Return enchanted creature card to the battlefield under your control and attach this Aura to it. When this Aura leaves the battlefield, that creature's controller sacrifices it.
Enchanted creature gets -1/-0.`;
  const cards = [
    card('Raise', 'Enchantment — Aura', text, { mana_cost: '{0}', color_indicator: ['B'] }),
    creature('Paladin', '2/2', 'Protection from black'),
    creature('Shy', '2/2', 'Shroud'),
  ];
  const raising = (name) => play({ cards, alice: { hand: ['Raise'] }, bob: { graveyard: [name] } }).cast('Raise', name);

  test('stays on it, and takes it along when it leaves', () => {
    const game = raising('Hill Giant').resolve();
    expect([game.battlefield('alice'), game.pt('Hill Giant')]).toEqual([['Raise', 'Hill Giant'], '2/3']);
    expect(game.effect('Destroy target enchantment.', 'Raise').resolve().graveyard('bob')).toEqual(['Hill Giant']);
  });

  test('can be written by hand as already on the creature', () => {
    const game = play({ cards, alice: { battlefield: ['Hill Giant', { card: 'Raise', attachedTo: 'Hill Giant' }] } });
    expect(game.pt('Hill Giant')).toBe('2/3');
    expect(game.effect('Destroy target enchantment.', 'Raise').resolve().battlefield('alice')).toEqual([]);
  });

  test('does nothing if it leaves in response (603.4)', () => {
    const game = raising('Hill Giant').resolve(1).effect('Destroy target enchantment.', 'Raise').resolve();
    expect([game.battlefield('alice'), game.graveyard('bob')]).toEqual([[], ['Hill Giant']]);
  });

  test('holds a creature with shroud, but not one with protection from its colour (702.16c)', () => {
    expect(raising('Shy').resolve().pt('Shy')).toBe('1/2');
    const game = raising('Paladin').resolve();
    expect([game.graveyard('alice'), game.graveyard('bob')]).toEqual([['Raise'], ['Paladin']]);
    expect(game.events('zoneChanged').some(({ how }) => how === 'sacrifice')).toBe(true);
  });
});

describe('melding (701.42)', () => {
  const half = (name, cost, text = '') => creature(name, '1/1', text, { mana_cost: cost, layout: 'meld' });
  const cards = [
    half(
      'Left',
      '{2}',
      '{0}: If you both own and control this creature and a creature named Right, exile them, then meld them into Whole.',
    ),
    half('Right', '{3}'),
    creature('Whole', '7/7', 'When this creature enters, you gain 1 life.', { mana_cost: '', layout: 'meld' }),
  ];
  const melded = (right: unknown = 'Right', more = {}) =>
    play({ cards, alice: { battlefield: ['Left', right] }, ...more })
      .activate('Left')
      .resolve();

  test('makes one permanent with the mana value of both, which a copy lacks (712.8g)', () => {
    const game = melded();
    expect([game.battlefield('alice'), game.exile('alice'), game.life('alice')]).toEqual([['Whole'], [], 21]);
    game.effect("Create a token that's a copy of target creature.", 'Whole').resolve();
    game.effect('Destroy all creatures with mana value 5.');
    expect([game.battlefield('alice'), game.graveyard('alice')]).toEqual([['Whole'], ['Left', 'Right']]);
  });

  test('a flicker returns both cards apart (712.21c)', () => {
    const game = melded().effect(
      "Exile target creature, then return it to the battlefield under its owner's control.",
      'Whole',
    );
    expect(game.battlefield('alice')).toEqual(['Left', 'Right']);
  });

  test('a delayed return finds both cards in a stored state (712.21c)', () => {
    const game = melded().effect(
      "Exile target creature. Return it to the battlefield under its owner's control at the beginning of the next end step.",
      'Whole',
    );
    expect(game.advance('end').resolve().battlefield('alice')).toEqual(['Left', 'Right']);
  });

  test('the melded face written by itself is both cards (712.8g, 712.21)', () => {
    const game = play({ cards, alice: { battlefield: ['Whole'] } }).pass();
    expect(game.effect('Destroy all creatures with mana value 5.').graveyard('alice')).toEqual(['Left', 'Right']);
  });

  test('whoever exiles it says which card is the last one exiled (712.21b)', () => {
    const text = `{0}: Exile target creature.
As long as a card exiled with this creature is a creature card, this creature has the power, toughness, and creature types of the last creature card exiled with it. It's still a Shapeshifter.`;
    const unequal = [cards[0], { ...cards[1], power: '3' }, cards[2], creature('Mimic', '2/4', text)];
    const sizeAfter = (order) => {
      const game = play({ cards: unequal, alice: { battlefield: ['Mimic'] }, bob: { battlefield: ['Whole'] } });
      expect(game.activate('Mimic', 'Whole').resolve().decision()).toMatchObject({ player: 'alice', rule: '712.21b' });
      return game.choose(order).pt('Mimic');
    };
    expect([sizeAfter(['Left', 'Right']), sizeAfter(['Right', 'Left'])]).toEqual(['3/1', '1/1']);
  });

  test('an exile "until" returns both cards (712.21c)', () => {
    const jail = creature('Jail', '1/1', '{0}: Exile target creature until this creature leaves the battlefield.');
    const game = play({ cards: [...cards, jail], alice: { battlefield: ['Jail'] }, bob: { battlefield: ['Whole'] } });
    game.activate('Jail', 'Whole').resolve().effect('Destroy target creature.', 'Jail');
    expect(game.battlefield('bob')).toEqual(['Left', 'Right']);
  });

  test('a melded face of the rules is the pair that they list (712.5a)', () => {
    const host = creature('Chittering Host', '5/6', '', { mana_cost: '', layout: 'meld' });
    const real = [host, half('Graf Rats', '{1}{B}'), half('Midnight Scavengers', '{4}{B}')];
    const game = play({ cards: real, alice: { battlefield: ['Chittering Host'] } });
    game.effect("Return all creatures with mana value 7 to their owners' hands.");
    expect(game.hand('alice')).toEqual(['Graf Rats', 'Midnight Scavengers']);
  });

  test('the melded face is refused without its cards, and off the battlefield (712.4b)', () => {
    expect(play({ cards: cards.slice(2), alice: { battlefield: ['Whole'] } }).refusal().rule).toBe('712.4');
    expect(play({ cards, alice: { hand: ['Whole'] } }).refusal().code).toBe('invalid_state');
  });

  test('with a token, the card stays in exile (701.42c)', () => {
    const game = play({ cards, alice: { battlefield: ['Left'] }, bob: { battlefield: ['Right'] } });
    game.effect("Create a token that's a copy of target creature.", 'Right').activate('Left').resolve();
    expect([game.battlefield('alice'), game.exile('alice')]).toEqual([[], ['Left']]);
  });

  test('only the commander among its cards may go to the command zone (903.9c)', () => {
    const game = melded({ card: 'Right', commander: true }, { format: 'commander' });
    game.effect("Return target creature to its owner's hand.", 'Whole').choose(true);
    expect([game.zone('alice', 'command'), game.hand('alice')]).toEqual([['Right'], ['Left']]);
  });
});

describe('controlling another player (723)', () => {
  const library = ['5 Forest'];
  const setup = { turn: { number: 1 }, alice: { library }, bob: { hand: ['Hill Giant'], library } };
  const control = "You control target player during that player's next turn.";

  test('their choices are the controller’s during that turn only', () => {
    const game = play(setup).effect(control, 'bob').advance('main1', { turn: 2 });
    expect(game.fork().effect('Discard a card.').decision().player).toBe('alice');
    expect(game.advance('main1', { turn: 4 }).effect('Discard a card.').decision().player).toBe('bob');
  });

  test('the controller sees their hand then, and not before (723.4)', () => {
    const game = play(setup, { viewer: 'alice' }).effect(control, 'bob');
    const seen = () => game.answer.view?.state.players[1].hand.map((entry) => entry.card);
    expect(seen()).toEqual([undefined]);
    game.advance('upkeep', { turn: 2 });
    expect(seen()).toEqual(['Hill Giant']);
  });

  test('an extra turn after that one is their own', () => {
    const game = play(setup).effect(`${control} After that turn, that player takes an extra turn.`, 'bob');
    expect(game.advance('main1', { turn: 3 }).effect('Discard a card.').decision().player).toBe('bob');
  });
});

test('a creature that enters blocking makes the attacker blocked, but never "blocked" itself (509.3, 509.4)', () => {
  const cards = [
    creature(
      'Raider',
      '3/3',
      'Flying\nWhenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 2 life.',
    ),
    enchantment('Drum', 'Whenever a creature you control blocks, you gain 5 life.'),
  ];
  const game = play(
    { cards, alice: { battlefield: ['Raider'] }, bob: { battlefield: ['Drum'] } },
    { decisions: 'default' },
  )
    .attack('Raider')
    .block();
  game.effect("Create a 1/1 green Saproling creature token that's blocking target creature attacking you.", 'Raider', {
    player: 'bob',
  });
  game.advance('endCombat');
  expect([game.life('alice'), game.life('bob'), game.permanent('Raider').damage]).toEqual([23, 20, 1]);
});

describe('an alternative cost of an ability (118.9)', () => {
  test('for the first equip ability is there once a turn', () => {
    const cards = [
      enchantment(
        'Forge',
        'You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn.',
      ),
      card('Club', 'Artifact — Equipment', 'Equip {3}'),
    ];
    const game = play({ cards, alice: { battlefield: ['Forge', 'Club', 'Hill Giant'] } })
      .activate('Club', 'Hill Giant')
      .resolve();
    expect([game.permanent('Club').attachedTo, game.can('activate', 'Club')]).toEqual([
      game.permanent('Hill Giant').id,
      false,
    ]);
  });

  test('for cycling leaves the discard, and is a choice', () => {
    const cards = [
      enchantment('Vista', 'You may pay {0} rather than pay cycling costs.'),
      creature('Cycler', '1/1', 'Cycling {1}'),
    ];
    const game = play({ cards, alice: { battlefield: ['Vista', 'Forest'], hand: ['Cycler'], library: ['Island'] } });
    game.activate('Cycler').choose('alternative').resolve();
    expect([game.tapped('Forest'), game.graveyard('alice'), game.hand('alice')]).toEqual([
      false,
      ['Cycler'],
      ['Island'],
    ]);
  });
});

describe('paying life', () => {
  const cards = [
    enchantment('Ban', "Players can't pay life or sacrifice creatures to cast spells or activate abilities."),
    enchantment(
      'Lenient',
      "Players can't pay life to cast spells or to activate abilities that aren't mana abilities.",
    ),
    enchantment(
      'Dream',
      'If you would pay life while your library has at least that many cards in it, exile that many cards from the top of your library instead.',
    ),
    card('Probe', 'Sorcery', 'You gain 1 life.', { mana_cost: '{U/P}' }),
    card('Font', 'Land', '{T}, Pay 1 life: Add {U}.'),
    card('Altar', 'Artifact', 'Sacrifice a creature or land: You gain 1 life.'),
  ];
  const having = (...battlefield) => play({ cards, alice: { battlefield, hand: ['Probe'], library: ['2 Forest'] } });

  test('a ban covers Phyrexian mana and mana abilities, unless it spares those', () => {
    expect(having('Ban', 'Font').can('cast', 'Probe')).toBe(false);
    expect(having('Ban', 'Font').cast('Probe').refusal().code).toBe('illegal_action');
    expect(having('Lenient', 'Font').cast('Probe').life('alice')).toBe(19);
  });

  test('a ban on sacrifices leaves the other choices, and costs that are for no spell or ability', () => {
    const game = having('Ban', 'Altar', 'Hill Giant', 'Forest').activate('Altar').resolve();
    expect([game.graveyard('alice'), game.can('activate', 'Altar')]).toEqual([['Forest'], false]);
    expect(game.effect('You may pay 2 life. If you do, draw a card.').choose(true).life('alice')).toBe(19);
  });

  test('a payment that is replaced still counts as paid (118.11)', () => {
    const game = having('Dream', 'Font').cast('Probe').choose('2').resolve();
    expect([game.life('alice'), game.exile('alice')]).toEqual([21, ['Forest', 'Forest']]);
    expect(game.activate('Font').life('alice')).toBe(20);
  });
});

describe('a creature that becomes an Aura', () => {
  const text =
    '{0}: This creature loses this ability and becomes an Aura enchantment with enchant creature. Attach it to target creature. You may pay {0} to end this effect.\nEnchanted creature has flying.';
  const attached = () =>
    play({ cards: [creature('Leech', '2/2', text)], alice: { battlefield: ['Leech', 'Hill Giant'] } })
      .activate('Leech', 'Hill Giant')
      .resolve();

  test('is a creature again by a special action (116.2c)', () => {
    const game = attached();
    expect([
      game.keywords('Hill Giant'),
      game.permanent('Leech').current?.types,
      game.can('activate', 'Leech'),
    ]).toEqual([['flying'], ['Enchantment'], false]);
    game.special('endEffect', 'Leech');
    expect([game.keywords('Hill Giant'), game.pt('Leech'), game.permanent('Leech').attachedTo]).toEqual([
      [],
      '2/2',
      undefined,
    ]);
  });

  test('goes to the graveyard with its host (704.5m)', () => {
    const game = attached().effect('Destroy all creatures.');
    expect([game.graveyard('alice'), game.state.effects]).toEqual([['Hill Giant', 'Leech'], []]);
  });
});

test('a permanent that was cast as though it had flash is sacrificed only if it needed that (307.1)', () => {
  const text =
    "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.";
  const castIn = (step) =>
    play({ cards: [enchantment('Haste', text)], turn: { step }, alice: { hand: ['Haste'] } })
      .cast('Haste')
      .resolve()
      .advance('upkeep');
  expect([castIn('main1').battlefield('alice'), castIn('end').graveyard('alice')]).toEqual([['Haste'], ['Haste']]);
});
