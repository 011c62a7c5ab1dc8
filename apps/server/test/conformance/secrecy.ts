import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { isRefusal, seededChance, type GameShape, type Past } from '@parlour/engine';
import { resultOf, step } from '@parlour/room';
import { Audience } from '../../src/rooms/audience';
import type { Sitting } from './sitting';

function pastOf({ decided }: Sitting): Past<GameShape> {
  const events = decided.flatMap(({ events }) => events);
  return {
    opening: events.find(({ type }) => type === 'started').opening,
    steps: events.filter(({ type }) => type === 'played').map(({ events }) => events),
  };
}

/** All that reaches a viewer, step by step, if the game has this past; and its state after that. */
function overhear(sitting: Sitting, past: Past<GameShape>, seat: string | null) {
  const steps = [...past.steps];
  const retold = (event) => {
    if (event.type === 'started') return { ...event, opening: past.opening };
    return event.type === 'played' ? { ...event, events: steps.shift() } : event;
  };
  const heard: string[] = [];
  const audience = new Audience();
  let room = sitting.lobby;
  audience.publish(room, sitting.situation);
  audience.add({
    pass: seat === null ? null : { member: seat, tokenHash: '' },
    patch: (frame) => heard.push(frame),
    dismiss: () => undefined,
  });
  audience.publish(room, sitting.situation);
  for (const { events, now } of sitting.decided) {
    const situation = { ...sitting.situation, now, chance: seededChance(0) };
    const before = room;
    room = step(before, events.map(retold), situation).room;
    audience.publish(room, situation);
    heard.push(JSON.stringify(resultOf(before, room, sitting.games, now)));
  }
  return { heard, state: room.play!.state };
}

/** Throws if a viewer could tell the game so far from its disguise. Says whether the two differ. */
export function checkSecrecy(sitting: Sitting, seat: string | null): boolean {
  const past = pastOf(sitting);
  const real = overhear(sitting, past, seat);
  const other = overhear(sitting, sitting.conformance.disguise(past, seat, sitting.chance), seat);
  const viewer = seat ?? 'the table';
  const first = real.heard.findIndex((frame, index) => frame !== other.heard[index]);
  deepStrictEqual(
    other.heard,
    real.heard,
    `A secret reaches ${viewer}: ${real.heard[first]} against ${other.heard[first]}`,
  );

  for (const move of sitting.movesOf(sitting.actors.find((actor) => actor.seat === seat)!)) {
    const [one, another] = [real, other].map(({ state }) => {
      const decision = sitting.judge(move, state);
      return isRefusal(decision) ? decision : 'accepted';
    });
    deepStrictEqual(one, another, `The answer to ${viewer}’s ${move.action.type} tells a secret`);
  }
  return !isDeepStrictEqual(real.state, other.state);
}
