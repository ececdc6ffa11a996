import type { Ability } from '../../model/ability.js';
import { distinct, flatMap } from '../../model/lists.js';
import { MAIN_STEPS } from '../../model/steps.js';
import type { Zone } from '../../model/zones.js';
import type { Leave } from '../casting/permissions.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf, spelt } from '../game/names.js';
import type { GameObject, Grant } from '../game/object.js';
import { current } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { isProtectedFrom, keywordAbilities } from '../query/traits.js';
import { credit } from './credit.js';
import { gloss, resolvingSays, takesGlosses } from './gloss.js';
import { MOST_READ } from './hindsight.js';
import { helpingKeywords, keywordRule, ruleOfKeyword } from './keyword-rules.js';
import {
  glossFitting,
  glossFittingEvent,
  glossFittingTargets,
  hasLayeredEffects,
  hasToldAlteration,
  remarkOnPower,
} from './on-alterations.js';
import { creditCauses } from './on-credits.js';
import { remarkOnDepartedSource } from './on-last-known.js';
import { remarkOnLostBonus } from './on-lost-bonus.js';
import { creditReleased } from './on-staying.js';
import { remark } from './remark.js';
import { zoneWords } from './words.js';

// An object uses an ability that is not printed on it.

const GRANTING = '613.1f';

/** An effect that began during this request has been told as it began. */
function isUntold({ run }: Game, holder: GameObject, { frame: { source, ability } }: Grant): boolean {
  if (source.id === holder.id) return false;
  return ability?.kind === 'static' || !run.log.some((it) => it.type === 'effectBegan' && it.source === source.id);
}

export function glossGrant(game: Game, holder: GameObject, what: string, grant: Grant | undefined): void {
  if (!grant || !takesGlosses(game) || !isUntold(game, holder, grant)) return;
  const [name, giver] = [nameOf(game, holder), nameOf(game, grant.frame.source)];
  const gets = `${name} gets ${what} from ${giver === name ? 'another ' : ''}${giver}`;
  const { controller } = current(game, holder);
  if (what === 'that ability' && holder.zone === 'battlefield' && controller !== grant.frame.controller)
    gloss(game, [GRANTING, '113.8'], `${gets}, but ${controller.id} controls the permanent, and so the ability`);
  else gloss(game, GRANTING, gets);
  const { ability } = grant.frame;
  const [effect, other] = ability?.kind === 'static' ? ability.effects.filter(({ kind }) => kind === 'modify') : [];
  if (!other && effect?.kind === 'modify' && effect.affected.kind === 'all')
    glossFitting(game, [holder], effect.affected.filter);
}

/** The grant without which it would not have the keyword. */
function grantOf(game: Game, holder: GameObject, keyword: string): Grant | undefined {
  const instances = current(game, holder).abilities.filter(({ ability }) => ability.keyword === keyword);
  return instances.every(({ grant }) => grant) ? instances[0]?.grant : undefined;
}

/** It has the keyword only while a condition of its own holds. */
function creditCondition(game: Game, holder: GameObject, keyword: string, { frame: { ability } }: Grant): void {
  const words = ability?.kind === 'static' && ability.condition && /\b(?:as long as|during) [^,.]+/i.exec(ability.text);
  if (!words) return;
  const condition = spelt(game, words[0].charAt(0).toLowerCase() + words[0].slice(1), holder);
  credit(game, game.run.log.length, {
    name: condition,
    rules: ['611.3a'],
    form: 'sentence',
    words: `${nameOf(game, holder)} has ${keyword} "${condition}"`,
  });
}

/** Called when a keyword has made a difference. */
export function glossKeyword(game: Game, holder: GameObject, keyword: string): void {
  if (!current(game, holder).keywords.includes(keyword)) return;
  const grant = grantOf(game, holder, keyword);
  glossGrant(game, holder, keyword, grant);
  if (grant?.frame.source.id === holder.id) creditCondition(game, holder, keyword, grant);
}

/** It has given itself the abilities of other cards. */
function glossBorrowed(game: Game, holder: GameObject, ability: Ability): void {
  const lends = (it: GameObject): boolean => it.exiledWith === holder && faceOf(it).abilities.includes(ability);
  const lender = flatMap(game.players, ({ exile }) => exile.slice(-MOST_READ)).find(lends);
  if (lender) gloss(game, GRANTING, `${nameOf(game, holder)} has that ability of the exiled ${nameOf(game, lender)}`);
}

