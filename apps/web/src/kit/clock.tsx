import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { useRoom } from '@/room/context';
import { useAnnounce } from './announce';
import { KIT } from './messages';

const URGENT_SECONDS = 10;

/** Counts down to a deadline by the server's time. Its size follows the font's. */
export function Clock({ deadline }: { readonly deadline: number | null }): ReactNode {
  return deadline === null ? null : <Countdown key={deadline} deadline={deadline} />;
}

function Countdown({ deadline }: { readonly deadline: number }): ReactNode {
  const t = useText(KIT);
  const { now } = useRoom();
  const [whole] = useState(() => Math.max(1, deadline - now()));
  const [left, setLeft] = useState(whole);

  useEffect(() => {
    const timer = setInterval(() => setLeft(Math.max(0, deadline - now())), 200);
    return () => clearInterval(timer);
  }, [deadline, now]);

  const seconds = Math.ceil(left / 1000);
  const label = t('secondsLeft', { seconds });
  useAnnounce(seconds === URGENT_SECONDS ? label : null);
  return (
    <span
      className="clock"
      role="timer"
      aria-label={label}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
      style={{ '--left': left / whole } as CSSProperties}
    >
      {seconds}
    </span>
  );
}
