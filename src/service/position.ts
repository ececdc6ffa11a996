import type { Game, Player } from '../engine/game/game.js';
import type { GameObject } from '../engine/game/object.js';
import { current } from '../engine/layers/index.js';
import type { Card } from '../model/characteristics.js';
import { perNode, someNode } from '../model/walk.js';
import type { LoadedGame } from '../state/codec/loaded-game.js';
import { isEntity } from '../state/codec/pack.js';

/** What only records how the game came about, or is described elsewhere. */
const PASSED_OVER: ReadonlySet<string> = new Set([
  ...['is', 'id', 'timestamp', 'clock', 'serial', 'veil', 'cause', 'run', 'history', 'players', 'battlefield', 'stack'],
  ...['hand', 'library', 'graveyard', 'exile', 'command', 'lasting', 'delayed', 'pool'],
]);

/** The same for an object, whose label has some of its fields. */
const IN_LABEL: ReadonlySet<string> = new Set([...PASSED_OVER, 'zone', 'tapped', 'damage', 'counters']);

/** The types of event that a card's text asks about afterwards. */
const eventsReadBy = perNode((card: Card): Set<unknown> => {
  const types = new Set<unknown>();
  someNode(card.faces, (node) => {
    if ('period' in node && 'event' in node) types.add(Reflect.get(Object(node.event), 'type'));
    if ('nth' in node && 'type' in node) types.add(node.type);
    return false;
  });
  return types;
});

const readsGraveyardOrder = perNode((card: Card) =>
  someNode(card.faces, (node) => 'kind' in node && node.kind === 'top' && 'zone' in node && node.zone === 'graveyard'),
);

/** Writes a game down so that two which nothing in them could tell apart read the same. Objects go by what they are. */
class Position {
  private readonly labels = new Map<GameObject, string>();
  private readonly mentions = new Map<GameObject, string>();
  private readonly mentionsOfLabel = new Map<string, number>();
  private readonly attachments = new Map<unknown, string[]>();

  constructor(
    private readonly game: Game,
    private readonly isNamed: (id: string) => boolean,
  ) {
    for (const object of game.battlefield) {
      const { attachedTo } = object;
      if (!attachedTo) continue;
      const names = this.attachments.get(attachedTo) ?? [];
      names.push(current(game, object).name);
      this.attachments.set(attachedTo, names);
    }
  }

  private label(object: GameObject): string {
    let label = this.labels.get(object);
    if (label !== undefined) return label;
    const { id, zone, gone, tapped, damage, counters } = object;
    const { name, controller, power, toughness, types, subtypes, colors, keywords } = current(this.game, object);
    const place = gone ? `left for ${gone.became?.zone}` : zone === 'stack' ? this.game.stack.indexOf(object) : '';
    const counted = counters.size > 0 ? [...counters].sort().join() : '';
    const status = `${tapped}|${damage}|${counted}|${this.attachments.get(object)?.sort().join() ?? ''}`;
    const kinds = `${types.join()}|${subtypes.join()}|${colors.join()}|${keywords.toSorted().join()}`;
    label = `<${this.isNamed(id) ? id : ''}|${zone}|${place}|${name}|${controller.id}|${power}|${toughness}|${kinds}|${status}>`;
    this.labels.set(object, label);
    return label;
  }

  /** Like objects are numbered as they are mentioned: two spells may target the same one of them, or one each. */
  private mention(object: GameObject): string {
    let mention = this.mentions.get(object);
    if (mention !== undefined) return mention;
    const label = this.label(object);
    // Resolved spells are mentioned by the effects that they left, whose order must not count.
    if (object.zone === 'stack') return label;
    const number = (this.mentionsOfLabel.get(label) ?? 0) + 1;
    mention = label + number;
    this.mentionsOfLabel.set(label, number);
    this.mentions.set(object, mention);
    return mention;
  }

  /** What else is true of each permanent that has been mentioned, such as whether it is summoning sick. */
  mentioned(): string {
    const permanents = [...this.mentions].filter(([{ zone, gone }]) => zone === 'battlefield' && !gone);
    return `${permanents.map(([object, mention]) => mention + this.fields(object, IN_LABEL)).sort()}`;
  }

  value(value: unknown): string {
    if (typeof value !== 'object' || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item))}]`;
    if (value instanceof Map || value instanceof Set) return value.size > 0 ? this.unordered([...value]) : '[]';
    if (isEntity(value)) return value.is === 'player' ? value.id : this.mention(value);
    if ('kind' in value && 'text' in value) return `"${value.text}"`;
    return 'faces' in value && 'name' in value ? `${value.name}` : this.fields(value);
  }

  fields<Fields extends object>(value: Fields, except: ReadonlySet<string> = PASSED_OVER): string {
    const entries: string[] = [];
    for (const field in value) {
      const item = value[field];
      if (item !== undefined && !except.has(field)) entries.push(`${field}:${this.value(item)}`);
    }
    return `{${entries.sort().join()}}`;
  }

  unordered(items: readonly unknown[]): string {
    return `[${items.map((item) => this.value(item)).sort()}]`;
  }

  objects(objects: readonly GameObject[], ordered: boolean): string {
    const described = objects.map((object) => this.label(object) + this.fields(object, IN_LABEL));
    return `${ordered ? described : described.sort()}`;
  }

  player(player: Player, orderedGraveyard: boolean): string {
    const { hand, exile, command, graveyard, library, pool } = player;
    const zones = [hand, exile, command].map((zone) => this.objects(zone, false));
    const ordered = [this.objects(graveyard, orderedGraveyard), library.map(({ card }) => card?.name)];
    const mana = this.unordered(pool.map(({ type, riders, source }) => [type, riders, source?.card?.whole.supertypes]));
    return [this.fields(player), mana, ...zones, ...ordered].join('\n');
  }
}

/** Equal for games that no rule or card in them could tell apart. `isNamed` says whose ids still matter. */
export function positionOf({ game, cards }: LoadedGame, isNamed: (id: string) => boolean): string {
  const position = new Position(game, isNamed);
  const compiled = cards.all().map(({ card }) => card);
  const isRead = ({ type }: { type: string }): boolean => compiled.some((card) => eventsReadBy(card).has(type));
  const orderedGraveyards = compiled.some(readsGraveyardOrder);
  return [
    position.fields(game),
    ...[game.history.thisTurn, game.history.lastTurn].map((events) => position.unordered(events.filter(isRead))),
    position.unordered([...game.lasting, ...game.delayed]),
    position.objects(game.battlefield, false),
    position.objects(game.stack, true),
    ...game.players.map((player) => position.player(player, orderedGraveyards)),
    position.mentioned(),
  ].join('\n');
}
