import type { Ability } from '../../../model/ability.js';
import {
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
  PLAYER,
  related,
  SELF,
  sequence,
  slot,
  status,
  whose,
  YOU,
  YOU_CONTROL,
} from '../../../model/build.js';
import { subtypeSetOf } from '../../../model/card-types.js';
import { NO_CHARACTERISTICS } from '../../../model/characteristics.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import { aside, optional, type Phrase, phrase, refuse, rule, token, words } from '../../parse/combinators.js';
import { amount, statOf } from '../amounts.js';
import { marked } from '../nouns/adjectives.js';
import { bareDescription } from '../nouns/descriptions.js';
import { subtypeNamed } from '../nouns/vocabulary.js';
import { numeral } from '../numbers.js';
import { defined, plain, taking } from './building.js';
import { ATTACKS, ifDone, type Keyword, may, oneTarget, own, putCounters } from './parts.js';

// Keywords about attacking and blocking.

const KNOWN_TO_ENGINE = [
  'banding',
  'fear',
  'intimidate',
  'shadow',
  'horsemanship',
  'skulk',
  'trample over planeswalkers',
];

/** The land type in "islandwalk"; any land for "landwalk". */
const walkedLand: Phrase<Filter> = token(({ word: text }) => {
  if (text === 'landwalk') return has('type', 'Land');
  const type = text.endsWith('walk') ? subtypeNamed(text.charAt(0).toUpperCase() + text.slice(1, -4))?.word : undefined;
  return type && subtypeSetOf(type) === 'land' ? and(has('type', 'Land'), has('subtype', type)) : undefined;
});

/** A keyword's number. X is worked out as its ability resolves, and "its" is whatever has the keyword. */
const ownNumber: Phrase<Amount> = rule<Amount>(() => [
  numeral,
  phrase`x , where x is its power`(() => own('power')),
  phrase`x , where x is ${amount}`((size, scope) =>
    scope.follows(/\b(has|have|gains?)\b/) ? refuse('It is not clear whose it is.') : size,
  ),
]);

/** Rule 702.14. */
const landwalk: Phrase<Ability[]> = rule<Ability[]>(() => {
  const sort = words<Filter>({
    snow: has('supertype', 'Snow'),
    legendary: has('supertype', 'Legendary'),
    nonbasic: not(has('supertype', 'Basic')),
    artifact: has('type', 'Artifact'),
  });
  return [
    phrase`${optional(sort)} ${walkedLand}`((first, land, { text }) => [
      { kind: 'keyword', text, keyword: text.toLowerCase(), quality: first ? and(first, land) : land },
    ]),
  ];
});

const ATTACKER = and(CREATURE, status('attacking'));
const DEFENDING_PLAYER = related('defendingPlayer', SELF);

const grow = (text: string, power: Amount, toughness: Amount, affected: Selector = SELF): Effect => ({
  kind: 'lasting',
  text,
  effects: [{ kind: 'modify', affected, changes: [{ kind: 'boost', power, toughness }] }],
  duration: { kind: 'endOfTurn' },
});

const later = (text: string, step: 'endCombat' | 'end', effect: Effect): Effect => ({
  kind: 'delayed',
  ability: {
    kind: 'triggered',
    text,
    zones: [],
    on: [{ type: 'stepBegan', steps: [step] }],
    per: [],
    body: { kind: 'instruction', text, targets: [], effect },
  },
});

