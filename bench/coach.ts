import fs from 'node:fs';
import { count, range, sum } from '../engines/lists.ts';
import type { Board } from '../engines/voltorb/board.ts';
import { type Advice, advise, type Effort } from '../engines/voltorb/coach/advice.ts';
import type { Goal } from '../engines/voltorb/coach/goals.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import { positionOf } from '../engines/voltorb/coach/position.ts';
import { type Study, study } from '../engines/voltorb/coach/study.ts';
import { deal, isForeign, levelOfBoard } from '../engines/voltorb/deal.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { startRound } from '../engines/voltorb/play.ts';
import { endingOf } from '../engines/voltorb/round.ts';
import { boardOf, flip, must, seeded } from '../test/support/boards.ts';
import { OUT_OF_TIME, openingOf, plainBoards, plainValues } from '../test/support/plain-search.ts';
import { heading, mean, ms, percent, quantile, report, timed } from './report.ts';

const BUDGET_MS = 1000;
const PLAIN_SEARCH_MS = 250;
const BOARDS_PER_LEVEL = 10;
const ROUNDS_PER_LEVEL = 300;

interface Subject {
  readonly board: Board;
  readonly level: number;
  /** Another solver's win chance and time, where the file gives them. */
  readonly win?: number;
  readonly peerMs?: number;
}

/** One board a line, as `trigal deal` prints it, and optionally its level, win chance and another solver's milliseconds. */
function readSubjects(file: string): Subject[] {
  const rows = fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const subjects = rows
    .filter(([text]) => /^([O123]{5}-){4}[O123]{5}$/.test(text))
    .map(([text, ...figures]) => {
      const board = boardOf(text);
      const [level = levelOfBoard(board), win, peerMs] = figures.map(Number);
      return { board, level, win, peerMs };
    });
  if (subjects.length === 0) throw new Error(`${file} has no boards such as O2211-11OO1-11111-O2111-OO113.`);
  return subjects;
}

function effortOf(memo: Memo, budget: number): Effort {
  const deadline = performance.now() + budget;
  return { memo, shouldStop: () => performance.now() > deadline };
}

function studyOf({ board, level }: Subject): Study {
  return must(study(openingOf(board, level, isForeign(board, level))));
}

/** From nothing: an empty memo, and the odds counted in the time. */
function solveAfresh(subject: Subject, goal: Goal, memo: Memo, budget: number): [Advice, number] {
  memo.clear();
  const effort = effortOf(memo, budget);
  return timed(() => advise(studyOf(subject), goal, effort));
}

function plainWin(subject: Subject): [number, number] | null {
  const deadline = performance.now() + PLAIN_SEARCH_MS;
  try {
    return timed(() =>
      Math.max(...plainValues(plainBoards(studyOf(subject).position), 'win', () => performance.now() > deadline)),
    );
  } catch (thrown) {
    if (thrown !== OUT_OF_TIME) throw thrown;
    return null;
  }
}

