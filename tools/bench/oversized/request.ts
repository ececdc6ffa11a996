import type { LimitName } from '../../../src/state/limits.js';
import type { ProblemCode } from '../../../src/state/problem.js';

/** A request that is built to be costly, and how it must end. */
export interface Oversized {
  readonly name: string;
  readonly route?: 'outcomes' | 'actions' | 'cards/check';
  readonly end: LimitName | ProblemCode | 'answer';
  body(): object;
}

export const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
export const effect = (text: string): object => ({ type: 'effect', text });
export const custom = (name: string, type_line: string, oracle_text: string): object => ({
  name,
  type_line,
  oracle_text,
});
export const unlike = (count: number, more = ''): object[] =>
  many(count, (index) => ({ token: `${index % 50}/${1 + Math.floor(index / 50)} green Elf creature token${more}` }));

export const SOLDIER = 'a 1/1 white Soldier creature token';
export const END_STEP = { type: 'advance', step: 'end' };
export const FAR_TURN = { type: 'advance', step: 'end', turn: 1e9 };

export function stateOf(alice: object, bob: object = {}, more: object = {}): object {
  return {
    players: [
      { id: 'alice', ...alice },
      { id: 'bob', ...bob },
    ],
    ...more,
  };
}

export const play = (state: object, ...actions: object[]): object => ({
  state,
  actions,
  options: { decisions: 'default' },
});
export const on = (...battlefield: unknown[]): object => ({ battlefield });

export function withEnchantment(text: string, others: unknown[], ...actions: object[]): object {
  return play(stateOf(on('Odd', ...others), {}, { cards: [custom('Odd', 'Enchantment', text)] }), ...actions);
}
