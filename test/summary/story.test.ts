import {
  activate,
  advance,
  ask,
  attack,
  block,
  cast,
  holding,
  landless,
  ONE,
  on,
  playLand,
  RESOLVE,
  whatIf,
} from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const two = (card) => [
  { card, id: 'one' },
  { card, id: 'two' },
];
const UPKEEP = { turn: { active: 'alice', step: 'untap' } };

testRemarks('a summary tells in order', [
  [
    'a response, before what it answers resolves',
    asking(
      { alice: holding('Shock'), bob: holding('Giant Growth', 'Grizzly Bears') },
      cast('Shock', ['Grizzly Bears']),
      cast('Giant Growth', ['Grizzly Bears'], BOB),
    ),
    {
      says: /^alice casts Shock, targeting Grizzly Bears\. In response, bob casts Giant Growth.* Shock deals 2 damage/,
    },
  ],
  [
    'a trigger by what has just been told',
    asking({ alice: holding('Murder'), bob: on('Doomed Traveler') }, cast('Murder', ['Doomed Traveler'])),
    {
      says: /^Murder destroys Doomed Traveler\. That triggers Doomed Traveler's ability.*: bob creates a Spirit Token/,
    },
  ],
  [
    'the step of a trigger whose condition has "one or more" in it',
    asking(
      { alice: holding('Murder', 'Feast of the Victorious Dead'), bob: on('Memnite') },
      cast('Murder', ['Memnite']),
      RESOLVE,
      advance('end'),
    ),
    { says: /In alice's end step, Feast of the Victorious Dead's ability triggers/ },
  ],
  [
    'the two combat damage steps (510.4)',
    asking({ alice: on('Fencing Ace') }, attack('Fencing Ace'), advance('main2')),
    { says: /first-strike damage step \(rule 510\.4\), Fencing Ace deals 1.*\. In the regular damage step, Fencing/ },
  ],
  [
    'a surveil, before the card that it moves',
    asking(
      { alice: { ...holding('Consider'), library: ['Memnite', 'Island'] }, choices: [['Memnite']] },
      cast('Consider'),
    ),
    { says: /surveils 1.* puts Memnite into the graveyard/ },
  ],
  [
    'what is chosen for a permanent, after an effect has put it there',
    asking(
      { alice: { ...holding('Zombify'), graveyard: ['Iona, Shield of Emeria'] } },
      cast('Zombify', ['Iona, Shield of Emeria']),
    ),
    { says: /^Zombify returns Iona, Shield of Emeria to the battlefield.*\. alice chooses \w+ for Iona/ },
  ],
  [
    'the end of the game last, after a loop',
    asking({ alice: holding('Shock', 'Sanguine Bond', 'Exquisite Blood') }, cast('Shock', ['bob'])),
    { says: /loses the game[^.]*\(rule 704\.5a\)\. alice wins the game\.(?: The log tells the rest\.)?$/ },
  ],
  [
    'the last counter of a suspended card',
    asking({ alice: { exile: [{ card: 'Lotus Bloom', counters: { time: 1 } }] }, ...UPKEEP }, advance('draw')),
    { says: /loses a time counter\. That triggers Lotus Bloom's suspend ability.*alice casts Lotus Bloom/ },
  ],
]);

testRemarks('a summary keeps apart', [
  [
    "two players' permanents of one name",
    asking({ alice: holding('Tremor', 'Memnite', 'Light of Sanction'), bob: on('Memnite') }, cast('Tremor')),
    { says: /to alice's Memnite is prevented.* deals 1 damage to bob's Memnite/ },
  ],
  [
    'where a spell goes, and where what it then kills goes',
    asking({ alice: holding('Shock', 'Rest in Peace'), bob: on('Memnite') }, cast('Shock', ['Memnite'])),
    { says: /Shock goes to exile.* Memnite is destroyed by lethal damage \(rule 704\.5g\) and goes to exile/ },
  ],
  [
    'two spells of one name',
    asking({ alice: holding(two('Shock')), bob: on('Memnite') }, cast('one', ['bob']), cast('two', ['Memnite'])),
    { says: /In response, alice casts another Shock.* The earlier Shock deals 2 damage to bob/ },
  ],
  [
    'a copy and its original, when the copy triggers',
    asking(
      { alice: holding([{ card: 'Clone', id: 'clone' }, 'Murder']), bob: on('Doomed Traveler'), choices: [true] },
      cast('clone'),
      RESOLVE,
      cast('Murder', ['clone']),
    ),
    { says: /Murder destroys Clone\. That triggers Clone's ability/ },
  ],
  [
    'the tokens that an effect adds, and all that are created',
    asking({ alice: holding('Raise the Alarm', 'Chatterfang, Squirrel General') }, cast('Raise the Alarm')),
    { says: /adds 2 Squirrel Tokens to what alice creates.* creates 2 Soldier Tokens and 2 Squirrel Tokens/ },
  ],
  [
    'a card that is exiled as a cost, and the permanent of its name',
    asking(
      { alice: { ...on({ card: 'Phyrexian Devourer', id: 'own' }), library: ['Phyrexian Devourer'] } },
      activate('own'),
    ),
    { says: /^alice exiles Phyrexian Devourer from the library to activate/ },
  ],
]);

testRemarks('a summary says once', [
  [
    'what happens again',
    asking({ alice: holding(two('Shock')) }, cast('one', ['bob']), RESOLVE, cast('two', ['bob'])),
    { says: /^Shock deals 2 damage to bob.*\. Another Shock does the same\. bob ends at 16 life\.$/ },
  ],
  [
    'a life total that all players end at',
    asking({ alice: holding('Flame Rift') }, cast('Flame Rift')),
    { says: /alice and bob each end at 16 life/ },
  ],
  [
    'like damage that is prevented',
    asking(
      { alice: on({ card: 'Phantom Wurm', counters: { '+1/+1': 4 } }), bob: on('Memnite', 'Grizzly Bears') },
      attack('Phantom Wurm'),
      { type: 'block', blocks: ['Memnite', 'Grizzly Bears'].map((it) => block(it, 'Phantom Wurm').blocks[0]) },
      advance('main2'),
    ),
    { says: /1 damage from Memnite and 2 from Grizzly Bears to Phantom Wurm are prevented/ },
  ],
  [
    'where a spell is cast from, and what allows it (601.3)',
    asking({ alice: { ...on('Future Sight'), library: ['Hill Giant'] } }, cast('Hill Giant')),
    { says: /^Thanks to Future Sight, alice casts Hill Giant from the library \(rule 601\.3\)\. It enters/ },
  ],
]);

testRemarks('a summary does not leave out', [
  [
    'the protection that makes an Aura fall off (702.16c)',
    asking(
      { alice: on('Memnite', { card: 'Holy Strength', attachedTo: 'Memnite' }) },
      whatIf('Target creature gains protection from white until end of turn.', ['Memnite']),
    ),
    { says: /Memnite has protection from Holy Strength, and so cannot be enchanted by it \(rule 702\.16c\)/ },
  ],
  [
    'that a delayed ability has lost its permanent (603.7c)',
    asking(
      { alice: holding(['Screamreach Brawler', 'Murder']) },
      cast('Screamreach Brawler', undefined, { using: 'dash' }),
      RESOLVE,
      cast('Murder', ['Screamreach Brawler']),
      advance('cleanup'),
    ),
    { says: /Brawler to its owner's hand, because it has left the battlefield \(rules 603\.7c/ },
  ],
  [
    'why a land enters untapped (614.1d)',
    asking({ alice: holding('Clifftop Retreat') }, playLand('Clifftop Retreat')),
    { says: /enters untapped, as "you control a Mountain or a Plains" is true \(rule 614\.1d\)/ },
  ],
  [
    'why a creature enters without its counter (614.1c)',
    asking({ alice: holding('Narnam Renegade') }, cast('Narnam Renegade')),
    { says: /enters without counters, as "a permanent left the battlefield.*" is false \(rule 614\.1c\)/ },
  ],
  [
    'what a newcomer makes of the others',
    asking({ alice: holding('Glorious Anthem', 'Memnite') }, cast('Glorious Anthem')),
    { says: /Memnite is now a 2\/2, because of Glorious Anthem/ },
  ],
  [
    'whose hand a card is exiled from',
    asking({ alice: holding('Witness the End'), bob: holding('Memnite') }, cast('Witness the End', ['bob'])),
    { says: /exiles Memnite from bob's hand/ },
  ],
  [
    'that a fight is one (701.14a)',
    asking(
      { alice: holding('Prey Upon', 'Hill Giant'), bob: on('Memnite') },
      cast('Prey Upon', ['Hill Giant', 'Memnite']),
    ),
    { says: /Hill Giant fights Memnite, dealing 3 damage and taking 1 \(rule 701\.14a\)/ },
  ],
  [
    'where a countered spell goes in place of the graveyard',
    asking(
      { alice: holding('Hill Giant'), bob: holding('Desertion') },
      cast('Hill Giant'),
      cast('Desertion', ['Hill Giant'], BOB),
    ),
    { says: /counters Hill Giant.* puts it onto the battlefield under bob's control/ },
  ],
  [
    'that an effect makes an attacker blocked (509.1h)',
    asking(
      { alice: on('Hill Giant'), bob: on('Trap Runner') },
      attack('Hill Giant'),
      advance('declareBlockers'),
      activate('Trap Runner', ['Hill Giant'], BOB),
    ),
    { says: /Hill Giant becomes blocked/ },
  ],
  [
    'what makes an ability trigger again (603.2d)',
    asking({ alice: { ...holding('Elvish Visionary', 'Panharmonicon'), library } }, cast('Elvish Visionary')),
    { says: /triggers twice \(rules 603\.6a and 603\.2d\).* more than once because of Panharmonicon/ },
  ],
  [
    'why a copy of a double-faced card does not transform (701.27c)',
    asking(
      { alice: holding({ card: 'Clone', id: 'clone' }), bob: on('Lambholt Pacifist'), choices: [true] },
      cast('clone'),
      ONE,
      whatIf('Transform target creature.', ['clone']),
    ),
    { says: /Clone does not transform, because it is not double-faced itself \(rule 701\.27c\)/ },
  ],
  [
    'that ending the turn ends the abilities that wait (724.1a)',
    asking(
      { alice: { ...holding("Day's Undoing", 'Chasm Skulker'), library }, bob: { library } },
      cast("Day's Undoing"),
    ),
    { says: /not yet on the stack cease to exist \(rule 724\.1a\)/ },
  ],
  [
    'that an amount came to nothing',
    asking({ alice: holding('Final Punishment') }, cast('Final Punishment', ['bob'])),
    { says: /"the damage already dealt to that player this turn" is 0/ },
  ],
  [
    'the rest of a list in a condition',
    asking({ alice: holding('Splash Portal', 'Memnite') }, cast('Splash Portal', ['Memnite'])),
    { says: /"if that creature is a Bird, Frog, Otter, or Rat" is false/ },
  ],
  [
    'that it is not the whole story',
    asking({ alice: on('Memnite') }, ...Array.from({ length: 30 }, (_, at) => whatIf(`You gain ${at + 1} life.`))),
    { says: /ends at 485 life\. The log tells the rest\.$/ },
  ],
  [
    'that a default stood in for a choice',
    asking({ alice: holding('Diabolic Edict'), bob: on('Memnite', 'Hill Giant') }, cast('Diabolic Edict', ['bob'])),
    { says: /This assumes the default for bob's choice\.$/ },
  ],
  [
    'a rule once, where a choice and the order of instructions both cite it',
    asking({ alice: { hand: ['Wandering Mind'], library: ['9 Forest'] } }, cast('Wandering Mind')),
    { says: /\(rule 608\.2c\)/, omits: /608\.2c.*608\.2c/ },
  ],
  [
    'which choices those were',
    asking({ alice: { hand: ['Opt', 'Shock'], library: ['Forest', 'Island'] } }, cast('Opt'), cast('Shock')),
    { says: /This assumes the default for alice's choice of target and alice's scry\.$/ },
  ],
]);

testRemarks('a summary does not claim', [
  [
    'that two namesakes each strike both of two attackers',
    asking(
      { alice: on('Hill Giant', 'Grizzly Bears'), bob: on(...two('Memnite')) },
      attack('Hill Giant', 'Grizzly Bears'),
      { type: 'block', blocks: [...block('one', 'Hill Giant').blocks, ...block('two', 'Grizzly Bears').blocks] },
      advance('main2'),
    ),
    { says: /Memnite ×2 each deal 1 combat damage to one of Hill Giant and Grizzly Bears/ },
  ],
  [
    'that one effect applies twice to what are two events',
    asking({ alice: holding('Fangs of Kalonia', 'Hardened Scales', 'Memnite') }, cast('Fangs of Kalonia', ['Memnite'])),
    {
      says: /makes that 2.* Memnite would get 2 \+1\/\+1 counters, but Hardened Scales makes that 3/,
      omits: /, then /,
    },
  ],
  [
    'an effect for a creature that was dealt no damage',
    asking(
      { alice: holding('Incendiary Flow', 'Soul-Scar Mage'), bob: on('Hill Giant') },
      cast('Incendiary Flow', ['Hill Giant']),
    ),
    { says: /Hill Giant .*dies/, omits: /exiled/ },
  ],
  [
    'that a land enters with the counters that its player gets',
    asking({ alice: holding('Mariposa Military Base'), choices: [true] }, playLand('Mariposa Military Base')),
    { says: /alice gets 2 rad counters/, omits: /with 2 rad/ },
  ],
  [
    'that waterbending lowers a cost (701.67a)',
    landless(ask('', '', { alice: on('Flexible Waterbender', '2 Memnite') }, activate('Flexible Waterbender'))).request,
    { says: /waterbends to activate/, omits: /total cost/ },
  ],
  [
    'that control lasts, where it is for a turn',
    asking({ alice: holding('Act of Treason'), bob: on('Memnite') }, cast('Act of Treason', ['Memnite'])),
    { says: /gains control of Memnite until end of turn/ },
  ],
  [
    'that a copy with exceptions gets only what is printed (707.9)',
    asking({ alice: holding('Phantasmal Image'), bob: on('Hill Giant'), choices: [true] }, cast('Phantasmal Image')),
    { says: /except that it is also an Illusion and has an added ability \(rules 707\.2 and 707\.9b\)/, omits: /only/ },
  ],
  [
    'that an effect gives the abilities that are printed',
    asking(
      { alice: holding('Holy Strength', { card: 'Serra Angel' }, 'Concordant Crossroads') },
      cast('Holy Strength', ['Serra Angel']),
    ),
    { says: /with haste, because of/, omits: /flying|vigilance/ },
  ],
  [
    'that damage is from earlier, when a second check finds it lethal (704.3)',
    asking({ alice: holding('Pyroclasm'), bob: on('Elvish Archdruid', 'Nettle Sentinel') }, cast('Pyroclasm')),
    {
      says: /Nettle Sentinel goes only when the game checks again, at once: 2 damage is now lethal/,
      omits: /from earlier/,
    },
  ],
  [
    'that the "when you do" of exerting is reflexive (701.43d)',
    asking({ alice: on('Nef-Crop Entangler'), choices: [true] }, attack('Nef-Crop Entangler')),
    { says: /ability triggers \(rule 701\.43d\)/, omits: /603\.12/ },
  ],
  [
    'that the cost of a mana ability is that of the spell',
    landless(ask('', '', { alice: holding('Shock', 'Lotus Petal') }, cast('Shock', ['bob']))).request,
    { says: /^alice sacrifices Lotus Petal for mana/, omits: /to cast/ },
  ],
  [
    'that a limit on X is a cost',
    asking({ alice: { ...holding('Open the Way'), library } }, cast('Open the Way', undefined, { x: 2 })),
    { omits: /additional cost/ },
  ],
  [
    'that a spell with a target has none, for the player whom it chooses',
    asking(
      { alice: holding('Baleful Mastery'), bob: { ...on('Memnite'), library } },
      cast('Baleful Mastery', ['Memnite'], { using: 'alternative' }),
    ),
    { omits: /does not target/ },
  ],
  [
    'a change to a card that does not enter',
    asking(
      { alice: { ...holding('Rise from the Grave', "Grafdigger's Cage"), graveyard: ['Hill Giant'] } },
      cast('Rise from the Grave', ['Hill Giant']),
    ),
    { omits: /Zombie/ },
  ],
]);
