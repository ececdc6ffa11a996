import { and, or, slot, status, YOU_OWN } from '../../../model/build.js';
import { type ManaRider, SPENT_ON } from '../../../model/casting.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter } from '../../../model/query.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  later,
  list,
  many,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  word,
  words,
} from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import { number } from '../numbers.js';
import { type Amendment, amendLast, instructionOf, sentence } from '../sentences/sentences.js';
import { activatedAbilities, SPELL, spells } from './spells.js';

// Sentences that travel with mana (106.6).

const payable: Phrase<Filter> = rule(() => [spells, word('your commander', and(SPELL, status('commander'), YOU_OWN))]);

const use: Phrase<Filter> = rule(() => [
  phrase`[to] cast ${list(payable, 'or|and')}`((filters) => or(...filters)),
  phrase`[to] activate ${aside(activatedAbilities)}`((filter) => filter),
]);

const specialUse: Phrase<ManaRider['orCostWith']> = words<ManaRider['orCostWith']>({
  'to foretell (cards|a card from your hand)': 'foretell',
  'to turn permanents face up': 'turnFaceUp',
  '[to] unlock (doors|a door)': 'unlock',
});

const uses: Phrase<Filter> = rule(() => [map(list(use, 'or|and'), (filters) => or(...filters))]);

type Barred = Pick<ManaRider, 'never' | 'notForGeneric'>;

const barredUse: Phrase<Barred> = rule<Barred>(() => [
  map(uses, (never) => ({ never })),
  word('to pay generic mana costs', { notForGeneric: true }),
]);

/** Binds what is done as the mana is spent, with the spell as "it" and "that spell". */
function aboutSpell(on: Filter, bind: Unbound<Effect>, scope: Scope): Unbound<Effect> {
  mention(scope, { selector: slot(SPENT_ON), sort: 'object', plural: false, filter: and(SPELL, on) });
  return bind;
}

const rider = (text: string, parts: Omit<ManaRider, 'kind' | 'text'>): ManaRider => ({
  kind: 'manaRider',
  text: `${text}.`,
  ...parts,
});

function withEffect(on: Filter, bind: Unbound<Effect>, scope: Scope, more?: { only: Filter }): ManaRider {
  const { text } = scope;
  const { effect, targets } = instructionOf(text, aboutSpell(on, bind, scope), scope);
  return targets.length > 0 ? refuse('A rider has no targets.') : rider(text, { ...more, whenSpent: { on, effect } });
}

/** A delayed triggered ability, of which each mana has its own (106.6a). */
function withTrigger(on: Filter, bind: Unbound<Effect>, scope: Scope): ManaRider {
  const { text } = scope;
  const body = instructionOf(text, aboutSpell(on, bind, scope), scope);
  const effect: Effect = { kind: 'reflexive', ability: { kind: 'triggered', text, zones: [], on: [], body } };
  return rider(text, { whenSpent: { on, effect } });
}

/** Without its full stop. */
export const manaRider: Phrase<ManaRider> = rule(() => {
  const symbol = words({ '{x}': 'X', '{c}': 'C' });
  const spentOn = either(
    phrase`on ${payable}`((filter) => filter),
    uses,
  );
  return [
    phrase`spend this mana only ${uses}`((only, scope) => rider(scope.text, { only })),
    phrase`spend this mana only ${uses} , and ${later(sentence)}`((only, bind, scope) =>
      withEffect(only, bind, scope, { only }),
    ),
    phrase`spend this mana only on costs that contain ${symbol}`((orCostWith, scope) =>
      rider(scope.text, { only: or(), orCostWith }),
    ),
    phrase`spend this mana only ${many(use, ',')} [,] or pay a cost that contains ${symbol}`(
      (filters, orCostWith, scope) => rider(scope.text, { only: or(...filters), orCostWith }),
    ),
    phrase`spend this mana only ${specialUse}`((orCostWith, scope) => rider(scope.text, { only: or(), orCostWith })),
    phrase`spend this mana only ${specialUse} or ${uses}`((orCostWith, only, scope) =>
      rider(scope.text, { only, orCostWith }),
    ),
    phrase`spend this mana only ${uses} or|and ${specialUse}`((only, orCostWith, scope) =>
      rider(scope.text, { only, orCostWith }),
    ),
    phrase`(you can't spend this mana|this mana can't be spent) ${barredUse}`((barred, scope) =>
      rider(scope.text, barred),
    ),
    phrase`if (that mana is spent|this mana is spent|any of that mana is spent|you spend this mana) ${spentOn} , ${later(sentence)}`(
      (on, bind, scope) => withEffect(on, bind, scope),
    ),
    phrase`when (that mana is spent|this mana is spent|you spend this mana) ${spentOn} , ${later(sentence)}`(
      withTrigger,
    ),
    phrase`until end of ${words({ turn: 'endOfTurn', combat: 'endOfCombat' })} , you|they don't lose this mana as steps [and phases] end`(
      (keptUntil, scope) => rider(scope.text, { keptUntil }),
    ),
  ];
});

export const manaAmendments: Phrase<Amendment> = rule(() => [
  phrase`if ${condition} , add ${number} mana of that type|color instead`((held, yes) =>
    amendLast('addMana', (effect) =>
      effect.mana.kind === 'chosen' && !effect.mana.spread
        ? { ...effect, mana: { ...effect.mana, amount: { kind: 'if', condition: held, yes, no: effect.mana.amount } } }
        : refuse('No type was chosen.'),
    ),
  ),
  map(manaRider, (found) =>
    amendLast('addMana', (effect) => ({ ...effect, riders: [...(effect.riders ?? []), found] })),
  ),
]);
