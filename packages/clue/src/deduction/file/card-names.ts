import { CARDS, type Card } from '../../cards';

const TITLES =
  /^(the|miss|ms|mrs|mr|madam|col|colonel|prof|professor|rev|revd|reverend|dr|doctor)$/;

/** What other editions and everyday speech call them. */
const OTHER_NAMES: Readonly<Partial<Record<Card, readonly string[]>>> = {
  scarlet: ['scarlett'],
  candlestick: ['candle'],
  knife: ['dagger'],
  'lead-pipe': ['pipe', 'lead piping'],
  revolver: ['pistol', 'gun'],
  wrench: ['spanner', 'monkey wrench'],
  'dining-room': ['dining'],
  'billiard-room': ['billiard', 'billiards', 'billiards room'],
};

function letters(name: string): string {
  const words =
    name
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !TITLES.test(word)).join('');
}

const BY_LETTERS = new Map(
  CARDS.flatMap((card) =>
    [card, ...(OTHER_NAMES[card] ?? [])].map((name) => [letters(name), card]),
  ),
);

/** Reads a card whatever its case, spacing, punctuation or title. */
export function cardNamed(name: string): Card | undefined {
  return BY_LETTERS.get(letters(name));
}
