import type { ClaimTicket } from '@parlour/protocol';
import { JOIN } from '@words/shell';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/kit';
import { keep, recall } from '@/kit/device/storage';
import { useText } from '@/kit/language';
import { useNameOf, useRoom } from '@/table';
import { api, useRequest } from '@/table/api';
import { holdSeat } from './held-seats';
import styles from './join.module.css';
import { withKey } from './with-key';

const ASK_AGAIN_MILLIS = 1000;

export interface Ticket extends ClaimTicket {
  readonly seat: string;
}

export function claimKey(code: string): string {
  return `claim:${code}`;
}

/** The ticket is kept until the server has let go of it: it may be approved at this very moment. */
export async function withdrawClaim(code: string): Promise<void> {
  const ticket = recall<Ticket>(claimKey(code));
  if (ticket) await api.withdrawClaim(code, ticket);
  keep(claimKey(code), null);
}

/** The ways back to a seat that another browser has, or had. */
export function OfflineSeats(): ReactNode {
  const t = useText(JOIN);
  const { seats } = useRoom().view.room;
  const offline = seats.filter((seat) => !seat.online);
  return (
    <>
      {offline.length > 0 && (
        <div className="stack">
          <p className="ruled muted">{t('already')}</p>
          <div className="row">
            {offline.map(({ id }) => (
              <AskForSeat key={id} seat={id} />
            ))}
          </div>
        </div>
      )}
      {seats.some(({ online, bot }) => online && !bot) && (
        <details className={`muted ${styles.elsewhere}`}>
          <summary>{t('elsewhere')}</summary>
          <p>{t('elsewhereHelp')}</p>
        </details>
      )}
    </>
  );
}

function AskForSeat({ seat }: { readonly seat: string }): ReactNode {
  const t = useText(JOIN);
  const { code } = useRoom().view.room;
  const name = useNameOf()(seat);
  const { request, pending, refusal } = useRequest();
  const ask = (): Promise<void> =>
    withKey(`claiming:${code}`, seat, async (key) =>
      keep(claimKey(code), { ...(await api.claim(code, seat, key)), seat }),
    );
  return (
    <Button wide pending={pending} refusal={refusal} onClick={() => request(ask)}>
      {t('iAm', { name })}
    </Button>
  );
}

/** Shows the word until the claim is settled, and then tries its token. */
export function Claiming({ ticket }: { readonly ticket: Ticket }): ReactNode {
  const t = useText(JOIN);
  const { code, claims } = useRoom().view.room;
  const name = useNameOf()(ticket.seat);
  const { request, pending, refusal } = useRequest();
  const listed = claims.some(({ id }) => id === ticket.claim);

  useEffect(() => {
    if (listed || pending) return;
    let wanted = true;
    // The ticket can arrive before the patch that lists its claim, so the server is asked afresh.
    const check = async (): Promise<void> => {
      const view = await api.view(code).catch(() => null);
      if (!wanted || !view || view.room.claims.some(({ id }) => id === ticket.claim)) return;
      holdSeat(code, { token: ticket.token, claimed: true });
      keep(claimKey(code), null);
    };
    void check();
    const timer = setInterval(() => void check(), ASK_AGAIN_MILLIS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [code, listed, pending, ticket]);

  return (
    <div className={`paper framed stack ${styles.page} ${styles.claim}`}>
      <h2>{t('claimTitle', { name })}</h2>
      <p className={styles.word} translate="no" data-testid="claim-word">
        {ticket.word.toUpperCase()}
      </p>
      <p>{t('claimHelp')}</p>
      <Button
        pending={pending}
        refusal={refusal}
        onClick={() => request(() => withdrawClaim(code))}
      >
        {t('neverMind')}
      </Button>
    </div>
  );
}
