/** Steps that a search may still take. It is shared, so that many searches together are bounded. */
export interface Allowance {
  steps: number;
}

/** At most `size` items with one from each group, or null if none is found within the allowance. */
export function hittingSet(
  groups: readonly (readonly number[])[],
  size: number,
  allowance: Allowance,
): number[] | null {
  if (groups.length === 0) return [];
  allowance.steps -= groups.length;
  if (allowance.steps <= 0) return null;
  const sorted = groups.toSorted((a, b) => a.length - b.length);
  if (countDisjoint(sorted) > size) return null;

  let left = sorted;
  for (const item of sorted[0] ?? []) {
    const missed = left.filter((group) => !group.includes(item));
    const rest = hittingSet(missed, size - 1, allowance);
    if (rest) return [item, ...rest];
    left = left.map((group) => group.filter((other) => other !== item));
  }
  return null;
}

/** Groups that share no item each need one of their own. */
function countDisjoint(groups: readonly (readonly number[])[]): number {
  const used = new Set<number>();
  let count = 0;
  for (const group of groups) {
    if (group.some((item) => used.has(item))) continue;
    for (const item of group) used.add(item);
    count++;
  }
  return count;
}
