import type { Ability } from '../../../model/ability.js';
import { amended } from '../../../model/amended.js';
import { NO_CHARACTERISTICS } from '../../../model/characteristics.js';
import type { Change } from '../../../model/continuous.js';
import { distinct, flatMap } from '../../../model/lists.js';
import type { TokenSpec } from '../../../model/verbs.js';
import { perNode, someNode } from '../../../model/walk.js';
import { canAttach } from '../../events/attach.js';
import { requireRoom } from '../../events/contained.js';
import { proposeEntering } from '../../events/move.js';
import { isAllowed } from '../../events/possible.js';
import { changed, newId, newObject, newTimestamp } from '../../game/create.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Binding, Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log } from '../../game/log.js';
import { inQuotes, listWords, namesItsCreator, plural, spelt } from '../../game/names.js';
import { type GameObject, isObject, OUTLIVED_HOST } from '../../game/object.js';
import { withArticle } from '../../game/plain-words.js';
import { withExceptions } from '../../layers/copy.js';
import { copiedValues, current } from '../../layers/index.js';
import { faceOf, startingValues } from '../../layers/printed.js';
import { countOf } from '../../query/amount.js';
import { select, selectLive, selectPlayers } from '../../query/select.js';
import { remarkOnNoHost } from '../../reasons/on-obstacles.js';
import { remarkOnTokenCopies } from '../../reasons/on-token-copies.js';
import { noteStep } from '../../reasons/procedures.js';
import { type Replacing, tell } from '../../replacement/replacing.js';
import { isPermanentFace, possibleHosts, prepareEntering, type Terms, termsOf } from './arrival.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';

/** What every token of one kind is made with. */
export type Mold = Pick<GameObject, 'card' | 'made' | 'face' | 'createdBy'>;

/** A copy of a double-faced card has both its faces, and the exceptions apply to each (707.8a). */
export function moldOfCopy(
  game: Game,
  original: GameObject,
  except: readonly Change[] | undefined,
  frame: Frame,
): Mold {
  const { card, face, createdBy } = original;
  // A copy of a Room spell has both halves, and enters with the one that was cast unlocked (709.5b, 709.5d).
  if (card?.whole.doors && original.zone === 'stack' && !original.faceDown && !except?.length) return { card, face };
  const made = copiedValues(game, original, except, frame);
  const [front, back] = card?.layout === 'transform' || card?.layout === 'modal' ? card.faces : [];
  if (!front || !back || current(game, original).copiable !== faceOf(original)) return { made, createdBy };
  const base = original.made ?? front;
  if (!except?.length) return { card, made: base, face: face || undefined };
  const both = {
    ...withExceptions(game, base, except, frame),
    back: withExceptions(game, base.back ?? back, except, frame),
  };
  return { card, made: both, face: face || undefined };
}

function moldsOf(game: Game, token: TokenSpec, frame: Frame): Mold[] {
  if (token.kind === 'token') {
    const { characteristics, power, toughness, card } = token;
    if (power === undefined && toughness === undefined) return [{ made: characteristics, card }];
    const size = { power: countOf(game, power ?? 0, frame), toughness: countOf(game, toughness ?? 0, frame) };
    const made = amended(characteristics, size);
    noteStep(game, { kind: 'tokenSize', name: made.name, size: `${size.power}/${size.toughness}` });
    return [{ made, card }];
  }
  const isOfHost = token.of.kind === 'related' && token.of.relation === 'host' && token.of.of.kind === 'self';
  // An Aura whose host left first enchants nothing as it last was (608.2h), unless that leaving is what triggered it.
  if (isOfHost && frame.source.marks?.has(OUTLIVED_HOST) && !frame.followed?.includes(frame.source)) return [];
  const originals = select(game, token.of, frame)
    .filter(isObject)
    .filter(({ kind }) => kind !== 'unknown');
  remarkOnTokenCopies(game, originals, token.except);
  return originals
    .map((original) => moldOfCopy(game, original, token.except, frame))
    .filter(({ made }) => !made || isPermanentFace(made));
}

/** An Aura with nothing to enchant is not created (303.4g, 303.4i). */
function canEnter(game: Game, sample: GameObject, { host }: Terms): boolean {
  if (!faceOf(sample).subtypes.includes('Aura')) return true;
  return host === undefined ? possibleHosts(game, sample).length > 0 : host !== null && canAttach(game, sample, host);
}

export const asksForItsTokens = perNode((ability: Ability) =>
  someNode(ability, (node) => 'relation' in node && node.relation === 'creator'),
);

