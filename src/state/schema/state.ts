import * as z from 'zod';
import { STEPS } from '../../model/steps.js';
import { cardSchema } from './card.js';
import { historySchema, triggerEventSchema, zoneName } from './past.js';
import { placedStickers, sheetStickers } from './stickers.js';
import {
  abilityReference,
  amounts,
  FATAL,
  integer,
  modes,
  name,
  reference,
  rulesText,
  targets,
  within,
  word,
} from './values.js';

export const STEP_NAMES = STEPS;

export const ZONE_NAMES = ['battlefield', 'hand', 'library', 'graveyard', 'exile', 'command'] as const;
export type WireZoneName = (typeof ZONE_NAMES)[number];

export const stepSchema = word(STEP_NAMES);

const whySchema = z.object({
  layer: z.string().meta({ description: 'The layer of rule 613, such as "4" or "7c".' }),
  rule: z.string(),
  text: z.string(),
  source: z.string().optional().meta({ description: 'The name of what the effect comes from.' }),
});

const currentSchema = z
  .object({
    name: z.string(),
    types: z.array(z.string()),
    subtypes: z.array(z.string()),
    supertypes: z.array(z.string()),
    colors: z.array(z.string()),
    power: z.number().optional(),
    toughness: z.number().optional(),
    keywords: z.array(z.string()).meta({ description: 'In lower case.' }),
    abilities: z.array(z.string()),
    couldProduce: z.array(z.string()).meta({ description: 'The types of mana it could produce (rule 106.7).' }),
    why: z.array(whySchema).optional().meta({ description: 'With `explain`: the effects applied, in order.' }),
  })
  .meta({ id: 'Current', description: "A permanent's characteristics now. Read-only: ignored in a request." });

const objectFields = {
  card: name.optional().meta({ description: "The card's name, or either face's." }),
  token: rulesText.trim().min(1, FATAL).optional().meta({
    description: 'In place of `card`: "Treasure", or "1/1 white Soldier creature token with flying".',
  }),
  emblem: rulesText.trim().min(1, FATAL).optional().meta({
    description: "In place of `card`, in the command zone: an emblem's text.",
  }),
  unknown: integer(0).optional().meta({ description: 'In place of `card`: that many unknown cards.' }),
  id: reference.optional().meta({ description: 'Stays the same across zones and calls.' }),
  count: integer(0).optional(),
  owner: reference.optional().meta({ description: 'Of a permanent: its owner, if not its controller.' }),
  tapped: z.boolean().optional(),
  counters: amounts.optional().meta({ examples: [{ '+1/+1': 1 }] }),
  damage: integer(0).optional(),
  attachedTo: reference.optional(),
  summoningSick: z.boolean().optional(),
  face: name.optional().meta({ description: 'The name of the face that is up.' }),
  copyOf: name.optional().meta({ description: 'The card that it entered as a copy of (rule 707.5).' }),
  level: integer(1).optional().meta({ description: "A Class's level (rule 716.2)." }),
  room: name.optional().meta({ description: "Of a dungeon in the command zone: the venture marker's room." }),
  lights: z
    .array(z.int().min(1).max(6))
    .max(6)
    .optional()
    .meta({ description: 'Of an Attraction: the numbers that are lit up (rule 717.1). If absent, they are asked.' }),
  stickers: placedStickers,
  faceDown: z.boolean().optional(),
  manifested: z.boolean().optional().meta({
    description: 'Face down, and a creature card may be turned up for its mana cost (rule 701.40).',
  }),
  cloaked: z.boolean().optional().meta({ description: 'As `manifested`, with ward {2} (rule 701.58).' }),
  plotted: z
    .boolean()
    .optional()
    .meta({ description: 'In exile: plotted, on an earlier turn unless `history` has its move (rule 702.170d).' }),
  onAdventure: z.boolean().optional().meta({ description: 'In exile: its owner may play it (rule 715.3d).' }),
  phasedOut: z.boolean().optional(),
  left: word(['graveyard', 'exile', 'hand', 'library', 'command']).optional().meta({
    description: 'Of a permanent: it has gone to that zone this turn, and the entry is as it last was (rule 608.2h).',
  }),
  commander: z.boolean().optional(),
  commanderCasts: integer(0).optional().meta({ description: 'Times cast from the command zone (rule 903.8).' }),
  exiledWith: reference.optional().meta({ description: 'The permanent that exiled this card (rule 607.2a).' }),
  chosen: z
    .union([reference, z.array(reference)])
    .optional()
    .meta({ description: 'What was chosen as it entered: "blue", "Goblin".' }),
  timestamp: integer(0).optional().meta({ description: 'If absent, the order of listing, player by player.' }),
  current: currentSchema.optional(),
};

