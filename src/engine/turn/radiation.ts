import { compare, count, has, not, sequence, slot, YOU } from '../../model/build.js';
import type { Amount } from '../../model/query.js';
import type { Game } from '../game/game.js';
import { headsOf } from '../game/players.js';
import { trigger } from '../triggers/index.js';
import { inherentTrigger, sourcelessFrame } from './inherent.js';

const RAD: Amount = { kind: 'stat', stat: { counters: 'rad' }, of: YOU };
const NONLANDS_MILLED = count({ kind: 'among', of: slot('milled'), filter: not(has('type', 'Land')) });

const IRRADIATE = inherentTrigger(
  'radiation',
  'At the beginning of your precombat main phase, if you have rad counters, mill that many cards. For each nonland card milled this way, you lose 1 life and remove a rad counter.',
  sequence(
    {
      kind: 'move',
      what: { kind: 'top', zone: 'library', of: YOU, count: RAD },
      to: { zone: 'graveyard' },
      player: YOU,
      how: 'mill',
      as: 'milled',
    },
    { kind: 'loseLife', player: YOU, amount: NONLANDS_MILLED },
    { kind: 'removeCounters', from: YOU, counter: 'rad', amount: NONLANDS_MILLED },
  ),
  { condition: compare(RAD, '>=', 1) },
);

/** As a precombat main phase begins (728.1). */
export function irradiate(game: Game): void {
  for (const player of headsOf(game, game.turn.active)) {
    if (player.counters.has('rad'))
      trigger(game, IRRADIATE, sourcelessFrame(game, player, 'Radiation', IRRADIATE), '728.1');
  }
}
