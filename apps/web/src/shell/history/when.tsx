import type { ReactNode } from 'react';
import { useRegionalLocale } from '@/kit/language';

export function When({ iso }: { readonly iso: string }): ReactNode {
  const text = new Date(iso).toLocaleString(useRegionalLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return <time dateTime={iso}>{text}</time>;
}
