import type { Pack } from './boards';
import type { Channel } from './channels';
import type { Language } from './languages';
import type { Mode } from './modes';

export const BOARD_SOURCES = ['built-in', 'custom', 'both'] as const;
export interface DividendSettings {
  readonly tough: boolean;
  readonly seconds: number | null;
  readonly boards: (typeof BOARD_SOURCES)[number];
  readonly mode: Mode;
  /** What `built-in` means. */
  readonly pack: Pack;
  readonly language: Language;
  readonly writingSeconds: number | null;
}

export const DEFAULTS: DividendSettings = {
  tough: false,
  seconds: 30,
  boards: 'built-in',
  mode: 'classic',
  pack: 'original',
  language: 'en',
  writingSeconds: 120,
};

export type DividendAction =
  | { readonly type: 'write' | 'draft'; readonly channel: Channel; readonly text: string }
  | { readonly type: 'reopen'; readonly channel: Channel }
  | { readonly type: 'take' | 'buy' | 'challenge'; readonly channel: Channel }
  | { readonly type: 'note'; readonly text: string }
  | { readonly type: 'guess' | 'hunch'; readonly object: string }
  | { readonly type: 'rule'; readonly upheld: boolean }
  | { readonly type: 'pass' }
  | { readonly type: 'withdraw' }
  | { readonly type: 'next' }
  | { readonly type: 'close-writing' };

/** An action on a slip, which in Futures is the sender's own. */
export type Penning = Extract<DividendAction, { type: 'write' | 'draft' | 'reopen' }>;

export function isPenning(action: DividendAction): action is Penning {
  return action.type === 'write' || action.type === 'draft' || action.type === 'reopen';
}
