import type { ComponentProps, ReactNode } from 'react';
import { useLocale } from '@/kit/language';
import { loadWords } from '@/kit/language/words';
import { useFetched } from '@/kit/use-fetched';
import type { RoomScreen } from '@/shell/room/room-screen';
import { Splash } from '@/shell/site/splash';

type Code = { readonly RoomScreen: typeof RoomScreen };

const arrived = new Map<string, Code>();

/** A guest needs none of the room's screens to give a name, so they are fetched once `wanted`. */
export function useRoomScreen(wanted: boolean): Code | null {
  const language = useLocale();
  return useFetched(arrived, wanted ? 'room' : null, async () => {
    const code = await import('@/shell/room/room-screen');
    await loadWords(language);
    return code;
  }).value;
}

export function LaterRoom(props: ComponentProps<typeof RoomScreen>): ReactNode {
  const code = useRoomScreen(true);
  return code ? <code.RoomScreen {...props} /> : <Splash />;
}
