import type { Answer, Question, Run } from '../../engine/game/run.js';
import { bearsOnProposal } from '../../engine/index.js';
import { isKeyed } from '../../state/canonical/request.js';
import type { Cards } from '../../state/codec/cards.js';
import { Problem } from '../../state/problem.js';
import type { CanonicalRequest } from '../../state/schema/index.js';
import { ASSUME_DEFAULTS, type Policy, RequestRun } from '../play-request.js';
import type { Asked } from './choices.js';
import { narrowed } from './narrow.js';
import { isDenial, OUT_OF_TRIALS, type Path, Trials } from './trials.js';

// A choice that is made while casting, activating or paying can leave no way to finish (601.2). The engine foresees the
// usual ones. Whatever it does not is found here, by trial: so it is not offered, and is nobody's default.

/** For all the trials of one request, out of the steps that it has left. */
const MOST_STEPS = 30_000;

/** Stops at the first open question, or takes the defaults, and notes what was answered in the latest proposal. */
class Noting implements Policy {
  readonly path: Answer[] = [];
  proposal: Run['proposed'];
  /** The place in the path at which that proposal began. */
  start = 0;
  /** The request's latest answer in it, if that named several options. */
  combination: { pointer: string | undefined; at: number } | undefined;

  constructor(
    private readonly assumes: boolean,
    /** What is assumed in place of the defaults, as far as it goes. */
    private readonly repaired: Path,
  ) {}

  open(asked: Asked, run: RequestRun): Answer | undefined {
    if (!this.assumes) return undefined;
    const { question } = asked;
    this.notice(run);
    const usual = this.repaired[this.path.length];
    this.path.push(usual ?? question.default);
    return ASSUME_DEFAULTS.open(
      { ...asked, question: usual === undefined ? question : { ...question, default: usual } },
      run,
    );
  }

  given({ question }: Asked, _: Answer, run: RequestRun): void {
    this.notice(run);
    if (isCombination(question)) this.combination = { pointer: run.choices.latestPointer, at: this.path.length };
    else this.combination = undefined;
  }

  private notice({ loaded: { game } }: RequestRun): void {
    if (game.run.proposed === this.proposal) return;
    this.proposal = game.run.proposed;
    this.start = this.path.length;
    this.combination = undefined;
  }
}

const isCombination = ({ form, max = 1 }: Question): boolean => form === 'divide' || (form === 'pick' && max > 1);

function unlessOutOfTrials<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error === OUT_OF_TRIALS) return undefined;
    throw error;
  }
}

/** The question with a default that works, and without the options that do not. */
function withoutDeadEnds(trials: Trials, question: Question): Question {
  const [usual] = unlessOutOfTrials(() => trials.complete([])) ?? [];
  if (usual === undefined) return question;
  const sound = { ...question, default: usual };
  const works = (answer: Answer): boolean => trials.complete([answer]) !== undefined;
  return unlessOutOfTrials(() => narrowed(sound, works, trials)) ?? sound;
}

/** Plays a request to its end, or to its first open question. */
export function playAvoidingDeadEnds(cards: Cards, request: CanonicalRequest, budget: Run['budget']): RequestRun {
  let forTrials: Run['budget'] | undefined;
  const trialsOf = (tried: CanonicalRequest, start: number): Trials => {
    forTrials ??= { steps: Math.min(MOST_STEPS, budget.steps) };
    return new Trials(cards, tried, forTrials, start);
  };

  /** Each option of a combination was a fair one. If others together would have done, the answer is at fault. */
  const blamed = (refusal: Problem, { combination, path }: Noting): Problem => {
    if (!combination || refusal.code !== 'illegal_action') return refusal;
    const { pointer, at } = combination;
    const place = request.choices.findIndex((_, index) => `/choices/${index}` === pointer);
    const choices = request.choices.filter((choice, index) => index < place || (index > place && isKeyed(choice)));
    if (!unlessOutOfTrials(() => trialsOf({ ...request, choices }, at).complete(path.slice(0, at)))) return refusal;
    return new Problem('invalid_choice', refusal.message, { pointer, rule: refusal.details.rule });
  };

  for (let repaired: Path = []; ; ) {
    const noting = new Noting(request.options.decisions === 'default', repaired);
    const run = new RequestRun(cards, request, noting, budget);
    const { game } = run.loaded;
    try {
      run.play();
    } catch (error) {
      const { proposal, path, start } = noting;
      if (!isDenial(error) || !proposal || game.run.proposed !== proposal) throw error;
      const found =
        path.length > start && unlessOutOfTrials(() => trialsOf(request, start).complete(path.slice(0, start)));
      if (!found) throw blamed(error, noting);
      repaired = found;
      continue;
    }
    const { asked } = run;
    if (asked?.question.player && run.guarded(() => bearsOnProposal(game, asked.question))) {
      run.asked = { ...asked, question: withoutDeadEnds(trialsOf(request, 0), asked.question) };
    }
    return run;
  }
}
