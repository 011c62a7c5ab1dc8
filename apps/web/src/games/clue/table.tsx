import { suspectOf } from '@parlour/clue/rules';
import { memo, type ReactNode } from 'react';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { useOnTv, useStage } from '@/table/show/stage';
import { tvOnly } from '@/table/show/tv-only';
import { CardArt } from './cards/card';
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
import type { Scene } from './show/script';
import styles from './table.module.css';

const LOG_LINES = 8;
/** Until the log has so many lines, it shares its room with how to play. */
const FEW_LINES = 2;
const WHOSE_EMS = 7.5;

export const { useShow, Backstage } = tvOnly(() => import('./show/tv'));

/** The middle of the table, for a TV. */
export function Table(): ReactNode {
  const { phase } = useGame().table;
  const { scene } = useStage<Scene>();
  const tv = useOnTv();
  const show = useShow();
  // On a phone, the table view is for playing along, with the notebook.
  if (!tv) return <Player />;
  const accusation = scene?.name === 'accusation' ? scene : null;
  // The finale would otherwise play unseen, beneath the last accusation.
  const waits = show !== null && accusation !== null && !accusation.leaving;
  return (
    <>
      <Status />
      {phase === 'over' ? <Finale large waits={waits} /> : <InPlay />}
      {show && accusation && <show.Accusing scene={accusation} />}
    </>
  );
}

/** Kept apart from the beats of a scene, which would draw it again. */
const InPlay = memo(function InPlay(): ReactNode {
  const { log } = useGame().table;
  const show = useShow();
  const early = show && log.length < FEW_LINES;
  return (
    <div className={styles.table}>
      <div className={styles.board}>
        <LiveBoard />
      </div>
      <div className={styles.side}>
        {show && <show.SideScene />}
        <div className={styles.panel}>
          <Question />
          <Roster large />
          <Spotlight />
          <div className={early ? undefined : styles.log}>
            <Log latest={LOG_LINES} />
          </div>
          {early && <show.HowItGoes />}
        </div>
      </div>
    </div>
  );
});

/** The cards just named, or else whose turn it is and what they rolled. */
function Spotlight(): ReactNode {
  const nameOf = useNameOf();
  const { log, players, current, roll } = useGame().table;
  const { deed, answers } = useSentences(nameOf, players.length);
  const entry = latestDeed(log);
  const suspect = suspectOf(players, current);

  if (entry && 'cards' in entry && (entry.by === current || roll === null)) {
    return (
      <div className={`paper framed ${styles.spotlight}`}>
        <div className={styles.named}>
          {entry.cards.map((card) => (
            <CardArt key={card} card={card} />
          ))}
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
      {roll === null && <Face seat={current} size="4.8rem" />}
      {roll !== null && (
        <span className={styles.die}>
          <Die key={current} roll={roll} />
        </span>
      )}
    </div>
  );
}
