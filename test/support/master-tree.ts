import type { Clue } from '../../engines/toque-fama/codes.ts';
import { crack } from '../../engines/toque-fama/master.ts';
import { allSecrets, pack, type Secrets, scorePacked, WINNING_SCORE } from '../../engines/toque-fama/secrets.ts';

/** Plays the master against every secret. Secrets that share a log share the call, since the guess depends on it alone. */
export function masterDistribution(reply: typeof crack = crack): { secretsByGuesses: number[]; average: number } {
  const found: number[] = [];
  const visit = (log: Clue[], secrets: Secrets): void => {
    const cracked = reply(log);
    if (!cracked.ok) throw new Error('The master took a true log for a contradiction.');
    const { guess } = cracked.value;
    const packed = pack(guess);
    const answers = secrets.map((secret) => scorePacked(secret, packed));
    for (const answer of new Set(answers)) {
      if (answer === WINNING_SCORE) found[log.length] = (found[log.length] ?? 0) + 1;
      else
        visit(
          [...log, { guess, toques: Math.floor(answer / 6), famas: answer % 6 }],
          secrets.filter((_, index) => answers[index] === answer),
        );
    }
  };
  visit([], allSecrets());
  const secretsByGuesses = Array.from(found, (secrets) => secrets ?? 0);
  return {
    secretsByGuesses,
    average: secretsByGuesses.reduce((total, secrets, index) => total + secrets * (index + 1), 0) / allSecrets().length,
  };
}
