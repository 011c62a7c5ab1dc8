// What writers and guessers are handed, and the reading of what they hand back.
import { CHANNEL_IDS, CHANNELS, type ByChannel, type Channel } from '../../src/channels';
import type { Question } from './questions';
import type { Guess } from './worth';

export type Clues = ReadonlyMap<string, ByChannel<string>>;

/** As in Futures. */
const MOST_WORDS: ByChannel<number> = { where: 1, look: 1, do: 7 };

const CHANNEL_RULES = `- WHERE, one word: a place or setting where the object is normally found. Not an action, a use, a
  body part or what it looks like.
- LOOK, one word: its visible shape, colour, parts or material. Not its purpose or place.
- DO, up to seven words: an ordinary use of it or action with it. Not a synonym, or a definition
  that only renames it.`;

export function writerSheet(objects: readonly string[]): string {
  return `You are writing clues in a cooperative party game. A teammate must pick your object out of six,
which you cannot see, and may be shown just one of your clues. Help them as well as you can.

${CHANNEL_RULES}

No clue may hold the object's name, a word that contains its spelling, a translation, its initials,
a rhyme or a spelling hint. Clues are sincere and true of an ordinary example of the object.

Take each object by itself. Write answers.txt beside this file, a line for each object:

object | WHERE | LOOK | DO

${objects.join('\n')}
`;
}

export function guesserSheet(questions: readonly Question[], clues: Clues): string {
  const lines = questions.map(({ board, target, showing }, index) => {
    const shown: Channel[] = showing === 'both' ? ['where', 'look'] : [showing];
    const texts = shown.map((each) => `${CHANNELS[each].name}: ${cluesFor(target, clues)[each]}`);
    return `${index + 1} | ${board.objects.join(', ')} | ${texts.join('; ')}`;
  });
  return `You are guessing in a cooperative party game. Each line has six objects and a clue or two to one
of them. The clue's writer saw that object alone, not the other five.

${CHANNEL_RULES}

Name the likeliest object. Say "sure" if you would guess now, and "unsure" if you would sooner pay
for another clue: a right guess is 5 points, and another clue costs 1 or 2. Every line's object was
drawn afresh, so lines with the same six objects say nothing about each other.

Take each line by itself. Write answers.txt beside this file, a line for each:

number | object | sure or unsure

${lines.join('\n')}
`;
}

export function cluesFor(object: string, clues: Clues): ByChannel<string> {
  const found = clues.get(object);
  if (!found) throw new Error(`Nobody wrote clues for “${object}”.`);
  return found;
}

function rowsOf(answers: string): string[][] {
  const lines = answers.replaceAll("'", '’').split('\n');
  return lines.map((line) => line.split('|').map((cell) => cell.trim()));
}

export function readClues(answers: string): Clues {
  return new Map(
    rowsOf(answers)
      .filter(([object]) => object !== '' && object !== 'object')
      .map(([object = '', where = '', look = '', use = '']) => [object, { where, look, do: use }]),
  );
}

/** The clues that must go back to their writer: empty, too long, or naming the object. */
export function faultyClues(clues: Clues): string[] {
  return [...clues].flatMap(([object, slips]) =>
    CHANNEL_IDS.filter((channel) => {
      const text = slips[channel].toLowerCase();
      const namesIt = ` ${text} `.includes(` ${object.toLowerCase()} `);
      return text === '' || text.split(/\s+/).length > MOST_WORDS[channel] || namesIt;
    }).map((channel) => `${object}, ${CHANNELS[channel].name}: “${slips[channel]}”`),
  );
}

export function readGuesses(answers: string, questions: readonly Question[]): [Question, Guess][] {
  const rows = new Map(rowsOf(answers).map(([number, ...cells]) => [Number(number), cells]));
  return questions.map((question, index) => {
    const [named = '', certainty = ''] = rows.get(index + 1) ?? [];
    const object = question.board.objects.find((it) => it.toLowerCase() === named.toLowerCase());
    if (object === undefined || !['sure', 'unsure'].includes(certainty)) {
      throw new Error(`Answer ${index + 1} needs an object of its board, and sure or unsure.`);
    }
    return [question, { object, sure: certainty === 'sure' }];
  });
}
