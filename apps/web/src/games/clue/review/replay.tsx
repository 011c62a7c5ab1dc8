import { tableAt } from '@parlour/clue/review';
import { suspectOf } from '@parlour/clue/rules';
import { REVIEW } from '@words/clue-review';
import { useMemo, type ReactNode, type Ref } from 'react';
import { Choice, Glyph } from '@/kit';
import { useText } from '@/kit/language';
import { Board, latestMove } from '../board/board';
import { useCardNames } from '../cards/names';
import { useSentences } from '../play/sentences';
import type { Case, Moment } from './case';
import styles from './review.module.css';

interface ReplayProps {
  readonly ref: Ref<HTMLElement>;
  readonly file: Case;
  readonly moment: Moment;
  readonly turn: number;
  readonly onChange: (moment: Moment) => void;
}

/** Points of view that are no seat's. Seats are strings, so these cannot be taken for one. */
const TABLE = 0;
const ALL_UP = 1;

/** The board at one step of the game, with the means to choose the step and whose eyes to use. */
export function Replay({ ref, file, moment, turn, onChange }: ReplayProps): ReactNode {
  const t = useText(REVIEW);
  const { record, movement, nameOf } = file;
  const { step, seat, allUp } = moment;
  const steps = record.log.length;
  const table = useMemo(() => tableAt(record, step), [record, step]);
  const move = useMemo(() => latestMove(table.log, table.players, movement), [table, movement]);
  const said = table.log.at(-1);
  const goTo = (next: number): void =>
    onChange({ ...moment, step: Math.min(Math.max(next, 0), steps) });
  const when = step === 0 ? t('beginning') : t('turn', { turn, turns: record.turns });

  return (
    <section ref={ref} className={styles.replay} tabIndex={-1} aria-label={t('replay')}>
      <div className={styles.board}>
        <Board
          tokens={table.tokens}
          weapons={table.weapons}
          active={said ? suspectOf(table.players, said.by) : null}
          move={move}
        />
      </div>
      <div className={styles.controls}>
        <button
          type="button"
          className="button"
          data-tone="plain"
          aria-label={t('back')}
          aria-disabled={step === 0 || undefined}
          onClick={() => goTo(step - 1)}
        >
          <Glyph name="left" />
        </button>
        <input
          type="range"
          min={0}
          max={steps}
          value={step}
          aria-label={t('step')}
          aria-valuetext={t('position', { step, steps })}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <button
          type="button"
          className="button"
          data-tone="primary"
          aria-label={t('next')}
          aria-disabled={step === steps || undefined}
          onClick={() => goTo(step + 1)}
        >
          <Glyph name="right" />
        </button>
      </div>
      <div className={`paper ${styles.caption}`} role="status">
        <p className="eyebrow">{when}</p>
        <Caption file={file} moment={moment} />
      </div>
      <Choice<string | number>
        label={t('seenBy')}
        options={[
          { value: TABLE, label: t('table') },
          ...record.players.map((player) => ({ value: player.seat, label: nameOf(player.seat) })),
          { value: ALL_UP, label: t('allUp') },
        ]}
        value={seat ?? (allUp ? ALL_UP : TABLE)}
        onChange={(eyes) =>
          onChange({ step, seat: typeof eyes === 'string' ? eyes : null, allUp: eyes === ALL_UP })
        }
      />
    </section>
  );
}

function Caption({
  file: { record, nameOf },
  moment,
}: {
  readonly file: Case;
  readonly moment: Moment;
}): ReactNode {
  const t = useText(REVIEW);
  const names = useCardNames();
  const { deed, answers } = useSentences(nameOf, record.players.length);
  const { step, seat, allUp } = moment;
  const said = record.log[step - 1];
  const seen = record.shown.filter(
    ({ entry, from, to }) => entry === step - 1 && (allUp || from === seat || to === seat),
  );
  return (
    <p>
      {said ? deed(said) : t('dealt')} {said?.type === 'suggestion' && answers(said)}
      {seen.map(({ from, to, card }) => (
        <strong key={card}>
          {' '}
          {t('showed', { from: nameOf(from), to: nameOf(to), card: names.the(card) })}
        </strong>
      ))}
    </p>
  );
}
