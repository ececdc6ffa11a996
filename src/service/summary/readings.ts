import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { inQuotes, listWords, spelt } from '../../engine/game/names.js';
import type { Current, GameObject, Held } from '../../engine/game/object.js';
import { passOf } from '../../engine/layers/board.js';
import { current } from '../../engine/layers/index.js';
import { isAppliedTo } from '../../engine/layers/pass.js';
import { holds } from '../../engine/query/condition.js';
import { factsOfCondition } from '../../engine/reasons/facts.js';
import type { Reason } from '../../engine/reasons/on-layers.js';
import { conditionIn } from '../../engine/reasons/unmet-conditions.js';
import type { Ability, StaticAbility } from '../../model/ability.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { sized } from './kinds.js';
import { distinctName } from './namesakes.js';

// What a permanent's "as long as" comes to.

const OVERRULED = ', but a later effect makes it a creature anyway';

/** A keyword is named only where counters bring it: otherwise the permanent is described. */
function resultOf({ text, effects }: StaticAbility, now: Current, isMet: boolean, isCounting: boolean): string {
  if (text.includes("isn't a creature")) {
    const isCreature = now.types.includes('Creature');
    if (isMet) return isCreature ? OVERRULED : ', so it is not a creature';
    return isCreature ? `, so it is ${sized(now)} creature` : '';
  }
  const changes = flatMap(effects, (it) => (it.kind === 'modify' && it.affected.kind === 'self' ? it.changes : []));
  const isUnchanged = !isMet && now.power !== undefined && !now.base && !isCounting;
  if (isUnchanged && changes.some(({ kind }) => kind === 'boost')) return `, so it is ${sized(now)}`;
  const keywords = flatMap(changes, (it) =>
    it.kind === 'gain' ? mapDefined(it.abilities, ({ keyword }) => keyword) : [],
  );
  if (!isCounting || keywords.length === 0 || keywords.some((it) => now.keywords.includes(it) !== isMet)) return '';
  return isMet ? `, so it has ${listWords(keywords)}` : `, so it does not have ${listWords(keywords, 'or')}`;
}

const AFTER_CONDITION = /^As long as [^,.]+, ([^,.]+)\.$/;

/** Its own abilities that changed its type before it lost them (613.1d). */
function lostButApplied(game: Game, permanent: GameObject): Held[] {
  const { abilities, copiable } = current(game, permanent);
  const lost = copiable.abilities.filter(
    (it) => it.text.includes("isn't a creature") && !abilities.some(({ ability }) => ability === it),
  );
  const hasApplied = (ability: Ability): boolean =>
    passOf(game, permanent).steps.some(
      ({ effect }) => effect.frame.ability === ability && isAppliedTo(effect, permanent),
    );
  return lost.filter(hasApplied).map((ability) => ({ ability }));
}

/** `touch` is the latest event that changed it, if only a reading that has to do with that is wanted. */
export function readings(game: Game, permanent: GameObject, touch: WireEvent | undefined): Reason[] {
  const { abilities, controller } = current(game, permanent);
  return mapDefined(abilities.concat(lostButApplied(game, permanent)), ({ ability, grant }) => {
    if (ability.kind !== 'static' || !ability.condition || !ability.zones.includes('battlefield')) return undefined;
    const frame = newFrame(permanent, controller, ability, grant);
    const facts = factsOfCondition(game, ability.condition, frame);
    const rules = distinct(mapDefined(facts, ({ rule }) => rule));
    const isCounting =
      touch?.type === 'countersAdded' && facts.some(({ text }) => text.includes(`${touch.counter} counter`));
    if (touch && !isCounting && (rules.length === 0 || touch.type === 'countersAdded')) return undefined;
    const condition = conditionIn(game, ability, permanent);
    const values = listWords(facts.map(({ text }) => text));
    const isMet = holds(game, ability.condition, frame);
    const cited = rules.length > 0 ? rules : ['611.3a'];
    const striation = values.includes(' charge counter') ? '721.2a' : '711.2a';
    // A station or a level has a number for its condition. Which levels are not reached is no news.
    if (!condition)
      return isMet && facts.length === 1 && / counters?$/.test(values)
        ? { text: `${values}, and so has the abilities for that many`, rules: [striation, ...cited] }
        : undefined;
    const verdict = `For ${distinctName(game, permanent)}, ${condition} is ${isMet ? 'met' : 'not met'}`;
    const rest = spelt(game, AFTER_CONDITION.exec(ability.text)?.[1], permanent);
    // What an effect on characteristics comes to is told with those.
    const isIdle = !isMet && rest && ability.effects.every(({ kind }) => kind !== 'modify');
    const result = isIdle
      ? `, so ${inQuotes(rest)} does not apply`
      : resultOf(ability, current(game, permanent), isMet, isCounting);
    return {
      text: (values ? `${verdict}: ${values}` : verdict) + result,
      rules: result === OVERRULED ? [...cited, '613.7'] : cited,
    };
  });
}
