import type { DailyAttempt } from '../game.ts';
import { DAILY_GAMES, type DailyGame } from '../games.ts';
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

export const NEW_DIARY: Diary = { voltorb: {}, toque: {} };

const monthOf = (day: Day): string => day.slice(0, -3);

export function resultOn(diary: Diary, game: DailyGame, day: Day): DayResult | null {
  const letter = diary[game][monthOf(day)]?.[partsOf(day)[2] - 1] ?? '.';
  return letter === '.' ? null : { won: /w/i.test(letter), onTime: /[WL]/.test(letter) };
}

export function withResult(diary: Diary, game: DailyGame, { day, onTime }: DailyAttempt, won: boolean): Diary {
  const date = partsOf(day)[2];
  const letters = [...(diary[game][monthOf(day)] ?? '').padEnd(date, '.')];
  const letter = (onTime ? 'LW' : 'lw')[Number(won)];
  return { ...diary, [game]: { ...diary[game], [monthOf(day)]: letters.with(date - 1, letter).join('') } };
}

/** The days that count toward a run, in order: those with a finished game that was begun on time. */
function daysInRuns(diary: Diary): Day[] {
  const days = DAILY_GAMES.flatMap((game) =>
    Object.entries(diary[game]).flatMap(([month, letters]) =>
      [...letters.matchAll(/[WL]/g)].map(({ index }) => `${month}-${String(index + 1).padStart(2, '0')}`),
    ),
  );
  return [...new Set(days)].sort();
}

/**
 * The present and the best run of days in a row. The present run lasts until a whole day is missed. It may include
 * the two days that can already have begun elsewhere. Later days were played with a wrong clock, and join it when they come.
 */
export function runsOf(diary: Diary, today: Day): { readonly present: number; readonly best: number } {
  const [yesterday, latest] = [addDays(today, -1), addDays(today, 2)];
  let [present, best, length, expected] = [0, 0, 0, ''];
  for (const day of daysInRuns(diary)) {
    length = day === expected ? length + 1 : 1;
    expected = addDays(day, 1);
    best = Math.max(best, length);
    if (day >= yesterday && day <= latest) present = Math.max(present, length);
  }
  return { present, best };
}
