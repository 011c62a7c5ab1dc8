import { leftOf, nextToAsk, suggestionOf, type Entry, type Pad } from '@parlour/clue/pad';
import { ENVELOPE, ENVELOPE_SIZE, type Card } from '@parlour/clue/rules';
import { PAD } from '@words/clue-pad';
import { useState, type ReactNode } from 'react';
import { OnBack } from '@/kit/device/back';
import { useKept } from '@/kit/device/storage';
import { useText } from '@/kit/language';
import type { Notes } from '../notebook/notes';
import { ChipName, Chips } from './chips';
import { useLabel } from './names';
import styles from './pad.module.css';
import { Tiles, type Whereabouts } from './tiles';

interface ComposerProps {
  readonly pad: Pad;
  readonly notes: Notes;
  readonly onLog: (entry: Entry) => void;
}

/** Three cards, then who showed, which logs it. The answers wait for the cards, so a double tap logs once. */
export function Composer({ pad, notes, onLog }: ComposerProps): ReactNode {
  const t = useText(PAD);
  const label = useLabel(pad);
  const [asker, setAsker] = useState<string | undefined>();
  const [cards, setCards] = useState<Card[]>([]);
  const [showers, setShowers] = useState<string[]>([]);
  const [unmarked, setUnmarked] = useKept<boolean>('clue-notepad-unmarked');
  const by = asker ?? nextToAsk(pad);
  const others = leftOf(pad, by);
  const ready = cards.length === ENVELOPE_SIZE;
  const optionOf = (value: string): { value: string; label: string } => ({
    value,
    label: label(value),
  });
  const clear = (): void => {
    setAsker(undefined);
    setCards([]);
    setShowers([]);
  };
  const whereIs = (card: Card): Whereabouts | undefined => {
    if (pad.hand.includes(card)) return 'mine';
    const inEnvelope = notes.facts?.certain[card]?.[ENVELOPE] ?? notes.marks[card]?.[ENVELOPE];
    return inEnvelope === 'no' ? 'elsewhere' : undefined;
  };

  const answer = (text: string, showed: readonly string[]): ReactNode => (
    <button
      key={String(showed)}
      type="button"
      aria-disabled={!ready}
      onClick={() => {
        if (!ready) return;
        onLog(suggestionOf(pad, by, cards, showed));
        clear();
      }}
    >
      <ChipName text={text} among={pad.players.length} />
    </button>
  );
  const question = t(ready ? 'whoShowed' : 'cardsFirst');
  const anyShowed = others.some((id) => showers.includes(id));

  return (
    <>
      <Chips
        label={t('whoSuggests')}
        options={pad.players.map(({ id }) => optionOf(id))}
        chosen={[by]}
        onChange={([id]) => setAsker(id)}
      />
      <Tiles
        pick="trio"
        chosen={cards}
        whereIs={unmarked ? undefined : whereIs}
        onChange={setCards}
      >
        <button
          type="button"
          className={styles.legend}
          aria-pressed={!unmarked}
          onClick={() => setUnmarked(!unmarked)}
        >
          <span className="sr-only">{t('marks')}</span> <span data-where="mine">{t('mine')}</span>{' '}
          <span data-where="elsewhere">{t('elsewhere')}</span>
        </button>
      </Tiles>
      {cards.length > 0 && <OnBack action={clear} />}
      {pad.answers === 'everyone' ? (
        <Chips
          label={question}
          options={others.map(optionOf)}
          chosen={showers}
          several
          onChange={setShowers}
        >
          {answer(t(anyShowed ? 'done' : 'nobody'), showers)}
        </Chips>
      ) : (
        <fieldset className={styles.chips}>
          <legend>{question}</legend>
          <div>
            {others.map((id) => answer(label(id), [id]))}
            {answer(t('nobody'), [])}
          </div>
        </fieldset>
      )}
    </>
  );
}