/** Called for an ability that is activated, or that has triggered. */
function glossAbility(game: Game, { source, ability, grant }: Frame): void {
  if (ability && grant?.frame.source === source) glossBorrowed(game, source, ability);
  // A delayed ability is made by the one that was granted.
  if (!grant || !ability || !current(game, source).abilities.some((held) => held.ability === ability)) return;
  const keyword = grant.frame.ability?.keyword;
  const rule = !ability.keyword && isUntold(game, source, grant) && ruleOfKeyword(keyword);
  if (rule)
    gloss(
      game,
      rule,
      `${nameOf(game, source)} has that ability from the ${keyword} of ${nameOf(game, grant.frame.source)}`,
    );
  else glossGrant(game, source, instanceWords(game, source, ability.keyword), grant);
}

function instanceWords(game: Game, holder: GameObject, keyword: string | undefined): string {
  if (!keyword) return 'that ability';
  const hasOwn = current(game, holder).abilities.some(({ grant, ability }) => !grant && ability.keyword === keyword);
  return hasOwn ? `another instance of ${keyword}` : keyword;
}

/** Called for a triggered ability that has been put on the stack. */
export function glossTrigger(game: Game, object: GameObject, frame: Frame): void {
  glossAbility(game, frame);
  glossFittingEvent(game, frame);
  glossFittingTargets(game, object);
}

/** These change how a spell is cast without being chosen. */
const ALWAYS_AT_WORK: readonly string[] = ['affinity', 'undaunted', 'split second'];

/** `holder` is the spell, or the card that it was. */
function onCastWith(game: Game, { cast, baseController }: GameObject, holder: GameObject): void {
  const { keywords, abilities, types } = current(game, holder);
  if (!cast || keywords.length === 0) return;
  const helping = cast.helpers ? helpingKeywords(keywords) : [];
  const needsFlash =
    game.stack.length > 1 || game.turn.active !== baseController || !MAIN_STEPS.includes(game.turn.step);
  const isUsed = (keyword: string): boolean =>
    cast.paid.has(keyword) ||
    (helping.length === 1 && keyword === helping[0]) ||
    ALWAYS_AT_WORK.includes(keyword) ||
    (keyword === 'flash' && needsFlash && !types.includes('Instant') && !game.run.resolving);
  for (const keyword of new Set(keywords.filter(isUsed))) {
    if ((cast.paid.get(keyword) ?? 0) < 2) glossKeyword(game, holder, keyword);
    else {
      const grant = abilities.find((held) => held.grant && held.ability.keyword === keyword)?.grant;
      glossGrant(game, holder, instanceWords(game, holder, keyword), grant);
    }
  }
}

function onDoubleStrike(game: Game, source: GameObject): void {
  const giver = grantOf(game, source, 'double strike')?.frame.source;
  const from = giver && giver.id !== source.id ? ` from ${nameOf(game, giver)}` : '';
  gloss(game, '702.4b', `${nameOf(game, source)} has double strike${from}, so it deals combat damage in both steps`);
}

const BY_POWER = /\bfights?\b|\bdamage equal to its power\b/;

function onDamage(game: Game, { source, subject, combat, amount }: Proposal): void {
  if (!source || !subject) return;
  if (combat || resolvingSays(game, BY_POWER)) remarkOnPower(game, source, combat ? undefined : amount);
  const { keywords } = current(game, source);
  if (keywords.length === 0 && !source.gone) return;
  const isSecondBlow = combat && game.turn.step === 'combatDamage' && game.combat?.firstStrikers?.includes(source);
  if (isSecondBlow && keywords.includes('double strike')) onDoubleStrike(game, source);
  const toughness = subject.is === 'object' ? current(game, subject).toughness : undefined;
  const attack = combat ? game.combat?.attacks.find(({ attacker }) => attacker === source) : undefined;
  const matters = {
    lifelink: true,
    infect: subject.is === 'player' || toughness !== undefined,
    wither: toughness !== undefined,
    toxic: combat && subject.is === 'player',
    deathtouch: subject.is === 'object' && subject.damage < (toughness ?? 0),
    'first strike': combat && game.turn.step === 'firstStrikeDamage' && !keywords.includes('double strike'),
    trample: attack?.blocked && attack.defender === subject,
  };
  const atWork = Object.entries(matters).flatMap(([it, isAtWork]) => (isAtWork && keywords.includes(it) ? it : []));
  const [grant, ...others] = atWork.map((it) => grantOf(game, source, it));
  const giver = others.every((it) => it?.frame.source === grant?.frame.source) ? grant?.frame.source : undefined;
  const isFromOne = giver !== undefined && giver.id !== source.id;
  if (remarkOnDepartedSource(game, source, atWork, isFromOne ? giver : undefined)) return;
  if (isFromOne) glossGrant(game, source, listWords(atWork), grant);
  else for (const keyword of atWork) glossKeyword(game, source, keyword);
}

