import type { Ability } from '../../model/ability.js';
import { isPermanentType } from '../../model/card-types.js';
import type { Card } from '../../model/characteristics.js';
import type { Cost } from '../../model/cost.js';
import { MAIN_STEPS } from '../../model/steps.js';
import { perNode, someNode } from '../../model/walk.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import { effectsFor } from '../casting/effects-on.js';
import { lackOf } from '../casting/payment.js';
import type { Leave } from '../casting/permissions.js';
import type { Obstacle, Owed, Proposed } from '../casting/proposal.js';
import { proposeSpell, type Way } from '../casting/ways.js';
import type { Game } from '../game/game.js';
import { capitalised, listNames, nameOf, often, spelt, withoutStop } from '../game/names.js';
import type { CastRecord, GameObject, Held } from '../game/object.js';
import { isActive } from '../game/players.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { credit } from './credit.js';
import { gloss } from './gloss.js';
import { howItWorks, MOST_READ, whileOnStack } from './hindsight.js';
import { helpingKeywords, ruleOfKeyword } from './keyword-rules.js';
import { clause, omit } from './omission.js';
import { remarkOnLimitsOfSpell } from './on-limits.js';
import { remarkOnLockedCost } from './on-locked-cost.js';
import { remarkOnSlowMana } from './on-text.js';
import { remarkOnUnhelped } from './on-unhelped.js';
import { remarkOnce } from './once.js';
import { aloof, aside, footnote, remark, takesAsides } from './remark.js';
import { zoneWords } from './words.js';

function onHelpers(game: Game, spell: GameObject, helpers: readonly GameObject[]): void {
  const [keyword, another] = helpingKeywords(current(game, spell).keywords);
  const rule = ruleOfKeyword(keyword);
  if (!keyword || !rule) return;
  const sick = helpers.filter((helper) => helper.tapped && !helper.gone && isSummoningSick(game, helper));
  if (sick.length > 0 && keyword === 'convoke' && another !== 'improvise')
    remark(game, [rule, '302.6'], `Summoning sickness does not keep ${listNames(game, sick)} from convoking`);
  else if (!another)
    aside(
      game,
      rule,
      `${capitalised(keyword)} pays for ${helpers.length} mana of the total cost of ${nameOf(game, spell)}`,
    );
}

/** A source that pays for its own ability, or is used up by the cost that it helps to pay. */
export function remarkOnNamedSources(game: Game, sources: readonly GameObject[], paidFor?: GameObject): void {
  // What is named may be tapped or exiled in place of mana.
  const madeMana = ({ id }: GameObject): boolean =>
    game.run.log.slice(-MOST_READ).some(({ type, source }) => type === 'manaAdded' && source === id);
  const source = sources.find((it) => (it === paidFor || it.gone) && madeMana(it));
  if (source)
    howItWorks(
      game,
      ['601.2g', '605.3a'],
      () => `Mana abilities come before costs are paid, so ${nameOf(game, source)} can make mana first`,
    );
}

/** Called for a cost that has {X} several times. */
export function remarkOnDoubleX(game: Game, source: GameObject, x: number, times: number): void {
  if (x > 0)
    howItWorks(
      game,
      '107.3a',
      () => `X is ${x} for ${nameOf(game, source)}, so ${'{X}'.repeat(times)} costs ${x * times} mana`,
    );
}

const offersOtherCost = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.effects.every(({ kind }) => kind !== 'replace') &&
    someNode(ability, (it) => 'terms' in it && someNode(it.terms, (terms) => 'cost' in terms)),
);

const isX = (node: object): boolean => 'kind' in node && node.kind === 'x';

const isFree = (cost: Cost): boolean => Object.values(cost).every((part) => part === undefined);

const howPaid = (cost: Cost): string => (isFree(cost) ? 'without paying its mana cost' : 'for an alternative cost');

const ifClauseOf = (text: string): string | undefined => /\bIf (.+?), you may (?:pay|cast)\b/.exec(text)?.[1];

/** The spell is paid for, so the log is about to say that it is cast. */
const creditCast = (game: Game, particulars: Parameters<typeof credit>[2]): void =>
  credit(game, game.run.log.length + 1, particulars);

