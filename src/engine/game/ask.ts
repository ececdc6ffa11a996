import { flatMap } from '../../model/lists.js';
import { deciderFor } from '../query/rules.js';
import { idOf } from './create.js';
import { detailsOn, notesOn, type Telling, withDistinctLabels } from './distinct-labels.js';
import type { Game, Player } from './game.js';
import { allAlike, likeness } from './likeness.js';
import { spend } from './log.js';
import { labelOf, nameOf, nameSeen } from './names.js';
import type { Entity, GameObject } from './object.js';
import type { Answer, Option, Question } from './run.js';
import { leaveUnasked } from './unasked.js';

/** Who is asked what, and under which rule. */
export interface Asking {
  /** Null for chance. */
  player: Player | null;
  kind: string;
  rule: string;
  prompt: string;
  source?: GameObject;
  whyNot?: Question['whyNot'];
}

/** An option, with the thing that it stands for. */
export interface Choice<Item> extends Telling {
  item: Item;
}

type Form = Omit<Question, keyof Asking>;

function ask(game: Game, { player, kind, rule, prompt, source, whyNot }: Asking, form: Form): Answer {
  spend(game);
  game.run.asked = (game.run.asked ?? 0) + 1;
  const decider = player && deciderFor(game, player);
  const asked = decider === player ? prompt : `${prompt} (${decider?.id} controls ${player?.id}, and decides.)`;
  return game.run.answer({
    player: decider?.id ?? null,
    kind,
    rule,
    prompt: asked,
    source: source?.id || undefined,
    whyNot,
    ...form,
  });
}

function itemsOf<Item>(choices: readonly Choice<Item>[], answer: Answer): Item[] {
  const byValue = new Map(choices.map((choice) => [choice.value, choice]));
  return flatMap(Array.isArray(answer) ? answer : [], (value) => {
    const choice = byValue.get(value);
    return choice ? [choice.item] : [];
  });
}

const sameLikeness = (choices: readonly Option[]): boolean =>
  choices.length < 2 ||
  choices.every(({ like, singledOut }) => like !== undefined && !singledOut && like === choices[0]?.like);

export function askYesNo(game: Game, asking: Asking, fallback = true): boolean {
  return ask(game, asking, { form: 'yesNo', default: fallback }) === true;
}

export function askNumber(game: Game, asking: Asking, min: number, max: number, fallback = min): number {
  return min >= max ? min : Number(ask(game, asking, { form: 'number', min, max, default: fallback }));
}

/** `options` are suggestions: any name may be the answer. */
export function askName(game: Game, asking: Asking, suggestions: readonly string[], fallback: string): string {
  const options = suggestions.map((name) => ({ value: name, name, label: name }));
  return String(ask(game, asking, { form: 'name', options, default: suggestions[0] ?? fallback }));
}

/** From `min` to `max` of the choices, or all if there are too few. */
export function askPick<Item>(
  game: Game,
  asking: Asking,
  choices: readonly Choice<Item>[],
  min: number,
  max: number,
  suggested?: readonly Item[],
): Item[] {
  const most = Math.min(max, choices.length);
  const least = Math.min(min, most);
  if (least === most && (most === 0 || most === choices.length || sameLikeness(choices))) {
    leaveUnasked(game, asking);
    return choices.slice(0, most).map(({ item }) => item);
  }
  const usual = suggested
    ? choices.filter(({ item }) => suggested.includes(item))
    : choices.slice(0, Math.max(least, 1));
  const fallback = usual.map(({ value }) => value);
  const form: Form = { form: 'pick', options: withDistinctLabels(choices), min: least, max: most, default: fallback };
  return itemsOf(choices, ask(game, asking, form));
}

export function askOne<Item>(game: Game, asking: Asking, choices: readonly Choice<Item>[]): Item | undefined {
  return askPick(game, asking, choices, 1, 1)[0];
}

export function askOrder<Item>(game: Game, asking: Asking, choices: readonly Choice<Item>[]): Item[] {
  if (sameLikeness(choices)) return choices.map(({ item }) => item);
  const form: Form = {
    form: 'order',
    options: withDistinctLabels(choices),
    default: choices.map(({ value }) => value),
  };
  return itemsOf(choices, ask(game, asking, form));
}

/** Shares of `total`, each at least `min`, in the order of the choices. */
export function askDivide(
  game: Game,
  asking: Asking,
  choices: readonly Option[],
  total: number,
  min: number,
  fallback?: readonly number[],
): number[] {
  const spare = total - min * choices.length;
  const firstTakesSpare = choices.map((_, index) => (index === 0 ? min + spare : min));
  if (choices.length < 2 || spare <= 0) return firstTakesSpare;
  const shares = new Map(choices.map(({ value }, index) => [value, (fallback ?? firstTakesSpare)[index] ?? min]));
  const answer = ask(game, asking, {
    form: 'divide',
    options: withDistinctLabels(choices),
    total,
    min,
    default: shares,
  });
  return choices.map(({ value }) => (answer instanceof Map ? (answer.get(value) ?? 0) : 0));
}

export const wordChoice = (word: string, name = word): Choice<string> => ({
  item: word,
  value: name,
  name,
  label: name,
});

/** What happens to it and not to its twin makes a difference to a later action that names it. */
const isSingledOut = ({ run }: Game, { id }: Entity): boolean => run.isNamedLater?.(id) === true;

export function entityChoice<Item extends Entity>(game: Game, item: Item, chooser?: Player | null): Choice<Item> {
  const seen = nameSeen(item, chooser);
  const name = item.is === 'object' && item.kind === 'ability' ? nameOf(game, item.item?.frame.source ?? item) : '';
  return {
    item,
    value: idOf(game, item),
    name: seen ?? (name || nameOf(game, item)),
    label: seen ? `${seen} (face down in exile)` : labelOf(game, item),
    like: likeness(game, item),
    singledOut: isSingledOut(game, item),
    notes: () => notesOn(game, item),
    details: () => detailsOn(game, item),
  };
}

/** Of like cards in a library, no more need be offered than can be taken. */
function withoutSpares<Item extends Entity>(game: Game, pool: readonly Item[], max: number): Item[] {
  const offered = new Map<string, number>();
  return pool.filter((entity) => {
    if (entity.id !== '') return true;
    const like = likeness(game, entity);
    offered.set(like, (offered.get(like) ?? 0) + 1);
    return (offered.get(like) ?? 0) <= max;
  });
}

/** As `askPick`, for objects and players. */
export function pickEntities<Item extends Entity>(
  game: Game,
  asking: Asking,
  pool: readonly Item[],
  min: number,
  max: number,
  suggested?: readonly Item[],
): Item[] {
  const isSettled = (): boolean => allAlike(game, pool) && !pool.some((entity) => isSingledOut(game, entity));
  if (pool.length <= min || max <= 0 || (min >= max && isSettled())) {
    const taken = pool.slice(0, Math.max(max, 0));
    leaveUnasked(game, asking, taken);
    return taken;
  }
  spend(game, pool.length >> 3);
  const choices = withoutSpares(game, pool, max).map((entity) => entityChoice(game, entity, asking.player));
  return askPick(game, asking, choices, min, max, suggested);
}

export const pickEntity = <Item extends Entity>(game: Game, asking: Asking, pool: readonly Item[]): Item | undefined =>
  pickEntities(game, asking, pool, 1, 1)[0];
