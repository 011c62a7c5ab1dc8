const RETRY_MILLIS = 2000;

/** Tries until `load` succeeds, or until what this returns is called. */
export function retry<Value>(
  load: () => Promise<Value>,
  onArrival: (value: Value) => void,
  onFailure?: (failures: number) => void,
): () => void {
  let wanted = true;
  const attempt = (tries: number): void => {
    if (!wanted) return;
    load().then(onArrival, () => {
      if (wanted) onFailure?.(tries);
      setTimeout(attempt, RETRY_MILLIS, tries + 1);
    });
  };
  attempt(1);
  return () => void (wanted = false);
}
