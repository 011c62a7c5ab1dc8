import { ROOM } from '@words/shell';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/kit';
import { isolate, useList, useText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';
import { ActionButton, canNudge, latestNudge, useAwaited, useCan, useRoom } from '@/table';
import { Strip } from './strip';

const OFFLINE_MILLIS = 30_000;
/** A little over the minute after which a nudge also calls the host. */
const STALL_MILLIS = 62_000;

/** The next step for a table that is held up: the nudge, then the takeover, then the host's remedy. */
export function Stall({ onPlayers }: { readonly onPlayers: () => void }): ReactNode {
  const t = useText(ROOM);
  const list = useList();
  const can = useCan();
  const { view } = useRoom();
  const { room, table, me } = view;
  const decision = `${table?.turn} ${room.paused}`;
  const awaited = useAwaited();
  const others = room.seats.filter(
    ({ id, bot, standIn }) => awaited.includes(id) && id !== me?.seat && !bot && !standIn,
  );
  const offline = others.filter(({ online }) => !online);
  const missed = useLasted(decision, OFFLINE_MILLIS) && offline.length > 0;
  const stalled = useLasted(decision, STALL_MILLIS) && room.status === 'playing';

  if (me?.host && room.hostNudged) return <HostNudged />;
  if (can('take-host')) {
    return (
      <Strip text={t('hostAway')} dismissible>
        <ActionButton action={{ type: 'take-host' }}>{t('takeHost')}</ActionButton>
      </Strip>
    );
  }
  if (!me || (!missed && !stalled)) return null;
  if (room.hostNudged) return <Strip key={decision} text={t('hostCalled')} dismissible />;

  const [first, ...rest] = missed ? offline : others;
  const names = list([...(first ? [first] : []), ...rest].map(({ name }) => isolate(name)));
  const text = missed
    ? t('away', { count: offline.length, names })
    : first
      ? t('slow', { names })
      : t('slowHost');
  if (!me.host) {
    return (
      canNudge(view) &&
      (first || room.waitingForHost) && (
        <Strip key={`${decision} nudge`} text={text} dismissible>
          <ActionButton action={{ type: 'nudge' }}>{t('nudgeNow')}</ActionButton>
        </Strip>
      )
    );
  }
  return (
    first && (
      <Strip key={`${decision} remedy`} text={text} dismissible>
        {can('stand-in') ? (
          <ActionButton action={{ type: 'stand-in', seat: first.id }}>{t('standIn')}</ActionButton>
        ) : (
          <Button onClick={onPlayers}>{t('players')}</Button>
        )}
      </Strip>
    )
  );
}

/** A nudge that the host ignores frees the role. Any tap or key on their page answers it. */
function HostNudged(): ReactNode {
  const t = useText(ROOM);
  const { view, act } = useRoom();
  useEffect(() => {
    // Not `pointerdown`: the strip would go, and the page shift, in the middle of the tap.
    const events = ['click', 'keyup'] as const;
    const answer = (): void => void act({ type: 'here' });
    for (const event of events) window.addEventListener(event, answer, true);
    return () => events.forEach((event) => window.removeEventListener(event, answer, true));
  }, [act]);
  return (
    <Strip text={t('waitingForYou', { name: isolate(latestNudge(view.room)?.name ?? '') })}>
      <Button>{t('stillHere')}</Button>
    </Strip>
  );
}
