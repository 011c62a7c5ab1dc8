import { cleanText, invalid, type Refusal } from '@parlour/engine';
import type { ZodError } from 'zod';

const LONGEST_MESSAGE = 240;

/** Says which field of malformed input is wrong, and how. */
export function explainIssues({ issues: [issue] }: ZodError, ...parent: string[]): Refusal {
  const field = [...parent, ...(issue?.path ?? []).map(String)].join('.');
  const cause = issue?.message ?? 'Invalid input';
  const message = cleanText((field ? `${field}: ${cause}` : cause).slice(0, LONGEST_MESSAGE));
  return invalid('malformed', message.endsWith('.') ? message : `${message}.`);
}
