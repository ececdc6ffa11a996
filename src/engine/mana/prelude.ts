import { amended } from '../../model/amended.js';
import { supposeAbility } from '../casting/ability-rules.js';
import { activateForMana } from '../casting/activate.js';
import type { Game } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import type { GameObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { rehearse } from '../game/rehearsal.js';
import type { Answer, Question, Run } from '../game/run.js';
import { answering, fitsQuestion, sparing } from './answering.js';
import type { Demand } from './demand.js';
import { totalOf } from './demand.js';
import type { Source } from './enablers.js';
import { enablersAmong, manaSourcesOf } from './enablers.js';
import { manaAbilityUses } from './mana-abilities.js';
import { ridersAllow } from './pool.js';
import type { Unit } from './search.js';
import type { Draw, Purpose } from './supplies.js';
import { unitMaker } from './supplies.js';

// When no payment exists as the sources are now, some mana abilities are tried out first, for what they may enable.

/** One activation: the mana that pays for it, by its places in the pool, and the answers to its questions. */
export interface Move extends Source {
  draw: Draw;
  spent: number[];
  answers: Answer[];
}

/** How many activations are tried out for one payment. */
const MOST_TRIED = 400;

/** The different ways to pay a mana ability's cost from the pool. */
function waysToSpend(pool: readonly Unit[], costs: Demand | undefined): number[][] {
  let ways: number[][] = [[]];
  for (const [need, amount] of (costs ?? []).entries()) {
    for (let paid = 0; paid < amount; paid++) {
      const longer = ways.flatMap((way) =>
        pool.flatMap(({ meets }, at) => (meets & (1 << need) && !way.includes(at) ? [[...way, at]] : [])),
      );
      ways = [...new Map(longer.map((way) => [String(way.map((at) => pool[at]?.meets).sort()), way])).values()];
    }
  }
  return ways;
}

/** Makes the move. `answer` is given the questions that the forecast did not settle, such as what to sacrifice. */
function make(game: Game, purpose: Purpose, { object, held, draw, spent }: Move, answer: Run['answer']): void {
  const { run } = game;
  const ask = run.answer;
  run.answer = answer;
  try {
    const mana = spent.flatMap((at) => purpose.player.pool[at] ?? []);
    sparing(game, purpose.kept, () =>
      answering(game, draw.answers ?? [], () => activateForMana(game, purpose, object, held, mana, draw)),
    );
  } finally {
    run.answer = ask;
  }
}

/** The answers worth trying besides the default: each unlike object in place of the first that it picks. */
function otherAnswers({ form, options = [], default: usual }: Question): Answer[] {
  if (form !== 'pick' || !Array.isArray(usual)) return [];
  const first = options.find(({ value }) => value === usual[0]);
  const others = options.filter(
    ({ value, like }) => !usual.includes(value) && (like === undefined || like !== first?.like),
  );
  return [...new Map(others.map(({ value, like }) => [like ?? value, [value, ...usual.slice(1)]])).values()];
}

/** Whether the rest of the cost still has what it claims. `tapped` are those that were so from the start. */
export const leavesEnough = ({ kept, untapped, player, lifeOwed }: Purpose, tapped: readonly GameObject[]): boolean =>
  (lifeOwed === 0 || player.life >= lifeOwed) &&
  [...kept].every(({ gone }) => !gone) &&
  [...untapped].every((it) => !it.gone && it.tapped === tapped.includes(it));

class Prelude {
  private readonly seen = new Set<string>();
  private readonly life: number;
  private readonly wasTapped: readonly GameObject[];
  tried = 0;

  constructor(
    private readonly game: Game,
    private readonly whole: Purpose,
    private readonly isPayable: (purpose: Purpose) => boolean,
    private readonly enablers: (purpose: Purpose, sources: Source[]) => Source[],
  ) {
    this.life = whole.player.life;
    this.wasTapped = [...whole.untapped].filter(({ tapped }) => tapped);
  }

  /** The purpose, with the life that has been gained or lost by now. */
  get purpose(): Purpose {
    return amended(this.whole, { life: this.whole.life + this.whole.player.life - this.life });
  }

  /** The moves that lead from here to a position from which the cost can be paid. */
  find(): Move[] | undefined {
    const moves = this.moves();
    for (const move of moves) {
      if (++this.tried > MOST_TRIED) return undefined;
      const given: Answer[] = [];
      const answer = (question: Question): Answer => {
        const planned = move.answers[given.length];
        for (const other of planned === undefined ? otherAnswers(question) : [])
          moves.push({ ...move, answers: [...given, other] });
        given.push(planned ?? question.default);
        return planned ?? question.default;
      };
      const rest = rehearse(this.game, () => this.after(move, answer));
      if (rest) return [{ ...move, answers: given }, ...rest];
    }
    return undefined;
  }

  private after(move: Move, answer: Run['answer']): Move[] | undefined {
    try {
      make(this.game, this.purpose, move, answer);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'illegal_action') return undefined;
      throw error;
    }
    const spoils = this.purpose.life < 0 || !leavesEnough(this.whole, this.wasTapped);
    const position = this.position();
    if (spoils || this.seen.has(position)) return undefined;
    this.seen.add(position);
    return this.isPayable(this.purpose) ? [] : this.find();
  }

  private kindOf(object: GameObject): string {
    return `${likeness(this.game, object)}/${this.whole.kept.has(object)}`;
  }

  private position(): string {
    const { game } = this;
    const { pool, graveyard, hand, life } = this.whole.player;
    const unitOf = unitMaker(game, this.whole);
    const objects = [...game.battlefield, ...graveyard, ...hand].map((object) => this.kindOf(object));
    return `${life}/${pool.map((mana) => `${mana.type}${unitOf(mana).meets}`).sort()}/${objects.sort()}`;
  }

  private moves(): Move[] {
    const { game, purpose } = this;
    const unitOf = unitMaker(game, purpose);
    const pool = purpose.player.pool.map(unitOf);
    const sources = manaSourcesOf(game, purpose);
    const enablers = this.enablers(purpose, sources);
    const drawsOf = (source: Source): Draw[] =>
      manaAbilityUses(game, purpose, source.object, source.held, unitOf).draws;
    // Any other source is used early only to pay for one of those.
    const needsMana = enablers.some((source) => drawsOf(source).some(({ costs }) => costs && totalOf(costs) > 0));
    const others = needsMana ? sources.filter((source) => !enablers.includes(source)) : [];
    const unlike = new Map(
      [...enablers, ...others].map((one) => [`${this.kindOf(one.object)}/${one.held.ability.text}`, one]),
    );
    const poolFor = ({ object, held }: Source): Unit[] => {
      const { on } = supposeAbility(purpose.player, object, held);
      return purpose.player.pool.map((mana) =>
        unitOf(ridersAllow(game, mana.riders, on) ? { ...mana, riders: undefined } : mana),
      );
    };
    const lacking = ({ units }: Draw): number => {
      const count = (type: unknown, list: readonly unknown[]): number => list.filter((other) => other === type).length;
      return Number(
        units.some(
          ({ type }) =>
            count(type, purpose.wanted) >
            count(
              type,
              pool.map((unit) => unit.type),
            ),
        ),
      );
    };
    return [...unlike.values()].flatMap((source) =>
      drawsOf(source)
        .sort((first, second) => lacking(second) - lacking(first))
        .flatMap((draw) =>
          waysToSpend(poolFor(source), draw.costs).map((spent) => ({ ...source, draw, spent, answers: [] })),
        ),
    );
  }
}

