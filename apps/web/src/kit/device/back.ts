import Router from 'next/router';
import { useEffect, useEffectEvent } from 'react';

/** What is open over the page, the topmost last, each with the address at which it opened. */
const layers: { readonly close: () => void; readonly address: string }[] = [];
/**
 * Whether this page has a spare entry in the history, for Back to use up. One that is reloaded may
 * stand on it already. That is read as the scripts load, before the router writes over the mark.
 */
let spared = typeof history !== 'undefined' && entry()?.layer === 'spare';

interface Entry {
  readonly layer?: 'page' | 'spare';
}

function entry(): Entry | null {
  return history.state as Entry | null;
}

function isBackFromSpare(): boolean {
  return spared && entry()?.layer === 'page';
}

function addSpare(address: string): void {
  // Or Back would also scroll to where the page stood when its first sheet opened.
  history.scrollRestoration = 'manual';
  history.replaceState({ ...entry(), layer: 'page' }, '');
  history.pushState({ ...entry(), layer: 'spare' }, '', address);
  history.scrollRestoration = 'auto';
}

/**
 * The spare entry stays when its sheet is closed, and Back then passes through it. Taking it out
 * would be a navigation, which cancels any other that the same tap began.
 */
function onBack(): void {
  if (!isBackFromSpare()) return;
  const top = layers.at(-1);
  if (top) {
    addSpare(top.address);
    top.close();
  } else {
    spared = false;
    history.back();
  }
}

/** Once for the whole app, since a reloaded page has its spare entry before anything is opened. */
export function watchBack(): () => void {
  const forget = (): void => void (spared = false);
  if (spared) history.replaceState({ ...entry(), layer: 'spare' }, '');
  Router.beforePopState(() => !isBackFromSpare());
  Router.events.on('routeChangeStart', forget);
  window.addEventListener('popstate', onBack);
  return () => {
    Router.events.off('routeChangeStart', forget);
    window.removeEventListener('popstate', onBack);
  };
}

/**
 * For as long as this is mounted, the browser's Back calls `onClose` and stays on the page.
 * What is `beneath`, such as a tab, waits for all that is open over it, and has no part in their address.
 */
export function useBack(onClose: () => void, beneath = false): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const { href, pathname, search } = location;
    const layer = { close: () => close(), address: beneath ? pathname + search : href };
    if (entry()?.layer !== 'spare') addSpare(href);
    spared = true;
    layers.splice(beneath ? 0 : layers.length, 0, layer);
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [beneath]);
}

interface OnBackProps {
  readonly action: () => void;
  readonly beneath?: boolean;
}

/** `useBack`, for a part of a screen that is only sometimes open. */
export function OnBack({ action, beneath }: OnBackProps): null {
  useBack(action, beneath);
  return null;
}
