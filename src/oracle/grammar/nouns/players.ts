import {
  all,
  and,
  IS_YOU,
  is,
  not,
  OPPONENT,
  or,
  PLAYER,
  related,
  role,
  SELF,
  status,
  whose,
  YOU,
} from '../../../model/build.js';
import type { Filter, Selector } from '../../../model/query.js';
import { its } from '../../binding/it.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import {
  doneSlot,
  mention,
  recall,
  that,
  thatOpponent,
  thatPlayer,
  them,
  theyArePlayer,
  thosePlayers,
} from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  words,
} from '../../parse/combinators.js';
import { playerQualifier } from '../player-conditions.js';
import { leadingPlayer } from '../superlatives.js';
import { combatPlayers } from '../turns/combat-words.js';
import { polledPlayer } from '../verbs/votes.js';
import { definiteObjects, objectPossessive } from './objects.js';
import { targetObjects, targetPlayers } from './targets.js';

export const YOU_NOUN: Noun = { selector: YOU, sort: 'player', plural: false, filter: IS_YOU };

export const onePlayer = (selector: Selector, scope: Scope): Noun =>
  mention(scope, { selector, sort: 'player', plural: false, filter: PLAYER });

/** "Other player" leaves out the player last spoken of, or else you. */
function otherPlayer(scope: Scope): Filter {
  if (scope.follows(/\beach (?:player|opponent) (?:who|with) [^.]* and each$/i))
    refuse('It is not clear what “other” leaves out.');
  const last = scope.state.mentions.findLast((one) => one.sort === 'player' && !one.plural && one.selector);
  return and(PLAYER, not(last ? is(last.refer()) : IS_YOU));
}

const withQualifiers = (noun: Phrase<Filter>): Phrase<Filter> =>
  phrase`${noun} ${orDefault(aside(many(playerQualifier)), [])}`((filter, more) => and(filter, ...more));

/** "Opponent", "player who controls a Forest". */
export const playerDescription: Phrase<Filter> = rule(() => [
  withQualifiers(
    either(
      words<Filter>({ player: PLAYER, opponent: OPPONENT, teammate: and(PLAYER, whose('teammates', IS_YOU)) }),
      phrase`other player`(otherPlayer),
      polledPlayer,
    ),
  ),
]);

export const playersDescription: Phrase<Filter> = rule(() => [
  withQualifiers(
    either(words<Filter>({ players: PLAYER, '[your] opponents': OPPONENT }), phrase`other players`(otherPlayer)),
  ),
]);

export const everyPlayer = (filter: Filter, each?: true): Noun => ({
  selector: all(filter),
  sort: 'player',
  plural: !each,
  filter,
  each,
});

/** "Each opponent and each creature they control". */
function spokenOf(noun: Noun, scope: Scope): Noun {
  const { selector, filter } = noun;
  if (!scope.context.aside)
    scope.addMention({ sort: 'player', plural: true, filter, by: 'other', refer: () => selector });
  return noun;
}

const holder: Phrase<'controller' | 'owner'> = words({ controller: 'controller', owner: 'owner' });

/** After "each attacking creature", the defending player is each one's own (802.2a). */
function attackerMeant(scope: Scope): Selector {
  const { subject } = scope.context;
  if (scope.state.attacker || !subject || !scope.follows(/^Each attacking creature [^.]*$/))
    return scope.state.attacker ?? SELF;
  return subject.each ? refuse('It refers to each of several.') : subject.selector;
}

/** One player whom the words or the game have already settled on. */
const definitePlayer: Phrase<Noun> = rule<Noun>(() => [
  combatPlayers,
  phrase`you`(() => YOU_NOUN),
  phrase`(that player|the player|the voter)`((scope) => thatPlayer(scope)),
  phrase`that|the opponent`(thatOpponent),
  phrase`they`(thosePlayers),
  phrase`them`((scope) => (theyArePlayer(scope) ? thatPlayer(scope) : refuse('“Them” is no player here.'))),
  phrase`the ${holder} of ${either(definiteObjects, targetObjects)}`((relation, object, scope) =>
    object.plural || object.each
      ? refuse('They may have several.')
      : onePlayer(related(relation, object.selector), scope),
  ),
  phrase`its ${holder}`((relation, scope) =>
    onePlayer(related(relation, its(scope, relation === 'controller' ? relation : 'other').selector), scope),
  ),
  phrase`${objectPossessive} ${holder}`((object, relation, scope) =>
    object.plural || object.each
      ? refuse('They may have several.')
      : onePlayer(related(relation, object.selector), scope),
  ),
  phrase`[the] defending player`((scope) => onePlayer(related('defendingPlayer', attackerMeant(scope)), scope)),
  phrase`the active|attacking player`((scope) => onePlayer(all(and(PLAYER, status('activePlayer'))), scope)),
  phrase`the player who has the initiative`((scope) => onePlayer(all(and(PLAYER, status('initiative'))), scope)),
  phrase`the monarch`((scope) => onePlayer(all(and(PLAYER, status('monarch'))), scope)),
  phrase`enchanted player|opponent`((scope) => onePlayer(related('host', SELF), scope)),
  phrase`the chosen player|opponent`((scope) =>
    scope.context.resolving && scope.follows(/\bchoose (?:an?|target|another|another target) (?:opponent|player)/i)
      ? thatPlayer(scope)
      : onePlayer(related('chosen', SELF), scope),
  ),
  phrase`the ${words({ first: 'event', second: 'target' })} player`((by, scope) => {
    const found = scope.state.mentions.find((one) => one.sort === 'player' && one.by === by);
    return found && scope.follows(/\bthat player chooses target player\b/)
      ? recall(scope, found)
      : refuse('It does not say which player.');
  }),
  phrase`the player whose turn it is`((scope) => onePlayer(all(and(PLAYER, status('activePlayer'))), scope)),
]);

