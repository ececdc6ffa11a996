import type { ActivatedAbility } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import { type HeldActivated, supposeAbility } from '../casting/ability-rules.js';
import type { ActiveOf } from '../casting/effects-on.js';
import { effectsFor } from '../casting/effects-on.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { candidates } from '../query/select.js';
import type { Purpose } from './supplies.js';
import { manaAbilitiesIn, mayUse } from './supplies.js';

// The search for a payment takes each source as it is now. But one mana ability can change what another does: it untaps
// a source, fills a graveyard, removes a ban, gains life or fills a pool. This says which abilities may do so.

type AbilityTest = (ability: ActivatedAbility) => boolean;

const someAbility = (test: (node: object) => boolean) =>
  perNode((ability: ActivatedAbility) => someNode([ability.cost, ability.condition, ability.body], test));
const ofKind = (kind: string) => (node: object) => 'kind' in node && node.kind === kind;

const untaps = someAbility((node) => ('untap' in node && node.untap === true) || ofKind('untap')(node));
const movesCards = someAbility(ofKind('move'));
const buriesCards = someAbility((node) => 'zone' in node && node.zone === 'graveyard');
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

/** Which mana abilities could make more mana available by moving a card: all that do, those that bury one, or none. */
function movingThatMatters(game: Game, purpose: Purpose, sources: readonly Source[]): AbilityTest | undefined {
  if (!sources.some(({ held }) => movesCards(held.ability))) return undefined;
  const canBeLifted = ({ effect, frame: { source } }: ActiveOf<'forbid'>): boolean =>
    effect.event.type === 'abilityActivated' &&
    source.zone === 'battlefield' &&
    (sources.some(({ object }) => object === source) || victimsOf(game, purpose, sources).objects.has(source));
  if (activeEffects(game, 'forbid').some(canBeLifted)) return movesCards;
  const { on } = purpose;
  const wantsGraveyard =
    sources.some(({ held }) => readsGraveyard(held.ability)) ||
    (on !== undefined && effectsFor(game, 'payWith', on).some(({ effect }) => effect.by === 'exile'));
  return wantsGraveyard && sources.some(({ held }) => buriesCards(held.ability)) ? buriesCards : undefined;
}

/** With this much life to spare, one can pay for the Phyrexian symbols of mana abilities too. */
const PLENTY_OF_LIFE = 6;

/** The most life that activating it as often as possible could take. */
const lifeTaken = perNode(({ cost }: ActivatedAbility): number => {
  const [amount = 0] = cost.actions?.flatMap((action) => (action.kind === 'payLife' ? [action.amount] : [])) ?? [];
  return amount === 0 ? 0 : cost.tap && typeof amount === 'number' ? amount : Infinity;
});

const gainingLifeMatters = ({ life }: Purpose, sources: readonly Source[]): boolean =>
  sources.some(({ held }) => gainsLife(held.ability)) &&
  life < sources.reduce((sum, { held }) => sum + lifeTaken(held.ability), PLENTY_OF_LIFE);

const hasManaForAbilities = ({ player }: Purpose, sources: readonly Source[]): boolean =>
  sources.some(({ held }) => held.ability.cost.mana) &&
  (sources.some(({ held }) => addsManaForAbilities(held.ability)) ||
    player.pool.some(({ riders }) => someNode(riders?.list, isForAbilities)));

/** The mana abilities that change what others can do. */
function changersAmong(game: Game, purpose: Purpose, sources: readonly Source[]): Source[] {
  if (sources.some(({ held }) => readsPool(held.ability))) return [...sources];
  const untapping = sources.filter(({ held }) => untaps(held.ability));
  const moves = movingThatMatters(game, purpose, sources);
  const isShortOfLife = gainingLifeMatters(purpose, sources);
  if (untapping.length === 0 && !moves && !isShortOfLife) return [];
  // What is to be untapped is tapped first.
  return sources.filter(
    ({ object, held: { ability } }) =>
      untapping.some((source) => source.object === object) ||
      (untapping.length > 0 && takesAnother(ability)) ||
      moves?.(ability) ||
      (isShortOfLife && gainsLife(ability)),
  );
}

/** The mana abilities that may have to be activated before others can do their part. Usually there is none. */
export function enablersAmong(game: Game, purpose: Purpose, sources: readonly Source[]): Source[] {
  const changers = changersAmong(game, purpose, sources);
  if (!hasManaForAbilities(purpose, sources)) return changers;
  return sources.filter((source) => changers.includes(source) || source.held.ability.cost.mana !== undefined);
}

/** Whether all that the search misses is that some restricted mana may pay for some mana abilities (106.6). */
export function onlyRestrictionsEnable(game: Game, purpose: Purpose): boolean {
  const sources = manaSourcesOf(game, purpose);
  return hasManaForAbilities(purpose, sources) && changersAmong(game, purpose, sources).length === 0;
}

/** What the costs of these abilities could take besides their own sources, and the most that one of them takes. */
export function victimsOf(game: Game, { player }: Purpose, sources: readonly Source[]) {
  const objects = new Set<unknown>();
  let most = 0;
  for (const { object, held } of sources) {
    let taken = 0;
    for (const action of held.ability.cost.actions ?? []) {
      if (action.kind !== 'move' || action.what.kind !== 'choose') continue;
      const { frame } = supposeAbility(player, object, held);
      for (const victim of candidates(game, action.what.filter, frame)) objects.add(victim);
      taken += typeof action.what.min === 'number' ? Math.max(1, action.what.min) : Infinity;
    }
    most = Math.max(most, taken);
  }
  return { objects, most };
}

export const takesOthersForMana = (game: Game, object: GameObject): boolean =>
  manaAbilitiesIn(current(game, object).abilities).list.some(({ ability }) => takesAnother(ability));
