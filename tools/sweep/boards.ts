import type { CardData } from '../../src/model/card-data.js';
import { isMeldResult } from '../../src/model/characteristics.js';
import { compileCard } from '../../src/oracle/index.js';
import { textOf } from '../coverage/pool.js';
import { namesIn, propsFor } from './props.js';

/** The id of the card under test. */
export const TESTED = 'tested';

export const MANA = ['W', 'U', 'B', 'R', 'G', 'C'].map((type) => `{${type}}`.repeat(8)).join('');

/** Where the card under test starts. */
export interface Placing {
  card: CardData;
  zone: string;
  /** More fields of its entry, such as `face`. */
  entry?: object;
}

export type Board = (placing: Placing) => object;

type Zones = Record<string, unknown[]>;

const VANILLA = ['Grizzly Bears', 'Serra Angel', 'Ornithopter', 'Pacifism', 'Shock', 'Divination', 'Forest'];

function joined(...parts: Zones[]): Zones {
  const zones: Zones = {};
  for (const [zone, entries] of parts.flatMap(Object.entries)) zones[zone] = [...(zones[zone] ?? []), ...entries];
  return zones;
}

const tested = ({ card, zone, entry }: Placing, more?: object): Zones => ({
  [zone]: [{ card: card.name, id: TESTED, ...more, ...entry }],
});

/** What the moments of `moments.ts` name. */
const essentials = (id: string): Zones => ({
  battlefield: [
    { card: 'Serra Angel', id: `${id}-angel` },
    { card: 'Walking Corpse', id: `${id}-corpse`, tapped: true },
  ],
  library: [...VANILLA, '20 Island'],
});

const usual = (id: string): Zones =>
  joined(essentials(id), {
    battlefield: [
      ...['Plains', 'Island', 'Badlands', 'Mountain', 'Snow-Covered Forest', 'Llanowar Elves'],
      ...['Ornithopter', 'Glorious Anthem'],
      ...['Bonesplitter', 'Holy Strength'].map((card) => ({ card, attachedTo: `${id}-corpse` })),
    ],
    hand: ['Forest', 'Raging Goblin', 'Shock', 'Opt', 'Memnite', 'Fervor'],
    graveyard: VANILLA,
  });

/** A target of most kinds on each side, cards in every zone, and mana of every type. */
export const standard: Board = (placing) => ({
  players: [
    { id: 'alice', life: 50, mana: MANA, ...joined(usual('alice'), tested(placing)) },
    { id: 'bob', life: 50, ...joined(usual('bob'), { battlefield: ['Jace Beleren'] }) },
  ],
});

/** The kinds of counter that the text names, in a number that pays for most things and kills nothing. */
function countersFor(card: CardData, size: number): Record<string, number> {
  const text = textOf(card).replace(/\(.*?\)/g, '');
  const kinds = [...text.matchAll(/([+-]\d\/[+-]\d|\b[a-z]+) counters?\b/g)].map(([, kind = '']) => kind);
  const named = kinds.filter((kind) => !/^(a|all|more|of|the|that|those|no|and|or|may|lore|defense|level)$/.test(kind));
  const implied = [/Level up/.test(text) && 'level', /Station/.test(text) && 'charge', 'charge'];
  const all = [...named, ...implied.filter((kind) => kind !== false)];
  return Object.fromEntries(all.map((kind) => [kind, kind.includes('-') ? 1 : size]));
}

const CHOICES: [RegExp, string][] = [
  [/As .* enters, choose .*card name/, 'Shock'],
  [/As .* enters, choose (a creature type|.*\bElf\b)/, 'Elf'],
  [/As .* enters, choose a color/, 'blue'],
  [/As .* enters, choose (a player|an opponent)/, 'bob'],
];

function choiceFor(card: CardData): object {
  const [, chosen] = CHOICES.find(([words]) => words.test(textOf(card))) ?? [];
  return { chosen };
}

function hostFor(card: CardData): string {
  const text = textOf(card);
  return /Enchant (player|opponent)/.test(text) ? 'bob' : /Enchant non/.test(text) ? 'alice-angel' : 'alice-legend';
}

