import {
  byChannel,
  CHANNEL_IDS,
  CHANNELS,
  POINTS_FOR_A_RIGHT_GUESS,
  type Channel,
} from './channels';
import {
  spentIn,
  type Deal,
  type DividendEvent,
  type Move,
  type Opening,
  type Phase,
  type Round,
  type Session,
  type Slip,
} from './session';

export function open({ turn, players, tough, coins, first, deck }: Opening): Session {
  return {
    turn,
    phase: 'writing',
    tough,
    players,
    queue: players.filter((seat) => seat !== first.decoder),
    deck,
    rounds: players.length,
    startingCoins: coins,
    droppedCoins: 0,
    purse: coins,
    round: newRound(1, first),
    ledger: [],
    passes: [],
    moves: [{ type: 'dealt', ...first }],
    unfinished: false,
  };
}

export function evolve(session: Session, event: DividendEvent): Session {
  switch (event.type) {
    case 'drafted':
      return withSlip(session, event.channel, { text: event.text });
    case 'handed':
      return withSlip(session, event.channel, { writer: event.to });
    case 'noted':
      return withRound(session, {
        notes: [...session.round.notes, { by: event.by, text: event.text }],
      });
    default:
      return { ...play(session, event), moves: [...session.moves, event] };
  }
}

function play(session: Session, move: Move): Session {
  const { round, ledger } = session;
  switch (move.type) {
    case 'dealt':
      return {
        ...nextTurn(session, 'writing'),
        queue: session.queue.slice(1),
        deck: session.deck.slice(1),
        round: newRound(ledger.length + 1, move),
      };
    case 'sealed':
      return openShopIfReady(
        withSlip(session, move.channel, { writer: move.by, text: move.text, sealed: true }),
      );
    case 'reopened': {
      const reopened = withRound(withSlip(session, move.channel, { sealed: false }), {
        rewrites: round.rewrites + 1,
      });
      return session.phase === 'writing' ? reopened : nextTurn(reopened, 'writing');
    }
    case 'bought':
      return withRound(
        { ...nextTurn(session), purse: session.purse - CHANNELS[move.channel].price },
        { purchases: [...round.purchases, move.channel], clockTurn: session.turn + 1 },
      );
    case 'time-ran-out':
      // The turn stays, so that a guess already on its way still counts.
      return { ...session, phase: 'last-call' };
    case 'guessed':
      return reveal(session, move.object);
    case 'passed':
      return {
        ...reveal(session, null),
        passes: [...session.passes, { round: round.number, by: move.by }],
      };
    case 'challenged':
      return withRound(nextTurn(session), {
        challenge: { channel: move.channel, by: move.by },
        challenged: [...round.challenged, move.channel],
      });
    case 'ruled': {
      const settled = withRound(nextTurn(session), { challenge: null });
      return move.upheld && round.challenge ? refund(settled, round.challenge.channel) : settled;
    }
    case 'withdrawn':
      return withRound(session, { challenge: null });
    case 'left':
      return { ...session, players: session.players.filter((seat) => seat !== move.seat) };
    case 'round-dropped':
      return dropRound(session, move);
    case 'ended':
      return withRound(
        { ...nextTurn(session, 'over'), unfinished: move.unfinished },
        { challenge: null },
      );
  }
}

function newRound(number: number, { decoder, board, target, writers }: Deal): Round {
  return {
    number,
    decoder,
    board,
    target,
    slips: byChannel((channel) => ({ writer: writers[channel], text: '', sealed: false })),
    notes: [],
    shopOpened: false,
    rewrites: 0,
    purchases: [],
    refunded: [],
    challenge: null,
    challenged: [],
    clockTurn: null,
  };
}

function openShopIfReady(session: Session): Session {
  if (!CHANNEL_IDS.every((channel) => session.round.slips[channel].sealed)) return session;
  return withRound(nextTurn(session, 'shopping'), { shopOpened: true });
}

function reveal(session: Session, guess: string | null): Session {
  const { round } = session;
  const row = {
    round: round.number,
    decoder: round.decoder,
    board: round.board.id,
    purchases: round.purchases,
    refunded: round.refunded,
    spent: spentIn(round),
    target: round.target,
    guess,
    points: guess === round.target ? POINTS_FOR_A_RIGHT_GUESS : 0,
    coinsLeft: session.purse,
    clues: byChannel((channel) => round.slips[channel].text),
    writers: byChannel((channel) => round.slips[channel].writer),
  };
  return withRound(
    { ...nextTurn(session, 'reveal'), ledger: [...session.ledger, row] },
    { challenged: [] },
  );
}

function refund(session: Session, channel: Channel): Session {
  const { price } = CHANNELS[channel];
  const refunded = [...session.round.refunded, channel];
  const repaid = withRound({ ...session, purse: session.purse + price }, { refunded });
  if (session.phase !== 'reveal') {
    return withRound({ ...repaid, phase: 'shopping' }, { clockTurn: session.turn });
  }
  const ledger = session.ledger.map((row) =>
    row.round === session.round.number
      ? { ...row, refunded, spent: row.spent - price, coinsLeft: row.coinsLeft + price }
      : row,
  );
  return { ...repaid, ledger };
}

function dropRound(
  session: Session,
  { decoder, coins }: Extract<Move, { type: 'round-dropped' }>,
): Session {
  const { round } = session;
  const underWay = decoder === round.decoder;
  return {
    ...(underWay ? withRound(session, { refunded: round.purchases }) : session),
    queue: session.queue.filter((seat) => seat !== decoder),
    rounds: session.rounds - 1,
    startingCoins: session.startingCoins - coins,
    droppedCoins: session.droppedCoins + coins,
    purse: session.purse + (underWay ? spentIn(round) : 0) - coins,
  };
}

function nextTurn(session: Session, phase: Phase = session.phase): Session {
  return { ...session, turn: session.turn + 1, phase };
}

function withRound(session: Session, change: Partial<Round>): Session {
  return { ...session, round: { ...session.round, ...change } };
}

function withSlip(session: Session, channel: Channel, change: Partial<Slip>): Session {
  const { slips } = session.round;
  return withRound(session, { slips: { ...slips, [channel]: { ...slips[channel], ...change } } });
}