/** What lets a spell be cast in this way is named even where other reasons leave no room for a remark. */
function leaveToCast(game: Game, rules: readonly string[], lead: string, how: string): void {
  const words = `${lead} ${how}`;
  aside(game, rules, words);
  if (!lead.startsWith('An effect ')) creditCast(game, { name: how, rules, form: 'sentence', words });
}

function onAlternativeCost(
  game: Game,
  { spell, leaves, now }: Way,
  { by, from, x }: CastRecord,
  hasMore: boolean,
): void {
  const { frame, permit } = leaves.find((it) => it.permit.terms?.cost) ?? {};
  const { cost, name: keyword } = permit?.terms ?? {};
  if (!cost) return;
  const { manaCost, manaValue, name, abilities } = current(game, spell);
  const how = howPaid(cost);
  const isFreeX = x === 0 && manaCost?.x && !cost.mana?.x && !cost.manaOf && !someNode(cost, isX);
  if (isFreeX) remark(game, '107.3b', `X is 0 for ${name}, as its mana cost is not paid`);
  const isRival = ({ ability, grant }: Held): boolean =>
    !grant && ability !== frame?.ability && offersOtherCost(ability);
  if (frame?.grant && keyword && abilities.some((it) => isRival(it) && it.ability.keyword === keyword))
    remark(
      game,
      ['118.9a', '601.2b'],
      `${name} is cast with the ${keyword} from ${nameOf(game, frame.grant.frame.source)}, and not with its own`,
    );
  else if ((now || frame?.source.id !== spell.id || frame.grant) && abilities.some(isRival))
    (now ? aside : howItWorks)(
      game,
      '118.9a',
      `${name} is already cast ${how}, so it cannot use an alternative cost of its own`,
    );
  if (spell.faceDown) return;
  const giver = frame && frame.source.id !== spell.id && !ruleOfKeyword(keyword) ? frame.source : undefined;
  const replaced =
    giver &&
    from === 'hand' &&
    !now &&
    `${nameOf(game, giver)} ${isFree(cost) ? 'waives' : 'replaces'} only the mana cost of ${name}`;
  const condition = !giver && frame?.ability?.kind === 'static' && ifClauseOf(frame.ability.text);
  if (hasMore)
    remark(
      game,
      '118.9d',
      `${replaced ? `${replaced}, so` : `${name} is cast ${how}, but`} additional costs are still paid`,
    );
  // What gives the permission too is told with that.
  else if (now || isFreeX || (from !== 'hand' && !keyword && permit === leaves[0]?.permit)) return;
  else if (giver && by) leaveToCast(game, ['118.9'], `${nameOf(game, giver)} lets ${by.id} cast ${name}`, how);
  else if (condition)
    gloss(
      game,
      ['118.9', '601.2b'],
      `${name} is cast ${isFree(cost) ? how : 'for its alternative cost'}, as "${spelt(game, condition, spell)}" is true`,
    );
  else if (!keyword && cost.mana)
    aside(
      game,
      ['118.9', '118.9c'],
      `${name} is cast for its alternative cost, which leaves its mana value at ${manaValue}`,
    );
  else footnote(game, '118.9c', `${name} is cast ${how}, which leaves its mana value at ${manaValue}`);
}

/** A limit on X is kept as a cost, though nothing is paid for it. */
const asksSomething = ({ cost }: Owed): boolean =>
  Boolean(cost.mana ?? cost.manaOf ?? cost.actions?.length ?? cost.gather ?? cost.pick ?? cost.either);

function onGift(game: Game, spell: GameObject): void {
  const { name, types } = current(game, spell);
  const hasResolved = (): boolean =>
    game.run.log.some(({ type, object }) => type === 'resolved' && object === spell.id);
  const [rule, when] = types.some(isPermanentType)
    ? ['702.174b', 'by a triggered ability, once it has entered']
    : ['702.174j', 'as it resolves, before its other effects'];
  howItWorks(game, rule, () => (hasResolved() ? `The gift of ${name} is given ${when}` : undefined));
}

