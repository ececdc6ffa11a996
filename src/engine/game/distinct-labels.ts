import { COLOR_NAMES, isColor } from '../../model/mana.js';
import { isHiddenZone } from '../../model/zones.js';
import { current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import type { Game } from './game.js';
import { listNames, nameOf } from './names.js';
import type { Entity, GameObject } from './object.js';
import type { Option } from './run.js';

// Options that are not interchangeable must not read alike.

/** An option may say more about itself, which is asked only if another has the same label. */
export interface Telling extends Option {
  notes?: () => string[];
  /** Asked if the notes were not enough. An answer may leave these out of a label, and a new kind of note belongs here. */
  details?: () => string[];
}

/** An option whose label has details. */
interface Detailed extends Option {
  shortLabel: string;
}

const isDetailed = (option: Option): option is Detailed => 'shortLabel' in option;

export const shortLabelOf = (option: Option): string => (isDetailed(option) ? option.shortLabel : option.label);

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

/** What else may set an object apart from one that looks the same. */
export function detailsOn(game: Game, entity: Entity): string[] {
  if (entity.is === 'player' || !isShown(entity) || entity.faceDown) return [];
  const { colors, types, subtypes } = current(game, entity);
  return [
    ...(entity.commanderCasts === undefined ? [] : ['a commander']),
    ...(entity.copyOf && entity.card && entity.card.name !== nameOf(game, entity)
      ? [`the card ${entity.card.name}`]
      : []),
    ...(game.stack.some(({ kind, item }) => kind === 'ability' && item?.frame.source === entity)
      ? ['with an ability on the stack']
      : []),
    ...colors.filter(isColor).map((color) => COLOR_NAMES[color]),
    ...types.map((type) => type.toLowerCase()),
    ...subtypes,
  ];
}

/** Each one's label, with those of its notes that not all of them share. */
function toldApart(label: string, notes: readonly string[][]): string[] {
  return notes.map((all) => {
    const own = all.filter((note) => !notes.every((other) => other.includes(note)));
    if (own.length === 0) return label;
    return label.endsWith(')') ? `${label.slice(0, -1)}, ${own.join(', ')})` : `${label} (${own.join(', ')})`;
  });
}

/** Telling them apart compares each with each, so a crowd is left as it is. */
const MOST_TOLD_APART = 24;

/** The labels, with that kind of note where options that are not known to be alike share one. */
function withNotes(choices: readonly Telling[], labels: string[], kind: 'notes' | 'details'): string[] {
  const likeOf = new Map<string | undefined, string | undefined>();
  let clashes: Set<string> | undefined;
  choices.forEach(({ like, details }, at) => {
    const label = labels[at] ?? '';
    if (!likeOf.has(label)) likeOf.set(label, like);
    else if (likeOf.get(label) !== like || (kind === 'details' && details && like === undefined))
      clashes = (clashes ?? new Set()).add(label);
  });
  if (!clashes) return labels;
  const told = new Map<string, string[]>();
  for (const label of clashes) {
    const namesakes = choices.filter((_, at) => labels[at] === label);
    if (namesakes.length <= MOST_TOLD_APART)
      told.set(
        label,
        toldApart(
          label,
          namesakes.map((choice) => choice[kind]?.() ?? []),
        ),
      );
  }
  return labels.map((label) => told.get(label)?.shift() ?? label);
}

/** The options as they are asked. */
export function withDistinctLabels(choices: readonly Telling[]): Option[] {
  const short = withNotes(
    choices,
    choices.map(({ label }) => label),
    'notes',
  );
  const full = withNotes(choices, short, 'details');
  return choices.map(({ value, name, like, singledOut }, at): Option | Detailed => {
    const [shortLabel = name, label = name] = [short[at], full[at]];
    const option = { value, name, label, like, singledOut };
    return label === shortLabel ? option : { ...option, shortLabel };
  });
}
