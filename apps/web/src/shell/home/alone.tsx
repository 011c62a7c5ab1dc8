import { HOME } from '@words/home';
import { useState, type ReactNode } from 'react';
import { Button, LinkButton, Sheet } from '@/kit';
import { recall } from '@/kit/device/storage';
import { NAME } from '@/kit/device/tables';
import { useText } from '@/kit/language';
import { useBoxes, type LabelledBox } from '@/shell/games/boxes';
import { Safety } from '@/shell/site/safety';
import { useRequest } from '@/table/api';
import styles from './home.module.css';
import { openAgainstBots } from './open-room';

export function Alone(): ReactNode {
  const t = useText(HOME);
  return (
    <section className={`stack ${styles.alone}`}>
      <h2 className="eyebrow ruled">{t('alone')}</h2>
      <LinkButton className={styles.pastime} href="/practice">
        <strong>{t('practice')}</strong> <span className="muted">{t('practiceNote')}</span>
      </LinkButton>
      {useBoxes().map((box) => (
        <AgainstBots key={box.id} box={box} />
      ))}
    </section>
  );
}

function AgainstBots({ box }: { readonly box: LabelledBox }): ReactNode {
  const t = useText(HOME);
  const [choosing, setChoosing] = useState(false);
  const { request, pending, refusal } = useRequest();
  const title = t('bots', { title: box.title });
  const name = (): string => recall<string>(NAME) ?? t('detective');
  if (!box.Solo) return null;
  return (
    <>
      <Button className={styles.pastime} onClick={() => setChoosing(true)}>
        <strong>{title}</strong> <span className="muted">{t('botsNote')}</span>
      </Button>
      {choosing && (
        <Sheet title={title} onClose={() => setChoosing(false)}>
          <Safety>
            <box.Solo>
              {(game) => (
                <Button
                  tone="primary"
                  wide
                  pending={pending}
                  refusal={refusal}
                  onClick={() => request(() => openAgainstBots(box, name(), game))}
                >
                  {t('deal')}
                </Button>
              )}
            </box.Solo>
          </Safety>
        </Sheet>
      )}
    </>
  );
}
