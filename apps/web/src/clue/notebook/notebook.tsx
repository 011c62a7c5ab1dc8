import { ENVELOPE, MARKS, type Card, type Mark } from '@parlour/clue/rules';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useText } from '@/i18n';
import { Choice, Hint, Refusal, Sheet } from '@/kit';
import { useNameOf, useRoom } from '@/room/context';
import { useCardNames } from '../cards/names';
import { useGame } from '../game';
import { NotebookGrid } from './grid';
import { NOTEBOOK } from './messages';
import styles from './notebook.module.css';
import type { Notes } from './notes';

/** Most marks cross something off, so that comes first. */
const NEXT_MARK: Readonly<Record<Mark | 'blank', Mark | null>> = {
  blank: 'no',
  no: 'yes',
  yes: 'maybe',
  maybe: null,
};
const HOW = { off: 'howOff', facts: 'howFacts', full: 'howFull' } as const;

export function Notebook({ notes }: { readonly notes: Notes }): ReactNode {
  const t = useText(NOTEBOOK);
  const cardNames = useCardNames();
  const nameOf = useNameOf();
  const { names } = useRoom().view.room;
  const { table, settings } = useGame();
  const { facts, insight, marks, mark, refusal } = notes;
  const [opened, setOpened] = useState<{ card: Card; column: string } | null>(null);
  const explains = settings.assist === 'full';

  const players = useMemo(
    () => table.players.map(({ seat, suspect }) => ({ seat, suspect, name: names[seat] ?? '?' })),
    [table.players, names],
  );
  const tap = useCallback(
    (card: Card, column: string) =>
      explains
        ? setOpened({ card, column })
        : mark(card, column, NEXT_MARK[marks[card]?.[column] ?? 'blank']),
    [explains, mark, marks],
  );

  return (
    <div className={`paper ${styles.notebook}`}>
      {refusal && (
        <p>
          <Refusal>{refusal}</Refusal>
        </p>
      )}
      <Hint id={`notebook-${settings.assist}`}>{t(HOW[settings.assist])}</Hint>
      <NotebookGrid
        players={players}
        facts={facts}
        odds={insight?.odds}
        marks={marks}
        onTap={tap}
      />
      <p className="why">
        {t(HOW[settings.assist])} {facts && t('flagged')}
      </p>
      {opened && (
        <Sheet
          title={t('cell', {
            card: cardNames.title(opened.card),
            column:
              opened.column === ENVELOPE ? cardNames.heading('envelope') : nameOf(opened.column),
          })}
          onClose={() => setOpened(null)}
        >
          {insight?.explain(opened.card, opened.column)}
          <Choice
            label={t('yourMark')}
            options={[...MARKS, null].map((value) => ({ value, label: t(value ?? 'none') }))}
            value={marks[opened.card]?.[opened.column] ?? null}
            onChange={(value) => mark(opened.card, opened.column, value)}
          />
        </Sheet>
      )}
    </div>
  );
}
