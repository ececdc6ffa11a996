import type { ActivatedAbility } from '../../../model/ability.js';
import { IS_YOU, matches, OPPONENT, PLAYER, SELF, unless } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Condition, Selector } from '../../../model/query.js';
import { COMBAT_STEPS, STEPS, type Step } from '../../../model/steps.js';
import { someNode } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  list,
  many,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { ownDiscount } from '../casting/cost-changes.js';
import { cost } from '../casting/costs.js';
import { withDefinedX } from '../casting/x-values.js';
import { condition, period, steps } from '../conditions.js';
import { objectFilter } from '../nouns/objects.js';
import { color } from '../nouns/vocabulary.js';
import { manaCost, timesOver } from '../numbers.js';
import { body } from '../sentences/modes.js';
import { withX } from '../sentences/sentences.js';

export type Restriction = Pick<
  ActivatedAbility,
  'sorcerySpeed' | 'instantSpeed' | 'condition' | 'perTurn' | 'once' | 'activator'
> &
  Pick<Cost, 'less' | 'lessMana' | 'leastX' | 'mostX' | 'spendOnX'>;

const stepsBefore = (step: Step): Condition => ({ kind: 'during', steps: STEPS.slice(0, STEPS.indexOf(step)) });

/** That point of this combat if the words say "during combat", and else of the turn's first (506.7c-d). */
function beforePoint(step: Step, scope: Scope): Condition {
  if (scope.says(/\bonly during [^.,]*\bcombat (before|after|on|and)\b/)) return stepsBefore(step);
  const steps = COMBAT_STEPS.slice(0, COMBAT_STEPS.indexOf(step));
  return { kind: 'or', conditions: [stepsBefore('beginCombat'), { kind: 'during', steps, first: true }] };
}

/** What follows "only" and says when: "during your turn", "if you control a Swamp". */
export const timing: Phrase<Condition> = rule<Condition>(() => {
  const point = words<Step>({
    'attackers are declared': 'declareAttackers',
    'blockers are declared': 'declareBlockers',
    'the combat damage step': 'firstStrikeDamage',
  });
  const inFirstCombat: Condition = { kind: 'during', steps: COMBAT_STEPS, first: true };
  const moment = either<Condition>(
    phrase`before ${point}`(beforePoint),
    phrase`after blockers are declared`((scope) => unless(beforePoint('declareBlockers', scope))),
    words<Condition>({
      'after combat': unless({ kind: 'or', conditions: [stepsBefore('beginCombat'), inFirstCombat] }),
      'before combat': stepsBefore('beginCombat'),
      'before the end step': stepsBefore('end'),
    }),
  );
  return [
    phrase`if ${condition}`((held) => held),
    phrase`during ${period}`((held) => held),
    moment,
    phrase`during ${period} [,] ${moment}`((first, second) => ({ kind: 'and', conditions: [first, second] })),
  ];
});

const restriction: Phrase<Restriction> = rule<Restriction>(() => [
  word('(as a sorcery|any time you could cast a sorcery)', { sorcerySpeed: true }),
  word('as an instant', { instantSpeed: true }),
  word('once', { once: true }),
  phrase`[no more than] ${timesOver} each turn`((perTurn) =>
    typeof perTurn === 'number' ? { perTurn } : refuse('No number.'),
  ),
  map(timing, (held) => ({ condition: held })),
]);

export function allRestrictions(parts: Restriction[]): Restriction {
  const conditions = parts.flatMap((part) => part.condition ?? []);
  const all: Restriction = Object.assign({}, ...parts);
  return conditions.length > 1 ? { ...all, condition: { kind: 'and', conditions } } : all;
}

