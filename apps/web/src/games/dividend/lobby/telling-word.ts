const SEPARATORS = new TextEncoder().encode(',;"\t\r\n ');
const LONGEST_WORD = 20;

/** The word of a file that has the most different bytes beyond ASCII, as encodings differ only there. */
export function tellingWord(bytes: Uint8Array): Uint8Array {
  let [best, most, start] = [bytes.subarray(0, 0), 0, 0];
  for (let at = 0; at <= bytes.length; at++) {
    const byte = bytes[at];
    if (byte !== undefined && !SEPARATORS.includes(byte)) continue;
    const word = bytes.subarray(start, Math.min(at, start + LONGEST_WORD));
    const telling = new Set(word.filter((one) => one > 0x7f)).size;
    if (telling > most) [best, most] = [word, telling];
    start = at + 1;
  }
  return best;
}

/** Null for an encoding that browsers lack, as they do DOS's. */
export function readAs(word: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding).decode(word);
  } catch {
    return null;
  }
}
