import type { Card, DailyAttempt } from '../game.ts';
import type { DailyGame } from '../games.ts';
import { range } from '../lists.ts';
import { memoised } from '../memoised.ts';
import { addDays, type Day, partsOf } from './dates.ts';

export interface DayResult {
  readonly won: boolean;
  readonly onTime: boolean;
}

/**
 * Each game's results by month, such as `2026-12`. A month is one letter a day, to keep the save small: W won, L lost,
 * lower case if begun late, and `.` not played.
 */
export type Diary = Readonly<Record<DailyGame, Readonly<Record<string, string>>>>;

type Months = Diary[DailyGame];

export const NEW_DIARY: Diary = { voltorb: {}, toque: {} };

const monthOf = (day: Day): string => day.slice(0, -3);

export function resultOn(diary: Diary, game: DailyGame, day: Day): DayResult | null {
  const [, , date] = partsOf(day);
  const letter = diary[game][monthOf(day)]?.[date - 1] ?? '.';
  return letter === '.' ? null : { won: /w/i.test(letter), onTime: /[WL]/.test(letter) };
}

function letterOf({ won, onTime }: DayResult): string {
  const letter = won ? 'W' : 'L';
  return onTime ? letter : letter.toLowerCase();
}

export function withResult(diary: Diary, game: DailyGame, { day, onTime }: DailyAttempt, won: boolean): Diary {
  const month = monthOf(day);
  const [, , date] = partsOf(day);
  const letters = [...(diary[game][month] ?? '').padEnd(date, '.')];
  letters[date - 1] = letterOf({ won, onTime });
  return { ...diary, [game]: { ...diary[game], [month]: letters.join('') } };
}

/** The days on which any of the games has one of these letters, in order. */
function daysWith(games: readonly Months[], wanted: RegExp): Day[] {
  const days = games.flatMap((months) =>
    Object.entries(months).flatMap(([month, letters]) =>
      [...letters.matchAll(wanted)].map(({ index }) => `${month}-${String(index + 1).padStart(2, '0')}`),
    ),
  );
  return [...new Set(days)].sort();
}

/** For each of the days, the length of the run that it ends. */
function runsAlong(days: readonly Day[]): number[] {
  const runs: number[] = [];
  for (const [index, day] of days.entries()) {
    const continuesRun = index > 0 && day === addDays(days[index - 1], 1);
    runs.push(continuesRun ? runs[index - 1] + 1 : 1);
  }
  return runs;
}

/** It goes over every day ever played, and a menu asks for it at each key. So does `recordOfMonths`. */
const runsIn = memoised((diary: Diary): { readonly byLastDay: ReadonlyMap<Day, number>; readonly longest: number } => {
  const days = daysWith(Object.values(diary), /[WL]/g);
  const runs = runsAlong(days);
  return { byLastDay: new Map(days.map((day, index) => [day, runs[index]])), longest: Math.max(0, ...runs) };
});

/** The days in a row up to that day. A day counts if it has a finished game that was begun on time. */
export function runUpTo(diary: Diary, day: Day): number {
  return runsIn(diary).byLastDay.get(day) ?? 0;
}

export function longestRun(diary: Diary): number {
  return runsIn(diary).longest;
}

type DailyRecord = Readonly<Record<'played' | 'won' | 'bestRun', number>>;

const recordOfMonths = memoised((months: Months): DailyRecord => {
  const played = daysWith([months], /[wl]/gi);
  const won = daysWith([months], /w/gi);
  const wonOnTime = daysWith([months], /W/g);
  return { played: played.length, won: won.length, bestRun: Math.max(0, ...runsAlong(wonOnTime)) };
});

/** One game's days. Its best run is of days won on time. */
export function recordOf(diary: Diary, game: DailyGame): DailyRecord {
  return recordOfMonths(diary[game]);
}

/** The last bar of a spread holds all that are beyond it. */
export const SPREAD_BARS = 10;
export const NO_SPREAD: readonly number[] = range(SPREAD_BARS).fill(0);

/** A secret's bar is its guesses, from one. A board's is its hints and risky flips, from none. */
export function barOf({ guesses, hints = 0, risks = 0 }: Partial<Card>): number {
  return Math.min(SPREAD_BARS - 1, guesses === undefined ? hints + risks : guesses - 1);
}

/**
 * The present and the best run of days in a row. The present run lasts until a whole day is missed. It may include
 * the two days that can already have begun elsewhere. Later days were played with a wrong clock, and join the run when
 * they come.
 */
export function runsOf(diary: Diary, today: Day): { readonly present: number; readonly best: number } {
  const alive = [-1, 0, 1, 2].map((offset) => runUpTo(diary, addDays(today, offset)));
  return { present: Math.max(...alive), best: longestRun(diary) };
}
