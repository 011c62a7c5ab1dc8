// Unless it finds this, the polyfill adds a <style>, which the Content-Security-Policy forbids.
document.head.append(Object.assign(document.createElement('link'), { id: 'inert-style' }));

// @ts-expect-error It has no types, and exports nothing.
void import('wicg-inert');
export {};
