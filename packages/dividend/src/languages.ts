/** The languages of the built-in boards and of the clue check. The interface has a list of its own. */
export const LANGUAGES = ['en', 'es', 'fr', 'de', 'it', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];
