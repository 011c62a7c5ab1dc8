import { CHANNEL_IDS, ledgerOf, type Channel, type Mode } from '@parlour/dividend/table';
import { PLAY } from '@words/dividend';
import { PRACTICE } from '@words/dividend-practice';
import type { ReactNode } from 'react';
import { ActionBar, Button, HintsShown, LinkButton } from '@/kit';
import { useText } from '@/kit/language';
import { TopLine } from '@/table';
import { BoardCard } from '../board';
import { Player } from '../player';
import { Score } from '../score';
import { useSession } from '../session';
import { useClueCheck } from '../shelf';
import { OpenSlip, SlipList } from '../slip';
import { useWarnings } from '../warnings';
import { adviceAt } from './advice';
import styles from './practice.module.css';

interface CoachProps {
  /** Of the target that the visitor writes for. */
  readonly rhymes: string;
  readonly onBegin: (mode: Mode) => void;
}

export function Coach(props: CoachProps): ReactNode {
  const { onBegin } = props;
  const t = useText(PRACTICE);
  const { table, settings, helper, author } = useSession();
  if (author) return <Done target={author.target} clues={author.wrote} {...props} />;
  if (helper && table.phase !== 'writing') {
    const clues = CHANNEL_IDS.map((channel) => ({ channel, text: helper.slips[channel].text }));
    return <Done target={helper.target} clues={clues} {...props} />;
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

function Done({ target, clues, rhymes, onBegin }: DoneProps): ReactNode {
  const t = useText(PRACTICE);
  const play = useText(PLAY);
  const {
    table,
    settings: { mode, language },
  } = useSession();
  const classic = mode === 'classic';
  const warningsOf = useWarnings(useClueCheck(language));
  const slips = clues.map(({ channel, text }) => {
    const warnings = [...warningsOf(text, { channel, target, rhymes, mode })].join(' ');
    return { channel, text, warnings };
  });
  const doubted = slips.some(({ warnings }) => warnings !== '');
  return (
    <div className="column">
      <TopLine text={t(classic ? 'doneLine' : 'futures.doneLine')} />
      <Score ledger={ledgerOf(table)} />
      <h2>{t(classic ? (doubted ? 'doubted' : 'done') : 'futures.done')}</h2>
      <BoardCard board={table.board} size="small" target={target} />
      <SlipList label={play('clues')}>
        {slips.map(({ channel, text, warnings }) => (
          <OpenSlip key={channel} channel={channel} clue={text} remark={warnings} />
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
