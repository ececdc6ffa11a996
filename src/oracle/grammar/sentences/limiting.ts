import { someEffect } from '../../../model/walk.js';
import { type Phrase, phrase, rule } from '../../parse/combinators.js';
import { type Amendment, amendLast } from './sentences.js';

/** The limit is on the first thing that a player may do: any later "may" hangs on that one. */
const limitFirstOffer: Amendment = (previous) => {
  const end = previous.findIndex((effect) => someEffect(effect, ({ kind }) => kind === 'may')) + 1;
  const limit = amendLast('may', (effect) => ({ ...effect, oncePerTurn: true }));
  return [...limit(previous.slice(0, end)), ...previous.slice(end)];
};

export const limiting: Phrase<Amendment> = rule(() => [phrase`do this only once each turn`(() => limitFirstOffer)]);
