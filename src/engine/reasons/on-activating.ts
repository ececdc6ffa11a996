import type { Ability, ActivatedAbility } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import type { Selector } from '../../model/query.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import { isManaAbility } from '../casting/ability-kinds.js';
import type { Proposed } from '../casting/proposal.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { inQuotes, nameOf, quotation, spelt } from '../game/names.js';
import type { GameObject, Held } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { relativesOf } from '../query/relations.js';
import { rulesFor } from '../query/rules.js';
import { asideIf, howItWorks, isAction, loggedAfter, MOST_READ, whileOnStack } from './hindsight.js';
import { alterersOf, givesWord } from './on-alterations.js';
import { remarkOnDoubleX, remarkOnNamedSources } from './on-casting.js';
import { remarkOnLimitsOfAbility } from './on-limits.js';
import { remarkOnNoLongerCreature, remarkOnSeveralExiled } from './on-resolving-triggers.js';
import { remarkOnTermsOfTarget } from './on-terms.js';
import { remarkOnManaText, remarkOnSlowMana } from './on-text.js';
import { remarkOnOwnGroup } from './on-wording.js';
import { aside, footnote, takesAsides } from './remark.js';

const gainsLevel = perNode(({ body }: ActivatedAbility) =>
  someNode(body, (it) => 'how' in it && it.how === 'gainLevel'),
);

function onSummoningSickness(game: Game, source: GameObject, { cost }: ActivatedAbility): void {
  const { types, copiable, keywords } = current(game, source);
  const name = nameOf(game, source);
  if (!types.includes('Creature')) {
    if (cost.tap && copiable.types.includes('Creature'))
      aside(game, '302.6', `${name} is not a creature now, so summoning sickness does not stop its {T}`);
  } else if (keywords.includes('haste')) {
    if (cost.tap) howItWorks(game, ['702.10c', '302.6'], `${name} has haste, so it can pay {T} at once`);
  } else if (cost.tap) {
    const giver = rulesFor(game, 'activateAsThoughHaste', source)[0]?.frame.source;
    if (giver)
      aside(game, ['609.4', '302.6'], `${nameOf(game, giver)} lets ${name} pay {T} at once, as though it had haste`);
  } else if (!cost.untap)
    footnote(game, '302.6', `Summoning sickness does not stop ${name}'s ability, whose cost has no {T}`);
}

const borrowsAbilities = perNode((ability: Ability) =>
  someNode(ability, (it) => 'kind' in it && it.kind === 'gainFrom'),
);

function onGained(game: Game, { frame: { source, grant }, player }: Proposed, { text }: ActivatedAbility): void {
  if (!grant) return;
  const name = nameOf(game, source);
  if (grant.frame.source === source) {
    if (
      grant.frame.ability &&
      borrowsAbilities(grant.frame.ability) &&
      /~|\bthis (?:creature|permanent|artifact|land)\b/i.test(text)
    )
      aside(game, '201.5b', `The ability that ${name} has gained now refers to ${name}, not to the card it came from`);
  } else if (grant.frame.controller !== player && /\byour?\b/i.test(text))
    aside(game, '109.5', `${name} has the granted ability as its own, so its "you" is ${player.id}`);
}

/** It matters if a player responds, or if the ability goes on to move its own card. */
function onGivenUp(game: Game, source: GameObject, ability: GameObject | undefined): void {
  const start = game.run.log.length;
  const matters = (): boolean => {
    const later = loggedAfter(game, start);
    const before = later.slice(
      0,
      Math.max(
        0,
        later.findIndex(({ type, object }) => type === 'resolved' && object === ability?.id),
      ),
    );
    return (
      before.filter(isAction).length > 1 ||
      later.some(({ type, object }) => type === 'zoneChanged' && object === source.id)
    );
  };
  const words = (): string => `${nameOf(game, source)} is given up as a cost, before anyone can respond`;
  asideIf(game, matters, '602.2b', words);
}

const asksColorIdentity = perNode(({ cost }: ActivatedAbility) =>
  someNode(cost, (it) => 'kind' in it && it.kind === 'commanderIdentity'),
);

const tapsForMana = ({ ability }: Held): boolean =>
  ability.kind === 'activated' && ability.cost.tap === true && isManaAbility(ability);

/** The things among whose colors it chooses. */
const colorSourceOf = perNode(({ body }: ActivatedAbility) => {
  const found: Selector[] = [];
  const collect = (it: Effect): boolean =>
    it.kind === 'addMana' &&
    it.mana.kind === 'chosen' &&
    'kind' in it.mana.types &&
    it.mana.types.kind === 'of' &&
    it.mana.spread !== 'each' &&
    found.push(it.mana.types.what) > 0;
  if (body.kind === 'instruction') someEffect(body.effect, collect);
  return found[0];
});

const isOfLandType = ({ text }: Ability, type: string): boolean => text === `{T}: Add {${BASIC_LAND_TYPES.get(type)}}.`;

