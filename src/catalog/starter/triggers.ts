/** Starter cards, in the form that ../card-list.ts describes. */
export const triggers: string = `
Abzan Charm | {W}{B}{G} | Instant
Choose one —
• Exile target creature with power 3 or greater.
• You draw two cards and you lose 2 life.
• Distribute two +1/+1 counters among one or two target creatures.

Accursed Marauder | {1}{B} | Creature - Zombie Warrior | 2/1
When this creature enters, each player sacrifices a nontoken creature of their choice.

Arcbond | {2}{R} | Instant
Choose target creature. Whenever that creature is dealt damage this turn, it deals that much damage to each other creature and each player.

Banishing Light | {2}{W} | Enchantment
When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield.

Beastbond Outcaster | {2}{G} | Creature - Human Druid | 3/3
When this creature enters, if you control a creature with power 4 or greater, draw a card.
Plot {1}{G}

Blood Artist | {1}{B} | Creature - Vampire | 0/1
Whenever this creature or another creature dies, target player loses 1 life and you gain 1 life.

Child of Night | {1}{B} | Creature - Vampire | 2/1
Lifelink

Disenchant | {1}{W} | Instant
Destroy target artifact or enchantment.

Doomed Traveler | {W} | Creature - Human Soldier | 1/1
When this creature dies, create a 1/1 white Spirit creature token with flying.

Electrolyze | {1}{U}{R} | Instant
Electrolyze deals 2 damage divided as you choose among one or two targets.
Draw a card.

Emperor Crocodile | {3}{G} | Creature - Crocodile | 5/5
When you control no other creatures, sacrifice this creature.

Flickerwisp | {1}{W}{W} | Creature - Elemental | 3/1
Flying
When this creature enters, exile another target permanent. Return that card to the battlefield under its owner's control at the beginning of the next end step.

Gladecover Scout | {G} | Creature - Elf Scout | 1/1
Hexproof

Murder | {1}{B}{B} | Instant
Destroy target creature.

Panharmonicon | {4} | Artifact
If an artifact or creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.

Rumbling Baloth | {2}{G}{G} | Creature - Beast | 4/4

Soul Warden | {W} | Creature - Human Cleric | 1/1
Whenever another creature enters, you gain 1 life.

Swords to Plowshares | {W} | Instant
Exile target creature. Its controller gains life equal to its power.

Torpor Orb | {2} | Artifact
Creatures entering don't cause abilities to trigger.
`;
