import type { Action } from '../engine/game/action.js';
import type { Complete } from '../engine/game/create.js';
import type { Game } from '../engine/game/game.js';
import { log } from '../engine/game/log.js';
import type { Current, GameObject } from '../engine/game/object.js';
import { Refusal } from '../engine/game/refusal.js';
import type { Answer, Question, Run } from '../engine/game/run.js';
import { listenForUnasked } from '../engine/game/unasked.js';
import { act, begin } from '../engine/index.js';
import { current } from '../engine/layers/index.js';
import { compileKeyword, reword } from '../oracle/index.js';
import { printedName, unknownCardProblem } from '../state/canonical/card-names.js';
import { actionPointer } from '../state/canonical/request.js';
import type { Cards } from '../state/codec/cards.js';
import { fillGame, openGame, seedPosition } from '../state/codec/load.js';
import type { LoadedGame } from '../state/codec/loaded-game.js';
import { unsupportedProblem } from '../state/codec/support.js';
import { instructionOf } from '../state/codec/texts.js';
import { LIMITS, limitProblem } from '../state/limits.js';
import { byNearness } from '../state/nearest.js';
import { Problem } from '../state/problem.js';
import type { CanonicalRequest, WireAction } from '../state/schema/index.js';
import { withoutAliases } from './aliases.js';
import { type Asked, Choices } from './decisions/choices.js';
import { describeAnswer } from './decisions/write-answer.js';
import { chargingForText } from './metered.js';
import { meantReferences } from './misspelt-reference.js';

/** What a run does where the request's choices say nothing. */
export interface Policy {
  /** Undefined stops the run at the question. */
  open(asked: Asked, run: RequestRun): Answer | undefined;
  /** Told of each answer that the request itself gave. */
  given?(asked: Asked, answer: Answer, run: RequestRun): void;
  /** Told before each resolution, with how many may follow before the next action, itself included. */
  beforeResolution?(run: RequestRun, left: number): void;
  /** Called where the game is all there is to know, with what is still to do. False stops the run. */
  goesOn?(run: RequestRun, ahead: string): boolean;
}

export interface PlayedRequest extends CanonicalRequest {
  /** With this, an object that a later action names by its id stays like its twins. It is told when there is one. */
  passOver?(): void;
}

/** Of the permanents, how many a summary compares with what they were. */
const MOST_COMPARED = 40;

/** Unwinds the engine. It is made once, for no stack trace is wanted. */
const STOP = new Error('The run stops here.');

export const newBudget = (): Run['budget'] => ({ steps: LIMITS.steps.max });

export const ASSUME_DEFAULTS: Policy = {
  open({ key, question }, { loaded: { game } }) {
    const { player, rule } = question;
    const text = `${describeAnswer(question, question.default).slice(0, -1)} (assumed).`;
    // The question may name hidden cards.
    const secret = { to: player === null ? [] : [player], text: `A choice of ${player ?? 'chance'} is assumed.` };
    log(game, 'assumed', rule, text, { key, player: player ?? undefined, secret });
    return question.default;
  },
};

/** Undefined for an effect whose whole text is left out. */
function engineAction(loaded: LoadedGame, action: WireAction, pointer: string): Action | undefined {
  if (action.type !== 'effect') return action;
  const { player, targets } = action;
  const instruction = instructionOf(loaded, action.text, `${pointer}/text`);
  return instruction && { type: 'effect', player, targets, instruction };
}

function firstPermanents(game: Game): Run['opening'] {
  const values = new Map<GameObject, Current>();
  for (const permanent of game.battlefield) {
    if (values.size === MOST_COMPARED) break;
    values.set(permanent, current(game, permanent));
  }
  return values;
}

/** Every word of an action that could be an id. */
function referencesIn(part: unknown): string[] {
  if (typeof part === 'string') return [part];
  return typeof part === 'object' && part !== null ? Object.values(part).flatMap(referencesIn) : [];
}

/** One run of a request from its state. Decisions are by replay: another answer takes another run. */
export class RequestRun {
  readonly loaded: LoadedGame;
  readonly choices: Choices;
  /** The question at which it stopped. */
  asked: Asked | undefined;
  private pointer = '/state';
  private lastNamings: Map<string, number> | undefined;

