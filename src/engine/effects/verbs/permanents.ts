import { canAttach } from '../../events/attach.js';
import { pickEntities } from '../../game/ask.js';
import { changed } from '../../game/create.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { log } from '../../game/log.js';
import { listNames, nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { controllerOf } from '../../layers/index.js';
import { amountOf } from '../../query/amount.js';
import { amongChoosable } from '../../query/choosable.js';
import { forbiddenBy } from '../../query/rules.js';
import { canSelect, selectLive, selectObjects, selectPlayers } from '../../query/select.js';
import { remarkOnOneFace } from '../../reasons/on-copies.js';
import { remarkOnUnturned, whyUnattachable } from '../../reasons/on-obstacles.js';
import { DELAYED_AT, endEffectsAfter } from '../lasting.js';
import { isPermanentFace } from './arrival.js';
import { eventsOf, inSteps, permanentsOf, type VerbOf, type VerbRules } from './plan.js';
import { waitsToBeFaceUp } from './simultaneous.js';

const isPermanent = (entity: Entity): entity is GameObject => isObject(entity) && entity.zone === 'battlefield';

function proposeTap(game: Game, verb: VerbOf<'tap' | 'untap'>, subject: Entity, frame: Frame): Proposal | undefined {
  if (!isPermanent(subject) || subject.tapped === (verb.kind === 'tap')) return undefined;
  const [player] = selectPlayers(game, verb.player, frame);
  return proposal({ type: verb.kind === 'tap' ? 'tapped' : 'untapped', subject, player, source: frame.source });
}

const canTap =
  (game: Game, verb: VerbOf<'tap' | 'untap'>, frame: Frame) =>
  (subject: Entity): boolean => {
    const event = proposeTap(game, verb, subject, frame);
    return event !== undefined && !forbiddenBy(game, event);
  };

export const tap: VerbRules<'tap' | 'untap'> = {
  plan(game, verb, frame) {
    const usable = canTap(game, verb, frame);
    const chosen = amongChoosable(game, verb.what, frame, usable, (what) => permanentsOf(game, what, frame));
    const events = chosen.flatMap((subject) => proposeTap(game, verb, subject, frame) ?? []);
    return eventsOf(verb.kind === 'tap' ? 'tapped' : 'untapped', events);
  },
  can: (game, verb, frame) => canSelect(game, verb.what, frame, canTap(game, verb, frame)),
};

export const attach: VerbRules<'attach'> = {
  plan(game, verb, frame) {
    if (waitsToBeFaceUp(game, verb, frame)) return inSteps(() => ({ done: true }));
    const { source, controller: player } = frame;
    const attachments = permanentsOf(game, verb.what, frame);
    const takesOne = (host: Entity): boolean => attachments.some((subject) => canAttach(game, subject, host));
    const hosts =
      attachments.length > 0 ? amongChoosable(game, verb.to, frame, takesOne, (to) => selectLive(game, to, frame)) : [];
    const events = attachments.flatMap((subject): Proposal[] => {
      const legal = hosts.filter((host) => canAttach(game, subject, host));
      const name = nameOf(game, subject);
      if (hosts[0] && legal.length === 0) {
        const [why, seeAlso] = hosts.length === 1 ? whyUnattachable(game, subject, hosts[0]) : [];
        const text = `${name} cannot be attached to ${listNames(game, hosts)}, so it does not move${why ? `: ${why}` : ''}.`;
        log(game, 'notAttached', '701.3b', text, { seeAlso });
      }
      const asking = {
        player: controllerOf(game, subject),
        kind: 'attach',
        rule: '701.3a',
        prompt: `Choose what to attach ${name} to.`,
        source,
      };
      const [other] = pickEntities(game, asking, legal, 1, 1);
      return other && other !== subject.attachedTo
        ? [proposal({ type: 'attached', subject, other, player, source })]
        : [];
    });
    return eventsOf('attached', events);
  },
  can: (game, verb, frame) => canSelect(game, verb.what, frame, isPermanent) && canSelect(game, verb.to, frame),
};

export const unattach: VerbRules<'unattach'> = {
  plan(game, verb, frame) {
    const attached = permanentsOf(game, verb.what, frame).filter(({ attachedTo }) => attachedTo);
    return eventsOf(
      'unattached',
      attached.map((subject) => proposal({ type: 'unattached', subject, other: subject.attachedTo })),
    );
  },
  can: (game, verb, frame) =>
    canSelect(game, verb.what, frame, (entity) => isPermanent(entity) && entity.attachedTo !== undefined),
};

export const isDoubleFaced = ({ card }: GameObject): boolean =>
  card?.layout === 'transform' || card?.layout === 'modal' || card?.layout === 'meld';

function canTransform(permanent: GameObject, game: Game, frame: Frame): boolean {
  const other = permanent.card?.faces[permanent.face ? 0 : 1];
  if (!isDoubleFaced(permanent)) remarkOnOneFace(game, permanent);
  if (!other || !isDoubleFaced(permanent) || permanent.faceDown || !isPermanentFace(other)) return false;
  // Its own ability does not transform it again once something else has (701.27f).
  const since = frame.slots.get(DELAYED_AT)?.amount ?? game.run.resolving?.timestamp ?? Number.POSITIVE_INFINITY;
  return permanent !== frame.source || (permanent.transformedAt ?? 0) <= since;
}

const TURNS = {
  transform: { type: 'transformed', can: canTransform },
  // An instant or a sorcery stays face down (701.40g).
  turnFaceUp: {
    type: 'turnedFaceUp',
    can: ({ faceDown, card }: GameObject) => faceDown !== undefined && (!card || isPermanentFace(card.whole)),
  },
  // Rules 708.2b and 712.16.
  turnFaceDown: {
    type: 'turnedFaceDown',
    can: (permanent: GameObject) => !permanent.faceDown && !isDoubleFaced(permanent),
  },
} as const;

function showExiled(game: Game, card: GameObject): void {
  if (!card.faceDown) return;
  card.faceDown = undefined;
  changed(game);
  log(game, 'revealed', '406.3', `${nameOf(game, card)} is turned face up in exile.`, { object: card.id });
}

export const turnOver: VerbRules<keyof typeof TURNS> = {
  plan(game, verb, frame) {
    const { type, can } = TURNS[verb.kind];
    const objects = selectObjects(game, verb.what, frame);
    if (verb.kind === 'turnFaceUp') for (const card of objects) if (card.zone === 'exile') showExiled(game, card);
    const turning = objects.filter((object) => isPermanent(object) && can(object, game, frame));
    const unturned = objects.filter((object) => isPermanent(object) && !turning.includes(object));
    for (const permanent of unturned) remarkOnUnturned(game, verb.kind, permanent);
    return eventsOf(
      type,
      turning.map((subject) => proposal({ type, subject, player: frame.controller, source: frame.source })),
    );
  },
  can: (game, verb, frame) =>
    canSelect(
      game,
      verb.what,
      frame,
      (entity) =>
        isObject(entity) &&
        (entity.zone === 'exile' ? entity.faceDown !== undefined : TURNS[verb.kind].can(entity, game, frame)),
    ),
};

/** The marks that are designations, but for those that a keyword action's own entry tells. */
const DESIGNATIONS = new Map<string, [rule: string, tell: (value: number) => string]>([
  ['speed', ['702.179d', (value) => `has speed ${value}`]],
  ['suspected', ['701.60a', (value) => (value ? 'becomes suspected' : 'is no longer suspected')]],
  ['harnessed', ['701.64a', () => 'becomes harnessed']],
  ['ringBearer', ['701.54a', (value) => (value ? 'becomes the Ring-bearer' : 'is no longer the Ring-bearer')]],
  ['solved', ['719.3b', () => 'becomes solved']],
  ['citysBlessing', ['702.131a', () => "gets the city's blessing"]],
]);

function tellDesignation(game: Game, entity: Entity, name: string, value: number): void {
  const [rule, tell] = DESIGNATIONS.get(name) ?? [];
  const fields = entity.is === 'player' ? { player: entity.id } : { object: entity.id };
  if (rule && tell) log(game, 'designated', rule, `${nameOf(game, entity)} ${tell(value)}.`, fields);
}

export const mark: VerbRules<'mark'> = {
  plan(game, verb, frame) {
    const entities = selectLive(game, verb.what, frame);
    const value = amountOf(game, verb.value, frame);
    return inSteps(() => {
      for (const entity of entities) {
        entity.marks ??= new Map();
        if (value !== (entity.marks.get(verb.mark) ?? 0)) tellDesignation(game, entity, verb.mark, value);
        if (value === 0) entity.marks.delete(verb.mark);
        else entity.marks.set(verb.mark, value);
      }
      changed(game);
      endEffectsAfter(game, []);
      return { entities, done: entities.length > 0 };
    });
  },
};
