import { takeHeadStart } from '@/shell/join/head-start';

export { RoomPage as default } from '@/shell/join/room-page';

if (typeof window !== 'undefined') takeHeadStart();
