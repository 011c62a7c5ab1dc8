/** Over plain http there is no clipboard, only the old way of copying what is selected. */
export async function copyText(shown: HTMLElement, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection()?.selectAllChildren(shown);
    return document.execCommand('copy');
  }
}

/** This page as other devices reach it. The server writes its public origin into the link preview. */
export function publicAddress(): string {
  const preview = document.querySelector<HTMLMetaElement>('meta[property="og:image"]');
  return new URL(location.pathname, preview?.content ?? location.origin).href;
}

/** Whether the device's own share sheet took the link, or its user thought better of it. */
export async function shareLink(url: string): Promise<boolean> {
  if (!('share' in navigator)) return false;
  return navigator.share({ url }).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );
}
