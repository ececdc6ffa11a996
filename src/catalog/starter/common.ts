/** Starter cards, in the form that ../card-list.ts describes. */
export const common: string = `
Plains | | Basic Land - Plains

Island | | Basic Land - Island

Swamp | | Basic Land - Swamp

Mountain | | Basic Land - Mountain

Forest | | Basic Land - Forest

Grizzly Bears | {1}{G} | Creature - Bear | 2/2

Hill Giant | {3}{R} | Creature - Giant | 3/3

Llanowar Elves | {G} | Creature - Elf Druid | 1/1
{T}: Add {G}.

Lightning Bolt | {R} | Instant
Lightning Bolt deals 3 damage to any target.

Lava Axe | {4}{R} | Sorcery
Lava Axe deals 5 damage to target player or planeswalker.

Mending Hands | {W} | Instant
Prevent the next 4 damage that would be dealt to any target this turn.

Quest for Pure Flame | {R} | Enchantment
Whenever a source you control deals damage to an opponent, you may put a quest counter on this enchantment.
Remove four quest counters from this enchantment and sacrifice it: If any source you control would deal damage to a permanent or player this turn, it deals double that damage to that permanent or player instead.

[split]
Fire | {1}{R} | Instant
Fire deals 2 damage divided as you choose among one or two targets.
//
Ice | {1}{U} | Instant
Tap target permanent.
Draw a card.
`;
