export { NotFound as default } from '@/shell/site/dead-end';
