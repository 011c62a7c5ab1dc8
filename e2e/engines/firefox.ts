import { once } from 'node:events';
import { findFirefox } from '@parlour/testbed';
import { WebSocket } from 'ws';
import type { Driver } from './driver';
import { needed, type Programs } from './programs';

/** Firefox turns most of its background traffic off when it is driven, but not from its first moment. */
function preferences(deadEnd: number) {
  return {
    'app.normandy.enabled': false,
    'app.update.disabledForTesting': true,
    'browser.newtabpage.enabled': false,
    'browser.region.network.url': '',
    'browser.safebrowsing.malware.enabled': false,
    'browser.safebrowsing.phishing.enabled': false,
    'browser.startup.page': 0,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.push.connection.enabled': false,
    'extensions.getAddons.cache.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    // Whatever is left can look up no name, and meets a proxy that hangs up. Loopback is exempt.
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': deadEnd,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': deadEnd,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    // As on a phone, scroll bars take no room.
    'ui.useOverlayScrollbars': 1,
    // A spare process for a next tab would never be used.
    'dom.ipc.processPrelaunch.enabled': false,
  };
}

/** Firefox's log leaves out breaches of the policy, unless the page is made to tell of them. */
function logBreaches() {
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    console.error(`Content-Security-Policy: ${violatedDirective} forbids ${blockedURI}`),
  );
}

/** Headless Firefox, over WebDriver BiDi, which it speaks with no driver in between. */
export async function firefox(programs: Programs): Promise<Driver> {
  programs.write(
    'profile/user.js',
    Object.entries(preferences(await programs.deadEnd()))
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
      .join(''),
  );
  const browser = programs.start(
    needed(findFirefox(), 'Firefox'),
    ['--headless', '--profile', `${programs.home}/profile`, '--remote-debugging-port=0'],
    { MOZ_CRASHREPORTER_DISABLE: '1', MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
  );
  const [, address] = await browser.printed(/WebDriver BiDi listening on (\S+)\n/);
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');

  const faults: string[] = [];
  socket.on('message', (data) => {
    const { id, method, params, ...answer } = JSON.parse(String(data));
    if (method === 'log.entryAdded' && params.level === 'error') faults.push(params.text);
    if (id) socket.emit(`answer ${id}`, answer);
  });
  const gone = new AbortController();
  socket.on('close', () => gone.abort(new Error('Firefox has gone')));
  let asked = 0;
  async function ask(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++asked, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${asked}`, {
      signal: gone.signal,
    });
    if (error) throw new Error(`Firefox, ${method}: ${error} ${message}`);
    return result;
  }

  await ask('session.new', { capabilities: {} });
  await ask('session.subscribe', { events: ['log.entryAdded'] });
  await ask('script.addPreloadScript', { functionDeclaration: String(logBreaches) });
  const { context } = await ask('browsingContext.create', { type: 'tab' });

  return {
    goto: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await ask('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    perform: (source) => ask('input.performActions', { context, actions: [source] }),
    resize: (viewport) => ask('browsingContext.setViewport', { context, viewport }),
    screenshot: async () => (await ask('browsingContext.captureScreenshot', { context })).data,
    faults: async () => faults,
  };
}
