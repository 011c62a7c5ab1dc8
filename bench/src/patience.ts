const PATIENCE_MILLIS = 60_000;

/** Fails rather than wait for ever. */
export function inTime<Value>(
  what: string,
  promise: Promise<Value>,
  millis = PATIENCE_MILLIS,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Timed out waiting for ${what}.`)), millis);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