/** Rule 702.116a. */
function myriad(keyword: Keyword): Ability[] {
  const opponent = is(slot('opponent'));
  const attacking: Selector = {
    kind: 'union',
    of: [slot('opponent'), all(and(PERMANENT, has('type', 'Planeswalker'), whose('controller', opponent)))],
  };
  const create: Effect = {
    kind: 'create',
    player: YOU,
    count: 1,
    token: { kind: 'tokenCopy', of: SELF },
    arrival: { tapped: true, attacking },
    as: 'tokens',
  };
  const exile: Effect = { kind: 'move', what: slot('tokens'), to: { zone: 'exile' }, player: YOU };
  const others = all(and(OPPONENT, not(is(DEFENDING_PLAYER))));
  const effect = sequence(
    {
      kind: 'forEach',
      of: others,
      slot: 'opponent',
      effect: may('create a token copy that attacks another opponent', create),
    },
    {
      kind: 'if',
      condition: compare(count(slot('tokens')), '>', 0),
      yes: later('Exile the tokens at end of combat.', 'endCombat', exile),
    },
  );
  return [keyword.triggers(ATTACKS, effect)];
}

/** Rule 702.154a. */
function enlist(keyword: Keyword): Ability[] {
  const filter = and(
    CREATURE,
    YOU_CONTROL,
    ...(['tapped', 'attacking', 'summoningSick'] as const).map((each) => not(status(each))),
  );
  const tap: Effect = { kind: 'tap', what: { kind: 'choose', by: YOU, filter, min: 1, max: 1 }, player: YOU };
  const text = "It gets +X/+0 until end of turn, where X is the tapped creature's power.";
  const ability = { ...keyword.triggers(ATTACKS, grow(text, statOf('power', slot('enlisted')), 0)), on: [] };
  const effect = may('enlist a creature', sequence({ ...tap, as: 'enlisted' }, { kind: 'reflexive', ability }));
  return [keyword.holds({ kind: 'asItAttacks', effect })];
}

/** Rule 702.39a. */
function provoke(keyword: Keyword): Ability[] {
  const target = oneTarget(
    'target creature defending player controls',
    and(CREATURE, whose('controller', is(DEFENDING_PLAYER))),
  );
  const text = 'have it block this creature this combat if able';
  const event = { type: 'blocked', subject: is(slot('t1')), other: IS_SELF } as const;
  const compel: Effect = {
    kind: 'lasting',
    text,
    effects: [{ kind: 'require', event }],
    duration: { kind: 'endOfCombat' },
  };
  return [
    keyword.triggers(ATTACKS, may(text, sequence(compel, { kind: 'untap', what: slot('t1'), player: YOU })), {
      target,
    }),
  ];
}

/** Rule 702.112a. */
function renown(keyword: Keyword, size: number): Ability[] {
  const effect = sequence(
    putCounters('+1/+1', size),
    { kind: 'mark', what: SELF, mark: 'renowned', value: 1 },
    { kind: 'performed', how: 'renown', rule: '702.112a', player: YOU, subject: SELF },
  );
  const condition = matches(SELF, not(marked('renowned')));
  return [
    keyword.triggers({ type: 'damageDealt', combat: true, source: IS_SELF, subject: PLAYER }, effect, { condition }),
  ];
}

const powerIs = (op: '<' | '>'): Filter => ({ kind: 'stat', stat: 'power', op, to: own('power') });
const MOST_LIFE: Amount = { kind: 'stat', stat: 'life', of: all(PLAYER), take: 'greatest' };

