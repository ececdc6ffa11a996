import type { TriggeredAbility } from '../../model/ability.js';
import { type EventPattern, ROLES } from '../../model/event.js';
import { eventSlot } from '../../model/query.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Trigger } from '../game/game.js';
import { abilityName, nameOf, often, spelt } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { isType } from '../query/traits.js';
import type { Match } from '../triggers/match.js';
import { remarkOnTerms } from './on-text.js';
import { remarkOnSeveralTypes } from './on-traits.js';
import { aloof, aside, footnote, type Remark, remark, takesAsides, takesRemarks } from './remark.js';

const isAmong = (object: GameObject, batch: readonly Proposal[]): boolean =>
  batch.length > 1 && batch.slice(0, 16).some(({ result, to }) => result === object && to === 'battlefield');

const SIZED: readonly unknown[] = ['lifeGained', 'lifeLost', 'countersAdded', 'damageDealt'];

const separately = (one: string, other: string): string =>
  one === other
    ? `The ability of each ${one} triggers separately`
    : `The abilities of ${one} and ${other} trigger separately`;

/** A plain "once" would be false of an ability that goes on to trigger again. */
function onceWhateverTheAmount({ run: { log } }: Game, { id }: GameObject, name: string): Remark['words'] {
  return () => {
    const times = log.filter(
      ({ type, source, text }) => type === 'triggered' && source === id && text.startsWith(name),
    );
    if (times.some(({ rule }) => rule === '603.2d')) return undefined;
    return `${name} triggers ${times.length > 1 ? 'each time' : 'once'}, whatever the amount`;
  };
}

function onFrequency(game: Game, found: readonly Match[], { ability, frame, events }: Match, event: Proposal): void {
  const count = found.filter((other) => other.ability === ability && other.frame.source === frame.source).length;
  const name = (): string => abilityName(game, frame.source, ability);
  if (count > 1 && events.length === 1 && found.every((other) => other.events[0] === event))
    remark(game, '113.2c', `${name()} triggers${often(count)}: each instance does so separately`);
  else if (count > 1 && event.rule === '702.15b')
    remark(game, '702.15e', 'Each source with lifelink causes its own gain of life');
  else if (count > 1 && ability.perTurn === undefined)
    remark(game, '603.2c', `${name()} triggers${often(count)}: once for each event, though they happen together`);
  else if (events.length > 1) remark(game, '603.2c', `${name()} triggers only once for all that happens together`);
  else if (SIZED.includes(event.type) && (event.amount ?? 0) > 1) {
    const tell = event.type === 'damageDealt' || /that (much|many)/.test(ability.text) ? footnote : aside;
    tell(game, '603.2c', onceWhateverTheAmount(game, frame.source, name()));
  } else {
    const like = found.find((other) => other.frame.source !== frame.source && other.ability.text === ability.text);
    if (like) aside(game, '603.2', () => separately(nameOf(game, frame.source), nameOf(game, like.frame.source)));
  }
}

const watchesOthers = perNode(({ on }: TriggeredAbility) => on.some(({ subject }) => !isSelf(subject)));

