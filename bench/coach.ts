import { count, range, sum } from '../engines/lists.ts';
import type { Board } from '../engines/voltorb/board.ts';
import { type Advice, Adviser } from '../engines/voltorb/coach/advice.ts';
import type { Goal } from '../engines/voltorb/coach/goals.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import { type Study, study } from '../engines/voltorb/coach/study.ts';
import { deal, isForeign, levelOfBoard } from '../engines/voltorb/deal.ts';
import { LEVELS } from '../engines/voltorb/kinds.ts';
import { boardOf, must, seeded } from '../test/support/boards.ts';
import { OUT_OF_TIME, openingOf, plainValues } from '../test/support/plain-search.ts';
import { after, heading, mean, ms, percent, quantile, report, reportPeakMemory, timed } from './measuring.ts';

const BUDGET_MS = 1000;
/** For the goal `career`, a board not proven in this time is left out of the figure for value given away. */
const LONGEST_PROOF_MS = 10_000;
const PLAIN_SEARCH_MS = 250;
const BOARDS_PER_LEVEL = 10;

interface Subject {
  readonly board: Board;
  readonly level: number;
  /** Another solver's chance and time, where the file gives them. */
  readonly chance?: number;
  readonly peerMs?: number;
}

/** One board a line, as `trigal deal` prints it, and optionally its level, chance and another solver's milliseconds. */
function readSubjects(text: string): Subject[] {
  const rows = text.split('\n').map((line) => line.trim().split(/\s+/));
  const subjects = rows
    .filter(([board]) => /^([O123]{5}-){4}[O123]{5}$/.test(board))
    .map(([written, ...figures]) => {
      const board = boardOf(written);
      const [level = levelOfBoard(board), chance, peerMs] = figures.map(Number);
      return { board, level, chance, peerMs };
    });
  if (subjects.length === 0) throw new Error('The file has no boards such as O2211-11OO1-11111-O2111-OO113.');
  return subjects;
}

function studyOf({ board, level }: Subject): Study {
  return must(study(openingOf(board, level, isForeign(board, level))));
}

/** Solves with an empty memo. The time includes working out the odds. */
function solveAfresh(subject: Subject, goal: Goal, memo: Memo, budget = Number.POSITIVE_INFINITY): [Advice, number] {
  memo.clear();
  const shouldStop = after(budget);
  return timed(() => new Adviser(studyOf(subject), goal, memo).best({ shouldStop }));
}

function reportAgainstPeer(results: readonly { subject: Subject; exact: Advice; time: number }[], share: number): void {
  const peer = sum(results.map(({ subject }) => subject.peerMs ?? 0));
  if (peer === 0) return;
  const time = sum(results.map((result) => result.time));
  report('share of the other solver’s time', `${percent(time / peer)} of ${(peer / 1000).toFixed(1)} s`, [
    percent(share),
    time <= share * peer,
  ]);
  const wrong = count(results, ({ subject, exact }) => Math.abs(exact.value - (subject.chance ?? 0)) > 1e-8);
  report('chances that differ from the file’s', `${wrong} of ${results.length}`, ['0', wrong === 0]);
}

function benchKeep(subjects: readonly Subject[], memo: Memo): void {
  heading(`Goal keep on ${subjects.length} boards`);
  const results = subjects.map((subject) => {
    const [exact, time] = solveAfresh(subject, 'keep', memo);
    // Level 1 is always kept, so its chance is 1, even if the file's solver requires a flip there and gives less.
    return { subject: subject.level === 1 ? { ...subject, chance: 1 } : subject, exact, time };
  });
  report('every best move proven', ms(sum(results.map(({ time }) => time))));
  reportAgainstPeer(results, 0.25);
}

