import { isManaAbility } from '../../engine/casting/ability-kinds.js';
import { everyMode } from '../../engine/casting/announce.js';
import { bodiesOf } from '../../engine/casting/ways.js';
import { abilitiesStartingWith } from '../../engine/game/ability-reference.js';
import { changed, newCast, newId, newObject, newTimestamp } from '../../engine/game/create.js';
import { follow, newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf, spelt } from '../../engine/game/names.js';
import type { GameObject, Held } from '../../engine/game/object.js';
import { requireSupport } from '../../engine/game/support.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import { chooseModes } from '../../engine/stack/announce.js';
import type { Body } from '../../model/ability.js';
import { Problem } from '../problem.js';
import type { WireStackEntry } from '../schema/index.js';
import { faceIndex, usualFaceDown } from './load-objects.js';
import { invalidState, type LoadedGame, playerWithId } from './loaded-game.js';
import type { References } from './references.js';
import { announcing } from './refusals.js';
import { faceName } from './save-objects.js';
import { sourceNamed } from './sources.js';
import { payAsWritten } from './stack-costs.js';
import { bindTriggeringEvent, warnOfUnknownPayment } from './stack-past.js';
import { loadStickers, writeStickers } from './stickers.js';
import { loadTargets, writeTargets } from './targets.js';
import { shownText } from './texts.js';

/** Puts the objects on the stack, with nothing announced yet: a target may be any of them. */
export function loadStackObjects(loaded: LoadedGame): void {
  const { game, cards, given } = loaded;
  for (const [index, entry] of given.stack.entries()) {
    const controller = playerWithId(game, entry.controller ?? entry.owner ?? given.turn.active);
    const card = entry.card === undefined ? undefined : cards.named(entry.card, `/state/stack/${index}/card`);
    const owner = entry.owner === undefined ? controller : playerWithId(game, entry.owner);
    const kind = entry.copy ? 'copy' : card ? 'card' : 'ability';
    const object = newObject({ id: entry.id ?? newId(game), kind, owner, card }, 'stack');
    object.baseController = controller;
    if (entry.face !== undefined) object.face = faceIndex(card, entry.face);
    if (entry.faceDown) object.faceDown = usualFaceDown(object);
    if (entry.commander || entry.commanderCasts) object.commanderCasts = entry.commanderCasts ?? 0;
    if (entry.stickers) loadStickers(loaded, object, entry.stickers, `/state/stack/${index}`);
    game.stack.push(object);
  }
}

function announceSpell(game: Game, spell: GameObject, entry: WireStackEntry, pointer: string): void {
  const { card, baseController: player } = spell;
  const { name, types } = current(game, spell);
  if (types.includes('Land')) throw invalidState(`${name} is a land, which is never a spell.`, pointer, '305.1');
  const frame = { ...newFrame(spell, player), x: entry.x };
  const from = spell.kind === 'card' ? 'hand' : undefined;
  spell.cast = newCast({ from, by: from && player, x: entry.x ?? 0 });
  spell.item = { frame, parts: [] };
  const hasAllModes = entry.using && payAsWritten(game, spell, frame, [entry.using].flat(), pointer);
  if (
    card?.layout === 'split' &&
    spell.face === undefined &&
    !entry.face &&
    !entry.faceDown &&
    !spell.cast.paid.has('fuse')
  ) {
    const suggestions = card.faces.map(({ name }) => name);
    const details = { pointer: `${pointer}/face`, rule: '709.3', suggestions };
    throw new Problem('invalid_state', `Say which half of ${card.name} was cast.`, details);
  }
  if (from && entry.from) spell.cast.from = entry.from;
  const bodies = bodiesOf(game, spell);
  spell.item.parts = hasAllModes ? everyMode(bodies) : chooseModes(game, bodies, frame, entry.modes, spell);
  const { abilities, manaCost } = current(game, spell);
  const own = abilities.flatMap(({ ability }) => (ability.kind === 'activated' ? [] : [ability]));
  warnOfUnknownPayment(game, spell, own, entry.x === undefined && Boolean(manaCost?.x));
  if (from) game.history.thisTurn.push({ type: 'spellCast', subject: spell, player, from: spell.cast.from });
}

