import type { Game, Lasting } from '../../engine/game/game.js';
import { listWords, nameOf } from '../../engine/game/names.js';
import { type GameObject, isObject } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import { isPresent } from '../../engine/query/traits.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { colorWords, sized } from './kinds.js';
import { distinctName } from './namesakes.js';
import { upTo } from './phrases.js';
import { newPoint, type Point } from './points.js';
import { RULING } from './weights.js';

// A request that runs on into a later turn, where nothing more happens, asks which of its effects are left.

const MOST_NAMED = 2;

const isNotable = ({ type, rule, how }: WireEvent): boolean =>
  how === 'play' ||
  rule.startsWith('704') ||
  (rule === '502.3' && type !== 'untapped') ||
  ['resolved', 'damageDealt', 'attacked', 'spellCast', 'controlChanged'].includes(type);

/** What a permanent is without an effect that began with these words. */
function withoutEffect(game: Game, permanent: GameObject, words: string): string | undefined {
  const now = current(game, permanent);
  const name = distinctName(game, permanent);
  if (!now.types.includes('Creature'))
    return / becomes? .*\bcreatures?\b/.test(words) ? `${name} is no longer a creature` : undefined;
  if (/\d\/[+-]?\d| a copy of /.test(words)) return `${name} is then ${sized(now)}`;
  const isOfColor = / becomes? (?:white|blue|black|red|green|colorless)\b/.test(words);
  if (isOfColor) return `${name} is then ${colorWords(now)}`;
  const [, keyword] = / gains? ((?:first |double )?[a-z]+) until /.exec(words) ?? [];
  return keyword && !now.keywords.includes(keyword) ? `${name} no longer has ${keyword}` : undefined;
}

/** The effects that the story begins and a cleanup step ends (514.2). */
function wearingOff(
  game: Game,
  events: readonly WireEvent[],
  quiet: readonly WireEvent[],
  isDescribed: (id: string) => boolean,
): Point | undefined {
  const ended = quiet.filter(({ type, rule }) => type === 'effectEnded' && rule === '514.2');
  const [first] = ended;
  if (!first) return undefined;
  const turnStart = events.findLast(({ type, seq }) => type === 'turnBegan' && seq < first.seq)?.seq ?? 0;
  const results = new Map<GameObject, string | undefined>();
  for (const { type, seq, source, text } of events.slice(turnStart, first.seq)) {
    if (type !== 'effectBegan' || !text.includes(' until end of turn')) continue;
    // One that has played its part in combat was there for that.
    if (events.some((it) => it.seq > seq && it.type === 'damageDealt')) continue;
    const affected = ended.some((it) => it.source === source) ? game.run.affected?.get(seq) : undefined;
    for (const permanent of mapDefined(affected ?? [], ({ id }) => game.battlefield.find((it) => it.id === id)))
      if (!isDescribed(permanent.id) && !events.some((it) => it.seq > seq && it.object === permanent.id && it.from))
        results.set(permanent, results.get(permanent) ?? withoutEffect(game, permanent, text));
  }
  const told = distinct(mapDefined([...results.values()], (it) => it));
  if (told.length === 0 || told.length > MOST_NAMED) return undefined;
  const what =
    ended.length === 1 ? upTo(first.text, ': "').replace(/ on .* ends$/, ' ends') : '"until end of turn" effects end';
  const result = `, so ${listWords(told)}`;
  const hasGoneOn = quiet.some(({ seq, type }) => seq > first.seq && type === 'manaAdded');
  const text =
    (hasGoneOn ? what.replace(/ends$/, 'has ended').replace(/effects end$/, 'effects have ended') : what) + result;
  return { ...newPoint(text, ['514.2'], RULING, first.seq), when: hasGoneOn ? 'by then' : 'in the cleanup step' };
}

/** What an effect on characteristics or control still does, if no later one has undone that. */
function stillTrue(game: Game, { node, index, affected = [] }: Lasting): string | undefined {
  const effect = node.effects[index];
  const [permanent, another] = affected.filter(isObject).filter((it) => it.zone === 'battlefield' && isPresent(it));
  if (effect?.kind !== 'modify' || !permanent) return undefined;
  const { controller, keywords } = current(game, permanent);
  if (effect.changes.some(({ kind }) => kind === 'control'))
    return controller === permanent.baseController || another
      ? undefined
      : `${controller.id} still controls ${nameOf(game, permanent)}`;
  const gained = flatMap(effect.changes, (it) =>
    it.kind === 'gain' ? mapDefined(it.abilities, ({ keyword }) => keyword) : [],
  );
  if (
    node.duration.kind === 'forever' ||
    gained.length === 0 ||
    another ||
    !gained.every((it) => keywords.includes(it))
  )
    return undefined;
  return `${nameOf(game, permanent)} still has ${listWords(gained)}`;
}

/** The latest effect that the story begins and that outlasts its turn. */
function outlasting(game: Game, events: readonly WireEvent[], turn: WireEvent): Point | undefined {
  const sources = new Set(mapDefined(events, ({ type, source }) => (type === 'effectBegan' ? source : undefined)));
  const lasting = game.lasting.findLast((it) => sources.has(it.frame.source.id) && stillTrue(game, it));
  if (!lasting) return undefined;
  const { kind } = lasting.node.duration;
  const why = kind === 'forever' ? 'states no duration' : kind === 'while' ? 'goes on' : 'has not yet ended';
  const text = `${stillTrue(game, lasting)}, as the effect of ${nameOf(game, lasting.frame.source)} ${why}`;
  const point = newPoint(text, [kind === 'while' ? '611.2b' : '611.2a'], RULING, turn.seq);
  return { ...point, when: `on ${turn.player}'s turn` };
}

/** `isDescribed` is true of a permanent that another sentence tells as it ends up. */
export function aftermath(game: Game, events: readonly WireEvent[], isDescribed: (id: string) => boolean): Point[] {
  const last = events.findLastIndex(isNotable);
  const quiet = last < 0 ? [] : events.slice(last + 1);
  const turn = quiet.findLast(({ type }) => type === 'turnBegan');
  const points = [wearingOff(game, events, quiet, isDescribed), turn && outlasting(game, events, turn)];
  return mapDefined(points, (it) => it && { ...it, isMinor: true });
}
