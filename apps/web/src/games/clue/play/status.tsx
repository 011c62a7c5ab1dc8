import { currentPlace, isRoom, type LogEntry } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { useEffect, useRef, type ReactNode } from 'react';
import { announce } from '@/kit';
import { useText } from '@/kit/language';
import { TopLine, useAwaited, useNameOf } from '@/table';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import { useCan, useRoom } from '../room';
import { useSentences } from './sentences';

/** Says what the table waits for, and tells a screen reader each thing that happens. */
export function Status(): ReactNode {
  const { table, me } = useGame();
  const [awaited = null] = useAwaited();
  useLogAnnounced();
  return (
    <TopLine
      text={useWaitingLine(awaited)}
      yours={awaited === me?.seat}
      cue={awaited}
      deadline={table.deadline}
    />
  );
}

function useWaitingLine(awaited: string | null): string {
  const t = useText(PLAY);
  const cards = useCardNames();
  const nameOf = useNameOf();
  const can = useCan();
  const { paused } = useRoom().view.room;
  const { table, settings, me } = useGame();
  const { phase, current, asking, winner } = table;

  if (phase === 'over') {
    if (winner === null) return t('abandoned');
    return winner === me?.seat ? t('mine.won') : t('theirs.won', { name: nameOf(winner) });
  }
  if (paused) return t('paused');

  const place = currentPlace(table);
  const values = {
    name: nameOf(current),
    asked: asking === null ? '' : nameOf(asking),
    roll: table.roll ?? 0,
    movement: settings.movement,
    theme: cards.theme,
    room: isRoom(place) ? cards.the(place) : '',
  };
  if (awaited !== me?.seat) {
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

  useEffect(() => {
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
