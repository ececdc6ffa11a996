import type { Ability, StaticAbility } from '../../../../model/ability.js';
import {
  all,
  alter,
  and,
  CREATURE,
  compare,
  has,
  IS_SELF,
  IS_YOU,
  matches,
  OPPONENT,
  or,
  PERMANENT,
  PLAYER,
  related,
  SELF,
  sequence,
  slot,
  status,
  whose,
  YOU,
  YOU_CONTROL,
} from '../../../../model/build.js';
import { FACE_DOWN } from '../../../../model/characteristics.js';
import type { Change } from '../../../../model/continuous.js';
import type { Cost } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import type { EventPattern } from '../../../../model/event.js';
import { NO_MANA } from '../../../../model/mana.js';
import type { Condition, Filter } from '../../../../model/query.js';
import type { Scope } from '../../../binding/scope.js';
import { type Phrase, phrase, refuse, rule } from '../../../parse/combinators.js';
import { statOf } from '../../amounts.js';
import { history } from '../../events/history.js';
import { abilitiesOf, expand } from '../../keywords/expand.js';
import { paid, statIs } from '../../nouns/adjectives.js';
import { manaCost, numeral, powerToughness } from '../../numbers.js';
import { addCosts } from '../costs.js';
import {
  alternatively,
  atNext,
  keywordCost,
  moveTo,
  type Printed,
  plain,
  printed,
  staticIn,
  triggered,
  withCosts,
} from './parts.js';

// Keywords that give a spell another cost, or another shape.

const wasPaid = ({ keyword }: Printed): Condition => matches(SELF, paid(keyword));
const happened = (event: EventPattern): Condition => compare(history(event), '>=', 1);
const hitAPlayer = (source: Filter): Condition =>
  happened({ type: 'damageDealt', combat: true, subject: PLAYER, source: and(source, YOU_CONTROL) });

const whilePaid = (as: Printed, changes: Change[], condition = wasPaid(as)): StaticAbility =>
  staticIn(['battlefield'], as, [{ kind: 'modify', affected: SELF, changes }], condition);

const gaining = (...texts: string[]): Change => ({
  kind: 'gain',
  abilities: texts.flatMap((text) => abilitiesOf(text)),
});

/** The permanent that the spell becomes, if it is still there. */
const THE_PERMANENT = all(and(PERMANENT, IS_SELF));
const atEndStep = (text: string, effect: Effect): Effect => atNext({ steps: ['end'] }, text, effect);

/** Rules 702.37a-e and 702.168a-d. */
function faceDown(as: Printed, price: Cost, abilities: Ability[], effect?: Effect): Ability[] {
  const terms = { name: as.keyword, cost: { mana: { ...NO_MANA, generic: 3 } }, shape: { ...FACE_DOWN, abilities } };
  const rule = as.keyword === 'disguise' ? '702.168d' : '702.37e';
  const own = { ...as, keyword: as.keyword === 'megamorph' ? 'morph' : as.keyword };
  return [
    alternatively(own, terms),
    staticIn(['battlefield'], own, [
      { kind: 'specialAction', name: 'turnFaceUp', rule, cost: price, timing: 'any', ...(effect && { effect }) },
    ]),
  ];
}

/** Returns an unblocked attacker, and remembers whom it attacked. */
export const swapForAttacker = (): Cost => ({
  actions: [
    {
      kind: 'note',
      what: { kind: 'choose', by: YOU, filter: and(CREATURE, YOU_CONTROL, status('unblocked')), min: 1, max: 1 },
      as: 'attacker',
    },
    { kind: 'note', what: related('attacked', slot('attacker')), as: 'defender' },
    moveTo('hand', slot('attacker'), 'return'),
  ],
});

function sneak(price: Cost, as: Printed, scope: Scope): Ability[] {
  const event: EventPattern = { type: 'zoneChanged', subject: IS_SELF, from: ['stack'], to: ['battlefield'] };
  const arriving = alter({ kind: 'arrival', arrival: { tapped: true, attacking: slot('defender') } });
  const onCast: Effect = {
    kind: 'lasting',
    text: as.text,
    duration: { kind: 'endOfTurn' },
    effects: [{ kind: 'replace', event, effect: arriving, once: true }],
  };
  const terms = {
    cost: addCosts(price, swapForAttacker()),
    timing: 'instant' as const,
    ...(!scope.isSpell && { onCast }),
  };
  return [alternatively(as, terms, { kind: 'during', steps: ['declareBlockers'], turnOf: IS_YOU })];
}

function emerge(price: Cost, as: Printed, from: Filter): Ability[] {
  const sacrificed = slot('emerged');
  const pick = {
    text: 'a permanent to sacrifice',
    filter: and(from, YOU_CONTROL),
    slot: 'emerged',
    min: 1,
    max: 1,
    effect: moveTo('graveyard', sacrificed, 'sacrifice'),
  };
  return [alternatively(as, { cost: { ...price, pick, less: statOf('manaValue', sacrificed) } })];
}

