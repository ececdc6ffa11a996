import { seal, unseal } from '../../src/state/codec/envelope.js';
import { oneOf } from './random-play.js';

/** Every place in a JSON value, as its holder and its key. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => (key === 'current' ? [] : [[value, key], ...placesIn(value[key])]));
}

/** Removes one thing, copies one over another, writes an odd value, or adds a field. */
function mutator(oddValues, fields, fieldValues) {
  return (dice, body) => {
    const places = placesIn(body);
    const [holder, key] = oneOf(dice, places);
    const [other, otherKey] = oneOf(dice, places);
    const kind = dice(4);
    if (kind === 0) Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
    else if (kind === 1) holder[key] = structuredClone(other[otherKey]);
    else if (kind === 2 || Array.isArray(holder)) holder[key] = structuredClone(oneOf(dice, oddValues));
    else holder[oneOf(dice, fields)] = structuredClone(oneOf(dice, fieldValues(dice)));
  };
}

const ODD_VALUES = [null, true, 0, -1, 1e9, 2 ** 53, '', '__proto__', 'alice', 'bob', 'o1', 'o12', 'Forest', [], {}];
const FIELDS = ['attachedTo', 'exiledWith', 'faceDown', 'phasedOut', 'commander', 'lost', 'owner', 'chosen', 'team'];

export const mutate = mutator(ODD_VALUES, FIELDS, (dice) => [true, true, 'alice', 'bob', `o${1 + dice(30)}`]);

const MARKED = ['@0', '@1', '@2', '@3', '&alice', '&bob', '#0', '#1', '=Forest', '^:Forest', '!NaN', '!Infinity'];
const STORED_FIELDS = [
  ...['attachedTo', 'gone', 'partner', 'prepared', 'merged', 'entering', 'face', 'kind', 'made', 'card', 'item'],
  ...['zone', 'at', 'was', 'phasedOut', 'protector', 'remaining', 'ending', 'result', 'shield', 'index', 'id'],
];

const mutateStored = mutator(
  [...ODD_VALUES, ...MARKED, ...MARKED, 'stack', 'battlefield', 'exile'],
  STORED_FIELDS,
  () => [...MARKED, ...[true, 1, 7, [], ['@0'], ['upkeep'], 'ability', 'unknown', 'copy', 'stack', 'indirectly', 'o1']],
);

/** The state with other contents in `internal`, under a right sum. */
export function withInternal(state, change) {
  const contents = unseal(state.internal);
  change(contents);
  return { ...state, internal: seal(contents) };
}

export const withMutatedInternal = (dice, state) => withInternal(state, (contents) => mutateStored(dice, contents));

const ODD_WORDS = [
  ...['0', 'X', '999999999', '99999999999999999999', '-1', '*', '{0}', '{X}', '{99999999999}', '{W/U/P}', '{Z}', '{'],
  ...[
    '+X/+X',
    '-999999999/-999999999',
    '~',
    '"',
    '\n',
    '•',
    '—',
    '(',
    ':',
    '.',
    ',',
    'it',
    'each',
    'constructor',
    '__proto__',
  ],
];

/** Rules text with a few words of `other` put in, an odd word or number, or a part left out or said twice. */
export function mutatedText(dice, text, other) {
  const words = text.split(' ');
  const others = other.split(' ');
  const [at, from] = [dice(words.length), dice(others.length)];
  const kind = dice(6);
  if (kind === 0)
    return text.replace(/\b(?:\d+|a|two|three|X)\b/g, (number) =>
      dice(2) ? number : oneOf(dice, ODD_WORDS.slice(0, 4)),
    );
  if (kind === 1) return text.replace(/[^.,:]+\.?$/, /[^.,:]+\.?$/.exec(other)?.[0].replaceAll('$', '') ?? '');
  if (kind === 2) words.splice(at, dice(2), oneOf(dice, ODD_WORDS));
  else if (kind === 3) words.splice(at, 0, ...words.slice(at, at + 1 + dice(8)));
  else words.splice(at, dice(3), ...others.slice(from, from + dice(4)));
  return words.join(' ');
}
