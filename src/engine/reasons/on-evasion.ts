import { distinct, mapDefined } from '../../model/lists.js';
import { wantedBy } from '../game/filter-words.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { wordsInPlain } from '../game/plain-words.js';
import type { Attack } from '../game/turn.js';
import { current } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, isType, keywordAbilities } from '../query/traits.js';
import { isSimpleQuestion } from './hindsight.js';
import { hasNoOtherPoint, isBareCombat } from './on-quiet-combat.js';
import { aside, remark } from './remark.js';

// Why a creature can block one that has an evasion keyword.

/** "flying", or "shadow from Shadow Sliver" if it is not its own. */
function held(game: Game, creature: GameObject, keyword: string): string {
  const givers = current(game, creature)
    .abilities.filter(({ ability }) => ability.keyword === keyword)
    .map(({ grant }) => grant?.frame.source ?? creature);
  const [giver = creature] = givers;
  return givers.includes(creature) || giver === creature ? keyword : `${keyword} from ${nameOf(game, giver)}`;
}

/** What lets the blocker past the keyword, in words that follow its name. Nothing if another remark says it. */
type Means = (game: Game, blocker: GameObject, attacker: GameObject) => string | undefined;

const having =
  (keyword: string): Means =>
  (game, blocker) => {
    const words = hasKeyword(game, blocker, keyword) && held(game, blocker, keyword);
    return words ? `has ${words === keyword ? 'it too' : words}` : undefined;
  };

function colored(game: Game, blocker: GameObject, colors: readonly string[]): string | undefined {
  const color = current(game, blocker).colors.find((it) => colors.includes(it));
  return color ? `is ${wordsInPlain([color])}` : isType(game, blocker, 'Artifact') ? 'is an artifact' : undefined;
}

const MEANS: Readonly<Record<string, [rule: string, means: Means]>> = {
  flying: [
    '702.9b',
    (game, blocker) => {
      const own = ['flying', 'reach'].find((it) => hasKeyword(game, blocker, it) && held(game, blocker, it) === it);
      return own && `has ${own === 'flying' ? 'it too' : own}`;
    },
  ],
  horsemanship: ['702.31b', having('horsemanship')],
  shadow: ['702.28b', having('shadow')],
  fear: ['702.36b', (game, blocker) => colored(game, blocker, ['B'])],
  intimidate: [
    '702.13b',
    (game, blocker, attacker) =>
      colored(game, blocker, current(game, attacker).colors)?.replace(/^is (\w+)$/, 'is also $1'),
  ],
  skulk: ['702.118b', () => 'does not have greater power'],
};

function whyNoLandwalk(game: Game, { attacker, defendingPlayer }: Attack, keyword: string): string | undefined {
  const waiver = rulesFor(game, 'ignoreLandwalk', attacker).find(({ effect }) => effect.keyword === keyword);
  if (waiver) return `${nameOf(game, waiver.frame.source)} lets it be blocked as though it did not`;
  const quality = keywordAbilities(game, attacker, keyword)[0]?.ability.quality;
  const land = quality && wantedBy(quality, 1);
  return `${defendingPlayer.id} does not control ${land?.isExact ? land.words.replace(/(?<=[A-Z]\w+) land$/, '') : 'such a land'}`;
}

function whyBlockable(game: Game, attack: Attack, keyword: string): [rule: string, why: string] | undefined {
  const { attacker, blockers } = attack;
  if (keyword === 'menace') return ['702.111b', `and ${blockers.length} creatures block it`];
  if (keyword.endsWith('walk')) return ['702.14c', `but ${whyNoLandwalk(game, attack, keyword)}`];
  const [rule, means] = MEANS[keyword] ?? [];
  if (!rule || !means) return undefined;
  const facts = mapDefined(blockers, (blocker) => {
    const words = means(game, blocker, attacker);
    return words && `${nameOf(game, blocker)} ${words}`;
  });
  return facts.length === blockers.length ? [rule, `but ${listWords(distinct(facts))}`] : undefined;
}

/** Called once blockers have been declared. `isExplained`: a rarer restriction on them has a remark. */
export function remarkOnEvasionMet(game: Game, isExplained: boolean): void {
  for (const attack of game.combat?.attacks ?? []) {
    const { attacker, blockers, band } = attack;
    // It may have been blocked through another member of its band (702.22h).
    if (blockers.length === 0 || band !== undefined) continue;
    for (const keyword of current(game, attacker).keywords) {
      const [rule, why] = whyBlockable(game, attack, keyword) ?? [];
      if (!rule) continue;
      const has = held(game, attacker, keyword);
      const words = `${nameOf(game, attacker)} has ${has}, ${why}, so the block is legal`;
      // These two are in every game, and are the question only where there is no other.
      if (has === 'flying') aside(game, rule, () => (!isExplained && hasNoOtherPoint(game) ? words : undefined));
      else if (has === 'menace') aside(game, rule, () => (isBareCombat(game) ? words : undefined));
      else (isSimpleQuestion(game) ? remark : aside)(game, rule, words);
    }
  }
}
