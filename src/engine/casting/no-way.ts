import type { Ability, StaticAbility } from '../../model/ability.js';
import type { ActionOf } from '../game/action.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, listWords, nameOf, placeWords, plural, spelt, withoutStop } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { illegal, type Refusal } from '../game/refusal.js';
import { current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { counterCount, hasKeyword } from '../query/traits.js';
import { helpingKeyword, keywordRule, ruleOfKeyword } from '../reasons/keyword-rules.js';
import { effectsFor } from './effects-on.js';
import { nearestDiscount } from './near-discount.js';
import { nearestPermission } from './near-permission.js';
import type { Obstacle } from './proposal.js';
import { cameTooLate } from './unhelpful-effects.js';
import { factsAgainst } from './unmet-condition.js';
import { namesOf, type Way, waysToCast } from './ways.js';

// Why a card cannot be cast at all, or not in the way that an action asks for.

const CAST_LATER = { plotted: '702.170d', foretold: '702.143a', warped: '702.185a' };

/** What the rule of a keyword asks for, which its card does not print. */
const NEEDS = new Map([
  ['spectacle', 'an opponent has lost life this turn'],
  ['surge', 'its caster or a teammate has cast another spell this turn'],
  ['prowl', "a source of its caster's with one of its creature types has dealt combat damage to a player this turn"],
  ['freerunning', "an Assassin or a commander of its caster's has dealt combat damage to a player this turn"],
  ['warp', 'it is in a hand'],
  ['fuse', 'it is in a hand'],
  ['mayhem', 'it was discarded this turn'],
]);

const OFFERED_WHEN = new Map([
  ['madness', 'it is discarded'],
  ['miracle', 'it is the first card that its owner draws in a turn'],
]);

const offersWay = (ability: Ability, using: string | undefined): ability is StaticAbility =>
  ability.kind === 'static' &&
  ability.effects.some((effect) =>
    effect.kind === 'alternativeCost'
      ? (effect.terms.name ?? 'alternative') === using
      : effect.kind === 'mayPlay' && (using === undefined || effect.terms?.name === using),
  );

/** What keeps the card's own ability from offering that way, or any way from where it is. */
function ownWayObstacle(game: Game, player: Player, card: GameObject, using?: string): Obstacle | undefined {
  const name = nameOf(game, card);
  for (const { ability, grant } of current(game, card).abilities) {
    if (!offersWay(ability, using)) continue;
    const { keyword, zones, condition } = ability;
    const rule = keywordRule(ability) ?? '601.3';
    if (!zones.includes('stack') && !zones.includes(card.zone)) {
      if (!using) continue;
      const places = listWords(zones.map(placeWords), 'or');
      return {
        rule,
        detail: `${name} is ${placeWords(card.zone)}, and its ${using} works only ${places}.${sentThere(game, card)}`,
      };
    }
    const frame = newFrame(card, player, ability, grant);
    const needs = NEEDS.get(keyword ?? '');
    const isUnmet = condition ? !holds(game, condition, frame) : needs && card.owner === player;
    if (!isUnmet) continue;
    if (needs) return { rule, detail: `${name} can be cast with ${keyword} only if ${needs}.` };
    const facts = condition ? factsAgainst(game, condition, frame) : '';
    const text = withoutStop(spelt(game, ability.text, card));
    return { rule, detail: `${name} says ${inQuotes(text)}, and that condition is not met${facts}.` };
  }
  return undefined;
}

/** The card has that alternative cost, but can be cast from where it is only for another one. */
function secondAlternative(game: Game, ways: [Way, ...Way[]], using: string): Obstacle | undefined {
  const [{ card, spell }] = ways;
  const hasIt = effectsFor(game, 'alternativeCost', spell).some(
    ({ effect }) => (effect.terms.name ?? 'alternative') === using,
  );
  if (!hasIt || !ways.every(({ leaves }) => leaves[0]?.permit.terms?.cost)) return undefined;
  const detail = `${nameOf(game, card)} is ${placeWords(card.zone)}, and is cast from there for an alternative cost. Only one alternative cost can be applied to a spell.`;
  return { rule: '118.9a', detail };
}

/** The card has that keyword, but not as a way to be cast. */
function otherUseOf(game: Game, card: GameObject, keyword: string): Obstacle | undefined {
  if (keyword === 'splice') {
    const detail =
      'Splice is not a way to cast a spell. It is offered as a decision while a spell of the kind that it names is cast: name the card to splice in "choices".';
    return { rule: '702.47a', detail };
  }
  const { abilities, keywords } = current(game, card);
  const own = abilities.map(({ ability }) => ability).filter((ability) => ability.keyword === keyword);
  const rule = ruleOfKeyword(keyword);
  if (!rule || own.some((ability) => offersWay(ability, keyword))) return undefined;
  const its = `${nameOf(game, card)}'s ${keyword}`;
  if (own.some((ability) => ability.kind === 'static' && ability.effects.some(({ kind }) => kind === 'specialAction')))
    return { rule, detail: `${its} begins with a special action, and not with a cast. Use a "special" action.` };
  const when = own.length > 0 && OFFERED_WHEN.get(keyword);
  if (when) return { rule, detail: `${its} is offered as a decision, and only when ${when}.` };
  return helpingKeyword(keywords) === keyword
    ? { rule, detail: `${its} pays for a part of its usual cost, and is offered as that is paid.` }
    : undefined;
}

/** The card can be cast, but not with that `using`, or not with that face up. */
function whyNotThatWay(game: Game, player: Player, { using, face }: ActionOf<'cast'>, ways: [Way, ...Way[]]): Refusal {
  const [{ card }] = ways;
  const name = nameOf(game, card);
  const offered = [...new Set(ways.flatMap(namesOf))];
  const way = using?.toLowerCase();
  if (!way || offered.includes(way)) {
    const back = card.card?.faces[1];
    if (!way && back && card.card?.layout === 'transform')
      return illegal(
        '712.11',
        `${back.name} is the back face of ${name}, which is cast with its front face up.`,
        'face',
      );
    if (!way && back?.types.includes('Land'))
      return illegal('305.9', `${back.name} is a land, which is played and not cast.`, 'face');
    if (!way && back && card.zone === 'exile' && card.marks?.has('adventure'))
      return illegal(
        '715.3d',
        `${name} is on an Adventure, so it can be cast from exile, but not as ${back.name} again.`,
        'face',
      );
    const how = `${face ? `as ${face}` : 'with that face up'}${way ? ` with ${way}` : ''}`;
    return illegal('601.3', `Nothing allows ${name} to be cast ${how} while it is ${placeWords(card.zone)}.`, 'face');
  }
  const activated = current(game, card).abilities.find(
    ({ ability }) => ability.kind === 'activated' && ability.keyword === way,
  );
  if (activated)
    return illegal(
      keywordRule(activated.ability) ?? '602.1',
      `${name}'s ${way} is an activated ability, not a way to cast it. Use an "activate" action.`,
      'using',
    );
  const near = way === 'alternative' ? nearestDiscount(game, player, ways[0].spell) : '';
  const { rule, detail } = ownWayObstacle(game, player, card, way) ??
    otherUseOf(game, card, way) ??
    secondAlternative(game, ways, way) ?? {
      rule: '601.3',
      detail: `Nothing gives ${name} a way to be cast called "${using}" while it is ${placeWords(card.zone)}.${near}`,
    };
  const quoted = offered.map((one) => `"${one}"`);
  return illegal(rule, `${detail} "using" may be ${listWords(quoted, 'or')}.`, 'using');
}

/** A sentence, after a space, on what sent the card where it is in place of somewhere else, if this request's log tells. */
function sentThere({ run: { log } }: Game, card: GameObject): string {
  const at = log.findLastIndex(({ type, object }) => type === 'zoneChanged' && object === card.id);
  const cause = log[at - 1];
  const isCause = cause?.type === 'replaced' && card.card && cause.text.includes(card.card.name);
  return isCause ? ` ${cause.text.slice(0, -1)} (rule ${cause.rule}).` : '';
}

function fromHandOnly(game: Game, player: Player, card: GameObject): string {
  if (card.zone === 'hand') return card.owner === player ? '' : ' A player casts spells only from their own hand.';
  return ` A spell is cast from its owner's hand, unless an effect allows more, and none does now.${sentThere(game, card)}`;
}

export function whyNoWay(game: Game, player: Player, action: ActionOf<'cast'>, card: GameObject | undefined): Refusal {
  if (!card) return illegal('601.3', `${action.card} is not a card.`, 'card');
  const name = card.card?.name ?? nameOf(game, card);
  const [way, ...others] = waysToCast(game, player, card);
  if (way) return whyNotThatWay(game, player, action, [way, ...others]);
  if (card.zone === 'battlefield' || card.zone === 'stack')
    return illegal('601.3', `${name} is already ${placeWords(card.zone)}.`);
  if (current(game, card).types.includes('Land'))
    return illegal('305.9', `${name} is a land, which is played and not cast.`);
  if (card.zone === 'outside' && card.card === player.companion)
    return illegal(
      '702.139a',
      `${name} is outside the game. As a companion, it is first put into ${player.id}'s hand for {3}, by the special action "companion".`,
    );
  if (card.zone === 'outside')
    return illegal('400.11c', `Nothing allows ${player.id} to cast ${name} from outside the game.`);
  const [mark, rule] = Object.entries(CAST_LATER).find(([name]) => card.marks?.has(name)) ?? [];
  if (rule && card.owner === player && card.zone === 'exile') {
    return illegal(rule, `${name} was ${mark} this turn, and can be cast only on a later one.`);
  }
  const time = card.zone === 'exile' && hasKeyword(game, card, 'suspend') ? counterCount(card, 'time') : 0;
  if (time > 0 && card.owner === player)
    return illegal(
      '702.62a',
      `${name} is suspended with ${plural(time, 'time counter')}, and may be cast only when the last is removed.`,
    );
  const own = card.owner === player && ownWayObstacle(game, player, card, action.using?.toLowerCase());
  if (own) return illegal(own.rule, own.detail);
  const zone = card.zone === 'command' ? 'command zone' : card.zone;
  const place = zone === 'exile' ? zone : `${card.owner.id}'s ${zone}`;
  const { using = '' } = action;
  const lacks =
    ruleOfKeyword(using) && !current(game, card).abilities.some(({ ability }) => ability.keyword === using)
      ? ` It does not have ${using} now.`
      : '';
  const asCommander =
    card.commanderCasts === undefined ? '' : " A commander's owner may cast it from the command zone (rule 903.8).";
  return illegal(
    '601.3',
    `Nothing allows ${player.id} to cast ${name} from ${place}.${cameTooLate(game, card, action.using?.toLowerCase()) || nearestPermission(game, player, card) || lacks || asCommander || fromHandOnly(game, player, card)}`,
  );
}

/** Why the card's own alternative costs are not on offer. */
export function unofferedWays(game: Game, player: Player, card: GameObject): Obstacle[] {
  const names = current(game, card).abilities.flatMap(({ ability }) =>
    ability.kind === 'static' && ability.condition
      ? ability.effects.flatMap((effect) =>
          effect.kind === 'alternativeCost' ? (effect.terms.name ?? 'alternative') : [],
        )
      : [],
  );
  return [...new Set(names)].flatMap((name) => ownWayObstacle(game, player, card, name) ?? []);
}
