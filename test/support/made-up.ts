// Made-up cards for a state's `cards`, so that a test shows the words that it is about.

export function creature(name: string, size: string, text = '', more = {}) {
  const [power, toughness] = size.split('/');
  return { name, mana_cost: '{0}', type_line: 'Creature — Beast', power, toughness, oracle_text: text, ...more };
}

export function card(name: string, type_line: string, text: string, more = {}) {
  return { name, mana_cost: '{0}', type_line, oracle_text: text, ...more };
}

export const enchantment = (name: string, text: string) => card(name, 'Enchantment', text);
