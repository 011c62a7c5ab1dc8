// Everything but the schemas, so that a browser or a bot's thread loads no zod.
export * from './cards';
export { cast } from './deal';
export { withMark } from './evolve';
export { clueRules } from './game';
export * from './log';
export * from './mansion';
export * from './notebook';
export * from './players';
export type { ClueEvent, ClueOpening, ClueShape, ClueState } from './state';
export * from './views';
export * from './walks';
