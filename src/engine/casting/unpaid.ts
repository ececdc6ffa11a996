import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { ManaRider } from '../../model/casting.js';
import { formatMana, formatManaCost, MANA_TYPES, type ManaCost, type ManaType } from '../../model/mana.js';
import { someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { capitalised, listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { illegal, type Refusal } from '../game/refusal.js';
import { controllerOf, current } from '../layers/index.js';
import { couldProduce, typesWrittenIn } from '../mana/could-produce.js';
import { costOf, type Demand, GENERIC, NO_DEMAND, totalOf, variantsOf } from '../mana/demand.js';
import { manaReplacements } from '../mana/forecast.js';
import { canPayMana, shortfall } from '../mana/pay-mana.js';
import { paysNoGeneric, ridersAllow } from '../mana/pool.js';
import { manaAbilitiesIn, type Purpose } from '../mana/supplies.js';
import { permanents } from '../query/traits.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { stepTakingAbilities } from '../reasons/lost-abilities.js';
import { abilityObstacle, isSummoningSick, sickness, supposeAbility } from './ability-rules.js';
import { discounting } from './announce.js';
import { effectsFor } from './effects-on.js';
import { type Bill, billOf } from './total-cost.js';

const isRider = (node: object): node is ManaRider => 'kind' in node && node.kind === 'manaRider';

/** Whether mana of these types would pay for some of what is missing. */
const helps = (types: readonly ManaType[], missing: ManaCost): boolean =>
  types.length > 0 &&
  (missing.generic > 0 || missing.symbols.some((it) => it.generic || it.types.some((type) => types.includes(type))));

/** What keeps an untapped source from helping: none of its mana abilities can be activated, or its mana is restricted. */
function hindranceOf(game: Game, source: GameObject, purpose: Purpose, missing: ManaCost): string | undefined {
  const { player, on, symbols } = purpose;
  if (source === purpose.source && purpose.untapped.has(source))
    return `${nameOf(game, source)} can't be tapped both for mana and for this cost.`;
  const { list } = manaAbilitiesIn(current(game, source).abilities);
  const reasons = list
    .filter((held) => helps(typesWrittenIn(held) ?? MANA_TYPES, missing))
    .map((held) => {
      const proposed = supposeAbility(player, source, held);
      const obstacle = abilityObstacle(game, proposed, held.ability, true);
      if (obstacle) return obstacle.detail;
      const riders: ManaRider[] = [];
      someNode(held.ability, (node) => isRider(node) && riders.push(node) < 0);
      const limit = riders.find((rider) => !ridersAllow(game, { list: [rider], frame: proposed.frame }, on, symbols));
      return limit && `${nameOf(game, source)}'s mana may not be spent on it ("${limit.text.replace(/\.$/, '')}").`;
    });
  return reasons.every(Boolean) ? reasons[0] : undefined;
}

/** What has changed the mana of a permanent whose text would help: it took abilities away, or replaces the mana. */
function changersOf(game: Game, object: GameObject, missing: ManaCost): GameObject[] {
  const { copiable, abilities } = current(game, object);
  if (abilities.some((held) => helps(typesWrittenIn(held) ?? [], missing)))
    return manaReplacements(game).map(({ frame }) => frame.source);
  const step = stepTakingAbilities(game, object);
  const hadMana =
    copiable.subtypes.some((type) => BASIC_LAND_TYPES.has(type)) ||
    copiable.abilities.some((ability) => helps(typesWrittenIn({ ability }) ?? MANA_TYPES, missing));
  return step && hadMana ? [step.effect.frame.source] : [];
}

function changedSource(game: Game, own: readonly GameObject[], missing: ManaCost): string | undefined {
  for (const object of own) {
    const types = couldProduce(game, object);
    const changers = helps(types, missing) ? [] : changersOf(game, object, missing);
    if (changers.length === 0) continue;
    const makes = types.length > 0 ? `only ${formatMana(types)}` : 'no mana';
    return `${nameOf(game, object)} makes ${makes}, because of ${listNames(game, [...new Set(changers)])}.`;
  }
  return undefined;
}

/** A source whose mana of the missing colors takes mana to get. */
function needsMana(game: Game, source: GameObject, missing: ManaCost): boolean {
  const { list } = manaAbilitiesIn(current(game, source).abilities);
  const useful = list.filter((held) => helps(typesWrittenIn(held) ?? MANA_TYPES, missing));
  return useful.length > 0 && useful.every(({ ability }) => ability.cost.mana);
}

/** Why the player's permanents do not make the mana that is missing. */
function idleSources(game: Game, purpose: Purpose, missing: ManaCost): { rule?: string; note?: string } {
  const { player, given } = purpose;
  if (given) return {};
  const own = permanents(game).filter((it) => controllerOf(game, it) === player);
  const sources = own.filter((it) => couldProduce(game, it).length > 0);
  const changed = changedSource(game, own, missing);
  if (changed) return { note: changed };
  if (sources.length === 0 && player.pool.length === 0)
    return { note: `${player.id} has no source of mana: give them lands, or "mana" in their pool.` };
  const useful = sources.filter((it) => helps(couldProduce(game, it), missing));
  const sick = useful.find((it) => !it.tapped && isSummoningSick(game, it));
  if (sick) return { rule: '302.6', note: `${nameOf(game, sick)} ${sickness(game, sick)}.` };
  const [hindrance] = useful.flatMap((it) => (it.tapped ? [] : (hindranceOf(game, it, purpose, missing) ?? [])));
  if (hindrance) return { note: hindrance };
  const tapped = useful.filter((it) => it.tapped);
  if (tapped.length > 0) return { note: `${listNames(game, tapped)} ${tapped.length > 1 ? 'are' : 'is'} tapped.` };
  if (missing.symbols.some(({ snow }) => snow))
    return { rule: '107.4h', note: 'Only mana from a snow source pays for {S}.' };
  if (useful.length === 0)
    return sources.length > 0 ? { note: `None of ${player.id}'s permanents makes that mana.` } : {};
  const costly = useful.find((it) => needsMana(game, it, missing));
  if (costly) return { note: `The ability of ${nameOf(game, costly)} that makes that mana costs mana itself.` };
  return missing.generic > 0 || missing.symbols.some(({ generic }) => generic)
    ? {}
    : {
        note: `Of ${player.id}'s permanents, only ${listNames(game, useful)} can make that color, which is not enough for the whole cost.`,
      };
}

/** The cost as its card prints it, if nothing has changed it, and what is missing in the symbols of that cost. */
function asPrinted({ before }: Bill, demand: Demand, lacked: Demand): { total: ManaCost; missing: ManaCost } {
  const [total, missing] = [costOf(demand), costOf(lacked)];
  if (!before || !variantsOf(before).some((it) => it.life === 0 && String(it.demand) === String(demand)))
    return { total, missing };
  // A hybrid symbol is the one that goes unpaid, for a plain one of its color would be paid first.
  const unused = before.symbols.toSorted((first, second) => second.types.length - first.types.length);
  const symbols = missing.symbols.map((symbol) => {
    const at = unused.findIndex(({ types }) => symbol.types.some((type) => types.includes(type)));
    return (at < 0 ? undefined : unused.splice(at, 1)[0]) ?? symbol;
  });
  symbols.sort((first, second) => before.symbols.indexOf(first) - before.symbols.indexOf(second));
  return { total: before, missing: { ...missing, symbols } };
}

/** Of the ways to announce hybrid symbols, so many are tried for the one that lacks the least, and the least color. */
const MOST_DEMANDS_TRIED = 8;

function leastMissing(game: Game, bill: Bill, purpose: Purpose, demands: Demand[]): ReturnType<typeof asPrinted> {
  const [best] = demands
    .slice(0, MOST_DEMANDS_TRIED)
    .map((demand) => ({ demand, lacked: shortfall(game, purpose, demand) }))
    .sort(
      (first, second) =>
        totalOf(first.lacked) - totalOf(second.lacked) || (second.lacked[GENERIC] ?? 0) - (first.lacked[GENERIC] ?? 0),
    );
  return asPrinted(bill, best?.demand ?? NO_DEMAND, best?.lacked ?? NO_DEMAND);
}

function missingWords(game: Game, purpose: Purpose, total: ManaCost, missing: ManaCost, x?: number): string {
  const { player, on, source, given, symbols } = purpose;
  const isRestricted = player.pool.some(
    ({ riders }) => paysNoGeneric(riders) || !ridersAllow(game, riders, on, symbols),
  );
  return (
    `${player.id} cannot pay ${formatManaCost(total)} for ${nameOf(game, on ?? source)}` +
    `${x ? ` (X is ${x})` : ''}${given ? ' with the sources in `pay`' : ''}: ${formatManaCost(missing)} is missing.` +
    `${isRestricted ? ' Some of the mana in the pool may not be spent on it (106.6).' : ''}`
  );
}

/** An optional cost that takes mana off is not offered where that would not be enough. */
function despiteDiscounts(game: Game, { proposed, costs }: Bill, purpose: Purpose): string {
  const untaken = (proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : []).filter(
    ({ effect }) => effect.when && effect.cost.lessMana && !costs.some(({ cost }) => cost === effect.cost),
  );
  const bill = untaken.length > 0 && billOf(game, proposed, [...costs, ...discounting(proposed, untaken)]);
  if (!bill) return '';
  const { missing } = leastMissing(
    game,
    bill,
    purpose,
    bill.variants.map(({ demand }) => demand),
  );
  if (missing.generic + missing.symbols.length === 0) return '';
  const givers = listNames(
    game,
    untaken.map(({ frame }) => frame.source),
  );
  return ` Even with the optional cost of ${givers}, ${formatManaCost(missing)} would be missing.`;
}

/** What has made the total cost differ from the printed one. */
function changedCost(
  game: Game,
  { changedBy, before, proposed }: Bill,
  total: ManaCost,
): { rule: string; note: string } {
  const { on } = proposed;
  const own =
    on &&
    current(game, on).abilities.find(({ ability }) =>
      someNode(ability, (node) => 'kind' in node && node.kind === 'costChange'),
    );
  const changers = [...new Set(changedBy)].map((it) =>
    it === on ? `its ${own?.ability.keyword ?? 'own'} ability` : nameOf(game, it),
  );
  const was = before && formatManaCost(before);
  const counting = `That is its total cost with ${listWords(changers)}${was && was !== formatManaCost(total) ? `, in place of ${was}` : ''}`;
  const isAllColored = !total.generic && total.symbols.length === before?.symbols.length;
  return isAllColored
    ? {
        rule: on && current(game, on).manaCost?.generic ? '601.2f' : '118.7a',
        note: `${counting}: a generic reduction leaves colored mana.`,
      }
    : { rule: '601.2f', note: `${counting}.` };
}

const HELPING = ['convoke', 'improvise', 'delve'];

/** Says what is missing, and cites the rule that a player who thought it payable has overlooked. */
export function unpaid(game: Game, bill: Bill, purpose: Purpose, demands: Demand[]): Refusal {
  const { variants, changedBy, proposed } = bill;
  const { total, missing: lacked } = leastMissing(game, bill, purpose, demands);
  const missing = missingWords(game, purpose, total, lacked, proposed.frame.x) + despiteDiscounts(game, bill, purpose);
  const byLifeAlone = variants.find((it) => it.life > purpose.life && canPayMana(game, purpose, [it.demand]));
  if (byLifeAlone) return illegal('119.4', `${missing} They cannot pay ${byLifeAlone.life} life in its place.`);
  if (changedBy.some(({ kind }) => kind !== 'ability')) {
    const { rule, note } = changedCost(game, bill, total);
    return illegal(rule, [missing, note, idleSources(game, purpose, lacked).note].filter(Boolean).join(' '));
  }
  if (/^(?:\{C\})+$/.test(formatManaCost(lacked)))
    return illegal('107.4c', `${missing} Only colorless mana pays for {C}.`);
  const { on } = proposed;
  const tax = on?.cast?.from === 'command' && on.commanderCasts;
  if (tax) return illegal('903.8', `${missing} That includes a commander tax of {${2 * tax}}.`);
  const helping = on && HELPING.find((keyword) => current(game, on).keywords.includes(keyword));
  if (helping && helping !== 'convoke' && lacked.generic === 0)
    return illegal(
      ruleOfKeyword(helping) ?? '601.2h',
      `${missing} ${capitalised(helping)} pays only for generic mana.`,
    );
  const { rule = on ? '601.2h' : '118.3', note } = idleSources(game, purpose, lacked);
  const helped = helping && `That is with all that ${helping} can pay.`;
  return illegal(rule, [missing, helped, note].filter(Boolean).join(' '));
}
