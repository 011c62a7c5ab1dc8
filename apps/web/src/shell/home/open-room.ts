import { ApiError, Connection } from '@parlour/client';
import type { CreatedRoom, NewRoom } from '@parlour/protocol';
import Router from 'next/router';
import { keep } from '@/kit/device/storage';
import { hostKey } from '@/kit/device/tables';
import { holdSeat } from '@/shell/join/held-seats';
import { withKey } from '@/shell/join/with-key';
import { api } from '@/table/api';
import type { Box, SoloGame } from '@/table/screens';

/** Without a page load, which would lose the token where storage is blocked. */
export function enter(code: string, fragment = ''): Promise<boolean> {
  return Router.push('/room', `/r/${code}${fragment}`);
}

/** Makes a room, and keeps its host's token on this device. */
function create(room: NewRoom): Promise<CreatedRoom> {
  return withKey('opening', JSON.stringify(room), async (key) => {
    const made = await api.createRoom({ ...room, key });
    if (made.seat === null) keep(hostKey(made.code), made.token);
    else holdSeat(made.code, { token: made.token });
    return made;
  });
}

export async function openWithSeat(box: Box, name: string): Promise<void> {
  const { code } = await create({ game: box.id, name, settings: { ...box.propose?.() } });
  await enter(code);
}

export async function openAsTable(box: Box): Promise<void> {
  const { code } = await create({ game: box.id, settings: { ...box.propose?.() } });
  await Router.push('/table', `/r/${code}/table`);
}

export async function openAgainstBots(
  box: Box,
  name: string,
  { settings, rivals }: SoloGame,
): Promise<void> {
  const { code, token } = await create({ game: box.id, name, settings: { ...settings } });
  const connection = new Connection({ origin: location.origin, code, token });
  try {
    for (const action of [
      ...rivals.map((level) => ({ type: 'add-bot', level })),
      { type: 'start' },
    ]) {
      const ack = await connection.act(action);
      if (!ack.ok) throw new ApiError(409, ack);
    }
  } finally {
    connection.close();
  }
  await enter(code);
}
