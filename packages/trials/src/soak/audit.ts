import { isDeepStrictEqual } from 'node:util';
import type { View } from '@parlour/protocol';
import type { Entry } from '@parlour/room';
import type { Witness } from './witness';

const CHAT_LINES_IN_VIEW = 200;

function countOf(keys: readonly string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/**
 * Holds what a room's players were told against its stored log, and against the view that a fresh
 * server shows. Moves are found by their ids; chat lines by their words, which no two share.
 */
export function audit(witnesses: readonly Witness[], log: readonly Entry[], view: View): string[] {
  const chat = log.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'said' ? [{ by: event.by, text: event.text }] : [])),
  );
  const timesSaid = countOf(chat.map(({ text }) => text));
  const timesStored = countOf(log.map(({ command }) => command?.join(' ') ?? ''));
  const faults: string[] = [];

  for (const { seat, sent } of witnesses) {
    for (const [id, { frame, accepted }] of sent) {
      const { type, text } = frame.action;
      const times = type === 'say' ? timesSaid(String(text)) : timesStored(`${seat} ${id}`);
      const move = `${type} ${id} by ${seat} in ${view.room.code}`;
      if (times > 1) faults.push(`applied twice: ${move}`);
      if (accepted && times === 0) faults.push(`lost: ${move}`);
      if (!accepted && times > 0) faults.push(`refused but applied: ${move}`);
    }
  }
  if (!isDeepStrictEqual(view.room.chat, chat.slice(-CHAT_LINES_IN_VIEW))) {
    faults.push(`shown wrongly: the chat of ${view.room.code} is not the end of its log`);
  }
  return faults;
}
