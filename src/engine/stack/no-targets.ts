import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { instructionsOf, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { nameOf, quotation } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { whoTook } from '../reasons/lost-abilities.js';

const hasTargets = (ability: Ability): boolean =>
  (ability.kind === 'triggered' || ability.kind === 'activated') &&
  instructionsOf(ability.body).some(({ targets }) => targets.length > 0);

const isReflexive = (node: object): node is Extract<Effect, { kind: 'reflexive' }> =>
  'kind' in node && node.kind === 'reflexive';

/** The "when you do" with a target that it would create as it resolves. */
function reflexiveIn({ item }: GameObject): Ability | undefined {
  const found: Ability[] = [];
  for (const { instruction } of item?.parts ?? [])
    someNode(instruction.effect, (node) => isReflexive(node) && found.push(node.ability) < 0);
  return found.find(hasTargets);
}

/** A sentence on why a spell or an ability takes none of the targets that it was given. */
export function whyNoTargets(game: Game, by: GameObject): string {
  if (by.cast?.paid.has('overload')) return 'With overload, it says "each" in place of "target" (rule 702.96b).';
  if (by.item?.parts.some(({ mode }) => mode)) return 'No mode that was chosen says "target" (rule 700.2c).';
  const source = by.kind === 'ability' && by.item?.frame.source;
  const lost = source && whoTook(game, source, (ability) => ability.kind === 'activated' && hasTargets(ability));
  if (lost) return `${lost.detail.replace(/\."$/, '"')} (rule ${lost.rule}).`;
  const reflexive = reflexiveIn(by);
  if (reflexive)
    return `The target of ${quotation(game, reflexive.text, source || by)} is chosen only once that triggers (rule 603.12): give it in "choices".`;
  const later = current(game, by).abilities.find(({ ability }) => hasTargets(ability))?.ability;
  if (later && by.kind !== 'ability') {
    const when =
      later.kind === 'triggered' ? 'triggers (rule 603.3d): give it in "choices"' : 'is activated (rule 602.2b)';
    return `The target of ${quotation(game, later.text, by)} is chosen only once that ${when}.`;
  }
  return 'It does not ask for one (rule 115.1). Whatever else it leaves to choose goes in "choices".';
}

/** A sentence, after a space, for what is named as the target of something that looks for it on the stack. */
export function stackMixUp(game: Game, entity: Entity, wanted: string): string {
  if (entity.is === 'player') return '';
  const wantsAbility = /\babilit/.test(wanted);
  if (entity.kind === 'ability')
    return !wantsAbility && /\bspell\b/.test(wanted) ? ' An ability is not a spell (rule 113.9).' : '';
  if (entity.zone !== 'battlefield' || !wantsAbility) return '';
  const madeMana = game.run.log.some(({ how, source }) => how === 'mana' && source === entity.id);
  return ` No ability of ${nameOf(game, entity)} is on the stack${madeMana ? ': a mana ability does not use it (rule 605.3b)' : ''}.`;
}
