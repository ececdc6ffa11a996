import type { Instruction, TargetSpec } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import { COLOR_NAMES } from '../../model/mana.js';
import { whyNoFighter } from '../combat/unfit.js';
import type { Reference } from '../game/action.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf, placeWords, spelt } from '../game/names.js';
import { whyNeverMade } from '../game/never-made.js';
import type { Entity, GameObject } from '../game/object.js';
import { findReferenced } from '../game/references.js';
import { illegal, type Refusal } from '../game/refusal.js';
import { leaveUnasked } from '../game/unasked.js';
import { current, passOf } from '../layers/board.js';
import { isAppliedTo } from '../layers/pass.js';
import { matches } from '../query/filter.js';
import { candidates, placesOf } from '../query/select.js';
import { whyUnfit } from '../reasons/on-traits.js';
import { type Filling, fillingFor } from './filling.js';
import { misfitWords, onlyWithCost } from './misfit.js';
import { stackMixUp } from './no-targets.js';
import { giverOf, shieldAgainst } from './targeting.js';

// Why something cannot be a target, and why there are too few.

function misfit(game: Game, entity: Entity, spec: TargetSpec, frame: Frame): string {
  const isElsewhere =
    entity.is === 'object' &&
    spec.slot !== 'enchanted' &&
    !placesOf(spec.filter).includes(entity.zone) &&
    (entity.zone !== 'battlefield' || !placesOf(spec.filter).includes('players'));
  const isTaken = [...frame.slots].some(
    ([slot, { entities }]) => !slot.startsWith('event.') && entities?.includes(entity),
  );
  if (isTaken && /\b(?:an)?other\b/i.test(spec.text)) return `it is a target already, and this one must be another`;
  if (/^any (?:(?:other )?target|number of targets)$/i.test(spec.text) && !isElsewhere)
    return 'it is not a creature, player, planeswalker or battle';
  if (entity.is === 'player' && placesOf(spec.filter).includes('players') && spec.slot !== 'enchanted')
    return `${entity.id} ${misfitWords(game, entity, spec, frame)}`;
  const where = isElsewhere ? `is ${placeWords(entity.zone)}, and ` : '';
  return `${entity.is === 'player' ? 'a player' : 'it'} ${where}${misfitWords(game, entity, spec, frame)}`;
}

function unheardOf(game: Game, reference: Reference, legal: readonly Entity[]): string {
  const hint = String(reference).endsWith(' ability') ? ". An ability goes by its source's name alone" : '';
  return `nothing in the game has that name or id${hint}${legal.length > 0 ? `. It can target ${listNames(game, legal)}` : ''}`;
}

/** A sentence, after a space, on the effect that keeps a creature card from being a creature. */
function noLongerCreature(game: Game, entity: Entity | undefined, reason: string): string {
  if (entity?.is !== 'object' || entity.zone !== 'battlefield' || !reason.endsWith('it is not a creature')) return '';
  const [, because] = whyNoFighter(game, entity).split(/^it is not a creature, /);
  return because ? ` That is ${because}.` : '';
}

