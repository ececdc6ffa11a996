/** The engine declines to go on. The service turns it into the contract's error of the same code. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: 'illegal_action' | 'invalid_choice' | 'unsupported_card' | 'limit_exceeded',
    detail: string,
    readonly details: {
      rule?: string;
      limit?: 'steps' | 'objects' | 'number';
      cards?: { card: string; line: string; reason?: string }[];
      /** The field of the action that is at fault. */
      field?: string;
      suggestions?: string[];
      /** Only the suggestions that are nearest to this word are given. */
      misspelt?: string;
    } = {},
  ) {
    super(detail);
  }
}

export const illegal = (rule: string, detail: string, field?: string): Refusal =>
  new Refusal('illegal_action', detail, { rule, field });

export const invalidChoice = (rule: string, detail: string): Refusal => new Refusal('invalid_choice', detail, { rule });

/** An action that is illegal only because its cost cannot be paid. */
export class Unpaid extends Refusal {
  /** `lack` is just what is missing: "{2} is missing". */
  constructor(
    rule: string,
    detail: string,
    readonly lack?: string,
  ) {
    super('illegal_action', detail, { rule });
  }

  get isOfMana(): boolean {
    return this.lack?.endsWith('} is missing') === true;
  }
}

/** A search is asked under the rule that lets it find less, which no answer can break: a wrong find breaks 701.23a. */
export const ruleBrokenUnder = (asked: string): string => (asked === '701.23b' ? '701.23a' : asked);