/** One sentence on how an ability is activated (602.1b), without its full stop. */
export const restrictionWords: Phrase<Restriction> = rule<Restriction>(() => {
  const limits = map(
    list(
      phrase`only ${restriction}`((it) => it),
      'and',
    ),
    allRestrictions,
  );
  const who = words({ 'any player': PLAYER, '(only your opponents|only an opponent|any opponent)': OPPONENT });
  return [
    phrase`activate [this ability] ${limits}`((it) => it),
    phrase`activate [this ability] no more than ${timesOver} each turn`((perTurn) =>
      typeof perTurn === 'number' ? { perTurn } : refuse('No number.'),
    ),
    word("x can't be 0", { leastX: 1 }),
    phrase`you can't activate this ability during ${period}`((held) => ({ condition: unless(held) })),
    phrase`x can't be greater than ${amount}`((mostX) => ({ mostX })),
    map(withX(ownDiscount), (less) => ({ less })),
    phrase`${ownDiscount} if it targets ${aside(objectFilter)}`((yes, filter, { state }) => {
      const of = state.mentions.flatMap(({ by, selector }) => (by === 'target' && selector ? [selector] : []));
      const targets: Selector = of.length > 0 ? { kind: 'union', of } : refuse('It has no targets.');
      return { less: { kind: 'if', condition: matches(targets, filter), yes, no: 0 } };
    }),
    phrase`${ownDiscount} if ${condition}`((yes, held) => ({ less: { kind: 'if', condition: held, yes, no: 0 } })),
    phrase`${who} may activate this ability`((activator) => ({ activator })),
    phrase`${who} may activate this ability but|and ${limits}`((activator, more) =>
      more.condition && (more.condition.kind !== 'during' || more.condition.turnOf)
        ? refuse('It is not clear whose turn is meant.')
        : { activator, ...more },
    ),
    phrase`spend only ${list(color, 'and/or')} mana on x`((spendOnX) => ({ spendOnX })),
    phrase`${ownDiscount} during ${period}`((yes, held) => ({ less: { kind: 'if', condition: held, yes, no: 0 } })),
    phrase`this ability costs ${manaCost} less to activate if ${condition}`((by, held) =>
      by.x > 0 ? refuse('Nothing says what X is.') : { lessMana: { by, condition: held } },
    ),
    // In a condition on activating it, "you" is whoever would.
    phrase`${who} may activate this ability but only during their ${either<readonly Step[] | undefined>(word('turn', undefined), steps)}`(
      (activator, which) => ({
        activator,
        condition: { kind: 'during', turnOf: IS_YOU, ...(which && { steps: which }) },
      }),
    ),
  ];
});

/** Any number of sentences such as "Activate only as a sorcery." */
export const restrictions: Phrase<Restriction> = rule(() => [
  orDefault(map(many(phrase`${restrictionWords} .`((it) => it)), allRestrictions), {}),
]);

export const activatedAbility: Phrase<ActivatedAbility> = rule<ActivatedAbility>(() => {
  const price = map(cost, (paid, scope) => {
    const hasX = (paid.mana?.x ?? 0) > 0 || someNode(paid, (node) => 'kind' in node && node.kind === 'x');
    scope.state.x = hasX ? () => ({ kind: 'x' }) : undefined;
    return paid;
  });
  const plain = phrase`${price} : ${body} ${optional(phrase`x is ${amount} .`((x) => x))} ${restrictions}`(
    (paid, does, x, { less, lessMana, leastX, mostX, spendOnX, ...limits }, scope): ActivatedAbility => ({
      kind: 'activated',
      text: scope.text,
      zones: scope.zones,
      cost: {
        ...(x === undefined ? paid : withDefinedX(paid, x, does, scope)),
        ...(mostX !== undefined && { mostX }),
        ...(less !== undefined && { less }),
        ...(leastX && { leastX }),
        ...(lessMana && { lessMana }),
        ...(spendOnX && { spendOnX }),
      },
      body: does,
      ...limits,
    }),
  );
  return [plain, phrase`${words(LABELS)} — ${plain}`((label, ability, { text }) => ({ ...label(ability), text }))];
});

const onlyIf = ({ condition: own }: ActivatedAbility, more: Condition): Condition =>
  own ? { kind: 'and', conditions: [own, more] } : more;

const ATTACKED: Condition = matches(SELF, {
  kind: 'did',
  role: 'subject',
  event: { type: 'attacked' },
  period: 'thisTurn',
});
const YOUR_UPKEEP: Condition = { kind: 'during', steps: ['upkeep'], turnOf: IS_YOU };

/** Keywords that add rules to the ability after them (702.57, 702.142, 702.177, 702.193). */
const LABELS: Record<string, (ability: ActivatedAbility) => ActivatedAbility> = {
  boast: (ability) => ({ ...ability, keyword: 'boast', perTurn: 1, condition: onlyIf(ability, ATTACKED) }),
  'power-up': (ability) => {
    const condition = matches(SELF, {
      kind: 'did',
      role: 'result',
      event: { type: 'zoneChanged', to: ['battlefield'] },
      period: 'thisTurn',
    });
    return {
      ...ability,
      keyword: 'power-up',
      once: true,
      cost: { ...ability.cost, lessMana: { by: SELF, condition } },
    };
  },
  exhaust: (ability) => ({ ...ability, keyword: 'exhaust', once: true }),
  forecast: (ability) => ({
    ...ability,
    keyword: 'forecast',
    zones: ['hand'],
    perTurn: 1,
    condition: onlyIf(ability, YOUR_UPKEEP),
  }),
};
