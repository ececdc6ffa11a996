import type { Ability } from '../../../model/ability.js';
import {
  and,
  CREATURE,
  compare,
  IS_SELF,
  IS_YOU,
  matches,
  not,
  SELF,
  sequence,
  slot,
  status,
  YOU,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Change } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { many, optional, type Phrase, phrase, refuse, rule, token } from '../../parse/combinators.js';
import { paragraphsOf } from '../../text/paragraphs.js';
import { statOf } from '../amounts.js';
import { condition } from '../conditions.js';
import { abilitiesOf } from '../keywords/expand.js';
import { ENTERS, Keyword, oneTarget, own, putCounters } from '../keywords/parts.js';
import { marked } from '../nouns/adjectives.js';
import { manaCost, numeral } from '../numbers.js';
import { HAS_MAX_SPEED } from '../turns/game.js';

// Parts of a text box whose heading says when the abilities under it are there.

/** All the words that are left. They are read again, a paragraph at a time. */
export const rest: Phrase<string> = {
  opens: () => 'skip',
  match: (input, start) => [{ end: input.tokens.length, bind: () => input.slice(start, input.tokens.length) }],
};

const abilitiesIn = (text: string, { bearer }: Scope): Ability[] =>
  paragraphsOf(text).flatMap((paragraph) => abilitiesOf(paragraph, bearer));

function asLongAs(held: Condition, changes: Change[], text: string, abilities: Ability[]): Ability {
  const zones = [
    ...new Set(abilities.flatMap((ability) => ('zones' in ability ? ability.zones : ['battlefield' as const]))),
  ];
  const all: Change[] = abilities.length > 0 ? [...changes, { kind: 'gain', abilities }] : changes;
  const effects = [{ kind: 'modify' as const, affected: SELF, changes: all }];
  return { kind: 'static', text, zones: zones.length > 0 ? zones : ['battlefield'], effects, condition: held };
}

const size: Phrase<Change> = token(({ word }) => {
  const [, power, toughness] = /^(\d{1,4})\/(\d{1,4})$/.exec(word) ?? [];
  return power ? { kind: 'basePT', power: Number(power), toughness: Number(toughness) } : undefined;
});

const LEVELS = own({ counters: 'level' });

/** "2-6" is read as 2 and -6. */
const levels: Phrase<Condition> = rule<Condition>(() => [
  phrase`${numeral} +`((least) => compare(LEVELS, '>=', least)),
  phrase`${numeral} ${token(({ word }) => (/^-\d{1,4}$/.test(word) ? -Number(word) : undefined))}`((least, most) => ({
    kind: 'and',
    conditions: [compare(LEVELS, '>=', least), compare(LEVELS, '<=', most)],
  })),
]);

const CLASS_LEVEL: Amount = { kind: 'max', terms: [1, own({ mark: 'level' })] };

function activated(
  text: string,
  more: Pick<Ability & { kind: 'activated' }, 'cost' | 'condition' | 'keyword'>,
  effect: Effect,
): Ability {
  const body = { kind: 'instruction' as const, text, targets: [], effect };
  return { kind: 'activated', text, zones: ['battlefield'], sorcerySpeed: true, ...more, body };
}

/** Rule 702.169b-d. */
function onlyWhile(held: Condition, ability: Ability): Ability {
  const also = (other: Condition | undefined): Condition => (other ? { kind: 'and', conditions: [held, other] } : held);
  if (ability.kind === 'static' || ability.kind === 'activated')
    return { ...ability, condition: also(ability.condition) };
  if (ability.kind !== 'triggered' || ability.state) return refuse('That cannot depend on being solved.');
  return { ...ability, on: ability.on.map((pattern) => ({ ...pattern, while: also(pattern.while) })) };
}

