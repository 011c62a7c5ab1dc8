import { CHANNELS, type Channel } from '@parlour/dividend/table';
import { CHANNEL_WORDS } from '@words/dividend';
import type { ReactNode } from 'react';
import { Fitted } from '@/kit/fitted';
import { useText } from '@/kit/language';
import { Price } from './coins';
import styles from './slip.module.css';

export function SlipHeading({ channel }: { readonly channel: Channel }): ReactNode {
  const channels = useText(CHANNEL_WORDS);
  return (
    <span className={styles.heading}>
      <b>{channels(`name.${channel}`)}</b>
      <Price coins={CHANNELS[channel].price} />
    </span>
  );
}

interface SlipListProps {
  readonly label: string;
  /** Side by side on a TV. */
  readonly large?: boolean;
  readonly children: ReactNode;
}

export function SlipList({ label, large, children }: SlipListProps): ReactNode {
  return (
    <ul className={styles.slips} aria-label={label} data-large={large || undefined}>
      {children}
    </ul>
  );
}

interface OpenSlipProps {
  readonly channel: Channel;
  readonly clue: string;
  readonly look?: 'struck' | 'faint';
  readonly remark?: string;
  /** It lay open in the same place before, so it does not unfold again. */
  readonly still?: boolean;
  /** A scene has yet to open it. It already takes the room that it will need. */
  readonly folded?: boolean;
  /** A button at its end. */
  readonly children?: ReactNode;
}

export function OpenSlip({
  channel,
  clue,
  look,
  remark,
  still,
  folded,
  children,
}: OpenSlipProps): ReactNode {
  const Words = look === 'struck' ? 's' : 'span';
  return (
    <li
      className={`paper ${styles.slip} ${styles.open}`}
      data-look={look}
      data-still={still || undefined}
      data-folded={folded || undefined}
    >
      <SlipHeading channel={channel} />
      <span className={styles.words}>
        {' '}
        <Words className={styles.clue} data-long={clue.length > 36 || undefined}>
          <Fitted>{clue}</Fitted>
        </Words>
        {remark && <small>{remark}</small>}
      </span>
      {children}
      {folded && (
        <span className={`${styles.slip} ${styles.folded} ${styles.cover}`}>
          <FoldedFace channel={channel} />
        </span>
      )}
    </li>
  );
}

interface FoldedSlipProps {
  readonly channel: Channel;
  /** Why it cannot be bought. */
  readonly why?: string | null;
  readonly picked?: boolean;
  readonly onPick?: () => void;
}

function FoldedFace({ channel, why }: Pick<FoldedSlipProps, 'channel' | 'why'>): ReactNode {
  const channels = useText(CHANNEL_WORDS);
  return (
    <>
      <SlipHeading channel={channel} />
      <span className={styles.words}>{why ?? channels(`gist.${channel}`)}</span>
      <span className={styles.wax} />
    </>
  );
}

export function FoldedSlip({ channel, why, picked, onPick }: FoldedSlipProps): ReactNode {
  const className = `${styles.slip} ${styles.folded}`;
  const face = <FoldedFace channel={channel} why={why} />;
  if (!onPick) {
    return (
      <li className={className} data-unavailable={why ? true : undefined}>
        {face}
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        className={className}
        data-unavailable={why ? true : undefined}
        aria-disabled={why ? true : undefined}
        aria-pressed={picked}
        onClick={why ? undefined : onPick}
      >
        {face}
      </button>
    </li>
  );
}

/** Three seals in a row, which belong to no channel: only their number is public. */
export function Seals({
  sealed,
  label,
}: {
  readonly sealed: number;
  readonly label: string;
}): ReactNode {
  return (
    <div className={styles.seals}>
      <div aria-hidden="true">
        {[0, 1, 2].map((index) => (
          <span key={index} data-sealed={index < sealed || undefined}>
            {index < sealed && <span className={styles.wax} />}
          </span>
        ))}
      </div>
      <p role="status">{label}</p>
    </div>
  );
}