/** Returns each board's best advice and its time. */
function benchGoal(
  subjects: readonly Subject[],
  goal: 'win' | 'career',
  memo: Memo,
): { subject: Subject; exact: Advice; time: number }[] {
  heading(`Goal ${goal} on ${subjects.length} boards: first move, one thread, empty memo`);
  const longest = goal === 'win' ? Number.POSITIVE_INFINITY : LONGEST_PROOF_MS;
  const results = subjects.map((subject) => {
    const [exact, time] = solveAfresh(subject, goal, memo, longest);
    if (time <= BUDGET_MS) return { subject, exact, time, quickTime: time, boundsHold: true, givenAway: 0 };
    const adviser = new Adviser(studyOf(subject), goal, memo);
    const [quick, quickTime] = solveAfresh(subject, goal, new Memo(20), BUDGET_MS);
    const boundsHold = quick.value <= exact.upper + 1e-9 && quick.upper >= exact.value - 1e-9;
    const worthOfQuickMove = (): number => {
      if (quick.best === exact.best) return exact.value;
      if (quick.best === 'cash-out') return quick.value;
      return adviser.afterFlip(quick.best, { shouldStop: after(longest) }).value;
    };
    const worth = worthOfQuickMove();
    return { subject, exact, time, quickTime, boundsHold, givenAway: Math.max(0, 1 - worth / exact.value) };
  });
  const proven = results.filter(({ exact }) => exact.proven);
  const times = results.map(({ time }) => time);
  report(
    `${proven.length} best moves proven`,
    `${(sum(times) / 1000).toFixed(1)} s in all, median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`,
  );
  const inTime = count(times, (time) => time <= BUDGET_MS) / times.length;
  const wanted = goal === 'win' ? 0.9 : 0.6;
  report('proven within a second', percent(inTime), [percent(wanted), inTime >= wanted]);
  const slowest = Math.max(...results.map(({ quickTime }) => quickTime));
  report('one-second budget: slowest answer', ms(slowest), ['1.1 s', slowest <= 1100]);
  const givenAway = mean(proven.map((result) => result.givenAway));
  report('one-second budget: share of the value given away', `${(100 * givenAway).toFixed(4)}%`, [
    '0.5%',
    givenAway < 0.005,
  ]);
  const broken = count(results, ({ boundsHold }) => !boundsHold);
  report('one-second budget: bounds that were false', String(broken), ['0', broken === 0]);
  return results;
}

/** The chance of a win by the plain search; `null` if that runs out of time. */
function plainWin(subject: Subject): number | null {
  try {
    return Math.max(...plainValues(studyOf(subject).position, 'win', after(PLAIN_SEARCH_MS)).flips);
  } catch (thrown) {
    if (thrown !== OUT_OF_TIME) throw thrown;
    return null;
  }
}

/**
 * Benchmarks the coach on seeded boards, or on a file's. The file's chances are for the goal `keep` if its header says
 * so, else for `win`.
 */
export function benchCoach(text?: string): void {
  const subjects: Subject[] = text
    ? readSubjects(text)
    : LEVELS.flatMap((level) =>
        seeded(level, (dice) => range(BOARDS_PER_LEVEL).map(() => ({ board: deal(level, dice), level }))),
      );
  const memo = new Memo();
  if (text && /^.*\bkeep\b/.test(text)) {
    benchKeep(subjects, memo);
    return;
  }
  const wins = benchGoal(subjects, 'win', memo);
  reportAgainstPeer(wins, 0.5);
  const oddsTimes = subjects.map((subject) => timed(() => studyOf(subject))[1]);
  const median = quantile(oddsTimes, 0.5);
  const worst = Math.max(...oddsTimes);
  report('odds', `median ${ms(median)}, worst ${ms(worst)}`, ['10 and 100 ms', median < 10 && worst < 100]);
  benchGoal(subjects, 'career', memo);
  reportPeakMemory();
  const differences: number[] = [];
  for (const { subject, exact } of wins) {
    const chance = plainWin(subject);
    if (chance !== null) differences.push(Math.abs(chance - exact.value));
  }
  const differing = count(differences, (difference) => difference > 1e-9);
  report(`the ${differences.length} that the plain search ends in ${PLAIN_SEARCH_MS} ms`, `${differing} differ`, [
    '0',
    differing === 0,
  ]);
}
