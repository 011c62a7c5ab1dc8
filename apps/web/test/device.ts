import { vi } from 'vitest';

function shelf(items = new Map<string, string>()) {
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** Stands in for a browser that keeps this text under this key. It gives all that the browser keeps. */
export function deviceKeeping(key: string, text?: string) {
  const items = new Map(text === undefined ? [] : [[key, text]]);
  vi.stubGlobal('window', { localStorage: shelf(items), sessionStorage: shelf() });
  return items;
}

const fail = () => {
  throw new Error('Refused.');
};

/** Windows whose storage takes nothing, each with the reason. */
export const REFUSING = Object.entries({
  full: { ...shelf(), setItem: fail },
  blocked: { getItem: fail, setItem: fail, removeItem: fail },
}).map(([why, storage]) => [why, { localStorage: storage, sessionStorage: storage }] as const);
