export { ReviewPage as default } from '@/history/review-page';
