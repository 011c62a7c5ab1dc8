import { CARDS, type Card } from '../../cards';

/** What one language calls each card, in any of its forms: "Coronel Mostaza", "Mostaza". */
export type Vocabulary = Readonly<Partial<Record<Card, readonly string[]>>>;

/** The cards that a name may mean: one, none, or several where languages disagree. */
export type CardReader = (name: string) => readonly Card[];

const TITLES: readonly string[] =
  'the miss ms mrs mr madam col colonel prof professor rev revd reverend dr doctor'.split(' ');

/** What other editions and everyday speech call them. */
const OTHER_NAMES: Vocabulary = {
  scarlet: ['scarlett'],
  white: ['orchid'],
  candlestick: ['candle'],
  knife: ['dagger'],
  'lead-pipe': ['pipe', 'lead piping'],
  revolver: ['pistol', 'gun'],
  wrench: ['spanner', 'monkey wrench'],
  'dining-room': ['dining'],
  'billiard-room': ['billiard', 'billiards', 'billiards room'],
};

/** Accents and soft hyphens are dropped, since people leave them out. */
function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/[\u0300-\u036F]|\u00AD/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words that a language puts before a card's shortest name: its articles and titles. */
function titlesIn(names: readonly string[]): string[] {
  const forms = names.map(wordsOf).sort((one, other) => one.length - other.length);
  const [shortest = []] = forms;
  return forms.flatMap((words) => {
    const at = words.length - shortest.length;
    return words.slice(at).join() === shortest.join() ? words.slice(0, at) : [];
  });
}

/** "Srta" for "señorita": its first letter, and some of the others in order. */
function abbreviates(word: string, title: string): boolean {
  return word.length > 1 && word.length < title.length
    ? new RegExp(`^${[...word].join('.*')}`, 'u').test(title)
    : word === title;
}

/** Reads a card whatever its case, accents, spacing, punctuation or title, in any of the languages. */
export function cardReader(languages: readonly Vocabulary[] = []): CardReader {
  const namesIn = (language: Vocabulary): (readonly [Card, readonly string[]])[] =>
    CARDS.map((card) => [card, language[card] ?? []]);
  const titles = [
    ...new Set([...TITLES, ...languages.flatMap(namesIn).flatMap(([, names]) => titlesIn(names))]),
  ];

  const byLetters = new Map<string, readonly Card[]>();
  for (const [card, names] of languages.flatMap(namesIn)) {
    for (const letters of names.map((name) => wordsOf(name).join(''))) {
      byLetters.set(letters, [...new Set([...(byLetters.get(letters) ?? []), card])]);
    }
  }
  // A new language cannot change how a file that was read before is read.
  for (const [card, names] of namesIn(OTHER_NAMES)) {
    for (const name of [card, ...names]) byLetters.set(wordsOf(name).join(''), [card]);
  }
  byLetters.delete('');

  return (name) => {
    const words = wordsOf(name);
    const letters = words.join('');
    const isTitle = (word: string): boolean => titles.some((title) => abbreviates(word, title));
    const firstOfName = words.findIndex((word, at) => at === words.length - 1 || !isTitle(word));
    const readings = [
      words.filter((word) => !TITLES.includes(word)).join(''),
      letters,
      words.slice(firstOfName).join(''),
      ...titles.flatMap((title) => (letters.startsWith(title) ? letters.slice(title.length) : [])),
    ];
    return readings.map((reading) => byLetters.get(reading)).find(Boolean) ?? [];
  };
}
