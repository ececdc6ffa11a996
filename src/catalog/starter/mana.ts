/** Starter cards, in the form that ../card-list.ts describes. */
export const mana: string = `
Meteor Crater | | Land
{T}: Choose a color of a permanent you control. Add one mana of that color.

Chrome Mox | {0} | Artifact
Imprint — When this artifact enters, you may exile a nonartifact, nonland card from your hand.
{T}: Add one mana of any of the exiled card's colors.

Ancient Ziggurat | | Land
{T}: Add one mana of any color. Spend this mana only to cast a creature spell.

Mishra's Workshop | | Land
{T}: Add {C}{C}{C}. Spend this mana only to cast artifact spells.

Boseiju, Who Shelters All | | Legendary Land
Boseiju enters tapped.
{T}, Pay 2 life: Add {C}. If that mana is spent on an instant or sorcery spell, that spell can't be countered.

Pyromancer's Goggles | {5} | Legendary Artifact
{T}: Add {R}. When that mana is spent to cast a red instant or sorcery spell, copy that spell and you may choose new targets for the copy.

Reflecting Pool | | Land
{T}: Add one mana of any type that a land you control could produce.

Exotic Orchard | | Land
{T}: Add one mana of any color that a land an opponent controls could produce.

Fellwar Stone | {2} | Artifact
{T}: Add one mana of any color that a land an opponent controls could produce.

Gaea's Cradle | | Legendary Land
{T}: Add {G} for each creature you control.

Contamination | {2}{B} | Enchantment
At the beginning of your upkeep, sacrifice this enchantment unless you sacrifice a creature.
If a land is tapped for mana, it produces {B} instead of any other type and amount.

Mana Flare | {2}{R} | Enchantment
Whenever a player taps a land for mana, that player adds one mana of any type that land produced.

Wild Growth | {G} | Enchantment - Aura
Enchant land
Whenever enchanted land is tapped for mana, its controller adds an additional {G}.

Mana Reflection | {4}{G}{G} | Enchantment
If you tap a permanent for mana, it produces twice as much of that mana instead.

Nyxbloom Ancient | {4}{G}{G}{G} | Enchantment Creature - Elemental | 5/5
Trample
If you tap a permanent for mana, it produces three times as much of that mana instead.

Blood Pet | {B} | Creature - Thrull | 1/1
Sacrifice this creature: Add {B}.

Forsaken Monument | {5} | Legendary Artifact
Colorless creatures you control get +2/+2.
Whenever you tap a permanent for {C}, add an additional {C}.
Whenever you cast a colorless spell, you gain 2 life.

Damping Sphere | {2} | Artifact
If a land is tapped for two or more mana, it produces {C} instead of any other type and amount.
Each spell a player casts costs {1} more to cast for each other spell that player has cast this turn.

Mystic Gate | | Land
{T}: Add {C}.
{W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.

Sol Ring | {1} | Artifact
{T}: Add {C}{C}.

Snow-Covered Forest | | Basic Snow Land - Forest

Taiga | | Land - Mountain Forest
`;
