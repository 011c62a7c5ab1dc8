export { PrintPage as default } from '@/history/print-page';
