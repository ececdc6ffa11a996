import { expect, test } from 'vitest';
import { arbiter } from '../support/play.js';

const LANDS = ['4 Plains', '4 Island', '4 Swamp', '4 Mountain', '4 Forest'];

function answer(alice, bob, actions) {
  const seat = (id, { battlefield = [], ...zones }) => ({ id, battlefield: [...battlefield, ...LANDS], ...zones });
  const state = { players: [seat('alice', alice), seat('bob', bob)] };
  return arbiter.resolve(arbiter.parse({ state, actions, options: { decisions: 'default' } }));
}

const cast = (card, ...targets) => ({ type: 'cast', card, targets });
const effect = (text) => ({ type: 'effect', text });
const misses = ({ events }) => events.filter(({ type }) => type === 'notTriggered' || type === 'notApplied');

test.each([
  [
    'its own enters ability under Humility',
    { hand: ['Elvish Visionary'] },
    { battlefield: ['Humility'] },
    [cast('Elvish Visionary')],
    '613.1f',
    /Elvish Visionary's ability does not trigger: Humility/,
  ],
  [
    "another permanent's ability under Humility",
    { hand: ['Grizzly Bears'], battlefield: ['Soul Warden'] },
    { battlefield: ['Humility'] },
    [cast('Grizzly Bears')],
    '613.1f',
    /Soul Warden's ability does not trigger: Humility/,
  ],
  [
    'a dies ability under Humility',
    { hand: ['Shock'] },
    { battlefield: ['Humility', 'Doomed Traveler'] },
    [cast('Shock', 'Doomed Traveler')],
    '613.1f',
    /Doomed Traveler's ability does not trigger: Humility/,
  ],
  [
    'an exiled creature',
    { hand: ['Swords to Plowshares'] },
    { battlefield: ['Doomed Traveler'] },
    [cast('Swords to Plowshares', 'Doomed Traveler')],
    '700.4',
    /is exiled, and does not die/,
  ],
  [
    'a card put into a hand',
    { library: ['Forest'] },
    { battlefield: ['Sheoldred, the Apocalypse'] },
    [effect('Put the top card of your library into your hand.')],
    '121.5',
    /is not to draw it/,
  ],
  [
    'a creature that changes controller',
    { hand: ['Act of Treason'] },
    { battlefield: ['Elvish Visionary'] },
    [cast('Act of Treason', 'Elvish Visionary')],
    '603.6a',
    /only changes controller/,
  ],
  [
    'a loss of life',
    { battlefield: ['Furnace of Rath'] },
    {},
    [effect('Each opponent loses 2 life.')],
    '119.3',
    /Furnace of Rath does not apply: loss of life is not damage/,
  ],
])('the log and the summary say why nothing comes of %s', (_, alice, bob, actions, rule, words) => {
  const ruling = answer(alice, bob, actions);
  expect(misses(ruling)).toMatchObject([{ rule, text: expect.stringMatching(words) }]);
  expect(ruling.summary).toMatch(words);
});

test('an ability that does trigger is no near miss', () => {
  const ruling = answer({ hand: ['Shock'] }, { battlefield: ['Doomed Traveler'] }, [cast('Shock', 'Doomed Traveler')]);
  expect(misses(ruling)).toEqual([]);
});

test('a lost ability that the event would not have triggered is no near miss', () => {
  const ruling = answer({ hand: ['Shock'], battlefield: ['Soul Warden'] }, { battlefield: ['Humility'] }, [
    cast('Shock', 'bob'),
  ]);
  expect(misses(ruling)).toEqual([]);
});

test('a near miss is told once in a request', () => {
  const actions = [effect('Each opponent loses 2 life.'), effect('Each opponent loses 2 life.')];
  expect(misses(answer({ battlefield: ['Furnace of Rath'] }, {}, actions))).toHaveLength(1);
});

test.each([
  ['Diabolic Edict', ['bob'], [], '701.21a', 'Choose a creature to sacrifice for Diabolic Edict.'],
  ['Fling', ['bob'], [], '601.2h', 'Choose a creature to sacrifice for Fling.'],
  ['Clone', [], [true], '614.12a', 'Choose a creature to copy for Clone.'],
])('the choice for %s says what is chosen and why, under the rule for that', (card, targets, choices, rule, prompt) => {
  const players = [
    { id: 'alice', hand: [card], battlefield: [...LANDS, 'Craw Wurm', 'Serra Angel'] },
    { id: 'bob', battlefield: ['Hill Giant', 'Grizzly Bears'] },
  ];
  const request = { state: { players }, action: cast(card, ...targets), choices };
  expect(arbiter.resolve(arbiter.parse(request)).decision).toMatchObject({ rule, prompt });
});
