import { ASSISTS, type Assist } from '@parlour/clue/rules';
import { LOBBY } from '@words/clue';
import type { Option } from '@/kit';
import { useText } from '@/kit/language';

/** Whether the game is Quick. */
export function useWays(): Option<boolean>[] {
  const t = useText(LOBBY);
  return [
    { value: false, label: t('ways.classic.name'), note: t('ways.classic.note') },
    { value: true, label: t('ways.quick.name'), note: t('ways.quick.note') },
  ];
}

export function useAssists(): Option<Assist>[] {
  const t = useText(LOBBY);
  return ASSISTS.map((value) => ({ value, label: t(value), note: t(`${value}Note`) }));
}