/** An event that players would not expect to count. */
function onKindOfEvent(game: Game, { ability, frame: { source, controller, grant } }: Match, event: Proposal): void {
  const { type, subject, how, from, to, player } = event;
  const name = (): string => abilityName(game, source, ability);
  if (type === 'copied') remark(game, '707.10', `${name()} triggers on the copy, which is not cast`);
  else if (type === 'lifeLost' && how === 'damage') aside(game, '120.3a', 'Damage to a player is a loss of life');
  else if (
    type === 'damageDealt' &&
    !event.combat &&
    event.source &&
    isType(game, event.source, 'Creature') &&
    subject !== source
  )
    aside(game, '120.2b', 'Damage outside combat counts too');
  else if (type === 'stepBegan' && game.format === 'twoHeadedGiant')
    aside(
      game,
      '805.4d',
      `A team's step triggers an ability once, or once for each player if it speaks of "that player"`,
    );
  else if (type === 'stepBegan' && event.step === 'draw')
    footnote(game, '504.1', "The turn's draw comes before anything that triggers in the draw step");
  else if (type === 'lifeLost' && how === 'pay') aside(game, '119.4', 'To pay life is to lose it');
  else if (type === 'countersAdded' && event.rule === '122.6')
    aside(game, '122.6', 'Entering with counters counts as having them put on');
  else if (from === 'battlefield' && grant?.frame.source.gone && grant.frame.ability?.kind === 'static')
    remark(game, '603.10a', `${name()} triggers, as it was there just before the event`);
  else if (from === 'battlefield' && subject === source && watchesOthers(ability))
    aside(game, '603.10a', () => `${name()} looks back in time, so it sees its own source leave`);
  else if (from === 'battlefield' && to === 'graveyard' && subject?.is === 'object' && subject.kind === 'token')
    aside(game, '111.7', 'A token reaches the graveyard, and triggers abilities, before it ceases to exist');
  else if (type === 'cardDrawn' && ability.on.some(({ nth }) => nth))
    footnote(game, '121.2', 'Each card that was drawn this turn counts, whenever the ability arrived');
  if (
    player &&
    player !== controller &&
    type !== 'stepBegan' &&
    ability.body.kind === 'instruction' &&
    ability.body.targets.length > 0
  )
    aside(game, '603.3a', () => `${controller.id} controls ${name()} and chooses its target, whoever set it off`);
}

const MOST_READ = 64;

const GOES_ON: ReadonlySet<string> = new Set(
  'cardDrawn damageDealt spellCast lifeGained lifeLost countersAdded destroyed zoneChanged'.split(' '),
);

/** If the resolution goes on to do something else, the ability has had to wait. */
function onWaiting(game: Game, { ability, frame }: Match, { type }: Proposal, resolving: GameObject): void {
  const { log } = game.run;
  const { length } = log;
  aside(game, '603.3', () => {
    const later = log.slice(length, length + MOST_READ);
    const end = later.findIndex((it) => it.type === 'putOnStack' || it.how === 'resolve' || it.rule.startsWith('704'));
    const isOther = (it: (typeof later)[number]): boolean =>
      GOES_ON.has(it.type) &&
      it.type !== type &&
      it.rule !== '121.1' &&
      log[(it.cause ?? 0) - 1]?.type !== 'damageDealt';
    if (!later.slice(0, Math.max(end, 0)).some(isOther)) return undefined;
    return `${abilityName(game, frame.source, ability)} waits until ${nameOf(game, resolving)} has finished resolving`;
  });
}

/** What dies of the same damage, or loses by it, does so before the ability can help. */
function onStateChecked(game: Game, { ability, frame }: Match): void {
  const { log } = game.run;
  const { length } = log;
  aside(game, '704.3', () => {
    const later = log.slice(length, length + MOST_READ);
    const next = later.find(({ type, rule }) => type === 'putOnStack' || /^704\.5[afg]$/.test(rule));
    if (!next || next.type === 'putOnStack') return undefined;
    return `State-based actions come before ${abilityName(game, frame.source, ability)} can go on the stack`;
  });
}

/** Called with the abilities that one batch of events triggers. */
export function remarkOnTriggers(game: Game, found: readonly Match[], batch: readonly Proposal[]): void {
  const [first] = found;
  if (!first || !takesRemarks(game)) return;
  const [event] = first.events;
  if (first.times === 0 || !event || first.ability.perUnit || event.type === 'manaAdded') return;
  const entered = found.find(
    (it) =>
      it.events[0]?.to === 'battlefield' && it.events[0].result !== it.frame.source && isAmong(it.frame.source, batch),
  );
  if (entered)
    remark(game, '603.6a', `${nameOf(game, entered.frame.source)} sees what enters the battlefield together with it`);
  onFrequency(game, found, first, event);
  onKindOfEvent(game, first, event);
  // An ability whose "if" is false has nothing to wait for (603.4).
  if (first.ability.condition && !game.waiting.some(({ ability }) => ability === first.ability)) return;
  if (event.type === 'damageDealt' || event.type === 'lifeLost' || event.type === 'lifeGained')
    onStateChecked(game, first);
  if (game.run.resolving) onWaiting(game, first, event, game.run.resolving);
}

