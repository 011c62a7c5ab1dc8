import { OBJECTS_ON_A_BOARD } from '../../boards';
import { COMMAS, SEMICOLONS } from '../layout/separators';

/** The rarer in prose first: it wins a tie. */
const DELIMITERS: readonly string[] = ['\t', ...SEMICOLONS, '|', '│', ...COMMAS];

/** The delimiter that makes the most lines look like boards, or null for one object a line. */
export function delimiterOf(lines: readonly string[]): string | null {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, 'x'));
  const fits = DELIMITERS.map((delimiter) => {
    const widths = unquoted.map((line) => line.split(delimiter).length);
    const atLeast = (least: number): number => widths.filter((width) => width >= least).length;
    const wide = atLeast(OBJECTS_ON_A_BOARD - 2);
    const isUsual = atLeast(2) > lines.length / 2;
    // A comma here and there belongs to an object in a list, as in "bolt, large", or to a sentence.
    if (!isUsual && atLeast(OBJECTS_ON_A_BOARD - 1) === 0) return { delimiter, fit: 0 };
    return { delimiter, fit: wide + Number(isUsual) };
  });
  const best = fits.reduce((one, other) => (other.fit > one.fit ? other : one));
  return best.fit > 0 ? best.delimiter : null;
}
