import type { GameShape } from '@parlour/engine';

type AnyTable = GameShape['table'];

export type Sound =
  | 'coin'
  | 'seal'
  | 'die'
  | 'steps'
  | 'card'
  | 'door'
  | 'knock'
  | 'breath'
  | 'tick'
  | 'right'
  | 'wrong'
  | 'end';

export interface Cue {
  readonly sound: Sound;
  /** The seat whose phone plays it too. Only a deed that everyone knows to be theirs may name one. */
  readonly whose?: string;
  /** Milliseconds. */
  readonly delay?: number;
}

/** A TV plays every cue, and a phone those of its own seat. */
export function audible(cues: readonly Cue[], tv: boolean, seat: string | null): Cue[] {
  return cues.filter(({ whose }) => tv || whose === seat);
}

/** A stretch of a scene in which nothing new is told. */
export interface Beat<Table = AnyTable, Scene = unknown> {
  readonly millis: number;
  readonly scene: Scene | null;
  readonly cues: readonly Cue[];
  /** What a TV shows in place of the present, so that nothing on it gives the scene away. */
  readonly held?: Table;
  /** Phones are held too. */
  readonly breath?: boolean;
}

/** A scene, which takes the stage from any other, or else some sounds. Held beats come first. */
export type Staging<Table = AnyTable, Scene = unknown> =
  { readonly beats: readonly Beat<Table, Scene>[] } | { readonly cues: readonly Cue[] };

/** It is given public views alone, so it has no secret to tell. A game begins with no `before`. */
export type Script<Table = AnyTable, Scene = unknown> = (
  before: Table | null,
  after: Table,
) => Staging<Table, Scene>;

/** The longest that a scene holds anything back. */
export const BREATH_MILLIS = 1800;

/** As long as a curtain takes to rise. */
const LEAVING_MILLIS = 250;

/** The beat in which a scene's curtain rises. */
export function leaving<Scene>(scene: Scene): Beat<never, Scene & { readonly leaving: true }> {
  return { millis: LEAVING_MILLIS, scene: { ...scene, leaving: true }, cues: [] };
}
