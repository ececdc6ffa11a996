import type { TriggeredAbility } from '../../model/ability.js';
import type { Condition } from '../../model/query.js';
import { eventSlot } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { isManaTrigger } from '../casting/ability-kinds.js';
import { askYesNo, pickEntity } from '../game/ask.js';
import { builtInName } from '../game/built-in.js';
import { newId } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import { copyFrame, type Frame, follow, newFrame } from '../game/frame.js';
import type { Game, Trigger } from '../game/game.js';
import { because, log, spend } from '../game/log.js';
import { abilityName, inQuotes, nameOf, often, speltAbility } from '../game/names.js';
import type { Entity } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { leaveUnasked } from '../game/unasked.js';
import { timesUsedThisTurn, useOf, useThisTurn } from '../game/uses.js';
import { abilitiesInForce, controllerOf, losesAllAbilities, triggersInForce } from '../layers/index.js';
import { castX } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { linkedChoice } from '../query/links.js';
import { bindEvents } from '../query/pattern.js';
import { falseCondition } from '../reasons/facts.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { remarkOnOneTimeTrigger } from '../reasons/on-delayed.js';
import { remarkOnStateTrigger } from '../reasons/on-trigger-counts.js';
import { remarkOnTriggers } from '../reasons/on-triggers.js';
import { remark } from '../reasons/remark.js';
import { resolveNow } from '../stack/resolve.js';
import { finalChapterOf } from '../turn/sagas.js';
import { isAwaited, type Match, matchTriggers, stopperOf, timesTriggered } from './match.js';

/** "Do this only once each turn" (603.2h). */
const isDoneOnce = perNode(({ body }: TriggeredAbility) => someNode(body, (node) => 'oncePerTurn' in node));

/** The ability triggers, unless its "if" fails (603.4) or it has reached its limit for the turn. */
export function trigger(game: Game, ability: TriggeredAbility, frame: Frame, rule = '603.2'): void {
  spend(game);
  const { source } = frame;
  if (frame.controller.lost) return;
  const name = nameOf(game, source);
  if (ability.condition && !holds(game, ability.condition, frame)) {
    const text = `${abilityName(game, source, ability)} does not trigger, because ${falseCondition(game, ability, ability.condition, frame, 'is false')}.`;
    log(game, 'notTriggered', '603.4', text, { source: source.id, seeAlso: keywordRule(ability) });
    leaveUnasked(game, { rule: '603.4', whyNot: () => text, isGuess: true });
    return;
  }
  if (ability.ifRevealed) {
    const prompt = `Does ${frame.controller.id} reveal ${name} for ${inQuotes(ability.text)}?`;
    if (
      !askYesNo(game, {
        player: frame.controller,
        source,
        kind: 'reveal',
        rule: ability.keyword ? '702.94a' : '121.9',
        prompt,
      })
    )
      return;
  }
  if (isDoneOnce(ability) && timesUsedThisTurn(game, frame, ability) > 0) {
    remark(
      game,
      '603.2h',
      `${abilityName(game, source, ability)} does not trigger again, as its once-a-turn action has been taken`,
    );
    return;
  }
  if (ability.once) {
    if (useOf(frame, ability)) return;
    useThisTurn(game, frame, ability).count++;
  }
  if (ability.perTurn !== undefined) {
    if (timesUsedThisTurn(game, frame, ability) >= ability.perTurn) {
      remark(
        game,
        '603.2',
        `${abilityName(game, source, ability)} does not trigger again: it triggers only${often(ability.perTurn) || ' once'} each turn`,
      );
      return;
    }
    useThisTurn(game, frame, ability).count++;
  }
  const atOnce = isManaTrigger(ability);
  const fields: Partial<LogEntry> = { source: source.id, player: frame.controller.id };
  if (ability.chapter !== undefined) fields.chapter = ability.chapter;
  const cause = log(
    game,
    'triggered',
    atOnce ? '605.4a' : rule === '603.2d' ? rule : (keywordRule(ability) ?? rule),
    `${abilityName(game, source, ability)} triggers${rule === '603.2d' ? ' an additional time' : ''}: ${inQuotes(speltAbility(game, ability, source, frame.grant))}`,
    fields,
  );
  const { body } = ability;
  if (atOnce && body.kind === 'instruction') because(game, cause, () => resolveNow(game, body, frame));
  else game.waiting.push({ ability, frame, cause });
}

