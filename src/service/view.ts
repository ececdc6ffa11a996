import type { LogEntry } from '../engine/game/run.js';
import { isRecord } from '../state/json.js';
import {
  type FullPlayer,
  type FullState,
  type View,
  type WireDecision,
  type WireEvent,
  type WireObject,
  type WireStackEntry,
  type WireZoneName,
  ZONE_NAMES,
} from '../state/schema/index.js';

/** The fields of an event that say nothing about which card it was. */
const OPEN_FIELDS = ['seq', 'type', 'rule', 'cause', 'player', 'amount', 'from', 'to', 'how'] as const;

const sizeOf = (entries: readonly WireObject[]): number =>
  entries.reduce((sum, { unknown, count }) => sum + (unknown ?? count ?? 1), 0);

/** Whose secrets a player shares: their own, and in Two-Headed Giant their teammate's (810.5). */
function confidants(state: FullState, viewer: string): Set<string | null | undefined> {
  const team = state.format === 'twoHeadedGiant' && state.players.find(({ id }) => id === viewer)?.team;
  return new Set(state.players.filter((player) => player.id === viewer || player.team === team).map(({ id }) => id));
}

/** What one player sees beyond what is open to all. */
export interface Sight {
  viewer: string;
  /** The players whom they control (723.4). */
  controlled: readonly string[];
  /** The players whose top card of the library they see (401.5). */
  openTops: readonly string[];
  /** The hidden cards that they may look at. */
  seenIds: readonly string[];
  /** The face-up merged permanents whose own card is face down (730.2e). */
  covered: readonly string[];
  /** For the ids of the face-down objects that they know by an alias, that alias. */
  aliases: ReadonlyMap<string, string>;
}

class Screen {
  private readonly trusted: Set<string | null | undefined>;
  private readonly hiddenIds: Set<unknown>;
  private readonly hiddenCommanders: Map<string, string>;

  constructor(
    private readonly whole: FullState,
    private readonly sight: Sight,
  ) {
    this.trusted = new Set([...confidants(whole, sight.viewer), ...sight.controlled]);
    this.hiddenIds = new Set(sight.aliases.keys());
    this.hiddenCommanders = new Map(sight.aliases);
    for (const player of whole.players) {
      for (const zone of ZONE_NAMES) {
        for (const entry of player[zone]) {
          if (!entry.id || !this.hides(player, zone, entry)) continue;
          this.hiddenIds.add(entry.id);
          if (entry.commander) this.hiddenCommanders.set(entry.id, `${player.id}'s ${entry.card}`);
        }
      }
    }
  }

  /** Rule 723.4. */
  private looksAs(player: string | undefined): boolean {
    return player === this.sight.viewer || this.sight.controlled.some((id) => id === player);
  }

  /** Rules 401.2, 402.3 and 406.3. */
  private hides(holder: FullPlayer, zone: WireZoneName, entry: WireObject): boolean {
    if (zone === 'library' && entry === holder.library[0] && (entry.count ?? 1) === 1)
      return !this.sight.openTops.includes(holder.id);
    if (zone !== 'library' && this.sight.seenIds.includes(entry.id ?? '')) return false;
    if (zone === 'hand') return !this.trusted.has(holder.id);
    return zone === 'library' || (zone !== 'battlefield' && entry.faceDown === true);
  }

  private zone(player: FullPlayer, zone: WireZoneName): WireObject[] {
    const unknown = sizeOf(player[zone].filter((entry) => this.hides(player, zone, entry)));
    const shown = player[zone]
      .filter((entry) => !this.hides(player, zone, entry))
      .map((entry) => this.withoutHiddenIds(entry))
      .map((entry) =>
        zone === 'battlefield' &&
        (entry.faceDown || this.sight.covered.includes(entry.id ?? '')) &&
        !this.looksAs(player.id) &&
        !this.sight.seenIds.includes(entry.id ?? '')
          ? faceDownPermanent(entry)
          : entry,
      );
    const [top] = player[zone];
    if (zone === 'library' && shown.length === 0 && top?.card && this.sight.openTops.includes(player.id)) {
      return [{ card: top.card }, { unknown: unknown - 1 }];
    }
    return unknown > 0 ? [...shown, { unknown }] : shown;
  }

