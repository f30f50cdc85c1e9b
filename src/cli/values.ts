import type { Messages } from '../../common/messages/index.ts';
import { isOneOf } from '../../engines/lists.ts';
import { UsageError } from './errors.ts';

export function required<T>({ cli }: Messages, name: string, value: T | undefined): T {
  if (value === undefined) throw new UsageError(cli.missing(name));
  return value;
}

export function oneOf<T extends string>({ cli }: Messages, name: string, value: string, choices: readonly T[]): T {
  if (!isOneOf(choices, value)) throw new UsageError(cli.notOneOf(name, value, choices.join(', ')));
  return value;
}

export function wholeNumber(
  { cli }: Messages,
  name: string,
  value: string,
  least: number,
  most: number | null = null,
): number {
  const number = Number(value);
  if (!/^\d+$/.test(value) || number < least || number > (most ?? Number.MAX_SAFE_INTEGER)) {
    throw new UsageError(cli.outOfRange(name, value, least, most));
  }
  return number;
}
