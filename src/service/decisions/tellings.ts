// How a question of a common shape is told as a deed, given who answered and what.

export const NONE = 'none';

type Telling = (who: string, said: string, ...parts: string[]) => string;

/** "alice puts it there", or "alice does not put it there". */
const whether = (who: string, said: string, verb: string, rest: string): string =>
  `${who} ${said === 'yes' ? (verb === 'have' ? 'has' : `${verb}${/(?:ch|sh|s)$/.test(verb) ? 'es' : 's'}`) : `does not ${verb}`} ${rest}`;

/** The verb with which an option begins, if it is something to do and not a thing. */
const DEED = /^(add|choose|create|discard|exile|get|pay|put|remove|reveal|sacrifice|tap|untap)s?\b/i;
const asInfinitive = (_: string, verb: string): string => `to ${verb.toLowerCase()}`;

const TELLINGS: [RegExp, Telling][] = [
  [
    /^(.+): does .+? choose to (".+")\?$/s,
    (who, said, source, deed) =>
      `${who} chooses ${said === 'yes' ? '' : 'not '}to ${deed}${deed.includes(source) ? '' : ` for ${source}`}`,
  ],
  [/^Does .+? (pay|have|play|reveal|search|vote) (.+)\?$/s, whether],
  [/^(Put|Untap|Take|Begin|Have) (.+)\?$/s, (who, said, verb, rest) => whether(who, said, verb.toLowerCase(), rest)],
  [/^Change (the target of .+) to what\?$/s, (who, said, target) => `${who} changes ${target} to ${said}`],
  [
    /^Change the target of (.+) from (.+)\?$/s,
    (who, said, spell, old) =>
      said === 'yes' ? `${who} chooses a new target for ${spell}` : `${who} leaves ${old} as the target of ${spell}`,
  ],
  [/^Which effect applies first to (.+)\?$/s, (who, said, event) => `${who} applies ${said} first to ${event}`],
  [/^Which .+ does .+ keep, (by the legend rule)\?$/s, (who, said, rule) => `${who} keeps ${said}, ${rule}`],
  [/^Which cost does .+? pay (for .+)\?$/s, (who, said, what) => `${who} pays ${said} ${what}`],
  [/^Splice a card (onto .+)\?$/s, (who, said, onto) => `${who} splices ${said === NONE ? 'nothing' : said} ${onto}`],
  [/^Which face does .+ play\?$/s, (who, said) => `${who} plays ${said}`],
  [/^Which ability of (.+)\?$/s, (who, said, source) => `${who} activates "${said}" of ${source}`],
  [/^Which .+ is the target\?$/s, (who, said) => `${who} targets ${said}`],
  [
    /^In what order does .+ put these abilities on the stack\?/,
    (who, said) => `${who} puts on the stack ${said}; the last resolves first`,
  ],
  [/^(Assign|Divide|Order) (.+)\.$/s, (who, said, verb, what) => `${who} ${verb.toLowerCase()}s ${what}: ${said}`],
  [/^How does .+? cast .+\?$/s, (who, said) => `${who} chooses to ${said.replace(/^Cast /, 'cast ')}`],
  [/^How does .+? pay (for .+)\?$/s, (who, said, what) => `${who} pays ${what} with ${said}`],
  [/^How does .+? vote for (.+)\?$/s, (who, said, source) => `${who} votes for ${said} with ${source}`],
  [
    /^How much life does .+? pay .*?\b(?:mana of|mana for) (.+)\?$/s,
    (who, said, source) => `${who} pays ${said} for ${source}`,
  ],
  [
    /^How many times does .+? pay (.+)\?$/s,
    (who, said, cost) =>
      said === '0' ? `${who} does not pay ${cost}` : `${who} pays ${cost} ${said === '1' ? 'once' : `${said} times`}`,
  ],
  [
    /^Choose which creatures (attack|block), /,
    (who, said, verb) => (said === NONE ? `${who} does not ${verb}` : `${who} declares that ${said}`),
  ],
  [/^Choose a cost to pay (for .+)\.$/s, (who, said, what) => `${who} chooses to ${said} ${what}`],
  [/^Choose one (for .+)\.$/s, (who, said, what) => `${who} chooses ${said.replace(DEED, asInfinitive)} ${what}`],
  [/^Choose any target for (.+?)(?:: ".*|\.)$/s, (who, said, source) => `${who} targets ${said} with ${source}`],
  [
    /^Choose ((?:an?|target) (?!mode).+?)(?:: ".*|\.)$/s,
    (who, said, what) => (said === NONE ? `${who} does not choose ${what}` : `${who} chooses ${said} as ${what}`),
  ],
  [/^Choose (.+?)(?:: ".*|\.)$/s, (who, said, what) => `${who} chooses ${what}: ${said}`],
];

/** With no full stop. Nothing if the prompt has no such shape. */
export function asDeed(prompt: string, who: string, said: string): string | undefined {
  for (const [shape, tell] of TELLINGS) {
    const parts = shape.exec(prompt)?.slice(1);
    if (parts) return tell(who, said, ...parts);
  }
  return undefined;
}
