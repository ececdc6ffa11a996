import type { Option } from '../../engine/game/run.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

/** The labels that a client is shown. Unlike options that nothing else tells apart are numbered. */
export function shownLabels(options: readonly Option[]): string[] {
  const kinds = new Map<string, Map<string | undefined, number>>();
  for (const { label, like } of options) {
    const known = kinds.get(label) ?? new Map<string | undefined, number>();
    if (!known.has(like)) known.set(like, known.size);
    kinds.set(label, known);
  }
  return options.map(({ label, like }) => {
    const known = kinds.get(label);
    const at = known?.get(like) ?? 0;
    return known && known.size > 1 ? `${label} (${ORDINALS[at] ?? `number ${at + 1}`})` : label;
  });
}
