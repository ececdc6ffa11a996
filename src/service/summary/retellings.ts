import type { Game } from '../../engine/game/game.js';
import { entryWith } from '../../engine/game/log.js';
import { listWords } from '../../engine/game/names.js';
import { headsOf } from '../../engine/game/players.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { CardFinder } from './cards.js';
import { ofListedValues, ofTurningUp } from './face-down.js';
import { upTo } from './phrases.js';

// Entries of the log that a summary words anew, with what is known once the run is over.

interface Telling {
  game: Game;
  log: readonly WireEvent[];
  cardOf: CardFinder;
  /** With `isRetold`, another entry now says what this one does. */
  retell(entry: WireEvent, changes: Partial<WireEvent>): void;
}

export type Retelling = (entry: WireEvent, telling: Telling) => void;

const MOST_READ = 16;

const withReason = ({ text }: WireEvent, reason: string): string => `${text.slice(0, -1)}, because ${reason}.`;

/** "carol and dave", in Two-Headed Giant. */
function teamOf(game: Game, id: unknown): string | undefined {
  const player = game.format === 'twoHeadedGiant' ? game.players.find((it) => it.id === id) : undefined;
  return player && listWords(headsOf(game, player).map((head) => head.id));
}

/** A team takes its turns together (805.4). */
const ofTurn: Retelling = (entry, { game, retell }) => {
  const team = teamOf(game, entry.player);
  if (team) retell(entry, { player: team });
};

const ofExtraTurn: Retelling = (entry, { game, retell }) => {
  const team = teamOf(game, entry.player);
  const rest = entry.text.slice(`${entry.player}`.length).replace(/ turns?\b/, '$& as a team');
  if (team) retell(entry, { text: team + rest, player: team, seeAlso: '805.8' });
};

const ofSkip: Retelling = (entry, { game, retell }) => {
  const id = upTo(entry.text, "'s ");
  const team = teamOf(game, id);
  const rest = `${entry.text.slice(id.length, -1)}, as teammates skip together.`;
  if (team) retell(entry, { text: team + rest, seeAlso: '805.8' });
};

const ofNightfall: Retelling = (entry, { cardOf, retell }) => {
  const [front, back] = cardOf(entry.object)?.card?.faces ?? [];
  if (front && back) retell(entry, { text: `${front.name} enters transformed, as ${back.name}, because it is night.` });
};

const ofUntapping: Retelling = (entry, { log, retell }) => {
  const arrival = log
    .slice(entry.seq, entry.seq + MOST_READ)
    .find((it) => it.object === entry.object && it.to === 'battlefield');
  if (!arrival || arrival.text.includes(', because ')) return;
  const reason = entry.text.slice(entry.text.indexOf(', because '));
  retell(arrival, {
    text: arrival.text.slice(0, -1).replace(' the battlefield ', '$&untapped ') + reason,
    seeAlso: entry.rule,
  });
  retell(entry, { isRetold: true });
};

const ofReplacement: Retelling = (entry, telling) => {
  if (entry.rule === '614.10') ofSkip(entry, telling);
  else if (entry.text.includes(' will enter untapped, because ')) ofUntapping(entry, telling);
  else if (entry.rule === '702.145b' && entry.text.includes(' will enter transformed')) ofNightfall(entry, telling);
};

/** The tenth permanent's entering is not told by itself. */
const ofBlessing: Retelling = (entry, { log, retell }) => {
  const arrival = log[entry.seq - 2];
  if (
    entry.rule === '702.131b' &&
    arrival?.to === 'battlefield' &&
    arrival.how === 'resolve' &&
    arrival.player === entry.player
  )
    retell(entry, { text: `${entry.text.slice(0, -1)} once ${upTo(arrival.text, ' enters ')} enters.` });
};

/** An Aura or the like that has left with them is told as the reason by itself. */
const ofControl: Retelling = (entry, { game, log, retell }) => {
  if (!game.players.some(({ id, lost }) => lost && id === entry.other) || game.run.asides?.has('604.2')) return;
  const recent = log.slice(Math.max(0, entry.seq - MOST_READ), entry.seq);
  if (recent.some(({ type, player }) => type === 'playerLeft' && player === entry.other))
    retell(entry, { text: withReason(entry, `the effect that gave ${entry.other} control ends`), rule: '800.4a' });
};

/** Chapters that share their text are different abilities (714.2c), and not one that triggers twice. */
const ofChapter: Retelling = (entry, { log, retell }) => {
  const before = entry.rule === '714.2b' ? log[entry.seq - 2] : undefined;
  if (before?.text === entry.text && before.chapter !== entry.chapter)
    retell(entry, { text: `${entry.text} ${entry.chapter}` });
};

const ofHeir: Retelling = (entry, { retell }) => {
  if (entry.rule !== '725.4' && entry.rule !== '726.4') return;
  const reason = 'it passes to the active player, or the next one, when its holder leaves';
  retell(entry, { text: withReason(entry, entry.rule === '725.4' ? reason.replace('it ', 'the title ') : reason) });
};

const ofNoMana: Retelling = (entry, { log, retell }) => {
  if (log.some(({ type, object }) => type === 'copied' && object === entry.source))
    retell(entry, { text: `The copy of ${entry.text}` });
};

/** A remark tells of the triggers that are lost with a player (800.4d). */
const ofLeaving: Retelling = ({ seq, player }, { log, retell }) => {
  const recent = log.slice(Math.max(0, seq - MOST_READ), seq);
  const since = recent.slice(recent.findLastIndex(({ type }) => type === 'putOnStack' || type === 'passed') + 1);
  for (const entry of since)
    if (entry.type === 'triggered' && entry.player === player) retell(entry, { type: 'notTriggered', isRetold: true });
};

const RETELLINGS: ReadonlyMap<string, Retelling> = new Map(
  Object.entries({
    turnedFaceUp: ofTurningUp,
    effectBegan: ofListedValues,
    turnBegan: ofTurn,
    turnsAdded: ofExtraTurn,
    replaced: ofReplacement,
    controlChanged: ofControl,
    designated: ofBlessing,
    triggered: ofChapter,
    performed: ofHeir,
    noMana: ofNoMana,
    playerLeft: ofLeaving,
  }),
);

export function withRetellings(game: Game, cardOf: CardFinder, log: readonly WireEvent[]): readonly WireEvent[] {
  let retold: WireEvent[] | undefined;
  const retell: Telling['retell'] = (entry, changes) => {
    retold ??= [...log];
    retold[entry.seq - 1] = entryWith(retold[entry.seq - 1] ?? entry, changes);
  };
  const telling = { game, log, cardOf, retell };
  for (const entry of log) RETELLINGS.get(entry.type)?.(entry, telling);
  return retold ?? log;
}
