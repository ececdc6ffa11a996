/** Starter cards, in the form that ../card-list.ts describes. */
export const turn: string = `
Quest for Renewal | {1}{G} | Enchantment
Whenever a creature you control becomes tapped, you may put a quest counter on this enchantment.
As long as there are four or more quest counters on this enchantment, untap all creatures you control during each other player's untap step.

Deep-Slumber Titan | {2}{R}{R} | Creature - Giant Warrior | 7/7
This creature enters tapped.
This creature doesn't untap during your untap step.
Whenever this creature is dealt damage, untap it.

Mesmeric Orb | {2} | Artifact
Whenever a permanent becomes untapped, that permanent's controller mills a card.

Diregraf Ghoul | {B} | Creature - Zombie | 2/2
This creature enters tapped.
`;
