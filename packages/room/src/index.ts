export * from './actions';
export * from './code';
export * from './name';
export * from './view-schemas';
