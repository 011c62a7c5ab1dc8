export const NAME_LENGTH = 20;
