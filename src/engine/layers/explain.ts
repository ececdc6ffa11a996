import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import { nameOf, namesItsCreator, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { stickerWords } from '../game/stickers.js';
import { passOf } from './board.js';
import { boostOfCounter } from './counters.js';
import type { Step } from './pass.js';

/** One effect that was applied to a permanent. */
export interface Why {
  layer: string;
  rule: string;
  text: string;
  source?: string;
}

export const LAYER_RULES = {
  '1': '613.2a',
  '1b': '613.2b',
  '2': '613.1b',
  '3': '613.1c',
  '4': '613.1d',
  '5': '613.1e',
  '6': '613.1f',
  '7a': '613.4a',
  '7b': '613.4b',
  '7c': '613.4c',
  '7d': '613.4d',
};

const STICKER_RULES = { name: '123.6', ability: '123.7', size: '123.8', art: '123.9' };

function why(layer: keyof typeof LAYER_RULES, text: string, source?: string, rule = LAYER_RULES[layer]): Why {
  return { layer, rule, text, source };
}

const setsLandType = ({ plan }: Step['effect'], layer: Step['layer']): boolean =>
  plan.parts
    .get(layer)
    ?.some(
      ({ change }) =>
        change.kind === 'set' && !('kind' in change.words) && change.words.some((word) => BASIC_LAND_TYPES.has(word)),
    ) === true;

function describe(game: Game, { effect, layer, early }: Step): Why {
  const { frame, lasting, counter, sticker } = effect;
  if (sticker) return why(layer, `It has ${stickerWords(sticker)}.`, undefined, STICKER_RULES[sticker.kind]);
  if (counter) return why(layer, `A ${counter} counter.`);
  const { ability, source } = frame;
  const named = (!lasting && ability && namesItsCreator(ability) && source.createdBy) || source;
  const text = spelt(game, lasting?.node.text ?? ability?.text, named);
  const rule = early ? '613.8b' : setsLandType(effect, layer) ? '305.7' : undefined;
  return why(layer === '7b' && effect.defining ? '7a' : layer, text, nameOf(game, frame.source), rule);
}

/** The effects that made a permanent what it is, in the order in which they were applied. */
export function explainLayers(game: Game, object: GameObject): Why[] {
  const { steps } = passOf(game, object);
  glance(
    game,
    steps.reduce((sum, { effect }) => sum + (effect.affected?.length ?? 0) / 16, 0),
  );
  const reasons = [
    ...(object.copyOf ? [why('1', `It entered as a copy of ${object.copyOf.name || 'a nameless object'}.`)] : []),
    ...(object.faceDown ? [why('1b', 'It is face down.')] : []),
    ...[...object.counters]
      .filter(([kind, count]) => count > 0 && boostOfCounter(kind))
      .map(([kind, count]) => why('7c', `${count} ${kind} ${count === 1 ? 'counter' : 'counters'}.`)),
    ...steps
      .filter(({ effect }) => effect.affected?.some((entry) => entry.object === object))
      .map((step) => describe(game, step)),
  ];
  return reasons.sort((first, second) => Number(first.layer > second.layer) - Number(first.layer < second.layer));
}
