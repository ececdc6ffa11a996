import type { Game } from '../game/game.js';
import { listWords } from '../game/names.js';
import type { LogEntry } from '../game/run.js';
import type { Replacing } from './replacing.js';

const DEEDS = new Set([
  ...['cardDrawn', 'lifeGained', 'lifeLost', 'countersAdded', 'countersRemoved', 'damageDealt'],
  ...['zoneChanged', 'tokensCreated', 'gameWon'],
]);
const MOST_DEEDS = 3;
/** For what is too much to tell in a clause. Without it, the entry would read as if nothing were done. */
const UNTOLD = 'the following happens';

/** The entries as clauses, if they are few and each is a plain deed that everyone sees. */
function deedsIn(entries: readonly LogEntry[]): string[] {
  const counts = new Map<string, number>();
  for (const { type, text, secret, how, player } of entries) {
    if (!DEEDS.has(type) || (secret && type !== 'cardDrawn') || text.includes(', because ')) return [];
    const deed =
      type === 'cardDrawn' ? `${player} draws a card` : how === 'mill' ? `${player} mills a card` : text.slice(0, -1);
    counts.set(deed, (counts.get(deed) ?? 0) + 1);
  }
  const deeds = [...counts];
  if (deeds.length > MOST_DEEDS || deeds.some(([deed, times]) => times > 1 && !deed.endsWith(' a card'))) return [];
  return deeds.map(([deed, times]) => (times > 1 ? deed.replace(/a card$/, `${times} cards`) : deed));
}

/** "alice draws 2 cards and loses 1 life": a player, and a verb, that all the clauses share are said once. */
function joined({ players }: Game, deeds: readonly string[]): string {
  const [first = ''] = deeds;
  const who = players.find(({ id }) => deeds.every((deed) => deed.startsWith(`${id} `)));
  if (!who) return listWords(deeds);
  const withVerb = first.slice(0, first.indexOf(' ', who.id.length + 1) + 1);
  const shared = deeds.every((deed) => deed.startsWith(withVerb)) ? withVerb : `${who.id} `;
  return shared + listWords(deeds.map((deed) => deed.slice(shared.length)));
}

/** Once an effect that cancelled an event has done the rest, its entry says what happened instead (614.6). */
export function tellInstead(game: Game, { cancellation }: Replacing): void {
  const { log } = game.run;
  const entry = cancellation && log[cancellation.seq - 1];
  if (!entry) return;
  const text = entry.text.replace(`; instead ${UNTOLD}`, '');
  if (text.includes('; instead ')) return;
  const results = log.slice(entry.seq).filter(({ cause, type }) => cause === entry.seq && type !== 'triggered');
  const deeds = [...deedsIn(results), ...cancellation.deeds];
  if (deeds.length === 0 && results.length === 0) return;
  const at = text.lastIndexOf(', because of ');
  entry.text = `${text.slice(0, at)}; instead ${deeds.length > 0 ? joined(game, deeds) : UNTOLD}${text.slice(at)}`;
}
