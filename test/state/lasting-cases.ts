import { expect } from 'vitest';
import { play } from '../support/play.js';
import { resolve } from '../support/requests.js';

// Cases of version-1.test.ts that are only sentences resolving on one board, so that one request can hold them all.

const named = (card, id) => ({ card, id });

export const BOARD = {
  alice: {
    battlefield: [
      ...[named('Hill Giant', 'giant'), named('Ornithopter', 'thopter'), named('Prodigal Pyromancer', 'mage')],
      named('Snow-Covered Forest', 'forest'),
    ],
    hand: ['Divination', 'Llanowar Elves', 'Blaze'],
    library: ['9 Forest'],
  },
  bob: { battlefield: [named('Grizzly Bears', 'bears'), named('Craw Wurm', 'wurm')], library: ['9 Forest'] },
};

/** A sentence with its targets, or any other action as it is. */
export function effectOf(step) {
  if (!Array.isArray(step)) return step;
  const [text, ...targets] = step;
  return { type: 'effect', text, targets: targets.length > 0 ? targets : undefined };
}

export const gameAfter = (sentences, choices = []) =>
  sentences.reduce((game, each, at) => game.act(effectOf(each)).choose(...(choices[at] ?? [])), play(BOARD));

const now = (game, id) => game.permanent(id).current;
const burn = (game, target, amount = 3) => game.effect(`This spell deals ${amount} damage to any target.`, target);
const lives = (game) => [game.life('alice'), game.life('bob')];

/** Kinds that only a static ability has. They last as a part of one that an effect has given. */
function granted(...texts) {
  return [
    texts.map((text) => [`Target creature gains "${text}"`, 'mage']),
    (game) => expect(now(game.advance('upkeep'), 'mage').abilities.slice(1)).toEqual(texts),
  ];
}

