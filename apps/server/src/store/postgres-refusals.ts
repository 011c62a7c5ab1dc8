import { codeOf, isDiskFull, messageOf, OperatorError } from '../errors';
import type { Session } from './migrate';

/** SQL_ASCII stores any bytes as they come. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

const CERTIFICATE =
  'Add sslrootcert=FILE to DATABASE_URL, with the certificate that your provider gives for this ' +
  'host name; or use sslmode=no-verify, which encrypts without checking who answers.';

/** Ways out, by a pattern for the error's code and message. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /^ERR_INVALID_URL |URI malformed/,
    'Percent-encode any special character in its password: # as %23, / as %2F, ? as %3F and % as %25.',
  ],
  [/^(\w*CERT\w*|UNABLE_TO_\w+) /, CERTIFICATE],
  [/no encryption|SSL off|SSL required|insecure/, 'Add sslmode=require to DATABASE_URL.'],
  [/does not support SSL/, 'Turn on its TLS, or take sslmode out of DATABASE_URL.'],
  [
    /^42501 /,
    'Have its owner run CREATE SCHEMA parlour AUTHORIZATION your_role, and add ?schema=parlour to ' +
      'DATABASE_URL. If Parlour’s tables exist already, start once as the role that owns them.',
  ],
  [/^25006 /, 'Connect to the primary server, as a role that may write.'],
  [/transaction blocks not allowed/, 'Set the pooler to transaction or session mode.'],
];

/** An error of the start as its cause and its way out. Drivers do not quote the password. */
export function refusal(failed: 'reach' | 'set up', error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const cause = isDiskFull(error) ? 'its disk is full' : messageOf(error).replace(/\.$/, '');
  const [, cure] = CURES.find(([pattern]) => pattern.test(`${codeOf(error)} ${cause}`)) ?? [];
  const sentences = [`Cannot ${failed} the database of DATABASE_URL: ${cause}.`, cure];
  return new OperatorError(sentences.join(' ').trim());
}

export async function refuseNarrowEncoding(session: Session): Promise<void> {
  const { rows } = await session.query('SHOW server_encoding');
  const [{ server_encoding: encoding }] = rows as [{ server_encoding: string }];
  if (ENCODINGS.includes(encoding)) return;
  throw new OperatorError(
    `The database of DATABASE_URL has the encoding ${encoding}, which cannot hold every name and ` +
      "clue. Make another with CREATE DATABASE parlour ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0. " +
      'If this one has rooms, "parlour backup" and "parlour restore" move them.',
  );
}

/** Not refused, since a database for trials may be set so on purpose. */
export async function warnOfUnsyncedCommits(session: Session): Promise<void> {
  const { rows } = await session.query(
    `SELECT name FROM unnest(ARRAY['fsync', 'synchronous_commit']) AS name
     WHERE current_setting(name) = 'off'`,
  );
  for (const { name } of rows as { name: string }[]) {
    console.error(
      `parlour: The database has ${name}=off, so a crash can lose moves that were acknowledged. Set it to on.`,
    );
  }
}
