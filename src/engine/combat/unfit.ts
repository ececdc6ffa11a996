import type { Change } from '../../model/continuous.js';
import { blameOn } from '../game/blame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, placeWords } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { sinceEntering } from '../game/tapped-words.js';
import { passOf } from '../layers/board.js';
import { current } from '../layers/index.js';
import { isAppliedTo } from '../layers/pass.js';
import { hasSubtype, isType } from '../query/traits.js';
import { factsOfCondition } from '../reasons/facts.js';
import type { Objection } from './declaration.js';
import { defendingPlayerOf } from './index.js';

// Why something cannot be in combat at all.

export const whyAbsent = ({ phasedOut, zone }: GameObject): string =>
  phasedOut ? 'it is phased out' : `it is ${placeWords(zone)}, not on the battlefield`;

/** Its words are found only if they are read, for most tapped creatures are just passed over. */
export const tappedObjection = (game: Game, creature: GameObject, deed: 'attack' | 'block'): Objection => ({
  rule: deed === 'attack' ? '508.1a' : '509.1a',
  get text() {
    return `${nameOf(game, creature)} can't ${deed}: it is tapped${sinceEntering(game, creature)}.`;
  },
});

const takesType = (change: Change): boolean =>
  (change.kind === 'set' || change.kind === 'remove') && change.quality === 'type';

/** Rule 506.3. */
export function whyNoFighter(game: Game, permanent: GameObject): string {
  if (isType(game, permanent, 'Creature')) return 'it is a battle';
  if (hasSubtype(game, permanent, 'Vehicle')) return 'it is not a creature until it is crewed (rule 301.7)';
  const step = current(game, permanent).copiable.types.includes('Creature')
    ? passOf(game, permanent).steps.findLast(
        ({ layer, effect }) =>
          layer === '4' && effect.modification.changes.some(takesType) && isAppliedTo(effect, permanent),
      )
    : undefined;
  if (!step) return 'it is not a creature';
  const { frame } = step.effect;
  const condition = frame.ability?.kind === 'static' ? frame.ability.condition : undefined;
  const found = condition ? factsOfCondition(game, condition, frame) : [];
  const facts = listWords(found.map(({ text, rule }) => (rule ? `${text} (rule ${rule})` : text)));
  return `it is not a creature, ${blameOn(game, step.effect, permanent)}${facts && `: ${facts}`}`;
}

/** Rule 506.2. */
export function whyNoDefender(game: Game, entity: Entity): string {
  const { id } = game.turn.active;
  const defending = defendingPlayerOf(game, entity);
  const no = `${id} can't attack ${nameOf(game, entity)}`;
  if (entity.is === 'player')
    return `${no}: ${entity.lost ? 'they have left the game' : 'only an opponent can be attacked'}.`;
  if (entity.zone !== 'battlefield' || entity.phasedOut) return `${no}: ${whyAbsent(entity)}.`;
  if (!defending) return `${no}: only a player, a planeswalker or a battle can be attacked.`;
  const [kind, verb] = isType(game, entity, 'Battle') ? ['battle', 'protects'] : ['planeswalker', 'controls'];
  return `${no}: ${defending.id} ${verb} it, and only a ${kind} that an opponent ${verb} can be attacked.`;
}