const isOfKind = (event: Proposal, { type, from, to, how, steps }: EventPattern): boolean =>
  event.type === type &&
  !steps &&
  (!how || how === event.how) &&
  (!from || from.some((it) => it === event.from)) &&
  (!to || to.some((it) => it === event.to));

const waitsForOthers = perNode(({ on }: TriggeredAbility) =>
  on.every((it) => ROLES.every((role) => !isSelf(it[role]))),
);

/** A trigger condition, with any list in it and any "if" after it. */
const AWAITED = /\bwhen(?:ever)? [^,]+(?:(?:, [^,.]{1,30}){1,6}?, (?:or|and\/or) [^,]+|, non[^,]+)?(?:, if [^,]+)?/i;

/** Called for an ability that waits for events of this kind, and that none of these fits. */
export function remarkOnIdle(
  game: Game,
  ability: TriggeredAbility,
  { source, controller }: Frame,
  events: readonly Proposal[],
): void {
  if (!takesAsides(game) || game.run.footnotes?.has('603.2')) return;
  if (source.zone !== 'battlefield' || source.faceDown || ability.keyword || !waitsForOthers(ability)) return;
  if (!ability.on.some((pattern) => events.some((event) => isOfKind(event, pattern) && event.result !== source)))
    return;
  const [{ subject: filter } = {}] = ability.on;
  const [{ subject } = {}] = events;
  if (filter && subject?.is === 'object' && ability.on[0]?.type === 'spellCast')
    remarkOnSeveralTypes(game, subject, filter);
  const maker = events[0]?.how === 'mana' && game.stack.length === 0 && events[0].source;
  if (maker) aside(game, '605.1a', `${nameOf(game, maker)}'s ability is a mana ability, whatever it costs`);
  const { log } = game.run;
  footnote(game, '603.2', () => {
    const clause = AWAITED.exec(ability.text)?.[0];
    // An intervening "if" is checked apart from the event, but a mana ability is no such event at all.
    const awaited = spelt(game, ability.condition ? clause?.replace(/, if (?!.*mana ability).*/, '') : clause, source);
    if (!awaited || log.some(({ type, source: id }) => id === source.id && /^(?:triggered|notTriggered)$/.test(type)))
      return undefined;
    const name = abilityName(game, source, ability);
    const hasNamesake = log.some(({ type, text }) => type === 'triggered' && text.startsWith(name));
    const subject = hasNamesake ? `The ability of ${controller.id}'s ${nameOf(game, source)}` : name;
    return `${subject} does not trigger, as "w${awaited.slice(1)}" is not what happened`;
  });
}

/** Called for an ability that is removed from the stack for want of a target. */
export function remarkOnTargetless(game: Game, { body }: TriggeredAbility): void {
  for (const spec of body.kind === 'instruction' ? body.targets : []) remarkOnTerms(game, spec, aside);
}

/** Called with the abilities that have just been put on the stack. */
export function remarkOnTriggerOrder(game: Game, triggers: readonly Trigger[]): void {
  const last = game.stack.at(-1);
  if (!last || triggers.length < 2) return;
  const top = last.baseController;
  if (triggers.some(({ frame }) => frame.controller !== top)) {
    const order = `Triggers go on the stack in turn order from the active player, so ${top.id}'s resolves first`;
    remark(game, '603.3b', order);
  } else if (triggers.some(({ ability }) => ability.text.toLowerCase() !== triggers[0]?.ability.text.toLowerCase()))
    aside(game, '603.3b', () => {
      const isOwnName = triggers.some(
        ({ frame }) => nameOf(game, frame.source) !== nameOf(game, triggers[0]?.frame.source ?? last),
      );
      return `${top.id} chooses the order of their triggers${isOwnName ? `, and here ${nameOf(game, last)} resolves first` : ''}`;
    });
}

