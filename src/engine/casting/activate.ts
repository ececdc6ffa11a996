import { amended } from '../../model/amended.js';
import { flatMap } from '../../model/lists.js';
import { instructionsOf } from '../../model/walk.js';
import { happen } from '../events/happen.js';
import { abilitiesStartingWith } from '../game/ability-reference.js';
import type { ActionOf, Announcement } from '../game/action.js';
import { askOne } from '../game/ask.js';
import { changed, newId, newTimestamp } from '../game/create.js';
import type { EventFields } from '../game/event.js';
import type { Game, Player, PooledMana } from '../game/game.js';
import { because } from '../game/log.js';
import { abilityName, inQuotes, nameOf, spelt, speltAbility } from '../game/names.js';
import { type GameObject, type Held, isObject } from '../game/object.js';
import { findReferenced, pickMeant } from '../game/references.js';
import { illegal, Refusal, Unpaid } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { useThisTurn } from '../game/uses.js';
import { current } from '../layers/index.js';
import { announceManaAbility } from '../mana/plain.js';
import { spendMana } from '../mana/pool.js';
import type { Draw, Purpose } from '../mana/supplies.js';
import { countOf } from '../query/amount.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { remarkOnActivating } from '../reasons/on-activating.js';
import { announceTargets, chooseTargets } from '../stack/announce.js';
import { resolveNow } from '../stack/resolve.js';
import { isLoyaltyAbility, isManaAbility } from './ability-kinds.js';
import {
  abilityObstacle,
  activationEvent,
  type HeldActivated,
  type ProposedAbility,
  supposeAbility,
} from './ability-rules.js';
import { announce } from './announce.js';
import { withinBans } from './cost-bans.js';
import { nearestDiscount } from './near-discount.js';
import { whyNoAbility } from './no-ability.js';
import { alternativesFor, chooseCost } from './other-ability-costs.js';
import { actionsObstacle, payAround, payLife } from './pay-cost.js';
import { addMandatoryCosts, namedSources, payProposed } from './payment.js';
import type { Proposed } from './proposal.js';
import { affordsTargets, canComplete } from './trial.js';
import { whoMay } from './unmet-condition.js';

// Activating an ability (602.2).

const isActivated = (held: Held): held is HeldActivated => held.ability.kind === 'activated';

export const activatedAbilitiesOf = (game: Game, object: GameObject): HeldActivated[] =>
  current(game, object).abilities.filter(isActivated);

function countUse(game: Game, { frame }: ProposedAbility, { ability }: HeldActivated): void {
  if (ability.perTurn !== undefined || ability.once || isLoyaltyAbility(ability)) {
    useThisTurn(game, frame, ability).count++;
  }
}

/** A mana ability resolves at once, and never is an object on the stack (605.3b). */
function resolveManaAbility(game: Game, proposed: ProposedAbility, { ability }: HeldActivated): void {
  const { player, frame } = proposed;
  const cause = announceManaAbility(game, player, frame.source);
  const chosen = proposed.on.item?.parts.map(({ instruction }) => instruction) ?? [];
  because(game, cause, () => {
    for (const instruction of chosen.length > 0 ? chosen : instructionsOf(ability.body).slice(0, 1)) {
      resolveNow(game, instruction, proposed.frame);
    }
  });
}

/** Activates a mana ability in the middle of a payment, with the mana and the life that the search set aside for it. */
export function activateForMana(
  game: Game,
  { player }: Purpose,
  source: GameObject,
  held: HeldActivated,
  mana: readonly PooledMana[],
  { life, x }: Draw,
): void {
  const proposed = supposeAbility(player, source, held);
  const { frame } = proposed;
  frame.x = x;
  addMandatoryCosts(game, proposed);
  const costs = withinBans(game, proposed, proposed.costs);
  const actions = flatMap(costs, ({ cost }) => cost.actions ?? []);
  // An earlier part of the payment may have used up what this one needs.
  if (source.gone || actionsObstacle(game, { proposed, costs, variants: [], changedBy: [] })) return;
  requireSupport(game, source, true);
  countUse(game, proposed, held);
  const inActions = actions.reduce((sum, it) => sum + (it.kind === 'payLife' ? countOf(game, it.amount, frame) : 0), 0);
  payAround(game, costs, () => {
    spendMana(game, player, mana, source);
    payLife(game, frame, life - inActions);
  });
  resolveManaAbility(game, proposed, held);
}

export function canActivate(game: Game, player: Player, source: GameObject, held: HeldActivated): boolean {
  const proposed = supposeAbility(player, source, held);
  if (abilityObstacle(game, proposed, held.ability)) return false;
  addMandatoryCosts(game, proposed);
  const isPossible = (one: Proposed): boolean => canComplete(game, one, [held.ability.body]);
  return (
    isPossible(proposed) ||
    alternativesFor(game, proposed, held.ability).some(({ costs }) =>
      isPossible(amended<Proposed>(proposed, { costs })),
    )
  );
}

