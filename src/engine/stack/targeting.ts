import type { Instruction, TargetSpec } from '../../model/ability.js';
import { and, SELF, sequence, within } from '../../model/build.js';
import { someNode } from '../../model/walk.js';
import { blameOn } from '../game/blame.js';
import { builtIn } from '../game/built-in.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { Entity, GameObject, Part } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { candidates } from '../query/select.js';
import {
  hasKeyword,
  hasKeywordAgainst,
  hasSubtype,
  isPresent,
  isProtectedFrom,
  keywordAbilities,
} from '../query/traits.js';
import { misfitWords } from './misfit.js';

/** An Aura spell targets what it will enchant (303.4a). */
export const ENCHANT: Instruction = builtIn('enchant', {
  kind: 'instruction',
  text: 'Enchant',
  effect: sequence(),
  targets: [
    {
      slot: 'enchanted',
      text: 'something that it can enchant',
      filter: and(within('battlefield', 'players', 'graveyard'), { kind: 'canHost', what: SELF }),
      min: 1,
      max: 1,
    },
  ],
});

export const isAuraSpell = (game: Game, object: GameObject): boolean =>
  object.kind !== 'ability' && object.zone === 'stack' && hasSubtype(game, object, 'Aura');

export interface Obstacle {
  rule: string;
  reason: string;
}

const ignoresHexproof = (game: Game, entity: Entity, { controller }: Frame): boolean =>
  rulesFor(game, 'noHexproof', entity).length > 0 ||
  rulesFor(game, 'noHexproofFromYou', entity).some(({ frame }) => frame.controller === controller);

const isHexproofFromAbility = (game: Game, entity: Entity, by: GameObject): boolean =>
  by.kind === 'ability' &&
  keywordAbilities(game, entity, 'hexproof').some(
    ({ ability: { quality }, frame }) =>
      quality &&
      someNode(quality, (node) => 'status' in node && String(node.status).endsWith('Ability')) &&
      matches(game, by, quality, frame),
  );

/** The ability that works against this source, as in "protection from red". */
export function keywordAgainst(game: Game, entity: Entity, keyword: string, source: GameObject): string {
  const { text = '' } =
    keywordAbilities(game, entity, keyword).find(
      ({ ability: { quality }, frame }) => !quality || matches(game, source, quality, frame),
    )?.ability ?? {};
  // A quality that was chosen is not in the text.
  const isStated =
    text.toLowerCase().startsWith(`${keyword} from `) && !/\b(?:the|that|those|each|its|your?)\b|[.~]/.test(text);
  return keyword + (isStated ? text.slice(keyword.length) : ` from ${nameOf(game, source)}`);
}

/** What stops a spell or an ability from targeting something that fits its words. */
export function shieldAgainst(game: Game, entity: Entity, by: GameObject, frame: Frame): Obstacle | undefined {
  if (entity === by) return { rule: '115.5', reason: 'it cannot target itself' };
  if (entity.is === 'player' || entity.zone === 'battlefield') {
    const { source } = frame;
    const has = entity.is === 'player' ? 'they have' : 'it has';
    if (hasKeyword(game, entity, 'shroud')) return { rule: '702.18a', reason: `${has} shroud` };
    // "Hexproof from activated abilities" is about the ability itself.
    if (hasKeywordAgainst(game, entity, 'hexproof', source) || isHexproofFromAbility(game, entity, by)) {
      const holder = entity.is === 'player' ? entity : controllerOf(game, entity);
      const isPlain = keywordAbilities(game, entity, 'hexproof').some(({ ability }) => !ability.quality);
      const rule = isPlain ? (entity.is === 'player' ? '702.11c' : '702.11b') : '702.11d';
      if (!sameTeam(holder, frame.controller) && !ignoresHexproof(game, entity, frame))
        return {
          rule,
          reason: `${has} ${isPlain ? 'hexproof' : keywordAgainst(game, entity, 'hexproof', isHexproofFromAbility(game, entity, by) ? by : source)}`,
        };
    }
    if (isProtectedFrom(game, entity, source)) {
      return { rule: '702.16b', reason: `${has} ${keywordAgainst(game, entity, 'protection', source)}` };
    }
  }
  const ban = forbiddenBy(game, { type: 'targeted', subject: entity, source: by, player: frame.controller });
  return (
    ban && {
      rule: '101.2',
      reason: `${entity.is === 'player' ? 'they' : 'it'} can't be targeted, ${blameOn(game, ban, entity)}`,
    }
  );
}

