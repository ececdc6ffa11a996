import type { Ability } from '../../model/ability.js';
import type { PlayPermission } from '../../model/casting.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { Way } from '../casting/ways.js';
import { partsOf } from '../game/filter-words.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf, quotation } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { placesOf } from '../query/select.js';
import { flawOf, printedLimit } from '../stack/misfit.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { aloof, aside } from './remark.js';
import { ruleOfPart } from './spared.js';
import { remarkOnFullPrice } from './unmet-conditions.js';
import { zoneWords } from './words.js';

// A permanent of the caster's that helps some spells, and leaves this one out.

const keywordsIn = (abilities: readonly Ability[]): string[] => distinct(flatMap(abilities, (it) => it.keyword ?? []));

function onUngranted(game: Game, spell: GameObject, caster: Player): void {
  for (const { effect, frame, lasting } of activeEffects(game, 'modify')) {
    const { affected, changes } = effect;
    if (lasting || frame.controller !== caster || affected.kind !== 'all') continue;
    if (String(placesOf(affected.filter)) !== 'stack' || matches(game, spell, affected.filter, frame)) continue;
    const { keywords } = current(game, spell);
    const given = keywordsIn(flatMap(changes, (it) => (it.kind === 'gain' ? it.abilities : [])));
    const flaw = flawOf(game, spell, affected.filter, frame);
    if (!flaw || given.length === 0 || given.some((it) => keywords.includes(it))) continue;
    const giver = nameOf(game, frame.source);
    const why = flaw + printedLimit(game, spell, affected.filter, frame, flaw);
    const words = `${nameOf(game, spell)} does not get ${listWords(given, 'or')} from ${giver}, as ${why}`;
    // Once it has helped another spell, the story shows what it covers.
    const isOnlySpell = (): boolean => game.run.log.filter(({ type }) => type === 'spellCast').length <= 2;
    const unmet = partsOf(affected.filter).find((part) => !matches(game, spell, part, frame));
    const rules = mapDefined([unmet && ruleOfPart(unmet), ruleOfKeyword(given[0])], (it) => it);
    aside(game, rules.length > 0 ? rules : '611.3a', () => (isOnlySpell() ? words : undefined));
  }
}

const isOtherCostFromHand = ({ terms, cards }: PlayPermission): boolean =>
  terms?.cost !== undefined && !terms.name && String(placesOf(cards)) === 'hand';

function onUnwaived(game: Game, { card, spell, leaves }: Way, caster: Player): void {
  const isFromOwnHand = card.zone === 'hand' && card.owner === caster;
  if (isFromOwnHand || leaves.some(({ permit }) => permit.terms?.cost)) return;
  const { frame } =
    activeEffects(game, 'mayPlay').find(
      (it) =>
        !it.lasting &&
        it.frame.controller === caster &&
        it.frame.source.zone === 'battlefield' &&
        isOtherCostFromHand(it.effect),
    ) ?? {};
  if (!frame?.ability) return;
  const from = card.zone === 'hand' ? `${card.owner.id}'s hand` : zoneWords(card.zone);
  const says = quotation(game, frame.ability.text, frame.source);
  const cast = `${nameOf(game, spell)}, which is cast from ${from}`;
  aside(game, '118.9', `${nameOf(game, frame.source)} does not help with the cost of ${cast}: it says ${says}`);
}

/** Called when a spell has been paid for. */
export function remarkOnUnhelped(game: Game, way: Way, caster: Player): void {
  if (way.spell.faceDown) return;
  aloof(game, () => onUngranted(game, way.spell, caster));
  onUnwaived(game, way, caster);
  remarkOnFullPrice(game, way.spell, caster);
}
