import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';

/**
 * Kills its whole process group when the program ends or its input closes. The system closes that
 * pipe however the test runner dies, so not even a SIGKILL leaves a browser behind.
 */
const KEEPER = '("$@"; kill -KILL 0) </dev/null & read -r line; kill -KILL 0';

export interface Running {
  /** All that it and its children have printed. */
  output: string;
  printed(pattern: RegExp): Promise<RegExpExecArray>;
}

/** The programs that make up one browser, with a home of their own and no way off the machine. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), 'parlour-browser-'));
  private readonly endings: (() => Promise<unknown>)[] = [];

  write(path: string, text: string) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), text);
  }

  /** The port of a proxy that hangs up on everyone, for all that is not on loopback. */
  async deadEnd(): Promise<number> {
    const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    this.endings.push(() => once(proxy.close(), 'close'));
    return (proxy.address() as AddressInfo).port;
  }

  start(program: string, args: string[], env: Record<string, string> = {}): Running {
    const keeper = spawn('sh', ['-c', KEEPER, 'keeper', program, ...args], {
      detached: true,
      env: {
        PATH: process.env.PATH,
        HOME: this.home,
        TMPDIR: this.home,
        LANG: 'C.UTF-8',
        // Otherwise a bus may be started, as a daemon outside the group.
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        ...env,
      },
    });
    const closed = once(keeper, 'close');
    this.endings.push(() => (keeper.stdin.destroy(), closed));

    const running: Running = {
      output: '',
      async printed(pattern) {
        const settled = () => pattern.test(running.output) || keeper.signalCode !== null;
        await expect.poll(settled, { timeout: 90_000, intervals: [50] }).toBe(true);
        expect(running.output, `what ${program} printed`).toMatch(pattern);
        return pattern.exec(running.output)!;
      },
    };
    for (const stream of [keeper.stdout, keeper.stderr])
      stream.setEncoding('utf8').on('data', (text) => (running.output += text));
    return running;
  }

  async end() {
    for (const end of this.endings.splice(0).reverse()) await end();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function needed(path: string | null, name: string): string {
  if (!path) throw new Error(`${name} is not installed. \`npm test\` installs it, or says how.`);
  return path;
}
