import type { Ability, Instruction } from '../model/ability.js';
import type { ManaRider } from '../model/casting.js';
import type { Characteristics } from '../model/characteristics.js';
import { perNode } from '../model/walk.js';
import { type NodeSort, nodesUnder, type Origin, recordOrigins, type Source, type StoredNode } from './origin.js';
import { compileParagraph, reader } from './paragraph.js';
import type { Compiled } from './reader.js';
import { Remembered } from './remembered.js';
import { linesOf } from './text/normalise.js';

// Text that stands outside any card: what a request or a stored state writes out.

function compiler<T extends object>(
  as: NonNullable<Source['as']>,
  read: (text: string) => Compiled<T>,
): (text: string) => Compiled<T> {
  const known = new Remembered<Compiled<T>>(500);
  return (text) =>
    known.get(text, () => {
      const result = read(text);
      recordOrigins(result, { text, as });
      return result;
    });
}

const COMPILERS = {
  instruction: compiler('instruction', (text) => reader().instruction(text)),
  token: compiler('token', (text) => reader().token(text)),
  manaRider: compiler('manaRider', (text) => reader().manaRider(text)),
};

const tidy = (text: string): string => linesOf(text).join(' ');
const withFullStop = (text: string): string => (/\."?$/.test(text) ? text : `${text}.`);

/** Sentences that resolve from no card: "Target creature gets +3/+3 until end of turn." */
export const compileInstruction = (text: string): Compiled<Instruction> =>
  COMPILERS.instruction(withFullStop(tidy(text)));

/** "Treasure", "1/1 white Soldier creature token with flying". */
export function compileToken(text: string): Compiled<Characteristics> {
  const words = tidy(text);
  return COMPILERS.token(/\btoken\b/i.test(words) ? words : words.replace(/ with |$/, ' token$&'));
}

/** "Spend this mana only to cast creature spells." */
export const compileManaRider = (text: string): Compiled<ManaRider> => COMPILERS.manaRider(tidy(text));

/** "hexproof from black", as a counter is called. */
export const compileKeyword = (text: string): readonly Ability[] => compileParagraph(text, { types: [] });

function allOrNone(abilities: Ability[]): Compiled<Ability[]> {
  const fault = abilities.find((ability) => ability.kind === 'unsupported');
  return fault ? { supported: false, reason: fault.reason } : { supported: true, value: abilities };
}

/** An emblem's abilities, a paragraph to a line. They work in the command zone (114.4). */
export const compileEmblem = (text: string): Compiled<Ability[]> =>
  allOrNone(linesOf(text).flatMap((line) => compileParagraph(withFullStop(line), { types: ['Emblem'] })));

/** An ability sticker's, which may be on any object. Keywords have no full stop, and a sentence may lack its own. */
export function compileSticker(text: string): Compiled<Ability[]> {
  const compile = (line: string): readonly Ability[] => compileParagraph(line, { types: [] });
  const isRead = (line: string): boolean => compile(line).every(({ kind }) => kind !== 'unsupported');
  return allOrNone(linesOf(text).flatMap((line) => compile(isRead(line) ? line : withFullStop(line))));
}

const isText = (value: unknown): value is string => typeof value === 'string';
const SORTS: readonly NodeSort[] = ['ability', 'instruction', 'lasting', 'manaRider'];
const KINDS = ['instruction', 'token', 'manaRider'] as const;

const nodesOf = perNode(nodesUnder);

/** The nodes among which an origin's `index` counts: the very ones that compiling gave. Undefined if it is no origin. */
export function nodesBeside(origin: Partial<Record<keyof Origin, unknown>>): readonly StoredNode[] | undefined {
  const { text, as, types = [], part = 0, granted, node } = origin;
  const sort = SORTS.find((known) => known === node);
  const kind = KINDS.find((known) => known === as);
  if (!sort || !isText(text) || typeof part !== 'number' || kind !== as) return undefined;
  if (!Array.isArray(types) || !types.every(isText)) return undefined;
  const root = kind
    ? COMPILERS[kind](text)
    : compileParagraph(text, { types, part, ...(granted === true && { granted }) });
  return nodesOf(root)[sort];
}

/** The node with this origin. Undefined for anything that is no such origin. */
export function nodeAt(origin: unknown): StoredNode | undefined {
  if (typeof origin !== 'object' || origin === null) return undefined;
  const { index = 0 }: { index?: unknown } = origin;
  return typeof index === 'number' ? nodesBeside(origin)?.[index] : undefined;
}
