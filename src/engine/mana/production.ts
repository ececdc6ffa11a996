import type { CastingEffect, ManaProduction } from '../../model/casting.js';
import { distinct, flatMap } from '../../model/lists.js';
import { COLOR_NAMES, formatMana, isColor, MANA_TYPES, type ManaType } from '../../model/mana.js';
import { isManaAbility } from '../casting/ability-kinds.js';
import { happen } from '../events/happen.js';
import { askDivide, askOne } from '../game/ask.js';
import { type Proposal, proposal } from '../game/event.js';
import { type Binding, copyFrame, type Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { log, spend } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { leaveUnasked } from '../game/unasked.js';
import { countOf } from '../query/amount.js';
import { selectPlayers } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { remarkOnNoMana } from '../reasons/on-counts.js';
import { remarkOnProduction } from '../reasons/on-mana.js';
import { whyNotThatMana } from './wrong-mana.js';

export type AddMana = Extract<CastingEffect, { kind: 'addMana' }>;

/** What a production comes to now: one of these runs, or so much mana divided among these types. */
export type Offer = { runs: ManaType[][] } | { types: ManaType[]; amount: number };

export function repeatMana(game: Game, run: readonly ManaType[], times: number): ManaType[] {
  spend(game, Math.floor((run.length * times) / 4));
  return times === 1 ? [...run] : flatMap(run, (type) => new Array<ManaType>(times).fill(type));
}

export function offerOf(game: Game, production: ManaProduction, frame: Frame): Offer {
  if (production.kind === 'listed') {
    const times = countOf(game, production.times, frame);
    return { runs: times === 0 ? [] : production.options.map((run) => repeatMana(game, run, times)) };
  }
  const words = wordsOf(game, production.types, frame);
  const types = MANA_TYPES.filter((type) => words.includes(type));
  const amount = countOf(game, production.amount, frame);
  if (amount === 0 || types.length === 0) return { runs: [] };
  if (production.spread === 'each') return { runs: [repeatMana(game, types, amount)] };
  if (production.spread === 'mixed' && amount > 1 && types.length > 1) return { types, amount };
  return { runs: types.map((type) => repeatMana(game, [type], amount)) };
}

export function manaEvent(effect: AddMana, frame: Frame, player: Player, mana: ManaType[]): Proposal {
  const { ability, source } = frame;
  const event: Proposal = proposal({ type: 'manaAdded', player, source, mana, amount: mana.length });
  if (ability?.kind === 'activated' && ability.cost.tap && isManaAbility(ability)) event.how = 'tap'; // 106.12
  if (effect.riders?.length) event.riders = { list: effect.riders, frame: copyFrame(frame) };
  return event;
}

export const typeName = (type: ManaType): string => (isColor(type) ? COLOR_NAMES[type] : 'colorless');

/** The value of the option that stands for a run of mana. A long run of one type goes by that type. */
export const runValue = (run: readonly ManaType[]): string =>
  formatMana(run.length > 5 && run.every((type) => type === run[0]) ? run.slice(0, 1) : run);

function chooseMana(game: Game, offer: Offer, player: Player, frame: Frame): ManaType[] {
  const { source } = frame;
  const whyNot = (named: string) =>
    whyNotThatMana(game, frame, 'types' in offer ? offer.types : offer.runs.flat(), named);
  if ('runs' in offer && offer.runs.length < 2) {
    leaveUnasked(game, { rule: '106.3', whyNot });
    return offer.runs[0] ?? [];
  }
  const asking = {
    player,
    source,
    kind: 'mana',
    rule: '106.3',
    prompt: `Choose mana from ${nameOf(game, source)}.`,
    whyNot,
  };
  if ('types' in offer) {
    const options = offer.types.map((type) => ({ value: `{${type}}`, name: typeName(type), label: `{${type}}` }));
    const shares = askDivide(game, asking, options, offer.amount, 0);
    return flatMap(offer.types, (type, index) => repeatMana(game, [type], shares[index] ?? 0));
  }
  const choices = offer.runs.map((item) => {
    const name = [...new Set(item)].map(typeName).join(' and ');
    return { item, value: runValue(item), name, label: item.length > 5 ? `${item.length} ${name}` : formatMana(item) };
  });
  return askOne(game, asking, choices) ?? [];
}

export function addMana(game: Game, effect: AddMana, frame: Frame): Binding {
  const added = flatMap(selectPlayers(game, effect.player, frame), (player) => {
    const mana = chooseMana(game, offerOf(game, effect.mana, frame), player, frame);
    if (mana.length > 0) {
      const made = flatMap(happen(game, [manaEvent(effect, frame, player, mana)]), (it) => it.mana ?? []);
      remarkOnProduction(game, effect, frame, player, made, mana.length);
      return made;
    }
    const isUndefined = effect.mana.kind === 'chosen' && wordsOf(game, effect.mana.types, frame).length === 0;
    const text = `${nameOf(game, frame.source)} produces no mana${isUndefined ? ', as the type of that mana is undefined' : ''}.`;
    log(game, 'noMana', isUndefined ? '106.5' : '106.3', text, { player: player.id, source: frame.source.id });
    remarkOnNoMana(game, manaEvent(effect, frame, player, []), frame, !isUndefined);
    return [];
  });
  return { amount: added.length, words: distinct(added), done: added.length > 0 };
}
