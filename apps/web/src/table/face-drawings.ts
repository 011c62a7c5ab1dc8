/** Lines, and what is filled with ink or with white, around the point between the eyes. Only `M` is absolute. */
interface Feature {
  readonly line?: string;
  readonly ink?: string;
  readonly white?: string;
}

function ring(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

const LEFT_EYE = ring(-11, 0, 3.6, 5.4);
const RIGHT_EYE = ring(11, 0, 3.6, 5.4);
const PUPILS = ring(-11, 0, 3.2) + ring(11, 0, 3.2);

const EYES = {
  open: { ink: LEFT_EYE + RIGHT_EYE },
  eager: { ink: LEFT_EYE + RIGHT_EYE, line: 'M-18-9q4-6 11-4M18-9q-4-6-11-4' },
  wink: { ink: LEFT_EYE, line: 'M6 1q5-6 11 0' },
  laughing: { line: 'M-17 2q6-9 12 0M5 2q6-9 12 0' },
  serene: { line: 'M-17-1q6 7 12 0M5-1q6 7 12 0' },
  knowing: {
    ink: 'M-15-2h9v3a4.5 4.5 0 0 1-9 0zM8-2h9v3a4.5 4.5 0 0 1-9 0z',
    line: 'M-19-2h14M5-2h14',
  },
  sidelong: {
    white: ring(-9, 0, 8, 10) + ring(9, 0, 8, 10),
    ink: ring(-6, 1, 3.6, 4.6) + ring(12, 1, 3.6, 4.6),
  },
  spectacles: { white: ring(-12, 0, 9) + ring(12, 0, 9), ink: PUPILS, line: 'M-3-1h6' },
  monocle: { white: ring(11, 0, 9), ink: PUPILS, line: 'M-17-9q5-4 10-1' },
  quizzical: { ink: LEFT_EYE + RIGHT_EYE, line: 'M-17-9l11 1M6-11q5-6 11-2' },
} satisfies Record<string, Feature>;

const MOUTHS = {
  smile: { line: 'M-10 12q10 11 20 0' },
  small: { line: 'M-5 15q5 5 10 0' },
  smirk: { line: 'M-7 16q10 4 17-4' },
  grin: { white: 'M-12 11h24c-2 15-22 15-24 0z' },
  laugh: { ink: 'M-10 10h20c0 18-20 18-20 0z' },
  whistle: { ink: ring(2, 17, 4, 4.6) },
  moustache: {
    ink: 'M0 12c-7-6-11 5-21-1 2 12 15 12 21 6 6 6 19 6 21-6-10 6-14-5-21 1z',
  },
  purr: { line: 'M-11 13q5 8 11 0q6 8 11 0' },
} satisfies Record<string, Feature>;

export interface Drawing {
  /** On a grid of 100. */
  readonly outline: string;
  readonly paint: string;
  /** How far down the eyes are. */
  readonly eyeLine: number;
  readonly features: readonly Feature[];
}

/**
 * Plain shapes, and never things: a thing could be on a Dividend board, and its picture taken for a
 * clue. They are handed out in this order, so neighbours are the least alike.
 */
export const DRAWINGS: readonly Drawing[] = [
  {
    outline: 'M50 93C20 72 5 55 5 34 5 8 38 0 50 22 62 0 95 8 95 34c0 21-15 38-45 59z',
    paint: '#f4796b',
    eyeLine: 43,
    features: [EYES.eager, MOUTHS.smile],
  },
  {
    outline: 'M50 4l41 23v46L50 96 9 73V27z',
    paint: '#6fbdf0',
    eyeLine: 44,
    features: [EYES.spectacles, MOUTHS.small],
  },
  {
    outline: 'M44 9q6-9 12 0l39 73q4 9-6 9H11q-10 0-6-9z',
    paint: '#f7cf45',
    eyeLine: 57,
    features: [EYES.wink, MOUTHS.grin],
  },
  {
    outline: 'M26 38a25 25 0 1 1 48 0 26 26 0 1 1-24 44 26 26 0 1 1-24-44z',
    paint: '#79cf85',
    eyeLine: 48,
    features: [EYES.laughing, MOUTHS.laugh],
  },
  {
    outline: 'M18 10h64q8 0 8 8v64q0 8-8 8H18q-8 0-8-8V18q0-8 8-8z',
    paint: '#b99af0',
    eyeLine: 42,
    features: [EYES.monocle, MOUTHS.moustache],
  },
  {
    outline: 'M50 4l17 25 29 9-18 24v31L50 83 22 93V62L4 38l29-9z',
    paint: '#fb9f45',
    eyeLine: 47,
    features: [EYES.open, MOUTHS.grin],
  },
  {
    outline: 'M11 92V46a39 39 0 0 1 78 0v46z',
    paint: '#f9b4d0',
    eyeLine: 47,
    features: [EYES.sidelong, MOUTHS.whistle],
  },
  {
    outline: 'M50 3l47 47-47 47L3 50z',
    paint: '#4fd1c5',
    eyeLine: 45,
    features: [EYES.knowing, MOUTHS.smirk],
  },
  {
    outline: ring(50, 50, 44),
    paint: '#fffaf0',
    eyeLine: 45,
    features: [EYES.quizzical, MOUTHS.moustache],
  },
  {
    outline: 'M11 10h78q10 0 6 9L56 91q-6 9-12 0L5 19q-4-9 6-9z',
    paint: '#c5e04f',
    eyeLine: 33,
    features: [EYES.sidelong, MOUTHS.small],
  },
  {
    outline: 'M28 5h44v23h23v44H72v23H28V72H5V28h23z',
    paint: '#cf9a6a',
    eyeLine: 45,
    features: [EYES.serene, MOUTHS.purr],
  },
  {
    outline: 'M8 8h42a42 42 0 0 1 42 42v42H50A42 42 0 0 1 8 50z',
    paint: '#e578d6',
    eyeLine: 44,
    features: [EYES.spectacles, MOUTHS.smile],
  },
  {
    outline: 'M50 4c14 20 38 34 38 58 0 44-76 44-76 0 0-24 24-38 38-58z',
    paint: '#8c9df5',
    eyeLine: 56,
    features: [EYES.open, MOUTHS.purr],
  },
  {
    outline: 'M26 13h70L74 87H4z',
    paint: '#b9c4cc',
    eyeLine: 44,
    features: [EYES.quizzical, MOUTHS.smirk],
  },
  {
    outline:
      'M50 3l10 15 18-6v18l17 5-10 15 10 15-17 5v18l-18-6-10 15-10-15-18 6V70L5 65l10-15L5 35l17-5V12l18 6z',
    paint: '#ffd0a1',
    eyeLine: 44,
    features: [EYES.eager, MOUTHS.laugh],
  },
  {
    outline: 'M4 20h92v14c0 70-92 70-92 0z',
    paint: '#b4f0d8',
    eyeLine: 45,
    features: [EYES.wink, MOUTHS.smile],
  },
];
