import { cutDown } from './cut-down';
import type { Line } from './lines';

/** As many as a phone shows at once. */
const MOST_LINES = 7;

export interface Shown {
  /** Its place among the lines. */
  readonly at: number;
  readonly line: Line;
  /** It was deduced, and its premises are left for a tap. */
  readonly folded: boolean;
}

/** The argument for one line: all of it if that is short, else its last few steps. */
export function lastSteps(lines: readonly Line[], last: number): Shown[] {
  const premisesOf = (at: number): readonly number[] => lines[at]?.from ?? [];
  const opened = new Set<number>();
  const shown = new Set([last]);
  // A Set's iterator meets what is added on the way, so this works back from the conclusion.
  for (const at of shown) {
    const wider = new Set([...shown, ...premisesOf(at)]);
    // A clash means nothing without the lines that clash.
    const needed = at === last || lines[at]?.type === 'clash';
    if (!needed && wider.size > Math.max(MOST_LINES, shown.size)) continue;
    opened.add(at);
    for (const premise of premisesOf(at).toReversed()) shown.add(premise);
  }
  // Whatever is shown of a supposition's consequences needs the supposition above it.
  for (const at of [...shown].filter((each) => lines[each]?.supposed)) {
    shown.add(lines.findLastIndex(({ type }, before) => before <= at && type === 'supposition'));
  }
  const cited = [...opened].flatMap((at) => lines[at]?.cells ?? []);
  // What was seen moves down to the first step that is shown to use it.
  const placeOf = ({ at, line }: Shown): number => {
    const users = [...opened].filter((user) => premisesOf(user).includes(at));
    return line.type === 'seen' && users.length > 0 ? Math.min(...users) - 0.5 : at;
  };
  return lines
    .flatMap((line, at): Shown[] =>
      shown.has(at)
        ? [{ at, line: cutDown(line, at, cited), folded: !opened.has(at) && line.from.length > 0 }]
        : [],
    )
    .sort((one, other) => placeOf(one) - placeOf(other));
}
