import type { Ability } from '../../../model/ability.js';
import { all, and, exists, has, IS_YOU, PLAYER, slot, status, within, YOU, YOU_CONTROL } from '../../../model/build.js';
import { PERMANENT_TYPES } from '../../../model/card-types.js';
import type { CastingTerms, Departure, Permit, PlayPermission } from '../../../model/casting.js';
import { SPENT_ON } from '../../../model/casting.js';
import type { Duration, StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter, Selector } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  later,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  token,
  word,
  words,
  written,
} from '../../parse/combinators.js';
import { statOf } from '../amounts.js';
import { duration } from '../durations.js';
import { abilitiesOf } from '../keywords/expand.js';
import { rest } from '../layouts/sections.js';
import { paid } from '../nouns/adjectives.js';
import { simpleDescription } from '../nouns/descriptions.js';
import { definiteObjects } from '../nouns/objects.js';
import { onePlayer } from '../nouns/players.js';
import { namedZone } from '../nouns/zones.js';
import { manaCost, number } from '../numbers.js';
import { consequence, servesLands } from './consequences.js';
import { gerundCost } from './gerunds.js';
import { freedom } from './mana-rules.js';
import { LIFE_FOR_MANA } from './other-costs.js';
import { type Playable, playable, selectorOf } from './playable.js';
import { spells } from './spells.js';

// Permission to play cards: always, for a time, or as something resolves (608.2g).

/** What the words after the cards add. */
interface Rider extends CastingTerms {
  duration?: Duration;
  /** It must be cast with that alternative cost of its own. */
  using?: string;
  asAdventure?: true;
  isForced?: true;
}

const EXILED_INSTEAD: Departure = { zone: 'exile', when: 'graveyard', rule: '614.1a' };
const THE_SPELLS = '(it|them|that spell|those spells|spells this way|a spell this way)';

const spendAnything: Phrase<Rider> = rule<Rider>(() => [
  phrase`(you|they|that player) may spend mana ${flag('from snow sources')} as though it were ${freedom} to cast ${word(THE_SPELLS, true)}`(
    (isOfSnow, manaAs) => {
      if (isOfSnow && manaAs !== 'anyColor') refuse('Such mana stands only for colours.');
      return { manaAs: isOfSnow ? 'snowAsAnyColor' : manaAs };
    },
  ),
  phrase`${freedom} can be spent to cast ${word(THE_SPELLS, true)}`((manaAs) => ({ manaAs })),
]);

/** What is paid as much of as the spell's mana value. */
const forManaValue: Phrase<Cost> = rule(() => {
  const amount = statOf('manaValue', slot(SPENT_ON));
  const energy: Cost = { actions: [{ kind: 'removeCounters', from: YOU, counter: 'energy', amount, paid: true }] };
  const paidWith = words<Cost>({ life: LIFE_FOR_MANA, 'an amount of {e}': energy });
  return [phrase`${paidWith} equal to (its|the spell 's|that spell 's) mana value`((cost) => cost)];
});

const price: Phrase<Cost> = rule(() => [phrase`paying ${forManaValue}`((cost) => cost), gerundCost]);

const rider: Phrase<Rider> = rule<Rider>(() => [
  word('without paying (its mana cost|their mana costs)', { cost: {} }),
  word('[and] as though it|they had flash', { timing: 'instant' }),
  word('transformed', { shape: 'transformed' }),
  word('as an adventure', { asAdventure: true }),
  word('if able', { isForced: true }),
  map(duration, (lasts) => ({ duration: lasts })),
  phrase`by ${price} rather than paying (its mana cost|their mana costs)`((cost) => ({ cost })),
  phrase`by ${price} in addition to [paying] its|their other costs`((extra) => ({ extra })),
  phrase`using its ${token(({ word: text }) => (['blitz', 'bestow', 'dash', 'mutate'].includes(text) ? text : undefined))} ability`(
    (using) => ({ using }),
  ),
  phrase`[,] and ${spendAnything}`((found) => found),
]);

/** Sentences that go on about the spell. */
const afterword: Phrase<Rider> = rule<Rider>(() => [
  spendAnything,
  phrase`if (you cast a spell this way|you do) , ${either<Rider>(
    spendAnything,
    phrase`pay ${forManaValue} rather than pay|paying its mana cost`((cost) => ({ cost })),
    word('you may cast it as though it had flash', { timing: 'instant' }),
  )}`((found) => found),
  phrase`if ${words<Rider>({
    '(that spell|a spell cast this way)': {},
    'an instant or sorcery spell cast this way': { unlessPermanent: true },
  })} would be put into a|your|their graveyard [this turn] , exile it instead`((which) => ({
    leavesTo: EXILED_INSTEAD,
    ...which,
  })),
  phrase`(a spell|each spell) cast this way costs ${manaCost} more to cast`((mana) =>
    mana.x > 0 ? refuse('Nothing says what X is.') : { extra: { mana } },
  ),
  phrase`(that copy costs|a spell cast this way costs|spells you cast this way cost) ${manaCost} less to cast`(
    ({ generic, x, symbols }) =>
      x + symbols.length > 0 ? refuse('Only generic mana comes off.') : { extra: { less: generic } },
  ),
]);

