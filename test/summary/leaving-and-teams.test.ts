import { activate, advance, cast, holding, on, RESOLVE } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const concede = (player) => ({ type: 'concede', player });
const three = (board, ...actions) => asking({ carol: {}, ...board }, ...actions);

/** alice and bob against carol and dave. */
function teams(board, ...actions) {
  const request = three({ format: 'twoHeadedGiant', ...board }, ...actions);
  request.state.players.push({ id: 'dave', ...board.dave });
  delete request.state.dave;
  return request;
}

testRemarks('a player leaves the game', [
  [
    'what they still control is exiled',
    three({ bob: on({ card: 'Hill Giant', owner: 'alice' }) }, concede('bob')),
    { says: /Hill Giant is exiled, because alice owns it but bob, who has left, would still control it/ },
  ],
  [
    'an effect that gave them control ends',
    three(
      { alice: holding('Act of Treason'), bob: on('Hill Giant') },
      ...[cast('Act of Treason', ['Hill Giant']), RESOLVE, concede('alice')],
    ),
    { says: /bob gains control of Hill Giant, because the effect that gave alice control ends/ },
  ],
  [
    'what they own goes, whoever controls it',
    three({ alice: on({ card: 'Hill Giant', owner: 'bob' }) }, concede('bob')),
    { says: /Hill Giant goes with bob, the owner/ },
  ],
  [
    'their spell does not resolve',
    three({ alice: holding('Lightning Bolt') }, cast('Lightning Bolt', ['bob']), concede('alice')),
    { says: /Lightning Bolt leaves the stack with alice, unresolved/ },
  ],
  [
    'their trigger is not put on the stack',
    three(
      { alice: holding('Oblivion Ring'), bob: on('Hill Giant') },
      ...[cast('Oblivion Ring'), RESOLVE, concede('alice')],
    ),
    { says: /Oblivion Ring's ability triggers, but is not put on the stack, .*800\.4d/ },
  ],
  [
    'their creatures do not die',
    three({ alice: on('Blood Artist'), bob: on('Hill Giant') }, concede('bob')),
    { says: /Hill Giant leaves the game without dying, so Blood Artist's ability does not trigger/ },
  ],
  ['nobody waits for them to die', three({ bob: on('Hill Giant') }, concede('bob')), { omits: /Hill Giant/ }],
]);

testRemarks('Two-Headed Giant', [
  ['a team loses with the player who concedes', teams({}, concede('dave')), { says: /carol loses too.*810\.8b/ }],
  [
    "each player's loss comes off the one total",
    teams({ alice: holding('Flame Rift') }, cast('Flame Rift'), RESOLVE),
    {
      says: /alice and bob share one life total, which goes from 30 to 22, and that of carol and dave goes from 30 to 22/,
    },
  ],
  [
    'a team takes an extra turn together',
    teams({ alice: holding('Time Warp') }, cast('Time Warp', ['bob']), RESOLVE),
    { says: /alice and bob will take an extra turn as a team .*805\.8/ },
  ],
  [
    'a team skips a step together',
    teams({ dave: on('Necropotence') }, { type: 'advance', step: 'main1', turn: 3 }),
    { says: /carol and dave's draw step does not begin, because of Necropotence, .*805\.8/ },
  ],
  [
    "a teammate's ban on gaining life",
    teams({ alice: holding('Revitalize'), bob: on('Platinum Emperion') }, cast('Revitalize'), RESOLVE),
    { says: /Platinum Emperion, which binds the whole team .*810\.9g/ },
  ],
  [
    "a ban on the player's own gaining life",
    teams({ alice: holding('Revitalize', 'Platinum Emperion') }, cast('Revitalize'), RESOLVE),
    { omits: /810\.9g/ },
  ],
]);

const SUNDIAL = 'Sundial of the Infinite';

testRemarks('an effect ends the turn', [
  [
    'an ability on the stack is exiled',
    asking({ alice: on('Ball Lightning', SUNDIAL) }, advance('end'), activate(SUNDIAL), RESOLVE),
    { says: /Ball Lightning's ability is exiled from the stack, unresolved \(rule 724\.1b\)/, omits: /724\.1e/ },
  ],
  [
    'the end step is skipped',
    asking({ alice: on('Ball Lightning', SUNDIAL) }, activate(SUNDIAL), RESOLVE),
    { says: /Ball Lightning's ability does not trigger in this turn \(rule 724\.1e\)/, omits: /724\.1b/ },
  ],
]);
