import { ApiError, Connection } from '@parlour/client';
import Router from 'next/router';
import { keep } from '@/kit/device/storage';
import { hostKey, seatKey } from '@/kit/device/tables';
import { api } from '@/table/api';
import type { Box, SoloGame } from '@/table/screens';

/** Without a page load, which would lose the token where storage is blocked. */
export function enter(code: string): Promise<boolean> {
  return Router.push('/room', `/r/${code}`);
}

export async function openWithSeat(box: Box, name: string): Promise<void> {
  const { code, token } = await api.createRoom({
    game: box.id,
    name,
    settings: { ...box.propose?.() },
  });
  keep(seatKey(code), { token });
  await enter(code);
}

export async function openAsTable(box: Box): Promise<void> {
  const { code, token } = await api.createRoom({ game: box.id, settings: { ...box.propose?.() } });
  keep(hostKey(code), token);
  await Router.push('/table', `/r/${code}/table`);
}

export async function openAgainstBots(
  box: Box,
  name: string,
  { settings, rivals }: SoloGame,
): Promise<void> {
  const { code, token } = await api.createRoom({ game: box.id, name, settings: { ...settings } });
  keep(seatKey(code), { token });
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
