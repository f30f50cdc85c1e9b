import type { Game } from '../toque-fama/game.ts';
import type { Round } from '../voltorb/round.ts';
import { addDays, type Day, dayOf, partsOf } from './dates.ts';
import { DAILY_GAMES } from './games.ts';

export interface DailyAttempt {
  readonly day: Day;
  /** It was begun on its own day, whenever it ends. */
  readonly onTime: boolean;
}

export interface DayResult {
  readonly won: boolean;
  readonly onTime: boolean;
}

/** One game's daily attempts. */
export interface DailyBook<Played> {
  /** By `2026-12`, a letter a day, so that years of them stay small: W won, L lost, lower case if late, `.` not played. */
  readonly months: Readonly<Record<string, string>>;
  readonly waiting: readonly (DailyAttempt & { readonly played: Played })[];
}

export interface Diary {
  readonly voltorb: DailyBook<Round>;
  readonly toque: DailyBook<Game>;
}

const NEW_BOOK = { months: {}, waiting: [] };
export const NEW_DIARY: Diary = { voltorb: NEW_BOOK, toque: NEW_BOOK };

const monthOf = (day: Day): string => day.slice(0, -3);

export function resultOn({ months }: DailyBook<unknown>, day: Day): DayResult | null {
  const letter = months[monthOf(day)]?.[partsOf(day)[2] - 1] ?? '.';
  return letter === '.' ? null : { won: /w/i.test(letter), onTime: /[WL]/.test(letter) };
}

export function waitingOn<Played>(
  { waiting }: DailyBook<Played>,
  day: Day,
): DailyBook<Played>['waiting'][number] | undefined {
  return waiting.find((each) => each.day === day);
}

/** Takes in an attempt as it now is. `won` is `null` while it goes on. */
export function enterAttempt<Played>(
  book: DailyBook<Played>,
  { day, onTime }: DailyAttempt,
  played: Played,
  won: boolean | null,
): DailyBook<Played> {
  const waiting = book.waiting.filter((each) => each.day !== day);
  if (won === null) return { ...book, waiting: [...waiting, { day, onTime, played }] };
  const date = partsOf(day)[2];
  const letters = [...(book.months[monthOf(day)] ?? '').padEnd(date, '.')];
  const letter = (onTime ? 'LW' : 'lw')[Number(won)];
  return { waiting, months: { ...book.months, [monthOf(day)]: letters.with(date - 1, letter).join('') } };
}

/** The days on which either game was begun and, then or later, finished. In order. */
function daysKept(diary: Diary): Day[] {
  const days = DAILY_GAMES.flatMap((game) =>
    Object.entries(diary[game].months).flatMap(([month, letters]) => {
      const [year, number] = partsOf(`${month}-01`);
      return [...letters.matchAll(/[WL]/g)].map(({ index }) => dayOf(year, number, index + 1));
    }),
  );
  return [...new Set(days)].sort();
}

/** Days in a row. The present run holds until a whole day is missed, and a clock set back doesn't shorten it. */
export function runsOf(diary: Diary, today: Day): { readonly present: number; readonly best: number } {
  const runs: { last: Day; length: number }[] = [];
  for (const day of daysKept(diary)) {
    const run = runs.at(-1);
    if (run && addDays(run.last, 1) === day) Object.assign(run, { last: day, length: run.length + 1 });
    else runs.push({ last: day, length: 1 });
  }
  return {
    present: runs.find(({ last }) => last >= addDays(today, -1))?.length ?? 0,
    best: Math.max(0, ...runs.map(({ length }) => length)),
  };
}

/** The latest day that can be opened: today, or a later one that was begun before the clock went back. */
export function latestDay(diary: Diary, today: Day): Day {
  const begun = DAILY_GAMES.flatMap((game) => diary[game].waiting.map(({ day }) => day));
  return [...daysKept(diary), ...begun].reduce((latest, day) => (day > latest ? day : latest), today);
}
