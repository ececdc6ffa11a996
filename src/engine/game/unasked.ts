import { deciderFor } from '../query/rules.js';
import { type Guess, guessWhyUnasked } from '../reasons/not-happened.js';
import type { Asking } from './ask.js';
import type { Game } from './game.js';
import { nameOf } from './names.js';
import type { Entity } from './object.js';
import type { Question } from './run.js';

// A choice that leaves nothing to choose is not asked. If an answer was meant for it, that answer's refusal says why.

export type Unasked = Pick<Question, 'rule' | 'whyNot'> & {
  prompt?: string;
  /** Its `whyNot` would fit any answer, so any other reason is a better one. */
  isGuess?: true;
  /** The names of what had to be chosen. */
  forced?(): string[];
  /** The question whether to pay an optional cost, where the cost was paid because it had to be. */
  unavoidable?: Pick<Question, 'kind' | 'player' | 'source'>;
};

/** What to say of a left-over answer that none of those explains. */
export interface LastResort {
  guess(): Guess | undefined;
}

export function listenForUnasked(game: Game, listener: (unasked: Unasked | LastResort) => void): void {
  game.run.hearUnasked = listener;
  listener({ guess: () => guessWhyUnasked(game) });
}

/** `taken` is what had to be chosen. */
export function leaveUnasked(game: Game, { rule, prompt, whyNot, isGuess }: Unasked, taken?: readonly Entity[]): void {
  game.run.hearUnasked?.({
    rule,
    prompt,
    whyNot,
    isGuess,
    forced: taken && (() => taken.map((it) => nameOf(game, it))),
  });
}

/** An optional cost was paid unasked. `why` is the refusal of an answer that declines it. */
export function leaveUnavoidable(game: Game, { kind, player, source, rule }: Asking, why: string): void {
  game.run.hearUnasked?.({
    rule,
    whyNot: (answer) => (answer === 'false' || answer === '0' ? why : undefined),
    unavoidable: { kind, player: (player && deciderFor(game, player).id) ?? null, source: source?.id || undefined },
  });
}
