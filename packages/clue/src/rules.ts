// Everything but the schemas, so that a browser or a bot's thread loads no zod.
export * from './cards';
export { cast } from './deal';
export * from './deck';
export { withMark } from './evolve';
export { clueRules } from './game';
export * from './log';
export * from './loop';
export * from './mansion';
export * from './notebook';
export * from './players';
export type { ClueEvent, ClueOpening, ClueShape, ClueState } from './state';
export * from './theme/players-names';
export * from './theme/theme';
export * from './views';
export * from './walks';