function onCosts(game: Game, way: Way, cast: CastRecord, { costs, player }: Proposed): void {
  const { spell, leaves } = way;
  const name = (): string => nameOf(game, spell);
  const hasMore = costs.slice(1).some(asksSomething) && cast.from !== 'command';
  const isAlternative = leaves.some(({ permit }) => permit.terms?.cost);
  if (isAlternative) onAlternativeCost(game, way, cast, hasMore);
  else if (hasMore && cast.paid.size === 0 && !spell.item?.parts[0]?.instruction.cost)
    whileOnStack(
      game,
      spell,
      ['118.8', '601.2h'],
      () => `${player.id} pays the additional cost of ${name()} while casting it, before anyone can respond`,
    );
  const symbols = cast.paid.get('phyrexian');
  if (symbols)
    footnote(
      game,
      '107.4f',
      () => `The ${2 * symbols} life paid for ${name()} takes the place of ${symbols} Phyrexian mana`,
    );
  const xs = isAlternative ? 0 : (current(game, spell).manaCost?.x ?? 0);
  if (xs > 1) remarkOnDoubleX(game, spell, cast.x, xs);
  else if (xs === 1 && cast.x === 0) footnote(game, '107.3a', () => `${player.id} may choose 0 for the X of ${name()}`);
  if (cast.paid.has('gift')) onGift(game, spell);
}

/** "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, …" */
const hasFlashAtAPrice = perNode(({ whole }: Card) =>
  someNode(whole.abilities, (it) => 'onCast' in it && 'timing' in it && 'name' in it && it.name === 'flash'),
);

function onTiming(game: Game, { spell, leaves, now }: Way, { by, paid }: CastRecord): void {
  const { resolving } = game.run;
  if (!by || (game.stack.length === 1 && isActive(game, by) && MAIN_STEPS.includes(game.turn.step))) return;
  const { types, keywords } = current(game, spell);
  if (types.includes('Instant') && !now) return;
  const name = nameOf(game, spell);
  const isNamed = leaves[0]?.permit.terms?.name !== undefined;
  if (now && resolving) {
    const timing = types.includes('Instant') ? '' : ', whatever its usual timing';
    (resolving.item?.frame.ability?.keyword ? footnote : howItWorks)(
      game,
      '608.2g',
      `${spell.kind === 'copy' ? 'The copy of ' : ''}${name} is cast while ${nameOf(game, resolving)} resolves${timing}`,
    );
  } else if (now || (isNamed && (keywords.includes('flash') || leaves[0]?.permit.terms?.timing))) return;
  else if (keywords.includes('flash')) {
    footnote(game, '702.8a', `${name} has flash, so it can be cast at this time`);
    // The cast is already told "with" that keyword.
    if ([...paid.keys()].some(ruleOfKeyword)) return;
    creditCast(game, {
      name: 'flash',
      rules: ['702.8a'],
      form: 'ending',
      words: `${name} with flash`,
      inPlaceOf: name,
      isMinor: true,
    });
  } else {
    const source = effectsFor(game, 'timing', spell).find(({ effect }) => effect.timing === 'instant')?.frame.source;
    const giver = !source ? 'An effect' : source.id === spell.id ? 'Its own ability' : nameOf(game, source);
    if (source && !isNamed && spell.card && hasFlashAtAPrice(spell.card))
      remark(
        game,
        ['601.3', '609.4'],
        `${giver} lets ${by.id} cast ${name} as though it had flash, so its own permission is not used, and it is not sacrificed for that`,
      );
    else if (source || !isNamed)
      leaveToCast(game, ['609.4', '702.8a'], `${giver} lets ${by.id} cast ${name}`, 'as though it had flash');
  }
}

function onPermission(game: Game, { spell, leaves: [leave], now }: Way, { from, by }: CastRecord): void {
  if (now || !leave?.frame || !by || !from || (from === 'hand' && spell.owner === by) || leave.permit.terms?.name)
    return;
  const { source } = leave.frame;
  const name = nameOf(game, spell);
  const { cost } = leave.permit.terms ?? {};
  const rules = cost ? ['601.3', '118.9'] : ['601.3'];
  const how = `from ${from === 'hand' ? `${spell.owner.id}'s hand` : zoneWords(from)}${cost ? ` ${howPaid(cost)}` : ''}`;
  if (source.id !== spell.id) remarkOnce(game, rules, `${nameOf(game, source)} lets ${by.id} cast ${name} ${how}`);
  else if (from === 'exile' && spell.card?.layout === 'adventure')
    aside(game, '715.3d', `${name} can be cast from exile, where its Adventure left it`);
  else aside(game, rules, `${name}'s own ability lets ${by.id} cast it ${how}`);
}

