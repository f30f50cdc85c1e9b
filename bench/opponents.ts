import { CAREER } from '../engines/game.ts';
import { count, range } from '../engines/lists.ts';
import { type Dice, pick } from '../engines/random.ts';
import { type Format, FREE_PLAY, TARGETS } from '../engines/rpsls/match.ts';
import { MOVES, type Move, rpsls, type Throw } from '../engines/rpsls/moves.ts';
import { bestReplies, computerMove, OPPONENTS } from '../engines/rpsls/opponents.ts';
import { throwAgainst } from '../engines/rpsls/play.ts';
import { LADDER } from '../engines/rpsls/rivals.ts';
import { type Digits, entriesOf, LENGTHS, type Length, type LogEntry, randomSecret } from '../engines/toque/digits.ts';
import { crack } from '../engines/toque/master.ts';
import { computerGuess } from '../engines/toque/opponents.ts';
import { allSecrets } from '../engines/toque/secrets.ts';
import { storedRecord } from '../src/persistence/stored-games.ts';
import { must, seeded } from '../test/support/boards.ts';
import { reader, shareWon } from '../test/support/ladder-players.ts';
import { playEverySecret } from '../test/support/master-tree.ts';
import { falseAlarmIn, PLAYERS, playAdaptive } from '../test/support/rpsls-players.ts';
import { heading, mean, ms, percent, report, timed } from './measuring.ts';

/** For each length, the guesses that the master may take over all secrets, and for any one. */
const MASTER_TARGETS: Record<Length, { inAll: number; atMost: number }> = {
  3: { inAll: 3575, atMost: 7 },
  4: { inAll: 26_274, atMost: 7 },
  5: { inAll: 171_741, atMost: 8 },
};

function benchMaster(length: Length): void {
  heading(`Toque y Fama: the master against all ${allSecrets(length).length} secrets of ${length} digits`);
  let slowest = 0;
  const timedCrack = (log: LogEntry[]): Digits => {
    const [cracked, time] = timed(() => crack(log, length));
    slowest = Math.max(slowest, time);
    return must(cracked).guess;
  };
  const { secretsByGuesses, total, average } = playEverySecret((logs) => logs.map(timedCrack), length);
  const { inAll, atMost } = MASTER_TARGETS[length];
  report('found at each guess', secretsByGuesses.join(' '));
  report('guesses in all, and average', `${total}, ${average.toFixed(4)}`, [String(inAll), total <= inAll]);
  report('most guesses', String(secretsByGuesses.length), [String(atMost), secretsByGuesses.length <= atMost]);
  report('slowest reply in its own games', ms(slowest), ['100 ms', slowest < 100]);
  seeded(1, (dice) => {
    for (const index of range(300)) {
      const secret = randomSecret(dice, length);
      const guesses = range(1 + (index % 3)).map(() => randomSecret(dice, length));
      timedCrack(entriesOf(secret, guesses));
    }
  });
  report('slowest, with 300 random logs too', ms(slowest), ['100 ms', slowest < 100]);
}

