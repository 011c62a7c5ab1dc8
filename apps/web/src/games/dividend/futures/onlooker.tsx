import { PLAY } from '@words/dividend';
import type { Ack } from '@parlour/protocol';
import { useState, type ReactNode } from 'react';
import { Hint, Refusal } from '@/kit';
import { useRefusalText, useText } from '@/kit/language';
import { LookingOn } from '../hunch';
import { useCan, useRoom } from '../room';

export function Onlooker({ hunch }: { readonly hunch: string | null }): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  const explain = useRefusalText();
  const { act } = useRoom();
  const [wanted, setWanted] = useState<{ object: string } | null>(null);
  const [ack, setAck] = useState<Ack | null>(null);

  // Not `useAction`, which drops a tap while one is pending: here the last tap must count.
  const pick = async (object: string): Promise<void> => {
    const wish = { object };
    setWanted(wish);
    setAck(await act({ type: 'hunch', object }));
    setWanted((latest) => (latest === wish ? null : latest));
  };
  // A refusal for a pause or a challenge ends with it.
  const stands = ack && !ack.ok && (ack.code !== 'illegal' || !can('hunch'));
  return (
    <LookingOn
      hint={<Hint id="dividend-onlooker">{t('onlookerHint')}</Hint>}
      hunch={wanted?.object ?? hunch}
      onPick={can('hunch') ? (object) => void pick(object) : undefined}
    >
      <Refusal>{stands ? explain(ack) : null}</Refusal>
    </LookingOn>
  );
}
