import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { arbiter } from '../log-words/told.js';
import { activate, ask, attack, block, cast, holding, ISAMARU, MARKED, on, playLand, RESOLVE, whatIf } from './ask.js';

const [BEARS, GIANT] = ['Grizzly Bears', 'Hill Giant'];
const game = (board, ...actions) => ask('', '', board, ...actions).request;
const resolve = (request) => arbiter.resolve(arbiter.parse(request));

const woodElves = (choices, library = ['Island', 'Forest', 'Stomping Ground']) =>
  game({ alice: { hand: ['Wood Elves'], library }, choices }, cast('Wood Elves'));
const augur = (top) => ({ alice: { ...on('Augur of Autumn', BEARS, GIANT), library: [top] } });
const apprentice = { format: 'commander', alice: { ...on('Loyal Apprentice'), command: [ISAMARU] } };

function goadedByTwo(attackers, ...others) {
  const goad = (player) => whatIf('Goad target creature.', [BEARS], player);
  const request = game({ alice: on(BEARS), carol: {} }, goad('bob'), goad('carol'), attack(...attackers));
  request.state.players.push(...others.map((id) => ({ id })));
  return request;
}

const REFUSALS = [
  [
    '601.3',
    /Augur of Autumn says "As long as.*different powers is 2\.$/,
    game(augur('Llanowar Elves'), cast('Llanowar Elves')),
  ],
  ['601.3', /What Augur of Autumn allows does not cover Opt\.$/, game(augur('Opt'), cast('Opt'))],
  [
    '508.1',
    /None was created: Loyal Apprentice.*your commander" is false \(rule 603\.4\)/,
    game(apprentice, attack('Thopter')),
  ],
  ['508.1', /^The game has no "Goblin"\.$/, game(apprentice, attack('Goblin'))],
  [
    '701.40b',
    /for a face-down creature \("top"\): it was put there by Reality Shift, and is not a creature card/,
    game(
      { alice: holding('Reality Shift'), bob: { ...on(BEARS), library: [{ card: 'Divination', id: 'top' }] } },
      cast('Reality Shift', [BEARS]),
      RESOLVE,
      { type: 'special', name: 'turnFaceUp', card: 'top' },
    ),
  ],
  [
    '115.3',
    /bob cannot be chosen twice.*Comet Storm needs a different one/,
    game({ alice: holding('Comet Storm'), choices: [1] }, cast('Comet Storm', ['bob', 'bob'], { x: 3 })),
  ],
  [
    '205.3m',
    /not a creature type.*Door of Destinies/,
    game({ alice: holding('Door of Destinies'), choices: ['Artifact'] }, cast('Door of Destinies')),
  ],
  ['701.23a', /Island cannot be chosen/, woodElves(['Island'])],
  ['701.23a', /No question was left.*it is not a Forest/, woodElves(['Island'], ['Island'])],
  ['701.23a', /not 2/, woodElves([['Forest', 'Stomping Ground']])],
  [
    '119.4',
    /it takes 2 life, and they have 1/,
    game({ alice: { hand: ['Hallowed Fountain'], life: 1 }, choices: [true] }, playLand('Hallowed Fountain')),
  ],
  ['508.1d', /must attack if able.*other than bob or carol/, goadedByTwo([])],
  ['508.1d', /must attack dave if able/, goadedByTwo([{ attacker: BEARS, defender: 'bob' }], 'dave')],
  [
    '601.2c',
    /^the "what if" cannot target Sol Ring/,
    game({ bob: on('Sol Ring') }, whatIf('Destroy target creature.', ['Sol Ring'])),
  ],
  [
    '506.3',
    /its own ability.*devotion is 2, with 1 from Thassa.* \(rule 700\.5\)/,
    game({ alice: on('Thassa, Deep-Dwelling', 'Encroaching Mycosynth') }, attack('Thassa, Deep-Dwelling')),
  ],
  [
    '702.14c',
    /swampwalk, and bob controls such a land: Swamp/,
    game({ alice: on('Bog Wraith'), bob: on(BEARS) }, attack('Bog Wraith'), block(BEARS, 'Bog Wraith')),
  ],
  [
    '702.9b',
    /The attacker has it because of Levitation/,
    game({ alice: on(GIANT, 'Levitation'), bob: on(BEARS) }, attack(GIANT), block(BEARS, GIANT)),
  ],
  [
    '305.2b',
    /may play only 2, counting what Exploration allows/,
    game({ alice: holding('3 Wastes', 'Exploration') }, ...new Array(3).fill(playLand('Wastes'))),
  ],
  [
    '608.2d',
    /its mana value is 3 and would have to be at most 2/,
    game(
      { alice: holding(['Isochron Scepter', 'Cancel', 'Opt', 'Shock']), choices: [true, 'Cancel'] },
      cast('Isochron Scepter'),
    ),
  ],
  [
    '601.2h',
    /bob controls it.*rule 701\.21a/,
    game({ alice: on('Viscera Seer', BEARS), bob: on(GIANT), choices: [GIANT] }, activate('Viscera Seer')),
  ],
  [
    '608.2d',
    /it has no counters.*rule 701\.34a/,
    game({ alice: holding('Wastes', 'Evolution Sage', BEARS, MARKED), choices: [[BEARS]] }, playLand('Wastes')),
  ],
  [
    '601.2c',
    /it is not a creature.*devotion is 1/,
    game(
      { alice: holding('Murder'), bob: on('Thassa, Deep-Dwelling', BEARS) },
      cast('Murder', ['Thassa, Deep-Dwelling']),
    ),
  ],
];

describe.skipIf(!hasSharedCards())('a refusal names the cause and the rule that is broken', () => {
  test.each(REFUSALS)('by rule %s: %s', (rule, words, request) => {
    expect(() => resolve(request)).toThrow(
      expect.objectContaining({ message: expect.stringMatching(words), details: expect.objectContaining({ rule }) }),
    );
  });

  test('a search is still asked under the rule that lets it find nothing', () => {
    expect(resolve({ ...woodElves([]), options: {} }).decision).toMatchObject({ kind: 'search', rule: '701.23b' });
  });

  test.each(['kicker', 'multikicker'])('`using: "%s"` pays a multikicker cost once', (using) => {
    const { events } = resolve(
      game({ alice: holding('Everflowing Chalice') }, cast('Everflowing Chalice', [], { using })),
    );
    expect(events.filter(({ type }) => type === 'additionalCost')).toMatchObject([{ amount: 1, rule: '702.33c' }]);
  });

  test('a plain kicker is no multikicker', () => {
    const request = game(
      { alice: holding('Burst Lightning') },
      cast('Burst Lightning', ['bob'], { using: 'multikicker' }),
    );
    expect(() => resolve(request)).toThrow(/Nothing gives Burst Lightning a way to be cast called "multikicker"/);
  });
});
