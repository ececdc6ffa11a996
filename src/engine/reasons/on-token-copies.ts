import type { Change } from '../../model/continuous.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { loggedAfter } from './hindsight.js';
import { remarkOnCopying } from './on-copies.js';
import { remarkOnOriginalGone } from './on-obstacles.js';
import { provided, remark } from './remark.js';

// A token that is to be a copy is none if another token is created instead (614.6).

const settlesCreation = ({ type, rule, event }: LogEntry): boolean =>
  type === 'tokensCreated' || type === 'resolved' || (rule === '614.6' && event === 'tokensCreated');

/** Called before tokens are created as copies of these. */
export function remarkOnTokenCopies(game: Game, originals: readonly GameObject[], except?: readonly Change[]): void {
  const [original, second] = originals;
  if (!original) return;
  const start = game.run.log.length;
  const name = nameOf(game, original);
  const isReplaced = (): boolean => loggedAfter(game, start).find(settlesCreation)?.type === 'replaced';
  provided(
    game,
    () => !isReplaced(),
    () => {
      remarkOnCopying(game, originals, except);
      if (original.gone) remarkOnOriginalGone(game, original);
    },
  );
  if (second || game.run.replacing) return;
  remark(game, '111.3', () => {
    const made = isReplaced() ? loggedAfter(game, start).filter(({ how }) => how === 'create') : [];
    const isOther = made.length > 0 && !made.some(({ text }) => text.includes(name));
    return isOther ? `What is created instead is not a copy of ${name}` : undefined;
  });
}
