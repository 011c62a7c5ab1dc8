export type { MemberView, Notice, RoomAction, RoomView, SeatView } from '@parlour/room';
export * from './frames';
export * from './http';
export * from './openapi';
export * from './routes';
