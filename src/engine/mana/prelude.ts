import { amended } from '../../model/amended.js';
import { supposeAbility } from '../casting/ability-rules.js';
import { activateForMana } from '../casting/activate.js';
import type { Game, PooledMana } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import { glance } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { rehearsals } from '../game/rehearsal.js';
import type { Answer, Question, Run } from '../game/run.js';
import { answering, fitsQuestion, sparing } from './answering.js';
import type { Demand } from './demand.js';
import { totalOf } from './demand.js';
import type { Source } from './enablers.js';
import { enablersAmong, manaSourcesOf, victimsOf } from './enablers.js';
import { needsInPlay, unlikeDraws } from './like-mana.js';
import { isPlainBoard, manaAbilityUses } from './mana-abilities.js';
import { plainRuns } from './plain.js';
import { paysNoGeneric, ridersAllow } from './pool.js';
import type { Draw, Purpose } from './supplies.js';
import { unitMaker } from './supplies.js';

// When no payment exists as the sources are now, some mana abilities are tried out first, for what they may enable.

/** One activation: the mana that pays for it, by its places in the pool, and the answers to its questions. */
export interface Move extends Source {
  draw: Draw;
  spent: number[];
  answers: Answer[];
  /** It enables nothing, and only serves an ability that does. */
  isEarly: boolean;
}

/** After so many activations a search goes on only until it has taken this many steps. */
const USUAL_TRIES = 400;
const MOST_STEPS = 60_000;
/** A list of actions has many payments to look for, so it stops at the usual number, and leaves steps for the rest. */
const STEPS_KEPT_FOR_LIST = 50_000;
/** For describing an object or a mana. */
const GLANCES_PER_ITEM = 8;
/** Abilities can enable each other without end. */
const MOST_MOVES = 400;
const SPARE_MANA = 30;

/** How the search got to where it is. */
interface Way {
  length: number;
  /** Each source that was used since the last enabler and has not yet paid for anything, with what it added. */
  early: readonly { object: GameObject; added: readonly PooledMana[] }[];
}

const START: Way = { length: 0, early: [] };

/** Those of the early sources whose mana has no part in paying for this move. */
const unpaying = (early: Way['early'], { spent }: Move, pool: readonly PooledMana[]): Way['early'] =>
  early.filter(({ added }) => !added.some((mana) => spent.includes(pool.indexOf(mana))));

/** One mana in the pool. Those of one kind are interchangeable. */
interface Coin {
  meets: number;
  kind: string;
}

