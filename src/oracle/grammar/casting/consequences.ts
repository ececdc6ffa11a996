import { and, has, matches, slot } from '../../../model/build.js';
import { PERMANENT_TYPES } from '../../../model/card-types.js';
import { SPENT_ON } from '../../../model/casting.js';
import type { Effect } from '../../../model/effect.js';
import { someNode } from '../../../model/walk.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import type { Phrase, Unbound } from '../../parse/combinators.js';
import { aside, either, later, optional, phrase, refuse, rule } from '../../parse/combinators.js';
import { anyOne } from '../nouns/descriptions.js';
import { instructionOf, sentence } from '../sentences/sentences.js';
import { asSpell, SPELL } from './spells.js';

// What is done to a card, or what triggers, when a permission to play it is used.

const PLAYED = slot(SPENT_ON);

function aboutTheSpell(bind: Unbound<Effect>, scope: Scope): Effect {
  mention(scope, {
    selector: PLAYED,
    sort: 'object',
    plural: false,
    filter: and(SPELL, has('type', ...PERMANENT_TYPES)),
  });
  const { effect, targets } = instructionOf(scope.text, bind, scope);
  return targets.length > 0 || !someNode(effect, (node) => 'slot' in node && node.slot === SPENT_ON)
    ? refuse('That is not about the spell.')
    : effect;
}

/** "If you cast a spell this way, it enters with a finality counter on it." */
export const consequence: Phrase<Effect | undefined> = rule(() => [
  optional(
    either<Effect>(
      phrase`. if (you cast a spell this way|you cast it this way|you do) , ${later(sentence)}`(aboutTheSpell),
      phrase`. if you cast ${aside(anyOne)} this way , ${later(sentence)}`((such, bind, scope) => ({
        kind: 'if',
        condition: matches(PLAYED, asSpell(such)),
        yes: aboutTheSpell(bind, scope),
      })),
      phrase`. when (you do|they do|you play a card this way) , ${later(sentence)}`((bind, scope) => {
        const { text } = scope;
        if (/\b(it|that (?!player))/.test(text)) refuse('It is not clear what is meant.');
        // The permission's source controls the ability, whoever uses it (603.7g).
        const body = instructionOf(text, bind, scope);
        return { kind: 'reflexive', ability: { kind: 'triggered', text: text.slice(2), zones: [], on: [], body } };
      }),
    ),
  ),
]);

/** A land is never a spell, so only what can be done once it has entered is done for it. */
export function servesLands(effect: Effect, scope: Scope): boolean {
  if (effect.kind === 'if') return true;
  const isOfEither = !scope.says(/\. If you cast /);
  return (
    isOfEither &&
    (effect.kind === 'reflexive' ||
      (effect.kind === 'lasting' && effect.effects.every(({ kind }) => kind === 'modify')))
  );
}
