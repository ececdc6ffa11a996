import { amended } from '../../model/amended.js';
import type { FlowEffect } from '../../model/effect.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import { eventSlot, type WordSet } from '../../model/query.js';
import type { EventChange } from '../../model/replacement.js';
import { type Asking, askDivide, askName, askNumber, askPick, entityChoice, wordChoice } from '../game/ask.js';
import { choiceRule, dividedWords } from '../game/choice-words.js';
import { changed, newObject, objectsOf } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { listNames, nameOf } from '../game/names.js';
import { isObject } from '../game/object.js';
import { invalidChoice, Refusal } from '../game/refusal.js';
import { amountOf, countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { forbiddenBy } from '../query/rules.js';
import { select, selectChoosers } from '../query/select.js';
import { WORD_SETS, wordsOf, wordsOfObject } from '../query/words.js';
import { remarkOnExchange } from '../reasons/on-inaction.js';

type Flow<Kind> = Extract<FlowEffect, { kind: Kind }>;

const SET_NAMES: Record<WordSet | 'option', string> = {
  name: 'a card name',
  color: 'a color',
  supertype: 'a supertype',
  type: 'a card type',
  subtype: 'a subtype',
  keyword: 'an ability',
  creatureType: 'a creature type',
  landType: 'a land type',
  basicLandType: 'a basic land type',
  option: 'one',
};

/** The ability's object remembers it as "the chosen …" (607.2d). */
function keep(game: Game, { source }: Frame, binding: Binding): void {
  source.chosen = { ...source.chosen, ...binding, done: undefined };
  changed(game);
}

function tellChosenPlayers(
  game: Game,
  { controller: { id }, source, ability }: Frame,
  { entities = [] }: Binding,
): void {
  if (entities.length === 0 || entities.some(isObject) || /\bsecretly\b/.test(ability?.text ?? '')) return;
  const text = `${id} chooses ${listNames(game, entities)} for ${nameOf(game, source)}.`;
  log(game, 'chose', choiceRule(game), text, { player: id, source: source.id });
}

export function note(game: Game, effect: Flow<'note'>, frame: Frame): Binding {
  const binding: Binding = {};
  if (effect.what) binding.entities = [...select(game, effect.what, frame)];
  if (effect.toExchange) remarkOnExchange(game, binding.entities?.filter(isObject) ?? []);
  if (effect.amount !== undefined) binding.amount = amountOf(game, effect.amount, frame);
  if (effect.divide !== undefined && binding.entities?.length) {
    const { controller: player, source } = frame;
    const total = countOf(game, effect.divide, frame);
    const asking = {
      player,
      kind: 'divide',
      rule: '608.2d',
      prompt: `Divide ${dividedWords(total, frame.ability?.text)} for ${nameOf(game, source)}.`,
      source,
    };
    binding.shares = askDivide(
      game,
      asking,
      binding.entities.map((entity) => entityChoice(game, entity)),
      total,
      0,
    );
  }
  if (effect.keep && effect.what?.kind === 'choose' && effect.what.by !== 'random' && effect.what.by.kind === 'you')
    tellChosenPlayers(game, frame, binding);
  if (effect.keep) keep(game, frame, binding);
  return amended(binding, { done: binding.entities?.length !== 0 });
}

/** The words of a large set that some card in the game has: the only ones that could make a difference now. */
function wordsInPlay(game: Game, set: WordSet): string[] {
  const words = objectsOf(game, true).flatMap((object) => {
    const own = wordsOfObject(game, object, set);
    return own === WORD_SETS[set] ? [] : own;
  });
  return [...new Set(words)];
}

function askOpenWord(game: Game, asking: Asking, set: WordSet, isLegal: (word: string) => boolean): string {
  const listed = WORD_SETS[set];
  const suggestions = wordsInPlay(game, set).filter(isLegal);
  const answer = askName(game, asking, suggestions, listed?.find(isLegal) ?? 'Wastes').trim();
  const word = (listed ?? suggestions).find((known) => known.toLowerCase() === answer.toLowerCase());
  if (listed && !word) {
    const details = {
      rule: set === 'creatureType' ? '205.3m' : asking.rule,
      suggestions: [...listed],
      misspelt: answer,
    };
    throw new Refusal(
      'invalid_choice',
      `"${answer}" is not ${SET_NAMES[set]}. The question was: ${asking.prompt}`,
      details,
    );
  }
  if (!isLegal(word ?? answer))
    throw invalidChoice(choiceRule(game), `"${answer}" may not be chosen. The question was: ${asking.prompt}`);
  return word ?? answer;
}

/** The names in this game that may not be chosen. No other name could make a difference. */
function unfitNames(game: Game, { only }: Flow<'chooseWord'>, frame: Frame): string[] {
  if (!only) return [];
  const unfit = objectsOf(game, true).filter((object) => {
    if (object.kind !== 'card' || object.card?.faces.length !== 1) return false;
    // The card as printed, whatever effects have made of this one.
    const printed = newObject({ id: '', kind: 'card', owner: object.owner, card: object.card }, 'exile');
    return !matches(game, printed, only, frame);
  });
  return unfit.flatMap(({ card }) => card?.name ?? []);
}

/** A set with more words than this is answered by name, not from a list. */
const LONGEST_LIST = 30;

export function chooseWord(game: Game, effect: Flow<'chooseWord'>, frame: Frame): Binding {
  const { set } = effect;
  const { source } = frame;
  const except = [...(effect.except ? wordsOf(game, effect.except, frame) : []), ...unfitNames(game, effect, frame)];
  const isUsedUp = (word: string): boolean => effect.once === true && source.marks?.has(`chose ${word}`) === true;
  const isLegal = (word: string): boolean => !except.includes(word) && word !== effect.never && !isUsedUp(word);
  const listed = effect.from ? wordsOf(game, effect.from, frame) : set === 'option' ? [] : WORD_SETS[set];
  const spoken = (word: string): string => (set === 'color' && isColor(word) ? COLOR_NAMES[word] : word);
  const words = selectChoosers(game, effect.player, frame).flatMap((player) => {
    const prompt = `Choose ${SET_NAMES[set]} for ${nameOf(game, source)}${effect.role ? `: ${effect.role}` : ''}.`;
    const asking = { player, kind: set === 'name' ? 'cardName' : set, rule: choiceRule(game), prompt, source };
    const open = set !== 'option' && !effect.from && (!listed || listed.length > LONGEST_LIST);
    const choices = open ? [] : (listed?.filter(isLegal).map((one) => wordChoice(one, spoken(one))) ?? []);
    const picked = open
      ? [askOpenWord(game, asking, set, isLegal)]
      : askPick(game, asking, choices, 1, effect.several ? choices.length : 1);
    for (const word of picked)
      log(game, 'chose', choiceRule(game), `${player.id} chooses ${spoken(word)} for ${nameOf(game, source)}.`, {
        player: player.id,
        source: source.id,
      });
    return picked;
  });
  for (const word of effect.once ? words : []) source.marks = new Map(source.marks).set(`chose ${word}`, 1);
  if (effect.keep) {
    // A new choice replaces an earlier one of the same set.
    const others = source.chosen?.words?.filter((word) => listed !== undefined && !listed.includes(word)) ?? [];
    keep(game, frame, { words: [...others, ...words] });
  }
  return { words, done: words.length > 0 };
}

export function chooseNumber(game: Game, effect: Flow<'chooseNumber'>, frame: Frame): Binding {
  const [player] = selectChoosers(game, effect.player, frame);
  if (!player) return { done: false };
  const { source } = frame;
  const max = effect.max === undefined ? Number.MAX_SAFE_INTEGER : countOf(game, effect.max, frame);
  const asking = {
    player,
    kind: 'number',
    rule: choiceRule(game),
    prompt: `Choose a number for ${nameOf(game, source)}.`,
    source,
  };
  const amount = askNumber(game, asking, countOf(game, effect.min, frame), max);
  log(game, 'chose', choiceRule(game), `${player.id} chooses ${amount} for ${nameOf(game, source)}.`, {
    player: player.id,
    source: source.id,
  });
  if (effect.keep) keep(game, frame, { amount });
  return { amount, done: true };
}

/** A permanent that can't have counters put on it can't be chosen to enter with them (614.17b). */
export function canArriveSo(game: Game, change: EventChange, frame: Frame): boolean {
  if (change.kind !== 'arrival') return true;
  const [subject] = frame.slots.get(eventSlot('result'))?.entities ?? [];
  const player = frame.controller;
  return !change.arrival.counters?.some(({ counter }) =>
    forbiddenBy(game, { type: 'countersAdded', subject, player, counter, amount: 1 }),
  );
}
