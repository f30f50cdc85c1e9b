import { plainly } from '../characters.ts';
import { range, sum, wrap } from '../lists.ts';

/** A day of the calendar, in no time zone: `2026-12-25`. They sort as text. */
export type Day = string;

export function dayOf(year: number, month: number, date: number): Day {
  return [String(year).padStart(4, '0'), ...[month, date].map((part) => String(part).padStart(2, '0'))].join('-');
}

export function partsOf(day: Day): [year: number, month: number, date: number] {
  const [year, month, date] = day.split('-').map(Number);
  return [year, month, date];
}

export function daysInMonth(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** The year comes first, since any other order could be read in two ways. */
export function parseDay(input: string): Day | null {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(plainly(input));
  const [year, month, date] = parts?.slice(1).map(Number) ?? [];
  return year >= 1 && date >= 1 && date <= daysInMonth(year, month) ? dayOf(year, month, date) : null;
}

/** Days since 1 January of the year 1, which was a Monday. */
export function dayNumber(day: Day): number {
  const [year, month, date] = partsOf(day);
  const years = year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + sum(range(month - 1).map((each) => daysInMonth(year, each + 1))) + date - 1;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return wrap(dayNumber(day), 7);
}

export function addDays(day: Day, days: number): Day {
  let [year, month, date] = partsOf(day);
  date += days;
  while (date < 1) {
    [year, month] = month === 1 ? [year - 1, 12] : [year, month - 1];
    date += daysInMonth(year, month);
  }
  while (date > daysInMonth(year, month)) {
    date -= daysInMonth(year, month);
    [year, month] = month === 12 ? [year + 1, 1] : [year, month + 1];
  }
  return dayOf(year, month, date);
}
