import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// What the Comprehensive Rules' own examples show, played with made-up cards.

const RESOLVING = { until: 'stackEmpty' };
const game = (cards, setup) => play({ cards, ...setup }, RESOLVING);
const twoFaced = (layout, ...card_faces) => ({
  name: card_faces.map(({ name }) => name).join(' // '),
  layout,
  card_faces,
});

describe('a question about this turn sees permanents as they were (608.2i)', () => {
  const watcher = (what) => creature('Watcher', '1/1', `This creature gets +2/+2 as long as ${what} this turn.`);
  const start = (what, other) =>
    game([watcher(what), other], { alice: { battlefield: ['Watcher'], hand: [other.name] } });

  test('a creature that has since been turned face up', () => {
    const it = start('a face-down creature entered under your control', creature('Mask', '3/3', 'Morph {0}'));
    it.effect('Add {C}{C}{C}.').cast('Mask', { using: 'morph' }).special('turnFaceUp', 'Mask');
    expect(it.pt('Watcher')).toBe('3/3');
  });

  test('a creature that another player has since taken', () => {
    const it = start('another creature entered under your control', creature('Cub', '2/2')).cast('Cub');
    it.effect('Gain control of target creature.', 'Cub', { player: 'bob' });
    expect(it.pt('Watcher')).toBe('3/3');
    expect(it.effect('Destroy target creature.', 'Cub').pt('Watcher')).toBe('3/3');
  });

  test('an artifact that has since become a creature', () => {
    const it = start('another creature entered under your control', card('Idol', 'Artifact', '')).cast('Idol');
    expect(it.effect('Target artifact becomes a 2/2 artifact creature.', 'Idol').pt('Watcher')).toBe('1/1');
  });
});

describe('an acquired ability is not linked to the others (607.2q, 607.5)', () => {
  const ring = enchantment(
    'Ring',
    "When this enchantment enters, exile target creature.\nWhen this enchantment leaves the battlefield, return the exiled card to the battlefield under its owner's control.",
  );
  const bob = { battlefield: ['Hill Giant'] };

  test('what a granted escape cost exiles does not come back', () => {
    const text =
      "Each nonland card in your graveyard has escape. The escape cost is equal to the card's mana cost plus exile three other cards from your graveyard.";
    const alice = { battlefield: ['Breach'], graveyard: ['Ring', '3 Grizzly Bears'] };
    const it = game([ring, enchantment('Breach', text)], { alice, bob }).cast('Ring');
    it.effect('Destroy target enchantment.', 'Ring');
    expect([it.battlefield('alice'), it.battlefield('bob')]).toEqual([['Breach'], ['Hill Giant']]);
  });

  test('nor what granted delve exiles', () => {
    const alice = { battlefield: ['Deep'], hand: ['Ring'], graveyard: ['Grizzly Bears'] };
    const cards = [{ ...ring, mana_cost: '{1}' }, enchantment('Deep', 'Spells you cast have delve.')];
    const it = play({ cards, alice, bob }, { ...RESOLVING, decisions: 'default' }).cast('Ring');
    it.effect('Destroy target enchantment.', 'Ring');
    expect([it.exile('alice'), it.battlefield('bob')]).toEqual([['Grizzly Bears'], ['Hill Giant']]);
  });

  test('two abilities are linked only if they were gained together', () => {
    const back = '{0}: Put a creature card exiled with this creature onto the battlefield under your control.';
    const cards = [
      creature(
        'Mimic',
        '1/1',
        '{0}: This creature gains all activated abilities of target creature until end of turn.',
      ),
      creature('Burner', '1/1', '{0}: Exile the top card of your library.'),
      creature('Gorgon', '1/1', `{0}: Exile target Giant.\n${back}`),
    ];
    const it = game(cards, { alice: { battlefield: ['Mimic', 'Burner', 'Gorgon'], library: ['Grizzly Bears'] }, bob });
    const use = (ability, ...targets) => it.activate('Mimic', ...targets, { ability });
    use(1, 'Burner');
    use(1, 'Gorgon');
    use('{0}: Exile the top');
    use('{0}: Exile target');
    use('{0}: Put');
    use('{0}: Put');
    expect([it.exile('alice'), it.battlefield('alice').at(-1)]).toEqual([['Grizzly Bears'], 'Hill Giant']);
  });
});

describe('a morph cost is the one that the permanent would have face up (702.37e, 707.3)', () => {
  const cards = [creature('Demon', '6/6', 'Morph {0}'), creature('Lorian', '4/1', 'Morph—Pay 1 life.')];
  const start = () => game(cards, { alice: { battlefield: [{ card: 'Demon', id: 'it', faceDown: true }, 'Lorian'] } });

  test('a copy effect gives it another', () => {
    const it = start().effect('Target creature becomes a copy of another target creature.', 'it', 'Lorian');
    expect([it.special('turnFaceUp', 'it').life('alice'), it.pt('it')]).toEqual([19, '4/1']);
  });

  test('with no abilities it has none', () => {
    const it = start().effect('Target creature loses all abilities until end of turn.', 'it');
    expect(it.special('turnFaceUp', 'it').refusal().code).toBe('illegal_action');
  });
});

