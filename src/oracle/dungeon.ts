import type { FaceData } from '../model/card-data.js';
import { type Dungeon, type DungeonRoom, NO_CHARACTERISTICS } from '../model/characteristics.js';
import type { CompiledFace, CompiledLine } from './face.js';
import { compileParagraph, unsupportedLine } from './paragraph.js';
import { normaliseLine } from './text/normalise.js';

const ROOM = /^(?<name>[^—]+?) (?:—|-) (?<effect>.+?)(?: \(Leads to: (?<exits>[^()]+)\))?$/;
const GUARD = /^You can't enter this dungeon unless you "venture into [^"]+\."$/;

/** A dungeon's text is a room to a line: "Name — Effect. (Leads to: Name, Name)" (309.4). */
export function compileDungeon(data: FaceData): CompiledFace & { dungeon: Dungeon } {
  const written = (data.oracle_text ?? '').split('\n').map((line) => line.trim());
  const isGuard = (line: string): boolean => GUARD.test(normaliseLine(line));
  const texts = written.filter((line) => line !== '' && !isGuard(line));
  const parts = texts.map((text) => ROOM.exec(text)?.groups ?? {});
  const rooms = parts.map(({ name = '', effect, exits: leadsTo }, place): DungeonRoom => {
    const text = texts[place] ?? '';
    const exits = leadsTo?.split(', ').map((exit) => parts.findIndex((room) => room.name === exit)) ?? [];
    const leadsDown = exits.every((exit) => exit > place) && (exits.length === 0) === (place === parts.length - 1);
    if (!effect || !leadsDown) {
      const reason = 'Each room but the last must say which later rooms it leads to.';
      return { name, exits: [], ability: unsupportedLine(text, reason) };
    }
    const does = normaliseLine(effect).replace(/^./, (letter) => letter.toLowerCase());
    const [ability = unsupportedLine(text, 'It does nothing.')] = compileParagraph(
      `When you move your venture marker into this room, ${does}`,
      { types: ['Dungeon'] },
    );
    return { name, exits, ability };
  });
  const lines: CompiledLine[] = rooms.map(({ ability }, place) => ({ text: texts[place] ?? '', abilities: [ability] }));
  if (rooms.length === 0) lines.push({ text: data.name, abilities: [unsupportedLine(data.name, 'It has no rooms.')] });
  const characteristics = {
    ...NO_CHARACTERISTICS,
    name: data.name,
    types: ['Dungeon'],
    subtypes: data.type_line?.split(/\s+[—-]\s+/)[1]?.split(/\s+/) ?? [],
    abilities: lines.flatMap(({ abilities }) => abilities),
  };
  return { characteristics, lines, dungeon: { rooms, isGuarded: written.some(isGuard) } };
}
