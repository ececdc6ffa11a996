import type { Ability } from '../../../model/ability.js';
import {
  ANYTHING,
  all,
  and,
  CREATURE,
  IS_SELF,
  is,
  matches,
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
} from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition, Filter, Selector } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import { mention, them } from '../../binding/references.js';
import { either, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { selfWords } from '../nouns/objects.js';
import { DIES, Keyword, may, oneTarget } from './parts.js';

// Keywords that tie one object to another: soulbond's pairs, haunt and cipher.

export const pairConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${selfWords} is paired with another creature`((_, scope) => {
    const selector: Selector = { kind: 'union', of: [SELF, related('partner', SELF)] };
    mention(scope, { selector, sort: 'object', plural: true, filter: CREATURE });
    return matches(SELF, whose('partner', ANYTHING));
  }),
]);

/** The creature that a card in exile haunts, or is encoded on. */
const TIED = related('chosen', SELF);

/** Rule 702.167c. */
export const usedToCraft: Phrase<Filter> = rule(() => [
  phrase`used to craft ${either(selfWords, word('it', undefined))}`(() =>
    and(within('exile'), status('card'), is(TIED)),
  ),
]);

export const tiedObjects: Phrase<Noun> = rule<Noun>(() => [
  phrase`both creatures`(them),
  phrase`the exiled card(s) ${usedToCraft}`((filter, scope) =>
    mention(scope, { selector: all(filter), sort: 'object', plural: /cards/.test(scope.text), filter }),
  ),
  phrase`the creature (it|this card) haunts`((scope) => {
    scope.worksFrom('exile'); // 702.55c
    return mention(scope, { selector: TIED, sort: 'object', plural: false, filter: CREATURE });
  }),
]);

const exileTiedTo = (to: Selector): Effect =>
  sequence(
    { kind: 'move', what: SELF, to: { zone: 'exile' }, player: YOU, as: 'exiled' },
    { kind: 'tie', what: slot('exiled'), to },
  );

const RESOLVED: EventPattern = {
  type: 'zoneChanged',
  subject: IS_SELF,
  from: ['stack'],
  to: ['graveyard'],
  how: 'resolve',
};

/** Rule 702.55a. */
function haunt(text: string, isSpell: boolean): Ability[] {
  const target = oneTarget('target creature', CREATURE);
  const ability = new Keyword('haunt', text).triggers(isSpell ? RESOLVED : DIES, exileTiedTo(slot('t1')), { target });
  return [isSpell ? { ...ability, zones: ['stack'] } : ability];
}

/** Rule 702.99a. */
function cipher(text: string): Ability[] {
  const keyword = new Keyword('cipher', text);
  const what: Selector = { kind: 'choose', by: YOU, filter: and(CREATURE, YOU_CONTROL), min: 1, max: 1 };
  const encode = may(
    'exile it encoded on a creature you control',
    sequence({ kind: 'note', what, as: 'host' }, exileTiedTo(slot('host'))),
  );
  const effect: Effect = { kind: 'if', condition: matches(SELF, status('card')), yes: encode };
  const recast = may(
    'copy the encoded card and cast the copy without paying its mana cost',
    sequence(
      { kind: 'copy', what: { kind: 'grantor' }, player: YOU, count: 1, as: 'copy' },
      { kind: 'cast', player: YOU, what: slot('copy'), plays: 'spells', terms: { cost: {} } },
    ),
  );
  const hit: EventPattern = {
    type: 'damageDealt',
    combat: true,
    source: IS_SELF,
    subject: { kind: 'in', places: ['players'] },
  };
  const granted = { ...keyword.triggers(hit, recast), keyword: undefined };
  const encoded = keyword.holds({
    kind: 'modify',
    affected: all(and(PERMANENT, is(TIED))),
    changes: [{ kind: 'gain', abilities: [granted] }],
  });
  return [
    { kind: 'spell', text, keyword: 'cipher', body: { kind: 'instruction', text, targets: [], effect } },
    { ...encoded, zones: ['exile'] },
  ];
}

export const tieKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`haunt`(({ text, isSpell }) => haunt(text, isSpell)),
  phrase`cipher`(({ text, isSpell }) => (isSpell ? cipher(text) : refuse('Only an instant or a sorcery has cipher.'))),
]);
