import { type CastingTerms, SPENT_ON, TIMES_PAID } from '../../model/casting.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { Amount } from '../../model/query.js';
import { instructionsOf, perNode, someNode } from '../../model/walk.js';
import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import { givenCostName } from '../game/acquired.js';
import type { ActionOf, Announcement } from '../game/action.js';
import { askOne, type Choice } from '../game/ask.js';
import { changed } from '../game/create.js';
import { copyFrame, type Frame, follow } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { allAlike } from '../game/likeness.js';
import { because } from '../game/log.js';
import { inQuotes, listWords, nameOf } from '../game/names.js';
import { type GameObject, type Held, isObject } from '../game/object.js';
import { outsideCards } from '../game/outside.js';
import { findReferenced, pickMeant } from '../game/references.js';
import { illegal, Unpaid } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { current } from '../layers/index.js';
import { printedOf } from '../layers/printed.js';
import { typesOf } from '../mana/pay-mana.js';
import { amountOf } from '../query/amount.js';
import { hasKeyword } from '../query/traits.js';
import { remarkOnCasting } from '../reasons/on-casting.js';
import { announceTargets, chooseTargets } from '../stack/announce.js';
import { isMutating } from '../stack/mutate.js';
import { isAuraSpell } from '../stack/targeting.js';
import { noteOrigin, preferring } from './activate.js';
import { announce, optionalCostCalled } from './announce.js';
import { noteCastInGame } from './casts-in-game.js';
import { nearestDiscount } from './near-discount.js';
import { nearestFlash } from './near-permission.js';
import { beginAwaited, endAwaited, withAwaited } from './next-spell.js';
import { norOtherwise } from './no-other-way.js';
import { whyNoWay } from './no-way.js';
import { namedSources, payProposed } from './payment.js';
import { countUse } from './permissions.js';
import { frameFor, type Proposed } from './proposal.js';
import { splice } from './splice.js';
import { affordsTargets } from './trial.js';
import {
  bodiesOf,
  canCast,
  namesOf,
  proposalObstacle,
  proposeSpell,
  termsOf,
  type Way,
  wayObstacle,
  waysToCast,
} from './ways.js';
import { hasX } from './x.js';

/** No rules text asks about mana from a basic land that is not snow, so a state need not remember it. */
function isPlainSource(game: Game, source: GameObject): boolean {
  const { supertypes } = current(game, source);
  return supertypes.length === 1 && supertypes[0] === 'Basic';
}

const askedAboutCasting = perNode((abilities: readonly Held[]) => {
  const found: Extract<Amount, { kind: 'asCast' }>[] = [];
  const isAsCast = (node: object): node is (typeof found)[number] => 'kind' in node && node.kind === 'asCast';
  someNode(
    abilities.map(({ ability }) => ability),
    (node) => isAsCast(node) && found.push(node) < 0,
  );
  return found;
});

/** Remembers what the spell's text will ask about "as you cast this spell". */
function noteAsCast(game: Game, spell: GameObject, frame: Frame): void {
  for (const { name, amount } of askedAboutCasting(current(game, spell).abilities)) {
    spell.cast?.paid.set(name, amountOf(game, amount, frame));
  }
}

/** What a way of casting, or an optional cost that is paid so many times, brings with it. */
export interface Brought {
  terms?: Pick<CastingTerms, 'onCast'>;
  frame?: Frame;
  times?: number;
}

/** The spell has those from the moment that it is put on the stack, so they can change its cost (601.2a). */
const givesAbilities = ({ terms }: Brought): boolean =>
  terms?.onCast?.kind === 'lasting' && terms.onCast.effects.every(({ kind }) => kind === 'modify');

/** Nothing that the casting triggers can see these: dash's delayed ability, or suspend's haste (702.109a, 702.62a). */
const followsCasting = ({ terms }: Brought): boolean =>
  terms?.onCast?.kind === 'delayed' || terms?.onCast?.kind === 'if';

