import type { CardData } from '../../src/model/card-data.js';
import { SUBTYPES } from '../../src/model/card-types.js';
import { someNode } from '../../src/model/walk.js';
import { compileCard } from '../../src/oracle/index.js';
import { namesOf, textOf } from '../coverage/pool.js';

// Made-up cards that each fit many descriptions.

const ALL_COLORS = '{W}{U}{B}{R}{G}';

const prop = (name: string, mana_cost: string, type_line: string, oracle_text = '', size?: number): CardData => ({
  name: `Prop ${name}`,
  mana_cost,
  type_line,
  oracle_text,
  ...(size !== undefined && { power: `${size}`, toughness: `${size}` }),
});

const without = (subtypes: readonly string[], ruled: string): string =>
  subtypes.filter((subtype) => !ruled.split(' ').includes(subtype)).join(' ');

const PROPS: readonly CardData[] = [
  prop(
    'Chimera',
    ALL_COLORS,
    'Snow Artifact Enchantment Creature — Shapeshifter',
    'Changeling\nFlash\nWhen this creature enters, you gain 1 life.\nCycling {9}',
    5,
  ),
  prop(
    'Legend',
    ALL_COLORS,
    'Legendary Artifact Enchantment Land Creature — Shapeshifter Forest Island Swamp Mountain Plains',
    'Changeling\nFlying, first strike, vigilance, trample, haste, reach, lifelink, deathtouch\n{0}: Tap target creature.',
    4,
  ),
  prop('Husk', '{7}', 'Creature — Shapeshifter', 'Changeling\nShadow, horsemanship, islandwalk, infect\nMorph {9}', 2),
  // Glorious Anthem makes it a 1/1.
  prop('Zero', '{1}{W}', 'Creature — Shapeshifter', 'Changeling', 0),
  prop('One', '{U}', 'Creature — Shapeshifter', 'Changeling', 1),
  prop('Three', '{2}{R}', 'Creature — Shapeshifter', 'Changeling\nDefender', 3),
  prop('Giant', '{9}{G}', 'Creature — Shapeshifter', 'Changeling', 12),
  prop('Land', '', `Basic Snow Land — ${SUBTYPES.land.join(' ')}`),
  prop(
    'Relic',
    '{2}',
    `Artifact Enchantment — ${without([...SUBTYPES.artifact, ...SUBTYPES.enchantment], 'Attraction Aura Case Class Role Room Saga')}`,
  ),
  prop('Saga', '{0}', 'Enchantment — Saga', 'I — You gain 1 life.'),
  prop('Aura', '{1}', 'Enchantment — Aura Curse', 'Enchant permanent'),
  prop('Room', '{1}', 'Enchantment — Room'),
  prop('Gear', '{1}', 'Artifact — Equipment'),
  prop(
    'Spell',
    `{X}${ALL_COLORS}`,
    'Kindred Instant — Shapeshifter Arcane Lesson Trap',
    'Changeling\nTap target permanent.\nFlashback {9}',
  ),
  { ...prop('Rite', '{1}', 'Sorcery', 'Target player gains 1 life.'), color_indicator: [...'WUBRG'] },
];

/** The names of other cards that a card asks for. */
export function namesIn(card: CardData): string[] {
  const names = new Set<string>();
  someNode(compileCard(card).faces, (node) => {
    const words = 'quality' in node && node.quality === 'name' && 'words' in node ? node.words : undefined;
    for (const word of Array.isArray(words) ? words : []) names.add(word);
    return false;
  });
  return [...names].filter((name) => !namesOf(card).includes(name));
}

/** The props for a card: those above, a planeswalker of the types that it names, and stand-ins for the cards. */
export function propsFor(card: CardData): CardData[] {
  const text = textOf(card);
  const walkers = SUBTYPES.planeswalker.filter((subtype) => text.includes(subtype));
  return [
    ...PROPS,
    {
      ...prop('Walker', ALL_COLORS, ['Legendary Planeswalker — Jace', ...walkers].join(' '), '0: Scry 1.'),
      loyalty: '5',
    },
    ...namesIn(card).map((name) => ({ ...prop('', '', 'Artifact Land Creature — Shapeshifter', '', 3), name })),
  ];
}
