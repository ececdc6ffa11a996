import type { LastingEffect } from '../../model/effect.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity, GameObject, Part } from '../game/object.js';
import { abilitiesInForce } from '../layers/index.js';
import { isAwaited } from '../triggers/match.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, footnote, takesAsides } from './remark.js';

const MOST_LOOKED_AT = 8;

const namesGroup = ({ instruction: { text, targets } }: Part): boolean =>
  targets.length === 0 && /\bthose (?:creatures|permanents)\b/i.test(text);

/** It is more likely to be the question if somebody acts afterwards. */
function onFixedSet(game: Game, name: string): void {
  const words = `The effect of ${name} covers only what is there as it resolves`;
  const actions = game.run.origins?.size;
  aside(game, '611.2c', () => (game.run.origins?.size === actions ? undefined : words));
  footnote(game, '611.2c', words);
}

/** Called as a continuous effect begins, with what it affects. */
export function remarkOnLasting(
  game: Game,
  node: LastingEffect,
  source: GameObject,
  affected: readonly Entity[],
): void {
  for (const entity of affected.slice(0, MOST_LOOKED_AT)) if (entity.is === 'object') remarkOnUntargeted(game, entity);
  if (node.effects.some((it) => it.kind === 'modify' && it.changes.some(({ kind }) => kind === 'copy'))) {
    const anew = game.run.replacing ? '' : ', and does not enter anew';
    aside(game, '707.2', `A permanent that becomes a copy takes no counters or other effects from the original${anew}`);
  }
  if (!game.run.resolving || game.run.replacing || !takesAsides(game)) return;
  const name = nameOf(game, source);
  for (const effect of node.effects) {
    if (effect.kind === 'rule' && effect.rule === 'goaded')
      aside(game, '701.15b', 'A goaded creature must attack, and someone other than the goader, if able');
    else if (effect.kind === 'rule' && effect.rule === 'controlled')
      aside(
        game,
        ['723.5', '723.3'],
        'To control a player is to make their choices, and gives no control of their permanents',
      );
    else if (effect.kind === 'forbid' && effect.event.type === 'blocked' && game.combat?.blockers.length)
      aside(game, ['509.1h', '506.4a'], 'A block that has been declared stands, whatever is forbidden afterwards');
    else if (effect.kind === 'forbid' && effect.event.type === 'attacked' && game.combat?.attacks.length)
      aside(game, '506.4a', 'An attack that has been declared stands, whatever is forbidden afterwards');
    else if (effect.kind === 'forbid' && effect.event.type === 'spellCast' && game.stack.length > 1)
      aside(game, '601.3', 'A ban on casting does nothing to a spell that has been cast');
    if (effect.kind !== 'modify') continue;
    if (
      effect.changes.some((it) => (it.kind === 'add' || it.kind === 'set') && it.quality === 'type') &&
      isAwaited(abilitiesInForce(game, 'triggered'), 'zoneChanged')
    )
      footnote(game, '603.6a', 'A permanent that only changes its type does not enter the battlefield');
    if (
      effect.affected.kind === 'all' ||
      (effect.affected.kind === 'slot' && game.run.resolving.item?.parts.some(namesGroup))
    )
      onFixedSet(game, name);
    if (node.duration.kind === 'forever' && affected.length > 0)
      footnote(game, '611.2a', `The effect of ${name} states no duration, so it does not wear off`);
  }
}