/** Any noun phrase that picks out players. */
export const players: Phrase<Noun> = rule<Noun>(() => [
  definitePlayer,
  targetPlayers,
  phrase`each ${playerDescription}`((filter, scope) => spokenOf(everyPlayer(filter, true), scope)),
  phrase`you and each ${playerDescription}`((filter, scope) =>
    /\bwho voted\b/.test(scope.text) ? everyPlayer(or(IS_YOU, filter), true) : refuse('Those are two subjects.'),
  ),
  phrase`each other opponent`((scope) => everyPlayer(and(OPPONENT, not(asFilter(thatPlayer(scope)))), true)),
  phrase`each of ${targetPlayers}`((noun) => noun),
  phrase`(that player or that planeswalker's controller|that player or that permanent's controller|that permanent's controller or that player)`(
    (scope) =>
      onePlayer(related('controller', that(scope, { sort: 'either', plural: false, filter: PLAYER }).selector), scope),
  ),
  phrase`each of them`((scope) => ({
    ...(scope.says(/^Choose \w+ target (players|opponents)\. Each of them/)
      ? thatPlayer(scope, true)
      : refuse('“Them” may be objects.')),
    each: true,
  })),
  phrase`each of your opponents`(() => everyPlayer(OPPONENT, true)),
  phrase`each of their opponents`((scope) =>
    everyPlayer(and(PLAYER, whose('opponents', asFilter(thatPlayer(scope)))), true),
  ),
  phrase`each of ${aside(definitePlayer)} 's opponents`(({ selector }) =>
    everyPlayer(and(PLAYER, whose('opponents', is(selector))), true),
  ),
  phrase`those players`((scope) =>
    scope.follows(/ their owners' libraries, then$/)
      ? { selector: related('owner', doneSlot(scope, 'put')), sort: 'player', plural: true, filter: PLAYER }
      : refuse('No owners were spoken of.'),
  ),
  // Creatures that deal combat damage to a player's opponents attack, and so have one controller.
  phrase`the controller of those creatures`((scope) =>
    scope.says(
      /^Whenever one or more creatures (an opponent|a player) controls deal combat damage to (one or more|one) of your opponents,/,
    )
      ? onePlayer(related('controller', role('source')), scope)
      : refuse('They may have several.'),
  ),
  phrase`[all] ${playersDescription}`((filter, scope) => spokenOf(everyPlayer(filter), scope)),
  phrase`those players|opponents`((scope) => thatPlayer(scope, true)),
  phrase`their controllers|owners`((scope) => {
    const relation = scope.text.endsWith('owners') ? 'owner' : 'controller';
    return { selector: related(relation, them(scope).selector), sort: 'player', plural: true, filter: PLAYER };
  }),
  leadingPlayer,
  phrase`each of those players|opponents`((scope) => {
    const targeted = scope.state.mentions.filter(({ sort, by }) => sort === 'player' && by === 'target');
    const [found, ...others] = targeted;
    return found?.plural && others.length === 0
      ? { ...recall(scope, found), each: true }
      : refuse('It does not say which players.');
  }),
]);

/** "An opponent": any one such player. */
export const anyPlayer: Phrase<Filter> = rule(() => [
  phrase`a|an|any ${playerDescription}`((filter) => filter),
  phrase`the ${playerDescription}`((filter, scope) =>
    / tied /.test(scope.text) ? filter : refuse('It does not say which player.'),
  ),
  phrase`another player`(otherPlayer),
  words<Filter>({ 'one of your opponents': OPPONENT }),
  phrase`one of their opponents`((scope) => and(PLAYER, whose('opponents', asFilter(thatPlayer(scope))))),
]);

/** Players as a test: "you", "an opponent", "your opponents". */
export const playerFilter: Phrase<Filter> = rule(() => {
  const one = rule(() => [anyPlayer, map(players, asFilter)]);
  return [one, map(series(one, 'or'), (filters) => or(...filters))];
});

/** "Your", "their", "target player's". */
export const playerPossessive: Phrase<Noun> = rule<Noun>(() => [
  phrase`your`(() => YOU_NOUN),
  phrase`their`((scope) => thatPlayer(scope)),
  phrase`${players} 's|'`((noun) => noun),
]);

/** The same as a test, and "an opponent's". */
export const playerFilterPossessive: Phrase<Filter> = rule(() => [
  map(playerPossessive, asFilter),
  phrase`${anyPlayer} 's|'`((filter) => filter),
]);