/** By name: the sentences with their targets, what must then be true of the stored state, and each one's choices. */
export const SENTENCE_CASES = {
  'a type added for good, and a supertype removed': [
    [
      ['Target creature becomes an artifact in addition to its other types.', 'giant'],
      ['Target snow land is no longer snow.', 'forest'],
    ],
    (game) => {
      expect(now(game.advance('upkeep'), 'giant').types.toSorted()).toEqual(['Artifact', 'Creature']);
      expect(now(game, 'forest').supertypes).toEqual(['Basic']);
    },
  ],
  'every creature type, and none': [
    [
      ['Target creature gains all creature types until end of turn.', 'giant'],
      ['Target creature loses all creature types until end of turn.', 'bears'],
    ],
    (game) => {
      expect(now(game, 'bears').subtypes).toEqual([]);
      expect(game.effect('Destroy all Goblins.').graveyard('alice')).toEqual(['Hill Giant']);
    },
  ],
  'a copy with exceptions': [
    [
      [
        'Target creature becomes a copy of another target creature, except it has no mana cost and it has this ability.',
        'wurm',
        'giant',
      ],
    ],
    (game) => expect(game.effect('Destroy each creature with mana value 0.').graveyard('bob')).toEqual(['Craw Wurm']),
  ],
  "another's activated abilities": [
    [['Target creature gains all activated abilities of another target creature until end of turn.', 'giant', 'mage']],
    (game) => expect(game.activate('giant', 'bob').resolve().life('bob')).toBe(19),
  ],
  'a boost until end of combat': [
    [['Target creature gets +2/+2 until end of combat.', 'giant']],
    (game) => expect([game.attack('giant').advance('main2').life('bob'), game.pt('giant')]).toEqual([15, '3/3']),
  ],
  'a boost for as long as something holds': [
    [['Target creature gets +2/+2 for as long as you control a Forest.', 'giant']],
    (game) => expect([game.pt('giant'), game.effect('Destroy all lands.').pt('giant')]).toEqual(['5/5', '3/3']),
  ],
  'a switched base size, with no abilities, that is exiled if it would die': [
    [
      ['Until end of turn, target creature loses all abilities and has base power and toughness 1/4.', 'thopter'],
      ["Switch target creature's power and toughness until end of turn.", 'thopter'],
      ['If target creature would die this turn, exile it instead.', 'thopter'],
    ],
    (game) => {
      expect(now(game, 'thopter')).toMatchObject({ power: 4, toughness: 1, keywords: [] });
      expect(burn(game, 'thopter', 1).exile('alice')).toEqual(['Ornithopter']);
    },
  ],
  'a changed word, and exchanged text boxes': [
    [
      ['Change the text of target creature by replacing all instances of one creature type with Vampire.', 'bears'],
      ['Choose two target creatures. Exchange the text boxes of those creatures.', 'giant', 'thopter'],
    ],
    (game) => expect([now(game, 'bears').subtypes, now(game, 'giant').keywords]).toEqual([['Vampire'], ['flying']]),
    [['Bear']],
  ],
  "another's full text": [
    [
      [
        'Until end of turn, target creature has the full text of another target creature and has the text "{2}: Draw a card."',
        'giant',
        'wurm',
      ],
    ],
    (game) => expect(now(game, 'giant')).toMatchObject({ name: 'Craw Wurm', abilities: ['{2}: Draw a card.'] }),
  ],
  'a controlled player': [
    [["You control target player during that player's next turn.", 'bob']],
    (game) => expect(game.advance('main1').effect('Sacrifice a creature.').decision().player).toBe('alice'),
  ],
  'the loss of the ability that made the effect': [
    [
      ['Target creature gains "{0}: This creature loses this ability."', 'giant'],
      { type: 'activate', source: 'giant' },
      { type: 'resolve' },
    ],
    (game) => expect(now(game, 'giant').abilities).toEqual([]),
  ],
  'granted rules of costs and opening hands': granted(
    "Players can't pay life to cast spells or to activate abilities that aren't mana abilities.",
    'You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn.',
    'You may reveal this card from your opening hand. If you do, at the beginning of the first upkeep, you gain 7 life.',
  ),
  'a skipped step': [
    [['Target player skips their next draw step.', 'bob']],
    (game) => expect(game.advance('main1').hand('bob')).toEqual([]),
  ],
  'damage doubled, with life kept': [
    [
      ['If a source you control would deal damage this turn, it deals double that damage instead.'],
      ['Until end of turn, damage that would reduce your life total to less than 1 reduces it to 1 instead.'],
    ],
    (game) => expect(lives(burn(burn(game, 'bob'), 'alice', 30))).toEqual([1, 14]),
  ],
  'damage redirected': [
    [['All damage that would be dealt to target creature this turn is dealt to you instead.', 'giant']],
    (game) => expect(lives(burn(game, 'giant'))).toEqual([17, 20]),
  ],
  'damage prevented, with something to follow': [
    [
      [
        'Prevent all damage that would be dealt to target creature this turn. You gain life equal to the damage prevented this way.',
        'giant',
      ],
    ],
    (game) => expect(lives(burn(game, 'giant'))).toEqual([23, 20]),
  ],
  'a change to how permanents enter': [
    [['Until end of turn, creatures enter tapped.']],
    (game) => expect(game.cast('Llanowar Elves').resolve().tapped('Llanowar Elves')).toBe(true),
  ],
  'mana of another type, which is kept': [
    [
      ['Until end of turn, if you tap a land you control for mana, it produces {R} instead of any other type.'],
      ["Until end of turn, you don't lose unspent red mana as steps and phases end."],
    ],
    (game) => expect(game.activate('forest').advance('end').mana('alice')).toBe('{R}'),
  ],
  'a cost to attack': [
    [
      [
        "Until your next turn, creatures can't attack you unless their controller pays {2} for each of those creatures.",
      ],
    ],
    (game) => expect(game.advance('upkeep').attack('bears').refusal().rule).toBe('508.1j'),
  ],
  'flash, and convoke for the next spell': [
    [['You may cast spells this turn as though they had flash.'], ['The next spell you cast this turn has convoke.']],
    (game) =>
      expect(game.advance('end').cast('Blaze', 'bob', { x: 1 }).choose(['giant', 'mage']).resolve().life('bob')).toBe(
        19,
      ),
  ],
  'a look at the top card': [
    [['Until end of turn, you may look at the top card of your library any time.']],
    (game) =>
      expect(resolve({ state: game.state, options: { viewer: 'alice' } }).view.state.players[0].library[0].card).toBe(
        'Forest',
      ),
  ],
  'a smaller hand': [
    [
      ['Your maximum hand size is two for the rest of the game.'],
      ['Your maximum hand size is reduced by two for the rest of the game.'],
    ],
    (game) => expect(game.advance('upkeep').hand('alice')).toEqual([]),
  ],
  'a goaded creature': [
    [['Goad target creature.', 'bears']],
    (game) => expect(game.advance('end', { player: 'bob' }).life('alice')).toBe(18),
  ],
  'an attack despite defender, with damage by toughness': [
    [
      ['Target creature gains defender until end of turn.', 'thopter'],
      ["Target creature can attack this turn as though it didn't have defender.", 'thopter'],
      ['Target creature assigns combat damage equal to its toughness rather than its power this turn.', 'thopter'],
    ],
    (game) => expect(game.attack('thopter').advance('end').life('bob')).toBe(18),
  ],
  'more blocks, and no combat damage': [
    [
      ['Target creature can block any number of creatures this turn.', 'wurm'],
      ['Target creature assigns no combat damage this turn.', 'wurm'],
    ],
    (game) => {
      game.attack('mage', 'giant').block(['wurm', 'mage'], ['wurm', 'giant']).advance('end');
      expect([game.life('bob'), game.graveyard('alice')]).toEqual([20, []]);
    },
  ],
  'damage as though unblocked': [
    [["You may have creatures you control assign their combat damage this turn as though they weren't blocked."]],
    (game) => expect(game.attack('giant').block(['bears', 'giant']).advance('end').choose(true).life('bob')).toBe(17),
  ],
  'delayed triggers of each duration': [
    [
      ['Whenever a creature dies this turn, you gain 1 life.'],
      ['Until end of combat, whenever a land enters, you gain 2 life.'],
      ['Until your next turn, whenever a creature attacks, you gain 4 life.'],
    ],
    (game) => {
      expect(game.effect('Destroy target creature.', 'giant').resolve().life('alice')).toBe(21);
      expect(game.advance('upkeep').attack('bears').resolve().life('alice')).toBe(25);
      expect(game.state.effects).toHaveLength(1);
    },
  ],
  'mana for costs with X, and mana that is not for some spells': [
    [
      ['Add {R}. Spend this mana only on costs that contain {X}.'],
      ["Add {U}{U}{U}. This mana can't be spent to cast a nonartifact spell."],
    ],
    (game) => expect([game.can('cast', 'Blaze'), game.can('cast', 'Divination')]).toEqual([true, false]),
  ],
  'mana that pays no generic cost': [
    [["Add {U}{U}{U}{G}. This mana can't be spent to pay generic mana costs."]],
    (game) => expect([game.can('cast', 'Llanowar Elves'), game.can('cast', 'Divination')]).toEqual([true, false]),
  ],
  'mana that does something when it is spent': [
    [['Add {G}. If that mana is spent on a creature spell, it gains haste.']],
    (game) => expect(game.cast('Llanowar Elves').resolve().keywords('Llanowar Elves')).toEqual(['haste']),
  ],
  'mana that lasts the turn': [
    [["Add {B}. Until end of turn, you don't lose this mana as steps and phases end."]],
    (game) => expect([game.advance('end').mana('alice'), game.advance('upkeep').mana('alice')]).toEqual(['{B}', '']),
  ],
  'no legend rule': [
    [['Until end of turn, the "legend rule" doesn\'t apply.']],
    (game) =>
      expect(game.effect('Create two 2/2 white legendary Dog creature tokens.').permanents('Dog')).toHaveLength(2),
  ],
  'granted rules of combat': granted(
    "This creature can't block alone.",
    'You may exert this creature as it attacks.',
    'This creature can attack as though it had haste.',
    'Tapped creatures you control can block as though they were untapped.',
    'This creature can block creatures with shadow as though it had shadow.',
    "Creatures with swampwalk can be blocked as though they didn't have swampwalk.",
    'Lethal damage dealt to creatures you control is determined by their power rather than their toughness.',
    'This creature crews Vehicles as though its power were 2 greater.',
    'This creature crews Vehicles using its toughness rather than its power.',
    "This creature can't crew Vehicles.",
  ),
  'granted rules of casting': granted(
    'As an additional cost to cast this spell, pay 2 life.',
    'Splice onto Arcane {W}',
    'Spend only black mana on X.',
    'For each {B} in a cost, you may pay 2 life rather than pay that mana.',
    'Each spell that would cost less than three mana to cast costs three mana to cast.',
    'You may pay {W} rather than pay the mana cost for spells you cast.',
    'Cast this spell only after combat.',
    'You may spend white mana as though it were red mana.',
    'Delve',
    'Plot {R}',
  ),
  'granted limits on counters and searches': granted(
    "This creature can't have more than seven dream counters on it.",
    "You control your opponents while they're searching their libraries.",
  ),
  'a granted second boast': granted(
    'Creatures you control can boast twice during each of your turns rather than once.',
  ),
  'a delayed ability until the end of your next turn': [
    [['Until the end of your next turn, whenever a Bear dies, you gain 2 life.']],
    (game) => {
      const later = game.advance('upkeep', { player: 'alice' });
      expect(burn(later, 'bears').resolve().life('alice')).toBe(22);
    },
  ],
  'granted healing': granted(
    'If damage would be dealt to this creature, instead that damage is dealt, but all other damage already dealt to it is healed.',
  ),
  'granted rules of hidden cards and special actions': granted(
    'You may activate abilities of creatures you control as though those creatures had haste.',
    'Your opponents play with their hands revealed.',
    "You may look at face-down creatures you don't control any time.",
    'If an opponent would search a library, that player searches the top four cards of that library instead.',
    "Foretelling cards from your hand costs {1} less and can be done on any player's turn.",
  ),
  'granted exceptions to damage, counters and targets': granted(
    'All damage is dealt to you as though its source had infect.',
    'All damage is dealt as though its source had wither.',
    "Damage isn't removed from this creature during cleanup steps.",
    "Counters remain on this creature as it moves to any zone other than a player's hand or library.",
    'While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able.',
  ),
  'granted rules of the game': granted(
    "Creatures entering don't cause abilities to trigger.",
    'Lands you control enter untapped.',
    'Creatures you control enter as a copy of this creature.',
    'Umbra armor',
    "Elves can be the targets of spells and abilities as though they didn't have hexproof.",
    "Elves can be the targets of spells and abilities you control as though they didn't have hexproof.",
    'Play with the top card of your library revealed.',
    "You don't lose the game for having 0 or less life.",
    'If this card is in your opening hand, you may begin the game with it on the battlefield.',
    "Untap this creature during each other player's untap step.",
    'You may choose not to untap this creature during your untap step.',
    "You can't untap more than one land during your untap step.",
    'While voting, you get an additional vote.',
    'While voting, you may vote an additional time.',
  ),
};
