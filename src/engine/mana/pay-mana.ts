import type { ActivatedAbility } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { ManaType } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import { activateForMana } from '../casting/activate.js';
import type { Owed } from '../casting/proposal.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import { type Asking, askOne, askPick, entityChoice } from '../game/ask.js';
import { proposal } from '../game/event.js';
import type { Game, PooledMana } from '../game/game.js';
import { allAlike } from '../game/likeness.js';
import { spend, warn } from '../game/log.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { illegal, Refusal } from '../game/refusal.js';
import { rehearse } from '../game/rehearsal.js';
import { current } from '../layers/index.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { answering, sparing } from './answering.js';
import { canShare, hasTakers, isShown, usesUpItself } from './conflicts.js';
import { type Demand, largest, NEEDS, NO_DEMAND, plus, SNOW, totalOf } from './demand.js';
import { onlyRestrictionsEnable } from './enablers.js';
import { movesItself } from './mana-abilities.js';
import { tapForMana } from './plain.js';
import { paysNoGeneric, ridersAllow, spendMana } from './pool.js';
import { findPrelude, leavesEnough, playPrelude } from './prelude.js';
import { findPayments, keep, MOST_PAYMENTS, type Payment, type Use, usesOf } from './search.js';
import { type Draw, type Purpose, type Stock, stocksOf } from './supplies.js';
import { lackWithoutHelp, wrongHelpers } from './wrong-helpers.js';

/** The search recurses once for each mana that it does not pay in bulk, so more than this runs out of steps. */
const MOST_MANA = 1500;

/** `isCut` if there were more payments than are kept, so that one which was dropped may be the only one that works. */
function searchAll(game: Game, stocks: Stock[], demands: readonly Demand[], life: number, first: boolean) {
  // A try takes longer the more kinds of source there are.
  const step = (wanted: number): void => spend(game, wanted > MOST_MANA ? Infinity : 1 + stocks.length / 64);
  if (!hasTakers(stocks)) return { found: findPayments(stocks, demands, { life, first, step }), isCut: false };
  const possible: Payment[] = [];
  const all = findPayments(stocks, demands, { life, first: false, step });
  for (const payment of all) {
    const uses = stepsOf(stocks, payment).map((one) => ({ draw: one.draw, object: objectOf(one) }));
    if (canShare(uses)) keep(possible, { ...payment, tags: payment.tags.filter(isShown) });
  }
  return { found: possible, isCut: all.length >= MOST_PAYMENTS };
}

const search = (...terms: Parameters<typeof searchAll>): Payment[] => searchAll(...terms).found;

function preludeFor(game: Game, purpose: Purpose, demands: readonly Demand[], isDoubtful: boolean) {
  const isPayable = (then: Purpose): boolean =>
    paymentsNow(game, then, stocksOf(game, then), demands, true).payments.length > 0;
  if (!isDoubtful && onlyRestrictionsEnable(game, purpose)) {
    // If it falls short even when every mana may pay for every mana ability, there is nothing to try out.
    const hopeful = amended(purpose, { isHopeful: true });
    const { found, isCut } = searchAll(game, stocksOf(game, hopeful), demands, purpose.life, true);
    if (found.length === 0 && !isCut) return undefined;
  }
  return findPrelude(game, purpose, isPayable, isDoubtful);
}

const gaveUp = (game: Game, { on, source }: Purpose): string =>
  `No payment for ${nameOf(game, on ?? source)} was found, but there are too many ways to combine the mana abilities to try all. Activate some of them first.`;

export const tooManyWays = (game: Game, purpose: Purpose): Refusal =>
  new Refusal('limit_exceeded', gaveUp(game, purpose), { limit: 'steps' });

/** The game must not go on as if the player could not pay. A list of actions leaves the one out, and warns. */
export function giveUp(game: Game, purpose: Purpose): void {
  if (game.run.resolving || !game.run.listing) throw tooManyWays(game, purpose);
  warn(game, { code: 'payment_not_found', detail: gaveUp(game, purpose) });
}

