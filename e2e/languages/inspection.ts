export interface Misfit {
  fault: string;
  text: string;
}

export interface Inspection {
  /** The file of `pages` that is showing. */
  page: string;
  /** All that it shows, or says to a screen reader. */
  texts: string[];
  /** Those that are marked as people's own, or as being in a language of their own. */
  foreign: string[];
  misfits: Misfit[];
  /** Pixels that must be scrolled to. */
  below: number;
}

interface Asked {
  languages: string[];
  tv: boolean;
  /** People's words that must not be broken across lines, as Parlour's own must not. */
  whole: string[];
}

/** Runs in a page: turns it to each language in place, and reads its top sheet, or with none all of it. */
export async function inspect({ languages, tv, whole }: Asked) {
  const root = document.documentElement;
  const SLACK = 1.5;
  // 20 pixels at 1080p. The first page is read at a laptop, however large its screen.
  const smallestType = tv && location.pathname !== '/' ? innerHeight / 54 : 0;
  const frame = () => new Promise(requestAnimationFrame);
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  async function speak(language: string) {
    if (root.lang === language) return;
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(root, { attributeFilter: ['lang'] });
      localStorage.setItem('parlour:locale', JSON.stringify(language));
      dispatchEvent(new Event('languagechange'));
    });
    // React draws in one task, runs effects in the next, and draws what they changed in a third.
    for (let turn = 0; turn < 3; turn++) await task();
  }

  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const scroller = scope === document.body ? root : scope;

  function textNodes() {
    const nodes: Text[] = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      // These keep the latest news for a few seconds, in the language in which it came.
      const silent = node.parentElement!.closest(
        'script, noscript, [data-announcer], [data-testid=notices]',
      );
      if (node.data.trim() && !silent) nodes.push(node);
    }
    return nodes;
  }

  function linesOf(node: Text, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** How these lines fare in each box around them. Null if they fit. */
  function faultOf(lines: DOMRect[], parent: Element) {
    let fault: string | null = null;
    let [held, scrolled] = [true, false];
    for (let box = parent; box !== scope.parentElement; box = box.parentElement!) {
      const style = getComputedStyle(box);
      const drawn = box instanceof SVGElement && !(box instanceof SVGSVGElement);
      if (drawn || ['inline', 'contents'].includes(style.display)) continue;
      const edge = box.getBoundingClientRect();
      if (style.overflowX === 'hidden' && Math.min(edge.width, edge.height) <= 1) return 'unseen';

      const across = lines.some(
        (at) => at.left < edge.left - SLACK || at.right > edge.right + SLACK,
      );
      // A line's box is taller than its letters.
      const down =
        !scrolled &&
        lines.some(
          (at) => at.top + at.height / 3 < edge.top || at.bottom - at.height / 3 > edge.bottom,
        );
      const scrolls = ['auto', 'scroll'].includes(style.overflowY) && (!tv || box === scope);
      // The TV's log fades out towards its oldest lines.
      const goesOn = scrolls || style.maskImage !== 'none';
      const painted =
        style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.borderBottomWidth !== '0px';
      const name = `${box.localName}.${box.classList[0] ?? ''}`;
      if (style.overflowX !== 'visible' && (across || (down && !goesOn))) {
        fault ??= style.textOverflow === 'ellipsis' ? 'shortened' : `cut by ${name}`;
      } else if (box === scope ? across : held && (across || (down && painted && !goesOn)))
        fault ??= `spills from ${name}`;
      scrolled ||= goesOn;
      // A card may be wider than its column, and so may what is placed apart or pulled out.
      held &&=
        !painted &&
        !['absolute', 'fixed'].includes(style.position) &&
        !style.marginLeft.startsWith('-');
      // The board can be magnified past its frame.
      if (box instanceof SVGSVGElement) break;
    }
    return fault;
  }

  function brokenWords(node: Text) {
    if (getComputedStyle(node.parentElement!).hyphens === 'auto') return [];
    return [...node.data.matchAll(/\p{L}{3,}/gu)]
      .filter(({ 0: word, index }) => {
        // After a soft hyphen, the first letter's range takes in the hyphen on the line above.
        const from = index + Number(node.data[index - 1] === '\u00ad');
        const [first, ...rest] = linesOf(node, from, index + word.length);
        return rest.some(({ top }) => top > first!.top + first!.height / 2);
      })
      .map(([word]) => word);
  }

  function typeSizeOf(element: Element) {
    const matrix = element instanceof SVGGraphicsElement && element.getScreenCTM();
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : element.currentCSSZoom;
    return parseFloat(getComputedStyle(element).fontSize) * scale;
  }

  function misfits() {
    const found: Misfit[] = [];
    const seen = (element: Element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    for (const node of textNodes()) {
      const parent = node.parentElement!;
      if (!seen(parent) || parent.closest('.sr-only')) continue;
      const lines = linesOf(node);
      const fault = faultOf(lines, parent);
      if (fault === 'unseen') continue;
      if (fault) found.push({ fault, text: node.data });
      if (typeSizeOf(parent) < smallestType) found.push({ fault: 'too small', text: node.data });
      if (lines.length < 2) continue;
      const peoples = parent.closest('[translate=no]');
      const words = brokenWords(node).filter((word) => !peoples || whole.includes(word));
      found.push(...words.map((text) => ({ fault: 'broken', text })));
    }
    // A small card's name is drawn by its stylesheet, and a field's prompt by the browser.
    for (const card of scope.querySelectorAll<HTMLElement>('[data-name]')) {
      const margin = parseFloat(getComputedStyle(card.parentElement!).paddingRight);
      if (card.scrollWidth > card.clientWidth + margin)
        found.push({ fault: 'cut by its card', text: card.dataset.name! });
      if (seen(card) && typeSizeOf(card) < smallestType)
        found.push({ fault: 'too small', text: card.dataset.name! });
    }
    for (const field of scope.querySelectorAll<HTMLInputElement>('input:placeholder-shown')) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, { font });
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (seen(field) && pen.measureText(field.placeholder).width > room + SLACK)
        found.push({ fault: 'cut by its field', text: field.placeholder });
    }
    if (scroller.scrollWidth > scroller.clientWidth)
      found.push({ fault: 'scrolls sideways', text: '' });
    if (tv && root.scrollHeight > root.clientHeight)
      found.push({ fault: 'scrolls down', text: '' });
    return found;
  }

  async function read(): Promise<Inspection> {
    let found = misfits();
    if (found.length > 0 || document.fonts.status === 'loading') {
      // What shrinks to fit does so two frames after its box or its typeface has changed.
      await document.fonts.ready;
      for (let turn = 0; turn < 3; turn++) await frame();
      found = misfits();
    }

    const nodes = textNodes();
    const labels = [
      'aria-label',
      'aria-valuetext',
      'title',
      'placeholder',
      'alt',
      'data-name',
    ].flatMap((name) =>
      [...scope.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name)!),
    );
    return {
      page: window.next.router.pathname.slice(1) || 'index',
      texts: [document.title, ...nodes.map(({ data }) => data), ...labels],
      foreign: [...document.body.querySelectorAll('[translate=no], [lang]')].map(
        (one) => one.textContent,
      ),
      misfits: found,
      below: scroller.scrollHeight - scroller.clientHeight,
    };
  }

  const inspections: Inspection[] = [];
  for (const language of languages) {
    await speak(language);
    inspections.push(await read());
  }
  return inspections;
}
