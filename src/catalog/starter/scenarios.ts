/** Starter cards for the scenarios, other than creatures, in the form that ../card-list.ts describes. */
export const scenarios: string = `
Abrupt Decay | {B}{G} | Instant
This spell can't be countered.
Destroy target nonland permanent with mana value 3 or less.

Ancient Tomb | | Land
{T}: Add {C}{C}. This land deals 2 damage to you.

Anger of the Gods | {1}{R}{R} | Sorcery
Anger of the Gods deals 3 damage to each creature. If a creature dealt damage this way would die this turn, exile it instead.

Basilisk Collar | {1} | Artifact - Equipment
Equipped creature has deathtouch and lifelink.
Equip {2}

Battlegrowth | {G} | Instant
Put a +1/+1 counter on target creature.

Blossoming Defense | {G} | Instant
Target creature you control gets +2/+2 and gains hexproof until end of turn.

Boon Reflection | {4}{W} | Enchantment
If you would gain life, you gain twice that much life instead.

Cavern of Souls | | Land
As this land enters, choose a creature type.
{T}: Add {C}.
{T}: Add one mana of any color. Spend this mana only to cast a creature spell of the chosen type, and that spell can't be countered.

Chalice of the Void | {X}{X} | Artifact
This artifact enters with X charge counters on it.
Whenever a player casts a spell with mana value equal to the number of charge counters on this artifact, counter that spell.

Command Tower | | Land
{T}: Add one mana of any color in your commander's color identity.

Cyclonic Rift | {1}{U} | Instant
Return target nonland permanent you don't control to its owner's hand.
Overload {6}{U}

Dark Ritual | {B} | Instant
Add {B}{B}{B}.

Darksteel Mutation | {1}{W} | Enchantment - Aura
Enchant creature
Enchanted creature is an Insect artifact creature with base power and toughness 0/1 and has indestructible, and it loses all other abilities, card types, and creature types.

Day of Judgment | {2}{W}{W} | Sorcery
Destroy all creatures.

Diabolic Edict | {1}{B} | Instant
Target player sacrifices a creature of their choice.

Evolving Wilds | | Land
{T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.

Fling | {1}{R} | Instant
As an additional cost to cast this spell, sacrifice a creature.
Fling deals damage equal to the sacrificed creature's power to any target.

Grapeshot | {1}{R} | Sorcery
Grapeshot deals 1 damage to any target.
Storm

Jump | {U} | Instant
Target creature gains flying until end of turn.

Leyline of the Void | {2}{B}{B} | Enchantment
If this card is in your opening hand, you may begin the game with it on the battlefield.
If a card would be put into an opponent's graveyard from anywhere, exile it instead.

Lightning Greaves | {2} | Artifact - Equipment
Equipped creature has haste and shroud.
Equip {0}

Lightning Helix | {R}{W} | Instant
Lightning Helix deals 3 damage to any target and you gain 3 life.

Mycosynth Lattice | {6} | Artifact
All permanents are artifacts in addition to their other types.
All cards that aren't on the battlefield, spells, and permanents are colorless.
Players may spend mana as though it were mana of any color.

Oblivion Ring | {2}{W} | Enchantment
When this enchantment enters, exile another target nonland permanent.
When this enchantment leaves the battlefield, return the exiled card to the battlefield under its owner's control.

Omniscience | {7}{U}{U}{U} | Enchantment
You may cast spells from your hand without paying their mana costs.

Overrun | {2}{G}{G}{G} | Sorcery
Creatures you control get +3/+3 and gain trample until end of turn.

Pithing Needle | {1} | Artifact
As this artifact enters, choose a card name.
Activated abilities of sources with the chosen name can't be activated unless they're mana abilities.

Prey Upon | {G} | Sorcery
Target creature you control fights target creature you don't control.

Propaganda | {2}{U} | Enchantment
Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.

Pyroclasm | {1}{R} | Sorcery
Pyroclasm deals 2 damage to each creature.

Rancor | {G} | Enchantment - Aura
Enchant creature
Enchanted creature gets +2/+0 and has trample.
When this Aura is put into a graveyard from the battlefield, return it to its owner's hand.

Remand | {1}{U} | Instant
Counter target spell. If that spell is countered this way, put it into its owner's hand instead of into that player's graveyard.
Draw a card.

Shock | {R} | Instant
Shock deals 2 damage to any target.

Skullclamp | {1} | Artifact - Equipment
Equipped creature gets +1/-1.
Whenever equipped creature dies, draw two cards.
Equip {1}

Solemnity | {2}{W} | Enchantment
Players can't get counters.
Counters can't be put on artifacts, creatures, enchantments, or lands.

Stifle | {U} | Instant
Counter target activated or triggered ability.

Stoke the Flames | {2}{R}{R} | Instant
Convoke
Stoke the Flames deals 4 damage to any target.

Sudden Shock | {1}{R} | Instant
Split second
Sudden Shock deals 2 damage to any target.

Tainted Remedy | {2}{B} | Enchantment
If an opponent would gain life, that player loses that much life instead.

Temur Battle Rage | {1}{R} | Instant
Target creature gains double strike until end of turn.
Ferocious — That creature also gains trample until end of turn if you control a creature with power 4 or greater.

Think Twice | {1}{U} | Instant
Draw a card.
Flashback {2}{U}

Toxic Deluge | {2}{B} | Sorcery
As an additional cost to cast this spell, pay X life.
All creatures get -X/-X until end of turn.

Twincast | {U}{U} | Instant
Copy target instant or sorcery spell. You may choose new targets for the copy.

Worship | {3}{W} | Enchantment
If you control a creature, damage that would reduce your life total to less than 1 reduces it to 1 instead.
`;
