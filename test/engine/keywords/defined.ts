import { test } from 'vitest';
import { BEARS, bobDoes, cast, GIANT, IT, POOL, run } from '../../meaning/cases.js';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

// Cases for keywords, in the notation of meaning/cases.ts and taken from the rule that defines each.
// The card under test is a made-up 2/2 Beast that costs {0}, unless the case says otherwise.

const LIBRARY = ['Island', 'Forest', BEARS, '9 Swamp'];
const OTHERS = [
  card('Relic', 'Artifact', ''),
  card('Tip', 'Instant', 'You gain 1 life.', { mana_cost: '{3}' }),
  creature('Drone', '1/1', '', { type_line: 'Artifact Creature — Assassin' }),
  creature('Wisp', '1/1', '', { type_line: 'Creature — Spirit', mana_cost: '{2}' }),
];

const caseIn =
  (zone) =>
  (title, text, ...script) => {
    const { is, it, mine = [], alice = {}, bob = {}, ...state } = typeof script[0] === 'object' ? script.shift() : {};
    test(title, () => {
      const own = { mana: POOL, library: LIBRARY, battlefield: [BEARS, ...mine], ...alice };
      own[zone] = [{ card: 'Subject', id: IT, ...it }, ...(own[zone] ?? [])];
      const subject = is
        ? { name: 'Subject', mana_cost: '{0}', oracle_text: text, ...is }
        : creature('Subject', '2/2', text);
      const setup = {
        cards: [subject, ...OTHERS],
        alice: own,
        bob: { library: LIBRARY, battlefield: [GIANT], ...bob },
      };
      run(play({ ...setup, ...state }, { until: 'stackEmpty', decisions: 'default' }), script);
    });
  };
export const [held, out, buried] = ['hand', 'battlefield', 'graveyard'].map(caseIn);

export const typed = (type_line, mana_cost = '{0}', more = {}) => ({ is: { type_line, mana_cost }, ...more });
export const costing = (mana_cost, more = {}) => ({
  is: { type_line: 'Creature — Beast', power: '2', toughness: '2', mana_cost },
  ...more,
});
export const SORCERY = typed('Sorcery');
export const using = (way, ...details) => cast(...details, { using: way });
export const bolt = (target) => bobDoes('~ deals 3 damage to any target.', target);
export const twoFaced = (oracle_text, mana_cost) => ({
  is: {
    name: 'Subject // Truck',
    layout: 'transform',
    oracle_text: undefined,
    card_faces: [
      creature('Subject', '2/2', oracle_text, { mana_cost }),
      creature('Truck', '5/5', '', { mana_cost: '' }),
    ],
  },
});
