import type { Ability } from '../../../model/ability.js';
import {
  all,
  alter,
  IS_SELF,
  IS_YOU,
  matches,
  PERMANENT,
  PLAYER,
  role,
  SELF,
  status,
  unless,
  YOU,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import type { Step } from '../../../model/steps.js';
import { COMBAT_STEPS } from '../../../model/steps.js';
import { asFilter } from '../../binding/noun.js';
import {
  either,
  flag,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  token,
  word,
  words,
} from '../../parse/combinators.js';
import { SECOND_DOOR } from '../../text/paragraphs.js';
import { statOf } from '../amounts.js';
import { duration } from '../durations.js';
import { be, does, type EventPredicate, type Happening, happening, objectParty } from '../events/happening.js';
import { ENTERS } from '../keywords/parts.js';
import { marked, statIs } from '../nouns/adjectives.js';
import { objects, selfWords, subjects } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';
import { numeral } from '../numbers.js';
import { changesRule } from './combat-rules.js';

// Winning and losing, the designations of players and of the game, phasing and flipping.

const result: Phrase<'win' | 'lose'> = words({ 'win(s)': 'win', 'lose(s)': 'lose' });
const time: Phrase<'day' | 'night'> = words({ day: 'day', night: 'night' });

export const gameVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`${result} the game`((outcome, scope) => ({ kind: 'endGame', player: scope.actor, result: outcome })),
  phrase`become(s) the monarch`((scope) => ({ kind: 'becomeMonarch', player: scope.actor })),
  phrase`flip(s) ${objects}`((what) => ({ kind: 'flip', what: what.selector })),
]);

export const gameObjectVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`become(s) ${words({ prepared: 'prepare', unprepared: 'unprepare' })}`((kind, scope) => ({
    kind,
    what: scope.subject.selector,
  })),
  phrase`phase(s) out`((scope) => scope.did({ kind: 'phaseOut', what: scope.subject.selector }, 'phased out')),
  phrase`phase(s) out ${duration} ${flag('. tap that creature as it phases in this way')}`((until, isTapped, scope) => {
    if (until.kind !== 'until' || until.event.type !== 'zoneChanged') refuse('Nothing phases out for that long.');
    const effect: Effect = {
      kind: 'phaseOut',
      what: scope.subject.selector,
      until,
      ...(isTapped && { returnsTapped: true }),
    };
    return scope.did(effect, 'phased out', {
      sort: 'object',
      plural: scope.subject.plural,
      filter: scope.subject.filter,
    });
  }),
]);

export const gameClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`it becomes ${time}`((to) => ({ kind: 'setDayNight', to })),
  phrase`restart the game ${optional(phrase`, leaving in exile ${objects}`((noun) => noun))}`((left, scope) => {
    if (!left) return { kind: 'restart' };
    const { selector: except, sort, plural, filter } = left;
    // They are new objects in the new game, so later words must find them through this effect.
    scope.state.mentions = scope.state.mentions.filter((mention) => mention.selector !== except);
    return scope.did({ kind: 'restart', except }, undefined, { sort, plural, filter });
  }),
  phrase`the game is a draw`(() => ({ kind: 'endGame', player: YOU, result: 'draw' })),
]);

export const gamePlayerPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`can't ${result} the game`((outcome, scope) => [
    { kind: 'forbid', event: { type: outcome === 'win' ? 'gameWon' : 'gameLost', player: asFilter(scope.subject) } },
  ]),
  phrase`don't|doesn't lose the game for having 0 or less life`((scope) => changesRule(scope, 'survivesWithoutLife')),
]);

export const gameStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`lethal damage dealt to ${subjects} is determined by their power rather than their toughness`((what) => [
    { kind: 'rule', rule: 'lethalByPower', affected: asFilter(what) },
  ]),
  phrase`the ${token(({ raw }) => raw === '"legend rule"' || undefined)} doesn't apply ${optional(phrase`to ${subjects}`(asFilter))}`(
    (_, affected = PERMANENT) => [{ kind: 'rule', rule: 'noLegendRule', affected }],
  ),
]);

