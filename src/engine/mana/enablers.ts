import type { ActivatedAbility } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import type { HeldActivated } from '../casting/ability-rules.js';
import type { ActiveOf } from '../casting/effects-on.js';
import { effectsFor } from '../casting/effects-on.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import type { Purpose } from './supplies.js';
import { manaAbilitiesIn, mayUse } from './supplies.js';

// The search for a payment takes each source as it is now. But one mana ability can change what another does: it untaps
// a source, fills a graveyard, removes a ban, gains life or fills a pool. This says which abilities may do so.

const someAbility = (test: (node: object) => boolean) =>
  perNode((ability: ActivatedAbility) => someNode([ability.cost, ability.condition, ability.body], test));
const ofKind = (kind: string) => (node: object) => 'kind' in node && node.kind === kind;

const untaps = someAbility((node) => ('untap' in node && node.untap === true) || ofKind('untap')(node));
const movesCards = someAbility(ofKind('move'));
const gainsLife = someAbility(ofKind('gainLife'));
export const readsPool = someAbility((node) => 'unspent' in node);
const readsGraveyard = someAbility(
  (node) => 'places' in node && Array.isArray(node.places) && node.places.includes('graveyard'),
);
const takesAnother = someAbility(ofKind('choose'));

/** Mana that may be spent only on some abilities, which the search does not offer to mana abilities. */
const isForAbilities = (node: object): boolean =>
  'only' in node && someNode(node.only, (part) => 'status' in part && part.status === 'activatedAbility');
const addsManaForAbilities = someAbility(isForAbilities);

export interface Source {
  object: GameObject;
  held: HeldActivated;
}

export function manaSourcesOf(game: Game, purpose: Purpose): Source[] {
  const { player } = purpose;
  const sources: Source[] = [];
  for (const object of [...game.battlefield, ...player.hand, ...player.graveyard]) {
    if (object.phasedOut || object.kind === 'unknown' || !mayUse(game, purpose, object)) continue;
    const { abilities, controller } = current(game, object);
    if (controller !== player) continue;
    for (const held of manaAbilitiesIn(abilities).list)
      if (held.ability.zones.includes(object.zone)) sources.push({ object, held });
  }
  return sources;
}

/** Whether a card's leaving its zone could make more mana available. */
function movesMatter(game: Game, { on, player }: Purpose, sources: readonly Source[]): boolean {
  const isOwnBan = ({ effect, frame }: ActiveOf<'forbid'>): boolean =>
    effect.event.type === 'abilityActivated' && frame.controller === player && frame.source.zone === 'battlefield';
  return (
    sources.some(({ held }) => readsGraveyard(held.ability)) ||
    activeEffects(game, 'forbid').some(isOwnBan) ||
    (on !== undefined && effectsFor(game, 'payWith', on).some(({ effect }) => effect.by === 'exile'))
  );
}

/** With more life than this to spare, gaining some opens no payment that is worth looking for. */
const PLENTY_OF_LIFE = 6;

/** The mana abilities that may have to be activated before others can do their part. Usually there is none. */
export function enablersAmong(game: Game, purpose: Purpose, sources: readonly Source[]): Source[] {
  if (sources.some(({ held }) => readsPool(held.ability))) return [...sources];
  const costly = sources.filter(({ held }) => held.ability.cost.mana);
  const hasManaForAbilities =
    costly.length > 0 &&
    (sources.some(({ held }) => addsManaForAbilities(held.ability)) ||
      purpose.player.pool.some(({ riders }) => someNode(riders?.list, isForAbilities)));
  const untapping = sources.filter(({ held }) => untaps(held.ability));
  const moving = sources.some(({ held }) => movesCards(held.ability)) && movesMatter(game, purpose, sources);
  const isShortOfLife = purpose.life < PLENTY_OF_LIFE && sources.some(({ held }) => gainsLife(held.ability));
  if (untapping.length === 0 && !moving && !isShortOfLife && !hasManaForAbilities) return [];
  // What is to be untapped is tapped first, and what is to be sacrificed gives its own mana first.
  const takesOthers = moving && sources.some(({ held }) => takesAnother(held.ability));
  return sources.filter(
    ({ object, held: { ability } }) =>
      untapping.some((source) => source.object === object) ||
      (untapping.length > 0 && takesAnother(ability)) ||
      (moving && (movesCards(ability) || (takesOthers && !isOnlyLand(game, object)))) ||
      (hasManaForAbilities && ability.cost.mana !== undefined) ||
      (isShortOfLife && gainsLife(ability)),
  );
}

const isOnlyLand = (game: Game, object: GameObject): boolean => String(current(game, object).types) === 'Land';

export const takesOthersForMana = (game: Game, object: GameObject): boolean =>
  manaAbilitiesIn(current(game, object).abilities).list.some(({ ability }) => takesAnother(ability));
