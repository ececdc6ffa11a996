import {
  custom,
  END_STEP,
  effect,
  FAR_TURN,
  many,
  type Oversized,
  on,
  play,
  SOLDIER,
  stateOf,
  unlike,
  withEnchantment,
} from './request.js';

export const GAMES: Oversized[] = [
  {
    name: 'X of a billion',
    end: 'illegal_action',
    body: () =>
      play(stateOf({ hand: ['Blaze'], ...on('5000 Mountain') }), {
        type: 'cast',
        card: 'Blaze',
        x: 1e9,
        targets: ['bob'],
      }),
  },
  {
    name: 'a billion draws',
    end: 'steps',
    body: () => play(stateOf({ library: ['9000 Forest'] }), effect('Draw 999999999 cards.')),
  },
  {
    name: 'a billion coin flips',
    end: 'steps',
    body: () => play(stateOf({}, {}, { random: 'a' }), effect('Flip 999999999 coins.')),
  },
  {
    name: 'a billion mana',
    end: 'steps',
    body: () => play(stateOf({}), effect('Add 999999999 mana of any one color.')),
  },
  {
    name: 'forty token doublers',
    end: 'objects',
    body: () => play(stateOf(on('40 Parallel Lives')), effect(`Create ${SOLDIER}.`)),
  },
  {
    name: 'sixty damage doublers',
    end: 'number',
    body: () => play(stateOf(on('60 Furnace of Rath')), effect('This spell deals 3 damage to each opponent.')),
  },
  {
    name: 'thousands of replacement effects',
    end: 'steps',
    body: () =>
      play(
        stateOf(on("2000 Urza's Armor", '2000 Rest in Peace', '2000 Grizzly Bears')),
        effect('Destroy all creatures.'),
      ),
  },
  {
    name: 'a loop that makes tokens',
    end: 'steps',
    body: () => withEnchantment(`Whenever a creature enters, create ${SOLDIER}.`, [], effect(`Create ${SOLDIER}.`)),
  },
  {
    name: 'a loop that doubles the stack',
    end: 'steps',
    body: () => withEnchantment('Whenever you gain life, you gain 1 life.', ['Odd'], effect('You gain 1 life.')),
  },
  {
    name: 'a loop that leaves effects',
    end: 'steps',
    body: () =>
      withEnchantment(
        'Whenever you gain life, creatures you control get +1/+1 until end of turn. You gain 1 life.',
        ['20 Grizzly Bears'],
        effect('You gain 1 life.'),
      ),
  },
  {
    name: 'a loop that blinks',
    end: 'steps',
    body: () =>
      withEnchantment(
        'Whenever a creature enters, you gain 1 life. Exile that creature, then return it to the battlefield.',
        ['200 Forest', 'Ornithopter'],
        effect('Exile all creatures, then return them to the battlefield.'),
      ),
  },
  {
    name: 'a loop that drains a billion life',
    end: 'steps',
    body: () => play(stateOf(on('Sanguine Bond', 'Exquisite Blood'), { life: 1e9 }), effect('You gain 1 life.')),
  },
  {
    name: 'the same on a large board',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('Sanguine Bond', 'Exquisite Blood', '9000 Grizzly Bears'), { life: 1e9 }),
        effect('You gain 1 life.'),
      ),
  },
  {
    name: 'a billion turns',
    end: 'steps',
    body: () => play(stateOf(on('Platinum Angel'), on('Platinum Angel')), FAR_TURN),
  },
  {
    name: 'a billion turns on a large board',
    end: 'steps',
    body: () =>
      play(stateOf(on('Platinum Angel', '4500 Grizzly Bears'), on('Platinum Angel', '4500 Forest')), FAR_TURN),
  },
  {
    name: 'a thousand shuffles',
    end: 'answer',
    body: () =>
      play(
        stateOf({ library: ['9900 Forest'] }, {}, { random: 'a' }),
        ...many(1000, () => effect('Shuffle your library.')),
      ),
  },
  {
    name: 'thousands of anthems',
    end: 'steps',
    body: () => play(stateOf(on('3000 Glorious Anthem', '3000 Grizzly Bears'))),
  },
  {
    name: 'effects that depend on each other',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('300 Opalescence', '300 Humility', '300 Blood Moon', '300 Conspiracy', '300 March of the Machines')),
      ),
  },
  {
    name: 'thousands of death triggers',
    end: 'steps',
    body: () => play(stateOf(on('3000 Blood Artist'), { life: 1e9 }), effect('Destroy all creatures.')),
  },
  {
    name: 'thousands of Auras',
    end: 'steps',
    body: () =>
      play(
        stateOf(on({ card: 'Grizzly Bears', id: 'b' }, { card: 'Rancor', attachedTo: 'b', count: 3000 })),
        effect('Destroy all creatures.'),
      ),
  },
  { name: 'thousands of legends', end: 'answer', body: () => play(stateOf(on('9000 Isamaru, Hound of Konda'))) },
  {
    name: 'ten thousand tokens',
    end: 'answerBytes',
    body: () =>
      play(stateOf({}), effect('Create 9000 1/1 white Soldier creature tokens with flying, vigilance, and lifelink.')),
  },
  {
    name: 'ten thousand explained and viewed',
    end: 'steps',
    body: () => ({
      state: stateOf(on('9900 Grizzly Bears', '3 Glorious Anthem')),
      options: { explain: true, viewer: 'bob' },
    }),
  },
  {
    name: 'thousands that must attack',
    end: 'steps',
    body: () => play(stateOf(on('3000 Juggernaut'), { life: 1e9 }), END_STEP),
  },
  {
    name: 'thousands that must block',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('200 Prized Unicorn'), on('2000 Grizzly Bears')),
        { type: 'attack', attackers: many(200, () => 'Prized Unicorn') },
        END_STEP,
      ),
  },
  {
    name: 'all blocks of thousands',
    route: 'actions',
    end: 'answer',
    body: () => ({
      player: 'bob',
      state: stateOf(
        on(...many(3000, (index) => ({ card: 'Grizzly Bears', id: `b${index}` }))),
        on('3000 Grizzly Bears'),
        {
          turn: { step: 'declareAttackers' },
          combat: { attackers: many(3000, (index) => ({ attacker: `b${index}`, defender: 'bob' })) },
        },
      ),
    }),
  },
  {
    name: 'all actions of thousands',
    route: 'actions',
    end: 'steps',
    body: () => ({
      state: stateOf({ hand: ['3000 Fireball'], ...on('3000 City of Brass', '3000 Prodigal Pyromancer') }),
    }),
  },
  {
    name: 'all orders of a library',
    route: 'outcomes',
    end: 'answer',
    body: () =>
      play(
        stateOf({ library: ['300 Forest', '300 Island', '300 Swamp'] }),
        effect('Look at the top 900 cards of your library, then put them back in any order.'),
      ),
  },
  {
    name: 'all subsets of a board',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on(...unlike(900))), effect('Tap any number of target creatures.')),
  },
  {
    name: 'all choices on a large board',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on('9000 Grizzly Bears', ...unlike(500))), effect('Tap target creature.')),
  },
  {
    name: 'all of endless choices',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on(...unlike(12))), ...many(200, () => effect('Untap target creature.'))),
  },
];

