import { CLASSIC_THEME, OWN_NAME_LENGTH, QUESTION_LENGTH } from '@parlour/clue/rules';
import type { DocumentFault } from '@parlour/clue/theme-passing';
import { FAULTS } from '@words/clue-theme-editor';
import { useMemo } from 'react';
import { isolate, useReader, useText } from '@/kit/language';
import { cardNames, type CardNames } from '../../cards/names';

/** By which a host knows the cards, whatever they are about to be called. */
export function useClassicNames(): CardNames {
  const read = useReader();
  return useMemo(() => cardNames(CLASSIC_THEME, read), [read]);
}

/** What is wrong with a theme, in this device's language. `beside` its field, it need not say where. */
export function useFaultText(): (fault: DocumentFault, place?: 'beside') => string {
  const t = useText(FAULTS);
  const { title } = useClassicNames();
  return (fault, place) => {
    switch (fault.cause) {
      case 'long-name':
        return place
          ? t('tooLong', { most: OWN_NAME_LENGTH })
          : t('long-name', { card: title(fault.card), most: OWN_NAME_LENGTH });
      case 'same-name':
        return place
          ? t('taken', { other: title(fault.other) })
          : t('same-name', { card: title(fault.card), other: title(fault.other) });
      case 'long-question':
        return t('long-question', { most: QUESTION_LENGTH });
      case 'not-json':
        return t('not-json', { line: fault.line });
      case 'unknown-key':
      case 'repeated-key':
      case 'not-text':
        return t(fault.cause, { key: isolate(fault.key) });
      default:
        return t(fault.cause);
    }
  };
}
