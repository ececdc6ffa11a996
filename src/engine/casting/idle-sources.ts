import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { ManaRider } from '../../model/casting.js';
import type { Effect } from '../../model/effect.js';
import { formatMana, MANA_TYPES, type ManaCost, type ManaType } from '../../model/mana.js';
import { someNode } from '../../model/walk.js';
import { chosenFor } from '../game/blame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, listNames, listWords, nameOf, spelt, withoutStop } from '../game/names.js';
import type { GameObject, Held } from '../game/object.js';
import { sinceEntering } from '../game/tapped-words.js';
import { controllerOf, current } from '../layers/index.js';
import { couldProduce, typesWrittenIn } from '../mana/could-produce.js';
import { manaReplacements } from '../mana/forecast.js';
import { ridersAllow } from '../mana/pool.js';
import { manaAbilitiesIn, type Purpose } from '../mana/supplies.js';
import { isType, permanents } from '../query/traits.js';
import { stepTakingAbilities } from '../reasons/lost-abilities.js';
import { isManaAbility } from './ability-kinds.js';
import { abilityObstacle, isSummoningSick, sickness, supposeAbility } from './ability-rules.js';
import { actionsObstacle } from './pay-cost.js';
import { notUntapped, withheldMana } from './unhelpful-effects.js';

// Why a player's permanents do not make the mana that a cost lacks.

const isRider = (node: object): node is ManaRider => 'kind' in node && node.kind === 'manaRider';

const isAddMana = (node: object): node is Extract<Effect, { kind: 'addMana' }> =>
  'kind' in node && node.kind === 'addMana';

const isVariable = (node: object): boolean => isAddMana(node) && (node.mana.kind !== 'listed' || node.mana.times !== 1);

/** "only {W} and {G}", "no mana". */
const yieldWords = (types: readonly ManaType[]): string =>
  types.length > 0 ? `only ${listWords(types.map((type) => formatMana([type])))}` : 'no mana';

/** Whether mana of these types would pay for some of what is missing. */
const helps = (types: readonly ManaType[], missing: ManaCost): boolean =>
  types.length > 0 &&
  (missing.generic > 0 || missing.symbols.some((it) => it.generic || it.types.some((type) => types.includes(type))));

/** Its mana abilities whose text may give some of what is missing, but for the one that is being paid for. */
function usefulAbilities(game: Game, source: GameObject, purpose: Purpose, missing: ManaCost) {
  const paidFor = source === purpose.source ? purpose.on?.item?.frame.ability : undefined;
  return manaAbilitiesIn(current(game, source).abilities).list.filter(
    (held) => held.ability !== paidFor && helps(typesWrittenIn(held) ?? MANA_TYPES, missing),
  );
}

/** For each useful ability of an untapped source, what keeps it from helping: it cannot be activated, or its mana is restricted. */
function hindrancesOf(game: Game, source: GameObject, purpose: Purpose, missing: ManaCost): (string | undefined)[] {
  const { player, on, symbols } = purpose;
  const useful = usefulAbilities(game, source, purpose, missing);
  if (source === purpose.source && purpose.untapped.has(source))
    return [`${nameOf(game, source)} can't be tapped both for mana and for this cost.`];
  return useful.map((held) => {
    const proposed = supposeAbility(player, source, held);
    const obstacle = abilityObstacle(game, proposed, held.ability, true);
    if (obstacle) return obstacle.detail;
    const unpaid =
      held.ability.cost.actions &&
      actionsObstacle(game, { proposed, costs: proposed.costs, variants: [], changedBy: [] });
    if (unpaid) return unpaid.detail;
    const riders: ManaRider[] = [];
    someNode(held.ability, (node) => isRider(node) && riders.push(node) < 0);
    const limit = riders.find((rider) => !ridersAllow(game, { list: [rider], frame: proposed.frame }, on, symbols));
    return (
      limit &&
      `${nameOf(game, source)}'s mana may not be spent on it ("${withoutStop(limit.text)}"${chosenFor(game, proposed.frame, limit.text)}; rule 106.6).`
    );
  });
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
    return `${nameOf(game, object)} makes ${yieldWords(types)}, because of ${listNames(game, [...new Set(changers)])}.`;
  }
  return undefined;
}

