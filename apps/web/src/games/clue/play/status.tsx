import { currentPlace, isRoom, type LogEntry } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { announce, useIsTv } from '@/kit';
import { useText } from '@/kit/language';
import { useLasted } from '@/kit/use-lasted';
import { TopLine, useAwaited, useNameOf } from '@/table';
import { useSoundtrack } from '@/table/show/soundtrack';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import { useCan, useRoom } from '../room';
import { useHeldLine } from '../show/breath';
import { useSentences } from './sentences';
import { waitOf } from './waiting';

const VERDICT_MILLIS = 10_000;

/** Says what the table waits for, and tells a screen reader each thing that happens. */
export function Status(): ReactNode {
  const { table, me } = useGame();
  const [awaited = null] = useAwaited();
  const line = useWaitingLine();
  useLogAnnounced();
  useSoundtrack(table.deadline);
  return (
    <TopLine
      text={useHeldLine() ?? line}
      yours={awaited === me?.seat}
      cue={awaited}
      news={useVerdict()}
      deadline={table.deadline}
    />
  );
}

/** Someone else's wrong accusation, which a phone that is open at the notebook would miss. */
function useVerdict(): string | null {
  const t = useText(PLAY);
  const nameOf = useNameOf();
  const tv = useIsTv();
  const { table, me } = useGame();
  const accuser = table.log.findLast(({ type }) => type === 'accusation')?.by;
  const [earlier] = useState(accuser);
  const stale = useLasted(accuser, VERDICT_MILLIS) || accuser === earlier;
  if (!accuser || stale || tv || accuser === me?.seat || table.phase === 'over') return null;
  return t('nowOut', { name: nameOf(accuser) });
}

function useWaitingLine(): string {
  const t = useText(PLAY);
  const cards = useCardNames();
  const nameOf = useNameOf();
  const can = useCan();
  const { view } = useRoom();
  const { table, settings, me } = useGame();
  const { phase, current, winner } = table;

  if (phase === 'over') {
    if (winner === null) return t('abandoned');
    return winner === me?.seat ? t('mine.won') : t('theirs.won', { name: nameOf(winner) });
  }
  const wait = waitOf(view, table);
  if (wait.on === 'anyone') return t('unattended');
  if (wait.on === 'host') {
    if (can('resume')) return t('paused');
    return wait.seat === null ? t('pausedForHost') : t('pausedFor', { name: nameOf(wait.seat) });
  }
  if (wait.on === 'stand-in') return t('standingIn', { name: nameOf(wait.seat) });
  if (wait.on === 'absentee') {
    const deed = phase === 'start' && settings.movement !== 'rooms' ? 'roll' : phase;
    return t('absent', { name: nameOf(wait.seat), deed });
  }

  const place = currentPlace(table);
  const values = {
    name: nameOf(current),
    asked: nameOf(wait.seat),
    roll: table.roll ?? 0,
    movement: settings.movement,
    theme: cards.theme,
    room: isRoom(place) ? cards.the(place) : '',
  };
  if (wait.on === 'player') {
    return t(current === me?.seat ? 'theirs.askedByMe' : `theirs.${phase}`, values);
  }
  if (phase === 'start' && can('suggest')) return t('mine.summoned');
  if (phase === 'end' && table.log.at(-1)?.type === 'stuck') return t('mine.stuck');
  return t(`mine.${phase}`, values);
}

function useLogAnnounced(): void {
  const { table, me } = useGame();
  const { log, players } = table;
  const { deed, answers } = useSentences(useNameOf(), players.length, me?.seat);
  const heard = useRef<readonly LogEntry[]>(log);

  useLayoutEffect(() => {
    const before = heard.current;
    heard.current = log;
    if (before === log) return;
    for (let index = Math.max(0, before.length - 2); index < log.length; index++) {
      const [old, entry] = [before[index], log[index]];
      if (entry && !old) announce(deed(entry));
      if (entry?.type !== 'suggestion') continue;
      if (answers(entry) !== (old?.type === 'suggestion' ? answers(old) : ''))
        announce(answers(entry));
    }
  });
}
