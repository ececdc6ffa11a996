import type { Ability, TriggeredAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import { eventSlot } from '../../model/query.js';
import { instructionsOf, perNode, someEffect, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { attackOf, relativesOf, targetsOf } from '../query/relations.js';
import { interveningIf } from './facts.js';
import {
  asideIf,
  howItWorks,
  isDelayed,
  isSimpleQuestion,
  loggedAfter,
  originOf,
  wasAnswered,
  watchResolution,
  whileOnStack,
} from './hindsight.js';
import { remarkOnWholeTurn } from './on-past.js';
import { aloof, aside, footnote, type Remark, remark, takesAsides } from './remark.js';

// What has changed, or has not, between the triggering of an ability and its resolution.

/** "has been countered", for a spell or an ability that has left the stack unresolved. */
export function fateOf({ run }: Game, { id }: GameObject): string {
  const last = run.log.findLast(({ type, object }) => object === id && (type === 'countered' || type === 'spellCast'));
  return last?.type === 'countered' ? 'has been countered' : 'has left the stack';
}

const bodyOf = (ability: Ability): unknown => (ability.kind === 'triggered' ? [ability.body, ability.condition] : []);

const meansSource = perNode(
  (ability: Ability) =>
    someNode(bodyOf(ability), (it) => 'kind' in it && it.kind === 'self') || meansEventObject(ability),
);

const meansEventObject = perNode((ability: Ability): boolean =>
  someNode(
    bodyOf(ability),
    (it) => 'slot' in it && (it.slot === eventSlot('result') || it.slot === eventSlot('subject')),
  ),
);

function onSubjectGone(game: Game, object: GameObject, { slots, source, ability }: Frame): void {
  const isOfTargeting =
    ability?.kind === 'triggered' && !ability.keyword && ability.on.some(({ type }) => type === 'targeted');
  const [subject] = slots.get(eventSlot(isOfTargeting ? 'source' : 'subject'))?.entities ?? [];
  const [card] = slots.get(eventSlot('result'))?.entities ?? [];
  if (subject?.is === 'object' && subject.zone === 'stack' && subject.gone && subject.id !== source.id) {
    const isOnLeaving = ability?.kind === 'triggered' && ability.on.some(({ type }) => type === 'countered');
    const though = `though ${nameOf(game, subject)} ${fateOf(game, subject)}`;
    if (subject.gone.became?.zone !== 'battlefield' && !isDelayed(game, object) && !isOnLeaving)
      remark(game, '113.7a', `${nameOf(game, object)} has already triggered, so it resolves ${though}`);
  }
  if (card?.is === 'object' && card.gone && card.zone === 'battlefield' && card.id !== source.id) {
    const didSomething = watchResolution(game);
    // Having triggered is not enough for an ability with an intervening "if" (603.4).
    const hasIf = ability?.kind === 'triggered' && ability.condition !== undefined && !ability.keyword;
    const resolves = hasIf ? 'resolves, as its condition is still true,' : 'has already triggered, so it resolves';
    const words = `${nameOf(game, object)} ${resolves} though ${nameOf(game, card)} has left`;
    aside(game, ['603.2', '113.7a'], () => (didSomething() ? words : undefined));
  }
}

/** A delayed ability that does nothing has most often lost the permanent that it was to act on, or to ask about. */
function onDelayedWithoutSource(game: Game, source: GameObject): void {
  const permanent = source.zone === 'stack' ? source.gone?.became : source;
  if (permanent?.zone !== 'battlefield' || !permanent.gone) return;
  const isBack = game.battlefield.some(({ id }) => id === permanent.id);
  const fate = isBack ? 'has left the battlefield and come back as a new object' : 'has left the battlefield';
  const words = `${nameOf(game, permanent)} ${fate}, so the delayed ability cannot find it`;
  const didSomething = watchResolution(game);
  const { id } = game.run.resolving ?? {};
  const isSaid = ({ rules, during }: Remark): boolean => rules[0] === '400.7' && during === id;
  remark(game, ['603.7c', '400.7'], () => (didSomething() || game.run.remarks?.some(isSaid) ? undefined : words));
}

/** Among more triggers, nobody asks about the place of one. */
const MOST_ABOVE = 16;

/** A trigger from casting or activating is apart from what was cast or activated, and above it. */
function onCause(game: Game, object: GameObject, { slots, source }: Frame, trigger: TriggeredAbility): void {
  const under = game.stack
    .slice(-MOST_ABOVE)
    .findLast((it) => it !== object && it.item?.frame.ability?.kind !== 'triggered');
  // The rule of a keyword such as storm or ward is the one to cite.
  if (!under || (trigger.keyword && (under === source || trigger.keyword === 'ward'))) return;
  const [subject] = slots.get(eventSlot('subject'))?.entities ?? [];
  const [aimer] = slots.get(eventSlot('source'))?.entities ?? [];
  const isFromCost = (originOf(game, object)?.cause ?? Number.POSITIVE_INFINITY) < (originOf(game, under)?.seq ?? 0);
  if (!isFromCost && subject !== under && aimer !== under && subject?.id !== under.item?.frame.source.id) return;
  const { ability, source: itsSource } = under.item?.frame ?? {};
  const own = ability ? `its ${ability.keyword ?? 'activated'} ability` : 'the spell itself';
  const isOwn = itsSource?.id === source.id;
  const [above, below] = isOwn
    ? [`${nameOf(game, source)}'s trigger`, own]
    : [nameOf(game, object), nameOf(game, under)];
  whileOnStack(game, under, '603.3', `${above} goes on the stack above ${below}, so it resolves first`);
}

/** An intervening "if" that holds. One about the past cannot change, and raises no question. */
function onCondition(game: Game, object: GameObject, { source }: Frame, { text, on }: TriggeredAbility): void {
  const clause = interveningIf(text);
  if (!clause) return;
  // Its source may transform as it resolves.
  const name = nameOf(game, object);
  const isAnswered = wasAnswered(game, object);
  const hasLeft =
    isAnswered && source.gone && source.zone === 'battlefield' && /^if (?:~|this \w+) (?:has|is) /.test(clause);
  const how = hasLeft ? `, going by how ${nameOf(game, source)} last was on the battlefield` : '';
  const words = (): string =>
    `For ${name}, "${spelt(game, clause, source)}" is true both as it triggers and as it resolves${how}`;
  if (clause.endsWith(' this turn') && !on.some(({ to }) => to) && remarkOnWholeTurn(game, source, clause, '603.4'))
    return;
  if (/\b(?:was|wasn't|were|cast|had|didn't|mana ability|a token|defending player)\b/.test(clause))
    footnote(game, '603.4', words);
  else asideIf(game, () => isAnswered || isSimpleQuestion(game), '603.4', words);
}

/** Its patterns that ask for a number, such as a power, which may change before it resolves. */
const measuring = perNode(({ on }: TriggeredAbility) =>
  on
    .filter(({ from }) => !from)
    .flatMap((pattern) =>
      (['subject', 'result'] as const).flatMap((role) => {
        const filter = pattern[role];
        return filter && someNode(filter, (it) => 'stat' in it && (it.stat === 'power' || it.stat === 'toughness'))
          ? [{ role, filter }]
          : [];
      }),
    ),
);

function onController(game: Game, object: GameObject, { source, controller, grant }: Frame, text: string): void {
  const name = (): string => nameOf(game, source);
  const { attachedTo: host } = source;
  const hasYou = /\byour?\b/i.test(text);
  if (host?.is === 'object' && !host.gone && controllerOf(game, host) !== controller && hasYou)
    aside(
      game,
      '109.5',
      `On ${name()}, "you" is its controller, ${controller.id}, whoever controls ${nameOf(game, host)}`,
    );
  const isAnothers = source.gone ? source.owner !== controller : controllerOf(game, source) !== controller;
  if (isDelayed(game, object)) return;
  if (isAnothers)
    aside(
      game,
      '603.3a',
      `${controller.id} controlled ${name()} when its ability triggered, and so controls that ability`,
    );
  else if (grant && grant.frame.controller !== controller && hasYou)
    aside(
      game,
      '603.3a',
      `${name()} has the ability that ${nameOf(game, grant.frame.source)} gave it, so its "you" is ${controller.id}`,
    );
}

const isOptional = perNode(({ body }: TriggeredAbility) => body.kind === 'instruction' && body.effect.kind === 'may');

const HARMS = /\b(?:destroy|exile|damage to|tap|return|sacrifices?|fights?)\b|-\d+\/-\d/i;

/** When its target is chosen. */
function onTargetChosen(game: Game, object: GameObject, { source }: Frame, ability: TriggeredAbility): void {
  const [target] = targetsOf(object);
  if (!target || ability.body.kind !== 'instruction') return;
  const name = (): string => abilityName(game, source, ability);
  if (isOptional(ability))
    footnote(game, ['603.5', '603.3d'], () =>
      isSimpleQuestion(game)
        ? `The target of ${name()} is chosen at once, but the "may" is decided only as it resolves`
        : undefined,
    );
  else if (
    target !== source &&
    ability.body.targets[0]?.min === 1 &&
    target.is === 'object' &&
    target.zone === 'battlefield' &&
    controllerOf(game, target) === object.baseController &&
    HARMS.test(ability.text) &&
    !/you control/.test(ability.text)
  )
    footnote(
      game,
      '603.3d',
      () => `${name()} must have a target if it can, even one that ${object.baseController.id} controls`,
    );
}

const asksForDefender = perNode(({ body, condition }: TriggeredAbility) =>
  someNode([body, condition], (it) => 'relation' in it && it.relation === 'defendingPlayer'),
);

function onDefendingPlayer(game: Game, { source, slots }: Frame): void {
  const [subject = source] = slots.get(eventSlot('subject'))?.entities ?? [];
  const attack = attackOf(game, subject);
  if (!attack || (attack.defender.is === 'player' && game.players.length < 3)) return;
  const { defender, defendingPlayer, attacker } = attack;
  const why = `as ${nameOf(game, attacker)} attacks ${defender.is === 'player' ? 'them' : nameOf(game, defender)}`;
  aside(game, '508.5', `The defending player is ${defendingPlayer.id}, ${why}`);
}

const delayedIn = perNode(({ body }: TriggeredAbility) => {
  const found: EventPattern[] = [];
  for (const { effect } of instructionsOf(body))
    someEffect(effect, (it) => it.kind === 'delayed' && found.push(...it.ability.on) < 0);
  return found.filter(({ steps }) => !steps);
});

/** What a delayed ability will wait for has happened while this was on the stack. */
function onTooEarly(game: Game, object: GameObject, ability: TriggeredAbility): void {
  const isAwaited = ({ type, from, to }: LogEntry): boolean =>
    delayedIn(ability).some(
      (on) =>
        on.type === type &&
        (!on.from || on.from.some((it) => it === from)) &&
        (!on.to || on.to.some((it) => it === to)),
    );
  if (loggedAfter(game, originOf(game, object)?.seq ?? game.run.log.length).some(isAwaited))
    aside(game, '603.7a', 'The delayed ability does not trigger on what happened before it was set up');
}

const namesOneExiled = perNode(({ text }: TriggeredAbility) => /\bthe exiled card\b/.test(text));

export function remarkOnSeveralExiled(game: Game, { source }: Frame): void {
  const { length } = relativesOf(game, source, 'exiled');
  if (length > 1)
    aside(
      game,
      ['607.3', '607.2a'],
      `For ${nameOf(game, source)}, "the exiled card" means ${length === 2 ? 'both' : `all ${length}`} cards that it exiled`,
    );
}

/** Called for the source of an ability that is used. */
export function remarkOnNoLongerCreature(game: Game, source: GameObject): void {
  const { types, copiable } = current(game, source);
  if (types !== copiable.types && copiable.types.includes('Creature') && !types.includes('Creature'))
    howItWorks(
      game,
      '113.6',
      `${nameOf(game, source)} ${source.gone ? 'was not a creature when it left' : 'is not a creature now'}, but its ability still works`,
    );
}

function hasLost(game: Game, { source, grant }: Frame, ability: TriggeredAbility): boolean {
  const { abilities, copiable } = current(game, source);
  return (!!grant || copiable.abilities.includes(ability)) && !abilities.some((it) => it.ability === ability);
}

/** Called as a triggered ability starts to resolve. */
export function remarkOnTriggerResolving(
  game: Game,
  object: GameObject,
  frame: Frame,
  ability: TriggeredAbility,
): void {
  const { source, x } = frame;
  onSubjectGone(game, object, frame);
  if (source.gone && meansSource(ability) && isDelayed(game, object)) onDelayedWithoutSource(game, source);
  for (const { role, filter } of measuring(ability)) {
    const [part] = frame.slots.get(eventSlot(role))?.entities ?? [];
    if (part?.is !== 'object' || part.gone || aloof(game, () => matches(game, part, filter, frame))) continue;
    const why = `${nameOf(game, part)} had to fit its description only when it triggered`;
    remark(game, '603.2', `${nameOf(game, object)} still resolves: ${why}`);
  }
  if (!takesAsides(game)) return;
  onCause(game, object, frame, ability);
  if (ability.condition && !ability.keyword) onCondition(game, object, frame, ability);
  if (!ability.keyword) onTargetChosen(game, object, frame, ability);
  if (asksForDefender(ability)) onDefendingPlayer(game, frame);
  if (namesOneExiled(ability)) remarkOnSeveralExiled(game, frame);
  if (delayedIn(ability).length > 0) onTooEarly(game, object, ability);
  if (source.zone !== 'battlefield') return;
  if (
    !source.gone &&
    wasAnswered(game, object) &&
    ability.on.length > 0 &&
    !isDelayed(game, object) &&
    hasLost(game, frame, ability)
  )
    remark(game, '113.7a', `${nameOf(game, source)} no longer has the ability, but that has already triggered`);
  if (x && source.cast?.x)
    footnote(game, '107.3m', () => `${abilityName(game, source, ability)} uses the X that the spell had, ${x}`);
  remarkOnNoLongerCreature(game, source);
  onController(game, object, frame, ability.text);
}
