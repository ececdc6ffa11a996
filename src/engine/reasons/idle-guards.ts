import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { activeEffects, controllerOf, current, mayHaveKeyword } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { candidates } from '../query/select.js';
import { hasKeyword, isType } from '../query/traits.js';
import { giverOf, shieldAgainst } from '../stack/targeting.js';
import { isSmallBoard } from './changed-fit.js';
import { loggedAfter } from './hindsight.js';
import { stepTakingAbilities } from './lost-abilities.js';
import { remarkOnce } from './once.js';
import { aloof } from './remark.js';

// A keyword or an effect on the board that seems to bear on what happens, and is in no event.

const PLAYER_GUARDS = [
  ['hexproof', '702.11c'],
  ['shroud', '702.18a'],
] as const;

function harmedBy({ type, how, player, subject }: Proposal): Entity | undefined {
  if (type === 'damageDealt') return subject;
  if (type === 'lifeLost') return how === 'damage' || how === 'pay' ? undefined : player;
  return how === 'discard' || how === 'sacrifice' || how === 'mill' ? player : undefined;
}

/** An opponent's spell or ability harms a player whom it could not target. */
function onUntargetedPlayer(game: Game, event: Proposal): void {
  const { resolving, paying } = game.run;
  const [victim, frame] = [harmedBy(event), resolving?.item?.frame];
  if (!resolving || !frame || paying || victim?.is !== 'player' || sameTeam(victim, frame.controller)) return;
  const guard = PLAYER_GUARDS.find(([keyword]) => hasKeyword(game, victim, keyword));
  if (!guard || targetsOf(resolving).includes(victim)) return;
  const [keyword, rule] = guard;
  const giver = giverOf(game, victim, rule);
  const whose = `${victim.id}'s ${keyword}${giver ? ` from ${nameOf(game, giver)}` : ''}`;
  remarkOnce(game, ['115.10a', rule], `${whose} does not help, as ${nameOf(game, resolving)} does not target them`);
}

/** An ability that must have a target takes one of its controller's own, as the others cannot be targeted. */
function onOwnTarget(game: Game, { subject, source: by, player }: Proposal): void {
  const { frame, parts: [part, second] = [] } = by?.item ?? {};
  if (!by || !player || frame?.ability?.kind !== 'triggered' || subject?.is !== 'object' || second) return;
  const [spec, another] = part?.instruction.targets ?? [];
  if (!spec || another || spec.min === 0 || subject.zone !== 'battlefield' || controllerOf(game, subject) !== player)
    return;
  const others = candidates(game, spec.filter, frame).filter(
    (it) => !sameTeam(it.is === 'player' ? it : controllerOf(game, it), player),
  );
  const [first] = others;
  const [shield, ...rest] = others.map((it) => shieldAgainst(game, it, by, frame));
  if (!first || !shield || !rest.every(Boolean)) return;
  const words = `${nameOf(game, first)} cannot be the target, as ${shield.reason}`;
  if (isSmallBoard(game)) remarkOnce(game, [shield.rule, '603.3d'], words);
}

/** An Aura that is not cast goes onto what it could not have targeted. */
function onGuardedHost(game: Game, { result: aura, how }: Proposal): void {
  const host = aura?.attachedTo;
  if (!aura || host?.is !== 'object' || how === 'resolve' || how === 'create') return;
  const isOwn = sameTeam(controllerOf(game, host), aura.baseController);
  const keyword = ['shroud', ...(isOwn ? [] : ['hexproof'])].find((it) => hasKeyword(game, host, it));
  const { resolving } = game.run;
  if (!keyword || !isType(game, aura, 'Enchantment') || (resolving && targetsOf(resolving).includes(host))) return;
  const why = `${nameOf(game, aura)} is not cast, and so does not target it`;
  remarkOnce(game, ['303.4f', '115.1b'], `${nameOf(game, host)}'s ${keyword} does not help, as ${why}`);
}

/** An effect attaches something to what it could not have targeted. */
function onGuardedWearer(game: Game, { subject, other: host, within }: Proposal): void {
  const { resolving } = game.run;
  if (within || !resolving || !subject || host?.is !== 'object' || targetsOf(resolving).includes(host)) return;
  const isOwn = sameTeam(controllerOf(game, host), resolving.baseController);
  const [keyword, rule] = isOwn || hasKeyword(game, host, 'shroud') ? ['shroud', '702.18a'] : ['hexproof', '702.11b'];
  if (!hasKeyword(game, host, keyword)) return;
  // What has just been attached may be all that gives it.
  const { abilities } = current(game, host);
  if (!abilities.some(({ ability, grant }) => ability.keyword === keyword && grant?.frame.source !== subject)) return;
  const why = `${nameOf(game, resolving)} does not target it`;
  remarkOnce(game, ['115.10a', rule], `${nameOf(game, host)}'s ${keyword} does not stop that, as ${why}`);
}

/** Called with damage that is prevented. */
export function remarkOnBluntedDeathtouch(game: Game, { source, subject }: Proposal): void {
  if (!source || subject?.is !== 'object' || !hasKeyword(game, source, 'deathtouch')) return;
  if (!isType(game, subject, 'Creature') || !isSmallBoard(game)) return;
  const start = game.run.log.length;
  remarkOnce(game, ['702.2b', '615.6'], () =>
    subject.gone || loggedAfter(game, start).some((it) => it.type === 'damageDealt' && it.target === subject.id)
      ? undefined
      : `${nameOf(game, source)}'s deathtouch does nothing, as no damage is dealt to ${nameOf(game, subject)}`,
  );
}

/** A land whose text has been taken away with its land types uses an ability that it was granted. */
function onGrantKept(game: Game, { subject }: Proposal): void {
  const { source, grant } = (subject?.is === 'object' && subject.item?.frame) || {};
  if (!source || !grant || source.zone !== 'battlefield' || source.gone || !isType(game, source, 'Land')) return;
  const step = stepTakingAbilities(game, source);
  const [taker, giver] = [step?.effect.frame.source, grant.frame.source];
  if (step?.layer !== '4' || !taker || taker === giver) return;
  const takes = `${nameOf(game, taker)} takes away only ${nameOf(game, source)}'s own abilities`;
  remarkOnce(game, ['305.7', '613.1f'], `${takes}, and not the one that ${nameOf(game, giver)} grants`);
}

/** Called for each event, once it has happened. */
export function remarkOnIdleGuards(game: Game, event: Proposal): void {
  if (event.type === 'targeted') {
    if (event.source?.kind === 'ability' && mayBeGuarded(game)) aloof(game, () => onOwnTarget(game, event));
  } else if (event.to === 'battlefield') onGuardedHost(game, event);
  else if (event.type === 'abilityActivated') onGrantKept(game, event);
  else if (event.type === 'attached') onGuardedWearer(game, event);
  else if (game.run.resolving && activeEffects(game, 'playerKeyword').length > 0) onUntargetedPlayer(game, event);
}

const mayBeGuarded = (game: Game): boolean =>
  mayHaveKeyword(game, 'hexproof') || mayHaveKeyword(game, 'shroud') || mayHaveKeyword(game, 'protection');
