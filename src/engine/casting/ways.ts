import type { Body } from '../../model/ability.js';
import { SELF } from '../../model/build.js';
import { isPermanentType } from '../../model/card-types.js';
import type { CastingTerms } from '../../model/casting.js';
import type { Cost } from '../../model/cost.js';
import { flatMap } from '../../model/lists.js';
import { colorsOf, NO_MANA } from '../../model/mana.js';
import type { Filter } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { bannedFor, blameOn } from '../game/blame.js';
import { changed, idOf, newCast, newObject, zoneList } from '../game/create.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { payingFrame } from '../query/links.js';
import { forbiddenBy } from '../query/rules.js';
import { permanents } from '../query/traits.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { type ActiveOf, effectsAmong, effectsFor, effectsOn } from './effects-on.js';
import { withAwaited } from './next-spell.js';
import { addMandatoryCosts } from './payment.js';
import { abilitiesAs, hasUsesLeft, type Leave, leavesToPlay } from './permissions.js';
import { frameFor, newProposed, type Obstacle, type Proposed } from './proposal.js';
import { notSorceryTime } from './timing.js';
import { canComplete } from './trial.js';
import { unmetCondition } from './unmet-condition.js';

// The ways in which a card can be cast: a permission, a face, and perhaps an alternative cost.

export interface Way {
  card: GameObject;
  /** The spell as it would be, in no zone yet. */
  spell: GameObject;
  /** The permission, and then the alternative cost if that is a separate effect. */
  leaves: Leave[];
  /** It is cast while something resolves (608.2g). */
  now: boolean;
}

export const termsOf = ({ leaves }: Pick<Way, 'leaves'>): { terms: CastingTerms; frame?: Frame }[] =>
  flatMap(leaves, ({ permit: { terms }, frame }) => (terms ? [{ terms, frame }] : []));

/** What an action's `using` can call it, the most specific first. */
export function namesOf(way: Way): string[] {
  const all = termsOf(way).map(({ terms }) => terms);
  const names = flatMap(all, ({ name }) => name ?? []).reverse();
  if (names.length > 0) return names;
  return [
    way.leaves.length > 1 || (way.card.zone === 'hand' && all.some(({ cost }) => cost)) ? 'alternative' : 'normal',
  ];
}

/** The numbers of the faces that can be played. Undefined stands for the card as it lies. */
export function facesOf({ card, made }: GameObject): (number | undefined)[] {
  if (!card || made) return [undefined];
  if (card.layout === 'split') return card.faces.map((_, index) => index);
  return card.layout === 'adventure' || card.layout === 'modal' ? [undefined, 1] : [undefined];
}

function supposeSpell(
  game: Game,
  player: Player,
  card: GameObject,
  face: number | undefined,
  leaves: Leave[],
): GameObject {
  const { kind, owner, made } = card;
  const spell = newObject({ id: idOf(game, card), kind, owner, card: card.card, made }, 'stack');
  const paid = new Map<string, number>();
  spell.face = face;
  spell.stickers = card.stickers;
  spell.baseController = player;
  spell.timestamp = game.clock + 1;
  if (card.commanderCasts !== undefined) spell.commanderCasts = card.commanderCasts;
  spell.cast = newCast({ from: card.zone, by: player, paid });
  spell.item = { frame: newFrame(spell, player), parts: [] };
  if (card.marks?.get('foretold')) paid.set('foretold', 1); // 702.143c
  for (const { terms } of termsOf({ leaves })) {
    if (terms.name) paid.set(terms.name, 1);
    if (terms.leavesTo && !(terms.unlessPermanent && faceOf(spell).types.some(isPermanentType)))
      spell.cast.leavesTo = terms.leavesTo;
    if (terms.prototype)
      spell.copyOf = { ...faceOf(spell), ...terms.prototype, colors: colorsOf(terms.prototype.manaCost) };
    if (terms.shape === 'transformed') spell.face = 1;
    else if (terms.shape === 'fused') spell.face = undefined;
    else if (terms.shape) spell.faceDown = terms.shape;
  }
  return spell;
}

