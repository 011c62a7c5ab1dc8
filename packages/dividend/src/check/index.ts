export { CLUE_LENGTH, whyBadClue, whyTooLong } from './refusals';
export { warningsFor, type Warning } from './warnings';
export { countWords } from './words';