const SHIELDS = new Map([
  ['702.18a', 'shroud'],
  ['702.11b', 'hexproof'],
  ['702.11c', 'hexproof'],
  ['702.16b', 'protection'],
]);

/** What has given it the keyword of this rule, if it has that from just one other object. */
export function giverOf(game: Game, entity: Entity, rule: string): GameObject | undefined {
  const held = keywordAbilities(game, entity, SHIELDS.get(rule) ?? '');
  const [giver, another] = new Set(held.map(({ frame }) => frame.source));
  return another || giver === entity ? undefined : giver;
}

export function isLegalTarget(game: Game, entity: Entity, spec: TargetSpec, by: GameObject, frame: Frame): boolean {
  return isPresent(entity) && matches(game, entity, spec.filter, frame) && !shieldAgainst(game, entity, by, frame);
}

/** Why a target that was legal is not now (608.2b). */
export function whyIllegal(
  game: Game,
  target: Entity,
  spec: TargetSpec,
  by: GameObject,
  frame: Frame,
): { rule?: string; reason: string } {
  if (target.is === 'player' && target.lost) return { reason: 'they have left the game' };
  if (target.is === 'object' && target.gone) {
    let latest = target;
    while (latest.gone?.became) latest = latest.gone.became;
    if (latest !== target && latest.zone === target.zone) return { rule: '400.7', reason: 'it is a new object' };
    return { reason: `it has left ${target.zone === 'exile' ? 'exile' : `the ${target.zone}`}` };
  }
  if (!isPresent(target)) return { rule: '702.26b', reason: 'it has phased out' };
  const misfit =
    spec.slot === 'enchanted' ? 'the Aura cannot enchant it' : `it ${misfitWords(game, target, spec, frame)}`;
  return shieldAgainst(game, target, by, frame) ?? { reason: misfit };
}

export function legalTargets(game: Game, spec: TargetSpec, by: GameObject, frame: Frame): Entity[] {
  return candidates(game, spec.filter, frame).filter((entity) => !shieldAgainst(game, entity, by, frame));
}

/** How many targets it takes. Each gets at least 1 of what is divided (601.2d). */
export function targetRange(game: Game, spec: TargetSpec, frame: Frame): { min: number; max: number } {
  if (spec.onlyIf && !holds(game, spec.onlyIf, frame)) return { min: 0, max: 0 };
  const stated = spec.max === undefined ? Number.POSITIVE_INFINITY : countOf(game, spec.max, frame);
  const max = spec.divide === undefined ? stated : Math.min(stated, countOf(game, spec.divide, frame));
  return { min: Math.min(countOf(game, spec.min, frame), max), max };
}

/** `chosen` and `needed` more of the pool, such that the targets of all these specs can be completed. */
export function someCompletion(
  game: Game,
  specs: readonly TargetSpec[],
  pick: { chosen: Entity[]; pool: readonly Entity[]; needed: number },
  by: GameObject,
  frame: Frame,
): Entity[] | undefined {
  const [spec, ...later] = specs;
  const { chosen, pool, needed } = pick;
  if (!spec || pool.length < needed) return undefined;
  if (!spec.together && later.length === 0) return [...chosen, ...pool.slice(0, needed)];
  spend(game);
  if (needed > 0) {
    for (const [index, next] of pool.entries()) {
      const longer = { chosen: [...chosen, next], pool: pool.slice(index + 1), needed: needed - 1 };
      const found = someCompletion(game, specs, longer, by, frame);
      if (found) return found;
    }
    return undefined;
  }
  const fits = (): boolean =>
    (!spec.together || chosen.length === 0 || holds(game, spec.together, frame)) && canTarget(game, later, by, frame);
  return withSlot(frame, spec.slot, { entities: chosen }, fits) ? chosen : undefined;
}

/** Whether legal targets can be chosen for all of these. */
export function canTarget(game: Game, specs: readonly TargetSpec[], by: GameObject, frame: Frame): boolean {
  const [spec] = specs;
  if (!spec) return true;
  const { min } = targetRange(game, spec, frame);
  const pool = min > 0 ? legalTargets(game, spec, by, frame) : [];
  return someCompletion(game, specs, { chosen: [], pool, needed: min }, by, frame) !== undefined;
}

export function bindTargets({ instruction, targets, shares }: Part, frame: Frame): void {
  for (const { slot } of instruction.targets) {
    frame.slots.set(slot, { entities: targets.get(slot) ?? [], shares: shares?.get(slot) });
  }
}
