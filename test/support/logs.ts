import { range } from '../../engines/lists.ts';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import { entriesOf, type Length, type LogEntry, randomSecret } from '../../engines/toque/digits.ts';
import { allSecrets, narrow, unpack } from '../../engines/toque/secrets.ts';
import { must, seeded } from './boards.ts';

/** From `12345=2/1 67890=2/0`, of any length. */
export function logOf(text: string): LogEntry[] {
  return text.split(' ').map((entry) => must(parseAnswer(entry, undefined, entry.indexOf('='))));
}

/** The log after each guess but the last, in games where every guess is a random secret that still fits. */
export function logsAlongPlay(length: Length, games: number): LogEntry[][] {
  return seeded(length, (dice) =>
    range(games).flatMap(() => {
      const secret = randomSecret(dice, length);
      const log: LogEntry[] = [];
      for (let left = allSecrets(length); log.at(-1)?.guess !== secret; left = narrow(left, log[log.length - 1]))
        log.push(...entriesOf(secret, [unpack(left[dice(left.length)])]));
      return range(log.length - 1).map((last) => log.slice(0, last + 1));
    }),
  );
}