export const objectSchema = z.strictObject(objectFields).meta({ id: 'GameObject' });

const entrySchema = z.union([
  rulesText.meta({ description: 'A name, with an optional count.', examples: ['Forest', '3 Forest', '3x Forest'] }),
  objectSchema,
]);

const zoneSchema = z
  .union([z.array(entrySchema), integer(0)])
  .meta({ id: 'Zone', description: 'Its cards, or a number of unknown cards.' });

const manaDetailSchema = z.strictObject({
  mana: rulesText.meta({ examples: ['{G}'] }),
  source: reference.optional(),
  text: rulesText.optional().meta({ description: 'The restriction or rider (rule 106.6).' }),
});

const playerFields = {
  id: reference,
  life: integer().optional(),
  startingLife: integer(1).optional(),
  team: reference.optional(),
  counters: amounts.optional().meta({ examples: [{ poison: 2 }] }),
  mana: z
    .string()
    .optional()
    .meta({ description: 'All of the mana pool.', examples: ['{R}{R}'] }),
  manaDetails: z.array(manaDetailSchema).optional().meta({
    description: 'The part of the pool that has a restriction or a rider.',
  }),
  landsPlayed: integer(0).optional(),
  commanderDamage: amounts.optional().meta({ description: 'Combat damage taken from each commander.' }),
  monarch: z.boolean().optional(),
  initiative: z.boolean().optional(),
  completedDungeons: z
    .array(name)
    .max(...within('objects'))
    .optional()
    .meta({ description: 'Their names (rule 309.7).' }),
  sideboard: z
    .array(name)
    .max(...within('objects'))
    .optional()
    .meta({ description: 'Their other cards outside the game (rule 400.11a).' }),
  companion: name.optional().meta({ description: 'Their companion, while it is outside the game (rule 702.139a).' }),
  stickers: sheetStickers,
  lost: z.boolean().optional(),
};

const playerSchema = z
  .strictObject({
    ...playerFields,
    battlefield: zoneSchema.optional(),
    hand: zoneSchema.optional(),
    library: zoneSchema.optional(),
    graveyard: zoneSchema.optional(),
    exile: zoneSchema.optional(),
    command: zoneSchema.optional(),
  })
  .meta({
    id: 'Player',
    description:
      'The battlefield holds what they control, oldest first; the other zones what they own. ' +
      'A library is top first, and 40 unknown cards if absent.',
  });

const turnSchema = z
  .strictObject({
    number: integer(1).optional().meta({ description: 'Default 2.' }),
    active: reference.optional().meta({ description: 'Default: the first player.' }),
    step: stepSchema.optional().meta({ description: 'Default "main1". Its turn-based actions are done.' }),
    priority: reference.nullable().optional().meta({
      description: 'Default: the active player. Null in the untap step and, but for rule 514.3a, in cleanup.',
    }),
    passed: z.array(reference).optional().meta({ description: 'Who has passed in succession (rule 117.4).' }),
  })
  .meta({ id: 'Turn' });

