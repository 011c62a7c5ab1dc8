import type { AuthorMe } from '@parlour/dividend/table';
import { CHANNEL_WORDS, DESK, PLAY } from '@words/dividend';
import type { ReactNode } from 'react';
import { Hint } from '@/kit';
import { isolate, useText } from '@/kit/language';
import { useNameOf } from '@/table';
import styles from '../desk.module.css';
import { PassForButton } from '../moving-on';
import { useCan } from '../room';
import { useSession } from '../session';
import { Shop } from '../shop';
import { Side } from '../spread';
import { BoardAndTarget } from '../target';

export function Author({ author: { target, wrote } }: { readonly author: AuthorMe }): ReactNode {
  const t = useText(DESK);
  const play = useText(PLAY);
  const channels = useText(CHANNEL_WORDS);
  const can = useCan();
  const name = useNameOf()(useSession().table.decoder);
  return (
    <>
      <Side at="left">
        <Hint id="dividend-author">{play('authorHint', { name })}</Hint>
        <BoardAndTarget target={target}>
          {wrote
            .filter(({ text }) => text !== '')
            .map(({ channel, text }) => (
              <small key={channel}>
                {t('youWrote', { channel: channels(`name.${channel}`), clue: isolate(text) })}
              </small>
            ))}
        </BoardAndTarget>
        {wrote
          .filter(({ text }) => text === '')
          .map(({ channel }) => (
            <p key={channel} className={styles.taken}>
              {t('yoursVoid', { channel: channels(`name.${channel}`) })}
            </p>
          ))}
      </Side>
      <Side at="right">
        <Shop />
        {can('pass') && <PassForButton />}
      </Side>
    </>
  );
}
