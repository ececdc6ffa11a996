import type { TargetSpec } from '../../model/ability.js';
import { subtypeSetOf } from '../../model/card-types.js';
import type { Filter } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { targetsOf } from '../query/relations.js';
import { candidates } from '../query/select.js';
import { isType } from '../query/traits.js';
import { flawOf } from '../stack/misfit.js';
import { ruleOfSubtypes } from './on-subtypes.js';
import { aloof, footnote, remark } from './remark.js';

// An effect passes over an object that fits all of its description but one part.

/** Among more, no one of them is what the question is about. */
const MOST_LOOKED_AT = 8;

const partsOf = (filter: Filter): Filter[] => (filter.kind === 'and' ? filter.filters.flatMap(partsOf) : [filter]);

/** The rule that says what such a part of a description means. */
function ruleOf(part: Filter): string | undefined {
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

/** By the rule that lists some subtypes: the type without which nobody expects one of them. */
const OWNERS: Readonly<Record<string, string>> = { '205.3m': 'Creature', '205.3i': 'Land', '205.3g': 'Artifact' };

const isOfType = (part: Filter): boolean => ruleOf(part) === '205.2a';

const hasRuledPart = perNode((filter: Filter) => partsOf(filter).some((part) => ruleOf(part) && !isOfType(part)));

/** What gives permanents a type, and so might seem to give it to a card elsewhere. */
const typeGiver = (game: Game): GameObject | undefined =>
  activeEffects(game, 'modify').find(
    ({ effect }) =>
      effect.affected.kind === 'all' && effect.changes.some((it) => it.kind === 'add' && it.quality === 'subtype'),
  )?.frame.source;

function tell(game: Game, objects: readonly GameObject[], filter: Filter, frame: Frame, isSearch: boolean): void {
  const parts = partsOf(filter);
  for (const object of objects) {
    const fails = (it: Filter): boolean => !matches(game, object, it, frame);
    const part = parts.find(fails);
    // Only in a search is a card's type worth a word, and then not a land's.
    if (!part || (isOfType(part) && (!isSearch || current(game, object).types.includes('Land')))) continue;
    const rule = ruleOf(part);
    if (rule && !isSearch && OWNERS[rule] && !isType(game, object, OWNERS[rule])) continue;
    const flaw = rule && parts.findLast(fails) === part && flawOf(game, object, part, frame);
    if (!flaw) continue;
    const giver = isSearch && rule.startsWith('205.3') && typeGiver(game);
    const words = `${nameOf(game, frame.source)} passes over ${nameOf(game, object)}: ${flaw}`;
    if (giver) footnote(game, ['109.2', rule], `${words}, as ${nameOf(game, giver)} does not reach it there`);
    else footnote(game, rule, words);
    return;
  }
}

/** Called when a search finds that none of these cards fits. */
export function remarkOnUnfound(game: Game, cards: readonly GameObject[], filter: Filter, frame: Frame): void {
  const known = cards.length <= MOST_LOOKED_AT ? cards.filter(({ kind }) => kind === 'card') : [];
  aloof(game, () => tell(game, known, filter, frame, true));
}

/** Called as an effect starts that is about all such permanents, one of `all` its groups. Basic lands are there only to pay. */
export function remarkOnUnaffected(game: Game, filter: Filter, all: readonly Filter[], frame: Frame): void {
  if (!hasRuledPart(filter)) return;
  const placed = game.battlefield.filter(
    (it) => it !== frame.source && !current(game, it).supertypes.includes('Basic'),
  );
  if (placed.length > MOST_LOOKED_AT) return;
  const targets = game.run.resolving ? targetsOf(game.run.resolving) : [];
  // Another part of the effect may be about it.
  const isLeftOut = (it: GameObject): boolean =>
    !it.phasedOut && !targets.includes(it) && !all.some((other) => matches(game, it, other, frame));
  aloof(game, () => tell(game, placed.filter(isLeftOut), filter, frame, false));
}

/** These parts say what sort of thing is meant, and whose. Nobody asks about one that fails them. */
const isBasic = (part: Filter): boolean =>
  part.kind === 'in' ||
  (part.kind === 'related' && (part.relation === 'controller' || part.relation === 'owner')) ||
  (part.kind === 'status' && (part.status === 'spell' || part.status === 'card')) ||
  (part.kind === 'not' && (part.filter.kind === 'related' || part.filter.kind === 'is')) ||
  isOfType(part);

/** Called when nothing is targeted. Says why not the only thing of the right sort, if it does not fit. */
export function remarkOnUnfit(game: Game, { filter }: TargetSpec, frame: Frame, user: string): void {
  const parts = partsOf(filter);
  if (parts.every(isBasic)) return;
  aloof(game, () => {
    const sort: Filter = { kind: 'and', filters: parts.filter(isBasic) };
    const isShown = (it: GameObject): boolean => !isHiddenZone(it.zone) && it.kind !== 'ability';
    const alike = candidates(game, sort, frame).filter(isObject).filter(isShown);
    const [object, another] = alike.filter(
      (it) => it !== frame.source && !current(game, it).supertypes.includes('Basic'),
    );
    const part = object && !another && parts.find((it) => !matches(game, object, it, frame));
    const flaw = part && flawOf(game, object, part, frame);
    if (flaw) remark(game, ruleOf(part) ?? '601.2c', `${user} cannot target ${nameOf(game, object)}: ${flaw}`);
  });
}
