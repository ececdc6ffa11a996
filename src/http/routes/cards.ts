import type { Catalog } from '../../catalog/catalog.js';
import { answerBody } from '../../service/cache/answer-cache.js';
import { describeCard, findRule } from '../../service/lookup.js';
import { checkLimit } from '../../state/limits.js';
import { Problem } from '../../state/problem.js';
import { readJsonBody } from '../body.js';
import { cacheableReply, type Incoming, jsonReply, type Route } from '../route.js';

export const SEARCH_LIMIT = { default: 20, max: 100 };

function searchCards(request: Incoming, catalog: Catalog): string[] {
  const query = request.query('q') ?? '';
  if (query.trim() === '') throw new Problem('invalid_request', 'Give part of a name, as in /v1/cards?q=bolt.');
  checkLimit('nameLength', query.length);
  const limit = Number(request.query('limit') || SEARCH_LIMIT.default);
  if (!Number.isInteger(limit) || limit < 1 || limit > SEARCH_LIMIT.max) {
    throw new Problem('invalid_request', `"limit" must be a whole number from 1 to ${SEARCH_LIMIT.max}.`);
  }
  return catalog.search(query, limit);
}

export const CARD_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/v1/cards',
    handle: (request, { catalog }) => cacheableReply(request, JSON.stringify({ cards: searchCards(request, catalog) })),
  },
  {
    method: 'POST',
    path: '/v1/cards/check',
    handle: async (request, { arbiter }) => jsonReply(answerBody(arbiter.checkCards(await readJsonBody(request)))),
  },
  {
    method: 'GET',
    // A name may hold slashes: "Fire // Ice".
    path: '/v1/cards/:name{.+}',
    handle: (request, services) =>
      cacheableReply(request, JSON.stringify(describeCard(request.param('name') ?? '', services))),
  },
  {
    method: 'GET',
    path: '/v1/rules/:number',
    handle: (request, { catalog }) =>
      cacheableReply(request, JSON.stringify(findRule(request.param('number') ?? '', catalog))),
  },
];
