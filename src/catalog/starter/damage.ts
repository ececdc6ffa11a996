/** Starter cards, in the form that ../card-list.ts describes. */
export const damage: string = `
Arc Lightning | {2}{R} | Sorcery
Arc Lightning deals 3 damage divided as you choose among one, two, or three targets.

Arrow Volley Trap | {3}{W}{W} | Instant - Trap
If four or more creatures are attacking, you may pay {1}{W} rather than pay this spell's mana cost.
Arrow Volley Trap deals 5 damage divided as you choose among any number of target attacking creatures.

Burrenton Forge-Tender | {W} | Creature - Kithkin Wizard | 1/1
Protection from red
Sacrifice this creature: Prevent all damage a red source of your choice would deal this turn.

Colossal Dreadmaw | {4}{G}{G} | Creature - Dinosaur | 6/6
Trample

Deflecting Palm | {R}{W} | Instant
The next time a source of your choice would deal damage to you this turn, prevent that damage. If damage is prevented this way, Deflecting Palm deals that much damage to that source's controller.

Flame Rift | {1}{R} | Sorcery
Flame Rift deals 4 damage to each player.

Fog | {G} | Instant
Prevent all combat damage that would be dealt this turn.

Furnace of Rath | {1}{R}{R}{R} | Enchantment
If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.

Harm's Way | {W} | Instant
The next 2 damage that a source of your choice would deal to you and/or permanents you control this turn is dealt to any target instead.

Jund Sojourners | {B}{R}{G} | Creature - Lizard Shaman | 3/2
When you cycle this card and when this creature dies, you may have it deal 1 damage to any target.
Cycling {2}{R}

Mogg Fanatic | {R} | Creature - Goblin | 1/1
Sacrifice this creature: It deals 1 damage to any target.

Pariah | {2}{W} | Enchantment - Aura
Enchant creature
All damage that would be dealt to you is dealt to enchanted creature instead.

Phantom Centaur | {2}{G}{G} | Creature - Centaur Spirit | 2/0
Protection from black
This creature enters with three +1/+1 counters on it.
If damage would be dealt to this creature, prevent that damage. Remove a +1/+1 counter from this creature.

Prodigal Pyromancer | {2}{R} | Creature - Human Wizard | 1/1
{T}: This creature deals 1 damage to any target.

Skullcrack | {1}{R} | Instant
Players can't gain life this turn. Damage can't be prevented this turn. Skullcrack deals 3 damage to target player or planeswalker.

Soul-Scar Mage | {R} | Creature - Human Wizard | 1/2
Prowess
If a source you control would deal noncombat damage to a creature an opponent controls, put that many -1/-1 counters on that creature instead.

Torbran, Thane of Red Fell | {1}{R}{R}{R} | Legendary Creature - Dwarf Noble | 2/4
If a red source you control would deal damage to an opponent or a permanent an opponent controls, it deals that much damage plus 2 instead.
`;
