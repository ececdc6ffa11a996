import type { Ability, TriggeredAbility } from '../../model/ability.js';
import { type EventPattern, ROLES } from '../../model/event.js';
import { isSelf, perNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Trigger } from '../game/game.js';
import { abilityName, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { isType } from '../query/traits.js';
import type { Match } from '../triggers/match.js';
import { remarkOnNthSpell } from './counted-parts.js';
import { howItWorks } from './hindsight.js';
import { remarkOnDepartedCause } from './on-last-known.js';
import { remarkOnWholeTurn } from './on-past.js';
import { remarkOnTermsOfEvent, remarkOnTermsOfTarget } from './on-terms.js';
import { remarkOnSeveralTypes } from './on-traits.js';
import { remarkOnFrequency } from './on-trigger-counts.js';
import { remarkOnTriggerTiming } from './on-trigger-timing.js';
import { remarkOnUnfit } from './passed-over.js';
import { aside, footnote, remark, takesAsides, takesRemarks } from './remark.js';

// Why an ability triggers, or does not, and in what order it goes on the stack.

const isAmong = (object: GameObject, batch: readonly Proposal[]): boolean =>
  batch.length > 1 && batch.slice(0, 16).some(({ result, to }) => result === object && to === 'battlefield');

/** It waits for things of a kind to leave, and does not say that its own source is one. */
const watchesOthersLeave = perNode(
  ({ on, text }: TriggeredAbility) =>
    !on.some(({ subject }) => isSelf(subject)) && !/(?:~|\bthis \w+) (?:or|and\/or) /i.test(text),
);

/** One that waits for a sacrifice, or for anything to leave, does not care where it goes. */
const needsGraveyard = ({ on }: TriggeredAbility): boolean => on.some(({ to }) => to?.includes('graveyard'));

function onLeaving(game: Game, match: Match, { subject, to }: Proposal, batch: readonly Proposal[]): void {
  const {
    ability,
    delayed,
    frame: { source, grant },
  } = match;
  const name = (): string => abilityName(game, source, ability);
  const giver = grant?.frame.ability?.kind === 'static' ? grant.frame.source : undefined;
  if (giver?.gone && giver.id !== source.id && batch.some((it) => it.subject === giver)) {
    const though = `though ${nameOf(game, giver)} leaves too`;
    remark(game, '603.10a', `${name()} triggers ${though}, as the game looks back to just before they left`);
  } else if (source.gone && !delayed && subject !== source && source.attachedTo !== subject)
    aside(game, '603.10a', `${nameOf(game, source)} sees what leaves with it, as its ability looks back in time`);
  else if (subject === source && watchesOthersLeave(ability))
    aside(
      game,
      '603.10a',
      `${nameOf(game, source)} sees itself leave the battlefield, as its ability looks back in time`,
    );
  else if (to === 'graveyard' && subject?.is === 'object' && subject.kind === 'token' && needsGraveyard(ability))
    howItWorks(game, '111.7', () => `A token reaches the graveyard before it ceases to exist, so ${name()} triggers`);
}

/** An event that players would not expect to count. */
function onKindOfEvent(game: Game, match: Match, event: Proposal, batch: readonly Proposal[]): void {
  const { ability, frame } = match;
  const { source, controller } = frame;
  const { type, subject, how, from, player } = event;
  const name = (): string => abilityName(game, source, ability);
  if (type === 'copied') remark(game, '707.10', `${name()} triggers on the copy, although that is not cast`);
  else if (type === 'lifeLost' && how === 'damage')
    aside(game, '120.3a', `The damage makes ${player?.id} lose life, so ${name()} triggers`);
  else if (type === 'damageDealt' && !event.combat && event.source && subject !== source) {
    const isOfDeparted = remarkOnDepartedCause(game, ability, frame, event);
    if (!isOfDeparted && isType(game, event.source, 'Creature') && !/noncombat|\bsource\b/.test(ability.text))
      aside(game, '120.2b', `${name()} does not ask for combat damage, so this damage triggers it`);
  } else if (type === 'stepBegan' && game.format === 'twoHeadedGiant') {
    const times = /\bthat (?:player|opponent)/.test(ability.text) ? 'for each player it means' : 'only once';
    aside(game, '805.4d', `A team shares its steps, and ${name()} triggers ${times}`);
  } else if (type === 'stepBegan' && event.step === 'draw')
    footnote(game, '504.1', () => `The turn's draw comes before ${name()} resolves`);
  else if (type === 'lifeLost' && how === 'pay' && !/\bpays?\b/.test(ability.text.split(',')[0] ?? ''))
    aside(game, '119.4', `Paying life is losing life, so ${name()} triggers`);
  else if (type === 'countersAdded' && event.rule === '122.6')
    aside(game, '122.6', `Entering with counters counts as having them put on, so ${name()} triggers`);
  else if (from === 'battlefield') onLeaving(game, match, event, batch);
  else if (type === 'cardDrawn' && source.summoningSick && ability.on.some(({ nth }) => nth))
    footnote(game, '121.2', () => `${name()} counts every card drawn this turn, even before it was on the battlefield`);
  const ordinal =
    type === 'spellCast' &&
    ability.on.some(({ nth }) => nth) &&
    /(?:second|third) [\w ]*?spell each turn/.exec(ability.text);
  if (ordinal && !remarkOnWholeTurn(game, source, ordinal[0], '603.2'))
    remarkOnNthSpell(game, event, ordinal[0].replace(' each turn', ''));
  if (type === 'damageDealt' && subject?.is === 'object' && /^(?!.*excess).*that (?:much|many)/.test(ability.text)) {
    const { toughness = Number.POSITIVE_INFINITY } = current(game, subject);
    if ((event.amount ?? 0) > toughness)
      howItWorks(
        game,
        ['120.3e', '120.4b'],
        `All ${event.amount} damage counts, though ${nameOf(game, subject)}'s toughness is ${toughness}`,
      );
  }
  remarkOnTermsOfEvent(game, ability, event);
  const hasTarget = ability.body.kind === 'instruction' && ability.body.targets.length > 0;
  const isAnothers = player && player !== controller && type !== 'stepBegan' && subject !== source;
  if (hasTarget && isAnothers && !/\b(?:choice|chooses|random)\b/.test(ability.text))
    howItWorks(
      game,
      '603.3a',
      () => `${controller.id} chooses the target of ${name()}, though ${player.id} set it off`,
    );
}

/** How many of the abilities that trigger together are looked at. */
const MOST_MATCHES = 3;

/** Called with the abilities that one batch of events triggers. */
export function remarkOnTriggers(game: Game, found: readonly Match[], batch: readonly Proposal[]): void {
  if (!takesRemarks(game)) return;
  // An "if", a limit or a ban may have kept it from triggering.
  const isWaiting = (match: Match): boolean =>
    game.waiting.findLast((it) => it.ability === match.ability) !== undefined;
  const entered = found.find(
    (it) =>
      it.events[0]?.to === 'battlefield' && it.events[0].result !== it.frame.source && isAmong(it.frame.source, batch),
  );
  if (entered && isWaiting(entered)) {
    const name = nameOf(game, entered.frame.source);
    remark(game, '603.6a', `${name} sees what enters the battlefield together with it, so its ability triggers`);
  }
  const told: TriggeredAbility[] = [];
  for (const match of found.slice(0, MOST_MATCHES)) {
    const { ability, times, events } = match;
    const [event] = events;
    if (!event || event.type === 'manaAdded' || times === 0 || told.includes(ability) || !isWaiting(match)) continue;
    told.push(ability);
    remarkOnFrequency(game, found, match);
    if (ability.perUnit) continue;
    onKindOfEvent(game, match, event, batch);
    remarkOnTriggerTiming(game, match, event);
  }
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

const OF_LANDS = /\b(?:lands?|Plains|Island|Swamp|Mountain|Forest)\b/;

/** A basic land that pays for a spell, where no land is meant, or the leaving of the ability's own source when that is no creature. */
function isNoSurprise(
  game: Game,
  { type, source: maker, subject, from }: Proposal,
  source: GameObject,
  { text }: Ability,
): boolean {
  if (type === 'manaAdded')
    return !!game.run.proposed && !OF_LANDS.test(text) && !!maker && current(game, maker).supertypes.includes('Basic');
  return from === 'battlefield' && subject === source && !isType(game, source, 'Creature');
}

function onManaAbility(game: Game, ability: TriggeredAbility, source: GameObject, maker: GameObject): void {
  const clause =
    ability.text.includes("isn't a mana ability") && waitsForOthers(ability) && AWAITED.exec(ability.text)?.[0];
  if (!clause) return;
  const idle = `${abilityName(game, source, ability)} does not trigger: it says "w${spelt(game, clause, source).slice(1)}"`;
  // A land may only be paying for the mana ability that is asked about.
  const isLast = (): boolean =>
    game.run.log.findLast(({ type, how }) => type === 'abilityActivated' && how === 'mana')?.source === maker.id;
  aside(game, '605.1a', () =>
    isLast() ? `${nameOf(game, maker)}'s ability is a mana ability, so ${idle}` : undefined,
  );
}

/** Called for an ability that waits for events of this kind, and that none of these fits. */
export function remarkOnIdle(
  game: Game,
  ability: TriggeredAbility,
  { source, controller }: Frame,
  events: readonly Proposal[],
): void {
  const maker = events[0]?.how === 'mana' && game.stack.length === 0 && events[0].source;
  if (maker && source.zone === 'battlefield') onManaAbility(game, ability, source, maker);
  if (!takesAsides(game) || game.run.footnotes?.has('603.2')) return;
  if (source.zone !== 'battlefield' || source.faceDown || ability.keyword || !waitsForOthers(ability)) return;
  const missed = events.find((event) => event.result !== source && ability.on.some((it) => isOfKind(event, it)));
  if (!missed || isNoSurprise(game, missed, source, ability)) return;
  if (missed.type === 'abilityActivated' && missed.source?.gone && missed.source === source.attachedTo) {
    const gone = `${nameOf(game, missed.source)} is gone before its ability becomes activated`;
    remark(game, ['602.2b', '601.2i'], `${abilityName(game, source, ability)} does not trigger: ${gone}`);
    return;
  }
  const [{ subject: filter } = {}] = ability.on;
  const [{ subject } = {}] = events;
  if (filter && subject?.is === 'object' && ability.on[0]?.type === 'spellCast')
    remarkOnSeveralTypes(game, subject, filter);
  const { log } = game.run;
  footnote(game, '603.2', () => {
    const clause = AWAITED.exec(ability.text)?.[0];
    // An intervening "if" is checked apart from the event, but a mana ability is no such event at all.
    const awaited = spelt(game, ability.condition ? clause?.replace(/, if (?!.*mana ability).*/, '') : clause, source);
    // While it was away, it may have missed an event that did fit.
    const moves = log.filter(({ object }) => object === source.id);
    const wasAway =
      moves.some(({ to }) => to === 'battlefield') && (source.gone || moves.some(({ from }) => from === 'battlefield'));
    if (
      !awaited ||
      // An aside has said why.
      (awaited.includes('attacks alone') && game.run.asides?.has('506.5')) ||
      (awaited.includes('mana ability') && game.run.asides?.has('605.1a')) ||
      wasAway ||
      log.some(({ type, source: id }) => id === source.id && /^(?:triggered|notTriggered)$/.test(type))
    )
      return undefined;
    const name = abilityName(game, source, ability);
    if (missed.subject?.is === 'object' && missed.subject.kind === 'copy' && /\bcard\b/.test(awaited))
      return `${name} does not trigger: a copy of a card is not a card`;
    const hasNamesake = log.some(({ type, text }) => type === 'triggered' && text.startsWith(name));
    const isOthers = /\byour?\b/.test(awaited) && missed.player !== undefined && missed.player !== controller;
    const subject = hasNamesake || isOthers ? `The ability of ${controller.id}'s ${nameOf(game, source)}` : name;
    const cause = missed.type === 'spellCast' ? missed.subject : missed.to === 'battlefield' && missed.result;
    const isAlike = ({ type, to }: LogEntry): boolean => type === missed.type && to === missed.to;
    const occasion = cause && log.filter(isAlike).length === 1 ? ` for ${nameOf(game, cause)}` : '';
    return `${subject} does not trigger${occasion}: it triggers only "w${awaited.slice(1)}"`;
  });
}

/** Called for an ability that is removed from the stack for want of a target. */
export function remarkOnTargetless(game: Game, ability: TriggeredAbility, frame: Frame): void {
  const specs = ability.body.kind === 'instruction' ? ability.body.targets : [];
  for (const spec of specs) remarkOnTermsOfTarget(game, spec);
  if (specs[0] && specs.length === 1) remarkOnUnfit(game, specs[0], frame, abilityName(game, frame.source, ability));
}

const onlyGainsLife = ({ ability: { body } }: Trigger): boolean =>
  body.kind === 'instruction' && body.effect.kind === 'gainLife' && typeof body.effect.amount === 'number';

/** A fixed gain of life comes to the same before or after anything that is not about life. */
function orderMayMatter(triggers: readonly Trigger[], { text }: Ability): boolean {
  if (triggers.every((it) => it.ability.text.toLowerCase() === text.toLowerCase())) return false;
  const others = triggers.filter((it) => !onlyGainsLife(it));
  return others.length > 1 || others.some((it) => /\blife\b/.test(it.ability.text));
}

/** Called with the abilities that have just been put on the stack. */
export function remarkOnTriggerOrder(game: Game, triggers: readonly Trigger[]): void {
  const last = game.stack.at(-1);
  if (!last || triggers.length < 2) return;
  const own = triggers.find(({ frame }) => frame.source === last.item?.frame.source);
  const ability = last.item?.frame.ability;
  // The last of them may have been removed for want of a target.
  if (!own || !ability) return;
  const top = last.baseController;
  const name = abilityName(game, own.frame.source, ability);
  if (triggers.some(({ frame }) => frame.controller !== top)) {
    remark(
      game,
      '603.3b',
      `Triggers go on the stack in turn order, so ${top.id} puts ${name} on top, to resolve first`,
    );
  } else if (orderMayMatter(triggers, ability)) {
    const isToldApart = triggers.some((it) => abilityName(game, it.frame.source, it.ability) !== name);
    const order = isToldApart
      ? `${triggers.length} abilities that trigger together, and puts ${name} above the ${triggers.length > 2 ? 'others' : 'other'}`
      : `the triggers of ${nameOf(game, own.frame.source)}`;
    howItWorks(game, '603.3b', `${top.id} chooses the order of ${order}`);
  }
}
