import { role, whose, YOU_OWN } from '../../../model/build.js';
import type { Filter } from '../../../model/query.js';
import { mentionHolder } from '../../binding/references.js';
import { aside, given, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { playerFilter } from '../nouns/players.js';
import { anyPlayerEvent } from './events.js';
import { type Happening, happening, objectParty, playerParty } from './happening.js';

/** An ability's events have the ability's source for theirs. */
const cause: Phrase<Filter> = rule(() => [
  phrase`a spell or ability ${aside(playerFilter)} control(s)`((player, scope) => {
    const filter = whose('controller', player);
    if (scope.says(/\bthat (?:player|opponent)\b/)) mentionHolder(scope, filter, () => role('source'));
    return filter;
  }),
]);

function causedBy(source: Filter, found: Happening): Happening {
  const hasSource = found.patterns.every(
    ({ type }) => type === 'zoneChanged' || type === 'destroyed' || type === 'countered',
  );
  if (!hasSource) refuse('The game does not know what caused that.');
  return { ...found, patterns: found.patterns.map((pattern) => ({ ...pattern, source })) };
}

/** "A spell or ability an opponent controls causes you to discard a card". */
export const causedEvent: Phrase<Happening> = rule(() => [
  phrase`${cause} causes ${playerParty} to ${given({ tense: 'present' }, anyPlayerEvent)}`(
    (source, player, predicate, scope) =>
      // A player's own costs have that player's spells for their source, but are not caused by them.
      /\bopponent/.test(scope.text) && player.named?.kind === 'you'
        ? causedBy(source, predicate(player))
        : refuse('It may be a cost.'),
  ),
  phrase`${cause} causes ${objectParty} to be put into your graveyard from the battlefield`((source, subject, scope) =>
    /\bopponent/.test(scope.text)
      ? causedBy(
          source,
          happening({ type: 'zoneChanged', from: ['battlefield'], to: ['graveyard'], subject: YOU_OWN }, [
            'subject',
            subject,
          ]),
        )
      : refuse('It may be a cost.'),
  ),
  phrase`${cause} ${words({ destroys: 'destroyed', counters: 'countered' })} ${objectParty}`((source, type, subject) =>
    causedBy(source, happening({ type }, ['subject', subject])),
  ),
]);
