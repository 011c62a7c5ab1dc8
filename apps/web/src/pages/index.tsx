import type { ReactNode } from 'react';
import { Frame, TopLine } from '@/kit';

export default function Home(): ReactNode {
  return (
    <Frame>
      <TopLine text="Parlour" />
    </Frame>
  );
}