export const gameParagraphs: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`${selfWords} enters prepared .`((_, { text }) => {
    const effect = alter({ kind: 'afterwards', effect: { kind: 'prepare', what: role('result') } });
    return [{ kind: 'static', text, zones: ['battlefield'], effects: [{ kind: 'replace', event: ENTERS, effect }] }];
  }),
  phrase`if ${selfWords} is in your opening hand , you may begin the game with it on the battlefield .`(
    (_, { text }) => [
      {
        kind: 'static',
        text,
        zones: ['hand'],
        effects: [{ kind: 'rule', rule: 'beginsOnBattlefield', affected: IS_SELF }],
      },
    ],
  ),
  phrase`you may discard this card any time you could cast an instant .`(({ text }) => {
    const effect: Effect = { kind: 'move', what: SELF, to: { zone: 'graveyard' }, player: YOU, how: 'discard' };
    const action = { kind: 'specialAction', name: 'discard', rule: '116.2e', cost: {}, timing: 'any', effect } as const;
    return [{ kind: 'static', text, zones: ['hand'], effects: [action] }];
  }),
  phrase`while you 're searching your library , you may cast this card from your library .`(({ text }) => {
    const leave = { kind: 'mayPlay', players: YOU, cards: IS_SELF, plays: 'spells', inSearch: true } as const;
    return [{ kind: 'static', text, zones: ['library'], effects: [leave] }];
  }),
  phrase`if it 's neither day nor night , it becomes ${time} as ${selfWords} enters .`((to, _, { text }) => {
    const effect: Effect = {
      kind: 'if',
      condition: { kind: 'dayNight', is: 'neither' },
      yes: { kind: 'setDayNight', to },
    };
    return [{ kind: 'static', text, zones: ['battlefield'], effects: [{ kind: 'replace', event: ENTERS, effect }] }];
  }),
]);

export const HAS_MAX_SPEED: Condition = matches(YOU, { kind: 'stat', stat: { mark: 'speed' }, op: '=', to: 4 });

export const gameConditions: Phrase<Condition> = rule<Condition>(() => [
  word('you have max speed', HAS_MAX_SPEED),
  phrase`it 's the first ${words<readonly Step[]>({ 'combat phase': COMBAT_STEPS, 'end step': ['end'], 'upkeep [step]': ['upkeep'] })} of ${words({ the: false, your: true })} turn`(
    (steps, isYours) => ({ kind: 'during', steps, first: true, ...(isYours && { turnOf: IS_YOU }) }),
  ),
  word('you have an enduring story', matches(YOU, marked('enduringStory'))),
  word('there is no monarch', unless(matches(all(PLAYER), status('monarch')))),
]);

export const gameAmounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`the number of times ${selfWords} has mutated`(() => statOf({ mark: 'mutated' }, SELF)),
  phrase`${playerPossessive} speed`(({ selector }) => statOf({ mark: 'speed' }, selector)),
]);

export const gameEvents: Phrase<Happening> = rule<Happening>(() => [
  phrase`day becomes night or night becomes day`(() => happening({ type: 'performed', how: 'dayNightChanged' })),
]);

export const gamePlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('become(s)', 'became')} the monarch`(
    () => (player) => happening({ type: 'performed', how: 'becomeMonarch' }, ['player', player]),
  ),
  phrase`${does('exert(s)', 'exerted')} ${objectParty}`(
    (_, creature) => (player) =>
      happening({ type: 'performed', how: 'exert' }, ['player', player], ['subject', creature]),
  ),
  phrase`${does('unlock(s)', 'unlocked')} this door`((_, { bearer }) => {
    const amount = { op: '=', to: bearer.types.includes(SECOND_DOOR) ? 1 : 0 } as const;
    return (player) => happening({ type: 'performed', how: 'unlock', subject: IS_SELF, amount }, ['player', player]);
  }),
  phrase`fully ${does('unlock(s)', 'unlocked')} ${objectParty}`(
    (_, room) => (player) =>
      happening({ type: 'performed', how: 'fullyUnlock' }, ['player', player], ['subject', room]),
  ),
]);

export const gameObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${either(be, word('been', undefined))} exerted`(
    () => (subject) => happening({ type: 'performed', how: 'exert' }, ['subject', subject]),
  ),
  phrase`${does('exploit(s)', 'exploited')} ${objectParty}`(
    (_, creature) => (source) =>
      happening(
        { type: 'zoneChanged', how: 'sacrifice', source: marked('exploiting') },
        ['source', source],
        ['subject', creature],
      ),
  ),
  phrase`${does('become(s)', 'became')} level ${numeral}`(
    (_, level) => (subject) =>
      happening({ type: 'performed', how: 'gainLevel', subject: statIs({ mark: 'level' }, '=', level) }, [
        'subject',
        subject,
      ]),
  ),
  ...Object.entries({
    evolve: does('evolve(s)', 'evolved'),
    mutate: does('mutate(s)', 'mutated'),
    train: does('train(s)', 'trained'),
    renown: does('becomes renowned', 'became renowned'),
  }).map(([how, verb]) =>
    map(verb, (): EventPredicate => (subject) => happening({ type: 'performed', how }, ['subject', subject])),
  ),
]);
