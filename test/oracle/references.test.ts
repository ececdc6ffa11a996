import { describe, expect, test } from 'vitest';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import {
  attack,
  BEARS,
  BOBS_TURN,
  block,
  buried,
  cannot,
  cast,
  casts,
  choose,
  does,
  fight,
  GIANT,
  held,
  IT,
  kill,
  land,
  mana,
  out,
  to,
  use,
} from '../meaning/cases.js';

// Real cards on which a word could be taken to mean the wrong thing. The results come from their text and rulings.

const WURM = 'Craw Wurm';

describe('"it" and "that creature"', () => {
  out('Hellrider', attack(BEARS), 'bob at 19');
  held("Liliana's Defeat", { theirs: ['Liliana of the Veil'] }, cast('Liliana of the Veil'), 'bob at 17; alice at 20');
  held(
    'Devouring Rage',
    { mine: ['Kami of Old Stone'] },
    cast(BEARS),
    choose(true, ['Kami of Old Stone']),
    'Grizzly Bears is 8/2',
  );
  out('Kalitas, Bloodchief of Ghet', use(1, GIANT), 'Vampire is 3/3');
  out(
    'Quicksilver Fountain',
    { mine: [{ card: 'Island', counters: { flood: 1 } }] },
    to('cleanup'),
    'Island has 0 flood',
  );
  held(
    'Random Encounter',
    { alice: { library: ['4 Craw Wurm'] } },
    cast(),
    '4 Craw Wurm',
    to('upkeep', 'bob'),
    'alice holds 4',
  );
  held(
    'Ascent of the Worthy',
    { mine: [WURM] },
    cast(),
    choose(WURM),
    does('Target creature deals 1 damage to target creature.', GIANT, BEARS),
    'Grizzly Bears took 0; Craw Wurm took 1',
  );
});

describe('"that source" and "that player"', () => {
  out(
    'Flameblade Angel',
    { bob: { hand: ['Shock'] }, ...BOBS_TURN },
    casts('Shock', 'alice'),
    'alice at 18; bob at 19',
  );
  held(
    'Metamorphose',
    { alice: { battlefield: [] }, theirs: [{ card: BEARS, owner: 'alice' }], bob: { hand: [WURM] } },
    cast(BEARS),
    'bob controls Craw Wurm',
  );
  out('Curse of Surveillance', { it: { attachedTo: 'bob' } }, to('upkeep', 'bob'), choose(['alice']), 'alice holds 1');
});

describe('"other" and "the rest"', () => {
  held('Too Greedily, Too Deep', { alice: { graveyard: [WURM] } }, cast(WURM), 'Craw Wurm took 0; 0 Hill Giant');
  held(
    'Wakandan Royal Guard',
    { mine: ['Brave Brawler'] },
    cast(),
    choose('Brave Brawler'),
    'Brave Brawler has 2 +1/+1',
  );
  held('Reptilian Recruiter', { theirs: ['Viashino Warrior'] }, cast(), choose(GIANT), 'bob controls Hill Giant');
  held('Deadly Brew', cast(), 'Grizzly Bears in graveyard; alice holds 0');
  out(
    'Codie, Vociferous Codex',
    { alice: { hand: ['Divination'] } },
    use(1),
    casts('Divination'),
    'Shock in exile; alice exile 1',
  );
  held(
    'Dubious Challenge',
    { alice: { library: [WURM, 'Serra Angel', '10 Swamp'] } },
    cast('bob'),
    choose([WURM, 'Serra Angel'], true, WURM),
    'bob controls Craw Wurm; alice controls Serra Angel; 0 Swamp',
  );
});

describe("one player's share of what each did", () => {
  held('Fanatic of the Harrowing', { bob: { hand: ['Forest'] } }, cast(), 'bob holds 0; alice holds 0');
  held(
    'Valki, God of Lies',
    { bob: { hand: [WURM, 'Serra Angel'] }, carol: { hand: ['Forest'] } },
    cast(),
    'bob exile 1',
  );
});

