export { TablePage as default } from '@/room/table-page';
