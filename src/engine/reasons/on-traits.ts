import type { Ability, TargetSpec } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { Card } from '../../model/characteristics.js';
import type { StaticEffect } from '../../model/continuous.js';
import { COLOR_NAMES, formatMana, isColor } from '../../model/mana.js';
import type { Filter, Quality, Stat } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, placeWords } from '../game/names.js';
import type { Current, GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { permanentsWith } from '../query/traits.js';
import { resolvingSays } from './gloss.js';
import { howItWorks } from './hindsight.js';
import { keywordRule } from './keyword-rules.js';
import { termIn } from './on-terms.js';
import { aside, footnote, remark, takesAsides } from './remark.js';

// An ability looks at an object whose type, color or number is not what a glance at the card would suggest.

type Finding = [rule: string, words: (name: string) => string];

/** In a library that is longer, a card that stays there is one of many that were passed over. */
const SHORT_LIBRARY = 8;

/** These are true of many cards that are looked at, and seldom the surprise. */
const PLAIN: readonly string[] = ['105.2b', '111.3', '205.3i', '202.2e', '202.3a'];

/** A spell that is one part of its card. */
const AS_ONE_PART: readonly string[] = ['709.3b', '715.3b', '720.3b'];

const OF_COLOR: readonly string[] = ['105.2b', '111.3', '202.2b', '202.2d', '202.2e', '702.114a'];

const hasPart = ({ run }: Game, { id }: GameObject): boolean =>
  run.log.some(({ object, source, target }) => object === id || source === id || target === id);

/** Every possible target is looked at, and the color of the source is looked at for each that has protection. */
function isBesideThePoint(game: Game, object: GameObject, rule: string): boolean {
  if (rule === '202.3a' && object.zone === 'battlefield')
    return !hasPart(game, object) && game.run.log.some(({ type }) => type === 'targeted');
  // A card that stays in a library has only been tried against a description, unless a search passed it over.
  if (rule === '202.3a' && object.zone === 'library' && !object.gone)
    return !game.run.log.some(({ type }) => type === 'searched');
  const guarded = OF_COLOR.includes(rule) ? permanentsWith(game, 'protection') : [];
  return guarded.length > 0 && hasPart(game, object) && !guarded.some((it) => hasPart(game, it));
}

function tell(game: Game, object: GameObject, finding: Finding | undefined): void {
  if (!finding) return;
  const [rule, words] = finding;
  const isSeenPart = (): boolean =>
    rule === '715.4' &&
    game.run.log.some(
      ({ type, text }) => (type === 'lookedAt' || type === 'revealed') && text.includes(nameOf(game, object)),
    );
  const isPassedOver = (): boolean =>
    object.zone === 'library' && !object.gone && object.owner.library.length > SHORT_LIBRARY && !isSeenPart();
  // Each face is looked at as a spell before one is chosen.
  const isOtherFaceCast = (name: string): boolean =>
    AS_ONE_PART.includes(rule) &&
    game.run.log.findLast((it) => it.type === 'spellCast' && it.object === object.id)?.text.includes(name) === false;
  // A card is also looked at as the spell that it would be.
  const isNeverCast = (): boolean =>
    rule === '202.3e' && object.zone === 'stack' && !object.gone && !game.stack.includes(object);
  (rule === '111.4' ? footnote : PLAIN.includes(rule) ? howItWorks : aside)(game, rule, () => {
    const name = nameOf(game, object);
    const isIdle = isPassedOver() || isNeverCast() || isOtherFaceCast(name) || isBesideThePoint(game, object, rule);
    return isIdle ? undefined : words(name);
  });
}

const isLookedAt = (game: Game, { kind }: GameObject): boolean =>
  !game.run.board?.busy && takesAsides(game) && kind !== 'unknown' && kind !== 'ability';

/** Which face of a card counts where it is. */
function ofFaces({ card, zone, face }: GameObject): Finding | undefined {
  // Outside the stack, a card has a face only while it is supposed to be played.
  if (zone === 'battlefield' || (zone === 'stack') === (face === undefined)) return undefined;
  const where = (): string => placeWords(zone);
  switch (card?.layout) {
    case 'split':
      if (zone === 'stack') return ['709.3b', (name) => `On the stack only ${name} counts, not the card's other half`];
      return ['709.4', (name) => `While it is ${where()}, ${name} is one card, with both halves combined`];
    case 'adventure': {
      const [section, part] = card.faces[1]?.subtypes.includes('Omen') ? ['720', 'Omen'] : ['715', 'Adventure'];
      if (zone === 'stack')
        return [`${section}.3b`, (name) => `On the stack ${name} has only the ${part}'s characteristics`];
      return [`${section}.4`, (name) => `While ${name} is ${where()}, its ${part} does not count`];
    }
    case 'modal':
    case 'transform':
      return zone === 'stack'
        ? undefined
        : ['712.8a', (name) => `While it is ${where()}, ${name} has only its front face`];
    default:
      return undefined;
  }
}

/** The faces of a card matter to a question about a type only if they differ on it. */
function ofTypeOfFaces(game: Game, object: GameObject, type: string): Finding | undefined {
  const [rule, words] = ofFaces(object) ?? [];
  const faces = object.card?.faces.map(({ types }) => types.includes(type)) ?? [];
  if (!rule || !words || !faces.includes(true) || !faces.includes(false)) return undefined;
  const has = current(game, object).types.includes(type);
  // That a card has the type of its front surprises nobody, unless it is wanted for its other part.
  const isUnwanted = rule === '715.4' && resolvingSays(game, /\bnoncreature\b[^.]* card/);
  if (has && !isUnwanted && rule !== '709.4' && rule !== '715.3b' && rule !== '720.3b') return undefined;
  const is = has ? 'is' : 'is not';
  return [rule, (name) => `${words(name)}, so it ${is} ${withArticle(type.toLowerCase())}`];
}

const changesOwnType = perNode(({ whole }: Card) =>
  whole.abilities.some(
    (ability) =>
      ability.kind === 'static' &&
      ability.zones.length === 1 &&
      ability.effects.some(
        (it) =>
          it.kind === 'modify' &&
          it.affected.kind === 'self' &&
          it.changes.some((change) => change.kind === 'remove' && change.quality === 'type'),
      ),
  ),
);

const ofIdleAbility = ({ card, zone }: GameObject): Finding | undefined =>
  card && zone !== 'battlefield' && changesOwnType(card)
    ? [
        '113.6',
        (name) =>
          `While it is ${placeWords(zone)}, ${name} is a creature: the ability that says otherwise works only on the battlefield`,
      ]
    : undefined;

const basicTypesOf = ({ subtypes }: Current): string[] => subtypes.filter((type) => BASIC_LAND_TYPES.has(type));

function ofLandTypes(now: Current, word: string): Finding | undefined {
  if (!now.types.includes('Land') || now.supertypes.includes('Basic')) return undefined;
  if (word === 'Basic') {
    const types = basicTypesOf(now);
    if (types.length === 0) return undefined;
    return [
      '305.8',
      (name) =>
        `${name} is not a basic land, though it has the ${types.length > 1 ? 'types' : 'type'} ${listWords(types)}`,
    ];
  }
  if (!now.subtypes.includes(word)) return undefined;
  if (!BASIC_LAND_TYPES.has(word)) return ['205.3i', (name) => `${name} has the land type ${word}`];
  return ['205.3i', (name) => `${name} counts as ${withArticle(word)}: it has that land type, though it is not basic`];
}

function ofColor(
  { manaCost, colors, keywords, types, copiable }: Current,
  { kind, card, copyOf }: GameObject,
): Finding | undefined {
  if (types.includes('Land') && colors.length === 0)
    return ['202.2b', (name) => `${name} is colorless, whatever mana it makes`];
  if (keywords.includes('devoid') && colors.length === 0)
    return ['702.114a', (name) => `${name} has devoid, so it is colorless`];
  const named = (): string => listWords(colors.filter(isColor).map((color) => COLOR_NAMES[color]));
  if (colors.length === 0) return undefined;
  // An effect has changed its colors, so its cost and its making explain nothing.
  if (colors.join() !== copiable.colors.join()) return undefined;
  if (!manaCost && kind === 'token')
    return ['111.3', (name) => `${name} is ${named()}, as the effect that created it says`];
  if (!manaCost && kind === 'card' && !copyOf && card?.whole.colors.length)
    return ['202.2e', (name) => `${name} has no mana cost, but is ${named()}`];
  if (manaCost?.symbols.some(({ types, phyrexian }) => phyrexian || types.length > 1))
    return ['202.2d', (name) => `${name} is ${named()}, however its cost is paid`];
  return colors.length > 1
    ? ['105.2b', (name) => `${name} is ${named()}, and counts as each of those colors`]
    : undefined;
}

function ofTokenName(game: Game, token: GameObject, word: string): Finding | undefined {
  if (token.kind !== 'token' || !word.endsWith(' Token') || current(game, token).name !== word) return undefined;
  return ['111.4', () => `A token that is given no name is named for its subtypes, here "${word}"`];
}

function ofWord(game: Game, object: GameObject, quality: Quality, word: string, isAsked = false): Finding | undefined {
  if (quality === 'type')
    return ofTypeOfFaces(game, object, word) ?? (word === 'Creature' ? ofIdleAbility(object) : undefined);
  if (quality === 'name') return object.card?.layout === 'split' ? ofFaces(object) : ofTokenName(game, object, word);
  const now = current(game, object);
  // That a basic land has no color would be told of every board.
  if (quality === 'color') {
    const matters =
      isAsked || now.colors.includes(word) || (now.colors.length === 0 && !now.supertypes.includes('Basic'));
    return matters ? ofColor(now, object) : undefined;
  }
  if (quality === 'supertype') return word === 'Basic' ? ofLandTypes(now, word) : undefined;
  if (now.types.includes('Land')) return ofLandTypes(now, word);
  if (now.types.includes('Kindred') && now.subtypes.includes(word))
    return ['308.2', (name) => `${name} is a kindred card, so it has the type ${word} whether or not it is a creature`];
  if (now.everyCreatureType && now.keywords.includes('changeling'))
    return ['702.73a', (name) => `${name} has changeling, so it has every creature type`];
  return undefined;
}

/** Called when a description asks whether an object has this word. */
export function remarkOnWord(game: Game, object: GameObject, quality: Quality, word: string): void {
  // Nothing is surprising about the type of an ordinary card that has only one.
  if (quality === 'type' && object.card?.layout === 'normal' && object.card.whole.types.length === 1) return;
  if (isLookedAt(game, object)) tell(game, object, ofWord(game, object, quality, word));
}

const watchesManaValues = perNode(({ whole }: Card) =>
  whole.abilities.some(
    (it) => it.kind === 'triggered' && someNode(it.on, (node) => Object.values(node).includes('manaValue')),
  ),
);

const isWatcher = ({ card }: GameObject): boolean => card !== undefined && watchesManaValues(card);

function ofManaValue(game: Game, object: GameObject, { manaCost, manaValue, types }: Current): Finding | undefined {
  const { zone, cast, card, face, copyOf } = object;
  const because = (rule: string, why: string): Finding => [
    rule,
    (name) => `The mana value of ${name} is ${manaValue}, ${why}`,
  ];
  // As it is cast, its own abilities are tried on it, though they do not work there.
  if (zone === 'stack' && !game.run.resolving && isWatcher(object) && !game.battlefield.some(isWatcher))
    return undefined;
  if (manaCost?.x && zone === 'stack')
    return ['202.3e', (name) => `On the stack, where X counts, the mana value of ${name} is ${manaValue}`];
  if (manaCost?.x) return because('202.3e', 'as X is 0 anywhere but on the stack');
  if (card?.layout === 'transform' && face === 1 && !copyOf && object.kind === 'card')
    return because('202.3b', 'that of its front face');
  if (!manaCost) {
    const isPlainLand =
      types.includes('Land') &&
      (zone === 'battlefield' || !!game.run.paying || (zone === 'hand' && !game.run.resolving));
    return isPlainLand || manaValue > 0 ? undefined : because('202.3a', 'as it has no mana cost');
  }
  if (copyOf && object.gone && zone === 'battlefield')
    return ['608.2h', (name) => `The mana value of ${name} is taken as it last was on the battlefield, ${manaValue}`];
  if (copyOf || object.kind === 'token') return because('707.2', 'as its mana cost is copied too');
  if (manaCost.symbols.some(({ generic }) => generic))
    return because('202.3f', 'as a hybrid symbol counts as its larger half');
  if (manaCost.symbols.some(({ phyrexian }) => phyrexian)) return because('202.3g', 'however it is paid for');
  if (zone === 'battlefield' && card?.layout === 'split')
    return because('709.5', 'as only an unlocked door has a mana cost');
  const isPaidFor = zone === 'stack' || (zone === 'battlefield' && !!game.run.resolving && hasPart(game, object));
  if (isPaidFor && cast?.spent.length && cast.spent.length !== manaValue) return because('202.3', 'whatever was paid');
  const [rule, words] = ofFaces(object) ?? [];
  return rule && words ? [rule, (name) => `${words(name)}, so its mana value is ${manaValue}`] : undefined;
}

const RECENT_EVENTS = 8;

const setsSize = (effect: StaticEffect): boolean =>
  effect.kind === 'modify' && effect.changes.some(({ kind }) => kind === 'basePT');

const changesSize = (effect: StaticEffect): boolean =>
  effect.kind === 'modify' && effect.changes.some(({ kind }) => kind === 'basePT' || kind === 'boost');

function ofSize(game: Game, object: GameObject, now: Current): Finding | undefined {
  const size = `${now.power}/${now.toughness}`;
  if (object.zone !== 'battlefield') {
    const isDefined = now.abilities.some(({ ability }) => definesSize(ability));
    if (!isDefined || now.power === undefined) return undefined;
    return [
      '604.3',
      (name) => `${name} is ${size} even off the battlefield, as the ability that defines its size works in every zone`,
    ];
  }
  if (!now.base || !game.run.depth || object.gone) return undefined;
  if (!game.history.thisTurn.slice(-RECENT_EVENTS).some(({ result }) => result === object)) return undefined;
  const isGrowth = ({ type, rule, object: id, target }: LogEntry): boolean =>
    (type === 'attached' || (type === 'countersAdded' && rule !== '122.6')) &&
    (id === object.id || target === object.id);
  const hasGrown =
    game.lasting.some(({ node, affected }) => affected?.includes(object) && node.effects.some(changesSize)) ||
    game.run.log.slice(-RECENT_EVENTS).some(isGrowth);
  return hasGrown ? undefined : ['603.6b', (name) => `${name} is ${size} from the moment that it enters`];
}

function ofBase(stat: 'power' | 'toughness', now: Current): Finding | undefined {
  const base = now.base?.[stat];
  if (base === undefined || base === now[stat]) return undefined;
  return [
    '208.4b',
    (name) => `${name}'s base ${stat} is ${base}, though counters or effects make its ${stat} ${now[stat]}`,
  ];
}

const definesSize = (ability: Ability): boolean =>
  ability.kind === 'static' && ability.defining === true && ability.effects.some(setsSize);

/** Called for a creature that dies of having no toughness. */
export function remarkOnLostSize(game: Game, creature: GameObject): void {
  const { abilities, copiable, base, toughness } = current(game, creature);
  const isLost = copiable.abilities.some((it) => definesSize(it) && !abilities.some(({ ability }) => ability === it));
  if (isLost && !copiable.toughness && !(base?.toughness ?? toughness))
    remark(
      game,
      ['208.5', '613.1f'],
      `${nameOf(game, creature)} has lost the ability that sets its toughness, so that is 0`,
    );
}

function ofNumber(game: Game, object: GameObject, stat: Stat, now: Current): Finding | undefined {
  if (stat === 'manaValue') return ofManaValue(game, object, now);
  if (stat === 'basePower' || stat === 'baseToughness')
    return ofBase(stat === 'basePower' ? 'power' : 'toughness', now);
  if (stat === 'colors') return ofColor(now, object);
  return stat === 'power' || stat === 'toughness' ? ofSize(game, object, now) : undefined;
}

/** Called when an object's mana value, power or toughness is read. */
export function remarkOnNumber(game: Game, object: GameObject, stat: Stat, now: Current): void {
  if (isLookedAt(game, object)) tell(game, object, ofNumber(game, object, stat, now));
}

function ofSeveralTypes({ types, copiable }: Current, unwanted: Filter): Finding | undefined {
  if (unwanted.kind !== 'has' || 'kind' in unwanted.words || types.length < 2) return undefined;
  const type = unwanted.words.find((word) => types.includes(word));
  // A type that it is only given needs more than this to be understood.
  return type && copiable.types.includes(type)
    ? ['205.2b', (name) => `${name} is ${withArticle(type.toLowerCase())}, whatever other types it has`]
    : undefined;
}

/** Called for an object that does not fit a description, which may rule out one of its types. */
export function remarkOnSeveralTypes(game: Game, object: GameObject, filter: Filter): void {
  if (filter.kind === 'and') for (const part of filter.filters) remarkOnSeveralTypes(game, object, part);
  else if (filter.kind === 'not') tell(game, object, ofSeveralTypes(current(game, object), filter.filter));
}

function findingFor(game: Game, object: GameObject, filter: Filter): Finding | undefined {
  switch (filter.kind) {
    case 'and':
    case 'or':
      return filter.filters.map((part) => findingFor(game, object, part)).findLast(Boolean);
    case 'not':
      return ofSeveralTypes(current(game, object), filter.filter) ?? findingFor(game, object, filter.filter);
    case 'has': {
      const [word = ''] = 'kind' in filter.words ? [] : filter.words;
      return filter.quality === 'keyword' ? undefined : ofWord(game, object, filter.quality, word, true);
    }
    case 'stat':
      return ofNumber(game, object, filter.stat, current(game, object));
    case 'status':
      return filter.status === 'card' && object.kind === 'token' ? ['111.6', () => 'A token is not a card'] : undefined;
    default:
      return undefined;
  }
}

/** A sentence to add to an error, if there is a surprise in why an object does not fit a description. */
export function whyUnfit(game: Game, object: GameObject, spec: TargetSpec, asker?: Ability): string {
  const [rule, words] = (object.kind !== 'ability' && findingFor(game, object, spec.filter)) || [];
  if (words) return ` ${words(nameOf(game, object))} (rule ${rule}).`;
  const ofKeyword = keywordRule(asker);
  return ofKeyword ? ` That is what ${asker?.keyword} asks for (rule ${ofKeyword}).` : termIn(spec);
}

/** Called when a description asks whether a commander is one. */
export function remarkOnCommander(game: Game, object: GameObject): void {
  if (isLookedAt(game, object) && current(game, object).controller !== object.owner)
    tell(game, object, ['903.3', (name) => `${name} is a commander whoever controls it`]);
}

/** Called when the mana that was spent on a spell is asked about. */
export function remarkOnSpent(game: Game, spell: GameObject, what: string): void {
  if (!isLookedAt(game, spell)) return;
  const spent = spell.cast?.spent ?? [];
  if (what === 'colors' && spent.includes('C'))
    tell(game, spell, ['105.4', (name) => `The {C} that was spent on ${name} is colorless, which is not a color`]);
  else if (spell.kind === 'copy') tell(game, spell, ['707.10', (name) => `No mana was spent on the copy of ${name}`]);
  else {
    const name = nameOf(game, spell);
    const words =
      spent.length > 0 ? `The mana actually spent on ${name} was ${formatMana(spent)}` : `No mana was spent on ${name}`;
    aside(game, '601.2h', words);
  }
}