describe('what a condition or a delay covers', () => {
  out('Cryptic Pursuit', { mine: [{ card: WURM, id: 'wurm', faceDown: true }] }, kill('wurm'), cannot(casts(WURM)));
  held('Burrog Barrage', cast(BEARS, GIANT), 'Hill Giant took 2');
  held(
    'Howl of the Horde',
    { alice: { hand: ['Shock'] } },
    attack(BEARS),
    fight,
    mana,
    cast(),
    casts('Shock', 'bob'),
    'bob at 12',
  );
  held('Nexus of Fate', does('Discard a card.'), 'it in library');
  out("Conqueror's Galleon", { mine: [WURM] }, use(1), attack(IT), fight, "bob at 18; 1 Conqueror's Foothold");
});

describe('the moment at which a thing is looked at', () => {
  out('Dour Port-Mage', does("Return all creatures to their owners' hands."), 'alice holds 3');
  out('Engulfing Slagwurm', attack(IT), block([GIANT, IT]), '0 Hill Giant; alice at 23');
  out(
    'Dead-Iron Sledge',
    { it: { attachedTo: BEARS } },
    attack(BEARS),
    block([GIANT, BEARS]),
    '0 Hill Giant; 0 Grizzly Bears',
  );
  out(
    'Rhuk, Hexgold Nabber',
    { mine: [{ card: 'Bonesplitter', attachedTo: BEARS }] },
    kill(BEARS),
    'Bonesplitter on it',
  );
  out(
    'Elemental Expressionist',
    { alice: { hand: ['Shock'] } },
    casts('Shock', BEARS),
    choose(BEARS),
    'Grizzly Bears in exile; 1 Elemental',
  );
  out(
    'Yarus, Roar of the Old Gods',
    { mine: [{ card: 'Shock', id: 'hidden', faceDown: true }] },
    kill('hidden'),
    'Shock in graveyard',
  );
  out(
    'Hauntwoods Shrieker',
    {
      mine: [
        { card: 'Bonesplitter', id: 'tool', faceDown: true },
        { card: WURM, id: 'wurm', faceDown: true },
      ],
    },
    use(1, 'tool'),
    use(1, 'wurm'),
    'tool is 2/2; wurm is 6/4',
  );
  held(
    'Scholar of the Lost Trove',
    { alice: { graveyard: ['Bonesplitter'] } },
    cast(),
    kill('Bonesplitter'),
    'Bonesplitter in graveyard',
  );
});

describe('words that serve several nouns or events', () => {
  held(
    'Crystal Dragon',
    { alice: { graveyard: ['Bonesplitter'] } },
    cast('Bonesplitter', { face: 'Rob the Hoard' }),
    'Bonesplitter in hand',
  );
  out('Shadow of the Goblin', { alice: { hand: ['Plains'] } }, land('Plains'), 'bob at 20');
  out(
    'Syr Vondam, Sunstar Exemplar',
    { it: { counters: { '+1/+1': 2 } } },
    does('Exile target creature.', IT),
    choose(GIANT),
    '0 Hill Giant',
  );
  held(
    'Angelic Aberration',
    { mine: [{ card: 'Goblin Piker', counters: { '+1/+1': 1 } }] },
    cast(),
    choose(['Goblin Piker']),
    '0 Goblin Piker',
  );
});

describe('what is said of a permanent card before it resolves', () => {
  held('Colossal Rattlewurm', { mine: ['Desert'], ...BOBS_TURN }, (game) => game.pass(), cast(), 'it is 6/5');
  held(
    'Champions of the Perfect',
    { mine: ['Llanowar Elves'] },
    cast(),
    'Llanowar Elves in exile',
    kill(IT),
    'Llanowar Elves in hand',
  );
});

describe('"exiled with it" and a change of host', () => {
  out('Bramble Elemental', { alice: { hand: ['Rancor'] } }, casts('Rancor', IT), '2 Saproling');
  held('Murktide Regent', { alice: { mana: '{U}{U}', graveyard: ['4 Shock', 'Forest'] } }, cast(), 'it is 7/7');
  out('Grafted Exoskeleton', { it: { attachedTo: BEARS } }, kill(IT), '0 Grizzly Bears');
  out(
    'Grafted Exoskeleton',
    { it: { attachedTo: BEARS }, mine: [WURM] },
    use(1, WURM),
    '0 Grizzly Bears; Craw Wurm is 8/6',
  );
  out('Grafted Exoskeleton', { it: { attachedTo: BEARS } }, use(1, BEARS), 'Grizzly Bears is 4/4');
});

