import type { Ability } from '../../../../model/ability.js';
import {
  all,
  alter,
  and,
  CREATURE,
  has,
  IS_SELF,
  IS_YOU,
  is,
  matches,
  not,
  role,
  SELF,
  sequence,
  slot,
  status,
  within,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../../model/build.js';
import { type CastingTerms, type Departure, type PlayPermission, SPENT_ON } from '../../../../model/casting.js';
import type { Cost } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import type { EventPattern } from '../../../../model/event.js';
import { NO_MANA } from '../../../../model/mana.js';
import type { Amount, Filter } from '../../../../model/query.js';
import type { Destination } from '../../../../model/verbs.js';
import { type Phrase, phrase, refuse, rule } from '../../../parse/combinators.js';
import { statOf } from '../../amounts.js';
import { abilitiesOf } from '../../keywords/expand.js';
import { marked, statIs } from '../../nouns/adjectives.js';
import { number } from '../../numbers.js';
import { copies } from './additional.js';
import {
  atNext,
  keywordCost,
  mayCast,
  moveTo,
  type Printed,
  plain,
  printed,
  staticIn,
  triggered,
  WHEN_CAST,
  withCosts,
} from './parts.js';

// Keywords by which a card is cast from somewhere other than the hand, or at another time.

const INSTANT_OR_SORCERY = has('type', 'Instant', 'Sorcery');
const exiledBy = (rule: string): Departure => ({ zone: 'exile', when: 'always', rule });

function ownPermission(as: Printed, terms: CastingTerms, more: Partial<PlayPermission> = {}): PlayPermission {
  return {
    kind: 'mayPlay',
    players: YOU,
    cards: IS_SELF,
    plays: 'spells',
    terms: { name: as.keyword, ...terms },
    ...more,
  };
}

const fromGraveyard = (as: Printed, terms: CastingTerms, more?: Partial<PlayPermission>): Ability =>
  staticIn(['graveyard'], as, [ownPermission(as, terms, more)]);

function discarding(filter: Filter): Cost {
  return {
    actions: [
      moveTo(
        'graveyard',
        { kind: 'choose', by: YOU, filter: and(within('hand'), YOU_OWN, filter), min: 1, max: 1 },
        'discard',
      ),
    ],
  };
}

const arrived = (event: Partial<EventPattern>): Filter => ({
  kind: 'did',
  role: 'result',
  event: { type: 'zoneChanged', ...event },
  period: 'thisTurn',
});
const DISCARDED_THIS_TURN = and(IS_SELF, arrived({ how: 'discard' }));

/** The special action of exiling it from the hand. */
function setAside(
  as: Printed,
  rule: string,
  cost: Cost,
  timing: 'yourTurn' | 'sorcery' | 'castable',
  to: Partial<Destination>,
  mark?: string,
  more: Effect[] = [],
): Ability {
  const exiling: Effect = { kind: 'move', what: SELF, to: { zone: 'exile', ...to }, player: YOU, how: 'exile' };
  const marking: Effect[] = mark
    ? [
        { kind: 'mark', what: SELF, mark, value: 1 },
        { kind: 'performed', how: as.keyword, rule, player: YOU, subject: SELF },
      ]
    : [];
  return staticIn(['hand'], as, [
    { kind: 'specialAction', name: as.keyword, rule, cost, timing, effect: sequence(exiling, ...marking, ...more) },
  ]);
}

/** The two abilities of suspend that work in exile (702.62a). */
function countdown(as: Printed): Ability[] {
  const isSuspended = matches(SELF, statIs({ counters: 'time' }, '>=', 1));
  const tick: Effect = { kind: 'removeCounters', from: SELF, counter: 'time', amount: 1 };
  const last: EventPattern = {
    type: 'countersRemoved',
    subject: and(IS_SELF, statIs({ counters: 'time' }, '=', 0)),
    counter: 'time',
  };
  const spell = slot(SPENT_ON);
  const haste: Effect = {
    kind: 'lasting',
    text: 'It gains haste.',
    effects: [{ kind: 'modify', affected: spell, changes: [{ kind: 'gain', abilities: abilitiesOf('Haste') }] }],
    duration: { kind: 'while', condition: matches(spell, YOU_CONTROL) },
  };
  const onCast: Effect = { kind: 'if', condition: matches(spell, has('type', 'Creature')), yes: haste };
  const playing: Effect = { kind: 'cast', player: YOU, what: SELF, plays: 'both', terms: { cost: {}, onCast } };
  return [
    triggered(['exile'], as, { type: 'stepBegan', steps: ['upkeep'], player: IS_YOU }, tick, isSuspended),
    triggered(['exile'], as, last, {
      kind: 'may',
      player: YOU,
      text: 'cast it without paying its mana cost',
      effect: playing,
    }),
  ];
}

/** Rule 702.35a. */
function madness(cost: Cost, as: Printed): Ability[] {
  const discarded: EventPattern = { type: 'zoneChanged', how: 'discard', subject: IS_SELF, to: ['graveyard'] };
  const offer = sequence(
    mayCast(SELF, { name: 'madness', cost }, 'cast it for its madness cost'),
    moveTo('graveyard', all(and(within('exile'), IS_SELF))),
  );
  return [
    staticIn(['hand'], as, [
      { kind: 'replace', event: discarded, effect: alter({ kind: 'destination', to: { zone: 'exile' } }) },
    ]),
    {
      ...triggered(['exile'], as, { type: 'zoneChanged', how: 'discard', result: IS_SELF, to: ['exile'] }, offer),
      thisWay: true,
    },
  ];
}

/** Rule 702.88a. */
function rebound(as: Printed): Ability[] {
  const event: EventPattern = {
    type: 'zoneChanged',
    how: 'resolve',
    subject: and(IS_SELF, YOU_OWN, { kind: 'cast', from: ['hand'] }),
    to: ['graveyard'],
  };
  const text = 'cast it from exile without paying its mana cost';
  const again = atNext(
    { steps: ['upkeep'], player: IS_YOU },
    `You may ${text}.`,
    mayCast(role('result'), { cost: {} }, text),
  );
  const effect = sequence(
    alter({ kind: 'destination', to: { zone: 'exile' } }),
    alter({ kind: 'afterwards', effect: again }),
  );
  return [staticIn(['stack'], as, [{ kind: 'replace', event, effect }])];
}

/** Exiles cards down to a nonland card that is cheap enough, which may be cast (702.85a, 701.57a). */
export function digAndCast(op: '<' | '<=', to: Amount, otherwise?: 'hand'): Effect {
  const isCheap: Filter = { kind: 'stat', stat: 'manaValue', op, to };
  const stillExiled = (name: string) => all(and(within('exile'), is(slot(name))));
  const casting: Effect = {
    kind: 'cast',
    player: YOU,
    what: slot('hit'),
    plays: 'spells',
    spell: isCheap,
    terms: { cost: {} },
  };
  return sequence(
    {
      kind: 'dig',
      how: 'exile',
      player: YOU,
      until: and(not(has('type', 'Land')), isCheap),
      count: 1,
      found: 'hit',
      as: 'dug',
    },
    { kind: 'may', player: YOU, text: 'cast it without paying its mana cost', effect: casting },
    ...(otherwise ? [moveTo(otherwise, stillExiled('hit'))] : []),
    {
      kind: 'move',
      what: stillExiled('dug'),
      to: { zone: 'library', position: 'bottom', order: 'random' },
      player: YOU,
    },
  );
}

function harmonize(price: Cost, as: Printed): Ability[] {
  const tapped = slot('harmonizing');
  const effect: Effect = { kind: 'tap', what: tapped, player: YOU };
  const pick = {
    text: 'up to one creature to tap',
    filter: and(CREATURE, YOU_CONTROL, not(status('tapped'))),
    slot: 'harmonizing',
    min: 0,
    max: 1,
    effect,
  };
  return [
    fromGraveyard(as, { cost: { ...price, pick, less: statOf('power', tapped) }, leavesTo: exiledBy('702.180a') }),
  ];
}

export const zoneKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  ...withCosts({
    flashback: (cost, as) => [
      fromGraveyard(as, { cost, leavesTo: exiledBy('702.34a') }, { spell: INSTANT_OR_SORCERY }),
    ],
    escape: (cost, as) => [fromGraveyard(as, { cost })],
    disturb: (cost, as) => [fromGraveyard(as, { cost, shape: 'transformed' })],
    mayhem: (cost, as) => [fromGraveyard(as, { cost }, { cards: DISCARDED_THIS_TURN })],
    harmonize,
    madness,
    plot: (cost, as) => [setAside(as, '702.170a', cost, 'sorcery', {}, 'plotted')],
    foretell: (cost, as) => {
      const effects = [ownPermission(as, { cost }, { cards: and(IS_SELF, marked('foretold'), not(arrived({}))) })];
      const foretelling = (...more: Effect[]): Ability =>
        setAside(
          as,
          '702.143a',
          { mana: { ...NO_MANA, generic: 2 } },
          'yourTurn',
          { faceDown: true },
          'foretold',
          more,
        );
      // A card that was given foretell in a hand has lost it in exile, but keeps the cost (702.143d).
      if (cost.manaOf) return [foretelling({ kind: 'lasting', text: as.text, effects, duration: { kind: 'forever' } })];
      return [foretelling(), staticIn(['exile'], as, effects)];
    },
    miracle: (cost, as) => {
      const first: EventPattern = {
        type: 'cardDrawn',
        player: IS_YOU,
        nth: { op: '=', to: 1 },
        while: matches(role('result'), IS_SELF),
      };
      const offer = triggered(
        ['hand'],
        as,
        first,
        mayCast(SELF, { name: 'miracle', cost }, 'cast it for its miracle cost'),
      );
      return [{ ...offer, ifRevealed: true }];
    },
  }),
  phrase`suspend ${number} ${keywordCost}`((amount, cost, scope) => {
    const as = printed('suspend', scope);
    return [setAside(as, '702.62a', cost, 'castable', { counters: [{ counter: 'time', amount }] }), ...countdown(as)];
  }),
  ...plain({
    suspend: countdown,
    retrace: (as) => [fromGraveyard(as, { extra: discarding(has('type', 'Land')) })],
    'jump-start': (as) => [
      fromGraveyard(as, { extra: discarding(and()), leavesTo: exiledBy('702.133a') }, { spell: INSTANT_OR_SORCERY }),
    ],
    mayhem: (as) => [fromGraveyard(as, {}, { cards: DISCARDED_THIS_TURN, plays: 'both' })],
    aftermath: (as) => {
      const leaving: EventPattern = {
        type: 'zoneChanged',
        subject: IS_SELF,
        from: ['stack'],
        to: ['graveyard', 'hand', 'library'],
      };
      const wasInGraveyard = matches(SELF, { kind: 'cast', from: ['graveyard'] });
      return [
        fromGraveyard(as, {}),
        staticIn(['stack'], as, [{ kind: 'castOnly', condition: wasInGraveyard }]),
        staticIn(
          ['stack'],
          as,
          [{ kind: 'replace', event: leaving, effect: alter({ kind: 'destination', to: { zone: 'exile' } }) }],
          wasInGraveyard,
        ),
      ];
    },
    rebound,
    cascade: (as) => [triggered(['stack'], as, WHEN_CAST, digAndCast('<', statOf('manaValue', SELF)))],
    storm: (as) => [triggered(['stack'], as, WHEN_CAST, copies(statOf({ castBefore: and() }, SELF)))],
    'split second': (as) => [
      staticIn(['stack'], as, [
        { kind: 'forbid', event: { type: 'spellCast', subject: not(IS_SELF) } },
        { kind: 'forbid', event: { type: 'abilityActivated', notHow: 'mana' } },
      ]),
    ],
  }),
]);

export const discoverVerb: Phrase<Effect> = rule<Effect>(() => [
  phrase`discover ${number}`((size, scope) => {
    if (scope.actor.kind !== 'you') refuse('Only "you" can discover.');
    return sequence({ kind: 'note', amount: size, as: 'discovered' }, digAndCast('<=', slot('discovered'), 'hand'), {
      kind: 'performed',
      how: 'discover',
      rule: '701.57a',
      player: YOU,
    });
  }),
]);
