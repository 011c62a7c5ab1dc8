import type { ReactNode } from 'react';
import { Received } from '@/games/clue/lobby/theme/received';
import { ThemePage } from '@/shell/home/theme-page';

export default function ClueTheme(): ReactNode {
  return <ThemePage game="clue" Received={Received} />;
}
