import { KIT } from '@words/shell';
import Head from 'next/head';
import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useAnnounce } from './announce';
import { call } from './device/alerts';
import { useText } from './language';

const FrameContext = createContext<{ line: HTMLElement | null; tv: boolean }>({
  line: null,
  tv: false,
});

export function useIsTv(): boolean {
  return useContext(FrameContext).tv;
}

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

export interface TopLineProps {
  /** What the table is waiting for, and from whom. It is the page's `h1`, and is announced. */
  readonly text: string;
  /** The table waits for this viewer: brass, the tab's title, a vibration and a chime. */
  readonly yours?: boolean;
  /** Each new value chimes on a TV, and alerts again while `yours`. */
  readonly cue?: string | number | null;
  /** Stands at the end of the line, as a clock does. */
  readonly children?: ReactNode;
}

/** Render exactly one, anywhere in a screen: it appears in the frame's top bar. */
export function TopLine({ text, yours = false, cue = null, children }: TopLineProps): ReactNode {
  const t = useText(KIT);
  const { line, tv } = useContext(FrameContext);
  const calling = tv ? cue !== null : yours;

  useAnnounce(text);
  useEffect(() => {
    if (calling) call();
  }, [calling, cue]);

  return (
    <>
      <Head>
        <title>{`${yours ? `● ${t('yourTurn')}` : text} · Parlour`}</title>
      </Head>
      {line &&
        createPortal(
          <div className="top-line" data-yours={yours || undefined}>
            <h1>{text}</h1>
            {children}
          </div>,
          line,
        )}
    </>
  );
}

/** The main action, pinned under the thumb. It goes last in `main` or in a `.column`. */
export function ActionBar({
  className = '',
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  return <div className={`action-bar ${className}`}>{children}</div>;
}
