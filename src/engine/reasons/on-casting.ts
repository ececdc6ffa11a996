import type { Ability, ActivatedAbility } from '../../model/ability.js';
import type { Filter } from '../../model/query.js';
import { MAIN_STEPS } from '../../model/steps.js';
import { perNode, someNode } from '../../model/walk.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import type { Obstacle, Proposed } from '../casting/proposal.js';
import type { Way } from '../casting/ways.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf, placeWords } from '../game/names.js';
import type { CastRecord, GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { activeEffects, current } from '../layers/index.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { remarkOnManaText, remarkOnSlowMana } from './on-text.js';
import { aside, footnote, remark, takesAsides } from './remark.js';

const HELPING = ['convoke', 'improvise', 'delve'];

function onHelpers(game: Game, spell: GameObject, helpers: readonly GameObject[]): void {
  const keyword = HELPING.find((it) => current(game, spell).keywords.includes(it));
  const rule = ruleOfKeyword(keyword);
  if (!rule) return;
  const sick = helpers.filter((helper) => helper.tapped && !helper.gone && isSummoningSick(game, helper));
  if (sick.length > 0 && keyword === 'convoke')
    remark(game, [rule, '302.6'], `Summoning sickness does not keep ${listNames(game, sick)} from convoking`);
  else
    aside(game, rule, `${keyword} pays for part of the total cost of ${nameOf(game, spell)}, once that is worked out`);
}

function onNamedSources(game: Game, sources: readonly GameObject[]): void {
  if (sources.some((source) => !current(game, source).types.includes('Land')))
    footnote(game, ['601.2g', '605.3a'], 'Mana abilities are activated once the cost is known, before it is paid');
}

const offersOtherCost = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.effects.every(({ kind }) => kind !== 'replace') &&
    someNode(ability, (it) => 'terms' in it && someNode(it.terms, (terms) => 'cost' in terms)),
);

const isX = (node: object): boolean => 'kind' in node && node.kind === 'x';

function onCosts(game: Game, { spell, leaves, now }: Way, cast: CastRecord, { costs }: Proposed): void {
  const { manaCost, manaValue, name } = current(game, spell);
  const alternative = leaves.find(({ permit }) => permit.terms?.cost)?.permit.terms;
  const hasMore = costs.length > 1 && cast.from !== 'command';
  const isFreeX =
    alternative &&
    manaCost?.x &&
    !alternative.cost?.mana?.x &&
    !alternative.cost?.manaOf &&
    !someNode(alternative.cost, isX);
  if (isFreeX) remark(game, '107.3b', `X is 0 for ${name}, as its mana cost is not paid`);
  if (alternative && now && current(game, spell).abilities.some(({ ability }) => offersOtherCost(ability)))
    aside(game, '118.9a', `Only one alternative cost can apply to ${name}`);
  if (alternative && hasMore)
    remark(game, '118.9d', `The additional costs of ${name} are paid on top of its alternative cost`);
  else if (alternative && !spell.faceDown && !isFreeX && !now) {
    const words = `${name} is cast for an alternative cost, and its mana value is still ${manaValue}`;
    (ruleOfKeyword(alternative.name) ? footnote : aside)(game, '118.9c', words);
  } else if (hasMore && cast.paid.size === 0 && !spell.item?.parts[0]?.instruction.cost) {
    const words = `The additional cost of ${name} is part of its total cost, paid before anyone can respond`;
    aside(game, '601.2f', words);
  }
  if (cast.paid.has('phyrexian')) footnote(game, '107.4f', `Each Phyrexian symbol of ${name} takes one mana or 2 life`);
  if (cast.x > 0) footnote(game, '107.3a', `X is ${cast.x}, announced before the cost of ${name} is worked out`);
}

function onPermission(game: Game, { spell, leaves, now }: Way, { from, by }: CastRecord): void {
  const name = (): string => nameOf(game, spell);
  const { resolving } = game.run;
  if (now && resolving) {
    footnote(game, '608.2g', `${name()} is cast while ${nameOf(game, resolving)} resolves, ignoring its usual timing`);
    return;
  }
  const [{ frame, permit } = { frame: undefined, permit: undefined }] = leaves;
  if (frame && from && from !== 'hand' && !permit.terms?.name) {
    const isOwn = frame.source.id === spell.id;
    const can = `${name()} can be cast from ${placeWords(from).replace(/^.n /, '')}`;
    if (isOwn && from === 'exile' && spell.card?.layout === 'adventure')
      aside(game, '715.3d', `${can}, after its Adventure`);
    else aside(game, '601.3', `${can}, because of ${isOwn ? 'its own ability' : nameOf(game, frame.source)}`);
  }
  if (!by || (game.stack.length === 1 && isActive(game, by) && MAIN_STEPS.includes(game.turn.step))) return;
  const { types, keywords } = current(game, spell);
  if (types.includes('Instant') || permit?.terms?.name) return;
  if (keywords.includes('flash')) footnote(game, '702.8a', `${name()} has flash, so it is cast like an instant`);
  else aside(game, ['609.4', '702.8a'], `An effect lets ${by.id} cast ${name()} as though it had flash`);
}

function onFace(game: Game, spell: GameObject): void {
  const { card, face } = spell;
  const { name, subtypes } = current(game, spell);
  if (spell.faceDown)
    aside(game, ['708.2', '708.4'], 'A face-down spell is a 2/2 creature with no name, color or mana cost');
  else if (card?.layout === 'split' && face === undefined)
    aside(game, '702.102d', `${name} is one spell, and its left half resolves first`);
  else if (card?.layout === 'split') {
    const rules = subtypes.includes('Room') ? ['709.3b', '709.5'] : '709.3b';
    aside(game, rules, `Only ${name}, the half that is cast, counts on the stack`);
  } else if (card?.layout === 'modal' && face === 1)
    footnote(game, '712.11b', `The face is chosen first, and only ${name} counts`);
}