function abilityMeant(game: Game, source: GameObject, entry: WireStackEntry, pointer: string): Held & { body: Body } {
  const all = current(game, source).abilities.flatMap((held) =>
    held.ability.kind === 'activated' || held.ability.kind === 'triggered'
      ? [{ ...held, body: held.ability.body }]
      : [],
  );
  const { ability: typed } = entry;
  const [only, other] =
    typeof typed === 'number' ? all.slice(typed - 1, typed) : abilitiesStartingWith(game, source, all, typed ?? '');
  if (only && (!other || other.ability.text === only.ability.text)) return only;
  const fault = only ? 'more than one such ability' : 'no such activated or triggered ability';
  throw new Problem('invalid_state', `${nameOf(game, source)} has ${fault}.`, {
    pointer: `${pointer}/ability`,
    suggestions: all.map(({ ability }) => spelt(game, ability.text, source)),
  });
}

function announceAbility(
  loaded: LoadedGame,
  object: GameObject,
  entry: WireStackEntry,
  references: References,
  at: string,
) {
  if (entry.source === undefined) {
    throw new Problem('invalid_request', 'A stack entry needs a "card" or a "source".', { pointer: at });
  }
  const { game } = loaded;
  const isTheirs = (entity: GameObject | { is: 'player' }): boolean =>
    entity.is === 'object' && entity.zone === 'battlefield' && controllerOf(game, entity).id === entry.controller;
  const found = sourceNamed(loaded, references, entry.source, object.baseController, `${at}/source`, isTheirs);
  requireSupport(game, found, true);
  const { ability, grant, body } = abilityMeant(game, found, entry, at);
  const hasMoved = 'zones' in ability && ability.zones.includes('battlefield') && !ability.zones.includes(found.zone);
  const became = found.gone?.became;
  const worksThere = became && 'zones' in ability && !ability.zones.includes('battlefield');
  const source = worksThere ? became : hasMoved && found.card ? references.formerSelf(found, 'battlefield') : found;
  if (ability.kind === 'activated' && isManaAbility(ability)) {
    throw invalidState('A mana ability does not go on the stack.', at, '605.3b');
  }
  if (entry.controller === undefined) {
    Object.assign(object, { owner: controllerOf(game, source), baseController: controllerOf(game, source) });
  }
  const frame = { ...newFrame(source, object.baseController, ability, grant), x: entry.x };
  const sawItLeave = ability.kind === 'triggered' && ability.on.some(({ from }) => from?.includes('battlefield'));
  if (source.gone?.became && sawItLeave) follow(frame, source); // 400.7e
  object.item = { frame, parts: [] };
  if (ability.kind === 'triggered') {
    bindTriggeringEvent({ loaded, references, frame, pointer: at }, entry.event, object, ability);
  } else if (entry.event) throw invalidState('An activated ability has no "event".', `${at}/event`, '602.1');
  else if (ability.kind === 'activated') {
    warnOfUnknownPayment(game, object, [ability], entry.x === undefined && Boolean(ability.cost.mana?.x));
  }
  object.item.parts = chooseModes(game, [body], frame, entry.modes, object);
}

/** Announces the objects on the stack that were written by hand. */
export function announceStack(loaded: LoadedGame, references: References): void {
  const { game, given } = loaded;
  for (const [index, entry] of given.stack.entries()) {
    const object = game.stack[index];
    if (!object || object.item) continue;
    const pointer = `/state/stack/${index}`;
    if (game.turn.step === 'untap') throw invalidState('The stack is empty in the untap step.', pointer, '502.4');
    object.timestamp = newTimestamp(game);
    announcing(pointer, () => {
      if (object.kind === 'ability') announceAbility(loaded, object, entry, references, pointer);
      else announceSpell(game, object, entry, pointer);
      changed(game);
      loadTargets(game, object, entry.targets, references, pointer);
    });
  }
}

export function writeStackEntry({ game, cards }: LoadedGame, object: GameObject): WireStackEntry {
  const { id, kind, card, owner, item, commanderCasts } = object;
  const controller = controllerOf(game, object);
  const modes = item?.parts.flatMap(({ mode }) => mode ?? []);
  const isAbility = kind === 'ability';
  return {
    id,
    card: card && !isAbility ? cards.nameOf(card) : undefined,
    face: faceName(object),
    faceDown: object.faceDown && true,
    copy: kind === 'card' || isAbility ? undefined : true,
    commander: commanderCasts === undefined ? undefined : true,
    commanderCasts: commanderCasts || undefined,
    stickers: writeStickers(object),
    source: (isAbility && item?.frame.source.id) || undefined,
    ability: (isAbility && item && shownText(game, item.frame.ability?.text, item.frame.source)) || undefined,
    controller: controller.id,
    owner: owner === controller ? undefined : owner.id,
    targets: item && writeTargets(item.parts),
    modes: modes?.length ? modes : undefined,
    x: item?.frame.x || undefined,
  };
}
