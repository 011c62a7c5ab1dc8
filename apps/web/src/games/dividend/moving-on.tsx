import { PLAY } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Button } from '@/kit';
import { useText } from '@/kit/language';
import { useNameOf } from '@/table';
import { ConfirmAction, useAction } from './room';
import { useSession } from './session';
import { useSettling } from './settling';

export function NextButton(): ReactNode {
  const t = useText(PLAY);
  const { table } = useSession();
  const { send, pending, refusal } = useAction();
  const settling = useSettling();
  return (
    <Button
      tone="primary"
      wide
      pending={pending || settling}
      refusal={refusal}
      onClick={() => void send({ type: 'next' })}
    >
      {t(table.round < table.rounds ? 'next' : 'finish')}
    </Button>
  );
}

/** The host's way round a decoder who has walked off. */
export function PassForButton(): ReactNode {
  const t = useText(PLAY);
  const title = t('passFor', { name: useNameOf()(useSession().table.decoder) });
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button tone="quiet" onClick={() => setAsking(true)}>
        {title}
      </Button>
      {asking && (
        <ConfirmAction
          danger
          title={title}
          confirm={t('pass')}
          action={{ type: 'pass' }}
          onClose={() => setAsking(false)}
        >
          <p>{t('passForBody')}</p>
        </ConfirmAction>
      )}
    </>
  );
}
