import { isSelf } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, remark } from './remark.js';

/** Called as something enters as a copy of a permanent or a card. */
export function remarkOnCopying(game: Game, original: GameObject): void {
  const name = nameOf(game, original);
  const { copiable, power, toughness, abilities, types, manaCost } = current(game, original);
  if (original.copyOf || (original.kind === 'token' && manaCost))
    remark(game, '707.3', `To copy a copy is to copy what it copies, here ${name}, with any exceptions`);
  if (original.zone === 'battlefield') remarkOnUntargeted(game, original);
  if (manaCost?.x) remark(game, '107.3g', `X is 0 for a copy of ${name}`);
  const actsAsItEnters = copiable.abilities.some((ability) =>
    ability.kind === 'triggered'
      ? ability.on.some(({ to, result }) => to?.includes('battlefield') && isSelf(result))
      : ability.kind === 'static' && ability.effects.some((it) => it.kind === 'replace' && isSelf(it.event.result)),
  );
  if (actsAsItEnters)
    aside(game, '707.5', `The copy has the abilities of ${name} as it enters, so those that apply on entering work`);
  const isAsPrinted =
    types.length === copiable.types.length &&
    original.counters.size === 0 &&
    !abilities.some(({ grant }) => grant) &&
    (copiable.power === undefined || (power === copiable.power && toughness === copiable.toughness));
  const isPlain = isAsPrinted || copiable.abilities.some((ability) => ability.kind === 'static' && ability.defining);
  const what = original.kind === 'token' ? `what ${name} was created as` : `what is printed on ${name}`;
  if (original.faceDown)
    remark(game, ['708.2', '707.2'], 'A copy of what is face down has nothing from the face of the card');
  else (isPlain ? aside : remark)(game, '707.2', `A copy takes ${what}, not its counters or other effects`);
}

/** Called when a spell or an ability has been copied onto the stack. */
export function remarkOnCopied(game: Game, { other }: Proposal, copy: GameObject): void {
  const { item, cast, kind } = copy;
  if (!item) aside(game, '707.12', 'A copy of a card is made in the zone of that card, and may be cast');
  if (!item || other?.is !== 'object') return;
  const kept = [
    ...(item.parts.some(({ mode }) => mode !== undefined) ? ['modes'] : []),
    ...(item.frame.x || cast?.x ? ['value of X'] : []),
    ...(item.parts.some(({ shares }) => shares?.size) ? ['division'] : []),
    ...(cast?.paid.size ? ['choice of costs'] : []),
  ];
  const plain =
    kind === 'ability' ? 'A copy of an ability is not activated or triggered' : 'A copy of a spell is not cast';
  if (kept.length === 0) aside(game, '707.10', plain);
  else remark(game, '707.10', `${plain}, but keeps the ${listWords(kept)} of the original`);
}
