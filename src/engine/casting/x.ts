import type { Body } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { Cost } from '../../model/cost.js';
import { instructionsOf, perNode, someNode } from '../../model/walk.js';
import { askNumber, askOne, wordChoice } from '../game/ask.js';
import { changed, newCast } from '../game/create.js';
import type { Game } from '../game/game.js';
import { exact, log, warn } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { illegal } from '../game/refusal.js';
import { current } from '../layers/index.js';
import { largest } from '../mana/demand.js';
import { countOf } from '../query/amount.js';
import { hasLegalTargets } from '../stack/announce.js';
import { effectsOn } from './effects-on.js';
import { canPay } from './payment.js';
import { askingFor, type Proposed } from './proposal.js';
import { dependsOnTargets } from './total-cost.js';

// The value of X (107.3).

/** As much as a pool can hold. */
const LARGEST_X = 100_000;

export const costHasX = perNode((cost: Cost): boolean =>
  someNode(cost, (node) => ('kind' in node && node.kind === 'x') || ('symbols' in node && 'x' in node && node.x !== 0)),
);

const hasXInManaCost = (game: Game, spell: GameObject | undefined): boolean =>
  spell !== undefined && (current(game, spell).manaCost?.x ?? 0) > 0;

export function hasX(game: Game, { costs, on }: Proposed): boolean {
  return costs.some(
    ({ cost }) => costHasX(cost) || (cost.manaOf !== undefined && on?.kind !== 'ability' && hasXInManaCost(game, on)),
  );
}

export function setX(game: Game, { frame, on, costs }: Proposed, x: number): void {
  frame.x = x;
  for (const owed of costs) owed.frame.x = x;
  if (!on?.cast || on.cast.x === x) return;
  on.cast = newCast(on.cast, { x });
  changed(game);
}

/** The abilities that casting a spell triggered use its X as it is when they resolve (107.3i). */
export function multiplyX(game: Game, objects: readonly GameObject[], by: number): boolean {
  const spells = objects.filter(({ zone, gone }) => zone === 'stack' && !gone);
  for (const spell of spells) {
    if (!spell.cast) continue;
    const x = exact(spell.cast.x * by);
    spell.cast = newCast(spell.cast, { x });
    for (const { frame } of [...game.waiting, ...game.stack.flatMap(({ item }) => item ?? [])])
      if (frame.source === spell && frame.x !== undefined) frame.x = x;
    changed(game);
    log(game, 'effectBegan', '107.3e', `X is now ${x} for ${nameOf(game, spell)}.`, { source: spell.id });
  }
  return spells.length > 0;
}

/** A payment does not say which of its mana was for X, so as much of this type as the other symbols leave is. */
export function spentOnX(game: Game, spell: GameObject, type: string): number {
  const { x = 0, spent = [] } = spell.cast ?? {};
  const symbols = current(game, spell).manaCost?.symbols ?? [];
  const needed = symbols.filter(({ types }) => types.length === 1 && types[0] === type).length;
  const others = spent.filter((one) => one !== type).length;
  const most = Math.max(0, Math.min(x, spent.length - others - needed));
  if (most > 0 && others > 0)
    warn(game, {
      code: 'assumed',
      detail: `As much {${type}} as possible was taken to be spent on X for ${nameOf(game, spell)}.`,
    });
  return most;
}

export const leastX = ({ costs }: Proposed): number => Math.max(0, ...costs.map(({ cost }) => cost.leastX ?? 0));

const LIMIT_ON_X = /\bX can't be greater than (the [^.]+)/;

const mostX = (game: Game, { costs }: Proposed): number =>
  Math.min(LARGEST_X, ...costs.map(({ cost, frame }) => countOf(game, cost.mostX ?? LARGEST_X, frame)));

/** A spell whose targets or other costs depend on X is tried with values up to this. */
export const MOST_X_TRIED = 20;
const MOST_X_LISTED = 100;

/** With "discard a card with mana value X", a larger X may be possible where a smaller is not. */
export const isChoosy = ({ costs }: Proposed): boolean =>
  costs.some(({ cost }) => cost.actions && costHasX({ actions: cost.actions }));

