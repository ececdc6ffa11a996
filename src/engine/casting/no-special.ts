import type { Ability } from '../../model/ability.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, placeWords, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf, current } from '../layers/index.js';
import { stepTakingAbilities } from '../reasons/lost-abilities.js';
import type { Obstacle } from './proposal.js';

const offers = (ability: Ability, name: string): boolean =>
  ability.kind === 'static' &&
  ability.effects.some((effect) => effect.kind === 'specialAction' && effect.name === name);

/** What takes abilities away is found by the permanent as it lies, for it is not face up to be looked at. */
function remover(game: Game, object: GameObject): string {
  const step = stepTakingAbilities(game, object);
  return step ? nameOf(game, step.effect.frame.source) : 'an effect';
}

/** "it ", with what put it there if this request's log tells of that. The card's own name is hidden. */
function manifestedBy({ run: { log } }: Game, { id }: GameObject): string {
  const entered = log.findLast(({ type, object }) => type === 'zoneChanged' && object === id);
  const cause = log.find(({ seq, type }) => seq === entered?.cause && type === 'resolved');
  const name = cause && /^(.+) resolves\.$/.exec(cause.text)?.[1];
  return name ? `it was put there by ${name}, and ` : 'it ';
}

function whyNotTurnedUp(game: Game, object: GameObject, printed: Ability | undefined): Obstacle {
  if (object.zone !== 'battlefield' || !object.faceDown) {
    return { rule: '116.2b', detail: 'it is not a face-down permanent' };
  }
  if (printed) {
    const detail = `face up it would not have ${inQuotes(spelt(game, printed.text, object))}, because of ${remover(game, object)}`;
    return { rule: printed.keyword === 'disguise' ? '702.168d' : '702.37e', detail };
  }
  return object.marks?.has('manifested')
    ? { rule: '701.40b', detail: `${manifestedBy(game, object)}is not a creature card with a mana cost` }
    : { rule: '116.2b', detail: 'it has no morph or disguise, and was not manifested or cloaked' };
}

/** Why a card does not offer the special action of this name, if there is more to say than that it has none. */
export function whyNoSpecial(game: Game, player: Player, object: GameObject, name: string): Obstacle | undefined {
  const controller = controllerOf(game, object);
  if (object.phasedOut) return { rule: '702.26b', detail: 'it is phased out' };
  if (controller !== player) return { rule: '116.2', detail: `it is ${controller.id}'s` };
  const printed = object.card?.whole.abilities.find((ability) => offers(ability, name));
  if (name === 'turnFaceUp') return whyNotTurnedUp(game, object, printed);
  if (name === 'unlock' && current(game, object).subtypes.includes('Room')) {
    const detail = object.zone === 'battlefield' ? 'it has no such locked door' : `it is ${placeWords(object.zone)}`;
    return { rule: '709.5e', detail };
  }
  return (
    printed && {
      rule: '116.2',
      detail: `${inQuotes(spelt(game, printed.text, object))} does not work ${placeWords(object.zone)}`,
    }
  );
}
