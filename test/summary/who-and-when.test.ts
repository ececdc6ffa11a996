import { activate, advance, attack, block, cast, holding, ONE, on, playLand, RESOLVE, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const byBob = (card, targets?) => cast(card, targets, { player: 'bob' });

testRemarks('a summary says which one it means', [
  [
    'an ability is named once in a passage',
    asking({ alice: holding('Hypnox', '11 Swamp'), bob: holding('Shock') }, cast('Hypnox')),
    { says: /its ability triggers.* The ability's condition "if you cast it from your hand" is true/ },
  ],
  [
    'a spell resolves after its copy (707.10)',
    asking({ alice: holding(['Shock', 'Twincast']) }, cast('Shock', ['bob']), cast('Twincast', ['Shock'])),
    { says: /The copy of Shock deals 2 damage to bob.* The original Shock deals 2 damage/ },
  ],
  [
    'a token that has died is still the token',
    asking(
      { alice: { ...holding(['Cackling Counterpart'], { card: 'Doomed Traveler', id: 'own' }) } },
      cast('Cackling Counterpart', ['own']),
      RESOLVE,
      whatIf('Destroy all tokens.'),
    ),
    { says: /Doomed Traveler Token's ability/ },
  ],
  [
    'the creature that was there evolves, not the newcomer (702.100a)',
    asking({ alice: holding('Experiment One', 'Experiment One', 'Master Biomancer') }, cast('Experiment One')),
    { says: /the older Experiment One's evolve ability triggers/ },
  ],
  [
    'a spell that was answered resolves before the next is cast',
    asking(
      { alice: holding(['Glorious Anthem', 'Shock', 'Raise the Alarm']) },
      cast('Glorious Anthem'),
      cast('Shock', ['bob']),
      ONE,
      ONE,
      cast('Raise the Alarm'),
    ),
    { says: /Glorious Anthem enters the battlefield.* casts Raise the Alarm/ },
  ],
  [
    'the permanent that lowers a cost is not the one that enters',
    asking({ alice: holding('Warbringer', 'Warbringer') }, cast('Warbringer', undefined, { using: 'dash' })),
    { says: /It enters the battlefield/, omits: /, which enters/ },
  ],
  [
    'a token comes in place of a draw (614.6)',
    asking(
      { alice: { ...holding('Divination', 'Words of Wilding'), library } },
      activate('Words of Wilding'),
      RESOLVE,
      cast('Divination'),
    ),
    { says: /Instead, alice creates a Bear Token.*\. alice draws a card/ },
  ],
  [
    'the ability that triggered first resolves last (405.5)',
    asking(
      { alice: holding(['Journey to Nowhere', 'Disenchant']), bob: on('Memnite') },
      cast('Journey to Nowhere'),
      ONE,
      cast('Disenchant', ['Journey to Nowhere']),
    ),
    { says: /Journey to Nowhere's earlier ability exiles Memnite/ },
  ],
  [
    'a card whose name has "with" in it is cast from a graveyard',
    asking(
      {
        alice: {
          ...holding('Dance with Devils', 'Harness the Storm'),
          graveyard: [{ card: 'Dance with Devils', id: 'old' }],
        },
        choices: [true],
      },
      cast('Dance with Devils'),
    ),
    { says: /casts another Dance with Devils from the graveyard/ },
  ],
  [
    'both players have a creature of that name',
    asking({ alice: holding('Shock', 'Memnite'), bob: on({ card: 'Memnite', id: 'his' }) }, cast('Shock', ['his'])),
    { says: /^Shock deals 2 damage to bob's Memnite, which is destroyed/ },
  ],
  [
    'the higher mana value wins a clash (701.30d)',
    asking(
      { alice: { hand: ['Paperfin Rascal'], library }, bob: { library: ['Divination'] } },
      cast('Paperfin Rascal'),
    ),
    { says: /alice and bob clash.* bob wins the clash, with the higher mana value \(rule 701\.30d\)/ },
  ],
  [
    'a "what if" comes between a trigger and its resolution',
    asking({ alice: holding('Lone Missionary') }, cast('Lone Missionary'), ONE, whatIf('You lose 2 life.')),
    { says: /its ability triggers.* alice loses 2 life\. Lone Missionary's ability resolves: alice gains 4 life/ },
  ],
  [
    'the player who is promised a gift does not cast the spell (702.174a)',
    asking(
      { alice: holding('Parting Gust'), bob: on('Memnite') },
      cast('Parting Gust', ['Memnite'], { using: 'gift' }),
    ),
    { says: /^alice casts Parting Gust with gift, choosing bob/ },
  ],
  [
    'each player searches their own library (701.23a)',
    asking(
      {
        alice: { ...on('Field of Ruin'), library },
        bob: { ...on('Academy Ruins'), library },
        choices: ['Forest', 'Forest'],
      },
      activate('Field of Ruin', ['Academy Ruins']),
    ),
    {
      says: /bob searches for Forest and puts it onto the battlefield/,
      omits: /bob searches [^.,]* alice's control/,
    },
  ],
  [
    'life is paid for a land as it enters, after the search (614.12a)',
    asking(
      { alice: { hand: ['Three Visits'], library: ['Breeding Pool'] }, choices: ['Breeding Pool', true] },
      cast('Three Visits'),
    ),
    { says: /searches for Breeding Pool.* pays 2 life as Breeding Pool enters/ },
  ],
  [
    'a spell is cast in response to what its mana has triggered',
    asking(
      { alice: holding('Healing Salve', 'City of Brass') },
      activate('City of Brass'),
      cast('Healing Salve', ['alice'], { modes: [1] }),
    ),
    { says: /its ability triggers.* In response, alice casts Healing Salve/ },
  ],
  [
    'two exalted abilities pump the one attacker (702.83a)',
    asking({ alice: on({ card: 'Noble Hierarch', id: 'lone' }, 'Noble Hierarch') }, attack('lone')),
    { says: /Noble Hierarch gets \+1\/\+1 until end of turn twice/ },
  ],
  [
    'a cycling ability resolves after the trigger on it (702.29c)',
    asking({ alice: { hand: ['Krosan Tusker'], library } }, activate('Krosan Tusker')),
    { says: /Krosan Tusker's cycling ability resolves: alice draws a card/ },
  ],
  [
    'a keyword that is taken away is named (613.1f)',
    asking({ alice: on('Serra Angel'), bob: on('Archetype of Imagination') }),
    { says: /Serra Angel is a 4\/4 with vigilance but without flying/ },
  ],
  [
    'two blockers strike in one sentence',
    asking(
      { alice: on('Craw Wurm'), bob: on('Memnite', 'Llanowar Elves') },
      attack('Craw Wurm'),
      { type: 'block', blocks: ['Memnite', 'Llanowar Elves'].map((blocker) => ({ blocker, attacker: 'Craw Wurm' })) },
      advance('end'),
    ),
    { says: /Memnite and Llanowar Elves each deal 1 combat damage to Craw Wurm/ },
  ],
  [
    'a trampler strikes twice in one clause',
    asking(
      { alice: on('Colossal Dreadmaw'), bob: on('Memnite') },
      attack('Colossal Dreadmaw'),
      block('Memnite', 'Colossal Dreadmaw'),
      advance('end'),
    ),
    { says: /deals 1 combat damage to Memnite and 5 to bob/ },
  ],
  [
    'an Equipment falls off once (704.5n)',
    asking(
      { alice: on('Grizzly Bears', worn('Bonesplitter', 'Grizzly Bears')) },
      whatIf('Target creature gains protection from artifacts until end of turn.', ['Grizzly Bears']),
    ),
    { says: /Bonesplitter falls off Grizzly Bears, which has protection from it/, omits: /unattached/ },
  ],
]);

testRemarks('an option keeps the label that programs know it by', [
  [
    'a cycling ability below the trigger on it',
    asking(
      {
        alice: { hand: ['Krosan Tusker'], library },
        bob: holding('Stifle'),
        choices: ["Krosan Tusker's ability (alice's) (first)"],
      },
      activate('Krosan Tusker'),
      byBob('Stifle'),
    ),
    { says: /Stifle, which counters Krosan Tusker's cycling ability/ },
  ],
]);

testRemarks('a summary keeps the order of', [
  [
    'a concession and a land that counts opponents',
    asking(
      { alice: holding('Rejuvenating Springs'), carol: {} },
      { type: 'concede', player: 'carol' },
      playLand('Rejuvenating Springs'),
    ),
    { says: /^carol concedes.* alice plays Rejuvenating Springs/ },
  ],
  [
    'a trigger and mana that is made before it resolves',
    asking({ alice: holding('Lone Missionary', 'Lotus Petal') }, cast('Lone Missionary'), ONE, activate('Lotus Petal')),
    { says: /its ability triggers.* alice sacrifices Lotus Petal.* Lone Missionary's ability resolves/ },
  ],
]);

testRemarks('a summary does not mistake', [
  [
    'a creature that entered and then died for two',
    asking(
      { alice: holding(['Grizzly Bears', 'Murder'], 'Pelt Collector') },
      cast('Grizzly Bears'),
      RESOLVE,
      cast('Murder', ['Grizzly Bears']),
    ),
    { says: /does not trigger for Grizzly Bears/, omits: /second/ },
  ],
  [
    'what copies an ability for its source',
    asking(
      {
        alice: holding('Consuming Aetherborn', 'Mirror-Shield Hoplite'),
        choices: ['Consuming Aetherborn', true],
      },
      cast('Consuming Aetherborn'),
    ),
    { says: /copy of Consuming Aetherborn's .*ability resolves: Mirror-Shield Hoplite gets/ },
  ],
  [
    'a namesake that is sacrificed for the source',
    asking(
      { alice: holding('Fleshbag Marauder', { card: 'Fleshbag Marauder', id: 'old' }), choices: ['old'] },
      cast('Fleshbag Marauder'),
    ),
    { says: /alice sacrifices another Fleshbag Marauder/ },
  ],
  [
    'one shield counter for two (122.1c)',
    asking(
      { alice: holding('Murder'), bob: on({ card: 'Memnite', counters: { shield: 1 } }) },
      cast('Murder', ['Memnite']),
    ),
    {
      says: /Memnite loses a shield counter instead of being destroyed \(rule 122\.1c\)/,
      omits: /shield counter.*shield counter/,
    },
  ],
]);
