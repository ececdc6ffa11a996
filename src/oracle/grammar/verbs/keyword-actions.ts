import {
  all,
  and,
  CREATURE,
  compare,
  exists,
  has,
  is,
  keywordAction,
  matches,
  not,
  or,
  PERMANENT,
  related,
  role,
  SELF,
  sequence,
  slot,
  status,
  whose,
  within,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Change } from '../../../model/continuous.js';
import type { Effect, KeywordAction } from '../../../model/effect.js';
import { parseManaCost } from '../../../model/mana.js';
import { type Amount, EACH, type Filter, type Selector } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import { doneSlot, mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { forEach, statOf } from '../amounts.js';
import { abilitiesOf } from '../keywords/expand.js';
import { marked, statIs } from '../nouns/adjectives.js';
import { objects } from '../nouns/objects.js';
import { subtype } from '../nouns/vocabulary.js';
import { number, timesOver } from '../numbers.js';
import { controlledBy, performed, pick, topOf } from './action-parts.js';
import { actorsZone, cardsOrObjects } from './cards.js';
import { adding } from './counters.js';
import { artifactToken, tokenOf } from './token-descriptions.js';
import { creating } from './tokens.js';
import { moving } from './zones.js';

// The keyword actions of rule 701 that stand for a few ordinary verbs.

const forever = (text: string, affected: Selector, ...changes: Change[]): Effect => ({
  kind: 'lasting',
  text,
  effects: [{ kind: 'modify', affected, changes }],
  duration: { kind: 'forever' },
});

const NEW_TOKEN = { sort: 'object', plural: false, filter: and(PERMANENT, status('token')) } as const;

/** Rule 701.39a. */
function bolster(size: Amount, scope: Scope): Effect {
  const own = and(CREATURE, controlledBy(scope.actor));
  const least: Filter = {
    kind: 'stat',
    stat: 'toughness',
    op: '=',
    to: { kind: 'stat', stat: 'toughness', of: all(own), take: 'least' },
  };
  // The choice comes first, so it may fall on one that can't get counters.
  const chosen = slot('bolstered');
  return sequence(
    { kind: 'note', what: pick(scope.actor, and(own, least)), as: chosen.slot },
    keywordAction('bolster', adding(chosen, '+1/+1', size, scope.actor)),
    scope.did({ kind: 'note', what: chosen }, 'chosen', { sort: 'object', plural: false, filter: own }),
  );
}

/** Rule 701.41a. */
function support(max: Amount, scope: Scope): Effect {
  const filter = scope.isSpell ? CREATURE : and(CREATURE, not(is(SELF)));
  const creatures = scope.target({ text: 'creatures to support', filter, min: 0, max });
  return keywordAction('support', adding(creatures, '+1/+1', 1, scope.actor));
}

/** Rule 701.47a. */
function amass(type: string, size: Amount, scope: Scope): Effect {
  const { actor, text } = scope;
  const armies = and(CREATURE, has('subtype', 'Army'), controlledBy(actor));
  const token = tokenOf(`0/0 black ${type} Army creature token`, {
    colors: ['B'],
    types: ['Creature'],
    subtypes: [type, 'Army'],
    power: 0,
    toughness: 0,
  });
  const choice = scope.did({ kind: 'note', what: pick(actor, armies) }, 'amassed', {
    sort: 'object',
    plural: false,
    filter: armies,
  });
  const army = slot(scope.state.outcomes.at(-1)?.memo.use() ?? '');
  return sequence(
    { kind: 'if', condition: exists(armies), no: creating(token, 1, scope) },
    choice,
    adding(army, '+1/+1', size, actor),
    {
      kind: 'if',
      condition: matches(army, not(has('subtype', type))),
      yes: forever(text, army, { kind: 'add', quality: 'subtype', words: [type] }),
    },
    performed('amass', '701.47a', actor),
  );
}

/** Rule 701.66a. */
function earthbend(size: Amount, scope: Scope): Effect {
  const { actor, text } = scope;
  const filter = and(PERMANENT, has('type', 'Land'), YOU_CONTROL);
  const land = scope.target({ text: 'target land you control', filter, min: 1, max: 1 });
  mention(scope, { selector: land, sort: 'object', plural: false, filter: and(filter, CREATURE) }, 'target');
  const comeBack = 'When that land dies or is put into exile, return it to the battlefield tapped under your control.';
  return sequence(
    forever(
      text,
      land,
      { kind: 'add', quality: 'type', words: ['Creature'] },
      { kind: 'basePT', power: 0, toughness: 0 },
      { kind: 'gain', abilities: abilitiesOf('Haste') },
    ),
    adding(land, '+1/+1', size, actor),
    {
      kind: 'delayed',
      ability: {
        kind: 'triggered',
        text: comeBack,
        zones: [],
        on: [{ type: 'zoneChanged', subject: is(land), from: ['battlefield'], to: ['graveyard', 'exile'] }],
        body: {
          kind: 'instruction',
          text: comeBack,
          targets: [],
          effect: moving(role('result'), { zone: 'battlefield', tapped: true }, actor),
        },
      },
    },
    performed('earthbend', '701.66a', actor),
  );
}

/** Rules 701.40a and 701.58a. Cards from a library go one at a time. */
function manifest(cards: Selector, isCloak: boolean, player: Selector, isShuffled = false): Effect {
  const to = { zone: 'battlefield', faceDown: true, manifested: isCloak ? abilitiesOf('Ward {2}') : [] } as const;
  if (isShuffled) return moving(cards, { ...to, order: 'random' }, player);
  if (cards.kind !== 'top' || cards.count === 1) return moving(cards, to, player);
  return { kind: 'repeat', times: cards.count, effect: moving({ ...cards, count: 1 }, to, player) };
}

/** Rule 701.62a. */
function manifestDread(scope: Scope): Effect {
  const { actor } = scope;
  const seen = scope.loopSlot();
  const among = and(actorsZone('library', scope), is(slot(seen)));
  return sequence(
    { kind: 'look', what: topOf(actor, 2), player: actor, as: seen },
    scope.did(manifest(pick(actor, among), false, actor), 'manifested', {
      sort: 'object',
      plural: false,
      filter: CREATURE,
    }),
    moving(all(among), { zone: 'graveyard' }, actor),
    performed('manifest dread', '701.62a', actor),
  );
}

/** Draws, discards, and gives how many of the discarded cards were no lands. */
export function loot(
  player: Selector,
  size: Amount,
  scope: Scope,
  action?: KeywordAction,
): { effect: Effect; nonlands: Amount } {
  const discarded = scope.loopSlot();
  const hand = and({ kind: 'in', places: ['hand'] }, whose('owner', is(player)));
  const effect = sequence(
    { kind: 'draw', player, count: size, ...(action && { action }) },
    { ...moving(pick(player, hand, size), { zone: 'graveyard' }, player, 'discard'), as: discarded },
  );
  const each: Amount = { kind: 'if', condition: matches(slot(EACH), not(has('type', 'Land'))), yes: 1, no: 0 };
  return { effect, nonlands: { kind: 'total', of: slot(discarded), each } };
}

/** Rule 701.70a. */
function recruit(scope: Scope): Effect {
  const { effect, nonlands } = loot(scope.actor, 1, scope, 'recruit');
  const token = tokenOf('1/1 white Human Soldier creature token', {
    colors: ['W'],
    types: ['Creature'],
    subtypes: ['Human', 'Soldier'],
    power: 1,
    toughness: 1,
  });
  return sequence(effect, { kind: 'if', condition: compare(nonlands, '>', 0), yes: creating(token, 1, scope) });
}

/** Rule 701.48a. */
function learn(scope: Scope): Effect {
  const { actor } = scope;
  const discard = moving(pick(actor, actorsZone('hand', scope)), { zone: 'graveyard' }, actor, 'discard');
  const rummage = sequence(discard, { kind: 'draw', player: actor, count: 1 });
  return sequence(
    {
      kind: 'may',
      action: 'learn',
      player: actor,
      text: 'discard a card and draw a card',
      effect: rummage,
      as: 'rummaged',
    },
    {
      kind: 'if',
      condition: { kind: 'done', slot: 'rummaged' },
      no: {
        kind: 'wish',
        action: 'learn',
        player: actor,
        filter: has('subtype', 'Lesson'),
        revealed: true,
        optional: true,
      },
    },
  );
}

/** Rule 701.61a. */
function forage(scope: Scope): Effect {
  const { actor } = scope;
  const food = and(PERMANENT, has('subtype', 'Food'), controlledBy(actor));
  const options = [
    {
      text: 'exile three cards from your graveyard',
      effect: moving(pick(actor, actorsZone('graveyard', scope), 3), { zone: 'exile' }, actor, 'exile'),
    },
    { text: 'sacrifice a Food', effect: moving(pick(actor, food), { zone: 'graveyard' }, actor, 'sacrifice') },
  ];
  return sequence({ kind: 'either', player: actor, options }, performed('forage', '701.61a', actor));
}

const investigate = (scope: Scope): Effect =>
  sequence(
    keywordAction('investigate', creating(artifactToken('Clue'), 1, scope)),
    performed('investigate', '701.16a', scope.actor),
  );

/** Rule 701.65a. */
function airbend(what: Noun, scope: Scope): Effect {
  const { actor, text } = scope;
  const exile = scope.did(moving(what.selector, { zone: 'exile' }, actor, 'exile'), 'exiled', what);
  const exiled = doneSlot(scope, 'exiled');
  const card = slot(scope.loopSlot());
  const cards = and(within('exile'), status('card'), is(card));
  const permission: Effect = {
    kind: 'lasting',
    text,
    effects: [
      {
        kind: 'mayPlay',
        players: related('owner', card),
        cards,
        plays: 'spells',
        terms: { name: 'airbend', cost: { mana: parseManaCost('{2}') } },
      },
    ],
    duration: { kind: 'while', condition: exists(cards) },
  };
  return sequence(
    exile,
    { kind: 'forEach', of: exiled, slot: card.slot, effect: permission },
    { kind: 'if', condition: compare(exiled, '>', 0), yes: performed('airbend', '701.65a', actor) },
  );
}

/** Rule 701.56a. */
function timeTravel(scope: Scope): Effect {
  const { actor } = scope;
  const suspended = and(actorsZone('exile', scope), has('keyword', 'suspend'));
  const filter = and(or(and(PERMANENT, controlledBy(actor)), suspended), statIs({ counters: 'time' }, '>=', 1));
  const one = slot(scope.loopSlot());
  const options = [
    { text: 'add a time counter', effect: adding(one, 'time', 1, actor) },
    {
      text: 'remove a time counter',
      effect: { kind: 'removeCounters', from: one, counter: 'time', amount: 1 } satisfies Effect,
    },
  ];
  return {
    kind: 'forEach',
    of: { kind: 'choose', by: actor, filter, min: 0 },
    slot: one.slot,
    effect: { kind: 'either', player: actor, options },
  };
}

const repeatable: Phrase<Effect> = rule<Effect>(() => [
  phrase`investigate(s)`(investigate),
  phrase`populate(s)`((scope) => {
    const original = pick(scope.actor, and(CREATURE, status('token'), controlledBy(scope.actor)));
    return scope.did(
      keywordAction('populate', creating({ kind: 'tokenCopy', of: original }, 1, scope)),
      'created',
      NEW_TOKEN,
    );
  }),
  phrase`incubate(s) ${number}`((amount, scope) =>
    scope.did(
      keywordAction(
        'incubate',
        creating(artifactToken('Incubator'), 1, scope, { counters: [{ counter: '+1/+1', amount }] }),
      ),
      'created',
      NEW_TOKEN,
    ),
  ),
  phrase`time travel`((scope) => keywordAction('timeTravel', timeTravel(scope))),
  phrase`manifest(s) dread`(manifestDread),
]);

export const keywordActions: Phrase<Effect> = rule<Effect>(() => [
  repeatable,
  phrase`${repeatable} ${either(
    timesOver,
    phrase`[once] ${forEach}`((times) => times),
  )}`((effect, times) => ({ kind: 'repeat', times, effect })),
  phrase`bolster ${number}`(bolster),
  phrase`support ${number}`(support),
  phrase`amass(es) ${subtype} ${number}`(({ word }, size, scope) => amass(word, size, scope)),
  phrase`earthbend ${number}`(earthbend),
  phrase`adapt ${number}`((size, { actor }) => ({
    kind: 'if',
    condition: compare(statOf({ counters: '+1/+1' }, SELF), '=', 0),
    yes: adding(SELF, '+1/+1', size, actor),
  })),
  phrase`monstrosity ${number}`((size, { actor }) => ({
    kind: 'if',
    action: 'monstrosity',
    condition: matches(all(and(PERMANENT, is(SELF))), not(marked('monstrous'))),
    yes: sequence(
      adding(SELF, '+1/+1', size, actor),
      { kind: 'mark', what: SELF, mark: 'monstrous', value: 1 },
      performed('monstrosity', '701.37a', actor, SELF),
    ),
  })),
  phrase`${words({ 'manifest(s)': false, 'cloak(s)': true })} ${cardsOrObjects}`((isCloak, cards, scope) =>
    scope.did(
      keywordAction(
        isCloak ? 'cloak' : 'manifest',
        manifest(
          cards.selector,
          isCloak,
          scope.actor,
          scope.state.outcomes.some(({ effect }) => effect.kind === 'shufflePile'),
        ),
      ),
      'manifested',
      { ...cards, filter: CREATURE },
    ),
  ),
  phrase`blight(s) ${number}`((size, scope) => {
    const filter = and(CREATURE, controlledBy(scope.actor));
    return scope.did(
      keywordAction('blight', adding(pick(scope.actor, filter), '-1/-1', size, scope.actor)),
      'blighted',
      {
        sort: 'object',
        plural: false,
        filter,
      },
    );
  }),
  phrase`airbend ${objects}`(airbend),
  phrase`investigate an additional time`(investigate),
  phrase`recruit(s)`(recruit),
  phrase`learn`(learn),
  phrase`forage`(forage),
]);
