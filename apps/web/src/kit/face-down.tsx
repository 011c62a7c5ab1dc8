import { useState, type ReactNode } from 'react';

interface FaceDownProps {
  /** Printed on the back, such as "Tap to see the target". */
  readonly show: string;
  /** The name of the tap that turns it back. */
  readonly hide: string;
  /** Give both to keep the state yourself. */
  readonly up?: boolean;
  readonly onTurn?: (up: boolean) => void;
  readonly className?: string;
  /** Not in the page while face down. A tap anywhere turns it back, so it can hold no control. */
  readonly children: ReactNode;
}

/** A secret that the neighbour on the sofa should not see. A new `key` lays it face down again. */
export function FaceDown({
  show,
  hide,
  up,
  onTurn,
  className = '',
  children,
}: FaceDownProps): ReactNode {
  const [turned, setTurned] = useState(false);
  const isUp = up ?? turned;
  return (
    <div className={`face-down ${className}`}>
      <div className={isUp ? 'face-down-front' : 'sr-only'} aria-live="polite">
        {isUp && children}
      </div>
      <button
        type="button"
        className={isUp ? 'face-down-cover' : 'face-down-back'}
        aria-label={isUp ? hide : undefined}
        onClick={() => (onTurn ?? setTurned)(!isUp)}
      >
        {!isUp && show}
      </button>
    </div>
  );
}
