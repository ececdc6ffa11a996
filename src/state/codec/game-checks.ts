import type { GameEvent, Sighting } from '../../engine/game/event.js';
import type { Binding, Frame } from '../../engine/game/frame.js';
import type {
  Delayed,
  Game,
  Lasting,
  PendingReturn,
  Player,
  PooledMana,
  Span,
  Trigger,
} from '../../engine/game/game.js';
import type {
  AbilityUse,
  CastRecord,
  Current,
  GameObject,
  Grant,
  Held,
  Part,
  StackItem,
} from '../../engine/game/object.js';
import type { Placed } from '../../engine/game/stickers.js';
import type { Attack, Combat, ExtraTurn, Turn } from '../../engine/game/turn.js';
import type { Fixed } from '../../engine/layers/fixed.js';
import type { Instruction } from '../../model/ability.js';
import type { Departure, ManaRider } from '../../model/casting.js';
import type { LastingEffect } from '../../model/effect.js';
import { MANA_TYPES } from '../../model/mana.js';
import { STEPS } from '../../model/steps.js';
import { ORIGINS } from '../../model/zones.js';
import { isRecord } from '../json.js';
import { ability, card, characteristics, manaCost, node, sticker, triggered } from './card-checks.js';
import {
  absent,
  amount,
  type Check,
  type Checks,
  changesTo,
  count,
  either,
  flag,
  listOf,
  mapOf,
  maybe,
  oneOf,
  open,
  recordOf,
  text,
  whole,
} from './checks.js';

// What the data in `internal` must be like. Its sum only shows accidents: anyone can work one out.

const object: Check<GameObject> = (value) => isRecord(value) && value.is === 'object';
const player: Check<Player> = (value) => isRecord(value) && value.is === 'player';
const entity = either(object, player);
const objects = listOf(object);
const players = listOf(player);
const words = listOf(text);
const zone = oneOf(ORIGINS);
const step = oneOf(STEPS);
const manaType = oneOf(MANA_TYPES);
const amounts = mapOf(text, whole);

const binding = recordOf<Binding>({
  entities: maybe(listOf(entity)),
  amount: maybe(amount),
  words: maybe(words),
  done: maybe(flag),
  doers: maybe(listOf(entity)),
  shares: maybe(listOf(count)),
  results: maybe(listOf(whole)),
});

const grant: Check<Grant> = recordOf<Grant>({ frame: (value) => frame(value), timestamp: whole });

const frame = recordOf<Frame>({
  controller: player,
  source: object,
  ability: maybe(ability),
  grant: maybe(grant),
  slots: mapOf(text, binding),
  x: maybe(whole),
  followed: maybe(objects),
});

const span = recordOf<Span>({ since: count, players: maybe(players) });

const fixed = recordOf<Fixed>({
  power: maybe(whole),
  toughness: maybe(whole),
  words: maybe(words),
  player: maybe(player),
  copied: maybe(characteristics),
  texts: maybe(mapOf(object, listOf(ability))),
  abilities: maybe(listOf(ability)),
});

function fitsItsNode({ node: { effects }, index, affected, fixed: values }: Lasting): boolean {
  const effect = effects[index];
  if (effect?.kind !== 'modify') return effect !== undefined;
  return affected !== undefined && values?.length === effect.changes.length;
}

const lasting = recordOf<Lasting>(
  {
    node: node<LastingEffect>('lasting'),
    index: count,
    frame,
    timestamp: count,
    span,
    affected: maybe(listOf(entity)),
    fixed: maybe(listOf(fixed)),
    shield: maybe(amount),
    used: maybe(recordOf<NonNullable<Lasting['used']>>({ turn: count, count })),
  },
  fitsItsNode,
);

const delayed = recordOf<Delayed>({
  ability: triggered,
  frame,
  expires: maybe(oneOf(['endOfTurn', 'endOfCombat', 'nextTurn', 'endOfNextTurn', 'never'])),
  span,
  once: flag,
});

const sighting = recordOf<Sighting>({
  object,
  values: recordOf<Sighting['values']>({
    ...{ controller: player, name: text, colors: words, supertypes: words, types: words, subtypes: words },
    everyCreatureType: flag,
  }),
  faceDown: maybe(flag),
});

const event = recordOf<GameEvent>({
  type: text,
  subject: maybe(entity),
  player: maybe(player),
  source: maybe(object),
  other: maybe(entity),
  result: maybe(object),
  amount: maybe(amount),
  power: maybe(whole),
  excess: maybe(amount),
  from: maybe(zone),
  to: maybe(zone),
  how: maybe(text),
  counter: maybe(text),
  byRule: maybe(flag),
  combat: maybe(flag),
  step: maybe(step),
  pastCombat: maybe(flag),
  mana: maybe(listOf(manaType)),
  sightings: maybe(listOf(sighting)),
  recorded: absent,
});

const attack = recordOf<Attack>({
  attacker: object,
  defender: entity,
  defenderRemoved: maybe(flag),
  defendingPlayer: player,
  band: maybe(count),
  blockers: objects,
  blocked: maybe(flag),
});

const combat = recordOf<Combat>({
  attacks: listOf(attack),
  blockers: objects,
  ended: maybe(listOf(recordOf<{ attacker: GameObject; blocker: GameObject }>({ attacker: object, blocker: object }))),
  firstStrikers: maybe(objects),
});

