import { CHANNEL_IDS, type Channel, type HelperMe } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK, PLAY } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button, Hint, Sheet } from '@/kit';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import styles from './desk.module.css';
import { PassForButton } from './moving-on';
import { LatestNote } from './notes';
import { OtherSlip } from './other-slip';
import { OwnSlip, type Copied } from './own-slip';
import { useCan } from './room';
import { useSession } from './session';
import { Shop } from './shop';
import { SlipList } from './slip';
import { Side } from './spread';
import { BoardAndTarget } from './target';

interface HelperProps {
  readonly helper: HelperMe;
}

interface WritingProps extends HelperProps {
  readonly copied: Copied | null;
  readonly onCopy: (copied: Copied) => void;
}

export function HelperWriting({ helper, copied, onCopy }: WritingProps): ReactNode {
  const can = useCan();
  const t = useText(DESK);
  const play = useText(PLAY);
  const nameOf = useNameOf();
  const session = useSession();
  const mine = session.unsealed;
  const others = CHANNEL_IDS.filter((channel) => !mine.includes(channel));
  return (
    <>
      <Side at="left">
        {session.table.purse === 0 ? (
          <p className={styles.taken}>{t('optional')}</p>
        ) : (
          <Hint id="dividend-helper">
            {play('helperHint', { name: nameOf(session.table.decoder) })}
          </Hint>
        )}
        <BoardAndTarget target={helper.target} />
      </Side>
      <Side at="right">
        {CHANNEL_IDS.map((channel) => (
          <TakenNotice key={channel} channel={channel} writer={helper.slips[channel].writer} />
        ))}
        {mine.map((channel) => (
          <OwnSlip
            key={channel}
            channel={channel}
            target={helper.target}
            rhymes={helper.rhymes}
            shared={helper.slips[channel].text}
            copied={copied}
            footer={
              channel === mine[0] && <LatestNote helper={helper} into={channel} onCopy={onCopy} />
            }
          />
        ))}
        {others.length > 0 && (
          <SlipList label={t('slips')}>
            {others.map((channel) => (
              <OtherSlip key={channel} channel={channel} helper={helper} />
            ))}
          </SlipList>
        )}
        {can('pass') && <PassForButton />}
      </Side>
    </>
  );
}

/** What the decoder sees. The target and the unbought clues are a tap away from their eyes. */
export function HelperWaiting({ helper }: HelperProps): ReactNode {
  const t = useText(DESK);
  const can = useCan();
  const [rewriting, setRewriting] = useState(false);
  return (
    <>
      <Side at="left">
        <BoardAndTarget target={helper.target} />
      </Side>
      <Side at="right">
        <Shop />
        <div className={styles.tools}>
          {can('reopen') && <Button onClick={() => setRewriting(true)}>{t('rewriteOne')}</Button>}
          {can('pass') && <PassForButton />}
        </div>
      </Side>
      {rewriting && (
        <Sheet title={t('rewriteOne')} onClose={() => setRewriting(false)}>
          <p>{t('rewriteBody')}</p>
          <SlipList label={t('slips')}>
            {CHANNEL_IDS.map((channel) => (
              <OtherSlip key={channel} channel={channel} helper={helper} />
            ))}
          </SlipList>
          <p className="muted">{t('rewriteLate')}</p>
        </Sheet>
      )}
    </>
  );
}

function TakenNotice({
  channel,
  writer,
}: {
  readonly channel: Channel;
  readonly writer: string;
}): ReactNode {
  const t = useText(DESK);
  const channels = useText(CHANNEL_WORDS);
  const nameOf = useNameOf();
  const { seat } = useSession();
  const [wasMine, setWasMine] = useState(false);
  if (writer === seat && !wasMine) setWasMine(true);
  if (!wasMine || writer === seat) return null;
  return (
    <p className={styles.taken} role="alert">
      {t('taken', { name: nameOf(writer), channel: channels(`name.${channel}`) })}
    </p>
  );
}
