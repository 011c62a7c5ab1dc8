export { HistoryPage as default } from '@/shell/history/history-page';