const stackEntrySchema = z
  .strictObject({
    id: reference.optional(),
    card: name.optional().meta({ description: "A spell's card." }),
    face: name.optional(),
    faceDown: z.boolean().optional(),
    copy: z.boolean().optional().meta({ description: 'A copy of a spell, which is no card (rule 707.10).' }),
    commander: z.boolean().optional(),
    commanderCasts: integer(0).optional(),
    stickers: placedStickers,
    source: reference.optional().meta({ description: "In place of `card`: an ability's source." }),
    ability: abilityReference.optional(),
    event: z
      .union([
        triggerEventSchema,
        z
          .array(triggerEventSchema)
          .min(1)
          .max(...within('objects')),
      ])
      .optional()
      .meta({ description: 'What it triggered on; a list for simultaneous events that triggered it once.' }),
    from: zoneName.optional().meta({ description: 'Where a spell was cast from, if neither a hand nor by `using`.' }),
    using: z
      .union([name, z.array(name).max(...within('objects'))])
      .optional()
      .meta({
        description: 'The optional and alternative costs that were paid for a spell, each as often as it was paid.',
        examples: ['kicker', ['flashback', 'kicker']],
      }),
    controller: reference.optional(),
    owner: reference.optional(),
    targets: targets.optional(),
    modes: modes.optional(),
    x: integer(0).optional(),
  })
  .meta({ id: 'StackObject' });

const attackerSchema = z.strictObject({
  attacker: reference,
  defender: reference.optional().meta({ description: 'A player, planeswalker or battle.' }),
  blockedBy: z.array(reference).optional(),
  blocked: z.boolean().optional().meta({ description: 'Blocked, even if no blocker is left (rule 509.1h).' }),
});

const effectSchema = z
  .strictObject({
    id: reference.optional(),
    text: rulesText
      .trim()
      .min(1)
      .meta({ examples: ['Target creature gets +3/+3 until end of turn.'] }),
    controller: reference.optional(),
    source: reference.optional(),
    targets: targets.optional(),
  })
  .meta({ id: 'Effect' });

const stateFields = {
  version: integer(1).optional().meta({ description: 'The format of the state: 1.' }),
  format: word(['constructed', 'commander', 'twoHeadedGiant']).optional(),
  turn: turnSchema.optional(),
  players: z
    .array(playerSchema)
    .min(1)
    .max(...within('players'))
    .meta({ description: 'In turn order.' }),
  cards: z
    .array(cardSchema)
    .max(...within('customCards'))
    .optional()
    .meta({ description: 'Custom cards, or real ones the catalog lacks. They win over the catalog.' }),
  stack: z.array(stackEntrySchema).optional().meta({ description: 'Bottom first.' }),
  combat: z.strictObject({ attackers: z.array(attackerSchema) }).optional(),
  effects: z.array(effectSchema).optional().meta({ description: 'Effects in force.' }),
  history: historySchema.optional(),
  dayNight: word(['day', 'night']).optional().meta({ description: 'Absent while it is neither.' }),
  random: name.optional().meta({ description: "The random generator's position." }),
  internal: z.unknown().optional().meta({
    description: 'All else that the game remembers. Return it unchanged and do not read it.',
  }),
  partial: z.boolean().optional().meta({ description: 'The game at an open question. Refused as input.' }),
};

export const stateSchema = z.strictObject(stateFields).meta({ id: 'State' });

/** A state as a request may write it, shorthand included. */
export type WireState = z.infer<typeof stateSchema>;
export type WirePlayer = z.infer<typeof playerSchema>;
export type WireObject = z.infer<typeof objectSchema>;
export type WireZone = z.infer<typeof zoneSchema>;
export type WireTurn = z.infer<typeof turnSchema>;
export type WireStackEntry = z.infer<typeof stackEntrySchema>;
export type WireAttacker = z.infer<typeof attackerSchema>;
export type WireEffect = z.infer<typeof effectSchema>;
export type WireManaDetail = z.infer<typeof manaDetailSchema>;
export type WireTargets = z.infer<typeof targets>;
export type Current = z.infer<typeof currentSchema>;

/** A player without shorthand, as in a canonical request and in an answer. */
export type FullPlayer = Omit<WirePlayer, WireZoneName> & Record<WireZoneName, WireObject[]> & { life: number };

/** A state without shorthand, as in a canonical request and in an answer. */
export interface FullState extends WireState {
  version: number;
  format: NonNullable<WireState['format']>;
  turn: Required<WireTurn>;
  players: FullPlayer[];
  stack: WireStackEntry[];
  effects: WireEffect[];
}
