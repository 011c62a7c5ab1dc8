import { useEffect, useState } from 'react';
import type { Input, Job, Output, Request } from './jobs';

const RETRY_MILLIS = 4000;

let worker: Worker | null = null;

/** One that failed, as when its script could not be fetched, is replaced at the next question. */
function liveWorker(): Worker {
  if (worker) return worker;
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('error', () => {
    started.terminate();
    if (worker === started) worker = null;
  });
  return (worker = started);
}

function ask<Name extends Job>(job: Name, input: Input<Name>): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    const asked = liveWorker();
    const { port1: answers, port2 } = new MessageChannel();
    asked.addEventListener('error', reject, { once: true });
    answers.onmessage = ({ data }: MessageEvent<Output<Name>>) => {
      asked.removeEventListener('error', reject);
      answers.close();
      resolve(data);
    };
    asked.postMessage({ job, input } satisfies Request, [port2]);
  });
}

export interface Reasoning<Name extends Job> {
  /** The latest answer with its question, which lags behind while the worker thinks. */
  readonly answer: { readonly input: Input<Name>; readonly output: Output<Name> } | null;
  /** The worker failed, and will be tried again. */
  readonly failed: boolean;
}

/** Has the worker do a job, and again whenever the input's content changes. Null asks nothing. */
export function useReasoning<Name extends Job>(
  job: Name,
  input: Input<Name> | null,
): Reasoning<Name> {
  const [reasoning, setReasoning] = useState<Reasoning<Name>>({ answer: null, failed: false });
  const question = JSON.stringify(input);

  useEffect(() => {
    const asked = JSON.parse(question) as Input<Name> | null;
    if (asked === null) return;
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const attempt = (): void =>
      void ask(job, asked).then(
        (output) => wanted && setReasoning({ answer: { input: asked, output }, failed: false }),
        () => {
          if (!wanted) return;
          setReasoning({ answer: null, failed: true });
          retry = setTimeout(attempt, RETRY_MILLIS);
        },
      );
    attempt();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [job, question]);

  return reasoning;
}
