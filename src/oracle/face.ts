import type { Ability } from '../model/ability.js';
import type { FaceData } from '../model/card-data.js';
import { CARD_TYPES, SUPERTYPES, subtypeSetOf } from '../model/card-types.js';
import type { Characteristics } from '../model/characteristics.js';
import { COLORS, colorsOf, parseManaCost } from '../model/mana.js';
import { someNode } from '../model/walk.js';
import type { Bearer } from './binding/scope.js';
import { compileParagraph, unsupportedLine } from './paragraph.js';
import { tightened } from './text/loose-wording.js';
import { namesOf, respelt, withTilde } from './text/normalise.js';
import { paragraphsOf, SECOND_DOOR, withStationSize } from './text/paragraphs.js';

/** One paragraph of a face's text, and what it compiled to. */
export interface CompiledLine {
  text: string;
  abilities: readonly Ability[];
}

export interface CompiledFace {
  characteristics: Characteristics;
  lines: CompiledLine[];
}

type TypeLine = Pick<Characteristics, 'supertypes' | 'types' | 'subtypes'> & { unknown: string[] };

function parseTypeLine(line: string): TypeLine {
  const [left = '', right = ''] = line.split(/\s+(?:—|–|--?)\s+|—/);
  const words = left
    .split(/\s+/)
    .filter((word) => word && word !== 'Token')
    .map((word) => (word === 'Tribal' ? 'Kindred' : word));
  const supertypes = words.filter((word) => SUPERTYPES.some((known) => known === word));
  const types = words.filter((word) => CARD_TYPES.some((known) => known === word));
  const subtypes = right.replaceAll('’', "'").match(/Time Lord|\S+/g) ?? [];
  return {
    supertypes,
    types,
    subtypes,
    unknown: words.filter((word) => !supertypes.includes(word) && !types.includes(word)),
  };
}

const isSupported = (abilities: readonly Ability[]): boolean => abilities.every(({ kind }) => kind !== 'unsupported');
const isSpellText = ({ abilities }: CompiledLine): boolean =>
  abilities.some(({ kind, keyword }) => kind === 'spell' && keyword !== 'ascend');

function compileLine(text: string, names: readonly string[], bearer: Bearer): CompiledLine {
  const named = withTilde(text, names);
  const abilities = compileParagraph(named, bearer);
  if (isSupported(abilities)) return { text, abilities };
  // A name can also be an ordinary word, as a card named for a keyword action is. "Jace" stays the card.
  const planeswalkers = names.filter((name) => subtypeSetOf(name) === 'planeswalker');
  for (const other of [withTilde(text, planeswalkers), tightened(named), withTilde(respelt(text, names), names)]) {
    const reading = other === named ? abilities : compileParagraph(other, bearer);
    if (isSupported(reading)) return { text, abilities: reading };
  }
  return { text, abilities };
}

function compileLines(
  paragraphs: readonly string[],
  names: readonly string[],
  types: readonly string[],
): CompiledLine[] {
  const lines: CompiledLine[] = [];
  for (const text of paragraphs) {
    const part = lines.filter(isSpellText).length;
    const line = compileLine(text, names, { types, part });
    const previous = lines.at(-1);
    // A spell's paragraph may go on from the one before: "… deals 4 damage instead".
    const joined =
      previous &&
      isSpellText(previous) &&
      (!isSupported(line.abilities) || (isSpellText(line) && /\b(it|that|they|those|instead)\b/i.test(text)))
        ? compileLine(`${previous.text}\n${text}`, names, { types, part: part - 1 })
        : undefined;
    // It may also speak of what its additional cost took: "the sacrificed creature".
    const withCost =
      !joined &&
      previous?.text.startsWith('As an additional cost') &&
      (!isSupported(line.abilities) || /\bexiled\b/.test(text))
        ? compileLine(`${previous.text}\n${text}`, names, { types, part })
        : joined;
    if (withCost && isSupported(withCost.abilities)) lines[lines.length - 1] = withCost;
    else lines.push(line);
  }
  return lines;
}

/** A line that asks about "the {1}{B} cost" is understood only on a card that has that cost. */
function withKnownCosts(line: CompiledLine, faceText: string): CompiledLine {
  if (!/\b(paid|collected|beheld|revealed)\b/.test(line.text)) return line;
  const isMissing = (node: object): boolean => 'saying' in node && !faceText.toLowerCase().includes(`${node.saying}`);
  if (!someNode(line.abilities, isMissing)) return line;
  return { ...line, abilities: [unsupportedLine(line.text, 'The card has no such cost.')] };
}

/** "The chosen creature" and "the chosen number" are understood only on a card whose other lines make that choice. */
function withKnownChoices(line: CompiledLine, faceText: string): CompiledLine {
  const [, what] = /\bthe chosen (creature|permanent|number)\b(?! type)/i.exec(line.text) ?? [];
  if (!what || /\bchooses?\b/i.test(line.text)) return line;
  const choice =
    what === 'number'
      ? /\bchoose a number\b/i
      : /\bAs [^,]* enters, choose (?:an?|another) (?!\w+ type)[^.]*\b(?:creature|permanent)\b/;
  const isLinked = (node: object): boolean =>
    ('relation' in node && node.relation === 'chosen') || ('stat' in node && node.stat === 'chosenNumber');
  if (choice.test(faceText) || !someNode(line.abilities, isLinked)) return line;
  return { ...line, abilities: [unsupportedLine(line.text, 'The card makes no such choice.')] };
}

