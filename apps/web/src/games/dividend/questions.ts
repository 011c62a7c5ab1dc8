import type { Channel } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK, PLAY } from '@words/dividend';
import { isolate, type Reader } from '@/kit/language';
import type { View } from '@/table';
import type { Asking } from '@/table/actions';

/** Null if the slip's writer is offline, and so cannot be in the middle of it. */
export function askToTake(
  { seats }: Pick<View['room'], 'seats'>,
  channel: Channel,
  writer: string,
  read: Reader,
): Asking | null {
  const seat = seats.find(({ id }) => id === writer);
  if (!seat?.online) return null;
  const t = read(DESK);
  return {
    title: t('takeIt', { channel: read(CHANNEL_WORDS)(`name.${channel}`) }),
    body: t('takeBody', { name: isolate(seat.name) }),
    confirm: t('take'),
  };
}

export function askToPassFor(name: string, read: Reader): Asking {
  const t = read(PLAY);
  const title = t('passFor', { name });
  return { title, body: t('passForBody'), confirm: t('pass'), danger: true };
}

export function askToEndWriting(read: Reader): Asking {
  const t = read(DESK);
  return { title: t('closeTitle'), body: t('closeBody'), confirm: t('close') };
}
