import { LANGUAGES, type ByChannel, type Language, type Mode } from '@parlour/dividend/table';
import { COURSE } from '@words/dividend-practice';
import type { Reader } from '@/kit/language';

export interface Lesson {
  readonly objects: readonly string[];
  /** The objects that may be drawn, each with its ready-made clues. */
  readonly clues: Readonly<Record<string, ByChannel<string>>>;
}

export interface Course {
  readonly mode: Mode;
  /** Of the clue check. */
  readonly language: Language;
  /** The stand-in helpers' names, after the visitor's own. */
  readonly names: readonly [string, string, string, string];
  /**
   * In Classic, WHERE is enough in the first, is not in the second, and in the third DO is. In
   * Futures, LOOK pays in the first, and the visitor looks on in the second.
   */
  readonly decoding: readonly Lesson[];
  readonly writing: {
    readonly objects: readonly string[];
    readonly target: string;
    readonly rhymes: string;
  };
}

const LESSONS = { classic: ['first', 'second', 'third'], futures: ['market', 'round'] } as const;

export function courseOf(read: Reader, locale: string, mode: Mode): Course {
  const t = read(COURSE);
  const listed = (objects: string): string[] => objects.split(',').map((object) => object.trim());
  return {
    mode,
    language: LANGUAGES.find((language) => locale.startsWith(language)) ?? 'en',
    names: [t('names.you'), t('names.owl'), t('names.fox'), t('names.hare')],
    decoding: LESSONS[mode].map((lesson) => ({
      objects: listed(t(`${lesson}.objects`)),
      clues: Object.fromEntries(
        ([`${lesson}.one`, `${lesson}.other`] as const).map((draw) => [
          t(`${draw}.target`),
          { where: t(`${draw}.where`), look: t(`${draw}.look`), do: t(`${draw}.do`) },
        ]),
      ),
    })),
    writing: {
      objects: listed(t('writing.objects')),
      target: t('writing.target'),
      rhymes: t('writing.rhymes'),
    },
  };
}
