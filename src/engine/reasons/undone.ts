import type { Effect } from '../../model/effect.js';
import type { Selector } from '../../model/query.js';
import type { Destination } from '../../model/verbs.js';
import { someEffect } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listCounted, nameOf } from '../game/names.js';
import { type Entity, isPlayer } from '../game/object.js';
import { isHidden } from '../game/plain-words.js';
import { resolvingInstructions } from '../game/resolving.js';
import { select } from '../query/select.js';
import { hasKind, resolvingSays } from './gloss.js';
import { clause, type Undone } from './omission.js';
import { aloof } from './remark.js';
import { nameAsToken, zoneWords } from './words.js';

// The words for an effect that does not happen.

/** These ask no question. */
export const isDefinite = (what: Selector): boolean =>
  what.kind === 'self' ||
  what.kind === 'you' ||
  what.kind === 'slot' ||
  (what.kind === 'related' && isDefinite(what.of));

/** Whom or what an effect acts on. */
export function objectOf(effect: Effect): Selector | undefined {
  switch (effect.kind) {
    case 'destroy':
    case 'counter':
    case 'tap':
    case 'untap':
    case 'transform':
    case 'attach':
    case 'cast':
    case 'reveal':
    case 'move':
      return effect.what;
    case 'damage':
      return effect.to;
    case 'addCounters':
    case 'matchCounters':
      return effect.on;
    case 'removeCounters':
    case 'moveCounters':
      return effect.from;
    case 'create':
      return effect.token.kind === 'tokenCopy' && effect.token.of.kind === 'related' ? effect.token.of : undefined;
    case 'lasting':
      return effect.effects[0]?.kind === 'modify' ? effect.effects[0].affected : undefined;
    default:
      return undefined;
  }
}

const MOST_NAMED = 3;

const known = (game: Game, what: Selector | undefined, frame: Frame): readonly Entity[] =>
  what && isDefinite(what) ? aloof(game, () => select(game, what, frame)) : [];

function namesOf(game: Game, entities: readonly Entity[], frame: Frame): string | undefined {
  if (entities.length === 0 || entities.length > MOST_NAMED) return undefined;
  // A card whose ability is used from a hand has been revealed (602.2a).
  if (
    entities.some(
      (it) => (isHidden(it) && it !== frame.source) || (it.is === 'object' && it.faceDown && it.zone === 'exile'),
    )
  )
    return entities.length > 1 ? 'those cards' : 'that card';
  return listCounted(entities.map((it) => (it.is === 'object' ? nameAsToken(game, it) : nameOf(game, it))));
}

function moveWords({ zone }: Destination, name: string | undefined, isReturn: boolean): string {
  if (zone === 'exile') return notTo('exile', name);
  const place =
    zone === 'battlefield' || zone === 'command' ? zoneWords(zone) : `${name ? "its owner's" : 'a'} ${zone}`;
  return isReturn
    ? notTo('return', name, ` to ${place}`)
    : notTo('put', name, ` ${zone === 'battlefield' ? 'onto' : 'into'} ${place}`);
}

const notTo = (verb: string, name: string | undefined, rest = ''): string =>
  name ? `does not ${verb} ${name}${rest}` : `${verb}${verb.endsWith('ch') ? 'es' : 's'} nothing${rest}`;

const kindOf = (counter: string): string => (counter === 'any' ? 'counter' : `${counter} counter`);

/** What a player does not do, and the same where it is not one known player. */
function notByPlayer(effect: Effect, name: string | undefined): [active: string, passive?: string] | undefined {
  switch (effect.kind) {
    case 'move': {
      const { how } = effect;
      if (how !== 'sacrifice' && how !== 'discard' && how !== 'mill') return undefined;
      return [notTo(how, name), `nothing is ${how.replace(/e?$/, 'ed')}`];
    }
    case 'cast':
      return effect.plays !== 'spells'
        ? [notTo('play', name), 'nothing is played']
        : [notTo('cast', name), 'nothing is cast'];
    case 'reveal':
      return [notTo('reveal', name), 'nothing is revealed'];
    case 'draw':
      return ['draws no card', 'no card is drawn'];
    case 'gainLife':
      return ['gains no life', 'no life is gained'];
    case 'loseLife':
      return ['loses no life', 'no life is lost'];
    case 'scry':
    case 'surveil':
    case 'search':
      return [`does not ${effect.kind}`];
    case 'endGame':
      return effect.result === 'draw' ? undefined : [`does not ${effect.result} the game`];
    default:
      return undefined;
  }
}