/** Called when a spell has been paid for. */
export function remarkOnCasting(game: Game, way: Way, proposed: Proposed): void {
  const { spell } = way;
  const { cast, commanderCasts } = spell;
  if (!cast || !takesAsides(game)) return;
  if (commanderCasts !== undefined && commanderCasts > 0) {
    const tax = `has a commander tax of {${2 * commanderCasts}}: {2} for each earlier time that it was cast from the command zone`;
    const untaxed = 'is not cast from the command zone, so there is no commander tax';
    remark(game, '903.8', `${nameOf(game, spell)} ${cast.from === 'command' ? tax : untaxed}`);
  }
  if (commanderCasts === 0 && cast.from === 'command') {
    const hasPartner = spell.owner.command.some((it) => it.commanderCasts !== undefined);
    if (hasPartner) aside(game, ['702.124d', '903.8'], 'Each of two commanders has a commander tax of its own');
    else footnote(game, '903.8', 'There is no commander tax on the first cast from the command zone');
  }
  if (current(game, spell).keywords.includes('split second'))
    aside(
      game,
      ['702.61a', '702.61b'],
      'Split second lasts while its spell is on the stack, and stops no trigger, mana ability or special action',
    );
  if (cast.helpers) onHelpers(game, spell, cast.helpers);
  if (spell.faceDown || spell.card?.layout !== 'normal') onFace(game, spell);
  const parts = spell.item?.parts ?? [];
  if (parts[0]?.mode !== undefined) {
    const name = nameOf(game, spell);
    if (parts[0].instruction.cost) {
      const rules = current(game, spell).keywords.includes('tiered') ? '702.183a' : '702.172a';
      aside(game, rules, `Each mode of ${name} that is chosen adds its cost`);
    } else footnote(game, '700.2a', `The modes of ${name} are chosen as it is cast`);
  }
  if (proposed.given) onNamedSources(game, proposed.given);
  if (proposed.freedom && proposed.freedom !== 'snowAsAnyColor')
    aside(game, '609.4b', 'Any mana may pay, but the cost and the mana that was spent stay what they are');
  onCosts(game, way, cast, proposed);
  onPermission(game, way, cast);
}

/** Called for a card that an effect offers to cast, and that cannot be cast. */
export function remarkOnUncast(game: Game, spell: GameObject, obstacle: Obstacle | undefined): void {
  if (obstacle) remark(game, obstacle.rule, obstacle.detail.replace(/\.$/, ''));
  else aside(game, '601.2', () => `${nameOf(game, spell)} cannot be cast this way`);
}

const gainsLevel = perNode(({ body }: ActivatedAbility) =>
  someNode(body, (it) => 'how' in it && it.how === 'gainLevel'),
);

const isAboutPermanents = perNode((filter: Filter) =>
  someNode(
    filter,
    (it) =>
      'relation' in it &&
      it.relation === 'source' &&
      someNode(it, (part) => Object.values(part).includes('battlefield')),
  ),
);

/** Called when an ability that an action names has been paid for. */
export function remarkOnActivating(game: Game, { frame, player, given, on }: Proposed, isMana: boolean): void {
  const { ability, source, grant } = frame;
  if (ability?.kind !== 'activated' || !takesAsides(game)) return;
  const name = (): string => nameOf(game, source);
  if (given) onNamedSources(game, given);
  if (on && !isMana) for (const { instruction } of on.item?.parts ?? []) remarkOnSlowMana(game, on, instruction);
  if (
    source.zone !== 'battlefield' &&
    !ability.zones.includes('battlefield') &&
    activeEffects(game, 'costChange').some(({ effect }) => isAboutPermanents(effect.of))
  )
    aside(game, '109.2', 'An effect on the abilities of creatures or artifacts means those on the battlefield');
  if (isMana)
    footnote(game, '605.3b', () =>
      game.run.origins?.size === 1 ? 'A mana ability does not use the stack, so nobody can respond to it' : undefined,
    );
  else if (ability.cost.loyalty !== undefined)
    footnote(game, '606.4', 'Loyalty changes as a cost, before anyone can respond');
  else if (source.gone && !ability.keyword)
    footnote(game, '602.2b', () => `The cost of ${name()}'s ability is paid in full before anyone can respond`);
  if (ability.cost.tap && source.summoningSick && current(game, source).types.includes('Creature')) {
    const rule = current(game, source).keywords.includes('haste') ? '702.10c' : '609.4';
    aside(game, [rule, '302.6'], () => `${name()} can pay {T} at once, as with haste`);
  } else if (source.summoningSick && source.zone === 'battlefield' && current(game, source).types.includes('Creature'))
    footnote(game, '302.6', 'Summoning sickness stops only attacking, {T} and {Q}');
  else if (source.summoningSick && ability.cost.tap && current(game, source).copiable.types.includes('Creature'))
    aside(game, '302.6', () => `${name()} is no creature now, so summoning sickness does not stop its {T}`);
  if (isMana) remarkOnManaText(game, source, ability);
  if (gainsLevel(ability)) aside(game, '716.2a', 'To gain a level is an activated ability like any other');
  if (
    grant?.frame.source === source &&
    !ability.keyword &&
    /~|\bthis (?:creature|permanent|artifact|land)\b/i.test(ability.text)
  )
    aside(
      game,
      '201.5b',
      () => `Where an ability that ${name()} has gained speaks of its own source, it means ${name()}`,
    );
  if (grant && grant.frame.source !== source && !isMana && !ability.keyword) {
    const words = (): string => `${name()} has the granted ability as its own, so its "you" is ${player.id}`;
    aside(game, '109.5', words);
  }
}