function plenty(id: string, card: CardData, counters: object): Zones {
  const named = namesIn(card);
  const copies = isMeldResult(compileCard(card)) ? [] : [card.name];
  const cards = ['8 Prop Chimera', 'Prop Legend', 'Prop Spell', 'Prop Rite', 'Prop Land', 'Prop Husk', 'Prop Walker'];
  const sizes = ['Prop Zero', 'Prop One', 'Prop Three', 'Prop Giant'];
  return joined(usual(id), {
    battlefield: [
      ...['10 Prop Chimera', '10 Prop Land', '3 Prop Relic', 'Prop Room', 'Prop Walker', 'Prop Husk', ...sizes],
      { card: 'Prop Legend', id: `${id}-legend`, commander: true, counters: { ...counters, '+1/+1': 5 } },
      { card: 'Prop Chimera', tapped: true, damage: 1, counters },
      { card: 'Prop One', tapped: true },
      { token: 'copy of Prop One', id: `${id}-token` },
      { card: 'Prop Land', id: `${id}-land`, tapped: true, counters },
      { card: 'Prop Aura', attachedTo: `${id}-land` },
      { card: 'Prop Relic', tapped: true, counters },
      { card: 'Grizzly Bears', id: `${id}-hidden`, faceDown: true },
      ...['Treasure', 'Food'].map((token) => ({ token })),
      { card: 'Hill Giant', owner: id === 'alice' ? 'bob' : 'alice' },
      { token: 'copy of Prop Chimera', count: 5 },
      { token: 'copy of Prop Relic', count: 13 },
      ...named,
    ],
    hand: [...cards, ...sizes, 'Prop Relic', ...copies, ...named],
    graveyard: [
      ...cards,
      'Prop Gear',
      'Prop Saga',
      'Prop Relic',
      ...sizes,
      '3 Prop Spell',
      '4 Prop Land',
      ...copies,
      ...copies,
      ...named,
    ],
    exile: [{ card: 'Prop Chimera', count: 2, counters }, 'Prop Spell', { card: 'Forest', faceDown: true }],
  });
}

/** Plenty of everything that a cost, a target or a condition may ask for. */
const rich =
  (counterCount: number, entry?: object): Board =>
  (placing) => {
    const { card, zone } = placing;
    const counters = countersFor(card, counterCount);
    const loyalty = /Planeswalker/.test(card.type_line ?? '') && { loyalty: 30 };
    const isAura = zone === 'battlefield' && /\b(Aura|Equipment)\b/.test(card.type_line ?? '');
    const onBattlefield = { counters: { ...counters, ...loyalty }, ...choiceFor(card), ...entry };
    const own = zone === 'battlefield' ? onBattlefield : zone === 'exile' ? { counters } : {};
    const linked: Zones =
      zone === 'battlefield' && !isAura
        ? {
            exile: ['Prop Chimera', 'Prop Spell', 'Prop Land'].map((name) => ({ card: name, exiledWith: TESTED })),
            battlefield: [{ card: 'Prop Gear', attachedTo: TESTED }],
          }
        : {};
    const host = isAura && { attachedTo: hostFor(card) };
    const player = { life: 200, counters: { energy: 60, poison: 3, experience: 5, rad: 0 }, mana: MANA };
    return {
      cards: propsFor(card),
      players: [
        {
          id: 'alice',
          ...player,
          ...joined(plenty('alice', card, counters), tested(placing, { ...own, ...host }), linked),
        },
        { id: 'bob', ...player, ...plenty('bob', card, counters) },
      ],
    };
  };

/** Alice is behind in everything: for "no cards in hand", "5 or less life" and "more lands than you". */
const poor: Board = (placing) => ({
  cards: propsFor(placing.card),
  players: [
    { id: 'alice', life: 5, mana: MANA, ...joined(essentials('alice'), tested(placing)) },
    { id: 'bob', life: 10, mana: MANA, ...plenty('bob', placing.card, {}) },
  ],
});

/** Nothing but the card. */
const barren: Board = (placing) => ({
  players: [
    { id: 'alice', life: 1, mana: MANA, library: ['9 Island'], ...tested(placing) },
    { id: 'bob', library: ['9 Island'] },
  ],
});

/** In the order in which they are tried. */
export const BOARDS: readonly Board[] = [standard, rich(50), poor, barren, rich(0, { tapped: true })];
