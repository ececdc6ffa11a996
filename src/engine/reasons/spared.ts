import type { Card } from '../../model/characteristics.js';
import { mapDefined } from '../../model/lists.js';
import type { Filter } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { targetsOf } from '../query/relations.js';
import { placesOf } from '../query/select.js';
import { isType } from '../query/traits.js';
import { flawOf, printedLimit } from '../stack/misfit.js';
import { hasPart, isAbout, isNotable, isSettled, isSmallBoard, wouldHaveFitted } from './changed-fit.js';
import { isSimpleQuestion, loggedAfter } from './hindsight.js';
import { isOfType, ruleOf } from './passed-over.js';
import { aloof, footnote, remark } from './remark.js';
import { nameAsToken } from './words.js';

// What an effect on a whole group, or a count of one, leaves out though it fits all of the description but one part.

/** Among more, only one that has changed can be what the question is about. */
const MOST_PLAIN = 8;
const MOST_LOOKED_AT = 100;
const MOST_NAMED = 2;

const STATUS_RULES: Readonly<Record<string, string>> = { tapped: '110.5', attacking: '508.1k', blocking: '509.1g' };

/** The rule that says what such a part of a description means. */
export function ruleOfPart(part: Filter): string | undefined {
  if (part.kind === 'not') return ruleOfPart(part.filter);
  if (part.kind === 'related') return part.relation === 'controller' ? '109.5' : undefined;
  if (part.kind === 'status' && STATUS_RULES[part.status]) return STATUS_RULES[part.status];
  if (part.kind === 'has' && part.quality === 'keyword') return '109.3';
  if (part.kind !== 'stat') return ruleOf(part);
  if (part.stat === 'power' || part.stat === 'toughness') return '208.1';
  if (part.stat === 'colors') return '105.2';
  return typeof part.stat === 'object' && 'counters' in part.stat ? '122.1' : ruleOf(part);
}

/** By the rule that lists some subtypes: the type without which nobody expects one of them. */
const OWNERS: Readonly<Record<string, string>> = { '205.3m': 'Creature', '205.3i': 'Land', '205.3g': 'Artifact' };

const mayComeAlive = perNode(
  ({ whole }: Card) =>
    whole.subtypes.includes('Vehicle') ||
    whole.abilities.some(
      ({ kind, text }) => kind === 'activated' && /\bbecomes an? \d+\/\d+ [^.]*\bcreature\b/.test(text),
    ),
);

/** It is, or could be, of a type beside the one that rules it out: a land creature, a Vehicle. */
function isOfTwoSorts(game: Game, object: GameObject, part: Filter): boolean {
  if (part.kind === 'not') return current(game, object).types.length > 1;
  const asksForCreature = part.kind === 'has' && String(part.words) === 'Creature';
  return asksForCreature && object.card !== undefined && mayComeAlive(object.card);
}

export interface Spared {
  object: GameObject;
  part: Filter;
  rule: string;
  /** "it has flying". */
  flaw: string;
  /** Something has made it so, where its card would suggest otherwise. */
  isSurprise: boolean;
}

/** Where the bare flaw would leave a player who reads the card still asking. */
function plainerFlaw(game: Game, object: GameObject, part: Filter, flaw: string): Partial<Spared> | undefined {
  const { types, subtypes, colors, copiable } = current(game, object);
  if (part.kind === 'not') {
    if (!isOfType(part) || types.length <= copiable.types.length) return undefined;
    const isPrinted = copiable.types.some((type) => flaw.includes(type.toLowerCase()));
    return {
      rule: '205.1b',
      flaw: flaw.replace('it is ', isPrinted ? 'it is still ' : 'it is now '),
      isSurprise: true,
    };
  }
  if (flaw === 'it is not a creature' && subtypes.includes('Vehicle'))
    return { rule: '301.7', flaw: 'it is a Vehicle, and not a creature now' };
  if (part.kind === 'has' && part.quality === 'color' && colors.length === 0)
    return { rule: copiable.colors.length === 0 ? '202.2b' : '105.2c', flaw: 'it is colorless' };
  return ruleOf(part) === '205.3m' && copiable.abilities.some(({ keyword }) => keyword === 'changeling')
    ? {
        rule: '702.73a',
        flaw: `${flaw.replace('it is not ', 'it is no longer ')}, though its card has changeling`,
        isSurprise: true,
      }
    : undefined;
}

/** Nothing if it fails several parts, or one that leaves nobody in doubt. */
export function sparedBy(game: Game, object: GameObject, filter: Filter, frame: Frame): Spared | undefined {
  const [part, another] = partsOf(filter).filter((it) => !matches(game, object, it, frame));
  const rule = part && !another && ruleOfPart(part);
  const flaw = part && rule && flawOf(game, object, part, frame);
  if (!part || !rule || !flaw) return undefined;
  const spared = {
    object,
    part,
    rule,
    flaw: flaw + printedLimit(game, object, part, frame, flaw),
    isSurprise: wouldHaveFitted(game, object, part, frame),
    ...plainerFlaw(game, object, part, flaw),
  };
  const owner = OWNERS[rule];
  const isPlain =
    rule === '109.5' ||
    (isOfType(part) && !isOfTwoSorts(game, object, part)) ||
    (owner && !isType(game, object, owner));
  return spared.isSurprise || !isPlain ? spared : undefined;
}

