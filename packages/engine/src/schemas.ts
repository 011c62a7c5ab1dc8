import { z } from 'zod';
import { cleanText, fitsIn } from './text';

export const seatIdSchema = z.string().min(1).max(64);

/** The length of a decision's clock; null is untimed. */
export const secondsSchema = z.number().min(5).max(300).nullable();

/** A note or a chat line, cleaned. */
export const lineSchema = z
  .string()
  .overwrite(cleanText)
  .refine((text) => text !== '', 'Write something first')
  .refine((text) => fitsIn(text, 280), 'Use at most 280 characters');
