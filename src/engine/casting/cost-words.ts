import type { AdditionalCost } from '../../model/casting.js';
import { formatManaCost, NO_MANA } from '../../model/mana.js';
import type { Game, Player } from '../game/game.js';
import { listNames, listWords, nameOf, often, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { costOf, type Demand, variantsOf } from '../mana/demand.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import type { Proposed } from './proposal.js';
import type { Bill } from './total-cost.js';

const DEED = /^(?:pay|reveal|sacrifice|discard|exile|tap|return|remove|put|collect|behold|blight|waterbend|forage)\b/;

/** What the log says as a player announces that they will pay an optional cost (601.2b). */
export function optionalCostWords(
  game: Game,
  player: Player,
  spell: GameObject,
  cost: AdditionalCost,
  times: number,
): string {
  const name = nameOf(game, spell);
  const text = spelt(game, cost.text, spell).replace(/\.(?: .*|$)/s, '');
  const words = text.charAt(0).toLowerCase() + text.slice(1);
  if (DEED.test(words))
    return `${player.id} will ${words.replaceAll('your', 'their')}${often(times)} as an additional cost of ${name}.`;
  const [, keyword, detail] = /^([a-z]+(?: \d+$)?)(?:[ —](.+))?$/s.exec(words) ?? [];
  if (keyword === 'gift') return `${player.id} promises a gift (${detail}) for ${name}.`;
  const isKeyword = cost.names?.some((one) => keyword?.includes(one));
  const what = isKeyword ? `${keyword} cost${detail ? ` (${detail})` : ''}` : `additional cost "${text}"`;
  return `${player.id} will pay the ${what} of ${name}${often(times)}.`;
}

/** What the log says of a total cost that effects have changed (601.2f). `demands` are the totals that it may have. */
export function totalCostWords(
  game: Game,
  on: GameObject,
  bill: Bill,
  life: number,
  demands: readonly Demand[],
): string {
  const [demand = [], another] = demands;
  const total = `${formatManaCost(costOf(demand))}${life > 0 ? ` and ${life} life` : ''}`;
  const others = [...new Set(bill.changedBy)].filter((object) => object !== on);
  const own = bill.changedBy.includes(on) ? [`its own ${on.kind === 'ability' ? 'text' : 'ability'}`] : [];
  const source = listWords(own.concat(bill.reducedBy ?? [], others.length > 0 ? listNames(game, others) : []));
  const paidBy = bill.costs.find(({ cost }) => cost.lessPaidBy)?.cost.lessPaidBy;
  const lead = `${paidBy ? `After ${paidBy}, the mana still to pay for` : 'The total cost of'} ${nameOf(game, on)} is`;
  const { before: mana = NO_MANA } = bill;
  const before = formatManaCost(mana);
  // Which half of a hybrid symbol counts is settled only by the payment.
  if (another) return `${lead} one of several, depending on how ${before} is paid, and is changed by ${source}.`;
  const isSame = variantsOf(mana).some((was) => was.life === life && String(was.demand) === String(demand));
  return isSame
    ? `${lead} still ${total}, even with ${source}.`
    : `${lead} ${total} instead of ${before}, because of ${source}.`;
}

/** "for Faithless Looting with flashback", "to turn Exalted Angel face up": what an unpaid cost is for. */
export function paidFor(game: Game, { on, frame: { source }, special }: Proposed): string {
  if (special === 'turnFaceUp') return `to turn ${source.card?.name ?? nameOf(game, source)} face up`;
  if (special === 'unlock') return `to unlock a door of ${source.card?.name ?? nameOf(game, source)}`;
  if (special && ruleOfKeyword(special)) return `to ${special} ${nameOf(game, source)}`;
  const keywords = [...(on?.cast?.paid.keys() ?? [])].filter(ruleOfKeyword);
  return `for ${nameOf(game, on ?? source)}${keywords.length > 0 ? ` with ${listWords(keywords)}` : ''}`;
}
