import type { FastifyBaseLogger } from 'fastify';
import { codeOf, describeFault, Unavailable } from '../errors';
import type { FileOptions, UploadRead } from '../games/registration';
import { LIMITS } from '../limits';
import { problem } from '../problems';
import { ThreadPool } from '../thread-pool';

export interface UploadedFile {
  readonly game: string;
  readonly bytes: Uint8Array;
  readonly query: FileOptions;
}

/** Uploads are rare, and a small server wants the thread's memory back. */
const IDLE_THREAD_MILLIS = 10_000;

const TOO_INTRICATE = problem(
  413,
  'too-large',
  'This file takes too long to read. Save it as plain CSV.',
  {
    reason: 'upload-too-intricate',
  },
);
const TOO_MANY = problem(
  429,
  'rate-limited',
  'The server is reading many files. Try again in a minute.',
  {
    reason: 'too-many-uploads',
  },
);

/** Reads uploads one at a time in a thread, with a cap on each one's time and memory. */
export class UploadReader {
  private readonly pool: ThreadPool<UploadedFile, UploadRead>;
  private unread = 0;

  constructor(
    workerFile: string,
    log: FastifyBaseLogger,
    taskMillis: number = LIMITS.uploadMillis,
  ) {
    this.pool = new ThreadPool({
      file: workerFile,
      threads: 1,
      taskMillis,
      idleMillis: IDLE_THREAD_MILLIS,
      heapMegabytes: LIMITS.uploadHeapMegabytes,
      onFault: (error) => log.warn({ fault: describeFault(error) }, 'The uploads’ thread failed'),
    });
  }

  /** Networks take turns. */
  async read(file: UploadedFile, network: string): Promise<UploadRead> {
    if (this.unread >= LIMITS.unreadUploads) throw TOO_MANY;
    this.unread++;
    try {
      return await this.pool.run(file, network);
    } catch (error) {
      if (this.pool.closed) throw new Unavailable('The server is stopping.');
      const overran = error instanceof Error && error.name === 'AbortError';
      throw overran || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? TOO_INTRICATE : error;
    } finally {
      this.unread--;
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
