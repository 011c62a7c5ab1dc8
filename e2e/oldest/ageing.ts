import type { Page } from '@playwright/test';
import { missingGlobals, OLDEST } from '../../apps/web/test/oldest/compatibility';

const NEW_STYLES =
  /:has(?=\()|@container|container-type|(?<=[{;(])aspect-ratio|\d(cq[iwh]|dvh)|:anywhere/g;

/** In a page or a worker. What has gone as a whole also leaves the objects of its kind. */
function remove(paths: string[]) {
  const scope = globalThis as unknown as Record<string, { prototype?: object }>;
  for (const [owner, member] of paths.map((path) => path.split('.')).reverse()) {
    const prototype = scope[owner!]?.prototype ?? {};
    if (member?.endsWith('_static')) {
      Reflect.deleteProperty(scope[owner!] ?? {}, member.replace('_static', ''));
    } else if (member) {
      for (const holder of [scope[owner!] ?? {}, prototype, owner === 'Window' ? scope : {}])
        Reflect.deleteProperty(holder, member);
    } else {
      for (const name of Object.getOwnPropertyNames(prototype))
        if (name !== 'constructor') Reflect.deleteProperty(prototype, name);
      Reflect.deleteProperty(scope, owner!);
    }
  }
}

function deny(feature: string) {
  const supports = CSS.supports as (...query: string[]) => boolean;
  CSS.supports = (...query: string[]) => !query[0]!.includes(feature) && supports(...query);
}

export function withoutStyle(page: Page, feature: string) {
  return page.addInitScript(deny, feature);
}

/** Takes from a page and its workers all that MDN's data says any of these browsers is without. */
export async function age(page: Page, browsers = OLDEST) {
  const removal = `(${remove})(${JSON.stringify(missingGlobals(browsers))});`;
  await page.addInitScript(removal);
  await page.context().route('**/turbopack-worker-*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: removal + (await response.text()) });
  });

  // Chromium drops what is misspelt, as an old browser drops what is new.
  await withoutStyle(page, ':has(');
  await page.context().route('**/*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(NEW_STYLES, '$&x') });
  });
}

/** The polyfills that a page and its workers ask for from now on. */
export function polyfillsOf(page: Page) {
  const names: string[] = [];
  page.context().on('request', (request) => {
    const name = /polyfill-(.+)\.js/.exec(request.url())?.[1];
    if (name) names.push(name);
  });
  return names;
}
