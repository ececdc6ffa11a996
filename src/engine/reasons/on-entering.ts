import type { Ability } from '../../model/ability.js';
import type { LastingEffect } from '../../model/effect.js';
import { flatMap } from '../../model/lists.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, spelt } from '../game/names.js';
import type { Current, Entity, GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { passOf } from '../layers/board.js';
import { abilitiesInForce, controllerOf, current } from '../layers/index.js';
import { isAppliedTo } from '../layers/pass.js';
import { amountOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { hasSubtype } from '../query/traits.js';
import { loggedAfter } from './hindsight.js';
import { countedAs } from './on-counts.js';
import { remarkOnBrokenLink } from './on-exile.js';
import { aloof, aside, remark } from './remark.js';

// What a permanent is as it enters, and what it is then in time for.

const lowerList = (types: readonly string[]): string => withArticle(listWords(types).toLowerCase());

/** Its card types, if they are not those of its card. */
function changedTypes({ types, copiable }: Current): string | undefined {
  const gained = types.filter((type) => !copiable.types.includes(type));
  const lost = copiable.types.filter((type) => !types.includes(type));
  if (lost.length > 0) return `${lowerList(gained.length > 0 ? gained : types)}, not ${lowerList(lost)}`;
  return gained.length > 0 ? `${lowerList(gained)} too` : undefined;
}

function onChangedKind(game: Game, { applied }: Proposal, result: GameObject, now: Current): void {
  const name = nameOf(game, result);
  const kind = changedTypes(now);
  const isWatched = abilitiesInForce(game, 'triggered').some(
    ({ object, ability }) => object !== result && ability.on.some(({ to }) => to?.includes('battlefield')),
  );
  if (kind && isWatched && !result.attachedTo)
    remark(game, ['603.6a', '603.6b'], `Triggered abilities see ${name} enter as ${kind}`);
  const other = applied?.find(({ frame, rules }) => !rules && frame.source !== result);
  const hasNewType =
    now.subtypes.some((it) => !now.copiable.subtypes.includes(it)) ||
    (now.everyCreatureType && !now.keywords.includes('changeling'));
  // An effect may give the type itself, as the permanent enters.
  const isGiver = game.lasting.some(({ affected }) => affected?.includes(result));
  if (other && (kind || hasNewType) && !isGiver)
    aside(
      game,
      '614.12',
      `${nameOf(game, other.frame.source)} goes by the types that ${name} will have on the battlefield`,
    );
}

/** Attackers have been declared, and blockers have not. */
function onLateForAttack(game: Game, result: GameObject): void {
  const name = nameOf(game, result);
  const start = game.run.log.length;
  if (game.combat?.attacks.some(({ attacker }) => controllerOf(game, attacker) === result.baseController))
    aside(game, ['508.1', '508.4'], `${name} enters after attackers were declared, so it is not attacking`);
  else
    aside(game, '509.1a', () =>
      loggedAfter(game, start).some(({ type, object }) => type === 'blocked' && object === result.id)
        ? `${name} enters before blockers are declared, so it is in time to block`
        : undefined,
    );
}

function onLateForBlock(game: Game, creature: GameObject): void {
  const isOpen = game.combat?.attacks.some((it) => !it.blocked && it.defendingPlayer === creature.baseController);
  // One with a triggered ability may have come for that.
  const hasOtherUse = current(game, creature).abilities.some(({ ability }) => ability.kind === 'triggered');
  if (isOpen && !creature.tapped && !hasOtherUse)
    aside(game, '509.1', `${nameOf(game, creature)} enters after blockers were declared, too late to block`);
}

/** An ability that a spell gains is most often for its casting. */
const changesSpell = perNode(({ effects }: LastingEffect) =>
  effects.some((it) => it.kind === 'modify' && it.changes.some(({ kind }) => kind !== 'gain')),
);

const revealsFromHand = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.effects.some((it) => it.kind === 'replace' && isSelf(it.event.result)) &&
    /\breveal\b[^.]* from your hand/.test(ability.text),
);

/** The amounts of counters that its own ability has it enter with, whatever its controller chooses. */
const entersWith = perNode((ability: Ability) =>
  flatMap(ability.kind === 'static' ? ability.effects : [], (it) =>
    it.kind === 'replace' &&
    isSelf(it.event.result) &&
    it.effect.kind === 'alter' &&
    it.effect.change.kind === 'arrival'
      ? (it.effect.change.arrival.counters ?? []).map(({ amount }) => amount)
      : [],
  ),
);

/** Called for a permanent that has entered with no counters. */
function onNoCounters(game: Game, result: GameObject, { abilities, controller }: Current): void {
  for (const { ability, grant } of abilities) {
    const [amount, another] = entersWith(ability);
    if (amount === undefined || another || ability.kind !== 'static') continue;
    const frame = newFrame(result, controller, ability, grant);
    const bare = `${nameOf(game, result)} enters without counters`;
    const count = !ability.keyword && !ability.condition && countedAs(spelt(game, ability.text, result), 0);
    // What it counts may have been set aside as it entered, and be known no more.
    const isReadable = !someNode(amount, (it) => 'slot' in it);
    if (count && isReadable && aloof(game, () => amountOf(game, amount, frame)) === 0)
      remark(game, '614.1c', `${bare}, as ${count}`);
    const unmet = ability.keyword === 'bloodthirst' && ability.condition;
    if (unmet && !aloof(game, () => holds(game, unmet, frame)))
      aside(game, '702.54a', `${bare} despite bloodthirst, as no opponent has been dealt damage this turn`);
  }
}

const OF_HOST = /^As long as (enchanted [^,.]+),/;

/** An Aura has entered, and what it enchants does not meet its condition (611.3a). */
function onIdleAura(game: Game, aura: GameObject, host: GameObject): void {
  aside(game, '611.3a', () => {
    if (aura.gone || host.gone || aura.attachedTo !== host) return undefined;
    const own = current(game, aura).abilities.filter(({ ability }) => !ability.keyword);
    const [condition, ...others] = own.map(({ ability }) => OF_HOST.exec(ability.text)?.[1]);
    const onlyModifies = own.every(
      ({ ability }) => ability.kind === 'static' && ability.effects.every(({ kind }) => kind === 'modify'),
    );
    // The condition is not asked again, as the effect may be what has made it false (613.6).
    const applies = passOf(game, host).steps.some(
      ({ effect }) => effect.frame.source === aura && isAppliedTo(effect, host),
    );
    return condition && others.length === 0 && onlyModifies && !applies
      ? `${nameOf(game, aura)} does not change ${nameOf(game, host)}, as "${condition}" is false`
      : undefined;
  });
}

function onSecondRole(game: Game, role: GameObject, host: Entity): void {
  const [other, third] = game.battlefield.filter(
    (it) => it !== role && it.attachedTo === host && hasSubtype(game, it, 'Role'),
  );
  if (other && !third && controllerOf(game, other) !== controllerOf(game, role))
    remark(game, ['704.5z', '303.7a'], `Both Roles stay on ${nameOf(game, host)}, as different players control them`);
}

export function remarkOnArrival(game: Game, event: Proposal, result: GameObject, events: readonly Proposal[]): void {
  const { from, how, arrival } = event;
  const now = current(game, result);
  const name = (): string => nameOf(game, result);
  if (now.types !== now.copiable.types || now.subtypes !== now.copiable.subtypes || now.everyCreatureType)
    onChangedKind(game, event, result, now);
  if (result.counters.size === 0) onNoCounters(game, result, now);
  if (result.attachedTo?.is === 'object') onIdleAura(game, result, result.attachedTo);
  if (result.attachedTo && now.subtypes.includes('Role')) onSecondRole(game, result, result.attachedTo);
  if (from === 'exile' || from === 'graveyard') remarkOnBrokenLink(game, result);
  const isAttackUnderWay = game.turn.step === 'declareAttackers' && game.combat?.attacks.length;
  if (isAttackUnderWay && !arrival?.attacking && now.types.includes('Creature')) onLateForAttack(game, result);
  if (game.turn.step === 'declareBlockers' && !arrival?.blocking && now.types.includes('Creature'))
    onLateForBlock(game, result);
  const defender = arrival?.attacking;
  if (
    defender &&
    (defender.is === 'object' || game.players.length > 2) &&
    game.run.resolving?.item?.frame.ability?.keyword === 'ninjutsu'
  )
    aside(game, '702.49c', `${name()} attacks ${nameOf(game, defender)}, as the creature that was returned did`);
  if (from === 'stack') {
    const kept = game.lasting.findLast((it) => it.timestamp < result.timestamp && it.affected?.includes(result));
    if (kept && changesSpell(kept.node) && kept.frame.ability?.kind !== 'static')
      aside(
        game,
        '400.7a',
        () => `What ${nameOf(game, kept.frame.source)} did to the spell carries over to the permanent`,
      );
  } else if (result.card?.whole.doors && !result.faceDown && how !== 'resolve')
    remark(game, '709.5d', 'Neither half of the Room was cast, so both its doors are locked');
  if (
    (result.copyOf || how === 'create') &&
    result.attachedTo &&
    now.copiable.manaCost &&
    now.subtypes.includes('Aura')
  )
    remark(game, '303.4f', `What the copy of ${name()} enchants is chosen as it enters, and is not targeted`);
  const hasCompany = (): boolean => events.filter((it) => it.from === 'hand' && it.to === 'battlefield').length > 1;
  if (
    from === 'hand' &&
    events.length > 1 &&
    hasCompany() &&
    now.abilities.some(({ ability }) => revealsFromHand(ability))
  )
    aside(
      game,
      ['614.12a', '614.12'],
      `A card that enters at the same time as ${name()} has not yet left the hand when the card to reveal is chosen`,
    );
}
