import { z } from 'zod';
import { CARDS } from '../cards';
import {
  CLASSIC_TITLES,
  cleanNames,
  cleanQuestion,
  faultsInNames,
  OWN_NAME_LENGTH,
  QUESTION_LENGTH,
  questionFits,
  THEMES,
  type NameFault,
  type OwnNames,
} from './theme';

function inEnglish(fault: NameFault, names: OwnNames): string {
  if (fault.cause === 'long-name') return `Use at most ${OWN_NAME_LENGTH} characters`;
  const taken = names[fault.other] ?? CLASSIC_TITLES[fault.other];
  return `Choose another name: the card ${fault.other} is already called “${taken}”`;
}

export const themeSettings = {
  theme: z.enum(THEMES),
  names: z
    .partialRecord(z.enum(CARDS), z.string())
    .overwrite(cleanNames)
    .superRefine((names, context) => {
      for (const fault of faultsInNames(names))
        context.addIssue({ code: 'custom', path: [fault.card], message: inEnglish(fault, names) });
    })
    .describe(`The own theme’s names, all different, of up to ${OWN_NAME_LENGTH} characters`),
  question: z
    .string()
    .nullable()
    .overwrite(cleanQuestion)
    .refine(questionFits, `Use at most ${QUESTION_LENGTH} characters`)
    .describe(`The own theme’s question, of up to ${QUESTION_LENGTH} characters`),
};
