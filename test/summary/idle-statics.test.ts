import { activate, advance, attack, cast, holding, on, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const byBob = (card, targets?) => cast(card, targets, { player: 'bob' });

testRemarks('a static ability that the log never names', [
  [
    'lets an odd mana value be cast (601.3)',
    asking({ alice: holding('Shock'), bob: on('Void Winnower') }, cast('Shock', ['bob'])),
    { says: /Void Winnower does not stop .*Shock.* \(rule 601\.3\)/ },
  ],
  [
    'protects only the spells that it describes (101.2)',
    asking(
      { alice: holding('Grizzly Bears', 'Root Sliver'), bob: holding('Counterspell') },
      cast('Grizzly Bears'),
      byBob('Counterspell', ['Grizzly Bears']),
    ),
    { says: /Root Sliver does not stop the spell from being countered.*"Sliver spells can't be countered"/ },
  ],
  [
    'taxes no creature spell (601.2f)',
    asking({ alice: holding('Grizzly Bears'), bob: on('Thalia, Guardian of Thraben') }, cast('Grizzly Bears')),
    {
      says: /Thalia, Guardian of Thraben does not .*change .*cost.* \(rule 601\.2f\)/,
    },
  ],
  [
    'is not said to do nothing where it raises the cost',
    asking({ alice: holding('Shock'), bob: on('Thalia, Guardian of Thraben') }, cast('Shock', ['bob'])),
    { says: /\{1\}\{R\} instead of \{R\}/, omits: /does not change/ },
  ],
  [
    'lets a land be sacrificed (101.2)',
    asking(
      { alice: { ...on('Evolving Wilds'), library }, bob: on('Yasharn, Implacable Earth') },
      activate('Evolving Wilds'),
    ),
    { says: /Yasharn, Implacable Earth does not stop the sacrifice.*nonland permanents/ },
  ],
  [
    'is quoted for what it leaves alone after it has entered',
    asking(
      { alice: holding(['Rule of Law']), bob: holding('Shock') },
      cast('Rule of Law'),
      RESOLVE,
      byBob('Shock', ['alice']),
    ),
    { says: /Rule of Law .*does not stop .*Shock/ },
  ],
  [
    'has a condition that is false (611.3a)',
    asking({ alice: holding('Dragon Fodder'), bob: on('Ivory Guardians') }, cast('Dragon Fodder')),
    { says: /For Ivory Guardians, "as long as an opponent controls a nontoken red permanent" is not met/ },
  ],
  [
    'has a condition that was true while it attacked',
    asking({ alice: on('Kitesail Corsair') }, attack('Kitesail Corsair'), advance('end')),
    { omits: /is not met/ },
  ],
  [
    'says how many counters its permanent enters with (614.1c)',
    asking(
      { alice: { hand: ['Embodiment of Agonies'], graveyard: ['Shock', 'Murder'] } },
      cast('Embodiment of Agonies'),
    ),
    { says: /2 \+1\/\+1 counters.* for each different mana cost among nonland cards in your graveyard/ },
  ],
  [
    "gives no counter to another player's creature (614.1d)",
    asking({ alice: holding('Elite Vanguard'), bob: { graveyard: ['Dearly Departed'] } }, cast('Elite Vanguard')),
    { says: /bob's Dearly Departed does not change how Elite Vanguard enters.*each Human creature you control/ },
  ],
  [
    'is left out where nothing of its kind happens',
    asking({ alice: on('Grizzly Bears'), bob: on('Rule of Law') }, attack('Grizzly Bears'), advance('end')),
    { omits: /Rule of Law/ },
  ],
]);

const LORD = 'Master of the Pearl Trident';

testRemarks('a static ability whose permanent leaves (604.2)', [
  [
    'no longer applies',
    asking({ alice: holding('Murder'), bob: on(LORD) }, cast('Murder', [LORD])),
    { says: /gone, "Other Merfolk creatures you control get \+1\/\+1 and have islandwalk" no longer applies/ },
  ],
  [
    'still does, from another of its name',
    asking({ alice: holding('Murder'), bob: on({ card: LORD, id: 'lord' }, LORD) }, cast('Murder', ['lord'])),
    { omits: /no longer applies/ },
  ],
  [
    'does again once it is back',
    asking({ alice: holding('Cloudshift', LORD) }, cast('Cloudshift', [LORD])),
    { omits: /no longer applies/ },
  ],
  [
    'is not said to stop before those that leave with it (603.10a)',
    asking({ alice: holding('Wrath of God', 'Yixlid Jailer', 'Memnite') }, cast('Wrath of God')),
    { omits: /no longer applies/ },
  ],
]);
