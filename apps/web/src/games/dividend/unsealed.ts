import { CHANNEL_IDS, type Channel, type DividendShape } from '@parlour/dividend/table';
import type { View } from '@/table';

/** The slips that this viewer has still to seal, in either way to play. */
export function unsealedBy(me: View<DividendShape>['me']): Channel[] {
  if (me?.role === 'writer')
    return me.orders.flatMap((order) => (order.sealed ? [] : order.channel));
  if (me?.role !== 'helper') return [];
  return CHANNEL_IDS.filter((id) => me.slips[id].writer === me.seat && !me.slips[id].sealed);
}
