import type { CastingStatic } from '../../model/casting.js';
import type { RuleName } from '../../model/rule-change.js';
import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import type { ActionOf } from '../game/action.js';
import { askOne } from '../game/ask.js';
import { blameOn } from '../game/blame.js';
import { copyFrame, type Frame, newFrame, underControlOf } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { because, log } from '../game/log.js';
import { nameOf, withoutStop } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { pickMeant } from '../game/references.js';
import { illegal, Refusal } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { valuesFaceUp } from '../layers/face-up.js';
import { activeEffects, controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { waysToUnlock } from '../turn/rooms.js';
import { preferring } from './activate.js';
import { cardsNamed } from './cast.js';
import { TAKE_COMPANION, takeCompanion } from './companion.js';
import { effectsAmong } from './effects-on.js';
import { whyNoSpecial } from './no-special.js';
import { canPay, namedSources, payProposed } from './payment.js';
import type { Obstacle, Proposed } from './proposal.js';
import { newProposed } from './proposal.js';
import { notSorceryTime } from './timing.js';
import { wayObstacle, waysToCast } from './ways.js';
import { announceX } from './x.js';

// Special actions other than playing a land (116.2).

export interface Special {
  effect: Extract<CastingStatic, { kind: 'specialAction' }>;
  frame: Frame;
  /** The name of the half that it is for. */
  face?: string;
}

const TURN_FACE_UP = 'turnFaceUp';

/** Rules 701.40b and 701.58b. */
const FOR_ITS_MANA_COST = { kind: 'specialAction', name: TURN_FACE_UP, timing: 'any' } as const;

/** What a face-down permanent would offer if it were face up (702.37e). */
function waysToTurnUp(game: Game, object: GameObject, player: Player): Special[] {
  const { abilities, copiable } = valuesFaceUp(game, object);
  const found: Special[] = effectsAmong(game, 'specialAction', abilities, {
    object,
    player,
    zone: 'battlefield',
  }).filter(({ effect }) => effect.name === TURN_FACE_UP);
  const mana = copiable.manaCost;
  if (!object.marks?.get('manifested') || !copiable.types.includes('Creature') || !mana) return found;
  // Of the two, only cloak gives the face-down permanent an ability.
  const rule = object.faceDown?.abilities.length ? '701.58b' : '701.40b';
  return [
    ...found,
    { effect: { ...FOR_ITS_MANA_COST, rule, cost: { mana: { ...mana, x: 0 } } }, frame: newFrame(object, player) },
  ];
}

export function specialsOf(game: Game, player: Player, object: GameObject): Special[] {
  const offered: Special[] = [];
  for (const { effect, frame, lasting } of activeEffects(game, 'specialAction')) {
    if (frame.source !== object) continue;
    if (effect.takers && matches(game, player, effect.takers, frame))
      offered.push({ effect, frame: { ...copyFrame(frame), controller: player } });
    else if (lasting && frame.controller === player) offered.push({ effect, frame });
  }
  return [...offered, ...ownSpecialsOf(game, player, object)];
}

function ownSpecialsOf(game: Game, player: Player, object: GameObject): Special[] {
  if (object.phasedOut || object.kind === 'unknown' || controllerOf(game, object) !== player) return [];
  if (object.faceDown && object.zone === 'battlefield') return waysToTurnUp(game, object, player);
  const { abilities } = current(game, object);
  const granted = effectsAmong(game, 'specialAction', abilities, { object, player, zone: object.zone });
  return [
    ...granted.filter(({ effect }) => effect.name !== TURN_FACE_UP && !effect.takers),
    ...waysToUnlock(game, object, player),
  ];
}

const changesTo = (game: Game, rule: RuleName, { effect, frame }: Special) =>
  rulesFor(game, rule, frame.controller).filter((change) => change.effect.keyword === effect.name);

function timingReason(game: Game, special: Special): string | undefined {
  const { effect, frame } = special;
  const { controller: player, source } = frame;
  const ban = effect.name === TURN_FACE_UP && forbiddenBy(game, { type: 'turnedFaceUp', subject: source, player });
  if (ban) return `it can't be turned face up, ${blameOn(game, ban)}`;
  switch (effect.timing) {
    case 'any':
      return undefined;
    case 'yourTurn':
      return isActive(game, player) || changesTo(game, 'specialOnAnyTurn', special).length > 0
        ? undefined
        : `it is not ${player.id}'s turn`;
    case 'sorcery':
      return notSorceryTime(game, player);
    case 'castable': {
      const obstacles = waysToCast(game, player, source).map((way) => wayObstacle(game, player, way));
      if (obstacles.includes(undefined)) return undefined;
      return `that can be done only when the card could be cast${obstacles[0] ? `. ${withoutStop(obstacles[0].detail)}` : ''}`;
    }
  }
}

function specialObstacle(game: Game, special: Special): Obstacle | undefined {
  const reason = timingReason(game, special);
  const { effect, frame } = special;
  return reason
    ? { rule: effect.rule, detail: `${frame.controller.id} can't ${purposeOf(game, special, false)} now: ${reason}.` }
    : undefined;
}

function propose(game: Game, special: Special, given?: GameObject[]): Proposed {
  const { effect, frame } = special;
  const discounts = changesTo(game, 'specialDiscount', special).map((it) => ({
    cost: { less: it.effect.amount },
    frame: copyFrame(it.frame),
  }));
  const proposed = newProposed(frame.controller, frame, undefined, [{ cost: effect.cost, frame }, ...discounts], given);
  proposed.special = effect.name;
  return proposed;
}

export function canTakeSpecial(game: Game, special: Special): boolean {
  const frame = underControlOf(special.frame.controller, special.frame);
  frame.x = special.effect.cost.leastX;
  return !specialObstacle(game, special) && canPay(game, propose(game, { ...special, frame }));
}

function purposeOf(game: Game, { effect: { name }, frame: { source }, face }: Special, isPublic = true): string {
  // A foretold card goes into exile face down (702.143a).
  if (name === 'foretell' && isPublic) return 'foretell a card';
  const what = face ?? nameOf(game, source);
  if (name === TURN_FACE_UP) return `turn ${what} face up`;
  if (name === 'endEffect') return `end the effect of ${what}`;
  return name.startsWith('ignore') ? `ignore the effect of ${what}` : `${name} ${what}`;
}

function takeSpecial(game: Game, special: Special, action: ActionOf<'special'>): void {
  const { effect, frame } = special;
  const { controller: player, source } = frame;
  const obstacle = specialObstacle(game, special);
  if (obstacle) throw illegal(obstacle.rule, obstacle.detail);
  const proposed = propose(game, special, namedSources(game, player, action.pay));
  const text = `${player.id} takes a special action to ${purposeOf(game, special)}.`;
  because(game, log(game, 'specialAction', effect.rule, text, { player: player.id, name: effect.name }), () => {
    announceX(game, proposed, action.x);
    payProposed(game, proposed);
    // A Room goes by the name of its other door until this one is unlocked (709.5).
    const payment = special.face && game.run.log.at(-1);
    if (payment && payment.type === 'manaPaid') payment.text = `${player.id} pays ${payment.mana} for ${special.face}.`;
    const { name: how, rule } = effect;
    if (how === TURN_FACE_UP) happen(game, [{ type: 'turnedFaceUp', subject: source, player, amount: frame.x, rule }]);
    if (effect.effect) perform(game, effect.effect, frame);
  });
}

export function takeSpecialAction(game: Game, player: Player, action: ActionOf<'special'>): void {
  if (action.name === TAKE_COMPANION) {
    takeCompanion(game, player, action);
    return;
  }
  const cards = cardsNamed(game, player, action.card);
  const isMeant = ({ effect, face, frame }: Special): boolean => {
    const named = action.face ?? frame.source.card?.faces.find(({ name }) => name === action.card)?.name;
    return effect.name === action.name && (face === undefined || (named ?? face) === face);
  };
  const found = cards.flatMap((card) => specialsOf(game, player, card).filter(isMeant));
  const specials = preferring(found, (special) => canTakeSpecial(game, special));
  const rule = specials[0]?.effect.rule ?? '116.1';
  const asking = { player, kind: 'card', rule, prompt: `Which ${action.card}?` };
  const card = pickMeant(game, asking, [...new Set(specials.map(({ frame }) => frame.source))]);
  for (const one of card ? [card] : cards) if (one.zone !== 'library') requireSupport(game, one, true);
  const choices = specials
    .filter(({ frame }) => frame.source === card)
    .map((item) => {
      const name = item.face ?? item.frame.ability?.text ?? 'its mana cost';
      return { item, value: name, name, label: name, like: name };
    });
  const special = askOne(
    game,
    {
      player,
      source: card,
      kind: 'cost',
      rule,
      prompt: `Which cost does ${player.id} pay for ${card ? nameOf(game, card) : action.card}?`,
    },
    choices,
  );
  if (!special) {
    const offered = cards.flatMap((one) => specialsOf(game, player, one)).map(({ effect }) => effect.name);
    const meant = cards.find(({ faceDown }) => faceDown) ?? cards[0];
    const why = meant && whyNoSpecial(game, player, meant, action.name);
    const details = { rule: why?.rule ?? '116.2', field: 'name', suggestions: [...new Set(offered)] };
    const name = meant?.id === action.card ? `${nameOf(game, meant)} ("${meant.id}")` : action.card;
    const detail = `${player.id} has no special action "${action.name}" for ${name}: ${why?.detail ?? 'nothing gives it one of that name'}.`;
    throw new Refusal('illegal_action', detail, details);
  }
  takeSpecial(game, special, action);
}
