import { PLAY } from '@words/clue';
import { ENDING } from '@words/clue-honours';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useFitting } from '@/kit/use-fitting';
import { useLasted } from '@/kit/use-lasted';
import { useNameOf } from '@/table';
import { Face } from '@/table/face';
import { useStage } from '@/table/show/stage';
import { Unanswered } from '../assist/unanswered';
import { breadthOf, sizeWithin } from '../cards/breadth';
import { CardRow } from '../cards/card';
import { useCardNames } from '../cards/names';
import { Question } from '../cards/question';
import { Token } from '../cards/token';
import { useGame } from '../game';
import { useRoom } from '../room';
import styles from './finale.module.css';
import { Honours, useHonours } from './honours';
import { useSentences, whoIs } from './sentences';

/** More than any classic verdict takes. A longer one shrinks, so that a TV need not scroll. */
const VERDICT_EMS = 42;

/** The same for the last suggestion and accusation together. */
const DEEDS_EMS = 120;

/** A broader name has no room on one line of a TV's largest type. */
const WINNER_EMS = 7;

/** While the scene's envelope opens, a slow TV has no core to spare for the honours. */
const OPENING_MILLIS = 750;

interface FinaleProps {
  readonly large?: boolean;
  /** A scene is still in the way. The honours are worked out meanwhile. */
  readonly waits?: boolean;
}

type Worked = ReturnType<typeof useHonours>;

/** The envelope opens, honours are given, and every hand is laid on the table. */
export function Finale({ large = false, waits = false }: FinaleProps): ReactNode {
  const opened = useLasted(true, OPENING_MILLIS);
  const worked = useHonours(!waits || opened);
  return !waits && <Ending large={large} {...worked} />;
}

function Ending({ large, honours, failed }: Worked & { readonly large: boolean }): ReactNode {
  const t = useText(PLAY);
  const names = useCardNames();
  const nameOf = useNameOf();
  const { names: seatNames } = useRoom().view.room;
  const { staged } = useStage();
  const { table, me } = useGame();
  const { log, winner, solution } = table;
  const column = useFitting<HTMLElement>('height', solution);
  if (!solution) return null;

  const reader = large ? null : (me?.seat ?? null);
  const verdict = t('itWas', { trio: names.trio(solution) });
  const solved = log.some((entry) => entry.type === 'accusation' && entry.correct);
  return (
    <div className={styles.finale} data-large={large || undefined}>
      <section ref={column} className={styles.solution}>
        {/* On a TV, the right accusation's scene has opened it already. */}
        <div
          className={styles.envelope}
          data-open={(large && staged && solved) || undefined}
          aria-hidden="true"
        >
          <div className={styles.flap} />
          <div className={styles.cards}>
            <CardRow cards={solution} />
          </div>
          <div className={styles.pocket} />
        </div>
        <Question />
        <h2>
          <span style={{ fontSize: sizeWithin(verdict, VERDICT_EMS) }}>{verdict}</span>
        </h2>
        {winner !== null && (
          <p
            className={styles.winner}
            data-long={!solved || breadthOf(seatNames[winner] ?? '') > WINNER_EMS || undefined}
          >
            <Face seat={winner} size="var(--face)" />
            <span>
              {t(solved ? 'solved' : 'lastStanding', {
                name: nameOf(winner),
                who: whoIs(winner, reader),
              })}
            </span>
          </p>
        )}
      </section>
      {winner !== null && <LastDeeds reader={reader} />}
      {large && <HonoursOrHands honours={honours} failed={failed} />}
      {!large && honours && <Honours honours={honours} />}
      {!large && <Hands reader={reader} />}
    </div>
  );
}

/** A TV has room for one or the other. It has the hands if there are no honours to be had. */
function HonoursOrHands({ honours, failed }: Worked): ReactNode {
  const t = useText(ENDING);
  const [handsOpen, setHandsOpen] = useState(false);
  const none = failed || honours?.length === 0;
  return (
    <div className={styles.beside}>
      {none || handsOpen ? (
        <Hands reader={null} />
      ) : honours ? (
        <Honours honours={honours} large />
      ) : (
        <Unanswered retry={null} />
      )}
      {!none && (
        <Button tone="quiet" onClick={() => setHandsOpen(!handsOpen)}>
          {t(handsOpen ? 'showHonours' : 'showHands')}
        </Button>
      )}
    </div>
  );
}

function Hands({ reader }: { readonly reader: string | null }): ReactNode {
  const t = useText(PLAY);
  const nameOf = useNameOf();
  const { players, hands } = useGame().table;
  const spread = useFitting<HTMLElement>('height', hands);
  return (
    <section ref={spread} className={styles.hands}>
      <h2 className="eyebrow ruled">{t('hands')}</h2>
      <ul data-players={players.length}>
        {players.map(({ seat, suspect }) => (
          <li key={seat}>
            <h3>
              <Token suspect={suspect} /> <span>{seat === reader ? t('you') : nameOf(seat)}</span>
            </h3>
            <CardRow cards={hands?.[seat] ?? []} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The end comes in the same instant as the last accusation, and a bot's soon after its suggestion. */
function LastDeeds({ reader }: { readonly reader: string | null }): ReactNode {
  const t = useText(PLAY);
  const { log, players } = useGame().table;
  const { deed, answers } = useSentences(useNameOf(), players.length, reader);
  const suggestion = log.findLast((entry) => entry.type === 'suggestion');
  const accusation = log.findLast((entry) => entry.type === 'accusation');
  const asked = suggestion ? `${deed(suggestion)} ${answers(suggestion)}` : '';
  const accused = accusation ? deed(accusation) : '';
  return (
    <section className={`paper ${styles.deeds}`} aria-label={t('lastDeeds')}>
      <p style={{ fontSize: sizeWithin(asked + accused, DEEDS_EMS) }}>
        {asked} <strong>{accused}</strong>
      </p>
    </section>
  );
}
