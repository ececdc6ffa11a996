import type { TargetSpec } from '../../model/ability.js';
import { subtypeSetOf } from '../../model/card-types.js';
import type { Filter } from '../../model/query.js';
import { isHiddenZone } from '../../model/zones.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { candidates } from '../query/select.js';
import { flawOf, printedLimit } from '../stack/misfit.js';
import { ruleOfSubtypes } from './on-subtypes.js';
import { aloof, footnote, remark } from './remark.js';

// A search or a target passes over an object that fits all of its description but one part.

/** Among more, no one of them is what the question is about. */
const MOST_LOOKED_AT = 8;

/** The rule that says what such a part of a description means. */
export function ruleOf(part: Filter): string | undefined {
  if (part.kind === 'not') return ruleOf(part.filter);
  if (part.kind === 'or') return part.filters[0] && ruleOf(part.filters[0]);
  if (part.kind === 'stat') return part.stat === 'manaValue' ? '202.3' : undefined;
  if (part.kind === 'status') return part.status === 'token' ? '111.1' : undefined;
  if (part.kind !== 'has' || 'kind' in part.words) return undefined;
  const [word = ''] = part.words;
  if (part.quality === 'subtype') return ruleOfSubtypes(subtypeSetOf(word));
  if (part.quality === 'supertype') return word === 'Basic' ? '205.4c' : '205.4a';
  return part.quality === 'color' ? '105.2' : part.quality === 'type' ? '205.2a' : undefined;
}

export const isOfType = (part: Filter): boolean => ruleOf(part) === '205.2a';

/** What gives permanents a type, and so might seem to give it to a card elsewhere. */
const typeGiver = (game: Game): GameObject | undefined =>
  activeEffects(game, 'modify').find(
    ({ effect }) =>
      effect.affected.kind === 'all' && effect.changes.some((it) => it.kind === 'add' && it.quality === 'subtype'),
  )?.frame.source;

function tell(game: Game, objects: readonly GameObject[], filter: Filter, frame: Frame): void {
  const parts = partsOf(filter);
  for (const object of objects) {
    const fails = (it: Filter): boolean => !matches(game, object, it, frame);
    const part = parts.find(fails);
    // That a land is of another type is worth no word.
    if (!part || (isOfType(part) && current(game, object).types.includes('Land'))) continue;
    const rule = ruleOf(part);
    const flaw = rule && parts.findLast(fails) === part && flawOf(game, object, part, frame);
    if (!flaw) continue;
    const giver = rule.startsWith('205.3') && typeGiver(game);
    const words = `${nameOf(game, frame.source)} passes over ${nameOf(game, object)}: ${flaw}${printedLimit(game, object, part, frame, flaw)}`;
    if (giver) footnote(game, ['109.2', rule], `${words}, as ${nameOf(game, giver)} does not reach it there`);
    else footnote(game, rule, words);
    return;
  }
}

/** Called when a search finds that none of these cards fits. */
export function remarkOnUnfound(game: Game, cards: readonly GameObject[], filter: Filter, frame: Frame): void {
  const known = cards.length <= MOST_LOOKED_AT ? cards.filter(({ kind }) => kind === 'card') : [];
  aloof(game, () => tell(game, known, filter, frame));
}

/** These parts say what sort of thing is meant, and whose. Nobody asks about one that fails them. */
const isBasic = (part: Filter): boolean =>
  part.kind === 'in' ||
  (part.kind === 'related' && (part.relation === 'controller' || part.relation === 'owner')) ||
  (part.kind === 'status' && (part.status === 'spell' || part.status === 'card')) ||
  (part.kind === 'not' && (part.filter.kind === 'related' || part.filter.kind === 'is')) ||
  (part.kind !== 'not' && isOfType(part));

const MOST_UNFIT = 3;

const isAnother = (part: Filter): boolean => part.kind === 'not' && part.filter.kind === 'is';

/** The objects that fit these parts of a description, of those that a player might have in mind. */
function alike(game: Game, parts: Filter[], frame: Frame): GameObject[] {
  return candidates(game, { kind: 'and', filters: parts }, frame)
    .filter(isObject)
    .filter((it) => !isHiddenZone(it.zone) && it.kind !== 'ability' && !current(game, it).supertypes.includes('Basic'));
}

/** What is of the right sort. Failing that, what would be if the text did not say "another", or whose it must be. */
function nearestTo(game: Game, parts: Filter[], frame: Frame): GameObject[] {
  const sort = parts.filter(isBasic);
  const others = (filters: Filter[]): GameObject[] => alike(game, filters, frame).filter((it) => it !== frame.source);
  const tries = [
    () => others(sort),
    () =>
      parts.some(isAnother)
        ? alike(
            game,
            sort.filter((it) => !isAnother(it)),
            frame,
          ).filter((it) => it.zone !== 'battlefield')
        : [],
    () => others(parts.filter((it) => it.kind !== 'related' || !isBasic(it))),
  ];
  return tries.reduce((found: GameObject[], next) => (found.length > 0 ? found : next()), []);
}

/** Called when nothing is targeted. Says why not the few things that come nearest, if they do not fit. */
export function remarkOnUnfit(game: Game, { filter }: TargetSpec, frame: Frame, user: string): void {
  const parts = partsOf(filter);
  aloof(game, () => {
    const near = nearestTo(game, parts, frame);
    const misfits = (near.length <= MOST_UNFIT ? near : []).map((object) => {
      const unmet = parts.filter((it) => !matches(game, object, it, frame));
      const part = unmet.find(isAnother) ?? unmet[0];
      const flaw = part && (isAnother(part) ? 'the target must be another' : flawOf(game, object, part, frame));
      return { object, part, flaw };
    });
    const [first, second] = misfits;
    if (!first?.part || misfits.some(({ flaw }) => !flaw)) return;
    const why = second
      ? `${listWords(
          misfits.map(({ object, flaw }) => `${nameOf(game, object)} (${flaw})`),
          'or',
        )}`
      : `${nameOf(game, first.object)}: ${first.flaw}`;
    remark(game, ruleOf(first.part) ?? '601.2c', `${user} cannot target ${why}`);
  });
}
