import type { ManaRider } from '../../model/casting.js';
import { someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { capitalised, listNames, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { illegal, type Refusal } from '../game/refusal.js';
import { controllerOf, current } from '../layers/index.js';
import { couldProduce } from '../mana/could-produce.js';
import { type Demand, GENERIC, NO_DEMAND } from '../mana/demand.js';
import { canPayMana, shortfall } from '../mana/pay-mana.js';
import { ridersAllow } from '../mana/pool.js';
import { manaAbilitiesIn, type Purpose } from '../mana/supplies.js';
import { permanents } from '../query/traits.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { abilityObstacle, isSummoningSick, sickness, supposeAbility } from './ability-rules.js';
import type { Bill } from './total-cost.js';

const isRider = (node: object): node is ManaRider => 'kind' in node && node.kind === 'manaRider';

/** What keeps an untapped source from helping: none of its mana abilities can be activated, or its mana is restricted. */
function hindranceOf(game: Game, source: GameObject, { player, on, symbols }: Purpose): string | undefined {
  const reasons = manaAbilitiesIn(current(game, source).abilities).list.map((held) => {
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

/** Why the player's permanents do not make the mana that the sentence `missing` ends by naming. */
function idleSources(game: Game, purpose: Purpose, missing: string): { rule?: string; note: string } {
  const { player, given } = purpose;
  const lacked = /: ((?:\{[^}]*\})+) is missing/.exec(missing)?.[1] ?? '';
  const sources = permanents(game).filter(
    (it) => controllerOf(game, it) === player && couldProduce(game, it).length > 0,
  );
  if (given) return { note: '' };
  if (sources.length === 0 && player.pool.length === 0) {
    return { note: ` ${player.id} has no source of mana: give them lands, or "mana" in their pool.` };
  }
  const useful = sources.filter(
    (it) => /\d/.test(lacked) || couldProduce(game, it).some((type) => lacked.includes(type)),
  );
  const sick = useful.find((it) => !it.tapped && isSummoningSick(game, it));
  if (sick) return { rule: '302.6', note: ` ${nameOf(game, sick)} ${sickness(game, sick)}.` };
  const [hindrance] = useful.flatMap((it) => (it.tapped ? [] : (hindranceOf(game, it, purpose) ?? [])));
  if (hindrance) return { note: ` ${hindrance}` };
  const tapped = useful.filter((it) => it.tapped);
  if (tapped.length > 0) return { note: ` ${listNames(game, tapped)} ${tapped.length > 1 ? 'are' : 'is'} tapped.` };
  return {
    note: useful.length === 0 && sources.length > 0 ? ` None of ${player.id}'s permanents makes that mana.` : '',
  };
}

const HELPING = ['improvise', 'delve'];

/** Says what is missing, and cites the rule that a player who thought it payable has overlooked. */
export function unpaid(
  game: Game,
  { variants, changedBy, proposed }: Bill,
  purpose: Purpose,
  [demand = NO_DEMAND]: Demand[],
): Refusal {
  const missing = shortfall(game, purpose, demand);
  const byLifeAlone = variants.find((it) => it.life > purpose.life && canPayMana(game, purpose, [it.demand]));
  if (byLifeAlone) return illegal('119.4', `${missing} They cannot pay ${byLifeAlone.life} life in its place.`);
  if (changedBy.some(({ kind }) => kind !== 'ability')) {
    const counting = `${missing} That is its total cost with ${listNames(game, [...new Set(changedBy)])}`;
    const isAllColored = !demand[GENERIC] && proposed.on && !current(game, proposed.on).manaCost?.generic;
    return isAllColored
      ? illegal('118.7a', `${counting}: a generic reduction leaves colored mana.`)
      : illegal('601.2f', `${counting}.`);
  }
  if (/: (?:\{C\})+ is missing/.test(missing)) return illegal('107.4c', `${missing} Only colorless mana pays for {C}.`);
  const { on } = proposed;
  const tax = on?.cast?.from === 'command' && on.commanderCasts;
  if (tax) return illegal('903.8', `${missing} That includes a commander tax of {${2 * tax}}.`);
  const helping = on && HELPING.find((keyword) => current(game, on).keywords.includes(keyword));
  if (helping && !/: [^:]*\d[^:]* is missing/.test(missing))
    return illegal(
      ruleOfKeyword(helping) ?? '601.2h',
      `${missing} ${capitalised(helping)} pays only for generic mana.`,
    );
  const { rule = on ? '601.2h' : '118.3', note } = idleSources(game, purpose, missing);
  return illegal(rule, `${missing}${note}`);
}
