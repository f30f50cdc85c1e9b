import { count, sum } from '../../engines/lists.ts';
import { type Digits, type Length, type LogEntry, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import { allSecrets, pack, scorePacked } from '../../engines/toque/secrets.ts';

/** More than any code breaker needs; it only keeps a broken one from looping. */
const MOST_TURNS = 20;

/** Plays a code breaker against every secret, a turn at a time. Secrets that share a log share the question. */
export function playEverySecret(
  guessesFor: (logs: LogEntry[][]) => Digits[],
  length: Length = USUAL_LENGTH,
): {
  secretsByGuesses: number[];
  total: number;
  average: number;
} {
  const secretsByGuesses: number[] = [];
  let open = [{ log: [] as LogEntry[], secrets: allSecrets(length) }];
  while (open.length > 0 && secretsByGuesses.length < MOST_TURNS) {
    const guesses = guessesFor(open.map(({ log }) => log));
    secretsByGuesses.push(count(open, ({ secrets }, index) => secrets.includes(pack(guesses[index]))));
    open = open.flatMap(({ log, secrets }, index) => {
      const guess = guesses[index];
      const packed = pack(guesses[index]);
      const answers = secrets.map((secret) => scorePacked(secret, packed));
      return [...new Set(answers)]
        .filter((answer) => answer !== guess.length)
        .map((answer) => ({
          log: [...log, { guess, toques: Math.floor(answer / 6), famas: answer % 6 }],
          secrets: secrets.filter((_, at) => answers[at] === answer),
        }));
    });
  }
  const total = sum(secretsByGuesses.map((secrets, turn) => secrets * (turn + 1)));
  return { secretsByGuesses, total, average: total / allSecrets(length).length };
}
