import { createContext, useCallback, useContext } from 'react';
import { createTranslator } from 'use-intl/core';
import { useLocale, type Locale } from './locale';
import { isolate } from './names';
import { ROOM_REFUSALS } from './room-refusals';

/** ICU messages by a refusal's `reason`. English may be left out: the server's `message` serves. */
export type Refusals = Partial<Record<Locale, Readonly<Record<string, string>>>>;

interface Refused {
  readonly code?: string;
  readonly reason?: string;
  readonly message: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

/** The refusals of the game in play, which come before the room's. */
export const GameRefusals = createContext<Refusals>({});

export function useRefusalText(): (refusal: Refused) => string {
  const locale = useLocale();
  const game = useContext(GameRefusals);
  return useCallback(
    ({ code = '', reason = code, message, params = {} }) => {
      const text = game[locale]?.[reason] ?? ROOM_REFUSALS[locale]?.[reason];
      if (text === undefined) return message;
      const values = Object.entries(params).map(
        ([name, value]) => [name, typeof value === 'string' ? isolate(value) : value] as const,
      );
      return createTranslator({
        locale,
        messages: { text },
        onError: () => undefined,
        getMessageFallback: () => message,
      })('text', Object.fromEntries(values));
    },
    [game, locale],
  );
}
