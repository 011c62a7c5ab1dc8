export { RoomPage as default } from '@/shell/join/room-page';
