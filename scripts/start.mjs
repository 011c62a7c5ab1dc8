import { build } from './steps.mjs';

await build();
// In this process, so that its signals and its exit status are the server's own.
await import(new URL('../dist/parlour.js', import.meta.url).href);
