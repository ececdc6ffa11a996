import type { Ability } from '../../model/ability.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { BEGAN_TAPPED } from '../../model/rule-change.js';
import { perNode, someNode } from '../../model/walk.js';
import { expireEffects } from '../effects/lasting.js';
import { isHeldOut } from '../effects/returns.js';
import { happen } from '../events/happen.js';
import { askYesNo, pickEntities } from '../game/ask.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { MISSED_TURN } from '../game/turn.js';
import { abilitiesInForce, activeEffects, controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { permanentsWith } from '../query/traits.js';
import { remark } from '../reasons/remark.js';
import { checkDayAndNight } from './day-night.js';
import { phasingEvents } from './phasing.js';

const ownUntap = (subject: GameObject, player: Player): Proposal => {
  return proposal({ type: 'untapped', subject, player, how: 'untapStep', rule: '502.3' });
};

function choosesToUntap(game: Game, player: Player, permanent: GameObject): boolean {
  if (rulesFor(game, 'mayStayTapped', permanent).length === 0) return true;
  const prompt = `Untap ${nameOf(game, permanent)}?`;
  const untaps = askYesNo(game, { player, kind: 'untap', rule: '502.3', prompt, source: permanent });
  if (!untaps)
    remark(game, '502.3', `in the untap step, ${player.id} chooses to leave ${nameOf(game, permanent)} tapped`);
  return untaps;
}

const MOST_NAMED = 3;

/** An effect that lets only so many of these permanents untap. */
interface Limit {
  source: GameObject;
  limited: readonly GameObject[];
  most: number;
}

function remarkOnLimits(game: Game, { id }: Player, limits: readonly Limit[], untapping: readonly GameObject[]): void {
  const limited = distinct(flatMap(limits, (it) => it.limited));
  const chosen = limited.filter((it) => untapping.includes(it));
  const rest = limited.filter((it) => !untapping.includes(it));
  const left = rest.length > MOST_NAMED ? `${rest.length} others` : listNames(game, rest);
  const untaps = chosen.length > 0 ? `untaps ${listNames(game, chosen)} but not` : 'does not untap';
  const allowed = distinct(limits.map(({ source, most }) => `${nameOf(game, source)} allows only ${most}`));
  remark(game, '502.3', `in the untap step, ${id} ${untaps} ${left}, as ${listWords(allowed)}`);
}

/** Those that untap. Only a limit that is reached keeps a permanent tapped. */
function withinLimits(
  game: Game,
  player: Player,
  willing: readonly GameObject[],
  limits: readonly Limit[],
): GameObject[] {
  const pick = (pool: readonly GameObject[], count: number, prompt: string, source?: GameObject): GameObject[] =>
    pickEntities(game, { player, kind: 'untap', rule: '502.3', prompt, source }, pool, count, count);
  let untapping = [...willing];
  for (const { source, limited, most } of limits) {
    const pool = untapping.filter((it) => limited.includes(it));
    if (pool.length <= most) continue;
    const chosen = pick(pool, most, `Choose ${most} to untap, because of ${nameOf(game, source)}.`, source);
    untapping = untapping.filter((it) => !pool.includes(it) || chosen.includes(it));
  }
  // A later limit may have taken back a choice that was made for an earlier one.
  const hasRoomFor = (permanent: GameObject): boolean =>
    !untapping.includes(permanent) &&
    limits.every(
      ({ limited, most }) =>
        !limited.includes(permanent) || limited.filter((it) => untapping.includes(it)).length < most,
    );
  for (let pool = willing.filter(hasRoomFor); pool.length > 0; pool = pool.filter(hasRoomFor))
    untapping.push(...pick(pool, 1, 'Choose 1 more to untap.'));
  remarkOnLimits(game, player, limits, untapping);
  return untapping;
}

/** The player determines which of their tapped permanents will untap. */
function determineUntaps(game: Game, player: Player, tapped: readonly GameObject[]): Proposal[] {
  // These are still proposed, so that the log says why they stay tapped.
  const held = tapped.filter((permanent) => forbiddenBy(game, ownUntap(permanent, player)));
  const willing = tapped.filter((permanent) => !held.includes(permanent) && choosesToUntap(game, player, permanent));
  const limits = mapDefined(activeEffects(game, 'rule'), ({ effect, frame }): Limit | undefined => {
    if (effect.rule !== 'untapLimit') return undefined;
    const limited = willing.filter((permanent) => matches(game, permanent, effect.affected, frame));
    const most = countOf(game, effect.amount ?? 0, frame);
    return limited.length > most ? { source: frame.source, limited, most } : undefined;
  });
  const untapping = limits.length > 0 ? withinLimits(game, player, willing, limits) : willing;
  return [...untapping, ...held].map((permanent) => ownUntap(permanent, player));
}

const asksHowItBegan = perNode((ability: Ability) =>
  someNode(ability, (node) => 'mark' in node && node.mark === BEGAN_TAPPED),
);

/** As a turn begins, for "if it started the turn untapped". */
export function noteTappedAtTurnStart(game: Game): void {
  for (const { object, ability } of abilitiesInForce(game, 'triggered')) {
    if (!asksHowItBegan(ability)) continue;
    object.marks = new Map(object.marks);
    if (object.tapped) object.marks.set(BEGAN_TAPPED, 1);
    else object.marks.delete(BEGAN_TAPPED);
  }
}

/** Rule 502. `previous` took the turn before, if this step begins a turn. */
export function untapStep(game: Game, previous: Player | undefined): void {
  const returning = game.battlefield.filter(
    (it) =>
      typeof it.phasedOut === 'object' &&
      (it.phasedOut.marks.has(MISSED_TURN) || isActive(game, it.phasedOut)) &&
      !isHeldOut(game, it),
  );
  const leaving = permanentsWith(game, 'phasing').filter((permanent) => isActive(game, controllerOf(game, permanent)));
  if (returning.length + leaving.length > 0) happen(game, phasingEvents(game, leaving, returning));
  if (previous) checkDayAndNight(game, previous);

  const tapped = game.battlefield.filter((permanent) => permanent.tapped && !permanent.phasedOut);
  const events = flatMap(game.players, (player): Proposal[] => {
    const own = tapped.filter((permanent) => controllerOf(game, permanent) === player);
    if (own.length === 0) return [];
    if (isActive(game, player)) return determineUntaps(game, player, own);
    // Only what is said of this very step holds them back: "creatures don't untap during that player's next untap step".
    const free = own.filter(
      (it) => forbiddenBy(game, ownUntap(it, player))?.lasting?.node.duration.kind !== 'duringNext',
    );
    return free.flatMap((subject) =>
      rulesFor(game, 'untapWithOthers', subject)
        .slice(0, 1)
        .map(({ frame }) =>
          proposal({
            type: 'untapped',
            subject,
            player,
            rule: '502.3',
            because: `of ${nameOf(game, frame.source)}`,
          }),
        ),
    );
  });
  if (events.length > 0) happen(game, events);
  expireEffects(game, 'untap');
}
