import type { Instruction } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import { isPermanentType } from '../../model/card-types.js';
import { endBestowal, isBestowed } from '../casting/bestow.js';
import { endEffectsAfterResolution } from '../effects/lasting.js';
import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import { foreseeEffectsOn, proposeMove, removeObject } from '../events/move.js';
import type { TargetReferences } from '../game/action.js';
import { changed, changedNoObject } from '../game/create.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { because, log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject, Part, StackItem } from '../game/object.js';
import { noteResolution } from '../game/uses.js';
import { controllerOf, current } from '../layers/index.js';
import { partsAsTheyRead } from '../layers/text.js';
import { holds } from '../query/condition.js';
import { targetsOf } from '../query/relations.js';
import { forbiddenBy } from '../query/rules.js';
import { falseCondition } from '../reasons/facts.js';
import { creditKeywordPart } from '../reasons/on-credits.js';
import { glossRemoved, glossReturnedEntrant } from '../reasons/on-removed.js';
import { remarkOnResolving } from '../reasons/on-stack.js';
import { remark } from '../reasons/remark.js';
import { chooseTargets, newStackAbility } from './announce.js';
import { isMutating, MUTATE, mutate } from './mutate.js';
import { isStillTheirs } from './per-player.js';
import { bindTargets, ENCHANT, isAuraSpell, isLegalTarget, whyIllegal } from './targeting.js';

/** The part with only those of its targets that are still legal (608.2b). */
function withLegalTargets(game: Game, object: GameObject, part: Part, frame: Frame): Part {
  if (part.instruction.targets.length === 0) return part;
  bindTargets(part, frame);
  const targets: Part['targets'] = new Map();
  const shares: Part['shares'] = new Map();
  for (const spec of part.instruction.targets) {
    const chosen = part.targets.get(spec.slot) ?? [];
    const together = !spec.together || spec.perPlayer !== undefined || holds(game, spec.together, frame);
    const legal = chosen.map(
      (entity, place) =>
        together && isLegalTarget(game, entity, spec, object, frame) && isStillTheirs(game, spec, entity, place, frame),
    );
    targets.set(
      spec.slot,
      chosen.filter((_, index) => legal[index]),
    );
    const divided = part.shares?.get(spec.slot);
    if (divided)
      shares.set(
        spec.slot,
        divided.filter((_, index) => legal[index]),
      );
    for (const entity of chosen.filter((_, index) => !legal[index])) {
      const { rule: seeAlso, reason } = whyIllegal(game, entity, spec, object, frame);
      const text = `${nameOf(game, entity)} is no longer a legal target for ${nameOf(game, object)}: ${reason}.`;
      log(game, 'illegalTarget', '608.2b', text, { object: entity.id, source: object.id, seeAlso });
    }
  }
  return amended(part, { targets, shares });
}

/** A spell goes to its owner's graveyard, and an ability ceases to exist. */
function leaveStack(game: Game, object: GameObject, rule: string, how?: string): void {
  if (object.gone) return;
  if (object.kind !== 'ability') happen(game, [proposeMove(game, object, 'graveyard', { rule, how })]);
  // A spell whose move was stopped cannot stay on the stack either.
  if (object.gone || game.result) return;
  removeObject(game, object, current(game, object));
  if (object.kind === 'ability') changedNoObject(game);
  else changed(game);
}

