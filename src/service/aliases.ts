import type { GameEvent } from '../engine/game/event.js';
import type { Game } from '../engine/game/game.js';
import type { Entity, GameObject } from '../engine/game/object.js';
import type { LogEntry } from '../engine/game/run.js';
import { aliasOf, veiledObjects } from '../engine/game/veil.js';
import { controllerOf } from '../engine/layers/index.js';
import type { WireAnswer, WireDecision } from '../state/schema/index.js';

// Between the ids of face-down objects and their aliases (see `engine/game/veil.ts`).

/** An option's value is an id, or has ids in it: `blocker>attacker`, `holder:counter`. */
function renamedValue(value: string, names: ReadonlyMap<string, string>): string {
  const renamed = (part: string): string => {
    const holder = part.slice(0, Math.max(part.lastIndexOf(':'), 0));
    return names.get(part) ?? (names.get(holder) ?? holder) + part.slice(holder.length);
  };
  return names.get(value) ?? value.split('>').map(renamed).join('>');
}

function renamedAnswer(answer: WireAnswer, names: ReadonlyMap<string, string>): WireAnswer {
  if (names.size === 0) return answer;
  if (typeof answer === 'string') return renamedValue(answer, names);
  if (typeof answer !== 'object') return answer;
  if (Array.isArray(answer)) return answer.map((value) => renamedValue(String(value), names));
  return Object.fromEntries(Object.entries(answer).map(([value, share]) => [renamedValue(value, names), share]));
}

/** An answer that was given from a view, in the referee's ids. */
export const withoutAliases = (game: Game, answer: WireAnswer): WireAnswer =>
  renamedAnswer(answer, new Map(veiledObjects(game).map((object) => [aliasOf(object) ?? '', object.id])));

/** The face-down objects that one viewer knows only by their aliases. */
export class Aliases {
  /** For the id of each that is still there, its alias. */
  readonly byId: ReadonlyMap<string, string>;
  private readonly objects: GameObject[];

  /** `eyes` are the players whose objects the viewer may look at, and `seenIds` the others that they may. */
  constructor(
    private readonly game: Game,
    private readonly eyes: readonly string[],
    private readonly seenIds: readonly string[],
  ) {
    this.objects = veiledObjects(game).filter((object) => this.of(object));
    this.byId = new Map(this.objects.map((object) => [object.id, aliasOf(object) ?? '']));
  }

  private of(entity: Entity | undefined): string | undefined {
    if (entity?.is !== 'object' || entity.veil === undefined || this.seenIds.includes(entity.id)) return undefined;
    return this.eyes.includes(controllerOf(this.game, entity).id) ? undefined : aliasOf(entity);
  }

  /** Does the work while they have their aliases for ids. What their cards were before keeps its id. */
  during<Result>(work: () => Result): Result {
    const ids = new Map(this.objects.map((object) => [object, object.id]));
    for (const [object, id] of ids) object.id = this.byId.get(id) ?? id;
    try {
      return work();
    } finally {
      for (const [object, id] of ids) object.id = id;
    }
  }

  /** An id alone does not say whether it meant the face-down object or its card's earlier self, so the event is asked. */
  entry(entry: LogEntry): LogEntry {
    const event: GameEvent | undefined = this.game.run.logged?.get(entry);
    if (!event) return entry;
    const object = event.type === 'zoneChanged' ? event.result : event.subject;
    const parts = { object, target: object, source: event.source, other: event.other };
    const shown = { ...entry };
    for (const [field, part] of Object.entries(parts)) if (entry[field]) shown[field] = this.of(part) ?? entry[field];
    return shown;
  }

  decision(decision: WireDecision): WireDecision {
    const options = decision.options?.map((option) => ({ ...option, value: renamedValue(option.value, this.byId) }));
    return { ...decision, options, default: renamedAnswer(decision.default, this.byId) };
  }
}
