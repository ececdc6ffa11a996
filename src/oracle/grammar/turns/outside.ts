import type { Ability, TriggeredAbility } from '../../../model/ability.js';
import { IS_YOU, SELF, sequence, slot, within, YOU } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import { isStable } from '../../binding/noun.js';
import { isSame } from '../../binding/references.js';
import {
  aside,
  either,
  later,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { ifDone, may } from '../keywords/parts.js';
import { rest } from '../layouts/sections.js';
import { anyOne } from '../nouns/descriptions.js';
import { objects, selfWords } from '../nouns/objects.js';
import { chosenWords } from '../nouns/qualifiers.js';
import { numeral } from '../numbers.js';
import { instruction } from '../sentences/sentences.js';
import { playerVerb } from '../tables.js';
import { arrival } from '../verbs/destinations.js';

// Before the game and outside it: decks, opening hands and sideboards (100.2, 103.6, 400.11).

const inOpeningHand = (text: string, effect: Effect): Ability[] => [
  { kind: 'static', text, zones: ['hand'], effects: [{ kind: 'inOpeningHand', effect }] },
];

const firstStep: Phrase<Omit<EventPattern, 'type'>> = words<Omit<EventPattern, 'type'>>({
  'the first upkeep [of the game]': { steps: ['upkeep'] },
  'your first upkeep [of the game]': { steps: ['upkeep'], player: IS_YOU },
  'your first main phase [of the game]': { steps: ['main1'], player: IS_YOU },
});

/** Before the game, the turn is the starting player's. */
const startingPlayer: Phrase<'yes' | 'no'> = words({
  "and you 're the starting player": 'yes',
  "and you 're not the starting player": 'no',
});

export const beforeGameParagraphs: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`a deck can have ${either<unknown>(
    word('any number of', undefined),
    phrase`up to ${numeral}`(() => undefined),
  )} cards named ${rest}`((_size, _name, { text }) => [{ kind: 'static', text, zones: [], effects: [] }]),
  phrase`you may reveal this card from your opening hand . if you do , at the beginning of ${firstStep} , ${withText(instruction)}`(
    (step, { value: body, text: words }, { text }) => {
      const ability: TriggeredAbility = {
        kind: 'triggered',
        text: words,
        zones: [],
        on: [{ type: 'stepBegan', ...step }],
        per: [],
        body,
      };
      return inOpeningHand(
        text,
        ifDone(may('reveal it', { kind: 'reveal', what: SELF, player: YOU }), { kind: 'delayed', ability }),
      );
    },
  ),
  phrase`any time you could mulligan and this card is in your hand , ${instruction}`(
    ({ effect, targets }, { text }) => {
      if (effect.kind !== 'may' || targets.length > 0) refuse('It is no choice that can be made before the game.');
      const offer = { kind: 'inOpeningHand', effect: { ...effect, defaultsToNo: true }, beforeMulligan: true } as const;
      return [{ kind: 'static', text, zones: ['hand'], effects: [offer] }];
    },
  ),
  phrase`if ${selfWords} is in your opening hand ${optional(startingPlayer)} , you may begin the game with ${either<unknown>(selfWords, word('it', undefined))} on the battlefield ${optional(arrival)} . ${optional(phrase`if you do , ${instruction}`((then) => then))}`(
    (_first, branch, _second, how, then, { text }) => {
      if (then?.targets.length) refuse('Nothing can be targeted yet.');
      const to = { zone: 'battlefield', ...how } as const;
      const begin = may('begin the game with it on the battlefield', { kind: 'move', what: SELF, to, player: YOU });
      const effect = then ? ifDone(begin, then.effect) : begin;
      return inOpeningHand(
        text,
        branch ? { kind: 'if', condition: { kind: 'during', turnOf: IS_YOU }, [branch]: effect } : effect,
      );
    },
  ),
]);

export const wishVerbs: Phrase<Effect> = rule<Effect>(() => {
  const wanted = map(aside(anyOne), ({ head, filter }) => (head === 'card' ? filter : refuse('Only cards are there.')));
  return [
    phrase`reveal ${wanted} from outside the game and put it into your hand`((filter, { actor }) => ({
      kind: 'wish',
      player: actor,
      filter,
      revealed: true,
    })),
    // What the card becomes keeps the name, for the abilities that it is given (707.14).
    phrase`note the name of ${objects} and ${later(playerVerb)}`(({ selector: what, plural }, bind, scope) => {
      if (plural || !isStable(what)) refuse('It is not clear whose name is noted.');
      const memo = scope.memo();
      const words = slot(memo.use());
      const from = { kind: 'of', set: 'name', what } as const;
      const noting: Effect = { kind: 'chooseWord', player: scope.actor, set: 'name', from, as: memo.as };
      const move = bind(scope);
      if (move.kind !== 'move' || !isSame(move.what, what)) refuse('Nothing is there to keep the name.');
      return sequence(noting, move, { kind: 'noteOn', what, words });
    }),
    phrase`create(s) a copy of the card with the chosen|noted name`((scope) =>
      scope.did({ kind: 'copyNamed', player: scope.actor, name: chosenWords('name', scope) }, 'copied', {
        sort: 'object',
        plural: false,
        filter: within('outside'),
      }),
    ),
    phrase`put ${wanted} from outside the game into your hand`((filter, { actor }) => ({
      kind: 'wish',
      player: actor,
      filter,
    })),
  ];
});
