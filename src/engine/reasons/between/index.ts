import { flatMap, mapDefined } from '../../../model/lists.js';
import type { Game } from '../../game/game.js';
import { type GameObject, isObject } from '../../game/object.js';
import type { LogEntry } from '../../game/run.js';
import { targetsOf } from '../../query/relations.js';
import { isPresent, isType } from '../../query/traits.js';
import { isAction } from '../hindsight.js';
import { aloof, newRemark, remarkOnResponse, takesAsides, takesRemarks } from '../remark.js';
import { changeOf, lookAt, type Ruling, type Stake } from './change.js';
import { declarationStakes } from './declarations.js';
import { combatStakes } from './in-combat.js';
import { leftBehindStakes } from './left-behind.js';
import { stackStakes } from './on-stack.js';
import { permissionChecks } from './permissions.js';
import { tieStakes } from './ties.js';

// Something is under way, and a player changes a permanent in the hope that it matters. Each kind of thing that can be
// under way has a row that says what each kind of change comes to.

const MOST_WAITING = 2;
const MOST_AIMED_AT = 4;
/** A change that more actions follow only set the question up. */
const MOST_LATER_ACTIONS = 2;

const isOnBattlefield = (it: GameObject): boolean => it.zone === 'battlefield' && isPresent(it);

/** A player chose its moment: it is a spell or an activated ability, or comes of a permanent's entering. */
function isTimed({ item }: GameObject): boolean {
  const ability = item?.frame.ability;
  return ability?.kind !== 'triggered' || ability.on.some(({ to }) => to?.includes('battlefield'));
}

const isUnderWay = ({ stack, combat, lasting, delayed, returns }: Game): boolean =>
  stack.length > 1 || combat !== undefined || lasting.length + delayed.length + returns.length > 0;

/** The topmost first. */
function waitingUnder({ stack }: Game, response: GameObject | undefined): GameObject[] {
  const under = response ? stack.length - 1 : stack.length;
  return stack.slice(Math.max(0, under - MOST_WAITING), under).reverse();
}

function stakesOf(game: Game, response: GameObject | undefined): Stake[] {
  const { combat } = game;
  const aimedAt = response
    ? targetsOf(response).filter(isObject).filter(isOnBattlefield)
    : game.battlefield.filter((it) => isType(game, it, 'Creature') || it.attachedTo);
  if (response && aimedAt.length === 0 && !isUnderWay(game)) return [];
  const few = aimedAt.slice(0, MOST_AIMED_AT);
  const { source, ability } = response?.item?.frame ?? {};
  const touched =
    source && ability?.kind === 'activated' && isOnBattlefield(source) && few.length === 0 ? [source] : few;
  return stackStakes(game, waitingUnder(game, response), few)
    .concat(
      combat ? combatStakes(game, combat) : [],
      declarationStakes(game, touched),
      leftBehindStakes(game, few),
      tieStakes(game, few),
    )
    .filter(({ permanent }) => isOnBattlefield(permanent));
}

/** What triggers is a scene of its own, and the ruling belongs to the change. */
const isOfTrigger = ({ type }: LogEntry): boolean =>
  type === 'triggered' || type === 'putOnStack' || type === 'targeted' || type === 'assumed';

function tell(game: Game, rulings: readonly Ruling[]): void {
  const { log } = game.run;
  const after = log.findLastIndex((it) => !isOfTrigger(it)) + 1;
  const isAsked = (): boolean => log.slice(after).filter(isAction).length <= MOST_LATER_ACTIONS;
  remarkOnResponse(
    game,
    rulings.map(({ rules, words, holds }) => ({
      ...newRemark(game, rules, () => (isAsked() && (holds?.() ?? true) ? words : undefined)),
      after,
    })),
  );
}

/**
 * Called as a spell or an ability, or else a "what if", is about to resolve. What it gives is called once the
 * state-based actions after that are done.
 */
export function watchResponse(game: Game, response?: GameObject): (() => void) | undefined {
  if (!takesAsides(game) || !takesRemarks(game) || (response && !isTimed(response))) return undefined;
  const stakes = stakesOf(game, response);
  const checks =
    game.stack.length > (response ? 1 : 0)
      ? aloof(game, () => permissionChecks(game, waitingUnder(game, response)))
      : [];
  if (stakes.length + checks.length === 0) return undefined;
  const looks = new Map(stakes.map(({ permanent }) => [permanent, lookAt(game, permanent)]));
  return () => {
    if (game.result) return;
    const changes = new Map([...looks].map(([permanent, look]) => [permanent, changeOf(game, permanent, look)]));
    const rulings = flatMap(stakes, ({ permanent, rulings }) => {
      const change = changes.get(permanent);
      return change ? rulings(change) : [];
    }).concat(mapDefined(checks, (check) => check()));
    if (rulings.length > 0) tell(game, rulings);
  };
}
