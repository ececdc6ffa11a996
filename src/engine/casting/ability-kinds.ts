import type { Ability, ActivatedAbility, TriggeredAbility } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { instructionsOf, perNode, someEffect, someNode } from '../../model/walk.js';

export const isLoyaltyAbility = ({ cost }: ActivatedAbility): boolean => cost.loyalty !== undefined;

function movesLibraryCard(effect: Effect): boolean {
  if (effect.kind === 'draw') return true;
  const namesLibrary = (node: object): boolean =>
    Object.values(node).some((value) => value === 'library' || (Array.isArray(value) && value.includes('library')));
  return effect.kind === 'move' && someNode(effect, namesLibrary);
}

/** Rule 605.1a. */
export const isManaAbility = perNode((ability: ActivatedAbility): boolean => {
  const instructions = instructionsOf(ability.body);
  const effects = [...instructions.map(({ effect }) => effect), ...(ability.cost.actions ?? [])];
  return (
    !isLoyaltyAbility(ability) &&
    instructions.every(({ targets }) => targets.length === 0) &&
    effects.some((effect) => someEffect(effect, ({ kind }) => kind === 'addMana')) &&
    !effects.some((effect) => someEffect(effect, movesLibraryCard))
  );
});

/** Rule 605.1b. */
export const isManaTrigger = perNode(
  ({ on, body }: TriggeredAbility) =>
    on.length > 0 &&
    on.every(({ type }) => type === 'manaAdded') &&
    body.kind === 'instruction' &&
    body.targets.length === 0 &&
    someEffect(body.effect, ({ kind }) => kind === 'addMana'),
);

/** Whether it is "a mana ability", "a loyalty ability", or an ability of that keyword. */
export function isAbilityOfKind(ability: Ability, kind: string): boolean {
  if (ability.kind !== 'activated') return ability.keyword === kind;
  return kind === 'mana'
    ? isManaAbility(ability)
    : kind === 'loyalty'
      ? isLoyaltyAbility(ability)
      : ability.keyword === kind;
}
