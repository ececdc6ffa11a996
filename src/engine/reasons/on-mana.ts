import type { Ability } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { ManaFreedom } from '../../model/casting.js';
import { distinct, mapDefined } from '../../model/lists.js';
import { formatMana, formatManaCost, isManaType, MANA_TYPES, type ManaType } from '../../model/mana.js';
import type { RuleName } from '../../model/rule-change.js';
import { perNode, someNode } from '../../model/walk.js';
import { effectsFor, effectsOn } from '../casting/effects-on.js';
import type { Proposed } from '../casting/proposal.js';
import type { Bill } from '../casting/total-cost.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player, PooledMana } from '../game/game.js';
import { listNames, nameOf, quotation } from '../game/names.js';
import { type GameObject, type Held, isObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { isActive } from '../game/players.js';
import { activeEffects, current } from '../layers/index.js';
import { couldProduce, typesWrittenIn } from '../mana/could-produce.js';
import { type Demand, SNOW } from '../mana/demand.js';
import { manaReplacements } from '../mana/forecast.js';
import type { Paid } from '../mana/pay-mana.js';
import { paysNoGeneric, riderEffects, ridersAllow } from '../mana/pool.js';
import { type AddMana, typeName } from '../mana/production.js';
import { matches } from '../query/filter.js';
import { rulesFor } from '../query/rules.js';
import { select } from '../query/select.js';
import { gloss, hasKind } from './gloss.js';
import { isAction, loggedAfter } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { alterersOf, givesWord, glossFitting, hasLayeredEffects } from './on-alterations.js';
import { glossGrant } from './on-grants.js';
import { remarkOnce } from './once.js';
import { aloof, aside, remark, takesAsides } from './remark.js';

// What lets this mana pay this cost, and what keeps other mana from paying it.

const LONGEST_RUN = 8;

const symbolsOf = (mana: readonly PooledMana[]): string =>
  mana.length > LONGEST_RUN ? `${mana.length} mana` : formatMana(mana.map(({ type }) => type));

/** A card that a special action is paid for may be hidden. */
function paidFor(game: Game, { on, frame, special }: Proposed): string {
  if (special) return 'that special action';
  return on ? nameOf(game, on) : `the cost set by ${nameOf(game, frame.source)}`;
}

/** The types that a cost asks for more of than was spent. */
const lackedTypes = (demand: Demand, mana: readonly PooledMana[]): ManaType[] =>
  MANA_TYPES.filter((type, need) => (demand[need] ?? 0) > mana.filter((one) => one.type === type).length);

const FREEDOMS: Record<ManaFreedom, string> = {
  anyColor: 'mana as though it were of any color',
  anyType: 'mana as though it were of any type',
  snowAsAnyColor: 'mana from snow sources as though it were of any color',
};

function onOtherTypes(game: Game, proposed: Proposed, demands: readonly Demand[], mana: readonly PooledMana[]): void {
  const { on, player, freedom, freedomFrom } = proposed;
  const effects = on ? effectsOn(game, 'manaAs', on) : activeEffects(game, 'manaAs');
  if (!freedom && effects.length === 0) return;
  const lacks = demands.map((demand) => lackedTypes(demand, mana));
  if (lacks.some(({ length }) => length === 0)) return;
  const helper = effects.find(
    ({ effect: { players, of, from, to }, frame }) =>
      (!from || mana.some(({ type }) => type === from)) &&
      (!isManaType(to) || lacks.flat().includes(to)) &&
      matches(game, player, players, frame) &&
      (!of || (on && matches(game, on, of, frame))),
  );
  const [giver, to] = helper ? [helper.frame.source, helper.effect.to] : [freedomFrom, freedom];
  if (!giver || !to) return;
  const kind = helper?.effect.from ? `${typeName(helper.effect.from)} ` : '';
  const how = isManaType(to) ? `mana as though it were ${typeName(to)}` : FREEDOMS[to];
  const lets = `${nameOf(game, giver)} lets ${player.id} spend ${kind}${how}`;
  remarkOnce(game, ['609.4b'], `${lets}, so ${symbolsOf(mana)} pays for ${paidFor(game, proposed)}`);
}

const restrictionOf = ({ riders }: PooledMana): string | undefined =>
  riders?.list.find(({ only, never }) => only ?? never)?.text;

function onRiders(game: Game, proposed: Proposed, mana: readonly PooledMana[]): void {
  const { on } = proposed;
  const name = paidFor(game, proposed);
  for (const { source } of new Set(mapDefined(mana, ({ riders }) => riders?.frame))) {
    const own = mana.filter(({ riders }) => riders?.frame.source === source);
    const [one] = own;
    if (!one?.riders) continue;
    const from = `from ${nameOf(game, source)}`;
    const restriction = restrictionOf(one);
    const hasEffect = riderEffects(game, one.riders, on).length > 0;
    const [added] = one.riders.list.filter(({ whenSpent }) => whenSpent);
    if (paysNoGeneric(one.riders))
      remark(game, '106.6', `Mana ${from} can't pay generic costs, and pays only ${symbolsOf(own)} for ${name}`);
    else if (restriction)
      remark(
        game,
        '106.6',
        `Mana ${from} can pay for ${name}, within its limit: ${quotation(game, restriction, source)}`,
      );
    // An ability that triggers tells its own words.
    else if (hasEffect && added?.whenSpent?.effect.kind === 'reflexive')
      gloss(game, '106.6', `Mana ${from} pays for ${name}`);
    else if (hasEffect && added && own.length > 1 && hasKind(added, 'replace'))
      remarkOnce(
        game,
        ['106.6a'],
        `Each of the ${own.length} mana ${from} has its own effect on ${name}: ${quotation(game, added.text, source)}`,
      );
    else if (hasEffect && added)
      remarkOnce(
        game,
        ['106.6'],
        `Mana ${from} pays for ${name}, so this applies: ${quotation(game, added.text, source)}`,
      );
    else if (on && added)
      aside(game, '106.6', `Mana ${from} can pay for ${name}, but its added effect does not apply to that`);
    for (const { only, whenSpent } of on ? one.riders.list : [])
      if (on && (only || hasEffect)) glossFitting(game, [on], only ?? whenSpent?.on);
  }
}

/** Restricted mana that is left in the pool while other mana pays. */
function onUnusable(game: Game, proposed: Proposed): void {
  const { on, player, special } = proposed;
  const isBarred = ({ riders }: PooledMana): boolean =>
    !!riders && !riders.list.some(({ orCostWith }) => orCostWith) && !ridersAllow(game, riders, on);
  const left = special ? undefined : player.pool.find(isBarred);
  const [source, restriction] = [left?.riders?.frame.source, left && restrictionOf(left)];
  if (!source || !restriction) return;
  const cannot = `The mana from ${nameOf(game, source)} cannot pay for ${paidFor(game, proposed)}`;
  remark(game, '106.6', `${cannot}: ${quotation(game, restriction, source)}`);
}

function onLimits(game: Game, spell: GameObject, { player }: Proposed, mana: readonly PooledMana[]): void {
  for (const { effect, frame } of effectsFor(game, 'spendOnly', spell)) {
    const sources = mapDefined(mana, ({ source }) => source);
    const spent = effect.from ? `mana from ${listNames(game, distinct(sources))}` : symbolsOf(mana);
    const limit = frame.ability && `, within the limit ${quotation(game, frame.ability.text, frame.source)}`;
    if (limit) remark(game, '601.2h', `${player.id} pays for ${nameOf(game, spell)} with ${spent}${limit}`);
  }
}

const asksForSnow = perNode((abilities: readonly Held[]) =>
  abilities.some(({ ability }) =>
    someNode(ability, (it) => 'spentFrom' in it && someNode(it, (part) => Object.values(part).flat().includes('Snow'))),
  ),
);

const owesSnow = (demand: Demand): boolean => (demand[SNOW] ?? 0) > 0;

function onSnow(game: Game, proposed: Proposed, demands: readonly Demand[], mana: readonly PooledMana[]): void {
  const { on } = proposed;
  const isOwed = demands.every(owesSnow);
  if (!isOwed && !(on && on.kind !== 'ability' && asksForSnow(current(game, on).abilities))) return;
  const sources = mapDefined(mana, ({ source }) => source).filter((it) =>
    current(game, it).supertypes.includes('Snow'),
  );
  const name = paidFor(game, proposed);
  const share = `Of the mana that pays for ${name}, ${sources.length || 'none'} ${sources.length > 1 ? 'come from snow sources' : 'comes from a snow source'}`;
  const paid = `The {S} for ${name} takes mana from a snow source, here ${listNames(game, distinct(sources))}`;
  remark(game, '107.4h', isOwed ? paid : share);
}

const LAND_TYPE_FOR = new Map<ManaType, string>([...BASIC_LAND_TYPES].map(([land, color]) => [color, land]));

/** A source makes a type of mana that it is not printed to make. */
function onNewMana(game: Game, { source, type }: PooledMana): boolean {
  if (source?.zone !== 'battlefield') return false;
  const { abilities, copiable, subtypes } = current(game, source);
  const basic = LAND_TYPE_FOR.get(type) ?? '';
  if (copiable.subtypes.includes(basic)) return false;
  const mayMake = (held: Held): boolean => typesWrittenIn(held)?.includes(type) ?? true;
  const isPrinted = (held: Held): boolean => !held.grant && copiable.abilities.includes(held.ability) && mayMake(held);
  if (abilities.some(isPrinted)) return false;
  const name = nameOf(game, source);
  const [changer] = subtypes.includes(basic) ? alterersOf(game, source, givesWord('subtype', basic)) : [];
  if (changer) {
    const can = `${name} can make {${type}}, as ${nameOf(game, changer)} makes it ${withArticle(basic)}`;
    const isSet = alterersOf(
      game,
      source,
      (...of) => of[0].kind === 'set' && givesWord('subtype', basic)(...of),
    ).includes(changer);
    if (isSet) aside(game, ['305.7', '305.6'], `${can} in place of its own land types and abilities`);
    else aside(game, '305.6', can);
  }
  const grant = changer ? undefined : abilities.find((held) => held.grant && mayMake(held))?.grant;
  glossGrant(game, source, `the ability that makes {${type}}`, grant);
  return Boolean(changer ?? grant);
}

function onNewManaAmong(game: Game, mana: readonly PooledMana[]): void {
  aloof(game, () => mana.slice(0, LONGEST_RUN).some((one) => onNewMana(game, one)));
}

/** The costs that another card adds to a spell, or offers in place of its own. */
function onForeignCosts(game: Game, spell: GameObject, { costs }: Bill): void {
  const foreign = costs.filter(({ frame }) => frame.source.id !== spell.id);
  if (foreign.length === 0) return;
  const name = nameOf(game, spell);
  for (const { name: keyword, frame } of foreign)
    if (ruleOfKeyword(keyword)) gloss(game, '613.1f', `${name} gets ${keyword} from ${nameOf(game, frame.source)}`);
  const trades = foreign.filter(({ cost }) => cost.actions && cost.lessMana && !('kind' in cost.lessMana.by));
  const saved = mapDefined(trades, ({ cost }) =>
    cost.lessMana && !('kind' in cost.lessMana.by) ? formatManaCost(cost.lessMana.by) : undefined,
  );
  const givers = trades.map(({ frame }) => frame.source);
  if (saved.length > 0)
    remark(game, '601.2f', `Thanks to ${listNames(game, givers)}, that payment takes ${saved.join('')} off ${name}`);
}

function onSpecialAction(game: Game, { player, special }: Proposed): void {
  const changerOf = (rule: RuleName): GameObject | undefined =>
    rulesFor(game, rule, player).find(({ effect }) => effect.keyword === special)?.frame.source;
  const cheaper = changerOf('specialDiscount');
  const timely = isActive(game, player) ? undefined : changerOf('specialOnAnyTurn');
  if (cheaper) remark(game, '118.7', `${nameOf(game, cheaper)} lowers what ${player.id} pays for that special action`);
  if (timely) remark(game, '116.2', `${nameOf(game, timely)} lets ${player.id} do that on another player's turn`);
}

function onLifeForMana(game: Game, { proposed, variants }: Bill, life: number): void {
  const { player } = proposed;
  const isNeeded = variants.every((it) => it.life !== life || (it.inPlaceOf && it.inPlaceOf.life < life));
  const offer = activeEffects(game, 'lifeForMana').find((it) => matches(game, player, it.effect.players, it.frame));
  if (!offer || !isNeeded) return;
  const lets = `${nameOf(game, offer.frame.source)} lets ${player.id} pay 2 life in place of each {${offer.effect.type}}`;
  remarkOnce(game, ['118.3', '119.4'], `${lets} for ${paidFor(game, proposed)}`);
}

function onTooLittleLife(game: Game, { proposed: { player }, before }: Bill): void {
  if (!before?.symbols.some(({ phyrexian }) => phyrexian)) return;
  const cannot = `At ${player.life} life ${player.id} can't pay 2`;
  remark(game, ['119.4', '107.4f'], `${cannot}, and so pays the Phyrexian symbol with mana`);
}

/** Called when the mana of a total cost, which was one of these demands, has been paid. */
export function remarkOnPayment(game: Game, bill: Bill, demands: readonly Demand[], paid: Paid, life: number): void {
  if (!takesAsides(game)) return;
  const { proposed } = bill;
  const { on, player } = proposed;
  const { mana, helpers } = paid;
  if (life > 0) onLifeForMana(game, bill, life);
  else if (player.life < 2) onTooLittleLife(game, bill);
  if (proposed.special) onSpecialAction(game, proposed);
  if (on && on.kind !== 'ability' && bill.costs.length > 0) onForeignCosts(game, on, bill);
  if (mana.length === 0) return;
  if (hasLayeredEffects(game)) onNewManaAmong(game, mana);
  if (helpers.length === 0) onOtherTypes(game, proposed, demands, mana);
  if (mana.some(({ riders }) => riders)) onRiders(game, proposed, mana);
  if (player.pool.length > 0) onUnusable(game, proposed);
  if (on) onLimits(game, on, proposed, mana);
  onSnow(game, proposed, demands, mana);
}

const countsUnspent = perNode(({ mana }: AddMana) => someNode(mana, (node) => 'unspent' in node));

/** What a permanent could produce takes replacement effects into account (106.7). */
function underReplacement(game: Game, model: GameObject, type: ManaType): string {
  const [replacer, another] = manaReplacements(game);
  const isPrinted = current(game, model).abilities.some((held) => typesWrittenIn(held)?.includes(type) ?? true);
  return replacer && !another && !isPrinted ? ` under ${nameOf(game, replacer.frame.source)}` : '';
}

/** Called when an effect has added this mana, which was `planned` mana before replacement effects. */
export function remarkOnProduction(
  game: Game,
  effect: AddMana,
  frame: Frame,
  player: Player,
  mana: readonly ManaType[],
  planned: number,
): void {
  const [type] = mana;
  if (!type || !takesAsides(game)) return;
  const { source, ability } = frame;
  // While a cost is being paid, the payment tells it.
  if (!game.run.proposed && ability?.kind === 'activated' && hasLayeredEffects(game)) onNewMana(game, { source, type });
  const types = effect.mana.kind === 'chosen' ? effect.mana.types : undefined;
  if (types && 'kind' in types && types.kind === 'couldProduce') {
    const models = select(game, types.what, frame).filter(isObject);
    const model = models.find((it) => it !== source && couldProduce(game, it).includes(type));
    if (model) {
      const could = `${nameOf(game, model)} could produce it${underReplacement(game, model, type)}`;
      remark(game, '106.7', `${nameOf(game, source)} can make {${type}}, as ${could}`);
    }
  } else if (effect.riders?.some(({ only, never }) => only ?? never) && mana.length > planned)
    remark(game, '106.6a', `The restriction on ${nameOf(game, source)}'s mana covers the additional mana too`);
  else if (countsUnspent(effect) && player.pool.some(restrictionOf))
    remark(game, ['106.6', '701.10f'], `The mana that ${nameOf(game, source)} adds is new, and has no restriction`);
  else if (mana.length === planned && ability && makesUntoldMana(ability)) onUntoldMana(game, source, mana);
}

/** Mana that nothing is done with is told as it is added, or lost. */
function onUntoldMana(game: Game, source: GameObject, mana: readonly ManaType[]): void {
  const start = game.run.log.length;
  const words = `${nameOf(game, source)}'s mana ability adds ${formatMana(mana)}`;
  gloss(game, '605.3', () => (loggedAfter(game, start).some(isAction) ? words : undefined));
}

const usesAnother = (action: { kind: string; what?: { kind: string } }): boolean =>
  action.kind === 'move' && action.what?.kind === 'choose';

/** The story names what is given up for it, and tells the amount only if that has to be worked out. */
const makesUntoldMana = perNode(
  (ability: Ability) =>
    ability.kind === 'activated' &&
    !!ability.cost.actions?.some(usesAnother) &&
    !/\bX\b|\bequal to\b/.test(ability.text),
);
