import type { Place } from '@parlour/clue/rules';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import {
  TransformComponent,
  TransformWrapper,
  type ReactZoomPanPinchRef,
} from 'react-zoom-pan-pinch';
import { useText } from '@/i18n';
import styles from './board.module.css';
import { boxAround, fitInto, WHOLE_BOARD, type Box } from './layout';
import { BOARD } from './messages';

const MOST_ZOOM = 5;
const ZOOM_MILLIS = 300;
const FILL = { width: '100%', height: '100%' };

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
  const zoom = useRef<ReactZoomPanPinchRef>(null);
  const [zoomed, setZoomed] = useState(false);

  const frame = useCallback((box: Box) => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = pane.current ?? {};
    if (width === 0 || height === 0) return;
    const { unit, origin } = fitInto(width, height);
    const scale = clamp(Math.min(width / box.width, height / box.height) / unit, 1, MOST_ZOOM);
    const offset = (size: number, margin: number, middle: number): number => {
      const overhang = (size - 2 * margin) * scale - size;
      const centred = (size - size * scale) / 2;
      const slack = Math.max(0, overhang / 2);
      return clamp(size / 2 - middle * scale, centred - slack, centred + slack);
    };
    void zoom.current?.setTransform(
      offset(
        width,
        origin[0] + WHOLE_BOARD.left * unit,
        origin[0] + (box.left + box.width / 2) * unit,
      ),
      offset(
        height,
        origin[1] + WHOLE_BOARD.top * unit,
        origin[1] + (box.top + box.height / 2) * unit,
      ),
      scale,
      matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : ZOOM_MILLIS,
    );
  }, []);

  useEffect(() => {
    // An observer reports at once, and again whenever the controls beneath change the pane's size.
    const observer = new ResizeObserver(() =>
      frame(framed.length > 0 ? boxAround(framed) : WHOLE_BOARD),
    );
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, [framed, frame]);

  return (
    <div className={styles.zoom} ref={pane}>
      <TransformWrapper
        ref={zoom}
        maxScale={MOST_ZOOM}
        doubleClick={{ disabled: true }}
        onTransform={(_, { scale }) => setZoomed(scale > 1.05)}
      >
        <TransformComponent wrapperStyle={{ ...FILL, position: 'absolute' }} contentStyle={FILL}>
          {children}
        </TransformComponent>
      </TransformWrapper>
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

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
