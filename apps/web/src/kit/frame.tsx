import Head from 'next/head';
import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { chime, vibrate } from '@/device/alerts';
import { useText } from '@/i18n';
import { RoomContext } from '@/room/context';
import { latestNudge, waitsForHost } from '@/room/nudges';
import { useAnnounce } from './announce';
import { Clock } from './clock';
import { KIT } from './messages';

const FrameContext = createContext<{ line: HTMLElement | null; tv: boolean }>({
  line: null,
  tv: false,
});

interface FrameProps {
  /** On a wide screen, everything in rem grows to be read from across the room. */
  readonly tv?: boolean;
  /** Buttons at the end of the top bar. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** The top bar, which `TopLine` fills, above the page's `main`: a padded flex column. */
export function Frame({ tv = false, tools, children }: FrameProps): ReactNode {
  const [line, setLine] = useState<HTMLElement | null>(null);
  const frame = useMemo(() => ({ line, tv }), [line, tv]);
  return (
    <FrameContext value={frame}>
      <div className="frame" data-tv={tv || undefined}>
        <header className="frame-bar no-print">
          <div className="frame-line" ref={setLine} />
          {tools}
        </header>
        <main className="frame-main" tabIndex={-1}>
          {children}
        </main>
      </div>
    </FrameContext>
  );
}

interface TopLineProps {
  /** What the table is waiting for, and from whom. It is the page's `h1`, and is announced. */
  readonly text: string;
  /** The table waits for this viewer: brass, the tab's title, a vibration and a chime. */
  readonly yours?: boolean;
  /** Each new value chimes on a TV, and alerts again while `yours`. */
  readonly cue?: string | number | null;
  readonly deadline?: number | null;
}

/** Render exactly one, anywhere in a screen: it appears in the frame's top bar. */
export function TopLine({
  text,
  yours = false,
  cue = null,
  deadline = null,
}: TopLineProps): ReactNode {
  const t = useText(KIT);
  const { line, tv } = useContext(FrameContext);
  const view = useContext(RoomContext)?.view;
  const nudge = view && latestNudge(view.room)?.id;
  const nudged = tv || yours || (view?.me?.host === true && waitsForHost(view.room));
  const heardNudge = useRef(nudge);
  const calling = tv ? cue !== null : yours;

  useAnnounce(text);
  useEffect(() => {
    if (calling) call();
  }, [calling, cue]);
  useEffect(() => {
    if (nudge !== undefined && nudge !== heardNudge.current && nudged) call();
    heardNudge.current = nudge;
  }, [nudge, nudged]);

  return (
    <>
      <Head>
        <title>{`${yours ? `● ${t('yourTurn')}` : text} · Parlour`}</title>
      </Head>
      {line &&
        createPortal(
          <div className="top-line" data-yours={yours || undefined}>
            <h1>{text}</h1>
            <Clock deadline={deadline} />
          </div>,
          line,
        )}
    </>
  );
}

function call(): void {
  chime();
  vibrate();
}

/** The main action, pinned under the thumb. It goes last in `main` or in a `.column`. */
export function ActionBar({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className="action-bar">{children}</div>;
}
