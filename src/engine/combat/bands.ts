import { askPick, entityChoice } from '../game/ask.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { listNames, nameOf } from '../game/names.js';
import { invalidChoice } from '../game/refusal.js';
import type { Attack } from '../game/turn.js';
import { controllerOf } from '../layers/index.js';
import { hasKeyword } from '../query/traits.js';

/** Rules 702.22c-d: each attacker with banding that is in no band yet may start one. */
export function declareBands(game: Game, attacks: readonly Attack[]): void {
  const canBand = ({ attacker }: Attack): boolean => hasKeyword(game, attacker, 'banding');
  for (const [band, leader] of attacks.entries()) {
    if (leader.band !== undefined || !canBand(leader)) continue;
    const free = attacks.filter(
      (each) => each !== leader && each.band === undefined && each.defender === leader.defender,
    );
    const most = free.filter(canBand).length + 1;
    const source = leader.attacker;
    const prompt = `Choose the creatures that attack in a band with ${nameOf(game, source)}.`;
    const asking = { player: controllerOf(game, source), kind: 'band', rule: '702.22c', prompt, source };
    const choices = free.map((item) => ({ ...entityChoice(game, item.attacker), item }));
    const others = askPick(game, asking, choices, 0, most, []);
    if (others.length === 0) continue;
    if (others.filter((each) => !canBand(each)).length > 1) {
      throw invalidChoice('702.22c', 'A band has at most one creature without banding.');
    }
    const members = [leader, ...others];
    for (const member of members) member.band = band;
    const names = listNames(
      game,
      members.map(({ attacker }) => attacker),
    );
    log(game, 'banded', '702.22c', `${names} attack as a band.`);
  }
}

/** The attack and those in a band with it, which are blocked together (702.22h-i). */
export const bandOf = (game: Game, attack: Attack): Attack[] =>
  game.combat?.attacks.filter(
    (other) => other === attack || (attack.band !== undefined && other.band === attack.band),
  ) ?? [];