describe("an emblem knows its maker's cards and choices", () => {
  held(
    'Valki, God of Lies',
    { bob: { library: ['Shock', 'Swamp'] } },
    cast({ face: 'Tibalt, Cosmic Impostor' }),
    use(1),
    casts('Shock', 'bob', { player: 'alice' }),
    'bob at 18',
  );
});

test.each([
  'You win the game if you own a card named Forest in exile, in your hand, and on the battlefield.',
  "Reveal target face-down permanent. If it's a green card, you may turn it face up.",
  'You may attach an Equipment you control to target creature. If you do, unattach it at the beginning of the next end step.',
  'Target creature loses all other abilities.',
  'Destroy all other creatures.',
  'Whenever an opponent discards a card or mills one or more cards this turn, you gain 1 life.',
  'Exile target creature. Create a 1/1 black Bat creature token with "When this token dies, return the exiled card to the battlefield."',
  "For each player, choose a creature that player controls. Each player sacrifices all creatures they control that don't share a color with the chosen creature.",
])('"%s" is refused, not misread', (oracle_text) => {
  expect(isSupported(compileCard({ name: 'Custom', type_line: 'Sorcery', oracle_text }))).toBe(false);
});

describe('words that reach further than the nearest noun', () => {
  const SPELLS = { alice: { hand: [BEARS, 'Shock', GIANT] } };
  buried('Vengevine', SPELLS, casts(BEARS), casts('Shock', 'bob'), '0 Vengevine', casts(GIANT), '1 Vengevine');
  out(
    'Harmonic Prodigy',
    { ...BOBS_TURN, bob: { hand: ['Elvish Visionary'] } },
    casts('Elvish Visionary'),
    'bob holds 1',
  );
  out(
    'Brudiclad, Telchor Engineer',
    does('Create a Treasure token.'),
    to('beginCombat'),
    choose(true, 'Treasure'),
    '2 Treasure',
  );
});

test('a target cannot depend on an X that is paid on resolution (603.3d)', () => {
  const oracle_text =
    'When this enchantment enters, you may pay {X}. If you do, destroy target creature with mana value X.';
  expect(isSupported(compileCard({ name: 'Custom', type_line: 'Enchantment', oracle_text }))).toBe(false);
});

describe('a reference across sentences, players or time', () => {
  held('Mirrorweave', cast(GIANT), '2 Hill Giant');
  out('Kazuul, Tyrant of the Cliffs', { ...BOBS_TURN, bob: { mana: '' } }, attack(GIANT), '1 Ogre');
});

describe('"who drew a card this way"', () => {
  held('Cut a Deal', cast(), 'alice holds 1; bob holds 1');
  held('Cut a Deal', { mine: ['Notion Thief'] }, cast(), 'alice holds 1; bob holds 0');
  out('Kwain, Itinerant Meddler', { mine: ['Notion Thief'] }, use(1), choose(true, true), 'alice at 21; bob at 20');
});

describe('cards once listed as known faults', () => {
  held('Banish into Fable', { mine: ['Bonesplitter'] }, cast(GIANT), 'Hill Giant in hand; 1 Knight');
  held(
    'Eye for an Eye',
    { ...BOBS_TURN },
    (game) => game.pass(),
    cast(),
    choose(GIANT),
    attack(GIANT),
    to('main2', 'bob'),
    'alice at 17; bob at 17',
  );
});

describe('a later sentence speaks of the first of two', () => {
  out(
    'Gonti, Night Minister',
    { bob: { library: ['Shock', 'Swamp'] } },
    attack(BEARS),
    to('main2'),
    mana,
    casts('Shock', 'bob', { player: 'alice' }),
    'bob at 16',
  );
  buried(
    'Think Twice',
    { mine: ['Spider-Verse'], alice: { graveyard: [{ card: 'Think Twice', id: 'other' }] } },
    cast(),
    'alice holds 2',
    casts('other'),
    'alice holds 3',
  );
});
