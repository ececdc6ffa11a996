import type { Ability } from '../../model/ability.js';
import { slot } from '../../model/build.js';
import type { Card } from '../../model/characteristics.js';
import type { Amount } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { copyFrame, type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { counted, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf, current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { select } from '../query/select.js';
import { permanents } from '../query/traits.js';
import { gloss } from './gloss.js';
import { aloof, aside } from './remark.js';

// The counts that a permanent's standing depends on, which no event shows: devotion, and permanents for ascend.

const DEVOTION = /\bdevotion to (\w+(?: and \w+)?)(?: is less than (\w+))?/;

type Devotion = Extract<Amount, { kind: 'stat' }>;

const isDevotion = (node: object): node is Devotion =>
  'stat' in node && typeof node.stat === 'object' && node.stat !== null && 'symbols' in node.stat;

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

const MOST_PARTS = 4;
const PART = 'part';

/** ", with 2 from Black Knight and 1 from Blood Pet", if a few permanents make up all of it. */
export function devotionParts(game: Game, amount: Devotion, frame: Frame, total: number): string {
  const own = copyFrame(frame);
  const shares = aloof(game, () =>
    select(game, amount.of, frame).map((part) => {
      own.slots.set(PART, { entities: [part] });
      return { part, share: amountOf(game, { ...amount, of: slot(PART) }, own) };
    }),
  ).filter(({ share }) => share > 0);
  if (shares.length === 0 || shares.length > MOST_PARTS || shares.reduce((sum, { share }) => sum + share, 0) !== total)
    return '';
  const parts = shares.map(({ part, share }) => `${shares.length > 1 ? share : 'all'} from ${nameOf(game, part)}`);
  return `, ${shares.length > 1 ? 'with ' : ''}${listWords(parts)}`;
}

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
