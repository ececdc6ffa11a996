/** Starter cards, in the form that ../card-list.ts describes. */
export const effects: string = `
Banishing Light | {2}{W} | Enchantment
When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield.

Holy Strength | {W} | Enchantment - Aura
Enchant creature
Enchanted creature gets +1/+2.
`;
