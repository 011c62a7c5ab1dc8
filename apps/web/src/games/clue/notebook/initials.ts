const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

function letters(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** One or two characters for each name, which tell them all apart. */
export function initialsOf(names: readonly string[]): string[] {
  const initials = names.map((name) => {
    const [first = [], ...rest] = name.split(' ').map(letters);
    const [head = '', second = ''] = first;
    const surname = rest.at(-1)?.[0]?.toUpperCase();
    return { head: head.toUpperCase(), tail: surname ?? second };
  });
  return initials.map((own) => {
    const twins = initials.filter(({ head, tail }) => head === own.head && tail === own.tail);
    return own.head + (twins.length > 1 ? twins.indexOf(own) + 1 : own.tail);
  });
}
