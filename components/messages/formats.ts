import type { Goal } from '../../engines/voltorb/coach/position.ts';

export interface Formats {
  readonly number: (value: number) => string;
  /** In full if that fits in `columns`, else abridged. */
  readonly numberWithin: (value: number, columns: number) => string;
  readonly decimal: (value: number, digits?: number) => string;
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

function formatsFor(locale: string, percentSign: string): Formats {
  // Made on first use, since making one costs milliseconds and the first screen has no numbers.
  const formatters = new Map<string, Intl.NumberFormat>();
  const format = (value: number, options: Intl.NumberFormatOptions): string => {
    const key = JSON.stringify(options);
    const formatter = formatters.get(key) ?? new Intl.NumberFormat(locale, options);
    formatters.set(key, formatter);
    return formatter.format(value);
  };
  const number = (value: number): string => (value < 1000 ? String(value) : format(value, {}));
  const decimal = (value: number, digits = 1): string =>
    format(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const percent: Formats['percent'] = (chance, round = Math.round) => {
    if (chance === 0 || chance > 1 - ROUNDING) return `${Math.round(chance * 100)}${percentSign}`;
    return `${decimal(Math.min(round === Math.ceil ? 1000 : 999, round(chance * 1000)) / 10)}${percentSign}`;
  };
  return {
    number,
    numberWithin: (value, columns) =>
      number(value).length <= columns ? number(value) : format(value, { notation: 'compact' }),
    decimal,
    percent,
    points: (chance) => (chance > 0 && chance < 0.001 ? `<${decimal(0.1)}` : decimal(chance * 100)),
    worth: (goal, value, round = Math.round) =>
      goal === 'win' ? percent(value, round) : value < 1000 ? decimal(round(value * 10) / 10) : number(round(value)),
    listed: (numbers) => new Intl.ListFormat(locale).format(numbers.map(String)),
    counted: (value, one, many) => `${number(value)} ${value === 1 ? one : many}`,
  };
}

export const ENGLISH = formatsFor('en', '%');
export const SPANISH = formatsFor('es', '\u00a0%');

/** `[9, 1, 7, 6, 5]`, as the line mode prints a code. */
export function listOfDigits(code: string): string {
  return `[${[...code].join(', ')}]`;
}
