import type { Body } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { AdditionalCost } from '../../model/casting.js';
import { instructionsOf } from '../../model/walk.js';
import { givenCostName } from '../game/acquired.js';
import type { Announcement } from '../game/action.js';
import { askNumber, askYesNo } from '../game/ask.js';
import { changed, newCast } from '../game/create.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log, warn } from '../game/log.js';
import { inQuotes, nameOf, often } from '../game/names.js';
import type { CastRecord, GameObject, Part } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { leaveUnasked, leaveUnavoidable } from '../game/unasked.js';
import { largest } from '../mana/demand.js';
import { countOf } from '../query/amount.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { chooseModes, hasLegalTargets } from '../stack/announce.js';
import type { Affords } from '../stack/modes.js';
import { withNamedTarget } from '../stack/wrong-target.js';
import { optionalCostWords } from './cost-words.js';
import { type ActiveOf, effectsFor } from './effects-on.js';
import { canPay, lackOf } from './payment.js';
import { askingFor, frameFor, type Owed, type Proposed } from './proposal.js';
import { announceX, hasX, setX } from './x.js';

// Rule 601.2b: optional costs and modes.

const ruleOfCost = ({ names: [name] = [], when }: AdditionalCost): string =>
  ruleOfKeyword(name === 'kicker' && when === 'repeated' ? 'multikicker' : name) ?? '601.2b';

/** A cost is not offered more often than this. */
const MOST_OFFERED = 1000;

/** An optional cost that the player has said they will pay. */
export type Taken = ActiveOf<'additionalCost'> & { times?: number };

export function withPaid(cast: CastRecord, { names = [], terms }: AdditionalCost, times: number): CastRecord {
  const paid = new Map(cast.paid);
  for (const name of names) paid.set(name, (paid.get(name) ?? 0) + times);
  return newCast(cast, { paid, leavesTo: terms?.leavesTo ?? cast.leavesTo });
}

function take(game: Game, proposed: Proposed, { effect, frame }: Taken, times: number): void {
  const owed = { cost: effect.cost, frame: frameFor(proposed, frame) };
  for (let time = 0; time < times; time++) proposed.costs.push(owed);
  const { on, player } = proposed;
  if (!on?.cast) return;
  on.cast = withPaid(on.cast, effect, times);
  if (frame.grant) for (const name of effect.names ?? []) on.cast.paid.set(givenCostName(name, frame.grant), times);
  changed(game);
  const text = optionalCostWords(game, player, on, effect, times);
  log(game, 'additionalCost', ruleOfCost(effect), text, {
    player: player.id,
    object: on.id,
    amount: times,
  });
}

/** Does something as though an optional cost had been announced, for the costs and targets that depend on that. */
export function supposing<Result>(
  game: Game,
  proposed: Proposed,
  { effect, frame }: Taken,
  times: number,
  work: (one: Proposed) => Result,
): Result {
  const { on } = proposed;
  const before = on?.cast;
  const owed = { cost: effect.cost, frame: frameFor(proposed, frame) };
  if (on && before) on.cast = withPaid(before, effect, times);
  changed(game);
  const result = work(amended(proposed, { costs: [...proposed.costs, ...new Array(times).fill(owed)] }));
  if (on) on.cast = before;
  changed(game);
  return result;
}

/** The costs among these that take something off the total, and so may be what makes it payable. */
export const discounting = (proposed: Proposed, optional: readonly Taken[]): Owed[] =>
  optional.flatMap(({ effect: { cost }, frame }) =>
    cost.lessMana ? [{ cost, frame: frameFor(proposed, frame) }] : [],
  );

/** The rule and the reason by which a spell cannot be cast as it is proposed so far. */
function obstacleWithout(game: Game, proposed: Proposed, bodies: readonly Body[]): [rule: string, why: string] {
  const { on, frame } = proposed;
  if (!canPay(game, proposed)) return ['601.2h', lackOf(game, proposed) ?? 'its cost cannot be paid'];
  return on && hasLegalTargets(game, bodies, frame, on)
    ? ['700.2a', 'it cannot have that many modes']
    : ['601.2c', 'it has no legal target'];
}

function askTimes(
  game: Game,
  proposed: Proposed,
  taken: Taken,
  bodies: readonly Body[],
  later: readonly Taken[],
  modes?: readonly number[],
): number {
  const { effect } = taken;
  const { on, frame } = proposed;
  const discounts = discounting(proposed, later);
  // "If this spell was kicked, choose any number instead."
  const allowsModes = (): boolean =>
    !modes || bodies.every((body) => body.kind !== 'modal' || modes.length <= countOf(game, body.max, frame));
  const isPossible = (one: Proposed): boolean =>
    (canPay(game, one) || discounts.some((_, at) => canPay(game, one, discounts.slice(0, at + 1)))) &&
    (!on || (hasX(game, one) && frame.x === undefined) || (hasLegalTargets(game, bodies, frame, on) && allowsModes()));
  const fits = (times: number): boolean => supposing(game, proposed, taken, times, isPossible);
  const most = largest(fits, effect.when === 'repeated' ? MOST_OFFERED : 1);
  const rule = ruleOfCost(effect);
  const whyNot = (answer: string): string | undefined => {
    const times = answer === 'true' ? 1 : Number(answer);
    const lack =
      times > most &&
      times <= MOST_OFFERED &&
      Number.isInteger(times) &&
      supposing(game, proposed, taken, times, (one) => lackOf(game, one));
    return lack
      ? `With ${inQuotes(effect.text)} paid${often(times)} for ${nameOf(game, on ?? frame.source)}, ${lack}.`
      : undefined;
  };
  if (most === 0) {
    leaveUnasked(game, { rule, whyNot });
    return 0;
  }
  const kind = effect.names?.[0] ?? 'additionalCost';
  if (most === 1 && (later.length === 0 || discounts.length === later.length) && !isPossible(proposed)) {
    const name = nameOf(game, on ?? frame.source);
    const [broken, without] = obstacleWithout(game, proposed, bodies);
    const why = `${name} can be cast only with its optional cost ${inQuotes(effect.text)}: without it, ${without}.`;
    leaveUnavoidable(game, askingFor(proposed, kind, broken, ''), why);
    warn(game, { code: 'assumed', detail: `${why} So ${proposed.player.id} is taken to pay it.` });
    return 1;
  }
  const what = `the optional cost ${inQuotes(effect.text)} for ${nameOf(game, proposed.on ?? proposed.frame.source)}`;
  return effect.when === 'repeated'
    ? askNumber(
        game,
        { ...askingFor(proposed, kind, rule, `How many times does ${proposed.player.id} pay ${what}?`), whyNot },
        0,
        most,
      )
    : Number(askYesNo(game, askingFor(proposed, kind, rule, `Does ${proposed.player.id} pay ${what}?`), false));
}

