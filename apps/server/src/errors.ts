/** A fault that whoever runs Parlour can mend. Its message is printed as it is, without a stack. */
export class OperatorError extends Error {}

export class FolderInUse extends OperatorError {}

/** Something of the user's has a name that Parlour needs in its data folder. */
export class ForeignFile extends OperatorError {
  constructor(path: string) {
    super(
      `${path} is not Parlour's, and Parlour needs that name. ` +
        'Move it away, or choose another folder with --data-dir.',
    );
  }
}

/** The store did not answer, so whatever was asked of it may or may not have happened. */
export class Unavailable extends Error {}

export class RoomNotFound extends Error {}

export class RoomDamaged extends Error {}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function messageOf(error: unknown): string {
  return (error instanceof Error && error.message) || (codeOf(error) ?? String(error));
}

/** The system's codes, and PostgreSQL's. */
const DISK_FULL = ['ENOSPC', 'EDQUOT', '53100'];

/** Prisma keeps the driver's error under `meta`, and its code as `originalCode`. */
export function isDiskFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, cause, meta } = error as {
    code?: string;
    originalCode?: string;
    cause?: unknown;
    meta?: { driverAdapterError?: unknown };
  };
  return (
    DISK_FULL.includes(originalCode ?? code ?? '') || isDiskFull(cause ?? meta?.driverAdapterError)
  );
}

/** An error for the log, without its message: parsers and drivers quote their input there. */
export function describeFault(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const trace = error.stack?.split(error.message).at(-1) ?? '';
  return {
    type: error.constructor.name,
    code: codeOf(error),
    at: trace.match(/(?<=^ {4}at ).*/gm)?.slice(0, 8),
    cause: error.cause === undefined ? undefined : describeFault(error.cause),
  };
}

const FILE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function fileError(verb: 'read' | 'write', file: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const cause = isDiskFull(error)
    ? 'the disk is full'
    : (FILE_CAUSES[codeOf(error) ?? ''] ?? messageOf(error));
  return new OperatorError(`Cannot ${verb} ${file}: ${cause}.`);
}
