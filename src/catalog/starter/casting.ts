/** Starter cards, in the form that ../card-list.ts describes. */
export const casting: string = `
Endless One | {X} | Creature - Eldrazi | 0/0
This creature enters with X +1/+1 counters on it.

The Meathook Massacre | {X}{B}{B} | Legendary Enchantment
When The Meathook Massacre enters, each creature gets -X/-X until end of turn.
Whenever a creature you control dies, each opponent loses 1 life.
Whenever a creature an opponent controls dies, you gain 1 life.

Cloudshift | {W} | Instant
Exile target creature you control, then return that card to the battlefield under your control.

Prodigal Pyromancer | {2}{R} | Creature - Human Wizard | 1/1
{T}: This creature deals 1 damage to any target.

Patrol Signaler | {1}{W} | Creature - Kithkin Soldier | 1/1
{1}{W}, {Q}: Create a 1/1 white Kithkin Soldier creature token.

Order of Whiteclay | {1}{W}{W} | Creature - Kithkin Cleric | 1/4
{1}{W}{W}, {Q}: Return target creature card with mana value 3 or less from your graveyard to the battlefield.

Trinisphere | {3} | Artifact
As long as this artifact is untapped, each spell that would cost less than three mana to cast costs three mana to cast.

Dismember | {1}{B/P}{B/P} | Instant
Target creature gets -5/-5 until end of turn.

Karador, Ghost Chieftain | {5}{W}{B}{G} | Legendary Creature - Centaur Spirit | 3/4
This spell costs {1} less to cast for each creature card in your graveyard.
Once during each of your turns, you may cast a creature spell from your graveyard.

Goreclaw, Terror of Qal Sisma | {3}{G} | Legendary Creature - Bear | 4/3
Creature spells you cast with power 4 or greater cost {2} less to cast.
Whenever Goreclaw attacks, each creature you control with power 4 or greater gets +1/+1 and gains trample until end of turn.

Counterspell | {U}{U} | Instant
Counter target spell.
`;
