import { type Days, dayOf } from '../engines/daily/dates.ts';

/** Kiribati's clocks are this far ahead of UTC, and no others are further. */
const FIRST_ZONE_MS = 14 * 60 * 60 * 1000;

export function presentDays(): Days {
  const now = new Date();
  const first = new Date(now.getTime() + FIRST_ZONE_MS);
  return {
    today: dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate()),
    latestDay: dayOf(first.getUTCFullYear(), first.getUTCMonth() + 1, first.getUTCDate()),
  };
}
