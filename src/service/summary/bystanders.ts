import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { listWords, nameOf } from '../../engine/game/names.js';
import type { Current, GameObject } from '../../engine/game/object.js';
import { sameItems } from '../../engine/layers/carriers.js';
import { abilitiesInForce, controllerOf, current } from '../../engine/layers/index.js';
import { holds } from '../../engine/query/condition.js';
import { select } from '../../engine/query/select.js';
import { conditionIn } from '../../engine/reasons/unmet-conditions.js';
import type { Change } from '../../model/continuous.js';
import { mapDefined } from '../../model/lists.js';
import { distinctName } from './namesakes.js';

// Permanents that no event names, and that have changed all the same because a static ability has.

const looksTheSame = (then: Current, now: Current): boolean =>
  then === now ||
  (then.power === now.power &&
    then.toughness === now.toughness &&
    sameItems(then.types, now.types) &&
    sameItems(then.subtypes, now.subtypes) &&
    sameItems(then.keywords, now.keywords));

/** Nobody asks about a basic land that an effect on all permanents has given a keyword. */
export function isIncidental(game: Game, permanent: GameObject): boolean {
  const [then, now] = [game.run.opening?.get(permanent), current(game, permanent)];
  if (!then || !now.supertypes.includes('Basic') || now.keywords.length <= then.keywords.length) return false;
  return !now.types.includes('Creature') && looksTheSame({ ...then, keywords: now.keywords }, now);
}

export function changedBystanders(game: Game, isTouched: (id: string) => boolean): GameObject[] {
  const changed: GameObject[] = [];
  for (const [permanent, then] of game.run.opening ?? [])
    if (
      !permanent.gone &&
      !permanent.phasedOut &&
      !isTouched(permanent.id) &&
      !looksTheSame(then, current(game, permanent)) &&
      !isIncidental(game, permanent)
    )
      changed.push(permanent);
  return changed;
}

/** Whether these are the changes that it no longer has. */
function accountsFor(changes: readonly Change[], then: Current, now: Current): boolean {
  return changes.some((change) =>
    change.kind === 'boost'
      ? change.power === (then.power ?? 0) - (now.power ?? 0) &&
        change.toughness === (then.toughness ?? 0) - (now.toughness ?? 0)
      : change.kind === 'gain' &&
        change.abilities.some((gained) => then.abilities.some(({ ability }) => ability === gained)),
  );
}

/** The words of the condition under which a static ability gave the permanent what it has lost. */
export function lapsedCondition(game: Game, permanent: GameObject): string | undefined {
  const [then, now] = [game.run.opening?.get(permanent), current(game, permanent)];
  if (!then) return undefined;
  const [clause, another] = mapDefined(abilitiesInForce(game, 'static'), ({ object, ability, grant }) => {
    if (!ability.condition || !game.run.opening?.has(object)) return undefined;
    const frame = newFrame(object, controllerOf(game, object), ability, grant);
    const gave = ability.effects.some(
      (it) =>
        it.kind === 'modify' &&
        accountsFor(it.changes, then, now) &&
        select(game, it.affected, frame).includes(permanent),
    );
    if (!gave || holds(game, ability.condition, frame)) return undefined;
    const words = conditionIn(game, ability, object);
    return words && `${object === permanent ? 'its' : `${nameOf(game, object)}'s`} ${words}`;
  });
  return another ? undefined : clause;
}

/** What it had when the request began, and has no more. */
export function lossOf(game: Game, permanent: GameObject): string | undefined {
  const [then, now] = [game.run.opening?.get(permanent), current(game, permanent)];
  if (!then || then.copiable !== now.copiable) return undefined;
  const name = distinctName(game, permanent);
  if (then.types.includes('Creature') && !now.types.includes('Creature')) return `${name} is no longer a creature`;
  const lost = then.keywords.filter((keyword) => !now.keywords.includes(keyword));
  const [giver, another] = new Set(
    then.abilities
      .filter(({ ability }) => lost.includes(ability.keyword ?? ''))
      .map(({ grant }) => grant?.frame.source),
  );
  const isResized = then.power !== undefined && (then.power !== now.power || then.toughness !== now.toughness);
  const changes = [
    isResized ? `goes from ${then.power}/${then.toughness} to ${now.power}/${now.toughness}` : '',
    lost.length > 0
      ? `no longer has ${listWords(lost, 'or')}${giver && !another && giver !== permanent ? ` from ${nameOf(game, giver)}` : ''}`
      : '',
  ].filter(Boolean);
  return changes.length > 0 ? `${name} ${listWords(changes)}` : undefined;
}