function enterBattlefield(game: Game, spell: GameObject, parts: readonly Part[]): void {
  const [host] = parts.find(({ instruction }) => instruction === ENCHANT)?.targets.get('enchanted') ?? [];
  const fields = {
    how: 'resolve',
    player: controllerOf(game, spell),
    rule: spell.kind === 'copy' ? '608.3f' : host ? '608.3c' : '608.3a',
  };
  const move = proposeMove(game, spell, 'battlefield', fields, spell.baseController);
  // Whoever has gained control of the spell controls the permanent from the start (110.2b).
  if (fields.player !== spell.baseController) move.result.seenController = fields.player;
  if (host) move.result.attachedTo = host;
  foreseeEffectsOn(game, spell, move.result);
  const ban = host && forbiddenBy(game, { type: 'attached', subject: move.result, other: host });
  if (ban) {
    const text = `${nameOf(game, spell)} can't enchant ${nameOf(game, host)}, because of ${nameOf(game, ban.frame.source)}, so it does not enter the battlefield.`;
    log(game, 'forbidden', '303.4i', text, { object: spell.id, source: ban.frame.source.id });
  } else happen(game, [move]);
  leaveStack(game, spell, '608.3e');
}

function resolve(game: Game, object: GameObject, { frame, parts: announced }: StackItem): void {
  const name = nameOf(game, object);
  const fields = { object: object.id, source: frame.source.id };
  const fail = (rule: string, reason: string): void => {
    const cause = log(game, 'removedFromStack', rule, `${name} does not resolve, because ${reason}.`, fields);
    because(game, cause, () => leaveStack(game, object, rule));
  };
  const { ability } = frame;
  if (ability?.kind === 'triggered' && ability.condition && !holds(game, ability.condition, frame)) {
    fail('603.4', falseCondition(game, ability, ability.condition, frame, 'is no longer true'));
    glossReturnedEntrant(game, frame);
    return;
  }
  const parts = partsAsTheyRead(game, object, announced).map((part) => withLegalTargets(game, object, part, frame));
  const hasTarget = ({ targets }: Part): boolean => [...targets.values()].some((list) => list.length > 0);
  if (isBestowed(object) && !parts.some(hasTarget)) endBestowal(game, object, '702.103e');
  else if (targetsOf(object).length > 0 && !isMutating(object) && !parts.some(hasTarget)) {
    fail(isAuraSpell(game, object) ? '608.3b' : '608.2b', 'it has no legal target');
    glossRemoved(
      game,
      object,
      parts.map(({ instruction }) => instruction),
      frame,
      '608.2b',
    );
    return;
  }
  if (ability) noteResolution(game, frame, ability);
  remarkOnResolving(game, object, frame, announced);
  const isPermanent = current(game, object).types.some(isPermanentType);
  because(game, log(game, 'resolved', isPermanent ? '608.3' : '608.2', `${name} resolves.`, fields), () => {
    const [host] = parts.find(({ instruction }) => instruction === MUTATE)?.targets.get('mutated') ?? [];
    if (host?.is === 'object') return mutate(game, object, host);
    if (isMutating(object))
      remark(game, '702.140b', `With no legal target, ${name} does not mutate, and resolves as a plain creature spell`);
    if (isPermanent) return enterBattlefield(game, object, parts);
    for (const part of parts) {
      bindTargets(part, frame);
      const after = game.run.log.length;
      perform(game, part.instruction.effect, frame);
      creditKeywordPart(game, object, part.instruction, after);
    }
    return leaveStack(game, object, '608.2n', 'resolve');
  });
}

/** Resolves the top object of the stack (608). */
export function resolveTop(game: Game): void {
  const object = game.stack.at(-1);
  if (!object?.item) return;
  const { item } = object;
  item.frame.controller = controllerOf(game, object);
  game.run.resolving = object;
  because(game, game.run.origins?.get(object.id), () => resolve(game, object, item));
  game.run.resolving = undefined;
  endEffectsAfterResolution(game);
}

/** Resolves an instruction that does not use the stack: a mana ability (605.3b), or a "what if". */
export function resolveNow(game: Game, instruction: Instruction, frame: Frame, targets?: TargetReferences): void {
  if (instruction.targets.length > 0 || targets?.length) {
    const object = newStackAbility(game, frame, '');
    const part: Part = { instruction, targets: new Map() };
    object.item = { frame, parts: [part] };
    chooseTargets(game, object, targets);
    bindTargets(part, frame);
  }
  perform(game, instruction.effect, frame);
}
