export { RoomPage as default } from '@/room/room-page';
