import type { Instruction, TargetSpec } from '../../model/ability.js';
import type { Slot } from '../../model/query.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf, placeWords } from '../game/names.js';
import type { Entity, GameObject, Part } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { hasKeywordAgainst, isProtectedFrom, keywordAbilities } from '../query/traits.js';
import { isAuraSpell } from '../stack/targeting.js';
import { howItWorks, loggedBefore, originOf } from './hindsight.js';
import { keywordRule } from './keyword-rules.js';
import { clause, omit } from './omission.js';
import { remarkOnTermsOfLegalTarget } from './on-terms.js';
import { uncoveredWords } from './protection-words.js';
import { aside, footnote, type Rules } from './remark.js';

// Why something can be a target, where a player might think that it cannot.

const GUARDS = ['hexproof', 'shroud', 'ward', 'protection'];

/** The keyword that would stand in the way of this source's spell or ability. */
export function guardOf(game: Game, object: GameObject, { source }: Frame): string | undefined {
  const { keywords } = current(game, object);
  const covers = (it: string): boolean =>
    it === 'shroud' || it === 'ward' || hasKeywordAgainst(game, object, it, source);
  return GUARDS.find((it) => keywords.includes(it) && covers(it));
}

const asksManaValue = perNode(({ filter }: TargetSpec) =>
  someNode(filter, (it) => 'stat' in it && it.stat === 'manaValue'),
);

/** An opponent's permanent with hexproof is a legal target. */
function onNarrowHexproof(game: Game, user: GameObject, target: GameObject): void {
  const held = keywordAbilities(game, target, 'hexproof');
  const frame = user.item?.frame;
  if (
    !frame ||
    held.length !== 1 ||
    !held[0]?.ability.quality ||
    hasKeywordAgainst(game, target, 'hexproof', frame.source)
  )
    return;
  const words = held[0].ability.text.replace(/^H/, 'h');
  aside(game, '702.11d', `${nameOf(game, target)}'s ${words} does not cover ${nameOf(game, user)}`);
}

function onPermanent(
  game: Game,
  user: GameObject,
  target: GameObject,
  { instruction }: Part,
  { slot }: TargetSpec,
): void {
  const name = nameOf(game, target);
  const { keywords, controller } = current(game, target);
  const frame = user.item?.frame;
  if (frame && keywords.includes('protection') && !isProtectedFrom(game, target, frame.source))
    howItWorks(game, ['702.16a', '702.16b'], uncoveredWords(game, target, frame.source));
  if (frame && keywords.includes('hexproof') && !sameTeam(controller, frame.controller))
    onNarrowHexproof(game, user, target);
  if (frame && controller === frame.controller && keywords.includes('ward') && !frame.ability?.keyword)
    footnote(game, '702.21a', `${name}'s ward triggers only for an opponent's spell or ability`);
  if (frame && controller !== frame.controller && isAuraSpell(game, user)) {
    const words = `${frame.controller.id} controls ${nameOf(game, user)}, though ${controller.id} controls ${name}`;
    const isTaken = ({ type, object }: LogEntry): boolean => type === 'controlChanged' && object === target.id;
    footnote(game, '303.4e', () => (game.run.log.some(isTaken) ? undefined : words));
  }
  // Nobody doubts that an untapped creature can be stolen.
  if (tapsOrUntaps(instruction) && (controller === frame?.controller || !/\bgain control\b/i.test(instruction.text)))
    onAlreadySo(game, target, instruction, slot);
  if (game.turn.step === 'end') onLastingThrough(game, target);
}

const tapsOrUntaps = perNode(({ effect }: Instruction) =>
  someEffect(effect, ({ kind }) => kind === 'tap' || kind === 'untap'),
);

function onAlreadySo(game: Game, target: GameObject, instruction: Instruction, slot: Slot): void {
  const name = nameOf(game, target);
  const idle = target.tapped ? 'tap' : 'untap';
  const mayDo = (kind: 'tap' | 'untap'): boolean =>
    someEffect(instruction.effect, (it) => it.kind === kind && it.what.kind === 'slot' && it.what.slot === slot);
  if (mayDo(idle) && !mayDo(target.tapped ? 'untap' : 'tap'))
    footnote(
      game,
      ['609.3', target.tapped ? '701.26a' : '701.26b'],
      `${name} is already ${idle}ped, but is a legal target all the same`,
    );
}

