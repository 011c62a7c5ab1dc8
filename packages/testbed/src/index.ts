export * from './server-process';
export * from './machine';
export * from './moves';
export * from './pgbouncer-process';
export * from './postgres-process';
export * from './programs';
