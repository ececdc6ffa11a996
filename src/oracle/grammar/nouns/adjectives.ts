import { ANYTHING, and, has, not, or, status, whose, within, YOU_CONTROL } from '../../../model/build.js';
import type { Comparator, Filter, Stat } from '../../../model/query.js';
import { map, type Phrase, phrase, rule, series, token, words } from '../../parse/combinators.js';
import { powerToughness } from '../numbers.js';
import { color, colorNamed, subtypeNamed, supertype, supertypeNamed, typeNamed } from './vocabulary.js';

export const statIs = (stat: Stat, op: Comparator, to: number): Filter => ({ kind: 'stat', stat, op, to });
export const marked = (mark: string): Filter => statIs({ mark }, '>=', 1);
export const paid = (cost: string): Filter => statIs({ paid: cost }, '>=', 1);

/** Rule 700.12. */
export const OUTLAW: Filter = has('subtype', 'Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock');

export const EQUIPPED = whose('attachments', has('subtype', 'Equipment'));
/** Rule 702.62b. */
export const SUSPENDED: Filter = and(within('exile'), has('keyword', 'suspend'), statIs({ counters: 'time' }, '>=', 1));

/** Rule 702.171b. */
export const SADDLED: Filter = {
  kind: 'did',
  role: 'subject',
  event: { type: 'performed', how: 'saddle' },
  period: 'thisTurn',
};

/** Rule 700.6. */
const HISTORIC = or(has('type', 'Artifact'), has('supertype', 'Legendary'), has('subtype', 'Saga'));

/** Rule 700.9. */
const MODIFIED = or(statIs({ counters: 'any' }, '>=', 1), EQUIPPED, {
  kind: 'where',
  condition: {
    kind: 'matches',
    what: { kind: 'related', relation: 'attachments', of: { kind: 'slot', slot: 'each' } },
    filter: and(has('subtype', 'Aura'), YOU_CONTROL),
  },
});

/** What follows "non": "nonblack", "non-Human". */
function negatable(text: string, raw: string): Filter | undefined {
  const hue = colorNamed(text);
  const rank = supertypeNamed(text);
  const type = typeNamed(text);
  const kind = subtypeNamed(raw);
  if (hue) return has('color', hue);
  if (rank) return has('supertype', rank);
  if (type) return has('type', type.word);
  if (kind) return has('subtype', kind.word);
  if (text === 'outlaw') return OUTLAW;
  if (text === 'historic') return HISTORIC;
  return text === 'token' || text === 'attacking' || text === 'blocking' || text === 'commander'
    ? status(text)
    : undefined;
}

const negated: Phrase<Filter> = token(({ raw }) => {
  const rest = /^non-?(.+)/i.exec(raw)?.[1];
  const filter = rest === undefined ? undefined : negatable(rest.toLowerCase(), rest);
  return filter && not(filter);
});

/** Words that can stand before a noun and after "is". */
export const plainAdjective: Phrase<Filter> = rule<Filter>(() => [
  map(color, (letter) => has('color', letter)),
  map(supertype, (name) => has('supertype', name)),
  negated,
  words<Filter>({
    tapped: status('tapped'),
    untapped: not(status('tapped')),
    attacking: status('attacking'),
    blocking: status('blocking'),
    blocked: status('blocked'),
    unblocked: status('unblocked'),
    '(face-down|face down)': status('faceDown'),
    '(face-up|face up)': not(status('faceDown')),
    transformed: status('transformed'),
    'double-faced': status('doubleFaced'),
    colorless: statIs('colors', '=', 0),
    monocolored: statIs('colors', '=', 1),
    multicolored: statIs('colors', '>=', 2),
    historic: HISTORIC,
    modified: MODIFIED,
    enchanted: whose('attachments', has('subtype', 'Aura')),
    equipped: EQUIPPED,
    kicked: paid('kicker'),
    stickered: statIs({ stickers: 'any' }, '>=', 1),
    exiled: within('exile'),
    suspended: SUSPENDED,
    monstrous: marked('monstrous'),
    prepared: status('prepared'),
    goaded: status('goaded'),
    paired: whose('partner', ANYTHING),
    renowned: marked('renowned'),
    saddled: SADDLED,
    foretold: and(within('exile'), marked('foretold')),
    warped: and(within('exile'), marked('warped')),
    suspected: marked('suspected'),
  }),
  phrase`${powerToughness}`(({ power, toughness }) =>
    and(
      { kind: 'stat', stat: 'power', op: '=', to: power },
      { kind: 'stat', stat: 'toughness', op: '=', to: toughness },
    ),
  ),
]);

/** One adjective, or a choice of them: "attacking or blocking", "red or green". */
export const adjective: Phrase<Filter> = rule(() => [
  plainAdjective,
  map(series(plainAdjective, 'or|and/or'), (filters) => or(...filters)),
]);
