import type { Catalog } from '../catalog/catalog.js';
import { withCards } from '../catalog/memory-catalog.js';
import { relevantRulings } from '../catalog/relevant-rulings.js';
import { packageVersion } from '../package-root.js';
import { canonicalActionsRequest, canonicalRequest } from '../state/canonical/request.js';
import { Cards } from '../state/codec/cards.js';
import type { FullState, Versions, WireEvent, WireRuling } from '../state/schema/index.js';
import type { Arbiter } from './arbiter.js';
import { checkCards, supportOf } from './card-support.js';
import { playToAnswer } from './decisions/twins.js';
import { endingOf } from './ending.js';
import { listLegalActions } from './legal-actions.js';
import { metered } from './metered.js';
import { findOutcomes } from './outcomes.js';

/** The official rulings that bear on the events, of the cards that the events name. */
function rulingsFor(cards: Cards, events: readonly WireEvent[]): WireRuling[] {
  const ruled = cards.all().filter(({ data }) => cards.catalog.rulings(data).length > 0);
  if (ruled.length === 0) return [];
  const told = events.map(({ text }) => text).join('\n');
  const tookPart = ruled.filter(({ card }) => card.faces.some(({ name }) => told.includes(name)));
  return relevantRulings(
    cards.catalog,
    tookPart.map(({ data }) => data),
    events,
  ).map(({ card, published_at: date, comment: text }) => ({ card, date, text }));
}

/** The rules engine over a catalog of cards. */
export function createArbiter(catalog: Catalog): Arbiter {
  const { cards: cardsVersion, rules } = catalog.versions;
  const versions: Versions = { engine: packageVersion(), cards: cardsVersion, rules };
  const cardsOf = (state: FullState): Cards => new Cards(withCards(catalog, state.cards ?? []), state.cards);
  return {
    versions,
    parse: (body) => canonicalRequest(catalog, body),
    resolve: metered((request) => {
      const cards = cardsOf(request.state);
      const run = playToAnswer(cards, request);
      const ending = endingOf(run);
      const { warnings } = run.loaded.game.run;
      return Object.assign(ending, { rulings: rulingsFor(cards, ending.events), warnings, versions });
    }),
    outcomes: metered((request) => ({ ...findOutcomes(cardsOf(request.state), request), versions })),
    parseActions: (body) => canonicalActionsRequest(catalog, body),
    legalActions: metered((request) => ({ ...listLegalActions(cardsOf(request.state), request), versions })),
    checkCards: metered((body) => checkCards(catalog, body)),
    support: supportOf,
  };
}
