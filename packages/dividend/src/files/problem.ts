export interface BoardsProblem {
  readonly code: 'invalid' | 'too-large';
  /** In English, with the line in it. */
  readonly message: string;
  readonly line?: number;
  /** As in a refusal: by these a screen finds its translation. */
  readonly reason: string;
  readonly params: Readonly<Record<string, string | number>>;
}

/** Thrown within the reader, and caught before it answers. */
export class Unreadable extends Error {
  constructor(readonly problem: BoardsProblem) {
    super(problem.message);
  }
}

type Params = BoardsProblem['params'];

export function tooLarge(reason: string, message: string, params: Params = {}): Unreadable {
  return new Unreadable({ code: 'too-large', reason, message, params });
}

export function badFile(reason: string, message: string): Unreadable {
  return new Unreadable({ code: 'invalid', reason, message, params: {} });
}

export function badLine(
  line: number,
  reason: string,
  cause: string,
  params: Params = {},
): Unreadable {
  const message = `Line ${line}: ${cause}`;
  return new Unreadable({ code: 'invalid', reason, message, line, params: { ...params, line } });
}