/**
 * The activations after which a cost can be paid, if there are any; `unknown` if there was too much to try. It `tries`
 * all abilities, those that pass a test, or else those that may enable others.
 */
export function findPrelude(
  game: Game,
  purpose: Purpose,
  isPayable: (purpose: Purpose) => boolean,
  tries: boolean | ((source: Source) => boolean),
): Move[] | 'unknown' | undefined {
  const enablers = (now: Purpose, sources: Source[]): Source[] =>
    tries === true ? sources : tries ? sources.filter(tries) : enablersAmong(game, now, sources);
  if (tries !== true && enablers(purpose, manaSourcesOf(game, purpose)).length === 0) return undefined;
  const prelude = new Prelude(game, purpose, isPayable, enablers);
  return prelude.find() ?? (prelude.tried > MOST_TRIED ? 'unknown' : undefined);
}

/** Makes the moves in earnest. The player is asked what they leave open, with what was found to work as the default. */
export function playPrelude(game: Game, purpose: Purpose, moves: readonly Move[]): Purpose {
  const { run } = game;
  const { life } = purpose.player;
  const ask = run.answer;
  for (const move of moves) {
    const found = [...move.answers];
    make(game, purpose, move, (question) => {
      const answer = found.shift();
      return ask.call(
        run,
        answer !== undefined && fitsQuestion(answer, question) ? { ...question, default: answer } : question,
      );
    });
  }
  return amended(purpose, { life: purpose.life + purpose.player.life - life });
}
