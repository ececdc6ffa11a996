import { alter, IS_SELF, related, role, SELF, sequence } from '../../model/build.js';
import type { Card } from '../../model/characteristics.js';
import type { Effect } from '../../model/effect.js';
import type { EventPattern } from '../../model/event.js';
import type { Replacement } from '../../model/replacement.js';
import { perNode } from '../../model/walk.js';
import { isHiddenZone, ORIGINS, type Zone } from '../../model/zones.js';
import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { commanderWithin, furtherCommanders, type GameObject, isAttractionCard } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { counterCount, hasSubtype, isProtectedFrom } from '../query/traits.js';
import type { Replacer } from './replacing.js';

// The replacement and prevention effects that the rules supply. Each is found by `builtInReplacers`.

const replace = (type: EventPattern['type'], ...effects: Effect[]): Replacement => ({
  kind: 'replace',
  event: { type, subject: IS_SELF },
  effect: sequence(...effects),
});

const removeOne = (counter: string): Effect => ({ kind: 'removeCounters', from: SELF, counter, amount: 1 });
const CANCEL = alter({ kind: 'cancel' });
const PREVENT = alter({ kind: 'prevent' });

const PROTECTION = replace('damageDealt', PREVENT);
const SHIELD_FROM_DAMAGE = replace('damageDealt', PREVENT, alter({ kind: 'afterwards', effect: removeOne('shield') }));
const SHIELD_FROM_DESTRUCTION = replace('destroyed', CANCEL, removeOne('shield'));
const STUN = replace('untapped', CANCEL, removeOne('stun'));
const toCommandZone = (what: string, defaultsToNo?: true): Replacement =>
  replace('zoneChanged', {
    kind: 'may',
    player: related('owner', SELF),
    effect: alter({ kind: 'destination', to: { zone: 'command' } }),
    text: `put ${what} into the command zone instead`,
    defaultsToNo,
  });
const COMMANDER = toCommandZone('it');
/** Whoever takes a commander out of the command zone means it to leave. */
const FETCHED_COMMANDER = toCommandZone('it', true);
/** Of several commanders in one permanent, it must say which it is about. */
const namedCommander = perNode(({ name }: Card) => toCommandZone(name));
const JUNKYARD = replace('zoneChanged', alter({ kind: 'destination', to: { zone: 'command' } }));
const GO_TO = new Map(
  ORIGINS.map((zone) => [zone, replace('zoneChanged', alter({ kind: 'destination', to: { zone } }))]),
);

const goesThen = (zone: Zone, effect: Effect): Replacement =>
  replace('zoneChanged', alter({ kind: 'destination', to: { zone } }), alter({ kind: 'afterwards', effect }));
/** The mark says who may play the card: its controller's seat, from 1. */
const adventureOf = (seat: number): Replacement =>
  goesThen('exile', { kind: 'mark', what: role('result'), mark: 'adventure', value: seat });
const ADVENTURES = Array.from({ length: 32 }, (_, index) => adventureOf(index + 1));
const OMEN = goesThen('library', { kind: 'shuffle', player: related('owner', SELF) });

/** It may apply to one event again and again (717.6, 903.9b). */
export const isRepeatable = ({ effect, rules }: Replacer): boolean => rules?.rule === '903.9b' || effect === JUNKYARD;

/** The effects of the rules that apply to this event. */
export function builtInReplacers(game: Game, event: Proposal): Replacer[] {
  const { type, subject, source, from, to } = event;
  const found: Replacer[] = [];
  const add = (object: GameObject, effect: Replacement | undefined, name: string, rule: string): void => {
    if (effect) found.push({ effect, frame: newFrame(object, controllerOf(game, object)), rules: { name, rule } });
  };
  if (type === 'damageDealt' && subject && source && isProtectedFrom(game, subject, source)) {
    add(subject.is === 'object' ? subject : source, PROTECTION, 'protection', '702.16e');
  }
  if (subject?.is !== 'object') return found;

  if (subject.counters.size > 0 && subject.zone === 'battlefield') {
    const isEffect = type === 'destroyed' && !event.rule?.startsWith('704');
    if (counterCount(subject, 'shield') > 0 && (isEffect || type === 'damageDealt')) {
      add(subject, isEffect ? SHIELD_FROM_DESTRUCTION : SHIELD_FROM_DAMAGE, 'a shield counter', '122.1c');
    }
    if (type === 'untapped' && counterCount(subject, 'stun') > 0) add(subject, STUN, 'a stun counter', '122.1d');
    if (to === 'graveyard' && counterCount(subject, 'finality') > 0) {
      add(subject, GO_TO.get('exile'), 'a finality counter', '122.1h');
    }
  }
  if (type !== 'zoneChanged' || !to) return found;

  if (subject.commanderCasts !== undefined && isHiddenZone(to) && to !== from) {
    const card =
      furtherCommanders(subject).length > 0 &&
      (commanderWithin(subject) ?? subject.merged?.find(({ id }) => id === subject.id) ?? subject).card;
    add(
      subject,
      card ? namedCommander(card) : from === 'command' ? FETCHED_COMMANDER : COMMANDER,
      'the commander rule',
      '903.9b',
    );
  }
  if ((to === 'graveyard' || isHiddenZone(to)) && isAttractionCard(subject)) {
    add(subject, JUNKYARD, 'being an Attraction', '717.6');
  }
  if (from !== 'stack' || to === 'battlefield') return found;
  const hasResolved = to === 'graveyard' && event.how === 'resolve';
  const leavesTo = subject.cast?.leavesTo;
  if (leavesTo && leavesTo.zone !== to) {
    const applies = { always: true, graveyard: to === 'graveyard', resolves: hasResolved }[leavesTo.when];
    if (applies) add(subject, GO_TO.get(leavesTo.zone), 'the way it was cast', leavesTo.rule);
  }
  if (hasResolved && subject.card?.layout === 'adventure' && subject.face === 1) {
    if (hasSubtype(game, subject, 'Omen')) add(subject, OMEN, 'the Omen rule', '720.3d');
    else add(subject, ADVENTURES[game.players.indexOf(controllerOf(game, subject))], 'the Adventure rule', '715.3d');
  }
  return found;
}
