// What the built files use although an oldest browser lacks it, with no polyfill.

/** Next, React and Socket.IO look for these before they use them, or use them only when told to. */
export const LIBRARIES_ASK_FIRST = [
  'cancelIdleCallback',
  'navigation',
  'navigator.connection',
  'reportError',
  'requestIdleCallback',
  'setImmediate',
  'trustedTypes',
  'WebTransport',
];

/** Parlour looks for these before it uses them. */
export const SCRIPTS_DO_WITHOUT = [
  'navigator.audioSession',
  'navigator.share',
  'navigator.userActivation',
  'navigator.vibrate',
  'navigator.wakeLock',
];

export const STYLES_DO_WITHOUT = {
  'The browser’s own look will do': [
    ':focus-visible',
    '-webkit-tap-highlight-color',
    'accent-color',
    'overscroll-behavior',
    'scrollbar-color',
    'scrollbar-width',
    'text-size-adjust',
    'text-wrap',
  ],
  'A phone has no pointer': [
    'cursor: not-allowed',
    'cursor: pointer',
    'cursor: progress',
    'resize',
  ],
  'The text can still be selected by hand': ['user-select: all'],
  'The content starts at the top': ['justify-content: safe'],
  'A TV’s longest list of settings keeps its size': ['zoom'],
  'Sizes outside `@container` and `@supports` stand alone': ['@container', 'container-type'],
  'A drawing has its own shape, and other boxes get one under `@supports not`': ['aspect-ratio'],
  'base.css breaks people’s words another way': ['overflow-wrap: anywhere'],
  'polyfills.css draws one': ['::backdrop'],
};
