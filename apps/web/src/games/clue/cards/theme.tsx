import { CLASSIC_THEME, type Theme } from '@parlour/clue/rules';
import { createContext, useContext, useMemo, type ReactNode } from 'react';

export interface ShownTheme extends Theme {
  /** The players' names, by seat: a card may be named after one of them. */
  readonly people?: Readonly<Record<string, string>>;
}

const Shown = createContext<ShownTheme>(CLASSIC_THEME);

interface ThemedProps extends Pick<ShownTheme, 'people'> {
  /** A room's settings will do, or a finished game's. */
  readonly theme: Theme;
  readonly children: ReactNode;
}

/** Dresses every card, token, room and sentence within it. Outside one, they are the classic ones. */
export function Themed({
  theme: { theme, names, question },
  people,
  children,
}: ThemedProps): ReactNode {
  const shown = useMemo(
    () => (theme === 'own' ? { theme, names, question, people } : { ...CLASSIC_THEME, theme }),
    [theme, names, question, people],
  );
  return <Shown value={shown}>{children}</Shown>;
}

/** It has names and a question only when it is `own`. */
export function useTheme(): ShownTheme {
  return useContext(Shown);
}