/** Of two instances of a keyword, the one whose cost is paid is the one that goes on to work (702.74a). */
function noteGivenCosts(way: Way): void {
  const { spell } = way;
  for (const { terms, frame } of termsOf(way)) {
    const isGiven = frame && (frame.grant || frame.source.id !== spell.id);
    if (terms.name && isGiven && printedOf(spell).abilities.some(({ keyword }) => keyword === terms.name))
      spell.cast?.paid.set(givenCostName(terms.name, { frame }), 1);
  }
}

export function bring(game: Game, proposed: Proposed, spell: GameObject, all: readonly Brought[]): void {
  for (const { terms, frame, times } of all) {
    if (!terms?.onCast) continue;
    const own = copyFrame(frameFor(proposed, frame));
    // What triggers is controlled by whoever controls the effect, even if another player casts the spell.
    if (frame && terms.onCast.kind === 'reflexive' && frame.source.id !== spell.id) own.controller = frame.controller;
    follow(own, spell);
    own.slots.set(SPENT_ON, { entities: [spell] });
    own.slots.set(TIMES_PAID, { amount: times ?? 1 });
    perform(game, terms.onCast, own);
  }
}

/** An Adventure, a half or a back face has a name that its card had not, and will not have afterwards. */
function tellOtherName(game: Game, { card }: GameObject, spell: GameObject, seq = 0): void {
  const entry = game.run.log[seq - 1];
  if (!entry || !card || card.faces.length < 2 || spell.faceDown) return;
  const name = nameOf(game, spell);
  if (name !== card.whole.name && entry.text.startsWith(name))
    entry.text = `${card.whole.name}${entry.text.slice(name.length, -1)} as ${name}.`;
}

/** Rule 601.2, from start to finish. Gives the spell. */
export function cast(game: Game, player: Player, way: Way, said: Announcement = {}): GameObject {
  const { card, spell } = way;
  requireSupport(game, card, true);
  const obstacle = wayObstacle(game, player, way);
  if (obstacle) throw illegal(obstacle.rule, obstacle.detail + nearestFlash(game, player, way, obstacle));
  const given = namedSources(game, player, said.pay, said.pay && hasKeyword(game, card, 'assist'));
  const from = card.zone;
  const [moved] = happen(game, [
    { type: 'zoneChanged', subject: card, result: spell, player, from, to: 'stack', how: 'cast', rule: '601.2a' },
  ]);
  if (!game.stack.includes(spell)) throw illegal('601.2a', `${nameOf(game, card)} cannot be put on the stack.`);
  tellOtherName(game, card, spell, moved?.seq);
  for (const leave of way.leaves) {
    countUse(game, leave, player);
    // The rest of an effect that lets a card be cast can find the spell (400.7h).
    for (const { frame } of game.delayed)
      if (leave.lasting && frame.source === leave.frame?.source) follow(frame, card);
  }

  return because(game, moved?.seq, () => {
    beginAwaited(game, spell);
    noteGivenCosts(way);
    const early = termsOf(way).filter(givesAbilities);
    if (early.length > 0) bring(game, proposeSpell(game, player, way), spell, early);
    const proposed = proposeSpell(game, player, way, given);
    game.run.proposed ??= proposed;
    if (hasX(game, proposed)) proposed.allowsX = () => !proposalObstacle(game, player, way);
    const taken = announce(game, proposed, [...bodiesOf(game, spell), ...splice(game, proposed)], said);
    chooseTargets(game, spell, said.targets, said.targets ? undefined : affordsTargets(game, proposed));
    const ban = proposalObstacle(game, player, way);
    if (ban) throw illegal(ban.rule, ban.detail);
    const { mana, helpers, life } = payProposed(game, proposed);
    if (spell.cast) {
      spell.cast.spent = typesOf(mana);
      if (life > 0) spell.cast.paid.set('phyrexian', life / 2);
      const sources = mapDefined(mana, ({ source }) => source);
      if (sources.some((source) => !isPlainSource(game, source))) spell.cast.manaFrom = sources;
      if (helpers.length > 0) spell.cast.helpers = helpers;
    }
    remarkOnCasting(game, way, proposed);
    noteAsCast(game, spell, proposed.frame);
    noteCastInGame(game, player, spell);
    endAwaited(game, spell);
    if (from === 'command' && spell.commanderCasts !== undefined) spell.commanderCasts++;
    changed(game);
    const optional = taken.map(({ effect, frame, times }) => ({ terms: effect.terms, frame, times }));
    const brought = [...termsOf(way).filter((one) => !givesAbilities(one)), ...optional];
    bring(
      game,
      proposed,
      spell,
      brought.filter((one) => !followsCasting(one)),
    );
    const [event] = happen(game, [{ type: 'spellCast', subject: spell, player, from }]);
    noteOrigin(game, spell, event?.seq);
    because(game, event?.seq, () => {
      announceTargets(game, spell);
      bring(game, proposed, spell, brought.filter(followsCasting));
    });
    return spell;
  });
}

