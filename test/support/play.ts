import type { Catalog } from '../../src/catalog/catalog.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { Problem } from '../../src/state/problem.js';
import {
  type FullState,
  type ResolveAnswer,
  stateSchema,
  type WireAction,
  type WireChoice,
  type WireEvent,
  type WireObject,
  type WireOptions,
  type WireZoneName,
  ZONE_NAMES,
} from '../../src/state/schema/index.js';
import { record } from './recording.js';
import { refusal } from './refusal.js';

export const arbiter: Arbiter = createArbiter(starterCatalog());

/** Targets, then perhaps an object with the action's other fields, such as `{ x: 2, player: 'bob' }`. */
type Details = (string | string[] | object)[];

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

function fields(details: Details): object {
  const isTarget = (detail: unknown) => typeof detail === 'string' || Array.isArray(detail);
  const targets = details.filter(isTarget);
  return Object.assign(targets.length > 0 ? { targets } : {}, ...details.filter((detail) => !isTarget(detail)));
}

const nameOf = (object: WireObject): string => object.card ?? object.current?.name ?? object.token ?? 'unknown';

/**
 * A game under test. Each action is its own request, from the state of the last answer, through JSON, and resolves
 * nothing more than it says. An action is sent when the next one, or a question about the game, needs it. A decision
 * that `choose` does not answer fails the test, and so does an answer that is left over.
 */
export class Play {
  private pending: { actions: object[]; choices: WireChoice[] } | undefined = { actions: [], choices: [] };
  private answers: ResolveAnswer[] = [];
  private sent: object[] = [];

  constructor(
    private readonly judge: Arbiter,
    private readonly opening: object,
    private readonly options: WireOptions,
  ) {}

  act(action: WireAction | object): this {
    const isOpening = this.pending?.actions.length === 0 && this.pending.choices.length === 0;
    if (!isOpening) this.send();
    this.pending = { actions: [action], choices: [] };
    return this;
  }

  cast = (card: string, ...details: Details) => this.act({ type: 'cast', card, ...fields(details) });
  activate = (source: string, ...details: Details) => this.act({ type: 'activate', source, ...fields(details) });
  playLand = (card: string, more = {}) => this.act({ type: 'playLand', card, ...more });
  special = (name: string, card: string, more = {}) => this.act({ type: 'special', name, card, ...more });
  /** A "what if": the sentence resolves now. */
  effect = (text: string, ...details: Details) => this.act({ type: 'effect', text, ...fields(details) });
  attack = (...attackers: (string | { attacker: string; defender: string })[]) =>
    this.act({ type: 'attack', attackers });
  /** Each block is `[blocker, attacker]`. */
  block = (...blocks: [string, string][]) =>
    this.act({ type: 'block', blocks: blocks.map(([blocker, attacker]) => ({ blocker, attacker })) });
  pass = () => this.act({ type: 'pass' });
  resolve = (count?: number) => this.act({ type: 'resolve', count });
  advance = (step: string, more: { turn?: number; player?: string } = {}) =>
    this.act({ type: 'advance', step, ...more });
  concede = (player: string) => this.act({ type: 'concede', player });

  /** Answers the last action's decisions, in order. */
  choose(...answers: WireChoice[]): this {
    if (!this.pending) throw new Error('choose() must follow its action, before any question about the game.');
    this.pending.choices.push(...answers);
    return this;
  }

  /** Answers the last action's decisions: each wish goes to the first that it fits, and the others take defaults. */
  prefer(...wishes: (string | string[] | number | boolean)[]): this {
    const left = [...wishes];
    while (left.length > 0) {
      const request = this.request();
      const { decision } = this.judge.resolve({ ...request, options: { ...request.options, decisions: 'ask' } });
      if (!decision) break;
      const at = left.findIndex((wish) => fits(wish, decision));
      const wish = at < 0 ? decision.default : left.splice(at, 1)[0];
      this.choose({ key: decision.key, answer: wish });
    }
    return this;
  }

  /** An independent copy, to try another line of play. */
  fork(): Play {
    const copy = new Play(this.judge, this.opening, this.options);
    copy.pending = structuredClone(this.pending);
    copy.answers = [...this.answers];
    copy.sent = [...this.sent];
    return copy;
  }

  /** The decision at which the last action stops. `choose` can then answer it. */
  decision() {
    const { decision } = this.judge.resolve(this.request());
    if (!decision) throw new Error('Expected a decision, but none was asked.');
    return decision;
  }

  /** The problem with which the last action is refused. The game goes on without that action. */
  refusal() {
    const problem = refusal(() => this.judge.resolve(this.request()));
    this.pending = this.answers.length > 0 ? undefined : { actions: [], choices: [] };
    return problem;
  }

  /** Every way in which the last action can end. */
  outcomes = () => this.judge.outcomes(this.request());

  legalActions(player?: string) {
    return this.judge.legalActions(this.judge.parseActions(throughJson({ state: this.state, player }))).actions;
  }

  /** Whether an action of this type is listed for a card, with these fields such as `{ using: 'flashback' }`. */
  can(type: string, card: string, { player, ...wanted }: Record<string, string> = {}): boolean {
    const ids = this.all(card).map(({ id }) => id);
    if (ids.length === 0) throw new Error(`The game has no ${card}.`);
    const holder = this.state.players.find((each) => ZONE_NAMES.some((zone) => each[zone].includes(this.all(card)[0])));
    return this.legalActions(player ?? holder?.id).some(
      ({ action }) =>
        ids.includes(action['card' in action ? 'card' : 'source']) &&
        Object.entries({ type, ...wanted }).every(([field, value]) => action[field] === value),
    );
  }

