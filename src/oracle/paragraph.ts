import type { Ability } from '../model/ability.js';
import type { Zone } from '../model/zones.js';
import type { Bearer } from './binding/scope.js';
import { paragraph } from './grammar/abilities/paragraph.js';
import { BUILT_IN } from './grammar/keywords/names.js';
import { withVariantCounters } from './grammar/statics/same-keywords.js';
import { inHomeZones } from './home-zones.js';
import { recordOrigins } from './origin.js';
import { read } from './parse/read.js';
import { Refusal } from './parse/refusal.js';
import { Remembered } from './remembered.js';
import { nonsenseIn } from './sense/index.js';
import { withoutAbilityWords } from './text/ability-words.js';
import { rearranged } from './text/rearrange.js';
import { withRepeatsWrittenOut } from './text/same-is-true.js';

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

/** Compiles afresh, and records no origins. */
export function readParagraph(text: string, bearer: Bearer): readonly Ability[] {
  const result = read(
    paragraph,
    withRepeatsWrittenOut(rearranged(withoutAbilityWords(text)), (name) => BUILT_IN.includes(name) || name === 'skulk'),
    bearer,
  );
  if (result instanceof Refusal) return [unsupported(text, result.reason)];
  if (/The same is true for [^.]*hexproof/.test(text)) withVariantCounters(result);
  const nonsense = nonsenseIn(result);
  return nonsense ? [unsupported(text, nonsense)] : result.map(inHomeZones);
}

/** The abilities of one normalised paragraph, or one `unsupported` ability. The same text gives the same nodes. */
export function compileParagraph(text: string, bearer: Bearer): readonly Ability[] {
  const { types, part, granted } = bearer;
  return paragraphs.get(`${types.join(' ')}|${part ?? 0}|${granted ?? ''}|${text}`, () => {
    const abilities = readParagraph(text, bearer);
    recordOrigins(abilities, {
      text,
      ...(types.length > 0 && { types }),
      ...(part && { part }),
      ...(granted && { granted }),
    });
    return abilities;
  });
}

/** For a fault outside the text box, such as an unknown card type. */
export function unsupportedLine(text: string, reason: string): Ability {
  const ability = unsupported(text, reason);
  recordOrigins(ability, { text });
  return ability;
}
