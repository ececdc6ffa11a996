// Questions drawn at random from the official rulings of the staples. Each board, and the rule that a judge would
// quote for it, was written before its summary was read. The labels are model-labelled.

const cast = (card, targets?, more = {}) => ({ type: 'cast', card, targets, ...more });
const activate = (source, targets?, more = {}) => ({ type: 'activate', source, targets, ...more });
const attack = (...attackers) => ({ type: 'attack', attackers });
const advance = (step) => ({ type: 'advance', step });
const playLand = (card) => ({ type: 'playLand', card });
const RESOLVE = { type: 'resolve' };
const LANDS = ['4 Plains', '4 Island', '4 Swamp', '4 Mountain', '4 Forest'];

/** Both players have lands of every color, and every open decision takes its default. */
function ask(question, rules, { alice = {}, bob = {}, carol = undefined, choices = [], ...state }, ...actions) {
  const seat = (id, { battlefield = [], ...zones }) => ({ id, battlefield: [...battlefield, ...LANDS], ...zones });
  const players = [seat('alice', alice), seat('bob', bob), ...(carol ? [seat('carol', carol)] : [])];
  const request = { state: { players, ...state }, actions, choices, options: { decisions: 'default' } };
  return { question, rules: rules.split(' or '), request };
}

const on = (...battlefield) => ({ battlefield });
const holding = (hand, ...battlefield) => ({ hand: [hand].flat(), battlefield });

