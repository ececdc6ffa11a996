import { subtypeNamed } from './type-words.js';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A subtype with its capital, or the word as it is. */
const asSubtype = (word: string): string => (subtypeNamed(capitalised(word)) ? capitalised(word) : word);

const modes = (_: string, head: string, list: string): string =>
  [
    head,
    ...list
      .replace(/\.$/, '')
      .split(/; (?:or|and\/or) /)
      .map((mode) => `• ${capitalised(mode)}.`),
  ].join('\n');

type Rewrite = [RegExp, (found: string, ...parts: string[]) => string];

const to =
  (text: string) =>
  (_: string, ...parts: string[]): string =>
    text.replace(/\$(\d)/g, (__, place: string) => parts[Number(place) - 1] ?? '');

/** How people write what Oracle text has one way to say. Each has only that meaning. */
const LOOSE_WORDING: Rewrite[] = [
  [/\bcan ?not\b/g, to("can't")],
  [/; otherwise,? /g, to('. Otherwise, ')],
  [/\b(do|does|did|is|are|was|were|has|have) not\b/g, to("$1n't")],
  [/\buntil (?:the end of(?: the| this)?|end of the) turn\b/g, to('until end of turn')],
  [/\bAt the start of\b/g, to('At the beginning of')],
  [/\b(?:attacks each turn|must attack each (?:turn|combat)) if able\b/g, to('attacks each combat if able')],
  [/^While /, to('As long as ')],
  [/^(?!When|At |If )([^:"]*\b(?:has|have|gets?) [^.:"]*) while /, to('$1 as long as ')],
  [/\b(gain|have) ([+-]\d+\/[+-]\d+)(?! counter)/g, to('get $2')],
  [/\b(gains|has) ([+-]\d+\/[+-]\d+)(?! counter)/g, to('gets $2')],
  [/(^|[.:•] )Deal (\S+ damage)\b/g, to('$1~ deals $2')],
  [/, deal (\S+ damage)\b/g, to(', ~ deals $1')],
  [/\b(When|Whenever) this (enters|dies|attacks)\b/g, to('$1 ~ $2')],
  [/\bis targeted by\b/g, to('becomes the target of')],
  [/\btakes damage\b/g, to('is dealt damage')],
  [/\b(?:cmc|CMC)\b/g, to('mana value')],
  [
    /\bwith (\d+ or (?:less|greater|more)) (power|toughness)\b/g,
    (_, size = '', stat) => `with ${stat} ${size.replace('more', 'greater')}`,
  ],
  [/\b([Ss]earch|of|into) your deck\b/g, to('$1 your library')],
  [/\bowners (hand|library|graveyard|control)\b/g, to("owner's $1")],
  [
    /\b([Yy]our|all your) (creatures|lands|artifacts)\b/g,
    (_, whose = '', noun) => `${whose.startsWith('all') ? 'all ' : ''}${noun} you control`,
  ],
  [/\b([Mm]ills? \d+)(?=[.,]|$)/g, to('$1 cards')],
  [/\b([Cc]reates? \w+ (?:Treasure|Food|Clue|Blood))s?(?=[.,]|$)/g, to('$1 token')],
  [/(\d\/\d+ (?:(?!creature|Vehicle|Spacecraft)[\w-]+ )+?)(tokens?)\b/g, to('$1creature $2')],
  [/(?<=\b[Oo]ther |\d\/\d+ (?:white|blue|black|red|green|colorless) )[a-z]+/g, asSubtype],
  [/^(Equip|Ward|Cycling|Kicker):? (?:(\d+)|(\{.*\}))$/, (_, name, size, cost) => `${name} ${cost ?? `{${size}}`}`],
  [/^(?:T|Tap):/, to('{T}:')],
  [/^(Choose (?:one|two|one or both) —) ([^•\n]*; (?:or|and\/or) [^\n]*)$/, modes],
  // A list with no comma before its last item.
  [/\b(\w+, \w+(?: strike)?) (and|or) (?=\w+(?: strike)?(?:[.,]| until|$))/g, to('$1, $2 ')],
  [/^((?:When|Whenever|At) .*|.*: .*|.* (?:you|a|an|target) .*)(?<=[\w}])$/, to('$1.')],
];

/** Some of the patterns take time that grows faster than the text. */
const LONGEST = 600;

/** The paragraph as Oracle text would have it. It is tried only if the paragraph is not understood as it stands. */
export const tightened = (text: string): string =>
  text.length > LONGEST ? text : LOOSE_WORDING.reduce((result, [from, rewrite]) => result.replace(from, rewrite), text);
