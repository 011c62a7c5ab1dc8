import type { RoomView } from '@parlour/protocol';
import { useEffect, useState, type ReactNode } from 'react';
import { chime, vibrate } from '@/device/alerts';
import { isolate, useList, useText } from '@/i18n';
import { ActionButton, Button, IconButton, useAnnounce } from '@/kit';
import { KIT } from '@/kit/messages';
import { useCan, useNameOf, useRoom } from './context';
import { ROOM } from './messages';
import { latestNudge, waitsForHost } from './nudges';
import styles from './room.module.css';

interface StripsProps {
  /** The table has waited a good while for one decision. */
  readonly stalled: boolean;
  readonly onPlayers: () => void;
}

/** What needs attention at the table, whatever the game is doing. */
export function Strips({ stalled, onPlayers }: StripsProps): ReactNode {
  const t = useText(ROOM);
  const list = useList();
  const can = useCan();
  const { room, me } = useRoom().view;
  const away = room.seats.filter((seat) => !seat.online && !seat.standIn);
  return (
    <div className={styles.strips}>
      {room.paused && (
        <Strip text={t('paused')}>
          {can('resume') && (
            <ActionButton tone="primary" action={{ type: 'resume' }}>
              {t('resume')}
            </ActionButton>
          )}
        </Strip>
      )}
      {me?.host && waitsForHost(room) && <HostNudged key={room.status} />}
      {can('take-back') && (
        <Strip text={t('botPlaysForYou')}>
          <ActionButton tone="primary" action={{ type: 'take-back' }}>
            {t('takeBack')}
          </ActionButton>
        </Strip>
      )}
      {can('take-host') && (
        <Strip text={t('hostAway')} dismissible>
          <ActionButton action={{ type: 'take-host' }}>{t('takeHost')}</ActionButton>
        </Strip>
      )}
      {stalled && me?.host && away.length > 0 && (
        <Strip
          text={t('away', {
            count: away.length,
            names: list(away.map(({ name }) => isolate(name))),
          })}
          dismissible
        >
          <Button onClick={onPlayers}>{t('players')}</Button>
        </Strip>
      )}
      {/* One at a time, so that a flood of claims cannot bury the game. */}
      {room.claims.slice(-1).map((claim) => (
        <Claim key={claim.id} claim={claim} />
      ))}
    </div>
  );
}

interface StripProps {
  readonly text: string;
  readonly dismissible?: boolean;
  readonly children?: ReactNode;
}

function Strip({ text, dismissible, children }: StripProps): ReactNode {
  const t = useText(KIT);
  const [dismissed, setDismissed] = useState(false);
  useAnnounce(text);
  if (dismissed) return null;
  return (
    <div className={`paper ${styles.strip}`}>
      <p>{text}</p>
      <div className="row">
        {children}
        {dismissible && (
          <IconButton glyph="close" label={t('close')} onClick={() => setDismissed(true)} />
        )}
      </div>
    </div>
  );
}

/** A nudge that the host ignores frees the role, so it stays until it is answered. */
function HostNudged(): ReactNode {
  const t = useText(ROOM);
  const { room } = useRoom().view;
  const nudge = latestNudge(room);
  const [answered, setAnswered] = useState(nudge?.id);
  if (!nudge || nudge.id === answered) return null;
  return (
    <Strip text={t('waitingForYou', { name: isolate(nudge.name ?? '') })}>
      {/* Any action of the host's is an answer, and this one changes nothing. */}
      <ActionButton
        action={{ type: 'lock', locked: room.locked }}
        onDone={() => setAnswered(nudge.id)}
      >
        {t('stillHere')}
      </ActionButton>
    </Strip>
  );
}

function Claim({ claim }: { readonly claim: RoomView['claims'][number] }): ReactNode {
  const t = useText(ROOM);
  const name = useNameOf()(claim.seat);
  const [approved, setApproved] = useState(false);
  const asked = useCan()('approve-claim');
  const { me } = useRoom().view;
  useEffect(() => {
    if (!asked) return;
    chime();
    vibrate();
  }, [asked]);

  // The word is how players know the claimant's screen, so a guest's screen must not show it too.
  if (!asked) return me && <Strip text={t('claimSeen', { name })} />;
  if (approved) return <Strip text={t('claimApproved', { name })} dismissible />;
  const answer = { type: 'approve-claim', claim: claim.id };
  return (
    <Strip text={t('claim', { name, word: claim.word.toUpperCase() })}>
      <ActionButton
        tone="primary"
        action={{ ...answer, approved: true }}
        onDone={() => setApproved(true)}
      >
        {t('approve')}
      </ActionButton>
      <ActionButton action={{ ...answer, approved: false }}>{t('refuse')}</ActionButton>
    </Strip>
  );
}
