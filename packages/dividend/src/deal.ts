import {
  illegal,
  pick,
  shuffle,
  type Chance,
  type Refusal,
  type SeatId,
  type Setup,
} from '@parlour/engine';
import type { Board } from './boards';
import { byChannel, CHANNEL_IDS, coinsPerPlayer, type ByChannel } from './channels';
import type { Deal, DividendEvent, Opening } from './events';
import { lapsOf } from './modes';
import type { Session } from './session';
import type { BoardsSeen, DividendShape } from './shape';
import type { Shelf } from './shelf';

function boardsInPlay(
  { settings, supplies }: Setup<DividendShape>,
  shelf: Shelf,
): readonly Board[] {
  if (settings.boards === 'custom') return supplies;
  const builtIn = shelf.boardsOf(settings.pack, settings.language);
  return settings.boards === 'both' ? [...builtIn, ...supplies] : builtIn;
}

/** By its objects, not its id: a new upload gives old ids to new boards. */
function boardKey(board: Board): string {
  return board.objects.join('|');
}

export function whyNotStart(setup: Setup<DividendShape>, shelf: Shelf): Refusal | null {
  const boards = boardsInPlay(setup, shelf).length;
  const players = setup.seats.length;
  const rounds = lapsOf(setup.settings.mode, players) * players;
  if (boards >= rounds) return null;
  if (rounds === players) {
    const message = `Each player needs a board: there are ${players} players and only ${boards} of your own boards.`;
    return illegal('too-few-boards', message, { boards, players });
  }
  const message = `Each round needs a board: there are ${rounds} rounds and only ${boards} of your own boards.`;
  return illegal('too-few-boards-for-laps', message, { boards, rounds });
}

export function setUp(setup: Setup<DividendShape>, chance: Chance, shelf: Shelf): Opening {
  const { mode, tough, language } = setup.settings;
  const players = setup.seats.map(({ id }) => id);
  const laps = lapsOf(mode, players.length);
  const timesSeen = (board: Board): number => setup.memory?.[boardKey(board)] ?? 0;
  const isOwn = (board: Board): number => Number(setup.supplies.includes(board));
  const boards = shuffle(chance, boardsInPlay(setup, shelf))
    .sort((one, other) => timesSeen(one) - timesSeen(other) || isOwn(other) - isOwn(one))
    .slice(0, laps * players.length);
  const coins = coinsPerPlayer(tough) * laps * players.length;
  const opening = { turn: setup.turn, players, tough, language, coins };
  if (mode === 'futures') {
    const firstLap = dealLap(players, boards, chance);
    return { ...opening, laps, firstLap, deck: boards.slice(players.length) };
  }
  return { ...opening, first: deal(players, players[0], boards[0], chance), deck: boards.slice(1) };
}

/** The next round or lap, or the end if everyone has decoded. */
export function moveOn(session: Session, chance: Chance): DividendEvent {
  const { mode, players, ahead, queue, deck } = session;
  if (ahead.length > 0) return { type: 'round-opened' };
  if (queue.length === 0) return { type: 'ended', unfinished: false };
  if (mode === 'futures') return { type: 'lap-dealt', deals: dealLap(players, deck, chance) };
  return { type: 'dealt', ...deal(players, queue[0], deck[0], chance) };
}

function dealLap(players: readonly SeatId[], deck: readonly Board[], chance: Chance): Deal[] {
  return players.map((decoder, index) => deal(players, decoder, deck[index], chance));
}

function deal(
  players: readonly SeatId[],
  decoder: SeatId | undefined,
  board: Board | undefined,
  chance: Chance,
): Deal {
  if (decoder === undefined || !board) throw new RangeError('A round needs a decoder and a board.');
  const target = pick(chance, board.objects);
  return { decoder, board, target, writers: writersFor(players, decoder) };
}

/** The slips go round from the decoder's left, so in a lap everyone writes each channel once. */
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
