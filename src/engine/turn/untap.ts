import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { BEGAN_TAPPED } from '../../model/rule-change.js';
import { perNode, someNode } from '../../model/walk.js';
import { expireEffects } from '../effects/lasting.js';
import { isHeldOut } from '../effects/returns.js';
import { happen } from '../events/happen.js';
import { askYesNo, pickEntities } from '../game/ask.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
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

function remarkOnLimit(
  game: Game,
  { id }: Player,
  source: GameObject,
  limited: readonly GameObject[],
  chosen: readonly GameObject[],
): void {
  const rest = limited.filter((it) => !chosen.includes(it));
  const left = rest.length > MOST_NAMED ? `${rest.length} others` : listNames(game, rest);
  const untaps = chosen.length > 0 ? `untaps ${listNames(game, chosen)} but not` : 'does not untap';
  remark(
    game,
    '502.3',
    `in the untap step, ${id} ${untaps} ${left}, as ${nameOf(game, source)} allows only ${chosen.length}`,
  );
}

/** The player determines which of their tapped permanents will untap. */
function determineUntaps(game: Game, player: Player, tapped: readonly GameObject[]): Proposal[] {
  // These are still proposed, so that the log says why they stay tapped.
  const held = tapped.filter((permanent) => forbiddenBy(game, ownUntap(permanent, player)));
  let untapping = tapped.filter((permanent) => !held.includes(permanent) && choosesToUntap(game, player, permanent));
  for (const { effect, frame } of activeEffects(game, 'rule')) {
    if (effect.rule !== 'untapLimit') continue;
    const limited = untapping.filter((permanent) => matches(game, permanent, effect.affected, frame));
    const most = countOf(game, effect.amount ?? 0, frame);
    if (limited.length <= most) continue;
    const prompt = `Choose ${most} to untap, because of ${nameOf(game, frame.source)}.`;
    const asking = { player, kind: 'untap', rule: '502.3', prompt, source: frame.source };
    const chosen = pickEntities(game, asking, limited, most, most);
    remarkOnLimit(game, player, frame.source, limited, chosen);
    untapping = untapping.filter((permanent) => !limited.includes(permanent) || chosen.includes(permanent));
  }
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
