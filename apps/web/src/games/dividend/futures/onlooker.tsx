import { PLAY } from '@words/dividend';
import { useState, type ReactNode } from 'react';
import { Hint, Refusal } from '@/kit';
import { useText } from '@/kit/language';
import { useRefusal } from '@/table/refusal';
import { LookingOn } from '../hunch';
import { useCan, useRoom } from '../room';

export function Onlooker({ hunch }: { readonly hunch: string | null }): ReactNode {
  const t = useText(PLAY);
  const can = useCan();
  const { view, act } = useRoom();
  const [wanted, setWanted] = useState<{ object: string } | null>(null);
  const { refusal, hear } = useRefusal(view);

  // Not `useAction`, which drops a tap while one is pending: here the last tap must count.
  const pick = async (object: string): Promise<void> => {
    const wish = { object };
    setWanted(wish);
    await hear(act({ type: 'hunch', object }));
    setWanted((latest) => (latest === wish ? null : latest));
  };
  return (
    <LookingOn
      hint={<Hint id="dividend-onlooker">{t('onlookerHint')}</Hint>}
      hunch={wanted?.object ?? hunch}
      onPick={can('hunch') ? (object) => void pick(object) : undefined}
    >
      <Refusal>{refusal}</Refusal>
    </LookingOn>
  );
}