function onFace(game: Game, spell: GameObject): void {
  const { card, face } = spell;
  const { name, subtypes, manaValue, colors } = current(game, spell);
  if (spell.faceDown)
    howItWorks(
      game,
      ['708.2', '708.4'],
      `Cast face down, the spell is a 2/2 creature with no name${colors.length > 0 ? '' : ', color'} or mana cost`,
    );
  else if (card?.layout === 'split' && face === undefined)
    aside(game, '702.102d', () =>
      game.run.log.some(({ type, object }) => type === 'resolved' && object === spell.id)
        ? `${name} is one spell, and its left half resolves first`
        : undefined,
    );
  else if (card?.layout === 'split' && subtypes.includes('Room'))
    howItWorks(game, ['709.3b', '709.5'], `${name} is the half that is cast, so only that door counts on the stack`);
  else if (card?.layout === 'split')
    footnote(game, '709.3b', `On the stack ${name} has only its own half's color, type and mana value, ${manaValue}`);
  else if (card?.layout === 'modal' && face === 1 && spell.cast?.from === 'hand')
    footnote(game, '712.11b', `${name} is the face that is cast, so the card's front face does not count`);
}

function onCommander(game: Game, spell: GameObject, { from }: CastRecord, casts: number): void {
  const name = nameOf(game, spell);
  const isTaxedPartner = (it: GameObject): boolean => it.owner === spell.owner && (it.commanderCasts ?? 0) > 0;
  if (casts > 0 && from === 'command') {
    const earlier = `having been cast from the command zone${often(casts) || ' once'} before`;
    remark(game, '903.8', `${name} costs {${2 * casts}} more in commander tax, ${earlier}`);
  } else if (casts > 0)
    remark(game, '903.8', `${name} is not cast from the command zone, so there is no commander tax`);
  else if (from === 'command' && (spell.owner.command.some(isTaxedPartner) || game.battlefield.some(isTaxedPartner)))
    aside(
      game,
      ['702.124d', '903.8'],
      `${name} has no commander tax yet, as casts of the other commander do not count`,
    );
  else if (from === 'command')
    footnote(game, '903.8', `${name} has no commander tax, as this is its first cast from the command zone`);
  else aside(game, '903.8', `${name} is not cast from the command zone, so this adds nothing to its commander tax`);
}

const hasVaryingModes = (ability: Ability): boolean =>
  ability.kind === 'spell' && ability.body.kind === 'modal' && typeof ability.body.max !== 'number';

function onModes(game: Game, spell: GameObject): void {
  const parts = spell.item?.parts ?? [];
  if (parts[0]?.mode === undefined) return;
  const name = nameOf(game, spell);
  if (parts[0].instruction.cost) {
    const rule = current(game, spell).keywords.includes('tiered') ? '702.183a' : '702.172a';
    const modes = parts.length > 1 ? `Each of the ${parts.length} modes` : 'The mode';
    aside(game, rule, `${modes} chosen for ${name} adds its own cost`);
  } else if (current(game, spell).abilities.some(({ ability }) => hasVaryingModes(ability)))
    aside(game, ['700.2a', '601.2b'], `How many modes ${name} may have is settled as it is cast`);
  else footnote(game, ['700.2a', '601.2b'], `The modes of ${name} are chosen as it is cast, and cannot change`);
}

function onEarlierCast(game: Game, spell: GameObject, { from }: CastRecord): void {
  const isEarlier = ({ type, object }: LogEntry): boolean => type === 'spellCast' && object === spell.id;
  if (from === 'hand' && game.run.origins?.has(spell.id) && game.run.log.slice(-MOST_READ).some(isEarlier))
    aside(game, '400.7', () => `Cast again, ${nameOf(game, spell)} is a new spell`);
}

