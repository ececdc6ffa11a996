import { activate, advance, ask, attack, cast, holding, landless, on, playLand, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const _BOB = { player: 'bob' };
const two = (card) => [
  { card, id: 'one' },
  { card, id: 'two' },
];

testRemarks('a summary says what a step rests on', [
  [
    'an "if" that is true (608.2c)',
    asking({ alice: holding('Molten Rain'), bob: on('Wastes', 'Mutavault') }, cast('Molten Rain', ['Mutavault'])),
    { says: /2 damage to bob, because that land was nonbasic \(rule 608\.2c\)/ },
  ],
  [
    'the words of an amount, with their qualifier (608.2h)',
    asking({ alice: holding('Essence Harvest', 'Memnite'), bob: on('Craw Wurm') }, cast('Essence Harvest', ['bob'])),
    { says: /loses 1 life, as that is the greatest power among creatures alice controls \(rule 608\.2h\)/ },
  ],
  [
    'an amount that differs by player',
    asking({ alice: on('Stern Judge', 'Swamp') }, activate('Stern Judge')),
    { says: /"for each Swamp they control" counts 5 or 4/ },
  ],
  [
    'whose mana value it is',
    asking({ alice: { hand: ['Reanimate'], graveyard: ['Craw Wurm'] } }, cast('Reanimate', ['Craw Wurm'])),
    { says: /loses 6 life, as that is the mana value of Craw Wurm/ },
  ],
  [
    'a doubling of counters (701.10e)',
    asking({ alice: holding('Fangs of Kalonia', 'Memnite') }, cast('Fangs of Kalonia', ['Memnite'])),
    { says: /double the number of .*701\.10e/ },
  ],
  [
    'the state that an ability triggers on (603.8)',
    asking({ alice: holding('Shatter', 'Synod Centurion', 'Memnite') }, cast('Shatter', ['Memnite'])),
    { says: /603\.8.*"when you control no other artifacts"/ },
  ],
  [
    "a trigger's qualifier",
    asking(
      { alice: holding('Shock'), bob: on('Kira, Great Glass-Spinner') },
      cast('Shock', ['Kira, Great Glass-Spinner']),
    ),
    { says: /for the first time each turn"/ },
  ],
  [
    'the condition of an activation (602.5)',
    asking(
      { alice: on('Celestial Enforcer', 'Serra Angel'), bob: on('Memnite') },
      activate('Celestial Enforcer', ['Memnite']),
    ),
    { says: /"if you control a creature with flying" is true \(rule 602\.5\)/ },
  ],
  [
    'a return, if the story goes on (400.7)',
    asking(
      { alice: holding(['Cloudshift', 'Shock'], 'Hill Giant') },
      cast('Cloudshift', ['Hill Giant']),
      RESOLVE,
      cast('Shock', ['Hill Giant']),
    ),
    { says: /new object.*400\.7/ },
  ],
]);

testRemarks('a summary is exact about', [
  [
    'the top of a library',
    asking({ alice: holding('Time Ebb'), bob: on('Memnite') }, cast('Time Ebb', ['Memnite'])),
    { says: /puts Memnite on top of bob's library/ },
  ],
  [
    'the bottom of a library',
    asking({ alice: holding('Terminus'), bob: on('Memnite') }, cast('Terminus')),
    { says: /puts Memnite on the bottom of bob's library/ },
  ],
  [
    'a card that is shuffled in',
    asking({ alice: holding('Deglamer'), bob: { ...on('Memnite'), library } }, cast('Deglamer', ['Memnite'])),
    { says: /shuffles Memnite into bob's library/ },
  ],
  [
    'a search (701.23a)',
    asking({ alice: { hand: ['Rampant Growth'], library }, choices: ['Forest'] }, cast('Rampant Growth')),
    { says: /searches for Forest and puts it onto the battlefield tapped.*701\.23a/ },
  ],
  [
    'a spell that an effect casts for nothing',
    asking({ alice: { hand: ['Bloodbraid Elf'], library: ['Divination', ...library] } }, cast('Bloodbraid Elf')),
    { says: /casts Divination without paying/ },
  ],
  [
    'which cast has the changed cost (601.2f)',
    asking({ alice: holding('Shock'), bob: on('Thalia, Guardian of Thraben') }, cast('Shock', ['bob'])),
    { says: /^alice casts Shock at a cost of \{1\}\{R\} instead of \{R\}, because of Thalia/ },
  ],
  [
    'what is tapped as a cost',
    asking({ alice: on('Impelled Giant', 'Hill Giant') }, activate('Impelled Giant')),
    { says: /alice taps Hill Giant to activate Impelled Giant's ability/ },
  ],
  [
    'which of two namesakes is meant',
    asking(
      { alice: holding(['Shock', 'Murder']), bob: on(...two('Memnite')) },
      cast('Shock', ['one']),
      RESOLVE,
      cast('Murder', ['two']),
    ),
    { says: /damage to Memnite.* Murder destroys another Memnite/ },
  ],
  [
    'how many lands are played',
    asking({ alice: holding(two('Wastes'), 'Exploration') }, playLand('one'), playLand('two')),
    { says: /plays Wastes.* plays (?:another )?Wastes/ },
  ],
  [
    'one stun counter, which is lost once (122.1d)',
    asking(
      { bob: { ...on({ card: 'Memnite', tapped: true, counters: { stun: 1 } }), library } },
      advance('end'),
      advance('upkeep'),
    ),
    { says: /Memnite loses a stun counter instead of untapping \(rule 122\.1d\)/, omits: /loses.*loses/ },
  ],
  [
    'a permanent that no event names, and that a static ability no longer helps (611.3)',
    landless(
      ask(
        '',
        '',
        { alice: { ...on('Memnite', { card: 'Island', id: 'isle' }), graveyard: ['Wonder'] } },
        { type: 'effect', text: 'Destroy target land.', targets: ['isle'] },
      ),
    ).request,
    { says: /Memnite no longer has flying from Wonder \(rule 611\.3\)/ },
  ],
  [
    'a list of names that have commas',
    asking(
      { alice: holding('Wrath of God', 'Memnite', 'Isamaru, Hound of Konda', 'Hill Giant') },
      cast('Wrath of God'),
    ),
    { says: /Memnite; Isamaru, Hound of Konda; and Hill Giant/ },
  ],
  [
    'a player who is controlled',
    asking({ alice: on('Mindslaver') }, activate('Mindslaver', ['bob'])),
    { says: /alice controls bob/ },
  ],
]);

testRemarks('a summary does not leave unexplained', [
  [
    'an effect whose duration ends (611.2b)',
    asking(
      { alice: holding(['Dungeon Geists', 'Unsummon']), bob: on('Craw Wurm') },
      cast('Dungeon Geists'),
      RESOLVE,
      cast('Unsummon', ['Dungeon Geists']),
    ),
    { says: /effect of Dungeon Geists.* ends: .*611\.2b/ },
  ],
  [
    'what happens for want of a payment (118.12a)',
    asking({ alice: holding('Phyrexian Dreadnought') }, cast('Phyrexian Dreadnought')),
    {
      says: /sacrifices Phyrexian Dreadnought.*"sacrifice it" do not apply, because the text says "unless you sacrifice/,
    },
  ],
  [
    'an intervening "if" that is true (603.4)',
    asking({ alice: on('Skizzik') }, advance('end')),
    { says: /wasn't kicked" is true.*603\.4/ },
  ],
  [
    'a trigger with no legal target',
    asking({ alice: holding('Nekrataal'), bob: on('Memnite') }, cast('Nekrataal')),
    { says: /no legal target.*"destroy target nonartifact, nonblack creature"/ },
  ],
  [
    "a size that comes from the permanent's own text",
    asking({ alice: holding('Master of Etherium', 'Memnite') }, cast('Master of Etherium')),
    { says: /2\/2: it says ".*number of artifacts you control"/ },
  ],
  [
    'an ability on the board that does not trigger (603.2)',
    asking({ alice: on('Argent Dais', 'Hill Giant') }, attack('Hill Giant'), advance('main2')),
    { says: /Argent Dais's ability does not trigger.*two or more creatures attack/ },
  ],
  [
    'an enchantment in a graveyard (113.6)',
    asking({ alice: { hand: ['Shock'], graveyard: ['Cast Through Time'] } }, cast('Shock', ['bob'])),
    { says: /Cast Through Time is in a graveyard, and its ability works only on the battlefield \(rule 113\.6\)/ },
  ],
]);

testRemarks('a summary names', [
  [
    'the mana of a source that depends on the game (614.15)',
    landless(
      ask(
        '',
        '',
        { alice: holding(['River of Tears', 'Nightshade Stinger']) },
        playLand('River of Tears'),
        cast('Nightshade Stinger'),
      ),
    ).request,
    { says: /River of Tears makes \{B\} here.*614\.15/ },
  ],
  [
    'the card whose back face is cast from elsewhere than a hand (712.11b)',
    asking(
      {
        alice: { hand: ['Bloodbraid Elf'], library: ['Cosima, God of the Voyage', ...library] },
        choices: [true, 'The Omenkeel'],
      },
      cast('Bloodbraid Elf'),
    ),
    { says: /The Omenkeel is the back face of Cosima.*712\.11b/ },
  ],
  [
    'where the other cards of a cascade go',
    asking(
      { alice: { hand: ['Bloodbraid Elf'], library: ['Wastes', 'Divination', ...library] } },
      cast('Bloodbraid Elf'),
    ),
    { says: /Wastes from exile on the bottom of alice's library/ },
  ],
  [
    'the text that gives a creature no toughness (604.3)',
    asking({ alice: holding('Maro') }, cast('Maro')),
    { says: /704\.5f.*number of cards in your hand/ },
  ],
]);

testRemarks('a summary says nothing false of', [
  [
    'a namesake that was there first',
    asking(
      { alice: holding({ card: 'Experiment One', id: 'new' }, 'Experiment One', 'Master Biomancer') },
      cast('new'),
    ),
    { says: /the older Experiment One gets a \+1\/\+1 counter/, omits: /the second/ },
  ],
  [
    'how often the abilities of a loop trigger',
    asking({ alice: holding('Shock', 'Sanguine Bond', 'Exquisite Blood') }, cast('Shock', ['bob'])),
    { says: /triggers \d+ more times/, omits: /times in all/ },
  ],
  [
    'a condition about a creature that is not there',
    asking(
      { alice: on('Ring of Evos Isle', 'Air Elemental'), turn: { active: 'alice', step: 'untap' } },
      advance('draw'),
    ),
    { says: /puts no \+1\/\+1 counter on anything, because Ring of Evos Isle is attached to nothing/ },
  ],
  [
    'a card that is cast again after it has left',
    asking(
      { alice: holding(['Unsummon', 'Murder'], 'Hill Giant') },
      cast('Unsummon', ['Hill Giant']),
      RESOLVE,
      cast('Hill Giant'),
      RESOLVE,
      cast('Murder', ['Hill Giant']),
    ),
    { says: /to alice's hand.* casts Hill Giant.* Murder destroys/ },
  ],
]);

testRemarks('a summary credits and agrees', [
  [
    'an Aura that is destroyed in place of its creature (702.89a)',
    asking(
      { alice: on('Memnite', { card: 'Bear Umbra', attachedTo: 'Memnite' }), bob: holding('Murder') },
      cast('Murder', ['Memnite'], { player: 'bob' }),
    ),
    { says: /instead of being destroyed, because of Bear Umbra .*Murder destroys Bear Umbra/ },
  ],
  [
    'two lands that become creatures',
    asking(
      { alice: holding('Dai Li Agents', 'Wastes', 'Mutavault'), choices: ['Wastes', 'Mutavault'] },
      cast('Dai Li Agents'),
    ),
    { says: /become creatures as well, have base power/ },
  ],
]);
