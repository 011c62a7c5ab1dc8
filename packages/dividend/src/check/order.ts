import type { Channel } from '../channels';
import type { Mode } from '../modes';

/** What a slip asks its writer for. */
export interface Order {
  readonly channel: Channel;
  readonly target: string;
  readonly mode: Mode;
}