/** Rule 702.165a. */
function backup(count: number, below: Ability[], text: string): Ability {
  const change: Change = { kind: 'gain', abilities: below.filter(({ keyword }) => keyword !== 'backup') };
  const share: Effect = {
    kind: 'lasting',
    text,
    effects: [{ kind: 'modify', affected: slot('t1'), changes: [change] }],
    duration: { kind: 'endOfTurn' },
  };
  const effect = sequence(putCounters('+1/+1', count, slot('t1')), {
    kind: 'if',
    condition: matches(slot('t1'), not(IS_SELF)),
    yes: share,
  });
  return new Keyword('backup', text).triggers(ENTERS, effect, { target: oneTarget('target creature', CREATURE) });
}

const SOLVED = compare(own({ mark: 'solved' }), '>', 0);

export const sections: Phrase<Ability[]> = rule<Ability[]>(() => [
  // Rule 711.2.
  phrase`level ${levels} ${size} ${rest}`((held, base, text, scope) => [
    asLongAs(held, [base], scope.text, abilitiesIn(text, scope)),
  ]),
  // Rule 716.2a.
  phrase`${manaCost} : level ${numeral} ${rest}`((mana, level, text, scope) => {
    const gain = sequence(
      { kind: 'mark', what: SELF, mark: 'level', value: level },
      { kind: 'performed', how: 'gainLevel', rule: '716.2a', player: YOU, subject: SELF },
    );
    const [bar = ''] = scope.text.split('\n');
    return [
      activated(bar, { cost: { mana }, condition: compare(CLASS_LEVEL, '=', level - 1) }, gain),
      asLongAs(compare(CLASS_LEVEL, '>=', level), [], text, abilitiesIn(text, scope)),
    ];
  }),
  // Rule 721.2. The size of a Spacecraft is put into its last row as the face is read.
  phrase`${numeral} + ${token(({ word }) => word === '|' || undefined)} ${optional(size)} ${rest}`(
    (least, _, base, text, scope) => {
      const changes: Change[] = base ? [{ kind: 'add', quality: 'type', words: ['Creature'] }, base] : [];
      return [
        asLongAs(compare(own({ counters: 'charge' }), '>=', least), changes, scope.text, abilitiesIn(text, scope)),
      ];
    },
  ),
  // Rule 702.186b.
  phrase`∞ — ${rest}`((text, scope) => [
    asLongAs(matches(SELF, marked('harnessed')), [], scope.text, abilitiesIn(text, scope)),
  ]),
  phrase`max speed — ${rest}`((text, scope) => [asLongAs(HAS_MAX_SPEED, [], scope.text, abilitiesIn(text, scope))]),
  // Rule 719.3.
  phrase`to solve — ${condition} .`((held, { text }) => {
    const step = { type: 'stepBegan', steps: ['end'], player: IS_YOU } as const;
    const unsolved: Condition = { kind: 'and', conditions: [held, { kind: 'not', condition: SOLVED }] };
    return [
      new Keyword('to solve', text).triggers(
        step,
        { kind: 'mark', what: SELF, mark: 'solved', value: 1 },
        { condition: unsolved },
      ),
    ];
  }),
  phrase`solved — ${rest}`((text, scope) => abilitiesIn(text, scope).map((ability) => onlyWhile(SOLVED, ability))),
  phrase`${many(
    phrase`backup ${numeral}`((count) => count),
    ',',
  )} ${rest}`((counts, text, scope) => {
    const below = abilitiesIn(text, scope);
    return [...counts.map((count) => backup(count, below, `Backup ${count}`)), ...below];
  }),
]);

/** The keywords that put on the counters that sections ask for (702.87a, 702.184a). */
export const sectionKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`level up ${manaCost}`((mana, { text }) => [
    activated(text, { cost: { mana }, keyword: 'level up' }, putCounters('level', 1)),
  ]),
  phrase`station`(({ text }) => {
    const filter = and(CREATURE, YOU_CONTROL, not(IS_SELF), not(status('tapped')));
    const tap: Effect = {
      kind: 'tap',
      what: { kind: 'choose', by: YOU, filter, min: 1, max: 1 },
      player: YOU,
      as: 'crew',
    };
    return [
      activated(
        text,
        { cost: { actions: [tap] }, keyword: 'station' },
        putCounters('charge', statOf({ effort: 'station' }, slot('crew'))),
      ),
    ];
  }),
]);
