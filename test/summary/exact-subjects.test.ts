import { activate, advance, attack, block, cast, holding, on, playLand, RESOLVE, SOLDIER, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('remarks that are exact about who and when', [
  [
    'tell a token that enters attacking from its original (508.4)',
    asking(
      { alice: on('Hill Giant', worn('Blade of Selves', 'Hill Giant'), 'Hellrider'), carol: {} },
      attack({ attacker: 'Hill Giant', defender: 'bob' }),
    ),
    { says: /Hill Giant Token was not declared as an attacker/ },
  ],
  [
    'do not give a level to a Class that is destroyed in response (716.2a)',
    asking(
      { alice: on("Caretaker's Talent"), bob: holding('Disenchant') },
      activate("Caretaker's Talent"),
      cast('Disenchant', ["Caretaker's Talent"]),
    ),
    { says: /Gaining a level is an activated ability/, omits: /gains (?:its|a) level/ },
  ],
  [
    'do not deny that a ban on abilities stops spells too (109.2)',
    asking({ alice: on('Grand Abolisher'), bob: { hand: ['Street Wraith'], library } }, activate('Street Wraith')),
    { says: /affects an ability only if it is a permanent's/ },
  ],
  [
    'say which resolution read a number (608.2h)',
    asking({ alice: on('2 Unnatural Growth', 'Grizzly Bears') }, advance('beginCombat'), RESOLVE),
    { says: /resolves again, Grizzly Bears's power is 4/ },
  ],
  [
    'do not say that a creature attacked with the power that it has later (510.1a)',
    asking(
      { alice: { ...holding('Befuddle', 'Hill Giant'), library } },
      attack('Hill Giant'),
      cast('Befuddle', ['Hill Giant']),
      advance('end'),
    ),
    { says: /is attacking but has power -1/, omits: /no combat damage at all/ },
  ],
  [
    'do not forbid a block before its cause is told (509.1b)',
    asking(
      { alice: holding('Giant Growth', 'Champion of Lambholt', 'Hill Giant'), bob: on('Grizzly Bears') },
      attack('Hill Giant'),
      block('Grizzly Bears', 'Hill Giant'),
      cast('Giant Growth', ['Champion of Lambholt']),
    ),
    { says: /Champion of Lambholt's ability would later forbid it/ },
  ],
  [
    'do not pass over an intervening "if" (603.4)',
    asking(
      { alice: holding('Taiga', 'Valakut, the Molten Pinnacle', 'Mountain'), bob: on('Wasteland'), choices: ['bob'] },
      playLand('Taiga'),
      activate('Wasteland', ['Taiga'], { ability: 2 }),
    ),
    { says: /as its condition is still true, though Taiga has left/ },
  ],
  [
    'say that an exiled token does not come back (111.8)',
    asking({ alice: holding('Cloudshift', SOLDIER) }, cast('Cloudshift', ['soldier'])),
    { says: /exiles Soldier Token\. Soldier Token cannot move again/ },
  ],
  [
    'count two exiled cards as both (607.3)',
    asking(
      {
        alice: holding(['Fiend Hunter', 'Murder'], 'Panharmonicon'),
        bob: on('Hill Giant', 'Memnite'),
        choices: ['Hill Giant', 'Memnite'],
      },
      cast('Fiend Hunter'),
      RESOLVE,
      cast('Murder', ['Fiend Hunter']),
    ),
    { says: /means both cards that it exiled/ },
  ],
]);