describe('a melded permanent is two cards in the graveyard (712.21)', () => {
  const meld =
    'At the beginning of combat on your turn, if you both own and control this creature and a creature named Left, exile them, then meld them into Whole.';
  const parts = [
    creature('Left', '1/1'),
    creature('Right', '1/1', meld),
    creature('Whole', '5/5', '', { mana_cost: '' }),
  ];
  const dies = (text) =>
    game([...parts.map((part) => ({ ...part, layout: 'meld' })), enchantment('Trial', text)], {
      alice: { battlefield: ['Left', 'Right', 'Trial'] },
    })
      .advance('main2')
      .effect('Destroy all creatures.');

  test.each([
    ['Whenever a creature dies, you gain 1 life.', 21],
    ['Whenever a card is put into a graveyard from anywhere, you gain 1 life.', 22],
  ])('%s', (text, life) => expect(dies(text).life('alice')).toBe(life));

  test('"each other card" is neither of them', () => {
    const text =
      "Whenever a creature dies, exile that card. If you do, return each other card exiled with this enchantment to its owner's graveyard.";
    expect(dies(text).exile('alice').sort()).toEqual(['Left', 'Right']);
  });
});

test('life gained for prevented damage counts before a life total is kept at 1 (120.4d)', () => {
  const floor = enchantment(
    'Floor',
    'Damage that would reduce your life total to less than 1 reduces it to 1 instead.',
  );
  const it = game([floor, creature('One', '5/5'), creature('Two', '5/5')], {
    alice: { battlefield: ['One', 'Two'] },
    bob: { life: 2, battlefield: ['Floor'] },
  });
  const awe =
    'The next time target creature would deal damage this turn, prevent that damage. You gain life equal to the damage prevented this way.';
  expect(it.attack('One', 'Two').effect(awe, 'One', { player: 'bob' }).advance('main2').life('bob')).toBe(2);
});

test.each([
  [true, [], ['Angel']],
  [false, ['Angel'], []],
])(
  'a dying creature that a replaced loss would exile goes where its controller says (400.6): %s',
  (exiles, ...zones) => {
    const text =
      'If you would lose the game, instead exile this creature and your life total becomes equal to your starting life total.';
    const it = game([creature('Angel', '5/5', text)], { alice: { life: 5, battlefield: ['Angel'] } });
    it.effect('~ deals 5 damage to each creature and each player.').choose(exiles);
    expect([it.life('alice'), it.graveyard('alice'), it.exile('alice')]).toEqual([20, ...zones]);
  },
);

test('a card that is entering from a library is not exiled from its top (614.13c)', () => {
  const text =
    'You may play lands from the top of your library.\nIf you would pay life while your library has at least that many cards in it, exile that many cards from the top of your library instead.';
  const pool = card('Pool', 'Land', "As this land enters, you may pay 2 life. If you don't, it enters tapped.");
  const it = game([enchantment('Trial', text), pool], {
    alice: { battlefield: ['Trial'], library: ['Pool', 'Island', 'Swamp', 'Forest'] },
  });
  it.playLand('Pool').choose(true);
  expect([it.tapped('Pool'), it.exile('alice')]).toEqual([false, ['Island', 'Swamp']]);
});

test('a card that is put on top of a library as it is shuffled is on top (701.24g)', () => {
  const cards = [
    creature('Zombie', '1/1', "If this creature would die, put it on top of its owner's library instead."),
    creature(
      'Colossus',
      '1/1',
      "If Colossus would be put into a graveyard from anywhere, reveal Colossus and shuffle it into its owner's library instead.",
    ),
  ];
  const it = play({ cards, alice: { battlefield: ['Zombie', 'Colossus'], library: ['30 Forest'] } }, { seed: '1' });
  expect(it.effect('Destroy all creatures.').library('alice')[0]).toBe('Zombie');
});

test('"the copy targets that token" is one copy, however many tokens there are (707.10e)', () => {
  const text =
    'Whenever you cast an instant spell, create a 1/1 red Soldier creature token, then copy that spell. The copy targets that token.\nIf an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.';
  const it = game([enchantment('Trial', text), card('Cheer', 'Instant', 'Untap target creature. You gain 1 life.')], {
    alice: { battlefield: ['Trial', 'Hill Giant'], hand: ['Cheer'] },
  });
  expect([it.cast('Cheer').life('alice'), it.permanents('Soldier').length]).toEqual([22, 2]);
});

describe('an inset is among the copiable values (715.2b, 722.2b)', () => {
  const COPY = "Create a token that's a copy of target creature.";

  test('a copy can be prepared', () => {
    const mage = twoFaced(
      'prepare',
      creature('Mage', '1/1', 'This creature enters prepared.'),
      card('Salve', 'Instant', 'You gain 3 life.'),
    );
    const it = game([mage], { alice: { battlefield: [{ card: 'Mage', id: 'first' }] } }).effect(COPY);
    expect(it.effect('Exile target creature.', 'first').cast('Salve').life('alice')).toBe(23);
  });

  test('a copy has an Adventure', () => {
    const knight = twoFaced('adventure', creature('Knight', '1/1'), card('Quest', 'Instant — Adventure', 'Scry 1.'));
    const it = game([knight], { alice: { battlefield: ['Knight'] } }).effect(COPY);
    expect(it.effect('You gain 1 life for each creature you control that has an Adventure.').life('alice')).toBe(22);
  });
});

test('a triggered mana ability is "a mana ability", but no activated one (605.1b)', () => {
  const flare = enchantment('Flare', 'Whenever you tap a land for mana, add {G}.');
  const lifeFor = (ability: string) =>
    game([flare], { alice: { battlefield: ['Flare'] } })
      .effect(`You gain 1 life for each enchantment with ${ability}.`)
      .life('alice');
  expect([lifeFor('a mana ability'), lifeFor('an activated ability')]).toEqual([21, 20]);
});
