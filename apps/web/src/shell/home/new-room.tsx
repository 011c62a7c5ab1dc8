import { HOME } from '@words/home';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button, Glyph, Sheet, TextField } from '@/kit';
import { useText } from '@/kit/language';
import { useBoxes, type LabelledBox } from '@/shell/games/boxes';
import { useName } from '@/shell/join/use-name';
import { useRequest } from '@/table/api';
import styles from './home.module.css';
import { openAsTable, openWithSeat } from './open-room';

export function NewRoom(): ReactNode {
  const t = useText(HOME);
  const boxes = useBoxes();
  const [index, setIndex] = useState(0);
  const [naming, setNaming] = useState(false);
  const { request, pending, refusal } = useRequest();
  const chosen = boxes[index];
  if (!chosen) return null;

  return (
    <div className={`stack ${styles.newRoom}`}>
      <fieldset className={styles.boxes}>
        <legend className="sr-only">{t('choose')}</legend>
        {boxes.map(({ id, title, blurb, players, Lid }, place) => (
          <label key={id} className={`paper ${styles.box}`}>
            <Lid />
            <span className={styles.title}>{title}</span>{' '}
            <span className={styles.blurb}>{blurb}</span>{' '}
            <span className={styles.players}>{players}</span>
            <span className={styles.seal}>
              <Glyph name="check" />
            </span>
            <input
              type="radio"
              name="game"
              checked={place === index}
              onChange={() => setIndex(place)}
            />
          </label>
        ))}
      </fieldset>
      <div className={styles.ways}>
        <Button tone="primary" wide onClick={() => setNaming(true)}>
          <Glyph name="phone" />
          {t('play')}
        </Button>
        <Button
          wide
          pending={pending}
          refusal={refusal}
          onClick={() => request(() => openAsTable(chosen))}
        >
          <Glyph name="screen" />
          {t('table')}
        </Button>
      </div>
      {naming && <HostName box={chosen} onClose={() => setNaming(false)} />}
    </div>
  );
}

export function HostName({
  box,
  onClose,
}: {
  readonly box: LabelledBox;
  readonly onClose: () => void;
}): ReactNode {
  const t = useText(HOME);
  const { field, problem, take } = useName();
  const { request, pending, refusal } = useRequest();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);

  const open = (): void => {
    const name = take();
    if (name) request(() => openWithSeat(box, name));
  };
  return (
    <Sheet title={t('nameTitle', { title: box.title })} onClose={onClose}>
      <TextField {...field} ref={input} onEnter={open} refusal={problem ?? refusal} />
      <Button tone="primary" wide pending={pending} onClick={open}>
        {t('open')}
      </Button>
    </Sheet>
  );
}
