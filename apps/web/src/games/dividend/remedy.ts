import { CHANNEL_IDS, type DividendShape } from '@parlour/dividend/table';
import { CHANNEL_WORDS, REMEDIES } from '@words/dividend';
import { isolate, type Reader } from '@/kit/language';
import type { View } from '@/table';
import type { Remedy } from '@/table/screens';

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
    const name = isolate(room.names[table.decoder] ?? '?');
    return { action: { type: 'pass' }, button: t('pass', { name }) };
  }
  // Whoever still has a slip of their own writes that first.
  if (can('close-writing') && !table.writing?.some((seat) => seat === me.seat)) {
    return { action: { type: 'close-writing' }, button: t('close') };
  }
  if (!can('take') || can('write') || me.role !== 'helper') return null;
  const { slips } = me;
  const channel = CHANNEL_IDS.find((id) => !slips[id].sealed && absent.includes(slips[id].writer));
  if (!channel) return null;
  return {
    action: { type: 'take', channel },
    button: t('take', { channel: read(CHANNEL_WORDS)(`name.${channel}`) }),
  };
}
