import type { CardData } from '../model/card-data.js';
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
const SECTION_WORDS: Readonly<Record<string, string>> = {
  '613': 'layer',
  '614': 'replacement',
  '615': 'prevention',
  '616': 'replacement order',
  '707': 'copy',
  '810': 'team',
  '903': 'commander',
};

interface Candidate {
  ruling: CardRuling;
  topics: Topic[];
  totalWeight: number;
}

const candidatesByRulings = new WeakMap<readonly Ruling[], Candidate[]>();
const topicsByKindOfEvent = new Map<string, Topic[]>();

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
  const candidates = tookPart.flatMap((card) => candidatesOf(card, catalog.rulings(card)));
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

function topicsOfEvents(events: readonly EventOutline[]): Set<Topic> {
  const happened = new Set(topicsOf([...new Set(events.map(({ text }) => text))].join(' ')));
  for (const { type, rule = '' } of events) {
    const kind = `${type} ${SECTION_WORDS[rule.slice(0, 3)] ?? ''}`;
    let topics = topicsByKindOfEvent.get(kind);
    if (!topics) {
      topics = topicsOf(kind.replace(/[A-Z]/g, ' $&'));
      topicsByKindOfEvent.set(kind, topics);
    }
    for (const topic of topics) happened.add(topic);
  }
  return happened;
}
