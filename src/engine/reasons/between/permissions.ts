import type { Ability } from '../../../model/ability.js';
import { flatMap, mapDefined } from '../../../model/lists.js';
import { MAIN_STEPS } from '../../../model/steps.js';
import { perNode, someNode } from '../../../model/walk.js';
import type { GameEvent } from '../../game/event.js';
import { newFrame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { isActive } from '../../game/players.js';
import { current } from '../../layers/index.js';
import { holds } from '../../query/condition.js';
import { forbiddenBy } from '../../query/rules.js';
import { conditionIn } from '../unmet-conditions.js';
import { type Ruling, ruling } from './change.js';

// A spell or an ability waits on the stack, and after a response it could not be cast or activated any more.

/** Asked once the response has resolved. */
export type Check = () => Ruling | undefined;

const resolves =
  ({ run: { log } }: Game, { id }: GameObject, start = log.length) =>
  (): boolean =>
    log.slice(start).some(({ type, object }) => type === 'resolved' && object === id);

function deedOf({ history }: Game, subject: GameObject): GameEvent | undefined {
  const { item, cast, baseController: player } = subject;
  if (item?.frame.ability?.kind === 'activated')
    return { type: 'abilityActivated', subject, source: item.frame.source, player };
  if (!cast?.by || subject.kind !== 'card') return undefined;
  // A limit on the spells of a turn counts only those before it.
  const recorded = history.thisTurn.findLast((it) => it.type === 'spellCast' && it.subject?.id === subject.id);
  return { type: 'spellCast', subject, player, from: cast.from, recorded };
}

/** A ban on "a player who has cast a spell" may hold only because of the very spell that waits. */
const recallsCasts = perNode((ability: Ability) =>
  someNode(
    ability,
    (it) => 'kind' in it && it.kind === 'history' && someNode(it, (on) => 'type' in on && on.type === 'spellCast'),
  ),
);

function checksOnBan(game: Game, waiting: GameObject): Check[] {
  const deed = deedOf(game, waiting);
  if (!deed || forbiddenBy(game, deed)) return [];
  const isSpell = deed.type === 'spellCast';
  const check: Check = () => {
    const ban = !waiting.gone && forbiddenBy(game, deed);
    // What a resolution forbids of spells is told as that effect begins.
    if (!ban || (isSpell && ban.lasting)) return undefined;
    if (isSpell && ban.frame.ability && recallsCasts(ban.frame.ability)) return undefined;
    const words = `${nameOf(game, ban.frame.source)} applies too late to stop ${nameOf(game, waiting)}, which has already been ${isSpell ? 'cast' : 'activated'}`;
    return ruling(isSpell ? '601.3' : ['602.5', '113.7a'], words, resolves(game, waiting));
  };
  return [check];
}

/** By the kind of a spell's own effect that lets it be cast under a condition: the rule. */
const LEAVES: Readonly<Record<string, string>> = { timing: '601.3d', castOnly: '601.3' };

function checksOnConditions(game: Game, spell: GameObject): Check[] {
  if (!spell.cast?.by || spell.kind !== 'card') return [];
  const isSorceryTime = game.stack[0] === spell && isActive(game, spell.cast.by) && MAIN_STEPS.includes(game.turn.step);
  return mapDefined(current(game, spell).abilities, ({ ability, grant }): Check | undefined => {
    const effect = ability.kind === 'static' && ability.effects.find(({ kind }) => kind in LEAVES);
    if (!effect || (effect.kind === 'timing' && isSorceryTime)) return undefined;
    const condition = effect.kind === 'castOnly' ? effect.condition : ability.condition;
    const frame = newFrame(spell, spell.baseController, ability, grant);
    if (!condition || !holds(game, condition, frame)) return undefined;
    return () => {
      if (spell.gone || holds(game, condition, frame)) return undefined;
      const clause = (effect.kind === 'timing' && conditionIn(game, ability, spell)) || 'its condition';
      const words = `${nameOf(game, spell)} still resolves: ${clause} had to be true only as it was cast`;
      return ruling(LEAVES[effect.kind] ?? '601.3', words, resolves(game, spell));
    };
  });
}

/** `waiting` is the top of what the response leaves on the stack. */
export const permissionChecks = (game: Game, waiting: readonly GameObject[]): Check[] =>
  flatMap(waiting, (it) => checksOnBan(game, it).concat(checksOnConditions(game, it)));
