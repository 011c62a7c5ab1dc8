import { KIT } from '@words/shell';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useAnnounce } from './announce';
import { useText } from './language';

const URGENT_SECONDS = 10;

interface ClockProps {
  readonly deadline: number;
  /** The time by which the deadline was set, which may not be this device's. */
  readonly now: () => number;
}

/** Counts down to a deadline. Its size follows the font's. A new `key` starts it afresh. */
export function Clock({ deadline, now }: ClockProps): ReactNode {
  const t = useText(KIT);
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
