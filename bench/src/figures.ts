/** NaN stands for a figure that was not measured. */
export type Figures<Name extends string> = Readonly<Record<Name, number>>;

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  if (values.some(Number.isNaN)) return NaN;
  const sorted = [...Float64Array.from(values).sort()];
  const middle = sorted.slice(
    Math.floor((sorted.length - 1) / 2),
    Math.floor(sorted.length / 2) + 1,
  );
  return sum(middle) / middle.length;
}

/** One figure from each run. */
export function each<Name extends string>(
  runs: readonly Figures<Name>[] | undefined,
  name: Name,
): number[] {
  return runs?.map((run) => run[name]) ?? [];
}

/** Each run's figure over the base's in the same run, since only those two shared the machine's mood. */
export function ratios<Name extends string>(
  runs: readonly Figures<Name>[] | undefined,
  base: readonly Figures<Name>[] | undefined,
  name: Name,
): number[] {
  return each(runs, name).map((value, run) => value / (base?.[run]?.[name] || NaN));
}