/** Called when a spell has been paid for. */
export function remarkOnCasting(game: Game, way: Way, proposed: Proposed): void {
  const { spell } = way;
  const { cast, commanderCasts } = spell;
  if (!cast || !takesAsides(game)) return;
  if (commanderCasts !== undefined) onCommander(game, spell, cast, commanderCasts);
  if (current(game, spell).keywords.includes('split second')) {
    const stops = 'stops only spells and non-mana activated abilities, and only while it is on the stack';
    aside(game, ['702.61a', '702.61b'], `${nameOf(game, spell)}'s split second ${stops}`);
  }
  if (current(game, spell).types.includes('Kindred'))
    footnote(game, '308.2', () => `${nameOf(game, spell)} is kindred, so it has a creature type of its own`);
  if (current(game, spell).subtypes.includes('Class'))
    footnote(game, ['716.2d', '716.2a'], () => `${nameOf(game, spell)} starts at level 1, and keeps its own level`);
  const { types, supertypes } = current(game, spell);
  if (supertypes.includes('Legendary') && !types.some(isPermanentType))
    footnote(game, '205.4e', () => `Being legendary only means that ${nameOf(game, spell)} needs a legend to be cast`);
  if (cast.helpers) onHelpers(game, spell, cast.helpers);
  if (spell.faceDown || spell.card?.layout !== 'normal') onFace(game, spell);
  onModes(game, spell);
  if (proposed.given) remarkOnNamedSources(game, proposed.given);
  onCosts(game, way, cast, proposed);
  onPermission(game, way, cast);
  remarkOnLockedCost(game, spell);
  remarkOnUnhelped(game, way, proposed.player);
  onTiming(game, way, cast);
  onEarlierCast(game, spell, cast);
  if (cast.from === 'graveyard' && !cast.paid.has('escape') && current(game, spell).keywords.includes('escape'))
    remark(game, '702.138b', () => `${nameOf(game, spell)} is not cast with escape, so it has not escaped`);
  if (cast.from === 'library' && rulesFor(game, 'seesTopCard', proposed.player).length > 0)
    footnote(game, '401.5', `${proposed.player.id} can see the new top card only once the spell is cast`);
  remarkOnLimitsOfSpell(game, proposed.player, spell);
  for (const { instruction } of spell.item?.parts ?? []) remarkOnSlowMana(game, spell, instruction);
}

/** Called for each card that an effect offers to cast, but not to play. */
export function remarkOnUncastLand(game: Game, card: GameObject, { frame }: Leave): void {
  const { types, name } = current(game, card);
  if (!frame || !types.includes('Land') || card.card?.layout !== 'normal') return;
  const words = `${nameOf(game, frame.source)} allows only casting, and a land such as ${name} cannot be cast`;
  howItWorks(game, ['305.9', '305.1'], words);
  omit(
    game,
    'plain',
    ['305.9', '305.1'],
    [clause(`${name} cannot be played`)],
    `${nameOf(game, frame.source)} allows only casting, and a land cannot be cast`,
  );
}

/** Called for a card that an effect offers to cast, and that cannot be cast. */
export function remarkOnUncast(game: Game, spell: GameObject, obstacle: Obstacle | undefined, way?: Way): void {
  const lack = !obstacle && way && aloof(game, () => lackOf(game, proposeSpell(game, spell.baseController, way)));
  if (obstacle) omit(game, 'deciding', obstacle.rule, [clause(withoutStop(obstacle.detail))]);
  else if (lack)
    omit(
      game,
      'unusual',
      ['601.2h', '118.3'],
      [clause(`${spell.baseController.id} cannot pay to cast ${nameOf(game, spell)}: ${lack}`)],
    );
  else {
    const words = `${nameOf(game, spell)} cannot be cast during this resolution, its only chance`;
    const { abilities, subtypes } = current(game, spell);
    const hasTargets =
      subtypes.includes('Aura') ||
      abilities.some(({ ability }) => ability.kind === 'spell' && /\btarget/i.test(ability.text));
    const added = hasTargets ? undefined : effectsFor(game, 'additionalCost', spell).find(({ effect }) => !effect.when);
    if (added)
      omit(
        game,
        'unusual',
        ['601.2h', '118.8', '608.2g'],
        [clause(words)],
        'its costs, which include an additional one, cannot all be paid',
      );
    else omit(game, 'unusual', ['601.2', '608.2g'], [clause(words)]);
  }
}
