import { listCounted } from '../../engine/game/names.js';
import { Refusal, ruleBrokenUnder } from '../../engine/game/refusal.js';
import type { Answer, Question, Warning } from '../../engine/game/run.js';
import type { LastResort, Unasked } from '../../engine/game/unasked.js';
import { isKeyed } from '../../state/canonical/request.js';
import { Problem, quote } from '../../state/problem.js';
import type { WireAnswer, WireChoice } from '../../state/schema/index.js';
import { readAnswer } from './read-answer.js';

interface Given {
  answer: WireAnswer;
  /** Its place in the request's `choices`. */
  index: number;
  /** Why a choice that it may have been meant for was not asked, or could not have had this answer. */
  unasked?: { rule: string; why: string; isGuess?: true; declines?: true };
}

export interface Asked {
  key: string;
  /** Another key for it, which does not name its source: for a view in which that id is hidden. */
  blindKey: string;
  question: Question;
}

const NOBODY_IS_ASKED = 'Nobody is asked where there is only one thing to choose.';

const wordsIn = (answer: WireAnswer): string[] =>
  typeof answer === 'object' && !Array.isArray(answer) ? Object.keys(answer) : [answer].flat().map(String);

const withSource = (stem: string, { source }: Pick<Question, 'source'>): string =>
  source === undefined ? stem : `${stem}:${source}`;

/** A request's choices, handed out as the questions come. One serves one run. */
export class Choices {
  /** Which action the questions belong to: its index, or a word for before and after the actions. */
  stage = 'start';
  /** Where the latest answer stands in the request, if it came from there. */
  latestPointer: string | undefined;
  private lastResort: LastResort | undefined;
  private readonly keyed = new Map<string, Given>();
  private readonly bare: Given[] = [];
  private readonly timesAsked = new Map<string, number>();

  constructor(choices: readonly WireChoice[]) {
    for (const [index, choice] of choices.entries()) {
      if (isKeyed(choice)) this.keyed.set(choice.key, { answer: choice.answer, index });
      else this.bare.push({ answer: choice, index });
    }
  }

  /** A key is made of what is asked and not of when, so that it outlives a release that adds or drops another question. */
  ask(question: Question): Asked {
    const stem = this.stemOf(question);
    return { key: this.numbered(withSource(stem, question)), blindKey: this.numbered(`?${stem}`), question };
  }

  private stemOf({ kind, player }: Pick<Question, 'kind' | 'player'>): string {
    return `${this.stage}:${kind}:${player ?? 'chance'}`;
  }

  private numbered(key: string): string {
    const times = (this.timesAsked.get(key) ?? 0) + 1;
    this.timesAsked.set(key, times);
    return times === 1 ? key : `${key}#${times}`;
  }

  take({ key: usual, blindKey, question }: Asked, respell: (answer: WireAnswer) => WireAnswer): Answer | undefined {
    const key = this.keyed.has(usual) ? usual : blindKey;
    const given = this.keyed.get(key) ?? this.bare.shift();
    this.keyed.delete(key);
    this.latestPointer = given && `/choices/${given.index}`;
    if (!given) return undefined;
    try {
      return readAnswer(question, respell(given.answer));
    } catch (error) {
      // It may have been meant for a choice that was not asked, and so have come to the next one.
      if (error instanceof Refusal && given.unasked && !given.unasked.isGuess)
        if (question.form === 'yesNo' || given.unasked.declines)
          error.message = `${given.unasked.why} ${error.message}`;
      throw error;
    }
  }

  skip(unasked: Unasked | LastResort): void {
    if ('guess' in unasked) this.lastResort = unasked;
    else if (unasked.unavoidable) this.noteUnavoidable(unasked, unasked.unavoidable);
    else this.noteUnasked(unasked);
  }

  /** Marks the answers that may decline an optional cost which had to be paid. */
  private noteUnavoidable({ rule, whyNot }: Unasked, question: NonNullable<Unasked['unavoidable']>): void {
    const stem = this.stemOf(question);
    for (const given of [this.keyed.get(withSource(stem, question)), this.keyed.get(`?${stem}`), this.bare[0]]) {
      const why = given && whyNot?.(String(given.answer));
      if (why) given.unasked = { rule, why, declines: true };
    }
  }

  /** The next bare answer may have been meant for this. */
  private noteUnasked({ rule, whyNot, prompt, forced, isGuess }: Unasked): void {
    const [next, then] = this.bare;
    if (!next || next.unasked?.declines || (isGuess && next.unasked)) return;
    const { answer } = next;
    const words = wordsIn(answer);
    const names = forced?.() ?? [];
    const isAboutThem = names.length > 0 && (answer === false || words.every((word) => names.includes(word)));
    const why = isAboutThem ? `It has to be ${listCounted(names)}.` : words.map((word) => whyNot?.(word)).find(Boolean);
    if (!why) return;
    // A "yes" may be followed by what was then to be chosen.
    const chosen = answer === true && then ? wordsIn(then.answer).map((word) => whyNot?.(word)) : [];
    const whole = [why, chosen.find((it) => it && it !== why)].filter(Boolean).join(' ');
    next.unasked = {
      rule: ruleBrokenUnder(rule),
      isGuess,
      why: prompt ? `${whole} That left nothing to ask for: ${prompt}` : whole,
    };
  }

  get unusedCount(): number {
    return this.keyed.size + this.bare.length;
  }

  /** At the end of a run: a bare answer left over is an error, and a keyed one a warning unless it was overruled. */
  settle(): Warning[] {
    for (const { unasked, index } of [...this.keyed.values(), ...this.bare.slice(0, 1)])
      if (unasked?.declines)
        throw new Problem('invalid_choice', unasked.why, { pointer: `/choices/${index}`, rule: unasked.rule });
    const [spare] = this.bare;
    if (spare) {
      const { rule, why = NOBODY_IS_ASKED } = spare.unasked ?? this.lastResort?.guess() ?? {};
      const detail = `No question was left for the answer ${JSON.stringify(spare.answer).slice(0, 120)}. ${why}`;
      throw new Problem('invalid_choice', detail, { pointer: `/choices/${spare.index}`, rule });
    }
    return [...this.keyed.keys()].map((key) => ({
      code: 'unused_choice',
      detail: `No decision had the key ${quote(key)}.`,
    }));
  }
}
