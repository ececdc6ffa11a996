import { withPaid } from '../../engine/casting/announce.js';
import { type Brought, bring } from '../../engine/casting/cast.js';
import { effectsFor } from '../../engine/casting/effects-on.js';
import { newProposed } from '../../engine/casting/proposal.js';
import { namesOf, termsOf, type Way, waysToCast } from '../../engine/casting/ways.js';
import { changed, newObject } from '../../engine/game/create.js';
import type { Frame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { Problem, quote } from '../problem.js';

// How a spell that is written by hand was cast: its entry's `using`.

/** The ways in which its card could have been cast from a hand, from a graveyard, or as a foretold card. */
function waysBehind(game: Game, { id, card, baseController: owner, face }: GameObject): Way[] {
  return (['hand', 'graveyard', 'exile'] as const)
    .flatMap((zone) => {
      const before = newObject({ id, kind: 'card', owner, card }, zone);
      if (zone === 'exile') before.marks = new Map([['foretold', 1]]);
      return waysToCast(game, owner, before);
    })
    .filter(({ spell }) => face === undefined || spell.face === face);
}

function takeWay(spell: GameObject, { spell: { cast, face, faceDown, copyOf } }: Way): void {
  const isCast = spell.kind === 'card';
  spell.cast = cast && { ...cast, x: spell.cast?.x ?? 0, ...(!isCast && { from: undefined, by: undefined }) };
  Object.assign(spell, { face, faceDown, copyOf });
}

/**
 * Records the alternative cost and the optional costs that are named (601.2b), with all that paying them brings.
 * True if one of them was for all of the spell's modes (702.42a).
 */
export function payAsWritten(game: Game, spell: GameObject, frame: Frame, using: string[], pointer: string): boolean {
  const ways = waysBehind(game, spell);
  const way = ways.find((each) => namesOf(each).some((name) => name !== 'normal' && using.includes(name)));
  if (way) takeWay(spell, way);
  changed(game);
  const brought: Brought[] = way ? termsOf(way) : [];
  const optional = effectsFor(game, 'additionalCost', spell).filter(({ effect }) => effect.when);
  const refuse = (fault: string, names: readonly string[]): Problem => {
    const details = { pointer: `${pointer}/using`, rule: '601.2b', suggestions: [...new Set(names)] };
    return new Problem('invalid_state', `${spell.card?.name ?? nameOf(game, spell)} ${fault}.`, details);
  };
  for (const name of new Set(using)) {
    if (name === 'normal' || (way && namesOf(way).includes(name))) continue;
    const times = using.filter((each) => each === name).length;
    const costs = optional.filter(({ effect }) => effect.names?.some((own) => own.toLowerCase() === name));
    const names = (costs.length > 0 ? costs : optional).flatMap(({ effect }) => effect.names ?? []);
    if (costs.length === 0)
      throw refuse(`cannot have been cast with ${quote(name)}`, [...names, ...ways.flatMap(namesOf)]);
    if (times < costs.length) throw refuse(`has several costs called ${quote(name)}: say which was paid`, names);
    if (times > costs.length && !costs.every(({ effect }) => effect.when === 'repeated')) {
      throw refuse(`cannot have had ${quote(name)} paid ${times} times`, []);
    }
    for (const { effect, frame: own } of costs) {
      const each = costs.length > 1 ? 1 : times;
      spell.cast &&= withPaid(spell.cast, effect, each);
      brought.push({ terms: effect.terms, frame: own, times: each });
    }
  }
  changed(game);
  // All that is in the past, and so is no event of this request.
  const logged = game.run.log.length;
  bring(game, newProposed(spell.baseController, frame, spell, []), spell, brought);
  game.run.log.length = logged;
  return optional.some(
    ({ effect }) => effect.when === 'allModes' && effect.names?.some((name) => using.includes(name)),
  );
}
