export const COLORS = ['W', 'U', 'B', 'R', 'G'] as const;
export type Color = (typeof COLORS)[number];

/** The six types of mana (106.1b), in the order that a pool is written. */
export const MANA_TYPES = [...COLORS, 'C'] as const;
export type ManaType = (typeof MANA_TYPES)[number];

export const COLOR_NAMES: Record<Color, string> = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };

export const isColor = (word: string): word is Color => COLORS.some((color) => color === word);
export const isManaType = (word: string): word is ManaType => word === 'C' || isColor(word);

/** A symbol that is neither a number nor {X}: the ways in which it can be paid (107.4). */
export interface ManaSymbol {
  /** One mana of any of these types pays it. */
  readonly types: readonly ManaType[];
  /** Or this much generic mana, as in {2/W}. */
  readonly generic?: number;
  /** Or 2 life. */
  readonly phyrexian?: true;
  /** Or one mana from a snow source. */
  readonly snow?: true;
}

export interface ManaCost {
  readonly generic: number;
  /** How many {X} it has. */
  readonly x: number;
  readonly symbols: readonly ManaSymbol[];
}

export const NO_MANA: ManaCost = { generic: 0, x: 0, symbols: [] };

function parseSymbol(inside: string): ManaSymbol | undefined {
  if (inside === 'S') return { types: [], snow: true };
  const parts = inside.split('/');
  const types = parts.filter(isManaType);
  if (types.length === 0 || types.length > 2) return undefined;
  if (types.length === parts.length) return { types };
  if (types.length !== parts.length - 1) return undefined;
  if (parts.at(-1) === 'P') return { types, phyrexian: true };
  return parts[0] === '2' ? { types, generic: 2 } : undefined;
}

/** Reads "{X}{2}{W/U}"; gives undefined for anything but a run of known symbols. */
export function parseManaCost(text: string): ManaCost | undefined {
  if (!/^(\{[^{}]{1,9}\})+$/.test(text)) return undefined;
  let generic = 0;
  let x = 0;
  const symbols: ManaSymbol[] = [];
  for (const inside of text.slice(1, -1).toUpperCase().split('}{')) {
    if (inside === 'X') x++;
    else if (/^\d+$/.test(inside)) generic += Number(inside);
    else {
      const symbol = parseSymbol(inside);
      if (!symbol) return undefined;
      symbols.push(symbol);
    }
  }
  return { generic, x, symbols };
}

function formatSymbol({ types, generic, phyrexian, snow }: ManaSymbol): string {
  if (snow) return '{S}';
  return `{${[...(generic ? [generic] : []), ...types, ...(phyrexian ? ['P'] : [])].join('/')}}`;
}

export function formatManaCost({ generic, x, symbols }: ManaCost): string {
  return `${'{X}'.repeat(x)}${generic ? `{${generic}}` : ''}${symbols.map(formatSymbol).join('')}` || '{0}';
}

export function formatMana(mana: readonly ManaType[]): string {
  let text = '';
  for (const type of MANA_TYPES) for (const one of mana) if (one === type) text += `{${type}}`;
  return text;
}

/** With X as 0 (202.3e), and the larger half of a hybrid symbol (202.3f). */
export function manaValueOf(cost: ManaCost | undefined): number {
  return cost ? cost.symbols.reduce((sum, symbol) => sum + (symbol.generic ?? 1), cost.generic) : 0;
}

export function colorsOf(cost: ManaCost | undefined): Color[] {
  return COLORS.filter((color) => cost?.symbols.some((symbol) => symbol.types.includes(color)));
}

export function addManaCosts(first: ManaCost, second: ManaCost): ManaCost {
  return {
    generic: first.generic + second.generic,
    x: first.x + second.x,
    symbols: [...first.symbols, ...second.symbols],
  };
}
