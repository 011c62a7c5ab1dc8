import type { Progress } from '@parlour/clue/review';
import { SOLUTION_COUNT, type Suspect } from '@parlour/clue/rules';
import { REVIEW } from '@words/clue-review';
import type { ReactNode } from 'react';
import { useText } from '@/kit/language';
import { SUSPECT_COLOURS } from '../cards/colours';
import styles from './review.module.css';

const [WIDTH, HEIGHT] = [300, 96];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 290, 7, 72];
/** A little below the line of one solution, so that even that has some colour under it. */
const FLOOR = BOTTOM + 7;
const GUIDES = [1, 10, 100];
const TICK_SPACINGS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

interface ChartProps {
  readonly progress: Progress;
  readonly name: string;
  readonly suspect: Suspect;
  readonly turns: number;
  /** The turn that the board is showing. */
  readonly turn: number;
  /** The solutions at the board's step, which may be early in that turn. None once they are out. */
  readonly now: number | undefined;
}

/** The scale is logarithmic: halving what is left is the same gain early in the game as late. */
export function Chart({
  progress: { solutions, couldHaveKnown },
  name,
  suspect,
  turns,
  turn,
  now,
}: ChartProps): ReactNode {
  const t = useText(REVIEW);
  const x = (at: number): number => LEFT + ((RIGHT - LEFT) * at) / Math.max(turns, 1);
  const y = (count: number): number =>
    BOTTOM - ((BOTTOM - TOP) * Math.log(count)) / Math.log(SOLUTION_COUNT);

  const [first = SOLUTION_COUNT] = solutions;
  const drops = solutions.flatMap((count, at) =>
    at > 0 && count !== solutions[at - 1] ? { turn: at, count } : [],
  );
  const line = `M${x(0)} ${y(first)}${drops.map((drop) => `H${x(drop.turn)}V${y(drop.count)}`).join('')}H${x(solutions.length - 1)}`;
  const spacing = TICK_SPACINGS.find((each) => turns / each < 6) ?? turns;
  const ticks = Array.from({ length: Math.floor(turns / spacing) }, (_, at) => (at + 1) * spacing);

  return (
    <svg
      className={styles.chart}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t('chart', {
        name,
        first,
        changes: drops.map((drop) => t('change', drop)).join(''),
      })}
    >
      <path
        d={`${line}V${FLOOR}H${LEFT}z`}
        fill={SUSPECT_COLOURS[suspect].paint}
        className={styles.area}
        data-suspect={suspect}
      />
      {GUIDES.map((count) => (
        <g key={count}>
          <path d={`M${LEFT} ${y(count)}H${RIGHT}`} className={styles.guide} />
          <text x={LEFT - 5} y={y(count) + 3.5} textAnchor="end">
            {count}
          </text>
        </g>
      ))}
      {ticks.map((at, index) => (
        <text key={at} x={x(at)} y={HEIGHT - 3} textAnchor="middle">
          {index === 0 && at < turns ? t('axis', { turn: at }) : at}
        </text>
      ))}
      <path d={line} className={styles.line} />
      <path d={`M${x(turn)} ${TOP - 4}V${FLOOR}`} className={styles.cursor} />
      {now !== undefined && <circle cx={x(turn)} cy={y(now)} r="2.6" />}
      {couldHaveKnown && (
        <path
          d={`M${x(couldHaveKnown.turn)} ${BOTTOM - 6.5}l6.5 6.5-6.5 6.5-6.5-6.5z`}
          className={styles.known}
        />
      )}
    </svg>
  );
}
