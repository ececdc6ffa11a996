import { builtInBody, builtInNamed } from '../../engine/game/built-in.js';
import type { GameObject } from '../../engine/game/object.js';
import { isRecord } from '../json.js';
import { LIMITS } from '../limits.js';
import { damagedInternal } from './envelope.js';
import { type LoadedGame, playerWithId } from './loaded-game.js';
import { nodesNamed } from './stored-nodes.js';

const POINTER = '/state/internal';

/** Only real objects and players have the first, so that a plain record cannot pass for one. */
const RESERVED: ReadonlySet<string> = new Set(['is', ...Object.getOwnPropertyNames(Object.prototype)]);

function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw damagedInternal();
  return value;
}

/** Reads game data from the stored form: see stored-form.ts. */
export class Unpacker {
  private readonly nodes: object[];

  constructor(
    private readonly loaded: LoadedGame,
    private readonly objects: readonly GameObject[],
    origins: readonly unknown[],
  ) {
    this.nodes = nodesNamed(origins);
  }

  /** Some fields of the game, or of a thing in it. */
  fields(packed: unknown, areSound: (fields: unknown) => boolean): Record<string, unknown> {
    const fields = this.record(packed, 0);
    if (!areSound(fields)) throw damagedInternal();
    return fields;
  }

  private record(packed: unknown, depth: number): Record<string, unknown> {
    if (!isRecord(packed)) throw damagedInternal();
    const record: Record<string, unknown> = {};
    for (const field in packed) {
      if (RESERVED.has(field)) throw damagedInternal();
      record[field] = this.value(packed[field], depth + 1);
    }
    return record;
  }

  private value(packed: unknown, depth: number): unknown {
    if (typeof packed === 'string') return this.marked(packed);
    if (typeof packed !== 'object' || packed === null) return packed ?? undefined;
    if (depth > LIMITS.nesting.max * 8) throw damagedInternal();
    if (Array.isArray(packed)) return packed.map((item) => this.value(item, depth + 1));
    if ('$map' in packed && Array.isArray(packed.$map)) {
      const map = new Map<unknown, unknown>();
      for (let at = 0; at < packed.$map.length; at += 2) {
        map.set(this.value(packed.$map[at], depth + 1), this.value(packed.$map[at + 1], depth + 1));
      }
      return map;
    }
    if ('$set' in packed && Array.isArray(packed.$set)) {
      return new Set(packed.$set.map((item) => this.value(item, depth + 1)));
    }
    if ('kind' in packed && packed.kind === 'instruction' && 'text' in packed) return present(builtInBody(packed.text));
    return this.record(packed, depth);
  }

  private marked(text: string): unknown {
    const { game, cards } = this.loaded;
    switch (text[0]) {
      case '@':
        return present(this.objects[Number(text.slice(1))]);
      case '&':
        return playerWithId(game, text.slice(1));
      case '#':
        return present(this.nodes[Number(text.slice(1))]);
      case '%':
        return present(builtInNamed(text.slice(1)));
      case '=':
        return cards.named(text.slice(1), POINTER);
      case '^': {
        const colon = text.indexOf(':');
        const card = cards.named(text.slice(colon + 1), POINTER);
        return colon === 1 ? card.whole : present(card.faces[Number(text.slice(1, colon))]);
      }
      case '!':
        return Number(text.slice(1));
      case "'":
        return text.slice(1);
      default:
        return text;
    }
  }
}
