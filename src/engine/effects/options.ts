import type { Effect, FlowEffect } from '../../model/effect.js';
import { someEffect } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { askOne, askYesNo } from '../game/ask.js';
import { choiceRule } from '../game/choice-words.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { inPlainWords } from '../game/plain-words.js';
import { useThisTurn } from '../game/uses.js';
import { current } from '../layers/index.js';
import { selectChoosers, selectPlayers } from '../query/select.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { omit, own } from '../reasons/omission.js';
import { remarkOnOption } from '../reasons/on-choices.js';
import { remarkOnOnceATurn } from '../reasons/on-limits.js';
import { remarkOnImpossible } from '../reasons/on-obstacles.js';
import { remarkOnPaying, remarkOnUnpayable } from '../reasons/on-text.js';
import { noteClause } from '../reasons/procedures.js';
import { remark } from '../reasons/remark.js';
import { leaveUnoffered } from './not-offered.js';
import { deedOf, offerWords } from './offer-words.js';
import { canPerform } from './perform.js';

// Asking a player whether to do something ("may"), or which of several things to do.

type Flow<Kind> = Extract<FlowEffect, { kind: Kind }>;

/** A copy that went on copying itself by default would never stop. */
const prolongsChain = (effect: Effect, { source }: Frame): boolean =>
  source.kind === 'copy' && someEffect(effect, (part) => part.kind === 'copy' && part.what.kind === 'self');

function mayRule(game: Game, effect: Effect, { ability, source }: Frame): string {
  const general = choiceRule(game);
  if (game.run.replacing?.replacer.rules) return general;
  if (ability?.kind === 'static' && !ability.keyword && ability.effects.some(({ kind }) => kind === 'asItAttacks'))
    return '508.1g';
  const texts = ability ? [ability.text] : current(game, source).abilities.map((held) => held.ability.text);
  const ofCost = texts.some((text) => /\bunless\b[^.]*\bpays?\b/.test(text)) ? '118.12a' : '118.12';
  const isOnlyUnless = texts.length > 0 && texts.every((text) => /\bunless\b/.test(text) && !/\bmay\b/.test(text));
  const special = isOnlyUnless
    ? '118.12a'
    : effect.kind === 'pay'
      ? ofCost
      : ability?.kind === 'triggered'
        ? '603.5'
        : general;
  return keywordRule(ability) ?? (general === '608.2d' ? special : general);
}

function declinedWords(game: Game, player: Player, deed: string, effect: Effect, frame: Frame): string {
  const { source, controller } = frame;
  const own = player === controller ? deed.replaceAll('your', 'their') : deed;
  // A card in a hand or a library is not to be named.
  if (isHiddenZone(source.zone) && !source.gone) return `${player.id} chooses not to ${spelt(game, own, source)}.`;
  const name = nameOf(game, source);
  const words = inPlainWords(game, own, effect, frame);
  return `${player.id} chooses not to ${words}${words.includes(name) ? '' : ` for ${name}`}.`;
}

/** Whether the player takes the option (608.2d). */
export function chooses(
  game: Game,
  { player: who, effect, text, oncePerTurn, defaultsToNo }: Flow<'may'>,
  frame: Frame,
): boolean {
  const use = oncePerTurn && frame.ability && useThisTurn(game, frame, frame.ability);
  if (use && use.count > 0) {
    omit(
      game,
      'deciding',
      '603.2h',
      [own('does nothing this time')],
      `${nameOf(game, frame.source)} does that only once each turn, and already has`,
    );
    return false;
  }
  const [player] = selectPlayers(game, who, frame);
  if (!player) return false;
  const { source } = frame;
  if (!canPerform(game, effect, frame)) {
    leaveUnoffered(game, player, effect, text, frame);
    if (effect.kind === 'pay')
      remarkOnUnpayable(game, player, spelt(game, text, source), frame, mayRule(game, effect, frame));
    else remarkOnImpossible(game, player, effect, text, frame);
    return false;
  }
  const deed = deedOf(text);
  const name = nameOf(game, source);
  const entering = /^have it (enter .+)/.exec(deed)?.[1];
  const prompt =
    entering && game.run.replacing?.event.result === source
      ? `Does ${player.id} have ${name} ${spelt(game, entering, source)}?`
      : `${name}: does ${player.id} choose to ${inQuotes(offerWords(game, player, deed, effect, frame))}?`;
  const rule = mayRule(game, effect, frame);
  if (askYesNo(game, { player, kind: 'may', rule, prompt, source }, !defaultsToNo && !prolongsChain(effect, frame))) {
    if (use) {
      use.count++;
      remarkOnOnceATurn(game, source);
    }
    if (effect.kind === 'pay') remarkOnPaying(game, player, frame, rule);
    remarkOnOption(game, frame, player, effect, rule);
    return true;
  }
  log(game, 'declined', rule, declinedWords(game, player, deed, effect, frame), {
    player: player.id,
    source: source.id,
  });
  return false;
}

/** A pile is offered with what the log has told of it, which is all that may be known (700.3). */
function optionLabel(game: Game, text: string, source: GameObject): string {
  const made = text.endsWith(' pile')
    ? game.run.log.findLast(
        (entry) => entry.type === 'pileMade' && entry.source === source.id && entry.text.includes(` ${text}: `),
      )
    : undefined;
  return made ? made.text.slice(made.text.indexOf(`${text}: `), -1) : spelt(game, text, source);
}

/** The one that the player picks. `about` tells the question from others like it. */
export function chooseOption(game: Game, effect: Flow<'either'>, frame: Frame, about = ''): Effect | undefined {
  const possible = effect.options.filter((option) => effect.evenIfImpossible || canPerform(game, option.effect, frame));
  const [player] = (possible.length > 1 ? selectChoosers : selectPlayers)(game, effect.player, frame);
  if (!player) return undefined;
  const { source } = frame;
  const choices = possible.map(({ text, effect: item }) => ({
    item,
    value: text,
    name: text,
    label: optionLabel(game, text, source),
  }));
  const prompt = `Choose one for ${nameOf(game, source)}${about}.`;
  const rule = effect.evenIfImpossible ? '701.55a' : choiceRule(game);
  const chosen = askOne(game, { player, kind: 'option', rule, prompt, source }, choices);
  const { name = '', label = '' } = choices.find(({ item }) => item === chosen) ?? {};
  if (effect.evenIfImpossible && chosen && !canPerform(game, chosen, frame))
    remark(
      game,
      '701.55b',
      `In a villainous choice, ${player.id} can pick ${inQuotes(label)} although it is impossible`,
    );
  else if (effect.evenIfImpossible)
    noteClause(game, player, `faces a villainous choice and picks ${inQuotes(label)}`, rule);
  else if (name.endsWith(' pile')) noteClause(game, player, `chooses ${name}`);
  return chosen;
}
