import type { ReactNode } from 'react';
import { useLocale } from '@/i18n';

export function When({ iso }: { readonly iso: string }): ReactNode {
  const text = new Date(iso).toLocaleString(useLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return <time dateTime={iso}>{text}</time>;
}
