import type { Mutation } from './mutations.js';

// The places where a word may be deleted with no change of meaning. Each is a pattern for the text around the word, in
// lower case, with the word in angle brackets.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const pattern = (parts: TemplateStringsArray, ...holes: string[]): RegExp => new RegExp(String.raw(parts, ...holes));

/** Where a clause begins. */
const CLAUSE = String.raw`(?:^|[.,:•—|"]\s*|\b(?:and|then|instead) )`;

const ORDERS =
  anyOf(`add become choose create destroy discard draw exile gain get incubate investigate look lose manifest mill
  put recruit return reveal sacrifice scry shuffle skip surveil take tap untap win`);

const PARTICIPLES = anyOf(
  `amassed attacking blighted blocking chosen discarded exiled exploited milled revealed sacrificed tapped`,
);

/** They only make the sentence English. */
const GRAMMAR = [
  // An article, where no count is meant: after "is" or "has", in a test or a restriction, and in a list.
  /(\b(is|isn't|becomes?|still|as|has|have|had|with|without|by)|'s) <an?> /,
  /\b(control|cast|activates?|activated|sacrificed?|targets?|from|spent on|cost for|choice of) <an?> /,
  /(,|\bor|\bif|\bwhen|\bwhenever) <an?> |\bput <an?> \S+( counter or|,) /,
  /\b(beginning of|during|all|tied for|power of|put) <the> |\bcontrol that <the> spell|, <the> attacking player/,
  /, <that> attacking player|\bputs <the> cards they /,
  // An Aura enchants only one thing.
  /\benchanted (<artifact> creature|artifact <creature>)/,
  // Instructions are followed in order (608.2c), however they are joined.
  pattern`${CLAUSE}<then> `,
  /[,"] <and> |, and, <and> /,
  // Ways to enter, or to be cast, all hold at once.
  /\btapped <and> |<and> (with|as|tapped)\b/,
  /<also> (create|put|regenerate|gains?|gets?|ha(s|ve)|deals|discards)\b|(explores|proliferate) <again>|<already> dealt/,
  /<both> (own and|gain)\b|<back> on top|<once> for each|<total> (number|amount|life)\b/,
  /<that's> (tapped|attacking|blocking|attached|enchanted)\b/,
  /\bbut not more <life> than /,
  /\b(color|type|damage) <that> [^.]* (could|would) |\bexcept <that> |<that> (the spell could|died this way)/,
  /\b(only|spent|this mana|or) <to> (cast|activate) |n't <of> (the chosen|a type chosen)/,
  /\bupkeep <steps?>|\bcombat <phase>|\bduring <any> upkeep|\bis <exactly> \d|<chosen> at random/,
  // The second half of a sentence need not repeat the first one's subject, verb or conjunction.
  /\b(and|then) <(it|he|she|they)> \w|\b(would|named|can't)\b[^.]*, <(it|they)> \w/,
  /\band <(has|have|gains?)> |\bor <(if|when|from|are)> |\bdies, <or> /,
  /\band <(put|return)> (the other|the rest|all other)/,
  /<(has|have)> (lost|gained|cast|drawn)\b|<they> (\w+ed|drew) this way/,
  /\bown <that> (you|your opponents) control/,
  // "Any number" may be none (107.1c).
  /\byou <may> put any number of them into your hand/,
  /\bin addition to <paying> (its|their) other costs|\blook at <the> cards exiled|— <they> exile cards from the top of their/,
  // An instruction with no subject is for you.
  /(^|[,:] )<you> control target (player|opponent) during|, or <you> (create|draw) /,
  pattern`${CLAUSE}<you> ${ORDERS}\b`,
  /(\band|\bthen|,) <you> (may|can|can't) /,
  // A plural with no article means all of them, and some nouns are their own plural.
  /<all> (?!but\b|of\b|the\b|damage\b|combat\b|colors\b|creature types\b|counters\b)/,
  /\b(on|untap) <each> (other )?(merfolk|myr)\b|\band <each> (player|planeswalker|opponent)\b/,
  /(?<!for |of |on |to )<each> (equal|get|gain|have|deal|become|draw|discard|lose|sacrifice|mill|manifest|put|with)\b/,
  /^<each> [\w ]*spell ((you|a player) casts?|costs) /,
  /beginning of <each> (upkeep|end step|combat|postcombat)|\bfor each <of> your opponents/,
  // A relative pronoun may be left out, and so may a verb or a possessive that would be repeated.
  /\b(own|choice|graveyard) <that> (you|your|one of)\b|\bthan they <do> |\byour hand, <your> graveyard/,
  // A flavour word inside a quotation (207.2d).
  /"[\w' ]*<[\w']+>[\w' ]* — when/,
];

/** They repeat what the words around them say. */
const IMPLIED = [
  // What an Aura returns to the battlefield is a card.
  /(return|put) enchanted creature <card> (to|onto) the battlefield/,
  // Only spells are cast, and only cards have names to choose (201.4) or lie in a library.
  /\bcasts? (an?|another) [^.:]*<spell>|<spells?> (you|you've) cast|<spells> cast before/,
  /\b(a|chosen) <card> name|\bthose \w+ <cards>|\b(the|that) creature <card>|\bexiled <creature> card's (power|toughness)/,
  /<your> opponents|\bthat <player's> library|\btheir <owner(s'|'s)> (hand|graveyard)/,
  // A card is in its owner's hand, and a player has only the cards in their own.
  /\bthis (card|creature) from <your> hand|\b(have|has) [^.,]*\bcards in <(your|their)> hand/,
  // With no subject, the first of two villainous options is the facing player's, and a bare command is yours.
  /\bvillainous choice — (<they> |[^.]*, or <you> (create|draw)\b)/,
  // The player was the last one spoken of, and has cast one already.
  /\bif the <first> player does|\bthis turn can't cast <additional> /,
  /\bexiled from <their> hand this way/,
  /\bone \S+ counter and you can't get <additional> /,
  // What is entering is not there yet, and what has been done "this turn" has been done already.
  /\byou <already> control|\bhas <already> attacked|\bmay <each> |<the> loyalty abilities|<different> kinds? of counters?/,
  /\bwith \w+ <abilities>|\bis <still> on the battlefield|\bdeals damage to a creature, [^.]*\bthe <other> creature/,
  /\bthat (permanent <card>|artifact <token> produced)/,
  // An Aura enchants one thing, by one enchant ability.
  /\b(return|put) enchanted creature <card> |\bloses "enchant <creature> card in a graveyard"/,
  /'s power and <its> toughness|\bequal to the damage <dealt> /,
  // A token with no colour named has none (111.3).
  /\b(creates?|plus) [^.]*<colorless> [^.]*\btokens?\b/,
  // What an effect gives comes on top of what the rules or other effects give.
  /\b(draws?|adds?|gets|plus|put|with) (an|two|three|x|a number of) <additional> /,
  /\bmana of any <one> color|<different> (mana value|power|color)s? among/,
  /\bnext <turn's> upkeep|\bwhen you <next> |\bdealt <damage> this way/,
  // To set power and toughness is to set the base (613.4b).
  /<base> (power|toughness) (and (base )?toughness )?(each equal|is equal|becomes? equal)/,
  /<activated> abilities [^.]*\b(be activated|to activate)/,
  /(\bmay |\bor |, |—)<pay> \{/,
  // The last noun of a list serves them all.
  /<(counter|token|spells?|cards?)>,? (or|and|and\/or) |<(counter|token)>, an? /,
  /\b(or|and) an? [^.,]*<token>|, or (an? )?[\w +/]+ <counter>|\bcounter or an? \S+ <counter>/,
  /\ban? \w+ <card>, an? \w+ card\b/,
  /\band\/or <your> graveyard/,
  /\bequip [^.]*<creature>|\bother <(creature|land)> types|\b(sorcery|from an artifact) <source>|\bstill a (<\w+> land|\w+ <land>)/,
  /\b(power|toughness)\b[^.]*'s <\1>/,
  /\bblocked by an? [^.]*\bthe <other> creature|<other> [^.]*\bcast before it/,
];

/**
 * These say which thing is meant where only one can be. They may go, but they must be read: with the other word in
 * their place, the paragraph has to change or be refused.
 */
const CONFIRMING: [RegExp, string][] = [
  [pattern`\b(the|those|that|all) <${PARTICIPLES}> \w`, 'destroyed'],
  [/\b(the|those|that) <(land|creature)> cards?\b/, 'planeswalker'],
  [/<[a-z]+> counters? removed this way/, 'doom'],
  [/\b(the exiled|those|that) (nonland )?<(nonland|permanent|artifact)> (permanent )?(cards?|token)\b/, 'snow'],
  [/\b(\w+) \w+( card)? or <\1> /, 'snow'],
];

const MEANINGLESS = [...GRAMMAR, ...IMPLIED];

/** The change to make in place of this one: itself, another word for the deleted one, or none. */
export function meaningfulChange(mutation: Mutation): Mutation | undefined {
  const { before, word, after, isNumber } = mutation;
  // Decks are not checked.
  if (/^(Companion — |A deck can have )/.test(before)) return undefined;
  if (isNumber) return mutation;
  const marked = `${before}<${word}>${after}`.toLowerCase();
  if (MEANINGLESS.some((place) => place.test(marked))) return undefined;
  const [, other] = CONFIRMING.find(([place]) => place.test(marked)) ?? [];
  return other ? { ...mutation, text: `${before}${other}${after}` } : mutation;
}
