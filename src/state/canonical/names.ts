import { parseCardEntry } from '../../catalog/card-entry.js';
import { foldName } from '../../catalog/fold-name.js';
import type { CardData } from '../../model/card-data.js';
import { checkLimit } from '../limits.js';
import { byNearness } from '../nearest.js';
import { Problem, type ProblemCode, quote } from '../problem.js';
import { textLength } from './custom-cards.js';

/** The ids and card names of one request, so that each reference to them can be spelt one way. */
export class Names {
  private readonly ids = new Set<string>();
  private readonly cards = new Map<string, CardData>();
  private readonly players: string[] = [];
  private textLength = 0;
  private repeats = 0;
  private spellings: Map<string, string> | undefined;

  addId(id: string, pointer: string): void {
    if (this.ids.has(id)) throw new Problem('invalid_state', `The id ${quote(id)} is used twice.`, { pointer });
    this.ids.add(id);
  }

  addPlayer(id: string, pointer: string): void {
    this.addId(id, pointer);
    this.players.push(id);
  }

  /** The limits are held here, before anything is compiled. */
  addCard(card: CardData): void {
    if (this.cards.has(card.name)) return;
    this.textLength += textLength(card);
    checkLimit('cardNames', this.cards.size + 1, '/state');
    checkLimit('cardTextLength', this.textLength, '/state');
    this.cards.set(card.name, card);
  }

  /** Call it once every id and card has been added. What it does not know (a token yet to be made) stays as typed. */
  reference(typed: string): string {
    if (this.ids.has(typed) || this.cards.has(typed)) return typed;
    this.spellings ??= this.indexSpellings();
    const known = this.spellings.get(foldName(typed));
    if (known !== undefined) return known;
    // It may be the line by which the card was put in its zone, with its set.
    const { count, name } = parseCardEntry(typed, { matches: () => [] });
    return (count === 1 && this.spellings.get(foldName(name))) || typed;
  }

  /** The references that one entry of a list stands for: "2 Forest" is the name twice, as it is in a zone. */
  repeated(typed: string, pointer: string): string[] {
    const whole = this.reference(typed);
    if (this.ids.has(whole) || this.cards.has(whole)) return [whole];
    const { count, name } = parseCardEntry(typed, { matches: () => [] });
    if (count < 2) return [whole];
    this.repeats += count;
    checkLimit('objects', this.repeats, pointer);
    return new Array(count).fill(this.reference(name));
  }

  player(typed: string, pointer: string, code: ProblemCode = 'invalid_state'): string {
    if (this.players.includes(typed)) return typed;
    const [only, other] = this.players.filter((id) => foldName(id) === foldName(typed));
    if (only !== undefined && other === undefined) return only;
    const suggestions = byNearness(typed, this.players).slice(0, 3);
    throw new Problem(code, `No player has the id ${quote(typed)}.`, { pointer, suggestions });
  }

  private indexSpellings(): Map<string, string> {
    const spellings = new Map<string, string>();
    for (const id of this.players) spellings.set(foldName(id), id);
    if (spellings.size < this.players.length) spellings.clear();
    for (const card of this.cards.values()) {
      for (const { name } of [card, ...(card.card_faces ?? [])]) {
        if (!this.ids.has(name)) spellings.set(foldName(name), name);
      }
    }
    return spellings;
  }
}
