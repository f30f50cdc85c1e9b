import { ok, type Result } from '../result.ts';
import { type Clue, DIGITS, type Digits, lengthOfLog, USUAL_LENGTH } from './digits.ts';
import { rankGuesses } from './guess-ranking.ts';
import openingBook from './opening-book.json';
import { type Contradiction, digitSetOf, pack, scoreNumber, secretsLeft, unpack } from './secrets.ts';

/** The guess for each run of answers, one character an answer, from the opening 01234. See scripts/opening-book.ts. */
const BOOK: Readonly<Record<string, Digits | undefined>> = openingBook;

export interface Crack {
  readonly remaining: number;
  readonly guess: Digits;
}

/** Every opening is the book's with its digits renamed, so the book follows any first guess. */
function bookGuess(log: readonly Clue[]): Digits | undefined {
  const opening = log[0]?.guess ?? '';
  const names = [...opening, ...DIGITS.filter((digit) => !opening.includes(digit))];
  const guessAfter = (answers: string): Digits | undefined =>
    BOOK[answers]?.replace(/\d/g, (digit) => names[Number(digit)]);
  let answers = '';
  for (const clue of log) {
    if (guessAfter(answers) !== clue.guess) return undefined;
    answers += scoreNumber(clue).toString(36);
  }
  return guessAfter(answers);
}

/** How many secrets fit the log, and the master's next guess. The same log always gets the same guess. */
export function crack(log: readonly Clue[], length = lengthOfLog(log)): Result<Crack, Contradiction> {
  const secrets = secretsLeft(log, length);
  if (!secrets.ok) return secrets;
  const tried = log.reduce((set, { guess }) => set | digitSetOf(pack(guess)), 0);
  const booked = length === USUAL_LENGTH ? bookGuess(log) : undefined;
  return ok({ remaining: secrets.value.length, guess: booked ?? unpack(rankGuesses(secrets.value, tried)[0]) });
}
