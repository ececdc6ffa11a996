import type { Ability } from '../../../model/ability.js';
import {
  all,
  and,
  CREATURE,
  compare,
  matches,
  not,
  PERMANENT,
  sequence,
  slot,
  YOU,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition, Selector } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { type Phrase, phrase, rule } from '../../parse/combinators.js';
import { plus } from '../amounts.js';
import { abilitiesOf } from '../keywords/expand.js';
import { marked } from '../nouns/adjectives.js';
import { definiteObjects, objects } from '../nouns/objects.js';
import { howMany } from '../numbers.js';
import { pick } from './action-parts.js';

// Keyword actions that leave a designation on a permanent or a player.

const marking = (what: Selector, mark: string, value: Amount): Effect => ({ kind: 'mark', what, mark, value });

/** Rules 701.60a-d. */
function suspect(what: Noun, scope: Scope): Effect {
  const one = slot(scope.loopSlot());
  const abilities = [...abilitiesOf('Menace'), ...abilitiesOf("This creature can't block.")];
  const suspicion: Effect = {
    kind: 'lasting',
    text: "A suspected permanent has menace and can't block",
    effects: [{ kind: 'modify', affected: one, changes: [{ kind: 'gain', abilities }] }],
    duration: { kind: 'while', condition: matches(one, marked('suspected')) },
  };
  const effect: Effect = {
    kind: 'if',
    action: 'suspect',
    condition: matches(one, and(PERMANENT, not(marked('suspected')))),
    yes: sequence(marking(one, 'suspected', 1), suspicion),
  };
  return scope.did({ kind: 'forEach', of: what.selector, slot: one.slot, effect }, 'suspected', what);
}

const TEMPTATIONS: Amount = { kind: 'stat', stat: { mark: 'temptations' }, of: YOU };
const YOUR_BEARER = and(PERMANENT, { kind: 'stat', stat: { mark: 'ringBearer' }, op: '>=', to: 1 }, YOU_CONTROL);

/** Rule 701.54c: what the Ring does after each temptation. */
const RING = [
  "Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
  'Whenever your Ring-bearer attacks, draw a card, then discard a card.',
  "Whenever your Ring-bearer becomes blocked by a creature, that creature's controller sacrifices that creature at end of combat.",
  'Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life.',
];

function ringAbilities(): Ability[] {
  return RING.flatMap((text, index) =>
    abilitiesOf(text, { types: ['Emblem'] }).map((ability) => {
      if (ability.kind !== 'triggered') return ability;
      const tempted = compare(TEMPTATIONS, '>', index);
      return { ...ability, on: ability.on.map((pattern) => ({ ...pattern, while: tempted })) };
    }),
  );
}

/** Rule 701.54a. */
function tempt(scope: Scope): Effect {
  const bearer = slot(scope.loopSlot());
  return sequence(
    {
      kind: 'if',
      condition: compare(TEMPTATIONS, '=', 0),
      yes: { kind: 'emblem', player: YOU, name: 'The Ring', abilities: ringAbilities() },
    },
    marking(YOU, 'temptations', plus(TEMPTATIONS, 1)),
    { kind: 'note', what: pick(YOU, and(CREATURE, YOU_CONTROL)), as: bearer.slot },
    {
      kind: 'if',
      condition: { kind: 'done', slot: bearer.slot },
      yes: sequence(
        marking(all(and(YOUR_BEARER, not({ kind: 'is', what: bearer }))), 'ringBearer', 0),
        marking(bearer, 'ringBearer', 1),
      ),
    },
    { kind: 'performed', how: 'tempt', rule: '701.54a', player: YOU, other: bearer },
  );
}

export const designationVerbs: Phrase<Effect> = rule(() => [
  phrase`suspect(s) ${objects}`(suspect),
  phrase`harness ${definiteObjects}`(({ selector }) => marking(selector, 'harnessed', 1)),
]);

export const designationPredicates: Phrase<Effect> = rule(() => [
  phrase`is|are|'s|'re|become(s) no longer suspected`(({ subject }) => marking(subject.selector, 'suspected', 0)),
]);

export const designationClauses: Phrase<Effect> = rule(() => [phrase`the ring tempts you`(tempt)]);

export const ringBearer: Phrase<Noun> = rule(() => [
  phrase`your ring-bearer`((scope) =>
    mention(scope, { selector: all(YOUR_BEARER), sort: 'object', plural: false, filter: CREATURE }),
  ),
]);

export const designationConditions: Phrase<Condition> = rule(() => [
  phrase`${definiteObjects} is your ring-bearer`(({ selector }) => matches(selector, YOUR_BEARER)),
  phrase`the ring has tempted you ${howMany} times this game`(({ op, to }) => compare(TEMPTATIONS, op, to)),
]);
