import { memoize } from '@formatjs/fast-memoize';
import { LOBBY } from '@words/shell';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { Button, Glyph } from '@/kit';
import { useSharing } from '@/kit/device/share';
import { useText } from '@/kit/language';
import { useRoom } from '@/table';
import { HiddenInvitation } from './invitation-hidden';
import styles from './invitation.module.css';
import { useRoomLink, type RoomLink } from './room-link';

/** Worked out once: the code moves to a TV's corner just as the game's first scene begins. */
const drawingOf = memoize((url: string): { size: number; path: string } => {
  const { size, data } = encode(url, { border: 2 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
});

export function QrCode({ url }: { readonly url: string }): ReactNode {
  const t = useText(LOBBY);
  const { size, path } = drawingOf(url);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('qr')}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

/** A link in full, with a button that shares or copies it by whatever means the browser has. */
export function SharedLink({ url }: { readonly url: string }): ReactNode {
  const t = useText(LOBBY);
  const { shown, outcome, handlers } = useSharing(url, (key) => t(key));
  return (
    <>
      <div className={styles.share}>
        <Button wide {...handlers}>
          <Glyph name={outcome === 'copied' ? 'check' : 'share'} />
          {t(outcome ?? 'share')}
        </Button>
      </div>
      <p ref={shown} className={styles.link} translate="no" data-testid="link">
        {url}
      </p>
    </>
  );
}

function Code({ code }: { readonly code: string }): ReactNode {
  return (
    <p className={styles.code} translate="no" data-testid="code">
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </p>
  );
}

export function Invitation(): ReactNode {
  return <InvitationTo link={useRoomLink(useRoom().view.room.code)} />;
}

export function InvitationTo({ link }: { readonly link: RoomLink }): ReactNode {
  const t = useText(LOBBY);
  const { view, hidesCode } = useRoom();
  const { code, locked, freeSeats } = view.room;
  const { url, reach, others = [] } = link;
  if (hidesCode) return <HiddenInvitation url={url} />;
  return (
    <div className={styles.invitation}>
      <h2 className={`eyebrow ${styles.scan}`}>
        {t(locked || freeSeats <= 0 ? 'scanToWatch' : 'scan')}
      </h2>
      <QrCode url={url} />
      <div className={styles.label}>
        <p className="eyebrow">{t('code')}</p>
        <Code code={code} />
      </div>
      <SharedLink url={url} />
      <div className={styles.reach}>
        {reach && <p data-testid="reach">{t('reach', { reach })}</p>}
        {others.length > 0 && (
          <details>
            <summary>{t('otherLinks')}</summary>
            {others.map((other) => (
              <p key={other} className={styles.other} translate="no">
                {other}
              </p>
            ))}
          </details>
        )}
      </div>
    </div>
  );
}

export function CornerCode(): ReactNode {
  const { code } = useRoom().view.room;
  return (
    <div className={styles.corner}>
      <Code code={code} />
      <QrCode url={useRoomLink(code).url} />
    </div>
  );
}
