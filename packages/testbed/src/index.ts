export * from './server-process';
export * from './moves';
export * from './postgres-process';
export * from './programs';
