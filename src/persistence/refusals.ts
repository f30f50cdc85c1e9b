import { constants } from 'node:os';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, type Result } from '../../engines/result.ts';

/** The system's name for its refusal, such as `ENOSPC`; nothing for a fault of the program. */
export function refusalIn(error: unknown): string | undefined {
  const { code = '', errno } = (error ?? {}) as NodeJS.ErrnoException;
  if (/^(E[A-Z\d]+|UNKNOWN)$/.test(code)) return code;
  if (typeof errno !== 'number') return undefined;
  // Node has no code for some, a quota among them.
  return Object.entries(constants.errno).find(([, number]) => number === -errno)?.[0] ?? String(Math.abs(errno));
}

/** Turns a refusal by the system into a problem about `file`. A fault of the program still throws. */
export function onDisk<T>(file: string, work: () => Result<T, PlayerProblem>): Result<T, PlayerProblem> {
  try {
    return work();
  } catch (error) {
    const errno = refusalIn(error);
    if (!errno) throw error;
    return fail({ kind: 'disk', file, errno });
  }
}
