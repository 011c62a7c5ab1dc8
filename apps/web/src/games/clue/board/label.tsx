import type { Card } from '@parlour/clue/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { breadthOf, charactersOf } from '../cards/breadth';
import { useCardNames } from '../cards/names';
import { useTheme } from '../cards/theme';

/** Each of two lines is at most this share of the size of one. */
const TWO_LINES = 0.76;
/** A printed name may take this much more room, since it has been seen in its place. */
const PRINTED_LEEWAY = 1.25;

interface LabelProps {
  readonly card: Card;
  readonly className: string;
  readonly transform: string;
  readonly textAnchor?: 'start' | 'end';
  /** The font size that its class gives, and the width that an own name must keep within. */
  readonly size: number;
  readonly width: number;
  /** There is room for a line above. */
  readonly tall?: boolean;
}

/** A name painted on the board, anchored at the origin of its transform. */
export function Label({ card, size, width: least, tall, ...text }: LabelProps): ReactNode {
  const names = useCardNames();
  const own = useTheme().names[card];
  const name = own ?? names.title(card);
  const width = own === undefined ? least * PRINTED_LEEWAY : least;
  if (own === undefined && breadthOf(name) * size <= width) return <text {...text}>{name}</text>;

  const sized = (lines: readonly string[]): number =>
    Math.min(lines.length > 1 ? size * TWO_LINES : size, width / Math.max(...lines.map(breadthOf)));
  const lines = tall && sized([name]) < size * TWO_LINES ? halves(name) : [name];
  const fontSize = sized(lines);
  return (
    <g {...text} style={{ fontSize }}>
      {lines.map((line, index) => (
        <Line key={index} y={(index + 1 - lines.length) * fontSize} width={width} text={line} />
      ))}
    </g>
  );
}

/** Parted at the space that leaves them most even, or with no space in the middle. */
function halves(name: string): string[] {
  const joint = name.includes(' ') ? ' ' : '';
  const parts = joint ? name.split(joint) : charactersOf(name);
  const partings = parts
    .slice(1)
    .map((_, at) => [parts.slice(0, at + 1).join(joint), parts.slice(at + 1).join(joint)]);
  const broadest = (lines: readonly string[]): number => Math.max(...lines.map(breadthOf));
  return partings.sort((a, b) => broadest(a) - broadest(b))[0] ?? [name];
}

interface LineProps {
  readonly text: string;
  readonly y: number;
  readonly width: number;
}

/** Its size was a guess, so it is squeezed if the font has made it wider. */
function Line({ text, y, width }: LineProps): ReactNode {
  const line = useRef<SVGTextElement>(null);
  useLayoutEffect(() => {
    const drawn = line.current?.getComputedTextLength() ?? 0;
    line.current?.setAttribute('transform', `scale(${Math.min(1, width / drawn)} 1)`);
  });
  return (
    <text ref={line} y={y} unicodeBidi="plaintext">
      {text}
    </text>
  );
}
