import type { Ack, View } from '@parlour/protocol';
import { createContext, useCallback, useContext, useRef, useState } from 'react';
import { isolate, useRefusalText } from '@/i18n';

export interface Action {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** A room as its screens meet it. A socket provides it, or the rules themselves in practice. */
export interface Room<Table = unknown, Me = object> {
  readonly view: View<Table, Me>;
  /** `act` and `now` keep their references while the view changes. */
  readonly act: (action: Action) => Promise<Ack>;
  /** The server's epoch milliseconds. */
  readonly now: () => number;
  /** For the routes that take a bearer. A spectator has none. */
  readonly token?: string;
}

export const RoomContext = createContext<Room | null>(null);

/** The caller names the types of the game that its screen was registered for. */
export function useRoom<Table = unknown, Me = object>(): Room<Table, Me> {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This screen belongs inside a room.');
  return room as Room<Table, Me>;
}

export function useCan(): (type: string) => boolean {
  const can = useRoom().view.me?.can;
  return (type) => can?.includes(type) ?? false;
}

/** A seat's name, isolated so that it can go into a message. */
export function useNameOf(): (seat: string) => string {
  const { names } = useRoom().view.room;
  return useCallback((seat) => isolate(names[seat] ?? '?'), [names]);
}

export interface Sending {
  /** Resolves with whether it was accepted. A second tap while one is pending is dropped. */
  readonly send: (action: Action) => Promise<boolean>;
  readonly pending: boolean;
  /** Why the last one was refused, in this device's language. */
  readonly refusal: string | null;
  readonly clear: () => void;
}

/** One control's line to the room. */
export function useAction(): Sending {
  const { act } = useRoom();
  const explain = useRefusalText();
  const busy = useRef(false);
  const [pending, setPending] = useState(false);
  const [ack, setAck] = useState<Ack | null>(null);

  const send = useCallback(
    async (action: Action) => {
      if (busy.current) return false;
      busy.current = true;
      setPending(true);
      setAck(null);
      const answer = await act(action);
      busy.current = false;
      setPending(false);
      setAck(answer);
      return answer.ok;
    },
    [act],
  );
  const clear = useCallback(() => setAck(null), []);
  return { send, pending, refusal: ack && !ack.ok ? explain(ack) : null, clear };
}
