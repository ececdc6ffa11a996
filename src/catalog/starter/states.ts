/** Starter cards, in the form that ../card-list.ts describes. */
export const states: string = `
Act of Treason | {2}{R} | Sorcery
Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.

Ajani's Mantra | {1}{W} | Enchantment
At the beginning of your upkeep, you may gain 1 life.

Ancient Ziggurat | | Land
{T}: Add one mana of any color. Spend this mana only to cast a creature spell.

Angrath's Marauders | {5}{R}{R} | Creature - Human Pirate | 4/4
If a source you control would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.

Arc Lightning | {2}{R} | Sorcery
Arc Lightning deals 3 damage divided as you choose among one, two, or three targets.

Banishing Light | {2}{W} | Enchantment
When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield.

Blaze | {X}{R} | Sorcery
Blaze deals X damage to any target.

Blood Artist | {1}{B} | Creature - Vampire | 0/1
Whenever this creature or another creature dies, target player loses 1 life and you gain 1 life.

Bonesplitter | {1} | Artifact - Equipment
Equipped creature gets +2/+0.
Equip {1}

Clone | {3}{U} | Creature - Shapeshifter | 0/0
You may have this creature enter as a copy of any creature on the battlefield.

Control Magic | {2}{U}{U} | Enchantment - Aura
Enchant creature
You control enchanted creature.

Counterspell | {U}{U} | Instant
Counter target spell.

Dictate of the Twin Gods | {3}{R}{R} | Enchantment
Flash
If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.

Disenchant | {1}{W} | Instant
Destroy target artifact or enchantment.

Divination | {2}{U} | Sorcery
Draw two cards.

Drudge Skeletons | {1}{B} | Creature - Skeleton | 1/1
{B}: Regenerate this creature.

Exquisite Blood | {4}{B} | Enchantment
Whenever an opponent loses life, you gain that much life.

Fiery Emancipation | {3}{R}{R}{R} | Enchantment
If a source you control would deal damage to a permanent or player, it deals triple that damage to that permanent or player instead.

Fog | {G} | Instant
Prevent all combat damage that would be dealt this turn.

Frost Breath | {2}{U} | Instant
Tap up to two target creatures. Those creatures don't untap during their controller's next untap step.

Furnace of Rath | {1}{R}{R}{R} | Enchantment
If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.

Giant Growth | {G} | Instant
Target creature gets +3/+3 until end of turn.

Gladecover Scout | {G} | Creature - Elf Scout | 1/1
Hexproof

Glorious Anthem | {1}{W}{W} | Enchantment
Creatures you control get +1/+1.

Jace Beleren | {1}{U}{U} | Legendary Planeswalker - Jace | 3
+2: Each player draws a card.
−1: Target player draws a card.
−10: Target player mills twenty cards.

Mind Rot | {2}{B} | Sorcery
Target player discards two cards.

Pacifism | {1}{W} | Enchantment - Aura
Enchant creature
Enchanted creature can't attack or block.

Parallel Lives | {3}{G} | Enchantment
If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.

Prodigal Pyromancer | {2}{R} | Creature - Human Wizard | 1/1
{T}: This creature deals 1 damage to any target.

Raise the Alarm | {1}{W} | Instant
Create two 1/1 white Soldier creature tokens.

Rampant Growth | {1}{G} | Sorcery
Search your library for a basic land card, put that card onto the battlefield tapped, then shuffle.

Sanguine Bond | {3}{B}{B} | Enchantment
Whenever you gain life, target opponent loses that much life.

Soul Warden | {W} | Creature - Human Cleric | 1/1
Whenever another creature enters, you gain 1 life.

Thatcher Revolt | {2}{R} | Sorcery
Create three 1/1 red Human creature tokens with haste. Sacrifice those tokens at the beginning of the next end step.

Time Warp | {3}{U}{U} | Sorcery
Target player takes an extra turn after this one.

Unsummon | {U} | Instant
Return target creature to its owner's hand.

Voice of All | {2}{W}{W} | Creature - Angel | 2/2
Flying
As this creature enters, choose a color.
This creature has protection from the chosen color.

Wrath of God | {2}{W}{W} | Sorcery
Destroy all creatures. They can't be regenerated.
`;
