import { flatMap } from '../../model/lists.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listNames, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { abilitiesInForce, current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { isAwaited } from '../triggers/match.js';
import { credit } from './credit.js';
import { isSimpleQuestion, loggedAfter, MOST_READ } from './hindsight.js';
import { costsThatCount } from './on-copies.js';
import { aside, footnote, remark } from './remark.js';

// Copies of spells and abilities (707.10).

const isOfPermanent = ({ object }: { object: GameObject }): boolean => object.zone === 'battlefield';

/** Called when a spell or an ability has been copied onto the stack. */
export function remarkOnCopied(game: Game, { other, source: copier, seq }: Proposal, copy: GameObject): void {
  const { item, cast, kind } = copy;
  const name = nameOf(game, copy);
  const start = game.run.log.length;
  const isCast = (): boolean => loggedAfter(game, start).some((it) => it.type === 'spellCast' && it.object === copy.id);
  if (!item) {
    credit(game, seq, {
      name: ' as a card',
      rules: ['707.12'],
      form: 'ofObject',
      words: ' as a card',
      plural: ' as cards',
      isMinor: true,
    });
    footnote(game, '707.12', () =>
      isCast() ? undefined : `${name} is copied as a card, so the copy does nothing unless it is cast`,
    );
  }
  if (!item || other?.is !== 'object') return;
  const modes = item.parts.filter(({ mode }) => mode !== undefined).length;
  const x = item.frame.x || cast?.x;
  const kept = costsThatCount(game, copy).map((it) => `paid ${it} cost`);
  if (modes > 0) kept.push(modes > 1 ? 'modes' : 'mode');
  if (x) kept.push(`X of ${x}`);
  if (item.parts.some(({ shares }) => shares?.size)) kept.push('division');
  if (item.parts.some(({ instruction }) => /\bthe sacrificed /.test(instruction.text)))
    kept.push('record of what was sacrificed');
  const targets = [...targetsOf(other)];
  if (targets.length > 0)
    footnote(game, '707.10c', () =>
      targetsOf(copy).every((it) => targets.includes(it))
        ? `No new target is chosen for the copy of ${name}, so it keeps the original's`
        : undefined,
    );
  const { controller, source } = item.frame;
  if (controller !== other.baseController && (kind === 'ability' || targets.length === 0))
    aside(game, ['707.10', '109.5'], `${controller.id} controls the copy of ${name}, and so is its "you"`);
  else if (kind === 'ability' && kept.length === 0)
    aside(game, '707.10b', `The copy of the ability has the same source, ${nameOf(game, source)}`);
  if (kept.length > 0) remark(game, '707.10', `The copy of ${name} keeps the original's ${listWords(kept)}`);
  else if (
    kind !== 'ability' &&
    item.parts.some(({ instruction }) => /\bspent (?:to cast|on) (?:this spell|it|~)/.test(instruction.text))
  )
    remark(game, '707.10', `No mana was spent on the copy of ${name}`);
  else if (
    kind !== 'ability' &&
    copier !== other &&
    current(game, copy).abilities.some(({ ability }) => ability.text.startsWith('As an additional cost'))
  )
    aside(game, '707.10', `The copy of ${name} is not cast, so ${controller.id} pays no additional cost for it`);
  else if (kind !== 'ability' && isAwaited(abilitiesInForce(game, 'triggered').filter(isOfPermanent), 'spellCast'))
    aside(game, '707.10', () =>
      isSimpleQuestion(game) ? `The copy of ${name} is put on the stack without being cast` : undefined,
    );
}

/** Called with the copies that one instruction has made of an original, and the `seq` of the first entry for them. */
export function creditCopies(
  game: Game,
  from: number,
  original: GameObject,
  copies: readonly GameObject[],
  isOneForEach: boolean,
): void {
  const aims = flatMap(copies, (it) => [...targetsOf(it)]);
  const kept = targetsOf(original);
  const add = (words: string, ...rules: string[]): void =>
    credit(game, from, { name: words, rules, form: 'ending', words, to: game.run.log.length });
  if (!original.item || copies.length === 0) return;
  const isStopped = ({ type, object }: LogEntry): boolean => type === 'countered' && object === original.id;
  if (original.gone && game.run.log.slice(-MOST_READ).some(isStopped))
    add(' as it last was on the stack', '707.10', '608.2h');
  if (isOneForEach) add(`, once for each other target that the effect allows: ${listNames(game, aims)}`, '707.10d');
  else if (aims.length === 1 && !aims.every((it) => kept.includes(it)))
    add(`, and the copy gets a new target, ${listNames(game, aims)}`, '707.10c');
  else if (aims.some((it) => !kept.includes(it)))
    add(`, and the ${copies.length > 1 ? 'copies target' : 'copy targets'} ${listNames(game, aims)}`, '707.10c');
}
