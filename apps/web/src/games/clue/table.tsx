import { suspectOf } from '@parlour/clue/rules';
import type { ReactNode } from 'react';
import { useMedia } from '@/kit/device/media';
import { useNameOf } from '@/table';
import { CardArt, CardRow } from './cards/card';
import { CardName, ScaledName } from './cards/card-name';
import { Question } from './cards/question';
import { useGame } from './game';
import { Die } from './play/die';
import { Finale } from './play/finale';
import { LiveBoard } from './play/live-board';
import { latestDeed, Log } from './play/log';
import { Roster } from './play/roster';
import { useSentences } from './play/sentences';
import { Status } from './play/status';
import { Player } from './player';
import styles from './table.module.css';

const TV = '(width >= 900px) and (orientation: landscape)';
const LOG_LINES = 8;
const WHOSE_EMS = 7.5;

/** The middle of the table, for a TV. */
export function Table(): ReactNode {
  const { phase } = useGame().table;
  // On a phone, the table view is for playing along, with the notebook.
  if (!useMedia(TV)) return <Player />;
  return (
    <>
      <Status />
      {phase === 'over' ? (
        <Finale large />
      ) : (
        <div className={styles.table}>
          <div className={styles.board}>
            <LiveBoard />
          </div>
          <div className={styles.side}>
            <Question />
            <Roster large />
            <Spotlight />
            <div className={styles.log}>
              <Log latest={LOG_LINES} />
            </div>
          </div>
        </div>
      )}
    </>
  );
}

/** The cards just named, or else whose turn it is and what they rolled. */
function Spotlight(): ReactNode {
  const nameOf = useNameOf();
  const { log, players, current, roll } = useGame().table;
  const { deed, answers } = useSentences(nameOf, players.length);
  const entry = latestDeed(log);
  const suspect = suspectOf(players, current);

  if (entry && 'cards' in entry && (entry.by === current || roll === null)) {
    return (
      <div key={log.indexOf(entry)} className={`paper framed ${styles.spotlight}`}>
        <div className={styles.named} aria-hidden="true">
          <CardRow cards={entry.cards} />
        </div>
        <p>
          <strong>{deed(entry)}</strong> {entry.type === 'suggestion' && answers(entry)}
        </p>
      </div>
    );
  }
  return (
    <div className={`paper framed ${styles.spotlight}`}>
      <CardArt card={suspect} />
      <p className={styles.whose}>
        <span className="eyebrow">
          <CardName card={suspect} />
        </span>
        <ScaledName text={nameOf(current)} ems={WHOSE_EMS} lines={1} />
      </p>
      {roll !== null && (
        <span className={styles.die}>
          <Die key={current} roll={roll} />
        </span>
      )}
    </div>
  );
}
