import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocale } from './language';

type Side = 'width' | 'height';

const STEP = 0.04;
const MOST_STEPS = 9;

function overflows(box: HTMLElement, side: Side): boolean {
  return side === 'width' ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight;
}

function shrink(box: HTMLElement, side: Side): void {
  box.style.removeProperty('--fit');
  box.removeAttribute('data-cramped');
  if (!overflows(box, side)) return;
  const lower = (steps: number): void =>
    box.style.setProperty('--fit', (1 - steps * STEP).toFixed(2));
  // Each try lays the page out in a new size of type, which a slow TV feels. A step or two is
  // mostly enough, so the tries double from one, and then halve the range.
  let [tooFew, enough] = [0, MOST_STEPS + 1];
  while (enough - tooFew > 1) {
    const steps = Math.min(2 * tooFew || 1, Math.floor((tooFew + enough) / 2));
    lower(steps);
    if (overflows(box, side)) tooFew = steps;
    else enough = steps;
  }
  lower(Math.min(enough, MOST_STEPS));
  box.toggleAttribute('data-cramped', enough > MOST_STEPS);
}

function sizesOf(...boxes: readonly HTMLElement[]): string {
  return boxes
    .map((box) => [box.clientWidth, box.clientHeight, box.scrollWidth, box.scrollHeight])
    .join();
}

/**
 * Lowers an element's `--fit`, by which its stylesheet scales its type, until nothing overflows it.
 * It measures, since no count of letters holds for every word, script and typeface.
 */
export function useFitting<Box extends HTMLElement>(
  side: Side,
  content: unknown,
): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  const locale = useLocale();
  useLayoutEffect(() => {
    const box = ref.current;
    const parent = box?.parentElement;
    if (!box || !parent) return;
    let fitted = '';
    const fit = (): void => {
      shrink(box, side);
      fitted = sizesOf(box, parent);
    };
    const refit = (): void => {
      if (sizesOf(box, parent) !== fitted) fit();
    };
    fit();
    if (document.fonts.status === 'loading') void document.fonts.ready.then(fit);
    // A frame later, since an observer must not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(box);
    observer.observe(parent);
    return () => observer.disconnect();
  }, [side, content, locale]);
  return ref;
}
