import sax from 'sax';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(tag: string, attributes: Attributes): void;
  /** For a cell or a shared string, `text` is what its values and text runs held. */
  close?(tag: string, text: string): void;
}

/** Whether an attribute that is a boolean is set. */
export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** Visits each element of a workbook's part, by its name without a prefix. */
export function walk(xml: string, visitor: Visitor): void {
  const parser = sax.parser(true);
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const holdsText = (tag: string): boolean => tag === 'si' || tag === 'c';
  let text = '';
  let inHolder = false;
  let inValue = false;
  let inPronunciation = false;

  parser.onerror = (error) => {
    throw error;
  };
  parser.onopentag = ({ name, attributes }) => {
    const tag = local(name);
    if (holdsText(tag)) {
      // Each of many nested cells would be given the same long text.
      if (inHolder) throw new RangeError('A cell is inside another.');
      [text, inHolder] = ['', true];
    }
    if (tag === 'rPh') inPronunciation = true;
    inValue = (tag === 't' || tag === 'v') && !inPronunciation;
    const named = Object.entries(attributes as Attributes).map(([key, value]) => [
      local(key),
      value,
    ]);
    visitor.open?.(tag, Object.fromEntries(named) as Attributes);
  };
  parser.ontext = parser.oncdata = (piece) => {
    if (inValue) text += piece;
  };
  parser.onclosetag = (name) => {
    const tag = local(name);
    inValue = false;
    if (tag === 'rPh') inPronunciation = false;
    if (holdsText(tag)) inHolder = false;
    visitor.close?.(tag, text);
  };
  parser.write(xml).close();
}
