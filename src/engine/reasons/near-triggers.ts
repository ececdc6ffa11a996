import type { EventPattern } from '../../model/event.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { hasTriggered, isAbout, isSmallBoard } from './changed-fit.js';
import { isSimpleQuestion } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { narrowMiss } from './narrow-miss.js';
import { remark } from './remark.js';

// A spell that comes close to triggering prowess or heroic, whose words a summary cannot simply quote.

const TARGETS = /\bspell that targets\b/;

const isActedOn = ({ run }: Game, { id }: GameObject, spell: GameObject): boolean =>
  run.log.some((it) => it.source === spell.id && isAbout(run, it, id));

const isRetargeted = ({ run }: Game, { id }: GameObject): boolean =>
  run.log.some(({ type, object }) => type === 'targetsChanged' && object === id);

/** Why it is no casting of a spell that makes this a target. A copy is told as it is made. */
function whyUncast(game: Game, by: GameObject): [rules: string[], why: string] | undefined {
  if (by.kind === 'ability') return [['113.9', '112.1'], `${nameOf(game, by)} is not a spell`];
  return by.kind === 'card' && isRetargeted(game, by)
    ? [['601.2i', '115.7'], `to change the target of ${nameOf(game, by)} is not to cast it`]
    : undefined;
}

/** It would have matched, had a spell that is being cast chosen this target. */
function waitsForSpell(game: Game, event: Proposal, by: GameObject, on: EventPattern, frame: Frame): boolean {
  const text = frame.ability?.text ?? '';
  if (on.type === 'spellCast')
    return TARGETS.test(text) && eventMatches(game, { type: on.type, subject: by, player: event.player }, on, frame);
  return (
    on.type === 'targeted' &&
    by.kind === 'ability' &&
    /\btarget of a spell,/.test(text) &&
    eventMatches(game, event, { ...on, source: undefined }, frame)
  );
}

/** Called when something has become a target. */
export function remarkOnUncastTargeting(game: Game, event: Proposal): void {
  const { source: by, subject } = event;
  if (!by || subject?.is !== 'object' || subject.zone !== 'battlefield' || by.item?.frame.source === subject) return;
  const { abilities, controller } = current(game, subject);
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'triggered' || !ability.on.some(({ type }) => type === 'spellCast' || type === 'targeted'))
      continue;
    const [rules, why] = (isSmallBoard(game) && whyUncast(game, by)) || [];
    const frame = newFrame(subject, controller, ability, grant);
    if (!rules || !ability.on.some((on) => waitsForSpell(game, event, by, on, frame))) continue;
    const words = `${abilityName(game, subject, ability)} does not trigger: ${why}`;
    remark(game, rules, () => (hasTriggered(game, subject) ? undefined : words));
  }
}

/** Called when an ability has been activated. It matters if that is all that the request does. */
export function remarkOnUncastAbility(game: Game, { subject, player, source: user }: Proposal): void {
  // Cycling has a remark of its own.
  if (subject?.is !== 'object' || !player || subject.item?.frame.ability?.keyword === 'cycling') return;
  for (const { object: source, ability, grant } of abilitiesInForce(game, 'triggered')) {
    const [on, other] = ability.on;
    if (on?.type !== 'spellCast' || other || source.zone !== 'battlefield' || source === user) continue;
    if (TARGETS.test(ability.text) || !isSmallBoard(game)) continue;
    const frame = newFrame(source, controllerOf(game, source), ability, grant);
    if (on.player && !matches(game, player, on.player, frame)) continue;
    const words = `${abilityName(game, source, ability)} does not trigger: ${nameOf(game, subject)} is not a spell`;
    const isAsked = (): boolean =>
      isSimpleQuestion(game) &&
      !game.run.log.some(({ type, text }) => type === 'spellCast' || text.includes(nameOf(game, source)));
    remark(game, ['113.9', '112.1'], () => (isAsked() ? words : undefined));
    return;
  }
}

/** Called when a spell has been cast. */
export function remarkOnNearTrigger(game: Game, event: Proposal): void {
  const { subject: spell, player } = event;
  if (spell?.is !== 'object') return;
  for (const { object: source, ability, grant } of abilitiesInForce(game, 'triggered')) {
    const [on] = ability.on;
    if (on?.type !== 'spellCast' || source.zone !== 'battlefield' || controllerOf(game, source) !== player) continue;
    const isOfTargets = TARGETS.test(ability.text);
    if (!isOfTargets && (!ability.keyword || current(game, spell).types.length < 2)) continue;
    const fact = isSmallBoard(game) && narrowMiss(game, event, on, newFrame(source, player, ability, grant))?.fact;
    if (!fact) continue;
    const words = `${abilityName(game, source, ability)} does not trigger: ${fact}`;
    // Nobody expects it of a spell that leaves the permanent alone.
    const isAsked = (): boolean =>
      !hasTriggered(game, source) && (!isOfTargets || (isActedOn(game, source, spell) && !isRetargeted(game, spell)));
    const rules = isOfTargets ? ['115.10a', '603.2'] : [ruleOfKeyword(ability.keyword) ?? '603.2', '205.2b'];
    remark(game, rules, () => (isAsked() ? words : undefined));
  }
}
