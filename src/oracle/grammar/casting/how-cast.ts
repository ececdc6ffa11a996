import {
  all,
  and,
  CREATURE,
  compare,
  count,
  has,
  IS_SELF,
  IS_YOU,
  is,
  matches,
  or,
  PERMANENT,
  related,
  SELF,
  status,
  unless,
  whose,
  YOU,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Amount, Condition, Filter } from '../../../model/query.js';
import { ANYWHERE } from '../../binding/noun.js';
import { doneSlot } from '../../binding/references.js';
import {
  aside,
  either,
  list,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  word,
  words,
  written,
} from '../../parse/combinators.js';
import { statName, statOf } from '../amounts.js';
import { history } from '../events/history.js';
import { keywordName } from '../keywords/names.js';
import { marked, paid, statIs } from '../nouns/adjectives.js';
import { anyOne, bareDescription, description, located } from '../nouns/descriptions.js';
import { definiteObjects, participle, selfWords } from '../nouns/objects.js';
import { playerFilter } from '../nouns/players.js';
import { cardName, color } from '../nouns/vocabulary.js';
import { namedZone } from '../nouns/zones.js';
import { howMany, manaCost, number, ordinal, timesOver } from '../numbers.js';
import { manaAmounts } from './mana.js';
import { castFrom } from './spells.js';

// Conditions and amounts that ask how a spell was cast.

/** The name under which a spell's own optional cost is remembered. */
export const ADDITIONAL = 'additional';

const NAMED_COSTS = `additional madness evoke prowl surge spectacle emerge dash blitz awaken overload freerunning sneak
web-slinging mayhem warp offspring squad impending teamwork cleave buyback miracle`.split(/\s+/);

const wasPaid = (name: string): Condition => matches(SELF, paid(name));

/** A cost that has no name, and is told by its words. `compileFace` sees that the card has such a cost. */
const wasPaidSaying = (name: string, saying: string): Condition =>
  matches(SELF, statIs({ paid: name, saying: saying.toLowerCase() }, '>=', 1));

/** The number as it was when the spell was cast. */
const asCast = (size: Amount, name: string): Amount => ({ kind: 'asCast', amount: size, name: name.toLowerCase() });

const controlledThen: Phrase<Condition> = rule(() => [
  phrase`controlled ${aside(anyOne)} as you cast ${selfWords}`((it, _, scope) =>
    compare(asCast(count(all(and(located(it, scope), YOU_CONTROL))), scope.text), '>=', 1),
  ),
]);

const manaSource: Phrase<Filter> = rule(() => [
  phrase`${aside(anyOne)}`(({ quality }) => and(PERMANENT, quality)),
  phrase`${aside(description)}`(({ quality }) => and(PERMANENT, quality)),
]);

const THIS_ABILITY: Filter = { kind: 'thisAbility' };

export const castingConditions: Phrase<Condition> = rule<Condition>(() => {
  const own = either(
    word('its|his|her', undefined),
    phrase`${selfWords} 's`(() => undefined),
  );
  const cost = either(...NAMED_COSTS.map((name) => word(name, name)));
  const how = words({
    escaped: 'escape',
    '(was foretold|is foretold)': 'foretold',
    "is|'s bargained": 'bargain',
    'was|were cast using web-slinging': 'web-slinging',
    'was cast using teamwork': 'teamwork',
  });
  return [
    phrase`${own} ${cost} cost ${words({ was: true, "wasn't": false })} paid`((_, name, was) =>
      was ? wasPaid(name) : { kind: 'not', condition: wasPaid(name) },
    ),
    phrase`${definiteObjects} ${how}`(({ selector }, name) => matches(selector, paid(name))),
    phrase`${definiteObjects} was kicked with its ${withText(manaCost)} kicker`(({ selector }, { text }) =>
      matches(selector, paid(`kicker ${text}`)),
    ),
    phrase`${definiteObjects} was kicked ${timesOver}`(({ selector }, to) =>
      compare(statOf({ paid: 'kicker' }, selector), '>=', to),
    ),
    phrase`the ${written(manaCost)} cost was paid`((mana) => wasPaidSaying('alternative', `pay ${mana} rather than`)),
    phrase`${definiteObjects} was cast for its ${cost} cost`(({ selector }, name) => matches(selector, paid(name))),
    // Rule 702.185c.
    word('a spell was warped this turn', compare(history({ type: 'spellCast', subject: paid('warp') }), '>=', 1)),
    phrase`${definiteObjects} devoured a creature`(({ selector }) => matches(selector, marked('devoured'))),
    phrase`you 've cast another spell named ${cardName} this game`((name, scope) => {
      const own: Amount = {
        kind: 'if',
        condition: matches(SELF, and({ kind: 'cast' }, has('name', name))),
        yes: 1,
        no: 0,
      };
      return scope.isSpell
        ? compare(statOf({ castInGame: name }, YOU), '>', own)
        : refuse('The game does not remember that.');
    }),
    phrase`${definiteObjects} wasn't put onto the battlefield with this ability`(({ selector }) =>
      unless(
        matches(selector, {
          kind: 'did',
          role: 'result',
          event: { type: 'zoneChanged', source: IS_SELF },
          period: 'thisTurn',
        }),
      ),
    ),
    phrase`${definiteObjects} ${words({ was: '=', "wasn't": '>' })} the first land you played this turn`(
      ({ selector }, op) =>
        matches(selector, {
          kind: 'did',
          role: 'subject',
          event: { type: 'landPlayed', player: IS_YOU, nth: { op, to: 1 } },
          period: 'thisTurn',
        }),
    ),
    word('the gift was promised', wasPaid('gift')),
    word("the gift wasn't promised", { kind: 'not', condition: wasPaid('gift') }),
    word('evidence was collected', wasPaidSaying(ADDITIONAL, 'collect evidence')),
    phrase`${written(anyOne)} was beheld`((what) => wasPaidSaying(ADDITIONAL, `behold ${what}`)),
    phrase`you ${controlledThen}`((held) => held),
    phrase`you revealed ${written(anyOne)} or ${controlledThen}`((what, held) => ({
      kind: 'or',
      conditions: [wasPaidSaying(ADDITIONAL, `reveal ${what}`), held],
    })),
    phrase`${optional(howMany)} mana from ${manaSource} was spent to cast ${definiteObjects}`(
      (size, source, { selector }) => compare(statOf({ spentFrom: source }, selector), size?.op ?? '>=', size?.to ?? 1),
    ),
    phrase`at least ${number} mana of the same color was spent to cast ${definiteObjects}`((to, { selector }) =>
      compare(statOf({ spent: 'oneColor' }, selector), '>=', to),
    ),
    phrase`no colored mana was spent to cast ${definiteObjects}`(({ selector }) =>
      compare(statOf({ spent: 'colors' }, selector), '=', 0),
    ),
    phrase`${definiteObjects} is|was|'s the ${ordinal} ${aside(bareDescription)} this turn`(
      ({ selector }, to, it, scope) => {
        if (!/ you cast /.test(scope.text)) refuse('It is not clear whose spells are counted.');
        return compare(statOf({ castAs: it.quality }, selector), '=', to);
      },
    ),
    word(
      "you've been attacked this step",
      matches(
        all(CREATURE),
        and(status('attacking'), whose('attacked', IS_YOU), {
          kind: 'did',
          role: 'subject',
          event: { type: 'attacked' },
          period: 'thisTurn',
        }),
      ),
    ),
    phrase`this ability has been activated ${howMany} times this turn`(({ op, to }) =>
      compare(history({ type: 'abilityActivated', subject: THIS_ABILITY }), op, to),
    ),
  ];
});

