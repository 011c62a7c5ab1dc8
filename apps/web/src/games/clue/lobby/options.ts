import { ASSISTS, type Assist } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import type { Option } from '@/kit';
import { useText } from '@/kit/language';

/** Whether the game is Quick. Its note allows for a house rule that has players choose their card. */
export function useWays(choosing = false): Option<boolean>[] {
  const t = useText(LOBBY);
  const quickNote = t(choosing ? 'ways.quick.choosingNote' : 'ways.quick.note');
  return [
    { value: false, label: t('ways.classic.name'), note: t('ways.classic.note') },
    { value: true, label: t('ways.quick.name'), note: quickNote },
  ];
}

export function useAssists(): Option<Assist>[] {
  const t = useText(LOBBY);
  return ASSISTS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }));
}
