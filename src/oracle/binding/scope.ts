import type { TargetSpec } from '../../model/ability.js';
import { sequence, slot, YOU } from '../../model/build.js';
import type { Duration, StaticEffect } from '../../model/continuous.js';
import type { Effect } from '../../model/effect.js';
import type { EventType } from '../../model/event.js';
import type { Amount, Filter, Selector, Slot, Words } from '../../model/query.js';
import type { Zone } from '../../model/zones.js';
import type { Input } from '../parse/input.js';
import type { Unbound } from '../parse/phrase.js';
import { Refusal } from '../parse/refusal.js';
import { isStable, type Kind, type Noun } from './noun.js';

/** All that the grammar may know of the object whose text it reads. Stored states keep it in origins. */
export interface Bearer {
  /** Its card types, and its subtypes that are no creature types. Empty for an ability that is granted. */
  readonly types: readonly string[];
  /** How many spell abilities come before this one. They share slots, so each needs names of its own. */
  readonly part?: number;
  /** The text is in quotation marks on another object, which is what `~` means. */
  readonly granted?: true;
}

/** Something that later words can refer to. */
export interface Mention extends Kind {
  refer(): Selector;
  by: 'self' | 'target' | 'event' | 'outcome' | 'other';
  /** "It" passes over it while there is anything else. */
  weak?: boolean;
  /** One of the players "other than that player", so those words go on meaning the first. */
  onlyThey?: boolean;
  /** The clauses in which it was last and first spoken of. */
  clause: number;
  firstClause: number;
  /** Where an earlier verb has put it, and that verb's participle. */
  movedTo?: Zone;
  movedBy?: string;
  /** The selector that the latest pronoun for it gave. */
  said?: Selector;
  /** The selector of the noun phrase that brought it up. */
  selector?: Selector;
}

/** A slot that exists only if later words use it. */
export interface Memo {
  /** Its name, if they do. */
  readonly as: Slot | undefined;
  use(): Slot;
}

/** Something that an earlier clause did: "if you do", "destroyed this way", "the exiled card". */
export interface Outcome {
  effect: Effect;
  memo: Memo;
  /** The past participle. */
  verb?: string;
  kind?: Kind;
  actor: Selector;
  clause: number;
}

/** Objects that an earlier clause has grouped (700.3). */
export interface Pile {
  /** What a choice among piles calls it. */
  name: string;
  cards: Filter;
  faceDown?: true;
}

/** What the surrounding words say about a phrase. It lasts while that phrase is bound. */
export interface Context {
  /** The player who does what a verb says. */
  actor: Selector;
  /** What a predicate such as "gets +1/+1" is about. */
  subject?: Noun;
  /** Where cards are when their noun names no zone, as for "discard a card". */
  cardsAt?: Filter;
  /** Of an event: "dies", "would die" or "died". */
  tense?: 'present' | 'would' | 'past';
  /** From "Until end of turn," at the start of the sentence. */
  duration?: Duration;
  /** The words are part of an instruction that resolves, and not of a static ability. */
  resolving?: boolean;
  /** The words say what a replacement effect does that a resolving spell or ability makes. */
  inLastingReplacement?: boolean;
  /** The words follow "As this enters,". */
  entering?: boolean;
  /** The type of the event that the words replace. */
  replaced?: EventType;
  aside?: boolean;
  /** The words give a token its abilities, in which the card's name means what creates it (201.5a). */
  ofToken?: boolean;
  /** The words are a delayed ability's, which only sentences that depend on it continue. */
  delayed?: boolean;
  /** The form that a verb must have to be the actor's: "draws" or "draw". */
  verbForm?: 'third' | 'plain';
  /** The words describe a target, so they are judged before anything has been done. */
  targeting?: boolean;
  /** After "for each color,": what "of that color" means this time. */
  eachWord?: Filter;
}

