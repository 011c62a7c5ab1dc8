import { Api } from '@parlour/client';

export const api = new Api('');