/** What a source that makes no mana would take its colors from. */
function lackingFor(game: Game, { id }: Player, source: GameObject, text: string): string {
  if (text.includes("commander's color identity"))
    return `: ${id} has no commander with a color in its identity (rule 903.4)`;
  const hasExiled = game.players.some(({ exile }) => exile.some(({ exiledWith }) => exiledWith === source));
  return /\bexiled cards?\b/.test(text) && !hasExiled ? ': no card is exiled with it (rule 607.2a)' : '';
}

function phasedOutSources(game: Game, player: Player, missing: ManaCost): string | undefined {
  const away = game.battlefield.filter(
    (it) => it.phasedOut && controllerOf(game, it) === player && helps(couldProduce(game, it), missing),
  );
  return away.length > 0
    ? `${listNames(game, away)} ${away.length > 1 ? 'are' : 'is'} phased out (rule 702.26b).`
    : undefined;
}

/** A source whose mana depends on the game, and is of no help as the game stands. */
function variableSource(
  game: Game,
  own: readonly GameObject[],
  purpose: Purpose,
  missing: ManaCost,
): string | undefined {
  for (const object of own) {
    const types = couldProduce(game, object);
    const held = usefulAbilities(game, object, purpose, missing).find(({ ability }) => someNode(ability, isVariable));
    if (!held || helps(types, missing)) continue;
    const text = spelt(game, held.ability.text, object).replace(/\.(?: (?!If ).*|$)/s, '');
    const why = types.length === 0 ? lackingFor(game, purpose.player, object, text) : '';
    return `As things stand, ${nameOf(game, object)} makes ${yieldWords(types)} (${inQuotes(text)})${why}.`;
  }
  return undefined;
}

const hasManaAbility = (game: Game, object: GameObject): boolean =>
  manaAbilitiesIn(current(game, object).abilities).list.length > 0;

/** An ability that adds mana and has a target uses the stack, so it cannot be activated in the middle of a payment. */
function slowSource(
  game: Game,
  own: readonly GameObject[],
  { source }: Purpose,
  missing: ManaCost,
): string | undefined {
  const isSlow = ({ ability }: Held): boolean =>
    ability.kind === 'activated' && !isManaAbility(ability) && someNode(ability, isAddMana);
  const slow = own.find(
    (it) =>
      it !== source &&
      !it.tapped &&
      current(game, it).abilities.some(isSlow) &&
      !hasManaAbility(game, it) &&
      helps(couldProduce(game, it), missing),
  );
  return (
    slow &&
    `The ability of ${nameOf(game, slow)} that adds mana is not a mana ability, so it has to be activated and resolve beforehand.`
  );
}

/** A spell that adds mana, which is named in `pay` or is still on the stack. */
function manaSpell(game: Game, { player, given = [], on }: Purpose): string | undefined {
  const spell = [...given, ...game.stack].find(
    (it) =>
      it !== on &&
      it !== game.run.resolving &&
      controllerOf(game, it) === player &&
      current(game, it).abilities.some(({ ability }) => ability.kind === 'spell' && someNode(ability, isAddMana)),
  );
  return (
    spell && `${nameOf(game, spell)} is no mana ability: it adds its mana only once it has resolved (rule 605.5b).`
  );
}

/** An ability on the stack that will bring mana, or a token that makes it. */
function waitingAbility(game: Game, { player, on }: Purpose): string | undefined {
  const waiting = game.stack.find(
    (it) =>
      it.kind === 'ability' &&
      it !== on &&
      it !== game.run.resolving &&
      it.item?.frame.controller === player &&
      someNode(it.item.frame.ability, isAddMana),
  );
  return waiting && `${nameOf(game, waiting)} has yet to resolve (rule 405.5).`;
}

/** A source whose mana of the missing colors takes mana to get. */
function needsMana(game: Game, source: GameObject, missing: ManaCost): boolean {
  const { list } = manaAbilitiesIn(current(game, source).abilities);
  const useful = list.filter((held) => helps(typesWrittenIn(held) ?? MANA_TYPES, missing));
  return useful.length > 0 && useful.every(({ ability }) => ability.cost.mana);
}

/** Of the lands that a player may have counted on, or of all that an action names to pay with. */
function makeNone(game: Game, { given, source }: Purpose, own: readonly GameObject[]): string | undefined {
  const idle = own.filter(
    (it) => it !== source && (given || isType(game, it, 'Land')) && couldProduce(game, it).length === 0,
  );
  return idle.length > 0 ? `${listNames(game, idle)} ${idle.length > 1 ? 'make' : 'makes'} no mana.` : undefined;
}

