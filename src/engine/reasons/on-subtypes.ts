import { BASIC_LAND_TYPES, subtypeSetOf } from '../../model/card-types.js';
import type { Card } from '../../model/characteristics.js';
import { distinct } from '../../model/lists.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { placeWords } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { howItWorks } from './hindsight.js';
import { aside } from './remark.js';

// A card lacks a subtype that its name or its mana suggests.

/** In a library that is longer, a card is one of many that were passed over. */
const SHORT_LIBRARY = 8;

const LISTS: Readonly<Record<string, string>> = { creature: '205.3m', land: '205.3i', artifact: '205.3g' };

/** The rule that lists a set of subtypes. */
export const ruleOfSubtypes = (set: string): string => LISTS[set] ?? '205.3a';

/** The types of mana that a land's own text lists. */
const listedMana = perNode(({ whole }: Card) => {
  const types: unknown[] = [];
  if (whole.types.includes('Land'))
    someNode(
      whole.abilities,
      (it) => 'options' in it && Array.isArray(it.options) && types.push(...it.options.flat()) < 0,
    );
  return types;
});

/** The subtypes that a land's own static abilities add. */
const givenSubtypes = perNode(({ whole }: Card) =>
  whole.abilities
    .flatMap((ability) => (ability.kind === 'static' && whole.types.includes('Land') ? ability.effects : []))
    .flatMap((effect) => (effect.kind === 'modify' ? effect.changes : []))
    .flatMap((change) => (change.kind === 'add' && !('kind' in change.words) ? change.words : [])),
);

/** Called when a spell or an ability finds that an object does not have this subtype. */
export function remarkOnLackingSubtype(game: Game, object: GameObject, subtype: string): void {
  const { card, zone, owner, faceDown, copyOf } = object;
  if (!card || faceDown || copyOf || game.run.board?.busy || card.whole.subtypes.includes(subtype)) return;
  const color = BASIC_LAND_TYPES.get(subtype);
  const isMaker = color !== undefined && listedMana(card).includes(color);
  const isNamesake = card.name.includes(subtype) && card.name.split(/[ ,]+/).includes(subtype);
  if (color && zone !== 'battlefield' && givenSubtypes(card).includes(subtype))
    aside(
      game,
      '113.6',
      `${card.name} is not ${withArticle(subtype)} ${placeWords(zone)}, as its ability works only on the battlefield`,
    );
  // On the battlefield, nobody takes an enchantment or an artifact for a creature of the type in its name.
  if (!isMaker && zone === 'battlefield' && !card.whole.types.some((it) => it === 'Creature' || it === 'Land')) return;
  if ((!isMaker && !isNamesake) || (zone === 'library' && owner.library.length > SHORT_LIBRARY)) return;
  const rules = distinct(['205.3a', ruleOfSubtypes(subtypeSetOf(subtype))]);
  const lacks = `${card.name} is not ${withArticle(subtype)}`;
  // A land that enters is still in the hand as its own ability looks there.
  const unlessPlayed = (words: string) => () => (zone === 'hand' && object.gone ? undefined : words);
  const tell = zone === 'hand' || zone === 'library' ? aside : howItWorks;
  if (isMaker)
    tell(game, ['305.6', '205.3i'], unlessPlayed(`${lacks}: making {${color}} does not give it that land type`));
  else tell(game, rules, unlessPlayed(`${lacks}: its type line decides that, not its name`));
}
