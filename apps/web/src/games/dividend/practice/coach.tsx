import { CHANNEL_IDS, type Channel, type DividendTable, type Mode } from '@parlour/dividend/table';
import { PLAY } from '@words/dividend';
import { PRACTICE } from '@words/dividend-practice';
import type { ReactNode } from 'react';
import { ActionBar, Button, HintsShown, LinkButton } from '@/kit';
import { useText } from '@/kit/language';
import { TopLine } from '@/table';
import { BoardCard } from '../board';
import { Player } from '../player';
import { useSession } from '../session';
import { OpenSlip, SlipList } from '../slip';
import styles from './practice.module.css';

interface CoachProps {
  readonly onBegin: (mode: Mode) => void;
}

type Advice =
  | 'reveal'
  | 'first'
  | 'firstBought'
  | 'second'
  | 'third'
  | 'write'
  | `futures.${'write' | 'decode' | 'lookOn'}`;

function adviceAt({ phase, round, spent }: DividendTable, mode: Mode): Advice {
  if (phase === 'reveal') return 'reveal';
  if (mode === 'classic') {
    return (
      ([spent > 0 ? 'firstBought' : 'first', 'second', 'third'] as const)[round - 1] ?? 'write'
    );
  }
  if (phase === 'writing') return 'futures.write';
  if (round > 1) return 'futures.lookOn';
  return spent > 0 ? 'firstBought' : 'futures.decode';
}

export function Coach({ onBegin }: CoachProps): ReactNode {
  const t = useText(PRACTICE);
  const { table, settings, helper, author } = useSession();
  if (author) return <Done target={author.target} clues={author.wrote} onBegin={onBegin} />;
  if (helper && table.phase !== 'writing') {
    const clues = CHANNEL_IDS.map((channel) => ({ channel, text: helper.slips[channel].text }));
    return <Done target={helper.target} clues={clues} onBegin={onBegin} />;
  }
  const advice = adviceAt(table, settings.mode);
  return (
    <HintsShown value={false}>
      <Player>
        <p className={styles.coach} role="status">
          {t(advice)}{' '}
          {advice === 'first' && (
            <button type="button" onClick={() => onBegin('futures')}>
              {t('futures.instead')}
            </button>
          )}
        </p>
      </Player>
    </HintsShown>
  );
}

interface DoneProps extends CoachProps {
  readonly target: string;
  readonly clues: readonly { readonly channel: Channel; readonly text: string }[];
}

function Done({ target, clues, onBegin }: DoneProps): ReactNode {
  const t = useText(PRACTICE);
  const play = useText(PLAY);
  const {
    table,
    settings: { mode },
  } = useSession();
  const classic = mode === 'classic';
  return (
    <div className="column">
      <TopLine text={t(classic ? 'doneLine' : 'futures.doneLine')} />
      <h2>{t(classic ? 'done' : 'futures.done')}</h2>
      <BoardCard board={table.board} size="small" target={target} />
      <SlipList label={play('clues')}>
        {clues.map(({ channel, text }) => (
          <OpenSlip key={channel} channel={channel} clue={text} />
        ))}
      </SlipList>
      <p>{t(classic ? 'doneBody' : 'futures.doneBody')}</p>
      <ActionBar>
        <LinkButton tone="primary" wide href="/">
          {t('play')}
        </LinkButton>
        <div className={styles.next}>
          <Button tone="quiet" wide onClick={() => onBegin(classic ? 'futures' : 'classic')}>
            {t(classic ? 'futures.try' : 'tryClassic')}
          </Button>
          <Button tone="quiet" wide onClick={() => onBegin(mode)}>
            {t('again')}
          </Button>
        </div>
      </ActionBar>
    </div>
  );
}
