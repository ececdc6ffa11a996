/** Starter cards, in the form that ../card-list.ts describes. */
export const layers: string = `
Act of Treason | {2}{R} | Sorcery
Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.

Archetype of Imagination | {4}{U}{U} | Enchantment Creature - Human Wizard | 3/2
Creatures you control have flying.
Creatures your opponents control lose flying and can't have or gain flying.

Blood Moon | {2}{R} | Enchantment
Nonbasic lands are Mountains.

Clone | {3}{U} | Creature - Shapeshifter | 0/0
You may have this creature enter as a copy of any creature on the battlefield.

Conspiracy | {3}{B}{B} | Enchantment
As this enchantment enters, choose a creature type.
Creatures you control are the chosen type. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.

Control Magic | {2}{U}{U} | Enchantment - Aura
Enchant creature
You control enchanted creature.

Giant Growth | {G} | Instant
Target creature gets +3/+3 until end of turn.

Glorious Anthem | {1}{W}{W} | Enchantment
Creatures you control get +1/+1.

Humility | {2}{W}{W} | Enchantment
All creatures lose all abilities and have base power and toughness 1/1.

March of the Machines | {3}{U} | Enchantment
Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value.

Mind Stone | {2} | Artifact
{T}: Add {C}.
{1}, {T}, Sacrifice this artifact: Draw a card.

Mutavault | | Land
{T}: Add {C}.
{1}: This land becomes a 2/2 creature with all creature types until end of turn. It's still a land.

Opalescence | {2}{W}{W} | Enchantment
Each other non-Aura enchantment is a creature in addition to its other types and has base power and base toughness each equal to its mana value.

Quicksilver Gargantuan | {5}{U}{U} | Creature - Shapeshifter | 7/7
You may have this creature enter as a copy of any creature on the battlefield, except it's 7/7.

Sol Ring | {1} | Artifact
{T}: Add {C}{C}.

Tarmogoyf | {1}{G} | Creature - Lhurgoyf | */1+*
Tarmogoyf's power is equal to the number of card types among cards in all graveyards and its toughness is equal to that number plus 1.

The Antiquities War | {3}{U} | Enchantment - Saga
I, II — Look at the top five cards of your library. You may reveal an artifact card from among them and put it into your hand. Put the rest on the bottom of your library in a random order.
III — Artifacts you control become artifact creatures with base power and toughness 5/5 until end of turn.

Turn to Frog | {1}{U} | Instant
Until end of turn, target creature loses all abilities and becomes a blue Frog with base power and toughness 1/1.

Twisted Image | {U} | Instant
Switch target creature's power and toughness until end of turn.
Draw a card.

Urborg, Tomb of Yawgmoth | | Legendary Land
Each land is a Swamp in addition to its other land types.

Wonder | {3}{U} | Creature - Incarnation | 2/2
Flying
As long as this card is in your graveyard and you control an Island, creatures you control have flying.

Woodland Changeling | {1}{G} | Creature - Shapeshifter | 2/2
Changeling
`;
