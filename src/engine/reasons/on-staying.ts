import type { Change, StaticEffect } from '../../model/continuous.js';
import type { GameEvent, Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { listNames, nameOf, quotation } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { controllerOf, current } from '../layers/index.js';
import { candidates } from '../query/select.js';
import { hasSubtype, isPresent } from '../query/traits.js';
import { credit } from './credit.js';
import { hasKind } from './gloss.js';
import { howItWorks, loggedAfter } from './hindsight.js';
import { aloof, aside } from './remark.js';

// What stays, and what goes, when a permanent leaves, loses its abilities or can no longer be targeted.

const MOST_LOOKED_AT = 8;

const givesControl = ({ node, index }: Lasting): boolean => {
  const effect = node.effects[index];
  return effect?.kind === 'modify' && effect.changes.some(({ kind }) => kind === 'control');
};

/** Called as a permanent leaves. Whoever removes it may hope to end what its ability has done to others. */
export function remarkOnOutlasting(game: Game, { source: remover }: Proposal, source: GameObject): void {
  if (game.lasting.length === 0 || remover === source || game.run.paying) return;
  const effect = game.lasting
    .slice(-MOST_LOOKED_AT)
    .find((it) => it.frame.source === source && (it.node.duration.kind !== 'endOfTurn' || givesControl(it)));
  if (!effect?.affected) return;
  const { affected } = effect;
  aside(game, effect.node.duration.kind === 'while' ? '611.2b' : '611.2a', () => {
    const kept = game.lasting.includes(effect) ? affected.filter(isPresent) : [];
    return kept.length > 0
      ? `The effect of ${nameOf(game, source)} on ${listNames(game, kept)} does not end when its source leaves`
      : undefined;
  });
}

/** Called when a permanent changes controller. An Aura that had taken it may just have left (611.3b). */
export function creditReleased(game: Game, { seq, other }: Proposal, permanent: GameObject): void {
  const hadTakenIt = ({ from, subject }: GameEvent): boolean =>
    from === 'battlefield' &&
    subject?.is === 'object' &&
    subject.attachedTo === permanent &&
    controllerOf(game, subject) === other &&
    current(game, subject).abilities.some(
      ({ ability }) => ability.kind === 'static' && hasKind(ability.effects, 'control'),
    );
  const aura = game.history.thisTurn.slice(-MOST_LOOKED_AT).findLast(hadTakenIt)?.subject;
  if (!aura) return;
  const words = `, as the effect of ${nameOf(game, aura)} ends when that leaves`;
  credit(game, seq, { name: words, rules: ['611.3b'], form: 'ending', words });
}

/** An effect that starts in an earlier layer would go on applying (613.6). */
const isBonusForOthers = (effect: StaticEffect): boolean =>
  effect.kind === 'modify' &&
  effect.affected.kind === 'all' &&
  effect.changes.every(({ kind }) => kind === 'boost' || kind === 'gain');

/** It matters if a creature that had the bonus goes on to be dealt damage and die. While the source stays, its layers tell it. */
function onBonusLost(game: Game, source: GameObject): void {
  const { abilities, controller } = current(game, source);
  const start = game.run.log.length;
  for (const { ability } of abilities) {
    const effect = ability.kind === 'static' && !ability.condition ? ability.effects.find(isBonusForOthers) : undefined;
    if (effect?.kind !== 'modify' || effect.affected.kind !== 'all') continue;
    const { filter } = effect.affected;
    const helped = aloof(game, () => candidates(game, filter, newFrame(source, controller, ability)));
    aside(game, ['613.1f', '604.2'], () => {
      const later = loggedAfter(game, start);
      const end = later.findIndex(({ type }) => type === 'turnBegan');
      const isHurt = (it: Entity): boolean =>
        it !== source &&
        !isPresent(it) &&
        later
          .slice(0, end < 0 ? undefined : end)
          .some(({ type, target }) => type === 'damageDealt' && target === it.id);
      const words = `With the abilities of ${nameOf(game, source)} gone, ${quotation(game, ability.text, source)} no longer applies`;
      return source.gone && helped.some(isHurt) ? words : undefined;
    });
  }
}

function onAuraStaying(game: Game, affected: readonly Entity[], keyword: string): void {
  for (const aura of game.battlefield) {
    const host = aura.attachedTo;
    if (host?.is !== 'object' || !affected.includes(host) || !hasSubtype(game, aura, 'Aura')) continue;
    if (keyword === 'hexproof' && sameTeam(controllerOf(game, aura), controllerOf(game, host))) continue;
    howItWorks(game, ['115.1b', keyword === 'shroud' ? '702.18a' : '702.11b'], () =>
      aura.gone || aura.attachedTo !== host
        ? undefined
        : `${nameOf(game, aura)} stays on ${nameOf(game, host)} despite ${keyword}, as an Aura targets only while it is a spell`,
    );
    return;
  }
}

/** Called as an effect is about to make these changes to permanents. */
export function remarkOnAbilitiesChanging(game: Game, affected: readonly Entity[], changes: readonly Change[]): void {
  const [first] = affected;
  for (const change of changes) {
    if (change.kind === 'lose' && !change.keywords && affected.length === 1 && first?.is === 'object')
      onBonusLost(game, first);
    if (change.kind !== 'gain') continue;
    for (const { keyword } of change.abilities)
      if (keyword === 'hexproof' || keyword === 'shroud') onAuraStaying(game, affected, keyword);
  }
}
