import type { Ability } from '../model/ability.js';
import type { Zone } from '../model/zones.js';
import type { Bearer } from './binding/scope.js';
import { addEffort, measured, withinEffort } from './effort.js';
import { freeze, type ParagraphTable, thaw } from './frozen.js';
import { nodesUnder, type Origin, recordOrigins, type StoredNode } from './origin.js';
import { openReader, type Reader } from './reader.js';
import { Remembered } from './remembered.js';

const paragraphs = new Remembered<readonly Ability[]>(4000);

const OWN_CARD = '(?:~|this card|this spell)';
const ZONE_HINTS: [Zone, RegExp][] = [
  [
    'graveyard',
    new RegExp(
      String.raw`${OWN_CARD} (?:is in|from) (?:your|a) graveyard|^(?:flashback|unearth|dredge|escape|embalm|eternalize|scavenge|disturb|encore|retrace|jump-start|recover|aftermath|harmonize|mayhem)\b|${OWN_CARD} is put into (?:your|a) graveyard from (?:anywhere|your library)`,
      'i',
    ),
  ],
  [
    'hand',
    new RegExp(String.raw`${OWN_CARD} (?:is in|from) your hand|discard ${OWN_CARD}|^(?:madness|miracle)\b`, 'i'),
  ],
  ['exile', new RegExp(`${OWN_CARD} (?:is exiled|from exile|is suspended)`, 'i')],
  ['command', /command zone/i],
];

function unsupported(text: string, reason: string): Ability {
  const named = ZONE_HINTS.filter(([, hint]) => hint.test(text)).map(([zone]) => zone);
  return { kind: 'unsupported', text, reason, zones: ['battlefield', 'stack', ...named] };
}

let opened: Reader | undefined;

/** The grammar, which is opened when it is first needed. */
export function reader(): Reader {
  opened ??= openReader({ compileParagraph, addEffort });
  return opened;
}

/** Compiles afresh, and records no origins. */
export function readParagraph(text: string, bearer: Bearer): readonly Ability[] {
  const result = reader().paragraph(text, bearer);
  return result.supported ? result.value : [unsupported(text, result.reason)];
}

let table: ParagraphTable | undefined;

/** From now on a paragraph is looked for in `next` before it is read. That saves time, and changes no result. */
export function useParagraphTable(next: ParagraphTable | undefined): void {
  table = next;
}

/** The abilities of one normalised paragraph, or one `unsupported` ability. The same text gives the same nodes. */
export function compileParagraph(text: string, bearer: Bearer): readonly Ability[] {
  const { types, part, granted } = bearer;
  const key = `${types.join(' ')}|${part ?? 0}|${granted ?? ''}|${text}`;
  return paragraphs.get(key, () => {
    const abilities = thawed(key) ?? readAndOffer(key, text, bearer);
    recordOrigins(abilities, {
      text,
      ...(types.length > 0 && { types }),
      ...(part && { part }),
      ...(granted && { granted }),
    });
    return abilities;
  });
}

function thawed(key: string): readonly Ability[] | undefined {
  const frozen = table?.get(key);
  if (!frozen) return undefined;
  addEffort(frozen.effort);
  return withinEffort(undefined, () => thaw(frozen, nodeOfParagraph));
}

function readAndOffer(key: string, text: string, bearer: Bearer): readonly Ability[] {
  const { value, effort } = measured(() => readParagraph(text, bearer));
  table?.set?.(key, freeze(value, effort));
  return value;
}

function nodeOfParagraph({ text, types = [], part, granted, node, index = 0 }: Origin): StoredNode | undefined {
  return nodesUnder(compileParagraph(text, { types, part, granted }))[node][index];
}

/** For a fault outside the text box, such as an unknown card type. */
export function unsupportedLine(text: string, reason: string): Ability {
  const ability = unsupported(text, reason);
  recordOrigins(ability, { text });
  return ability;
}
