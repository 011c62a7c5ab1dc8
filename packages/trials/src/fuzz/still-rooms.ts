import { Api } from '@parlour/client';
import { Party } from '../party';
import type { Sender } from './lane';

/** How far each room has come. Clue's stop at different steps of a turn, the Dividend's of a round. */
const STAGES = [
  ['clue', 'lobby'],
  ['clue', 0],
  ['clue', 1],
  ['clue', Infinity],
  ['dividend', 0],
  ['dividend', 3],
] as const;

/** Rooms where nothing happens by itself, and nobody can join: any change is the fuzzer's doing. */
export function gatherStillRooms(origin: string): Promise<Party[]> {
  return Promise.all(
    STAGES.map(async ([game, moves]) => {
      const party = await Party.gather(origin, game);
      await party.players[0].line.act({ type: 'lock', locked: true });
      if (moves === 'lobby') return party;
      await party.start();
      await party.play(moves);
      return party;
    }),
  );
}

export async function sendersIn(origin: string, { code, players }: Party): Promise<Sender[]> {
  const spectator = { code, view: await new Api(origin).view(code) };
  return [spectator, ...players.map(({ token, line }) => ({ code, token, view: line.view }))];
}