  constructor(
    cards: Cards,
    readonly request: PlayedRequest,
    private readonly policy: Policy,
    budget: Run['budget'],
  ) {
    const { state, choices, options } = request;
    this.choices = new Choices(choices);
    this.loaded = openGame(cards, state, {
      log: [],
      warnings: [],
      logged: options.viewer === undefined ? undefined : new Map(),
      isNamedLater: request.actions.length > 1 ? (id) => this.isNamedLater(id) : undefined,
      budget,
      maxObjects: LIMITS.objects.max,
      answer: (question) => this.answer(question),
      hearUnasked: undefined,
      reword,
      readKeyword: compileKeyword,
      ordering: undefined,
      beforeResolution: policy.beforeResolution && ((left) => policy.beforeResolution?.(this, left)),
      afterResolution: policy.goesOn && ((left) => this.checkpoint(`${left}`)),
      cardNamed: (name) => cards.named(name, '/state'),
      dungeons: () => cards.dungeons(state.cards),
      isUnchecked: (card) => cards.isUnchecked(card),
      unsupported: options.unsupported,
      strict: options.priority === 'strict',
      version: 0,
      cause: undefined,
      origins: undefined,
      objectsVersion: undefined,
      depth: undefined,
      asked: undefined,
      checked: undefined,
      ties: undefined,
      board: undefined,
      replacing: undefined,
      paying: undefined,
      spared: undefined,
      resolving: undefined,
      fixedShuffles: undefined,
      seers: undefined,
      opening: undefined,
      affected: undefined,
      remarks: undefined,
      proviso: undefined,
      lost: undefined,
      misses: undefined,
      asides: undefined,
      footnotes: undefined,
      glosses: undefined,
      credits: undefined,
      procedures: undefined,
      omissions: undefined,
      zero: undefined,
      lapsed: undefined,
      proposed: undefined,
      listing: undefined,
      manaSources: undefined,
      restarted: undefined,
      whatIf: undefined,
      whatIfTexts: undefined,
    } satisfies Complete<Run>);
    if (choices.length > 0) listenForUnasked(this.loaded.game, (unasked) => this.choices.skip(unasked));
    if (options.seed !== undefined) this.loaded.game.random ??= seedPosition(options.seed);
  }

  /** Loads the state and takes the actions. False if it was stopped on the way. */
  play(): boolean {
    try {
      this.guarded(() => this.playAll());
    } catch (error) {
      if (error === STOP) return false;
      throw error;
    }
    this.loaded.game.run.warnings.push(...this.choices.settle());
    return true;
  }

  /** Does the engine's work, with its refusals as the contract's problems. */
  guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof Refusal ? this.problemOf(error) : error;
    }
  }

  private playAll(): void {
    const { actions, options } = this.request;
    const { game } = this.loaded;
    chargingForText(game.run.budget, () => fillGame(this.loaded));
    const wasOver = game.result !== undefined;
    if (!wasOver) begin(game);
    game.run.opening = firstPermanents(game);
    for (const [index, action] of actions.entries()) {
      if (game.result && !wasOver) {
        const detail = `The game ended before actions[${index}], so the actions from there on were not taken.`;
        game.run.warnings.push({ code: 'actions_not_taken', detail });
        return;
      }
      this.enter(`${index}`, actionPointer(this.request, index));
      const taken = engineAction(this.loaded, action, this.pointer);
      if (taken) act(game, taken);
    }
    if (options.until !== 'stackEmpty' || game.result || game.stack.length === 0) return;
    this.enter('end', '');
    act(game, { type: 'resolve' });
  }

  private enter(stage: string, pointer: string): void {
    this.choices.stage = stage;
    this.pointer = pointer;
    this.checkpoint('start');
  }

  private checkpoint(place: string): void {
    if (this.policy.goesOn?.(this, `${this.choices.stage} ${place}`) === false) throw STOP;
  }

  private answer(question: Question): Answer {
    const asked = this.choices.ask(question);
    const given = this.choices.take(asked, (answer) => withoutAliases(this.loaded.game, answer));
    if (given !== undefined) {
      const answer = question.kind === 'cardName' && question.form === 'name' ? this.cardName(String(given)) : given;
      this.policy.given?.(asked, answer, this);
      return answer;
    }
    const answer = this.policy.open(asked, this);
    if (answer !== undefined) return answer;
    this.asked = asked;
    throw STOP;
  }

  private isNamedLater(id: string): boolean {
    this.lastNamings ??= new Map(
      this.request.actions.flatMap((action, index) => referencesIn(action).map((word) => [word, index] as const)),
    );
    const { stage } = this.choices;
    const isNamed = (this.lastNamings.get(id) ?? -1) > (stage === 'start' ? -1 : Number(stage));
    const { passOver } = this.request;
    if (isNamed) passOver?.();
    return isNamed && !passOver;
  }

  /** Only a real card's name may be chosen (201.4). */
  private cardName(typed: string): string {
    const { catalog } = this.loaded.cards;
    const name = printedName(catalog, typed);
    if (name !== undefined) return name;
    throw unknownCardProblem(catalog, typed, this.choices.latestPointer);
  }

  private problemOf({ code, message, details }: Refusal): Problem {
    const { field, limit, cards, rule, misspelt } = details;
    const suggestions = misspelt ? byNearness(misspelt, details.suggestions ?? []).slice(0, 3) : details.suggestions;
    if (limit) return limitProblem(limit, this.pointer);
    if (cards?.length) return unsupportedProblem(cards, this.pointer);
    const ofAction = field && this.pointer.startsWith('/action') ? `${this.pointer}/${field}` : this.pointer;
    const pointer = code === 'invalid_choice' ? (this.choices.latestPointer ?? ofAction) : ofAction;
    const action = code === 'illegal_action' ? this.request.actions[Number(this.choices.stage)] : undefined;
    const meant =
      action && !suggestions?.length && this.pointer.startsWith('/action')
        ? meantReferences(this.request, action, message)
        : suggestions;
    return new Problem(code, message, { pointer, rule, suggestions: meant?.length ? meant : undefined });
  }
}
