import { JSONParser } from '@streamparser/json';
import { CatalogError, messageOf } from '../catalog-error.js';

export type Text = AsyncIterable<string>;
export type OnRecord = (record: unknown) => void;

/** Where lists of cards or rulings are, by the keys that lead to them; `*` is any key. */
const LISTS: readonly (readonly string[])[] = [
  [], // Scryfall's bulk files
  ['cards'], // a request's own cards
  ['data'], // a page of Scryfall's search
  ['data', '*'], // MTGJSON's AtomicCards, set files and decks
  ['data', '*', 'cards'], // MTGJSON's AllPrintings
];
/** Lists in MTGJSON's sets that hold something other than cards. */
const NOT_CARDS = new Set<unknown>(['decks', 'sealedProduct', 'languages', 'sourceSetCodes']);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWrapper(value: unknown): boolean {
  return Array.isArray(value) || (isObject(value) && ('data' in value || 'cards' in value));
}

/** Whether a file that starts with `head` has a whole record on each line. */
export function isJsonLines(head: string): boolean {
  try {
    return !isWrapper(JSON.parse(head.trimStart().split(/[\r\n]/, 1)[0] ?? ''));
  } catch {
    return false;
  }
}

export async function readJsonLines(text: Text, onRecord: OnRecord): Promise<void> {
  let number = 0;
  const read = (line: string): void => {
    number++;
    // Files that were joined may have a byte order mark in the middle, which `trim` drops.
    const json = line.trim();
    if (json !== '') onRecord(parseLine(json, number));
  };
  let rest = '';
  for await (const chunk of text) {
    const lines = (rest + chunk).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    lines.forEach(read);
  }
  read(rest);
}

function parseLine(json: string, number: number): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new CatalogError(`line ${number} is not valid JSON (${messageOf(error)})`);
  }
}

/** Reads JSON of any size, and forgets each record once `onRecord` has had it. */
export async function readJsonDocument(text: Text, onRecord: OnRecord): Promise<void> {
  const parser = new JSONParser({ separator: '' });
  let isComplete = false;
  parser.onToken = () => {
    isComplete = false;
  };
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) {
      isComplete = true;
      if (!isWrapper(value)) onRecord(value);
    } else if (Array.isArray(parent) && isObject(value) && isList(stack.slice(1).map(({ key }) => key))) {
      parent.pop();
      onRecord(value);
    }
  };
  for await (const chunk of text) {
    try {
      parser.write(chunk);
    } catch (error) {
      throw new CatalogError(`it is not valid JSON (${messageOf(error)})`);
    }
  }
  if (!isComplete) throw new CatalogError('its JSON stops before the end');
}

function isList(keys: readonly unknown[]): boolean {
  const fits = (list: readonly string[]): boolean =>
    list.length === keys.length &&
    list.every((key, i) => key === keys[i] || (key === '*' && typeof keys[i] === 'string'));
  return LISTS.some(fits) && !NOT_CARDS.has(keys.at(-1));
}
