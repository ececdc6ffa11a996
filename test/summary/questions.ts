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
