import { range } from '../engines/lists.ts';
import { throwAgainst } from '../engines/rpsls/play.ts';
import { type Clue, type Code, cluesOf, randomCode } from '../engines/toque-fama/codes.ts';
import { crack } from '../engines/toque-fama/master.ts';
import { computerGuess } from '../engines/toque-fama/opponents.ts';
import { formatHistory } from '../src/persistence/companion-format.ts';
import { must, seeded } from '../test/support/boards.ts';
import { playEverySecret } from '../test/support/master-tree.ts';
import { PLAYERS, playAdaptive } from '../test/support/rpsls-players.ts';
import { heading, mean, ms, report, timed } from './report.ts';

export function benchToque(): void {
  heading('Toque y Fama: the master against all 30,240 secrets');
  let slowest = 0;
  const timedCrack = (log: Clue[]): Code => {
    const [cracked, time] = timed(() => crack(log));
    slowest = Math.max(slowest, time);
    return must(cracked).guess;
  };
  const { secretsByGuesses, average } = playEverySecret((logs) => logs.map(timedCrack));
  for (const [index, secrets] of secretsByGuesses.entries()) report(`found at guess ${index + 1}`, String(secrets));
  report('average, and most', `${average.toFixed(4)}, ${secretsByGuesses.length}`, [
    '5.72 and 8',
    average <= 5.72 && secretsByGuesses.length <= 8,
  ]);
  report('slowest reply in its own games', ms(slowest), ['200 ms', slowest < 200]);
  seeded(1, (dice) =>
    range(300).map((n) =>
      timedCrack(
        cluesOf(
          randomCode(dice),
          range(1 + (n % 3)).map(() => randomCode(dice)),
        ),
      ),
    ),
  );
  report('slowest, with 300 random logs too', ms(slowest), ['200 ms', slowest < 200]);

  for (const strength of ['easy', 'normal'] as const) {
    const lengths = seeded(1, (dice) =>
      range(1000).map(() => {
        const [secret, guesses] = [randomCode(dice), [] as string[]];
        while (guesses.at(-1) !== secret) guesses.push(computerGuess(strength, cluesOf(secret, guesses), dice));
        return guesses.length;
      }),
    );
    report(`${strength}: average over 1,000 secrets`, mean(lengths).toFixed(2));
  }
}

const LEAST_NET_WINS: Record<string, number> = {
  'one repeated move': 950,
  'a cycle': 900,
  'beats its last move': 800,
  'beats its last move, either way': 800,
};
const SEEDS = 10;
/** Three standard deviations of the mean net wins of random play. */
const NOISE = 3 * Math.sqrt((0.8 * 1000) / SEEDS);

export function benchRpsls(): void {
  heading(`The adaptive opponent: net wins in 1,000 rounds, over ${SEEDS} seeds`);
  for (const [name, player] of Object.entries(PLAYERS)) {
    const nets = range(SEEDS)
      .map((seed) => seeded(seed, (dice) => playAdaptive(player, 1000, dice)).tally)
      .map(({ won, lost }) => lost - won);
    const least = LEAST_NET_WINS[name];
    const target: [string, boolean] = least
      ? [String(least), Math.min(...nets) >= least]
      : [`0 ± ${NOISE.toFixed(0)}`, Math.abs(mean(nets)) <= NOISE];
    report(`against ${name}`, `mean ${mean(nets).toFixed(0)}, least ${Math.min(...nets)}`, target);
  }
  for (const rounds of [1000, 10_000]) {
    seeded(1, (dice) => {
      const match = playAdaptive(PLAYERS.random, rounds, dice);
      const [, time] = timed(() => range(500).map(() => throwAgainst(match, 0, dice)));
      report(
        `after ${rounds} rounds`,
        `${(time / 500).toFixed(2)} ms a round, ${formatHistory(match.history).length} bytes of history`,
      );
    });
  }
}
