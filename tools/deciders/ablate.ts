import type { Catalog } from '../../src/catalog/catalog.js';
import { withCards } from '../../src/catalog/memory-catalog.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { Problem } from '../../src/state/problem.js';
import type { FullState } from '../../src/state/schema/index.js';
import { cardsIn, type Line, linesOf } from './lines.js';

// Which lines decide a game, found by playing it again without each.

export interface Request {
  choices?: readonly unknown[];
}

/** `unclear`: without the line, the game asks something that the recorded choices do not answer. */
export type Verdict = 'idle' | 'changes' | 'refuses' | 'unclear';

const sorted = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();

/** Where the cards are and how they lie, with no ids. Characteristics are left out: the line is one of them. */
function outline({ players, stack }: FullState): string {
  const zones = players.map(({ life, counters, battlefield, hand, graveyard, exile, command, library }) => [
    life,
    counters,
    sorted(
      battlefield.map((it) => [
        it.current?.name,
        it.tapped,
        it.counters,
        it.damage,
        it.phasedOut,
        it.attachedTo !== undefined,
      ]),
    ),
    [hand, graveyard, exile, command, library].map((zone) =>
      sorted(zone.flatMap((it) => Array(it.count ?? 1).fill([it.card, it.counters]))),
    ),
  ]);
  return JSON.stringify([zones, stack.length]);
}

const MISFIT = 'misfit';
const REFUSED = 'refused';

function endOf(arbiter: Arbiter, request: Request): string {
  try {
    const { status, state } = arbiter.resolve(arbiter.parse(request));
    return status === 'decision' ? MISFIT : status + outline(state);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return error.code === 'invalid_choice' ? MISFIT : REFUSED;
  }
}

const MOST_DROPPED = 3;

/** The line may have raised some of the choices: the request without each short run of them, and without each tail. */
function* withFewerChoices(request: Request): Generator<Request> {
  const { choices = [] } = request;
  for (let at = 0; at < choices.length; at++)
    for (let count = 1; at + count <= choices.length; count++)
      if (count <= MOST_DROPPED || at + count === choices.length)
        yield { ...request, choices: choices.toSpliced(at, count) };
}

function verdictOn(arbiter: Arbiter, request: Request, real: string): Verdict {
  const end = endOf(arbiter, request);
  if (end !== MISFIT) return end === real ? 'idle' : end === REFUSED ? 'refuses' : 'changes';
  let verdict: Verdict = 'unclear';
  for (const fewer of withFewerChoices(request)) {
    const other = endOf(arbiter, fewer);
    if (other === real) return 'idle';
    if (other !== MISFIT && verdict !== 'changes') verdict = other === REFUSED ? 'refuses' : 'changes';
  }
  return verdict;
}

/** Tries these lines, or else those of every card in the request's zones. */
export function ablate(
  catalog: Catalog,
  request: Request,
  lines?: readonly Line[],
): { line: Line; verdict: Verdict }[] {
  const arbiter = createArbiter(catalog);
  const real = endOf(arbiter, request);
  return (lines ?? cardsIn(catalog, arbiter.parse(request).state.players).flatMap(linesOf)).map((line) => ({
    line,
    verdict: verdictOn(createArbiter(withCards(catalog, [line.without])), request, real),
  }));
}