function lostMana(game: Game, { id }: Player): string | undefined {
  const lost = game.run.log.findLast(
    ({ type, player }) => type === 'turnBegan' || (type === 'manaLost' && player === id),
  );
  return lost?.type === 'manaLost'
    ? `${id} has lost ${lost.mana}, which was left unspent (rule ${lost.rule}).`
    : undefined;
}

/** A part of the cost may be paid with convoke, or from a hand. */
const noSource = ({ player, total }: Purpose, { generic, symbols }: ManaCost): string =>
  generic + symbols.length < total
    ? `None of ${player.id}'s permanents has a mana ability that helps.`
    : `${player.id} has no source of mana: give them lands, or "mana" in their pool.`;

/** A sentence on that, with the rule that it rests on if that is not the rule of paying. */
export function idleSources(game: Game, purpose: Purpose, missing: ManaCost): { rule?: string; note?: string } {
  const { player, given } = purpose;
  const own = permanents(game).filter((it) => controllerOf(game, it) === player && (given?.includes(it) ?? true));
  const sources = own.filter((it) => couldProduce(game, it).length > 0 && hasManaAbility(game, it));
  const changed = changedSource(game, own, missing);
  if (changed) return { note: changed };
  const spell = manaSpell(game, purpose);
  if (spell) return { note: spell };
  const waiting = waitingAbility(game, purpose);
  if (waiting) return { note: waiting };
  const slow = slowSource(game, own, purpose, missing);
  if (slow) return { rule: '605.1a', note: slow };
  const useful = sources.filter(
    (it) =>
      helps(couldProduce(game, it), missing) &&
      (it !== purpose.source || usefulAbilities(game, it, purpose, missing).length > 0),
  );
  const variable = useful.length === 0 && variableSource(game, own, purpose, missing);
  if (variable) return { note: variable };
  const absent =
    !given && useful.length === 0 && (phasedOutSources(game, player, missing) ?? withheldMana(game, player, own));
  if (absent) return { note: absent };
  const lost = lostMana(game, player);
  const barren = makeNone(game, purpose, own);
  if (!given && sources.length === 0 && player.pool.length === 0)
    return { note: lost ?? barren ?? noSource(purpose, missing) };
  const sick = useful.find((it) => !it.tapped && isSummoningSick(game, it));
  if (sick) return { rule: '302.6', note: `${nameOf(game, sick)} ${sickness(game, sick)}.` };
  const hindrances = useful.map((it) => (it.tapped ? [] : hindrancesOf(game, it, purpose, missing)));
  const hindrance = hindrances.find((reasons) => reasons.length > 0 && reasons.every(Boolean))?.[0];
  if (hindrance) return { note: hindrance };
  if (lost) return { note: lost };
  const tapped = useful.filter((it) => it.tapped);
  if (tapped[0]) {
    const are = tapped.length > 1 ? 'are tapped' : `is tapped${sinceEntering(game, tapped[0])}`;
    return { note: `${listNames(game, tapped)} ${are}.${notUntapped(game, player, tapped[0])}` };
  }
  if (missing.symbols.some(({ snow }) => snow))
    return { rule: '107.4h', note: 'Only mana from a snow source pays for {S}.' };
  const partly = hindrances.flat().find(Boolean);
  if (partly) return { note: partly.replace(/^(.+'s mana) may not/, 'Some of $1 may not') };
  if (given || barren) return { note: barren };
  const other = sources.includes(purpose.source) ? 'other ' : '';
  if (useful.length === 0)
    return sources.length > 0 ? { note: `None of ${player.id}'s ${other}permanents makes that mana.` } : {};
  const costly = useful.find((it) => needsMana(game, it, missing));
  if (costly) return { note: `The ability of ${nameOf(game, costly)} that makes that mana costs mana itself.` };
  const isOfAnyType = missing.generic > 0 || missing.symbols.some(({ generic }) => generic);
  const made = isOfAnyType ? 'mana for it' : 'that color, which is not enough for the whole cost';
  return { note: `Of ${player.id}'s permanents, only ${listNames(game, useful)} can make ${made}.` };
}
