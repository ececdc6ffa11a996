import type { Ability } from '../../../model/ability.js';
import { and, has, PLAYER, sequence, slot, status } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { rest } from '../layouts/sections.js';
import { plain } from './building.js';
import { ENTERS, Keyword, may, oneTarget } from './parts.js';

// Abilities about how a deck is built (702.124, 903.3a). Decks are not checked, so most do nothing in a game.

/** Rule 702.124j. */
function partnerWith(name: string, text: string): Ability[] {
  const player = slot('t1');
  const sought = [{ filter: and(status('card'), has('name', name)), min: 1, max: 1 }];
  const fetch: Effect = sequence(
    { kind: 'search', player, of: player, zones: ['library'], sought, as: 'found' },
    { kind: 'reveal', what: slot('found'), player },
    { kind: 'move', what: slot('found'), to: { zone: 'hand' }, player },
    { kind: 'shuffle', player },
  );
  const target = oneTarget('target player', PLAYER);
  return [new Keyword('partner', text).triggers(ENTERS, may(`search for ${name}`, fetch, player), { target })];
}

const inert = (keyword: string, text: string): Ability[] => [{ kind: 'keyword', text, keyword }];

export const commanderKeywords: Phrase<Ability[]> = rule(() =>
  ['partner', 'friends forever', 'choose a background', "doctor's companion"].map((name) =>
    plain(name, ({ bare }) => [bare]),
  ),
);

export const commanderParagraphs: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`partner with ${rest}`((name, { text }) =>
    name.includes('~') ? refuse('That is no whole name.') : partnerWith(name, text),
  ),
  phrase`partner — (character select|father & son|friends forever|survivors)`(({ text }) => inert('partner', text)),
  // Rule 702.139a. A state says who has one, and its condition is about the deck.
  phrase`companion — ${rest}`((condition, { text }) =>
    /\byour starting deck\b/i.test(condition) ? inert('companion', text) : refuse('That is not about the deck.'),
  ),
  phrase`~ can be your commander .`(({ text }) => [{ kind: 'static', text, zones: [], effects: [] }]),
]);
