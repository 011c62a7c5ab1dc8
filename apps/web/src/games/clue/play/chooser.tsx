import { ENVELOPE, type Card } from '@parlour/clue/rules';
import { PLAY } from '@words/clue';
import { NOTEBOOK } from '@words/clue-cards';
import { useId, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useKept } from '@/kit/device/storage';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { CardArt } from '../cards/card';
import { CardName } from '../cards/card-name';
import { useCardNames } from '../cards/names';
import { Token } from '../cards/token';
import { useGame } from '../game';
import { EnvelopeSign } from '../notebook/grid';
import type { Notes } from '../notebook/notes';
import styles from './chooser.module.css';

/** Notes give a hand away to a neighbour, so they stay off the cards until they are asked for. */
const NOTES_SHOWN = 'clue-notes-shown';

export function NotesSwitch(): ReactNode {
  const t = useText(PLAY);
  const [shown, setShown] = useKept<boolean>(NOTES_SHOWN);
  return <Button onClick={() => setShown(!shown)}>{t(shown ? 'hideNotes' : 'showNotes')}</Button>;
}

interface ChooserProps<Kind extends Card> {
  readonly label: string;
  readonly cards: readonly Kind[];
  readonly value: Kind | undefined;
  readonly onChange: (card: Kind) => void;
  readonly notes: Notes;
}

/** One card of a kind, each with what the notebook says of it. */
export function Chooser<Kind extends Card>({
  label,
  cards,
  value,
  onChange,
  notes,
}: ChooserProps<Kind>): ReactNode {
  const names = useCardNames();
  const group = useId();
  const [notesShown] = useKept<boolean>(NOTES_SHOWN);
  return (
    <fieldset className={styles.chooser}>
      <legend>{label}</legend>
      <div>
        {cards.map((card) => (
          <label key={card}>
            <CardArt card={card} />
            <span className={styles.name}>
              <CardName card={card} short ems={4} />
            </span>
            {notesShown && <Note id={group + card} card={card} notes={notes} />}
            <input
              type="radio"
              name={group}
              aria-label={names.title(card)}
              aria-describedby={notesShown ? group + card : undefined}
              checked={card === value}
              onChange={() => onChange(card)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Note({
  id,
  card,
  notes,
}: {
  readonly id: string;
  readonly card: Card;
  readonly notes: Notes;
}): ReactNode {
  const t = useText(NOTEBOOK);
  const nameOf = useNameOf();
  const { table, me } = useGame();
  const row = { ...notes.marks[card], ...notes.facts?.certain[card] };
  const holder = table.players.find(({ seat }) => row[seat] === 'yes');

  const note = (sign: ReactNode, words: string, crossed: boolean): ReactNode => (
    <span className={styles.note} data-crossed={crossed || undefined}>
      {sign}
      <span id={id} className="sr-only">
        {words}
      </span>
    </span>
  );
  if (me?.hand.includes(card))
    return note(<b aria-hidden="true">{t('yours')}</b>, t('yours'), true);
  if (holder)
    return note(
      <Token suspect={holder.suspect} />,
      t('heldBy', { name: nameOf(holder.seat) }),
      true,
    );
  if (row[ENVELOPE] === 'yes') return note(<EnvelopeSign />, t('inEnvelope'), false);
  return row[ENVELOPE] === 'no' ? note(null, t('ruledOut'), true) : <span id={id} hidden />;
}
