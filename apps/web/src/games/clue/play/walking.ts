import {
  currentPlace,
  isRoom,
  nearestTo,
  onwardTo,
  passageFrom,
  suspectOf,
  type Place,
  type Room,
} from '@parlour/clue/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { useKept } from '@/kit/device/storage';
import { useGame } from '../game';
import { useAction, useCan, useRoom } from '../room';

/** Long enough to see the die. */
const ROLL_MILLIS = 700;

export interface Walking {
  /** A move to a corridor square also ends the turn, unless the player wants to stay and accuse. */
  readonly walk: (to: Place, stay?: boolean) => void;
  /** As far towards a room as the roll allows. The room stays chosen for the next turn. */
  readonly headFor: (room: Room) => void;
  readonly heading: Room | null;
  /** Rolls, and then goes on towards the room chosen, unless the roll opens the way into another. */
  readonly rollOn: () => void;
  /** It has rolled, and is about to. */
  readonly goingOn: boolean;
  readonly pending: boolean;
  readonly refusal: string | null;
}

export function useWalking(): Walking {
  const { table, settings, me, number } = useGame();
  const can = useCan();
  const { send, pending, refusal } = useAction();
  const [kept, keep] = useKept<{ number: number; room: string }>(
    `clue-heading:${useRoom().view.room.code}`,
  );
  const [rolledAt, setRolledAt] = useState<number | null>(null);
  const here = currentPlace(table);
  const heading = kept?.number === number && isRoom(kept.room) ? kept.room : null;
  const places = me?.destinations ?? [];
  const arrived = me !== null && kept?.room === table.tokens[suspectOf(table.players, me.seat)];
  useEffect(() => {
    if (arrived) keep(null);
  }, [arrived, keep]);

  const go = (to: Place, stay = false): void => {
    const byPassage = settings.movement === 'rooms' && to === passageFrom(here);
    void send(byPassage ? { type: 'passage' } : { type: 'move', to }).then(
      (moved) => moved && !isRoom(to) && !stay && send({ type: 'end' }),
    );
  };
  const headFor = (room: Room): void => {
    const to = nearestTo(room, places);
    keep(to === room ? null : { number, room });
    if (to) go(to);
  };

  const justRolled = can('move') && rolledAt === table.turn - 1;
  const goingOn =
    justRolled && refusal === null && heading !== null && onwardTo(heading, places) !== null;
  const goOn = useEffectEvent(() => {
    if (heading) headFor(heading);
  });
  useEffect(() => {
    const timer = goingOn ? setTimeout(goOn, ROLL_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [goingOn]);

  return {
    walk(to, stay) {
      keep(null);
      go(to, stay);
    },
    headFor,
    heading,
    rollOn() {
      setRolledAt(table.turn);
      void send({ type: 'roll' });
    },
    goingOn,
    pending,
    refusal,
  };
}