/** A card's own printed permission, such as aftermath, is for the face that has it. */
function isForFace(card: GameObject, face: number | undefined, { permit, frame, lasting }: Leave): boolean {
  const faces = card.card?.faces ?? [];
  if (permit.terms?.shape) return (face ?? 0) === 0;
  const ability = frame?.source === card && !lasting && !frame.grant ? frame.ability : undefined;
  const owner = ability ? faces.findIndex(({ abilities }) => abilities.includes(ability)) : -1;
  return owner < 0 || owner === (face ?? 0);
}

/** The counters on a card do not go with it to the stack (122.2). */
const asksForCounters = perNode((filter: Filter) => someNode(filter, (node) => 'counters' in node));

function isPermitted(game: Game, { card, spell, leaves }: Way): boolean {
  if (current(game, spell).types.includes('Land')) return false; // 305.9
  return leaves.every(
    ({ permit, frame }) =>
      !permit.spell ||
      !frame ||
      dependsOnX(game, spell, permit.spell) ||
      matches(game, asksForCounters(permit.spell) ? card : spell, permit.spell, frame),
  );
}

const asksForManaValue = perNode((filter: Filter) =>
  someNode(filter, (node) => 'stat' in node && node.stat === 'manaValue'),
);

/** Then it is judged once X is chosen (601.3e). */
const dependsOnX = (game: Game, spell: GameObject, filter: Filter): boolean =>
  asksForManaValue(filter) && (current(game, spell).manaCost?.x ?? 0) > 0;

/** Why the spell may not be cast as it is now proposed: a ban, or a permission that its X does not meet (601.2e). */
export function proposalObstacle(game: Game, player: Player, { spell, leaves }: Way): Obstacle | undefined {
  const unmet = leaves.find(
    ({ permit, frame }) =>
      permit.spell && frame && dependsOnX(game, spell, permit.spell) && !matches(game, spell, permit.spell, frame),
  );
  const lacking = leaves.find(
    ({ needsX, frame }) => needsX && !current(game, spell).abilities.some(({ ability }) => ability === frame?.ability),
  );
  if (lacking) {
    const detail = `With X = ${spell.cast?.x}, ${nameOf(game, spell)} does not have ${lacking.permit.terms?.name ?? 'that cost'}.`;
    return { rule: '601.2e', detail };
  }
  if (!unmet?.frame) return banOn(game, player, spell);
  const detail = `With X = ${spell.cast?.x}, ${nameOf(game, spell)} has a mana value that ${nameOf(game, unmet.frame.source)} does not allow.`;
  return { rule: '601.2e', detail };
}

/** With those that the card was given where it lies, which go with it to the stack (400.7g). */
function alternativeCosts(game: Game, player: Player, { card, spell }: Way): ActiveOf<'alternativeCost'>[] {
  const ofSpell = effectsFor(game, 'alternativeCost', spell);
  const given = abilitiesAs(game, card, spell.face).filter(({ grant }) => grant);
  if (given.length === 0) return ofSpell;
  const ofCard = effectsAmong(game, 'alternativeCost', given, { object: spell, player, zone: 'stack' });
  return [...ofSpell, ...ofCard.filter(({ effect }) => !ofSpell.some((other) => other.effect === effect))];
}

/** More than any mana value that a card asks for. */
const LARGE_X = 20;

/** Those that the spell would be given for its mana value, once X is chosen (202.3e). */
function costsForLargeX(game: Game, player: Player, { card, spell, leaves }: Way): ActiveOf<'alternativeCost'>[] {
  if (!current(game, spell).manaCost?.x) return [];
  const large = supposeSpell(game, player, card, spell.face, leaves);
  if (large.cast) large.cast.x = LARGE_X;
  const gained = current(game, large).abilities.filter(
    ({ ability }) => !current(game, spell).abilities.some((held) => held.ability === ability),
  );
  return effectsAmong(game, 'alternativeCost', gained, { object: spell, player, zone: 'stack' });
}

