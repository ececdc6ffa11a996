import { SELF, sequence, slot } from '../../../model/build.js';
import { BASIC_LAND_TYPES, subtypeSetOf } from '../../../model/card-types.js';
import type { Change, Duration, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Selector, WordSet } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import type { Phrase } from '../../parse/combinators.js';
import { list, optional, phrase, refuse, rule, withText, words } from '../../parse/combinators.js';
import { duration } from '../durations.js';
import { quotedAbility } from '../keywords/expand.js';
import { definiteObjects, objects } from '../nouns/objects.js';
import { subtype } from '../nouns/vocabulary.js';
import { lasting, modify } from '../sentences/continuous.js';

// Text-changing effects (612).

type Changeable = Extract<WordSet, 'color' | 'basicLandType' | 'creatureType'>;

/** "One color word with another", "one creature type with Vampire". */
interface Swap {
  set: Changeable;
  text: string;
  to?: string;
}

const changeable = words<Changeable>({
  'color word': 'color',
  'basic land type': 'basicLandType',
  'creature type': 'creatureType',
});

const swap: Phrase<Swap> = rule<Swap>(() => {
  const kind = withText(changeable);
  return [
    phrase`one ${kind} with another`(({ value, text }) => ({ set: value, text })),
    phrase`one ${kind} with ${subtype}`(({ value, text }, { word: to }) =>
      value === 'creatureType' && subtypeSetOf(to) === 'creature'
        ? { set: value, text, to }
        : refuse('That is no creature type.'),
    ),
  ];
});

/** A word that may not be the new one. */
interface Ban {
  set: Changeable;
  word: string;
}

const bannedWord: Phrase<Ban> = rule(() => [
  phrase`. the new ${changeable} can't be ${subtype}`((set, { word }) =>
    set === (BASIC_LAND_TYPES.has(word) ? 'basicLandType' : `${subtypeSetOf(word)}Type`)
      ? { set, word }
      : refuse('That is of another kind.'),
  ),
]);

function replacing(
  what: Noun,
  swaps: Swap[],
  lasts: Duration | undefined,
  banned: Ban | undefined,
  scope: Scope,
): Effect {
  if (banned && !swaps.every(({ set, to }) => set === banned.set && !to)) refuse('No such word is chosen.');
  const { actor: player, text } = scope;
  const [from, to] = [slot(scope.loopSlot()), slot(scope.loopSlot())];
  const choices = ({ set, to: fixed }: Swap): Effect =>
    sequence(
      { kind: 'chooseWord', player, set, role: 'the word to replace', as: from.slot },
      fixed
        ? { kind: 'chooseWord', player, set, from: [fixed], as: to.slot }
        : {
            kind: 'chooseWord',
            player,
            set,
            role: 'the new word',
            except: from,
            ...(banned && { never: banned.word }),
            as: to.slot,
          },
    );
  const options = swaps.map((one) => ({ text: one.text, effect: choices(one) }));
  const changes: Change[] = [{ kind: 'replaceWord', from, to }];
  const change = lasting(scope, text, [{ kind: 'modify', affected: what.selector, changes }], lasts);
  return sequence(options.length === 1 && options[0] ? options[0].effect : { kind: 'either', player, options }, change);
}

const exchanging = (of: Selector, lasts: Duration | undefined, scope: Scope): Effect =>
  lasting(scope, scope.text, [{ kind: 'modify', affected: of, changes: [{ kind: 'exchangeText', of }] }], lasts);

export const textVerbs: Phrase<Effect> = rule(() => [
  phrase`change(s) the text of ${objects} by replacing all instances of ${list(swap, 'or')} ${optional(duration)} ${optional(bannedWord)}`(
    replacing,
  ),
  phrase`exchange(s) the text boxes of ${definiteObjects}`((both, scope) =>
    exchanging(both.selector, undefined, scope),
  ),
  phrase`exchange(s) its|his|her text box and ${objects} 's`((other, scope) => {
    if (!scope.context.entering || other.plural) refuse('It is not clear whose text boxes those are.');
    const chosen = slot(scope.loopSlot());
    return sequence(
      { kind: 'note', what: other.selector, as: chosen.slot },
      exchanging({ kind: 'union', of: [SELF, chosen] }, undefined, scope),
    );
  }),
]);

export const textChanges: Phrase<StaticEffect[]> = rule(() => [
  phrase`has the full text of ${objects} and has the text ${quotedAbility}`((card, abilities, scope) =>
    modify(scope, { kind: 'fullText', of: card.selector, abilities }),
  ),
]);
