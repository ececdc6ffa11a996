import type { Ability } from '../../model/ability.js';
import type { Card, Characteristics } from '../../model/characteristics.js';
import type { Change } from '../../model/continuous.js';
import { isColor } from '../../model/mana.js';
import { newObject } from '../game/create.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { remark } from '../reasons/remark.js';
import { current } from './board.js';
import { afterChange } from './change.js';
import { fixChange } from './fixed.js';
import { withoutLandAbilities } from './intrinsic.js';
import { startingValues } from './printed.js';

/** The characteristic to which a change gives a value. */
function definedBy(change: Change): string | undefined {
  if (change.kind === 'everyCreatureType') return 'subtype';
  if (change.kind === 'basePT') return 'pt';
  return 'quality' in change ? change.quality : undefined;
}

/** An ability that defines what an exception sets is not copied (707.9d). */
function isOverridden(ability: Ability, except: readonly Change[]): boolean {
  if (ability.kind !== 'static' || !ability.defining) return false;
  const set = except.filter(({ kind }) => kind === 'set' || kind === 'basePT').map(definedBy);
  return ability.effects.some(
    (effect) => effect.kind === 'modify' && effect.changes.some((change) => set.includes(definedBy(change))),
  );
}

/** Copiable values with changes made a part of them (707.9b). */
export function withExceptions(
  game: Game,
  original: Characteristics,
  except: readonly Change[],
  frame: Frame,
): Characteristics {
  // Worked out off the battlefield, where a noncreature keeps its printed power and toughness.
  const blank = newObject({ id: '', kind: 'copy', owner: frame.controller }, 'exile');
  const abilities = original.abilities.filter((ability) => !isOverridden(ability, except));
  let values = startingValues(blank, { ...original, abilities }, frame.controller);
  for (const change of except) {
    const fixed = fixChange(game, change, frame);
    values =
      change.kind === 'basePT'
        ? { ...values, power: fixed.power ?? values.power, toughness: fixed.toughness ?? values.toughness }
        : afterChange(values, change, fixed, blank);
  }
  const { name, manaCost, colors, supertypes, types, subtypes, power, toughness } = values;
  return {
    ...original,
    name,
    manaCost,
    colors: colors.filter(isColor),
    supertypes,
    types,
    subtypes,
    power,
    toughness,
    abilities: withoutLandAbilities(values.abilities).map(({ ability }) => ability),
  };
}

/** Being flipped is a status, so a copy gets both halves of a flip card, whichever is up (110.5, 707.2). */
function withBothHalves({ card, made }: GameObject, copiable: Characteristics): Characteristics {
  if (card?.layout !== 'flip' || !card.faces.some(({ name }) => name === copiable.name) || copiable.flipped)
    return copiable;
  const [upright, flipped] = card.faces;
  return { ...(copiable.name === upright.name ? copiable : (made ?? upright)), flipped };
}

/** The card whose Adventure, Omen or prepare spell an object has, which goes with its copiable values (715.2b, 722.2b). */
export function cardWithInset({ card }: GameObject, copiable: Characteristics): Card | undefined {
  const isOwn = (card?.layout === 'adventure' || card?.layout === 'prepare') && copiable.name === card.faces[0].name;
  return copiable.insetOf ?? (isOwn ? card : undefined);
}

/** An object's copiable values with a copy effect's exceptions (707.2, 707.9). */
export function copiedValues(
  game: Game,
  original: GameObject,
  except: readonly Change[] | undefined,
  frame: Frame,
): Characteristics {
  const { copiable } = current(game, original);
  const insetOf = cardWithInset(original, copiable);
  const values = insetOf ? { ...copiable, insetOf } : withBothHalves(original, copiable);
  if (!except?.length) return values;
  const sizes = except.filter(({ kind }) => kind === 'basePT');
  if (!game.run.board?.busy && values.abilities.some((it) => isOverridden(it, sizes)))
    remark(
      game,
      '707.9d',
      `The ability that defines the size of ${values.name} is not copied, as the effect sets a size`,
    );
  const flipped = values.flipped && withExceptions(game, values.flipped, except, frame);
  return { ...withExceptions(game, values, except, frame), ...(flipped && { flipped }) };
}
