import { absorbFaceDownEffects } from '../../engine/effects/face-down.js';
import { perform } from '../../engine/effects/perform.js';
import { newObject, objectsOf } from '../../engine/game/create.js';
import { newFrame } from '../../engine/game/frame.js';
import type { Delayed, Lasting, Player } from '../../engine/game/game.js';
import type { GameObject, Part } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { bindTargets } from '../../engine/stack/targeting.js';
import type { Effect } from '../../model/effect.js';
import { someEffect } from '../../model/walk.js';
import { originOf } from '../../oracle/index.js';
import type { WireEffect } from '../schema/index.js';
import { invalidState, type LoadedGame, playerWithId } from './loaded-game.js';
import type { References } from './references.js';
import { announcing } from './refusals.js';
import { sourceNamed } from './sources.js';
import { loadTargets } from './targets.js';
import { instructionOf, shownText } from './texts.js';

const GIVEN_OUT = /^(effect|delayed)-\d+'*$/;
const LASTING_KINDS: ReadonlySet<Effect['kind']> = new Set([
  'sequence',
  'together',
  'forEach',
  'note',
  'lasting',
  'delayed',
]);

/** The source of an effect that comes from no card. */
export const noSource = (owner: Player): GameObject => newObject({ id: '', kind: 'ability', owner }, 'stack');

function beginByHand(loaded: LoadedGame, effect: WireEffect, references: References, pointer: string): void {
  const { game, given, effectIds } = loaded;
  const instruction = instructionOf(loaded, effect.text, `${pointer}/text`);
  if (!instruction) return;
  // What is in force was chosen.
  const done = instruction.effect.kind === 'may' ? instruction.effect.effect : instruction.effect;
  if (someEffect(done, ({ kind }) => !LASTING_KINDS.has(kind))) {
    const detail = 'This text does something once, so it cannot be in force. Send it as an "effect" action.';
    throw invalidState(detail, `${pointer}/text`, '610.1');
  }
  const named = playerWithId(game, effect.controller ?? given.turn.active);
  const source = effect.source ? sourceNamed(loaded, references, effect.source, named, `${pointer}/source`) : undefined;
  const player = source && effect.controller === undefined ? controllerOf(game, source) : named;
  const object = noSource(player);
  const frame = newFrame(source ?? object, player);
  const part: Part = { instruction, targets: new Map() };
  object.item = { frame, parts: [part] };
  loadTargets(game, object, effect.targets, references, pointer);
  object.item = undefined;
  bindTargets(part, frame);
  const before = effect.id === undefined ? undefined : new Set([...game.lasting, ...game.delayed]);
  perform(game, done, frame);
  if (effect.id === undefined) return;
  for (const made of [...game.lasting, ...game.delayed]) if (!before?.has(made)) effectIds.set(made, effect.id);
}

/** Keeps the stored effects that the open state still lists, and begins those that were written by hand. */
export function loadEffects(loaded: LoadedGame, storedIds: readonly string[], references: References): void {
  const { game, given, effectIds } = loaded;
  if (given.effects.length + game.lasting.length + game.delayed.length === 0) return;
  const listed = new Set(given.effects.map(({ id }) => id));
  const ids = new Map([...game.lasting, ...game.delayed].map((effect, index) => [effect, storedIds[index] ?? '']));
  for (const [effect, id] of ids) if (!GIVEN_OUT.test(id)) effectIds.set(effect, id);
  game.lasting = game.lasting.filter((effect) => listed.has(ids.get(effect)));
  game.delayed = game.delayed.filter((effect) => listed.has(ids.get(effect)));
  absorbFaceDownEffects(game);
  const stored = new Set<string | undefined>(storedIds);
  for (const [index, effect] of given.effects.entries()) {
    const pointer = `/state/effects/${index}`;
    if (!stored.has(effect.id)) announcing(pointer, () => beginByHand(loaded, effect, references, pointer));
  }
}

/** The open state's `effects`, and which of them each lasting effect and delayed trigger belongs to. */
export function writeEffects({ game, effectIds }: LoadedGame): { effects: WireEffect[]; ids: string[] } {
  if (game.lasting.length + game.delayed.length === 0) return { effects: [], ids: [] };
  const taken = new Set(effectIds.values());
  for (const { id } of objectsOf(game, true)) if (id !== '') taken.add(id);
  for (const { id } of game.players) taken.add(id);
  const unused = (id: string): string => (taken.has(id) ? unused(`${id}'`) : id);
  const effects = new Map<string, WireEffect>();
  const list = (effect: Lasting | Delayed, usualId: string, text: string): string => {
    const id = effectIds.get(effect) ?? unused(usualId);
    const { controller, source } = effect.frame;
    const affected = 'affected' in effect ? effect.affected?.filter((one) => one.is === 'player' || !one.gone) : [];
    const targets = affected?.flatMap((entity) => entity.id || []);
    if (!effects.has(id)) {
      effects.set(id, {
        id,
        text: shownText(game, text, source) || 'An effect.',
        controller: controller.id,
        source: source.id || undefined,
        targets: targets?.length ? targets : undefined,
      });
    }
    return id;
  };
  const ids = [
    ...game.lasting.map((effect) =>
      list(effect, `effect-${effect.timestamp}`, originOf(effect.node)?.text ?? effect.node.text),
    ),
    ...game.delayed.map((effect, index) => list(effect, `delayed-${index + 1}`, effect.ability.text)),
  ];
  return { effects: [...effects.values()], ids };
}
