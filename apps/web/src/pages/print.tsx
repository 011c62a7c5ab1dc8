export { PrintPage as default } from '@/shell/history/print-page';
