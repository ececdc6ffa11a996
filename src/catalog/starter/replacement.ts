/** Starter cards, in the form that ../card-list.ts describes. */
export const replacement: string = `
Chatterfang, Squirrel General | {2}{G} | Legendary Creature - Squirrel Warrior | 3/3
Forestwalk
If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead.
{B}, Sacrifice X Squirrels: Target creature gets +X/-X until end of turn.

Darksteel Colossus | {11} | Artifact Creature - Golem | 11/11
Trample
Indestructible
If Darksteel Colossus would be put into a graveyard from anywhere, reveal Darksteel Colossus and shuffle it into its owner's library instead.

Doubling Season | {4}{G} | Enchantment
If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.
If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.

Drudge Skeletons | {1}{B} | Creature - Skeleton | 1/1
{B}: Regenerate this creature.

Endless One | {X} | Creature - Eldrazi | 0/0
This creature enters with X +1/+1 counters on it.

Glacial Fortress | | Land
This land enters tapped unless you control a Plains or an Island.
{T}: Add {W} or {U}.

Hardened Scales | {G} | Enchantment
If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.

Hyena Umbra | {W} | Enchantment - Aura
Enchant creature
Enchanted creature gets +1/+1 and has first strike.
Umbra armor

Kalitas, Traitor of Ghet | {2}{B}{B} | Legendary Creature - Vampire Warrior | 3/4
Lifelink
If a nontoken creature an opponent controls would die, instead exile that card and create a 2/2 black Zombie creature token.
{2}{B}, Sacrifice another Vampire or Zombie: Put two +1/+1 counters on Kalitas.

Orb of Dreams | {3} | Artifact
Permanents enter tapped.

Rest in Peace | {1}{W} | Enchantment
When this enchantment enters, exile all graveyards.
If a card or token would be put into a graveyard from anywhere, exile it instead.

Steam Vents | | Land - Island Mountain
As this land enters, you may pay 2 life. If you don't, it enters tapped.

Stinkweed Imp | {2}{B} | Creature - Imp | 1/2
Flying
Whenever this creature deals combat damage to a creature, destroy that creature.
Dredge 5

Thought Reflection | {4}{U}{U}{U} | Enchantment
If you would draw a card, draw two cards instead.

Wrath of God | {2}{W}{W} | Sorcery
Destroy all creatures. They can't be regenerated.
`;
