import type { TriggeredAbility } from '../../model/ability.js';
import { isSelf } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { credit } from './credit.js';
import { aside, remark } from './remark.js';

// Damage from a permanent that has left the battlefield goes by what it last was there (608.2h).

const LAST_KNOWN = '608.2h';

/** The keywords whose own rules say so. */
const RULES: Readonly<Record<string, string>> = {
  lifelink: '702.15c',
  deathtouch: '702.2e',
  infect: '702.90d',
  wither: '702.80b',
};

const hasLeft = ({ gone, zone }: GameObject): boolean => gone !== undefined && zone === 'battlefield';

/**
 * Called for damage, with the keywords of its source that make a difference to it, and what gave it all of those.
 * Gives whether it has told of them.
 */
export function remarkOnDepartedSource(
  game: Game,
  source: GameObject,
  atWork: readonly string[],
  giver: GameObject | undefined,
): boolean {
  if (!hasLeft(source)) return false;
  const name = nameOf(game, source);
  const keywords = atWork.filter((it) => RULES[it]);
  if (keywords.length > 0) {
    const from = giver ? `, from ${nameOf(game, giver)}` : '';
    const words = `The damage from ${name} goes by the ${listWords(keywords)} that it last had on the battlefield${from}`;
    const rules = [...keywords.flatMap((it) => RULES[it] ?? []), LAST_KNOWN];
    credit(game, game.run.log.length, { name: words, rules, form: 'sentence', words });
  } else if (game.run.resolving && game.run.resolving.item?.frame.source.id !== source.id)
    aside(game, LAST_KNOWN, `${name} has left the battlefield, but still deals the damage, as it last was there`);
  return keywords.length > 0;
}

/** Called for an ability that damage has triggered. Gives whether it asks about a source that has left. */
export function remarkOnDepartedCause(game: Game, ability: TriggeredAbility, frame: Frame, event: Proposal): boolean {
  const { source } = event;
  const asksOfSource = ability.on.some((it) => it.type === event.type && it.source && !isSelf(it.source));
  if (!source || !hasLeft(source) || !asksOfSource) return false;
  const controller = controllerOf(game, source);
  const whose = controller === source.owner ? '' : `, under ${controller.id}'s control`;
  const sees = `${abilityName(game, frame.source, ability)} sees ${nameOf(game, source)}`;
  remark(game, LAST_KNOWN, `${sees} as it last was on the battlefield${whose}`);
  return true;
}
