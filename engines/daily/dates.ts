import { plainly } from '../characters.ts';
import { wrap } from '../lists.ts';

/** A calendar day with no time zone, such as `2026-12-25`. Days sort correctly as text. */
export type Day = string;

export interface Days {
  readonly today: Day;
  /** The date where the day begins first. Its games are out for everyone. */
  readonly latestDay: Day;
}

export function dayOf(year: number, month: number, date: number): Day {
  return [String(year).padStart(4, '0'), ...[month, date].map((part) => String(part).padStart(2, '0'))].join('-');
}

export function partsOf(day: Day): [year: number, month: number, date: number] {
  const [year, month, date] = day.split('-').map(Number);
  return [year, month, date];
}

const DAY_MS = 24 * 60 * 60 * 1000;
/** Date.UTC reads a year under 100 as 19xx. Adding 400 years avoids that, since the calendar repeats after 400. */
const CYCLE_YEARS = 400;

/** A month or a date that is too large carries over, as in Date.UTC. */
function midnightOf(year: number, month: number, date: number): Date {
  return new Date(Date.UTC(year + CYCLE_YEARS, month - 1, date));
}

export function daysInMonth(year: number, month: number): number {
  return midnightOf(year, month + 1, 0).getUTCDate();
}

/** The year comes first, since any other order could be read in two ways. */
export function parseDay(input: string): Day | null {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(plainly(input));
  const [year, month, date] = parts?.slice(1).map(Number) ?? [];
  const day = dayOf(year, month, date);
  return year >= 1 && addDays(day, 0) === day ? day : null;
}

/** Days since 1 January of the year 1, which was a Monday. */
export function dayNumber(day: Day): number {
  return (midnightOf(...partsOf(day)).getTime() - midnightOf(1, 1, 1).getTime()) / DAY_MS;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return wrap(dayNumber(day), 7);
}

export function addDays(day: Day, days: number): Day {
  const [year, month, date] = partsOf(day);
  const later = midnightOf(year, month, date + days);
  return dayOf(later.getUTCFullYear() - CYCLE_YEARS, later.getUTCMonth() + 1, later.getUTCDate());
}
