import type { Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import { isOneOf } from '../../engines/lists.ts';
import { DataError } from './errors.ts';
import { linesOf } from './lines.ts';
import { print, toJson, warnInTurn } from './output.ts';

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

/** Each unknown key gets one warning. This bounds the set of them, in case every line has a new one. */
const MOST_KEYS_NAMED = 100;

/** Answers each JSON line of standard input with one of its own. Returns 1 if any line was bad. */
export async function answerBatch<Key extends string>(
  t: Messages,
  keys: readonly Key[],
  answer: (request: Partial<Record<Key, unknown>>) => object,
): Promise<number> {
  const named = new Set<string>();
  const knownKeysOf = async (written: Record<string, unknown>): Promise<Partial<Record<Key, unknown>>> => {
    const request: Partial<Record<Key, unknown>> = {};
    for (const [spelling, value] of Object.entries(written)) {
      const key = plainly(spelling);
      if (isOneOf(keys, key)) {
        if (key in request) throw new DataError(t.cli.keyTwice(key));
        request[key] = value;
      } else if (!named.has(key) && named.size < MOST_KEYS_NAMED) {
        named.add(key);
        await warnInTurn(t.cli.unknownKey(spelling, keys.join(', ')));
      }
    }
    return request;
  };
  let status = 0;
  for await (const line of linesOf(process.stdin)) {
    try {
      await print(toJson(answer(await knownKeysOf(parseRequest(line, t)))));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      await print(toJson({ error: error.message }));
      status = 1;
    }
  }
  return status;
}
