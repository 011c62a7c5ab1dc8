import type { Card } from '@parlour/clue/rules';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { breadthOf } from '../cards/breadth';
import { cutInto } from '../cards/name-fit';
import { useCardNames } from '../cards/names';
import { useTheme } from '../cards/theme';

/** Each of two lines is at most this share of the size of one. */
const TWO_LINES = 0.76;

interface LabelProps {
  readonly card: Card;
  readonly className: string;
  readonly transform: string;
  readonly textAnchor?: 'start' | 'end';
  /** The font size that its class gives, and the width that a name must keep within. */
  readonly size: number;
  readonly width: number;
  /** There is room for a line above. */
  readonly tall?: boolean;
}

/** A name painted on the board, anchored at the origin of its transform. */
export function Label({ card, size, width, tall, ...text }: LabelProps): ReactNode {
  const names = useCardNames();
  const own = useTheme().names[card];
  const name = own ?? names.title(card);
  if (own === undefined && breadthOf(name) * size <= width) return <text {...text}>{name}</text>;

  const ems = width / (size * TWO_LINES);
  const lines = tall && breadthOf(name) > ems ? halves(name, ems) : [name];
  const fontSize = Math.min(lines.length > 1 ? size * TWO_LINES : size, width / broadest(lines));
  return (
    <g {...text} style={{ fontSize }}>
      {lines.map((line, index) => (
        <Line key={index} y={(index + 1 - lines.length) * fontSize} width={width} text={line} />
      ))}
    </g>
  );
}

function broadest(lines: readonly string[]): number {
  return Math.max(...lines.map(breadthOf));
}

/** Parted evenly at a space or a hyphen, or within a word if a line would pass so many ems. */
function halves(name: string, ems: number): string[] {
  const words = name.match(/[^ -]*[ -]|[^ -]+/g) ?? [];
  const lineOf = (some: readonly string[]): string => some.join('').trim();
  const [best] = words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1), words.slice(at + 1)].map(lineOf))
    .sort((a, b) => broadest(a) - broadest(b));
  if (best && broadest(best) <= ems) return best;
  return cutInto(name, ems, 2).map(({ text, hyphen }) => (hyphen ? `${text}-` : text.trim()));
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
