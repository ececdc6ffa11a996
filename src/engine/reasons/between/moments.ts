import type { LastingEffect } from '../../../model/effect.js';
import type { Frame } from '../../game/frame.js';
import type { Game, Lasting } from '../../game/game.js';
import { listNames, listWords, nameOf } from '../../game/names.js';
import { type GameObject, isObject } from '../../game/object.js';
import { withArticle } from '../../game/plain-words.js';
import { current } from '../../layers/index.js';
import { eventMatches } from '../../query/pattern.js';
import { natureOf } from '../../replacement/nature.js';
import { loggedAfter, MOST_READ, originOf } from '../hindsight.js';
import { aloof, aside, remark, takesAsides } from '../remark.js';
import { givesControl, givesOnlyHaste } from './left-behind.js';

// The moment at which an effect begins or ends decides what it does.

/** Called as an effect begins. It matters if a shield would have covered damage of this step, and no more comes. */
export function remarkOnLateShield(game: Game, { effects }: LastingEffect, frame: Frame): void {
  const shield = effects.find((it) => it.kind === 'replace' && natureOf(it).prevents);
  const { log, resolving } = game.run;
  if (shield?.kind !== 'replace' || !resolving || game.stack.length > 1 || !takesAsides(game)) return;
  const step = log.slice(log.findLastIndex(({ type }) => type === 'stepBegan') + 1);
  const dealt = step.filter(({ type }) => type === 'damageDealt');
  if (dealt.length === 0 || dealt.some(({ seq }) => seq > (originOf(game, resolving)?.seq ?? 0))) return;
  const events = game.history.thisTurn.slice(-MOST_READ).filter(({ type }) => type === 'damageDealt');
  if (!events.slice(-dealt.length).some((it) => aloof(game, () => eventMatches(game, it, shield.event, frame)))) return;
  const words = `${nameOf(game, frame.source)} comes too late for the damage that has already been dealt`;
  const { length } = log;
  const isMoreDealt = (): boolean =>
    loggedAfter(game, length).some(({ type }) => type === 'damageDealt' || type === 'damagePrevented');
  remark(game, '615.4', () => (isMoreDealt() ? undefined : words));
}

/** Called for an effect that ends with none of its objects there. It matters if one of them phases in again. */
export function remarkOnEndedUnseen(game: Game, lasting: Lasting): void {
  const { affected = [], frame } = lasting;
  const away = affected.filter(isObject).filter(({ gone, phasedOut }) => phasedOut && !gone);
  // The end of a change of control is told as the permanent changes hands.
  if (away.length === 0 || givesControl(lasting) || givesOnlyHaste(lasting)) return;
  const are = `${listNames(game, away)} ${away.length > 1 ? 'are' : 'is'}`;
  const words = `The effect of ${nameOf(game, frame.source)} ends as usual, though ${are} phased out`;
  remark(game, '702.26f', () => (away.some(({ phasedOut }) => !phasedOut) ? words : undefined));
}

/** Called for a permanent that is about to enter as what an effect says that it is. It matters to what triggers on that. */
export function remarkOnEnteringAs(game: Game, permanent: GameObject): void {
  const start = game.run.log.length;
  aside(game, ['611.2e', '603.6a'], () => {
    const later = loggedAfter(game, start);
    const arrival = later.find(({ object, to }) => object === permanent.id && to === 'battlefield');
    const triggers = later.filter(({ type, cause }) => type === 'triggered' && cause === arrival?.seq);
    const { subtypes, copiable } = current(game, permanent);
    const asked = subtypes.filter(
      (it) => !copiable.subtypes.includes(it) && triggers.some(({ text }) => text.split(/"|enters/)[1]?.includes(it)),
    );
    return asked.length > 0
      ? `${nameOf(game, permanent)} is already ${withArticle(listWords(asked))} as it enters`
      : undefined;
  });
}
