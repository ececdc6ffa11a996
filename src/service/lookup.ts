import type { Catalog, Rule } from '../catalog/catalog.js';
import { foldName } from '../catalog/fold-name.js';
import { NO_VERSION } from '../catalog/version.js';
import type { CardData } from '../model/card-data.js';
import { checkLimit } from '../state/limits.js';
import { Problem, quote } from '../state/problem.js';
import type { CardSupport, WireRuling } from '../state/schema/index.js';
import type { Arbiter } from './arbiter.js';

/** An arbiter with the catalog that it was made from. */
export interface Library {
  readonly arbiter: Arbiter;
  readonly catalog: Catalog;
}

export interface CardAnswer {
  card: CardData;
  rulings: WireRuling[];
  support: CardSupport;
}

export function describeCard(name: string, { catalog, arbiter }: Library): CardAnswer {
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

/** The rule for a keyword action or a keyword ability, whose text is its name. */
function keywordRule(name: string, catalog: Catalog): Rule | undefined {
  const wanted = foldName(name);
  const rules = ['702', '701'].flatMap((section) => catalog.rule(section)?.subrules ?? []);
  return rules.map((number) => catalog.rule(number)).find((rule) => rule && foldName(rule.text) === wanted);
}

/** By its number, or by the name of a keyword. */
export function findRule(number: string, catalog: Catalog): Rule {
  const rule = catalog.rule(number) ?? (/\d/.test(number) ? undefined : keywordRule(number, catalog));
  if (rule) return rule;
  const detail =
    catalog.versions.rules === NO_VERSION
      ? 'The text of the Comprehensive Rules is not loaded. Save its TXT file from magic.wizards.com/rules, and add it with "arbiter cards import FILE".'
      : `There is no rule ${quote(number)}. Give a number, such as 613.8, or a keyword, such as trample.`;
  throw new Problem('not_found', detail);
}

export function subrulesOf(rule: Rule, catalog: Catalog): Rule[] {
  return rule.subrules.flatMap((number) => catalog.rule(number) ?? []);
}