function proposeTokens(game: Game, player: Player, mold: Mold, amount: number, terms: Terms, frame: Frame): Proposal[] {
  const { source } = frame;
  const entering = (id: string): Proposal => {
    const token = newObject({ id, kind: 'token', owner: player, card: mold.card, made: mold.made }, 'battlefield');
    token.face = mold.face;
    if (current(game, source).abilities.some(({ ability }) => asksForItsTokens(ability))) token.createdBy = source;
    if (mold.made?.abilities.some(namesItsCreator)) token.createdBy = mold.createdBy ?? source;
    return proposeEntering(game, token, { player, source, how: 'create' });
  };
  const { result } = entering('');
  if (!result) return [];
  if (!canEnter(game, result, terms)) {
    remarkOnNoHost(game, result, terms.host);
    return [];
  }
  // What replaces a creation sees the token without the effects that will apply to it (701.7b).
  result.gone = { was: startingValues(result, faceOf(result), player) };
  const token = (): Proposal => {
    const event = entering(newId(game));
    prepareEntering(game, event, terms);
    return event;
  };
  return [proposal({ type: 'tokensCreated', player, source, amount, result, token, creation: terms })];
}

/** "A Role token attached to each of them" is one token for each host. */
function termsForEachHost(game: Game, { arrival = {} }: VerbOf<'create'>, frame: Frame): Terms[] {
  const { attachedTo, ...rest } = arrival;
  const terms = termsOf(game, rest, frame);
  if (!attachedTo) return [terms];
  const hosts = selectLive(game, attachedTo, frame);
  return (hosts.length > 0 ? hosts : [null]).map((host) => amended(terms, { host }));
}

/** Tokens that are made as well, or instead, are part of the one event, so they enter together with the rest (614.6). */
function joinCreation(game: Game, { event, batch, applied }: Replacing, events: readonly Proposal[]): Binding {
  for (const added of events) {
    Object.assign(added, { within: event, applied, cause: game.run.cause });
    if (isAllowed(game, added)) batch.waiting.push(added);
  }
  return { done: events.length > 0 };
}

function creationWords({ player, result, amount = 0 }: Proposal): string {
  const name = `${result ? faceOf(result).name.replace(/ Token$/, '') : ''} Token`.trim();
  return `${player?.id} creates ${amount === 1 ? withArticle(name) : plural(amount, name)}`;
}

export const create: VerbRules<'create'> = {
  plan(game, verb, frame) {
    const amount = countOf(game, verb.count, frame);
    const molds = amount > 0 ? moldsOf(game, verb.token, frame) : [];
    // Tokens that a replacement effect makes are the first effect's tokens, and enter as it says (614.6).
    const { replacing } = game.run;
    const replaced = replacing?.event.creation;
    const ways = replaced ? [{ ...replaced, host: undefined }] : termsForEachHost(game, verb, frame);
    const events = flatMap(selectPlayers(game, verb.player, frame), (player) =>
      flatMap(molds, (mold) => flatMap(ways, (terms) => proposeTokens(game, player, mold, amount, terms, frame))),
    );
    if (replacing && replaced) {
      const isAddition = events.length > 0 && !replacing.batch.cancelled.has(replacing.event);
      const deeds = events.map(creationWords);
      if (isAddition) tell(game, replacing, '614.1a', `${listWords(deeds)} as well`);
      else replacing.cancellation?.deeds.push(...deeds);
      return inSteps(() => joinCreation(game, replacing, events));
    }
    return {
      events,
      finish(happened) {
        const entities = flatMap(happened, ({ type, result }) => (type === 'zoneChanged' && result ? [result] : []));
        return { entities, done: events.length > 0 };
      },
    };
  },
};

export const emblem: VerbRules<'emblem'> = {
  plan: (game, { player, abilities, name = '' }, frame) =>
    inSteps(() => {
      const entities = selectPlayers(game, player, frame).map((owner) => {
        requireRoom(game, 1);
        const made = { ...NO_CHARACTERISTICS, name, abilities };
        const object = newObject({ id: newId(game), kind: 'emblem', owner, made }, 'command');
        object.timestamp = newTimestamp(game);
        if (abilities.some(namesItsCreator)) object.createdBy = frame.source;
        if (frame.source.chosen) object.chosen = { ...frame.source.chosen }; // 607.2d
        owner.command.push(object);
        changed(game);
        const texts = distinct(abilities.map(({ text }) => inQuotes(spelt(game, text, frame.source))));
        const text = `${owner.id} gets an emblem ${name ? `named ${name}` : `with ${listWords(texts)}`}`;
        log(game, 'emblemCreated', '114.2', text.endsWith('."') ? text : `${text}.`, {
          player: owner.id,
          object: object.id,
        });
        return object;
      });
      return { entities, done: entities.length > 0 };
    }),
};
