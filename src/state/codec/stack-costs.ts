import { withPaid } from '../../engine/casting/announce.js';
import { type Brought, bring } from '../../engine/casting/cast.js';
import { effectsFor } from '../../engine/casting/effects-on.js';
import { newProposed } from '../../engine/casting/proposal.js';
import { namesOf, termsOf, type Way, waysToCast } from '../../engine/casting/ways.js';
import { changed, newCast, newObject } from '../../engine/game/create.js';
import { type Frame, newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import type { Ability } from '../../model/ability.js';
import type { CastingEffect, CastingStatic, CastingTerms } from '../../model/casting.js';
import { isSelf, someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import { Problem, quote } from '../problem.js';

// How a spell that is written by hand was cast: its entry's `using`.

function cardBefore({ id, card, baseController: owner }: GameObject, zone: Zone, mark?: string): GameObject {
  const before = newObject({ id, kind: 'card', owner, card }, zone);
  if (mark) before.marks = new Map([[mark, 1]]);
  return before;
}

type Offer = Extract<CastingEffect | CastingStatic, { kind: 'cast' | 'mayPlay' | 'alternativeCost' }>;

const isOffer = (node: object): node is Offer =>
  'kind' in node && (node.kind === 'cast' || node.kind === 'mayPlay' || node.kind === 'alternativeCost');

/** The terms on which an ability lets its own card be cast, and from where. */
function ownOffers(ability: Ability): { terms: CastingTerms; zone: Zone }[] {
  const offers: { terms: CastingTerms; zone: Zone }[] = [];
  const [home = 'hand'] = 'zones' in ability ? ability.zones : [];
  someNode(ability, (node) => {
    if (!isOffer(node) || !node.terms) return false;
    const isOwn =
      node.kind === 'cast' ? node.what.kind === 'self' : isSelf(node.kind === 'mayPlay' ? node.cards : node.of);
    const zone = node.kind === 'alternativeCost' || home === 'stack' ? 'hand' : home;
    if (isOwn) offers.push({ terms: { name: ability.keyword, ...node.terms }, zone });
    return false;
  });
  return offers;
}

/** The ways that are open only after some event, as madness and surge are. That it was cast so says that they were. */
function waysOnceOpen(game: Game, spell: GameObject): Way[] {
  const { baseController: player } = spell;
  const inHand = current(game, cardBefore(spell, 'hand')).abilities.map(({ ability }) => ability);
  const printed = spell.card?.faces.flatMap(({ abilities }) => abilities) ?? [];
  return [...new Set([...inHand, ...printed])].flatMap((ability) =>
    ownOffers(ability).flatMap(({ terms, zone }) => {
      const card = cardBefore(spell, zone);
      const offered = { permit: { plays: 'spells', terms }, frame: newFrame(card, player, ability) } as const;
      return terms.name ? waysToCast(game, player, card, offered) : [];
    }),
  );
}

/** The ways in which its card could have been cast. */
function waysBehind(game: Game, spell: GameObject): Way[] {
  const cards = [cardBefore(spell, 'hand'), cardBefore(spell, 'graveyard'), cardBefore(spell, 'exile', 'foretold')];
  if (spell.card?.whole.abilities.some(({ keyword }) => keyword === 'plot'))
    cards.push(cardBefore(spell, 'exile', 'plotted'));
  return [
    ...cards.flatMap((card) => waysToCast(game, spell.baseController, card)),
    ...waysOnceOpen(game, spell),
  ].filter((way) => spell.face === undefined || way.spell.face === spell.face);
}

function takeWay(spell: GameObject, { spell: { cast, face, faceDown, copyOf } }: Way): void {
  const isCast = spell.kind === 'card';
  spell.cast = cast && newCast(cast, { x: spell.cast?.x ?? 0 }, isCast ? {} : { from: undefined, by: undefined });
  Object.assign(spell, { face, faceDown, copyOf });
}

/**
 * Records the alternative cost and the optional costs that are named (601.2b), with all that paying them brings.
 * True if one of them was for all of the spell's modes (702.42a).
 */
export function payAsWritten(game: Game, spell: GameObject, frame: Frame, written: string[], pointer: string): boolean {
  const using = written.map((name) => (name === 'multikicker' ? 'kicker' : name)); // 702.33c
  const ways = waysBehind(game, spell);
  const way = ways.find((each) => namesOf(each).some((name) => name !== 'normal' && using.includes(name)));
  if (way) takeWay(spell, way);
  changed(game);
  const brought: Brought[] = way ? termsOf(way) : [];
  const optional = effectsFor(game, 'additionalCost', spell).filter(({ effect }) => effect.when);
  const refuse = (fault: string, names: readonly string[]): Problem => {
    const details = { pointer: `${pointer}/using`, rule: '601.2b', suggestions: [...new Set(names)] };
    return new Problem('invalid_state', `${spell.card?.name ?? nameOf(game, spell)} ${fault}.`, details);
  };
  for (const name of new Set(using)) {
    if (name === 'normal' || (way && namesOf(way).includes(name))) continue;
    const times = using.filter((each) => each === name).length;
    const costs = optional.filter(({ effect }) => effect.names?.some((own) => own.toLowerCase() === name));
    const names = (costs.length > 0 ? costs : optional).flatMap(({ effect }) => effect.names ?? []);
    if (costs.length === 0)
      throw refuse(`cannot have been cast with ${quote(name)}`, [...names, ...ways.flatMap(namesOf)]);
    if (times < costs.length) throw refuse(`has several costs called ${quote(name)}: say which was paid`, names);
    if (times > costs.length && !costs.every(({ effect }) => effect.when === 'repeated')) {
      throw refuse(`cannot have had ${quote(name)} paid ${times} times`, []);
    }
    for (const { effect, frame: own } of costs) {
      const each = costs.length > 1 ? 1 : times;
      spell.cast &&= withPaid(spell.cast, effect, each);
      brought.push({ terms: effect.terms, frame: own, times: each });
    }
  }
  changed(game);
  // All that is in the past, and so is no event of this request.
  const logged = game.run.log.length;
  bring(game, newProposed(spell.baseController, frame, spell, []), spell, brought);
  game.run.log.length = logged;
  return optional.some(
    ({ effect }) => effect.when === 'allModes' && effect.names?.some((name) => using.includes(name)),
  );
}
