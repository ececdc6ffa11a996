import { builtInName } from '../../engine/game/built-in.js';
import { objectsOf, zoneList } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { isHiddenZone } from '../../model/zones.js';
import type { Cards } from './cards.js';
import { departures } from './last-known.js';
import { MARKS, type Packed, type PackedRecord, type StoredObject } from './stored-form.js';
import { nameOfNode } from './stored-nodes.js';

export function isEntity(value: object): value is Entity {
  return 'is' in value && (value.is === 'object' || value.is === 'player') && 'counters' in value;
}

/** For a handful of names this is several times faster than `sort`. */
function insertInOrder<Name extends string>(names: Name[], name: Name): void {
  let at = names.length;
  for (; at > 0; at--) {
    const before = names[at - 1];
    if (before === undefined || before < name) break;
    names[at] = before;
  }
  names[at] = name;
}

const IMPLIED: ReadonlySet<string> = new Set(['is', 'zone']);

/** The fields in which an object that is in no zone differs from a new one. `gone` is what it became. */
function ownFields(object: GameObject): object {
  const { kind, owner, baseController, counters, zone, timestamp, tapped, damage, summoningSick, gone } = object;
  const fields = {
    ...object,
    kind: kind === 'card' ? undefined : kind,
    baseController: baseController === owner ? undefined : baseController,
    counters: counters.size > 0 ? counters : undefined,
    timestamp: (!isHiddenZone(zone) && timestamp) || undefined,
    tapped: tapped || undefined,
    damage: damage || undefined,
    summoningSick: summoningSick || undefined,
    gone: gone?.became,
  };
  // A spread that adds a field is slow (see `amended`), so this one is added only where there is one.
  return gone?.alsoBecame ? { ...fields, alsoBecame: gone.alsoBecame } : fields;
}

/** Writes game data in the stored form. Equal data gives equal text, whatever shares what and whenever it was set. */
export class Packer {
  readonly nodes: unknown[] = [];
  private readonly nodeIndex = new Map<object, number>();
  private readonly objectIndex = new Map<GameObject, number>();

  constructor(
    private readonly game: Game,
    private readonly cards: Cards,
  ) {}

  /** Gives an object a place in the table. */
  enter(object: GameObject): number {
    const index = this.objectIndex.get(object) ?? this.objectIndex.size;
    this.objectIndex.set(object, index);
    return index;
  }

  record<Fields extends object>(value: Fields, except?: ReadonlySet<string>): PackedRecord {
    const packed: PackedRecord = {};
    const fields: Extract<keyof Fields, string>[] = [];
    for (const field in value) {
      if (value[field] !== undefined && !except?.has(field)) insertInOrder(fields, field);
    }
    for (const field of fields) packed[field] = this.value(value[field]);
    return packed;
  }

  private value(value: unknown): Packed {
    if (typeof value === 'string') return MARKS.includes(value[0] ?? ' ') ? `'${value}` : value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : `!${value}`;
    if (typeof value === 'boolean') return value;
    if (value === undefined || value === null) return null;
    if (typeof value !== 'object') throw new Error(`A game cannot store a ${typeof value}.`);
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (isEntity(value)) return value.is === 'player' ? `&${value.id}` : `@${this.enter(value)}`;
    if (value instanceof Map) return { $map: this.pairs(value) };
    if (value instanceof Set) return { $set: [...value].map((item) => this.value(item)) };
    return this.compiled(value) ?? this.record(value);
  }

  private pairs(map: ReadonlyMap<unknown, unknown>): Packed[] {
    const pairs: Packed[] = [];
    for (const [key, item] of map) pairs.push(this.value(key), this.value(item));
    return pairs;
  }

  /** What the compiler made is stored as where it came from. */
  private compiled(value: object): string | undefined {
    const printed = this.cards.printedAs(value);
    if (printed) return `^${printed.face ?? ''}:${this.cards.nameOf(printed.card)}`;
    const card = this.cards.nameIfCard(value);
    if (card !== undefined) return `=${card}`;
    const builtIn = builtInName(value);
    if (builtIn !== undefined) return `%${builtIn}`;
    if (!this.nodeIndex.has(value)) {
      const name = nameOfNode(value);
      if (name === undefined) return undefined;
      this.nodeIndex.set(value, this.nodes.push(name) - 1);
    }
    return `#${this.nodeIndex.get(value)}`;
  }

  /** The table of objects, with all that they lead to. `unlisted` has what the open state lacks of those in zones. */
  objects(unlisted: ReadonlyMap<GameObject, object>, showsId: (object: GameObject) => boolean): StoredObject[] {
    if (this.objectIndex.size === 0) return [];
    const inZones = new Set(objectsOf(this.game, false));
    const table: StoredObject[] = [];
    // The loop also reaches the objects that are entered while it runs.
    for (const object of this.objectIndex.keys()) {
      const { zone, owner, gone } = object;
      const place = (): number => zoneList(this.game, zone, owner).indexOf(object);
      if (!gone && (inZones.has(object) || (zone === 'library' && place() >= 0))) {
        const fields = unlisted.get(object);
        table.push({
          zone,
          at: showsId(object) ? object.id : [owner.id, place()],
          fields: fields && this.record(fields),
        });
      } else {
        table.push({
          zone,
          fields: this.record(ownFields(object), IMPLIED),
          was: gone && this.record(departures(gone.was)),
        });
      }
    }
    return table;
  }
}
