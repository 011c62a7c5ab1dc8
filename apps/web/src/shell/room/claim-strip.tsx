import type { RoomView } from '@parlour/protocol';
import { ROOM } from '@words/shell';
import { useEffect, useState, type ReactNode } from 'react';
import { call } from '@/kit/device/alerts';
import { useText } from '@/kit/language';
import { ActionButton, useCan, useNameOf, useRoom } from '@/table';
import { Strip } from './strip';

export function ClaimStrip({ claim }: { readonly claim: RoomView['claims'][number] }): ReactNode {
  const t = useText(ROOM);
  const name = useNameOf()(claim.seat);
  const [approved, setApproved] = useState(false);
  const asked = useCan()('approve-claim');
  const { room, me } = useRoom().view;
  useEffect(() => {
    if (asked) call();
  }, [asked]);

  // The word is how players know the claimant's screen, so a guest's screen must not show it too.
  if (!asked) return me && <Strip text={t('claimSeen', { name })} dismissible />;
  if (approved) return <Strip text={t('claimApproved', { name })} dismissible />;
  const answer = { type: 'approve-claim', claim: claim.id } as const;
  const refuse = <ActionButton action={{ ...answer, approved: false }}>{t('refuse')}</ActionButton>;
  const playersDecide =
    room.status !== 'lobby' && room.seats.some(({ online, bot }) => online && !bot);
  if (me?.seat === null && playersDecide) {
    return (
      <Strip text={t('claimSeen', { name })} dismissible>
        {refuse}
      </Strip>
    );
  }
  return (
    <Strip text={t('claim', { name, word: claim.word.toUpperCase() })}>
      <ActionButton
        tone="primary"
        action={{ ...answer, approved: true }}
        onDone={() => setApproved(true)}
      >
        {t('approve')}
      </ActionButton>
      {refuse}
    </Strip>
  );
}
