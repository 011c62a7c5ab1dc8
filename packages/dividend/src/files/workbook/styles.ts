import { format } from 'numfmt';
import { isOn, walk } from './xml';

export interface Style {
  /** Excel's pattern for showing a number. */
  readonly pattern: string;
  readonly isBold: boolean;
}

export const PLAIN: Style = { pattern: 'General', isBold: false };

/** Those that a workbook names by number alone. 14 and 22 follow the viewer's region; ours are ISO. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};
/** Each pattern has to be compiled, so a file cannot bring many, or long ones. */
const MOST_PATTERNS = 250;
const LONGEST_PATTERN = 100;

/** The styles of cells, in the order that their `s` counts. */
export function stylesIn(xml: string): Style[] {
  const patterns = new Map<string | undefined, string>(Object.entries(BUILT_IN));
  const boldFonts: boolean[] = [];
  const styles: Style[] = [];
  let section = '';
  walk(xml, {
    open(tag, { numFmtId, formatCode = '', fontId, val = '1' }) {
      if (['numFmts', 'fonts', 'cellXfs'].includes(tag)) section = tag;
      const fits = patterns.size < MOST_PATTERNS && formatCode.length <= LONGEST_PATTERN;
      if (section === 'numFmts' && tag === 'numFmt' && fits) patterns.set(numFmtId, formatCode);
      if (section === 'fonts' && tag === 'font') boldFonts.push(false);
      if (section === 'fonts' && tag === 'b') boldFonts[boldFonts.length - 1] = isOn(val);
      if (section === 'cellXfs' && tag === 'xf') {
        const pattern = patterns.get(numFmtId) ?? PLAIN.pattern;
        styles.push({ pattern, isBold: boldFonts[Number(fontId)] ?? false });
      }
    },
    close(tag) {
      if (tag === section) section = '';
    },
  });
  return styles;
}

/** The days from Excel's usual epoch to the one that old Macs count from. */
const DAYS_TO_1904 = 1462;

export function isGeneral({ pattern }: Style): boolean {
  return /^general$/i.test(pattern);
}

export function shownNumber(value: string, style: Style, countsFrom1904: boolean): string {
  const { pattern } = style;
  const number = Number(value);
  if (!Number.isFinite(number)) return value;
  // A narrow column would show a barcode as 4.00638E+12, which is nobody's meaning.
  if (isGeneral(style)) return String(Number(number.toPrecision(15)));
  const isDate = /[dy]/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]/g, ''));
  const days = countsFrom1904 && isDate ? DAYS_TO_1904 : 0;
  return format(pattern, number + days, { throws: false, invalid: value, nbsp: false });
}
