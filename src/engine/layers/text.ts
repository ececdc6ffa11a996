import type { Ability } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { Change } from '../../model/continuous.js';
import type { Game } from '../game/game.js';
import type { Current, GameObject, Held, Part } from '../game/object.js';
import { rewordedAbility, rewordedInstruction } from '../game/rewording.js';
import { current, passOf } from './board.js';
import { afterChange, changedTo, withAbilities, withSubtypes } from './change.js';
import type { Fixed } from './fixed.js';
import { withLandAbilities, withoutLandAbilities } from './intrinsic.js';
import { valuesOf } from './layered.js';
import { startingValues } from './printed.js';

// Text-changing effects (612). In layer 3 no ability has been granted yet, so those are out of their reach (612.3).

function withWordReplaced(game: Game, values: Current, from: string, to: string): Current {
  const abilities = values.abilities.map((held): Held => {
    const ability = rewordedAbility(game, held.ability, from, to);
    return ability === held.ability ? held : { ability };
  });
  const subtypes = [...new Set(values.subtypes.map((subtype) => (subtype === from ? to : subtype)))];
  return withSubtypes(withAbilities(values, abilities), subtypes, values.everyCreatureType);
}

/** The mana abilities of basic land types are in no text box (305.6), so they stay. */
function withTextBox(values: Current, text: readonly Ability[]): Current {
  const abilities = text.map((ability) => ({ ability }));
  return withAbilities(values, withLandAbilities(abilities, values.subtypes));
}

/** An object's values after one change in layer 3. */
export function afterTextChange(
  game: Game,
  values: Current,
  change: Change,
  fixed: Fixed,
  object: GameObject,
): Current {
  switch (change.kind) {
    case 'replaceWord': {
      const [from, to] = fixed.words ?? [];
      return from && to ? withWordReplaced(game, values, from, to) : values;
    }
    case 'exchangeText': {
      const text = fixed.texts?.get(object);
      return text ? withTextBox(values, text) : values;
    }
    case 'fullText': {
      if (!fixed.copied) return values;
      const card = changedTo(startingValues(object, fixed.copied, values.controller), { copiable: values.copiable });
      return withTextBox(card, [...fixed.copied.abilities, ...change.abilities]);
    }
    default:
      return afterChange(values, change, fixed, object);
  }
}

/** Its rules text, with the changes made to it so far, whatever abilities it has gained or lost since. */
function textBoxOf(game: Game, object: GameObject): Ability[] {
  const { copiable, controller } = current(game, object);
  let values = startingValues(object, copiable, controller);
  for (const { effect, layer } of passOf(game, object).steps) {
    const own = layer === '3' ? (effect.affected?.filter((entry) => entry.object === object) ?? []) : [];
    for (const part of own.length > 0 ? (effect.plan.parts.get('3') ?? []) : []) {
      values = afterTextChange(game, values, part.change, valuesOf(game, effect, part, own)[0] ?? {}, object);
    }
  }
  return withoutLandAbilities(values.abilities).map(({ ability }) => ability);
}

/** The text that each gets. If one of the two is gone, nothing is exchanged (701.12a). */
export function exchangedTexts(game: Game, [first, second]: readonly GameObject[]): Fixed['texts'] {
  if (!first || !second) return undefined;
  return new Map([
    [first, textBoxOf(game, second)],
    [second, textBoxOf(game, first)],
  ]);
}

/** What a spell will do, as its text now reads. Its parts stay as they were cast, since a copy takes those (707.2). */
export function partsAsTheyRead(game: Game, spell: GameObject, parts: Part[]): Part[] {
  let result = parts;
  for (const { node, index, affected, fixed } of game.lasting) {
    const effect = node.effects[index];
    if (effect?.kind !== 'modify' || !affected?.includes(spell)) continue;
    for (const [at, { kind }] of effect.changes.entries()) {
      const [from, to] = fixed?.[at]?.words ?? [];
      if (kind !== 'replaceWord' || !from || !to) continue;
      result = result.map((part) =>
        amended(part, { instruction: rewordedInstruction(game, part.instruction, from, to) }),
      );
    }
  }
  return result;
}
