import { describe, expect, test } from 'vitest';
import { resolveAnswerSchema } from '../../src/state/schema/answers.js';
import { arbiter, play } from '../support/play.js';
import { refusal } from '../support/refusal.js';
import { cast, lives, request, resolve } from '../support/requests.js';

const flame = (more = {}) =>
  request(
    {
      alice: {
        hand: ['Lava Axe'],
        battlefield: ['5 Mountain', { card: 'Quest for Pure Flame', counters: { quest: 4 } }],
      },
      bob: { hand: ['Mending Hands'], battlefield: ['Plains'] },
    },
    [
      { type: 'activate', source: 'Quest for Pure Flame' },
      { type: 'resolve' },
      cast('Lava Axe', 'bob'),
      cast('Mending Hands', 'bob'),
    ],
    more,
  );

describe('decisions', () => {
  test('an open one stops the game at the question (616.1)', () => {
    const answer = resolve(flame());
    expect(answer).toMatchObject({ status: 'decision', state: { partial: true } });
    expect(answer.decision).toMatchObject({ player: 'bob', kind: 'replacement', form: 'pick', rule: '616.1' });
    expect(resolveAnswerSchema.safeParse({ id: '', ...answer }).error).toBeUndefined();
  });

  test.each([
    ['Mending Hands', 18],
    [' quest for pure flame', 14],
  ])('the bare answer %s leaves bob at %i', (choice, life) => {
    expect(lives(resolve(flame({ choices: [choice] })))).toEqual([20, life]);
  });

  test('a keyed answer may come in any order, and an unused one only warns', () => {
    const { key, options } = resolve(flame()).decision;
    const answer = options.find(({ name }) => name === 'Mending Hands').value;
    const resolved = resolve(
      flame({
        choices: [
          { key: 'other', answer: true },
          { key, answer },
        ],
      }),
    );
    expect(lives(resolved)).toEqual([20, 18]);
    expect(resolved.warnings).toMatchObject([{ code: 'unused_choice' }]);
  });

  test.each([
    [['Mending Hand'], '/choices/0'],
    [[7], '/choices/0'],
    [[['Mending Hands', 'Quest for Pure Flame']], '/choices/0'],
    [['Mending Hands', true], '/choices/1'],
  ])('the choices %j are invalid at %s', (choices, pointer) => {
    expect(refusal(() => resolve(flame({ choices })))).toMatchObject({ code: 'invalid_choice', pointer });
  });

  test('a default is logged as assumed', () => {
    const answer = resolve(flame({ options: { decisions: 'default' } }));
    expect(answer.status).toBe('resolved');
    expect(answer.events.filter(({ type }) => type === 'assumed')).toMatchObject([{ rule: '616.1', player: 'bob' }]);
  });

  test('X is offered only where it leaves a legal target (601.2c)', () => {
    const oracle_text = 'Destroy target creature with mana value X.';
    const cards = [{ name: 'Weigh', mana_cost: '{X}', type_line: 'Instant', oracle_text }];
    const weigh = (battlefield) =>
      play({ cards, alice: { battlefield: ['6 Swamp'], hand: ['Weigh'] }, bob: { battlefield } }).cast('Weigh');
    expect(weigh(['Llanowar Elves', 'Grizzly Bears']).decision()).toMatchObject({ form: 'number', min: 1, max: 2 });
    const gapped = weigh(['Llanowar Elves', 'Hill Giant']);
    expect(gapped.decision().options.map(({ value }) => value)).toEqual(['4', '1']);
    expect(gapped.choose(4).resolve().graveyard('bob')).toEqual(['Hill Giant']);
  });

  test('a repeated name takes the next option, for as long as there is one', () => {
    const discard = (...names) =>
      play({ alice: { hand: ['2 Fog', 'Blaze', 'Fire // Ice'] } })
        .effect('Discard three cards.')
        .choose(names);
    expect(discard('fog', 'Ice', 'Fog').hand('alice')).toEqual(['Blaze']);
    expect(discard('Blaze', 'Blaze', 'Fog').refusal().code).toBe('invalid_choice');
  });

  test('a name does not pick among unlike options', () => {
    const giants = { battlefield: ['Hill Giant'] };
    const game = play({ alice: giants, bob: giants }).effect('Destroy target creature.').choose('Hill Giant');
    expect(game.refusal()).toMatchObject({
      code: 'invalid_choice',
      suggestions: [expect.any(String), expect.any(String)],
    });
  });

  test.each([[{ alice: 3, bob: 0 }], [{ alice: 1, bob: 1 }], [{ alice: 1, carol: 2 }], [3]])(
    '%j is no division of 3 between two targets (601.2d)',
    (shares) => {
      const game = play({ stack: [{ card: 'Arc Lightning', targets: ['alice', 'bob'] }] }).choose(shares);
      expect(game.refusal()).toMatchObject({ code: 'invalid_choice', rule: '601.2d' });
    },
  );
});

