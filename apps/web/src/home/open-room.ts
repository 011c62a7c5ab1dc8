import { ApiError, Connection } from '@parlour/client';
import Router from 'next/router';
import { keep } from '@/device/storage';
import { hostKey, seatKey } from '@/device/tables';
import { api } from '@/room/api';

const QUICK_GAME = { game: 'clue', settings: { assist: 'full', botSeconds: 0.5 } };
const QUICK_START = [
  { type: 'add-bot', level: 'novice' },
  { type: 'add-bot', level: 'sleuth' },
  { type: 'start' },
];

/** Without a page load, which would lose the token where storage is blocked. */
export function enter(code: string): Promise<boolean> {
  return Router.push('/room', `/r/${code}`);
}

export async function openWithSeat(game: string, name: string): Promise<void> {
  const { code, token } = await api.createRoom({ game, name });
  keep(seatKey(code), { token });
  await enter(code);
}

export async function openAsTable(game: string): Promise<void> {
  const { code, token } = await api.createRoom({ game });
  keep(hostKey(code), token);
  await Router.push('/table', `/r/${code}/table`);
}

export async function openAgainstBots(name: string): Promise<void> {
  const { code, token } = await api.createRoom({ ...QUICK_GAME, name });
  keep(seatKey(code), { token });
  const connection = new Connection({ origin: location.origin, code, token });
  try {
    for (const action of QUICK_START) {
      const ack = await connection.act(action);
      if (!ack.ok) throw new ApiError(409, ack);
    }
  } finally {
    connection.close();
  }
  await enter(code);
}
