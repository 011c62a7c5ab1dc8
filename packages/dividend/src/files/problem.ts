import { shortened } from './notes';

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

export function badFile(reason: string, message: string, params: Params = {}): Unreadable {
  return new Unreadable({ code: 'invalid', reason, message, params });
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

/** The same with the start of what is at fault, since a paste box shows no line numbers. */
export function quoting(text: string, { problem }: Unreadable): Unreadable {
  const start = shortened(text) || '…';
  const message = `${problem.message} It begins “${start}”.`;
  return new Unreadable({ ...problem, message, params: { ...problem.params, start } });
}

export function noDelimiter(line: number, text: string): Unreadable {
  const cause = 'put commas, semicolons or tabs between the objects.';
  return quoting(text, badLine(line, 'boards-no-delimiter', cause));
}