/** Every way that a rule or an effect offers, whether or not it can be used now. `offered` is for rule 608.2g. */
export function waysToCast(game: Game, player: Player, card: GameObject, offered?: Leave): Way[] {
  const ways: Way[] = [];
  for (const face of facesOf(card)) {
    for (const leave of offered ? [offered] : leavesToPlay(game, player, card, face)) {
      if (leave.permit.plays === 'lands' || !isForFace(card, face, leave)) continue;
      const wayWith = (...leaves: Leave[]): Way => {
        return { card, spell: supposeSpell(game, player, card, face, leaves), leaves, now: offered !== undefined };
      };
      const plain = wayWith(leave);
      ways.push(plain);
      // Only one alternative cost can be applied (118.9a).
      const forLargeX = costsForLargeX(game, player, plain);
      const alternatives = [...alternativeCosts(game, player, plain), ...forLargeX].filter(
        ({ effect: { terms } }) => !(terms.cost && leave.permit.terms?.cost) && !(terms.shape && face),
      );
      for (const active of alternatives) {
        const { effect, frame, lasting } = active;
        const alternative: Leave = {
          permit: { plays: 'spells', terms: effect.terms, limit: effect.limit },
          frame,
          lasting,
          needsX: forLargeX.includes(active),
        };
        if (hasUsesLeft(game, alternative, player)) ways.push(wayWith(leave, alternative));
      }
    }
  }
  return ways.filter((way) => isPermitted(game, way));
}

/** Flash that the card was given where it lies goes with it (400.7g), unless it is cast as something else (702.103d). */
const wasGivenFlash = (game: Game, { card, spell }: Way): boolean =>
  !spell.faceDown &&
  !spell.cast?.paid.has('bestow') &&
  abilitiesAs(game, card, spell.face).some(({ ability, grant }) => grant && ability.keyword === 'flash');

function timingObstacle(game: Game, player: Player, way: Way): Obstacle | undefined {
  const { spell } = way;
  const reason = notSorceryTime(game, player);
  if (!reason) return undefined;
  const { types, keywords } = current(game, spell);
  const changes = effectsFor(game, 'timing', spell);
  const timings = [...changes.map(({ effect }) => effect), ...termsOf(way).map(({ terms }) => terms)].map(
    ({ timing }) => timing,
  );
  const isFast =
    way.now ||
    types.includes('Instant') ||
    keywords.includes('flash') ||
    wasGivenFlash(game, way) ||
    timings.includes('instant');
  if (isFast && !timings.includes('sorcery')) return undefined;
  const slowing = isFast && changes.find(({ effect }) => effect.timing === 'sorcery');
  const when = `in its caster's main phase with the stack empty${slowing ? `, ${blameOn(game, slowing, spell)}` : ''}`;
  const subject = spell.faceDown
    ? `${nameOf(game, way.card)} can be cast face down`
    : `${nameOf(game, spell)} can be cast`;
  const detail = `${subject} only ${when}, and ${reason}.`;
  return { rule: isFast ? '601.3' : '117.1a', detail };
}

/** The effect that says that the spell, as it is proposed so far, can't be cast (601.2e). */
export function banOn(game: Game, player: Player, spell: GameObject): Obstacle | undefined {
  const ban = forbiddenBy(game, { type: 'spellCast', subject: spell, player, from: spell.cast?.from });
  if (!ban) return undefined;
  const rule = ban.frame.ability?.keyword === 'split second' ? '702.61a' : '601.3';
  return {
    rule,
    detail: `${player.id} can't cast ${nameOf(game, spell)}, ${blameOn(game, ban)}.${bannedFor(game, ban, spell)}`,
  };
}

export function lacksLegend(game: Game, player: Player, spell: GameObject): boolean {
  const { supertypes, types } = current(game, spell);
  if (!supertypes.includes('Legendary') || !types.some((type) => type === 'Instant' || type === 'Sorcery'))
    return false;
  return !permanents(game)
    .map((permanent) => current(game, permanent))
    .some(
      (it) =>
        it.controller === player &&
        it.supertypes.includes('Legendary') &&
        it.types.some((type) => type === 'Creature' || type === 'Planeswalker'),
    );
}

