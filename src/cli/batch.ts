import { excerpt } from '../../common/fit-text.ts';
import type { Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import { isOneOf } from '../../engines/lists.ts';
import { DataError } from './errors.ts';
import { linesOf } from './lines.ts';
import { print, toJson } from './output.ts';

function parseRequest(line: string | null, { cli }: Messages): Record<string, unknown> {
  if (line === null) throw new DataError(cli.lineTooLong);
  try {
    const request = JSON.parse(line.trim());
    if (typeof request === 'object' && request !== null && !Array.isArray(request)) return request;
  } catch {
    // The error below reports it, in the user's language.
  }
  throw new DataError(cli.notJsonObject);
}

/** A 64-bit id has more digits than JavaScript's numbers keep, so they are copied from the line. */
function answerTo(line: string | null, id: unknown, answer: object): string {
  const digits = /"id"\s*:\s*(-?\d{16,})\s*[,}]/i.exec(line ?? '')?.[1];
  return digits && Number(digits) === id ? `{"id":${digits},${toJson(answer).slice(1)}` : toJson({ id, ...answer });
}

/**
 * Answers each JSON line of standard input with one of its own, which repeats the line's `id`. Returns 1 if any line
 * was bad.
 */
export async function answerBatch<Key extends string>(
  t: Messages,
  keys: readonly Key[],
  answer: (request: Partial<Record<Key, unknown>>) => object,
): Promise<number> {
  const known = [...keys, 'id'] as const;
  let status = 0;
  for await (const line of linesOf(process.stdin)) {
    let id: unknown;
    try {
      const written = Object.entries(parseRequest(line, t));
      id = written.find(([spelling]) => plainly(spelling) === 'id')?.[1];
      const request: Partial<Record<Key | 'id', unknown>> = {};
      for (const [spelling, value] of written) {
        const key = plainly(spelling);
        if (!isOneOf(known, key)) throw new DataError(t.cli.unknownKey(excerpt(spelling, 40), known.join(', ')));
        if (key in request) throw new DataError(t.cli.keyTwice(key));
        request[key] = value;
      }
      await print(answerTo(line, id, answer(request)));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      await print(answerTo(line, id, { error: error.message }));
      status = 1;
    }
  }
  return status;
}