function combined(all: Rider[]): Rider {
  const keys = all.flatMap((one) => Object.keys(one));
  return new Set(keys).size < keys.length ? refuse('It says one thing twice.') : Object.assign({}, ...all);
}

const lastingRiders: Phrase<Rider> = rule(() => [
  phrase`${riders} ${consequence}`((said, onCast) => (onCast ? { ...said, onCast } : said)),
]);

const riders: Phrase<Rider> = rule(() => [
  phrase`${orDefault(many(rider), [])} ${orDefault(many(phrase`. ${afterword}`((found) => found)), [])}`(
    (first, second) => combined([...first, ...second]),
  ),
]);

function permitOf(
  { plays, spell, land }: Playable,
  { duration: _, using, asAdventure, isForced: __, ...terms }: Rider,
): Permit {
  const ways = [...(using ? [paid(using)] : []), ...(asAdventure ? [has('subtype', 'Adventure')] : [])];
  const kind = ways.length > 0 ? and(spell ?? and(), ...ways) : spell;
  return {
    plays,
    ...(kind && { spell: kind }),
    ...(land && { land }),
    ...(Object.keys(terms).length > 0 && { terms }),
  };
}

/** A room's "you may play them" states no duration, and so has none (611.2a). */
const isOpenEnded = ({ plays }: Playable, { bearer }: Scope): boolean =>
  plays === 'both' && bearer.types.includes('Dungeon');

/** As something resolves, "play lands and cast spells from among them" is one offer of them all. */
function asOneOffer([first, second, ...more]: Playable[]): Playable | undefined {
  if (!second) return first;
  const isWhole =
    first?.plays === 'lands' && second.plays === 'spells' && first.most === 'any' && second.most === 'any';
  return isWhole && more.length === 0 ? { ...first, plays: 'both', spell: second.spell } : undefined;
}

/** "The exiled card" is each of them, if a linked ability has exiled several (607.3), and so is "the copy" of it (707.12a). */
const isOfLinkedCards = (scope: Scope): boolean =>
  (/^(play|cast) the exiled card/.test(scope.text) ||
    (/^cast the copy\b/.test(scope.text) && scope.follows(/\bcopy the exiled card\b/i))) &&
  !outcomeOf(scope, 'exiled');

export const castVerbs: Phrase<Effect> = rule<Effect>(() => [
  // Whatever is done is done only if able (609.3).
  phrase`${playable} ${riders} [if able]`((all, said, scope) => {
    const what = asOneOffer(all);
    if (!what || said.duration || scope.context.duration) refuse('That lasts for a time.');
    if (said.isForced && (!what.named || what.most !== 1 || scope.follows(/\bmay$/)))
      refuse('It is not clear what must be cast.');
    if (isOpenEnded(what, scope)) refuse('That lasts while the cards stay where they are.');
    if (/^cast this spell\b/i.test(scope.text)) refuse('That is said of a spell before it resolves.');
    const effect: Effect = {
      kind: 'cast',
      player: scope.actor,
      what: selectorOf(what),
      ...permitOf(what, said),
      ...(what.most !== 1 && { upTo: what.most }),
      ...(what.most === 1 && isOfLinkedCards(scope) && { each: true }),
    };
    return scope.did(effect, 'cast');
  }),
]);

function permissions(
  offered: Playable[],
  said: Rider,
  players: Selector,
  scope: Scope,
  perTurn?: Filter,
): PlayPermission[] {
  const { resolving, duration: stated } = scope.context;
  if (said.isForced) refuse('A permission forces nothing.');
  if (said.duration) scope.state.duration = said.duration;
  if (resolving && !said.duration && !stated && !offered.every((what) => isOpenEnded(what, scope)))
    refuse('It does not say for how long.');
  return offered.map((what): PlayPermission => {
    const isLimited = what.most !== 'any' && !(what.named && !what.named.plural);
    if (isLimited && (what.most !== 1 || (!resolving && !perTurn))) refuse('It does not say how often.');
    if (!resolving && what.named?.selector.kind === 'self') scope.worksFrom('hand');
    if (said.onCast && what.plays !== 'spells' && !servesLands(said.onCast, scope))
      refuse('That is done only for a spell.');
    if (perTurn && what.most !== 1) refuse('It does not say how often.');
    const limit: PlayPermission['limit'] = perTurn ? { perTurn: 1 } : isLimited ? 'once' : undefined;
    return {
      kind: 'mayPlay',
      players,
      cards: perTurn ? and(what.cards, perTurn) : what.cards,
      ...permitOf(what, said),
      ...(limit && { limit }),
    };
  });
}

