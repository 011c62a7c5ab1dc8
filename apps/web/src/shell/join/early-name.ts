declare global {
  var pageShown: true | undefined;
}

/** The id of the field that a slow page offers before its scripts have come: see first-requests.ts. */
export const EARLY_NAME = 'early-name';

/** Hands the early field's text, caret and keyboard to the page's own. */
export function takeOverEarlyName(field: HTMLInputElement, type: (name: string) => void): void {
  const early = document.querySelector<HTMLInputElement>(`#${EARLY_NAME} input`);
  if (!early) return;
  type(early.value);
  field.value = early.value;
  if (document.activeElement === early) {
    field.focus();
    field.setSelectionRange(early.selectionStart, early.selectionEnd);
  }
  endEarlyName();
}

/** Once the page has something to show, a field that has yet to appear must not. */
export function endEarlyName(): void {
  window.pageShown = true;
  document.getElementById(EARLY_NAME)?.remove();
}
