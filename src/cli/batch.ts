import type { Messages } from '../../common/messages/index.ts';
import { DataError } from './errors.ts';
import { linesOf } from './lines.ts';
import { print, toJson } from './output.ts';

function parseRequest(line: string | null, { cli }: Messages): Record<string, unknown> {
  if (line === null) throw new DataError(cli.lineTooLong);
  try {
    const request = JSON.parse(line.trim());
    if (typeof request === 'object' && request !== null && !Array.isArray(request)) return request;
  } catch {
    // Told below, in the user's language.
  }
  throw new DataError(cli.notJsonObject);
}

/** Answers each JSON line of standard input with one of its own. Returns 1 if any line was bad. */
export async function answerBatch(t: Messages, answer: (request: Record<string, unknown>) => object): Promise<number> {
  let status = 0;
  for await (const line of linesOf(process.stdin)) {
    try {
      await print(toJson(answer(parseRequest(line, t))));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      await print(toJson({ error: error.message }));
      status = 1;
    }
  }
  return status;
}
