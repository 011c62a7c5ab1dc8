import { CHANNEL_IDS, type DividendAction } from '@parlour/dividend/table';
import type { Ack, RoomView } from '@parlour/protocol';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { GameRefusals, useLocale, useText } from '@/i18n';
import { ActionBar, Button, Frame, Glyph, IconButton, LinkButton, Sheet, TopLine } from '@/kit';
import { RoomContext, type Action } from '@/room/context';
import { BoardCard } from '../board';
import { Player } from '../player';
import { Rules } from '../rules';
import { useSession } from '../session';
import { OpenSlip, SlipList } from '../slip';
import { PLAY } from '../words/play';
import { REFUSALS } from '../words/refusals';
import { COURSES, type Course } from './lessons';
import { PracticeTable, SEATS } from './practice-table';
import styles from './practice.module.css';
import { PRACTICE } from './words';

const CHANCE = { below: (bound: number): number => Math.floor(Math.random() * bound) };

export function Practice(): ReactNode {
  const t = useText(PRACTICE);
  const locale = useLocale();
  const [attempt, setAttempt] = useState(0);
  const [reading, setReading] = useState(false);
  const tools = (
    <>
      <IconButton glyph="rules" label={t('rules')} onClick={() => setReading(true)} />
      <a className="icon-button" href="/" aria-label={t('leave')} title={t('leave')}>
        <Glyph name="close" />
      </a>
    </>
  );
  return (
    <GameRefusals value={REFUSALS}>
      <Frame tools={tools}>
        <PracticeRoom key={`${locale} ${attempt}`} course={COURSES[locale]}>
          <Lesson onAgain={() => setAttempt(attempt + 1)} />
        </PracticeRoom>
      </Frame>
      {reading && (
        <Sheet title={t('rules')} onClose={() => setReading(false)}>
          <Rules />
        </Sheet>
      )}
    </GameRefusals>
  );
}

/** A room that lives in this page alone, so that no history hears of it. */
function PracticeRoom({
  course,
  children,
}: {
  readonly course: Course;
  readonly children: ReactNode;
}): ReactNode {
  const [practice] = useState(() => new PracticeTable(course, CHANCE));
  const [session, setSession] = useState(() => practice.open());
  const latest = useRef(session);
  const act = useCallback(
    async (action: Action): Promise<Ack> => {
      const next = practice.play(latest.current, action as DividendAction);
      if ('code' in next) return { ok: false, ...next };
      latest.current = next;
      setSession(next);
      return { ok: true };
    },
    [practice],
  );

  const { table, me, can } = practice.view(session);
  const view = { room: roomOf(course), table, me: { seat: SEATS[0], host: false, can, ...me } };
  return <RoomContext value={{ view, act, now: Date.now }}>{children}</RoomContext>;
}

function roomOf({ names }: Course): RoomView {
  const seats = SEATS.map((id, index) => ({ id, name: names[index] ?? id }));
  return {
    code: 'practice',
    game: 'dividend',
    status: 'playing',
    host: null,
    hostOnline: false,
    locked: true,
    paused: false,
    settings: {},
    seats: seats.map((seat) => ({
      ...seat,
      online: true,
      bot: null,
      standIn: false,
      suspect: null,
    })),
    names: Object.fromEntries(seats.map(({ id, name }) => [id, name])),
    chat: [],
    claims: [],
    notices: [],
    capacity: { least: SEATS.length, most: SEATS.length },
    whyNotStart: null,
    supplies: 0,
    played: 0,
    review: null,
  };
}

function Lesson({ onAgain }: { readonly onAgain: () => void }): ReactNode {
  const t = useText(PRACTICE);
  const play = useText(PLAY);
  const { table, helper } = useSession();

  if (helper && table.phase !== 'writing') {
    return (
      <div className="column">
        <TopLine text={t('doneLine')} />
        <h2>{t('done')}</h2>
        <BoardCard board={table.board} size="small" target={helper.target} />
        <SlipList label={play('clues')}>
          {CHANNEL_IDS.map((channel) => (
            <OpenSlip key={channel} channel={channel} clue={helper.slips[channel].text} />
          ))}
        </SlipList>
        <p>{t('doneBody')}</p>
        <ActionBar>
          <LinkButton tone="primary" wide href="/">
            {t('play')}
          </LinkButton>
          <Button tone="quiet" wide onClick={onAgain}>
            {t('again')}
          </Button>
        </ActionBar>
      </div>
    );
  }

  const first = table.spent > 0 ? 'firstBought' : 'first';
  const advice = ([first, 'second', 'third', 'write'] as const)[table.round - 1] ?? 'write';
  return (
    <div className={styles.lesson}>
      <Player>
        <p className={styles.coach} role="status">
          {t(table.phase === 'reveal' ? 'reveal' : advice)}
        </p>
      </Player>
    </div>
  );
}
