import type { FullPlayer, FullState, WireLegalAction, WireObject } from '../../src/state/schema/index.js';
import { ZONE_NAMES } from '../../src/state/schema/state.js';
import type { ActionPattern, ExpectedBoard, ExpectedPermanent, ExpectedPlayer } from './games.js';

const RECORDED_KEYWORDS: ReadonlySet<string> = new Set([
  ...['flying', 'first strike', 'double strike', 'deathtouch', 'defender', 'haste', 'hexproof'],
  ...['indestructible', 'lifelink', 'menace', 'reach', 'trample', 'vigilance'],
]);
const LISTED_ZONES = ['hand', 'graveyard', 'exile', 'command'] as const;

const frontName = (name: string): string => name.split(' // ')[0] ?? name;
const tokenName = (name: string | true): string => (name === true ? '' : name.replace(/ Token$/, ''));
const listed = (items: readonly string[] = []): string => [...new Set(items)].sort().join(' ') || 'none';
const counted = (counters: Record<string, number> = {}): string =>
  listed(Object.entries(counters).flatMap(([kind, amount]) => (amount ? [`${amount} ${kind}`] : [])));

function objectWithId(state: FullState, id: string | undefined): WireObject | undefined {
  return state.players.flatMap((player) => ZONE_NAMES.flatMap((zone) => player[zone])).find((each) => each.id === id);
}

/** A permanent as comparable texts. A fact that is undefined is not checked. */
type Facts = Record<string, string | undefined>;

function expectedFacts(permanent: ExpectedPermanent): Facts {
  const { card, token, attachedTo, types, subtypes, colors } = permanent;
  return {
    is: token === undefined ? frontName(card ?? '') : `${tokenName(token)} token`,
    counters: counted(permanent.counters),
    damage: String(permanent.damage ?? 0),
    faceDown: String(permanent.faceDown ?? false),
    phasedOut: String(permanent.phasedOut ?? false),
    attachedTo: attachedTo === undefined ? 'nothing' : tokenName(attachedTo),
    owner: permanent.owner ?? 'its controller',
    keywords: permanent.phasedOut ? undefined : listed(permanent.keywords),
    tapped: permanent.tapped?.toString(),
    pt: permanent.pt?.join('/'),
    name: permanent.name && tokenName(permanent.name),
    types: types && listed(types),
    subtypes: subtypes && listed(subtypes),
    colors: colors && listed(colors),
  };
}

function actualFacts(state: FullState, controller: string, permanent: WireObject): Facts {
  const { card, current, attachedTo, owner = controller } = permanent;
  const name = tokenName(current?.name ?? '');
  const host = attachedTo === undefined ? undefined : objectWithId(state, attachedTo);
  return {
    is: card === undefined ? `${name} token` : frontName(card),
    counters: counted(permanent.counters),
    damage: String(permanent.damage ?? 0),
    faceDown: String(permanent.faceDown ?? false),
    phasedOut: String(permanent.phasedOut ?? false),
    attachedTo: tokenName(host?.current?.name ?? host?.card ?? attachedTo ?? 'nothing'),
    owner: owner === controller ? 'its controller' : owner,
    keywords: listed(current?.keywords.filter((keyword) => RECORDED_KEYWORDS.has(keyword))),
    tapped: String(permanent.tapped ?? false),
    pt: `${current?.power}/${current?.toughness}`,
    name,
    types: listed(current?.types),
    subtypes: listed(current?.subtypes),
    colors: listed(current?.colors),
  };
}

function unmet(expected: Facts, actual: Facts): string[] {
  return Object.keys(expected).filter((fact) => expected[fact] !== undefined && expected[fact] !== actual[fact]);
}

/** Pairs as many as possible. Some facts go unchecked, so the first that fits need not be the right one. */
function pairUp(expected: readonly Facts[], actual: readonly Facts[]): Map<Facts, Facts> {
  const partners = new Map<Facts, Facts>();
  const place = (wanted: Facts, tried: Set<Facts>): boolean => {
    const fits = (found: Facts): boolean => found.is === wanted.is && unmet(wanted, found).length === 0;
    const seat =
      actual.find((found) => !partners.has(found) && fits(found)) ??
      actual.find((found) => {
        const holder = partners.get(found);
        return holder && !tried.has(found) && fits(found) && place(holder, tried.add(found));
      });
    if (seat) partners.set(seat, wanted);
    return seat !== undefined;
  };
  for (const wanted of expected) place(wanted, new Set());
  return partners;
}

