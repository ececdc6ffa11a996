import { activate, advance, attack, block, cast, holding, on, playLand, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('a summary says a thing once, where it belongs', [
  [
    'an intervening "if" that holds is why the ability triggers (603.4)',
    asking(
      { alice: holding(['Memnite', 'Ornithopter', 'Sol Ring', 'Forest'], 'Nissa, Vastwood Seer') },
      ...['Memnite', 'Ornithopter', 'Sol Ring'].flatMap((card) => [cast(card), RESOLVE]),
      playLand('Forest'),
    ),
    { says: /ability(?: triggers)?, because alice controls seven or more lands \(rules? [^)]*603\.4/ },
  ],
  [
    'after a response, it is said that the count is made only then (608.2h)',
    asking(
      { alice: { ...holding(['Congregate', 'Raise the Alarm']) } },
      cast('Congregate', ['alice']),
      cast('Raise the Alarm'),
    ),
    {
      says: /alice gains 4 life.* As Congregate resolves, "for each creature on the battlefield" counts 2/,
      omits: /one for each/,
    },
  ],
  [
    '"your control" keeps its noun in the third person',
    asking(
      { alice: holding(['Forest', 'Rest for the Weary']) },
      playLand('Forest'),
      cast('Rest for the Weary', ['alice']),
    ),
    { says: /gains 8 life, because alice had a land enter under their control this turn/ },
  ],
  [
    'a condition is not joined to a step that it does not govern',
    asking({ alice: holding('Molten Rain'), bob: on('Badlands') }, cast('Molten Rain', ['Badlands'])),
    { says: /destroys Badlands[^,]*\. Molten Rain deals 2 damage to bob, because/ },
  ],
  [
    'the damage of several attackers is said to be their total',
    asking({ alice: on('Grizzly Bears', 'Memnite') }, attack('Grizzly Bears', 'Memnite'), advance('main2')),
    { says: /Grizzly Bears and Memnite deal a total of 3 combat damage to bob/ },
  ],
  [
    'two creatures that have just struck each other are "both"',
    asking(
      { alice: on('Grizzly Bears'), bob: on('Walking Corpse') },
      attack('Grizzly Bears'),
      block('Walking Corpse', 'Grizzly Bears'),
      advance('main2'),
    ),
    { says: /takes 2 from it\. Both are destroyed by lethal damage/ },
  ],
  [
    'a list that has just been given is "they"',
    asking({ alice: holding('Pyroclasm'), bob: on('Grizzly Bears', 'Memnite') }, cast('Pyroclasm')),
    { says: /Grizzly Bears and Memnite\. They are destroyed by lethal damage/ },
  ],
  [
    'the life from several creatures with lifelink is added up (702.15b)',
    asking(
      { alice: on('Child of Night', 'Trained Caracal') },
      attack('Child of Night', 'Trained Caracal'),
      advance('main2'),
    ),
    { says: /alice gains 3 life in all, because Child of Night and Trained Caracal have lifelink/ },
  ],
  [
    'each draw is replaced by itself (121.2)',
    asking(
      { alice: { ...holding('Divination'), library }, bob: { ...on('Notion Thief'), library } },
      cast('Divination'),
    ),
    { says: /would draw 2 cards, but Notion Thief replaces each draw/ },
  ],
  [
    'a draw that only a replacement brings about is not one that would have happened',
    asking({ alice: { ...on('2 Thought Reflection'), library } }, whatIf('Draw a card.')),
    { says: /would draw a card, but each Thought Reflection replaces that in turn.* draws 4 cards/ },
  ],
  [
    'a legend goes by its short name, though that is its subtype too',
    asking(
      { alice: on({ card: 'Gideon, Ally of Zendikar', counters: { loyalty: 4 } }) },
      activate('Gideon, Ally of Zendikar', undefined, { ability: 1 }),
    ),
    { says: /Gideon, Ally of Zendikar/, omits: /Ally of Zendikar.*Ally of Zendikar/ },
  ],
]);

testRemarks('mana that is lost (106.4)', [
  [
    'is left out of a story about something else',
    asking({ alice: { ...on('Grizzly Bears'), mana: '{G}' } }, attack('Grizzly Bears'), advance('main2')),
    { says: /deals 2 combat damage/, omits: /unspent/ },
  ],
  [
    'is told where the story ends with its making',
    asking({ alice: holding('Dark Ritual') }, cast('Dark Ritual'), RESOLVE, advance('main2')),
    { says: /alice loses \{B\}\{B\}\{B\}, which was unspent/ },
  ],
  [
    'is counted if it is much',
    asking({ alice: { mana: '{G}'.repeat(12) } }, advance('main2')),
    { says: /alice loses 12 \{G\}, which was unspent/ },
  ],
]);

testRemarks('a summary tells like things apart', [
  [
    'a copy is not its original among what an effect applies to',
    asking(
      { alice: holding(['Clone', 'Shrivel'], 'Hill Giant'), choices: [true] },
      cast('Clone'),
      RESOLVE,
      cast('Shrivel'),
    ),
    { says: /Hill Giant and Clone get -1\/-1/ },
  ],
  [
    'an ability of several chapters goes by the one that is reached (714.2b)',
    asking(
      { alice: on({ card: 'The Triumph of Anax', counters: { lore: 1 } }, 'Memnite') },
      whatIf('Put a lore counter on target Saga.', ['The Triumph of Anax']),
    ),
    { says: /chapter II ability/ },
  ],
  [
    'the replacement effect that is passed over is named too (616.1)',
    asking(
      { alice: on('Hardened Scales', 'Doubling Season', 'Memnite') },
      whatIf('Put a +1/+1 counter on target creature.', ['Memnite']),
    ),
    { says: /starts with (?:Hardened Scales rather than Doubling Season|Doubling Season rather than Hardened Scales)/ },
  ],
  [
    'protection is told with what it is from (702.16a)',
    asking({ alice: holding('Shock'), bob: on('White Knight') }, cast('Shock', ['White Knight'])),
    { says: /White Knight's protection from black does not cover Shock/ },
  ],
  [
    'a melded permanent enters under its own name (701.42a)',
    asking({ alice: on('Graf Rats', 'Midnight Scavengers') }, advance('main2')),
    { says: /When Chittering Host enters/ },
  ],
  [
    'a card of the same name is "another" when it first comes up',
    asking(
      {
        alice: holding(['Shock', 'Lightning Bolt']),
        bob: on({ card: 'Memnite', id: 'one' }, { card: 'Memnite', id: 'two' }),
      },
      cast('Shock', ['one']),
      RESOLVE,
      cast('Lightning Bolt', ['two']),
    ),
    { says: /Lightning Bolt deals 3 damage to another Memnite/ },
  ],
]);
