/** Whether two pieces of JSON say the same, whatever the order of their keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const others = new Map(Object.entries(other));
  return (
    Array.isArray(one) === Array.isArray(other) &&
    Object.keys(one).length === others.size &&
    Object.entries(one).every(([key, value]) => isSameJson(value, others.get(key)))
  );
}
