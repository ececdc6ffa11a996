import { eventSlot, type Filter } from '../../model/query.js';
import type { Proposal } from '../game/event.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { isPresent } from '../query/traits.js';
import { hasPart } from './changed-fit.js';
import { howItWorks } from './hindsight.js';
import { aloof, aside, takesAsides } from './remark.js';

// Why an object does fit a description, where that is not plain from its name.

const STATS = {
  manaValue: ['mana value', '202.3'],
  power: ['power', '208.1'],
  toughness: ['toughness', '208.1'],
} as const;

const isMeasure = (stat: unknown): stat is keyof typeof STATS => typeof stat === 'string' && stat in STATS;

/** A number that is the very limit of "3 or less" or "4 or greater". */
function onLimit(game: Game, entity: Entity | undefined, filter: Filter | undefined, frame: Frame, when = ''): void {
  if (entity?.is !== 'object' || !filter || entity.faceDown || entity.kind === 'unknown') return;
  const part = partsOf(filter).find((it) => it.kind === 'stat');
  if (part?.kind !== 'stat' || !isMeasure(part.stat) || (part.op !== '<=' && part.op !== '>=')) return;
  const value = current(game, entity)[part.stat];
  if (value !== aloof(game, () => amountOf(game, part.to, frame))) return;
  const [stat, rule] = STATS[part.stat];
  const words = `${nameOf(game, entity)}'s ${stat} is ${value}${when}, which is just ${part.op === '<=' ? 'low' : 'high'} enough`;
  // A rule of its own may have given the number, and why.
  const isTold = (): boolean => [...(game.run.asides?.keys() ?? [])].some((it) => it !== rule && it.startsWith(rule));
  howItWorks(game, rule, () => (isTold() ? undefined : words));
}

/** Called when something becomes a target. */
export function remarkOnFittingTarget(game: Game, { subject, source }: Proposal): void {
  const { frame, parts = [] } = source?.item ?? {};
  for (const { instruction, targets } of parts)
    for (const { slot, filter } of instruction.targets)
      if (frame && subject && targets.get(slot)?.includes(subject)) onLimit(game, subject, filter, frame);
}

/** Called for a triggered ability that goes on the stack. */
export function remarkOnFittingEvent(game: Game, frame: Frame): void {
  const [pattern, other] = frame.ability?.kind === 'triggered' ? frame.ability.on : [];
  if (!pattern || other || !takesAsides(game)) return;
  const role = pattern.result ? 'result' : 'subject';
  const [entity, another] = frame.slots.get(eventSlot(role))?.entities ?? [];
  // Of one that has left, the story has more to say.
  if (!another && entity && isPresent(entity)) onLimit(game, entity, pattern[role], frame, ' as the ability triggers');
}

/** The artifact types that predefined tokens have (111.10). */
const OF_TOKENS: ReadonlySet<string> = new Set(
  'Treasure Food Gold Clue Blood Powerstone Incubator Map Junk Lander Mutagen Vibranium'.split(' '),
);

/** Called when a description finds that a card has this subtype. Clues and Foods are mostly tokens. */
export function remarkOnTokenType(game: Game, card: GameObject, subtype: string): void {
  if (!OF_TOKENS.has(subtype) || card.zone !== 'battlefield' || game.run.board?.busy) return;
  const name = nameOf(game, card);
  const words = `${name} has the artifact type ${subtype}, so it counts as ${withArticle(subtype)} though it is no token`;
  aside(game, '205.3g', () => (hasPart(game, card) ? words : undefined));
}

/** Called when something that is resolving asks for an object's card types, to compare others with. */
export function remarkOnSharedTypes(game: Game, object: GameObject): void {
  const { types } = current(game, object);
  if (types.length < 2 || object.faceDown || !game.run.resolving?.item?.parts.some(asksForShared)) return;
  const all = listWords(types.map((type) => withArticle(type.toLowerCase())));
  const verb = object.gone ? 'was' : 'is';
  aside(game, '205.2b', `${nameOf(game, object)} ${verb} ${all}, so a match with any one of those types is enough`);
}

const asksForShared = ({ instruction }: { instruction: { text: string } }): boolean =>
  /\bshares? an? (?:card|permanent) type\b/.test(instruction.text);
