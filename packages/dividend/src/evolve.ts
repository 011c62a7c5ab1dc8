import { byChannel, CHANNEL_IDS, type Channel } from './channels';
import type { DividendEvent, FirstFormatMove, Move, Opening } from './events';
import { withAmounts } from './first-format';
import { blankBefore, evolveLap, withoutRoundOf } from './futures/evolve';
import { newRound, nextRound, nextTurn, withEmptySlips, withRound, withSlip } from './round';
import { isRevealed, spentIn, type Session } from './session';

export function open(opening: Opening): Session {
  const { turn, players, tough, coins, deck, language = 'en' } = opening;
  const session = {
    turn,
    phase: 'writing',
    language,
    tough,
    players,
    reopenings: {},
    deck,
    startingCoins: coins,
    droppedCoins: 0,
    purse: coins,
    ledger: [],
    passes: [],
    unfinished: false,
  } as const;
  if ('first' in opening) {
    const { first } = opening;
    return {
      ...session,
      mode: 'classic',
      ahead: [],
      queue: players.filter((seat) => seat !== first.decoder),
      rounds: players.length,
      round: newRound(1, turn, withEmptySlips(first)),
      moves: [{ type: 'dealt', ...first }],
    };
  }
  const { laps, firstLap } = opening;
  return {
    ...session,
    mode: 'futures',
    ahead: firstLap.map(withEmptySlips),
    queue: Array.from({ length: laps - 1 }, () => players).flat(),
    rounds: laps * players.length,
    round: newRound(1, turn, blankBefore(firstLap)),
    moves: [],
  };
}

export function evolve(session: Session, event: DividendEvent | FirstFormatMove): Session {
  switch (event.type) {
    case 'drafted':
      return withSlip(session, event.channel, { text: event.text });
    case 'handed':
      return withSlip(session, event.channel, { writer: event.to });
    case 'noted':
      return withRound(session, {
        notes: [...session.round.notes, { by: event.by, text: event.text }],
      });
    case 'lap-dealt':
    case 'penned':
    case 'round-opened':
    case 'hunched':
      return evolveLap(session, event);
    default: {
      const move = withAmounts(event, session.round.target);
      return { ...play(session, move), moves: [...session.moves, move] };
    }
  }
}

function play(session: Session, move: Move): Session {
  const { round } = session;
  switch (move.type) {
    case 'dealt':
      return {
        ...nextRound(session, 'writing', withEmptySlips(move)),
        queue: session.queue.slice(1),
        deck: session.deck.slice(1),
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
        { ...nextTurn(session), purse: session.purse - move.paid },
        {
          purchases: [...round.purchases, move.channel],
          paid: { ...round.paid, [move.channel]: move.paid },
          clockTurn: session.turn + 1,
        },
      );
    case 'time-ran-out':
      // The turn stays, so that a guess already on its way still counts.
      return { ...session, phase: 'last-call' };
    case 'guessed':
      return reveal(session, move.object, move.points);
    case 'passed':
      return {
        ...reveal(session, null, 0),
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

function openShopIfReady(session: Session): Session {
  if (!CHANNEL_IDS.every((channel) => session.round.slips[channel].sealed)) return session;
  return withRound(nextTurn(session, 'shopping'), { shopOpened: true });
}

function reveal(session: Session, guess: string | null, points: number): Session {
  const { round } = session;
  // Sorted, so that their order does not tell who was first.
  const hunches = Object.entries(round.hunches).sort();
  const row = {
    round: round.number,
    decoder: round.decoder,
    board: round.board.id,
    purchases: round.purchases,
    refunded: round.refunded,
    spent: spentIn(round),
    target: round.target,
    guess,
    points,
    coinsLeft: session.purse,
    clues: byChannel((channel) => (round.slips[channel].sealed ? round.slips[channel].text : '')),
    writers: byChannel((channel) => round.slips[channel].writer),
    ...(session.mode === 'futures' && { hunches: Object.fromEntries(hunches) }),
  };
  return withRound(
    { ...nextTurn(session, 'reveal'), ledger: [...session.ledger, row] },
    { challenged: [] },
  );
}

function refund(session: Session, channel: Channel): Session {
  const price = session.round.paid[channel] ?? 0;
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
  const underWay = decoder === round.decoder && !isRevealed(session);
  return {
    ...withoutRoundOf(
      underWay ? withRound(session, { refunded: round.purchases }) : session,
      decoder,
    ),
    queue: session.queue.filter((seat) => seat !== decoder),
    rounds: session.rounds - 1,
    startingCoins: session.startingCoins - coins,
    droppedCoins: session.droppedCoins + coins,
    purse: session.purse + (underWay ? spentIn(round) : 0) - coins,
  };
}
