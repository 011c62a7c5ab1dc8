// The detector knows which pairs of bytes each language has, but it learnt from prose, and a board is
// six words. So its confidence is weighed with how common an encoding is, and how the result is spelt.
import { ENCODINGS, type FileEncoding } from '../terms';
import { decodeAs, findEncoding } from './encoding-names';
import { borrowedLetters, garbleIn, isEnglishWithLoans, odditiesIn } from './spelling';

const { unicode: _unicode, ...OLD } = ENCODINGS;
const CANDIDATES: readonly FileEncoding[] = Object.values(OLD).flat();

const WESTERN = 'windows-1252';
const SAMPLE_BYTES = 4096;
/** For an encoding that the detector ruled out, which it does too readily on a few words. */
const LEAST_CONFIDENCE = 0.01;
/** What is left of a score after each sign of garble, and after each oddity. */
const AFTER_GARBLE = 0.3;
const AFTER_ODDITY = 0.6;
/** After each borrowed letter. English takes its words from everywhere, with their accents. */
const AFTER_BORROWING = { western: 0.75, other: 0.4 };

function commonness(encoding: FileEncoding): number {
  if (encoding === WESTERN) return 1.4;
  if (/^(?:iso|ibm|x-|windows-125[78])/.test(encoding)) return 0.7;
  return 1;
}

/** The likeliest encoding of a file that is not Unicode. */
export async function guessEncoding(bytes: Uint8Array): Promise<FileEncoding> {
  const sample = sampleOf(bytes);
  if (isEnglishWithLoans(decodeAs(sample, WESTERN))) return WESTERN;
  // Its models take a tenth of a second and tens of megabytes, which most files never need.
  const { detectAll } = await import('jschardet');

  const confidences = new Map<FileEncoding | undefined, number>();
  for (const { encoding, confidence } of detectAll(sample, { minimumThreshold: 0 })) {
    const ours = findEncoding(encoding ?? '');
    confidences.set(ours, Math.max(confidence, confidences.get(ours) ?? 0));
  }
  const scoreOf = (encoding: FileEncoding): number => {
    const text = decodeAs(sample, encoding);
    const confidence = Math.max(confidences.get(encoding) ?? 0, LEAST_CONFIDENCE);
    const afterBorrowing = AFTER_BORROWING[encoding === WESTERN ? 'western' : 'other'];
    return (
      Math.log(confidence * commonness(encoding)) +
      Math.log(AFTER_GARBLE) * garbleIn(text) +
      Math.log(AFTER_ODDITY) * odditiesIn(text, encoding) +
      Math.log(afterBorrowing) * borrowedLetters(text)
    );
  };
  const scores = CANDIDATES.map(scoreOf);
  return CANDIDATES[scores.indexOf(Math.max(...scores))] ?? WESTERN;
}

/** Each different word once, as prose, with those that are not ASCII first if there are too many. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const words = [
    ...new Set(
      Buffer.from(bytes)
        .toString('latin1')
        .split(/[,;"\t\r\n ]+/),
    ),
  ];
  const telling = words.filter((word) => /[\x80-\xff]/.test(word));
  const text = ` ${(bytes.length > SAMPLE_BYTES ? telling : words).join(' ')} `;
  const end = text.lastIndexOf(' ', SAMPLE_BYTES) || SAMPLE_BYTES;
  return Buffer.from(text.slice(0, end + 1), 'latin1');
}