function largestX(game: Game, proposed: Proposed): number {
  const fits = (x: number): boolean => {
    setX(game, proposed, x);
    return canPay(game, proposed);
  };
  const most = mostX(game, proposed);
  const unbroken = largest(fits, most);
  for (let x = Math.min(MOST_X_TRIED, most); x > unbroken && isChoosy(proposed); x--) if (fits(x)) return x;
  return unbroken;
}

const targetsDependOnX = perNode((body: Body) =>
  instructionsOf(body).some(({ targets }) => someNode(targets, (node) => 'kind' in node && node.kind === 'x')),
);

/** Offers only the values that can be paid and that leave legal targets. If those have gaps, they are listed. */
function askX(game: Game, proposed: Proposed, bodies: readonly Body[], prompt: string): number {
  const { on, frame } = proposed;
  const asking = askingFor(proposed, 'x', '107.3a', prompt);
  const least = leastX(proposed);
  const most = largestX(game, proposed);
  const isAllowed = (x: number): boolean => {
    setX(game, proposed, x);
    return proposed.allowsX?.() ?? true;
  };
  // A limit on the mana value shows at one end, and a ban on odd or even values next to it.
  const isLimited = ![least, most, Math.max(least, most - 1)].every(isAllowed);
  const mayHaveGaps = isLimited || isChoosy(proposed) || bodies.some(targetsDependOnX);
  const tried = mayHaveGaps && most - least <= MOST_X_LISTED ? most - least + 1 : 0;
  const values = Array.from({ length: tried }, (_, index) => most - index).filter((x) => {
    return isAllowed(x) && canPay(game, proposed) && (!on || hasLegalTargets(game, bodies, frame, on));
  });
  const [highest = most, lowest = least] = [values[0], values.at(-1)];
  if (values.length === 0 || highest - lowest < values.length) {
    // The default does not count on a reduction that only some targets would bring.
    const mayRise = on && effectsOn(game, 'costChange', on).some(({ effect }) => dependsOnTargets(effect));
    const sure = mayRise ? largestX(game, amended(proposed, { beforeTargets: false })) : highest;
    return askNumber(game, asking, lowest, highest, Math.max(lowest, Math.min(sure, highest)));
  }
  const choices = values.map((x) => wordChoice(String(x)));
  return Number(askOne(game, asking, choices));
}

/** Rule 107.3a. */
export function announceX(
  game: Game,
  proposed: Proposed,
  given: number | undefined,
  bodies: readonly Body[] = [],
): void {
  const name = (): string => nameOf(game, proposed.on ?? proposed.frame.source);
  if (!hasX(game, proposed)) {
    if (!given) return;
    const isFree = hasXInManaCost(game, proposed.on);
    throw illegal(isFree ? '107.3b' : '107.3a', `${name()} has no X in the cost being paid, so X is 0.`, 'x');
  }
  const least = leastX(proposed);
  if (given !== undefined && given < least) throw illegal('107.3a', `X for ${name()} must be at least ${least}.`, 'x');
  if (given && proposed.costs.some(({ cost }) => cost.mostX !== undefined) && given > mostX(game, proposed)) {
    const limit = current(game, proposed.frame.source)
      .abilities.map(({ ability }) => LIMIT_ON_X.exec(ability.text)?.[1])
      .find(Boolean);
    const words = `X for ${name()} can't be greater than ${mostX(game, proposed)}${limit ? `, which is "${limit}"` : ''}.`;
    throw illegal('107.3a', words, 'x');
  }
  const x = given ?? askX(game, proposed, bodies, `Choose X for ${name()}.`);
  setX(game, proposed, x);
  // An X that is paid as something resolves is in no cost of that spell or ability.
  const rule =
    game.run.resolving && proposed.frame.source === game.run.resolving.item?.frame.source ? '107.3f' : '107.3a';
  log(game, 'chose', rule, `${proposed.player.id} chooses X = ${x} for ${name()}.`, { player: proposed.player.id });
}
