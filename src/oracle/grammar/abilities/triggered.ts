import type { Ability, TriggeredAbility } from '../../../model/ability.js';
import { IS_YOU, PLAYER, related, role, SELF } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Filter } from '../../../model/query.js';
import type { Step } from '../../../model/steps.js';
import { isSelf, someNode } from '../../../model/walk.js';
import { ZONES, type Zone } from '../../../model/zones.js';
import { asFilter } from '../../binding/noun.js';
import { isSame, mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  either,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  written,
} from '../../parse/combinators.js';
import { condition, steps } from '../conditions.js';
import { anyOf, anyPlayerEvent, event } from '../events/events.js';
import { type Happening, playerParty } from '../events/happening.js';
import { abilitiesOf } from '../keywords/expand.js';
import { rest } from '../layouts/sections.js';
import { playerFilterPossessive, players } from '../nouns/players.js';
import { timesOver } from '../numbers.js';
import { body } from '../sentences/modes.js';

/** A step that has several parts begins with the first; each main phase begins by itself. */
const beginningOf = (which: readonly Step[]): readonly Step[] => (which[0] === 'beginCombat' ? ['beginCombat'] : which);

function atStep(which: readonly Step[], player: Filter | undefined, scope: Scope): Happening {
  if (player !== IS_YOU && JSON.stringify(player) !== JSON.stringify(IS_YOU))
    mention(scope, { selector: role('player'), sort: 'player', plural: false, filter: PLAYER }, 'event');
  const pattern: EventPattern = { type: 'stepBegan', steps: beginningOf(which), ...(player && { player }) };
  // Any later main phase is a postcombat one, but not the second (505.1b).
  if (/second main/.test(scope.text)) pattern.while = { kind: 'during', first: true };
  // A team's step is one step, but each of its players' (805.4d).
  return { patterns: [pattern], parties: [], per: player ? undefined : [] };
}

const stepEvent: Phrase<Happening> = rule(() => [
  phrase`the beginning of [each of] ${playerFilterPossessive} ${steps}`((player, which, scope) =>
    atStep(which, player, scope),
  ),
  phrase`the beginning of [each|the] ${steps}`((which, scope) => atStep(which, undefined, scope)),
  phrase`the beginning of combat on ${playerFilterPossessive} turn`((player, scope) =>
    atStep(['beginCombat'], player, scope),
  ),
  phrase`the beginning of the ${steps} of ${players}`((which, player, scope) => atStep(which, asFilter(player), scope)),
  phrase`[the] end of combat`((scope) => atStep(['endCombat'], undefined, scope)),
  phrase`[the] end of combat on your turn`((scope) => atStep(['endCombat'], IS_YOU, scope)),
  phrase`the beginning of ${playerFilterPossessive} first upkeep each turn`((player, scope) => {
    const found = atStep(['upkeep'], player, scope);
    return {
      ...found,
      patterns: found.patterns.map((pattern) => ({ ...pattern, while: { kind: 'during', first: true } })),
    };
  }),
]);

const oneTrigger: Phrase<Happening> = rule(() => [
  phrase`when|whenever ${event}`((it) => it),
  phrase`at ${stepEvent}`((it) => it),
]);

/** Where its object must be to see the event (113.6k, 603.10a). */
function zonesFor({ type, subject, result, from, to, how }: EventPattern): readonly Zone[] | undefined {
  if (type === 'zoneChanged' && isSelf(result) && to) return to;
  if (!isSelf(subject)) return undefined;
  if (type === 'spellCast' || type === 'countered') return ['stack'];
  if (type === 'performed' && how === 'cycle') return ZONES;
  if (type !== 'zoneChanged') return undefined;
  return from ?? (how === 'discard' ? ['hand'] : how === 'mill' ? ['library'] : undefined);
}

/** An Aura goes to the graveyard when what it enchants leaves, so it still triggers from the battlefield (113.6m). */
const losesHost = ({ subject, from }: EventPattern): boolean =>
  from?.includes('battlefield') === true && subject?.kind === 'is' && isSame(subject.what, related('host', SELF));

function knowsX({ type, subject, result, to }: EventPattern): boolean {
  if (type === 'zoneChanged') return isSelf(result) && to?.[0] === 'battlefield';
  return isSelf(subject) && (type === 'spellCast' || type === 'performed' || type === 'turnedFaceUp');
}

