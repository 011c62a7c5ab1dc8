import type { LedgerRow } from '@parlour/dividend/table';
import type { ReactNode } from 'react';
import { useKept } from '@/kit/device/storage';
import { HunchResult, HunchTally, LookingOn } from './hunch';
import { useRoom } from './room';
import { useSession } from './session';

/** A spectator's guesses in one session, by board. They never leave this device. */
interface Kept {
  readonly game: number;
  readonly guesses: Readonly<Record<string, unknown>>;
}

function useGuesses(): [
  guessAt: (board: string) => string | null,
  guess: (board: string, object: string) => void,
] {
  const { code, played, status } = useRoom().view.room;
  const game = status === 'finished' ? played : played + 1;
  const [kept, keep] = useKept<Kept>(`along:${code}`);
  const guesses = (kept?.game === game && kept.guesses) || {};
  return [
    (board) => (typeof guesses[board] === 'string' ? guesses[board] : null),
    (board, object) => keep({ game, guesses: { ...guesses, [board]: object } }),
  ];
}

export function PlayAlong(): ReactNode {
  const { id } = useSession().table.board;
  const [guessAt, guess] = useGuesses();
  return <LookingOn hunch={guessAt(id)} onPick={(object) => guess(id, object)} />;
}

/** How a spectator did: in the round just revealed, and so far. */
export function PlayedAlong({ row }: { readonly row?: LedgerRow }): ReactNode {
  const [guessAt] = useGuesses();
  const hunch = row && guessAt(row.board);
  return (
    <>
      {row && hunch && <HunchResult hunch={hunch} target={row.target} />}
      <HunchTally hunchAt={({ board }) => guessAt(board)} />
    </>
  );
}
