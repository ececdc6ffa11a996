import type { Ability, ActivatedAbility } from '../../../../model/ability.js';
import {
  all,
  and,
  CREATURE,
  exists,
  has,
  IS_SELF,
  matches,
  not,
  OPPONENT,
  or,
  PERMANENT,
  related,
  SELF,
  sequence,
  slot,
  status,
  whose,
  within,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../../model/build.js';
import type { Change } from '../../../../model/continuous.js';
import type { Cost } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import { EACH, type Filter } from '../../../../model/query.js';
import type { Zone } from '../../../../model/zones.js';
import type { Scope } from '../../../binding/scope.js';
import {
  either,
  flag,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  token,
  word,
  written,
} from '../../../parse/combinators.js';
import { restrictionWords } from '../../abilities/activated.js';
import { abilitiesOf } from '../../keywords/expand.js';
import { bareDescription } from '../../nouns/descriptions.js';
import { type Range, range } from '../../nouns/targets.js';
import { number, numeral } from '../../numbers.js';
import { addCosts, GATHERED, gathering } from '../costs.js';
import { swapForAttacker } from './alternative.js';
import { atNext, instruction, keywordCost, moveTo, type Printed, printed, staticIn, withCosts } from './parts.js';

// Keywords that are activated abilities.

const SORCERY = 'Activate only as a sorcery.';

/** The ability that this text gives, with the keyword's cost in front of its own. */
function fromText(as: Printed, price: Cost, text: string): ActivatedAbility {
  const [ability] = abilitiesOf(text);
  if (ability?.kind !== 'activated') return refuse('That is no activated ability.');
  const { mana: _placeholder, ...own } = ability.cost;
  return { ...ability, ...as, cost: addCosts(price, own) };
}

function activated(
  zones: readonly Zone[],
  as: Printed,
  cost: Cost,
  effect: Effect,
  sorcerySpeed?: true,
): ActivatedAbility {
  return {
    kind: 'activated',
    ...as,
    zones,
    cost,
    body: instruction(as.text, effect),
    ...(sorcerySpeed && { sorcerySpeed }),
  };
}

/** Rule 702.29. */
function cycling(price: Cost, scope: Scope, does: string): Ability[] {
  const ability = fromText(printed('cycling', scope), price, `{X}, Discard this card: ${does}`);
  const cycled: Effect = { kind: 'performed', how: 'cycle', rule: '702.29c', player: YOU, subject: SELF };
  return [{ ...ability, cost: addCosts(ability.cost, { actions: [cycled] }) }];
}

const searching = (type: string): string =>
  `Search your library for a ${type} card, reveal it, put it into your hand, then shuffle.`;

const cycledType: Phrase<string> = token(({ word: text }) => {
  const type = /^(\w+)cycling$/.exec(text)?.[1];
  return type && (type === 'land' ? type : type.charAt(0).toUpperCase() + type.slice(1));
});

const exilingItself = (): Cost => ({ actions: [moveTo('exile', SELF, 'exile')] });

function mummy(price: Cost, as: Printed, ...except: Change[]): Ability[] {
  const changes: Change[] = [
    ...except,
    { kind: 'loseManaCost' },
    { kind: 'add', quality: 'subtype', words: ['Zombie'] },
  ];
  const creating: Effect = {
    kind: 'create',
    player: YOU,
    count: 1,
    token: { kind: 'tokenCopy', of: SELF, except: changes },
  };
  return [activated(['graveyard'], as, addCosts(price, exilingItself()), creating, true)];
}

/** Rule 702.141a. */
function encore(price: Cost, as: Printed): Ability[] {
  const token = slot('token');
  const mustAttack = {
    kind: 'require',
    event: { type: 'attacked', subject: { kind: 'is', what: token }, other: { kind: 'is', what: slot('opponent') } },
  } as const;
  const haste: Change = { kind: 'gain', abilities: abilitiesOf('Haste') };
  const each = sequence(
    { kind: 'create', player: YOU, count: 1, token: { kind: 'tokenCopy', of: SELF }, as: 'token' },
    {
      kind: 'lasting',
      text: 'It attacks that opponent this turn if able.',
      effects: [mustAttack],
      duration: { kind: 'endOfTurn' },
    },
  );
  const effect = sequence(
    { kind: 'forEach', of: all(OPPONENT), slot: 'opponent', effect: each },
    {
      kind: 'lasting',
      text: 'They gain haste.',
      effects: [{ kind: 'modify', affected: token, changes: [haste] }],
      duration: { kind: 'forever' },
    },
    atNext({ steps: ['end'] }, 'Sacrifice them.', moveTo('graveyard', token, 'sacrifice')),
  );
  return [activated(['graveyard'], as, addCosts(price, exilingItself()), effect, true)];
}

function ninjutsu(price: Cost, as: Printed, zones: readonly Zone[]): Ability[] {
  const cost = addCosts(addCosts(price, { actions: [{ kind: 'reveal', what: SELF, player: YOU }] }), swapForAttacker());
  const entering: Effect = {
    kind: 'move',
    what: SELF,
    to: { zone: 'battlefield', tapped: true, attacking: slot('defender') },
    player: YOU,
  };
  return [activated(zones, { ...as, keyword: 'ninjutsu' }, cost, entering)];
}

/** Rules 702.122b-d and 702.171c. */
function riders(size: number, { keyword }: Printed): Cost {
  const able = keyword === 'crew' ? [not(status('unableToCrew'))] : [];
  const cost = gathering(
    `untapped creatures with total power ${size} or more`,
    and(CREATURE, YOU_CONTROL, not(IS_SELF), not(status('tapped')), ...able),
    { effort: keyword },
    size,
    'tap',
  );
  const [how, rule] = keyword === 'crew' ? ['crewing', '702.122b'] : ['saddling', '702.171c'];
  return { ...cost, actions: [{ kind: 'performed', how, rule, player: YOU, subject: slot(GATHERED) }] };
}

/** Rules 702.122a and 702.171a. */
function ridden(size: number, as: Printed, rule: string, ...effects: Effect[]): ActivatedAbility {
  return activated(
    ['battlefield'],
    as,
    riders(size, as),
    sequence(...effects, { kind: 'performed', how: as.keyword, rule, player: YOU, subject: SELF }),
  );
}

const animating = (): Effect => ({
  kind: 'lasting',
  text: 'It becomes an artifact creature until end of turn.',
  effects: [
    { kind: 'modify', affected: SELF, changes: [{ kind: 'add', quality: 'type', words: ['Artifact', 'Creature'] }] },
  ],
  duration: { kind: 'endOfTurn' },
});

/** Rule 702.167. */
function craft(size: Range, quality: Filter, price: Cost, scope: Scope): Ability[] {
  const places = /\bcards?\b/.test(scope.text)
    ? and(within('graveyard'), YOU_OWN)
    : or(and(within('battlefield'), YOU_CONTROL), and(within('graveyard'), YOU_OWN));
  const materials = moveTo(
    'exile',
    { kind: 'choose', by: YOU, filter: and(places, quality, not(IS_SELF)), ...size },
    'exile',
  );
  const cost = addCosts(price, { actions: [{ ...materials, as: 'materials' }, moveTo('exile', SELF, 'exile')] });
  const back: Effect = {
    kind: 'move',
    what: SELF,
    to: { zone: 'battlefield', transformed: true, controller: 'owner' },
    player: YOU,
  };
  const effect = sequence({ ...back, as: 'crafted' }, { kind: 'tie', what: slot('crafted'), to: slot('materials') });
  return [activated(['battlefield'], printed('craft', scope), cost, effect, true)];
}

/** Rule 702.65. Both halves of the exchange happen, or neither. */
function auraSwap(price: Cost, as: Printed): Ability[] {
  const [host, other] = [slot('host'), slot('aura')];
  const fits: Filter = { kind: 'where', condition: matches(host, { kind: 'canHost', what: slot(EACH) }) };
  const filter = and(within('hand'), YOU_OWN, has('subtype', 'Aura'), fits);
  const arriving: Effect = { kind: 'move', what: other, to: { zone: 'battlefield', attachedTo: host }, player: YOU };
  const exchange = sequence(
    { kind: 'note', what: { kind: 'choose', by: YOU, filter, min: 1, max: 1 }, as: other.slot },
    { kind: 'together', effects: [moveTo('hand', SELF), arriving] },
  );
  const effect = sequence(
    { kind: 'note', what: related('host', SELF), as: host.slot },
    {
      kind: 'if',
      condition: exists(and(PERMANENT, IS_SELF, YOU_OWN)),
      yes: { kind: 'may', player: YOU, text: 'exchange it with an Aura card', effect: exchange },
    },
  );
  return [activated(['battlefield'], as, price, effect)];
}

const ATTACHED = matches(SELF, whose('host', CREATURE));

export const activatedKeywords: Phrase<Ability[]> = rule<Ability[]>(() => {
  const limits = orDefault(
    phrase`. ${written(restrictionWords)}`((text) => ` ${text}.`),
    '',
  );
  const wearer = optional(written(either(bareDescription, word('legendary', undefined))));
  return [
    phrase`equip ${wearer} ${keywordCost} ${limits}`((quality, price, more, scope) => {
      const noun = !quality ? 'creature' : /creature|token/.test(quality) ? quality : `${quality} creature`;
      if (quality === 'planeswalker') refuse('Equipment is attached only to creatures.');
      return [
        fromText(printed('equip', scope), price, `{X}: Attach ~ to target ${noun} you control. ${SORCERY}${more}`),
      ];
    }),
    phrase`cycling ${keywordCost}`((price, scope) => cycling(price, scope, 'Draw a card.')),
    phrase`${optional(written(word('basic|artifact', true)))} ${cycledType} ${keywordCost}`(
      (rank, type, price, scope) => cycling(price, scope, searching(rank ? `${rank.toLowerCase()} ${type}` : type)),
    ),
    phrase`crew ${numeral} ${flag('. activate only once each turn')}`((size, isOnce, scope) => [
      { ...ridden(size, printed('crew', scope), '702.122e', animating()), ...(isOnce && { perTurn: 1 }) },
    ]),
    phrase`craft with ${orDefault(range, { min: 1, max: 1 })} ${orDefault(
      map(bareDescription, ({ quality }) => quality),
      and(),
    )} ${keywordCost}`(craft),
    phrase`saddle ${numeral}`((size, scope) => [
      { ...ridden(size, printed('saddle', scope), '702.171a'), sorcerySpeed: true },
    ]),
    phrase`reinforce ${written(number)} ${keywordCost}`((size, price, scope) => [
      fromText(
        printed('reinforce', scope),
        price,
        `{X}, Discard this card: Put ${size} +1/+1 counters on target creature.`,
      ),
    ]),
    ...withCosts({
      fortify: (price, as) => [fromText(as, price, `{X}: Attach ~ to target land you control. ${SORCERY}`)],
      reconfigure: (price, as) => [
        fromText(as, price, `{X}: Attach ~ to another target creature you control. ${SORCERY}`),
        { ...activated(['battlefield'], as, price, { kind: 'unattach', what: SELF }, true), condition: ATTACHED },
        staticIn(
          ['battlefield'],
          as,
          [{ kind: 'modify', affected: SELF, changes: [{ kind: 'remove', quality: 'type', words: ['Creature'] }] }],
          matches(SELF, whose('host', and())),
        ),
      ],
      outlast: (price, as) => [fromText(as, price, `{T}: Put a +1/+1 counter on ~. ${SORCERY}`)],
      transmute: (price, as) => [
        fromText(
          as,
          price,
          `{X}, Discard this card: Search your library for a card with mana value equal to this card's mana value, reveal it, put it into your hand, then shuffle. ${SORCERY}`,
        ),
      ],
      transfigure: (price, as) => [
        fromText(
          as,
          price,
          `{X}, Sacrifice ~: Search your library for a creature card with mana value equal to ~'s mana value, put it onto the battlefield, then shuffle. ${SORCERY}`,
        ),
      ],
      'aura swap': auraSwap,
      scavenge: (price, as) => [
        fromText(
          as,
          price,
          `{X}, Exile this card from your graveyard: Put a number of +1/+1 counters on target creature equal to this card's power. ${SORCERY}`,
        ),
      ],
      unearth: (price, as) => [
        fromText(
          as,
          price,
          `{X}: Return this card from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the next end step. If it would leave the battlefield, exile it instead of putting it anywhere else. ${SORCERY}`,
        ),
      ],
      embalm: (price, as) => mummy(price, as, { kind: 'set', quality: 'color', words: ['W'] }),
      eternalize: (price, as) =>
        mummy(price, as, { kind: 'set', quality: 'color', words: ['B'] }, { kind: 'basePT', power: 4, toughness: 4 }),
      encore,
      ninjutsu: (price, as) => ninjutsu(price, as, ['hand']),
      'commander ninjutsu': (price, as) => ninjutsu(price, as, ['hand', 'command']),
    }),
  ];
});
