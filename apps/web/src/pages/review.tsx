export { ReviewPage as default } from '@/shell/history/review-page';
