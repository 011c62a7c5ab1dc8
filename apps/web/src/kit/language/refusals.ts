import { REFUSALS } from '@words/shell';
import { createContext, useCallback, useContext } from 'react';
import { isolate } from './names';
import { useText } from './text';
import type { Section } from './words';

interface Refused {
  readonly code?: string;
  readonly reason?: string;
  readonly message: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

/** The refusals of the game in play, by their reason. They come before the room's. */
export const GameRefusals = createContext<Section | null>(null);

/** A refusal in the page's language, or in the server's own English if it has no message here. */
export function useRefusalText(): (refusal: Refused) => string {
  const room = useText(REFUSALS);
  const game = useText(useContext(GameRefusals) ?? REFUSALS);
  return useCallback(
    ({ code = '', reason = code, message, params = {} }) => {
      const values = Object.fromEntries(
        Object.entries(params).map(([name, value]) => [
          name,
          typeof value === 'string' ? isolate(value) : value,
        ]),
      );
      return game.find(reason, values) ?? room.find(reason, values) ?? message;
    },
    [game, room],
  );
}
