import type { ActivatedAbility } from '../../../model/ability.js';
import { OPPONENT, PLAYER } from '../../../model/build.js';
import type { Condition } from '../../../model/query.js';
import { STEPS, type Step } from '../../../model/steps.js';
import { someNode } from '../../../model/walk.js';
import { list, many, map, orDefault, type Phrase, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { cost } from '../casting/costs.js';
import { condition, period } from '../conditions.js';
import { timesOver } from '../numbers.js';
import { body } from '../sentences/modes.js';

export type Restriction = Pick<ActivatedAbility, 'sorcerySpeed' | 'condition' | 'perTurn' | 'once' | 'activator'>;

const stepsBefore = (step: Step): Condition => ({ kind: 'during', steps: STEPS.slice(0, STEPS.indexOf(step)) });

/** What follows "only" and says when: "during your turn", "if you control a Swamp". */
export const timing: Phrase<Condition> = rule<Condition>(() => {
  const moment = words<Condition>({
    'before attackers are declared': stepsBefore('declareAttackers'),
    'before blockers are declared': stepsBefore('declareBlockers'),
    'before the combat damage step': stepsBefore('firstStrikeDamage'),
  });
  return [
    phrase`if ${condition}`((held) => held),
    phrase`during ${period}`((held) => held),
    moment,
    phrase`during ${period} [,] ${moment}`((first, second) => ({ kind: 'and', conditions: [first, second] })),
  ];
});

const restriction: Phrase<Restriction> = rule<Restriction>(() => [
  word('(as a sorcery|any time you could cast a sorcery)', { sorcerySpeed: true }),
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

const restrictionSentence: Phrase<Restriction> = rule<Restriction>(() => {
  const limits = map(
    list(
      phrase`[only] ${restriction}`((it) => it),
      'and',
    ),
    allRestrictions,
  );
  const who = words({ 'any player': PLAYER, '(only your opponents|only an opponent|any opponent)': OPPONENT });
  return [
    phrase`activate [this ability] ${limits} .`((it) => it),
    phrase`${who} may activate this ability .`((activator) => ({ activator })),
    phrase`${who} may activate this ability but|and ${limits} .`((activator, more) =>
      more.condition ? refuse('It is not clear whose turn is meant.') : { activator, ...more },
    ),
  ];
});

/** Any number of sentences such as "Activate only as a sorcery." */
export const restrictions: Phrase<Restriction> = rule(() => [
  orDefault(map(many(restrictionSentence), allRestrictions), {}),
]);

export const activatedAbility: Phrase<ActivatedAbility> = rule<ActivatedAbility>(() => {
  const price = map(cost, (paid, scope) => {
    const hasX = (paid.mana?.x ?? 0) > 0 || someNode(paid, (node) => 'kind' in node && node.kind === 'x');
    scope.state.x = hasX ? () => ({ kind: 'x' }) : undefined;
    return paid;
  });
  return [
    phrase`${price} : ${body} ${restrictions}`((paid, does, limits, scope) => ({
      kind: 'activated',
      text: scope.text,
      zones: scope.zones,
      cost: paid,
      body: does,
      ...limits,
    })),
  ];
});
