import { createHash } from 'node:crypto';
import { OperatorError } from '../errors';
import { FORMAT, type RoomHead, type RoomPart } from '../store/store';
import { BACKUP_VERSION, headerSchema, headSchema, partSchema, trailerSchema } from './format';
import { piecesOf } from './pieces';

export interface ReadPart {
  /** Only a room's first part has it. */
  readonly head: RoomHead | undefined;
  readonly part: RoomPart;
  /** The room goes on in the next part. */
  readonly more: boolean;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** The rooms in a backup. It throws as soon as the file shows itself not to be whole. */
export async function* readBackup(file: string): AsyncGenerator<ReadPart> {
  const refuse = (cause: string): OperatorError => new OperatorError(`${file} ${cause}.`);
  const newer = refuse('was written by a newer version of Parlour; upgrade to restore it');
  const foreign = refuse('is not a Parlour backup');
  const hash = createHash('sha256');
  let lines = 0;
  let whole = false;

  for await (const { line, text, json, first, last } of piecesOf(file)) {
    const value = parse(json);
    lines = line;
    if (whole) {
      if (text.trim() !== '') throw refuse(`goes on after its end, at line ${line}`);
    } else if (line === 1) {
      const { data: header } = headerSchema.safeParse(value);
      if (!header) throw foreign;
      if (header.parlourBackup > BACKUP_VERSION) throw newer;
    } else if (trailerSchema.safeParse(value).success) {
      whole = trailerSchema.parse(value).sha256 === hash.copy().digest('hex');
      if (!whole) throw refuse('is damaged: its checksum does not match');
    } else {
      const { data: head } = headSchema.safeParse(value);
      const { data: part } = partSchema.safeParse(value);
      if (!part || first !== (head !== undefined)) {
        throw refuse(`is damaged or cut short at line ${line}`);
      }
      if ([...part.entries, ...part.games].some(({ format }) => format > FORMAT)) throw newer;
      yield { head, part, more: !last };
    }
    hash.update(text);
  }
  if (!whole) throw lines === 0 ? foreign : refuse(`is cut short after line ${lines}`);
}

/** Reads a backup to its end, and gives the codes of its rooms. */
export async function checkBackup(file: string): Promise<Set<string>> {
  const codes = new Set<string>();
  for await (const { head } of readBackup(file)) if (head) codes.add(head.code);
  return codes;
}

/** Whether a file begins as a backup of any version does, whole or not. */
export async function beginsAsBackup(file: string): Promise<boolean> {
  for await (const { json } of piecesOf(file)) return headerSchema.safeParse(parse(json)).success;
  return false;
}
