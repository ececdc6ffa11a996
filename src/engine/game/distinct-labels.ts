import { isHiddenZone } from '../../model/zones.js';
import { current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import type { Game } from './game.js';
import { listNames } from './names.js';
import type { Entity, GameObject } from './object.js';
import type { Option } from './run.js';

// Options that are not interchangeable must not read alike.

/** An option may say more about itself, which is asked only if another has the same label. */
export interface Telling extends Option {
  notes?: () => string[];
}

const isShown = ({ zone }: GameObject): boolean => !isHiddenZone(zone);

/** What all may see of an object that its label leaves out. */
export function notesOn(game: Game, entity: Entity): string[] {
  if (entity.is === 'player') return [];
  const { attachedTo, exiledWith, zone, kind, summoningSick } = entity;
  const attacks = game.combat?.attacks ?? [];
  const related = (words: string, others: readonly (Entity | undefined)[]): string[] => {
    const all = others.filter((other) => other !== undefined);
    return all.length > 0 ? [`${words} ${listNames(game, [...new Set(all)])}`] : [];
  };
  const { types, keywords } = current(game, entity);
  const own = attacks.filter(({ attacker }) => attacker === entity);
  return [
    ...(kind === 'token' ? ['a token'] : []),
    ...(zone === 'battlefield' && summoningSick && types.includes('Creature') ? ['newly arrived'] : []),
    ...related('attached to', [attachedTo]),
    ...related('exiled with', [exiledWith]),
    ...related(
      'with',
      game.battlefield.filter((other) => other.attachedTo === entity),
    ),
    ...related(
      'attacking',
      own.map(({ defender }) => defender),
    ),
    ...related(
      'blocked by',
      own.flatMap(({ blockers }) => blockers),
    ),
    ...related(
      'blocking',
      attacks.filter(({ blockers }) => blockers.includes(entity)).map(({ attacker }) => attacker),
    ),
    ...related('targeting', zone === 'stack' ? targetsOf(entity) : []),
    ...related(
      'targeted by',
      game.stack.filter((other) => targetsOf(other).includes(entity)),
    ),
    ...related(
      'affected by',
      game.lasting
        .filter((effect) => effect.affected?.includes(entity))
        .map(({ frame }) => frame.source)
        .filter(isShown),
    ),
    ...(zone === 'battlefield' ? keywords.map((keyword) => `with ${keyword}`) : []),
  ];
}

/** The label of each, with the notes that not all of them share. */
function toldApart(namesakes: readonly Telling[]): string[] {
  const notes = namesakes.map((option) => option.notes?.() ?? []);
  return namesakes.map(({ label }, at) => {
    const own = notes[at]?.filter((note) => !notes.every((other) => other.includes(note))) ?? [];
    if (own.length === 0) return label;
    return label.endsWith(')') ? `${label.slice(0, -1)}, ${own.join(', ')})` : `${label} (${own.join(', ')})`;
  });
}

/** Telling them apart compares each with each, so a crowd is left as it is. */
const MOST_TOLD_APART = 24;

/** The options as they are asked. */
export function withDistinctLabels(choices: readonly Telling[]): Option[] {
  const options = choices.map(({ value, name, label, like, singledOut }) => ({ value, name, label, like, singledOut }));
  const likeOf = new Map<string, string | undefined>();
  let clashes: Set<string> | undefined;
  for (const { label, like } of choices) {
    if (!likeOf.has(label)) likeOf.set(label, like);
    else if (likeOf.get(label) !== like) clashes = (clashes ?? new Set()).add(label);
  }
  for (const label of clashes ?? []) {
    const namesakes = choices.filter((choice) => choice.label === label);
    const labels = namesakes.length > MOST_TOLD_APART ? [] : toldApart(namesakes);
    for (const option of options.filter((_, at) => choices[at]?.label === label))
      option.label = labels.shift() ?? label;
  }
  return options;
}
