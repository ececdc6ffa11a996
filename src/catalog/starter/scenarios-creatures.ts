/** Starter creatures for the scenarios, in the form that ../card-list.ts describes. */
export const scenarioCreatures: string = `
Ball Lightning | {R}{R}{R} | Creature - Elemental | 6/1
Trample
Haste
At the beginning of the end step, sacrifice this creature.

Banisher Priest | {1}{W}{W} | Creature - Human Cleric | 2/2
When this creature enters, exile target creature an opponent controls until this creature leaves the battlefield.

Bloodbraid Elf | {2}{R}{G} | Creature - Elf Berserker | 3/2
Haste
Cascade

Boggart Brute | {2}{R} | Creature - Goblin Warrior | 3/2
Menace

Craw Wurm | {4}{G}{G} | Creature - Wurm | 6/4

Darksteel Myr | {3} | Artifact Creature - Myr | 0/1
Indestructible

Dryad Arbor | | Land Creature - Forest Dryad | 1/1 | G

Elesh Norn, Grand Cenobite | {5}{W}{W} | Legendary Creature - Phyrexian Praetor | 4/7
Vigilance
Other creatures you control get +2/+2.
Creatures your opponents control get -2/-2.

Elvish Visionary | {1}{G} | Creature - Elf Shaman | 1/1
When this creature enters, draw a card.

Felidar Sovereign | {4}{W}{W} | Creature - Cat Beast | 4/6
Vigilance
Lifelink
At the beginning of your upkeep, if you have 40 or more life, you win the game.

Fencing Ace | {1}{W} | Creature - Human Soldier | 1/1
Double strike

Glistener Elf | {G} | Creature - Phyrexian Elf Warrior | 1/1
Infect

Goblin Electromancer | {U}{R} | Creature - Goblin Wizard | 2/2
Instant and sorcery spells you cast cost {1} less to cast.

Gray Merchant of Asphodel | {3}{B}{B} | Creature - Zombie | 2/4
When this creature enters, each opponent loses X life, where X is your devotion to black. You gain life equal to the life lost this way.

Guttersnipe | {2}{R} | Creature - Goblin Shaman | 2/2
Whenever you cast an instant or sorcery spell, this creature deals 2 damage to each opponent.

Isamaru, Hound of Konda | {W} | Legendary Creature - Dog | 2/2

Kitchen Finks | {1}{G/W}{G/W} | Creature - Ouphe | 3/2
When this creature enters, you gain 2 life.
Persist

Kor Firewalker | {W}{W} | Creature - Kor Soldier | 2/2
Protection from red
Whenever a player casts a red spell, you may gain 1 life.

Laboratory Maniac | {2}{U} | Creature - Human Wizard | 2/2
If you would draw a card while your library has no cards in it, you win the game instead.

Lim-Dûl's High Guard | {1}{B}{B} | Creature - Skeleton | 2/1
First strike
{1}{B}: Regenerate this creature.

Lord of Atlantis | {U}{U} | Creature - Merfolk | 2/2
Other Merfolk get +1/+1 and have islandwalk.

Magus of the Moon | {2}{R} | Creature - Human Wizard | 2/2
Nonbasic lands are Mountains.

Matter Reshaper | {2}{C} | Creature - Eldrazi | 3/2
When this creature dies, reveal the top card of your library. You may put that card onto the battlefield if it's a permanent card with mana value 3 or less. Otherwise, put that card into your hand.

Merfolk of the Pearl Trident | {U} | Creature - Merfolk | 1/1

Monastery Swiftspear | {R} | Creature - Human Monk | 1/2
Haste
Prowess

Mulldrifter | {4}{U} | Creature - Elemental | 2/2
Flying
When this creature enters, draw two cards.
Evoke {2}{U}

Ninja of the Deep Hours | {3}{U} | Creature - Human Ninja | 2/2
Ninjutsu {1}{U}
Whenever this creature deals combat damage to a player, you may draw a card.

Noble Hierarch | {G} | Creature - Human Druid | 0/1
Exalted
{T}: Add {G}, {W}, or {U}.

Notion Thief | {2}{U}{B} | Creature - Human Rogue | 3/1
Flash
If an opponent would draw a card except the first one they draw in each of their draw steps, instead that player skips that draw and you draw a card.

Ornithopter | {0} | Artifact Creature - Thopter | 0/2
Flying

Platinum Angel | {7} | Artifact Creature - Angel | 4/4
Flying
You can't lose the game and your opponents can't win the game.

Rhox Faithmender | {3}{W} | Creature - Rhino Monk | 1/5
Lifelink
If you would gain life, you gain twice that much life instead.

Serra Angel | {3}{W}{W} | Creature - Angel | 4/4
Flying
Vigilance

Serra Ascendant | {W} | Creature - Human Monk | 1/1
Lifelink
As long as you have 30 or more life, this creature gets +5/+5 and has flying.

Sheoldred, the Apocalypse | {2}{B}{B} | Legendary Creature - Phyrexian Praetor | 4/5
Deathtouch
Whenever you draw a card, you gain 2 life.
Whenever an opponent draws a card, they lose 2 life.

Thalia, Guardian of Thraben | {1}{W} | Legendary Creature - Human Soldier | 2/1
First strike
Noncreature spells cost {1} more to cast.

Thassa's Oracle | {U}{U} | Creature - Merfolk Wizard | 1/3
When this creature enters, look at the top X cards of your library, where X is your devotion to blue. Put up to one of them on top of your library and the rest on the bottom of your library in a random order. If X is greater than or equal to the number of cards in your library, you win the game.

Tomakul Honor Guard | {1}{G} | Creature - Human Soldier | 3/1
Ward {2}

Typhoid Rats | {B} | Creature - Rat | 1/1
Deathtouch

Vampire Nighthawk | {1}{B}{B} | Creature - Vampire Shaman | 2/3
Flying
Deathtouch
Lifelink

Viscera Seer | {B} | Creature - Vampire Wizard | 1/1
Sacrifice a creature: Scry 1.

Walking Ballista | {X}{X} | Artifact Creature - Construct | 0/0
This creature enters with X +1/+1 counters on it.
{4}: Put a +1/+1 counter on this creature.
Remove a +1/+1 counter from this creature: It deals 1 damage to any target.

White Knight | {W}{W} | Creature - Human Knight | 2/2
First strike
Protection from black

Yargle and Multani | {3}{B}{B}{G} | Legendary Creature - Frog Spirit Elemental | 18/6

Young Wolf | {G} | Creature - Wolf | 1/1
Undying

Youthful Knight | {1}{W} | Creature - Human Knight | 2/1
First strike

Zulaport Cutthroat | {1}{B} | Creature - Human Rogue Ally | 1/1
Whenever this creature or another creature you control dies, each opponent loses 1 life and you gain 1 life.
`;