/** Each instance of such a keyword has its own payments (702.157b, 702.175b), but printed ones are counted together. */
function repeatedPayments(abilities: readonly Ability[]): Ability[] {
  const readers = abilities.filter(
    (ability) =>
      ability.kind === 'triggered' &&
      ability.keyword !== undefined &&
      someNode(ability, (node) => 'paid' in node && node.paid === ability.keyword),
  );
  const repeated = readers.find(({ keyword }, at) => readers.findIndex((first) => first.keyword === keyword) < at);
  return repeated ? [unsupportedLine(repeated.text, 'A second instance of this keyword is not supported.')] : [];
}

/** Keywords whose cost changes the words of the spell (702.96a, 702.148a). */
const TEXT_CHANGES: Record<string, (text: string) => string> = {
  Overload: (text) => text.replace(/\btarget\b/g, 'each').replace(/\bTarget\b/g, 'Each'),
  Cleave: (text) => text.replace(/ ?\[[^\]]*\]/g, ''),
};

/** Compiles the lines, and gives such a keyword the spell's changed text as one more ability. */
function compileWithTextChanges(
  paragraphs: readonly string[],
  names: readonly string[],
  types: readonly string[],
): CompiledLine[] {
  const at = paragraphs.findIndex((text) => Object.hasOwn(TEXT_CHANGES, /^\w+(?=[ —])/.exec(text)?.[0] ?? ''));
  const [keyword = ''] = /^\w+/.exec(paragraphs[at] ?? '') ?? [];
  const change = at < 0 ? undefined : TEXT_CHANGES[keyword];
  if (!change) return compileLines(paragraphs, names, types);
  const unmarked = (text: string): string => text.replace(/[[\]]/g, '');
  const lines = compileLines(paragraphs.map(unmarked), names, types);
  const isSpells = (text: string): boolean =>
    lines.some((line) => isSpellText(line) && line.text.includes(unmarked(text)));
  const changed = compileLine(`With ${keyword}: ${paragraphs.filter(isSpells).map(change).join('\n')}`, names, {
    types,
  });
  return lines.map((line) =>
    line.text === paragraphs[at] ? { ...line, abilities: [...line.abilities, ...changed.abilities] } : line,
  );
}

/** A printed "*" or "1+*" is its plain part; an ability defines the rest (208.2a). */
function printedNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return Number(/^[+-]?\d+(?=$|[+-]\*$)|(?<=^\*)[+-]\d+$/.exec(text)?.[0] ?? 0);
}

/** What is printed outside the text box and cannot be understood. */
function faults(data: FaceData, typeLine: TypeLine, abilities: readonly Ability[]): Ability[] {
  const found: Ability[] = [];
  if (typeLine.unknown.length > 0 || typeLine.types.length === 0)
    found.push(unsupportedLine(data.type_line ?? '', 'The type line has no card type, or one that is not supported.'));
  if (data.mana_cost && !parseManaCost(data.mana_cost))
    found.push(unsupportedLine(data.mana_cost, 'The mana cost has an unknown symbol.'));
  const isDefined = someNode(
    abilities,
    (node) => 'kind' in node && (node.kind === 'basePT' || node.kind === 'unsupported'),
  );
  for (const printed of [data.power, data.toughness, data.loyalty, data.defense]) {
    const isRead =
      printed === undefined ||
      (printed === 'X' && printed === data.loyalty) ||
      /^[+-]?\d{1,9}$/.test(printed) ||
      (printed.includes('*') && printed !== data.loyalty && isDefined);
    if (!isRead) found.push(unsupportedLine(printed, 'Nothing says what this number is.'));
  }
  return found;
}

export function compileFace(data: FaceData, isFront = true): CompiledFace {
  const typeLine = parseTypeLine(data.type_line ?? '');
  const { supertypes, types, subtypes } = typeLine;
  const bearerTypes = [...types, ...subtypes.filter((subtype) => KNOWN_TO_GRAMMAR.has(subtypeSetOf(subtype)))];
  if (!isFront && subtypes.includes('Room')) bearerTypes.push(SECOND_DOOR);
  const paragraphs = paragraphsOf(data.oracle_text ?? '');
  // Rule 107.3m.
  if (data.loyalty === 'X') paragraphs.push('~ enters with X loyalty counters on it.');
  const isStation = paragraphs.includes('Station') && data.power !== undefined && !types.includes('Creature');
  const lines = compileWithTextChanges(
    isStation ? withStationSize(paragraphs, `${data.power}/${data.toughness}`) : paragraphs,
    namesOf(data.name, supertypes.includes('Legendary')),
    bearerTypes,
  ).map((line) => withKnownChoices(withKnownCosts(line, data.oracle_text ?? ''), data.oracle_text ?? ''));
  const abilities = lines.flatMap((line) => line.abilities);
  for (const fault of [...faults(data, typeLine, abilities), ...repeatedPayments(abilities)])
    lines.push({ text: fault.text, abilities: [fault] });
  const manaCost = data.mana_cost ? parseManaCost(data.mana_cost) : undefined;
  const indicated = data.color_indicator ?? (manaCost ? [] : (data.colors ?? []));
  const characteristics: Characteristics = {
    name: data.name,
    manaCost,
    colors: COLORS.filter((color) => indicated.includes(color) || colorsOf(manaCost).includes(color)),
    supertypes,
    types,
    subtypes,
    abilities: lines.flatMap((line) => line.abilities),
    power: isStation ? undefined : printedNumber(data.power),
    toughness: isStation ? undefined : printedNumber(data.toughness),
    loyalty: printedNumber(data.loyalty),
    defense: printedNumber(data.defense),
  };
  return { characteristics, lines };
}

const KNOWN_TO_GRAMMAR = new Set(['artifact', 'enchantment', 'battle']);
