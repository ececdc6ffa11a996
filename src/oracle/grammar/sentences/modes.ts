import type { Body, Instruction, Modal, TargetSpec } from '../../../model/ability.js';
import { all, and, count, is, not, or, slot } from '../../../model/build.js';
import type { Amount } from '../../../model/query.js';
import { nounsOf } from '../../binding/noun.js';
import {
  before,
  flag,
  later,
  many,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  token,
  words,
  wrap,
} from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { condition } from '../conditions.js';
import { number } from '../numbers.js';
import { instruction, instructionOf, someSentences } from './sentences.js';

/** How many modes are chosen. With no `max`, up to all. */
interface ModeCount {
  min: Amount;
  max?: Amount;
}

const modeCount: Phrase<ModeCount> = rule<ModeCount>(() => [
  phrase`${number}`((size) => ({ min: size, max: size })),
  phrase`up to ${number}`((max) => ({ min: 0, max })),
  words<ModeCount>({
    'one or both': { min: 1, max: 2 },
    both: { min: 2, max: 2 },
    'one or more': { min: 1 },
    'any number': { min: 0 },
  }),
]);

/** One of several alternatives, each of which starts from what was known before them all. */
export function alternative<T>(inner: Phrase<T>): Phrase<T> {
  return wrap(inner, (bind, scope) => {
    const { mentions, outcomes, x, thatMuch } = scope.state;
    const result = bind(scope);
    Object.assign(scope.state, { mentions, outcomes, x, thatMuch });
    return result;
  });
}

export const mode: Phrase<Instruction> = rule(() => [alternative(instruction)]);

const modes: Phrase<Instruction[]> = rule(() => [many(phrase`• ${mode}`((one) => one))]);

/** Rule 700.2i. */
const weighted: Phrase<Instruction> = rule(() => [
  phrase`${token(({ word }) => (/^(\{p\})+$/.test(word) ? word.length / 3 : undefined))} — ${mode}`((weight, one) => ({
    ...one,
    weight,
  })),
]);

function modal({ min, max }: ModeCount, list: Instruction[], more: Partial<Modal> = {}): Modal {
  return list.length > 1
    ? { kind: 'modal', modes: list, min, max: max ?? list.length, ...more }
    : refuse('It has only one mode.');
}

/** No two modes have the same target, so there are no more of them than players to target. */
function forDifferentPlayers(body: Modal): Modal {
  const specs = body.modes.map(({ targets: [only, ...more] }) =>
    only && only.max === 1 && more.length === 0 ? only : refuse('A mode does not have one target.'),
  );
  const players = or(...specs.map(({ filter }) => filter));
  if (nounsOf(players).some((noun) => noun !== 'player')) refuse('A mode targets no player.');
  const apart = (own: TargetSpec): TargetSpec => ({
    ...own,
    filter: and(
      own.filter,
      ...specs.filter((other) => other.slot !== own.slot).map((other) => not(is(slot(other.slot)))),
    ),
  });
  return {
    ...body,
    max: { kind: 'max', terms: [body.min, { kind: 'min', terms: [body.max, count(all(players))] }] },
    modes: body.modes.map((one) => ({ ...one, targets: one.targets.map(apart) })),
  };
}

/** Rule 700.2. */
export const modalBody: Phrase<Modal> = rule(() => {
  const fresh = words({ "that hasn't been chosen": 'ever', "that hasn't been chosen this turn": 'thisTurn' });
  return [
    phrase`choose ${modeCount} ${optional(fresh)} —|. ${modes}`((size, since, list) =>
      modal(size, list, since && { fresh: since }),
    ),
    phrase`choose ${modeCount} . you may choose the same mode more than once . ${modes}`((size, list) =>
      modal(size, list, { repeatable: true }),
    ),
    phrase`choose up to ${number} {p} worth of modes . you may choose the same mode more than once . ${many(weighted)}`(
      (max, list) => modal({ min: 0, max }, list, { repeatable: true }),
    ),
    phrase`choose ${modeCount} . each mode must target a different player . ${modes}`((size, list) =>
      forDifferentPlayers(modal(size, list)),
    ),
    phrase`choose up to x , where x is ${amount} — ${modes}`((max, list) => modal({ min: 0, max }, list)),
    phrase`choose ${modeCount} . x is ${amount} . ${later(modes)}`((size, x, list, scope) => {
      scope.state.x = () => x;
      return modal(size, list(scope));
    }),
    phrase`choose ${modeCount} . if ${condition} [as you cast this spell|as you cast ~] , ${flag('you may')} choose ${modeCount} instead . ${modes}`(
      (usual, held, isOptional, other, list) => {
        const pick = (yes: Amount, no: Amount): Amount => ({ kind: 'if', condition: held, yes, no });
        return modal(
          {
            min: isOptional ? usual.min : pick(other.min, usual.min),
            max: pick(other.max ?? list.length, usual.max ?? list.length),
          },
          list,
        );
      },
    ),
  ];
});

/** What an ability does when it resolves. */
export const body: Phrase<Body> = rule<Body>(() => [modalBody, instruction, endingInModes]);

/** "When you do, choose one —": the last mode's full stop is the sentence's too. */
const endingInModes: Phrase<Instruction> = rule(() => [
  wrap(before(someSentences), (bind, scope) =>
    /\n•[^\n]*\."?$/.test(scope.text) ? instructionOf(scope.text, bind, scope) : refuse('It has no full stop.'),
  ),
]);
