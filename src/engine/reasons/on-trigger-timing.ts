import type { TriggeredAbility } from '../../model/ability.js';
import { perNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import type { Match } from '../triggers/match.js';
import { hasKind } from './gloss.js';
import { isSimpleQuestion, loggedAfter, MOST_READ } from './hindsight.js';
import { aside } from './remark.js';

// What comes between the triggering of an ability and its going on the stack.

const OF_SIZE = /\b(?:power|toughness|counters?|fights?|damage)\b/;
const OF_CARDS = /\b(?:cards?|library|hand|graveyard|scry|surveil|draw)\b/;

/** By what a resolution goes on to do: the words of an ability to which that could make a difference. */
const BEARS_ON: Readonly<Record<string, RegExp>> = {
  effectBegan: OF_SIZE,
  countersAdded: /\b(?:power|toughness|counters?|fights?|damage|[Uu]ndying|[Pp]ersist)\b/,
  damageDealt: /\b(?:life|counters?|gets?)\b/,
  lifeLost: /\blife\b/,
  cardDrawn: OF_CARDS,
  zoneChanged: /./,
};

/** If the resolution goes on to do something else, a player may hope that the ability comes first. */
function onWaiting(game: Game, { ability, frame }: Match, event: Proposal, resolving: GameObject): void {
  const { length } = game.run.log;
  const { type, how } = event;
  const resolved = game.run.log.slice(-MOST_READ).findLast((it) => it.type === 'resolved')?.seq;
  const isOtherDeed = (it: LogEntry): boolean =>
    it.cause === resolved &&
    it.type !== type &&
    it.type !== event.within?.type &&
    BEARS_ON[it.type]?.test(ability.text) === true &&
    it.from !== 'stack';
  aside(game, '603.3', () => {
    const later = loggedAfter(game, length);
    const end = later.findIndex((it) => it.type === 'putOnStack' || it.how === 'resolve' || it.rule.startsWith('704'));
    const rest = later.slice(0, Math.max(end, 0));
    const goesOn =
      rest.some((it) => (it.type === 'spellCast' && type !== it.type) || (it.how === 'discard' && how !== it.how)) ||
      (rest.some(isOtherDeed) && isSimpleQuestion(game));
    if (!goesOn) return undefined;
    if (resolving.kind === 'ability' && resolving.item?.frame.source === frame.source)
      return `${nameOf(game, frame.source)}'s new trigger waits until the ability that set it off has finished resolving`;
    return `${abilityName(game, frame.source, ability)} waits until ${nameOf(game, resolving)} has finished resolving`;
  });
}

const mightRescue = perNode((ability: TriggeredAbility) => hasKind(ability.body, 'addCounters', 'lasting', 'gainLife'));

/** It gives a bonus to each of some creatures, or has some of them sacrificed. */
const reachesCreatures = perNode(
  (ability: TriggeredAbility) =>
    (hasKind(ability.body, 'addCounters', 'lasting') && hasKind(ability.body, 'all')) ||
    /, [^.]*\bsacrifices /.test(ability.text),
);

const isDeath = ({ rule }: LogEntry): boolean => /^704\.5[fgh]$/.test(rule);

/** What dies of the same damage, or loses by it, does so before the ability can help. */
function onStateChecked(game: Game, { ability, frame: { source, controller } }: Match): void {
  const { length } = game.run.log;
  aside(game, '704.3', () => {
    const later = loggedAfter(game, length);
    const stacked = later.findIndex(({ type }) => type === 'putOnStack');
    const checks = stacked < 0 ? later : later.slice(0, stacked);
    const name = abilityName(game, source, ability);
    if (checks.some(({ rule, player }) => rule === '704.5a' && player === controller.id))
      return `${controller.id} loses the game before ${name} can go on the stack`;
    const deaths = checks.filter(isDeath);
    if (deaths.some(({ object }) => object === source.id) && mightRescue(ability))
      return `${nameOf(game, source)} dies before its ability can go on the stack`;
    return deaths.length > 0 && reachesCreatures(ability)
      ? `What has lethal damage dies before ${name} goes on the stack`
      : undefined;
  });
}

/** A ban on activating the abilities of its source, or those of its controller, does not stop it. */
function onBan(game: Game, { ability, frame: { source, controller } }: Match): void {
  for (const { effect, frame } of activeEffects(game, 'forbid')) {
    const { type, player, source: banned } = effect.event;
    if (type !== 'abilityActivated' || frame.source === source) continue;
    if ((player && !matches(game, controller, player, frame)) || (banned && !matches(game, source, banned, frame)))
      continue;
    const stops = `${nameOf(game, frame.source)} does not stop ${abilityName(game, source, ability)}`;
    aside(
      game,
      frame.ability?.keyword === 'split second' ? ['702.61b', '603.2a'] : '603.2a',
      `${stops}, which is triggered and not activated`,
    );
  }
}

const isAddedPhase = ({ rule, text }: LogEntry): boolean => rule === '500.8' && text.includes('main phase');

function onLaterMainPhase(game: Game, text: string, name: string): void {
  if (text.includes('second main phase'))
    aside(game, '505.1b', `A turn has only one second main phase, so ${name} does not trigger in a later one`);
  else if (/\b(?:your|each|of your) postcombat main phase/.test(text))
    aside(game, '505.1a', `Every main phase but the first is a postcombat main phase, so ${name} triggers in each`);
}

/** Called for an ability that has triggered on this event. */
export function remarkOnTriggerTiming(game: Game, match: Match, event: Proposal): void {
  const { type } = event;
  const name = (): string => abilityName(game, match.frame.source, match.ability);
  if (type === 'damageDealt' || type === 'lifeLost' || type === 'lifeGained') onStateChecked(game, match);
  if (game.run.resolving) onWaiting(game, match, event, game.run.resolving);
  if (game.turn.step === 'untap')
    aside(game, ['502.4', '503.1a'], `Nobody gets priority in the untap step, so ${name()} waits for the upkeep`);
  else if (game.turn.step === 'cleanup')
    aside(game, '514.3a', `Because of ${name()}, players get priority in this cleanup step, and another follows`);
  else if (event.step === 'main2' && game.run.log.slice(-MOST_READ * 2).some(isAddedPhase))
    onLaterMainPhase(game, match.ability.text, name());
  onBan(game, match);
}
