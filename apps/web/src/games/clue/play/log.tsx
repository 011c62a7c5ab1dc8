import { suspectOf, type LogEntry, type Suspect } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { memo, type ReactNode } from 'react';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { useCardNames } from '../cards/names';
import { Token } from '../cards/token';
import { useGame, type Game } from '../game';
import styles from './log.module.css';
import { useSentences } from './sentences';

/** The latest thing that a player did: the clock's own entries are passed over. */
export function latestDeed(log: readonly LogEntry[]): LogEntry | undefined {
  return log.findLast((entry) => entry.type !== 'timeout');
}

interface LogProps {
  /** Show only this many of the latest entries. */
  readonly latest?: number;
  /** This seat is "you", and is told the cards that it saw and showed. */
  readonly secrets?: Game['me'];
}

export function Log({ latest = Infinity, secrets }: LogProps): ReactNode {
  const t = useText(PLAY);
  const cards = useCardNames();
  const nameOf = useNameOf();
  const { log, players } = useGame().table;
  if (log.length === 0) return <p className="muted">{t('nothingYet')}</p>;

  const asides = new Map<number, string>();
  for (const { entry, card } of secrets?.shown ?? [])
    asides.set(entry, t('youShowed', { card: cards.the(card) }));
  for (const { entry, from, card } of secrets?.seen ?? []) {
    asides.set(
      entry,
      `${asides.get(entry) ?? ''} ${t('youSaw', { name: nameOf(from), card: cards.the(card) })}`,
    );
  }

  let suggestions = 0;
  const lines = log.map((entry, index) => ({
    entry,
    index,
    number: entry.type === 'suggestion' ? ++suggestions : null,
  }));
  return (
    <ol className={styles.log} aria-label={t('log')}>
      {lines
        .slice(-latest)
        .reverse()
        .map(({ entry, index, number }) => (
          <Line
            key={index}
            entry={entry}
            number={number}
            suspect={suspectOf(players, entry.by)}
            aside={asides.get(index)}
            playerCount={players.length}
            nameOf={nameOf}
            reader={secrets?.seat ?? null}
          />
        ))}
    </ol>
  );
}

interface LineProps {
  readonly entry: LogEntry;
  /** A suggestion's number, by which the notebook refers to it. */
  readonly number: number | null;
  readonly suspect: Suspect;
  readonly aside: string | undefined;
  readonly playerCount: number;
  readonly nameOf: (seat: string) => string;
  readonly reader: string | null;
}

const Line = memo(function Line({
  entry,
  number,
  suspect,
  aside,
  playerCount,
  nameOf,
  reader,
}: LineProps): ReactNode {
  const { deed, answers } = useSentences(nameOf, playerCount, reader);
  return (
    <li data-type={entry.type}>
      <Token suspect={suspect} size="1.4em" />
      <p>
        {number !== null && <span className={styles.number}>#{number} </span>}
        {deed(entry)} {entry.type === 'suggestion' && answers(entry)}{' '}
        {aside && <strong>{aside}</strong>}
      </p>
    </li>
  );
});
