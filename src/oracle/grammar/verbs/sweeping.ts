import { all, and, count, negate, sequence, whose, within } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Selector } from '../../../model/query.js';
import type { Zone } from '../../../model/zones.js';
import { asFilter } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { plus } from '../amounts.js';
import { description, located, plural } from '../nouns/descriptions.js';
import { playerPossessive } from '../nouns/players.js';
import { ownedZone } from '../nouns/zones.js';
import { number } from '../numbers.js';
import { actorsZone, cardsKind } from './cards.js';
import { exiledAs } from './destinations.js';
import { moving } from './zones.js';

// Verbs that act on whole zones, or on all of something but a part.

const zoneOfYours = (zone: Zone, scope: Scope): Selector => all(actorsZone(zone, scope));

export const sweepingVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`shuffle(s) your|their ${ownedZone} , [your|their] ${ownedZone} , and all ${description} into your|their library`(
    (first, second, others, scope) => {
      if (!/ own into /.test(scope.text)) refuse('They may be another player’s.');
      const of = [zoneOfYours(first, scope), zoneOfYours(second, scope), all(located(plural(others), scope))];
      return sequence(moving({ kind: 'union', of }, { zone: 'library', order: 'shuffled' }, scope.actor), {
        kind: 'shuffle',
        player: scope.actor,
      });
    },
  ),
  phrase`exile(s) all but the bottom ${either<Amount>(
    word('card', 1),
    phrase`${number} cards`((size) => size),
  )} of ${playerPossessive} library ${exiledAs}`((kept, owner, how, scope) => {
    if (owner.each || owner.plural) refuse('It is one number for each of several.');
    const size = count(all(and(within('library'), whose('owner', asFilter(owner)))));
    const top: Selector = { kind: 'top', zone: 'library', of: owner.selector, count: plus(size, negate(kept)) };
    return scope.did(moving(top, { zone: 'exile', ...how }, scope.actor, 'exile'), 'exiled', cardsKind(true));
  }),
]);