function battlefieldDifferences(state: FullState, player: FullPlayer, permanents: ExpectedPermanent[]): string[] {
  const expected = permanents.flatMap((one) => Array.from({ length: one.count ?? 1 }, () => expectedFacts(one)));
  const actual = player.battlefield.map((one) => actualFacts(state, player.id, one));
  const partners = pairUp(expected, actual);
  const met = new Set(partners.values());
  const spare = new Set(actual.filter((found) => !partners.has(found)));
  const missing = expected
    .filter((wanted) => !met.has(wanted))
    .map((wanted) => {
      const namesake = [...spare].find((found) => found.is === wanted.is);
      if (!namesake) return `battlefield lacks ${wanted.is}`;
      spare.delete(namesake);
      const facts = unmet(wanted, namesake).map((fact) => `${fact} ${namesake[fact]}, not ${wanted[fact]}`);
      return `${wanted.is} has ${facts.join('; ')}`;
    });
  return [...missing, ...[...spare].map((found) => `battlefield has an extra ${found.is}`)];
}

/** An entry may have a count: "3 Mountain". */
function copiesOf(entry: string): string[] {
  const [, count = '1', name = entry] = /^(\d+) (.+)$/.exec(entry) ?? [];
  return Array<string>(Number(count)).fill(frontName(name));
}

function zoneDifferences(zone: string, entries: readonly WireObject[], expected: readonly string[] = []): string[] {
  const spare = entries.flatMap(({ card, count = 1 }) => (card ? Array<string>(count).fill(frontName(card)) : []));
  const missing = expected.flatMap(copiesOf).filter((name) => {
    const index = spare.indexOf(name);
    if (index >= 0) spare.splice(index, 1);
    return index < 0;
  });
  return [...missing.map((name) => `${zone} lacks ${name}`), ...spare.map((name) => `${zone} has an extra ${name}`)];
}

function differs(what: string, actual: unknown, expected: unknown): string[] {
  return expected === undefined || actual === expected ? [] : [`${what} is ${actual}, not ${expected}`];
}

export interface Moment {
  gameOver: boolean;
  /** A game's last expectation does not record mana. */
  isLast: boolean;
}

function playerDifferences(state: FullState, player: FullPlayer, expected: ExpectedPlayer, moment: Moment): string[] {
  const lost = differs('lost', player.lost ?? false, expected.lost ?? false);
  const life = differs('life', player.life, expected.life);
  if (moment.gameOver) return [...life, ...lost];
  if (expected.lost || player.lost) return lost;
  const librarySize = player.library.reduce((sum, { unknown, count }) => sum + (unknown ?? count ?? 1), 0);
  return [
    ...life,
    ...differs('counters', counted(player.counters), counted(expected.counters)),
    ...(moment.isLast ? [] : differs('mana', player.mana || 'empty', expected.mana || 'empty')),
    ...differs('library', librarySize, expected.library),
    ...LISTED_ZONES.flatMap((zone) => zoneDifferences(zone, player[zone], expected[zone])),
    ...battlefieldDifferences(state, player, expected.battlefield ?? []),
  ];
}

/** How a state departs from a recorded board; empty if it does not. */
export function boardDifferences(state: FullState, expected: ExpectedBoard, moment: Moment): string[] {
  const players = Object.entries(expected.players).flatMap(([id, wanted]) => {
    const player = state.players.find((each) => each.id === id);
    const found = player ? playerDifferences(state, player, wanted, moment) : ['seat is missing'];
    return found.map((difference) => `${id}'s ${difference}`);
  });
  const stack = moment.gameOver ? [] : differs('the stack', state.stack.length, expected.stack);
  return [...new Set([...differs('gameOver', moment.gameOver, expected.gameOver ?? false), ...stack, ...players])];
}

export function isListed(state: FullState, legal: readonly WireLegalAction[], pattern: ActionPattern): boolean {
  const wanted = frontName(pattern.card ?? pattern.source ?? '');
  return legal.some(({ action }) => {
    const offered: Partial<ActionPattern> = action;
    const fields = (['type', 'face', 'using', 'name'] as const).filter((field) => pattern[field] !== undefined);
    if (fields.some((field) => offered[field] !== pattern[field])) return false;
    const object = objectWithId(state, offered.card ?? offered.source);
    return [object?.card ?? offered.card, object?.current?.name].some((name) => name && frontName(name) === wanted);
  });
}