/** A land's own ability makes the same mana, at a price. */
function onDrawbackAvoided(game: Game, land: GameObject, type: string): void {
  const symbol = `{${BASIC_LAND_TYPES.get(type)}}`;
  const drawback = mapDefined(current(game, land).abilities, (held) => {
    const [, mana, rest] = (tapsForMana(held) && /^\{T\}: Add ([^.]*)\. (.+)$/.exec(held.ability.text)) || [];
    return mana?.includes(symbol) || mana?.includes('any color') ? rest : undefined;
  })[0];
  if (!drawback) return;
  const [giver] = alterersOf(game, land, givesWord('subtype', type));
  const used = `${nameOf(game, land)} makes ${symbol} as ${withArticle(type)}${giver ? `, thanks to ${nameOf(game, giver)}` : ''}`;
  aside(game, ['305.6', '305.7'], `${used}, so ${quotation(game, drawback, land)} does not apply`);
}

function onMana(game: Game, frame: Frame, ability: ActivatedAbility): void {
  const { source } = frame;
  const name = nameOf(game, source);
  remarkOnManaText(game, source, ability);
  if (ability.body.kind === 'instruction') remarkOnOwnGroup(game, ability.body, frame);
  const { subtypes, copiable, abilities } = current(game, source);
  const landType = subtypes.find((it) => !copiable.subtypes.includes(it) && isOfLandType(ability, it));
  // A static ability that gives the type is named with the mana that is made.
  if (landType && alterersOf(game, source, givesWord('subtype', landType)).length === 0)
    aside(game, '305.6', `${name} has that mana ability because it is now ${withArticle(landType)}`);
  if (landType) onDrawbackAvoided(game, source, landType);
  const lost = subtypes.find(
    (it) => BASIC_LAND_TYPES.has(it) && !abilities.some((held) => isOfLandType(held.ability, it)),
  );
  if (lost)
    aside(game, ['305.6', '613.1f'], `${name} is still ${withArticle(lost)}, but has lost the mana ability of one`);
  const from = colorSourceOf(ability);
  if (from) {
    const isLinked = from.kind === 'related' && from.relation === 'exiled';
    const whose = isLinked ? 'the card that it exiled' : 'what it looks at';
    if (isLinked && relativesOf(game, source, 'exiled').length > 1) remarkOnSeveralExiled(game, frame);
    else
      howItWorks(
        game,
        [isLinked ? '607.2a' : '105.2c', '106.1a'],
        `${name} offers a choice among the colors of ${whose}, and colorless is not one`,
      );
  }
  const others = abilities.filter(tapsForMana);
  if (!ability.cost.tap || others.length < 2 || !others.some(({ grant }) => grant)) return;
  if (!frame.grant)
    footnote(game, ['613.1f', '113.10'], `${name} keeps its own mana ability beside the one that it gains`);
  else footnote(game, ['118.10', '602.1a'], `Tapping ${name} pays for only one of its mana abilities`);
}

/** An ability with no limit of its own is used again, or one with a condition is used in response. */
function onTiming(game: Game, source: GameObject, ability: ActivatedAbility): void {
  if (ability.sorcerySpeed || ability.cost.loyalty !== undefined || ability.perTurn || ability.once) return;
  const name = nameOf(game, source);
  const isEarlierUse = (it: LogEntry): boolean =>
    isAction(it) && it.source === source.id && it.text.endsWith(inQuotes(spelt(game, ability.text, source)));
  const isUseOrTurn = (it: LogEntry): boolean => it.type === 'turnBegan' || isEarlierUse(it);
  if (ability.condition && game.stack.length > 1)
    aside(game, ['117.1b', '602.5'], `While its condition is met, ${name}'s ability can be used in response`);
  else if (!ability.condition && game.run.log.slice(-MOST_READ).findLast(isUseOrTurn)?.type === 'abilityActivated')
    footnote(game, ['117.1b', '602.2'], `${name}'s ability can be activated as often as its cost can be paid`);
}

/** Called when an ability that an action names has been paid for. */
export function remarkOnActivating(game: Game, proposed: Proposed, isMana: boolean): void {
  const { frame, given, on } = proposed;
  const { ability, source } = frame;
  if (ability?.kind !== 'activated' || !takesAsides(game)) return;
  const name = (): string => nameOf(game, source);
  const { cost } = ability;
  if (given) remarkOnNamedSources(game, given, source);
  if (on && !isMana) for (const { instruction } of on.item?.parts ?? []) remarkOnSlowMana(game, on, instruction);
  remarkOnLimitsOfAbility(game, proposed.player, source, isMana);
  if (!isMana) onTiming(game, source, ability);
  if (!isMana && source.zone === 'battlefield' && !ability.keyword) remarkOnNoLongerCreature(game, source);
  if (isMana)
    footnote(game, '605.3b', () =>
      game.run.origins?.size === 1
        ? `${name()}'s mana ability does not use the stack, so nobody can respond`
        : undefined,
    );
  else if (cost.loyalty)
    footnote(game, '606.4', () => `${name()}'s loyalty changes as a cost, before anyone can respond`);
  else if (source.gone && !ability.keyword) onGivenUp(game, source, on);
  if (source.summoningSick && source.zone === 'battlefield') onSummoningSickness(game, source, ability);
  if (isMana) onMana(game, frame, ability);
  else if (asksColorIdentity(ability)) remarkOnTermsOfTarget(game, ability);
  if (cost.mana && cost.mana.x > 1) remarkOnDoubleX(game, source, frame.x ?? 0, cost.mana.x);
  if (on && gainsLevel(ability))
    whileOnStack(game, on, '716.2a', () => `Gaining a level is an activated ability of ${name()}, and uses the stack`);
  if (!ability.keyword) onGained(game, proposed, ability);
}
