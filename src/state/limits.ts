import { Problem } from './problem.js';

/** Every limit on a request. A released limit only rises; docs/limits.md gives the reasons. */
export const LIMITS = {
  bodyBytes: { max: 4 * 1024 * 1024, of: 'bytes in a request', code: 'too_large' },
  nesting: { max: 64, of: 'levels of nesting', code: 'too_large' },
  values: { max: 500_000, of: 'JSON values in a request', code: 'too_large' },
  players: { max: 16, of: 'players', code: 'limit_exceeded' },
  objects: { max: 10_000, of: 'cards, tokens and other objects in a game', code: 'limit_exceeded' },
  mana: { max: 100_000, of: 'mana in a pool', code: 'limit_exceeded' },
  actions: { max: 1_000, of: 'actions in a request', code: 'limit_exceeded' },
  choices: { max: 2_000, of: 'choices in a request', code: 'limit_exceeded' },
  cardNames: { max: 2_000, of: 'different cards in a game', code: 'limit_exceeded' },
  customCards: { max: 1_000, of: 'custom cards in a state', code: 'limit_exceeded' },
  checkedCards: { max: 250, of: 'cards in a check', code: 'limit_exceeded' },
  nameLength: { max: 300, of: 'characters in a name or an id', code: 'limit_exceeded' },
  textLength: { max: 3_000, of: 'characters in one rules text', code: 'limit_exceeded' },
  totalTextLength: { max: 200_000, of: 'characters of rules text in a request', code: 'limit_exceeded' },
  paragraphs: { max: 3_000, of: 'paragraphs of rules text in a request', code: 'limit_exceeded' },
  cardTextLength: { max: 400_000, of: "characters of rules text on a game's cards", code: 'limit_exceeded' },
  storedTextLength: { max: 600_000, of: 'characters of rules text that a game remembers', code: 'limit_exceeded' },
  internalBytes: { max: 16_000_000, of: 'bytes of what a game remembers, unpacked', code: 'limit_exceeded' },
  steps: { max: 200_000, of: 'engine steps for a request', code: 'limit_exceeded' },
  grammarSteps: { max: 4_000_000, of: 'steps to read the rules text in a request', code: 'limit_exceeded' },
  outcomes: { max: 200, of: 'distinct outcomes', code: 'limit_exceeded' },
  answerBytes: { max: 4_100_000, of: 'bytes in an answer', code: 'limit_exceeded' },
  number: { max: Number.MAX_SAFE_INTEGER, of: 'as a number', code: 'limit_exceeded' },
} as const;

export type LimitName = keyof typeof LIMITS;

export function limitProblem(limit: LimitName, pointer?: string): Problem {
  const { max, of, code } = LIMITS[limit];
  return new Problem(
    code,
    `The limit "${limit}" allows at most ${String(max).replace(/\B(?=(\d{3})+$)/g, ',')} ${of}.`,
    {
      limit,
      pointer,
    },
  );
}

export function checkLimit(limit: LimitName, amount: number, pointer?: string): void {
  if (amount > LIMITS[limit].max) throw limitProblem(limit, pointer);
}

export function isLimitName(name: string): name is LimitName {
  return Object.hasOwn(LIMITS, name);
}