/** Why the player may not begin to cast it this way, if they may not (601.3). Costs and targets are not looked at. */
export function wayObstacle(game: Game, player: Player, way: Way): Obstacle | undefined {
  const { spell } = way;
  const unmet = effectsOn(game, 'castOnly', spell).find(
    ({ effect, frame }) => frame.source === spell && !holds(game, effect.condition, frame),
  );
  if (unmet)
    return {
      rule: keywordRule(unmet.frame.ability) ?? '601.3',
      detail: `${nameOf(game, spell)} cannot be cast now${unmetCondition(game, unmet.effect.condition, unmet.frame)}.`,
    };
  if (lacksLegend(game, player, spell)) {
    return { rule: '205.4e', detail: `${nameOf(game, spell)} needs a legendary creature or planeswalker to be cast.` };
  }
  // The choice of X may still take it out of a ban's reach (601.3a).
  const ban = (current(game, spell).manaCost?.x ?? 0) > 0 ? undefined : banOn(game, player, spell);
  return ban ?? timingObstacle(game, player, way);
}

const MANA_COST: Cost = { manaOf: { what: SELF } };

export function proposeSpell(game: Game, player: Player, way: Way, given?: GameObject[]): Proposed {
  const { spell, card } = way;
  const frame = spell.item?.frame ?? newFrame(spell, player);
  const proposed = newProposed(player, frame, spell, [], given);
  const all = termsOf(way);
  if (!all.some(({ terms }) => terms.cost)) proposed.costs.push({ cost: MANA_COST, frame });
  for (const { terms, frame: giving } of all) {
    const own = frameFor(proposed, giving);
    for (const cost of [terms.cost, terms.extra])
      if (cost)
        proposed.costs.push({
          cost,
          frame: payingFrame(cost, own, giving),
          name: cost === terms.cost ? terms.name : undefined,
        });
    if (terms.manaAs && (!proposed.freedom || proposed.freedom === 'snowAsAnyColor')) {
      proposed.freedom = terms.manaAs;
      proposed.freedomFrom = giving?.source;
    }
  }
  // Rule 903.8.
  if (card.zone === 'command' && card.commanderCasts) {
    proposed.costs.push({ cost: { mana: { ...NO_MANA, generic: 2 * card.commanderCasts } }, frame });
  }
  addMandatoryCosts(game, proposed);
  return proposed;
}

export function bodiesOf(game: Game, spell: GameObject): Body[] {
  const texts = flatMap(current(game, spell).abilities, ({ ability }) => (ability.kind === 'spell' ? [ability] : []));
  const paid = texts.find(({ insteadIfPaid }) => insteadIfPaid && spell.cast?.paid.has(insteadIfPaid))?.insteadIfPaid;
  return texts.filter(({ insteadIfPaid }) => insteadIfPaid === paid).map(({ body }) => body);
}

/** Whether it could be cast this way, from start to finish. */
export function canCast(game: Game, player: Player, way: Way, given?: GameObject[]): boolean {
  if (wayObstacle(game, player, way)) return false;
  const { card, leaves } = way;
  // The trial gets a spell of its own, and the card is out of its zone, so that it cannot pay for itself.
  const spell = supposeSpell(game, player, card, way.spell.face, leaves);
  const list = zoneList(game, card.zone, card.owner);
  const index = list.indexOf(card);
  if (index >= 0) list.splice(index, 1);
  changed(game);
  try {
    return withAwaited(game, spell, () => {
      const trial: Way = { card, spell, leaves, now: way.now };
      const proposed = proposeSpell(game, player, trial, given);
      return canComplete(game, proposed, bodiesOf(game, spell), () => !proposalObstacle(game, player, trial));
    });
  } finally {
    if (index >= 0) list.splice(index, 0, card);
    changed(game);
  }
}
