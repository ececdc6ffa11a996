import { ANYTHING, and, is, matches, not, or, related, slot, whose, within } from '../../../model/build.js';
import { EACH, type Filter } from '../../../model/query.js';
import { ORIGINS, type Zone } from '../../../model/zones.js';
import { list, map, type Phrase, phrase, refuse, rule, series, word, words } from '../../parse/combinators.js';
import { playerFilterPossessive } from './players.js';

/** A zone as the words name it: "your graveyard", "exile". */
export interface NamedZone {
  zones: Zone[];
  /** What its owner must be like. Absent: anyone's. */
  owner?: Filter;
  /** In place of `owner`: what a card is like if it is in this one's zone and not another's. */
  holds?: Filter;
}

/** The zones that each player has one of. */
export const ownedZone: Phrase<Zone> = words<Zone>({
  'graveyard(s)': 'graveyard',
  'hand(s)': 'hand',
  'library|libraries': 'library',
});

export const namedZone: Phrase<NamedZone> = rule<NamedZone>(() => [
  phrase`${playerFilterPossessive} ${list(ownedZone, 'or|and/or')}`((owner, zones) => ({ zones, owner })),
  phrase`[all] ${playerFilterPossessive} ${ownedZone} and/or|or ${playerFilterPossessive} ${ownedZone}`(
    (owner, first, same, second) =>
      JSON.stringify(owner) === JSON.stringify(same)
        ? { zones: [first, second], owner }
        : refuse('The zones have different owners.'),
  ),
  phrase`a|all|any|each ${ownedZone}`((zone) => ({ zones: [zone] })),
  word('graveyards', { zones: ['graveyard'] }),
  word('hand', { zones: ['hand'] }),
  words<NamedZone>({
    exile: { zones: ['exile'] },
    'the battlefield': { zones: ['battlefield'] },
    'the command zone': { zones: ['command'] },
    'the stack': { zones: ['stack'] },
    'outside the game': { zones: ['outside'] },
  }),
  phrase`all ${series(ownedZone, 'and')}`((zones) => ({ zones })),
]);

export const ownedBy = ({ owner, holds }: NamedZone): Filter => holds ?? (owner ? whose('owner', owner) : ANYTHING);

/** "Their hand", said of whoever casts or controls the card. */
export const OWN_HAND: NamedZone = {
  zones: ['hand'],
  holds: { kind: 'where', condition: matches(related('owner', slot(EACH)), is(related('controller', slot(EACH)))) },
};

/** "Anywhere other than your hand" takes in the hands of others. */
export function otherPlaces(named: NamedZone): NamedZone[] {
  const others: NamedZone = { zones: ORIGINS.filter((zone) => !named.zones.includes(zone)) };
  return named.owner || named.holds ? [others, { zones: named.zones, holds: not(ownedBy(named)) }] : [others];
}

/** Of a spell, or of what it became. */
export const castOutOf = (named: NamedZone): Filter => and({ kind: 'cast', from: named.zones }, ownedBy(named));
export const castElsewhere = (named: NamedZone): Filter => or(...otherPlaces(named).map(castOutOf));

export const inside = (named: NamedZone): Filter => and(within(...named.zones), ownedBy(named));

/** "In your graveyard", "from exile", "on the battlefield". */
export const whereabouts: Phrase<Filter> = rule(() => {
  const one = phrase`in|from|on ${namedZone}`(inside);
  const both = phrase`from ${playerFilterPossessive} ${series(ownedZone, 'and')}`((owner, zones) =>
    inside({ zones, owner }),
  );
  return [one, both, map(series(one, 'or|and/or|and'), (places) => or(...places))];
});
