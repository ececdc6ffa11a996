import type { UnsupportedAbility } from '../../model/ability.js';
import type { Card, Characteristics } from '../../model/characteristics.js';
import { perNode } from '../../model/walk.js';
import type { Game } from './game.js';
import { warn } from './log.js';
import type { GameObject } from './object.js';
import { Refusal } from './refusal.js';

const gapsOfFace = (face: Characteristics): UnsupportedAbility[] =>
  face.abilities.filter((ability) => ability.kind === 'unsupported');

const gapsOfCard = perNode((card: Card) => card.faces.flatMap(gapsOfFace));

/** The object's lines that did not compile. */
export function uncompiledLines({ card, made, copyOf }: GameObject): readonly UnsupportedAbility[] {
  const own = made ? gapsOfFace(made) : card ? gapsOfCard(card) : [];
  return copyOf ? [...own, ...gapsOfFace(copyOf)] : own;
}

/**
 * Refuses the request if the object has a line that did not compile and that may matter: where the
 * object now is, or anywhere if it is `acting`. A request that ignores such lines gets warnings.
 */
export function requireSupport(game: Game, object: GameObject, acting = false): void {
  const gaps = uncompiledLines(object);
  if (gaps.length === 0) return;
  const matters = acting || object.zone === 'battlefield' || object.zone === 'stack';
  const card = object.card?.name ?? object.made?.name ?? '';
  const cards = gaps
    .filter(({ zones }) => matters || zones.includes(object.zone))
    .map(({ text, reason }) => ({ card, line: text, reason }));
  if (cards[0] && game.run.unsupported === 'refuse') {
    throw new Refusal('unsupported_card', `${card} has a line that is not supported: "${cards[0].line}"`, { cards });
  }
  for (const { line } of cards) {
    warn(game, { code: 'unsupported_line', detail: `${card}: this line was left out: "${line}"`, card, line });
  }
}