export function benchCoach(file?: string): void {
  const subjects: Subject[] = file
    ? readSubjects(file)
    : LEVELS.flatMap((level) =>
        seeded(level, (dice) => range(BOARDS_PER_LEVEL).map(() => ({ board: deal(level, dice), level }))),
      );
  heading(
    `The coach on ${subjects.length} ${file ? 'boards from the file' : 'seeded boards'}: first move, one thread, empty memo`,
  );
  const memo = new Memo();
  const odds = subjects.map((subject) => timed(() => studyOf(subject))[1]);
  report('odds', `median ${ms(quantile(odds, 0.5))}, worst ${ms(Math.max(...odds))}`, [
    '10 and 100 ms',
    quantile(odds, 0.5) < 10 && Math.max(...odds) < 100,
  ]);

  const results = subjects.map((subject) => {
    const [exact, time] = solveAfresh(subject, 'win', memo, Number.POSITIVE_INFINITY);
    const [quick, quickTime] = time <= BUDGET_MS ? [exact, time] : solveAfresh(subject, 'win', memo, BUDGET_MS);
    const played =
      quick.proven || quick.best === 'cash-out'
        ? exact
        : advise(studyOf(subject), 'win', effortOf(memo, Number.POSITIVE_INFINITY), quick.best);
    const boundsHold = quick.value <= exact.value + 1e-9 && quick.upper >= exact.value - 1e-9;
    return { subject, exact, time, quickTime, boundsHold, givenAway: Math.max(0, exact.value - played.value) };
  });
  const times = results.map(({ time }) => time);
  const inTime = count(times, (time) => time <= BUDGET_MS) / times.length;
  report(
    'every best move proven',
    `${(sum(times) / 1000).toFixed(1)} s in all, median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`,
  );
  const peer = sum(subjects.map(({ peerMs }) => peerMs ?? 0));
  // This target is set for the collection that another solver was timed on, which mixes all levels.
  report('proven within a second', percent(inTime), peer > 0 ? ['90%', inTime >= 0.9] : undefined);
  if (peer > 0)
    report('share of the other solver’s time', `${percent(sum(times) / peer)} of ${(peer / 1000).toFixed(0)} s`, [
      '50%',
      sum(times) <= peer / 2,
    ]);
  const checked = results.filter(({ subject }) => subject.win !== undefined);
  const wrong = count(checked, ({ subject, exact }) => Math.abs(exact.value - (subject.win ?? 0)) > 1e-8);
  if (checked.length > 0)
    report('win chances that differ from the file’s', `${wrong} of ${checked.length}`, ['0', wrong === 0]);

  const [slowest, givenAway] = [
    Math.max(...results.map(({ quickTime }) => quickTime)),
    100 * mean(results.map((result) => result.givenAway)),
  ];
  report('one-second budget: slowest answer', ms(slowest), ['1.2 s', slowest <= 1200]);
  report('one-second budget: points given away', `${givenAway.toFixed(4)} on average`, ['0.2', givenAway < 0.2]);
  const broken = count(results, ({ boundsHold }) => !boundsHold);
  report('one-second budget: bounds that were false', String(broken), ['0', broken === 0]);
  const coins = subjects.map((subject) => solveAfresh(subject, 'coins', memo, BUDGET_MS));
  report(
    'goal coins, one-second budget',
    `${percent(count(coins, ([{ proven }]) => proven) / coins.length)} proven, slowest ${ms(Math.max(...coins.map(([, time]) => time)))}`,
  );
  const resident = process.resourceUsage().maxRSS / 1000;
  report('most resident memory', `${resident.toFixed(0)} MB`, ['512 MB', resident <= 512]);

  const compared = results.flatMap((result) => {
    const plain = plainWin(result.subject);
    return plain ? [{ ...result, plainValue: plain[0], plainTime: plain[1] }] : [];
  });
  const differing = count(compared, ({ exact, plainValue }) => Math.abs(exact.value - plainValue) > 1e-9);
  const totals = `plain ${ms(sum(compared.map(({ plainTime }) => plainTime)))}, coach ${ms(sum(compared.map(({ time }) => time)))}, ${differing} differ`;
  report(`the ${compared.length} that the plain search ends in ${PLAIN_SEARCH_MS} ms`, totals, ['0', differing === 0]);
}

/** Plays a round as the coach advises. Returns its opening advice, and whether it won. */
function playByAdvice(board: Board, level: number, memo: Memo): { opening: Advice; won: boolean } {
  const ask = (round: ReturnType<typeof startRound>): Advice =>
    advise(must(study(positionOf(round))), 'win', effortOf(memo, BUDGET_MS));
  let round = startRound({ board, level });
  const opening = ask(round);
  for (let { best } = opening; best !== 'cash-out'; { best } = ask(round)) {
    round = must(flip(round, best));
    if (endingOf(round)) break;
  }
  return { opening, won: endingOf(round) === 'won' };
}

export function benchWinRates(): void {
  const rounds = ROUNDS_PER_LEVEL;
  heading(`Win rates: ${rounds} seeded rounds a level, played by the coach with one second a move`);
  const memo = new Memo();
  for (const level of LEVELS) {
    const played = seeded(100 + level, (dice) => range(rounds).map(() => playByAdvice(deal(level, dice), level, memo)));
    const chances = played.map(({ opening }) => opening.value);
    const [expected, won] = [mean(chances), count(played, (round) => round.won) / rounds];
    const spread = Math.sqrt(mean(chances.map((chance) => (chance - expected) ** 2)) / rounds);
    const noise = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance)))) / rounds;
    const figures = `computed ${percent(expected)} ± ${(100 * spread).toFixed(1)}, won ${percent(won)}, ${percent(count(played, ({ opening }) => opening.proven) / rounds)} proven`;
    report(`level ${level}`, figures, ['agreement within 3σ', Math.abs(won - expected) <= 3 * noise]);
  }
}