export const FIRST_DRAW = [
  ask(
    'Which Army gets the counter?',
    '701.47a',
    { alice: on('Dreadhorde Invasion', 'Changeling Outcast'), turn: { step: 'untap' } },
    advance('draw'),
  ),
  ask(
    'What becomes of a creature that Thassa took, when its controller leaves?',
    '800.4a',
    { alice: on('Thassa, Deep-Dwelling', { card: 'Hill Giant', owner: 'bob' }), carol: {}, choices: ['Hill Giant'] },
    advance('end'),
    RESOLVE,
    { type: 'concede', player: 'alice' },
  ),
  ask(
    'Can a search find an X creature?',
    '202.3e or 107.3g',
    { alice: { ...holding('Eldritch Evolution', 'Ornithopter'), library: ['Walking Ballista'] } },
    cast('Eldritch Evolution'),
  ),
  ask(
    'Is a land with basic land types basic?',
    '305.8 or 205.4c',
    { alice: { ...holding('Rampant Growth'), library: ['Breeding Pool'] } },
    cast('Rampant Growth'),
  ),
  ask(
    'In what order do landfall abilities resolve?',
    '603.3b',
    { alice: { ...holding('Forest', 'Steppe Lynx'), graveyard: ['Bloodghast'] } },
    playLand('Forest'),
  ),
  ask(
    'Do tokens see each other enter?',
    '603.6a',
    { alice: holding('Twinflame', 'Soul Warden', 'Essence Warden') },
    cast('Twinflame', [['Soul Warden', 'Essence Warden']]),
  ),
  ask(
    'Does myriad make tokens against one opponent?',
    '702.116a',
    { alice: on('Hill Giant', { card: 'Blade of Selves', attachedTo: 'Hill Giant' }) },
    attack('Hill Giant'),
  ),
  ask(
    'Does an overloaded spell target?',
    '702.96a or 702.96b',
    { alice: holding('Eldritch Immunity', 'Hill Giant', 'Sol Ring') },
    cast('Eldritch Immunity', undefined, { using: 'overload' }),
  ),
  ask('What does a Class gain at level 2?', '716.2a', { alice: on("Artist's Talent") }, activate("Artist's Talent")),
  ask(
    'Does Aetherflux Reservoir see itself cast?',
    '113.6',
    { alice: holding('Aetherflux Reservoir') },
    cast('Aetherflux Reservoir'),
  ),
  ask(
    "When does Mana Drain's mana come?",
    '603.7',
    { alice: holding(['Hill Giant', 'Mana Drain']) },
    cast('Hill Giant'),
    cast('Mana Drain', ['Hill Giant']),
    advance('main2'),
  ),
  ask(
    'What does a copy of a copy become?',
    '707.3 or 707.2',
    { alice: holding('Mirrormade'), bob: on({ card: 'Sculpting Steel', copyOf: 'Sol Ring' }) },
    cast('Mirrormade'),
  ),
  ask(
    'Can Tormenting Voice be cast with no card to discard?',
    '118.3 or 601.2h',
    { alice: holding('Tormenting Voice') },
    cast('Tormenting Voice'),
  ),
  ask(
    "Do Harrow's lands use up the land play?",
    '305.4',
    { alice: { ...holding(['Harrow', 'Wastes']), library: ['2 Forest'] } },
    cast('Harrow'),
    RESOLVE,
    playLand('Wastes'),
  ),
  ask(
    'Does evolve trigger for a smaller creature?',
    '702.100a or 603.4',
    { alice: holding('Memnite', 'Pollywog Prodigy') },
    cast('Memnite'),
  ),
  ask(
    'Are both of the doubled tokens sacrificed?',
    '603.7',
    { alice: on('Kiki-Jiki, Mirror Breaker', 'Hill Giant', 'Doubling Season') },
    activate('Kiki-Jiki, Mirror Breaker', ['Hill Giant']),
    advance('end'),
  ),
  ask(
    'Does a copy trigger magecraft?',
    '707.10',
    { alice: holding(['Shock', 'Twincast'], 'Archmage Emeritus') },
    cast('Shock', ['bob']),
    cast('Twincast', ['Shock']),
  ),
  ask(
    'What is a * in a library?',
    '604.3 or 208.2a',
    { alice: { ...holding('Imperial Recruiter'), library: ['Nightmare'] } },
    cast('Imperial Recruiter'),
  ),
  ask(
    'What does riot do if no counter can be put?',
    '702.136a',
    { alice: holding('Hill Giant', 'Rhythm of the Wild', 'Solemnity') },
    cast('Hill Giant'),
  ),
  ask(
    'Is an offspring token cast?',
    '702.175a',
    { alice: holding('Coruscation Mage', 'Beast Whisperer'), choices: [true] },
    cast('Coruscation Mage'),
  ),
  ask(
    'Does a creature see another enter with it?',
    '603.6a',
    { alice: { ...holding('Living Death'), graveyard: ["Soul's Attendant", 'Hill Giant'] } },
    cast('Living Death'),
  ),
  ask(
    'Does a creature with no toughness die?',
    '704.5f or 700.4',
    { alice: holding('Massacre Wurm'), bob: on('Grizzly Bears') },
    cast('Massacre Wurm'),
  ),
  ask(
    'Does Thought Scour draw if its target is illegal?',
    '608.2b',
    { alice: holding('Thought Scour'), bob: holding('Veil of Summer') },
    cast('Thought Scour', ['bob']),
    cast('Veil of Summer'),
  ),
  ask(
    'What is the mana value of a split card?',
    '202.3d or 709.4',
    { alice: { ...on('Twilight Prophet'), library: ['Fire // Ice', 'Forest'] }, turn: { step: 'untap' } },
    advance('draw'),
  ),
  ask(
    'Who creates the Treasure?',
    '603.3a or 109.5',
    { alice: holding(['Fake Your Own Death', 'Murder']), bob: on('Hill Giant') },
    cast('Fake Your Own Death', ['Hill Giant']),
    RESOLVE,
    cast('Murder', ['Hill Giant']),
  ),
  ask(
    'Is damage divided before it is tripled?',
    '601.2d',
    { alice: holding('Arc Lightning', 'Fiery Emancipation'), bob: on('Hill Giant') },
    cast('Arc Lightning', [['bob', 'Hill Giant']]),
  ),
  ask(
    "Does a later creature get Goreclaw's bonus?",
    '611.2c',
    { alice: holding('Briarhorn', 'Goreclaw, Terror of Qal Sisma', 'Glorious Anthem') },
    attack('Goreclaw, Terror of Qal Sisma'),
    RESOLVE,
    cast('Briarhorn', undefined, { using: 'normal' }),
  ),
  ask(
    'Can an ability target what it will sacrifice?',
    '601.2c or 602.2b',
    { alice: on('Goblin Engineer', 'Sol Ring') },
    activate('Goblin Engineer', ['Sol Ring']),
  ),
  ask(
    'What does a token copy of a card have?',
    '707.2',
    { alice: { ...on('Feldon of the Third Path'), graveyard: ['Hill Giant'] } },
    activate('Feldon of the Third Path', ['Hill Giant']),
  ),
  ask(
    'Is a commander taxed from the hand?',
    '903.8',
    {
      format: 'commander',
      alice: {
        ...on('Command Beacon'),
        command: [{ card: 'Isamaru, Hound of Konda', commander: true, commanderCasts: 2 }],
      },
    },
    activate('Command Beacon', undefined, { ability: 2 }),
    RESOLVE,
    cast('Isamaru, Hound of Konda'),
  ),
  ask(
    "Can Gravecrawler be cast in another's turn?",
    '117.1a or 302.1',
    { bob: { ...on('Walking Corpse'), graveyard: ['Gravecrawler'] } },
    cast('Gravecrawler'),
  ),
  ask(
    'Do myriad tokens trigger on attacking?',
    '508.4 or 508.3a',
    {
      alice: on('Hill Giant', { card: 'Blade of Selves', attachedTo: 'Hill Giant' }, 'Raid Bombardment', 'Hellrider'),
      carol: {},
    },
    attack({ attacker: 'Hill Giant', defender: 'bob' }),
  ),
  ask(
    'Does prowess resolve before the spell?',
    '603.3 or 405.5',
    { alice: holding('Pyroclasm', 'Monastery Mentor') },
    cast('Pyroclasm'),
  ),
  ask(
    'What do two Academy Manufactors make?',
    '614.5 or 616.1f',
    { alice: holding('Strike It Rich', '2 Academy Manufactor') },
    cast('Strike It Rich'),
  ),
  ask(
    'Does a cast trigger resolve if the spell is countered?',
    '113.7a or 603.2 or 601.2i',
    { alice: holding('Glorious Anthem', 'Mesa Enchantress'), bob: holding('Counterspell') },
    cast('Glorious Anthem'),
    cast('Counterspell', ['Glorious Anthem']),
  ),
  ask('Is a God that is no creature a God?', '205.1a or 205.3d', { alice: on('Heliod, Sun-Crowned') }),
  ask(
    'Does an attacking God stay in combat without devotion?',
    '506.4',
    { alice: on('Thassa, Deep-Dwelling', '2 Air Elemental'), bob: holding('Murder') },
    attack('Thassa, Deep-Dwelling'),
    cast('Murder', ['Air Elemental']),
    advance('endCombat'),
  ),
  ask(
    'What becomes of a 0/0 Shark?',
    '704.5f',
    { alice: holding('Shark Typhoon') },
    activate('Shark Typhoon', undefined, { x: 0 }),
  ),
  ask("Does Bastion Protector guard another's commander?", '903.3', {
    format: 'commander',
    alice: on('Bastion Protector', { card: 'Isamaru, Hound of Konda', commander: true, owner: 'bob' }),
  }),
  ask(
    'Does a cycling trigger resolve before the draw?',
    '603.3 or 405.5',
    { alice: holding('Barren Moor', 'Archfiend of Ifnir'), bob: on('Memnite') },
    activate('Barren Moor'),
  ),
];

