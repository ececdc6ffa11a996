import type { Ability, TriggeredAbility } from '../../model/ability.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { GameEvent, Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, spelt } from '../game/names.js';
import type { GameObject, Held, Part } from '../game/object.js';
import { abilitiesInForce, activeEffects, current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { targetsOf } from '../query/relations.js';
import { counterCount, isProtectedFrom, isType } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { gloss, resolvingSays } from './gloss.js';
import { asideIf, howItWorks, isSimpleQuestion, loggedAfter, MOST_READ } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { remarkOnLatecomer } from './latecomers.js';
import { costsAskedAbout } from './on-copies.js';
import { strikesFirst } from './on-damage.js';
import { remarkOnEnteredAttacking } from './on-declarations.js';
import { remarkOnBannedAura } from './on-obstacles.js';
import { remarkOnUntargeted } from './on-stack.js';
import { remarkOnOutlasting } from './on-staying.js';
import { remarkOnLostSize } from './on-traits.js';
import { aside, footnote, remark } from './remark.js';
import { LIST_OF_WORDS, nameAsToken, ownName } from './words.js';

const MOST_EFFECTS = 8;

/** By the rule that moves it: what indestructible is no help against. */
const FATES: Readonly<Record<string, string>> = {
  '704.5f': 'having toughness 0 or less',
  '704.5i': 'having no loyalty',
  '704.5j': 'the legend rule',
};

const watchesGraveyards = perNode(
  (ability: Ability) =>
    ability.kind === 'triggered' &&
    ability.zones.includes('battlefield') &&
    ability.on.some(
      (it) => !it.from && !it.how && it.to?.includes('graveyard') && !isSelf(it.subject) && !isSelf(it.result),
    ),
);

function wouldSee(game: Game, source: GameObject, ability: Ability, events: readonly Proposal[]): boolean {
  const frame = newFrame(source, current(game, source).controller, ability);
  const patterns = ability.kind === 'triggered' ? ability.on : [];
  return events
    .slice(0, MOST_EFFECTS)
    .some((it) => it.subject !== source && patterns.some((on) => eventMatches(game, it, on, frame)));
}

/** What is face down is revealed as it goes (708.9), and a player may then ask why its text did nothing. */
function onRevealed(game: Game, { faceDown, card, kind }: GameObject): void {
  if (faceDown && kind === 'card' && card)
    aside(game, '708.2', `The face-down card is ${card.name}, which had none of its own abilities while face down`);
}

const isOneOfSeveral = (events: readonly Proposal[]): boolean =>
  events.filter(({ subject }) => subject?.is === 'object' && subject.kind === 'token').length > 1;

function onStruckFirst(game: Game, creature: GameObject, fate: string): void {
  // It may have lost first strike since it struck.
  if (game.combat?.firstStrikers?.includes(creature)) return;
  const name = creature.faceDown ? 'The face-down creature' : nameOf(game, creature);
  remark(game, '702.7b', `${name} has no first strike, so it ${fate} before it can deal combat damage`);
}

export function remarkOnLeaving(game: Game, event: Proposal, subject: GameObject, events: readonly Proposal[]): void {
  const { to, how, within, rule } = event;
  const { keywords, inCombat, power = 0, controller, abilities } = current(game, subject);
  const name = (): string => nameAsToken(game, subject);
  remarkOnUntargeted(game, subject);
  remarkOnOutlasting(game, event, subject);
  if (rule === '704.5m') remarkOnBannedAura(game, subject);
  if (rule === '704.5f') remarkOnLostSize(game, subject);
  if (to === 'graveyard' && how !== 'destroy' && keywords.includes('indestructible')) {
    const rules = [how === 'sacrifice' ? '701.21a' : '701.8b', '702.12b'];
    const fate = how === 'sacrifice' ? 'being sacrificed' : (FATES[rule ?? ''] ?? 'being put into the graveyard');
    remark(game, rules, `Indestructible does not save ${name()} from ${fate}, which is not destruction`);
  }
  if (rule === '704.5f' && counterCount(subject, '+1/+1') > 0 && counterCount(subject, '-1/-1') > 0) {
    remark(game, '704.8', `${name()} dies with both its +1/+1 and -1/-1 counters, before they can cancel out`);
  }
  const host = rule === '704.5m' ? subject.attachedTo : undefined;
  if (host && !(host.is === 'object' && host.gone) && isProtectedFrom(game, host, subject))
    remark(game, '702.16c', `${nameOf(game, host)} has protection from ${name()}, and so cannot be enchanted by it`);
  const diesOfDamage = within?.rule?.startsWith('704') || rule === '704.5f';
  if (game.turn.step === 'firstStrikeDamage' && diesOfDamage && inCombat && power > 0 && !strikesFirst(keywords))
    onStruckFirst(game, subject, to === 'graveyard' ? 'dies' : 'is gone');
  if (
    to === 'graveyard' &&
    events.length > 1 &&
    abilities.some(({ ability }) => watchesGraveyards(ability) && wouldSee(game, subject, ability, events))
  )
    aside(
      game,
      '603.6c',
      () => `${name()} does not see what goes to the graveyard with it: a "from anywhere" ability does not look back`,
    );
  if (to === 'graveyard') onRevealed(game, subject);
  if (subject.faceDown && subject.kind === 'card' && (to === 'hand' || to === 'library'))
    aside(game, '708.9', 'The face-down permanent is revealed to all players as it leaves the battlefield');
  if (subject.kind === 'token' && controller !== subject.owner && (to === 'hand' || to === 'library'))
    aside(game, '111.2', () => `${subject.owner.id} owns ${name()}, having created it`);
  else if (subject.kind === 'token' && to !== 'graveyard')
    (to === 'exile' ? footnote : aside)(
      game,
      '111.7',
      () =>
        `${isOneOfSeveral(events) ? 'Each token' : name()} ceases to exist, as any token does that leaves the battlefield`,
    );
  else if (subject.kind === 'card' && controller !== subject.owner && to !== 'exile' && to !== 'command')
    aside(
      game,
      '400.3',
      () => `${name()} goes to the ${to} of its owner, ${subject.owner.id}, though ${controller.id} controlled it`,
    );
}

export function remarkOnUnstacking(game: Game, { to, source, within, how }: Proposal, spell: GameObject): void {
  const { owner, baseController, kind, cast } = spell;
  if (kind === 'card' && baseController !== owner && to !== 'exile' && to !== 'command')
    aside(
      game,
      '400.3',
      `${nameOf(game, spell)} goes to the ${to} of its owner, ${owner.id}, though ${baseController.id} controlled it`,
    );
  if (how === 'resolve' && cast?.from !== 'hand' && current(game, spell).keywords.includes('rebound')) {
    const which = kind === 'copy' ? `The copy of ${nameOf(game, spell)}` : nameOf(game, spell);
    remark(game, '702.88a', `${which} does not rebound, as it was not cast from a hand`);
  }
  if (how === 'counter') onRevealed(game, spell);
  if (!source || within || spell === game.run.resolving) return;
  const name = nameOf(game, spell);
  if (spell.kind === 'copy') remark(game, '707.10a', `The copy of ${name} ceases to exist once it is off the stack`);
  else {
    const { log } = game.run;
    const { length } = log;
    aside(game, '701.6a', () =>
      log.some((it) => it.seq > length && it.type === 'spellCast' && it.object === spell.id)
        ? `${name} is not countered: it only leaves the stack, and is later cast anew`
        : `${name} is not countered, but it leaves the stack and so does not resolve`,
    );
  }
}

const enteringPatterns = perNode((ability: Ability) =>
  ability.kind === 'static'
    ? ability.effects.flatMap((it) => (it.kind === 'replace' && it.event.to?.includes('battlefield') ? [it.event] : []))
    : [],
);

const looksAround = perNode((ability: Ability) =>
  someNode(ability, (it) => 'places' in it && Object.values(it).flat().includes('battlefield')),
);

const putsTapped = (game: Game): boolean => resolvingSays(game, /\bbattlefield[^.]* tapped/);

const ENTERING_CLAUSE = new RegExp(`\\b(unless|[Ii]f) ([^,.]+${LIST_OF_WORDS})`);

/** What the condition of its own "enters tapped" or "enters with" has come to. */
function onEnteringCondition(game: Game, { applied }: Proposal, result: GameObject, ability: Ability): void {
  const [, word, clause] = ENTERING_CLAUSE.exec(ability.text) ?? [];
  const isOfTapping = /\benters tapped\b/.test(ability.text);
  if (
    !clause ||
    ability.keyword ||
    /\badditional\b/.test(ability.text) ||
    (!isOfTapping && !/\bcounters?\b/.test(ability.text))
  )
    return;
  const isApplied = applied?.some(({ frame }) => frame.ability === ability) ?? false;
  const verdict = `"${spelt(game, clause, result)}" is ${isApplied !== (word === 'unless')}`;
  const name = ownName(game, result);
  const rule = isOfTapping ? '614.1d' : '614.1c';
  if (isApplied) howItWorks(game, rule, `As ${name} enters, ${verdict}`);
  else if (isOfTapping ? !result.tapped : result.counters.size === 0)
    remark(game, rule, `${name} enters ${isOfTapping ? 'untapped' : 'without counters'}, as ${verdict}`);
}

/** It enters during a step whose beginning would have triggered this ability. */
function onMissedStep(game: Game, result: GameObject, ability: TriggeredAbility): void {
  const { step, active: player } = game.turn;
  if (!ability.zones.includes('battlefield') || !ability.on.some(({ steps }) => steps?.includes(step))) return;
  const frame = newFrame(result, current(game, result).controller, ability);
  if (!ability.on.some((on) => eventMatches(game, { type: 'stepBegan', step, player }, on, frame))) return;
  const recent = game.run.log.slice(-MOST_READ);
  const inStep = recent.slice(recent.findLastIndex(({ type }) => type === 'stepBegan') + 1);
  const wasHere = inStep.some(({ object, from }) => object === result.id && from === 'battlefield');
  const name = result.kind === 'token' ? 'The token' : nameOf(game, result);
  const why = wasHere ? 'is a new object since this step began' : 'was not there as this step began';
  const words = `${name} ${why}, so its ability does not trigger ${wasHere ? 'anew ' : ''}in this one`;
  aside(game, step === 'end' ? '513.2' : '603.2b', words);
}

/** How its own abilities bear on its entering, and on what enters with it. */
function onOwnAbilities(game: Game, event: Proposal, result: GameObject, events: readonly Proposal[]): void {
  const { abilities, controller } = current(game, result);
  const name = (): string => nameOf(game, result);
  for (const { ability, grant } of abilities) {
    if (ability.kind === 'triggered' && game.turn.step !== 'main1') onMissedStep(game, result, ability);
    if (ability.kind !== 'static') continue;
    for (const pattern of enteringPatterns(ability)) {
      if (ability.condition && isSelf(pattern.result)) onEnteringCondition(game, event, result, ability);
      const others = events.filter((it) => it !== event && it.to === 'battlefield').slice(0, MOST_EFFECTS);
      if (!isSelf(pattern.result)) {
        const frame = newFrame(result, controller, ability, grant);
        if (others.some((other) => eventMatches(game, other, pattern, frame)))
          remark(game, '614.12', `The effect of ${name()} does not apply to what enters together with it`);
      } else if (others.length > 0 && looksAround(ability)) {
        remark(
          game,
          '614.12',
          `${name()} looks only at what is already on the battlefield, not at what enters with it`,
        );
      } else if (result.tapped && /\b(?:unless|if you don't)\b/i.test(ability.text) && putsTapped(game)) {
        const putter = event.source ? nameOf(game, event.source) : 'the effect';
        aside(game, '614.12', `Whatever its own ability allows, ${name()} enters tapped, as ${putter} says so`);
      }
    }
  }
}

const namesHost = ({ instruction }: Part): boolean => instruction.text.includes('attached to');

function onAuraPut(game: Game, aura: GameObject): void {
  const { resolving } = game.run;
  // What puts it there may target the host itself.
  if (!aura.attachedTo || (resolving && targetsOf(resolving).includes(aura.attachedTo))) return;
  const rule = resolving?.item?.parts.some(namesHost) ? '115.1b' : '303.4f';
  howItWorks(game, rule, () => `${nameOf(game, aura)} is not cast, so it does not target what it enchants`);
}

/** A permanent that is put onto the battlefield, and is neither cast nor played. */
function onPut(game: Game, { from, source }: Proposal, result: GameObject): void {
  const { manaCost, subtypes, types, keywords } = current(game, result);
  const name = (): string => nameOf(game, result);
  if (result.faceDown) {
    const { power, toughness } = result.faceDown;
    if (power !== undefined)
      howItWorks(
        game,
        '708.2a',
        `Face down, the card is a ${power}/${toughness} creature with no name, color or mana cost`,
      );
    return;
  }
  if (manaCost?.x) aside(game, '107.3g', () => `${name()} is not cast, so its X is 0`);
  else if (subtypes.includes('Aura')) onAuraPut(game, result);
  else if (!result.face && (result.card?.layout === 'modal' || result.card?.layout === 'transform'))
    aside(
      game,
      '712.14',
      () => `${ownName(game, result)} is double-faced, and is put onto the battlefield with its front face up`,
    );
  else if (subtypes.includes('Room'))
    aside(game, '709.5d', 'The Room is not cast, so it enters with both doors locked, and has no name or abilities');
  else if (source && from === 'hand' && game.turn.number === 1 && game.turn.step === 'untap')
    remark(game, '103.6a', `${name()} comes from an opening hand, after mulligans and before the first turn`);
  else if (types.includes('Land') && source)
    (result.baseController.landsPlayed > 0 && isSimpleQuestion(game) ? aside : footnote)(
      game,
      '305.4',
      () => `${name()} is put onto the battlefield, which uses no land play`,
    );
  if (keywords.includes('morph'))
    howItWorks(game, ['110.5b', '702.37c'], () => `${name()} is not cast, so it cannot enter face down`);
  if (from === 'command' && result.commanderCasts !== undefined)
    howItWorks(game, '903.8', () => `${name()} is not cast, so its commander tax is not paid and does not go up`);
  const [keyword] = costsAskedAbout(game, result);
  const rule = keyword === 'escape' ? '702.138b' : ruleOfKeyword(keyword);
  // What has not escaped may have to go.
  if (rule)
    (keyword === 'escape' ? remark : aside)(game, rule, () => `${name()} is not cast, so no ${keyword} cost was paid`);
  if (source && result.baseController !== result.owner)
    (from === 'exile' ? aside : howItWorks)(
      game,
      '110.2a',
      () => `${result.baseController.id} controls ${name()}, though ${result.owner.id} owns it`,
    );
}

/** What a permanent had that the new object does not. */
function leftBehind(game: Game, old: GameObject, isAttacking: boolean): string[] {
  const { attachments, inCombat } = current(game, old);
  const effect = game.lasting.slice(-MOST_EFFECTS).find(({ affected }) => affected?.includes(old));
  const lost: string[] = [];
  const isKept = (kind: string): boolean => old.gone?.became?.counters.has(kind) === true;
  if (old.counters.size > 0 && ![...old.counters.keys()].some(isKept)) lost.push('its old counters');
  if (old.damage > 0 && old.gone?.became?.zone === 'exile') lost.push('its damage');
  if (attachments?.[0]) lost.push(attachments.length > 1 ? 'what was attached' : nameOf(game, attachments[0]));
  if (effect) lost.push(`the effect of ${nameOf(game, effect.frame.source)}`);
  if (inCombat && !isAttacking && old.gone?.became?.zone === 'exile' && game.combat) lost.push('its place in combat');
  if (lost.length === 0 && old.uses?.length) lost.push('any record of the abilities it has used');
  return lost.slice(0, 2);
}

function onReturning(game: Game, { subject, arrival }: Proposal, result: GameObject): void {
  const wasHere = ({ result: became, from }: GameEvent): boolean => became === subject && from === 'battlefield';
  const old = game.history.thisTurn.slice(-MOST_READ).find(wasHere)?.subject;
  if (old?.is !== 'object') return;
  const comes = `${ownName(game, result)} comes back as a new object`;
  const lost = listWords(leftBehind(game, old, Boolean(arrival?.attacking)), 'or');
  if (lost) aside(game, '400.7', `${comes}, without ${lost}`);
  else if (old.marks?.get('harnessed')) aside(game, ['400.7', '701.64b'], `${comes}, so it is no longer harnessed`);
  else if (old.faceDown && !result.faceDown) aside(game, '400.7', `${comes}, so it is face up`);
  else if (old.tapped && !result.tapped) aside(game, '400.7', `${comes}, so it is untapped`);
  else if (old.merged) return;
  else if (old.cast?.paid.has('prototype')) aside(game, ['400.7', '718.4'], `${comes}, with its normal size and cost`);
  else if (old.copyOf) aside(game, '400.7', `${comes}, with no memory of what it copied`);
  else if (old.counters.size === 0) {
    const start = game.run.log.length;
    const leavesAgain = (): boolean =>
      loggedAfter(game, start).some(({ object, from }) => object === result.id && from === 'battlefield');
    // A later return, which does lose something, says more.
    const losesLater = (): boolean =>
      result.counters.size > 0 && result.gone?.became?.gone?.became?.zone === 'battlefield';
    asideIf(game, leavesAgain, '400.7', () => (losesLater() ? undefined : comes));
  }
}

/** A keyword that it was given has changed how it enters. If it stays, what it ends up as names the giver. */
function onGrantedKeyword(game: Game, result: GameObject, { ability, grant }: Frame): void {
  if (!ability?.keyword || !grant || grant.frame.source.id === result.id) return;
  const words = `${nameOf(game, result)} gets ${ability.keyword} from ${nameOf(game, grant.frame.source)}`;
  const { types, copiable } = current(game, result);
  if (types.includes('Creature') && !copiable.types.includes('Creature'))
    gloss(game, ['614.12', '613.1f'], `${words}, as it is judged as the creature that it will be on the battlefield`);
  else gloss(game, '613.1f', () => (result.gone ? words : undefined));
}

const givesType = ({ ability }: Held): boolean =>
  ability.kind === 'static' &&
  ability.effects.some(
    (it) => it.kind === 'modify' && it.changes.some((one) => 'quality' in one && one.quality === 'type'),
  );

export function remarkOnEntering(game: Game, event: Proposal, result: GameObject, events: readonly Proposal[]): void {
  const { subject, from, arrival, how } = event;
  const name = (): string => nameAsToken(game, result);
  if (arrival?.attacking) remarkOnEnteredAttacking(game, result);
  if (from === 'exile' || from === 'graveyard') onReturning(game, event, result);
  remarkOnLatecomer(game, result);
  if (result.attachedTo?.is === 'object' && isAwaited(abilitiesInForce(game, 'triggered'), 'zoneChanged')) {
    const { types, copiable } = current(game, result.attachedTo);
    if (types.some((type) => !copiable.types.includes(type)) && current(game, result).abilities.some(givesType))
      aside(
        game,
        '603.6a',
        `${nameOf(game, result.attachedTo)} only changes its type, so it does not enter the battlefield`,
      );
  }
  if (event.rule === '608.3f')
    howItWorks(
      game,
      '608.3f',
      () => `The copy of ${nameOf(game, result)} becomes a token as it resolves, but that token is not "created"`,
    );
  onOwnAbilities(game, event, result, events);
  if (event.applied) for (const { frame } of event.applied) if (frame.grant) onGrantedKeyword(game, result, frame);
  if (subject && how !== 'resolve' && how !== 'play') onPut(game, event, result);
  const doubler =
    event.applied &&
    !result.tapped &&
    activeEffects(game, 'triggerCount').find(({ frame }) => frame.ability?.text.includes('entering'));
  if (doubler)
    aside(
      game,
      '603.6d',
      () =>
        `How ${name()} enters is a replacement effect, not a trigger, so ${nameOf(game, doubler.frame.source)} does not affect it`,
      true,
    );
  if (how === 'create' && isType(game, result, 'Creature') && (current(game, result).toughness ?? 1) <= 0) {
    const made = events.filter(
      (it) => it.to === 'battlefield' && it.result && nameOf(game, it.result) === nameOf(game, result),
    );
    aside(game, '704.4', () => {
      if (result.gone) return undefined;
      const which = made.length < 2 ? '' : made.some((it) => it.result?.gone) ? 'One ' : 'Each ';
      return `${which}${name()} survives its moment with 0 toughness, as that is not checked during a resolution`;
    });
  }
}