/** The name of the face that a way casts, if the card has several. */
export function faceName({ card, spell }: Way): string | undefined {
  const faces = card.card?.faces ?? [];
  const isFused = card.card?.layout === 'split' && spell.face === undefined;
  if (card.made) return faces.length > 1 ? card.made.name : undefined;
  return faces.length > 1 && !isFused ? faces[spell.face ?? 0]?.name : undefined;
}

export function describeWay(game: Game, way: Way): string {
  const [using] = namesOf(way);
  const givers = way.leaves.flatMap(({ frame }) =>
    frame && frame.source.id !== way.card.id ? nameOf(game, frame.source) : [],
  );
  const how = using === 'normal' ? '' : using === 'alternative' ? ' for an alternative cost' : ` with ${using}`;
  const by = givers.length > 0 ? ` (${listWords(givers)})` : '';
  return `Cast ${faceName(way) ?? way.card.card?.name ?? nameOf(game, way.card)}${how}${by}`;
}

/** Asks which way, if those that are left differ. */
export function chooseWay(game: Game, player: Player, ways: readonly Way[]): Way | undefined {
  if (ways.length < 2) return ways[0];
  const choices = new Map<string, Choice<Way>>();
  const severalFaces = new Set(ways.map(faceName)).size > 1;
  for (const item of ways) {
    const [using = 'normal'] = namesOf(item);
    const label = describeWay(game, item);
    const texts = item.leaves.map(({ frame }) => frame?.ability?.text).join();
    if (choices.has(label + texts)) continue;
    const name = severalFaces && using === 'normal' ? (faceName(item) ?? using) : using;
    const namesakes = [...choices.values()].filter((choice) => choice.name === name).length;
    // One permanent may give two ways, which only their texts tell apart.
    const isTaken = [...choices.values()].some((choice) => choice.label === label);
    const value = namesakes > 0 ? `${name} ${namesakes + 1}` : name;
    choices.set(label + texts, { item, value, name, label: isTaken ? `${label}: ${inQuotes(texts)}` : label });
  }
  const source = ways[0]?.card;
  const prompt = `How does ${player.id} cast ${source?.card?.name ?? 'it'}?`;
  return askOne(game, { player, source, kind: 'castingMethod', rule: '601.2b', prompt }, [...choices.values()]);
}

/** The face that an action asks for: its `face`, or the name by which it calls a card that has several. */
export function faceMeant({ card }: GameObject, reference: string, face: string | undefined): string | undefined {
  if (!card || (card.faces.length < 2 && face === undefined)) return undefined;
  const meant = (face ?? reference).toLowerCase();
  const found = card.faces.find(({ name }) => name.toLowerCase() === meant)?.name;
  if (face === undefined || found) return card.faces.length < 2 ? undefined : found;
  throw illegal('601.3e', `${card.name} has no face named "${face}".`, 'face');
}

