import type { CastingEffect } from '../../model/casting.js';
import type { Cost } from '../../model/cost.js';
import { askPick, askYesNo, entityChoice } from '../game/ask.js';
import { type Binding, type Frame, follow, underControlOf } from '../game/frame.js';
import type { Game, Player, PooledMana } from '../game/game.js';
import { log, spend } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { addMana } from '../mana/production.js';
import { countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { candidates, selectObjects, selectPlayers } from '../query/select.js';
import { remarkOnUncast, remarkOnUncastLand } from '../reasons/on-casting.js';
import { remarkOnUnpaid } from '../reasons/on-obstacles.js';
import { cast, chooseWay } from './cast.js';
import { activateManaAbilities, loseAllMana } from './forced-mana.js';
import { chooseLandFace, landObstacle, playLand, waysToPlayLand } from './lands.js';
import { whyNotCastable } from './no-other-way.js';
import { canPay, payProposed } from './payment.js';
import type { Leave } from './permissions.js';
import type { Proposed } from './proposal.js';
import { askingFor, newProposed } from './proposal.js';
import { canCast, wayObstacle, waysToCast } from './ways.js';
import { announceX } from './x.js';

type Pay = Extract<CastingEffect, { kind: 'pay' }>;
type Cast = Extract<CastingEffect, { kind: 'cast' }>;

/** The mana is worked out for the ability's controller; in the other parts, "you" is the payer. */
function proposePayment(player: Player, cost: Cost, frame: Frame): Proposed {
  const { mana, manaTimes, manaOf, ...rest } = cost;
  const paying = player === frame.controller ? frame : underControlOf(player, frame);
  return newProposed(player, frame, undefined, [
    { cost: { mana, manaTimes, manaOf }, frame },
    { cost: rest, frame: paying },
  ]);
}

/** A payment must be made with mana that is in the pool, but nobody has to activate mana abilities for it (118.3c). */
function withholdsMana(game: Game, proposed: Proposed): boolean {
  if (canPay(game, { ...proposed, given: [] })) return false;
  const { player, frame } = proposed;
  const name = nameOf(game, frame.source);
  const prompt = `${name}: does ${player.id} choose to "activate mana abilities to pay"?`;
  if (askYesNo(game, askingFor(proposed, 'may', '118.3c', prompt))) return false;
  const text = `${player.id} chooses not to activate mana abilities, and so cannot pay for ${name}.`;
  log(game, 'declined', '118.3c', text, { player: player.id, source: frame.source.id });
  return true;
}

function pay(game: Game, player: Player, { cost, choosesX, mandatory }: Pay, frame: Frame): Binding {
  if (choosesX) frame.x = 0;
  const proposed = proposePayment(player, cost, frame);
  const isPayable = canPay(game, proposed);
  if (!isPayable && mandatory) remarkOnUnpaid(game, player, cost, frame);
  if (!isPayable || (mandatory && withholdsMana(game, proposed))) return { done: false };
  if (choosesX) announceX(game, proposed, undefined);
  return { done: true, amount: payProposed(game, proposed).mana.length };
}

function cardsOffered(game: Game, effect: Cast, frame: Frame): GameObject[] {
  if (effect.what.kind === 'choose') return candidates(game, effect.what.filter, frame).filter(isObject);
  return selectObjects(game, effect.what, frame);
}

function optionsFor(game: Game, player: Player, card: GameObject, leave: Leave) {
  if (card.zone === 'battlefield' || card.zone === 'stack' || card.kind === 'unknown') return { ways: [], lands: [] };
  requireSupport(game, card, true);
  const offered = waysToCast(game, player, card, leave);
  const ways = offered.filter((way) => canCast(game, player, way));
  if (offered[0] && ways.length === 0)
    remarkOnUncast(game, offered[0].spell, wayObstacle(game, player, offered[0]), offered[0]);
  if (leave.permit.plays === 'spells') remarkOnUncastLand(game, card, leave);
  const lands = waysToPlayLand(game, player, card, leave).filter((play) => {
    const obstacle = landObstacle(game, player, play, true);
    if (obstacle && ways.length === 0) remarkOnUncast(game, card, obstacle);
    return !obstacle;
  });
  return { ways, lands };
}

function playable(game: Game, player: Player, cards: readonly GameObject[], leave: Leave): GameObject[] {
  return cards.filter((card) => {
    const { ways, lands } = card.gone ? { ways: [], lands: [] } : optionsFor(game, player, card, leave);
    return ways.length + lands.length > 0;
  });
}

function playNow(game: Game, player: Player, card: GameObject, leave: Leave): GameObject | undefined {
  const { ways, lands } = optionsFor(game, player, card, leave);
  const asking = {
    player,
    source: card,
    kind: 'castingMethod',
    rule: '601.1a',
    prompt: `Does ${player.id} play ${nameOf(game, card)} as a land?`,
  };
  const asLand = lands.length > 0 && (ways.length === 0 || askYesNo(game, asking, false));
  const land = asLand ? chooseLandFace(game, player, lands) : undefined;
  if (land) return playLand(game, player, land);
  const way = chooseWay(game, player, ways);
  return way && cast(game, player, way);
}

function offer(game: Game, effect: Cast, frame: Frame): { player?: Player; cards: GameObject[]; leave: Leave } {
  const [player] = selectPlayers(game, effect.player, frame);
  const cards = player ? cardsOffered(game, effect, frame) : [];
  return { player, cards, leave: { permit: effect, frame } };
}

/** Rule 608.2g. */
function castNow(game: Game, effect: Cast, frame: Frame): Binding {
  const { player, cards, leave } = offer(game, effect, frame);
  const most = effect.each
    ? cards.length
    : effect.upTo === undefined
      ? 1
      : effect.upTo === 'any'
        ? cards.length
        : countOf(game, effect.upTo, frame);
  const { source } = frame;
  const played: GameObject[] = [];
  while (player && played.length < most) {
    spend(game);
    const choices = playable(game, player, cards, leave).map((card) => entityChoice(game, card, player));
    const asking = {
      player,
      source,
      kind: 'cast',
      rule: '608.2g',
      prompt: `Choose a card to cast for ${nameOf(game, source)}.`,
      whyNot: (named: string) => whyNotCastable(game, named, effect, frame),
    };
    const [card] = askPick(game, asking, choices, effect.upTo === undefined && played.length === 0 ? 1 : 0, 1);
    const result = card && playNow(game, player, card, leave);
    if (!card || !result) break;
    follow(frame, card);
    played.push(result);
  }
  if (played.length === 0)
    log(game, 'noEffect', '608.2g', `Nothing is cast for ${nameOf(game, source)}.`, { source: source.id });
  return { entities: played, done: played.length > 0 };
}

/** Rule 723.7. No rule or ruling says whether "mana they produce is spent" means all of it, so none may be left over. */
function withManaFrom<Result>(game: Game, { manaFrom, player: who }: Cast, frame: Frame, work: () => Result): Result {
  const [player] = manaFrom ? selectPlayers(game, who, frame) : [];
  if (!manaFrom || !player) return work();
  const { run } = game;
  const before = { sources: run.manaSources, pool: [...player.pool] };
  run.manaSources = { player, allows: (source) => matches(game, source, manaFrom, frame) };
  const result = work();
  run.manaSources = before.sources;
  const isLeftOver = (mana: PooledMana): boolean =>
    !before.pool.includes(mana) && (!mana.source || matches(game, mana.source, manaFrom, frame));
  if (player.pool.some(isLeftOver)) {
    const detail = `${player.id} would have mana left over, and the rules do not say whether ${nameOf(game, frame.source)} allows a mana ability of which only some mana is spent.`;
    throw new Refusal('unsupported_card', detail);
  }
  return result;
}

export function performCastingEffect(game: Game, effect: CastingEffect, frame: Frame): Binding {
  switch (effect.kind) {
    case 'addMana':
      return addMana(game, effect, frame);
    case 'cast':
      return withManaFrom(game, effect, frame, () => castNow(game, effect, frame));
    case 'loseMana':
      return loseAllMana(game, effect, frame);
    case 'activateMana':
      return activateManaAbilities(game, effect, frame);
    case 'pay': {
      const payments = selectPlayers(game, effect.player, frame).map((player) => pay(game, player, effect, frame));
      return payments.find(({ done }) => done) ?? { done: false };
    }
  }
}

export function canPerformCastingEffect(game: Game, effect: CastingEffect, frame: Frame): boolean {
  if (effect.kind === 'pay') {
    return selectPlayers(game, effect.player, frame).some((payer) =>
      canPay(game, proposePayment(payer, effect.cost, frame)),
    );
  }
  if (effect.kind !== 'cast') return true;
  const { player, cards, leave } = offer(game, effect, frame);
  return (
    player !== undefined && withManaFrom(game, effect, frame, () => playable(game, player, cards, leave).length > 0)
  );
}
