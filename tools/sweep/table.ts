import type { Arbiter } from '../../src/service/arbiter.js';
import { Problem } from '../../src/state/problem.js';
import type { ActionsAnswer, FullState } from '../../src/state/schema/index.js';
import { blemishIn } from './blemishes.js';

export type Listed = ActionsAnswer['actions'][number];

/** Something that must never happen: a crash, a broken sentence, or a refusal of what the product itself returned or listed. */
export class Fault extends Error {}

/** A game that is sent through JSON at every step, with each open decision left to its default. */
export class Table {
  isOver = false;
  /** The last answer's state. */
  state: FullState | undefined;
  private readonly listings = new Map<string, Listed[]>();

  constructor(
    private readonly arbiter: Arbiter,
    private json: string,
  ) {}

  fork(): Table {
    return Object.assign(new Table(this.arbiter, this.json), { isOver: this.isOver, state: this.state });
  }

  act(actions: readonly object[], until = 'stackEmpty'): void {
    if (this.isOver) return;
    try {
      const request = { state: JSON.parse(this.json), actions, options: { decisions: 'default', seed: 1, until } };
      const { status, state, summary } = this.arbiter.resolve(this.arbiter.parse(request));
      const blemish = blemishIn(summary);
      if (blemish) throw new Error(`The summary has ${blemish}: ${summary}`);
      this.isOver = status === 'gameOver';
      this.state = state;
      this.json = JSON.stringify(state);
      this.listings.clear();
    } catch (error) {
      const detail = error instanceof Problem ? `${error.code}: ${error.message}` : String(error);
      throw new Fault(`${JSON.stringify(actions)}: ${detail}`, { cause: error });
    }
  }

  /** Actions that nothing listed, and that the rules may well forbid. */
  attempt(actions: readonly object[], until?: string): boolean {
    try {
      this.act(actions, until);
      return true;
    } catch (error) {
      const cause = error instanceof Fault ? error.cause : undefined;
      if (cause instanceof Problem && cause.code === 'illegal_action') return false;
      throw error;
    }
  }

  /** The game after a listed action has resolved. Its state is also loaded with the action on the stack. */
  after({ action }: Listed): Table {
    const fork = this.fork();
    fork.act([JSON.parse(JSON.stringify(action))], 'priority');
    if (fork.state?.stack?.length) fork.act([]);
    return fork;
  }

  listed(player: string): Listed[] {
    if (this.isOver) return [];
    const actions =
      this.listings.get(player) ??
      this.arbiter.legalActions(this.arbiter.parseActions({ state: JSON.parse(this.json), player })).actions;
    this.listings.set(player, actions);
    return actions;
  }
}