export function canPayMana(game: Game, purpose: Purpose, demands: readonly Demand[]): boolean {
  if (demands.some((demand) => totalOf(demand) === 0)) return true;
  const { payments, isDoubtful } = paymentsNow(game, purpose, stocksOf(game, purpose), demands, true);
  if (payments.length > 0) return true;
  const prelude = preludeFor(game, purpose, demands, isDoubtful);
  if (prelude === 'unknown') giveUp(game, purpose);
  return Array.isArray(prelude);
}

/** What is missing from a cost that cannot be paid. */
export function shortfall(game: Game, purpose: Purpose, demand: Demand, stocks = stocksOf(game, purpose)): Demand {
  let paid = NO_DEMAND;
  for (const [need, amount] of demand.entries()) {
    const fits = (more: number): boolean =>
      search(game, stocks, [plus(paid, need, more)], purpose.life, true).length > 0;
    if (amount > 0) paid = plus(paid, need, largest(fits, amount));
  }
  return demand.map((amount, need) => amount - (paid[need] ?? 0));
}

const asking = ({ player, source }: Purpose, kind: string, rule: string, prompt: string): Asking => ({
  player,
  source,
  kind,
  rule,
  prompt,
});

interface Step extends Pick<Use, 'needs'> {
  stock: Stock;
  draw: Draw;
  /** Which of the stock's copies. */
  copy: number;
}

function stepsOf(stocks: readonly Stock[], payment: Payment): Step[] {
  const taken = stocks.map(() => 0);
  return mapDefined(usesOf(payment), (use) => {
    const stock = stocks[use.supply];
    const draw = stock?.options[use.option];
    const copy = taken[use.supply] ?? 0;
    taken[use.supply] = copy + 1;
    return stock && draw && { stock, draw, copy, needs: use.needs };
  });
}

const objectOf = ({ stock, copy }: Step): GameObject | undefined => stock.objects[copy % stock.objects.length];

/** A green creature is of no help with {R} (702.51a). */
const isOfHelp = ({ help, units }: Draw, demands: readonly Demand[]): boolean =>
  help !== undefined &&
  units.some(({ meets }) => demands.some((demand) => demand.some((amount, need) => amount > 0 && meets & (1 << need))));

/** Asks which objects help to pay, and gives the stocks with just those as helpers, which the search then prefers. */
function chooseHelpers(game: Game, purpose: Purpose, stocks: Stock[], demands: readonly Demand[]): [Stock[], number] {
  const help = flatMap(stocks, ({ options }) => options).find((draw) => draw.help)?.help;
  const [cheapest] = help ? paymentsNow(game, purpose, stocks, demands, false).payments : [];
  if (!help || !cheapest) return [stocks, 0];
  const able = stocks.flatMap(({ options, objects }) =>
    options.some((draw) => isOfHelp(draw, demands)) ? objects : [],
  );
  const needed = stepsOf(stocks, cheapest).flatMap((step) => (step.draw.help ? (objectOf(step) ?? []) : []));
  const most = Math.min(able.length, Math.max(...demands.map(totalOf)));
  const named = able.filter((object) => purpose.given?.includes(object));
  const isSettled =
    (needed.length === most && allAlike(game, able)) || (named.length > 0 && named.length === needed.length);
  const lack = isSettled || needed.length === 0 ? '' : lackWithoutHelp(game, purpose, stocks, demands);
  const prompt = `Choose what to ${help.by} with ${help.name} for ${nameOf(game, purpose.on ?? purpose.source)}${lack}.`;
  const choices = able.map((object) => entityChoice(game, object));
  const chosen = isSettled
    ? needed
    : askPick(
        game,
        asking(purpose, help.name, ruleOfKeyword(help.name) ?? '601.2h', prompt),
        choices,
        needed.length,
        most,
        needed,
      );
  const narrowed = stocks.flatMap((stock): Stock[] => {
    if (!stock.options.some((draw) => draw.help)) return [stock];
    return [true, false].map((helps) => {
      const objects = stock.objects.filter((object) => chosen.includes(object) === helps);
      const options = stock.options.filter((draw) => (draw.help !== undefined) === helps);
      return {
        copies: objects.length,
        objects,
        options: helps ? options.map((it) => ({ ...it, weight: -1e6 })) : options,
      };
    });
  });
  return [narrowed, chosen.length];
}

