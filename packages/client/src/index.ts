export * from './api';
export * from './connection';
export * from './patch';
