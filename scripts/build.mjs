import { buildServer, buildWeb, install } from './steps.mjs';

const [only] = process.argv.slice(2);
await install();
if (only !== '--install-only') await buildServer();
if (only === undefined) await buildWeb();
