import type {
  Boards,
  ClaimTicket,
  CreatedRoom,
  ErrorBody,
  FinishedGame,
  Glance,
  History,
  Link,
  NewRoom,
  SeatKey,
  UploadedBoards,
  View,
} from '@parlour/protocol';

/** A request that failed. If the server could not be reached, the status is 0. */
export class ApiError extends Error {
  readonly code: string;

  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
    this.name = 'ApiError';
    this.code = body.code;
  }
}

interface Request {
  readonly token?: string;
  readonly json?: object;
  readonly file?: Blob | string;
  readonly tries?: readonly number[];
  /** The error with which a second try learns that the first one worked. */
  readonly doneIf?: string;
}

export interface ApiOptions {
  /** How many milliseconds each try of a request may take. */
  readonly tries?: readonly number[];
  /** The pause between two tries. */
  readonly retryMillis?: number;
}

const TRIES_MILLIS = [3000, 5000, 8000];
const RETRY_MILLIS = 500;
const LONG_MILLIS = 60_000;
const SHORT_ANSWER_BYTES = 16 * 1024;

export const UNREACHABLE: ErrorBody = {
  code: 'unavailable',
  reason: 'unreachable',
  message: 'The server cannot be reached.',
};

/**
 * The HTTP routes of one server. In a page that it served, `origin` can be empty. Each call has a new
 * key for all its tries: pass one to make a later call a repeat of this one.
 */
export class Api {
  constructor(
    readonly origin: string,
    private readonly options: ApiOptions = {},
  ) {}

  createRoom(room: NewRoom): Promise<CreatedRoom> {
    return this.send('POST', '/api/rooms', { json: { ...room, key: room.key ?? newKey() } });
  }

  join(code: string, name: string, key: string = newKey()): Promise<SeatKey> {
    return this.send('POST', `${roomPath(code)}/seats`, { json: { name, key } });
  }

  claim(code: string, seat: string, key: string = newKey()): Promise<ClaimTicket> {
    return this.send('POST', `${roomPath(code)}/claims`, { json: { seat, key } });
  }

  withdrawClaim(code: string, { claim, token }: ClaimTicket): Promise<void> {
    return this.send('DELETE', `${roomPath(code)}/claims/${encodeURIComponent(claim)}`, { token });
  }

  /** A one-time link, `/r/CODE#move=SECRET`, whose page calls `arrive`. */
  transfer(code: string, token: string): Promise<Link> {
    return this.send('POST', `${roomPath(code)}/transfers`, { token, json: { key: newKey() } });
  }

  arrive(code: string, secret: string, key: string = newKey()): Promise<SeatKey> {
    return this.send('POST', `${roomPath(code)}/arrivals`, { json: { secret, key } });
  }

  /** The room's link as other devices can reach it, which `localhost` is not. */
  link(code: string): Promise<Link> {
    return this.send('GET', `${roomPath(code)}/link`);
  }

  view(code: string): Promise<View> {
    return this.send('GET', roomPath(code));
  }

  glance(code: string, token?: string): Promise<Glance> {
    return this.send('GET', `${roomPath(code)}/glance`, { token });
  }

  deleteRoom(code: string, token: string): Promise<void> {
    return this.send('DELETE', roomPath(code), { token, doneIf: 'room-not-found' });
  }

  history(code: string): Promise<History> {
    return this.send('GET', `${roomPath(code)}/games`);
  }

  record(code: string, number: number): Promise<FinishedGame> {
    return this.send('GET', `${roomPath(code)}/games/${number}`);
  }

  review(id: string): Promise<FinishedGame> {
    return this.send('GET', `/api/reviews/${encodeURIComponent(id)}`);
  }

  ledgerUrl(code: string, number: number): string {
    return `${this.origin}${roomPath(code)}/games/${number}/ledger.csv`;
  }

  boards(code: string): Promise<Boards> {
    return this.send('GET', `${roomPath(code)}/boards`);
  }

  /** Without an `encoding`, the server works it out. */
  uploadBoards(
    code: string,
    token: string,
    file: Blob | string,
    encoding?: string,
  ): Promise<UploadedBoards> {
    const query = encoding ? `?encoding=${encodeURIComponent(encoding)}` : '';
    // Tried once: a try that came late would replace the file chosen after it.
    return this.sendOnce('POST', `${roomPath(code)}/boards${query}`, { token, file }, LONG_MILLIS);
  }

  /** Tries until it is answered, so it is only for a request that does no more when repeated. */
  private async send<Answer>(method: string, path: string, request: Request = {}): Promise<Answer> {
    const { tries = TRIES_MILLIS, retryMillis = RETRY_MILLIS } = this.options;
    const [millis, ...later] = request.tries ?? tries;
    try {
      return await this.sendOnce(method, path, request, millis);
    } catch (error) {
      if (later.length === 0 || !isUnanswered(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, retryMillis));
    return this.send<Answer>(method, path, { ...request, tries: later }).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === request.doneIf) return undefined as Answer;
      throw error;
    });
  }

  private async sendOnce<Answer>(
    method: string,
    path: string,
    request: Request,
    millis: number | undefined,
  ): Promise<Answer> {
    const headers: Record<string, string> = {};
    if (request.token) headers.authorization = `Bearer ${request.token}`;
    if (request.json) headers['content-type'] = 'application/json';
    const body = request.json ? JSON.stringify(request.json) : request.file;
    const aborter = new AbortController();
    const abort = (): void => aborter.abort();
    let timer = setTimeout(abort, millis);

    let status = 0;
    let answer: unknown;
    try {
      const { signal } = aborter;
      const response = await fetch(this.origin + path, { method, headers, body, signal });
      status = response.status;
      // A long answer on a slow line is on its way, and starting again would not hasten it.
      // A proxy that compresses it leaves out its length.
      const bytes = response.headers.get('content-length') ?? (method === 'GET' ? Infinity : 0);
      if (Number(bytes) > SHORT_ANSWER_BYTES) {
        clearTimeout(timer);
        timer = setTimeout(abort, LONG_MILLIS);
      }
      answer = status === 204 ? undefined : await response.json();
    } catch {
      throw new ApiError(status, UNREACHABLE);
    } finally {
      clearTimeout(timer);
    }
    if (status >= 400) throw new ApiError(status, answer as ErrorBody);
    return answer as Answer;
  }
}

/** Whether the request may or may not have happened: no answer came, or a gateway's or a 503. */
export function isUnanswered(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return error.status < 400 || error.status > 500;
}

/** 144 random bits. `crypto.randomUUID` is missing over plain http; `getRandomValues` is not. */
export function newKey(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18))));
}

function roomPath(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}
