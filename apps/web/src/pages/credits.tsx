export { Credits as default } from '@/shell/site/credits';
