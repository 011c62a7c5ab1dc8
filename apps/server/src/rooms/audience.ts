import type { GameShape } from '@parlour/engine';
import type { Operation, View, ViewFrame } from '@parlour/protocol';
import {
  memberView,
  roomView,
  tableView,
  type MemberId,
  type MemberView,
  type Room,
  type RoomView,
  type Situation,
} from '@parlour/room';
import { diff } from './diff';

/** A member's proof. It dies with its token, when the seat is left, moved or reclaimed. */
export interface Pass {
  readonly member: MemberId;
  readonly tokenHash: string;
}

export function isValid(pass: Pass, room: Room): boolean {
  return room.tokenHashes[pass.member] === pass.tokenHash;
}

/** One connection. */
export interface Viewer {
  /** Null for a spectator. */
  readonly pass: Pass | null;
  /** `frame` is a `PatchFrame` as JSON. */
  patch(frame: string): void;
  /** Ends the connection, after any acknowledgement that is about to be sent. */
  dismiss(): void;
  /** Ends it to make room for a newer one of the same member. */
  displace(): void;
}

/** One member's connections, which share a view. */
interface Place {
  readonly pass: Pass;
  viewers: readonly Viewer[];
  rev: number;
  me: MemberView | null;
}

/** Who is watching a room on this node and what each last saw. Every view is cut here. */
export class Audience {
  private readonly places = new Map<MemberId, Place>();
  private readonly spectators = new Set<Viewer>();
  private spectatorRev = 0;
  private room: RoomView | null = null;
  private table: GameShape['table'] | null = null;

  get isEmpty(): boolean {
    return this.places.size === 0 && this.spectators.size === 0;
  }

  members(): MemberId[] {
    return [...this.places.keys()];
  }

  /** For other nodes: the members, or null if there is no viewer at all. */
  roll(): MemberId[] | null {
    return this.isEmpty ? null : this.members();
  }

  count(member: MemberId | null): number {
    return member === null ? this.spectators.size : (this.places.get(member)?.viewers.length ?? 0);
  }

  oldest(member: MemberId): Viewer | undefined {
    return this.places.get(member)?.viewers[0];
  }

  /** A member's first viewer has no view, and is sent no patch, until `publish` has run once. */
  add(viewer: Viewer): void {
    const { pass } = viewer;
    if (!pass) return void this.spectators.add(viewer);
    const place = this.places.get(pass.member) ?? { pass, viewers: [], rev: 0, me: null };
    place.viewers = [...place.viewers, viewer];
    this.places.set(pass.member, place);
  }

  remove(viewer: Viewer): void {
    if (!viewer.pass) return void this.spectators.delete(viewer);
    const place = this.places.get(viewer.pass.member);
    if (!place) return;
    place.viewers = place.viewers.filter((other) => other !== viewer);
    if (place.viewers.length === 0) this.places.delete(viewer.pass.member);
  }

  /** Dismisses those whose token is dead, and says whether there were any. */
  dismissInvalid(room: Room): boolean {
    const { size } = this.places;
    for (const { pass, viewers } of this.places.values()) {
      if (isValid(pass, room)) continue;
      this.places.delete(pass.member);
      for (const viewer of viewers) viewer.dismiss();
    }
    return this.places.size < size;
  }

  dismissAll(): void {
    const members = [...this.places.values()].flatMap((place) => place.viewers);
    for (const viewer of [...members, ...this.spectators]) viewer.dismiss();
    this.places.clear();
    this.spectators.clear();
  }

  /** The whole view as last published, or null for a viewer who is no longer here. */
  frameFor(viewer: Viewer, now: number): ViewFrame | null {
    const { room, table } = this;
    if (!room) return null;
    if (this.spectators.has(viewer)) {
      return { rev: this.spectatorRev, view: { room, table, me: null }, now };
    }
    const place = viewer.pass && this.places.get(viewer.pass.member);
    if (!place?.viewers.includes(viewer)) return null;
    return { rev: place.rev, view: { room, table, me: place.me }, now };
  }

  /**
   * Cuts and encodes the public difference once, and sends it on with each member's own. A view that
   * did not change is not replaced: garbage that dies young is free, and a kept copy would not.
   */
  publish(state: Room, situation: Situation): void {
    const { room, table } = publicView(state, situation);
    const roomOps = encodeDiff(this.room, room, '/room');
    const shared = joinOps(roomOps, encodeDiff(this.table, table, '/table'));
    if (roomOps) this.room = room;
    this.table = table;

    for (const place of this.places.values()) {
      const me = memberView(state, place.pass.member, situation);
      const own = place.me ? encodeDiff(place.me, me, '/me') : null;
      if (own !== '') place.me = me;
      if (own !== null && (shared || own))
        sendPatch(place.viewers, ++place.rev, joinOps(shared, own));
    }
    if (shared) sendPatch(this.spectators, ++this.spectatorRev, shared);
  }
}

/** Operations as JSON without the list's brackets, so that they can be joined as text. */
function encodeDiff(before: unknown, after: unknown, path: string): string {
  const ops: Operation[] = [];
  diff(before, after, path, ops);
  return ops.length === 0 ? '' : JSON.stringify(ops).slice(1, -1);
}

function joinOps(first: string, second: string): string {
  return first && second ? `${first},${second}` : first || second;
}

function sendPatch(viewers: Iterable<Viewer>, rev: number, ops: string): void {
  const frame = `{"rev":${rev},"ops":[${ops}]}`;
  for (const viewer of viewers) viewer.patch(frame);
}

export function publicView(room: Room, situation: Situation): View {
  return { room: roomView(room, situation), table: tableView(room, situation.games), me: null };
}
