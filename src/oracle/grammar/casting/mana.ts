import { all, and, compare, PERMANENT, YOU, YOU_CONTROL } from '../../../model/build.js';
import type { ManaProduction } from '../../../model/casting.js';
import type { Effect } from '../../../model/effect.js';
import { COLORS, isManaType, MANA_TYPES, type ManaType } from '../../../model/mana.js';
import { type Amount, eventSlot, type Selector, type Words } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  word,
  words,
} from '../../parse/combinators.js';
import { amount, perEach, quantity, times } from '../amounts.js';
import { anyOne, located } from '../nouns/descriptions.js';
import { definiteObjects, objectPossessive, objects, subjects } from '../nouns/objects.js';
import { chosenWords } from '../nouns/qualifiers.js';
import { choiceOf } from '../sentences/clauses.js';

/** "{G}{G}". */
export const manaRun: Phrase<ManaType[]> = token(({ raw }) => {
  const symbols = raw.slice(1, -1).toUpperCase().split('}{');
  return raw.startsWith('{') && symbols.every(isManaType) ? symbols : undefined;
});

export const oneMana: Phrase<ManaType> = map(manaRun, ([type, ...more]) =>
  type && more.length === 0 ? type : refuse('One mana symbol was expected.'),
);

const PRODUCED: Words = { kind: 'slot', slot: eventSlot('mana') };
const colorsOf = (what: Selector): Words => ({ kind: 'of', set: 'color', what });

/** "That color": the one that an earlier sentence had chosen, or that was produced. */
function thatColor(scope: Scope): Words {
  const choice = scope.state.outcomes.findLast(({ effect }) => effect.kind === 'chooseWord' && effect.set === 'color');
  return choice ? { kind: 'slot', slot: choice.memo.use() } : refuse('“That color” refers to nothing.');
}

/** What follows "mana of". */
const manaTypes: Phrase<Words> = rule<Words>(() => {
  const producers = either(
    map(anyOne, (described, scope) => all(located(described, scope))),
    map(definiteObjects, ({ selector }) => selector),
  );
  return [
    word('any [one] color', COLORS),
    word("any color in your commander's color identity", { kind: 'commanderIdentity' }),
    word('the chosen color', chosenWords('color')),
    phrase`that color`((scope) =>
      scope.says(/^Whenever [^,]* mana of the chosen color,/) ? chosenWords('color') : thatColor(scope),
    ),
    phrase`any ${words({ color: true, type: false })} [that] ${aside(producers)} could produce`((colored, what) => ({
      kind: 'couldProduce',
      what,
      ...(colored && { coloredOnly: true }),
    })),
    phrase`any type [that] ${aside(definiteObjects)} produced`(({ selector }) =>
      selector.kind === 'slot' && selector.slot === eventSlot('source') ? PRODUCED : refuse('That produced no mana.'),
    ),
    phrase`any color among ${aside(subjects)}`(({ selector }) => colorsOf(selector)),
    phrase`any of ${aside(objectPossessive)} colors`(({ selector }) => colorsOf(selector)),
  ];
});

const listed = (options: ManaType[][], size: Amount): ManaProduction => ({ kind: 'listed', options, times: size });
const chosen = (types: Words, size: Amount): ManaProduction => ({ kind: 'chosen', types, amount: size });

const combination: Phrase<Words> = rule<Words>(() => [word('colors', COLORS), series(oneMana, 'and/or')]);

const production: Phrase<ManaProduction> = rule<ManaProduction>(() => [
  phrase`${list(manaRun, 'or')} ${perEach}`((options, each) =>
    // Each of several mana is chosen by itself.
    each !== 1 && options.length > 1
      ? {
          kind: 'chosen',
          types: options.map(([type, more]) => (more ? refuse('That is no one mana.') : (type ?? 'C'))),
          amount: each,
          spread: 'mixed',
        }
      : listed(options, each),
  ),
  phrase`${quantity} ${oneMana}`((size, type) => listed([[type]], size)),
  phrase`an amount of ${oneMana} equal to ${amount}`((type, size) => listed([[type]], size)),
  phrase`${quantity} mana of ${manaTypes} ${perEach}`((size, types, each, scope) =>
    each !== 1 && /any color/.test(scope.text)
      ? { kind: 'chosen', types, amount: times(size, each), spread: 'mixed' }
      : chosen(types, times(size, each)),
  ),
  phrase`an amount of mana of ${manaTypes} equal to ${amount}`(chosen),
  phrase`${quantity} mana in any combination of ${combination}`((size, types) => ({
    kind: 'chosen',
    types,
    amount: size,
    spread: 'mixed',
  })),
  phrase`two mana of different colors`(() =>
    listed(
      COLORS.flatMap((first, index) => COLORS.slice(index + 1).map((second) => [first, second])),
      1,
    ),
  ),
]);

const add = (mana: ManaProduction, scope: Scope): Effect => ({ kind: 'addMana', player: scope.actor, mana });

export const manaVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`add(s) [an additional] ${production}`(add),
  phrase`add(s) ${manaRun} or one mana of ${manaTypes}`((run, types, scope) =>
    choiceOf(
      [
        { text: `{${run.join('}{')}}`, value: add(listed([run], 1), scope) },
        { text: 'the chosen color', value: add(chosen(types, 1), scope) },
      ],
      scope,
    ),
  ),
  phrase`choose(s) a color of ${aside(anyOne)}`((described, scope) => ({
    kind: 'chooseWord',
    player: scope.actor,
    set: 'color',
    from: colorsOf(all(located(described, scope))),
  })),
  // Rule 701.10f.
  phrase`double(s) the amount of each type of unspent mana you have`((scope) => ({
    kind: 'together',
    effects: MANA_TYPES.map((type): Effect => {
      const unspent: Amount = { kind: 'stat', stat: { unspent: type }, of: YOU };
      return { kind: 'if', condition: compare(unspent, '>', 0), yes: add(listed([[type]], unspent), scope) };
    }),
  })),
  phrase`activate(s) a mana ability of ${aside(objects)}`(({ selector: of }, { actor }) => ({
    kind: 'activateMana',
    player: actor,
    of,
  })),
  phrase`lose(s) all unspent mana and you add the mana lost this way`(({ actor }) => ({
    kind: 'loseMana',
    player: actor,
    addedBy: YOU,
  })),
  phrase`lose(s) all unspent mana`((scope) => ({ kind: 'loseMana', player: scope.actor })),
]);

export const manaClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`for each color among ${aside(subjects)} , add one mana of that color`(({ selector }, scope) =>
    add({ kind: 'chosen', types: colorsOf(selector), amount: 1, spread: 'each' }, scope),
  ),
]);

export const manaAmounts: Phrase<Amount> = rule<Amount>(() => [
  phrase`your devotion to that color`((scope) => ({
    kind: 'stat',
    stat: { symbols: thatColor(scope) },
    of: all(and(PERMANENT, YOU_CONTROL)),
  })),
]);