/** An ability that does nothing, once the card whose move set it off has moved again. */
function onCardGone(game: Game, object: GameObject, card: Entity | undefined): void {
  if (card?.is !== 'object' || !card.gone || card.kind !== 'card' || card.zone !== 'graveyard') return;
  const { log } = game.run;
  // Its own entry is the next.
  const resolved = log.length + 1;
  aside(game, '400.7', () =>
    log[resolved]?.cause === resolved
      ? undefined
      : `${nameOf(game, card)} has left the graveyard, and is a new object to ${nameOf(game, object)}`,
  );
}

/** A trigger from casting or activating is apart from what was cast or activated, and above it. */
function onCause(game: Game, object: GameObject, { slots, source }: Frame): void {
  const [subject] = slots.get(eventSlot('subject'))?.entities ?? [];
  if (
    subject?.is === 'object' &&
    subject.zone === 'stack' &&
    subject.gone &&
    subject !== source &&
    subject.gone.became?.zone !== 'battlefield'
  ) {
    const resolves = `${nameOf(game, object)} has already triggered, so it resolves whatever happens to ${nameOf(game, subject)}`;
    remark(game, '113.7a', resolves);
  }
  if (!takesAsides(game)) return;
  onCardGone(game, object, slots.get(eventSlot('result'))?.entities?.[0]);
  const under = game.stack.findLast((it) => it !== object && it.item?.frame.ability?.kind !== 'triggered');
  if (!under) return;
  const [aimer] = slots.get(eventSlot('source'))?.entities ?? [];
  const { log, origins } = game.run;
  const triggeredAt = log[(origins?.get(object.id) ?? 0) - 1]?.cause ?? Number.POSITIVE_INFINITY;
  const isFromCost = triggeredAt < (origins?.get(under.id) ?? 0);
  if (!isFromCost && subject !== under && aimer !== under && subject?.id !== under.item?.frame.source.id) return;
  const { ability, source: itsSource } = under.item?.frame ?? {};
  // The rule of a keyword such as storm or cascade is the one to cite.
  if (under === source && object.item?.frame.ability?.keyword) return;
  const below =
    ability && itsSource?.id === source.id ? `the ${ability.keyword ?? 'activated'} ability` : nameOf(game, under);
  aside(game, '603.3', `${nameOf(game, object)} goes on the stack above ${below}, so it resolves first`);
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

/** Called as a triggered ability starts to resolve. */
export function remarkOnTriggerResolving(
  game: Game,
  object: GameObject,
  frame: Frame,
  ability: TriggeredAbility,
): void {
  const { source, controller, grant } = frame;
  onCause(game, object, frame);
  if (ability.condition && !ability.keyword)
    aside(game, '603.4', () => `The condition of ${nameOf(game, object)} holds both as it triggers and as it resolves`);
  for (const { role, filter } of measuring(ability)) {
    const [part] = frame.slots.get(eventSlot(role))?.entities ?? [];
    if (part?.is !== 'object' || part.gone || aloof(game, () => matches(game, part, filter, frame))) continue;
    remark(game, '603.2', `${nameOf(game, part)} had to fit only as ${nameOf(game, object)} triggered`);
  }
  if (source.zone !== 'battlefield') return;
  if (frame.x && source.cast?.x)
    footnote(game, '107.3m', () => `${nameOf(game, object)} uses the X that its spell was cast with`);
  const { types, copiable } = current(game, source);
  if (types !== copiable.types && copiable.types.includes('Creature') && !types.includes('Creature'))
    aside(game, '113.6', `The abilities of ${nameOf(game, source)} work on the battlefield, creature or not`);
  const { attachedTo: host } = source;
  if (host?.is === 'object' && !host.gone && controllerOf(game, host) !== controller)
    aside(game, '109.5', `On ${nameOf(game, source)}, "you" is ${controller.id}, who controls it`);
  const isAnothers = (grant && grant.frame.controller !== controller) || source.owner !== controller;
  if (isAnothers || (!source.gone && controllerOf(game, source) !== controller))
    aside(
      game,
      '603.3a',
      `${controller.id} controls ${nameOf(game, object)}, having controlled its source as it triggered`,
    );
}
