import type { Ability, StaticAbility } from '../../model/ability.js';
import type { Modification } from '../../model/continuous.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import { someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, spelt, withoutStop } from '../game/names.js';
import type { Current, GameObject } from '../game/object.js';
import { passOf } from '../layers/board.js';
import { current } from '../layers/index.js';
import { isAppliedTo } from '../layers/pass.js';
import { holds } from '../query/condition.js';
import { select } from '../query/select.js';
import { credit } from './credit.js';
import { aloof, remark } from './remark.js';

// A creature deals less damage, or dies, because a static ability has stopped giving it a bonus (611.3a-b).

interface Bonus {
  ability: StaticAbility;
  effect: Modification;
  frame: Frame;
}

const isDifference = ({ changes }: Modification, then: Current, now: Current): boolean =>
  changes.some(
    (it) =>
      it.kind === 'boost' &&
      it.power === (then.power ?? 0) - (now.power ?? 0) &&
      it.toughness === (then.toughness ?? 0) - (now.toughness ?? 0),
  );

/** Those of the request's first board that have ended, and are just what the creature has shrunk by. */
function endedBonuses(game: Game, creature: GameObject, then: Current): Bonus[] {
  const now = current(game, creature);
  return flatMap([...(game.run.opening ?? [])], ([source, { abilities, controller }]) =>
    flatMap(abilities, ({ ability, grant }) => {
      if (ability.kind !== 'static') return [];
      const effect = ability.effects.find((it) => it.kind === 'modify' && isDifference(it, then, now));
      if (effect?.kind !== 'modify') return [];
      const frame = newFrame(source, controller, ability, grant);
      const hasEnded = ability.condition ? !holds(game, ability.condition, frame) : source.gone && source !== creature;
      return hasEnded && select(game, effect.affected, frame).includes(creature) ? [{ ability, effect, frame }] : [];
    }),
  );
}

const CONDITION = /\b(?:as long as|during) [^,.]+/i;

function whyEnded(game: Game, { ability, frame: { source } }: Bonus): [rule: string, why: string] | undefined {
  if (!ability.condition) return ['611.3b', `${nameOf(game, source)} has left the battlefield`];
  const words = spelt(game, CONDITION.exec(ability.text)?.[0], source).replace(/^./, (it) => it.toLowerCase());
  return words ? ['611.3a', `"${words}" is no longer met`] : undefined;
}

const resizes = (ability: Ability): boolean =>
  ability.kind === 'static' && someNode(ability, (it) => 'kind' in it && (it.kind === 'boost' || it.kind === 'basePT'));

const countsForItself = (ability: Ability): boolean =>
  ability.kind === 'static' &&
  !ability.condition &&
  ability.effects.some(
    (it) =>
      it.kind === 'modify' &&
      it.affected.kind === 'self' &&
      it.changes.some((change) => change.kind === 'boost' && typeof change.toughness !== 'number'),
  );

/** Its own bonus that goes by a count, if nothing else can have changed its size (611.3a). */
function countingBonus(game: Game, creature: GameObject, then: Current): Ability | undefined {
  const [own, another] = current(game, creature).abilities.filter(({ ability }) => resizes(ability));
  if (!own || another || !countsForItself(own.ability)) return undefined;
  const { opening = [], log } = game.run;
  const hasOtherCause =
    then.copiable !== current(game, creature).copiable ||
    passOf(game, creature).steps.some(
      ({ effect }) => effect.frame.ability !== own.ability && isAppliedTo(effect, creature),
    ) ||
    [...opening].some(([it, { abilities }]) => it !== creature && abilities.some(({ ability }) => resizes(ability))) ||
    log.some(({ type, object }) => type === 'effectEnded' || (type.startsWith('counters') && object === creature.id));
  return hasOtherCause ? undefined : own.ability;
}

/** Called for a creature that is about to die of its toughness or of lethal damage. */
export function remarkOnFallenCount(game: Game, creature: GameObject): void {
  const then = game.run.opening?.get(creature);
  const { power, toughness = 0 } = current(game, creature);
  if (!then || (then.toughness ?? 0) <= Math.max(toughness, creature.damage)) return;
  const ability = countingBonus(game, creature, then);
  if (!ability) return;
  const says = withoutStop(spelt(game, ability.text, creature));
  const words = `${nameOf(game, creature)} is down from ${then.power}/${then.toughness} to ${power}/${toughness} by then, as "${says}" keeps count at all times`;
  remark(game, '611.3a', words);
}

function tell(game: Game, creature: GameObject, stat: 'power' | 'toughness', seq: number | undefined): void {
  const then = game.run.opening?.get(creature);
  const now = then && current(game, creature);
  if (!then || !now || (now[stat] ?? 0) >= (then[stat] ?? 0)) return;
  const [bonus, another] = aloof(game, () => endedBonuses(game, creature, then));
  const [rule, why] = (bonus && !another && whyEnded(game, bonus)) || [];
  if (!bonus || !rule) return;
  const gained = flatMap(bonus.effect.changes, (it) => (it.kind === 'gain' ? it.abilities : []));
  const lost = mapDefined(gained, ({ keyword }) => (keyword && !now.keywords.includes(keyword) ? keyword : undefined));
  const size = `${now.power}/${now.toughness}${lost.length > 0 ? ` without ${listWords(lost, 'or')}` : ''}`;
  const words = `${nameOf(game, creature)} is down to ${size}, as ${why}`;
  credit(game, seq, { name: words, rules: [rule], form: 'sentence', words });
}

/** Called for each event, once it is logged. */
export function remarkOnLostBonus(game: Game, { type, source, subject, combat, rule, seq }: Proposal): void {
  if (type === 'damageDealt' && combat && source) tell(game, source, 'power', seq);
  else if ((rule === '704.5g' || rule === '704.5f') && subject?.is === 'object') tell(game, subject, 'toughness', seq);
}