function frameFor(listening: Frame, events: readonly Proposal[]): Frame {
  const frame = copyFrame(listening);
  const { source } = frame;
  bindEvents(frame, events);
  for (const { type, subject, result, to, amount } of events) {
    // An ability that triggers on its own object's casting or entering knows that spell's X (107.3m).
    if (result === source || (subject === source && type === 'spellCast')) frame.x ??= castX(source, frame.ability);
    if (subject === source && (type === 'performed' || type === 'turnedFaceUp')) frame.x ??= amount;
    if (type === 'blocked' && source.attachedTo) frame.slots.set(eventSlot('host'), { entities: [source.attachedTo] });
    if (subject?.is !== 'object' || (type !== 'zoneChanged' && type !== 'destroyed' && type !== 'countered')) continue;
    // It finds what the object became in a public zone, and its own Aura in the graveyard (400.7e-f).
    if (!to || !isHiddenZone(to)) follow(frame, subject);
    if (source.attachedTo === subject) follow(frame, source);
  }
  return frame;
}

const TRIGGER_RULES: Partial<Record<Proposal['type'], string>> = {
  becameBlocked: '509.3c',
  remainedUnblocked: '509.3g',
  lifeGained: '119.9',
  spellCast: '601.2i',
};

/** Rule 508.3 tells these triggers apart by their wording. */
const attackRule = perNode(({ text }: TriggeredAbility): string => {
  const [trigger = ''] = text.split(',');
  if (/\b(?:is|are) attacked\b/.test(trigger)) return '508.3b';
  const rest = /\b(?:you|player|opponent) attacks?\b(.*)/i.exec(trigger)?.[1];
  if (rest === undefined || /\b(?:creature|token)s? [^,]*\bcontrols? attacks?\b/.test(trigger)) return '508.3a';
  if (/^ (?:you|(?:an?|another|enchanted|one of your|one or more of your) (?:player|opponent)s?)\b/.test(rest))
    return '508.3e';
  return /\bwith\b/.test(rest) ? '508.3c' : '508.3d';
});

function ruleFor({ delayed, ability, frame: { source }, events }: Match): string {
  const [event] = events;
  if (delayed) return builtInName(ability) === 'speedIncreases' ? '702.179d' : '603.7';
  if (ability.chapter !== undefined) return '714.2b';
  if (event?.type === 'stepBegan') return '603.2b';
  if (event?.type === 'attacked') return attackRule(ability);
  if (event?.type === 'blocked') return event.other === source ? '509.3d' : ability.per ? '509.3a' : '509.3b';
  if (event?.type !== 'zoneChanged') return (event && TRIGGER_RULES[event.type]) ?? '603.2';
  // It is gone, or no longer on what has left, so only looking back in time finds it.
  if (
    event.from === 'battlefield' &&
    event.subject !== source &&
    (source.gone || source.attachedTo === event.subject)
  ) {
    return '603.10a';
  }
  // A "whenever you sacrifice" is no leaves-the-battlefield ability, but looks back as one does.
  if (event.how === 'sacrifice' && ability.on.every(({ how }) => how === 'sacrifice')) return '603.10a';
  // A card that is discarded or milled may land there, and the ability waits for no entering.
  if (event.to === 'battlefield' && ability.on.some(({ to }) => to?.includes('battlefield'))) return '603.6a';
  // Nor is one that says "from anywhere" (603.6c).
  return event.from === 'battlefield' && !ability.text.includes(' from anywhere') ? '603.6c' : '603.2';
}

/** What other abilities can ask about an ability's triggering. */
function triggerings(game: Game, { ability, frame }: Trigger, causes: readonly Proposal[]): Proposal[] {
  const { source, controller: player } = frame;
  const triggered = (how: string, other?: Entity): Proposal[] => [
    proposal({ type: 'triggered', how, source, player, other }),
  ];
  if (ability.chapter !== undefined)
    return ability.chapter === finalChapterOf(game, source) ? triggered('finalChapter') : [];
  return causes.flatMap(({ type, to, subject, result }) => {
    if (type === 'attacked') return triggered('attack', subject);
    return type === 'zoneChanged' && to === 'battlefield' ? triggered('enter', result) : [];
  });
}

/** The abilities whose trigger condition is this one's triggering (603.3b). */
function triggerOnTriggering(game: Game, first: Trigger, causes: readonly Proposal[]): void {
  const place = game.waiting.length;
  const found = matchTriggers(game, triggerings(game, first, causes), 'after');
  for (const { ability, frame, events, times } of found) {
    for (let time = 0; time < times; time++)
      because(game, first.cause, () => trigger(game, ability, frameFor(frame, events), time > 0 ? '603.2d' : '603.2'));
  }
  for (const second of game.waiting.slice(place)) {
    first.stackId ??= newId(game);
    second.about = first.stackId;
  }
}

