import { findMiniBrowser, findWebKitDriver, findXvfb, freePort } from '@parlour/testbed';
import { expect } from '@playwright/test';
import type { Driver, Size } from './driver';
import { needed, type Programs } from './programs';

/** The toolbar's buttons would keep the window wider than any phone. */
const NARROW_TOOLBAR = '* { min-width: 0; padding: 0; margin: 0; border-width: 0; }';

/**
 * In the page: keeps its faults where they outlive it. This driver has no log and cannot run a script
 * before a page's own, so it hears nothing until the page has loaded.
 */
function listen() {
  if ('listening' in window) return;
  Object.assign(window, { listening: true });
  const keep = (...words: unknown[]) => {
    const kept = JSON.parse(sessionStorage.getItem('faults') ?? '[]');
    sessionStorage.setItem('faults', JSON.stringify([...kept, words.join(' ')]));
  };
  console.error = keep;
  addEventListener('error', ({ message }) => keep(message));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    keep(`Content-Security-Policy: ${violatedDirective} forbids ${blockedURI}`),
  );
}

/** WebKitGTK on a display of its own, over classic WebDriver. `zoom` is the page's, as in Safari's menu. */
export async function webkit(programs: Programs, zoom = 1): Promise<Driver> {
  const xvfb = programs.start(needed(findXvfb(), 'Xvfb'), [
    ...['-displayfd', '1', '-screen', '0', '2400x1400x24'],
    ...['-nolisten', 'tcp', '-nolisten', 'unix'],
  ]);
  const [, display] = await xvfb.printed(/^(\d+)\n/m);
  programs.write('.config/gtk-3.0/gtk.css', NARROW_TOOLBAR);

  const port = await freePort();
  programs.start(
    needed(findWebKitDriver(), 'WebKitWebDriver'),
    ['--host=127.0.0.1', `--port=${port}`],
    {
      DISPLAY: `:${display}`,
      GDK_DPI_SCALE: String(zoom),
      GIO_USE_PROXY_RESOLVER: 'dummy',
      GSETTINGS_BACKEND: 'memory',
      GTK_OVERLAY_SCROLLING: '1',
      LIBGL_ALWAYS_SOFTWARE: '1',
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  );

  async function ask(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask('/status'), 'WebKitWebDriver answers').toPass({
    timeout: 60_000,
    intervals: [50],
  });

  const proxy = `127.0.0.1:${await programs.deadEnd()}`;
  const { sessionId } = await ask('/session', {
    capabilities: {
      alwaysMatch: {
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
        'webkitgtk:browserOptions': {
          binary: needed(findMiniBrowser(), 'MiniBrowser'),
          args: ['--automation'],
        },
      },
    },
  });
  const session = (path: string, body?: object) => ask(`/session/${sessionId}${path}`, body);
  const evaluate = (expression: string) =>
    session('/execute/sync', { script: `(${listen})(); return ${expression}`, args: [] });
  const inner = (): Promise<Size> => evaluate('{ width: innerWidth, height: innerHeight }');
  const toolbar = (await session('/window/rect')).height - (await inner()).height * zoom;

  return {
    async goto(url) {
      await session('/url', { url });
      await evaluate('null');
    },
    evaluate,
    perform(source) {
      // The driver counts in the window's pixels, whatever the zoom.
      const actions = source.actions.map((action) =>
        'x' in action && 'y' in action
          ? { ...action, x: Math.round(+action.x! * zoom), y: Math.round(+action.y! * zoom) }
          : action,
      );
      return session('/actions', { actions: [{ ...source, actions }] });
    },
    async resize({ width, height }) {
      await session('/window/rect', {
        width: Math.ceil(width * zoom),
        height: Math.ceil(height * zoom + toolbar),
      });
    },
    async screenshot() {
      // The driver waits for the next painting, which a page at rest never does.
      const flicker = '{ opacity: [1, 0.999] }, { duration: 100, iterations: Infinity }';
      await evaluate(`void (window.flicker = document.body.animate(${flicker}))`);
      const picture = await session('/screenshot');
      await evaluate('flicker.cancel()');
      return picture;
    },
    faults: () => evaluate("JSON.parse(sessionStorage.getItem('faults') ?? '[]')"),
  };
}
