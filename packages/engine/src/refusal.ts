export const REFUSAL_CODES = [
  'rate-limited',
  'invalid',
  'stale',
  'forbidden',
  'illegal',
  'bad-clue',
  'unavailable',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export type RefusalParams = Readonly<Record<string, string | number>>;

/** Why something was not done. No part of it may depend on what the sender cannot see. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A stable name for the cause, by which screens find their translation. */
  readonly reason: string;
  /** The cause in English, fit to show a player. */
  readonly message: string;
  /** The values that the message mentions. */
  readonly params?: RefusalParams;
}

type Refuse = (reason: string, message: string, params?: RefusalParams) => Refusal;

function refusing(code: RefusalCode): Refuse {
  return (reason, message, params) =>
    params ? { code, reason, message, params } : { code, reason, message };
}

/** Malformed. */
export const invalid: Refuse = refusing('invalid');
/** Not the sender's to do. Checked before `illegal`. */
export const forbidden: Refuse = refusing('forbidden');
/** The rules do not allow it now. */
export const illegal: Refuse = refusing('illegal');
/** Allowed now, but not with this text. Checked last. */
export const badClue: Refuse = refusing('bad-clue');

/** The events that happen, or why nothing does. */
export type Decision<Event> = readonly Event[] | Refusal;

export function isRefusal<Event>(decision: Decision<Event>): decision is Refusal {
  return !Array.isArray(decision);
}