export const everyMode = (bodies: readonly Body[]): Part[] =>
  bodies.flatMap((body) =>
    instructionsOf(body).map((instruction, index) => ({
      instruction,
      mode: body.kind === 'modal' ? index + 1 : undefined,
      targets: new Map(),
    })),
  );

/** Nothing if the modes cost nothing. */
function modeCosts(
  game: Game,
  proposed: Proposed,
  bodies: readonly Body[],
  optional: readonly Taken[],
): Affords | undefined {
  const escalation = optional.find(({ effect }) => effect.when === 'extraModes');
  if (!escalation && !bodies.some((body) => body.kind === 'modal' && body.modes.some(({ cost }) => cost)))
    return undefined;
  return (modes) => {
    const own = modes.flatMap(({ cost }): Owed[] => (cost ? [{ cost, frame: proposed.frame }] : []));
    const pays = (one: Proposed): boolean => canPay(game, one, own);
    return escalation && modes.length > 1
      ? supposing(game, proposed, escalation, modes.length - 1, pays)
      : pays(proposed);
  };
}

/** If the one mode that an action names has no legal target, its refusal also says what is wrong with the named one. */
function announceModes(
  game: Game,
  on: GameObject,
  frame: Frame,
  bodies: readonly Body[],
  said: Announcement,
  affords?: Affords,
): Part[] {
  try {
    return chooseModes(game, bodies, frame, said.modes, on, affords);
  } catch (error) {
    const [named, another] = said.targets?.flat() ?? [];
    const mode = said.modes?.length === 1 && everyMode(bodies).find((part) => part.mode === said.modes?.[0]);
    if (error instanceof Refusal && error.details.rule === '700.2a' && mode && named && !another)
      error.message = withNamedTarget(game, on, frame, mode.instruction, named, error.message);
    throw error;
  }
}

/** The optional cost that an action's `using` names, as "kicker" does, if the spell has just one of that name. */
export function optionalCostCalled(game: Game, spell: GameObject, using: string): AdditionalCost | undefined {
  // A multikicker cost is a kicker cost (702.33c).
  const isCalled = ({ names, when }: AdditionalCost): boolean | undefined =>
    names?.includes(using === 'multikicker' && when === 'repeated' ? 'kicker' : using);
  const [only, other] = effectsFor(game, 'additionalCost', spell).filter(({ effect }) => isCalled(effect));
  return !other && only?.effect.when && only.effect.when !== 'extraModes' ? only.effect : undefined;
}

/** Announces optional costs, X and modes, and gives the optional costs that will be paid. */
export function announce(game: Game, proposed: Proposed, bodies: readonly Body[], said: Announcement): Taken[] {
  const { on, frame } = proposed;
  if (!on?.item) return [];
  const optional = effectsFor(game, 'additionalCost', on).filter(({ effect }) => effect.when);
  const named = said.using && optional.length > 0 ? optionalCostCalled(game, on, said.using) : undefined;
  const taken: Taken[] = [];
  const decide = (when: AdditionalCost['when'][], timesOf: (cost: Taken) => number): boolean => {
    const before = taken.length;
    for (const cost of optional.filter(({ effect }) => when.includes(effect.when))) {
      const times = cost.effect === named ? 1 : timesOf(cost);
      if (times === 0) continue;
      take(game, proposed, cost, times);
      taken.push(amended<Taken>(cost, { times }));
    }
    return taken.length > before;
  };
  if (said.x !== undefined) setX(game, proposed, said.x);
  const limitedModes = optional.some(({ effect }) => effect.when === 'allModes') ? undefined : said.modes;
  decide(['once', 'repeated'], (cost) =>
    askTimes(game, proposed, cost, bodies, optional.slice(optional.indexOf(cost) + 1), limitedModes),
  );
  const all = optional.length > 0 ? everyMode(bodies) : [];
  const entwined = decide(['allModes'], (cost) => {
    if (said.modes) return Number(new Set(said.modes).size === all.filter(({ mode }) => mode).length);
    const instructions = all.map(({ instruction }) => instruction);
    return hasLegalTargets(game, instructions, frame, on)
      ? askTimes(game, proposed, cost, bodies, optional.slice(optional.indexOf(cost) + 1))
      : 0;
  });
  announceX(game, proposed, said.x, bodies);
  const parts = entwined
    ? all
    : announceModes(game, on, frame, bodies, said, modeCosts(game, proposed, bodies, optional));
  on.item.parts = parts;
  decide(['extraModes'], () => Math.max(0, parts.filter(({ mode }) => mode).length - 1));
  for (const { instruction } of parts) if (instruction.cost) proposed.costs.push({ cost: instruction.cost, frame });
  return taken;
}
