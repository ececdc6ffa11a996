import { advance, cast, holding, on, RESOLVE, SOLDIER, UPKEEP, whatIf } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('a summary does not mislead about', [
  [
    'who controls what an Aura has taken (613.1b)',
    asking({ alice: holding('Control Magic'), bob: on('Hill Giant') }, cast('Control Magic', ['Hill Giant']), RESOLVE),
    { says: /alice gains control of Hill Giant/, omits: /bob controls/ },
  ],
  [
    'a token in exile, which ceases to exist (111.8)',
    asking(
      { alice: on(SOLDIER) },
      whatIf("Exile target creature, then return it to the battlefield under its owner's control.", ['soldier']),
    ),
    { says: /Soldier Token cannot move again/, omits: /stays in exile/ },
  ],
  [
    'why a payment is declined',
    asking(
      { alice: on('Hill Giant'), choices: [false] },
      whatIf("You may pay X life, where X is the number of Giants you control. If you don't, you gain X life."),
    ),
    { says: /chooses not to pay/, omits: /as that is/ },
  ],
  [
    'mana that an effect takes away (106.13)',
    asking({ alice: holding('Drain Power') }, cast('Drain Power', ['bob'])),
    { says: /bob loses 20 mana/, omits: /changes nothing/ },
  ],
  [
    'like delayed abilities that do different things',
    asking(
      { alice: holding(['Turn to Mist', 'Turn to Mist'], 'Memnite'), bob: on('Hill Giant') },
      cast('Turn to Mist', ['Memnite']),
      RESOLVE,
      cast('Turn to Mist', ['Hill Giant']),
      RESOLVE,
      advance('end'),
    ),
    { says: /each Turn to Mist's delayed ability triggers[^:]*: one returns .* another returns /i },
  ],
  [
    'the teammate of one who concedes (810.8a)',
    {
      state: {
        format: 'twoHeadedGiant',
        players: ['alice', 'bob', 'carol', 'dave'].map((id, seat) => ({ id, team: seat < 2 ? 'a' : 'b' })),
      },
      actions: [{ type: 'concede', player: 'dave' }],
    },
    { says: /carol loses too, as a team wins and loses as one \(rules 810\.8b and 810\.8a\)/ },
  ],
  [
    'whose hand a card is played from',
    asking(
      { alice: on('Sen Triplets'), bob: holding('Memnite'), turn: UPKEEP },
      advance('main1'),
      cast('Memnite', undefined, { player: 'alice' }),
    ),
    { says: /alice casts Memnite from bob's hand/ },
  ],
  [
    'a creature with quotation marks in its name',
    asking(
      { alice: holding('Lightning Bolt'), bob: on('Henzie "Toolbox" Torre') },
      cast('Lightning Bolt', ['Henzie "Toolbox" Torre']),
    ),
    { says: /Henzie "Toolbox" Torre, which is destroyed by lethal damage/ },
  ],
  [
    'a name that ends in a full stop',
    asking({ alice: holding('M.O.D.O.K.'), bob: on('Hill Giant') }, cast('M.O.D.O.K.')),
    { says: /M\.O\.D\.O\.K\./, omits: /\.\./ },
  ],
  [
    'where a granted ability ends',
    asking({ alice: holding("Predators' Hour", 'Memnite') }, cast("Predators' Hour")),
    { says: /as though it were mana of any color to cast that spell"/ },
  ],
  [
    'which permanent is turned face down',
    asking({ bob: on('Hill Giant') }, whatIf('Turn target creature face down.', ['Hill Giant'])),
    { says: /^Hill Giant is turned face down/ },
  ],
]);
