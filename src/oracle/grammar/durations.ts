import { IS_SELF, IS_YOU, OPPONENT, YOU } from '../../model/build.js';
import type { Duration } from '../../model/continuous.js';
import { asFilter } from '../binding/noun.js';
import { aside, map, optional, type Phrase, phrase, refuse, rule, word } from '../parse/combinators.js';
import { whileExiled } from './casting/permissions.js';
import { condition } from './conditions.js';
import { definiteObjects, selfWords } from './nouns/objects.js';
import { playerPossessive } from './nouns/players.js';
import { targetObjects } from './nouns/targets.js';

/** An effect whose words give no duration lasts for the rest of the game (611.2a). */
export const UNSTATED: Duration = { kind: 'forever' };

export const duration: Phrase<Duration> = rule<Duration>(() => [
  word('(until end of turn|this turn)', { kind: 'endOfTurn' }),
  word('(until end of combat|this combat)', { kind: 'endOfCombat' }),
  word('for the rest of the game', { kind: 'forever' }),
  word('until your next turn', { kind: 'until', event: { type: 'turnBegan', player: IS_YOU } }),
  word('until [the beginning of] your next upkeep', {
    kind: 'until',
    event: { type: 'stepBegan', steps: ['upkeep'], player: IS_YOU },
  }),
  word('until your next end step', { kind: 'until', event: { type: 'stepBegan', steps: ['end'], player: IS_YOU } }),
  word('until the end of your next turn', { kind: 'endOfNextTurn', player: YOU }),
  phrase`until the end of ${aside(playerPossessive)} next turn`(({ selector }) => ({
    kind: 'endOfNextTurn',
    player: selector,
  })),
  phrase`during ${aside(playerPossessive)} next turn`(({ selector }) => ({
    kind: 'duringNext',
    period: 'turn',
    player: selector,
  })),
  phrase`until ${aside(definiteObjects)} leaves the battlefield`((noun) => ({
    kind: 'until',
    event: { type: 'zoneChanged', subject: asFilter(noun), from: ['battlefield'] },
  })),
  word('until an opponent becomes the monarch', {
    kind: 'until',
    event: { type: 'performed', how: 'becomeMonarch', player: OPPONENT },
  }),
  whileExiled,
  phrase`until you exile another card with ${selfWords}`(() => ({
    kind: 'until',
    event: { type: 'zoneChanged', to: ['exile'], how: 'exile', source: IS_SELF, player: IS_YOU },
  })),
  phrase`for as long as ${aside(condition)}`((held) => ({ kind: 'while', condition: held })),
  phrase`until ${aside(targetObjects)} leaves the battlefield`((noun, scope) =>
    scope.follows(/\bexile\b/i) && !noun.plural
      ? { kind: 'until', event: { type: 'zoneChanged', subject: asFilter(noun), from: ['battlefield'] } }
      : refuse('Only an exile lasts that long.'),
  ),
]);

/** A duration that may stand in the middle of a continuous phrase: "can't be blocked this turn except by Walls". */
export const innerDuration: Phrase<undefined> = rule(() => [
  map(optional(duration), (found, scope) => {
    if (found) scope.state.duration = found;
    return undefined;
  }),
]);