export function activate(
  game: Game,
  player: Player,
  source: GameObject,
  held: HeldActivated,
  said: Announcement,
): void {
  const { ability } = held;
  const proposed = supposeAbility(player, source, held);
  const { on } = proposed;
  const obstacle = abilityObstacle(game, proposed, ability);
  if (obstacle)
    throw illegal(
      obstacle.rule,
      obstacle.detail + (obstacle.rule === '602.2' ? spelt(game, whoMay(ability), source) : ''),
    );
  proposed.given = namedSources(game, player, said.pay);
  game.run.proposed ??= proposed;
  if (!isManaAbility(ability)) {
    on.id = newId(game);
    on.timestamp = newTimestamp(game);
    game.stack.push(on);
    changed(game);
  }
  addMandatoryCosts(game, proposed);
  chooseCost(game, proposed, ability);
  announce(game, proposed, [ability.body], said);
  chooseTargets(game, on, said.targets, said.targets ? undefined : affordsTargets(game, proposed));
  countUse(game, proposed, held);
  try {
    payProposed(game, proposed);
  } catch (error) {
    if (error instanceof Unpaid && error.isOfMana) error.message += nearestDiscount(game, player, on);
    throw error;
  }
  remarkOnActivating(game, proposed, isManaAbility(ability));
  if (isManaAbility(ability)) {
    resolveManaAbility(game, proposed, held);
    return;
  }
  const rule = isLoyaltyAbility(ability) ? '606.3' : keywordRule(ability);
  const text = `${player.id} activates ${abilityName(game, proposed.frame.source, ability)}: ${inQuotes(speltAbility(game, ability, proposed.frame.source, proposed.frame.grant))}`;
  const [event] = happen(game, [amended<EventFields>(activationEvent(proposed, ability), { text, rule })]);
  noteOrigin(game, on, event?.seq);
  because(game, event?.seq, () => announceTargets(game, on));
}

/** What happens as it resolves follows from this log entry. */
export function noteOrigin(game: Game, object: GameObject, seq: number | undefined): void {
  if (seq === undefined) return;
  game.run.origins ??= new Map();
  game.run.origins.set(object.id, seq);
}

/** The text alone would not do: one keyword may stand for several abilities (702.151a). */
const likenessOf = ({ ability }: HeldActivated): string =>
  `${ability.text}|${instructionsOf(ability.body)[0]?.effect.kind}`;

/** The abilities that an action's `ability` can mean: by number, or by the start of the text. */
function abilitiesMeant(game: Game, source: GameObject, meant: string | number | undefined): HeldActivated[] {
  const all = activatedAbilitiesOf(game, source);
  if (typeof meant === 'number') return all.slice(meant - 1, meant);
  const distinct = all.filter(
    (held, at) => at === 0 || held.grant || all.findIndex((it) => likenessOf(it) === likenessOf(held)) === at,
  );
  return meant === undefined ? distinct : abilitiesStartingWith(game, source, distinct, meant);
}

/** Those that pass the test; all of them if none does, so that the first can say why it fails. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.length > 1 ? items.filter(test) : items;
  return passing.length > 0 ? passing : items.slice(0, 1);
}

export function takeActivation(game: Game, player: Player, action: ActionOf<'activate'>): void {
  const named = findReferenced(game, action.source)
    .filter(isObject)
    .filter(({ kind, phasedOut }) => kind !== 'ability' && !phasedOut);
  let options = flatMap(named, (source) =>
    abilitiesMeant(game, source, action.ability).map((held) => ({ source, held })),
  );
  for (const source of named) {
    if (options.length === 0 || source.zone !== 'library') requireSupport(game, source, options.length === 0);
  }
  if (options.length === 0) {
    if (!named[0] && findReferenced(game, action.source).some((it) => isObject(it) && it.phasedOut)) {
      throw illegal('702.26b', `${action.source} is phased out, so its abilities cannot be activated.`, 'source');
    }
    if (!named[0]) throw illegal('602.2', `Nothing in the game is named "${action.source}".`, 'source');
    const suggestions = activatedAbilitiesOf(game, named[0]).map(({ ability }) =>
      spelt(game, ability.text, named[0] ?? player),
    );
    const why = whyNoAbility(game, named[0], action.ability);
    const asked =
      typeof action.ability === 'number'
        ? `number ${action.ability}: it has ${suggestions.length}`
        : `that starts "${action.ability}"`;
    const which = suggestions.length > 0 ? ` ${asked}` : '';
    const detail = `${nameOf(game, named[0])} has no activated ability${which}.${why ? ` ${why.detail}` : ''}`;
    throw new Refusal('illegal_action', detail, { rule: why?.rule ?? '602.1', field: 'ability', suggestions });
  }
  const works = options.filter(({ source, held }) => held.ability.zones.includes(source.zone));
  if (works.length > 0) options = works;
  if (action.targets?.length) {
    options = preferring(options, ({ held }) =>
      instructionsOf(held.ability.body).some(({ targets }) => targets.length > 0),
    );
  }
  options = preferring(
    options,
    ({ source, held }) => !abilityObstacle(game, supposeAbility(player, source, held), held.ability),
  );
  options = preferring(options, ({ source, held }) => canActivate(game, player, source, held));
  const asking = { player, kind: 'source', rule: '602.2', prompt: `Which ${action.source}?` };
  const source = pickMeant(game, asking, [...new Set(options.map((option) => option.source))]);
  if (!source) return;
  const choices = options
    .filter((option) => option.source === source)
    .map(({ held: item }) => {
      const { text, body } = item.ability;
      // The two abilities of reconfigure have one text (702.151a).
      const isSecond = item.ability.keyword && body.kind === 'instruction' && body.effect.kind === 'unattach';
      return {
        item,
        value: String(activatedAbilitiesOf(game, source).indexOf(item) + 1),
        name: text,
        label: isSecond ? `${text} (unattach)` : text,
        like: likenessOf(item),
      };
    });
  const prompt = `Which ability of ${nameOf(game, source)}?`;
  const held = askOne(game, { player, source, kind: 'ability', rule: '602.2', prompt }, choices);
  requireSupport(game, source, true);
  if (held) activate(game, player, source, held, action);
}