/** A card that goes to a graveyard from a hidden zone triggers from there, with no looking back (603.10). */
function isLostInGraveyard(game: Game, { source }: Frame): boolean {
  const card = isHiddenZone(source.zone) ? source.gone?.became : undefined;
  return card?.zone === 'graveyard' && losesAllAbilities(game, card);
}

const speaksOfItsEvent = perNode(({ body, condition }: TriggeredAbility) =>
  someNode([body, condition], (node) => 'slot' in node && String(node.slot).startsWith('event.')),
);

/** Of simultaneous events, the controller of a delayed ability that triggers once chooses its cause (603.7b). */
function chosenCause(game: Game, first: Match, found: readonly Match[]): Match {
  if (!speaksOfItsEvent(first.ability)) return first;
  const byParty = new Map<Entity, Match>();
  for (const match of found) {
    const [event] = match.delayed === first.delayed ? match.events : [];
    const party = event?.subject ?? event?.result ?? event?.player;
    if (party && !byParty.has(party)) byParty.set(party, match);
  }
  const { controller: player, source } = first.frame;
  const prompt = `For which of these does the delayed ability of ${nameOf(game, source)} trigger?`;
  const chosen = pickEntity(game, { player, source, kind: 'triggerCause', rule: '603.7b', prompt }, [
    ...byParty.keys(),
  ]);
  return (chosen && byParty.get(chosen)) ?? first;
}

export function triggerMatches(game: Game, found: readonly Match[], batch: readonly Proposal[] = []): void {
  if (found.length === 0) return;
  for (const first of found) {
    const match = first.delayed?.once && game.delayed.includes(first.delayed) ? chosenCause(game, first, found) : first;
    const { ability, frame, events, times, delayed } = match;
    if (!delayed && isLostInGraveyard(game, frame)) continue;
    if (delayed?.once) {
      // It triggers only once, even on simultaneous events (603.7b).
      if (!game.delayed.includes(delayed)) continue;
      game.delayed = game.delayed.filter((other) => other !== delayed);
    }
    because(game, events[0]?.seq ?? events[0]?.within?.seq, () => {
      if (times === 0) {
        const stopper = stopperOf(game, frame, events) ?? frame.source;
        const isNew = events.some(({ result }) => result === stopper);
        const why = `because of ${nameOf(game, stopper)}${isNew ? ', which counts from the moment that it enters' : ''}`;
        const text = `${abilityName(game, frame.source, ability)} does not trigger, ${why}.`;
        log(game, 'notTriggered', '101.2', text, { source: frame.source.id, ...(isNew && { seeAlso: '603.10' }) });
        leaveUnasked(game, { rule: '101.2', whyNot: () => text, isGuess: true });
      }
      for (let time = 0; time < times; time++) {
        const place = game.waiting.length;
        trigger(game, ability, frameFor(frame, events), time > 0 ? '603.2d' : ruleFor(match));
        const added = game.waiting[place];
        if (added?.ability === ability && isAwaited(abilitiesInForce(game, 'triggered'), 'triggered'))
          triggerOnTriggering(game, added, events);
      }
    });
    if (delayed?.once) remarkOnOneTimeTrigger(game, delayed, found);
  }
  remarkOnTriggers(game, found, batch);
}

const readsChosenWord = perNode((state: Condition) =>
  someNode(state, (node) => 'kind' in node && node.kind === 'chosen'),
);

/** A state trigger triggers when its state holds, and not again until it has left the stack (603.8). */
export function checkStateTriggers(game: Game): void {
  for (const { object, ability, grant } of triggersInForce(game).ofStates) {
    if (!ability.state) continue;
    const isSame = (frame: Frame | undefined): boolean => frame?.ability === ability && frame.source === object;
    if (game.waiting.some(({ frame }) => isSame(frame)) || game.stack.some(({ item }) => isSame(item?.frame))) continue;
    const frame = newFrame(object, controllerOf(game, object), ability, grant);
    // A state that speaks of a choice that was never made does not come about (607.5a).
    if (readsChosenWord(ability.state) && !grant && !linkedChoice(game, frame)) continue;
    if (holds(game, ability.state, frame) && (!ability.condition || holds(game, ability.condition, frame))) {
      for (let times = timesTriggered(game, frame, []); times > 0; times--)
        trigger(game, ability, copyFrame(frame), '603.8');
      remarkOnStateTrigger(game, object, ability);
    }
  }
}
