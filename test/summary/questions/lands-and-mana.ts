import {
  activate,
  advance,
  ask,
  attack,
  cast,
  holding,
  landless,
  on,
  playLand,
  RESOLVE,
  whatIf,
  worn,
} from '../ask.js';

/** How lands enter, what types they have, and what mana is made. */
export const LANDS_AND_MANA = [
  ask(
    'Can a summoning-sick legend be tapped for Relic of Legends?',
    '302.6',
    { alice: on('Relic of Legends', { card: 'Isamaru, Hound of Konda', summoningSick: true }) },
    activate('Relic of Legends', undefined, { ability: 2 }),
  ),
  landless(
    ask(
      'Can Horizon of Progress make colorless mana with Wastes?',
      '106.1b or 106.7',
      { alice: on('Horizon of Progress', 'Wastes') },
      activate('Horizon of Progress', undefined, { ability: 1 }),
    ),
  ),
  ask(
    "Does Nykthos, Shrine to Nyx's second ability use the stack?",
    '605.3b or 605.1a',
    { alice: on('Nykthos, Shrine to Nyx', 'Leatherback Baloth'), choices: ['green'] },
    activate('Nykthos, Shrine to Nyx', undefined, { ability: 2 }),
  ),
  landless(
    ask(
      'Does Copperline Gorge enter tapped with three other lands?',
      '614.1d or 614.12',
      { alice: holding('Copperline Gorge', '3 Forest') },
      playLand('Copperline Gorge'),
    ),
  ),
  ask(
    'Does Rishkar, Peema Renegade give its mana ability to a creature with a -1/-1 counter?',
    '122.1 or 611.3a or 613.1f',
    { alice: on('Rishkar, Peema Renegade', { card: 'Hill Giant', counters: { '-1/-1': 1 } }) },
    activate('Hill Giant'),
  ),
  landless(
    ask(
      'Does Mistrise Village enter untapped if a Forest enters at the same time?',
      '614.12',
      {
        alice: { hand: ['Genesis Wave'], mana: '{G}{G}{G}{G}{G}', library: ['Forest', 'Mistrise Village', 'Island'] },
        choices: [true, ['Forest', 'Mistrise Village']],
      },
      cast('Genesis Wave', undefined, { x: 2 }),
      RESOLVE,
    ),
  ),
  landless(
    ask(
      'Does Botanical Sanctum count lands that enter with it?',
      '614.12',
      {
        alice: {
          hand: ['Genesis Wave'],
          battlefield: ['2 Island'],
          mana: '{G}{G}{G}{G}{G}{G}',
          library: ['Forest', 'Plains', 'Botanical Sanctum', 'Island'],
        },
        choices: [true, ['Forest', 'Plains', 'Botanical Sanctum']],
      },
      cast('Genesis Wave', undefined, { x: 3 }),
      RESOLVE,
    ),
  ),
  landless(
    ask(
      'Does Golgari Guildgate count as a basic land type for Tribal Flames?',
      '305.6 or 205.3i',
      { alice: holding('Tribal Flames', 'Golgari Guildgate', 'Mountain') },
      cast('Tribal Flames', ['bob']),
      RESOLVE,
    ),
  ),
  ask(
    'Do generic symbols count for Nykthos, Shrine to Nyx?',
    '700.5',
    { alice: on('Nykthos, Shrine to Nyx', 'Craw Wurm', 'Juggernaut'), choices: ['green'] },
    activate('Nykthos, Shrine to Nyx', undefined, { ability: 2 }),
  ),
  landless(
    ask(
      'Does a later Urborg, Tomb of Yawgmoth make Swamps under Magus of the Moon?',
      '613.8a or 305.7 or 613.8',
      { alice: holding('Urborg, Tomb of Yawgmoth', 'Forest'), bob: on('Magus of the Moon') },
      playLand('Urborg, Tomb of Yawgmoth'),
      activate('Urborg, Tomb of Yawgmoth'),
      activate('Forest'),
    ),
  ),
  ask(
    'Does Fortified Village enter untapped by revealing, when an effect puts it in tapped?',
    '614.1c or 614.12 or 110.5b',
    { alice: holding(['Arboreal Grazer', 'Fortified Village', 'Forest']), choices: [true, 'Fortified Village', true] },
    cast('Arboreal Grazer'),
    RESOLVE,
  ),
  ask(
    'Do two triggers of Sword of Forge and Frontier give two more land plays?',
    '305.2 or 305.2a',
    {
      alice: {
        hand: ['Plains', 'Island', 'Swamp'],
        battlefield: ['Fencing Ace', worn('Sword of Forge and Frontier', 'Fencing Ace')],
        library: ['9 Forest'],
      },
    },
    playLand('Plains'),
    attack('Fencing Ace'),
    advance('main2'),
    playLand('Island'),
    playLand('Swamp'),
  ),
  landless(
    ask(
      'Does Razorverge Thicket enter untapped with two other lands?',
      '614.1d or 614.12',
      { alice: holding('Razorverge Thicket', '2 Forest') },
      playLand('Razorverge Thicket'),
    ),
  ),
  landless(
    ask(
      'Does a land keep its own ability and gain basic ones under Dryad of the Ilysian Grove?',
      '305.7 or 305.6 or 205.1b',
      { alice: on('Dryad of the Ilysian Grove', 'Ancient Tomb', 'Wastes') },
      activate('Ancient Tomb', undefined, { ability: '{T}: Add {C}{C}' }),
      activate('Wastes', undefined, { ability: '{T}: Add {R}' }),
    ),
  ),
  ask(
    'Can Vineglimmer Snarl reveal a Forest that enters from the hand with it?',
    '614.12 or 614.12a or 614.1c',
    { alice: holding(['Vineglimmer Snarl', 'Forest']), choices: [['Vineglimmer Snarl', 'Forest'], true] },
    whatIf('Put up to two land cards from your hand onto the battlefield.'),
  ),
  ask(
    'Does Frostboil Snarl enter tapped with only another Snarl in hand?',
    '205.3i or 614.1c or 614.12',
    { alice: holding(['Frostboil Snarl', 'Furycalm Snarl']) },
    playLand('Frostboil Snarl'),
  ),
  ask(
    "What does Commander's Sphere make with no commander?",
    '903.4f or 106.5',
    { alice: on("Commander's Sphere") },
    activate("Commander's Sphere", undefined, { ability: 1 }),
  ),
  ask(
    'Does Rugged Highlands enter tapped and gain life under Blood Moon?',
    '614.12 or 305.7',
    { alice: holding('Rugged Highlands'), bob: on('Blood Moon') },
    playLand('Rugged Highlands'),
    RESOLVE,
  ),
  ask(
    'One of my two opponents has conceded. Does Bountiful Promenade enter tapped?',
    '800.4a or 614.1d or 614.12',
    { alice: holding('Bountiful Promenade'), carol: {} },
    { type: 'concede', player: 'carol' },
    playLand('Bountiful Promenade'),
  ),
  ask(
    'I tap Llanowar Elves with Leyline of Abundance and Mana Reflection. How much mana?',
    '106.12b or 605.1b or 106.12a',
    { alice: on('Llanowar Elves', 'Leyline of Abundance', 'Mana Reflection') },
    activate('Llanowar Elves'),
  ),
];
