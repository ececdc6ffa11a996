import { advance, cast, holding, on, playLand, RESOLVE, whatIf } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const survivor = { card: 'Cautious Survivor', tapped: true };

testRemarks('remarks that hold only on some boards', [
  [
    'tell the second main phase from every postcombat main phase (505.1b)',
    asking({ alice: holding('Relentless Assault', survivor) }, cast('Relentless Assault'), RESOLVE, advance('end')),
    { says: /only one second main phase/, omits: /triggers in each/ },
  ],
  [
    'say that a card in a graveyard is no permanent (110.1)',
    asking(
      { alice: { hand: ['Forest'], graveyard: ['Bloodghast'] }, bob: on('Elesh Norn, Mother of Machines') },
      playLand('Forest'),
    ),
    { says: /Bloodghast is not a permanent/, omits: /additional time/ },
  ],
  [
    'put no number on land plays that have no limit (305.2)',
    asking({ alice: holding(['Wastes', 'Ghost Quarter'], 'Fastbond') }, playLand('Wastes'), playLand('Ghost Quarter')),
    { says: /more than one land this turn, because of Fastbond/ },
  ],
  [
    'do not call an Omen an Adventure (720.3)',
    asking(
      { alice: { ...holding('Dirgur Island Dragon', 'Young Pyromancer'), library: ['9 Forest'] } },
      cast('Skimming Strike', []),
    ),
    { says: /Skimming Strike/, omits: /Adventure|715\./ },
  ],
  [
    'do not say that a copy with exceptions gets what is printed (707.9b)',
    asking(
      { alice: holding('Quicksilver Gargantuan', { card: 'Grizzly Bears', counters: { '+1/+1': 1 } }) },
      cast('Quicksilver Gargantuan'),
    ),
    { says: /does not get Grizzly Bears's? \+1\/\+1 counter/, omits: /what is printed/ },
  ],
  [
    'keep a Ring-bearer that is chosen again (701.54a)',
    asking({ alice: on('Grizzly Bears') }, whatIf('The Ring tempts you. The Ring tempts you.')),
    { says: /Ring-bearer/, omits: /no longer the Ring-bearer/ },
  ],
  [
    'do not blame the wording of an ability that was away (113.6)',
    asking(
      { alice: holding('Disorder in the Court', 'Leonin Elder') },
      cast('Disorder in the Court', ['Leonin Elder'], { x: 1 }),
      RESOLVE,
      advance('end'),
      RESOLVE,
    ),
    { says: /Leonin Elder/, omits: /it triggers only/ },
  ],
  [
    'do not speak of what enters with a land that enters alone (614.12)',
    asking({ alice: holding(['Game Trail', 'Forest']) }, playLand('Game Trail')),
    { says: /Game Trail/, omits: /What enters with/ },
  ],
]);