describe('the answer', () => {
  test('has a summary with the deciding rules and the result', () => {
    const { summary } = resolve(flame({ choices: ['Mending Hands'] }));
    expect(summary).toMatch(
      /Mending Hands \(rule 615.*would deal 1 damage to bob, but Quest for Pure Flame makes that 2.* bob ends at 18 life\./,
    );
    expect(summary).not.toMatch(/passes|Mountain|~/);
  });

  test('numbers its events, each after its cause', () => {
    const { events } = resolve(flame({ choices: ['Mending Hands'] }));
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
    expect(events.filter(({ seq, cause }) => cause >= seq)).toEqual([]);
  });

  test('explains a permanent layer by layer', () => {
    const setup = { alice: { battlefield: ['Glorious Anthem', 'Grizzly Bears'] } };
    expect(play(setup, { explain: true }).permanent('Grizzly Bears').current.why).toMatchObject([
      { layer: '7c', rule: '613.4c', source: 'Glorious Anthem' },
    ]);
    expect(play(setup).permanent('Grizzly Bears').current.why).toBeUndefined();
  });

  test('points at the action that is illegal, with its rule', () => {
    const setup = { alice: { hand: ['Lightning Bolt', 'Lava Axe'], battlefield: ['6 Mountain'] } };
    const problem = refusal(() => resolve(request(setup, [cast('Lightning Bolt', 'bob'), cast('Lava Axe', 'bob')])));
    expect(problem).toMatchObject({
      code: 'illegal_action',
      status: 422,
      rule: expect.stringMatching(/^(117|307|601)/),
    });
    expect(problem.pointer).toMatch(/^\/actions\/1/);
  });

  test('warns of actions that the end of the game cut off', () => {
    const actions = [{ type: 'concede', player: 'bob' }, { type: 'pass' }];
    expect(resolve(request({}, actions))).toMatchObject({
      status: 'gameOver',
      warnings: [{ code: 'actions_not_taken' }],
    });
  });

  test('a seed settles chance, and the state carries the generator on', () => {
    const shuffle = (seed) => {
      const library = ['Fog', 'Blaze', 'Clone', 'Forest', 'Island', 'Swamp', 'Plains', 'Mountain'];
      return play({ alice: { library } }, { seed }).effect('Shuffle your library.');
    };
    expect(shuffle(1).library('alice')).toEqual(shuffle('1').library('alice'));
    expect(shuffle(1).library('alice')).not.toEqual(shuffle(2).library('alice'));
    const once = shuffle(1).state.random;
    expect(shuffle(1).effect('Shuffle your library.').state.random).not.toBe(once);
  });
});

describe('a line that does not compile', () => {
  const line = 'Whenever a player sneezes, dance.';
  const cards = ['Odd One', 'Odd Two'].map((name) => ({
    name,
    mana_cost: '{0}',
    type_line: 'Artifact',
    oracle_text: line,
  }));

  test('refuses a state that has it on the battlefield, naming each card', () => {
    expect(play({ cards, alice: { battlefield: ['Odd One', 'Odd Two'] } }).refusal()).toMatchObject({
      code: 'unsupported_card',
      pointer: '/state/players/0/battlefield/0',
      cards: [
        { card: 'Odd One', line },
        { card: 'Odd Two', line },
      ],
    });
  });

  test('is a warning in a hand, until the card is cast', () => {
    const game = play({ cards, alice: { hand: ['Odd One'] } });
    expect(game.answer.warnings).toMatchObject([{ card: 'Odd One', line }]);
    expect(game.cast('Odd One').refusal().code).toBe('unsupported_card');
  });

  test('can be ignored, with a warning', () => {
    const game = play({ cards, alice: { hand: ['Odd One'] } }, { unsupported: 'ignore' })
      .cast('Odd One')
      .resolve();
    expect(game.battlefield('alice')).toEqual(['Odd One']);
    expect(game.answer.warnings).toMatchObject([{ card: 'Odd One', line }]);
  });

  test('is refused in an effect', () => {
    expect(play().effect(line).refusal()).toMatchObject({ code: 'unsupported_card', pointer: '/actions/0/text' });
  });

  test('is reported by a check, as is a name that no card has', () => {
    expect(arbiter.checkCards({ cards: ['4 lava axe', cards[0], 'Lava Ax'] }).cards).toMatchObject([
      { name: 'Lava Axe', supported: true, lines: [{ text: expect.stringContaining('Lava Axe deals 5') }] },
      { name: 'Odd One', supported: false, lines: [{ text: line, supported: false, reason: expect.any(String) }] },
      { name: 'Lava Ax', supported: false, unknown: true, suggestions: expect.arrayContaining(['Lava Axe']) },
    ]);
  });
});