/** Of the ways to pay with the same sources at no further cost, one whose mana adds an effect is the default (106.6). */
function withRidersFirst(stocks: readonly Stock[], payments: Payment[]): Payment[] {
  const [first = [], ...others] = payments.map((payment) => stepsOf(stocks, payment));
  const isRicher = (steps: readonly Step[]): boolean =>
    steps.length === first.length &&
    steps.every((step) => !step.draw.tag && first.some((it) => objectOf(it) === objectOf(step))) &&
    steps.some(({ draw }) => draw.units.some(({ tag }) => tag));
  const richer = payments[0]?.tags.length === 0 ? payments[others.findIndex(isRicher) + 1] : undefined;
  return richer ? distinct([richer, ...payments]) : payments;
}

function choosePayment(game: Game, purpose: Purpose, stocks: Stock[], payments: Payment[]): Payment | undefined {
  if (payments.length < 2) return payments[0];
  // What the pool holds, and what the player has named, is used first.
  const firstChoices = (payment: Payment): number =>
    stepsOf(stocks, payment).reduce((sum, { stock, draw }) => sum + (stock.pooled || draw.help ? 1 : 0), 0);
  const most = Math.max(...payments.map(firstChoices));
  const choices = withRidersFirst(stocks, payments)
    .filter((payment) => firstChoices(payment) === most)
    .map((item) => {
      const objects = stepsOf(stocks, item).flatMap((step) => objectOf(step) ?? []);
      const sources = listWords(objects.map((object) => nameOf(game, object))) || 'the mana pool';
      const name = item.tags.join(', ') || 'plain';
      return { item, value: name, name, label: item.tags.length > 0 ? `${sources} (${name})` : sources };
    });
  const prompt = `How does ${purpose.player.id} pay for ${nameOf(game, purpose.on ?? purpose.source)}?`;
  return askOne(game, asking(purpose, 'payment', '601.2g', prompt), choices);
}

/** Mana set aside for one need. */
interface Earmark {
  mana: PooledMana;
  need: number;
}

/** Finds, in what an ability has just added, the mana that the search counted on. */
function earmark(game: Game, { on, symbols }: Purpose, { draw, needs }: Step, added: PooledMana[]): Earmark[] {
  return mapDefined(needs, (need, index) => {
    const place = added.findIndex(
      ({ type, riders, source }) =>
        need >= 0 &&
        type === draw.units[index]?.type &&
        (need < NEEDS ? ridersAllow(game, riders, on, symbols) : ridersAllow(game, riders, undefined)) &&
        (need % NEEDS < SNOW || !paysNoGeneric(riders)) &&
        (need % NEEDS !== SNOW || (source && current(game, source).supertypes.includes('Snow'))),
    );
    const [mana] = place < 0 ? [] : added.splice(place, 1);
    return mana && { mana, need };
  });
}

function takeEarmarked(earmarks: Earmark[], costs: Demand): PooledMana[] {
  const taken: PooledMana[] = [];
  for (const [need, amount] of costs.entries()) {
    for (let left = amount; left > 0; left--) {
      const place = earmarks.findIndex((one) => one.need === need);
      if (place >= 0) taken.push(...earmarks.splice(place, 1).map(({ mana }) => mana));
    }
  }
  return taken;
}

