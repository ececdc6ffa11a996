import type { Ability, TriggeredAbility } from '../../model/ability.js';
import {
  all,
  and,
  compare,
  count,
  IS_SELF,
  PERMANENT,
  role,
  SELF,
  status,
  YOU,
  YOU_CONTROL,
} from '../../model/build.js';
import type { Modification } from '../../model/continuous.js';
import type { Effect, LastingEffect } from '../../model/effect.js';
import type { EventPattern } from '../../model/event.js';
import { perNode } from '../../model/walk.js';
import { builtIn } from '../game/built-in.js';
import type { Game } from '../game/game.js';

const KEYWORDS = [
  ...['flying', 'first strike', 'double strike', 'deathtouch', 'haste', 'hexproof', 'indestructible'],
  ...['lifelink', 'menace', 'reach', 'shadow', 'trample', 'vigilance'],
];

function giving(keyword: string): Modification {
  const ability: Ability = { kind: 'keyword', keyword, text: keyword.charAt(0).toUpperCase() + keyword.slice(1) };
  const abilities = [builtIn(`counter.${keyword}`, ability)];
  return { kind: 'modify', affected: SELF, changes: [{ kind: 'gain', abilities }] };
}

/** The keywords among them that stand for other abilities (702.83a, 702.147a). */
function givingTriggers(): [string, Modification][] {
  const triggered = (keyword: string, on: EventPattern, effect: Effect): TriggeredAbility => {
    const text = keyword.charAt(0).toUpperCase() + keyword.slice(1);
    return {
      kind: 'triggered',
      text,
      keyword,
      zones: ['battlefield'],
      on: [on],
      body: { kind: 'instruction', text, targets: [], effect },
    };
  };
  const isAlone = compare(count(all(and(PERMANENT, status('attacking')))), '=', 1);
  const boost = builtIn<LastingEffect>('counter.exalted.boost', {
    kind: 'lasting',
    text: 'That creature gets +1/+1 until end of turn.',
    effects: [{ kind: 'modify', affected: role('subject'), changes: [{ kind: 'boost', power: 1, toughness: 1 }] }],
    duration: { kind: 'endOfTurn' },
  });
  const sacrifice: Effect = { kind: 'move', what: SELF, to: { zone: 'graveyard' }, player: YOU, how: 'sacrifice' };
  const decay = builtIn(
    'counter.decayed.sacrifice',
    triggered('decayed', { type: 'stepBegan', steps: ['endCombat'] }, sacrifice),
  );
  const noBlocks = { kind: 'forbid', event: { type: 'blocked', subject: IS_SELF } } as const;
  const gaining = (keyword: string, ...parts: Ability[]): [string, Modification] => {
    const abilities = parts.map((part) => builtIn(`counter.${keyword}.${part.kind}`, part));
    return [keyword, { kind: 'modify', affected: SELF, changes: [{ kind: 'gain', abilities }] }];
  };
  return [
    gaining('exalted', triggered('exalted', { type: 'attacked', subject: YOU_CONTROL, while: isAlone }, boost)),
    gaining(
      'decayed',
      { kind: 'static', text: 'Decayed', keyword: 'decayed', zones: ['battlefield'], effects: [noBlocks] },
      triggered('decayed', { type: 'attacked', subject: IS_SELF }, { kind: 'delayed', ability: decay }),
    ),
  ];
}

/** What each kind of keyword counter does (122.1b). */
export const KEYWORD_COUNTERS: ReadonlyMap<string, Modification> = new Map([
  ...KEYWORDS.map((keyword): [string, Modification] => [keyword, giving(keyword)]),
  ...givingTriggers(),
]);

const givingAll = perNode(
  (abilities: readonly Ability[]): Modification => ({
    kind: 'modify',
    affected: SELF,
    changes: [{ kind: 'gain', abilities: [...abilities] }],
  }),
);

/** What a counter such as "hexproof from black" does (122.1b). */
export function variantCounter(game: Game, kind: string): Modification | undefined {
  const abilities = kind.startsWith('hexproof from ') ? game.run.readKeyword(kind) : undefined;
  return abilities?.every((ability) => ability.kind === 'keyword') ? givingAll(abilities) : undefined;
}

/** What one counter of a kind such as "+1/+1" adds to power and toughness (122.1a). */
export function boostOfCounter(kind: string): readonly [number, number] | undefined {
  if (kind === '+1/+1') return [1, 1];
  const match = /^([+-]\d+)\/([+-]\d+)$/.exec(kind);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}
