import { Api, Connection } from '@parlour/client';
import type { ServerProcess } from '@parlour/testbed';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const TV = { viewport: { width: 1920, height: 1080 } };

/** Run in a page, it has the device show results straight away, as its menu can. */
export const UNSTAGE = `try { localStorage.setItem('parlour:unstaged', 'true'); } catch {}`;

export interface Device extends BrowserContextOptions {
  /** It plays scenes and holds results as a real one does, which takes seconds. */
  staged?: boolean;
}

export interface Member {
  name: string;
  seat: string;
  token: string;
}

/** The devices and sockets of one test. Each device is a browser with storage of its own. */
export class Party {
  readonly origin: string;
  readonly api: Api;
  /** Uncaught errors and breaches of the Content-Security-Policy, on any device. */
  readonly faults: string[] = [];
  private readonly contexts: BrowserContext[] = [];
  private readonly connections: { close(): void }[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly server: ServerProcess,
  ) {
    this.origin = server.origin;
    this.api = new Api(this.origin);
  }

  /** From now on, deals, dice, targets and bots follow this seed instead of the usual one. */
  deal(seed: number) {
    return this.server.tell({ seed });
  }

  /** Moves time on for the server, and for pages that have had `page.clock.install()`. */
  async wait(millis: number, ...pages: Page[]) {
    await this.server.tell({ skip: millis });
    for (const page of pages) await page.clock.fastForward(millis);
  }

  async phone({ staged, ...options }: Device = {}): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.origin,
      locale: 'en-GB',
      // A service worker would answer in the place of a test's routes.
      serviceWorkers: 'block',
      ...PHONE,
      ...options,
    });
    this.contexts.push(context);
    if (!staged) await context.addInitScript(UNSTAGE);
    context.on('weberror', (error) => this.faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      const text = message.text();
      if (
        /Content.Security.Policy|MISSING_MESSAGE|FORMATTING_ERROR|INVALID_MESSAGE|screen failed/.test(
          text,
        )
      ) {
        this.faults.push(text);
      }
    });
    return context.newPage();
  }

  /** A TV, showing the room's table view if it is given a code. */
  async tv(code?: string, options: Device = {}): Promise<Page> {
    const page = await this.phone({ ...TV, hasTouch: false, ...options });
    if (code) await page.goto(`/r/${code}/table`);
    return page;
  }

  /** A TV that holds the token of a host with no seat. */
  hostingTv(code: string, token: string, options: Device = {}): Promise<Page> {
    const kept = { name: `parlour:host:${code}`, value: JSON.stringify(token) };
    const origins = [{ origin: this.origin, localStorage: [kept] }];
    return this.tv(code, { storageState: { cookies: [], origins }, ...options });
  }

  /** A lobby made over HTTP, with no page open yet. The first name is the host's. */
  async room(game: string, names: string[], settings?: Record<string, unknown>) {
    const [first, ...others] = names;
    const { code, seat, token } = await this.api.createRoom({ game, name: first, settings });
    const members: Member[] = [{ name: first!, seat: seat!, token }];
    for (const name of others) members.push({ name, ...(await this.api.join(code, name)) });
    return { code, members };
  }

  /** A phone that holds this member's seat, open at the room. */
  async seat(code: string, member: Member, options: Device = {}): Promise<Page> {
    const kept = { name: `parlour:seat:${code}`, value: JSON.stringify({ token: member.token }) };
    const origins = [{ origin: options.baseURL ?? this.origin, localStorage: [kept] }];
    const page = await this.phone({ storageState: { cookies: [], origins }, ...options });
    await page.goto(`/r/${code}`);
    await page.getByRole('button', { name: /^Men[uú]/ }).waitFor();
    return page;
  }

  /** A socket with no page: a player who needs no screen, or a way to read a seat's view. */
  async connect<View extends Connection['view'] = Connection['view']>(
    code: string,
    token?: string,
  ) {
    const connection = new Connection<View>({ origin: this.origin, code, token });
    this.connections.push(connection);
    await connection.until();
    return connection;
  }

  async end() {
    for (const connection of this.connections) connection.close();
    await Promise.all(this.contexts.map((context) => context.close()));
  }
}

/** Opens the link, and waits for the whole page: a slow one offers a bare name field first. */
export async function openLink(page: Page, code: string) {
  await page.goto(`/r/${code}`);
  await page.getByRole('main').waitFor();
}

/** Opens the link and gives a name, as a guest does. */
export async function joinAs(page: Page, code: string, name: string) {
  await openLink(page, code);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Take a seat' }).click();
  await page.getByRole('button', { name: /^Menu/ }).waitFor();
}

export function startGame(host: Page) {
  return host.getByRole('button', { name: 'Start the game' }).click();
}

/** The line that says what the table is waiting for. */
export function topLine(page: Page) {
  return page.getByRole('heading', { level: 1 });
}

export async function tokenOf(page: Page, code: string): Promise<string> {
  const kept = await page.evaluate((key) => localStorage.getItem(key), `parlour:seat:${code}`);
  return JSON.parse(kept!).token;
}