/** Tapping comes before sacrificing, and a source that costs mana comes after those that pay for it. */
function inActivationOrder(steps: readonly Step[]): readonly Step[] {
  if (steps.every(({ draw }) => draw.run)) return steps;
  const free = steps.filter(({ draw }) => !draw.costs && !draw.help);
  const rank = ({ stock, draw }: Step): number =>
    stock.pooled
      ? 0
      : !draw.held?.ability.cost.actions
        ? 1
        : draw.takes?.[0]?.how === 'tap'
          ? 2
          : usesUpItself(draw)
            ? 3
            : 4;
  return [
    ...free.sort((first, second) => rank(first) - rank(second)),
    ...steps.filter(({ draw }) => draw.costs).reverse(),
  ];
}

/** A mana ability has taken the source. If the cost taps or moves that, nothing that is chosen later can help. */
function requireSourceUnneeded(game: Game, { player, source }: Purpose): void {
  const needsIt = ({ cost, frame }: Owed): boolean =>
    frame.source === source && (cost.tap === true || cost.actions?.some(movesItself) === true);
  if (!game.run.proposed?.costs.some(needsIt)) return;
  throw illegal('601.2h', `${player.id} can no longer pay for ${nameOf(game, source)}: it was used up for mana.`);
}

/** Activates the mana abilities (601.2g), and gives the mana that pays; nothing if less came than was forecast. */
function produce(game: Game, purpose: Purpose, steps: readonly Step[]): PooledMana[] | undefined {
  const { player } = purpose;
  const earmarks: Earmark[] = [];
  const ordered = inActivationOrder(steps);
  for (const step of ordered) {
    const { stock, draw, copy, needs } = step;
    const object = objectOf(step);
    let added = stock.pooled?.slice(copy, copy + 1) ?? [];
    if (object && draw.run) {
      const before = player.pool.length;
      tapForMana(game, player, object, draw.run);
      added = player.pool.slice(before);
    } else if (object && draw.held) {
      const { held, costs = NO_DEMAND } = draw;
      const prepaid = takeEarmarked(earmarks, costs);
      const before = player.pool.length - prepaid.length;
      const activate = (): void =>
        answering(game, draw.answers ?? [], () => activateForMana(game, purpose, object, held, prepaid, draw));
      const later = draw.takes && ordered.slice(ordered.indexOf(step) + 1).flatMap((one) => objectOf(one) ?? []);
      if (later) sparing(game, [...purpose.kept, ...later], activate);
      else activate();
      if (purpose.source.gone) requireSourceUnneeded(game, purpose);
      added = player.pool.slice(before);
    }
    const found = earmark(game, purpose, step, added);
    if (found.length < needs.filter((need) => need >= 0).length) return undefined;
    earmarks.push(...found);
  }
  return earmarks.map(({ mana }) => mana);
}

/** Whether one of its abilities may use up what another needs, so that only trying it shows whether it works. */
const isIntricate = ({ lifeOwed }: Purpose, steps: readonly Step[]): boolean =>
  (lifeOwed > 0 && steps.some(({ draw }) => draw.tag)) ||
  (steps.length > 1 && steps.some(({ draw }) => draw.takes || (draw.held && paysFromCommonStock(draw.held.ability))));

const paysFromCommonStock = perNode(({ cost }: ActivatedAbility) =>
  cost.actions?.some((action) => action.kind === 'removeCounters' && action.from.kind !== 'self'),
);

function works(game: Game, purpose: Purpose, steps: readonly Step[]): boolean {
  const tapped = [...purpose.untapped].filter((object) => object.tapped);
  return rehearse(game, () => {
    game.run.answer = (question) => question.default;
    try {
      return produce(game, purpose, steps) !== undefined && leavesEnough(purpose, tapped);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'illegal_action') return false;
      throw error;
    }
  });
}

