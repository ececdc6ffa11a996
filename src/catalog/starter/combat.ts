/** Starter cards, in the form that ../card-list.ts describes. */
export const combat: string = `
Path of Bravery | {2}{W} | Enchantment
As long as your life total is greater than or equal to your starting life total, creatures you control get +1/+1.
Whenever one or more creatures you control attack, you gain life equal to the number of attacking creatures.

Ajani's Pridemate | {1}{W} | Creature - Cat Soldier | 2/2
Whenever you gain life, put a +1/+1 counter on this creature.

Hero of Bladehold | {2}{W}{W} | Creature - Human Knight | 3/4
Battle cry
Whenever this creature attacks, create two 1/1 white Soldier creature tokens that are tapped and attacking.

Child of Night | {1}{B} | Creature - Vampire | 2/1
Lifelink
`;