const LIMIT = / and (?:would have to be|X is) .*$/;

const ofBoth = (flaw: string): string =>
  flaw
    .replace(/^it is not /, 'neither is ')
    .replace(/^it does not have /, 'neither has ')
    .replace(/^it /, 'each ');

function sparedWords(verb: string, spared: readonly (Spared & { name: string })[]): string | undefined {
  const [first, second] = spared;
  if (!first) return undefined;
  if (!second || second.name === first.name) return `${verb} ${first.name}: ${first.flaw}`;
  if (first.flaw === second.flaw && first.flaw.startsWith('it '))
    return `${verb} ${first.name} and ${second.name}: ${ofBoth(first.flaw)}`;
  const flaw = first.part === second.part ? second.flaw.replace(LIMIT, '') : second.flaw;
  return `${verb} ${listWords([`${first.name} (${first.flaw})`, `${second.name} (${flaw})`])}`;
}

/** The resolution that is starting now may change it before it comes to the group. */
function isTouchedSince(game: Game, start: number, { id }: GameObject): boolean {
  const later = loggedAfter(game, start);
  const end = later.findIndex(({ type }) => type === 'passed');
  return (end < 0 ? later : later.slice(0, end)).some((it) => it.type !== 'triggered' && isAbout(game.run, it, id));
}

function tell(game: Game, verb: string, found: readonly Spared[], isCount: boolean, frame: Frame): void {
  const fits = ({ object, part }: Spared): boolean => part.kind === 'stat' && matches(game, object, part, frame);
  const start = game.run.log.length;
  const named = found.map((it) => ({ ...it, name: nameAsToken(game, it.object) }));
  const words = (test: (it: Spared) => boolean): string | undefined => {
    const told = named.filter((it) => test(it) && !isTouchedSince(game, start, it.object));
    return sparedWords(verb, told.slice(0, MOST_NAMED));
  };
  const surprises = found.filter((it) => it.isSurprise);
  const [first] = surprises.concat(found);
  if (!first) return;
  const fitsNow = (): boolean => surprises.length === 1 && !first.object.gone && !isCount && fits(first);
  // Where a whole army has changed, the change is the story.
  if (first.isSurprise && surprises.length <= MOST_NAMED)
    remark(game, [first.rule, '608.2h'], () =>
      words((it) => it.isSurprise)?.concat(fitsNow() ? ', and it fits only afterwards' : ''),
    );
  if (first.isSurprise || (isCount && !isOfType(first.part))) return;
  // A card that a small board has for nothing else is there to be asked about.
  const isAsked = (): boolean =>
    found.length <= MOST_NAMED &&
    isSmallBoard(game) &&
    isSimpleQuestion(game) &&
    found.every(({ object }) => !hasPart(game, object));
  remark(game, first.rule, () => (isAsked() ? words(() => true) : undefined));
  if (!isCount) footnote(game, first.rule, () => (isAsked() ? undefined : words((it) => it === named[0])));
}

export interface Group {
  filter: Filter;
  /** It is only counted. */
  isCount: boolean;
}

/** Called as an effect starts that is about all such permanents or cards, one of `all` its groups. */
export function remarkOnSpared(game: Game, { filter, isCount }: Group, all: readonly Filter[], frame: Frame): void {
  const places = placesOf(filter);
  const isOfGraveyards = String(places) === 'graveyard';
  if (!isOfGraveyards && !places.includes('battlefield')) return;
  const there = isOfGraveyards ? game.players.flatMap(({ graveyard }) => graveyard) : game.battlefield;
  if (there.length > MOST_LOOKED_AT) return;
  const placed = there.filter((it) => it !== frame.source && it.kind !== 'unknown' && isNotable(game, it));
  if (placed.length === 0 || !all.every((it) => isSettled(it, frame))) return;
  const targets = game.run.resolving ? targetsOf(game.run.resolving) : [];
  // Another part of the effect may be about it.
  const isLeftOut = (it: GameObject): boolean =>
    !targets.includes(it) && !all.some((other) => matches(game, it, other, frame));
  const found = aloof(game, () =>
    mapDefined(placed, (it) => (isLeftOut(it) ? sparedBy(game, it, filter, frame) : undefined)),
  ).filter((it) => it.isSurprise || placed.length <= MOST_PLAIN);
  if (found.length > 0)
    tell(game, `${nameOf(game, frame.source)} ${isCount ? 'does not count' : 'passes over'}`, found, isCount, frame);
}
