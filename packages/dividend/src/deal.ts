import {
  illegal,
  pick,
  shuffle,
  type Chance,
  type Refusal,
  type SeatId,
  type Setup,
} from '@parlour/engine';
import { BUILT_IN_BOARDS, type Board } from './boards';
import { byChannel, CHANNEL_IDS, coinsPerPlayer, type ByChannel } from './channels';
import type { Deal, Move, Opening, Session } from './session';
import type { BoardsSeen, DividendShape } from './shape';

function boardsInPlay({ settings, supplies }: Setup<DividendShape>): readonly Board[] {
  if (settings.boards === 'custom') return supplies;
  return settings.boards === 'both' ? [...BUILT_IN_BOARDS, ...supplies] : BUILT_IN_BOARDS;
}

/** By its objects, not its id: a new upload gives old ids to new boards. */
function boardKey(board: Board): string {
  return board.objects.join('|');
}

export function whyNotStart(setup: Setup<DividendShape>): Refusal | null {
  const boards = boardsInPlay(setup).length;
  const players = setup.seats.length;
  if (boards >= players) return null;
  const message = `Each player needs a board: there are ${players} players and only ${boards} of your own boards.`;
  return illegal('too-few-boards', message, { boards, players });
}

export function setUp(setup: Setup<DividendShape>, chance: Chance): Opening {
  const players = setup.seats.map(({ id }) => id);
  const timesSeen = (board: Board): number => setup.memory?.[boardKey(board)] ?? 0;
  const [board, ...deck] = shuffle(chance, boardsInPlay(setup))
    .sort((one, other) => timesSeen(one) - timesSeen(other))
    .slice(0, players.length);
  const [decoder] = players;
  if (!board || decoder === undefined) throw new RangeError('A session needs players and boards.');
  const { tough } = setup.settings;
  return {
    turn: setup.turn,
    players,
    tough,
    coins: coinsPerPlayer(tough) * players.length,
    first: deal(players, decoder, board, chance),
    deck,
  };
}

/** The next round, or the end if everyone has decoded. */
export function moveOn({ players, queue, deck }: Session, chance: Chance): Move {
  const [decoder] = queue;
  const [board] = deck;
  if (decoder === undefined || !board) return { type: 'ended', unfinished: false };
  return { type: 'dealt', ...deal(players, decoder, board, chance) };
}

function deal(players: readonly SeatId[], decoder: SeatId, board: Board, chance: Chance): Deal {
  const target = pick(chance, board.objects);
  return { decoder, board, target, writers: writersFor(players, decoder) };
}

/** The slips go round from the decoder's left, so over a session everyone writes each channel once. */
function writersFor(players: readonly SeatId[], decoder: SeatId): ByChannel<SeatId> {
  const place = players.indexOf(decoder);
  const helpers = [...players.slice(place + 1), ...players.slice(0, place)];
  return byChannel((channel) => {
    const writer = helpers[CHANNEL_IDS.indexOf(channel) % helpers.length];
    if (writer === undefined) throw new RangeError('A round needs helpers.');
    return writer;
  });
}

export function remember({ moves }: Session, before: BoardsSeen | null): BoardsSeen {
  const seen = { ...before };
  for (const move of moves) {
    if (move.type === 'dealt') seen[boardKey(move.board)] = (seen[boardKey(move.board)] ?? 0) + 1;
  }
  return seen;
}
