export interface Formats {
  readonly number: (value: number) => string;
  /** In full if that fits in `columns`, else abridged. */
  readonly numberWithin: (value: number, columns: number) => string;
  readonly decimal: (value: number, digits?: number) => string;
  /** A chance from 0 to 1. `round` is for bounds, which must not be rounded past the truth. */
  readonly percent: (chance: number, round?: (value: number) => number) => string;
  /** `3 coins`, `1 coin`. */
  readonly counted: (value: number, one: string, many: string) => string;
}

export function formatsFor(locale: string, percentSign: string): Formats {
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
  return {
    number,
    numberWithin: (value, columns) =>
      number(value).length <= columns ? number(value) : format(value, { notation: 'compact' }),
    decimal,
    percent: (chance, round = Math.round) => {
      if (chance === 0 || chance === 1) return `${chance * 100}${percentSign}`;
      return `${decimal(Math.min(999, round(chance * 1000)) / 10)}${percentSign}`;
    },
    counted: (value, one, many) => `${number(value)} ${value === 1 ? one : many}`,
  };
}

export const ENGLISH = formatsFor('en', '%');
export const SPANISH = formatsFor('es', '\u00a0%');

/** `[9, 1, 7, 6, 5]`, as the line mode prints a code. */
export function listOfDigits(code: string): string {
  return `[${[...code].join(', ')}]`;
}
