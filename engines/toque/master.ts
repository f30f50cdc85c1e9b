import { fail, ok, type Result } from '../result.ts';
import { bookOf } from './books.ts';
import { DIGITS, type Digits, entriesOf, type Length, type LogEntry, lengthOfLog } from './digits.ts';
import { rankGuesses } from './guess-ranking.ts';
import { type Contradiction, digitSetOf, pack, scoreNumber, secretsLeft, unpack } from './secrets.ts';

export interface Crack {
  readonly remaining: number;
  readonly guess: Digits;
}

function bookGuess(log: readonly LogEntry[], length: Length): Digits | undefined {
  const book = bookOf(length);
  let answers = '';
  for (const entry of log) {
    if (book[answers] !== entry.guess) return undefined;
    answers += scoreNumber(entry).toString(36);
  }
  return book[answers];
}

/** How many secrets fit the log, and the master's next guess. The same log always gets the same guess. */
export function crack(log: readonly LogEntry[], length = lengthOfLog(log)): Result<Crack, Contradiction> {
  // The digits are renamed so that the first guess is the book's. `rankGuesses` must get the renamed digits too: the
  // book omits the positions that it gets right, and its ties depend on which digits are lowest.
  const opening = log[0]?.guess ?? '';
  const names = [...opening, ...DIGITS.filter((digit) => !opening.includes(digit))];
  const asInBook = log.map((entry) => ({
    ...entry,
    guess: entry.guess.replace(/\d/g, (digit) => String(names.indexOf(digit))),
  }));
  const secrets = secretsLeft(asInBook, length);
  if (!secrets.ok) return fail({ ...secrets.error, entry: log[secrets.error.index] });
  const tried = asInBook.reduce((set, { guess }) => set | digitSetOf(pack(guess)), 0);
  const guess = bookGuess(asInBook, length) ?? unpack(rankGuesses(secrets.value, tried)[0]);
  return ok({ remaining: secrets.value.length, guess: guess.replace(/\d/g, (digit) => names[Number(digit)]) });
}

/** An ending asks for it in every frame. */
let lastPar = { secret: '', par: 0 };

/** Par: how many guesses the master takes to find this secret. */
export function parOf(secret: Digits): number {
  if (lastPar.secret === secret) return lastPar.par;
  const guesses: Digits[] = [];
  while (guesses.at(-1) !== secret) {
    const next = crack(entriesOf(secret, guesses), secret.length);
    guesses.push(next.ok ? next.value.guess : secret);
  }
  lastPar = { secret, par: guesses.length };
  return lastPar.par;
}
