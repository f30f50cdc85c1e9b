import type { Digits, Length } from '../../engines/toque/digits.ts';
import { GOAL_RULES, type Goal } from '../../engines/voltorb/coach/goals.ts';
import { LEVELS, payoutsOf } from '../../engines/voltorb/kinds.ts';

export interface Formats {
  readonly number: (value: number) => string;
  /** In full if that fits in `columns`, else abridged. */
  readonly numberWithin: (value: number, columns: number) => string;
  readonly decimal: (value: number) => string;
  /** A chance from 0 to 1. `round` is for bounds, which must not be rounded past the truth. */
  readonly percent: (chance: number, round?: (value: number) => number) => string;
  /** Coins lost on average. It never reads as zero. */
  readonly cost: (amount: number) => string;
  /** The coach's value for a goal: a chance, or coins. */
  readonly worth: (goal: Goal, value: number, round?: (value: number) => number) => string;
  /** `1, 2 and 3`, or with another last word. */
  readonly listed: (items: readonly (number | string)[], last?: string) => string;
  /** `this, and that`. It leaves out the empty ones. */
  readonly clauses: (...all: string[]) => string;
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
  readonly and: string;
}

/** Everyday numbers do without Intl, whose first use would add 15 ms to start-up. */
function formatsFor({ locale, thousands, groupedFrom, decimalMark, percentSign, and }: Conventions): Formats {
  const number = (value: number): string =>
    value < groupedFrom ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, thousands);
  const decimal = (value: number): string => {
    const [whole, tenths] = value.toFixed(1).split('.');
    return number(Number(whole)) + decimalMark + tenths;
  };
  const percent: Formats['percent'] = (chance, round = Math.round) => {
    if (chance === 0 || chance > 1 - ROUNDING) return `${Math.round(chance * 100)}${percentSign}`;
    // Only an upper bound may read 100.0% without being certain.
    const most = round === Math.ceil ? 1000 : 999;
    const thousandths = Math.min(most, round(chance * 1000));
    return `${decimal(thousandths / 10)}${percentSign}`;
  };
  return {
    number,
    numberWithin: (value, columns) =>
      number(value).length <= columns ? number(value) : value.toLocaleString(locale, { notation: 'compact' }),
    decimal,
    percent,
    cost: (amount) => (amount < 1 ? '<1' : number(Math.round(amount))),
    worth: (goal, value, round = Math.round) => {
      if (GOAL_RULES[goal].unit === 'chance') return percent(value, round);
      return value < 1000 ? decimal(round(value * 10) / 10) : number(round(value));
    },
    listed: (items, last = and) =>
      items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`,
    clauses(...all) {
      const said = all.filter(Boolean);
      return said.length < 2 ? said.join('') : `${said.slice(0, -1).join(', ')}, ${and} ${said.at(-1)}`;
    },
    counted: (value, one, many) => `${number(value)} ${value === 1 ? one : many}`,
  };
}

export const ENGLISH = formatsFor({
  locale: 'en',
  thousands: ',',
  groupedFrom: 1000,
  decimalMark: '.',
  percentSign: '%',
  and: 'and',
});
export const SPANISH = formatsFor({
  locale: 'es',
  thousands: '.',
  groupedFrom: 10_000,
  decimalMark: ',',
  percentSign: '\u00a0%',
  and: 'y',
});

/** `[9, 1, 7, 6, 5]`, as the line mode prints a guess. */
export function listOfDigits(digits: string): string {
  return `[${[...digits].join(', ')}]`;
}

/** `1:05`, or `2:01:05`. */
export function clockTime(ms: number): string {
  const twoDigits = (part: number): string => String(part).padStart(2, '0');
  const hours = Math.floor(ms / 3_600_000);
  const minutes = Math.floor(ms / 60_000) % 60;
  const seconds = twoDigits(Math.floor(ms / 1000) % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

export function underlined(title: string): string {
  return `${title}\n${'='.repeat(title.length)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For each length, a secret and a guess that gets 2 Toques and 1 Fama. */
export const EXAMPLES: Readonly<Record<Length, { readonly secret: Digits; readonly guess: Digits }>> = {
  3: { secret: '279', guess: '297' },
  4: { secret: '2379', guess: '2597' },
  5: { secret: '23790', guess: '25971' },
};

export const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: 'long', timeStyle: 'medium' };

/** A screen reader would say `12345` as a quantity. */
export function spelt(digits: Digits): string {
  return [...digits].join(' ');
}

export interface HelpPage {
  readonly title: string;
  /** Each text by its term: a word, or the keys that it explains. */
  readonly entries: Readonly<Record<string, string>>;
}

/** The pages, without the entries for these terms. */
export function without(pages: readonly HelpPage[], ...terms: readonly string[]): HelpPage[] {
  return pages.map(({ title, entries }) => ({
    title,
    entries: Object.fromEntries(Object.entries(entries).filter(([term]) => !terms.includes(term))),
  }));
}

/** `1+1+1` */
export function ones(length: number): string {
  return Array(length).fill(1).join('+');
}

/** `+3`, `-12` or `0` */
export function signed(value: number, written: (value: number) => string = String): string {
  const size = written(Math.abs(value));
  if (value > 0) return `+${size}`;
  return value < 0 ? `-${size}` : size;
}

/** What each level's boards pay: `1: 24–48, 2: 54–96, …` */
export const PAYOUTS = LEVELS.map((level) => `${level}: ${payoutsOf(level).join('–')}`).join(', ');

export const OUTCOME_SIGNS = { won: '✓', lost: '✗', tied: '=' };

/** A card's signs, ten to a line. Of a very long game, the last forty. */
export function inRows(signs: readonly string[]): string[] {
  const shown = signs.slice(-40).join(' ');
  return shown.match(/\S( \S){0,9}/g) ?? [];
}
