import type { TriggeredAbility } from '../../model/ability.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import type { EventPattern } from '../../model/event.js';
import { formatManaCost } from '../../model/mana.js';
import { reasonFor } from '../casting/unmet-cost.js';
import { isPermanentFace } from '../effects/verbs/arrival.js';
import { isDoubleFaced } from '../effects/verbs/permanents.js';
import { suits } from '../events/attach.js';
import { blameOn } from '../game/blame.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, quotation, spelt } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { mayHaveKeyword } from '../layers/board.js';
import { activeEffects, controllerOf, current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { forbiddenBy } from '../query/rules.js';
import { candidates } from '../query/select.js';
import { hasKeyword, hasSubtype, isProtectedFrom, isType, keywordAbilities } from '../query/traits.js';
import { isOnlySelf } from '../replacement/applicable.js';
import type { Replacer } from '../replacement/replacing.js';
import { giverOf, keywordAgainst, shieldAgainst } from '../stack/targeting.js';
import { gloss } from './gloss.js';
import { actor, clause, omit } from './omission.js';
import { remarkOnNothingTo } from './on-inaction.js';
import { remarkOnSilencedCard } from './on-quiet-triggers.js';
import { remarkOnce } from './once.js';
import { aloof, aside, remark } from './remark.js';
import { objectOf } from './undone.js';

// A rule or an effect keeps something from happening, and no event shows it.

/** Why it cannot be attached to that host, as a clause, with the rule if that is not the general one. */
export function whyUnattachable(game: Game, object: GameObject, host: Entity): [why: string, rule?: string] {
  const [name, other] = [nameOf(game, object), nameOf(game, host)];
  const isAura = hasSubtype(game, object, 'Aura');
  if (isProtectedFrom(game, host, object) && suits(game, object, host))
    return [`${other} has ${keywordAgainst(game, host, 'protection', object)}`, isAura ? '702.16c' : '702.16d'];
  const ban = forbiddenBy(game, { type: 'attached', subject: object, other: host });
  const banWords = ban?.frame.ability && quotation(game, ban.frame.ability.text, ban.frame.source);
  if (ban) return [`${nameOf(game, ban.frame.source)} ${banWords ? `says ${banWords}` : 'forbids that'}`, '101.2'];
  if (isType(game, object, 'Creature') && !hasKeyword(game, object, 'reconfigure'))
    return [`${name} is itself a creature`, isAura ? '303.4d' : '301.5c'];
  const enchant = keywordAbilities(game, object, 'enchant')[0]?.ability.text;
  if (isAura && enchant) return [`${other} does not fit ${inQuotes(enchant)}`, '702.5a'];
  const isEquipment = hasSubtype(game, object, 'Equipment');
  return isEquipment && !isType(game, host, 'Creature')
    ? [`${other} is not a creature`, '301.5']
    : [`${name} is not something that can be attached there`];
}

/** Called when a token is to copy an object that is no longer where it was. */
export function remarkOnOriginalGone(game: Game, original: GameObject): void {
  // An ability that triggers on its leaving, or has it leave as a cost, could mean nothing else.
  const hasLeftSince =
    (original.gone?.became?.timestamp ?? 0) > (game.run.resolving?.timestamp ?? Number.POSITIVE_INFINITY);
  if (original.zone === 'battlefield' && hasLeftSince)
    remark(game, '608.2h', `${nameOf(game, original)} has left the battlefield, so it is copied as it last was there`);
}

/** Called when something was to enter attached, and its host is gone (null), unfit, or not to be found (undefined). */
export function remarkOnNoHost(game: Game, object: GameObject, host: Entity | null | undefined): void {
  if (host === undefined) {
    omit(
      game,
      'deciding',
      '303.4g',
      [clause('no token is created')],
      `${nameOf(game, object)} would have nothing to enchant`,
    );
    return;
  }
  const [why, rule] = host ? whyUnattachable(game, object, host) : ['what it was to be attached to is not there'];
  const name = nameOf(game, object);
  const also = rule ? [rule] : [];
  const isWorn = hasSubtype(game, object, 'Equipment') || hasSubtype(game, object, 'Fortification');
  if (!hasSubtype(game, object, 'Aura'))
    remark(game, [isWorn ? '301.5e' : '303.4h', ...also], `${name} enters unattached, as ${why}`);
  // The log says why an Aura card stays where it is.
  else if (object.kind === 'token')
    omit(game, 'deciding', ['303.4i', ...also], [clause(`no ${name.replace(/ Token$/, '')} token is created`)], why);
}

/** Called for an Aura that is about to be put into the graveyard for what it is attached to. */
export function remarkOnBannedAura(game: Game, aura: GameObject): void {
  const host = aura.attachedTo;
  if (!host || (host.is === 'object' && host.gone)) return;
  const [why, rule] = whyUnattachable(game, aura, host);
  if (rule === '101.2')
    remark(game, '303.4c', `${nameOf(game, aura)} can no longer enchant ${nameOf(game, host)}, as ${why}`);
  else if (rule === '702.5a' && host.is === 'object' && !host.phasedOut)
    remark(game, '303.4c', why.replace(' does not fit ', ' no longer fits '));
}

function whyUnturned(kind: string, permanent: GameObject): [rule: string, why: string] | undefined {
  const { card, face, faceDown } = permanent;
  if (kind === 'turnFaceUp') return faceDown && ['701.40g', 'stays face down, as its card is an instant or a sorcery'];
  if (kind === 'turnFaceDown')
    return faceDown
      ? ['708.2b', 'is already face down, so nothing changes']
      : ['712.16', "is double-faced, so it can't be turned face down"];
  const other = card?.faces[face ? 0 : 1];
  // One with a single face has `remarkOnOneFace`.
  if (faceDown || !other || !isDoubleFaced(permanent)) return undefined;
  return isPermanentFace(other)
    ? ['701.27f', 'has transformed in the meantime, so its own ability does not transform it again']
    : ['701.27d', `does not transform, as its other face, ${other.name}, is an instant or a sorcery`];
}

/** Called for a permanent that an effect was to transform, or to turn face up or down, and does not. */
export function remarkOnUnturned(game: Game, kind: string, permanent: GameObject): void {
  const [rule, why] = whyUnturned(kind, permanent) ?? [];
  if (rule) omit(game, 'deciding', rule, [clause(`${nameOf(game, permanent)} ${why}`)]);
}

/** The log names one permanent, where the ban may cover all that an edict could take. */
export function glossBan(game: Game, { source, ability }: Frame): void {
  if (ability?.kind === 'static')
    gloss(game, '101.2', `${nameOf(game, source)} says ${quotation(game, ability.text, source)}`);
}

/** Called for a regeneration effect that would have applied. */
export function remarkOnNoRegeneration(game: Game, { subject, source, noRegeneration }: Proposal): void {
  const ban = forbiddenBy(game, { type: 'performed', how: 'regenerate', subject })?.frame.source;
  const cause = noRegeneration ? source : ban;
  if (!subject || !cause) return;
  const says = cause.id === subject.id ? 'its own ability' : nameOf(game, cause);
  remark(game, '701.19c', `${nameOf(game, subject)} would regenerate, but ${says} says that it can't be regenerated`);
}

/** These only say again that it cannot be done. */
const NO_REASON = /\bdo not have enough\b|\binto a battlefield\b/;

function whyImpossible(game: Game, player: Player, effect: Effect, frame: Frame): [rule: string, why: string] {
  if (effect.kind === 'move' && effect.how === 'mill') return ['701.17b', ': the library has too few cards'];
  if (effect.kind === 'draw') {
    const ban = forbiddenBy(game, { type: 'cardDrawn', player });
    return ban ? ['121.3', `, ${blameOn(game, ban)}`] : ['121.2b', ': an effect forbids so many draws'];
  }
  const why = player === frame.controller ? aloof(game, () => reasonFor(game, effect, frame)) : undefined;
  if (why && !NO_REASON.test(why)) return ['608.2d', `: ${why}`];
  const what = objectOf((effect.kind === 'sequence' && effect.effects[0]) || effect);
  const isNone = what?.kind === 'choose' && aloof(game, () => candidates(game, what.filter, frame)).length === 0;
  return ['608.2d', isNone ? ', as there is none' : ', as that is impossible now'];
}

/** A replacement effect offers it, as for a land that otherwise enters tapped. */
function onUnpayableLife(game: Game, player: Player, effect: Effect, frame: Frame): void {
  const why = player === frame.controller && aloof(game, () => reasonFor(game, effect, frame));
  const rules = forbiddenBy(game, { type: 'lifeLost', player, amount: 1 }) ? ['614.17b', '119.8'] : '119.4';
  if (why) remark(game, rules, `${player.id} cannot pay the life for ${nameOf(game, frame.source)}: ${why}`);
}

/** Called when an option is not offered, and is not a payment. */
export function remarkOnImpossible(game: Game, player: Player, effect: Effect, text: string, frame: Frame): void {
  if (game.run.replacing && effect.kind === 'payLife') onUnpayableLife(game, player, effect, frame);
  if (!actor(game)) return;
  if (objectOf(effect)?.kind !== 'choose' && remarkOnNothingTo(game, effect, frame)) return;
  // What cannot be cast has its own reasons.
  if (effect.kind === 'cast') return;
  const [rule, why] = whyImpossible(game, player, effect, frame);
  omit(game, 'unusual', rule, [
    clause(`${player.id} cannot choose to ${inQuotes(spelt(game, text, frame.source))}${why}`),
  ]);
}

/** Called when a player is told to pay, with no "may", and cannot. */
export function remarkOnUnpaid(game: Game, { id }: Player, { mana, manaTimes }: Cost, { source }: Frame): void {
  const price = mana && manaTimes === undefined ? formatManaCost(mana) : 'the cost';
  omit(game, 'step', ['118.12', '118.3'], [clause(`${id} cannot pay ${price} for ${nameOf(game, source)}`)]);
}

function shieldWords(game: Game, entity: Entity, by: GameObject, frame: Frame): [string, string] | undefined {
  const shield = entity === by ? undefined : shieldAgainst(game, entity, by, frame);
  const giver = shield && giverOf(game, entity, shield.rule);
  return shield && [shield.rule, `${shield.reason}${giver ? `, because of ${nameOf(game, giver)}` : ''}`];
}

/** Called for a triggered ability with no legal target. Says what shields the first that fits its words. */
export function remarkOnShielded(game: Game, { body }: TriggeredAbility, by: GameObject, frame: Frame): void {
  const [spec, another] = body.kind === 'instruction' ? body.targets : [];
  const [entity] = spec && !another ? candidates(game, spec.filter, frame) : [];
  const [rule, why] = (entity && shieldWords(game, entity, by, frame)) ?? [];
  if (entity && rule) remark(game, rule, `${nameOf(game, entity)} cannot be its target: ${why}`);
}

/** Called for what would get a copy of its own, if the spell or ability could target it. */
export function remarkOnNoCopy(game: Game, copy: GameObject, aim: Entity): void {
  const [rule, why] = (copy.item && shieldWords(game, aim, copy, copy.item.frame)) ?? [];
  if (rule) remark(game, ['707.10d', rule], `No copy is made for ${nameOf(game, aim)}: ${why}`);
}

function onOwnHexproof(game: Game, by: GameObject): void {
  const player = by.baseController;
  if (!mayHaveKeyword(game, 'hexproof') && activeEffects(game, 'playerKeyword').length === 0) return;
  const own = targetsOf(by).find(
    (it) =>
      (it.is === 'player' ? it === player : it.zone === 'battlefield' && controllerOf(game, it) === player) &&
      hasKeyword(game, it, 'hexproof'),
  );
  if (!own) return;
  const rule = own.is === 'player' ? '702.11c' : '702.11b';
  const giver = giverOf(game, own, rule);
  const from = giver ? ` from ${nameOf(game, giver)}` : '';
  aside(game, rule, `The hexproof that ${nameOf(game, own)} ${giver ? 'gets' : 'has'}${from} stops only opponents`);
}

const CONDITION = /\bif ((?:[^,.]|, (?=[^,.]*\bwould\b))*\b(?:would|causes)\b[^,.]*)/i;
const LONGEST_QUOTE = 100;
const RESULTS: Partial<Record<Proposal['type'], string>> = {
  tokensCreated: 'what is created',
  countersAdded: 'the counters',
  lifeGained: 'the gain of life',
  damageDealt: 'the damage',
  cardDrawn: 'the draw',
  zoneChanged: 'where that goes',
};

/** Whether the move is of the kind that the pattern is about, whatever it is that moves. */
const isSuchMove = ({ from, to, how }: Proposal, pattern: EventPattern): boolean =>
  to !== undefined &&
  to !== 'battlefield' &&
  (pattern.how ? pattern.how === how : pattern.to?.includes(to) === true) &&
  (!pattern.from || (from !== undefined && pattern.from.includes(from))) &&
  how !== 'resolve' &&
  !isOnlySelf(pattern.subject);

/** Called for a permanent's replacement effect that watches for such events, and does not cover this one. */
export function remarkOnNotReplaced(game: Game, event: Proposal, { effect, frame }: Replacer): void {
  const { source, ability } = frame;
  const result = RESULTS[event.type];
  if (!result || source.zone !== 'battlefield' || ability?.keyword) return;
  if (event.rule === '504.1' || (event.type === 'zoneChanged' && !isSuchMove(event, effect.event))) return;
  // If it has any part in the story, the story says what it does.
  remarkOnce(game, ['614.1', '614.1a'], () => {
    const [, condition] = CONDITION.exec(ability?.text ?? '') ?? [];
    const name = nameOf(game, source);
    if (!condition || condition.length > LONGEST_QUOTE || game.run.log.some(({ text }) => text.includes(name)))
      return undefined;
    const only = inQuotes(`if ${spelt(game, condition, source)}`);
    const what = event.to === 'graveyard' && event.subject ? `where ${nameOf(game, event.subject)} goes` : result;
    return `${controllerOf(game, source).id}'s ${name} does not change ${what}: it applies only ${only}`;
  });
}

/** Called with what leaves the game with a player, while others play on. */
export function remarkOnEffectsLeaving(game: Game, { id }: Player, objects: readonly GameObject[]): void {
  const hasEffect = (object: GameObject): boolean =>
    object.zone === 'battlefield' &&
    current(game, object).abilities.some(
      ({ ability }) => ability.kind === 'static' && !ability.keyword && !/~|^(?:As )?this /i.test(ability.text),
    );
  const source = objects.findLast(hasEffect);
  if (source)
    aside(game, ['604.2', '800.4a'], `${nameOf(game, source)} leaves with ${id}, so its effect stops applying`);
}

function onFaceDownDeath(game: Game, { card }: GameObject): void {
  const isOwnDeath = ({ type, from, subject }: EventPattern): boolean =>
    type === 'zoneChanged' && from?.includes('battlefield') === true && isOnlySelf(subject);
  if (card?.whole.abilities.some((it) => it.kind === 'triggered' && it.on.some(isOwnDeath)))
    remark(game, ['708.2', '603.10a'], `${card.name} was face down as it died, so its own ability does not trigger`);
}

/** More than any card dredges. */
const SHORT_LIBRARY = 16;

function onDraw(game: Game, { id, library, graveyard }: Player): void {
  const had = library.length + 1;
  for (const { card } of had < SHORT_LIBRARY ? graveyard.slice(-SHORT_LIBRARY) : []) {
    const size = /\d+/.exec(card?.whole.abilities.find(({ keyword }) => keyword === 'dredge')?.text ?? '')?.[0];
    if (Number(size) > had)
      aside(game, '702.52b', `${id} cannot dredge ${card?.name}, with fewer than ${size} cards in their library`);
  }
}

/** Called for each event, once it is logged. */
export function remarkOnObstaclesIn(game: Game, event: Proposal): void {
  const { type, subject, source, player, from, to } = event;
  if (type === 'targeted' && source) onOwnHexproof(game, source);
  else if (type === 'zoneChanged' && from === 'graveyard' && subject?.is === 'object')
    remarkOnSilencedCard(game, event, subject);
  else if (type === 'cardDrawn' && player) onDraw(game, player);
  else if (
    type === 'zoneChanged' &&
    from === 'battlefield' &&
    to === 'graveyard' &&
    subject?.is === 'object' &&
    subject.faceDown
  )
    onFaceDownDeath(game, subject);
}
