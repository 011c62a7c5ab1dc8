/** NaN stands for a figure that was not measured. */
export type Figures<Name extends string> = Readonly<Record<Name, number>>;

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function median(values: readonly number[]): number {
  const sorted = [...Float64Array.from(values).sort()];
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** The median of each number in results of one shape. A fault counts whichever run it was in. */
export function medians<Result extends object>(results: readonly Result[]): Result {
  const fields = Object.entries(results[0] ?? {}).map(([name, first]) => {
    const values = results.map((result) => (result as Record<string, unknown>)[name]);
    if (Array.isArray(first)) return [name, values.flat()];
    return [
      name,
      typeof first === 'number' ? median(values as number[]) : medians(values as object[]),
    ];
  });
  return Object.fromEntries(fields) as Result;
}

export function ratio(value: number | undefined, base: number | undefined): number {
  return value === undefined || base === undefined || base <= 0 ? NaN : value / base;
}
