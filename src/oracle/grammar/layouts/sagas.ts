import { type Ability, CHAPTER_NUMERALS } from '../../../model/ability.js';
import {
  and,
  compare,
  EVENT_AMOUNT,
  has,
  IS_SELF,
  matches,
  negate,
  SELF,
  sequence,
  slot,
  unless,
  YOU,
} from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import { many, type Phrase, phrase, rule, token, wrap } from '../../parse/combinators.js';
import { plain } from '../keywords/building.js';
import { arriveWith, ENTERS, own } from '../keywords/parts.js';
import { body } from '../sentences/modes.js';

const chapterNumber: Phrase<number> = token(({ raw }) => CHAPTER_NUMERALS.indexOf(raw) + 1 || undefined);

const LORE = own({ counters: 'lore' });
const JUST_READ_AHEAD = matches(
  SELF,
  and(has('keyword', 'read ahead'), { kind: 'did', role: 'result', event: ENTERS, period: 'thisTurn' }),
);

/** Rule 714.2b, and 702.155a for a Saga with read ahead. */
function reaching(chapter: number): EventPattern {
  const conditions: Condition[] = [
    compare(LORE, '>=', chapter),
    compare({ kind: 'sum', terms: [LORE, negate(EVENT_AMOUNT)] }, '<', chapter),
    { kind: 'or', conditions: [compare(LORE, '=', chapter), unless(JUST_READ_AHEAD)] },
  ];
  return { type: 'countersAdded', counter: 'lore', subject: IS_SELF, while: { kind: 'and', conditions } };
}

export const chapters: Phrase<Ability[]> = rule<Ability[]>(() => {
  const effect = wrap(body, (bind, scope) => {
    scope.state.x = undefined;
    return bind(scope);
  });
  return [
    phrase`${many(chapterNumber, ',')} — ${effect}`((numbers, does, { text }) =>
      numbers.map((chapter) => ({
        kind: 'triggered',
        text,
        zones: ['battlefield'],
        on: [reaching(chapter)],
        chapter,
        body: does,
      })),
    ),
  ];
});

/** Rule 714.3b. */
export const readAhead: Phrase<Ability[]> = rule(() => [
  plain('read ahead', (keyword) => [
    keyword.asItEnters(
      sequence(
        { kind: 'chooseNumber', player: YOU, min: 1, max: own('finalChapter'), as: 'chapter' },
        arriveWith('lore', slot('chapter')),
      ),
    ),
  ]),
]);
