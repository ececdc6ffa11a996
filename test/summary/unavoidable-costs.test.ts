import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { arbiter } from '../log-words/told.js';
import { refusal } from '../support/refusal.js';
import { ask, cast, holding, landless, on } from './ask.js';

const spell = (card) => ({ card, id: 'spell' });
const resolve = (request, choices = []) => arbiter.resolve(arbiter.parse({ ...request, choices, options: {} }));

const CASTS = [
  {
    kind: 'gift',
    rule: '601.2c',
    why: /Into the Flood Maw can be cast only with .*"Gift a tapped Fish": without it, it has no legal target/,
    ...ask('', '', { alice: holding(spell('Into the Flood Maw')), bob: on('Sol Ring') }, cast('spell', ['Sol Ring'])),
  },
  {
    kind: 'kicker',
    rule: '601.2c',
    why: /Bloodchief's Thirst can be cast only with .*"Kicker \{2\}\{B\}": without it, it has no legal target/,
    ...ask('', '', { alice: holding(spell("Bloodchief's Thirst")), bob: on('Hill Giant') }, cast('spell')),
  },
  {
    kind: 'kicker',
    rule: '700.2a',
    why: /without it, it cannot have that many modes/,
    ...ask(
      '',
      '',
      { alice: holding(spell('Inscription of Abundance'), 'Memnite') },
      cast('spell', ['Memnite', 'alice'], { modes: [1, 2] }),
    ),
  },
  {
    kind: 'bargain',
    rule: '601.2h',
    why: /"Bargain": without it, \{1\} is missing/,
    ...landless(
      ask(
        '',
        '',
        { alice: holding(spell('Ice Out'), '2 Island', 'Memnite'), stack: [{ card: 'Opt', controller: 'bob' }] },
        cast('spell', ['Opt'], { using: 'normal' }),
      ),
    ),
  },
];

describe.skipIf(!hasSharedCards()).each(CASTS)(
  'a cast that needs its $kind ($rule)',
  ({ kind, rule, why, request }) => {
    test.each([false, { key: `0:${kind}:alice:spell`, answer: false }])('is refused with the answer %j', (choice) => {
      expect(refusal(() => resolve(request, [choice]))).toMatchObject({
        code: 'invalid_choice',
        rule,
        pointer: '/choices/0',
        detail: expect.stringMatching(why),
      });
    });

    test('warns that it was paid unasked', () => {
      expect(resolve(request).warnings).toEqual([{ code: 'assumed', detail: expect.stringMatching(why) }]);
    });

    test('does not warn if `using` names it', () => {
      const named = { ...request, actions: [{ ...request.actions[0], using: kind }] };
      expect(resolve(named)).toMatchObject({ status: 'resolved', warnings: [] });
    });
  },
);