/** The cards that a reference can mean, those that the player could most plausibly play first. */
export function cardsNamed(game: Game, player: Player, reference: string): GameObject[] {
  const rank = ({ owner, zone }: GameObject): number =>
    (owner === player ? 0 : 1) +
    (zone === 'battlefield' || zone === 'stack' ? 4 : zone === 'library' || zone === 'outside' ? 2 : 0);
  const cards = findReferenced(game, reference).filter(isObject);
  for (const object of outsideCards(game, player)) {
    const { card } = object;
    if (card && [card, ...card.faces].some(({ name }) => name === reference)) cards.push(object);
  }
  if (cards.length === 0)
    throw illegal(
      '601.3',
      `Nothing in the game is named "${reference}". Check its spelling, or put the card in a zone of the state, such as a hand.`,
      'card',
    );
  return cards.filter(({ kind }) => kind !== 'ability').sort((first, second) => rank(first) - rank(second));
}

function takesTargets(game: Game, { spell }: Way): boolean {
  const instructions = bodiesOf(game, spell).flatMap(instructionsOf);
  return isAuraSpell(game, spell) || isMutating(spell) || instructions.some(({ targets }) => targets.length > 0);
}

export function takeCast(game: Game, player: Player, action: ActionOf<'cast'>): void {
  const cards = cardsNamed(game, player, action.card);
  const using = action.using?.toLowerCase();
  const ways = flatMap(cards, (card) => {
    const all = waysToCast(game, player, card).filter(
      (way) =>
        !using ||
        namesOf(way).includes(using) ||
        withAwaited(game, way.spell, () => Boolean(optionalCostCalled(game, way.spell, using))),
    );
    const face = faceMeant(card, action.card, action.face);
    const onFace = all.filter((way) => !face || faceName(way) === face);
    // A card goes by the name of its front face, whichever face is cast.
    return onFace.length === 0 && !action.face && face === card.card?.faces[0].name ? all : onFace;
  });
  if (ways.length === 0) {
    for (const card of cards) if (card.zone !== 'library') requireSupport(game, card, true);
    throw whyNoWay(game, player, action, cards[0]);
  }
  const { way, failed = [] } = ways.length > 1 ? settleWay(game, player, action, ways) : { way: ways[0] };
  try {
    if (way) cast(game, player, way, action);
  } catch (error) {
    if (way && error instanceof Unpaid)
      error.message +=
        (using ? '' : norOtherwise(game, player, way, failed)) +
        (error.isOfMana ? nearestDiscount(game, player, way.spell) : '');
    throw error;
  }
}

/** Of several cards or ways, those that can be cast are kept, and the player is asked if those differ. If none can be, `failed` has the card's other ways. */
function settleWay(
  game: Game,
  player: Player,
  action: ActionOf<'cast'>,
  offered: Way[],
): { way?: Way; failed?: Way[] } {
  const given = namedSources(game, player, action.pay);
  let ways = action.targets?.length ? preferring(offered, (way) => takesTargets(game, way)) : offered;
  ways = preferring(ways, (way) => !wayObstacle(game, player, way));
  const alike = (): GameObject[] => distinct(ways.map(({ card }) => card));
  if (ways.length > alike().length || !allAlike(game, alike())) {
    const possible = ways.filter((way) => canCast(game, player, way, given));
    const [first, ...rest] = ways;
    if (possible.length === 0) return { way: first, failed: rest.filter(({ card }) => card === first?.card) };
    ways = possible;
  }
  const asking = { player, kind: 'card', rule: '601.2a', prompt: `Which ${action.card}?` };
  const card = pickMeant(game, asking, alike());
  const own = ways.filter((way) => way.card === card);
  return { way: chooseWay(game, player, own) };
}
