import type { Arbiter } from '../../src/service/arbiter.js';

/** One measured number, and its target if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** All the work of an uncached request but for HTTP: its JSON read, validated and answered, and the answer's JSON. */
export function answer(arbiter: Arbiter, route: 'resolve' | 'outcomes', text: string): string {
  return JSON.stringify(arbiter[route](arbiter.parse(JSON.parse(text))));
}
