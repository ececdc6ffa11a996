import { and, has, not, sequence, slot, YOU } from '../../../model/build.js';
import { BASIC_LAND_TYPES, PERMANENT_TYPES, SUBTYPES } from '../../../model/card-types.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter, Selector } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import type { Noun } from '../../binding/noun.js';
import { isSame, mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  later,
  list,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  withText,
  word,
  words,
  written,
} from '../../parse/combinators.js';
import { forEach, plus } from '../amounts.js';
import { anyOne, bareDescription, description, located, plural } from '../nouns/descriptions.js';
import { anyPlayer, onePlayer } from '../nouns/players.js';
import { wordSet } from '../nouns/qualifiers.js';
import { mixedTargets, type Range, targetObjects, targetPlayers } from '../nouns/targets.js';
import { cardName, cardType, color, subtype } from '../nouns/vocabulary.js';
import { number } from '../numbers.js';
import { actions } from '../sentences/clauses.js';
import { pick } from './action-parts.js';
import { cardsOrObjects, notYetTaken } from './cards.js';
import { anOpponent } from './piles.js';

/** A linked ability calls it "the chosen …" (607.2d), so a permanent's choice is kept. */
function choose(what: Noun, scope: Scope): Effect {
  const { actor } = scope;
  if (actor.kind !== 'you' && /^chooses [^,.]*\btarget\b/.test(scope.text) && what.selector.kind === 'slot') {
    if (someNode(actor, (node) => 'slot' in node && /^[er]\d/.test(String(node.slot))))
      refuse('It is not known yet who chooses.');
    const { slot: name } = what.selector;
    if (scope.state.targets.some((target) => target.slot === name))
      scope.amendTarget(what.selector, { chooser: actor });
  }
  const isTarget = scope.state.targets.some(({ slot: name }) => isSame(slot(name), what.selector));
  if (isTarget && scope.actor.kind !== 'you' && /^chooses [^.]*\btarget\b/.test(scope.text))
    scope.amendTarget(what.selector, { chooser: scope.actor });
  const isForLater = scope.says(/\benters\b/) || scope.paragraph.endsWith(`${scope.text}.`);
  const keep = !scope.isSpell && scope.actor.kind === 'you' && isForLater;
  return scope.did({ kind: 'note', what: notYetTaken(what, scope), ...(keep && { keep }) }, 'chosen', what);
}

function choosePlayer(filter: Filter, atRandom: boolean, scope: Scope): Effect {
  const selector: Selector = { kind: 'choose', by: atRandom ? 'random' : scope.actor, filter, min: 1, max: 1 };
  return scope.did({ kind: 'note', what: selector, keep: true }, 'chosen', { sort: 'player', plural: false, filter });
}

/** One of each kind; the same permanent may serve for several. */
function chooseOneOfEach(among: Filter, kinds: Filter[], scope: Scope): Effect {
  const of = kinds.map(
    (kind): Selector => ({ kind: 'choose', by: scope.actor, filter: and(among, kind), min: 1, max: 1 }),
  );
  scope.state.chosenAmong = among;
  return scope.did({ kind: 'note', what: { kind: 'union', of } }, 'chosen', {
    sort: 'object',
    plural: true,
    filter: among,
  });
}

const PERMANENT_TYPE = { set: 'type', from: PERMANENT_TYPES } as const;
type WordChoice = Omit<Extract<Effect, { kind: 'chooseWord' }>, 'kind' | 'player'>;

const wordChoice: Phrase<WordChoice> = rule<WordChoice>(() => {
  const typeWord = map(cardType, ({ word }) => word);
  const subtypeWord = map(subtype, ({ word }) => word);
  return [
    phrase`a ${wordSet}`((set) => ({ set })),
    word('a permanent type', PERMANENT_TYPE),
    word('odd or even', { set: 'option', from: ['odd', 'even'] }),
    word('any card name', { set: 'name' }),
    word('a planeswalker type', { set: 'subtype', from: SUBTYPES.planeswalker }),
    phrase`a|an ${bareDescription} name`(({ head, quality }) =>
      head === 'card' ? { set: 'name', only: quality } : refuse('Cards have the names.'),
    ),
    word('a card name other than a basic land card name', {
      set: 'name',
      only: not(and(has('supertype', 'Basic'), has('type', 'Land'))),
    }),
    word('a nonbasic land type', { set: 'landType', except: [...BASIC_LAND_TYPES.keys()] }),
    phrase`a color other than ${color}`((hue) => ({ set: 'color', except: [hue] })),
    phrase`a creature type other than ${subtypeWord}`((type) => ({ set: 'creatureType', except: [type] })),
    phrase`a card type other than ${list(typeWord, 'or')}`((except) => ({ set: 'type', except })),
    map(series(color, 'or'), (from) => ({ set: 'color', from })),
    map(series(typeWord, 'or'), (from) => ({ set: 'type', from })),
    map(series(subtypeWord, 'or'), (from) => ({ set: 'subtype', from })),
  ];
});