/** "Whenever …", "At the beginning of …". */
export const trigger: Phrase<Happening> = rule(() => [
  map(
    either(
      oneTrigger,
      phrase`${oneTrigger} and|or ${oneTrigger}`((first, second, scope) => {
        const found = anyOf([first, second]);
        const refer = (): never => refuse('It is not clear which event is meant.');
        scope.state.mentions = scope.state.mentions.map((one) => (one.by === 'event' ? { ...one, refer } : one));
        return found;
      }),
    ),
    (found, scope) => {
      const moves = ({ type, subject, result }: EventPattern): boolean =>
        (type === 'zoneChanged' || type === 'performed') && (isSelf(subject) || isSelf(result));
      scope.state.selfMoved = found.patterns.some((pattern) => moves(pattern) || losesHost(pattern));
      scope.state.x = found.patterns.every(knowsX) ? () => ({ kind: 'x' }) : undefined;
      // The X of "a spell with {X} in its mana cost" is that spell's (107.3e).
      const isOfSpellWithX = ({ type, subject }: EventPattern): boolean =>
        type === 'spellCast' && someNode(subject, (node) => 'status' in node && node.status === 'hasX');
      if (found.patterns.every(isOfSpellWithX))
        scope.state.x = () => ({ kind: 'stat', stat: 'x', of: role('subject') });
      return found;
    },
  ),
]);

/** The fields of an ability that say what it triggers on and where. */
export function triggerFields(
  { patterns, parties, per, perUnit }: Happening,
  scope: Scope,
): Pick<TriggeredAbility, 'zones' | 'on' | 'per' | 'atLeast' | 'perUnit'> {
  const counted = parties.find(([, party]) => (party.atLeast ?? 1) > 1);
  if (counted && counted[0] !== 'subject') refuse('Those cannot be counted.');
  const zones = [...new Set(patterns.flatMap((pattern) => zonesFor(pattern) ?? scope.zones))];
  return {
    zones,
    on: patterns,
    ...(per && { per }),
    ...(perUnit && { perUnit }),
    ...(counted && { atLeast: counted[1].atLeast }),
  };
}

const limit: Phrase<Pick<TriggeredAbility, 'perTurn' | 'once'>> = rule<Pick<TriggeredAbility, 'perTurn' | 'once'>>(
  () => [
    word('this ability triggers only once .', { once: true }),
    phrase`this ability triggers only ${timesOver} each turn .`((times) =>
      typeof times === 'number' ? { perTurn: times } : refuse('No number.'),
    ),
  ],
);

export const triggeredAbility: Phrase<TriggeredAbility> = rule<TriggeredAbility>(() => [
  phrase`${trigger} , ${optional(phrase`if ${condition} ,`((held) => held))} ${body} ${optional(limit)}`(
    (found, held, does, limits, scope) => ({
      kind: 'triggered',
      text: scope.text,
      ...triggerFields(found, scope),
      ...(held && { condition: held }),
      ...limits,
      body: does,
    }),
  ),
  // Rule 603.8.
  phrase`when|whenever ${condition} , ${optional(phrase`if ${condition} ,`((held) => held))} ${body}`(
    (state, held, does, scope) =>
      / (this|last) turn/.test(scope.text.split(',')[0] ?? '')
        ? refuse('That is an event.')
        : /^when(ever)? an? (player|opponent)\b.*\bthat player/i.test(scope.text)
          ? refuse('A state does not remember which player it was.')
          : {
              kind: 'triggered',
              text: scope.text,
              zones: scope.zones,
              on: [],
              state,
              ...(held && { condition: held }),
              body: does,
            },
  ),
]);

/** A player's deeds that are counted in different ways trigger it each by itself, so each is an ability. */
export const separateTriggers: Phrase<Ability[]> = rule(() => [
  phrase`whenever ${written(playerParty)} ${series(written(anyPlayerEvent), 'or')} , ${rest}`(
    (who, deeds, does, { text, bearer }) =>
      /\bonly\b/.test(does)
        ? refuse('They would share a limit.')
        : deeds
            .flatMap((deed) => abilitiesOf(`Whenever ${who} ${deed}, ${does}`, bearer))
            .map((ability) => ({ ...ability, text })),
  ),
]);
