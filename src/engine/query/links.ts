import type { Ability } from '../../model/ability.js';
import type { Cost } from '../../model/cost.js';
import { perNode, someNode } from '../../model/walk.js';
import { acquiredAt } from '../game/acquired.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { printedOf } from '../layers/printed.js';

// An ability that an object has acquired is linked only to those that it acquired with it (607.5).

/** The mark of an exiled card: the timestamp of the effect that gave the ability which exiled it. */
const EXILED_BY_GRANT = 'exiledByGrant';

/** Stands for the timestamp of a copy effect that a static ability makes. */
const BY_COPYING = -1;

/** Whether the object has the ability only because it has become a copy of something since it entered. */
function isCopied(game: Game, { source, ability, grant }: Frame): boolean {
  if (!ability || grant || source.zone !== 'battlefield') return false;
  const { copiable } = current(game, source);
  const printed = printedOf(source);
  // Two cards with the same paragraph share its compiled form.
  return (
    copiable.abilities.includes(ability) && (copiable.name !== printed.name || !printed.abilities.includes(ability))
  );
}

/** The timestamp of the effect by which the frame's object has the ability. Nothing for one of its own. */
function originOf(game: Game, frame: Frame): number | undefined {
  const { source, ability } = frame;
  if (!ability || !isCopied(game, frame)) return acquiredAt(frame);
  const copying = game.lasting.findLast(
    ({ affected, fixed }) => affected?.includes(source) && fixed?.some(({ copied }) => copied),
  );
  // "Except it has this ability" keeps the ability that it had.
  const isKept = copying?.frame.source === source && printedOf(source).abilities.includes(ability);
  return isKept ? undefined : (copying?.timestamp ?? BY_COPYING);
}

const exiles = perNode((node: Cost | Ability) => someNode(node, (part) => 'how' in part && part.how === 'exile'));

/** The frame's ability has just exiled the card (607.2a). */
export function linkExiled(game: Game, card: GameObject, frame: Frame): void {
  card.exiledWith = frame.source;
  const timestamp = originOf(game, frame);
  if (timestamp !== undefined) card.marks = new Map(card.marks).set(EXILED_BY_GRANT, timestamp);
}

/** Whether a card that is exiled with some object is one that the frame's ability speaks of. */
export function isLinkedTo(game: Game, frame: Frame, card: Entity): boolean {
  if (card.is !== 'object' || card.exiledWith !== frame.source) return true;
  const timestamp = card.marks?.get(EXILED_BY_GRANT);
  // A state that is written by hand does not say which ability it was.
  if (timestamp === undefined && !printedOf(frame.source).abilities.some(exiles)) return true;
  return timestamp === originOf(game, frame);
}

const choosesLater = perNode(
  (ability: Ability) => ability.kind !== 'static' && someNode(ability, (node) => 'keep' in node),
);

/** What was chosen for the frame's object. An ability that it has since copied is not linked to that choice (607.5a). */
export function linkedChoice(game: Game, frame: Frame): Binding | undefined {
  const { source } = frame;
  if (!source.chosen || !isCopied(game, frame)) return source.chosen;
  const choseAsItself = printedOf(source).abilities.some((ability) => someNode(ability, (node) => 'keep' in node));
  return choseAsItself && !current(game, source).copiable.abilities.some(choosesLater) ? undefined : source.chosen;
}

/** What a spell's cost exiles is linked to it only if the ability that gives that cost is printed on it (607.2q). */
export const payingFrame = (cost: Cost, own: Frame, giving: Frame | undefined): Frame =>
  giving?.grant && !own.grant && exiles(cost) ? { ...own, grant: giving.grant } : own;