export function benchToque(): void {
  for (const length of LENGTHS) benchMaster(length);
  heading('Toque y Fama: the other opponents, with five digits');
  for (const strength of ['easy', 'normal'] as const) {
    const lengths = seeded(1, (dice) =>
      range(1000).map(() => {
        const secret = randomSecret(dice);
        const guesses: Digits[] = [];
        while (guesses.at(-1) !== secret) guesses.push(computerGuess(strength, entriesOf(secret, guesses), dice));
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
  'knows its method': -100,
};
const SEEDS = 10;
/** Three standard deviations of the mean net wins of random play. */
const NOISE = 3 * Math.sqrt((0.8 * 1000) / SEEDS);

/** Pairs of a number of games and the rounds in each. The longest games outlast the opponent's memory. */
const FREE_GAMES = [
  [2000, 20],
  [1000, 100],
  [100, 1000],
] as const;
const MATCHES = 1000;

function benchHabits(): void {
  heading('Habits: games of random hands in which one is ever named');
  const measure = (what: string, format: Format, games: number, rounds: number): void => {
    const alarms = seeded(1, (dice) => count(range(games), () => falseAlarmIn(format, rounds, dice) !== null));
    report(what, `${percent(alarms / games)} of ${games}`, ['5%', alarms <= 0.05 * games]);
  };
  for (const opponent of OPPONENTS) {
    for (const target of TARGETS.filter((each) => each !== FREE_PLAY))
      measure(
        `a match to ${target}, ${opponent} opponent, read after each round`,
        { opponent, target },
        MATCHES,
        Number.POSITIVE_INFINITY,
      );
  }
  for (const [games, rounds] of FREE_GAMES)
    measure(`free play, read after each of ${rounds} rounds`, { opponent: 'random', target: FREE_PLAY }, games, rounds);
}

export function benchRpsls(): void {
  benchHabits();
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
      const stored = JSON.stringify(storedRecord({ game: 'rpsls', played: match, countsToward: CAREER }));
      report(`after ${rounds} rounds`, `${(time / 500).toFixed(2)} ms a round, ${stored.length} bytes of history`);
    });
  }
}

/** Each row has the rounds played, the target for net wins a round, and the number of seeds. */
const HUMAN_TARGETS = [
  [20, 0.22, 30],
  [50, 0.32, 10],
  [Number.POSITIVE_INFINITY, 0.43, 1],
] as const;

const NET_WIN = { won: 1, lost: -1, tied: 0 };

type Chooser = (history: readonly Throw[], dice: Dice) => Move;

/** The computer's result in each round against these hands: 1 for a win, and −1 for a loss. */
function netWinsAgainst(hands: readonly Move[], choose: Chooser, dice: Dice): number[] {
  const history: Throw[] = [];
  for (const player of hands) history.push({ player, computer: choose(history, dice) });
  return history.map(({ player, computer }) => NET_WIN[rpsls(computer, player)]);
}

/** `text` has one person a line, and a digit for each of their hands. */
export function benchPeople(text: string): void {
  const people = text
    .trim()
    .split(/\s+/)
    .map((line) => [...line].map((digit) => MOVES[Number(digit)]));
  heading(`The adaptive opponent: net wins a round against ${people.length} recorded people`);
  const counting: Chooser = (history, dice) =>
    pick(bestReplies(MOVES.map((hand) => 1 + count(history, ({ player }) => player === hand))), dice);
  const adaptive: Chooser = (history, dice) => computerMove('adaptive', history, dice);
  // Only ties between hands are left to the dice, so the seeds matter only in short games.
  for (const [rounds, least, seeds] of HUMAN_TARGETS) {
    const meanNetWins = (choose: Chooser): number => {
      const results = range(seeds).flatMap((seed) =>
        seeded(seed, (dice) => people.flatMap((hands) => netWinsAgainst(hands.slice(0, rounds), choose, dice))),
      );
      return mean(results);
    };
    const net = meanNetWins(adaptive);
    const counted = meanNetWins(counting);
    report(
      Number.isFinite(rounds) ? `first ${rounds} rounds` : 'all rounds',
      `${net.toFixed(3)}; counting hands ${counted.toFixed(3)}`,
      [String(least), net >= least],
    );
  }
}

export function benchLadder(): void {
  heading('The ladder: matches won against each rival, of 1,000');
  for (const name of LADDER) {
    const read = shareWon(name, reader, 1000);
    const lucky = shareWon(name, (_, dice) => pick(MOVES, dice), 1000);
    const stubborn = shareWon(name, () => MOVES[0], 1000);
    report(name, `by a reader ${percent(read)}, at random ${percent(lucky)}, with one hand ${percent(stubborn)}`, [
      '90% and 25%',
      read >= 0.9 && lucky <= 0.25,
    ]);
  }
}
