import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { arbiter } from '../log-words/told.js';
import { activate, advance, ask, attack, cast, holding, landless, on, playLand, RESOLVE } from './ask.js';

const GIANT = 'Hill Giant';
const game = (board, ...actions) => ask('', '', board, ...actions).request;
const noLands = (board, ...actions) => landless(ask('', '', board, ...actions)).request;

const REFUSALS = [
  [
    '601.2h',
    'as it entered tapped: it says "This land enters tapped unless you control a Forest or a Plains"',
    noLands(
      { alice: holding(['Sunpetal Grove', 'Llanowar Elves']) },
      playLand('Sunpetal Grove'),
      cast('Llanowar Elves'),
    ),
  ],
  [
    '107.3a',
    'greater than 2, which is "the number of players in the game"',
    game({ alice: holding('Open the Way') }, cast('Open the Way', undefined, { x: 4 })),
  ],
  [
    '702.52b',
    'cannot dredge Life from the Loam',
    game(
      {
        alice: { hand: ['Reach Through Mists'], graveyard: ['Life from the Loam'], library: ['2 Island'] },
        choices: [true],
      },
      cast('Reach Through Mists'),
    ),
  ],
  [
    '605.1a',
    "Rings of Brighthearth's ability does not trigger",
    game({ alice: on('Rings of Brighthearth', 'Sol Ring'), choices: [true] }, activate('Sol Ring')),
  ],
  [
    '608.2c',
    'All Is Dust left nothing more to choose: "Each player sacrifices all',
    game({ alice: holding('All Is Dust'), bob: on('Memnite'), choices: ['Memnite'] }, cast('All Is Dust')),
  ],
  [
    '608.2d',
    'its mana value is 4 and X is 2',
    game(
      { alice: holding(['Electrodominance', GIANT]), choices: [true, GIANT] },
      cast('Electrodominance', ['bob'], { x: 2 }),
    ),
  ],
  [
    '614.12a',
    'Forest cannot be chosen: it is not a Plains or an Island',
    game({ alice: holding(['Port Town', 'Forest']), choices: ['Forest'] }, playLand('Port Town')),
  ],
  [
    '608.2d',
    'mana value 4 and 2, or 6 in all',
    game(
      { alice: { hand: ['Lively Dirge'], graveyard: [GIANT, 'Grizzly Bears'] }, choices: [[GIANT, 'Grizzly Bears']] },
      cast('Lively Dirge', undefined, { modes: [2] }),
    ),
  ],
  [
    '508.1a',
    'it entered tapped, because of Urabrask the Hidden',
    game(
      { alice: holding('Raging Goblin'), bob: on('Urabrask the Hidden') },
      cast('Raging Goblin'),
      RESOLVE,
      attack('Raging Goblin'),
    ),
  ],
  [
    '601.2h',
    'Temple of Triumph is tapped, as it entered tapped',
    noLands({ alice: holding(['Temple of Triumph', 'Shock']) }, playLand('Temple of Triumph'), cast('Shock', ['bob'])),
  ],
  [
    '119.8',
    "cannot pay 2 life in its place, because of Teferi's Protection",
    game(
      { alice: holding(["Teferi's Protection", 'Gut Shot']) },
      cast("Teferi's Protection"),
      RESOLVE,
      cast('Gut Shot', ['bob']),
    ),
  ],
  [
    '601.2c',
    'as it is blocking nothing',
    game({ alice: on('Knight of Dusk'), bob: on(GIANT) }, activate('Knight of Dusk', [GIANT])),
  ],
  [
    '601.2c',
    'is not their own opponent',
    game({ alice: holding('Call the Coppercoats') }, cast('Call the Coppercoats', ['alice'])),
  ],
  [
    '601.3',
    'You may play that card this turn',
    game(
      { alice: { ...on('Laelia, the Blade Reforged'), library: ['Shock'] } },
      attack('Laelia, the Blade Reforged'),
      advance('upkeep'),
      cast('Shock', ['bob']),
    ),
  ],
  [
    '601.3',
    'because of the way it was cast (rule 702.34a)',
    game(
      { alice: { ...on('Memnite'), graveyard: ['Seize the Day'] } },
      cast('Seize the Day', ['Memnite']),
      RESOLVE,
      cast('Seize the Day', ['Memnite']),
    ),
  ],
  [
    '601.3',
    'Opposition Agent exiled it, and allows that only to bob',
    game(
      { alice: { hand: ['Demonic Tutor'], library: ['Opt'] }, bob: on('Opposition Agent') },
      cast('Demonic Tutor'),
      RESOLVE,
      cast('Opt', undefined, { player: 'alice' }),
    ),
  ],
  [
    '602.1',
    '"Dredge 2" is a static ability',
    game({ alice: { graveyard: ['Dakmor Salvage'] } }, activate('Dakmor Salvage', undefined, { ability: 'Dredge' })),
  ],
  [
    '601.2c',
    'as it is the source itself',
    game({ alice: on('Thassa, Deep-Dwelling') }, activate('Thassa, Deep-Dwelling', ['Thassa, Deep-Dwelling'])),
  ],
  [
    '305.1',
    'Walk-In Closet is locked',
    game({ alice: { ...on('Walk-In Closet // Forgotten Cellar'), graveyard: ['Wastes'] } }, playLand('Wastes')),
  ],
  [
    '608.2d',
    'and there is none that fits',
    game(
      { alice: { ...on('Kinnan, Bonder Prodigy'), library: ['Prodigal Sorcerer'] }, choices: [true] },
      activate('Kinnan, Bonder Prodigy'),
    ),
  ],
  [
    '701.25a',
    'looks only at the top card',
    game({ alice: { hand: ['Consider'], library: ['Opt', 'Shock'] }, choices: [['Shock']] }, cast('Consider')),
  ],
];

describe.skipIf(!hasSharedCards())('a refusal gives the fact that decides', () => {
  test.each(REFUSALS)('by rule %s: %s', (rule, words, request) => {
    expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(
      expect.objectContaining({ message: expect.stringContaining(words), details: expect.objectContaining({ rule }) }),
    );
  });
});
