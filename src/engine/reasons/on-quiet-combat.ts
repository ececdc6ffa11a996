import type { TriggeredAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import { isSelf, perNode } from '../../model/walk.js';
import { eventOf } from '../combat/constraints.js';
import type { Pairing } from '../combat/declaration.js';
import { ATTACKING, type Side } from '../combat/declare.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, listNames, nameOf, speltAbility } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, controllerOf, type InForce } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { attackOf } from '../query/relations.js';
import { hasKeyword } from '../query/traits.js';
import { factsOfCondition } from './facts.js';
import { isAction } from './hindsight.js';
import { keywordRule } from './keyword-rules.js';
import { narrowMiss } from './narrow-miss.js';
import { aside } from './remark.js';

// A creature is in combat, and its own ability for that does not trigger.

/** The request is one attack and nothing else, so it asks about the creatures in it. */
export function isBareCombat({ run: { log } }: Game): boolean {
  const attacks = log.filter(({ type }) => type === 'attacked').length;
  return attacks <= 1 && !log.some((it) => isAction(it) || it.type === 'triggered' || it.type === 'turnBegan');
}

/** The same, where nothing has called for a remark either. */
export const hasNoOtherPoint = (game: Game): boolean =>
  isBareCombat(game) && !game.run.remarks?.some((it) => it.words());

const OF_COMBAT: readonly EventPattern['type'][] = ['attacked', 'blocked', 'becameBlocked', 'remainedUnblocked'];

const isOfOwnCombat = ({ type, subject, other, source, combat }: EventPattern): boolean =>
  OF_COMBAT.includes(type) ? isSelf(subject) || isSelf(other) : combat === true && isSelf(source);

const waitsForOwnCombat = perNode(({ on }: TriggeredAbility) => on.length > 0 && on.every(isOfOwnCombat));

/** What these keywords ask for is not printed. */
const UNMET: Readonly<Record<string, string>> = {
  training: 'no creature with greater power attacks with it',
  dethrone: 'it does not attack the player with the most life',
};

/** It ends at a comma that is in no name and no list. */
const TRIGGER_CONDITION = /\bWhen(?:ever)? .+?(?=, (?![A-Z]|the [A-Z]|or |non|[\w-]+, or ))/;

const COMPANY = /\band at least\b/;

/** The empty text if it fails a detail that takes too many words. */
function whyUnfit(game: Game, side: Side, declared: readonly Pairing[], on: EventPattern, frame: Frame) {
  const events = declared.map((it) => eventOf(game, side, it));
  if (events.some((it) => eventMatches(game, it, on, frame))) return undefined;
  const miss = events.map((it) => narrowMiss(game, it, on, frame)).find(Boolean);
  const { source, ability, controller } = frame;
  const others = declared.map(({ creature }) => creature).filter((it) => it !== source);
  const needsCompany = side === ATTACKING && COMPANY.test(ability?.text ?? '');
  if (!miss)
    return needsCompany && others[1] && controllerOf(game, others[1]) === controller && !attackOf(game, source)
      ? `${nameOf(game, source)} itself does not attack`
      : undefined;
  const known = UNMET[ability?.keyword ?? ''] ?? miss.fact;
  if (known || miss.unfit || !on.while) return known ?? '';
  if (!needsCompany) return factsOfCondition(game, on.while, frame)[0]?.text ?? 'that condition is not met';
  return others.length > 1 ? '' : others[0] ? `only ${listNames(game, others)} attacks with it` : 'it attacks alone';
}

/** It waits to be blocked and is not, or to get through and does not. */
function whyOtherwise(game: Game, attacker: GameObject, on: readonly EventPattern[]): string | undefined {
  const attack = attackOf(game, attacker);
  const needsBlock = on.some(
    ({ type, subject }) => type === 'becameBlocked' || (type === 'blocked' && !isSelf(subject)),
  );
  const needsNone = on.every(
    ({ type, subject }) =>
      type === 'remainedUnblocked' ||
      (type === 'damageDealt' && subject?.kind === 'in' && subject.places[0] === 'players'),
  );
  if (!attack || on.some(({ type }) => type === 'attacked') || !(attack.blocked ? needsNone : needsBlock))
    return undefined;
  if (!attack.blocked) return 'it is not blocked';
  return hasKeyword(game, attacker, 'trample') && on[0]?.type === 'damageDealt' ? undefined : 'it is blocked';
}

function tell(game: Game, { object, ability, grant }: InForce<TriggeredAbility>, why: string, isPlain: boolean): void {
  const idle = `${abilityName(game, object, ability)} does not trigger`;
  const [condition] = TRIGGER_CONDITION.exec(speltAbility(game, ability, object, grant)) ?? [];
  const words = ability.keyword
    ? why && `${idle}, as ${why}`
    : condition && `${idle}: it says "w${condition.slice(1)}"${why && `, and ${why}`}`;
  if (!words) return;
  const { log } = game.run;
  aside(game, keywordRule(ability) ?? '603.2', () => {
    const isHeard = log.some(
      ({ type, source }) => source === object.id && (type === 'triggered' || type === 'notTriggered'),
    );
    return isHeard || (isPlain && !isBareCombat(game)) ? undefined : words;
  });
}

/** Called once attackers or blockers have been declared, if only none. */
export function remarkOnQuietInCombat(game: Game, side: Side, declared: readonly Pairing[]): void {
  for (const inForce of abilitiesInForce(game, 'triggered')) {
    const { object, ability, grant } = inForce;
    if (!waitsForOwnCombat(ability) || ability.text.includes('attacks alone')) continue;
    const frame = newFrame(object, controllerOf(game, object), ability, grant);
    const unfit = ability.on
      .filter(({ type }) => type === side.event)
      .map((on) => whyUnfit(game, side, declared, on, frame))
      .find((it) => it !== undefined);
    const why = unfit ?? (side === ATTACKING ? undefined : whyOtherwise(game, object, ability.on));
    if (why !== undefined) tell(game, inForce, why, unfit === undefined);
  }
}