  /** The answer to the last action. */
  get answer(): ResolveAnswer {
    this.send();
    return this.answers[this.answers.length - 1];
  }

  get state(): FullState {
    return this.answer.state;
  }

  /** The events of every action so far, or those of one type. */
  events(type?: string): WireEvent[] {
    this.send();
    return this.answers.flatMap(({ events }) => events).filter((event) => type === undefined || event.type === type);
  }

  /** The log, to print while writing a test. */
  log = (): string => logOf(this.events());

  player(id: string) {
    const player = this.state.players.find((each) => each.id === id);
    if (!player) throw new Error(`The game has no player "${id}".`);
    return player;
  }

  life = (player: string): number => this.player(player).life;
  mana = (player: string): string => this.player(player).mana ?? '';

  /** The names in a player's zone, in its order. A token goes by its name and an unknown card by "unknown". */
  zone(player: string, zone: WireZoneName): string[] {
    return this.player(player)[zone].flatMap((entry) => Array(entry.unknown ?? entry.count ?? 1).fill(nameOf(entry)));
  }

  battlefield = (player: string) => this.zone(player, 'battlefield');
  hand = (player: string) => this.zone(player, 'hand');
  library = (player: string) => this.zone(player, 'library');
  graveyard = (player: string) => this.zone(player, 'graveyard');
  exile = (player: string) => this.zone(player, 'exile');

  /** The objects with this id, card name or current name, in any zone but the stack or in one. */
  all(reference: string, zones: readonly WireZoneName[] = ZONE_NAMES): WireObject[] {
    return this.state.players
      .flatMap((player) => zones.flatMap((zone) => player[zone]))
      .filter(({ id, card, current }) =>
        [id, card, current?.name, current?.name.replace(/ Token$/, '')].includes(reference),
      );
  }

  permanents = (reference: string) => this.all(reference, ['battlefield']);

  /** The one permanent with this id or name. */
  permanent(reference: string): WireObject {
    const found = this.permanents(reference);
    if (found.length !== 1) throw new Error(`Expected one ${reference}, but found ${found.length}.\n${this.log()}`);
    return found[0];
  }

  /** Power and toughness, such as `'2/2'`. */
  pt(reference: string): string {
    const { current } = this.permanent(reference);
    return `${current?.power}/${current?.toughness}`;
  }

  keywords = (reference: string) => this.permanent(reference).current?.keywords;
  counters = (reference: string) => this.permanent(reference).counters ?? {};
  tapped = (reference: string) => this.permanent(reference).tapped ?? false;

  private body() {
    if (!this.pending) throw new Error('The last action has been sent already.');
    const state = this.answers.at(-1)?.state ?? this.opening;
    return throughJson({ state, ...this.pending, options: { until: 'priority', ...this.options } });
  }

  private request = () => this.judge.parse(this.body());

  private send(): void {
    if (!this.pending) return;
    const doing = JSON.stringify(this.pending.actions[0] ?? 'the opening state');
    let answer: ResolveAnswer;
    try {
      answer = this.judge.resolve(this.request());
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new Error(`${doing} was refused: ${JSON.stringify(error)}`, { cause: error });
    }
    if (answer.decision) {
      const { prompt, form, options } = answer.decision;
      const names = options?.map(({ name }) => name).join(', ') ?? '';
      throw new Error(`${doing} met an unexpected choice: ${prompt} (${form}: ${names})\n${logOf(answer.events)}`);
    }
    this.sent.push(this.body());
    record(this.sent, answer);
    this.answers.push(answer);
    this.pending = undefined;
  }
}

function fits(wish, { form, options = [], min = 1, max = 1 }): boolean {
  if (typeof wish !== 'string' && !Array.isArray(wish)) return form === (typeof wish === 'number' ? 'number' : 'yesNo');
  const words = [wish].flat();
  const isOffered = (word) =>
    options.some(
      ({ name, value }) => name.toLowerCase() === word.toLowerCase() || value === word || name === `${word} Token`,
    );
  return form === 'name' || (form === 'pick' && words.length >= min && words.length <= max && words.every(isOffered));
}

function logOf(events: readonly WireEvent[]): string {
  return events.map(({ text, rule }) => `${text} (${rule})`).join('\n');
}

/** The state that a setup describes: see `play`. */
export function stateOf(setup: Record<string, unknown> = {}): object {
  const entries = Object.entries({ alice: {}, bob: {}, ...setup });
  const isStateField = ([key]: [string, unknown]) => key in stateSchema.shape;
  const players = entries.filter((entry) => !isStateField(entry)).map(([id, player]) => ({ id, ...player }));
  return { players, ...Object.fromEntries(entries.filter(isStateField)) };
}

/**
 * Starts a game in alice's first main phase. A key of `setup` is a field of the state (`turn`, `format`, `cards`,
 * `stack`, …) or else a player's id; alice and bob always play. Cards come from the starter set.
 */
export function play(setup: Record<string, unknown> = {}, options: WireOptions = {}, catalog?: Catalog): Play {
  return new Play(catalog ? createArbiter(catalog) : arbiter, stateOf(setup), options);
}
