import { constants } from 'node:os';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, type Result } from '../../engines/result.ts';

/** The code of a system error, such as `ENOSPC`; `undefined` for any other error, which is a bug. */
export function refusalIn(error: unknown): string | undefined {
  const { code = '', errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (/^(E[A-Z\d]+|UNKNOWN)$/.test(code)) return code;
  if (typeof errno !== 'number') return undefined;
  // Node has no code for some, a quota among them.
  return Object.entries(constants.errno).find(([, number]) => number === -errno)?.[0] ?? String(Math.abs(errno));
}

/** Runs `work`, turning a system error into a problem about `file`. Any other error still throws. */
export function onDisk<T>(file: string, work: () => Result<T, PlayerProblem>): Result<T, PlayerProblem> {
  try {
    return work();
  } catch (error) {
    const errno = refusalIn(error);
    if (!errno) throw error;
    return fail({ kind: 'disk', file, errno });
  }
}
