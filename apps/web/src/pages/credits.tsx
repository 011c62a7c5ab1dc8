export { Credits as default } from '@/site/credits';
