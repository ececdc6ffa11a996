import type { Ability, TriggeredAbility } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import { ROLES } from '../../model/event.js';
import { isSelf, perNode } from '../../model/walk.js';
import type { GameEvent, Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, controllerOf, current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { placesOf } from '../query/select.js';
import { loggedAfter, MOST_READ } from './hindsight.js';
import { aloof, aside, remark, takesAsides } from './remark.js';

// An ability that stays quiet, though what it waits for seems to happen.

const watchesOthers = perNode(
  ({ on, zones }: TriggeredAbility) =>
    zones.every((zone) => zone === 'battlefield') && on.some((it) => ROLES.every((role) => !isSelf(it[role]))),
);

/** By the event that comes only once the costs are paid: the rule that says so, and what is then the case. */
const AFTER_COSTS: Partial<Record<GameEvent['type'], [rule: string, when: string]>> = {
  spellCast: ['601.2i', 'the spell becomes cast'],
  abilityActivated: ['602.2b', 'the ability becomes activated'],
};

/** Called as a permanent leaves. It matters if what one of its abilities waits for comes later in the turn. */
export function remarkOnListenerLeaving(game: Game, source: GameObject): void {
  const { abilities, controller } = current(game, source);
  const held = abilities.find(({ ability }) => ability.kind === 'triggered' && watchesOthers(ability));
  const ability = held?.ability;
  if (ability?.kind !== 'triggered' || source.faceDown || !takesAsides(game)) return;
  const { thisTurn } = game.history;
  const [seen, logged] = [thisTurn.length, game.run.log.length];
  const frame = newFrame(source, controller, ability, held?.grant);
  const isAwaited = (event: GameEvent): boolean =>
    event.from !== 'battlefield' && ability.on.some((on) => eventMatches(game, event, on, frame));
  const { number, step: left } = game.turn;
  // Steps are not in the history. One that the request ends in is what it asks about.
  const endsInItsStep = (): boolean => {
    const { step, active: player, number: now } = game.turn;
    return now === number && step !== left && !ability.condition && isAwaited({ type: 'stepBegan', step, player });
  };
  const paidFor = game.run.paying && !game.run.resolving ? game.stack.at(-1) : undefined;
  const type = paidFor && (paidFor.kind === 'ability' ? 'abilityActivated' : 'spellCast');
  const [rule, when] = (type && ability.on.some((it) => it.type === type) && AFTER_COSTS[type]) || [];
  aside(game, rule ? [rule, '603.2'] : ['113.6', '603.2'], () => {
    const isHeard = loggedAfter(game, logged).some(
      (it) =>
        (it.type === 'triggered' && it.source === source.id) || (it.object === source.id && it.to === 'battlefield'),
    );
    if (isHeard || !(thisTurn.slice(seen, seen + MOST_READ).some(isAwaited) || endsInItsStep())) return undefined;
    const idle = `${abilityName(game, source, ability)} does not trigger`;
    return when
      ? `${idle}: ${nameOf(game, source)} is gone before ${when}`
      : `${idle} for what happens once it has left the battlefield`;
  });
}

const waitsForLoneAttack = perNode(
  ({ keyword, text }: TriggeredAbility) => keyword === 'exalted' || /^[^,]*\battacks alone\b/.test(text),
);

/** Called when several creatures are declared as attackers. */
export function remarkOnCompany(game: Game, attacker: GameObject): void {
  const idle = abilitiesInForce(game, 'triggered').find(
    ({ ability, object }) => waitsForLoneAttack(ability) && controllerOf(game, object) === controllerOf(game, attacker),
  );
  if (!idle) return;
  const name = abilityName(game, idle.object, idle.ability);
  aside(game, '506.5', `${name} does not trigger: a creature attacks alone only if no other is declared with it`);
}

/** Called for a permanent whose types are changed. It matters if something waits for such a permanent to enter. */
export function remarkOnRetyping(game: Game, permanent: GameObject): void {
  const entering: GameEvent = { type: 'zoneChanged', result: permanent, to: 'battlefield' };
  const sees = (): GameObject[] => [
    ...abilitiesInForce(game, 'triggered').flatMap(({ object, ability, grant }) => {
      const frame = newFrame(object, controllerOf(game, object), ability, grant);
      return ability.on.some((on) => on.to?.includes('battlefield') && eventMatches(game, entering, on, frame))
        ? object
        : [];
    }),
    ...activeEffects(game, 'replace').flatMap(({ effect, frame }) =>
      effect.event.to?.includes('battlefield') && eventMatches(game, entering, effect.event, frame)
        ? (frame.grant?.frame ?? frame).source
        : [],
    ),
  ];
  const [before, { clock }] = [sees(), game];
  aside(game, ['603.6a', '614.12'], () => {
    const watcher = permanent.gone
      ? undefined
      : sees().find((it) => !before.includes(it) && it !== permanent && it.timestamp <= clock);
    const stays = `${nameOf(game, permanent)} only changes its type`;
    return watcher && `${stays}, so ${nameOf(game, watcher)} does not see it enter the battlefield`;
  });
}

const silencesGraveyards = perNode(
  (effect: StaticEffect) =>
    effect.kind === 'modify' &&
    effect.affected.kind === 'all' &&
    placesOf(effect.affected.filter).includes('graveyard') &&
    effect.changes.some((it) => it.kind === 'lose' && !it.keywords),
);

/** Called as a card leaves a graveyard. An ability that waits for that goes by what the card had there (603.10a). */
export function remarkOnSilencedCard(game: Game, event: Proposal, card: GameObject): void {
  const { abilities, copiable } = current(game, card);
  if (abilities.length > 0 || copiable.abilities.length === 0) return;
  const taker = activeEffects(game, 'modify').find(({ effect }) => silencesGraveyards(effect))?.frame.source;
  const wouldTrigger = (ability: Ability): boolean =>
    ability.kind === 'triggered' &&
    ability.zones.includes('graveyard') &&
    ability.on.some((on) => eventMatches(game, event, on, newFrame(card, card.owner, ability)));
  const lost = taker && aloof(game, () => copiable.abilities.find(wouldTrigger));
  if (!lost) return;
  const why = `${nameOf(game, taker)} took it away in the graveyard`;
  remark(game, ['613.1f', '603.10a'], `${abilityName(game, card, lost)} does not trigger: ${why}`);
}
