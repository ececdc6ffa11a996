import {
  all,
  and,
  compare,
  count,
  is,
  keywordAction,
  not,
  related,
  sequence,
  slot,
  status,
  whose,
  within,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Selector } from '../../../model/query.js';
import { asFilter, isStable, type Noun } from '../../binding/noun.js';
import { doneSlot } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { description, located, plural } from '../nouns/descriptions.js';
import { objects, selfNoun, subjects } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import { lasting } from '../sentences/continuous.js';
import { cardsOrObjects, limitedTo } from './cards.js';
import { elaborateChoices } from './picks.js';

function tapping(kind: 'tap' | 'untap', { selector }: Noun, scope: Scope): Effect {
  // Only what can be tapped can be chosen to be (608.2d).
  const what =
    selector.kind === 'choose'
      ? limitedTo(selector, kind === 'tap' ? not(status('tapped')) : status('tapped'))
      : selector;
  return { kind, what, player: scope.actor };
}

function tapOrUntap(what: Noun, scope: Scope): Effect {
  if (!isStable(what.selector) || what.plural || what.each) refuse('It is not clear what is chosen.');
  const options = (['tap', 'untap'] as const).map((text) => ({ text, effect: tapping(text, what, scope) }));
  return { kind: 'either', player: scope.actor, options };
}

const CONTROLLED = within('battlefield', 'stack');

/** Each gets the other's controller; nothing happens unless both are there (701.12a-b). */
function exchangeControl(pair: Noun, scope: Scope): Effect {
  const { text } = scope;
  const both = scope.loopSlot();
  const one = scope.loopSlot();
  const other = all(and(CONTROLLED, is(slot(both)), not(is(slot(one)))));
  const controllers = related('controller', slot(both));
  const rival = scope.loopSlot();
  const change: StaticEffect = {
    kind: 'modify',
    affected: slot(one),
    changes: [{ kind: 'control', player: slot(rival) }],
  };
  const swap = sequence(
    { kind: 'note', what: related('controller', other), as: rival },
    keywordAction('exchangeControl', lasting(scope, text, [change])),
  );
  const present: Selector = all(and(CONTROLLED, is(pair.selector)));
  return sequence(
    { kind: 'note', what: present, as: both, toExchange: true },
    {
      kind: 'if',
      condition: compare(count(controllers), '=', 2),
      yes: { kind: 'forEach', of: slot(both), slot: one, effect: swap },
    },
  );
}

const isPair = ({ selector }: Noun, text: string): boolean =>
  isStable(selector) &&
  (selector.kind === 'union' ? selector.of.length === 2 : /\btwo (other )?target|those/.test(text));

export const permanentVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`tap(s) ${objects}`((what, scope) => scope.did(tapping('tap', what, scope), 'tapped', what)),
  phrase`tap(s) x ${description}`((described, scope) => {
    // The player picks X (107.3f).
    const filter = and(located(plural(described), scope), not(status('tapped')));
    if (!scope.says(/you may tap X/)) refuse('X is known already.');
    const choice: Noun = {
      selector: { kind: 'choose', by: scope.actor, filter, min: 0 },
      sort: 'object',
      plural: true,
      filter,
    };
    const effect = scope.did(tapping('tap', choice, scope), 'tapped', choice);
    const tapped = doneSlot(scope, 'tapped');
    scope.state.x = () => tapped;
    return effect;
  }),
  phrase`untap(s) ${objects}`((what, scope) => scope.did(tapping('untap', what, scope), 'untapped', what)),
  phrase`tap or untap ${objects}`(tapOrUntap),
  phrase`attach(es) ${objects} to ${either(objects, players)}`((what, to, scope) =>
    scope.did({ kind: 'attach', what: what.selector, to: to.selector }, 'attached'),
  ),
  phrase`unattach(es) ${objects}`((what, scope) =>
    scope.did({ kind: 'unattach', what: what.selector }, 'unattached', what),
  ),
  phrase`unattach(es) all ${description} from ${subjects}`((described, host, scope) => ({
    kind: 'unattach',
    what: all(and(located(plural(described), scope), whose('host', asFilter(host)))),
  })),
  phrase`transform(s) ${objects}`((what, scope) =>
    scope.did({ kind: 'transform', what: what.selector }, 'transformed', what),
  ),
  phrase`convert(s) ${objects}`((what, scope) =>
    scope.did({ kind: 'transform', action: 'convert', what: what.selector }, 'transformed', what),
  ),
  phrase`turn(s) ${objects} face ${words({ up: 'turnFaceUp', down: 'turnFaceDown' })}`((what, kind, scope) =>
    kind === 'turnFaceDown' && /\b(card|exiled)/.test(scope.text)
      ? refuse('Only a permanent can be turned over.')
      : scope.did({ kind, what: what.selector }, 'turned', what),
  ),
  phrase`exchange control of ${cardsOrObjects}`((pair, scope) =>
    isPair(pair, scope.text) ? exchangeControl(pair, scope) : refuse('Only two objects can be exchanged.'),
  ),
  phrase`attach(es) ${selfNoun} to ${elaborateChoices}`((what, to, scope) =>
    scope.did({ kind: 'attach', what: what.selector, to: to.selector }, 'attached'),
  ),
]);
