import { Api, ApiError, UNREACHABLE } from '@parlour/client';
import type { ErrorBody } from '@parlour/protocol';
import { useEffect, useRef, useState } from 'react';
import { useRefusalText } from '@/kit/language';

export const api = new Api('');

function bodyOf(error: unknown): ErrorBody {
  return error instanceof ApiError ? error.body : UNREACHABLE;
}

interface Requesting {
  /** A second tap while one is pending is dropped. */
  readonly request: (work: () => Promise<unknown>) => void;
  readonly pending: boolean;
  readonly refusal: string | null;
}

/** One control's line to the HTTP routes. */
export function useRequest(): Requesting {
  const explain = useRefusalText();
  const busy = useRef(false);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<ErrorBody | null>(null);

  const request: Requesting['request'] = (work) => {
    if (busy.current) return;
    busy.current = true;
    setPending(true);
    setError(null);
    void work()
      .catch((failure: unknown) => setError(bodyOf(failure)))
      .finally(() => {
        busy.current = false;
        setPending(false);
      });
  };
  return { request, pending, refusal: error && explain(error) };
}

interface Answer<Value> {
  readonly value?: Value;
  readonly error?: ErrorBody;
}

/** What `ask` answers for `key`, asked again when either changes. Empty until then. */
export function useAnswer<Value>(key: string, ask: (key: string) => Promise<Value>): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    ask(key).then(
      (value) => wanted && setAnswer({ key, value }),
      (error: unknown) => wanted && setAnswer({ key, error: bodyOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, ask]);
  return answer.key === key ? answer : {};
}
