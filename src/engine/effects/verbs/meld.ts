import { proposeEntering } from '../../events/move.js';
import { newObject } from '../../game/create.js';
import { log } from '../../game/log.js';
import { nameOf } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { MELDED } from '../../game/object.js';
import { stickersOfAll } from '../../game/stickers.js';
import { selectObjects } from '../../query/select.js';
import { prepareEntering, termsOf } from './arrival.js';
import type { VerbRules } from './plan.js';
import { inSteps } from './plan.js';

const isMeldCard = ({ kind, card, zone }: GameObject): boolean =>
  kind === 'card' && card?.layout === 'meld' && zone !== 'battlefield';

/** The permanent has the id and the commander's status of its first card; `merged` holds both cards. */
export const meld: VerbRules<'meld'> = {
  plan(game, verb, frame) {
    const cards = selectObjects(game, verb.what, frame);
    const [first, second] = cards.toSorted(
      (one, other) => Number(other.commanderCasts !== undefined) - Number(one.commanderCasts !== undefined),
    );
    if (!first || !second || !cards.every(isMeldCard) || first.card === second.card) {
      log(game, 'notMoved', '701.42c', `Nothing is melded into ${verb.into}: it takes both cards of the pair.`);
      return inSteps(() => ({ entities: [], done: false }));
    }
    const result = newObject(
      { id: first.id, kind: 'card', owner: first.owner, card: game.run.cardNamed(verb.into) },
      'battlefield',
    );
    result.commanderCasts = first.commanderCasts;
    result.baseController = frame.controller;
    result.merged = [first, second];
    result.stickers = stickersOfAll(cards);
    result.marks = new Map([[MELDED, 1]]);
    const text = `${nameOf(game, first)} and ${nameOf(game, second)} enter the battlefield melded into ${verb.into}.`;
    const fields = { subject: first, from: first.zone, player: frame.controller, source: frame.source };
    const event = proposeEntering(game, result, { ...fields, how: 'meld', rule: '701.42a', text });
    prepareEntering(game, event, termsOf(game, verb.arrival ?? {}, frame));
    return { events: [event], finish: (happened) => ({ entities: [first], done: happened.includes(event) }) };
  },
};
