import type { Ability } from '../../../model/ability.js';
import {
  ANYTHING,
  all,
  and,
  CREATURE,
  compare,
  count,
  exists,
  has,
  IS_SELF,
  IS_YOU,
  is,
  matches,
  not,
  OPPONENT,
  PERMANENT,
  related,
  role,
  SELF,
  sequence,
  slot,
  whose,
  within,
  YOU,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Filter, Selector } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { either, given, many, map, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { statOf } from '../amounts.js';
import { addCosts } from '../casting/costs.js';
import { keywordCost } from '../casting/keywords/parts.js';
import { anyOne } from '../nouns/descriptions.js';
import { manaCost, numeral } from '../numbers.js';
import { costPart } from '../tables.js';
import { defined, plain, taking } from './building.js';
import {
  arriveWith,
  DIES,
  ENTERS,
  ifDone,
  type Keyword,
  may,
  oneTarget,
  own,
  putCounters,
  SACRIFICE_SELF,
} from './parts.js';

// Keywords that are triggered abilities, but for those of combat and of the upkeep.

/** Its actions are those of the player whose spell or ability it is. */
const wardCost: Phrase<Cost> = rule<Cost>(() => [
  map(manaCost, (mana) => (mana.x > 0 ? refuse('Nothing says what X is.') : { mana })),
  phrase`— ${given({ resolving: true, actor: role('player'), subject: undefined }, many(costPart, ','))}`((parts) =>
    parts.reduce(addCosts),
  ),
]);

/** Rule 702.21a. */
export function ward(keyword: Keyword, cost: Cost): Ability[] {
  const player = role('player');
  const effect = ifDone(may('pay the ward cost', { kind: 'pay', player, cost }, player), undefined, {
    kind: 'counter',
    what: role('source'),
  });
  return [keyword.triggers({ type: 'targeted', subject: IS_SELF, player: OPPONENT }, effect)];
}

/** Undying and persist (702.93a, 702.79a). */
const returnsWith =
  (counter: string) =>
  (keyword: Keyword): Ability[] => {
    const to = { zone: 'battlefield' as const, controller: 'owner' as const, counters: [{ counter, amount: 1 }] };
    const condition = compare(own({ counters: counter }), '=', 0);
    return [keyword.triggers(DIES, { kind: 'move', what: SELF, to, player: YOU }, { condition })];
  };

const enters = (result: Filter): EventPattern => ({ type: 'zoneChanged', to: ['battlefield'], result });
const YOUR_CREATURE = and(CREATURE, YOU_CONTROL);
const eitherOf = (test: (stat: 'power' | 'toughness') => Condition): Condition => ({
  kind: 'or',
  conditions: [test('power'), test('toughness')],
});

/** Rule 702.100. */
function evolve(keyword: Keyword): Ability[] {
  const condition = eitherOf((stat) => compare(statOf(stat, role('result')), '>', own(stat)));
  const evolved: Effect = { kind: 'performed', how: 'evolve', rule: '702.100b', player: YOU, subject: SELF };
  return [keyword.triggers(enters(YOUR_CREATURE), ifDone(putCounters('+1/+1', 1), evolved), { condition })];
}

/** Rule 702.101a. */
function extort(keyword: Keyword): Ability[] {
  const pay: Effect = {
    kind: 'pay',
    player: YOU,
    cost: { mana: { generic: 0, x: 0, symbols: [{ types: ['W', 'B'] }] } },
  };
  const drain = sequence(
    { kind: 'loseLife', player: all(OPPONENT), amount: 1, as: 'lost' },
    { kind: 'gainLife', player: YOU, amount: slot('lost') },
  );
  return [keyword.triggers({ type: 'spellCast', player: IS_YOU }, ifDone(may('pay {W/B}', pay), drain))];
}

/** Rule 702.43a. */
function modular(keyword: Keyword, size: Amount): Ability[] {
  const target = oneTarget('target artifact creature', and(CREATURE, has('type', 'Artifact')));
  const effect = may(
    'put its +1/+1 counters on the target',
    putCounters('+1/+1', own({ counters: '+1/+1' }), slot('t1')),
  );
  return [keyword.asItEnters(arriveWith('+1/+1', size)), keyword.triggers(DIES, effect, { target })];
}

/** Rule 702.58a. */
function graft(keyword: Keyword, size: number): Ability[] {
  const move: Effect = { kind: 'moveCounters', from: SELF, to: role('result'), counter: '+1/+1', amount: 1 };
  const condition = compare(own({ counters: '+1/+1' }), '>', 0);
  return [
    keyword.asItEnters(arriveWith('+1/+1', size)),
    keyword.triggers(enters(and(CREATURE, not(IS_SELF))), may('move a +1/+1 counter onto that creature', move), {
      condition,
    }),
  ];
}

/** Rule 702.95a. */
function soulbond(keyword: Keyword): Ability[] {
  const single = and(YOUR_CREATURE, not(whose('partner', ANYTHING)));
  const other = and(single, not(IS_SELF));
  const pairWith = (partner: Selector): Effect =>
    may('pair the creatures', { kind: 'pair', what: { kind: 'union', of: [SELF, partner] } });
  const both = (second: Condition): Condition => ({ kind: 'and', conditions: [exists(and(single, IS_SELF)), second] });
  return [
    keyword.triggers(ENTERS, pairWith({ kind: 'choose', by: YOU, filter: other, min: 1, max: 1 }), {
      condition: both(exists(other)),
    }),
    keyword.triggers(enters(and(YOUR_CREATURE, not(IS_SELF))), pairWith(role('result')), {
      condition: both(exists(and(other, is(role('result'))))),
    }),
  ];
}

/** Rule 702.72a. */
function champion(keyword: Keyword, sort: Filter): Ability[] {
  const what: Selector = { kind: 'choose', by: YOU, filter: and(sort, YOU_CONTROL, not(IS_SELF)), min: 1, max: 1 };
  const exile = may('exile another permanent of that kind', {
    kind: 'move',
    what,
    to: { zone: 'exile' },
    player: YOU,
    how: 'champion',
  });
  const back: Effect = {
    kind: 'move',
    what: related('exiled', SELF),
    to: { zone: 'battlefield', controller: 'owner' },
    player: YOU,
  };
  return [
    keyword.triggers(ENTERS, ifDone(exile, undefined, SACRIFICE_SELF)),
    keyword.triggers({ type: 'zoneChanged', from: ['battlefield'], subject: IS_SELF }, back),
  ];
}

/** Rule 702.59a. */
function recover(keyword: Keyword, cost: Cost): Ability[] {
  const goes = (zone: 'hand' | 'exile'): Effect => ({ kind: 'move', what: SELF, to: { zone }, player: YOU });
  const effect = ifDone(may('pay its recover cost', { kind: 'pay', player: YOU, cost }), goes('hand'), goes('exile'));
  return [
    { ...keyword.triggers({ ...DIES, subject: and(CREATURE, whose('owner', IS_YOU)) }, effect), zones: ['graveyard'] },
  ];
}

/** Rule 702.60a. */
function ripple(keyword: Keyword, size: number): Ability[] {
  const revealed = and(within('library'), is(slot('revealed')));
  const namesakes = and(revealed, { kind: 'has', quality: 'name', words: { kind: 'of', set: 'name', what: SELF } });
  // A shorter library is revealed whole (702.60a).
  const library = all(and(within('library'), whose('owner', IS_YOU)));
  const most: Amount = { kind: 'min', terms: [size, count(library)] };
  const effect = sequence(
    { kind: 'note', what: { kind: 'top', zone: 'library', of: YOU, count: most }, as: 'revealed' },
    { kind: 'reveal', what: slot('revealed'), player: YOU },
    { kind: 'cast', player: YOU, what: all(namesakes), upTo: 'any', plays: 'spells', terms: { cost: {} } },
    { kind: 'move', what: all(revealed), to: { zone: 'library', position: 'bottom' }, player: YOU },
  );
  const offer = may(`reveal the top ${size} cards of your library`, effect);
  return [{ ...keyword.triggers({ type: 'spellCast', subject: IS_SELF }, offer), zones: ['stack'] }];
}

/** Rule 702.110. */
function exploit(keyword: Keyword): Ability[] {
  const what: Selector = { kind: 'choose', by: YOU, filter: YOUR_CREATURE, min: 1, max: 1 };
  // The mark tells this sacrifice from any other, also when the creature exploits itself.
  const exploiting = (value: number): Effect => ({ kind: 'mark', what: SELF, mark: 'exploiting', value });
  const sacrifice = may('sacrifice a creature', {
    kind: 'move',
    what,
    to: { zone: 'graveyard' },
    player: YOU,
    how: 'sacrifice',
  });
  return [keyword.triggers(ENTERS, sequence(exploiting(1), sacrifice, exploiting(0)))];
}

/** Rule 702.131a for a spell. The engine watches for a permanent's. */
function ascend({ text, isSpell }: Scope): Ability[] {
  if (!isSpell) return [{ kind: 'keyword', text, keyword: 'ascend' }];
  const condition = compare(count(all(and(PERMANENT, YOU_CONTROL))), '>=', 10);
  const effect: Effect = { kind: 'if', condition, yes: { kind: 'mark', what: YOU, mark: 'citysBlessing', value: 1 } };
  return [{ kind: 'spell', text, keyword: 'ascend', body: { kind: 'instruction', text, targets: [], effect } }];
}

export const triggeredKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`ascend`(ascend),
  ...['storied', 'start your engines!'].map((name) => plain(name, ({ bare }) => [bare])),
  ...defined({
    prowess: 'Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.',
    soulshift:
      'When this permanent dies, you may return target Spirit card with mana value # or less from your graveyard to your hand.',
    afterlife: 'When this permanent dies, create # 1/1 white and black Spirit creature token(s) with flying.',
    fabricate:
      "When this permanent enters, you may put # +1/+1 counter(s) on it. If you don't, create # 1/1 colorless Servo artifact creature token(s).",
    'living weapon':
      'When this Equipment enters, create a 0/0 black Phyrexian Germ creature token, then attach this Equipment to it.',
    'for mirrodin!':
      'When this Equipment enters, create a 2/2 red Rebel creature token, then attach this Equipment to it.',
    'job select':
      'When this Equipment enters, create a 1/1 colorless Hero creature token, then attach this Equipment to it.',
  }),
  taking('ward', wardCost, ward),
  plain('undying', returnsWith('+1/+1')),
  plain('persist', returnsWith('-1/-1')),
  plain('evolve', evolve),
  plain('extort', extort),
  taking('modular', either<Amount>(numeral, word('— sunburst', own({ spent: 'colors' }))), modular),
  taking('graft', numeral, graft),
  plain('soulbond', soulbond),
  taking(
    'champion',
    map(anyOne, ({ filter }) => filter),
    champion,
  ),
  plain('exploit', exploit),
  taking('recover', keywordCost, recover),
  taking('ripple', numeral, ripple),
  plain('increment', (keyword) => {
    const isMore = eitherOf((stat) => compare(statOf({ spent: 'any' }, role('subject')), '>', own(stat)));
    const condition: Condition = { kind: 'and', conditions: [matches(SELF, CREATURE), isMore] };
    return [keyword.triggers({ type: 'spellCast', player: IS_YOU }, putCounters('+1/+1', 1), { condition })];
  }),
]);