const extraLands: Phrase<{ amount?: Amount }> = rule<{ amount?: Amount }>(() => [
  word('an additional land', { amount: 1 }),
  phrase`[up to] ${number} additional lands`((amount) => ({ amount })),
  word('any number of lands', {}),
]);

export const permissionPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`may ${playable} ${lastingRiders}`((all, said, scope) => permissions(all, said, scope.subject.selector, scope)),
  phrase`may look at and ${playable} ${lastingRiders}`((all, said, scope) => {
    const player = scope.subject.selector;
    if (!scope.context.resolving) refuse('Nothing is looked at now.');
    for (const { cards } of all) scope.first({ kind: 'look', what: { kind: 'all', filter: cards }, player });
    return permissions(all, said, player, scope);
  }),
  phrase`may play ${extraLands} ${words({ '(on|during) each of your|their turns': false, 'this turn': true })}`(
    (more, isToday, scope) => {
      if (isToday) scope.state.duration = { kind: 'endOfTurn' };
      return [{ kind: 'rule', rule: 'additionalLands', affected: asFilter(scope.subject), ...more }];
    },
  ),
  phrase`may look at the top card of your library any time`((scope) => [
    { kind: 'rule', rule: 'seesTopCard', affected: asFilter(scope.subject) },
  ]),
  phrase`play(s) with the top card of their library|libraries revealed`((scope) => [
    { kind: 'rule', rule: 'topCardRevealed', affected: asFilter(scope.subject) },
  ]),
]);

const ON_YOUR_TURN: Filter = { kind: 'where', condition: { kind: 'during', turnOf: IS_YOU } };

export const permissionStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${words<Filter>({ 'once during each of your turns': ON_YOUR_TURN, 'once each turn': and() })} , you may ${playable} ${lastingRiders}`(
    (when, all, said, scope) =>
      all.length > 1 ? refuse('They would share one use.') : permissions(all, said, { kind: 'you' }, scope, when),
  ),
  word('play with the top card of your library revealed', [
    { kind: 'rule', rule: 'topCardRevealed', affected: IS_YOU },
  ]),
  // With no zone named, it is a price for spells that may be cast anyway (118.9).
  phrase`you may cast ${spells} ${riders}`(
    (kind, { duration: lasts, using, asAdventure, isForced, ...terms }, scope) =>
      terms.cost &&
      !(lasts || using || asAdventure || isForced) &&
      !scope.context.resolving &&
      /^you may cast (?!an? )(?!.*\bfrom\b).*\bspells\b.* by /i.test(scope.text)
        ? [{ kind: 'alternativeCost', of: and(kind, YOU_CONTROL), terms }]
        : refuse('It does not say from where.'),
  ),
  phrase`during each player 's turn , that player may ${later(playable)} ${later(lastingRiders)}`(
    (what, how, scope) => {
      const player = onePlayer(all(and(PLAYER, status('activePlayer'))), scope).selector;
      const offered = what(scope);
      return offered.length > 1
        ? refuse('They would share one use.')
        : permissions(offered, how(scope), player, scope, and());
    },
  ),
]);

/** Each type's permission is used up by itself. */
export const onePerType: Phrase<Ability[]> = rule(() => [
  phrase`during each of your turns , you may ${flag('play a land and')} cast a permanent spell of each permanent type from ${written(namedZone)} .`(
    (withLand, where) =>
      PERMANENT_TYPES.filter((type) => withLand || type !== 'Land').flatMap((type) => {
        const noun = `${/^[AE]/.test(type) ? 'an' : 'a'} ${type.toLowerCase()}`;
        const deed = type === 'Land' ? 'play a land' : `cast ${noun} spell`;
        return abilitiesOf(`Once during each of your turns, you may ${deed} from ${where}.`);
      }),
  ),
  phrase`during each of your turns , you may play a land and cast ${written(phrase`a|an ${simpleDescription}`((it) => it))} from ${rest}`(
    (spell, where, { text }) =>
      ['play a land', `cast ${spell}`].flatMap((deed) =>
        /\.\s/.test(where)
          ? refuse('It is not clear what goes with each.')
          : abilitiesOf(`Once during each of your turns, you may ${deed} from ${where}`).map((ability) => ({
              ...ability,
              text,
            })),
      ),
  ),
]);

/** It lasts while any of the cards is still there; each card's own permission ends as it leaves. */
export const whileExiled: Phrase<Duration> = rule<Duration>(() => [
  phrase`for as long as ${aside(definiteObjects)} remain(s) exiled`((noun) => ({
    kind: 'while',
    condition: exists(and(within('exile'), asFilter(noun))),
  })),
]);