/** Rule 702.176a. */
function impending(size: number, price: Cost, scope: Scope): Ability[] {
  const as = printed('impending', scope);
  const isWaiting = matches(SELF, and(paid('impending'), statIs({ counters: 'time' }, '>=', 1)));
  const event: EventPattern = { type: 'zoneChanged', result: and(IS_SELF, paid('impending')), to: ['battlefield'] };
  const counting = alter({ kind: 'arrival', arrival: { counters: [{ counter: 'time', amount: size }] } });
  const tick: Effect = { kind: 'removeCounters', from: SELF, counter: 'time', amount: 1 };
  return [
    alternatively(as, { cost: price }),
    staticIn(['battlefield'], as, [{ kind: 'replace', event, effect: counting }]),
    whilePaid(as, [{ kind: 'remove', quality: 'type', words: ['Creature'] }], isWaiting),
    triggered(['battlefield'], as, { type: 'stepBegan', steps: ['end'], player: IS_YOU }, tick, isWaiting),
  ];
}

/** Rule 702.103b. The engine ends it when the spell's target or the Aura's host is gone. */
function bestow(price: Cost, as: Printed): Ability[] {
  const changes: Change[] = [
    { kind: 'remove', quality: 'type', words: ['Creature'] },
    { kind: 'add', quality: 'subtype', words: ['Aura'] },
    gaining('Enchant creature'),
  ];
  return [alternatively(as, { cost: price }), { ...whilePaid(as, changes), zones: ['stack', 'battlefield'] }];
}

export const alternativeCostKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  ...withCosts({
    morph: (price, as) => faceDown(as, price, []),
    megamorph: (price, as) =>
      faceDown(as, price, [], { kind: 'addCounters', on: SELF, counter: '+1/+1', amount: 1, player: YOU }),
    disguise: (price, as) => faceDown(as, price, abilitiesOf('Ward {2}')),
    evoke: (cost, as, scope) => [
      alternatively(as, { cost }),
      ...expand('evoke', scope, "When ~ enters, if its evoke cost was paid, ~'s controller sacrifices ~."),
    ],
    dash: (cost, as) => [
      alternatively(as, {
        cost,
        onCast: atEndStep("Return it to its owner's hand.", moveTo('hand', THE_PERMANENT, 'return')),
      }),
      whilePaid(as, [gaining('Haste')]),
    ],
    blitz: (cost, as) => [
      alternatively(as, { cost, onCast: atEndStep('Sacrifice it.', moveTo('graveyard', THE_PERMANENT, 'sacrifice')) }),
      whilePaid(as, [
        gaining('Haste', 'When this permanent is put into a graveyard from the battlefield, draw a card.'),
      ]),
    ],
    warp: (cost, as) => {
      const leaving = sequence(
        { ...moveTo('exile', THE_PERMANENT, 'exile'), as: 'warped' },
        { kind: 'mark', what: slot('warped'), mark: 'warped', value: 1 },
      );
      return [
        alternatively(
          as,
          { cost, onCast: atEndStep('Exile it.', leaving) },
          matches(SELF, { kind: 'cast', from: ['hand'] }),
        ),
      ];
    },
    mutate: (cost, as) => [alternatively(as, { cost })],
    surge: (cost, as) => [
      alternatively(as, { cost }, happened({ type: 'spellCast', player: or(IS_YOU, whose('teammates', IS_YOU)) })),
    ],
    spectacle: (cost, as) => [alternatively(as, { cost }, happened({ type: 'lifeLost', player: OPPONENT }))],
    prowl: (cost, as) => [
      alternatively(
        as,
        { cost },
        hitAPlayer({ kind: 'has', quality: 'subtype', words: { kind: 'of', set: 'creatureType', what: SELF } }),
      ),
    ],
    freerunning: (cost, as) => [
      alternatively(as, { cost }, hitAPlayer(or(has('subtype', 'Assassin'), status('commander')))),
    ],
    'web-slinging': (price, as) => {
      const tapped = {
        kind: 'choose',
        by: YOU,
        filter: and(CREATURE, YOU_CONTROL, status('tapped')),
        min: 1,
        max: 1,
      } as const;
      return [alternatively(as, { cost: addCosts(price, { actions: [moveTo('hand', tapped, 'return')] }) })];
    },
    sneak,
    bestow,
    emerge: (price, as) => emerge(price, as, CREATURE),
    'emerge from artifact': (price, as) =>
      emerge(price, { ...as, keyword: 'emerge' }, and(PERMANENT, has('type', 'Artifact'))),
    'more than meets the eye': (cost, as) => [alternatively(as, { cost, shape: 'transformed' })],
    // What these do to the spell's text is compiled with the face.
    overload: (cost, as) => [alternatively(as, { cost })],
    cleave: (cost, as) => [alternatively(as, { cost })],
  }),
  phrase`impending ${numeral} ${keywordCost}`(impending),
  phrase`awaken ${numeral} ${keywordCost}`((size, cost, scope) => {
    const as = printed('awaken', scope);
    const text = `If this spell's awaken cost was paid, put ${size} +1/+1 counters on target land you control and that land becomes a 0/0 Elemental creature with haste that's still a land.`;
    return [alternatively(as, { cost }), ...abilitiesOf(text, scope.bearer).map((ability) => ({ ...ability, ...as }))];
  }),
  phrase`prototype ${manaCost} — ${powerToughness}`((mana, { power, toughness }, scope) =>
    typeof power === 'number' && typeof toughness === 'number'
      ? [alternatively(printed('prototype', scope), { prototype: { manaCost: mana, power, toughness } })]
      : refuse('Its size is not a number.'),
  ),
  ...plain({ fuse: (as) => [alternatively(as, { shape: 'fused' }, matches(SELF, { kind: 'cast', from: ['hand'] }))] }),
]);
