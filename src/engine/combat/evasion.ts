import type { Ability } from '../../model/ability.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { Attack } from '../game/turn.js';
import { controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, isProtectedFrom, isType, permanents } from '../query/traits.js';
import { whoTook } from '../reasons/lost-abilities.js';
import { keywordAgainst } from '../stack/targeting.js';

type Allows = (game: Game, blocker: GameObject, attacker: GameObject) => boolean;

const has =
  (...keywords: string[]): Allows =>
  (game, blocker) =>
    keywords.some((keyword) => hasKeyword(game, blocker, keyword));

const artifactOrColored = (game: Game, blocker: GameObject, colors: readonly string[]): boolean =>
  isType(game, blocker, 'Artifact') || current(game, blocker).colors.some((color) => colors.includes(color));

const powerOf = (game: Game, creature: GameObject): number => current(game, creature).power ?? 0;

/** Which creatures can block one that has the keyword. */
const EVASION: Readonly<Record<string, { rule: string; only: string; allows: Allows }>> = {
  flying: { rule: '702.9b', only: 'with flying or reach', allows: has('flying', 'reach') },
  horsemanship: { rule: '702.31b', only: 'with horsemanship', allows: has('horsemanship') },
  shadow: {
    rule: '702.28b',
    only: 'with shadow',
    allows: (game, blocker) => hasKeyword(game, blocker, 'shadow') || rulesFor(game, 'blockShadow', blocker).length > 0,
  },
  fear: {
    rule: '702.36b',
    only: 'that is black or an artifact',
    allows: (game, blocker) => artifactOrColored(game, blocker, ['B']),
  },
  intimidate: {
    rule: '702.13b',
    only: 'that is an artifact or shares a color with it',
    allows: (game, blocker, attacker) => artifactOrColored(game, blocker, current(game, attacker).colors),
  },
  skulk: {
    rule: '702.118b',
    only: 'with no greater power',
    allows: (game, blocker, attacker) => powerOf(game, blocker) <= powerOf(game, attacker),
  },
};

/** The landwalk ability that keeps the attacker from being blocked (702.14c). Its quality describes the land. */
function landwalkOf(
  game: Game,
  { attacker, defendingPlayer }: Attack,
): { keyword: string; land: GameObject } | undefined {
  const { abilities, controller } = current(game, attacker);
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'keyword' || !ability.keyword.endsWith('walk')) continue;
    if (rulesFor(game, 'ignoreLandwalk', attacker).some(({ effect }) => effect.keyword === ability.keyword)) continue;
    const { quality, keyword } = ability;
    const frame = newFrame(attacker, controller, ability, grant);
    const land = permanents(game).find(
      (it) => quality && controllerOf(game, it) === defendingPlayer && matches(game, it, quality, frame),
    );
    if (land) return { keyword, land };
  }
  return undefined;
}

/** Words on a keyword that is printed on the blocker, and that it no longer has. */
function lostBy(game: Game, blocker: GameObject, keyword: string): string {
  const isMeant = (ability: Ability): boolean =>
    ability.keyword === keyword || (keyword === 'flying' && ability.keyword === 'reach');
  const lost = current(game, blocker).copiable.abilities.some(isMeant) && whoTook(game, blocker, isMeant);
  return lost ? `, and ${lost.detail}` : '';
}

/** A sentence, after a full stop, on what gave the attacker a keyword that it does not print. */
export function givenBy(game: Game, attacker: GameObject, keyword: string): string {
  const held = current(game, attacker).abilities.filter(({ ability }) => ability.keyword === keyword);
  const givers = held.map(({ grant }) => grant?.frame.source);
  const [giver] = givers;
  if (!giver || givers.includes(undefined)) return '';
  return `. The attacker has it because of ${giver === attacker ? 'an ability of its own' : nameOf(game, giver)}`;
}

interface Evaded {
  rule: string;
  why: string;
  /** What a refusal adds to that. */
  more?(): string;
}

/** The keyword that keeps this creature from blocking that attacker, with its rule. */
export function evasionOf(game: Game, blocker: GameObject, attack: Attack): Evaded | undefined {
  const { attacker } = attack;
  for (const keyword of current(game, attacker).keywords) {
    const evasion = EVASION[keyword];
    if (evasion && !evasion.allows(game, blocker, attacker))
      return {
        rule: evasion.rule,
        why: `the attacker has ${keyword}, so only a creature ${evasion.only} can block it${lostBy(game, blocker, keyword)}`,
        more: () => givenBy(game, attacker, keyword),
      };
  }
  if (hasKeyword(game, blocker, 'shadow') && !hasKeyword(game, attacker, 'shadow')) {
    return { rule: '702.28b', why: 'a creature with shadow blocks only creatures with shadow' };
  }
  if (isProtectedFrom(game, attacker, blocker))
    return { rule: '702.16f', why: `the attacker has ${keywordAgainst(game, attacker, 'protection', blocker)}` };
  const landwalk = landwalkOf(game, attack);
  return landwalk
    ? {
        rule: '702.14c',
        why: `the attacker has ${landwalk.keyword}, and ${attack.defendingPlayer.id} controls such a land`,
        more: () => `: ${nameOf(game, landwalk.land)}`,
      }
    : undefined;
}