/** What the words so far have established. Its values are replaced and never changed, so a copy can undo a reading. */
export interface State {
  mentions: readonly Mention[];
  outcomes: readonly Outcome[];
  /** Those of the instruction being bound. */
  targets: readonly TargetSpec[];
  targetCount: number;
  memoCount: number;
  loopCount: number;
  usedMemos: readonly number[];
  /** Effects that must come just before the clause being bound. */
  prelude: readonly Effect[];
  clause: number;
  /** The mentions that pronouns have referred to. */
  referred: readonly Mention[];
  x?: (scope: Scope) => Amount;
  /** By how much the two sides of the latest comparison differ. */
  difference?: Amount;
  /** After "with the same name as that card": what has "that name". */
  name?: Filter;
  /** The subject of the latest clause about objects. */
  lastSubject?: Noun;
  y?: Amount;
  /** The value of X that has been put in a slot. */
  notedX?: Amount;
  /** How many of `targets` earlier sentences declared. */
  targetsBeforeSentence?: number;
  /** The first clause of the latest sentence. */
  sentenceStart?: number;
  thatMuch?: { amount: () => Amount; ofEvent?: boolean };
  /** A duration that a phrase found among its own words. */
  duration?: Duration;
  /** The types that the latest "is a …" gave, for "loses all other card types". */
  became?: { types: readonly string[]; subtypes: Words };
  /** While a replacement effect is bound: the parties of the trigger event around it. */
  outerEvent?: readonly Mention[];
  /** The latest replacement effect: what its words could refer to, and how later sentences add to it. */
  replacement?: {
    inside: Pick<State, 'mentions' | 'outcomes' | 'thatMuch'>;
    effects: StaticEffect[];
    extend(rest: Effect[]): StaticEffect[];
  };
  /** Where the ability works, if its words take its own card from there (113.6m). */
  zones?: readonly Zone[];
  /** Its cost or its trigger event has moved its own card. */
  selfMoved?: boolean;
  /** What the latest "if you do" asked about. */
  asked?: Outcome;
  /** What several things were chosen from among, for "the rest". */
  chosenAmong?: Filter;
  /** The objects that "those stickers" are on. */
  stickersOn?: Selector;
  piles?: readonly Pile[];
  /** The attacking creature whose defending player is meant. */
  attacker?: Selector;
  /** The trigger event is one creature's blocking another. */
  block?: boolean;
}

export class Scope {
  context: Context = { actor: YOU };
  state: State = {
    mentions: [],
    outcomes: [],
    targets: [],
    targetCount: 0,
    memoCount: 0,
    loopCount: 0,
    usedMemos: [],
    prelude: [],
    clause: 0,
    referred: [],
  };
  private start = 0;
  private end = 0;

  constructor(
    private readonly input: Input,
    readonly bearer: Bearer,
    private readonly wantedMemos: readonly number[],
  ) {}

  /** The words of the phrase being built. Read it before binding anything that was left for `later`. */
  get text(): string {
    return this.input.slice(this.start, this.end);
  }

  /** All of the text being read. */
  get paragraph(): string {
    return this.input.text;
  }

  /** Whether such words are anywhere in the paragraph. */
  says(words: RegExp): boolean {
    return words.test(this.input.text);
  }

  get actor(): Selector {
    return this.context.actor;
  }

  get subject(): Noun {
    if (!this.context.subject) throw new Refusal('The predicate has no subject.');
    return this.context.subject;
  }

  /** Whether the text is an instant's or a sorcery's. */
  get isSpell(): boolean {
    return this.bearer.types.includes('Instant') || this.bearer.types.includes('Sorcery');
  }

  /** Where its abilities work unless their words say otherwise (113.6, 114.4). */
  get zones(): readonly Zone[] {
    return this.state.zones ?? (this.bearer.types.includes('Emblem') ? ['command'] : ['battlefield']);
  }

  /** Whether the words before the phrase being built match. */
  follows(pattern: RegExp): boolean {
    return pattern.test(this.input.slice(0, this.start));
  }

  /** Whether the next few words after it match. */
  precedes(pattern: RegExp): boolean {
    return pattern.test(this.input.slice(this.end, Math.min(this.end + 3, this.input.tokens.length)));
  }

  enterPhrase(start: number, end: number): void {
    this.input.step();
    this.input.count('binding');
    this.start = start;
    this.end = end;
  }

  /** Binds a reading, and leaves no trace of it if it is refused. */
  attempt<T>(bind: Unbound<T>): T | Refusal {
    const { context } = this;
    const state = { ...this.state };
    try {
      return bind(this);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.input.count('refusal');
      this.context = context;
      this.state = state;
      return thrown;
    }
  }

  with<T>(changes: Partial<Context>, bind: Unbound<T>): T {
    const { context } = this;
    this.context = { ...context, ...changes };
    const result = bind(this);
    this.context = context;
    return result;
  }

  usedMemos(): number[] {
    return [...new Set(this.state.usedMemos)].sort((first, second) => first - second);
  }

  memo(): Memo {
    const id = this.state.memoCount++;
    const rank = this.wantedMemos.indexOf(id);
    const as = rank < 0 ? undefined : this.slotName('r', rank + 1);
    return {
      as,
      use: () => {
        this.state.usedMemos = [...this.state.usedMemos, id];
        return as ?? `unnamed${id}`;
      },
    };
  }

  /** A slot for the one that a `forEach` is at. */
  loopSlot(): Slot {
    return this.slotName('e', ++this.state.loopCount);
  }