/** Lands that each make two colours, and so many of each pair that only a search finds a cost to be too much. */
function payment(text: (first: string, second: string, index: number) => string, cost: string): object {
  const colour = (index: number): string => `{${'WUBRG'[index % 5]}}`;
  const lands = many(100, (index) =>
    custom(`Land ${index}`, 'Land', text(colour(index), colour(index + 1 + (index % 4)), index)),
  );
  const cards = [...lands, { name: 'Colossus', type_line: 'Artifact', mana_cost: cost }];
  const alice = { life: 1000, hand: ['Colossus'], battlefield: many(100, (index) => `Land ${index}`) };
  return play(stateOf(alice, {}, { cards }), { type: 'cast', card: 'Colossus' });
}

function endlessMana(...others: string[]): object {
  const cards = [
    custom('Spring', 'Artifact', '{T}: Add {G}{G}.\n{1}, {Q}: Add {U} or {R}.'),
    { name: 'Colossus', type_line: 'Artifact', mana_cost: '{W}{U}{R}{G}' },
  ];
  const state = stateOf({ hand: ['Colossus'], ...on('3 Spring', ...others) }, {}, { cards });
  return play(state, { type: 'cast', card: 'Colossus' });
}

export const PAYMENTS: Oversized[] = [
  { name: 'mana abilities that enable each other without end', end: 'steps', body: () => endlessMana() },
  { name: 'endless mana abilities on a large board', end: 'steps', body: () => endlessMana('5000 Grizzly Bears') },
  {
    name: 'dead ends among the ways to pay',
    end: 'answer',
    body: () => {
      const cards = [{ name: 'Colossus', type_line: 'Artifact', mana_cost: '{40}', oracle_text: 'Convoke' }];
      const state = stateOf({ hand: ['Colossus'], ...on('20 Forest', ...unlike(200)) }, {}, { cards });
      return { state, action: { type: 'cast', card: 'Colossus' } };
    },
  },
  {
    name: 'a hundred unlike sources',
    end: 'steps',
    body: () =>
      payment(
        (first, second, index) => `{T}: Add ${first} or ${second}. You gain ${index} life.`,
        `${'{W}{U}'.repeat(40)}{20}`,
      ),
  },
  {
    name: 'a hundred unlike filters',
    end: 'steps',
    body: () =>
      payment(
        (first, second, index) =>
          index < 5
            ? `{T}: Add ${first}.`
            : `{1}, {T}: Add ${first}${second}.\n${first}, {T}, Pay ${index % 7} life: Add ${second}${second}.`,
        `${'{W/U}{2/B}{R}'.repeat(20)}{20}`,
      ),
  },
];