/** The payments with the sources as they are now. `isDoubtful` if the search found some, and none of them works. */
function paymentsNow(game: Game, purpose: Purpose, stocks: Stock[], demands: readonly Demand[], first: boolean) {
  const { found, isCut } = searchAll(game, stocks, demands, purpose.life, first);
  const isSound = (payment: Payment): boolean => {
    const steps = stepsOf(stocks, payment);
    return !isIntricate(purpose, steps) || works(game, purpose, steps);
  };
  const payments = first ? [found.find(isSound) ?? []].flat() : found.filter(isSound);
  return { payments, isDoubtful: isCut || found.length > 0 };
}

function useHelpers(game: Game, { player, on }: Purpose, steps: readonly Step[]): GameObject[] {
  const helpers = flatMap(steps, (step) => {
    const object = objectOf(step);
    return object && step.draw.help ? [{ object, help: step.draw.help }] : [];
  });
  const events = helpers.map(({ object, help }) => {
    const fields = { player, rule: ruleOfKeyword(help.name) ?? '601.2h', because: `it helps to pay with ${help.name}` };
    return help.by === 'tap'
      ? proposal({ type: 'tapped' as const, subject: object, ...fields })
      : proposeMove(game, object, 'exile', { ...fields, how: 'exile' });
  });
  for (const { result } of happen(game, events)) {
    if (result?.zone !== 'exile' || !on) continue;
    if (current(game, on).copiable.abilities.some(({ keyword }) => keyword === 'delve')) result.exiledWith = on; // 607.2q
  }
  return helpers.map(({ object }) => object);
}

export interface Paid {
  mana: PooledMana[];
  /** What was tapped or exiled in place of mana. */
  helpers: GameObject[];
}

/** Pays one of the demands, activating mana abilities as needed, or refuses. */
export function payMana(
  game: Game,
  purpose: Purpose,
  demands: readonly Demand[],
  refusal: () => Refusal,
  tries = 3,
): Paid {
  if (demands.some((demand) => totalOf(demand) === 0)) return { mana: [], helpers: [] };
  const [stocks, helping] = chooseHelpers(game, purpose, stocksOf(game, purpose), demands);
  const pool = stocks.filter(({ pooled }) => pooled);
  const fromPool = pool.length > 0 && helping === 0 ? search(game, pool, demands, purpose.life, false) : [];
  // The pool's stocks come first, so their numbers hold in both lists.
  const { payments, isDoubtful } =
    fromPool.length > 0
      ? { payments: fromPool, isDoubtful: false }
      : paymentsNow(game, purpose, stocks, demands, false);
  const prelude =
    payments.length === 0 && helping === 0 && tries > 0 ? preludeFor(game, purpose, demands, isDoubtful) : undefined;
  if (prelude === 'unknown') throw tooManyWays(game, purpose);
  if (prelude) return payMana(game, playPrelude(game, purpose, prelude), demands, refusal, tries - 1);
  const payment = choosePayment(game, purpose, stocks, payments);
  const steps = payment ? stepsOf(stocks, payment) : [];
  if (steps.filter(({ draw }) => draw.help).length < helping) {
    const used = payment && steps.filter(({ draw }) => draw.help).length;
    throw wrongHelpers(game, purpose, stocks, demands, used);
  }
  if (!payment || tries === 0) throw refusal();
  const mana = produce(game, purpose, steps);
  // A choice made along the way, such as the order of replacement effects, can change what a source gives.
  if (!mana) return payMana(game, purpose, demands, refusal, tries - 1);
  if (purpose.hasTypedX && mana.some(({ riders }) => paysNoGeneric(riders))) {
    const detail = 'Mana that cannot pay generic costs is not supported for a cost whose X only some colours may pay.';
    throw new Refusal('unsupported_card', detail);
  }
  const helpers = useHelpers(game, purpose, steps);
  spendMana(game, purpose.player, mana, purpose.source, purpose.on);
  return { mana, helpers };
}

export const typesOf = (mana: readonly PooledMana[]): ManaType[] => mana.map(({ type }) => type);