  /** Declares one use of the word "target". */
  target(spec: Omit<TargetSpec, 'slot'>): Selector {
    if (!this.context.resolving || this.context.targeting) throw new Refusal('Nothing can be targeted here.');
    const name = this.slotName('t', ++this.state.targetCount);
    this.state.targets = [...this.state.targets, { slot: name, ...spec }];
    return slot(name);
  }

  /** The target that the words will declare next. */
  comingTarget(): Selector {
    return slot(this.slotName('t', this.state.targetCount + 1));
  }

  /** Adds to a target's spec what its verb says, such as how much is divided. */
  amendTarget(target: Selector, changes: Partial<TargetSpec>): void {
    const spec = this.state.targets.find((one) => target.kind === 'slot' && one.slot === target.slot);
    if (!spec) throw new Refusal('That needs a target.');
    this.state.targets = this.state.targets.map((one) => (one === spec ? { ...one, ...changes } : one));
  }

  addMention(mention: Omit<Mention, 'clause' | 'firstClause'> & { firstClause?: number }): void {
    const { clause, mentions } = this.state;
    const weak = mention.weak || this.context.aside;
    this.state.mentions = [...mentions, { firstClause: clause, ...mention, weak, clause }];
  }

  /** Has this done just before the clause being bound. */
  first(effect: Effect): void {
    this.state.prelude = [...this.state.prelude, effect];
  }

  /** Binds one clause that does something, which a later "if you do" can ask about. */
  clause(bind: Unbound<Effect>): Effect {
    const outer = this.state.prelude;
    this.state.prelude = [];
    this.state.clause++;
    const effect = bind(this);
    const main = this.state.outcomes.at(-1)?.effect === effect ? effect : this.did(effect);
    const { prelude } = this.state;
    this.state.prelude = outer;
    return sequence(...prelude, main);
  }

  /**
   * Records what an effect does, and gives it back with the slot that later words need. `verb` is its
   * past participle. `what` is the noun it acts on, or the kind of thing it makes or finds, which "it"
   * then means.
   */
  did(effect: Effect, verb?: string, what?: Noun | Kind): Effect {
    const memo = this.memo();
    if (memo.as && effect.as) throw new Refusal('Two references need the same result.');
    const result = memo.as ? { ...effect, as: memo.as } : effect;
    const { actor } = this;
    const { clause, outcomes, thatMuch } = this.state;
    this.state.outcomes = [...outcomes, { effect: result, memo, verb, kind: what, actor, clause }];
    const isResult = verb === 'rolled' && this.says(/\broll.*\bthat m(uch|any)\b/i);
    // In "draw that many cards and gain that much life", both are the same number.
    const isRepeating =
      thatMuch !== undefined && /^\w+ that m(?:any|uch)\b(?!.*\b(?:plus|minus|for each)\b)/i.test(this.text);
    if (verb && !isRepeating && (thatMuch?.ofEvent && !isResult ? what && isOpenEnded(what) : !what || what.plural))
      this.state.thatMuch = { amount: () => slot(memo.use()) };
    if (what && isKnownOnlyAfter(what)) {
      const { sort, plural, filter } = what;
      const selector = 'selector' in what ? what.selector : undefined;
      if (selector) this.state.mentions = this.state.mentions.filter((mention) => mention.selector !== selector);
      this.addMention({ sort, plural: plural || 'each' in what, filter, by: 'outcome', refer: () => slot(memo.use()) });
    }
    if (what && effect.kind === 'move') {
      const own = isKnownOnlyAfter(what) ? this.state.mentions.at(-1) : undefined;
      const isMoved = (one: Mention): boolean =>
        one === own || ('selector' in what && [one.selector, one.said].includes(what.selector));
      this.state.mentions = this.state.mentions.map((one) =>
        isMoved(one) ? { ...one, movedTo: effect.to.zone, movedBy: verb } : one,
      );
    }
    return result;
  }

  /** The ability's words take its own card from this zone, so that is where it works (113.6m). */
  worksFrom(zone: Zone): void {
    if (!this.state.selfMoved) this.state.zones ??= [zone];
  }

  private slotName(letter: string, ordinal: number): Slot {
    return `${letter}${ordinal}${this.bearer.part ? `.${this.bearer.part + 1}` : ''}`;
  }
}

const isSet = (what: Selector): boolean =>
  what.kind === 'all' || (what.kind === 'union' && what.of.every((part) => isStable(part) || isSet(part)));

/** A set such as "all creatures" is noted before the verb, so that it holds even those that the verb left alone. */
const isKnownOnlyAfter = (what: Noun | Kind): boolean =>
  !('selector' in what) || (!isStable(what.selector) && !isSet(what.selector));

function isOpenEnded(what: Noun | Kind): boolean {
  if (!('selector' in what)) return false;
  const { selector } = what;
  return selector.kind === 'all' || (selector.kind === 'choose' && selector.min !== selector.max);
}
