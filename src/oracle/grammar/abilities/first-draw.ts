import type { Ability, Body } from '../../../model/ability.js';
import { IS_YOU, matches, role } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { aside, later, many, type Phrase, phrase, refuse, rule, type Unbound } from '../../parse/combinators.js';
import { anyOne, type Description } from '../nouns/descriptions.js';
import { body } from '../sentences/modes.js';
import { cardsKind } from '../verbs/cards.js';

const OWN_TURN: Condition = { kind: 'during', turnOf: IS_YOU };

/** The card is judged as it is drawn, which is when it is revealed. */
function onFirstDraw(kind: Description, onlyOwnTurn: boolean, does: Unbound<Body>, scope: Scope): Ability {
  const { text } = scope;
  const conditions: Condition[] = [matches(role('result'), kind.filter)];
  if (onlyOwnTurn) conditions.push(OWN_TURN);
  const first: EventPattern = { type: 'cardDrawn', player: IS_YOU, nth: { op: '=', to: 1 } };
  const reveals: EventPattern = onlyOwnTurn ? { ...first, while: OWN_TURN } : first;
  const on: EventPattern[] = [{ ...first, while: { kind: 'and', conditions } }];
  mention(scope, { ...cardsKind(false, kind.filter), selector: role('result') }, 'event');
  return { kind: 'triggered', text, zones: scope.zones, on, reveals, body: does(scope) };
}

/** "Reveal the first card you draw each turn", with the triggered abilities that are linked to it. */
export const firstDrawParagraph: Phrase<Ability[]> = rule(() => {
  const linked = phrase`whenever you reveal ${aside(anyOne)} this way , ${later(body)}`((kind, does, scope) =>
    onFirstDraw(kind, scope.says(/on each of your turns\./), does, scope),
  );
  return [
    phrase`reveal the first card you draw (each turn|on each of your turns) . ${many(linked)}`(
      (abilities) => abilities,
    ),
    phrase`you may reveal the first card you draw each turn as you draw it . ${linked}`((ability) =>
      ability.kind === 'triggered' ? [{ ...ability, ifRevealed: true }] : refuse('Nothing triggers.'),
    ),
  ];
});
