import { type Hint, SIDE, valueOfSymbol } from './board.ts';
import type { Sight } from './sight.ts';

/** `6/1,3/2,5/0,5/1,5/2`: five of sum/Voltorbs. */
export function parseHints(text: string): Hint[] | null {
  const parts = text.split(',').map((part) => /^\s*(\d{1,2})\s*\/\s*(\d{1,2})\s*$/.exec(part));
  const hints = parts.flatMap((part) => (part ? [{ sum: Number(part[1]), voltorbs: Number(part[2]) }] : []));
  return parts.length === SIDE && hints.length === SIDE ? hints : null;
}

/** `....1-....1-11111-....1-....3`: five rows, with a dot for a face-down tile. The dashes may be left out. */
export function parseKnown(text: string): Sight['known'] | null {
  if (!/^([.0-3o]{5}-){4}[.0-3o]{5}$|^[.0-3o]{25}$/i.test(text.trim())) return null;
  return [...text.trim().replaceAll('-', '')].map((symbol) => valueOfSymbol(symbol) ?? null);
}

/**
 * One more key of a hint typed as the cartridge shows it: two digits of sum, then the Voltorbs. A first digit
 * that can't be tens, or a separator after one digit, stands for the whole sum.
 */
export function typeHint(typed: string, key: string): string | Hint {
  if (!/\d/.test(key)) return typed.length === 1 ? `0${typed}` : typed;
  if (typed.length === 2) return { sum: Number(typed), voltorbs: Number(key) };
  return typed === '' && key > '1' ? `0${key}` : typed + key;
}
