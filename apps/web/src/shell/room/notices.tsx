import { ROOM } from '@words/shell';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { announce } from '@/kit';
import { isolate, useText } from '@/kit/language';
import { useNameOf, useRoom } from '@/table';
import styles from './room.module.css';

const SHOWN_MILLIS = 5000;
const MOST_SHOWN = 2;

/** What the table is told, and what others say, for a few seconds each. */
export function Notices({ chatOpen }: { readonly chatOpen: boolean }): ReactNode {
  const t = useText(ROOM);
  const { room, me } = useRoom().view;
  const { notices, chat } = room;
  const nameOf = useNameOf();
  const seat = me?.seat;
  const [shown, setShown] = useState<readonly string[]>([]);
  const lastLine = JSON.stringify([chat.length, chat.at(-1)]);
  const heard = useRef({ notice: notices.at(-1)?.id ?? -1, lastLine });

  useEffect(() => {
    const news = notices
      .filter(({ id }) => id > heard.current.notice)
      .map(({ type, name }) => t(`notices.${type}`, { name: isolate(name ?? '') }));
    const line = lastLine === heard.current.lastLine ? undefined : chat.at(-1);
    heard.current = { notice: notices.at(-1)?.id ?? -1, lastLine };
    if (line && line.by !== seat && !chatOpen)
      news.push(`${nameOf(line.by)}: ${isolate(line.text)}`);
    if (news.length === 0) return;
    news.forEach(announce);
    setShown((before) => [...before, ...news].slice(-MOST_SHOWN));
  }, [notices, chat, lastLine, seat, chatOpen, nameOf, t]);

  useEffect(() => {
    if (shown.length === 0) return;
    const timer = setTimeout(() => setShown([]), SHOWN_MILLIS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div className={styles.notices} aria-hidden="true" data-testid="notices">
      {shown.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}
