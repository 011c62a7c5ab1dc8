import { byEnding } from '../endings';

export const plurals = byEnding([
  [/z$/, 'ces'],
  [/á([ns])$/, 'a$1es'],
  [/é([ns])$/, 'e$1es'],
  [/ín$/, 'ines'],
  [/ó([ns])$/, 'o$1es'],
  [/ú([ns])$/, 'u$1es'],
  [/([aeiouáéó])$/, '$1s'],
  [/$/, 'es', 's'],
]);
