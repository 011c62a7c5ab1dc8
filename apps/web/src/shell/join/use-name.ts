import { cleanText, fitsIn } from '@parlour/engine';
import { NAME_LENGTH } from '@parlour/room/name';
import { JOIN } from '@words/shell';
import { useState } from 'react';
import { keep, recall } from '@/kit/device/storage';
import { NAME } from '@/kit/device/tables';
import { useText } from '@/kit/language';

export interface NameField {
  /** For a `TextField`. */
  readonly field: {
    readonly label: string;
    readonly value: string;
    readonly onChange: (value: string) => void;
    readonly autoComplete: string;
    readonly autoCapitalize: string;
    readonly enterKeyHint: 'go';
  };
  readonly problem: string | null;
  /** The name, now remembered for next time; or null, and `problem` says why. */
  readonly take: () => string | null;
}

export function useName(): NameField {
  const t = useText(JOIN);
  const [value, onChange] = useState(() => recall<string>(NAME) ?? '');
  const [tried, setTried] = useState(false);
  const name = cleanText(value);
  const fits = fitsIn(name, NAME_LENGTH);
  const missing = tried && name === '' ? t('nameNeeded') : null;
  return {
    field: {
      label: t('name'),
      value,
      onChange,
      autoComplete: 'given-name',
      autoCapitalize: 'words',
      enterKeyHint: 'go',
    },
    problem: fits ? missing : t('nameTooLong', { most: NAME_LENGTH }),
    take() {
      setTried(true);
      if (name === '' || !fits) return null;
      keep(NAME, name);
      return name;
    },
  };
}
