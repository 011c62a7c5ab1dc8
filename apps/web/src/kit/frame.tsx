import { KIT } from '@words/shell';
import Head from 'next/head';
import {
  createContext,
  memo,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { useAnnounce } from './announce';
import { call } from './device/alerts';
import { useText } from './language';

interface Framing extends Pick<FrameProps, 'remark' | 'headline'> {
  readonly line: HTMLElement | null;
  readonly tv: boolean;
}

const FrameContext = createContext<Framing>({ line: null, tv: false });

/** A strip for the top bar from outside the frame, as for a lost connection. */
export const OuterStrip = createContext<ReactNode>(null);

export function useIsTv(): boolean {
  return useContext(FrameContext).tv;
}

interface FrameProps {
  /** On a wide screen, everything in rem grows to be read from across the room. */
  readonly tv?: boolean;
  /** Buttons at the end of the top bar. */
  readonly tools?: ReactNode;
  /** Small words beneath the top line. */
  readonly remark?: ReactNode;
  /** Rows that the top bar grows to hold, so that they cover nothing. */
  readonly strips?: ReactNode;
  /** Shown in place of `children`, which keep their state and the top line. */
  readonly instead?: ReactNode;
  /** Said in place of the top line's own text. */
  readonly headline?: string;
  readonly children: ReactNode;
}

/** Tells the styles how tall the top bar is, for all that sticks or scrolls beneath it. */
function measure(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--head', `${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => observer.disconnect();
}

/** Gives the keyboard a place again, after the control that it was on has gone. */
export function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('main:not([hidden])')?.focus({ preventScroll: true });
}

/** The top bar, which `TopLine` fills, above the page's `main`: a padded flex column. */
export function Frame({
  tv = false,
  tools,
  remark,
  strips,
  instead,
  headline,
  children,
}: FrameProps): ReactNode {
  const [line, setLine] = useState<HTMLElement | null>(null);
  const frame = useMemo(() => ({ line, tv, remark, headline }), [line, tv, remark, headline]);
  const outer = useContext(OuterStrip);
  return (
    <FrameContext value={frame}>
      <div className="frame" data-tv={(tv && !instead) || undefined}>
        <header className="frame-bar no-print" ref={measure}>
          <div className="frame-line" ref={setLine} />
          {tools}
          <div className="frame-strips">
            {outer}
            {strips}
          </div>
        </header>
        {/* First, so that its drawings find their own patterns and not hidden ones of the same id. */}
        {instead && (
          <main className="frame-main" tabIndex={-1}>
            {instead}
          </main>
        )}
        <main className="frame-main" tabIndex={-1} hidden={Boolean(instead)}>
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
  /** What has just happened in the game, in small words beneath. It is not announced. */
  readonly news?: string | null;
  /** Stands at the end of the line, as a clock does. */
  readonly children?: ReactNode;
}

/** Next goes through the page's whole head each time that this is drawn. */
const Title = memo(function Title({ text }: { readonly text: string }): ReactNode {
  return (
    <Head>
      <title>{`${text} · Parlour`}</title>
    </Head>
  );
});

/** Render exactly one, anywhere in a screen: it appears in the frame's top bar. */
export function TopLine({
  text: own,
  yours = false,
  cue = null,
  news,
  children,
}: TopLineProps): ReactNode {
  const t = useText(KIT);
  const { line, tv, remark, headline } = useContext(FrameContext);
  const text = headline ?? own;
  const calling = tv ? cue !== null : yours;

  useAnnounce(text);
  useEffect(() => {
    if (calling) call();
  }, [calling, cue]);

  return (
    <>
      <Title text={yours ? `● ${t('yourTurn')}` : text} />
      {line &&
        createPortal(
          <div className="top-line" data-yours={yours || undefined}>
            <div className="top-words">
              <h1>{text}</h1>
              {news && <p>{news}</p>}
              {remark}
            </div>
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
