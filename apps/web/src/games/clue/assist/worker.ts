import '@/kit/polyfills/worker';
import { JOBS, type Request } from './jobs';

// Each request brings a port of its own for the answer.
addEventListener('message', ({ data: { job, input }, ports: [port] }: MessageEvent<Request>) => {
  port?.postMessage(JOBS[job](input as never));
});
