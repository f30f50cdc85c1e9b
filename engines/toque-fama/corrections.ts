import { type Clue, lengthOfLog } from './digits.ts';
import { allSecrets, pack, scoreNumber, scorePacked } from './secrets.ts';

/** For a log that no secret fits: the indices of the answers whose correction alone would mend it. */
export function answersToCorrect(log: readonly Clue[]): number[] {
  const answers = log.map((clue) => [pack(clue.guess), scoreNumber(clue)]);
  const suspects = new Set<number>();
  for (const secret of allSecrets(lengthOfLog(log))) {
    const isWrong = ([guess, answer]: readonly number[]): boolean => scorePacked(secret, guess) !== answer;
    const first = answers.findIndex(isWrong);
    if (first >= 0 && !answers.some((answer, index) => index > first && isWrong(answer))) suspects.add(first);
  }
  return [...suspects].sort((one, other) => one - other);
}
