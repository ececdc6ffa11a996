import type { TriggeredAbility } from '../../model/ability.js';
import { mapDefined } from '../../model/lists.js';
import { endBestowal, isBestowed } from '../casting/bestow.js';
import { canAttach } from '../events/attach.js';
import { proposeMove } from '../events/move.js';
import { type Asking, askOne, entityChoice, pickEntity } from '../game/ask.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { allAlike } from '../game/likeness.js';
import { nameOf } from '../game/names.js';
import type { Current, GameObject } from '../game/object.js';
import { OUTLIVED_HOST } from '../game/object.js';
import { inApnapOrder } from '../game/players.js';
import { controllerOf, current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { forbiddenBy, lethalDamageTo, rulesFor } from '../query/rules.js';
import { counterCount } from '../query/traits.js';
import { remarkOnShrunk } from '../reasons/on-alterations.js';
import { finalChapterOf } from '../turn/sagas.js';

type Reason = [rule: string, because: string];

/** Whether it is the source of such an ability that has triggered and has not left the stack. */
function hasTriggerPending(game: Game, source: GameObject, test: (ability: TriggeredAbility) => boolean): boolean {
  return [...game.waiting, ...mapDefined(game.stack, ({ item }) => item)].some(
    ({ frame }) => frame.source === source && frame.ability?.kind === 'triggered' && test(frame.ability),
  );
}

const isWellAttached = (game: Game, permanent: GameObject): boolean =>
  permanent.attachedTo !== undefined && canAttach(game, permanent, permanent.attachedTo);

/** Why it is put into its owner's graveyard, leaving aside the rules that compare permanents. */
function reasonToGo(
  game: Game,
  permanent: GameObject,
  { types, subtypes, toughness = 0 }: Current,
): Reason | undefined {
  if (types.includes('Creature') && toughness <= 0) return ['704.5f', 'its toughness is 0 or less'];
  if (types.includes('Planeswalker') && counterCount(permanent, 'loyalty') === 0) return ['704.5i', 'its loyalty is 0'];
  if (types.includes('Battle') && counterCount(permanent, 'defense') === 0) {
    if (!subtypes.includes('Siege')) return ['704.5w', 'its defense is 0'];
    if (!hasTriggerPending(game, permanent, () => true)) return ['704.5v', 'its defense is 0'];
  }
  if (subtypes.includes('Aura') && !isWellAttached(game, permanent)) {
    return ['704.5m', 'it is not attached to anything that it can enchant'];
  }
  return undefined;
}

/** Rules 704.5g and 704.5h. */
function destruction(game: Game, subject: GameObject, { types, keywords }: Current): Proposal | undefined {
  const isLethal = subject.damage > 0 && subject.damage >= lethalDamageTo(game, subject);
  if (!types.includes('Creature') || (!isLethal && !subject.deathtouched)) return undefined;
  const event: Proposal = isLethal
    ? proposal({ type: 'destroyed', subject, rule: '704.5g', because: 'it has been dealt lethal damage' })
    : proposal({
        type: 'destroyed',
        subject,
        rule: '704.5h',
        because: 'it has been dealt damage by a source with deathtouch',
      });
  return keywords.includes('indestructible') || forbiddenBy(game, event) ? undefined : event;
}

/** Rule 704.5s. */
function isFinishedSaga(game: Game, permanent: GameObject): boolean {
  const final = finalChapterOf(game, permanent);
  if (final === 0 || counterCount(permanent, 'lore') < final) return false;
  return !hasTriggerPending(game, permanent, ({ chapter }) => chapter !== undefined);
}

/** The groups of two or more that have the same key. */
function duplicates(objects: readonly GameObject[], keyOf: (object: GameObject) => string): GameObject[][] {
  const groups = new Map<string, GameObject[]>();
  for (const object of objects) {
    const key = keyOf(object);
    const group = groups.get(key);
    if (group) group.push(object);
    else groups.set(key, [object]);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

/** Namesakes often look the same, so the label tells which came last. */
function pickLegend(game: Game, asking: Asking, group: readonly GameObject[]): GameObject | undefined {
  if (group.length < 2 || allAlike(game, group)) return pickEntity(game, asking, group);
  const choices = group.map((legend) => entityChoice(game, legend));
  const older = allButNewest(group);
  const labels = choices.map(({ label }) => label);
  for (const choice of choices)
    if (!older.includes(choice.item) && labels.filter((label) => label === choice.label).length > 1)
      choice.label += ', the newest';
  return askOne(game, asking, choices);
}

/** Rule 704.5j. */
function surplusLegends(game: Game, legends: readonly GameObject[]): GameObject[] {
  const bound = legends.filter((legend) => current(game, legend).name !== '');
  return inApnapOrder(game).flatMap((player) => {
    const own = bound.filter((legend) => controllerOf(game, legend) === player);
    return duplicates(own, (legend) => current(game, legend).name).flatMap((namesakes) => {
      const group = namesakes.filter((legend) => rulesFor(game, 'noLegendRule', legend).length === 0);
      const prompt = `Which ${nameOf(game, namesakes[0] ?? player)} does ${player.id} keep, by the legend rule?`;
      const kept = pickLegend(game, { player, kind: 'legendRule', rule: '704.5j', prompt }, group);
      return group.filter((legend) => legend !== kept);
    });
  });
}

function allButNewest(objects: readonly GameObject[]): GameObject[] {
  const newest = Math.max(...objects.map(({ timestamp }) => timestamp));
  const older = objects.filter(({ timestamp }) => timestamp < newest);
  return older.length === objects.length - 1 ? older : [...objects];
}

/** The permanents that the legend rule, the world rule and the rule for Roles put into graveyards. */
function surplus(game: Game, all: readonly GameObject[]): Map<GameObject, Reason> {
  const found = new Map<GameObject, Reason>();
  const note = (objects: readonly GameObject[], ...reason: Reason): void => {
    for (const object of objects) found.set(object, reason);
  };
  const legends = all.filter((each) => current(game, each).supertypes.includes('Legendary'));
  if (legends.length > 1) note(surplusLegends(game, legends), '704.5j', 'of the legend rule');
  const worlds = all.filter((each) => current(game, each).supertypes.includes('World'));
  if (worlds.length > 1) note(allButNewest(worlds), '704.5k', 'of the world rule');
  const roles = all.filter((each) => each.attachedTo && current(game, each).subtypes.includes('Role'));
  if (roles.length < 2) return found;
  for (const group of duplicates(roles, (role) => `${controllerOf(game, role).id} ${role.attachedTo?.id}`)) {
    const older = group.toSorted((first, second) => first.timestamp - second.timestamp).slice(0, -1);
    note(older, '704.5z', 'its controller has a newer Role on the same permanent');
  }
  return found;
}

/** Rules 704.5n, 704.5p, 704.5q and 704.5r, for a permanent that stays. */
function corrections(game: Game, subject: GameObject, { types, subtypes }: Current): Proposal[] {
  const events: Proposal[] = [];
  const isCreature = types.includes('Creature');
  // Reconfigure lets a creature become attached, but not stay so if it is then still a creature.
  if (subject.attachedTo && (isCreature || !isWellAttached(game, subject))) {
    const isGear = !isCreature && subtypes.some((type) => type === 'Equipment' || type === 'Fortification');
    events.push(
      proposal({
        type: 'unattached',
        subject,
        other: subject.attachedTo,
        rule: isGear ? '704.5n' : '704.5p',
        because: 'it cannot stay attached there',
      }),
    );
  }
  const amount = Math.min(counterCount(subject, '+1/+1'), counterCount(subject, '-1/-1'));
  if (amount > 0) {
    for (const counter of ['+1/+1', '-1/-1'])
      events.push(proposal({ type: 'countersRemoved', subject, counter, amount, rule: '704.5q' }));
  }
  for (const { effect, frame } of rulesFor(game, 'counterLimit', subject)) {
    const { keyword: counter = '', amount: most = 0 } = effect;
    const surplus = counterCount(subject, counter) - countOf(game, most, frame);
    if (surplus > 0)
      events.push(proposal({ type: 'countersRemoved', subject, counter, amount: surplus, rule: '704.5r' }));
  }
  return events;
}

/** Whether what happens to it can depend on more than the objects: on a pending trigger, or an effect's condition. */
export function isUnsettled(game: Game, permanent: GameObject): boolean {
  if (permanent.attachedTo || permanent.damage > 0) return true;
  const { types, subtypes, supertypes } = current(game, permanent);
  return supertypes.includes('Legendary') || types.includes('Battle') || subtypes.includes('Saga');
}

const ORDINARY: ReadonlySet<string> = new Set(['Land', 'Creature', 'Artifact', 'Enchantment', 'Basic', 'Snow']);
const isOrdinary = (word: string): boolean => ORDINARY.has(word);

/** False for the many permanents, such as lands and unhurt creatures, that no state-based action can concern. */
export function needsChecking({ types, subtypes, supertypes, toughness = 1 }: Current, object: GameObject): boolean {
  if (object.attachedTo || object.damage > 0 || object.deathtouched || object.counters.size > 0) return true;
  if (toughness <= 0 || !types.every(isOrdinary) || !supertypes.every(isOrdinary)) return true;
  return subtypes.length > 0 && types.includes('Enchantment');
}

/** The state-based actions that apply to these permanents. */
export function permanentActions(game: Game, all: readonly GameObject[]): Proposal[] {
  for (const aura of all) if (isBestowed(aura) && !isWellAttached(game, aura)) endBestowal(game, aura, '702.103f');
  const extra = all.length > 1 ? surplus(game, all) : undefined;
  const events: Proposal[] = [];
  for (const permanent of all) {
    const now = current(game, permanent);
    const reason = reasonToGo(game, permanent, now) ?? extra?.get(permanent);
    if (reason) {
      if (permanent.attachedTo?.is === 'object' && permanent.attachedTo.gone)
        permanent.marks = new Map(permanent.marks).set(OUTLIVED_HOST, 1);
      if (reason[0] === '704.5f') remarkOnShrunk(game, permanent);
      events.push(proposeMove(game, permanent, 'graveyard', { rule: reason[0], because: reason[1] }));
    } else if (isFinishedSaga(game, permanent)) {
      const fields = { player: now.controller, how: 'sacrifice', rule: '704.5s', because: 'its final chapter is over' };
      const sacrifice = proposeMove(game, permanent, 'graveyard', fields);
      if (!forbiddenBy(game, sacrifice)) events.push(sacrifice);
    } else {
      // A creature that dies keeps both kinds of counter in its last known information (704.8).
      const destroyed = destruction(game, permanent, now);
      if (destroyed?.rule === '704.5g') remarkOnShrunk(game, permanent);
      if (destroyed) events.push(destroyed);
      else if (permanent.attachedTo || permanent.counters.size > 0) events.push(...corrections(game, permanent, now));
    }
  }
  return events;
}