export const choiceVerbs: Phrase<Effect> = rule(() => {
  const among = phrase`from among the ${aside(description)}`((described, scope) => located(plural(described), scope));
  const bounds = either<Range>(
    phrase`between ${number} and ${number}`((min, max) => ({ min, max })),
    word('greater than 0', { min: 1 }),
  );
  const kinds = phrase`${aside(series(anyOne, 'and'))}`((described) => described.map(({ quality }) => quality));
  return [
    phrase`choose(s) ${either(cardsOrObjects, targetPlayers, mixedTargets)}`((what, scope) =>
      what.selector.kind === 'all' ? refuse('There is nothing to choose.') : choose(what, scope),
    ),
    phrase`choose ${withText(either(targetObjects, mixedTargets))} , then choose ${written(either(targetObjects, mixedTargets))} ${forEach}`(
      ({ value: what, text }, again, more, scope) => {
        if (again !== `another ${text.replace(/^any /, '')}`) refuse('The targets are of different kinds.');
        scope.amendTarget(what.selector, { min: plus(1, more), max: plus(1, more) });
        return choose(mention(scope, { ...what, plural: true }, 'target'), scope);
      },
    ),
    // A name may hold commas, so the series is found as two names. A wrong split gives a card that does not exist.
    phrase`choose(s) a card name that hasn't been chosen from among ${cardName} , and ${cardName}`(
      (first, last, { actor }): Effect => ({
        kind: 'chooseWord',
        player: actor,
        set: 'name',
        from: [...first.split(', '), last],
        once: true,
      }),
    ),
    phrase`choose(s) ${wordChoice}`(
      (choice, { actor }): Effect => ({ kind: 'chooseWord', player: actor, ...choice, keep: true }),
    ),
    phrase`choose(s) a number ${orDefault(bounds, { min: 0 })}`((limits, scope): Effect => {
      const effect = scope.did({ kind: 'chooseNumber', player: scope.actor, ...limits, keep: true });
      const memo = scope.state.outcomes.at(-1)?.memo;
      if (memo) scope.state.thatMuch ??= { amount: () => slot(memo.use()) };
      return effect;
    }),
    phrase`choose(s) ${anyPlayer} ${flag('at random')}`(choosePlayer),
    phrase`choose(s) ${anyOne} of each ${words<Filter[]>({
      'permanent type': PERMANENT_TYPES.map((type) => has('type', type)),
      'basic land type': [...BASIC_LAND_TYPES.keys()].map((type) => has('subtype', type)),
    })}`((described, each, scope) => chooseOneOfEach(located(described, scope), each, scope)),
    phrase`choose(s) ${among} ${kinds}`(chooseOneOfEach),
    phrase`choose(s) ${kinds} ${among}`((each, pool, scope) => chooseOneOfEach(pool, each, scope)),
  ];
});

/** "An opponent chooses one of them": you say which opponent. */
export const choiceClauses: Phrase<Effect> = rule(() => [
  phrase`an opponent ${later(actions)}`((bind, scope) => {
    if (scope.actor.kind !== 'you') refuse('It does not say which opponent.');
    const opponent = slot(scope.loopSlot());
    const effect = scope.with({ actor: onePlayer(opponent, scope).selector }, bind);
    return sequence({ kind: 'note', what: anOpponent(scope.actor), as: opponent.slot }, effect);
  }),
  phrase`${anyPlayer} of your choice ${later(actions)}`((filter, bind, scope) => {
    const chosen = slot(scope.loopSlot());
    const effect = scope.with({ actor: onePlayer(chosen, scope).selector, verbForm: 'third' }, bind);
    if (someEffect(effect, ({ kind }) => kind === 'addMana')) refuse('A payment cannot foresee who gets the mana.');
    return sequence({ kind: 'note', what: pick(YOU, filter), as: chosen.slot }, effect);
  }),
]);
