export { NotFound as default } from '@/site/dead-end';
