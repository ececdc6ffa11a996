import type { Ability } from '../../model/ability.js';
import type { Card } from '../../model/characteristics.js';
import { perNode, someNode } from '../../model/walk.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { counted, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf, current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { permanents } from '../query/traits.js';
import { type Devotion, devotionParts, isDevotion } from './counted-parts.js';
import { gloss } from './gloss.js';
import { aloof, aside } from './remark.js';

// The counts that a permanent's standing depends on, which no event shows: devotion, and permanents for ascend.

const DEVOTION = /\bdevotion to (\w+(?: and \w+)?)(?: is less than (\w+))?/;

/** Its own type or size goes by devotion. */
const devotionOf = perNode((card: Card): { ability: Ability; amount: Devotion } | false => {
  const isDevout = ({ kind, text }: Ability): boolean =>
    kind === 'static' && DEVOTION.test(text) && /n't a creature|(?:power|toughness) (?:is|are) /.test(text);
  const ability = card.faces[0]?.abilities.find(isDevout);
  let amount: Devotion | undefined;
  const isFound = (node: object): boolean => {
    if (isDevotion(node)) amount = node;
    return amount !== undefined;
  };
  return ability && someNode(ability, isFound) && amount ? { ability, amount } : false;
});

/** Called where a permanent's type or size matters. */
export function glossDevotion(game: Game, permanent: GameObject): void {
  const found = permanent.card && devotionOf(permanent.card);
  if (!found || permanent.gone || permanent.zone !== 'battlefield') return;
  const { ability, amount } = found;
  const { abilities, controller } = current(game, permanent);
  if (!abilities.some((held) => held.ability === ability)) return;
  const [, colors, least] = DEVOTION.exec(ability.text) ?? [];
  const frame = newFrame(permanent, controller, ability);
  const value = aloof(game, () => amountOf(game, amount, frame));
  const point = least ? `, and ${nameOf(game, permanent)} needs ${least} to be a creature` : '';
  gloss(
    game,
    '700.5',
    `${controller.id}'s devotion to ${colors} is ${value}${devotionParts(game, amount, frame, value)}${point}`,
  );
}

const BLESSING = 'citysBlessing';

function ascendWords(game: Game, object: GameObject): string | undefined {
  const player = controllerOf(game, object);
  if (player.marks.has(BLESSING)) return undefined;
  const { length } = permanents(game).filter((it) => controllerOf(game, it) === player);
  if (length >= 10) return undefined;
  return `${player.id} controls only ${counted(length, 'permanent')}, and ascend takes ten for the city's blessing`;
}

/** Called once the ascend of a spell has been followed. */
export function glossAscend(game: Game, spell: GameObject): void {
  const words = ascendWords(game, spell);
  if (words) gloss(game, '702.131a', words);
}

const ascends = perNode(({ faces }: Card) => faces[0]?.abilities.some(({ keyword }) => keyword === 'ascend') ?? false);

/** Called as a permanent enters. */
export function remarkOnAscend(game: Game, permanent: GameObject): void {
  if (permanent.card && ascends(permanent.card))
    aside(game, '702.131b', () => (permanent.gone ? undefined : ascendWords(game, permanent)));
}
