import type { Ability, Instruction } from '../../model/ability.js';
import type { Card } from '../../model/characteristics.js';
import type { Proposed } from '../casting/proposal.js';
import type { Board } from '../layers/board.js';
import type { Credit } from '../reasons/credit.js';
import type { KnownLosses } from '../reasons/lost-abilities.js';
import type { Omission } from '../reasons/omission.js';
import type { Lapsed } from '../reasons/on-unused.js';
import type { Zero } from '../reasons/on-zero.js';
import type { Procedure } from '../reasons/procedures.js';
import type { Remark } from '../reasons/remark.js';
import type { Replacing } from '../replacement/replacing.js';
import type { GameEvent } from './event.js';
import type { Player, Trigger } from './game.js';
import type { Current, Entity, GameObject } from './object.js';
import type { Unasked } from './unasked.js';

/** What belongs to one request, and is not stored. */
export interface Run {
  log: LogEntry[];
  warnings: Warning[];
  /** The event behind each entry that has one. It is kept only for a view, which must tell objects of one id apart. */
  logged?: Map<LogEntry, GameEvent>;
  /** Whether a later action of the request names this id, which makes its object unlike any other. */
  isNamedLater?(id: string): boolean;
  /** The `seq` of the entry that what happens now follows from. */
  cause?: number;
  /** For each id, the log entry by which that object last came to be on the stack. */
  origins?: Map<unknown, number>;
  /** Shared by all the runs of one search. */
  budget: { steps: number };
  maxObjects: number;
  /** Gives a valid answer, or throws to unwind with the question. */
  answer(question: Question): Answer;
  /** Told of each choice that is not asked because it leaves nothing to choose. */
  hearUnasked?(unasked: Unasked): void;
  /** The node with one colour or subtype in place of another in its text; nothing if that text cannot be read. */
  reword(node: Ability | Instruction, from: string, to: string): Ability | Instruction | undefined;
  /** The abilities that a keyword with its parameters stands for. */
  readKeyword(text: string): readonly Ability[];
  /** The abilities whose order is being asked for. */
  ordering?: readonly Trigger[];
  /** Told before each resolution in a run of them, with how many may follow, itself included. */
  beforeResolution?(left: number): void;
  /** Told after each resolution in a run of them, with how many more may follow. A search can stop there. */
  afterResolution?(left: number): void;
  /** The card that two others are melded into. */
  cardNamed(name: string): Card;
  /** The dungeon cards that each player owns outside the game (309.2). */
  dungeons?(): Card[];
  /** Whether the card is a built-in one whose text has not been compared with card data. */
  isUnchecked?(card: Card): boolean;
  unsupported: 'refuse' | 'ignore';
  /** Nobody passes priority unless an action says so. */
  strict: boolean;
  /** Goes up with every change, so that what was derived is known to be stale. */
  version: number;
  /** The version of the latest change that may have touched a card or a token. */
  objectsVersion?: number;
  /** How many batches of events are under way, one inside another. */
  depth?: number;
  /** How many questions have been asked. */
  asked?: number;
  /** When state-based actions were last checked, and the permanents that are checked even if none has changed. */
  checked?: {
    version: number;
    clock: number;
    unsettled: readonly GameObject[] /** The log's length then. */;
    told: number;
  };
  /** What singles objects out from their likes, as of that version. */
  ties?: { version: number; byEntity: ReadonlyMap<Entity, string> };
  /** What the layers have worked out. */
  board?: Board;
  /** What happens now is a cost being paid, and no effect (614.16). */
  paying?: true;
  /** What the rest of the cost that is being paid needs. */
  spared?: ReadonlySet<Entity>;
  /** The replacement effect that is being applied. */
  replacing?: Replacing;
  /** What is being announced or paid for. A bad choice now makes the whole of it illegal (601.2). */
  proposed?: Proposed;
  /** The legal actions are being listed. */
  listing?: true;
  /** The spell or ability that is resolving. */
  resolving?: GameObject;
  /** The source of the "what if" that is resolving. */
  whatIf?: GameObject;
  /** What each "what if" says, by its source. */
  whatIfTexts?: Map<GameObject, Instruction>;
  /** What is resolving has restarted the game, whose first turn has not begun (727.4). */
  restarted?: true;
  /** While an effect has this player play a card: the only objects whose mana abilities they may activate (723.7). */
  manaSources?: { player: Player; allows(source: GameObject): boolean };
  /** For each library that was shuffled into a fixed order for want of a seed, the cards that still lie by chance. */
  fixedShuffles?: ReadonlyMap<Entity, readonly GameObject[]>;
  /** Who has seen which hidden card. */
  seers?: Map<GameObject, Player[]>;
  /** The first permanents as they were before any action, so that the summary can tell what has changed unseen. */
  opening?: ReadonlyMap<GameObject, Current>;
  /** By the `seq` of the entry that tells of a lasting effect: what it applies to, by id, and what those were called. */
  affected?: Map<number, { id: string; name: string }[]>;
  /** What the summary may add to the log. */
  remarks?: Remark[];
  /** What must turn out true for the remarks that are now being made to be told. */
  proviso?: () => boolean;
  /** What it may add if there is room: the first for each rule. */
  asides?: Map<string, Remark>;
  footnotes?: Map<string, Remark>;
  /** What it adds to the steps that it tells. */
  glosses?: Remark[];
  /** What it names as the cause of a step that it tells. */
  credits?: Credit[];
  /** The steps of resolutions that leave no event. */
  procedures?: Procedure[];
  /** What resolutions have left undone. */
  omissions?: Omission[];
  /** The latest amount to have come to 0 or less in a resolution. */
  zero?: Zero;
  /** The latest replacement effects to have ended with a turn. */
  lapsed?: Lapsed[];
  lost?: KnownLosses;
  /** The near misses that the log has told, by their text. */
  misses?: Set<string>;
}

export interface LogEntry {
  seq: number;
  type: string;
  rule: string;
  text: string;
  cause?: number;
  /** It names a hidden card: only these players see it whole; the rest see this text and no ids of objects. */
  secret?: { to: string[]; text: string };
  [field: string]: unknown;
}

export interface Warning {
  code: string;
  detail: string;
  card?: string;
  line?: string;
}

export interface Option {
  value: string;
  name: string;
  label: string;
  /** Options that share it are interchangeable: a search need try only one. */
  like?: string;
  /** A later action names it by its id, so taking it is not the same as taking one like it. */
  singledOut?: boolean;
}

/** A decision of the contract, but for its key. */
export interface Question {
  /** Null for chance. */
  player: string | null;
  kind: string;
  form: 'pick' | 'order' | 'yesNo' | 'number' | 'divide' | 'name';
  rule: string;
  prompt: string;
  source?: string;
  options?: Option[];
  min?: number;
  max?: number;
  total?: number;
  /** A sentence on why what an answer names is not among the options. It reads the game as it is at the question. */
  whyNot?: (named: string) => string | undefined;
  default: Answer;
}

/** `pick` and `order`: the options' values. `divide`: the shares, by value. */
export type Answer = string[] | boolean | number | string | Map<string, number>;
