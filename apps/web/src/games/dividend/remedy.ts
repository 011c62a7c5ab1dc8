import { CHANNEL_IDS, type DividendShape } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK, REMEDIES } from '@words/dividend';
import { isolate, type Reader } from '@/kit/language';
import type { View } from '@/table';
import type { Holders, Remedy } from '@/table/screens';
import { askToEndWriting, askToPassFor, askToTake } from './questions';

/** Classic waits for all its helpers, since only they may know who holds an unsealed slip. */
export function holders({ room, table, me }: View<DividendShape>, read: Reader): Holders | null {
  if (table?.phase !== 'writing' || table.writing) return null;
  if (room.waitingForHost || room.waitingFor.includes(table.decoder)) return null;
  if (me?.role !== 'helper') return { seats: room.waitingFor, group: read(REMEDIES)('helpers') };
  const open = Object.values(me.slips).filter(({ sealed }) => !sealed);
  return { seats: room.waitingFor.filter((seat) => open.some(({ writer }) => writer === seat)) };
}

export function remedy(
  { room, table, me }: View<DividendShape>,
  absent: readonly string[],
  read: Reader,
): Remedy<DividendShape> | null {
  if (!table || !me) return null;
  const t = read(REMEDIES);
  const can = (type: DividendShape['action']['type']): boolean => me.can.includes(type);

  if (can('withdraw')) return { action: { type: 'withdraw' }, button: t('withdraw') };
  if (can('next')) return { action: { type: 'next' }, button: t('next') };
  if (can('pass') && absent.includes(table.decoder)) {
    const question = askToPassFor(isolate(room.names[table.decoder] ?? '?'), read);
    return { action: { type: 'pass' }, button: question.title, question };
  }
  // Whoever still has a slip of their own writes that first.
  if (can('close-writing') && !table.writing?.some((seat) => seat === me.seat)) {
    return {
      action: { type: 'close-writing' },
      button: read(DESK)('close'),
      question: askToEndWriting(read),
    };
  }
  if (!can('take') || can('write') || me.role !== 'helper') return null;
  const { slips } = me;
  const channel = CHANNEL_IDS.find((id) => !slips[id].sealed && absent.includes(slips[id].writer));
  if (!channel) return null;
  return {
    action: { type: 'take', channel },
    button: t('take', { channel: read(CHANNEL_WORDS)(`name.${channel}`) }),
    question: askToTake(room, channel, slips[channel].writer, read),
  };
}
