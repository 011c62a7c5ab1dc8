import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import { retry } from './retry';

/**
 * Something that a page fetches once, however many tries that takes, and keeps in `arrived` under
 * its name. It is null until it has come. No name fetches nothing.
 */
export function useFetched<Value>(
  arrived: Map<string, Value>,
  name: string | null,
  load: (name: string) => Promise<Value>,
): { value: Value | null; failures: number } {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [failed, setFailed] = useState({ name, failures: 0 });
  const value = (name === null ? null : arrived.get(name)) ?? null;
  const missing = value === null ? name : null;
  const attempt = useEffectEvent(load);
  useEffect(() => {
    if (missing === null) return;
    return retry(
      () => attempt(missing),
      (fetched) => {
        arrived.set(missing, fetched);
        redraw();
      },
      (failures) => setFailed({ name: missing, failures }),
    );
  }, [arrived, missing]);
  return { value, failures: failed.name === missing ? failed.failures : 0 };
}
