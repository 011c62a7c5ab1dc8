export { Home as default } from '@/shell/home/home';
