import { MANA, TESTED } from './boards.js';

type Moment = readonly object[];

const whatIf = (text: string, ...targets: string[]): object => ({ type: 'effect', player: 'alice', text, targets });
const advance = (step: string, player: string): object => ({ type: 'advance', step, player });
const cast = (player: string, card: string, ...targets: string[]): object => ({
  type: 'cast',
  player,
  card,
  targets,
  x: 0,
});
const attack = (...attackers: string[]): object => ({ type: 'attack', attackers });
const block = (blockers: string | string[], attacker: string): object => ({
  type: 'block',
  blocks: [blockers].flat().map((blocker) => ({ blocker, attacker })),
});

const ARMY = ['alice-legend', 'alice-hidden', 'alice-token', 'Prop Zero', 'Prop Husk', 'Prop Giant', 'Prop Chimera'];
const RESOLVE = { type: 'resolve' };
export const REFILL = whatIf(`Add ${MANA}.`);
const BOBS_COMBAT = advance('beginCombat', 'bob');

/** Much of what a card may ask to have happened this turn. */
const BUSY_TURN: Moment = [
  whatIf('Destroy two target creatures.', 'alice-corpse', 'bob-corpse'),
  whatIf('Create two 1/1 white Soldier artifact creature tokens. Sacrifice them. Create a Food token. Sacrifice it.'),
  whatIf('Each player gains 7 life. Each player mills seven cards, draws three cards, discards a card and scries 1.'),
  whatIf("Exile the top card of your graveyard. Surveil 1. Return a land you control to its owner's hand."),
  whatIf('Create a 2/2 green Wolf creature token. It deals 5 damage to each player and 1 damage to each creature.'),
  whatIf('Put a +1/+1 counter on each creature you control. You become the monarch. Roll a d20.'),
];

const THREE_SPELLS: Moment = [
  cast('alice', 'Opt'),
  cast('alice', 'Shock', 'bob'),
  cast('alice', 'Prop Spell', 'bob-land'),
  RESOLVE,
];

/** Ways to bring a board to a moment at which a card may be usable, in the order in which they are tried. */
export const MOMENTS: readonly Moment[] = [
  [],
  [advance('upkeep', 'alice'), REFILL],
  [cast('bob', 'Shock', 'alice')],
  [attack('alice-angel'), REFILL],
  [attack('alice-angel'), block('bob-angel', 'alice-angel'), REFILL],
  BUSY_TURN,
  ...['Raging Goblin', 'Opt', 'Memnite', 'Fervor', 'Prop Chimera', 'Prop Legend'].map((card) => [cast('alice', card)]),
  [cast('bob', 'Shock', 'alice-corpse')],
  ...['Prop Zero', 'Prop Three', 'Prop Giant'].map((card) => [cast('alice', card)]),
  [cast('bob', 'Prop Chimera')],
  [cast('bob', 'Prop Spell', TESTED)],
  [cast('bob', 'Prop Spell', 'alice-legend')],
  [cast('alice', 'Prop Spell', 'alice-legend')],
  [cast('alice', 'Prop Rite', 'alice')],
  [{ type: 'activate', player: 'alice', source: 'Bonesplitter', targets: ['alice-angel'] }],
  [cast('alice', 'Prop Chimera'), { ...RESOLVE, count: 1 }],
  [cast('bob', 'Prop Chimera'), { ...RESOLVE, count: 1 }],
  ...['alice', 'bob'].map((player) => [
    { type: 'activate', player, source: `${player}-legend`, ability: '{0}', targets: ['alice-legend'] },
  ]),
  [whatIf('Target permanent becomes a 3/3 creature in addition to its other types until end of turn.', TESTED)],
  [attack('alice-angel'), advance('endCombat', 'alice'), REFILL],
  [BOBS_COMBAT, attack('bob-angel'), block('alice-legend', 'bob-angel'), REFILL],
  [attack(TESTED), block('bob-legend', TESTED), REFILL],
  [BOBS_COMBAT, attack('bob-legend'), block(TESTED, 'bob-legend'), REFILL],
  [{ type: 'activate', player: 'alice', source: 'Prop Walker' }],
  [whatIf('Destroy target permanent.', 'alice-land')],
  [whatIf('Tap all creatures.')],
  THREE_SPELLS,
  [
    ...THREE_SPELLS,
    whatIf('Target creature gets +5/+5 until end of turn.', TESTED),
    cast('alice', 'Prop Rite', 'alice'),
  ],
  [attack(TESTED), REFILL],
  [attack(TESTED), block('bob-angel', TESTED), REFILL],
  [attack('alice-angel'), advance('declareBlockers', 'alice'), REFILL],
  [attack(...ARMY), advance('declareBlockers', 'alice'), REFILL],
  [attack('alice-legend'), block(['bob-legend', 'bob-angel'], 'alice-legend'), REFILL],
  [attack(...ARMY), advance('main2', 'alice'), REFILL],
  [attack(TESTED), advance('endCombat', 'alice'), REFILL],
  [BOBS_COMBAT, REFILL],
  [BOBS_COMBAT, attack('bob-angel'), REFILL],
  [BOBS_COMBAT, attack('bob-angel'), block('alice-angel', 'bob-angel'), REFILL],
  [BOBS_COMBAT, attack('bob-legend', 'Prop Chimera'), REFILL],
  [BOBS_COMBAT, whatIf('Untap all creatures.'), attack('bob-corpse'), block(TESTED, 'bob-corpse'), REFILL],
  [BOBS_COMBAT, attack('bob-angel'), advance('end', 'bob'), REFILL],
  [advance('upkeep', 'bob'), REFILL],
  [advance('main1', 'bob'), { ...REFILL, player: 'bob' }],
  [whatIf('Until end of turn, you may cast spells from your hand without paying their mana costs.')],
  [advance('draw', 'alice'), REFILL],
  [advance('end', 'alice'), REFILL],
  [
    ...['Opt', 'Memnite', 'Raging Goblin', 'Fervor'].flatMap((card) => [cast('alice', card), RESOLVE]),
    { type: 'playLand', card: 'Forest' },
  ],
  [cast('alice', 'Opt'), RESOLVE, whatIf('You may cast spells from your graveyard this turn.'), cast('alice', 'Opt')],
];
