import type { Ability } from '../../../model/ability.js';
import { not, slot, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Amount, Filter } from '../../../model/query.js';
import { SECTORS } from '../../../model/zones.js';
import { type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { innerDuration } from '../durations.js';
import { plain } from './building.js';

// Space sculptor (702.158).

const inSector = (to: Amount): Filter => ({ kind: 'stat', stat: { mark: 'sector' }, op: '=', to });

export const sectorKeywords: Phrase<Ability[]> = rule(() => [plain('space sculptor', ({ bare }) => [bare])]);

export const sectorQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`in the sector of your choice`((scope) => {
    if (!scope.context.resolving || scope.context.targeting) refuse('Nothing can be chosen here.');
    const as = scope.loopSlot();
    const options = SECTORS.map((text, place) => ({ text, effect: { kind: 'note', amount: place + 1, as } as const }));
    scope.first({ kind: 'either', player: YOU, options });
    return inSector(slot(as));
  }),
]);

export const sectorStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`creatures in each sector can be blocked ${innerDuration} only by creatures in the same sector`(() =>
    SECTORS.map((_, place) => ({
      kind: 'forbid',
      event: { type: 'blocked', other: inSector(place + 1), subject: not(inSector(place + 1)) },
    })),
  ),
]);
