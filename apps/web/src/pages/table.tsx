export { TablePage as default } from '@/shell/room/table-page';
