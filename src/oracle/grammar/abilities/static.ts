import type { StaticAbility } from '../../../model/ability.js';
import { role, unless } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Condition } from '../../../model/query.js';
import { isSelf } from '../../../model/walk.js';
import type { Zone } from '../../../model/zones.js';
import type { Scope } from '../../binding/scope.js';
import { either, later, many, map, type Phrase, phrase, refuse, rule, type Unbound } from '../../parse/combinators.js';
import { withKeptAbilities } from '../casting/kept-abilities.js';
import { condition, period } from '../conditions.js';
import { sparingItself } from '../keywords/built-in.js';
import { selfWords, subjects } from '../nouns/objects.js';
import { boost } from '../numbers.js';
import { continuousStatement, merged, timed } from '../sentences/continuous.js';
import { sentencesToLast, withX } from '../sentences/sentences.js';
import { areDefining } from '../statics/characteristics.js';
import { withOtherBonus } from '../statics/conditional.js';
import { keepingTypes, stillWhatItWas } from '../statics/identity.js';
import { ignoring } from '../statics/ignoring.js';
import { goOn } from '../statics/replacing.js';
import { sameForKeywords } from '../statics/same-keywords.js';

/** A static ability of the words being bound. It works on the battlefield unless `scope.worksFrom` was told otherwise. */
export function staticAbility(scope: Scope, effects: StaticEffect[], held?: Condition): StaticAbility {
  const defining = !held && areDefining(effects);
  // Flash, and what "this spell" has, matter only as a card is cast (113.6e).
  const changesOwnSpell =
    (scope.isSpell || /\bhas flash\b|\bthis spell has\b/i.test(scope.text)) &&
    effects.every((effect) => effect.kind === 'modify' && effect.affected.kind === 'self');
  const zones: readonly Zone[] = changesOwnSpell && !scope.state.zones ? ['stack'] : scope.zones;
  if (scope.isSpell && zones.every((zone) => zone === 'battlefield'))
    refuse('An instant or sorcery is never on the battlefield.');
  return {
    kind: 'static',
    text: scope.text,
    zones,
    effects: effects.flatMap((effect) => withKeptAbilities(effect, scope.text)),
    ...(held && { condition: held }),
    ...(defining && { defining }),
  };
}

const statement: Phrase<StaticEffect[]> = rule(() => [
  map(many(timed(continuousStatement), '(and|, and)'), (parts) =>
    merged(
      parts.flatMap(({ effects, duration }) => (duration ? refuse('A static ability has no duration.') : effects)),
    ),
  ),
]);

const whenever: Phrase<Condition> = rule(() => [
  phrase`as long as ${condition}`((held) => held),
  phrase`during ${period}`((held) => held),
]);

/** What keeps several attackers from being blocked looks at each one's own defending player (508.5a). */
function forEachAttacker(effects: StaticEffect[], bind: Unbound<Condition>, scope: Scope): StaticAbility {
  const { text } = scope;
  if (!/\bas long as defending player\b/.test(text)) refuse('It is the same for every attacker.');
  const { attacker } = scope.state;
  scope.state.attacker = role('other');
  const held = bind(scope);
  scope.state.attacker = attacker;
  const bans = effects.map((effect) =>
    effect.kind === 'forbid' && effect.event.type === 'blocked' && !isSelf(effect.event.other) && !effect.event.while
      ? { ...effect, event: { ...effect.event, while: held } }
      : refuse('It is not about other attackers.'),
  );
  return { ...staticAbility(scope, bans), text };
}

const staticSentence: Phrase<StaticAbility> = rule(() => [
  withX(
    rule(() => [
      phrase`${statement} as long as ${later(condition)}`(forEachAttacker),
      map(statement, (effects, scope) => staticAbility(scope, effects)),
      phrase`${either(
        whenever,
        phrase`if ${condition}`((held) => held),
      )} , ${statement}`((held, effects, scope) => staticAbility(scope, effects, held)),
      phrase`${whenever} , ${either(
        whenever,
        phrase`if ${condition}`((held) => held),
      )} , ${statement}`((first, second, effects, scope) =>
        staticAbility(scope, effects, { kind: 'and', conditions: [first, second] }),
      ),
      phrase`${statement} ${either(
        whenever,
        phrase`if ${condition}`((held) => held),
        phrase`unless ${condition}`((held) => unless(held)),
      )}`((effects, held, scope) =>
        effects.some(({ kind }) => kind === 'modify') && / and can't .* unless /.test(scope.text)
          ? refuse('“Unless” governs only the restriction.')
          : staticAbility(scope, effects, held),
      ),
    ]),
  ),
]);

/** A sentence, with one after it that only adds to its meaning. */
const amended: Phrase<StaticAbility> = rule(() => [
  staticSentence,
  phrase`${staticSentence} . ${stillWhatItWas}`((ability, _, { text }) => ({
    ...ability,
    text,
    effects: keepingTypes(ability.effects),
  })),
  phrase`${staticSentence} . ${later(sentencesToLast)}`((ability, bind, scope) => {
    const { text } = scope;
    const effects = goOn(scope, bind)(ability.effects);
    return { ...ability, text, effects };
  }),
  phrase`${staticSentence} . it gets ${boost} instead (as long as|if) ${condition}`(withOtherBonus),
  phrase`${staticSentence} . (as long as|if) ${condition} , it gets ${boost} instead`((usual, held, bonus, scope) =>
    withOtherBonus(usual, bonus, held, scope),
  ),
  phrase`${staticSentence} . ${ignoring}`((ability, offer, { text }) => ({
    ...ability,
    text,
    effects: offer(ability),
  })),
  phrase`${staticSentence} . this effect doesn't remove ${selfWords}`((ability, _, { text }) => ({
    ...ability,
    text,
    effects: sparingItself(ability.effects),
  })),
  phrase`${staticSentence} . the same is true for ${subjects}`((ability, { selector }, { text }) => ({
    ...ability,
    text,
    effects: ability.effects.map((effect) =>
      effect.kind === 'modify'
        ? { ...effect, affected: { kind: 'union', of: [effect.affected, selector] } }
        : refuse('Only a change of characteristics can be true of others.'),
    ),
  })),
]);

const sentenceAbilities: Phrase<StaticAbility[]> = rule<StaticAbility[]>(() => [
  phrase`${staticSentence} . otherwise , ${statement}`((first, effects, scope) => [
    first,
    staticAbility(scope, effects, unless(first.condition ?? refuse('“Otherwise” follows no condition.'))),
  ]),
  phrase`${staticSentence} . ${sameForKeywords}`((first, again) => [first, ...again(first)]),
  map(amended, (ability) => [ability]),
]);

/** Each sentence is an ability. One that goes on about "it" after a condition holds under that condition too. */
export const staticAbilities: Phrase<StaticAbility[]> = rule(() => [
  phrase`${many(sentenceAbilities, '.')} .`((groups) =>
    groups.flat().map((ability, index, abilities) => {
      const continues = abilities[index - 1]?.condition && !ability.condition && /^(it|they)\b/i.test(ability.text);
      return continues
        ? refuse('It is not clear whether the condition goes on.')
        : { ...ability, text: `${ability.text}.` };
    }),
  ),
]);