const RETURNS = /^(?!.*\b[Pp]ut (?!an? \S+ counter)).*\b(?:[Rr]eturn|[Pp]ersist|[Uu]ndying)/s;

function notBySpell(game: Game, effect: Effect, name: string | undefined): string | undefined {
  switch (effect.kind) {
    case 'move':
      return moveWords(effect.to, name, resolvingSays(game, RETURNS) && effect.to.zone !== 'library');
    case 'destroy':
    case 'counter':
    case 'tap':
    case 'untap':
    case 'transform':
    case 'attach':
      return notTo(effect.kind, name);
    case 'damage':
      return `deals no damage${name ? ` to ${name}` : ''}`;
    case 'addCounters':
    case 'matchCounters':
      return `puts no ${kindOf('counter' in effect ? effect.counter : 'any')} on ${name ?? 'anything'}`;
    case 'removeCounters':
    case 'moveCounters':
      return `${effect.kind.replace('Counters', 's')} no ${kindOf(effect.counter)}${name ? ` from ${name}` : ''}`;
    case 'create':
      return name ? `creates no copy of ${name}` : 'creates no token';
    case 'copy':
      return 'makes no copy';
    case 'addMana':
      return 'adds no mana';
    case 'lasting':
      return objectOf(effect) && notTo(name && hasKind(effect, 'control') ? 'change the control of' : 'affect', name);
    default:
      return undefined;
  }
}

const FROM_MANY_SOURCES: ReadonlySet<string> = new Set(['draw', 'gainLife', 'loseLife']);

/** `meant` is what it was to act on, if its own selector does not say. */
export function undoneBy(game: Game, effect: Effect, frame: Frame, meant?: readonly Entity[]): Undone | undefined {
  if (effect.kind === 'reflexive')
    return clause(
      `the ${/^When you do\b/i.test(effect.ability.text) ? '"when you do"' : 'reflexive'} ability does not trigger`,
    );
  const entities = meant ?? known(game, objectOf(effect), frame);
  const name = namesOf(game, entities, frame);
  const object = entities.length === 1 && entities[0]?.is === 'object' ? name : undefined;
  const [active, passive] = notByPlayer(effect, name) ?? [];
  if (!active) {
    const words = notBySpell(game, effect, name);
    return words ? { words, isOwn: true, object } : undefined;
  }
  const [player, another] = known(game, 'player' in effect ? effect.player : undefined, frame).filter(isPlayer);
  const id = another ? undefined : player?.id;
  const words = id ? `${id} ${active}` : passive;
  return words
    ? { words, isOwn: false, player: id, object, needsSource: FROM_MANY_SOURCES.has(effect.kind) }
    : undefined;
}

/** They only prepare or round off another step. */
const AUXILIARY: ReadonlySet<string> = new Set('note reveal shuffle performed tie mark'.split(' '));

/** The steps of an effect, as far as it runs straight through. */
export function stepsOf(effect: Effect): Effect[] {
  if (effect.kind === 'sequence' || effect.kind === 'together') return effect.effects.flatMap(stepsOf);
  if (effect.kind === 'may' || effect.kind === 'forEach' || effect.kind === 'repeat') return stepsOf(effect.effect);
  return AUXILIARY.has(effect.kind) ? [] : [effect];
}

/** Whether what is resolving has another step like one of these, or repeats them. "Draws no card" may then be false. */
export function hasLikeStep(game: Game, steps: readonly Effect[]): boolean {
  const isLike = (it: Effect, step: Effect): boolean =>
    it.kind === step.kind &&
    (it.kind !== 'move' ||
      step.kind !== 'move' ||
      (it.to.zone === step.to.zone &&
        it.how === step.how &&
        !(step.what.kind === 'self' && it.what.kind === 'choose')));
  const isOther = (it: Effect): boolean =>
    it.kind === 'forEach' || it.kind === 'repeat'
      ? someEffect(it.effect, (part) => steps.includes(part))
      : !steps.includes(it) && steps.some((step) => isLike(it, step));
  return resolvingInstructions(game).some(({ effect }) => someEffect(effect, isOther));
}
