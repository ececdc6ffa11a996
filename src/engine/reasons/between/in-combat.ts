import { flatMap } from '../../../model/lists.js';
import { isSelf } from '../../../model/walk.js';
import type { GameEvent } from '../../game/event.js';
import { newFrame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { GameObject, Held } from '../../game/object.js';
import type { LogEntry } from '../../game/run.js';
import type { Attack, Combat } from '../../game/turn.js';
import { activeEffects } from '../../layers/index.js';
import { eventMatches } from '../../query/pattern.js';
import { rulesFor } from '../../query/rules.js';
import { MOST_READ } from '../hindsight.js';
import { keywordRule } from '../keyword-rules.js';
import {
  type Change,
  changeWords,
  gainedOf,
  hasLostAll,
  lostOf,
  ofNewShape,
  type Row,
  type Ruling,
  ruling,
  type Stake,
  stake,
} from './change.js';

// Attackers or blockers have been declared, or damage has been dealt, and then a creature changes.

export const MOST_FIGHTERS = 6;

const thisCombat = ({ history }: Game): GameEvent[] => {
  const recent = history.thisTurn.slice(-MOST_READ);
  // Only attacks and blocks are marked as past, so damage counts from the first that is not.
  const start = recent.findIndex(({ type, pastCombat }) => type === 'attacked' && !pastCombat);
  return recent.slice(Math.max(start, 0));
};

export function restOfCombat({ later }: Change): LogEntry[] {
  const entries = later();
  const end = entries.findIndex(({ step }) => step === 'endCombat');
  return end < 0 ? entries : entries.slice(0, end);
}

const dealsDamage = (change: Change, { id }: GameObject = change.permanent): boolean =>
  restOfCombat(change).some(({ type, combat, source }) => type === 'damageDealt' && combat && source === id);

/** It goes on to deal its damage, or is still in combat as the request ends. */
export const fightsOn =
  (change: Change, creature = change.permanent) =>
  (): boolean => {
    const { attacks = [], blockers = [] } = change.game.combat ?? {};
    return (
      dealsDamage(change, creature) || blockers.includes(creature) || attacks.some((it) => it.attacker === creature)
    );
  };

const DEEDS: Partial<Record<GameEvent['type'], string>> = {
  attacked: 'the attack',
  blocked: 'the block',
  becameBlocked: 'the block',
  damageDealt: 'the damage',
};

/** It has gained an ability that would have triggered in this combat. */
function lateTrigger({ game, permanent, name, now, gained, later }: Change): Ruling | undefined {
  const missedBy = ({ ability, grant }: Held): string | undefined => {
    if (ability.kind !== 'triggered' || !grant) return undefined;
    const frame = newFrame(permanent, now.controller, ability, grant);
    const isMissed = (event: GameEvent): boolean =>
      !!DEEDS[event.type] && ability.on.some((on) => on.type === event.type && eventMatches(game, event, on, frame));
    const missed = thisCombat(game).find(isMissed);
    return missed && DEEDS[missed.type];
  };
  const held = gained.find(missedBy);
  if (!held) return undefined;
  const words = `${name}'s ${held.ability.keyword ?? 'new ability'} comes too late to trigger on ${missedBy(held)}`;
  const rule = keywordRule(held.ability);
  return ruling(
    rule ? [rule, '603.2'] : '603.2',
    words,
    () => !later().some((it) => it.type === 'triggered' && it.source === permanent.id),
  );
}

function staysInCombat(change: Change): Ruling | false {
  // That an attack stands despite defender is told as damage is dealt.
  if (gainedOf(change, 'defender')) return false;
  const words = `${change.name} is the same permanent though it ${changeWords(change)}, so it stays in combat`;
  return ruling(change.kinds.includes('transformed') ? ['712.18', '506.4'] : '506.4', words, fightsOn(change));
}

/** A guard against targeting, and nothing else that could be the point. */
function onGuard(change: Change): Ruling | false {
  const { name, permanent, kinds, gained, game } = change;
  const guard =
    kinds.length === 1 && gained.length === 1 && game.stack.length === 0 && gainedOf(change, 'hexproof', 'shroud');
  const isHurt = (): boolean => restOfCombat(change).some(({ combat, target }) => combat && target === permanent.id);
  const words = `${name}'s ${guard} does not stop combat damage, which does not target`;
  return !!guard && ruling(guard === 'shroud' ? '702.18a' : '702.11b', words, isHurt);
}

function strikesWithOthers(change: Change): Ruling | false {
  const { game, name, permanent } = change;
  const isInFight = game.combat?.attacks.some(({ attacker, blockers }) =>
    attacker === permanent ? blockers.length > 0 : blockers.includes(permanent),
  );
  const isLost = lostOf(change, 'first strike') && !change.now.keywords.includes('double strike');
  const words = `${name} has lost first strike before any damage is dealt, so it does not strike first`;
  const isLate = (): boolean =>
    dealsDamage(change) && !restOfCombat(change).some(({ step }) => step === 'firstStrikeDamage');
  return !!isInFight && !!isLost && ruling(['702.7b', '510.4'], words, isLate);
}

const FIGHTER: Row<unknown> = {
  lost: strikesWithOthers,
  ...ofNewShape(staysInCombat),
  phasedOut: ({ name }) => ruling(['506.4', '702.26b'], `Phasing out removes ${name} from combat`),
  gained: (change) => lateTrigger(change) ?? onGuard(change),
};

const VIGILANCE = ['702.20b', '508.1f'];

const ATTACKER: Row<Attack> = {
  gained: (change) => {
    const { name, permanent, game } = change;
    const isDeclared = thisCombat(game).some(({ type, subject }) => type === 'attacked' && subject === permanent);
    const words = `${name} stays tapped, as vigilance matters only as attackers are declared`;
    const staysTapped = (): boolean =>
      !change.later().some((it) => it.type === 'untapped' && it.object === permanent.id);
    return isDeclared && permanent.tapped && !!gainedOf(change, 'vigilance') && ruling(VIGILANCE, words, staysTapped);
  },
  lost: (change) => {
    const { name, permanent } = change;
    const only = 'matters only as attackers are declared';
    if (permanent.summoningSick && lostOf(change, 'haste'))
      return ruling(['506.4a', '302.6'], `${name} stays in combat, as haste ${only}`, fightsOn(change));
    const words = `${name} stays untapped, as vigilance ${only}`;
    return (
      !permanent.tapped &&
      !!lostOf(change, 'vigilance') &&
      ruling(VIGILANCE, words, () => !permanent.tapped && !permanent.gone)
    );
  },
};

function attacksOn(change: Change, loner: GameObject): Ruling | false {
  const { game } = change;
  const words = `${nameOf(game, loner)} stays in combat though it is now alone: that counts only as attackers are declared`;
  const [attack, another] = game.combat?.attacks ?? [];
  return attack?.attacker === loner && !another && ruling(['506.4a', '508.1c'], words, fightsOn(change, loner));
}

/** The only company of a creature that can't attack alone. */
const COMPANION: Row<GameObject> = { left: attacksOn, blinked: attacksOn, phasedOut: attacksOn, controller: attacksOn };

function companionStakes(game: Game, attackers: readonly GameObject[]): Stake[] {
  if (attackers.length !== 2) return [];
  const needy = activeEffects(game, 'quota').filter(
    ({ effect: { event, min } }) => event.type === 'attacked' && min && isSelf(event.subject),
  );
  return flatMap(needy, ({ frame: { source } }) =>
    attackers.filter((it) => it !== source).map((it) => stake(COMPANION, it, source)),
  );
}

function blocksOn(change: Change, blocker: GameObject): Ruling | false {
  const { game, name } = change;
  if (blocker.gone || rulesFor(game, 'additionalBlocks', blocker).length > 0) return false;
  const words = `${nameOf(game, blocker)}'s blocks all stand, though ${name} ${changeWords(change)}: their number counts only as blockers are declared`;
  return ruling(['509.1a', '509.1h'], words, fightsOn(change, blocker));
}

/** What has let a creature block several attackers. */
const ENABLER: Row<GameObject> = {
  left: blocksOn,
  phasedOut: blocksOn,
  controller: (change, blocker) => change.permanent !== blocker && blocksOn(change, blocker),
  lost: (change, blocker) => hasLostAll(change) && blocksOn(change, blocker),
};

const enablerStakes = (game: Game, { attacks, blockers }: Combat): Stake[] =>
  flatMap(blockers.slice(0, MOST_FIGHTERS), (blocker) =>
    attacks.filter((it) => it.blockers.includes(blocker)).length > 1
      ? rulesFor(game, 'additionalBlocks', blocker).map(({ frame }) => stake(ENABLER, frame.source, blocker))
      : [],
  );

/** By keyword: its rule, for those that work as damage is assigned or dealt. */
const OF_DAMAGE: Readonly<Record<string, string>> = {
  lifelink: '702.15b',
  deathtouch: '702.2b',
  trample: '702.19b',
  infect: '702.90b',
  'double strike': '702.4b',
};

function afterItsDamage(change: Change, what: string, rule?: string): Ruling {
  const step = change.game.turn.step === 'firstStrikeDamage' ? '510.4' : '510.2';
  const words = `${change.name} has already dealt its combat damage, so ${what} comes too late for that`;
  const dealsMore = (): boolean =>
    (step === '510.4' && change.now.keywords.includes('double strike')) ||
    change.later().some(({ type, source }) => type === 'damageDealt' && source === change.permanent.id);
  return ruling(rule ? [step, rule] : step, words, () => !dealsMore() && change.game.turn.step !== 'firstStrikeDamage');
}

const STRUCK: Row<unknown> = {
  gained: (change) => {
    const keyword = gainedOf(change, ...Object.keys(OF_DAMAGE));
    return !!keyword && afterItsDamage(change, keyword, OF_DAMAGE[keyword]);
  },
  size: (change) =>
    (change.now.power ?? 0) > (change.was.power ?? 0) &&
    change.permanent.damage === 0 &&
    afterItsDamage(change, 'the added power'),
};

export function combatStakes(game: Game, combat: Combat): Stake[] {
  const { step } = game.turn;
  const attacks = combat.attacks.slice(0, MOST_FIGHTERS);
  const fighters = [...attacks.map(({ attacker }) => attacker), ...combat.blockers.slice(0, MOST_FIGHTERS)];
  const stakes = attacks.map((attack) => stake(ATTACKER, attack.attacker, attack));
  if (step === 'declareAttackers' || step === 'declareBlockers')
    return stakes.concat(
      fighters.map((it) => stake(FIGHTER, it, combat)),
      enablerStakes(game, combat),
      companionStakes(
        game,
        combat.attacks.map(({ attacker }) => attacker),
      ),
    );
  const dealt = thisCombat(game).filter((it) => it.type === 'damageDealt' && it.combat);
  return stakes.concat(
    fighters.filter((it) => dealt.some(({ source }) => source === it)).map((it) => stake(STRUCK, it, combat)),
  );
}
