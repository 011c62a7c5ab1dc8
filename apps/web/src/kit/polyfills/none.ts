// Stands in for Next's own polyfills: see next.config.ts.
export {};
