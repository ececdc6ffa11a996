import type { TargetSpec } from '../../model/ability.js';
import type { Amount } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf, spelt } from '../game/names.js';
import { abilitiesInForce, controllerOf } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { ownNodes } from './gloss.js';
import { aloof, aside, remark, takesRemarks } from './remark.js';

// A count that is taken outside a resolution, where no gloss tells it.

/** The words for the one amount of a text, as a clause with its value. */
export function countedAs(text: string, value: number): string | undefined {
  const [words, another] = text.match(/\b(?:for each|(?<=where X is |equal to ))[^.]+/g) ?? [];
  return words && !another ? `"${words}" ${words.startsWith('for each') ? 'counts' : 'is'} ${value}` : undefined;
}

const isCounted = (amount: Amount | undefined): boolean =>
  typeof amount === 'object' && !someNode(amount, (it) => 'kind' in it && it.kind === 'x');

/** Called when targets have been chosen, of which there could be `most`. */
export function remarkOnTargetCount(game: Game, { max }: TargetSpec, most: number, { ability, source }: Frame): void {
  if (!isCounted(max) || !ability || !/\bX target [^.]*, where X is /.test(ability.text)) return;
  const count = countedAs(spelt(game, ability.text, source), most);
  const user = ability.kind === 'spell' ? nameOf(game, source) : abilityName(game, source, ability);
  if (count) aside(game, '601.2c', `X is fixed as the targets of ${user} are chosen: ${count}`);
}

const isPower = (node: object): node is Amount & object => 'of' in node && 'stat' in node && node.stat === 'power';

/** Called with the event that a mana ability would have been, had it not come to no mana. */
export function remarkOnNoMana(game: Game, supposed: Proposal, frame: Frame, isZero: boolean): void {
  const { ability, source } = frame;
  if (!takesRemarks(game)) return;
  const idle = abilitiesInForce(game, 'triggered').find(({ object, ability: waiting, grant }) =>
    waiting.on.some(
      (on) =>
        on.how === 'tap' &&
        eventMatches(game, supposed, on, newFrame(object, controllerOf(game, object), waiting, grant)),
    ),
  );
  const why = `it triggers only if ${nameOf(game, source)} produces mana`;
  if (idle) remark(game, '106.12a', `${abilityName(game, idle.object, idle.ability)} does not trigger: ${why}`);
  if (!isZero || ability?.kind !== 'activated') return;
  const [power] = ownNodes(ability.body, isPower, ['condition', 'filter']);
  const value = Math.min(0, power ? aloof(game, () => amountOf(game, power, frame)) : 0);
  const count = countedAs(spelt(game, ability.text, source), value);
  const words = `For ${nameOf(game, source)}, ${count}`;
  if (count && value < 0) remark(game, ['107.1b', '608.2h'], `${words}, so 0 is used`);
  else if (count) remark(game, '608.2h', words);
}