function onLastingThrough(game: Game, target: GameObject): void {
  const name = nameOf(game, target);
  const effect = game.lasting.find(
    ({ node, affected }) => node.duration.kind === 'endOfTurn' && affected?.includes(target),
  );
  if (effect)
    aside(
      game,
      '514.2',
      `The effect of ${nameOf(game, effect.frame.source)} on ${name} has not yet ended when it is targeted in the end step`,
    );
}

function onElsewhere(game: Game, user: GameObject, target: GameObject, frame: Frame): void {
  const name = nameOf(game, target);
  const ability = target.kind === 'ability' ? target.item?.frame.ability : undefined;
  const rule = keywordRule(ability);
  if (ability && rule) {
    const [kind, definition] = ability.kind === 'activated' ? ['an activated', '602.1'] : ['a triggered', '603.1'];
    aside(
      game,
      [rule, definition],
      `${abilityName(game, target.item?.frame.source ?? target, ability)} is ${kind} ability, so ${nameOf(game, user)} can target it`,
    );
  }
  const guard = !ability && guardOf(game, target, frame);
  if (guard) aside(game, '113.6', `${name}'s ${guard} works only on the battlefield, not ${placeWords(target.zone)}`);
  if (frame.ability?.kind !== 'triggered' || target.zone !== 'graveyard' || target.id === frame.source.id) return;
  if (
    loggedBefore(game, originOf(game, user)?.seq).some(({ to, object }) => to === 'graveyard' && object === target.id)
  )
    aside(
      game,
      '603.3d',
      `${name} is in the graveyard by the time that ${nameOf(game, user)} goes on the stack and takes its target`,
    );
}

/** Called for each part of a spell or an ability that starts to resolve. */
export function remarkOnTargets(game: Game, user: GameObject, part: Part, frame: Frame): void {
  for (const spec of part.instruction.targets) {
    const [target] = part.targets.get(spec.slot) ?? [];
    if (target?.is !== 'object' || target.gone || target.phasedOut) continue;
    remarkOnTermsOfLegalTarget(game, spec);
    if (target.zone === 'battlefield') onPermanent(game, user, target, part, spec);
    else onElsewhere(game, user, target, frame);
    if (!asksManaValue(spec)) continue;
    const { manaValue, manaCost } = current(game, target);
    if (!manaCost) continue;
    const isOtherPrice = target.cast?.from !== undefined && target.cast.spent.length !== manaValue;
    const words = `The mana value of ${nameOf(game, target)} is ${manaValue}, going by its mana cost alone`;
    (isOtherPrice && (target.zone === 'battlefield' || !target.cast?.spent.length) ? aside : footnote)(
      game,
      '202.3',
      words,
    );
  }
}

/** Called when no target could be changed. `wanted` is what is there of a new target that the effect names. */
export function remarkOnKeptTargets(game: Game, user: GameObject, wanted: readonly Entity[] | undefined): void {
  const targets = targetsOf(user);
  if (targets.length === 0) {
    omit(game, 'deciding', '115.7a', [clause(`${nameOf(game, user)} has no target to change`)]);
    return;
  }
  const isSeveral = targets.length > 1;
  const tell = (rules: Rules, why: string): void =>
    omit(game, 'deciding', rules, [clause(`${nameOf(game, user)} keeps its target${isSeveral ? 's' : ''}`)], why);
  const [to] = wanted ?? [];
  if (!wanted) tell('115.7a', isSeveral ? 'they cannot all be changed legally' : 'there is no other legal one');
  else if (!to) tell('115.7a', 'the new one is no longer there');
  else if (!targets.includes(to)) tell('115.7a', `${nameOf(game, to)} would not be a legal one`);
  else if (!isSeveral) tell('115.7a', `that is already ${nameOf(game, to)}`);
  else tell(['115.7a', '115.3'], `${nameOf(game, to)} is already one of them, and cannot legally replace another`);
}
