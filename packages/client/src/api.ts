import type {
  Boards,
  ClaimTicket,
  CreatedRoom,
  ErrorBody,
  FinishedGame,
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
}

export const UNREACHABLE: ErrorBody = {
  code: 'unavailable',
  reason: 'unreachable',
  message: 'The server cannot be reached.',
};

/** The HTTP routes of one server. In a page that it served, `origin` can be empty. */
export class Api {
  constructor(readonly origin: string) {}

  createRoom(room: NewRoom): Promise<CreatedRoom> {
    return this.send('POST', '/api/rooms', { json: room });
  }

  join(code: string, name: string): Promise<SeatKey> {
    return this.send('POST', `${roomPath(code)}/seats`, { json: { name } });
  }

  claim(code: string, seat: string): Promise<ClaimTicket> {
    return this.send('POST', `${roomPath(code)}/claims`, { json: { seat } });
  }

  withdrawClaim(code: string, { claim, token }: ClaimTicket): Promise<void> {
    return this.send('DELETE', `${roomPath(code)}/claims/${encodeURIComponent(claim)}`, { token });
  }

  /** A one-time link, `/r/CODE#move=SECRET`, whose page calls `arrive`. */
  transfer(code: string, token: string): Promise<Link> {
    return this.send('POST', `${roomPath(code)}/transfers`, { token });
  }

  arrive(code: string, secret: string): Promise<SeatKey> {
    return this.send('POST', `${roomPath(code)}/arrivals`, { json: { secret } });
  }

  /** The room's link as other devices can reach it, which `localhost` is not. */
  link(code: string): Promise<Link> {
    return this.send('GET', `${roomPath(code)}/link`);
  }

  view(code: string): Promise<View> {
    return this.send('GET', roomPath(code));
  }

  deleteRoom(code: string, token: string): Promise<void> {
    return this.send('DELETE', roomPath(code), { token });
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
    return this.send('POST', `${roomPath(code)}/boards${query}`, { token, file });
  }

  private async send<Answer>(method: string, path: string, request: Request = {}): Promise<Answer> {
    const headers: Record<string, string> = {};
    if (request.token) headers.authorization = `Bearer ${request.token}`;
    if (request.json) headers['content-type'] = 'application/json';
    const body = request.json ? JSON.stringify(request.json) : request.file;

    let status = 0;
    let answer: unknown;
    try {
      const response = await fetch(this.origin + path, { method, headers, body });
      status = response.status;
      answer = status === 204 ? undefined : await response.json();
    } catch {
      throw new ApiError(status, UNREACHABLE);
    }
    if (status >= 400) throw new ApiError(status, answer as ErrorBody);
    return answer as Answer;
  }
}

function roomPath(code: string): string {
  return `/api/rooms/${encodeURIComponent(code)}`;
}