/** Called when effects have changed where an object goes, or how it enters. */
function onReplaced(game: Game, { applied = [], result }: Proposal, holder: GameObject): void {
  for (const { frame, effect } of applied) {
    // A card that has moved is seen where it is now.
    if (result && frame.source.id !== holder.id && !hasToldAlteration(game))
      glossFitting(game, [result], effect.event.subject ?? effect.event.result);
    const keyword = frame.ability?.keyword;
    if (keyword && frame.source.id === holder.id)
      glossGrant(game, result?.zone === 'battlefield' ? result : holder, keyword, frame.grant);
  }
  if (result?.attachedTo) onAttached(game, result);
}

function onAttached(game: Game, aura: GameObject): void {
  const host = aura.attachedTo;
  if (host?.is !== 'object' || !isProtectedFrom(game, host, aura)) return;
  const spares = keywordAbilities(game, host, 'protection').some(
    ({ ability, frame }) => ability.sparesGrantor && frame.source === aura,
  );
  if (!spares) return;
  const words = `${nameOf(game, aura)} gives ${nameOf(game, host)} protection that covers the Aura itself, but says that this does not remove it`;
  remark(game, '702.16n', () => (aura.gone ? undefined : words));
}

/** Called when a land has been played from that zone. */
export function remarkOnLandPermission(
  game: Game,
  { id }: Player,
  land: GameObject,
  from: Zone,
  { frame }: Leave,
): void {
  if (from === 'hand' || !frame) return;
  const keyword = frame.ability?.keyword;
  const giver =
    frame.source.id === land.id
      ? `Its own ${keyword ?? 'effect'}${keyword ? ' ability' : ''}`
      : nameOf(game, frame.source);
  gloss(
    game,
    distinct(['305.1', keywordRule(frame.ability) ?? '305.1']),
    `${giver} lets ${id} play ${nameOf(game, land)} from ${zoneWords(from)}, which uses up a land play`,
  );
}

/** Called for each event, once it is logged. */
export function glossGrantsIn(game: Game, event: Proposal): void {
  const { type, subject, result } = event;
  creditCauses(game, event);
  remarkOnLostBonus(game, event);
  if (type === 'controlChanged' && subject?.is === 'object') creditReleased(game, event, subject);
  if (type === 'damageDealt') onDamage(game, event);
  else if (subject?.is !== 'object' || !hasLayeredEffects(game)) return;
  else if (type === 'zoneChanged' && result?.zone === 'stack') onCastWith(game, result, subject);
  else if (type === 'zoneChanged' && event.applied) onReplaced(game, event, subject);
  else if (type === 'zoneChanged' && result?.attachedTo) onAttached(game, result);
  else if (type === 'attacked' && subject.summoningSick) glossKeyword(game, subject, 'haste');
  else if (type === 'damagePrevented' && event.rule === '702.16e') glossKeyword(game, subject, 'protection');
  else if (type === 'spellCast') onCastWith(game, subject, subject);
  else if (type === 'abilityActivated' && subject.item && event.how !== 'mana') {
    const { frame } = subject.item;
    glossAbility(game, frame);
    const needsHaste = frame.source.summoningSick && frame.ability?.kind === 'activated' && frame.ability.cost.tap;
    if (needsHaste) glossKeyword(game, frame.source, 'haste');
  }
  if ((type === 'spellCast' || type === 'abilityActivated') && subject?.is === 'object') {
    glossFittingTargets(game, subject);
  }
}
