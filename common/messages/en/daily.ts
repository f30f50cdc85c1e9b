import { type Day, partsOf, weekdayOf } from '../../../engines/daily/dates.ts';
import { ENGLISH } from '../formats.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

export const daily = {
  title: 'Daily games',
  date: (day: Day) => `${WEEKDAYS[weekdayOf(day)]} ${partsOf(day)[2]} ${MONTHS[partsOf(day)[1] - 1]}`,
  month: (day: Day) => `${MONTHS[partsOf(day)[1] - 1]} ${partsOf(day)[0]}`,
  weekdays: WEEKDAYS.map((name) => name.slice(0, 2)),
  today: 'today',
  toPlay: 'To play',
  left: (games: readonly string[]) => `Today: ${ENGLISH.listed(games)}`,
  waiting: 'Continue',
  results: { won: 'Solved', lost: 'Not solved' },
  board: (level: number, grade: string) => `Level ${level}, ${grade.toLowerCase()}. No guess is needed.`,
  secret: 'The same secret for everyone.',
  run: 'Days in a row',
  bestRun: 'Most in a row',
  legend: '✓ both solved  ● played\n… unfinished',
};

export const dailySayings = {
  dayNotYet: () => 'That day’s games are not out yet.',
  firstAttemptCounts: () => 'Only the first try counts. It waits if you leave, even past midnight.',
  earlierDay: () => 'An earlier day can be played, but doesn’t add to your days in a row.',
};
