import { alter, and, is, sequence, slot, YOU_OWN } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Destination } from '../../../model/verbs.js';
import type { Noun } from '../../binding/noun.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { later, optional, type Phrase, phrase, refuse, rule, type Unbound, word } from '../../parse/combinators.js';
import { definiteObjects } from '../nouns/objects.js';
import { sentence } from '../sentences/sentences.js';
import { cardsKind } from './cards.js';
import { destination, exiledAs } from './destinations.js';

// Where a spell goes in place of the graveyard as it resolves (608.2n).

function divert(spell: Noun, to: Destination, then: Unbound<Effect | undefined>, scope: Scope): Effect {
  const { text } = scope;
  // The replacement's own event takes over the slots of the trigger's.
  const noted = slot(scope.loopSlot());
  mention(scope, { ...cardsKind(false), selector: noted });
  const afterwards = then(scope);
  if (!afterwards && scope.says(/as it resolves\. /)) refuse('It is not clear when the rest happens.');
  const effect = sequence(
    alter({ kind: 'destination', to }),
    ...(afterwards ? [alter({ kind: 'afterwards', effect: afterwards })] : []),
  );
  const event = {
    type: 'zoneChanged',
    subject: /\byour graveyard as it resolves/.test(text) ? and(is(noted), YOU_OWN) : is(noted),
    from: ['stack'],
    to: ['graveyard'],
    how: 'resolve',
  } as const;
  return sequence(
    { kind: 'note', what: spell.selector, as: noted.slot },
    {
      kind: 'lasting',
      text,
      effects: [{ kind: 'replace', event, effect, once: true }],
      duration: { kind: 'endOfTurn' },
    },
  );
}

export const INSTEAD_AS_IT_RESOLVES: Phrase<undefined> = word(
  "instead of [putting it] into (your|a|its owner's) graveyard as it resolves",
  undefined,
);

export const resolvingVerbs: Phrase<Effect> = rule(() => {
  const then = later(optional(phrase`. if you do , ${sentence}`((effect) => effect)));
  return [
    phrase`exile ${definiteObjects} ${exiledAs} ${INSTEAD_AS_IT_RESOLVES} ${then}`((spell, how, _, rest, scope) =>
      divert(spell, { zone: 'exile', ...how }, rest, scope),
    ),
    phrase`put ${definiteObjects} ${destination} ${INSTEAD_AS_IT_RESOLVES} ${then}`((spell, to, _, rest, scope) =>
      divert(spell, to, rest, scope),
    ),
  ];
});
