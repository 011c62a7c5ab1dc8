/** Why a file cannot be solved, in words for the person who wrote it. */
export class Problem extends Error {}

const LONGEST_QUOTE = 40;

/** Someone's text, safe to print in a terminal. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}
