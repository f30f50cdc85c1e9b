import type { Result } from '../../engines/result.ts';

/** Bad data. Its message is for the user, in their language. */
export class DataError extends Error {
  readonly status: number = 1;
}

/** Bad usage. */
export class UsageError extends DataError {
  readonly status = 2;
}

/** The result's value, or its error put into words and thrown as bad data. */
export function orThrow<T, E>(result: Result<T, E>, describe: (error: E) => string): T {
  if (!result.ok) throw new DataError(describe(result.error));
  return result.value;
}
