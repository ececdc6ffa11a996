// An ability that has just been named is "the ability", as it would be in speech.

/** A quotation is matched too, so that nothing in it is taken for a mention. */
const MENTION = /"[^"]*"|\babilit(?:y|ies)\b/g;

/** These may tell of another ability of the same card, or need its name for an "its". */
const OF_ANOTHER = /^ (?:does not (?:trigger|apply)|\w+ its )/;

/** "its ability" and "its ward ability", which a passage says only of its own. */
const ITS = /\bits (?:[\w+−-]+ ){0,2}$/;

/** After other words, as in "the copy of Memnite's ability", the name may be a part of another's. */
const BEFORE_A_NAME = /(?:^|[.,:] |\b(?:[Aa]s|and|but|so|[Ff]or|while|that|stop|triggers|activates?|[Ww]hen) )$/;

const CONDITION = /^For the ability, ("[^"]*") is /;

/** Whether the reader has the passage's own ability in mind. */
interface Mind {
  isKnown: boolean;
}

function shortened(words: string, names: readonly string[], mind: Mind): string {
  let told = '';
  let from = 0;
  for (const { 0: word, index } of words.matchAll(MENTION)) {
    if (word.startsWith('"')) continue;
    const end = index + word.length;
    const name = names.find((it) => words.endsWith(it, end));
    const start = end - (name?.length ?? 0);
    const isOwn = !!name && !OF_ANOTHER.test(words.slice(end)) && BEFORE_A_NAME.test(words.slice(0, start));
    if (isOwn && mind.isKnown) {
      told += `${words.slice(from, start)}${words.endsWith('. ', start) ? 'The' : 'the'} ability`;
      from = end;
    }
    const lead = words.slice(0, index);
    mind.isKnown = isOwn || (told === '' && ITS.test(lead)) || (mind.isKnown && /\b(?:the|its) $/i.test(lead));
  }
  return (told + words.slice(from))
    .replace(CONDITION, "the ability's condition $1 is ")
    .replace(/(ability triggers(?: \([^)]*\))?, but) the ability /, '$1 ');
}

/** `names` are what the sentences of one passage may call its ability. */
export function withAbilityKnown(sentences: string[], names: readonly string[]): string[] {
  if (names.length === 0 || (sentences.length < 2 && !sentences[0]?.includes(', but '))) return sentences;
  const mind = { isKnown: false };
  return sentences.map((words) => (words.includes('abilit') ? shortened(words, names, mind) : words));
}