export const combatKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  ...KNOWN_TO_ENGINE.map((name) => plain(name, ({ bare }) => [bare])),
  landwalk,
  ...defined({
    exalted: 'Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.',
    'battle cry': 'Whenever this creature attacks, each other attacking creature gets +1/+0 until end of turn.',
    bushido: 'Whenever this creature blocks or becomes blocked, it gets +#/+# until end of turn.',
    flanking:
      'Whenever this creature becomes blocked by a creature without flanking, that creature gets -1/-1 until end of turn.',
    frenzy: "Whenever this creature attacks and isn't blocked, it gets +#/+0 until end of turn.",
    afflict: 'Whenever this creature becomes blocked, defending player loses # life.',
    annihilator: 'Whenever this creature attacks, defending player sacrifices # permanent(s).',
    ingest: 'Whenever this creature deals combat damage to a player, that player exiles the top card of their library.',
    poisonous: 'Whenever this creature deals combat damage to a player, that player gets # poison counter(s).',
    decayed: "This creature can't block.\nWhen this creature attacks, sacrifice it at end of combat.",
  }),
  taking('rampage', numeral, (keyword, size) => {
    const extra: Amount = {
      kind: 'max',
      terms: [0, { kind: 'sum', terms: [count(all(and(CREATURE, whose('blockedAttackers', IS_SELF)))), -1] }],
    };
    const bonus: Amount = { kind: 'product', terms: [size, extra] };
    const text = `It gets +${size}/+${size} for each creature blocking it beyond the first.`;
    return [keyword.triggers({ type: 'becameBlocked', subject: IS_SELF }, grow(text, bonus, bonus))];
  }),
  // Rule 702.22b.
  phrase`bands with other ${aside(bareDescription)}`(({ quality }, { text }) => [
    { kind: 'keyword', text, keyword: 'banding', quality },
  ]),
  ...defined({ 'living metal': 'During your turn, ~ is an artifact creature in addition to its other types.' }),
  plain('melee', (keyword) => {
    const event = { type: 'attacked', player: IS_YOU, other: OPPONENT } as const;
    const bonus: Amount = { kind: 'history', event, period: 'thisCombat', tally: 'other' };
    return [keyword.triggers(ATTACKS, grow('It gets +1/+1 for each opponent you attacked.', bonus, bonus))];
  }),
  plain('mentor', (keyword) => {
    const target = oneTarget('target attacking creature with lesser power', and(ATTACKER, powerIs('<')));
    return [keyword.triggers(ATTACKS, putCounters('+1/+1', 1, slot('t1')), { target })];
  }),
  plain('training', (keyword) => {
    const trained: Effect = { kind: 'performed', how: 'train', rule: '702.149c', player: YOU, subject: SELF };
    return [
      keyword.triggers(
        { ...ATTACKS, while: exists(and(ATTACKER, powerIs('>'))) },
        ifDone(putCounters('+1/+1', 1), trained),
      ),
    ];
  }),
  plain('dethrone', (keyword) => {
    const other = and(PLAYER, { kind: 'stat', stat: 'life', op: '=', to: MOST_LIFE });
    return [keyword.triggers({ ...ATTACKS, other }, putCounters('+1/+1', 1))];
  }),
  taking('mobilize', ownNumber, (keyword, size) => {
    const text = '1/1 red Warrior creature token';
    const characteristics = {
      ...NO_CHARACTERISTICS,
      name: 'Warrior Token',
      colors: ['R' as const],
      types: ['Creature'],
      subtypes: ['Warrior'],
      power: 1,
      toughness: 1,
    };
    const create: Effect = {
      kind: 'create',
      player: YOU,
      count: size,
      token: { kind: 'token', text, characteristics },
      arrival: { tapped: true, attacking: true },
      as: 'tokens',
    };
    const sacrifice: Effect = {
      kind: 'move',
      what: slot('tokens'),
      to: { zone: 'graveyard' },
      player: YOU,
      how: 'sacrifice',
    };
    return [
      keyword.triggers(
        ATTACKS,
        sequence(create, later('Sacrifice the tokens at the next end step.', 'end', sacrifice)),
      ),
    ];
  }),
  taking('firebending', ownNumber, (keyword, times) => {
    const riders = [
      { kind: 'manaRider' as const, text: 'This mana lasts until end of combat.', keptUntil: 'endOfCombat' as const },
    ];
    return [
      keyword.triggers(ATTACKS, {
        kind: 'addMana',
        player: YOU,
        mana: { kind: 'listed', options: [['R']], times },
        riders,
      }),
    ];
  }),
  taking('renown', numeral, renown),
  plain('myriad', myriad),
  plain('enlist', enlist),
  plain('provoke', provoke),
]);
