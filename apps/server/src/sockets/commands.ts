import { illegal, invalid, type Refusal } from '@parlour/engine';
import { actFrameSchema } from '@parlour/protocol';
import {
  decideCommand,
  explainIssues,
  isRepeated,
  NOT_A_MEMBER,
  readAction,
  refuseSpectator,
  type Games,
} from '@parlour/room';
import { LIMITS } from '../limits';
import { problemFor, UNAVAILABLE } from '../problems';
import { isValid, type Pass } from '../rooms/audience';
import type { LiveRoom } from '../rooms/live-room';

const DEEPEST = 8;

const TOO_LARGE = invalid(
  'too-large',
  `A message may be ${LIMITS.messageBytes / 1024} KB at most.`,
);
const NOT_STORED: Refusal = {
  code: 'unavailable',
  reason: 'unavailable',
  message: UNAVAILABLE.message,
};
/** Not `unavailable`, which a client would send again for ever. */
const FAULT = illegal('server-fault', 'Something went wrong on the server.');

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

function whyOversize(sent: unknown): Refusal | null {
  if (isDeeperThan(DEEPEST, sent)) return invalid('too-deep', 'That message is nested too deeply.');
  return Buffer.byteLength(JSON.stringify(sent ?? null)) > LIMITS.messageBytes ? TOO_LARGE : null;
}

/** Takes an `act` from its shape to its outcome: null for success. It never rejects. */
export async function act(
  live: LiveRoom,
  pass: Pass | null,
  sent: unknown,
  games: Games,
): Promise<Refusal | null> {
  const oversize = whyOversize(sent);
  if (oversize) return oversize;
  const { data: frame, error } = actFrameSchema.safeParse(sent);
  if (error) return explainIssues(error);
  const { id, turn = null } = frame;

  try {
    // What needs no storing stays out of the room's queue, so that no crowd can hold up the players.
    const action = readAction(live.room, frame.action, games);
    if ('code' in action) return action;
    if (!pass) return refuseSpectator(live.room, { turn, action }, games);

    return await live.perform(
      (room, situation) => {
        if (!isValid(pass, room)) return NOT_A_MEMBER;
        if (isRepeated(room, pass.member, id)) return null;
        return decideCommand(room, pass.member, { turn, action }, situation);
      },
      [pass.member, id],
    );
  } catch (fault) {
    return problemFor(fault) ? NOT_STORED : FAULT;
  }
}
