import type { Messages } from '../../common/messages/index.ts';
import { parseClue } from '../../engines/toque-fama/clue-text.ts';
import type { Clue } from '../../engines/toque-fama/digits.ts';
import { type Crack, crack } from '../../engines/toque-fama/master.ts';
import { answerBatch } from '../cli/batch.ts';
import type { Command } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson } from '../cli/output.ts';
import { lengthIn, withLengthAdvice } from '../cli/values.ts';

/** `name` is what the user calls the length: `--digits`, or a batch line's key. */
function crackLog(texts: readonly string[], digits: unknown, name: string, t: Messages): Crack {
  const length = lengthIn(t, name, digits);
  const log = texts.map(
    (text, index): Clue =>
      orThrow(parseClue(text, undefined, length), (problem) =>
        withLengthAdvice(t, name, t.toque.badClue(index, text, problem), problem),
      ),
  );
  return orThrow(crack(log, length), t.toque.contradiction);
}

function isLogEntry(entry: unknown): entry is [string, number, number] {
  return Array.isArray(entry) && entry.map((part) => typeof part).join() === 'string,number,number';
}

export const run: Command = async ({ args, options, t }) => {
  if ('batch' in options) {
    if (args.length > 0) throw new UsageError(t.cli.unexpected(args[0]));
    lengthIn(t, '--digits', options.digits);
    return answerBatch(t, ['log', 'digits'], ({ log, digits }) => {
      if (!Array.isArray(log) || !log.every(isLogEntry)) throw new DataError(t.toque.badLog);
      return crackLog(
        log.map(([guess, toques, famas]) => `${guess}=${toques}/${famas}`),
        digits ?? options.digits,
        '"digits"',
        t,
      );
    });
  }
  const cracked = crackLog(args, options.digits, '--digits', t);
  await print('json' in options ? toJson(cracked) : t.toque.lines.cracked(cracked));
  return 0;
};
