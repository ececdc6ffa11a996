import type { Instruction } from '../../model/ability.js';
import { and, CREATURE, has, is, not, related, SELF, sequence, whose } from '../../model/build.js';
import { happen } from '../events/happen.js';
import { mergedValues, moveCommanderDamage } from '../events/merged.js';
import { removeObject } from '../events/move.js';
import { askOne, wordChoice } from '../game/ask.js';
import { builtIn } from '../game/built-in.js';
import { changed } from '../game/create.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { COVERED_FACE_DOWN, type GameObject, OWN_COMMANDER } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { mergeStickers } from '../game/stickers.js';
import { controllerOf, current } from '../layers/index.js';
import { faceOf, printedOf } from '../layers/printed.js';
import { aside } from '../reasons/remark.js';

/** What a mutating creature spell targets (702.140a). */
export const MUTATE: Instruction = builtIn('mutate', {
  kind: 'instruction',
  text: 'Mutate',
  effect: sequence(),
  targets: [
    {
      slot: 'mutated',
      text: 'a non-Human creature with the same owner',
      filter: and(CREATURE, not(has('subtype', 'Human')), whose('owner', is(related('owner', SELF)))),
      min: 1,
      max: 1,
    },
  ],
});

export const isMutating = ({ zone, cast }: GameObject): boolean =>
  zone === 'stack' && cast?.paid.has('mutate') === true;

/** A merged permanent has one card that can turn over. No printed spell with mutate needs more. */
function requirePlain(game: Game, spell: GameObject): void {
  const turnsOver = ['transform', 'modal', 'flip'].includes(spell.card?.layout ?? '');
  if (!turnsOver) return;
  const reason = 'Mutating a flip or double-faced card is not supported.';
  throw new Refusal('unsupported_card', reason, { cards: [{ card: nameOf(game, spell), line: 'Mutate', reason }] });
}

/** Rules 702.140c-e. */
export function mutate(game: Game, spell: GameObject, host: GameObject): void {
  requirePlain(game, spell);
  const player = controllerOf(game, spell);
  const [name, hostName] = [nameOf(game, spell), nameOf(game, host)];
  const prompt = `Does ${name} go on top of ${hostName}, or on the bottom?`;
  const asking = { player, kind: 'mutate', rule: '702.140c', prompt, source: spell };
  const isOnTop = askOne(game, asking, [wordChoice('top'), wordChoice('bottom')]) === 'top';
  const was = current(game, spell);
  const hasLowerAbilities = !isOnTop || current(game, host).copiable.abilities.length > 0;
  const hasCommanderWithin = host.merged?.some(({ commanderCasts }) => commanderCasts !== undefined);
  removeObject(game, spell, was);
  // Under a face-down card, it shows only once that is turned face up (613.2).
  host.copyOf = isOnTop
    ? mergedValues(was.copiable, printedOf(host))
    : mergedValues(host.copyOf ?? faceOf(host), was.copiable);
  host.merged = [...(host.merged ?? []), spell];
  if (isOnTop) host.topKind = spell.kind === 'card' ? 'card' : 'token';
  host.marks = new Map(host.marks).set('mutated', (host.marks?.get('mutated') ?? 0) + 1);
  if (isOnTop && host.faceDown) {
    // It is face up now, but was not turned face up (730.2e).
    host.faceDown = undefined;
    host.marks.set(COVERED_FACE_DOWN, 1).delete('manifested');
  }
  if (spell.commanderCasts !== undefined && host.commanderCasts === undefined) {
    host.commanderCasts = spell.commanderCasts; // 903.3c
    moveCommanderDamage(game, spell.id, host.id);
  } else if (spell.commanderCasts !== undefined && !hasCommanderWithin) host.marks.set(OWN_COMMANDER, 1);
  mergeStickers(game, spell, host);
  changed(game);
  const text = `${name} merges with ${hostName}, ${isOnTop ? 'on top' : 'on the bottom'}.`;
  happen(game, [{ type: 'performed', how: 'mutate', subject: host, player, rule: '702.140c', text }]);
  const [top, under] = isOnTop ? [name, hostName] : [hostName, name];
  if (hasLowerAbilities && !host.faceDown && top !== under)
    aside(game, '702.140e', `The merged creature is ${top}, with the abilities of ${under} too`);
}
