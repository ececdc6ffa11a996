/** The nearest-rank percentile, with `share` from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function milliseconds(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The median of at least five runs in about a second, after three seconds to warm up. */
export function typicalMilliseconds(run: () => unknown): number {
  const sample = (ms: number): number[] => {
    const times: number[] = [];
    const end = performance.now() + ms;
    while (times.length < 5 || performance.now() < end) times.push(milliseconds(run));
    return times;
  };
  sample(3000);
  return median(sample(1000));
}
