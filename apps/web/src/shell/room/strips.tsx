import { ROOM } from '@words/shell';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { ActionButton, useCan, useRoom } from '@/table';
import type { GameScreens } from '@/table/screens';
import { ClaimStrip } from './claim-strip';
import { Stall } from './stall';
import { Strip } from './strip';

/** What needs attention at the table, whatever the game is doing. */
export function Strips({ screens }: { readonly screens: GameScreens | null }): ReactNode {
  const t = useText(ROOM);
  const can = useCan();
  const { room } = useRoom().view;
  return (
    <>
      <Stall screens={screens} />
      {room.paused && (
        <Strip text={t('paused')}>
          {can('resume') && (
            <ActionButton tone="primary" action={{ type: 'resume' }}>
              {t('resume')}
            </ActionButton>
          )}
        </Strip>
      )}
      {can('take-back') && (
        <Strip text={t('botPlaysForYou')}>
          <ActionButton tone="primary" action={{ type: 'take-back' }}>
            {t('takeBack')}
          </ActionButton>
        </Strip>
      )}
      {/* One at a time, so that a flood of claims cannot bury the game. */}
      {room.claims.slice(-1).map((claim) => (
        <ClaimStrip key={claim.id} claim={claim} />
      ))}
    </>
  );
}