/** The different ways to pay a mana ability's cost from the pool. */
function waysToSpend(pool: readonly Coin[], costs: Demand | undefined): number[][] {
  let ways: number[][] = [[]];
  for (const [need, amount] of (costs ?? []).entries()) {
    for (let paid = 0; paid < amount; paid++) {
      const longer = ways.flatMap((way) =>
        pool.flatMap(({ meets }, at) => (meets & (1 << need) && !way.includes(at) ? [[...way, at]] : [])),
      );
      ways = [...new Map(longer.map((way) => [String(way.map((at) => pool[at]?.kind).sort()), way])).values()];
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
  /** A bit for each need that the cost or any mana ability has. Mana that differs only in the others is alike. */
  private readonly needs: number;
  private readonly steps: number;
  private readonly plenty: number;
  private tried = 0;
  /** Something was left untried. */
  isCut = false;

  constructor(
    private readonly game: Game,
    private readonly whole: Purpose,
    private readonly isPayable: (purpose: Purpose) => boolean,
    private readonly enablers: (purpose: Purpose, sources: Source[]) => Source[],
  ) {
    this.life = whole.player.life;
    this.plenty = whole.player.pool.length + 2 * whole.total + SPARE_MANA;
    this.steps = game.run.budget.steps;
    this.needs = needsInPlay(whole, manaSourcesOf(game, whole));
    this.wasTapped = [...whole.untapped].filter(({ tapped }) => tapped);
  }

  /** The purpose, with the life that has been gained or lost by now. */
  get purpose(): Purpose {
    return amended(this.whole, { life: this.whole.life + this.whole.player.life - this.life });
  }

  /** The moves that lead on to a position from which the cost can be paid. */
  find(way: Way = START): Move[] | undefined {
    const moves = this.moves(way);
    if (moves.length === 0) return undefined;
    const rehearse = rehearsals(this.game);
    for (const move of moves) {
      if (way.length >= MOST_MOVES || this.hasTriedEnough()) return this.cut();
      const given: Answer[] = [];
      const answer = (question: Question): Answer => {
        const planned = move.answers[given.length];
        for (const other of planned === undefined ? otherAnswers(question) : [])
          moves.push({ ...move, answers: [...given, other] });
        given.push(planned ?? question.default);
        return planned ?? question.default;
      };
      const rest = rehearse(() => this.after(way, move, answer));
      if (rest) return [{ ...move, answers: given }, ...rest];
    }
    return undefined;
  }

  private cut(): undefined {
    this.isCut = true;
    return undefined;
  }

  private hasTriedEnough(): boolean {
    const { listing, budget } = this.game.run;
    const isLong = ++this.tried > USUAL_TRIES;
    return listing ? isLong || budget.steps < STEPS_KEPT_FOR_LIST : isLong && this.steps - budget.steps > MOST_STEPS;
  }

  private after({ length, early }: Way, move: Move, answer: Run['answer']): Move[] | undefined {
    const before = new Set(this.whole.player.pool);
    try {
      make(this.game, this.purpose, move, answer);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'illegal_action') return undefined;
      throw error;
    }
    const spoils = this.purpose.life < 0 || !leavesEnough(this.whole, this.wasTapped);
    if (spoils) return undefined;
    // A loop that makes useless mana would be followed for ever, and nothing else tried.
    const isGlut = this.whole.player.pool.length > this.plenty;
    const added = this.whole.player.pool.filter((mana) => !before.has(mana));
    const idle = unpaying(early, move, [...before]);
    if (!move.isEarly && idle.some(({ object }) => !object.gone)) return undefined;
    const way = { length: length + 1, early: move.isEarly ? [...idle, { object: move.object, added }] : [] };
    const position = this.position(way);
    if (this.seen.has(position)) return undefined;
    this.seen.add(position);
    return this.isPayable(this.purpose) ? [] : isGlut ? this.cut() : this.find(way);
  }

  private kindOf(object: GameObject): string {
    return `${likeness(this.game, object)}/${this.whole.kept.has(object)}`;
  }

  private position({ early }: Way): string {
    const { game } = this;
    const { pool, graveyard, hand, life } = this.whole.player;
    const unitOf = unitMaker(game, this.whole);
    const objects = [...game.battlefield, ...graveyard, ...hand].map((object) => this.kindOf(object));
    glance(game, GLANCES_PER_ITEM * (pool.length + objects.length));
    const kindsOf = (list: readonly PooledMana[]): string =>
      `${list.map((mana) => `${unitOf(mana).meets & this.needs}${mana.riders?.frame.source.card?.name ?? ''}`).sort()}`;
    return `${life}/${kindsOf(pool)}/${early
      .map(({ object, added }) => this.kindOf(object) + kindsOf(added))
      .sort()
      .join(';')}/${objects.sort()}`;
  }

  private moves({ early }: Way): Move[] {
    const { game, purpose } = this;
    const unitOf = unitMaker(game, purpose);
    const pool = purpose.player.pool.map(unitOf);
    const sources = manaSourcesOf(game, purpose);
    const enablers = this.enablers(purpose, sources);
    const drawsOf = (source: Source): Draw[] =>
      unlikeDraws(manaAbilityUses(game, purpose, source.object, source.held, unitOf).draws, this.needs);
    // Any other source is used early only for the very next of those: to pay for it, or before it is sacrificed to it.
    const dearest = (among: readonly Source[]): number =>
      Math.max(0, ...among.flatMap(drawsOf).map(({ costs }) => (costs ? totalOf(costs) : 0)));
    const price = dearest(enablers);
    const victims = victimsOf(game, purpose, enablers);
    const isVictim = ({ object }: { object: GameObject }): boolean => victims.objects.has(object);
    const rest = sources.filter((source) => !enablers.includes(source) && (price > 0 || isVictim(source)));
    const costly = rest.filter(({ held }) => held.ability.cost.mana);
    const used = new Set(early.map(({ object }) => object));
    const hasRoom = used.size < price + victims.most + Math.max(0, dearest(costly) - 1);
    const others = rest.filter((source) => hasRoom || costly.includes(source) || used.has(source.object));
    const unlike = new Map(
      [...enablers, ...others].map((one) => [`${this.kindOf(one.object)}/${one.held.ability.text}`, one]),
    );
    const poolFor = ({ object, held }: Source): Coin[] => {
      glance(game, GLANCES_PER_ITEM * pool.length);
      const { on } = supposeAbility(purpose.player, object, held);
      return purpose.player.pool.map((mana) => {
        const isFree = ridersAllow(game, mana.riders, on) && !paysNoGeneric(mana.riders);
        const { meets } = unitOf(isFree ? { ...mana, riders: undefined } : mana);
        const batch = early.findIndex(({ added }) => added.includes(mana));
        return { meets, kind: `${meets & this.needs}/${unitOf(mana).meets & this.needs}/${batch}` };
      });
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
    const moves = [...unlike.values()].flatMap((source) =>
      drawsOf(source)
        .sort((first, second) => lacking(second) - lacking(first))
        .flatMap((draw) =>
          waysToSpend(draw.costs ? poolFor(source) : [], draw.costs).map(
            (spent): Move => ({ ...source, draw, spent, answers: [], isEarly: !enablers.includes(source) }),
          ),
        ),
    );
    return moves.filter((move) => move.isEarly || unpaying(early, move, purpose.player.pool).every(isVictim));
  }
}

/**
 * The activations after which a cost can be paid, if there are any; `unknown` if there was too much to try. It `tries`
 * all abilities but the plain ones, those that pass a test, or else those that may enable others.
 */
export function findPrelude(
  game: Game,
  purpose: Purpose,
  isPayable: (purpose: Purpose) => boolean,
  tries: boolean | ((source: Source) => boolean),
): Move[] | 'unknown' | undefined {
  const enablers = (now: Purpose, sources: Source[]): Source[] => {
    if (typeof tries === 'function') return sources.filter(tries);
    const enabling = enablersAmong(game, now, sources);
    if (!tries) return enabling;
    // A plain source gives the same whenever it is used.
    const isPlain = ({ held }: Source): boolean => !held.grant && plainRuns(held.ability) !== undefined;
    return isPlainBoard(game) ? sources.filter((source) => enabling.includes(source) || !isPlain(source)) : sources;
  };
  if (enablers(purpose, manaSourcesOf(game, purpose)).length === 0) return undefined;
  const prelude = new Prelude(game, purpose, isPayable, enablers);
  return prelude.find() ?? (prelude.isCut ? 'unknown' : undefined);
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
