import type { Messages } from '../../common/messages/index.ts';
import { parseClue } from '../../engines/toque-fama/clue-text.ts';
import type { Clue } from '../../engines/toque-fama/digits.ts';
import { type Crack, crack } from '../../engines/toque-fama/master.ts';
import { answerBatch } from '../cli/batch.ts';
import type { Command } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson } from '../cli/output.ts';

function crackLog(texts: readonly string[], { toque }: Messages): Crack {
  const log = texts.map(
    (text, index): Clue => orThrow(parseClue(text), (problem) => toque.badClue(index, text, problem)),
  );
  return orThrow(crack(log), toque.contradiction);
}

function isLogEntry(entry: unknown): entry is [string, number, number] {
  return Array.isArray(entry) && entry.map((part) => typeof part).join() === 'string,number,number';
}

export const run: Command = async ({ args, options, t }) => {
  if ('batch' in options) {
    if (args.length > 0) throw new UsageError(t.cli.unexpected(args[0]));
    return answerBatch(t, ['log'], ({ log }) => {
      if (!Array.isArray(log) || !log.every(isLogEntry)) throw new DataError(t.toque.badLog);
      return crackLog(
        log.map(([guess, toques, famas]) => `${guess}=${toques}/${famas}`),
        t,
      );
    });
  }
  const cracked = crackLog(args, t);
  await print('json' in options ? toJson(cracked) : t.toque.lines.cracked(cracked));
  return 0;
};
