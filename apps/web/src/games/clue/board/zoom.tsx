import type { Place } from '@parlour/clue/rules';
import { BOARD } from '@words/clue';
import {
  useEffect,
  useRef,
  useState,
  type PointerEvent,
  type ReactNode,
  type WheelEvent,
} from 'react';
import { useText } from '@/kit/language';
import styles from './board.module.css';
import { dragged, framing, type Camera } from './camera';
import { boxAround, WHOLE_BOARD, type Box, type Point } from './layout';

const WHEEL_PIXELS_TO_DOUBLE = 400;

interface ZoomProps {
  /** The places to frame, or none for the whole board. Keep its reference while it is the same. */
  readonly framed: readonly Place[];
  /** What the button zooms in on while nothing is framed. */
  readonly home: Place;
  readonly children: ReactNode;
}

/** A window on the board that can be pinched and panned. */
export function Zoom({ framed, home, children }: ZoomProps): ReactNode {
  const t = useText(BOARD);
  const pane = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>());
  const [camera, setCamera] = useState<Camera & { glides?: true }>({ scale: 1, x: 0, y: 0 });
  const zoomed = camera.scale > 1.05;

  const frame = (box: Box): void => {
    const size = pane.current?.getBoundingClientRect();
    if (size?.height) setCamera({ ...framing(size, box), glides: true });
  };
  useEffect(() => {
    // An observer reports at once, and again whenever the controls beneath change the pane's size.
    const observer = new ResizeObserver(() =>
      frame(framed.length > 0 ? boxAround(framed) : WHOLE_BOARD),
    );
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [framed]);

  const drag = (element: Element, from: Point, to: Point, factor: number): void => {
    const size = element.getBoundingClientRect();
    const within = ([x, y]: Point): Point => [x - size.left, y - size.top];
    setCamera((now) => dragged(size, now, within(from), within(to), factor));
  };
  const follow = ({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void => {
    const from = fingers.current.get(pointerId);
    if (!from) return;
    const to: Point = [clientX, clientY];
    fingers.current.set(pointerId, to);
    const other = [...fingers.current.values()].find((point) => point !== to);
    if (!other) return drag(currentTarget, from, to, 1);
    const apart = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    const between = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
    drag(currentTarget, between(from), between(to), apart(to) / apart(from));
  };
  const wheel = ({ clientX, clientY, deltaY, currentTarget }: WheelEvent): void =>
    drag(
      currentTarget,
      [clientX, clientY],
      [clientX, clientY],
      2 ** (-deltaY / WHEEL_PIXELS_TO_DOUBLE),
    );
  const lift = ({ pointerId }: PointerEvent): void => void fingers.current.delete(pointerId);

  return (
    <div
      ref={pane}
      className={styles.zoom}
      onPointerDown={({ pointerId, clientX, clientY }) =>
        fingers.current.set(pointerId, [clientX, clientY])
      }
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerLeave={lift}
      onWheel={wheel}
    >
      <div
        className={styles.lens}
        data-glides={camera.glides}
        style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})` }}
      >
        {children}
      </div>
      <button
        type="button"
        className={styles.zoomButton}
        aria-label={t(zoomed ? 'zoomOut' : 'zoomIn')}
        onClick={() => frame(zoomed ? WHOLE_BOARD : boxAround(framed.length > 0 ? framed : [home]))}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M15 15l5 5M16.5 10.5a6 6 0 1 0 0 .1M8 10.5h5${zoomed ? '' : 'M10.5 8v5'}`} />
        </svg>
      </button>
    </div>
  );
}
