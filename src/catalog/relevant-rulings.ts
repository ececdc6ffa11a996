import type { CardData } from '../model/card-data.js';
import { flatMap } from '../model/lists.js';
import type { Catalog, Ruling } from './catalog.js';
import { type Topic, topicsOf, weightOf } from './ruling-topics.js';

/** An official ruling with the name of the card that it was given for. */
export interface CardRuling extends Ruling {
  readonly card: string;
}

/** As much of an event as says what it was about. */
export interface EventOutline {
  readonly type: string;
  readonly text: string;
  readonly rule?: string;
}

const MAX_RULINGS = 5;
const MAX_PER_CARD = 3;
const MIN_SCORE = 0.8;
/** A ruling that names another card which took part was most likely written for this very question. */
const NAMES_ANOTHER_CARD = 4;
/** What a section of the rules implies, though an event's text need not say it. */
const SECTION_WORDS: ReadonlyMap<string, string> = new Map([
  ['613', 'layer'],
  ['614', 'replacement'],
  ['615', 'prevention'],
  ['616', 'replacement order'],
  ['707', 'copy'],
  ['810', 'team'],
  ['903', 'commander'],
]);

interface Candidate {
  ruling: CardRuling;
  topics: Topic[];
  totalWeight: number;
}

const candidatesByRulings = new WeakMap<readonly Ruling[], Candidate[]>();
const topicsByType = new Map<string, Topic[]>();

/**
 * The few official rulings of `cards` that bear on `events`, most relevant first. A ruling scores for the topics
 * that it shares with the events, in proportion to how much of it they are.
 */
export function relevantRulings(
  catalog: Pick<Catalog, 'rulings'>,
  cards: Iterable<CardData>,
  events: readonly EventOutline[],
): CardRuling[] {
  const tookPart = [...new Set(cards)];
  const candidates = flatMap(tookPart, (card) => candidatesOf(card, catalog.rulings(card)));
  if (candidates.length === 0) return [];
  const happened = topicsOfEvents(events);
  const names = tookPart.filter((card) => !card.type_line?.startsWith('Basic')).map((card) => card.name);
  const scored = candidates
    .map((candidate) => ({ ruling: candidate.ruling, score: scoreOf(candidate, happened, names) }))
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => b.score - a.score);

  const picked: CardRuling[] = [];
  for (const { ruling } of scored) {
    if (picked.length === MAX_RULINGS) break;
    const isRepeat = picked.some(({ comment }) => comment === ruling.comment);
    if (!isRepeat && picked.filter(({ card }) => card === ruling.card).length < MAX_PER_CARD) picked.push(ruling);
  }
  return picked;
}

function scoreOf({ ruling, topics, totalWeight }: Candidate, happened: Set<Topic>, names: string[]): number {
  let shared = 0;
  for (const topic of topics) if (happened.has(topic)) shared += weightOf(topic);
  const namesAnother = names.some((name) => !ruling.card.includes(name) && ruling.comment.includes(name));
  return (shared * shared) / (totalWeight + 1) + (namesAnother ? NAMES_ANOTHER_CARD : 0);
}

function candidatesOf(card: CardData, rulings: readonly Ruling[]): Candidate[] {
  if (rulings.length === 0) return [];
  let candidates = candidatesByRulings.get(rulings);
  if (!candidates) {
    candidates = rulings.map((ruling) => {
      const topics = topicsOf(ruling.comment.replaceAll(card.name, ''));
      const totalWeight = topics.reduce((sum, topic) => sum + weightOf(topic), 0);
      return { ruling: { card: card.name, ...ruling }, topics, totalWeight };
    });
    candidatesByRulings.set(rulings, candidates);
  }
  return candidates;
}

/** The words of these add only noise to their type: every turn has a draw step and a declare attackers step. */
const ROUTINE: ReadonlySet<string> = new Set([
  'stepBegan',
  'stepSkipped',
  'turnBegan',
  'tapped',
  'untapped',
  'manaAdded',
  'manaPaid',
]);

function topicsOfEvents(events: readonly EventOutline[]): Set<Topic> {
  const types = new Set<string>();
  const words = new Set<string>();
  for (const { type, rule, text } of events) {
    types.add(type);
    if (ROUTINE.has(type)) continue;
    words.add(text);
    const implied = rule && SECTION_WORDS.get(rule.slice(0, 3));
    if (implied) words.add(implied);
  }
  const happened = new Set(topicsOf([...words].join(' ')));
  for (const type of types) for (const topic of topicsOfType(type)) happened.add(topic);
  return happened;
}

function topicsOfType(type: string): Topic[] {
  let topics = topicsByType.get(type);
  if (!topics) {
    topics = topicsOf(type.replace(/[A-Z]/g, ' $&'));
    topicsByType.set(type, topics);
  }
  return topics;
}