  private stackEntry(entry: WireStackEntry): WireStackEntry {
    const shown = this.withoutHiddenIds(entry);
    return entry.faceDown && !this.looksAs(entry.controller) ? { ...shown, card: undefined, face: undefined } : shown;
  }

  private withoutHiddenIds<Item extends object>(item: Item): Item {
    const holdsHidden = (value: unknown): boolean =>
      this.hiddenIds.has(value) ||
      ((Array.isArray(value) || isRecord(value)) && Object.values(value).some(holdsHidden));
    const shown = { ...item };
    for (const [field, value] of Object.entries(item)) if (holdsHidden(value)) Reflect.deleteProperty(shown, field);
    return shown;
  }

  /** A decision's key ends with the id of its source, and then perhaps a number. */
  private namesHidden(key: string): boolean {
    const stem = key.replace(/#\d+$/, '');
    return [...this.hiddenIds].some((id) => stem.endsWith(`:${id}`));
  }

  /** A commander in a hand or a library goes by its name, which all know, in place of its id. */
  private commanderDamage(taken: Record<string, number>): Record<string, number> {
    return Object.fromEntries(
      Object.entries(taken).map(([id, amount]) => [this.hiddenCommanders.get(id) ?? id, amount]),
    );
  }

  state(): FullState {
    const { internal: _internal, random: _random, cards, ...open } = this.whole;
    const players = open.players.map((player) => {
      const seen = { ...player, manaDetails: player.manaDetails?.map((detail) => this.withoutHiddenIds(detail)) };
      seen.commanderDamage &&= this.commanderDamage(seen.commanderDamage);
      // To control a player is not to see their cards outside the game (723.4).
      if (!confidants(this.whole, this.sight.viewer).has(player.id)) seen.sideboard = undefined;
      for (const zone of ZONE_NAMES) seen[zone] = this.zone(player, zone);
      return seen;
    });
    const stack = open.stack.map((entry) => this.stackEntry(entry));
    const inSight = [...stack, ...players.flatMap((player) => ZONE_NAMES.flatMap((zone) => player[zone]))];
    const names = new Set([
      ...inSight.map(({ card }) => card),
      ...players.flatMap(({ companion, sideboard = [] }) => [companion, ...sideboard]),
    ]);
    const known = cards?.filter((card) => [card, ...(card.card_faces ?? [])].some(({ name }) => names.has(name)));
    const effects = open.effects.map((effect) => this.withoutHiddenIds(effect));
    return { ...open, players, stack, effects, cards: known?.length ? known : undefined };
  }

  event({ secret, ...event }: LogEntry): WireEvent {
    if (typeof event.key === 'string' && this.namesHidden(event.key)) event.key = undefined;
    if (!secret || secret.to.some((id) => this.trusted.has(id))) return this.withoutHiddenIds(event);
    const { seq, type, rule } = event;
    return {
      ...Object.fromEntries(OPEN_FIELDS.map((field) => [field, event[field]])),
      seq,
      type,
      rule,
      text: secret.text,
    };
  }

  /** A question may name hidden cards, so only the one who must answer sees it whole. */
  decision(decision: WireDecision, blindKey: string): WireDecision {
    if (this.trusted.has(decision.player))
      return this.hiddenIds.has(decision.source) ? { ...decision, key: blindKey, source: undefined } : decision;
    const { player, kind, form, rule } = decision;
    const prompt = player === null ? 'Chance decides.' : `${player} has a choice to make.`;
    return { key: '', player, kind, form, rule, prompt, default: '' };
  }
}

/** Only its controller may look at it (708.5). */
function faceDownPermanent({ card, token: _token, face: _face, lights: _lights, ...open }: WireObject): WireObject {
  return card === undefined ? { ...open, token: 'face-down token' } : { unknown: 1, ...open };
}

/** The game as one player may see it. `blindKey` is the decision's, for when its source is hidden. */
export function viewOf(
  sight: Sight,
  state: FullState,
  log: readonly LogEntry[],
  decision?: WireDecision,
  blindKey = '',
): View {
  const screen = new Screen(state, sight);
  return {
    state: screen.state(),
    events: log.map((entry) => screen.event(entry)),
    decision: decision && screen.decision(decision, blindKey),
  };
}
