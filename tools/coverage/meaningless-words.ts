import type { Mutation } from './mutations.js';

// The words whose deletion may leave a paragraph's meaning as it was. Each entry is a pattern for the text around the
// word, which stands in angle brackets.

/** They only make the sentence English. */
const GRAMMAR = [
  /<(a|an|the|and|then|also|again|already|back|that|that's|to|of|both|total|once|steps|phase)>/,
  /\b(and|or) (only )?<(if|when|whenever|each|has|have|gains?|it|he|she|they)>/,
  /\bthen <(it|they)>|<(has|have)> (lost|gained|cast|drawn|been)/,
  // An instruction with no subject is for you.
  /<you> (\w+(?<!control|own|cast|do|don't|can't|have|may|would)) /,
  /(\band|\bthen|,) <you> (may|can't) |\bwould [^.]*, <they> /,
  // A plural with no article means all of them.
  /<all> (?!but)/,
  /(?<!for |of |on |to )<each> (equal|gets?|gains?|have|deals?|becomes?|draws?|discards?|loses?|sacrifices?|mills?|creates?|with)\b/,
  /beginning of <each>/,
];

/** They repeat what the words around them say. */
const REDUNDANT = [
  // Only spells are cast, only cards are in a graveyard, and the ability has one thing that "the card" can be.
  /\bcasts? [^.]*<spells?>|<spells?> [^.]*\bcast\b/,
  /<cards?>/,
  /\b(the|those|that) <(\w+ed|chosen|attacking|land|creature)> \w+/,
  /<(they|you)> \w+ed this way|<damage> this way/,
  /<your> opponents/,
  // A token with no colour named has none (111.3).
  /<colorless> [^.]*\btokens?\b/,
  // Every draw, counter or mana that an effect gives is an additional one.
  /<additional>/,
  /(?<=\bof any )<one> color/,
  /<different> (mana value|power|color)/,
  /\bnext <turn's> upkeep/,
  /<base> (power|toughness)/,
  /<activated> abilities [^.]*activate/,
  /<pay> \{/,
  // The last noun of a list serves them all, and so does the first adjective.
  /<(counter|token|spells)>,? (or|and)\b|\b(or|and) an? [^.,]*<token>|choice of [^.]*<counter>|, or \S+ <counter>/,
  /\b(\w+) \w+( card)? or <\1> /,
  /\bequip [^.]*<creature>|its other <creature> types|\bsorcery <source>/,
  /(power|toughness)\b[^.]*'s <\1>/,
  // "When" is once, a player casts and reveals from their own hand, and the cost removed one kind of counter.
  /\bwhen you <next> /,
  /\b(cast|casts|reveal) [^.]*<(your|their)> hand/,
  /<[a-z]+> counters? removed this way/,
  /\bto their <owner's> hand/,
];

/** Decks are not checked. */
const ABOUT_DECKS = [/^companion — /];

const PATTERNS = [...GRAMMAR, ...REDUNDANT, ...ABOUT_DECKS];

export function carriesNoMeaning({ before, word, after, isNumber }: Mutation): boolean {
  const marked = `${before}<${word}>${after}`.toLowerCase();
  return (isNumber ? ABOUT_DECKS : PATTERNS).some((pattern) => pattern.test(marked));
}