/** What can follow "for each" and "the number of". */
export const castingCountables: Phrase<Amount> = rule<Amount>(() => [
  // Rule 702.82b.
  phrase`creature(s) ${definiteObjects} devoured`(({ selector }) => statOf({ mark: 'devoured' }, selector)),
  phrase`unspent ${optional(color)} mana you have`((type) => statOf({ unspent: type ?? 'any' }, YOU)),
  phrase`mana from ${manaSource} [that was] spent to cast ${definiteObjects}`((source, { selector }) =>
    statOf({ spentFrom: source }, selector),
  ),
  phrase`other ${aside(bareDescription)} you've cast before ${definiteObjects} this turn`(({ quality }, { selector }) =>
    statOf({ castBefore: and(quality, YOU_CONTROL) }, selector),
  ),
]);

export const castingAmounts: Phrase<Amount> = rule<Amount>(() => [
  manaAmounts,
  phrase`the greatest ${statName} among ${description} as you cast ${selfWords}`((stat, among, _, scope) =>
    scope.context.targeting || scope.says(/\bdivided\b|\bdistribute\b/i)
      ? refuse('It is needed before the spell is cast.')
      : asCast({ kind: 'stat', stat, of: all(located(among, scope)), take: 'greatest' }, scope.text),
  ),
  phrase`the amount of {s} spent to cast ${definiteObjects}`(({ selector }) =>
    statOf({ spentFrom: { kind: 'has', quality: 'supertype', words: ['Snow'] } }, selector),
  ),
  phrase`the amount of unspent mana you have`(() => statOf({ unspent: 'any' }, YOU)),
  phrase`the amount of mana from ${manaSource} spent to cast ${definiteObjects}`((source, { selector }) =>
    statOf({ spentFrom: source }, selector),
  ),
]);

/** What follows a noun and speaks of its costs, or of how it was cast. */
export const castingQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`that convoked ${either(selfWords, word('it', undefined))}`((_, scope) =>
    scope.isSpell || scope.says(/^When (?:this \w+|~) enters,/)
      ? and(ANYWHERE, is(related('convokers', SELF)))
      : refuse('Another spell may be meant.'),
  ),
  phrase`${playerFilter} cast(s) ${castFrom}`((player, from) => and(whose('controller', player), from)),
  phrase`with a ${keywordName} ability`((name) => has('keyword', name)),
  word('that has an adventure', status('hasAdventure')),
  phrase`with mana cost ${list(manaCost, 'or')}`((costs) =>
    or(
      ...costs.map(({ generic, x, symbols }) =>
        x + symbols.length > 0 ? refuse('Only generic costs are compared.') : statIs('genericCost', '=', generic),
      ),
    ),
  ),
  phrase`${participle} from ${namedZone} this way`((verb, { zones }, scope) =>
    and(ANYWHERE, is(doneSlot(scope, verb)), {
      kind: 'did',
      role: 'result',
      event: { type: 'zoneChanged', from: zones },
      period: 'thisTurn',
    }),
  ),
]);

/** Those that have left the battlefield since count too. */
export const convokerCount: Phrase<Amount> = rule(() => [
  phrase`creature(s) that convoked ${definiteObjects}`(({ selector }) => count(related('convokers', selector))),
]);
