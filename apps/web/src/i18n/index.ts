export { catalogue, useText, type Catalogue, type Translation, type Translator } from './catalogue';
export { useLocale, useRegionalLocale, type Locale } from './locale';
export { isolate, Name, useList } from './names';
export { GameRefusals, useRefusalText, type Refusals } from './refusals';
