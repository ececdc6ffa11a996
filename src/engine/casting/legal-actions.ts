import type { LegalAction } from '../game/action.js';
import { idOf } from '../game/create.js';
import type { Game, Player } from '../game/game.js';
import { warn } from '../game/log.js';
import { nameOf, speltAbility } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { uncompiledLines } from '../game/support.js';
import { permanents } from '../query/traits.js';
import { activatedAbilitiesOf, canActivate } from './activate.js';
import { describeWay, faceName } from './cast.js';
import { companionActions } from './companion.js';
import { landFaceName, landObstacle, waysToPlayLand } from './lands.js';
import { cardsWithinReach } from './permissions.js';
import { canTakeSpecial, specialsOf } from './special-actions.js';
import { canCast, namesOf, waysToCast } from './ways.js';

function playsOf(game: Game, player: Player, object: GameObject): LegalAction[] {
  // A card in a library may have no id in the state, and then goes by its name.
  const card = (object.zone !== 'outside' && object.id) || (object.card?.name ?? '');
  const lands = waysToPlayLand(game, player, object)
    .filter((play) => !landObstacle(game, player, play))
    .map((play): LegalAction => {
      const face = landFaceName(play);
      const label = `Play ${face ?? object.card?.name}`;
      return { label, action: { type: 'playLand', player: player.id, card, face } };
    });
  const casts = waysToCast(game, player, object)
    .filter((way) => canCast(game, player, way))
    .map((way): LegalAction => {
      const [using] = namesOf(way);
      const action = { type: 'cast', player: player.id, card, face: faceName(way), using } as const;
      return { label: describeWay(game, way), action };
    });
  return [...lands, ...casts];
}

function usesOf(game: Game, player: Player, object: GameObject): LegalAction[] {
  const activations = activatedAbilitiesOf(game, object).flatMap((held, index): LegalAction[] => {
    if (!held.ability.zones.includes(object.zone) || !canActivate(game, player, object, held)) return [];
    const action = { type: 'activate', player: player.id, source: idOf(game, object), ability: index + 1 } as const;
    return [
      { label: `Activate ${nameOf(game, object)}: ${speltAbility(game, held.ability, object, held.grant)}`, action },
    ];
  });
  const specials = specialsOf(game, player, object)
    .filter((special) => canTakeSpecial(game, special))
    .map(({ effect: { name }, face }): LegalAction => {
      const action = {
        type: 'special',
        player: player.id,
        name,
        card: idOf(game, object),
        ...(face && { face }),
      } as const;
      return { label: `${name}: ${face ?? object.card?.name ?? nameOf(game, object)}`, action };
    });
  return [...activations, ...specials];
}

/** An object's actions, unless the request's options would have them refused for a line that did not compile. */
function sendable(game: Game, object: GameObject, actions: LegalAction[]): LegalAction[] {
  const [gap] = actions.length > 0 && game.run.unsupported === 'refuse' ? uncompiledLines(object) : [];
  if (!gap) return actions;
  const card = object.card?.name ?? nameOf(game, object);
  for (const { label } of actions) {
    const detail = `"${label}" is not listed, because this line of ${card} is not supported: "${gap.text}" To list it, set options.unsupported to "ignore".`;
    warn(game, { code: 'action_not_listed', detail, card, line: gap.text });
  }
  return [];
}

/** Every land play, cast, activation and special action that the player could complete, given priority now. */
export function legalPriorityActions(game: Game, player: Player): LegalAction[] {
  const cards = cardsWithinReach(game, player);
  const emblems = player.command.filter(({ kind }) => kind === 'emblem');
  const spells = game.stack.filter(({ kind }) => kind !== 'ability');
  const all = [
    ...cards.flatMap((card) => sendable(game, card, playsOf(game, player, card))),
    ...[...permanents(game), ...cards, ...emblems, ...spells].flatMap((object) =>
      sendable(game, object, usesOf(game, player, object)),
    ),
    ...companionActions(game, player),
  ];
  // Ways that differ only in which effect allows them are one action, and a decision when it is taken.
  return [...new Map(all.reverse().map((one) => [JSON.stringify(one.action), one])).values()].reverse();
}
