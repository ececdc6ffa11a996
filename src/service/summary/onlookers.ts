import type { Game } from '../../engine/game/game.js';
import { inQuotes, nameOf, placeWords, speltAbility } from '../../engine/game/names.js';
import type { GameObject, Held } from '../../engine/game/object.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import type { TriggeredAbility } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { isChanceFor, verdictOn } from './idle-statics.js';
import type { Passage } from './passages.js';
import { newPoint, type Point } from './points.js';
import { REASON } from './weights.js';
import { triggerConditionIn } from './wording.js';

// A card that a small board has, and that takes no part in what happens, is often what the question is about.

const MOST_CARDS = 6;
/** In passages. A longer story is about what happens in it. */
const SHORT_STORY = 4;

/** These happen in every request, so they raise no question. */
const EVERYDAY: ReadonlySet<string> = new Set(
  'stepBegan tapped untapped manaAdded abilityActivated cardDrawn'.split(' '),
);

const chancesOf = ({ on }: TriggeredAbility, events: readonly WireEvent[]): WireEvent[] =>
  events.filter((event) => !EVERYDAY.has(event.type) && on.some((pattern) => isChanceFor(pattern, event)));

const LONGEST_QUOTE = 180;

/** Nobody expects a landfall ability to trigger where no land is played or enters. */
const isOfItsType = (condition: string, events: readonly WireEvent[]): boolean =>
  !/\bland\b.* enters/.test(condition) || events.some(({ type }) => type === 'landPlayed');

function whyQuiet(
  game: Game,
  card: GameObject,
  { ability, grant }: Held,
  events: readonly WireEvent[],
): Point | undefined {
  if (ability.keyword || (ability.kind !== 'triggered' && ability.kind !== 'static')) return undefined;
  const chances = ability.kind === 'triggered' ? chancesOf(ability, events) : undefined;
  if (chances?.length === 0) return undefined;
  const name = nameOf(game, card);
  const at = events.length + 1;
  if (!ability.zones.includes(card.zone)) {
    // Nobody asks about a creature card that lies dead, or about one that has another ability for where it is.
    const { types, abilities } = current(game, card);
    const isAsked =
      ability.zones.includes('battlefield') &&
      (ability.kind === 'triggered' || !types.includes('Creature')) &&
      !abilities.some((it) => it.ability.kind === 'triggered' && it.ability.zones.includes(card.zone));
    const text = `${name} is ${placeWords(card.zone)}, and its ability works only on the battlefield`;
    return isAsked ? newPoint(text, ['113.6'], REASON, at) : undefined;
  }
  if (ability.kind === 'static') {
    const verdict = ability.text.length <= LONGEST_QUOTE && verdictOn(ability, events);
    if (!verdict) return undefined;
    const quote = inQuotes(speltAbility(game, ability, card, grant).replace(/\.$/, ''));
    return newPoint(`${controllerOf(game, card).id}'s ${name} ${verdict.words} ${quote}`, [verdict.rule], REASON, at);
  }
  const condition = triggerConditionIn(speltAbility(game, ability, card, grant));
  if (!condition || !isOfItsType(condition, events)) return undefined;
  const { id } = controllerOf(game, card);
  const isAnothers = chances?.every(({ player }) => player !== undefined && player !== id);
  const whose = isAnothers && /\byour?\b/.test(condition) ? `, where "you" is ${id}` : '';
  return newPoint(`${name}'s ability does not trigger: it says "${condition}"${whose}`, ['603.2'], REASON, at);
}

/** Ends a short story with why one such card does nothing, unless a remark has named it. */
export function tellOnlooker(game: Game, events: readonly WireEvent[], passages: readonly Passage[]): void {
  if (passages.length > SHORT_STORY) return;
  const shown = game.battlefield.concat(flatMap(game.players, ({ graveyard, exile }) => graveyard.concat(exile)));
  const cards = shown.filter((it) => it.kind === 'card' && !it.faceDown && !it.card?.whole.types.includes('Land'));
  if (cards.length > MOST_CARDS) return;
  for (const card of cards) {
    if (card.phasedOut || events.some(({ object }) => object === card.id)) continue;
    const name = nameOf(game, card);
    const { abilities } = current(game, card);
    if (abilities.length === 0 || events.some(({ text }) => text.includes(name))) continue;
    if (passages.some(({ remarks }) => remarks.some(({ text }) => text.includes(name)))) continue;
    for (const held of abilities) {
      const point = whyQuiet(game, card, held, events);
      if (!point) continue;
      passages.at(-1)?.remarks.push(Object.assign(point, { isMinor: true }));
      return;
    }
  }
}
