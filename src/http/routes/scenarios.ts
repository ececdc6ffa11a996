import type { Catalog } from '../../catalog/catalog.js';
import { foldName } from '../../catalog/fold-name.js';
import type { Scenario } from '../../scenarios/schema.js';
import { checkLimit } from '../../state/limits.js';
import { byNearness } from '../../state/nearest.js';
import { Problem, quote } from '../../state/problem.js';
import { cacheableReply, type Route } from '../route.js';
import type { ScenarioSummary } from '../schemas.js';

export function summarise({ slug, title, question, answer, rules, cards }: Scenario): ScenarioSummary {
  return { slug, title, question, answer, rules, cards };
}

/** The same for every way of writing one card's name, either face's included. */
function identity(name: string, catalog: Catalog): string {
  return foldName(catalog.matches(name)[0]?.card.name ?? name);
}

function withCard(scenarios: readonly Scenario[], card: string, catalog: Catalog): readonly Scenario[] {
  checkLimit('nameLength', card.length);
  const wanted = identity(card, catalog);
  return scenarios.filter(({ cards }) => cards.some((name) => identity(name, catalog) === wanted));
}

export const SCENARIO_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/v1/scenarios',
    async handle(request, { scenarios, catalog }) {
      const card = request.query('card');
      const found = card ? withCard(await scenarios(), card, catalog) : await scenarios();
      const named = card && found.length === 0 ? catalog.find(card) : undefined;
      const suggestions = named && 'suggestions' in named ? named.suggestions : undefined;
      return cacheableReply(request, JSON.stringify({ scenarios: found.map(summarise), suggestions }));
    },
  },
  {
    method: 'GET',
    path: '/v1/scenarios/:slug',
    async handle(request, { scenarios, cache }) {
      const slug = request.param('slug') ?? '';
      const scenario = (await scenarios()).find((candidate) => candidate.slug === slug.toLowerCase());
      if (!scenario) {
        const suggestions = byNearness(
          slug,
          (await scenarios()).map((known) => known.slug),
        ).slice(0, 3);
        throw new Problem('not_found', `There is no scenario ${quote(slug)}. /v1/scenarios lists them.`, {
          suggestions,
        });
      }
      const question = { ...summarise(scenario), request: scenario.request };
      try {
        const { body, tier } = await cache.answer('resolve', scenario.request);
        return cacheableReply(request, JSON.stringify({ ...question, resolution: JSON.parse(body.toString()) }), {
          'x-cache': tier,
        });
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        return cacheableReply(request, JSON.stringify({ ...question, problem }));
      }
    },
  },
];
