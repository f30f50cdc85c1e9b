import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import { GOAL_RULES } from '../../engines/voltorb/coach/goals.ts';

export interface Formats {
  readonly number: (value: number) => string;
  /** In full if that fits in `columns`, else abridged. */
  readonly numberWithin: (value: number, columns: number) => string;
  readonly decimal: (value: number) => string;
  /** A chance from 0 to 1. `round` is for bounds, which must not be rounded past the truth. */
  readonly percent: (chance: number, round?: (value: number) => number) => string;
  /** A difference between chances, in percentage points. One that is not zero never reads as zero. */
  readonly points: (chance: number) => string;
  /** The coach's value for a goal: a chance, or coins. */
  readonly worth: (goal: Goal, value: number, round?: (value: number) => number) => string;
  readonly listed: (numbers: readonly number[]) => string;
  /** `3 coins`, `1 coin`. */
  readonly counted: (value: number, one: string, many: string) => string;
}

const ROUNDING = 1e-12;

interface Conventions {
  readonly locale: string;
  readonly thousands: string;
  /** Spanish writes 1240, but 12.400. */
  readonly groupedFrom: number;
  readonly decimalMark: string;
  readonly percentSign: string;
}

/** Everyday numbers do without Intl, whose first use would add 15 ms to start-up. */
function formatsFor({ locale, thousands, groupedFrom, decimalMark, percentSign }: Conventions): Formats {
  const number = (value: number): string =>
    value < groupedFrom ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, thousands);
  const decimal = (value: number): string => {
    const [whole, tenths] = value.toFixed(1).split('.');
    return number(Number(whole)) + decimalMark + tenths;
  };
  const percent: Formats['percent'] = (chance, round = Math.round) => {
    if (chance === 0 || chance > 1 - ROUNDING) return `${Math.round(chance * 100)}${percentSign}`;
    return `${decimal(Math.min(round === Math.ceil ? 1000 : 999, round(chance * 1000)) / 10)}${percentSign}`;
  };
  return {
    number,
    numberWithin: (value, columns) =>
      number(value).length <= columns ? number(value) : value.toLocaleString(locale, { notation: 'compact' }),
    decimal,
    percent,
    points: (chance) => (chance > 0 && chance < 0.001 ? `<${decimal(0.1)}` : decimal(chance * 100)),
    worth: (goal, value, round = Math.round) =>
      GOAL_RULES[goal].unit === 'chance'
        ? percent(value, round)
        : value < 1000
          ? decimal(round(value * 10) / 10)
          : number(round(value)),
    listed: (numbers) => new Intl.ListFormat(locale).format(numbers.map(String)),
    counted: (value, one, many) => `${number(value)} ${value === 1 ? one : many}`,
  };
}

export const ENGLISH = formatsFor({
  locale: 'en',
  thousands: ',',
  groupedFrom: 1000,
  decimalMark: '.',
  percentSign: '%',
});
export const SPANISH = formatsFor({
  locale: 'es',
  thousands: '.',
  groupedFrom: 10_000,
  decimalMark: ',',
  percentSign: '\u00a0%',
});

/** `[9, 1, 7, 6, 5]`, as the line mode prints a code. */
export function listOfDigits(code: string): string {
  return `[${[...code].join(', ')}]`;
}

export function underlined(title: string): string {
  return `${title}\n${'='.repeat(title.length)}`;
}
