import type { Ability } from '../../model/ability.js';
import { addManaCosts, formatManaCost, type ManaCost } from '../../model/mana.js';
import { someNode } from '../../model/walk.js';
import { blameOn } from '../game/blame.js';
import type { Game, Player } from '../game/game.js';
import { capitalised, listNames, listWords, nameOf, quotation } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { Unpaid } from '../game/refusal.js';
import { current } from '../layers/index.js';
import { costOf, type Demand, variantsOf } from '../mana/demand.js';
import { type Lacked, leastLacked } from '../mana/least-lacked.js';
import { canPayMana } from '../mana/pay-mana.js';
import { paysNoGeneric, ridersAllow } from '../mana/pool.js';
import type { Purpose } from '../mana/supplies.js';
import { forbiddenBy } from '../query/rules.js';
import { helpingKeyword, ruleOfKeyword } from '../reasons/keyword-rules.js';
import { discounting } from './announce.js';
import { paidFor } from './cost-words.js';
import { effectsFor } from './effects-on.js';
import { idleSources } from './idle-sources.js';
import { type Bill, billOf } from './total-cost.js';

/** The cost as its card prints it, if nothing has changed it, and what is missing in the symbols of that cost. */
function asPrinted({ before }: Bill, { demand, lacked }: Lacked): { total: ManaCost; missing: ManaCost } {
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

function missingWords(game: Game, { proposed }: Bill, purpose: Purpose, total: ManaCost, missing: ManaCost): string {
  const { player, on, given, symbols } = purpose;
  const { x } = proposed.frame;
  const isRestricted = player.pool.some(
    ({ riders }) => paysNoGeneric(riders) || !ridersAllow(game, riders, on, symbols),
  );
  return (
    `${player.id} cannot pay ${formatManaCost(total)} ${paidFor(game, proposed)}` +
    `${x ? ` (X is ${x})` : ''}${given ? ' with the sources in `pay`' : ''}: ${formatManaCost(missing)} is missing.` +
    `${isRestricted ? ' Some of the mana in the pool may not be spent on it (rule 106.6).' : ''}`
  );
}

/** An optional cost that takes mana off is not offered where that would not be enough. */
function despiteDiscounts(game: Game, { proposed, costs }: Bill, purpose: Purpose): string {
  const untaken = (proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : []).filter(
    ({ effect }) => effect.when && effect.cost.lessMana && !costs.some(({ cost }) => cost === effect.cost),
  );
  const bill = untaken.length > 0 && billOf(game, proposed, [...costs, ...discounting(proposed, untaken)]);
  if (!bill) return '';
  const { missing } = asPrinted(
    bill,
    leastLacked(
      game,
      purpose,
      bill.variants.map(({ demand }) => demand),
    ),
  );
  if (missing.generic + missing.symbols.length === 0) return '';
  const givers = listNames(
    game,
    untaken.map(({ frame }) => frame.source),
  );
  return ` Even with the optional cost of ${givers}, ${formatManaCost(missing)} would be missing.`;
}

/** A text with {X} is not quoted, for it is kept without the words that define X. */
function ownAbilityWords(game: Game, on: GameObject, ability: Ability | undefined): string {
  if (ability?.keyword) return `its ${ability.keyword} ability`;
  const isQuotable = ability?.kind === 'static' && !ability.text.includes('{X}');
  return `its own ability${isQuotable ? ` (${quotation(game, ability.text, on)})` : ''}`;
}

/** What has made the total cost differ from the printed one. */
function changedCost(
  game: Game,
  { changedBy, reducedBy, before, proposed }: Bill,
  total: ManaCost,
): { rule: string; note: string } {
  const { on } = proposed;
  const own =
    on &&
    current(game, on).abilities.find(({ ability }) =>
      someNode(ability, (node) => 'kind' in node && node.kind === 'costChange'),
    );
  const changers = [...new Set(changedBy)].map((it) =>
    it === on ? ownAbilityWords(game, it, own?.ability) : nameOf(game, it),
  );
  const was = before && formatManaCost(before);
  const counting = `That is its total cost with ${listWords(changers.concat(reducedBy ?? []))}${was && was !== formatManaCost(total) ? `, in place of ${was}` : ''}`;
  const floor = on && effectsFor(game, 'costChange', on).find(({ effect }) => effect.limit === 'oneMana');
  if (floor && total.generic + total.symbols.length === 1)
    return {
      rule: '601.2f',
      note: `${counting}: ${nameOf(game, floor.frame.source)} can't reduce it to less than one mana.`,
    };
  const isAllColored = !total.generic && total.symbols.length === before?.symbols.length;
  return isAllColored
    ? {
        rule: on && current(game, on).manaCost?.generic ? '601.2f' : '118.7a',
        note: `${counting}: a generic reduction leaves colored mana.`,
      }
    : { rule: '601.2f', note: `${counting}.` };
}

function unhelped(keyword: string, lacked: ManaCost): string {
  if (lacked.generic > 0) return `That is with all that ${keyword} can pay (rule ${ruleOfKeyword(keyword)}).`;
  return keyword === 'convoke'
    ? 'With convoke, a creature pays for colored mana only of its own color (rule 702.51a).'
    : `${capitalised(keyword)} pays only for generic mana.`;
}

function noLifeInPlace(game: Game, player: Player, amount: number): [rule: string, note: string] {
  const cannot = `They cannot pay ${amount} life in its place`;
  if (amount > player.life) return ['119.4', `${cannot}, at ${player.life} life.`];
  const ban = forbiddenBy(game, { type: 'lifeLost', player, amount });
  if (ban) return ['119.8', `${cannot}, ${blameOn(game, ban)}.`];
  return ['119.4', `${cannot}: the rest of the cost, or an effect, does not leave them that much to pay.`];
}

/** The rule that a player who thought the cost payable has overlooked, and the sentences that say so. */
function overlooked(
  game: Game,
  bill: Bill,
  purpose: Purpose,
  total: ManaCost,
  lacked: ManaCost,
): [rule: string, ...notes: (string | undefined)[]] {
  const { variants, changedBy, proposed } = bill;
  const { on, player } = proposed;
  const byLifeAlone = variants.find((it) => it.life > purpose.life && canPayMana(game, purpose, [it.demand]));
  if (byLifeAlone) return noLifeInPlace(game, player, byLifeAlone.life);
  const tax = on?.cast?.from === 'command' && on.commanderCasts;
  const taxed = tax ? `That includes a commander tax of {${2 * tax}}.` : undefined;
  const { rule = on ? '601.2h' : '118.3', note } = idleSources(game, purpose, lacked);
  if (changedBy.some(({ kind }) => kind !== 'ability')) {
    const changed = changedCost(game, bill, total);
    return [changed.rule, changed.note, taxed, note];
  }
  if (/^(?:\{C\})+$/.test(formatManaCost(lacked))) return ['107.4c', 'Only colorless mana pays for {C}.'];
  if (taxed) return ['903.8', taxed];
  const helping = on && helpingKeyword(current(game, on).keywords);
  const modes = on?.item?.parts.flatMap(({ instruction }) => instruction.cost?.mana ?? []) ?? [];
  const ofModes = modes.length > 0 && formatManaCost(modes.reduce(addManaCosts));
  if (!helping)
    return [
      rule,
      ofModes ? `That includes ${ofModes} for what was chosen of its modes (rule 700.2h).` : undefined,
      note,
    ];
  if (helping !== 'convoke' && lacked.generic === 0) return [ruleOfKeyword(helping) ?? rule, unhelped(helping, lacked)];
  return [rule, unhelped(helping, lacked), note];
}

export function unpaid(game: Game, bill: Bill, purpose: Purpose, demands: Demand[]): Unpaid {
  const { total, missing } = asPrinted(bill, leastLacked(game, purpose, demands));
  const lead = missingWords(game, bill, purpose, total, missing) + despiteDiscounts(game, bill, purpose);
  const [rule, ...notes] = overlooked(game, bill, purpose, total, missing);
  return new Unpaid(rule, [lead, ...notes].filter(Boolean).join(' '), `${formatManaCost(missing)} is missing`);
}
