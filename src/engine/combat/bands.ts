import { askPick, entityChoice } from '../game/ask.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { listNames, nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { invalidChoice } from '../game/refusal.js';
import type { Attack } from '../game/turn.js';
import { controllerOf } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { hasKeyword, keywordAbilities } from '../query/traits.js';

const hasPlainBanding = (game: Game, creature: Entity): boolean =>
  keywordAbilities(game, creature, 'banding').some(({ ability }) => !ability.quality);

/** Whether one of them has "bands with other" of a quality that all of them have (702.22c). */
const areOfAKind = (game: Game, creatures: readonly Entity[]): boolean =>
  creatures.some((creature) =>
    keywordAbilities(game, creature, 'banding').some(
      ({ ability: { quality }, frame }) => quality && creatures.every((each) => matches(game, each, quality, frame)),
    ),
  );

/** The one among those that are dealt damage whose controller assigns it, if any (702.22j-k). */
export const banderAmong = (game: Game, creatures: readonly Entity[]): Entity | undefined =>
  creatures.find(
    (one) =>
      hasKeyword(game, one, 'banding') &&
      (hasPlainBanding(game, one) || creatures.some((other) => other !== one && areOfAKind(game, [one, other]))),
  );

/** Rules 702.22c-d: each attacker with banding that is in no band yet may start one. */
export function declareBands(game: Game, attacks: readonly Attack[]): void {
  const canBand = ({ attacker }: Attack): boolean => hasPlainBanding(game, attacker);
  for (const [band, leader] of attacks.entries()) {
    const source = leader.attacker;
    if (leader.band !== undefined || !hasKeyword(game, source, 'banding')) continue;
    const isAkin = ({ attacker }: Attack): boolean => areOfAKind(game, [source, attacker]);
    const free = attacks.filter(
      (each) =>
        each !== leader &&
        each.band === undefined &&
        each.defender === leader.defender &&
        (canBand(leader) || isAkin(each)),
    );
    const most = Math.max(free.filter(canBand).length + 1, free.filter(isAkin).length);
    const prompt = `Choose the creatures that attack in a band with ${nameOf(game, source)}.`;
    const asking = { player: controllerOf(game, source), kind: 'band', rule: '702.22c', prompt, source };
    const choices = free.map((item) => ({ ...entityChoice(game, item.attacker), item }));
    const others = askPick(game, asking, choices, 0, most, []);
    if (others.length === 0) continue;
    const members = [leader, ...others];
    const creatures = members.map(({ attacker }) => attacker);
    if (members.filter((each) => !canBand(each)).length > 1 && !areOfAKind(game, creatures)) {
      throw invalidChoice('702.22c', 'A band has at most one creature without banding.');
    }
    for (const member of members) member.band = band;
    const names = listNames(game, creatures);
    log(game, 'banded', '702.22c', `${names} attack as a band.`);
  }
}

/** The attack and those in a band with it, which are blocked together (702.22h-i). */
export const bandOf = (game: Game, attack: Attack): Attack[] =>
  game.combat?.attacks.filter(
    (other) => other === attack || (attack.band !== undefined && other.band === attack.band),
  ) ?? [];
