import type { CSSProperties } from 'react';

/** Lets a stylesheet shrink people's text until its longest word fits on a line. */
export function fitting(text: string): CSSProperties {
  return {
    '--letters': Math.max(1, ...text.split(/[\s-]/).map(({ length }) => length)),
  } as CSSProperties;
}
