import { current } from '../layers/index.js';
import type { Frame } from './frame.js';
import type { Game } from './game.js';
import { glance, spend } from './log.js';
import type { Entity, GameObject } from './object.js';

/** For each object, the effects, attachments and fights that single it out. */
function findTies(game: Game): Map<Entity, string> {
  glance(game, game.battlefield.length + 4 * (game.lasting.length + game.delayed.length + game.stack.length));
  const ties = new Map<Entity, string>();
  const tie = (entity: Entity, label: string): void => {
    const now = entity.is === 'object' ? (entity.gone?.became ?? entity) : entity;
    ties.set(now, `${ties.get(now) ?? ''}${label};`);
  };
  const tieFrame = (frame: Frame, label: string): void => {
    tie(frame.source, label);
    for (const [slot, { entities }] of frame.slots) for (const entity of entities ?? []) tie(entity, label + slot);
  };
  game.lasting.forEach(({ affected, frame }, index) => {
    if (affected) for (const entity of affected) tie(entity, `l${index}`);
    else tieFrame(frame, `l${index}`);
  });
  for (const [index, { frame }] of game.delayed.entries()) tieFrame(frame, `d${index}`);
  for (const [index, { until }] of game.returns.entries()) tie(until, `r${index}`);
  for (const { id, item } of game.stack) {
    if (!item) continue;
    if (item.frame.ability) tieFrame(item.frame, id);
    for (const { targets } of item.parts)
      for (const [slot, list] of targets) for (const one of list) tie(one, id + slot);
  }
  for (const { id, attachedTo } of game.battlefield) if (attachedTo) tie(attachedTo, id);
  for (const player of game.players) for (const { id, exiledWith } of player.exile) if (exiledWith) tie(exiledWith, id);
  for (const { attacker, defender, blockers, blocked } of game.combat?.attacks ?? []) {
    tie(attacker, `a${defender.id}${blocked}${blockers.map(({ id }) => id)}`);
    if (defender.is === 'object') tie(defender, attacker.id);
    for (const blocker of blockers) tie(blocker, `b${attacker.id}`);
  }
  return ties;
}

function tiesOf(game: Game, object: GameObject): string {
  const { run } = game;
  if (run.ties?.version !== run.version) run.ties = { version: run.version, byEntity: findTies(game) };
  return run.ties.byEntity.get(object) ?? '';
}

/** Objects with the same likeness are interchangeable: no choice between them is a real one. */
export function likeness(game: Game, entity: Entity): string {
  if (entity.is === 'player' || entity.zone === 'stack') return `#${entity.id}`;
  const basics = `${entity.kind}|${entity.card?.name}|${entity.zone}|${entity.owner.id}|${entity.commanderCasts}`;
  if (entity.zone === 'library') return basics;
  spend(game, 2);
  const { name, controller, power, toughness, colors, types, subtypes, abilities } = current(game, entity);
  const { tapped, damage, summoningSick, faceDown } = entity;
  const texts = entity.kind === 'card' ? abilities.length : abilities.map(({ ability }) => ability.text).join();
  const looks = `${name}|${controller.id}|${power}|${toughness}|${colors.join()}|${types.join()}|${subtypes.join()}|${texts}`;
  const status = `${tapped}|${damage}|${summoningSick && types.includes('Creature')}|${faceDown !== undefined}`;
  return `${basics}|${looks}|${status}|${entity.lights}|${entity.stickers && entity.id}|${rareTraits(entity)}|${tiesOf(game, entity)}`;
}

/** Empty for most objects, for joining nested lists is slow. */
function rareTraits({ attachedTo, exiledWith, counters, marks, chosen, uses, cast }: GameObject): string {
  if (!attachedTo && !exiledWith && counters.size === 0 && !marks?.size && !chosen && !uses?.length && !cast?.paid.size)
    return '';
  return [
    attachedTo?.id,
    exiledWith?.id,
    [...counters],
    marks && [...marks],
    chosen && [chosen.words, chosen.amount, chosen.entities?.map(({ id }) => id)],
    uses?.map(({ turn, count, modes }) => [turn, count, modes]),
    cast && [...cast.paid],
  ].join('|');
}

export function allAlike(game: Game, entities: readonly Entity[]): boolean {
  const [first] = entities;
  if (!first || entities.length === 1) return true;
  const like = likeness(game, first);
  return entities.every((entity) => likeness(game, entity) === like);
}