export const gameFields = changesTo<Game>({
  ...{ format: open, players: open, battlefield: open, stack: open, turn: open },
  ...{ monarch: open, dayNight: open, random: open, run: open },
  combat: maybe(combat),
  lasting: listOf(lasting),
  delayed: listOf(delayed),
  returns: listOf(
    recordOf<PendingReturn>({
      objects,
      to: zone,
      until: object,
      untilRivalOf: maybe(player),
      phaseIn: maybe(oneOf(['tapped', 'asTheyWere'] as const)),
    }),
  ),
  waiting: listOf(
    recordOf<Trigger>({ ability: triggered, frame, stackId: maybe(text), about: maybe(text), cause: absent }),
  ),
  history: recordOf<Game['history']>({ thisTurn: listOf(event), lastTurn: listOf(event) }),
  clock: count,
  serial: count,
  reversed: maybe(flag),
  initiative: open,
  hasSectors: maybe(flag),
  result: maybe(recordOf<NonNullable<Game['result']>>({ winners: players, losers: players })),
});

export const turnFields = changesTo<Turn>({
  ...{ number: open, active: open, step: open, priority: open, passed: open },
  remaining: maybe(listOf(step)),
  begun: maybe(listOf(step)),
  extraTurns: maybe(listOf(recordOf<ExtraTurn>({ player, delayed: maybe(delayed), skipsUntap: maybe(flag) }))),
  extraAfter: maybe(player),
  ending: maybe(either(flag, oneOf(['combat']))),
});

const riders = recordOf<NonNullable<PooledMana['riders']>>({ list: listOf(node<ManaRider>('manaRider')), frame });

export const playerFields = changesTo<Player>({
  ...{ is: open, id: open, team: open, life: open, startingLife: open, counters: open, landsPlayed: open },
  ...{ commanderDamage: open, lost: open, hand: open, library: open, graveyard: open, exile: open, command: open },
  marks: amounts,
  pool: listOf(recordOf<PooledMana>({ type: manaType, source: maybe(object), riders: maybe(riders) })),
  drewFromEmpty: maybe(flag),
  completed: open,
  companion: open,
  outside: open,
  stickers: open,
});

const departure = recordOf<Departure>({ zone, when: oneOf(['resolves', 'graveyard', 'always']), rule: text });

const castRecord = recordOf<CastRecord>({
  from: maybe(zone),
  by: maybe(player),
  x: count,
  paid: amounts,
  spent: listOf(manaType),
  leavesTo: maybe(departure),
  helpers: maybe(objects),
  manaFrom: maybe(objects),
});

const part = recordOf<Part>({
  instruction: node<Instruction>('instruction'),
  mode: maybe(count),
  targets: mapOf(text, listOf(entity)),
  shares: maybe(mapOf(text, listOf(count))),
});

const use = recordOf<AbilityUse>({
  resolved: maybe(count),
  ability,
  acquiredAt: maybe(whole),
  turn: count,
  count,
  users: maybe(listOf(player)),
  modes: maybe(listOf(count)),
});

const OBJECT: Checks<GameObject> = {
  is: open,
  zone: open,
  owner: player,
  gone: open,
  id: text,
  kind: oneOf(['card', 'token', 'copy', 'ability', 'emblem', 'unknown']),
  card: maybe(card),
  made: maybe(characteristics),
  face: maybe(count),
  baseController: player,
  timestamp: whole,
  tapped: flag,
  faceDown: maybe(characteristics),
  veil: maybe(count),
  transformedAt: maybe(count),
  phasedOut: maybe(either(player, oneOf(['indirectly']))),
  copyOf: maybe(characteristics),
  counters: amounts,
  counterTimestamps: maybe(amounts),
  damage: count,
  deathtouched: maybe(flag),
  attachedTo: maybe(entity),
  summoningSick: flag,
  seenController: maybe(player),
  partner: maybe(object),
  prepared: maybe(object),
  merged: maybe(objects),
  topKind: maybe(oneOf(['card', 'token'])),
  protector: maybe(player),
  commanderCasts: maybe(count),
  exiledWith: maybe(object),
  lights: maybe(listOf(count)),
  stickers: maybe(listOf(recordOf<Placed>({ sticker, timestamp: count, after: maybe(count) }))),
  seenBy: maybe(players),
  createdBy: maybe(object),
  chosen: maybe(binding),
  marks: maybe(amounts),
  uses: maybe(listOf(use)),
  cast: maybe(castRecord),
  item: maybe(recordOf<StackItem>({ frame, parts: listOf(part) })),
  entering: maybe(flag),
};

export const listedObjectFields = changesTo<GameObject>({ ...OBJECT, owner: open, stickers: open });

/** Of an object that is in no zone. Its `gone` is stored as what it became. */
export const unlistedObjectFields = changesTo<
  Omit<GameObject, 'gone'> & { gone?: GameObject; alsoBecame?: GameObject[] }
>({
  ...OBJECT,
  gone: maybe(object),
  alsoBecame: maybe(objects),
});

export const lastKnownFields = changesTo<Current>({
  name: text,
  manaCost: maybe(manaCost),
  manaValue: whole,
  colors: words,
  supertypes: words,
  types: words,
  subtypes: words,
  everyCreatureType: flag,
  abilities: listOf(recordOf<Held>({ ability, grant: maybe(grant) })),
  keywords: words,
  power: maybe(whole),
  toughness: maybe(whole),
  base: maybe(recordOf<NonNullable<Current['base']>>({ power: maybe(whole), toughness: maybe(whole) })),
  controller: player,
  copiable: characteristics,
  attachments: maybe(objects),
  inCombat: maybe(oneOf(['attacking', 'blocking'])),
  wasAlone: maybe(flag),
});
