export * from './bots';
export * from './chance';
export * from './game';
export * from './refusal';
export * from './text';
