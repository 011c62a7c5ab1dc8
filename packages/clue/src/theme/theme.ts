import { cleanText, fitsIn, nameKey } from '@parlour/engine';
import { CARDS, isSuspect, type Card } from '../cards';

export const THEMES = ['classic', 'cake', 'own'] as const;
export type ThemeId = (typeof THEMES)[number];

export const OWN_NAME_LENGTH = 24;
export const QUESTION_LENGTH = 120;

export type OwnNames = Readonly<Partial<Record<Card, string>>>;

/** What a host writes. A card that is left out keeps its classic name and picture. */
export interface OwnTheme {
  readonly names: OwnNames;
  readonly question: string | null;
}

/** Words and pictures, which no rule reads. The host's own are kept, unseen, under another theme. */
export interface Theme extends OwnTheme {
  readonly theme: ThemeId;
}

export const CLASSIC_THEME: Theme = { theme: 'classic', names: {}, question: null };

/** The classic names in English, which an unnamed card can fall back on in any language. */
export const CLASSIC_TITLES: Readonly<Record<Card, string>> = {
  scarlet: 'Miss Scarlet',
  mustard: 'Colonel Mustard',
  white: 'Mrs. White',
  green: 'Mr. Green',
  peacock: 'Mrs. Peacock',
  plum: 'Professor Plum',
  candlestick: 'Candlestick',
  knife: 'Knife',
  'lead-pipe': 'Lead Pipe',
  revolver: 'Revolver',
  rope: 'Rope',
  wrench: 'Wrench',
  study: 'Study',
  hall: 'Hall',
  lounge: 'Lounge',
  'dining-room': 'Dining Room',
  kitchen: 'Kitchen',
  ballroom: 'Ballroom',
  conservatory: 'Conservatory',
  'billiard-room': 'Billiard Room',
  library: 'Library',
};

/** In the order of the cards, and without those of which nothing would be visible. */
export function cleanNames(names: OwnNames): OwnNames {
  const cleaned = CARDS.map((card) => [card, cleanText(names[card] ?? '')] as const);
  return Object.fromEntries(cleaned.filter(([, name]) => name !== ''));
}

export function cleanQuestion(question: string | null): string | null {
  return cleanText(question ?? '') || null;
}

export function cleanTheme({ names, question }: OwnTheme): OwnTheme {
  return { names: cleanNames(names), question: cleanQuestion(question) };
}

export type NameFault =
  | { readonly cause: 'long-name'; readonly card: Card }
  | { readonly cause: 'same-name'; readonly card: Card; readonly other: Card };

export type ThemeFault = NameFault | { readonly cause: 'long-question' };

/** What people would take for this card's name: on the card, or in a sentence. */
function keysOf(card: Card, names: OwnNames): string[] {
  const [own, title] = [names[card], CLASSIC_TITLES[card]];
  if (own !== undefined) return [nameKey(own)];
  return (isSuspect(card) ? [title] : [title, `the ${title}`]).map(nameKey);
}

/** Of two cleaned names that are the same, the later card's is the one at fault. */
export function faultsInNames(names: OwnNames): NameFault[] {
  const keys = CARDS.map((card) => keysOf(card, names));
  return CARDS.flatMap((card, place): NameFault[] => {
    const name = names[card];
    if (name === undefined) return [];
    if (!fitsIn(name, OWN_NAME_LENGTH)) return [{ cause: 'long-name', card }];
    const key = nameKey(name);
    const other = CARDS.find(
      (rival, index) => (index < place || !names[rival]) && keys[index]?.includes(key),
    );
    return other ? [{ cause: 'same-name', card, other }] : [];
  });
}

export function questionFits(question: string | null): boolean {
  return fitsIn(question ?? '', QUESTION_LENGTH);
}

/** All that stops a cleaned theme from being played. */
export function faultsInTheme({ names, question }: OwnTheme): ThemeFault[] {
  const faults = faultsInNames(names);
  return questionFits(question) ? faults : [{ cause: 'long-question' }, ...faults];
}
