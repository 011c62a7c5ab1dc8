export { useLocale, useRegionalLocale, wantedAmong } from './language';
export { isolate, listNouns, Name, useList } from './names';
export { GameRefusals, useRefusalText } from './refusals';
export { useReader, useText, type Reader, type TranslatorOf } from './text';
export type { Noun, Section, Text } from './words';
