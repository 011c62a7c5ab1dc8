import { readCode } from '@parlour/room/code';
import { useState, type ComponentType, type ReactNode } from 'react';
import { NoRoom } from './dead-end';

/** What follows `/r/` or `/review/` in this page's address. */
export function idInAddress(): string {
  const id = location.pathname.split('/')[2] ?? '';
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

/** One exported page serves every room, so it reads the code from its address. */
export function roomPage(Screen: ComponentType<{ readonly code: string }>): ComponentType {
  return function RoomAtAddress(): ReactNode {
    const [code] = useState(() => readCode(idInAddress()));
    return code ? <Screen code={code} /> : <NoRoom />;
  };
}
