import { isRoom, ROOMS, type Room } from './cards';
import { passageFrom, type Place } from './mansion';

const ROOMS_IN_A_MOVE = 2;

const IN_REACH = new Map(
  ROOMS.map((from, at) => [
    from,
    ROOMS.filter((to, other) => {
      const apart = Math.abs(at - other);
      const along = Math.min(apart, ROOMS.length - apart);
      return (along > 0 && along <= ROOMS_IN_A_MOVE) || to === passageFrom(from);
    }),
  ]),
);

/** With the mansion played as a loop of its rooms: where a token may go. From its start, anywhere. */
export function roomsInReach(from: Place): readonly Room[] {
  return (isRoom(from) && IN_REACH.get(from)) || ROOMS;
}