export const SECOND_DRAW = [
  ask(
    'Must a creature that attacks each combat attack again?',
    '508.1d',
    { alice: holding('Relentless Assault', 'Juggernaut') },
    advance('main2'),
    cast('Relentless Assault'),
    advance('endCombat'),
  ),
  ask(
    'Can a reduction pay colored mana?',
    '118.7a or 601.2f',
    { alice: holding('Dragon Whelp', "3 Dragonlord's Servant") },
    cast('Dragon Whelp'),
  ),
  ask(
    'May Sculpting Steel copy nothing?',
    '614.12a or 707.5 or 614.1c',
    { alice: holding('Sculpting Steel'), bob: on('Sol Ring'), choices: [false] },
    cast('Sculpting Steel'),
  ),
  ask(
    'Is a dual land a Forest card?',
    '205.3i or 701.23a or 305.8',
    { alice: { ...holding("Nature's Lore"), library: ['Breeding Pool'] } },
    cast("Nature's Lore"),
  ),
  ask(
    'Does the trigger resolve if the creature spell is countered?',
    '603.2 or 603.3 or 113.7a',
    { alice: holding('Hill Giant', "Bontu's Monument"), bob: holding('Counterspell') },
    cast('Hill Giant'),
    cast('Counterspell', ['Hill Giant']),
  ),
  ask(
    'Does Fellwar Stone see Contamination?',
    '106.7',
    { alice: on('Fellwar Stone', 'Contamination') },
    activate('Fellwar Stone'),
  ),
  ask(
    'Must an encore token pay to attack?',
    '508.1d',
    { alice: { graveyard: ['Impulsive Pilferer'] }, bob: on('Propaganda') },
    activate('Impulsive Pilferer'),
    advance('endCombat'),
  ),
  ask(
    'Do two reductions add up?',
    '601.2f',
    { alice: holding('Hill Giant', { card: "Urza's Incubator", chosen: 'Giant', count: 2 }) },
    cast('Hill Giant'),
  ),
  ask(
    'Can Treasure be chosen as a creature type?',
    '205.3m or 205.3e',
    { alice: holding('Three Tree City'), choices: ['Treasure'] },
    playLand('Three Tree City'),
  ),
  ask(
    'Does Venser bounce a spell cast with flashback?',
    '702.34a',
    { alice: { graveyard: ['Think Twice'] }, bob: holding('Venser, Shaper Savant'), choices: ['Think Twice'] },
    cast('Think Twice'),
    cast('Venser, Shaper Savant'),
  ),
  ask(
    "Does the creature get Door of Destinies' new counter?",
    '603.3 or 405.5',
    { alice: holding('Hill Giant', { card: 'Door of Destinies', chosen: 'Giant' }) },
    cast('Hill Giant'),
  ),
  ask(
    'Can a color effect overwrite a color indicator?',
    '613.1e or 105.3',
    { alice: holding('Cerulean Wisps', 'Dryad Arbor') },
    cast('Cerulean Wisps', ['Dryad Arbor']),
  ),
  ask(
    'May all surveilled cards stay on top?',
    '701.25a',
    { alice: { ...on('Doom Whisperer'), library: ['Forest', 'Island'] } },
    activate('Doom Whisperer'),
  ),
  ask(
    'Are the cards discarded at the same time?',
    '101.4 or 608.2e',
    { alice: holding('Forest', 'Rankle, Master of Pranks'), bob: holding('Island'), choices: [['1']] },
    attack('Rankle, Master of Pranks'),
    advance('endCombat'),
  ),
  ask(
    'When is the creature type chosen?',
    '614.12a or 614.1c',
    { alice: holding('Chronicle of Victory', 'Hill Giant'), choices: ['Giant'] },
    cast('Chronicle of Victory'),
  ),
  ask(
    'Is "activate only if" checked again?',
    '602.5 or 602.1b',
    { alice: on("Bonders' Enclave", 'Craw Wurm'), bob: holding('Murder') },
    activate("Bonders' Enclave", undefined, { ability: 2 }),
    cast('Murder', ['Craw Wurm']),
  ),
  ask(
    'What if all the targets of a modal spell are illegal?',
    '608.2b',
    { alice: holding('Prismari Command'), bob: holding('Unsummon', 'Juggernaut') },
    cast('Prismari Command', ['Juggernaut', 'Juggernaut'], { modes: [1, 4] }),
    cast('Unsummon', ['Juggernaut']),
  ),
  ask(
    'What does Opal Palace make for a colorless commander?',
    '106.5 or 903.4',
    { format: 'commander', alice: { ...on('Opal Palace'), command: [{ card: 'Memnite', commander: true }] } },
    activate('Opal Palace', undefined, { ability: 2 }),
  ),
  ask(
    'What if every mode has been chosen?',
    '603.3c or 700.2b',
    { alice: holding('4 Forest', 'Monument to Endurance') },
    { type: 'effect', text: 'Discard four cards.' },
  ),
  ask(
    'Is afflict damage?',
    '702.130a or 119.3',
    { alice: on('Neheb, the Eternal'), bob: on('Wall of Stone') },
    attack('Neheb, the Eternal'),
    { type: 'block', blocks: [{ blocker: 'Wall of Stone', attacker: 'Neheb, the Eternal' }] },
  ),
  ask(
    'Must Fleshbag Marauder sacrifice itself?',
    '701.21a or 608.2d',
    { alice: holding('Fleshbag Marauder') },
    cast('Fleshbag Marauder'),
  ),
  ask(
    "When are Sage's Reverie's Auras counted?",
    '608.2h',
    { alice: holding("Sage's Reverie", 'Hill Giant') },
    cast("Sage's Reverie", ['Hill Giant']),
  ),
  ask(
    'Does a ban beat a permission?',
    '101.2 or 601.3',
    { alice: { graveyard: ['Think Twice'] }, bob: on('Drannith Magistrate') },
    cast('Think Twice'),
  ),
  ask(
    'Can a mode be chosen with no target?',
    '700.2a',
    { alice: holding('Requisition Raid') },
    cast('Requisition Raid', undefined, { modes: [1] }),
  ),
  ask(
    'Does Crucible of Worlds give a second land play?',
    '305.2',
    { alice: { ...on('Crucible of Worlds'), graveyard: ['Wastes'], landsPlayed: 1 } },
    playLand('Wastes'),
  ),
  ask(
    'Does Elas see those that die with it?',
    '603.10a',
    { alice: holding('Wrath of God', 'Elas il-Kor, Sadistic Pilgrim', '2 Hill Giant') },
    cast('Wrath of God'),
  ),
  ask(
    'How often does drawing two trigger?',
    '121.2',
    { alice: holding('Divination', 'Chasm Skulker') },
    cast('Divination'),
  ),
  ask(
    'Does Spellskite change a target once it is gone?',
    '115.7',
    { alice: holding(['Shock', 'Murder']), bob: on('Spellskite') },
    cast('Shock', ['bob']),
    activate('Spellskite', ['Shock']),
    cast('Murder', ['Spellskite']),
  ),
  ask(
    'Can one target be chosen twice?',
    '115.3 or 601.2c',
    { alice: holding('Call the Coppercoats') },
    cast('Call the Coppercoats', [['bob', 'bob']]),
  ),
  ask(
    'Does the player still discard after Notion Thief took the draw?',
    '614.6 or 614.11 or 609.3',
    { alice: holding(['Careful Study', '2 Forest']), bob: on('Notion Thief') },
    cast('Careful Study'),
  ),
  ask(
    'Can the draw come before the evoke sacrifice?',
    '603.3b',
    { alice: holding('Mulldrifter') },
    cast('Mulldrifter', undefined, { using: 'evoke' }),
  ),
  ask(
    'How many colors were spent on a copy?',
    '707.10',
    { alice: holding(['Painful Truths', 'Twincast']) },
    cast('Painful Truths'),
    cast('Twincast', ['Painful Truths']),
  ),
  ask(
    'Can anyone act in the middle of a dredge?',
    '702.52a',
    { alice: { ...holding('Opt'), graveyard: ['Dakmor Salvage'], library: ['5 Forest'] } },
    cast('Opt'),
  ),
  ask(
    "Are Inventors' Fair's artifacts counted again?",
    '603.4',
    { alice: on("Inventors' Fair", '3 Memnite'), bob: holding('Shock'), turn: { step: 'untap' } },
    advance('upkeep'),
    cast('Shock', ['Memnite']),
  ),
  ask(
    'Does storm count a countered spell?',
    '702.40a',
    { alice: holding(['Shock', 'Opt']), bob: holding(['Counterspell', 'Flusterstorm']) },
    cast('Shock', ['bob']),
    cast('Counterspell', ['Shock']),
    RESOLVE,
    cast('Opt'),
    cast('Flusterstorm', ['Opt']),
  ),
  ask(
    'Does a dies trigger save a player at 0 life?',
    '704.3 or 704.5a',
    { alice: holding('Volcanic Fallout'), bob: { ...on('Bastion of Remembrance', 'Memnite'), life: 2 } },
    cast('Volcanic Fallout'),
  ),
  ask(
    'Is a draw still replaced if the player cannot win?',
    '614.6 or 614.11 or 121.6a',
    { alice: { ...holding('Opt', 'Jace, Wielder of Mysteries'), library: [] }, bob: on('Platinum Angel') },
    cast('Opt'),
  ),
  ask(
    'Does each Hardened Scales add one?',
    '614.5 or 616.1f',
    { alice: holding('Battlegrowth', '2 Hardened Scales', 'Hill Giant') },
    cast('Battlegrowth', ['Hill Giant']),
  ),
  ask(
    "Can the creature's controller use the Aura's ability?",
    '602.2 or 303.4e',
    { alice: on({ card: 'Freed from the Real', attachedTo: 'Hill Giant' }), bob: on('Hill Giant') },
    activate('Freed from the Real', undefined, { ability: 1, player: 'bob' }),
  ),
  ask(
    'Can a phased-out creature be targeted?',
    '702.26b',
    { alice: holding('Shock'), bob: on({ card: 'Hill Giant', phasedOut: true }) },
    cast('Shock', ['Hill Giant']),
  ),
];
