import type { Context } from 'hono';
import type { Catalog, Rule } from '../../catalog/catalog.js';
import { NO_VERSION } from '../../catalog/version.js';
import { answerText } from '../../service/cache/answer-cache.js';
import { checkLimit } from '../../state/limits.js';
import { Problem, quote } from '../../state/problem.js';
import { readJsonBody } from '../body.js';
import { cacheableReply, jsonReply, type Route } from '../route.js';
import type { CardAnswer } from '../schemas.js';
import type { Services } from '../services.js';

export const SEARCH_LIMIT = { default: 20, max: 100 };

function searchCards(context: Context, catalog: Catalog): string[] {
  const query = context.req.query('q') ?? '';
  if (query.trim() === '') throw new Problem('invalid_request', 'Give part of a name, as in /v1/cards?q=bolt.');
  checkLimit('nameLength', query.length);
  const limit = Number(context.req.query('limit') || SEARCH_LIMIT.default);
  if (!Number.isInteger(limit) || limit < 1 || limit > SEARCH_LIMIT.max) {
    throw new Problem('invalid_request', `"limit" must be a whole number from 1 to ${SEARCH_LIMIT.max}.`);
  }
  return catalog.search(query, limit);
}

export function describeCard(name: string, { catalog, arbiter }: Services): CardAnswer {
  checkLimit('nameLength', name.length);
  const lookup = catalog.find(name);
  if (lookup.status !== 'found') {
    const who = lookup.status === 'ambiguous' ? 'Several cards have a face' : 'No card is';
    const hint = catalog.source === 'starter' ? ' Only the starter cards are loaded: run "arbiter cards sync".' : '';
    throw new Problem('not_found', `${who} named ${quote(name)}.${hint}`, { suggestions: [...lookup.suggestions] });
  }
  const { card } = lookup;
  const rulings = catalog
    .rulings(card)
    .map((ruling) => ({ card: card.name, date: ruling.published_at, text: ruling.comment }));
  return { card, rulings, support: arbiter.support(card) };
}

function findRule(number: string, catalog: Catalog): Rule {
  const rule = catalog.rule(number);
  if (rule) return rule;
  const detail =
    catalog.versions.rules === NO_VERSION
      ? 'The text of the Comprehensive Rules is not loaded: add it with "arbiter cards import FILE".'
      : `There is no rule ${quote(number)}.`;
  throw new Problem('not_found', detail);
}

export const CARD_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/v1/cards',
    handle: (context, { catalog }) => cacheableReply(context, JSON.stringify({ cards: searchCards(context, catalog) })),
  },
  {
    method: 'POST',
    path: '/v1/cards/check',
    handle: async ({ req }, { arbiter }) => jsonReply(answerText(arbiter.checkCards(await readJsonBody(req)))),
  },
  {
    method: 'GET',
    // A name may hold slashes: "Fire // Ice".
    path: '/v1/cards/:name{.+}',
    handle: (context, services) =>
      cacheableReply(context, JSON.stringify(describeCard(context.req.param('name') ?? '', services))),
  },
  {
    method: 'GET',
    path: '/v1/rules/:number',
    handle: (context, { catalog }) =>
      cacheableReply(context, JSON.stringify(findRule(context.req.param('number') ?? '', catalog))),
  },
];