/** A sentence, after a space, on the effects that have given a permanent the type or the color that is its flaw, or taken it away. */
function changedBy(game: Game, entity: Entity | undefined, reason: string): string {
  const word = /, as it is (?:not )?(?:an? )?([\w'-]+)$/.exec(reason)?.[1]?.toLowerCase();
  if (!word || entity?.is !== 'object' || entity.zone !== 'battlefield') return '';
  const now = current(game, entity);
  const isColor = Object.values(COLOR_NAMES).includes(word);
  const has = ({ colors, types, subtypes, supertypes }: Characteristics): boolean =>
    [...colors.map((it) => COLOR_NAMES[it]), ...types, ...subtypes, ...supertypes].some(
      (it) => it.toLowerCase() === word,
    );
  const isSo = !reason.includes(', as it is not ');
  // Every creature type is not written out among its subtypes.
  if (
    has(now.copiable) === isSo ||
    (isSo && !isColor && now.copiable.abilities.some((it) => it.keyword === 'changeling'))
  )
    return '';
  const steps = passOf(game, entity).steps.filter(
    ({ layer, effect }) => layer === (isColor ? '5' : '4') && isAppliedTo(effect, entity),
  );
  const [only, another] = new Set(steps.map(({ effect }) => effect.frame.source));
  return only && !another && only !== entity ? ` That is because of ${nameOf(game, only)}.` : '';
}

export function notLegal({ game, by, frame, spec, pool }: Filling, reference: Reference): Refusal {
  const found = findReferenced(game, reference);
  // An ability goes by the name of its source, which is the likelier to be meant.
  const meant = found.length > 1 ? found.filter((entity) => entity !== by) : found;
  const places = placesOf(spec.filter);
  const isInPlace = (entity: Entity): boolean => entity.is === 'object' && places.includes(entity.zone);
  meant.sort((first, second) => Number(isInPlace(second)) - Number(isInPlace(first)));
  const fitting = meant.find((entity) => spec.slot === 'enchanted' || matches(game, entity, spec.filter, frame));
  const isAway = meant.length > 0 && meant.every((entity) => entity.is === 'object' && entity.phasedOut);
  const obstacle = isAway
    ? { rule: '702.26b', reason: 'it is phased out' }
    : fitting && shieldAgainst(game, fitting, by, frame);
  const giver = fitting && obstacle && giverOf(game, fitting, obstacle.rule);
  const name = meant[0] ? nameOf(game, meant[0]) : `"${reference}"`;
  const reason =
    obstacle?.reason ?? (meant[0] ? misfit(game, meant[0], spec, frame) : unheardOf(game, reference, pool));
  const unfit = !obstacle && meant[0]?.is === 'object' ? whyUnfit(game, meant[0], spec, frame.ability) : '';
  // A surprising mana value is beside the point if something else is the flaw.
  const isBeside = /mana value/i.test(unfit)
    ? !reason.includes(', as its mana value') && /, as [^"]*$|^it is (?:on|in) /.test(reason)
    : unfit.includes('115.9b') && reason.includes(', as it targets ');
  // What an ability does not do off the battlefield says nothing of a permanent.
  const isOfElsewhere = unfit.includes('(rule 113.6)') && meant[0]?.is === 'object' && meant[0].zone === 'battlefield';
  const surprise =
    (isBeside || isOfElsewhere ? '' : unfit) ||
    noLongerCreature(game, meant[0], reason) ||
    changedBy(game, meant[0], reason);
  return illegal(
    obstacle?.rule ?? '601.2c',
    `${nameOf(game, by)} cannot target ${name}: ${reason}${giver ? `, because of ${nameOf(game, giver)}` : ''}.${surprise}${meant[0] && !obstacle ? onlyWithCost(game, meant[0], by, frame) || stackMixUp(game, meant[0], spec.text) : ''}${meant[0] ? '' : whyNeverMade(game, reference)}`,
    'targets',
  );
}

/** A sentence on why what an answer names is not among the legal targets, if it is not. */
export function whyNotTarget(filling: Filling, named: string): string | undefined {
  const found = findReferenced(filling.game, named);
  if (found.length === 0 || found.some((it) => filling.pool.includes(it))) return undefined;
  // The refusal of an answer has the question's rule, so that of hexproof and its like goes in the sentence.
  const { message, details } = notLegal(filling, named);
  return details.rule === '601.2c' ? message : message.replace(/\.$/, ` (rule ${details.rule}).`);
}

/** The refusal of a mode that has no legal target, told of the one target that the action names. */
export function withNamedTarget(
  game: Game,
  by: GameObject,
  frame: Frame,
  mode: Instruction,
  named: string,
  refusal: string,
): string {
  const [spec, another] = mode.targets;
  const why = spec && !another && whyNotTarget(fillingFor(game, by, frame, spec), named);
  return why ? refusal.replace(/(?<=there is no legal choice).*/s, () => `. ${why}`) : refusal;
}

/** A triggered ability with no legal target asks for none (603.3d). */
export function leaveTargetless(game: Game, [spec]: readonly TargetSpec[], by: GameObject, frame: Frame): void {
  if (spec)
    leaveUnasked(game, { rule: '603.3d', whyNot: (named) => whyNotTarget(fillingFor(game, by, frame, spec), named) });
}

const MOST_SHIELDS_TOLD = 3;

function nothingFits(game: Game, { filter }: TargetSpec, by: GameObject): string {
  const others = String(placesOf(filter)) === 'stack' ? game.stack.filter((it) => it !== by) : [];
  return others.length > 0 ? `that does not fit ${listNames(game, others)}` : 'nothing in the game fits that';
}

/** How the legal targets fall short, and what keeps others that fit from being among them. */
export function shortage({ game, by, frame, spec, pool, min }: Filling): string {
  if (pool.length >= min) return 'each choice leaves none for its other targets';
  const shielded = candidates(game, spec.filter, frame)
    .filter((entity) => entity !== by && !pool.includes(entity))
    .slice(0, MOST_SHIELDS_TOLD)
    .map(
      (entity) =>
        ` It cannot target ${nameOf(game, entity)}: ${shieldAgainst(game, entity, by, frame)?.reason ?? 'it does not fit'}.`,
    );
  const legal =
    pool.length > 0
      ? `only ${pool.length} can be chosen: ${listNames(game, pool)}`
      : `there is no legal choice${shielded.length > 0 ? '' : `: ${nothingFits(game, spec, by)}`}`;
  return `${legal}.${shielded.join('')}`.slice(0, -1);
}

/** What the first of these uses of "target" that has too few legal ones needs, and how they fall short. */
export function lackOfTargets(
  game: Game,
  specs: readonly TargetSpec[],
  by: GameObject,
  frame: Frame,
): string | undefined {
  const short = specs.map((spec) => fillingFor(game, by, frame, spec)).find(({ pool, min }) => pool.length < min);
  return short && `${needOf(short)}, and ${shortage(short)}`;
}

export const needOf = ({ game, spec, frame }: Filling): string =>
  `needs ${spelt(game, spec.text, frame.source).replace(/^Target/, 'target')}${/\bX\b/.test(spec.text) ? ` (X is ${frame.x ?? 0})` : ''}`;
