import type { Instruction } from '../../model/ability.js';
import { perNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { unquotedText } from './gloss.js';
import { howItWorks, isSimpleQuestion, loggedAfter, watchResolution } from './hindsight.js';
import { footnote } from './remark.js';

// Nobody has priority during a resolution (117.2e), which players ask of steps that show something and then act on it.

const NO_PRIORITY = '117.2e';

const GAPS: readonly [words: RegExp, between: string][] = [
  [/\b(?:proliferate|explore|connive)s? (?:twice|again|\w+ times)\b/i, 'one time and the next'],
  [/\bproliferate\b/i, 'the choice for proliferate and the counters'],
  [/\bconnives?\b/i, 'the steps of conniving'],
  [/\bexplores?\b/i, 'the steps of exploring'],
  [
    /\bdraws? [^.]*(?:, then|\. If you do,) (?:discards?|put \w+ cards? from your hand)\b/i,
    'the draw and what follows',
  ],
];

const gapIn = perNode((instruction: Instruction) => GAPS.find(([words]) => words.test(unquotedText(instruction)))?.[1]);

/** Called for each instruction of a spell or an ability that starts to resolve. */
export function remarkOnUninterrupted(game: Game, object: GameObject, instruction: Instruction): void {
  const gap = gapIn(instruction);
  if (!gap) return;
  // Its source may transform as it resolves.
  const name = nameOf(game, object);
  const didSomething = watchResolution(game);
  const { log } = game.run;
  const start = log.length + 1;
  const isDeclined = (): boolean => log[start]?.type === 'declined';
  const isIdle = (): boolean =>
    gap === GAPS[1]?.[1] && !loggedAfter(game, start).some(({ type }) => type === 'countersAdded');
  const tell = gap === GAPS[0]?.[1] ? howItWorks : footnote;
  tell(game, NO_PRIORITY, () =>
    isSimpleQuestion(game) && didSomething() && !isDeclined() && !isIdle()
      ? `While ${name} resolves, nobody can act between ${gap}`
      : undefined,
  );
}

/** Called for a replacement effect that is applied. */
export function remarkOnDredging(game: Game, { ability, source }: Frame): void {
  if (ability?.keyword === 'dredge')
    howItWorks(game, NO_PRIORITY, `Nobody can act between the milling and the return of ${nameOf(game, source)}`);
}
