import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocale } from './language';

type Side = 'width' | 'height';

const STEP = 0.04;
const MOST_STEPS = 9;

/** The share of its content that a box has no room for. */
function overflowOf(box: HTMLElement, side: Side): number {
  const [room, content] =
    side === 'width' ? [box.clientWidth, box.scrollWidth] : [box.clientHeight, box.scrollHeight];
  return content > room ? 1 - room / content : 0;
}

function shrink(box: HTMLElement, side: Side): void {
  box.style.removeProperty('--fit');
  box.removeAttribute('data-cramped');
  let overflow = overflowOf(box, side);
  let steps = 0;
  while (overflow > 0 && steps < MOST_STEPS) {
    // A slow TV feels each try, so they are few. Each goes halfway, as smaller type takes fewer lines too.
    steps = Math.min(MOST_STEPS, steps + Math.max(1, Math.floor(overflow / 2 / STEP)));
    box.style.setProperty('--fit', (1 - steps * STEP).toFixed(2));
    overflow = overflowOf(box, side);
  }
  box.toggleAttribute('data-cramped', overflow > 0);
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
