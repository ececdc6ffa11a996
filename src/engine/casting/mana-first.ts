import type { ActivatedAbility } from '../../model/ability.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import type { Source } from '../mana/enablers.js';
import { placesOf } from '../query/select.js';
import { isType } from '../query/traits.js';

// Mana abilities are activated before any cost is paid (601.2g), so what they do besides can pay the rest of the cost.

/** What a cost can lack and a mana ability can supply. */
export type Want = 'untapped' | 'tapped' | 'life' | 'counters' | 'graveyard' | 'hand' | 'battlefield';

const BY_KIND: Partial<Record<Effect['kind'], Want>> = {
  tap: 'untapped',
  untap: 'tapped',
  payLife: 'life',
  removeCounters: 'counters',
};

export function wantOf(action: Effect): Want | undefined {
  if (action.kind !== 'move') return BY_KIND[action.kind];
  if (action.what.kind !== 'choose' && action.what.kind !== 'top') return undefined;
  const places: readonly string[] = action.what.kind === 'top' ? [action.what.zone] : placesOf(action.what.filter);
  return (['battlefield', 'graveyard', 'hand'] as const).find((zone) => places.includes(zone));
}

export const wantOfGathering = ({ effect }: NonNullable<Cost['gather']>): Want | undefined =>
  effect.kind === 'move' ? (effect.to.zone === 'exile' ? 'graveyard' : undefined) : wantOf(effect);

const suppliedBy = perNode(({ cost, body }: ActivatedAbility): Record<Want, boolean> => {
  const does = (kind: Effect['kind']): boolean =>
    someNode([cost, body], (node) => 'kind' in node && node.kind === kind);
  return {
    untapped: cost.untap === true || does('untap'),
    tapped: does('tap'),
    life: does('gainLife'),
    counters: does('addCounters'),
    graveyard: someNode([cost, body], (node) => 'zone' in node && node.zone === 'graveyard'),
    hand: does('draw'),
    battlefield: does('create'),
  };
});

/** Whether a mana ability may supply what a cost of `payingFor` lacks. */
export function maySupply(
  game: Game,
  { object, held: { ability } }: Source,
  want: Want,
  payingFor: Source['object'],
): boolean {
  if (want === 'graveyard' && object.kind === 'token' && !someNode(ability.cost, (node) => 'min' in node)) return false;
  if (suppliedBy(ability)[want]) return true;
  return want === 'tapped' && ability.cost.tap === true && (object === payingFor || isType(game, object, 'Creature'));
}
