import type { Selector } from '../../model/query.js';
import { someEffect } from '../../model/walk.js';
import { pickEntities } from '../game/ask.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { selectPlayers } from '../query/select.js';
import { permanents } from '../query/traits.js';

const referredToBy = ({ source, slots }: Frame): GameObject[] => [
  source,
  ...[...slots.values()].flatMap(({ entities = [] }) => entities.filter(isObject)),
];

/** Spells and permanents, and what a waiting spell, ability or effect refers to, even if it has left (609.7a). */
function possibleSources(game: Game): GameObject[] {
  const waiting = game.stack.filter((object) => object !== game.run.resolving).toReversed();
  const shields = game.lasting.filter(({ node, index }) => node.effects[index]?.kind === 'replace');
  const sources = [
    ...waiting.flatMap(({ item }) => (item ? referredToBy(item.frame) : [])),
    ...permanents(game),
    ...[...shields, ...game.delayed].flatMap(({ frame }) => referredToBy(frame)),
    ...game.players.flatMap(({ command }) => command),
    ...(game.run.resolving ? [game.run.resolving] : []),
  ];
  return [...new Set(sources)].filter(({ kind }) => kind !== 'ability');
}

const dealsDamage = ({ item }: GameObject): boolean =>
  item?.parts.some(({ instruction }) => someEffect(instruction.effect, ({ kind }) => kind === 'damage')) ?? false;

/** The source that is likeliest to deal damage next: one on the stack, then in combat, then a creature; an opponent's first. */
function likeliest(game: Game, player: Player, pool: readonly GameObject[]): GameObject[] {
  const waiting = game.stack.filter((object) => object !== game.run.resolving && dealsDamage(object));
  const attacks = game.combat?.attacks ?? [];
  const urgencies = new Map<GameObject | undefined, number>();
  for (const { attacker, blockers, blocked } of attacks) {
    for (const blocker of blockers) urgencies.set(blocker, 2);
    urgencies.set(attacker, blocked ? 2 : 3);
  }
  for (const [index, { item }] of waiting.entries()) urgencies.set(item?.frame.source, 4 + index);
  const ranked = pool.map((object) => {
    const { controller, types, power = 0 } = current(game, object);
    const urgency = urgencies.get(object) ?? Number(types.includes('Creature'));
    const isTheirs = Number(!sameTeam(controller, player));
    return { object, isDue: Number(urgency > 1), isTheirs, urgency, power };
  });
  ranked.sort((a, b) => b.isDue - a.isDue || b.isTheirs - a.isTheirs || b.urgency - a.urgency || b.power - a.power);
  return ranked.slice(0, 1).map(({ object }) => object);
}

export function chooseSource(
  game: Game,
  { by, filter }: Extract<Selector, { kind: 'damageSource' }>,
  frame: Frame,
): GameObject[] {
  const [player] = selectPlayers(game, by, frame);
  if (!player) return [];
  const { source } = frame;
  const matching = possibleSources(game).filter((object) => matches(game, object, filter, frame));
  // A card that has come back shares its id with what it was, and only the first can be named.
  const pool = [...new Map(matching.toReversed().map((object) => [object.id, object])).values()].reverse();
  const prompt = `Choose a source of damage for ${nameOf(game, source)}.`;
  return pickEntities(
    game,
    { player, kind: 'damageSource', rule: '609.7a', prompt, source },
    pool,
    1,
    1,
    likeliest(game, player, pool),
  );
}
